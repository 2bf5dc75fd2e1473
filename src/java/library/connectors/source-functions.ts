import { SingleOutputStreamOperator } from "../../../api/data-stream.ts";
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
import type { JavaWatermark } from "../flink/time/watermarks.ts";
import { typeOfClass } from "../flink/types/extraction.ts";
import { typeArgumentOf } from "../flink/types/function-types.ts";
import { TypeInfo } from "../flink/types/type-info.ts";
import { type JavaEnvironment, JavaSource } from "../flink/wrappers.ts";
import type { JavaIterator } from "../util/iteration.ts";
import { whileSleepingBy } from "./sleeping.ts";
import { BuiltInSource, ENVIRONMENT } from "./sources.ts";

export const SOURCE_PACKAGE = "org.apache.flink.streaming.api.functions.source";

export interface JavaSourceFunction {
  run(context: JavaSourceContext): void;
  cancel(): void;
}

export class JavaSourceContext extends JavaObject {
  constructor(
    private readonly engine: SourceContext<unknown>,
    private readonly type: TypeInfo,
  ) {
    super();
  }

  collect(element: unknown): void {
    this.engine.collect(this.type.toEngine(element));
  }

  collectWithTimestamp(element: unknown, timestamp: Long): void {
    this.engine.collectWithTimestamp(this.type.toEngine(element), toEngineTime(timestamp));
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

/** Has `Thread.sleep` move a source's clock. A sleep for ever ends where the source is cut off. */
export function runAsSource(context: SourceContext<unknown>, run: () => void): void {
  whileSleepingBy((millis) => context.sleep(Math.min(millis, 2 ** 50)), run);
}

class SourceAdapter extends FunctionAdapter<JavaSourceFunction> implements SourceFunction<unknown> {
  /** It is settled late, since `returns` may follow. */
  outputType!: () => TypeInfo;

  run(context: SourceContext<unknown>): void {
    runAsSource(context, () => this.fn.run(new JavaSourceContext(context, this.outputType())));
  }

  cancel(): void {
    this.fn.cancel();
  }
}

function functionSource(
  env: JavaEnvironment,
  fn: SourceFunction<unknown>,
  name: string,
  isParallel: boolean,
  followsPace = false,
): SingleOutputStreamOperator<unknown> {
  const { builder } = env.engine;
  const origin = { kind: "function", fn, isCutWhenFull: true, followsPace } as const;
  const node = builder.add(name, { kind: "source", origin, options: {}, endsPromptly: true }, [], isParallel);
  return new SingleOutputStreamOperator(builder, node);
}

function addSource(
  this: JavaEnvironment,
  given: JavaSourceFunction | null,
  ...rest: (string | TypeInfo)[]
): JavaSource {
  const fn = requireNonNull(given, "function");
  const name = rest.find((each) => typeof each === "string") ?? classOf(fn).name.replace(/^.*[.$](\d*)/, "");
  const type = rest.find((each) => each instanceof TypeInfo);
  if (fn instanceof BuiltInSource) return fn.addTo({ env: this, name, type });
  const adapter = new SourceAdapter(this, fn);
  const stream = functionSource(this, adapter, name || "addSource", isInstance(fn, "ParallelSourceFunction"));
  const source = new JavaSource(
    this,
    stream,
    type ?? (() => typeArgumentOf(fn, `${SOURCE_PACKAGE}.SourceFunction`, 0)),
  );
  adapter.outputType = () => source.type;
  return source;
}

/** An iterator may never end, so it is read as a source function is. */
function fromIterator(this: JavaEnvironment, iterator: JavaIterator, given: TypeInfo | ClassObject): JavaSource {
  const type = given instanceof TypeInfo ? given : typeOfClass(given);
  function run(context: SourceContext<unknown>): void {
    runAsSource(context, () => {
      while (iterator.hasNext()) context.collect(type.toEngine(iterator.next()));
    });
  }
  return new JavaSource(this, functionSource(this, { run }, "fromCollection", false, true), type);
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
      addSource,
    ]),
  ),
  "<OUT> DataStreamSource<OUT> fromCollection(Iterator<OUT>, Class<OUT>)": fromIterator,
  "<OUT> DataStreamSource<OUT> fromCollection(Iterator<OUT>, TypeInformation<OUT>)": fromIterator,
});
