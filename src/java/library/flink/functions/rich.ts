import type { OperatorRuntimeContext } from "../../../../engine/operators/runtime-context.ts";
import { javaClass, type Members, runtimeClass } from "../../../runtime/declare.ts";
import { implement, isInstance, JavaObject } from "../../../runtime/object.ts";
import { exception } from "../../../runtime/throwable.ts";
import { construct } from "../../util/collection.ts";
import { JavaStateStore, STATE_GETTERS } from "../state/state-store.ts";
import { JavaSerializer } from "../types/declarations.ts";
import type { TypeInfo } from "../types/type-info.ts";
import type { JavaEnvironment } from "../wrappers.ts";
import { subtaskNameOf, taskNameOf } from "./task-names.ts";

export const COMMON_FUNCTIONS = "org.apache.flink.api.common.functions";

export class JavaRuntimeContext extends JavaStateStore {
  constructor(
    readonly env: JavaEnvironment,
    override readonly engine: OperatorRuntimeContext,
  ) {
    super(engine);
  }
}

export class JavaTaskInfo extends JavaObject {
  constructor(readonly engine: OperatorRuntimeContext) {
    super();
  }
}

class Openable extends JavaObject {
  /** Flink 1 calls the older method from the newer one. */
  open(_context: unknown): void {
    this.openWithConfiguration(emptyConfiguration());
  }

  openWithConfiguration(_configuration: unknown): void {}
}

/** Implements `AbstractRichFunction`. */
export class JavaRichFunction extends Openable {
  private runtimeContext: JavaRuntimeContext | null = null;

  setRuntimeContext(context: JavaRuntimeContext | null): void {
    this.runtimeContext = context;
  }

  getRuntimeContext(): JavaRuntimeContext {
    if (this.runtimeContext) return this.runtimeContext;
    throw exception("IllegalStateException", "The runtime context has not been initialized.");
  }

  close(): void {}
}

function emptyConfiguration(): unknown {
  const { library, instances } = runtimeClass("org.apache.flink.configuration.Configuration");
  const plain = library!.members.find(({ kind, parameters }) => kind === "constructor" && parameters.length === 0)!;
  return plain.implementation!.call(instances);
}

export function isRich(fn: object): fn is JavaRichFunction {
  return isInstance(fn, `${COMMON_FUNCTIONS}.RichFunction`);
}

export function openContext(): unknown {
  return implement(`${COMMON_FUNCTIONS}.DefaultOpenContext`, {});
}

/** Declares a class of the library that users extend, and that has a constructor without parameters. */
export function extensibleClass(header: string, members: Members = {}): ReturnType<typeof javaClass> {
  const [, simpleName] = /class [\w.]*\.(\w+)/.exec(header)!;
  return javaClass(header, { [`${simpleName}()`]: construct, ...members });
}

javaClass(`interface ${COMMON_FUNCTIONS}.Function extends Serializable`);
javaClass(`interface ${COMMON_FUNCTIONS}.OpenContext`);
javaClass(`class ${COMMON_FUNCTIONS}.DefaultOpenContext implements OpenContext`, {
  "DefaultOpenContext()": construct,
  "static final OpenContext INSTANCE": openContext,
});

javaClass(`interface ${COMMON_FUNCTIONS}.RichFunction extends Function`, Openable, {
  "void open(OpenContext) throws Exception": "open",
  "void open(org.apache.flink.configuration.Configuration) throws Exception": "openWithConfiguration",
  "abstract void close() throws Exception": "close",
  "abstract RuntimeContext getRuntimeContext()": "getRuntimeContext",
  "abstract void setRuntimeContext(RuntimeContext)": "setRuntimeContext",
});

javaClass(`abstract class ${COMMON_FUNCTIONS}.AbstractRichFunction implements RichFunction`, JavaRichFunction, {
  "AbstractRichFunction()": construct,
  "void open(OpenContext) throws Exception": "open",
  "void open(org.apache.flink.configuration.Configuration) throws Exception": "openWithConfiguration",
  "void close() throws Exception": "close",
  "RuntimeContext getRuntimeContext()": "getRuntimeContext",
  "void setRuntimeContext(RuntimeContext)": "setRuntimeContext",
});

const TASK_NUMBERS = [
  "getIndexOfThisSubtask",
  "getNumberOfParallelSubtasks",
  "getMaxNumberOfParallelSubtasks",
  "getAttemptNumber",
] as const;

const TASK_MEMBERS: Members<JavaTaskInfo> = {
  ...Object.fromEntries(
    TASK_NUMBERS.map((name) => [
      `int ${name}()`,
      function (this: JavaTaskInfo): number {
        return this.engine[name]();
      },
    ]),
  ),
  "String getTaskName()"(): string {
    return taskNameOf(this.engine.context);
  },
  "String getTaskNameWithSubtasks()"(): string {
    return subtaskNameOf(this.engine.context);
  },
};

javaClass("interface org.apache.flink.api.common.TaskInfo", JavaTaskInfo, TASK_MEMBERS);

javaClass(`interface ${COMMON_FUNCTIONS}.RuntimeContext`, JavaRuntimeContext, {
  ...TASK_MEMBERS,
  ...STATE_GETTERS,
  "TaskInfo getTaskInfo()"(): JavaTaskInfo {
    return new JavaTaskInfo(this.engine);
  },
  "boolean isObjectReuseEnabled()"(): boolean {
    return this.env.engine.getConfig().isObjectReuseEnabled();
  },
  "<T> TypeSerializer<T> createSerializer(TypeInformation<T>)": (type: TypeInfo) => new JavaSerializer(type),
}).alsoKnownAs("org.apache.flink.streaming.api.operators.StreamingRuntimeContext");
