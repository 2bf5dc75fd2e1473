import { DataStreamSink } from "../../../../api/data-stream-sink.ts";
import type { GraphInput, PrintTarget, RecordFormat } from "../../../../api/graph.ts";
import type { SinkContext } from "../../../../functions/basic.ts";
import { addMembers, javaClass } from "../../../runtime/declare.ts";
import { implement, JavaObject, toText } from "../../../runtime/object.ts";
import { requireNonNull } from "../../../runtime/throwable.ts";
import { ArrayList } from "../../util/array-list.ts";
import { construct } from "../../util/collection.ts";
import { illegalState } from "../../util/iteration.ts";
import { adapt, remembering, specialized } from "../functions/adapter.ts";
import { sinking } from "../functions/calls.ts";
import { abstractMethods, STREAMING_FUNCTIONS } from "../functions/interfaces.ts";
import { COMMON_FUNCTIONS, extensibleClass, JavaRichFunction } from "../functions/rich.ts";
import { toJavaTime } from "../time/instants.ts";
import { boxTimestamp } from "../time/timestamps.ts";
import type { TypeInfo } from "../types/type-info.ts";
import { JavaSink, type JavaStream } from "../wrappers.ts";
import { DATA_STREAMS, forwardedMembers, parallelismSetter } from "./operators.ts";

const SINKS = `${STREAMING_FUNCTIONS}.sink`;

/** A sink of the library's, which adds its own operator. */
export interface BuiltInSink {
  attachTo(stream: JavaStream): JavaSink;
}

/** Formats a record with `toString`, which fails for null. */
export function textOf({ toJava }: TypeInfo): RecordFormat {
  return (value) => toText(requireNonNull(toJava(value)));
}

function addPrint(
  { env, engine, type }: JavaStream,
  name: string,
  to: PrintTarget,
  sinkName: string | null,
  canBeParallel = true,
): JavaSink {
  const node = engine.builder.add(
    name,
    { kind: "print", sinkName: sinkName ?? "", to, format: textOf(type) },
    [engine.input],
    canBeParallel,
  );
  return new JavaSink(env, new DataStreamSink(engine.builder, node));
}

function print(this: JavaStream, sinkName: string | null = null): JavaSink {
  return addPrint(this, "print", "stdout", sinkName);
}

function printToErr(this: JavaStream, sinkName: string | null = null): JavaSink {
  return addPrint(this, "printToErr", "stderr", sinkName);
}

function contextOf(context: SinkContext, input: GraphInput): object {
  return implement(`${SINKS}.SinkFunction.Context`, {
    timestamp: () => boxTimestamp(context.timestamp(), [input]),
    currentWatermark: () => toJavaTime(context.currentWatermark()),
    currentProcessingTime: () => context.currentProcessingTime(),
  });
}

function addSink(this: JavaStream, sink: object | null): JavaSink {
  const { env, engine, type } = this;
  const fn = requireNonNull(sink);
  if ("attachTo" in fn) return (fn as BuiltInSink).attachTo(this);
  const adapter = adapt(env, fn, (own) => ({
    invoke: specialized(sinking)(
      own,
      type.toJava,
      remembering((context: SinkContext) => contextOf(context, engine.input)),
    ),
    finish: (): void => own.fn.finish!(),
  }));
  return new JavaSink(env, engine.addSink(adapter));
}

function collect(stream: JavaStream, limit: number): ArrayList {
  if (limit <= 0) throw illegalState("Limit must be greater than 0");
  addPrint(stream, "collect", "caller", "", false);
  stream.env.checkTypes();
  return new ArrayList(stream.engine.builder.execute(limit).map(stream.type.toJava));
}

export function collectAll(this: JavaStream): object {
  const records = collect(this, Infinity).iterator();
  return implement("org.apache.flink.util.CloseableIterator", {
    hasNext: () => records.hasNext(),
    next: () => records.next(),
    close() {},
  });
}

addMembers<JavaStream>(`${DATA_STREAMS}.DataStream`, {
  "DataStreamSink<T> print()": print,
  "DataStreamSink<T> print(String)": print,
  "DataStreamSink<T> printToErr()": printToErr,
  "DataStreamSink<T> printToErr(String)": printToErr,
  "DataStreamSink<T> addSink(SinkFunction<T>)": addSink,
  "CloseableIterator<T> executeAndCollect() throws Exception": collectAll,
  "CloseableIterator<T> executeAndCollect(String) throws Exception": collectAll,
  "List<T> executeAndCollect(int) throws Exception"(limit: number): ArrayList {
    return collect(this, limit);
  },
  "List<T> executeAndCollect(String, int) throws Exception"(_name: string, limit: number): ArrayList {
    return collect(this, limit);
  },
});

javaClass(`final class ${DATA_STREAMS}.DataStreamUtils`, {
  "static <OUT> Iterator<OUT> collect(DataStream<OUT>)": (stream: JavaStream) => collectAll.call(stream),
});
javaClass("interface org.apache.flink.util.CloseableIterator<T> extends Iterator<T>, AutoCloseable");
javaClass(`class ${DATA_STREAMS}.DataStreamSink<T>`, JavaSink, {
  ...forwardedMembers("DataStreamSink<T>", "name(String)", "uid(String)", "disableChaining()"),
  ...parallelismSetter("DataStreamSink<T>"),
});

class JavaSinkFunction extends JavaObject {
  invoke(value: unknown): void {
    this.invokeAlone(value);
  }

  invokeAlone(_value: unknown): void {}

  finish(): void {}
}

javaClass(`interface ${SINKS}.SinkFunction<IN> extends ${COMMON_FUNCTIONS}.Function`, JavaSinkFunction, {
  "void invoke(IN) throws Exception": "invokeAlone",
  "void invoke(IN, SinkFunction.Context) throws Exception": "invoke",
  "void finish() throws Exception": "finish",
}).alsoKnownAs(`${SINKS}.legacy.SinkFunction`);

// This interface had a type parameter until Flink 1.12.
javaClass(
  `interface ${SINKS}.SinkFunction.Context<T>`,
  abstractMethods("Long timestamp()", "long currentWatermark()", "long currentProcessingTime()"),
);

extensibleClass(
  `abstract class ${SINKS}.RichSinkFunction<IN> extends AbstractRichFunction implements SinkFunction<IN>`,
).alsoKnownAs(`${SINKS}.legacy.RichSinkFunction`);
extensibleClass(`class ${SINKS}.DiscardingSink<T> implements SinkFunction<T>`).alsoKnownAs(
  `${SINKS}.legacy.DiscardingSink`,
);

class PrintSinkFunction extends JavaRichFunction implements BuiltInSink {
  constructor(
    private readonly sinkName: string | null = null,
    private readonly isToErr = false,
  ) {
    super();
  }

  attachTo(stream: JavaStream): JavaSink {
    return (this.isToErr ? printToErr : print).call(stream, this.sinkName);
  }
}

javaClass(`final class ${SINKS}.PrintSinkFunction<IN> extends RichSinkFunction<IN>`, PrintSinkFunction, {
  "PrintSinkFunction()": construct,
  "PrintSinkFunction(boolean)": (isToErr: boolean) => new PrintSinkFunction(null, isToErr),
  "PrintSinkFunction(String, boolean)": (sinkName: string | null, isToErr: boolean) =>
    new PrintSinkFunction(sinkName, isToErr),
}).alsoKnownAs(`${SINKS}.legacy.PrintSinkFunction`);
