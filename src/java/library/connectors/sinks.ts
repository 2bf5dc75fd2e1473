import { DataStreamSink } from "../../../api/data-stream-sink.ts";
import { addMembers, javaClass } from "../../runtime/declare.ts";
import { javaEnum } from "../../runtime/enum.ts";
import { JavaObject, toText } from "../../runtime/object.ts";
import { requireNonNull } from "../../runtime/throwable.ts";
import type { JavaTuple } from "../flink/types/tuple.ts";
import { JavaSink, type JavaStream } from "../flink/wrappers.ts";
import { constructorsFrom } from "../io/readers.ts";
import { illegalArgument } from "../util/iteration.ts";
import { addOwnSink, type Sink } from "./own-sinks.ts";
import { type SerializationSchema, textOfBytes } from "./schemas.ts";

const DATA_STREAM = "org.apache.flink.streaming.api.datastream.DataStream";
const SINKS = "org.apache.flink.streaming.api.functions.sink";

/** A sink of the library's own, for `sinkTo` or `addSink`. */
export abstract class BuiltInSink extends JavaObject {
  abstract attachTo(stream: JavaStream): JavaSink;
}

function addPrint(
  stream: JavaStream,
  name: string,
  sinkName: string,
  to: "stdout" | "stderr",
  show: (record: unknown) => string,
): JavaSink {
  const { builder, input } = stream.engine;
  const { toJava } = stream.type;
  const node = builder.add(name, { kind: "print", sinkName, to, format: (record) => show(toJava(record)) }, [input]);
  return new JavaSink(stream.env, new DataStreamSink(builder, node));
}

/**
 * No sink reaches another system or writes a file. Each shows what it would write, apart from standard output, which
 * stays Flink's. `open` returns the function that makes that text, and is called at a subtask's first record.
 */
export function showWrites(stream: JavaStream, name: string, open: () => (record: unknown) => string): JavaSink {
  let show: ((record: unknown) => string) | undefined;
  return addPrint(stream, name, name, "stderr", (record) => (show ??= open())(record));
}

javaEnum("enum org.apache.flink.connector.base.DeliveryGuarantee", ["EXACTLY_ONCE", "AT_LEAST_ONCE", "NONE"]);
javaClass("abstract class org.apache.flink.core.fs.FileSystem");
javaEnum("enum org.apache.flink.core.fs.FileSystem.WriteMode", ["NO_OVERWRITE", "OVERWRITE"]);

class PrintSink extends BuiltInSink {
  constructor(private readonly options: (string | boolean)[]) {
    super();
  }

  attachTo(stream: JavaStream): JavaSink {
    const prefix = this.options.find((option) => typeof option === "string") ?? "";
    return addPrint(stream, "print", prefix, this.options.includes(true) ? "stderr" : "stdout", toText);
  }
}

javaClass(
  `class ${SINKS}.PrintSink<IN> implements Sink<IN>`,
  PrintSink,
  constructorsFrom("PrintSink", ["", "boolean", "String", "String, boolean"], (...options: unknown[]) => options),
);

class DiscardingSink extends BuiltInSink {
  attachTo(stream: JavaStream): JavaSink {
    return new JavaSink(stream.env, stream.engine.addSink(() => {}).name("DiscardingSink"));
  }
}

javaClass(
  `class ${SINKS}.v2.DiscardingSink<IN> implements Sink<IN>`,
  DiscardingSink,
  constructorsFrom("DiscardingSink", [""], () => undefined),
);

function writeAsText(this: JavaStream, path: string): JavaSink {
  return showWrites(this, path, () => toText);
}

function writeAsCsv(
  this: JavaStream,
  path: string,
  _mode?: unknown,
  _rowDelimiter?: string,
  delimiter = ",",
): JavaSink {
  if (this.type.physical.kind !== "tuple")
    throw illegalArgument("The writeAsCsv() method can only be used on data streams of tuples.");
  return showWrites(this, path, () => (tuple) => (tuple as JavaTuple).values().map(toText).join(delimiter));
}

addMembers<JavaStream>(DATA_STREAM, {
  "DataStreamSink<T> sinkTo(Sink<T>)"(sink: BuiltInSink | Sink | null) {
    return sink instanceof BuiltInSink ? sink.attachTo(this) : addOwnSink(this, requireNonNull(sink, "sink"));
  },
  "DataStreamSink<T> writeAsText(String)": writeAsText,
  "DataStreamSink<T> writeAsText(String, FileSystem.WriteMode)": writeAsText,
  "DataStreamSink<T> writeAsCsv(String)": writeAsCsv,
  "DataStreamSink<T> writeAsCsv(String, FileSystem.WriteMode)": writeAsCsv,
  "DataStreamSink<T> writeAsCsv(String, FileSystem.WriteMode, String, String)": writeAsCsv,
  "DataStreamSink<T> writeToSocket(String, int, SerializationSchema<T>)"(
    host: string,
    port: number,
    schema: SerializationSchema,
  ) {
    return showWrites(
      this,
      `${host}:${port}`,
      () => (record) => textOfBytes(schema.serialize(record)).replace(/\r?\n$/, ""),
    );
  },
});
