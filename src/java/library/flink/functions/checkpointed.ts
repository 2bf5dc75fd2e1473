import type { OperatorState } from "../../../../engine/state/operator-state.ts";
import type { FunctionInitializationContext, FunctionSnapshotContext } from "../../../../functions/checkpointed.ts";
import type { ListState } from "../../../../functions/state.ts";
import { ListStateDescriptor } from "../../../../functions/state-descriptors.ts";
import { javaClass } from "../../../runtime/declare.ts";
import { isInstance, JavaObject } from "../../../runtime/object.ts";
import { ArrayList } from "../../util/array-list.ts";
import { itemsOf, type JavaIterable } from "../../util/iteration.ts";
import { OPTIONALS } from "../../util/optional.ts";
import { JavaOperatorStateStore } from "../state/operator-state.ts";
import { JavaStateStore } from "../state/state-store.ts";
import { STATE } from "../state/states.ts";
import type { JavaFunction } from "./adapter.ts";
import { abstractMethods } from "./interfaces.ts";

// The interfaces by which a function takes part in checkpoints.

const RUNTIME_STATE = "org.apache.flink.runtime.state";
const CHECKPOINTED = "org.apache.flink.streaming.api.checkpoint.CheckpointedFunction";
const LIST_CHECKPOINTED = "org.apache.flink.streaming.api.checkpoint.ListCheckpointed";
const LISTENER = `${STATE}.CheckpointListener`;

export class JavaInitializationContext extends JavaObject {
  constructor(readonly engine: FunctionInitializationContext) {
    super();
  }

  /** Gets list state for one of the library's own functions. */
  listState<T>(name: string): ListState<T> {
    return this.engine.getOperatorStateStore().getListState(new ListStateDescriptor<T>(name));
  }

  getRestoredCheckpointId(): unknown {
    return new OPTIONALS.Long(this.engine.getRestoredCheckpointId());
  }
}

export class JavaSnapshotContext extends JavaObject {
  constructor(readonly engine: FunctionSnapshotContext) {
    super();
  }
}

export function keepsOperatorState(fn: object): boolean {
  return isInstance(fn, CHECKPOINTED) || isInstance(fn, LIST_CHECKPOINTED);
}

export function isCheckpointListener(fn: object): boolean {
  return isInstance(fn, LISTENER);
}

/** Passes the restored operator state to a function. Returns the call that makes the function take a snapshot. */
export function initializeState(
  fn: JavaFunction,
  context: JavaInitializationContext,
): (context: FunctionSnapshotContext) => void {
  if (isInstance(fn, CHECKPOINTED)) {
    fn.initializeState!(context);
    return (snapshot) => fn.snapshotState!(new JavaSnapshotContext(snapshot));
  }
  // Flink keeps the list under this name, so a later version of the function can read it as list state.
  const state = context.listState("_default_");
  if (context.engine.isRestored()) fn.restoreState!(new ArrayList([...state.get()]));
  return (snapshot) => {
    const items: JavaIterable | null = fn.snapshotState!(snapshot.getCheckpointId(), snapshot.getCheckpointTimestamp());
    state.update(items ? itemsOf(items) : []);
  };
}

javaClass(`interface ${RUNTIME_STATE}.FunctionInitializationContext`, JavaInitializationContext, {
  "boolean isRestored()"() {
    return this.engine.isRestored();
  },
  "OptionalLong getRestoredCheckpointId()": "getRestoredCheckpointId",
  "OperatorStateStore getOperatorStateStore()"() {
    return new JavaOperatorStateStore(this.engine.getOperatorStateStore() as OperatorState);
  },
  "KeyedStateStore getKeyedStateStore()"() {
    return new JavaStateStore(this.engine.getKeyedStateStore());
  },
});
javaClass(`interface ${RUNTIME_STATE}.FunctionSnapshotContext`, JavaSnapshotContext, {
  "long getCheckpointId()"() {
    return this.engine.getCheckpointId();
  },
  "long getCheckpointTimestamp()"() {
    return this.engine.getCheckpointTimestamp();
  },
});

javaClass(
  `interface ${CHECKPOINTED}`,
  abstractMethods(
    "void snapshotState(FunctionSnapshotContext) throws Exception",
    "void initializeState(FunctionInitializationContext) throws Exception",
  ),
);
javaClass(
  `interface ${LIST_CHECKPOINTED}<T extends Serializable>`,
  abstractMethods("List<T> snapshotState(long, long) throws Exception", "void restoreState(List<T>) throws Exception"),
);
javaClass(`interface ${LISTENER}`, {
  ...abstractMethods("void notifyCheckpointComplete(long) throws Exception"),
  "void notifyCheckpointAborted(long) throws Exception"(): void {},
}).alsoKnownAs(`${RUNTIME_STATE}.CheckpointListener`);
