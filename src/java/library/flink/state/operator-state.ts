import type { FunctionInitializationContext } from "../../../../functions/checkpointed.ts";
import type { Untyped } from "../../../../types/value.ts";
import { javaClass, runtimeClass } from "../../../runtime/declare.ts";
import { implement } from "../../../runtime/object.ts";
import type { JavaFunction } from "../functions/adapter.ts";
import { abstractMethods } from "../functions/interfaces.ts";
import type { JavaStateDescriptor } from "./descriptors.ts";
import { JavaStateStore, stateGetter } from "./state-store.ts";
import { JavaBroadcastState, STATE } from "./states.ts";

// A run has no checkpoints, so a function's state is initialized and never restored, and no snapshot is asked for.

const RUNTIME_STATE = "org.apache.flink.runtime.state";
const CHECKPOINT = "org.apache.flink.streaming.api.checkpoint";

class JavaOperatorStateStore extends JavaStateStore {}

javaClass(`interface ${STATE}.OperatorStateStore`, JavaOperatorStateStore, {
  "<S> ListState<S> getListState(ListStateDescriptor<S>) throws Exception": stateGetter("getListState"),
  "<S> ListState<S> getUnionListState(ListStateDescriptor<S>) throws Exception": stateGetter("getListState"),
  "<K, V> BroadcastState<K, V> getBroadcastState(MapStateDescriptor<K, V>) throws Exception"({
    engine,
  }: JavaStateDescriptor): JavaBroadcastState {
    return new JavaBroadcastState((this.engine as Untyped).getBroadcastState(engine as Untyped) as Untyped);
  },
});

javaClass(
  `interface ${RUNTIME_STATE}.FunctionInitializationContext`,
  abstractMethods(
    "boolean isRestored()",
    "OptionalLong getRestoredCheckpointId()",
    "OperatorStateStore getOperatorStateStore()",
    "KeyedStateStore getKeyedStateStore()",
  ),
);
javaClass(
  `interface ${RUNTIME_STATE}.FunctionSnapshotContext`,
  abstractMethods("long getCheckpointId()", "long getCheckpointTimestamp()"),
);

javaClass(
  `interface ${CHECKPOINT}.CheckpointedFunction`,
  abstractMethods(
    "void snapshotState(FunctionSnapshotContext) throws Exception",
    "void initializeState(FunctionInitializationContext) throws Exception",
  ),
);
javaClass(
  `interface ${CHECKPOINT}.ListCheckpointed<T extends Serializable>`,
  abstractMethods("List<T> snapshotState(long, long) throws Exception", "void restoreState(List<T>) throws Exception"),
);
javaClass(`interface ${STATE}.CheckpointListener`, {
  ...abstractMethods("void notifyCheckpointComplete(long) throws Exception"),
  "void notifyCheckpointAborted(long) throws Exception"(): void {},
}).alsoKnownAs(`${RUNTIME_STATE}.CheckpointListener`);

export function initializeState(fn: JavaFunction, context: FunctionInitializationContext): void {
  fn.initializeState!(
    implement(`${RUNTIME_STATE}.FunctionInitializationContext`, {
      isRestored: () => false,
      getRestoredCheckpointId: () =>
        new (runtimeClass("java.util.OptionalLong").instances as new (value: null) => object)(null),
      getOperatorStateStore: () => new JavaOperatorStateStore(context.getOperatorStateStore() as Untyped),
      getKeyedStateStore: () => new JavaStateStore(context.getKeyedStateStore()),
    }),
  );
}
