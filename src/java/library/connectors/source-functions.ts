import type { FunctionOrigin, SourceSpec } from "../../../api/graph.ts";
import type { SourceContext, SourceFunction } from "../../../functions/sources.ts";
import { Watermark } from "../../../time/watermark.ts";
import type { ClassObject } from "../../runtime/class-object.ts";
import { addMembers, javaClass } from "../../runtime/declare.ts";
import type { Long } from "../../runtime/long.ts";
import { classOf, isInstance, JavaObject } from "../../runtime/object.ts";
import { requireNonNull } from "../../runtime/throwable.ts";
import { FunctionAdapter } from "../flink/functions/adapter.ts";
import { extensibleClass } from "../flink/functions/rich.ts";
import { toEngineTime } from "../flink/time/instants.ts";
import type { Records } from "../flink/time/strategies.ts";
import type { JavaWatermark } from "../flink/time/watermarks.ts";
import { typeOfClass } from "../flink/types/extraction.ts";
import { typeArgumentOf } from "../flink/types/function-types.ts";
import { TypeInfo } from "../flink/types/type-info.ts";
import type { JavaEnvironment, JavaSource } from "../flink/wrappers.ts";
import type { JavaIterator } from "../util/iteration.ts";
import { whileSleepingBy } from "./sleeping.ts";
import { addSource, BuiltInSource, ENVIRONMENT } from "./sources.ts";

export const SOURCE_PACKAGE = "org.apache.flink.streaming.api.functions.source";

export interface JavaSourceFunction {
  run(context: JavaSourceContext): void;
  cancel(): void;
}

export class JavaSourceContext extends JavaObject {
  constructor(
    private readonly engine: SourceContext<unknown>,
    private readonly records: Records,
  ) {
    super();
  }

  collect(element: unknown): void {
    this.engine.collect(this.records.toEngine(element));
  }

  collectWithTimestamp(element: unknown, timestamp: Long): void {
    this.engine.collectWithTimestamp(this.records.toEngine(element), toEngineTime(timestamp));
  }

  emitWatermark({ timestamp }: JavaWatermark): void {
    this.engine.emitWatermark(new Watermark(toEngineTime(timestamp)));
  }

  markAsTemporarilyIdle(): void {
    this.engine.markAsTemporarilyIdle();
  }

  getCheckpointLock(): JavaObject {
    return this;
  }

  close(): void {}
}

/** Makes `Thread.sleep` advance a source's clock. An endless sleep ends where the source is cut off. */
export function runAsSource(context: SourceContext<unknown>, run: () => void): void {
  whileSleepingBy((millis) => context.sleep(Math.min(millis, 2 ** 50)), run);
}

class SourceAdapter extends FunctionAdapter<JavaSourceFunction> implements SourceFunction<unknown> {
  constructor(
    env: JavaEnvironment,
    fn: JavaSourceFunction,
    private readonly records: Records,
  ) {
    super(env, fn);
  }

  run(context: SourceContext<unknown>): void {
    runAsSource(context, () => this.fn.run(new JavaSourceContext(context, this.records)));
  }

  cancel(): void {
    this.fn.cancel();
  }
}

/** On Flink the final watermark follows a source's last record at once. */
export function functionSpec(
  fn: SourceFunction<unknown>,
  rules: Pick<FunctionOrigin, "isFinite" | "followsPace" | "isReplayable" | "pacesItself"> = {},
): Omit<SourceSpec, "kind"> {
  return { origin: { kind: "function", fn, isCutWhenFull: true, ...rules }, options: {}, endsPromptly: true };
}

function addFunction(
  this: JavaEnvironment,
  given: JavaSourceFunction | null,
  ...rest: (string | TypeInfo)[]
): JavaSource {
  const fn = requireNonNull(given, "function");
  const name = rest.find((each) => typeof each === "string") ?? classOf(fn).name.replace(/^.*[.$](\d*)/, "");
  const type = rest.find((each) => each instanceof TypeInfo);
  if (fn instanceof BuiltInSource) return fn.addTo({ env: this, name, type });
  return addSource(
    { env: this, name: name || "addSource", type },
    () => typeArgumentOf(fn, `${SOURCE_PACKAGE}.SourceFunction`, 0),
    (records) => functionSpec(new SourceAdapter(this, fn, records)),
    isInstance(fn, "ParallelSourceFunction"),
  );
}

/** An iterator may never end, so it is read as a source function is. */
function fromIterator(this: JavaEnvironment, iterator: JavaIterator, given: TypeInfo | ClassObject): JavaSource {
  const type = given instanceof TypeInfo ? given : typeOfClass(given);
  function run(context: SourceContext<unknown>): void {
    runAsSource(context, () => {
      while (iterator.hasNext()) context.collect(type.toEngine(iterator.next()));
    });
  }
  return addSource(
    { env: this, name: "fromCollection" },
    type,
    () => functionSpec({ run }, { followsPace: true }),
    false,
  );
}

function legacy(declared: ReturnType<typeof javaClass>): void {
  declared.alsoKnownAs(`${SOURCE_PACKAGE}.legacy.${declared.simpleName}`);
}

legacy(
  javaClass(`interface ${SOURCE_PACKAGE}.SourceFunction<T> extends org.apache.flink.api.common.functions.Function`, {
    "abstract void run(SourceContext<T>) throws Exception": "run",
    "abstract void cancel()": "cancel",
  }),
);
javaClass(`interface ${SOURCE_PACKAGE}.SourceFunction.SourceContext<T>`, JavaSourceContext, {
  "abstract void collect(T)": "collect",
  "abstract void collectWithTimestamp(T, long)": "collectWithTimestamp",
  "abstract void emitWatermark(org.apache.flink.streaming.api.watermark.Watermark)": "emitWatermark",
  "abstract void markAsTemporarilyIdle()": "markAsTemporarilyIdle",
  "abstract Object getCheckpointLock()": "getCheckpointLock",
  "abstract void close()": "close",
});
legacy(javaClass(`interface ${SOURCE_PACKAGE}.ParallelSourceFunction<OUT> extends SourceFunction<OUT>`));
for (const kind of ["SourceFunction", "ParallelSourceFunction"]) {
  const header = `abstract class ${SOURCE_PACKAGE}.Rich${kind}<OUT> extends AbstractRichFunction implements ${kind}<OUT>`;
  legacy(extensibleClass(header));
}

addMembers<JavaEnvironment>(ENVIRONMENT, {
  ...Object.fromEntries(
    ["", ", String", ", TypeInformation<OUT>", ", String, TypeInformation<OUT>"].map((rest) => [
      `<OUT> DataStreamSource<OUT> addSource(SourceFunction<OUT>${rest})`,
      addFunction,
    ]),
  ),
  "<OUT> DataStreamSource<OUT> fromCollection(Iterator<OUT>, Class<OUT>)": fromIterator,
  "<OUT> DataStreamSource<OUT> fromCollection(Iterator<OUT>, TypeInformation<OUT>)": fromIterator,
});
