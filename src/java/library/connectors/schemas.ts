import type { JavaArray } from "../../runtime/array.ts";
import { ClassObject } from "../../runtime/class-object.ts";
import { javaClass } from "../../runtime/declare.ts";
import { implement, JavaObject, toText } from "../../runtime/object.ts";
import { requireNonNull } from "../../runtime/throwable.ts";
import { BASIC_TYPES } from "../flink/types/basic-types.ts";
import { typeOfClass } from "../flink/types/extraction.ts";
import { declaredArgumentOf } from "../flink/types/function-types.ts";
import { TypeInfo } from "../flink/types/type-info.ts";
import { byteArray, type ByteSink, charsetOf, constructorsFrom } from "../io/readers.ts";
import { type Charset, UTF_8 } from "../text/charset.ts";
import { newMetricGroup } from "./metrics.ts";

// How records become the bytes of messages and files, and back.

const SERIALIZATION = "org.apache.flink.api.common.serialization";
const OLD_PACKAGE = "org.apache.flink.streaming.util.serialization";

export type Bytes = JavaArray<number>;

export interface Collector {
  collect(record: unknown): void;
}

/** What the schemas have in common that turn a message into records. `Given` is its bytes, or Kafka's whole record. */
export class Deserializing<Given = Bytes | null> extends JavaObject {
  open(_context: JavaObject): void {}

  deserializeInto(
    this: Deserializing<Given> & { deserialize(given: Given): unknown },
    given: Given,
    out: Collector,
  ): void {
    const record = this.deserialize(given);
    if (record !== null) out.collect(record);
  }
}

export interface DeserializationSchema<Given = Bytes | null> {
  open(context: JavaObject): void;
  deserializeInto(given: Given, out: Collector): void;
  isEndOfStream?(record: unknown): boolean;
  getProducedType(): TypeInfo | null;
}

export interface SerializationSchema {
  openForWriting(context: JavaObject): void;
  serialize(record: unknown): Bytes | null;
}

export const readingContext = (): JavaObject =>
  implement(`${SERIALIZATION}.DeserializationSchema.InitializationContext`, {});
export const writingContext = (): JavaObject =>
  implement(`${SERIALIZATION}.SerializationSchema.InitializationContext`, {});

export const bytesOf = (text: string | null | undefined): Bytes | null =>
  typeof text === "string" ? byteArray(UTF_8.encode(text)) : null;
export const textOfBytes = (bytes: Bytes | null): string => (bytes ? UTF_8.decode(bytes.items) : "null");

javaClass(
  `interface ${SERIALIZATION}.DeserializationSchema<T> extends Serializable, ResultTypeQueryable<T>`,
  Deserializing,
  {
    "void open(InitializationContext) throws Exception": "open",
    "abstract T deserialize(byte[]) throws IOException": "deserialize",
    "void deserialize(byte[], org.apache.flink.util.Collector<T>) throws IOException": "deserializeInto",
    "abstract boolean isEndOfStream(T)": "isEndOfStream",
  },
).alsoKnownAs(`${OLD_PACKAGE}.DeserializationSchema`);

class Serializing extends JavaObject {
  openForWriting(): void {}
}

javaClass(`interface ${SERIALIZATION}.SerializationSchema<T> extends Serializable`, Serializing, {
  [`void open(${SERIALIZATION}.SerializationSchema.InitializationContext) throws Exception`]: "openForWriting",
  "abstract byte[] serialize(T)": "serialize",
}).alsoKnownAs(`${OLD_PACKAGE}.SerializationSchema`);

for (const owner of ["DeserializationSchema", "SerializationSchema"])
  javaClass(`interface ${SERIALIZATION}.${owner}.InitializationContext`, {
    "MetricGroup getMetricGroup()": newMetricGroup,
  });

export class AbstractDeserializationSchema extends Deserializing {
  constructor(private readonly given?: ClassObject | TypeInfo | { getTypeInfo(): TypeInfo }) {
    super();
  }

  isEndOfStream(): boolean {
    return false;
  }

  getProducedType(): TypeInfo {
    const { given } = this;
    if (given === undefined) return declaredArgumentOf(this, `${SERIALIZATION}.DeserializationSchema`, 0);
    return given instanceof ClassObject ? typeOfClass(given) : given instanceof TypeInfo ? given : given.getTypeInfo();
  }
}

javaClass(
  `abstract class ${SERIALIZATION}.AbstractDeserializationSchema<T> implements DeserializationSchema<T>`,
  AbstractDeserializationSchema,
  {
    ...constructorsFrom(
      "AbstractDeserializationSchema",
      ["", "Class<T>", "TypeHint<T>", "TypeInformation<T>"],
      (given?: object) => given,
    ),
    "boolean isEndOfStream(T)": "isEndOfStream",
    "TypeInformation<T> getProducedType()": "getProducedType",
  },
).alsoKnownAs(`${OLD_PACKAGE}.AbstractDeserializationSchema`);

class SimpleStringSchema extends AbstractDeserializationSchema {
  constructor(readonly charset: Charset) {
    super(BASIC_TYPES.String);
  }

  deserialize(bytes: Bytes | null): string {
    return this.charset.decode(requireNonNull(bytes, 'Cannot read the array length because "bytes" is null').items);
  }

  serialize(text: string | null): Bytes {
    return byteArray(this.charset.encode(requireNonNull(text)));
  }
}

javaClass(
  `class ${SERIALIZATION}.SimpleStringSchema implements DeserializationSchema<String>, SerializationSchema<String>`,
  SimpleStringSchema,
  {
    ...constructorsFrom("SimpleStringSchema", ["", "Charset"], charsetOf),
    "String deserialize(byte[])": "deserialize",
    "byte[] serialize(String)": "serialize",
    "boolean isEndOfStream(String)": "isEndOfStream",
    "TypeInformation<String> getProducedType()": "getProducedType",
    "Charset getCharset()"() {
      return this.charset;
    },
  },
).alsoKnownAs(`${OLD_PACKAGE}.SimpleStringSchema`);

export interface Encoder {
  encode(record: unknown, stream: ByteSink): void;
}

class SimpleStringEncoder extends JavaObject implements Encoder {
  encode(record: unknown, stream: ByteSink): void {
    stream.writeAll(bytesOf(`${toText(requireNonNull(record))}\n`)!);
  }
}

javaClass(`interface ${SERIALIZATION}.Encoder<IN> extends Serializable`, {
  "abstract void encode(IN, OutputStream) throws IOException": "encode",
});
javaClass(`class ${SERIALIZATION}.SimpleStringEncoder<IN> implements Encoder<IN>`, SimpleStringEncoder, {
  ...constructorsFrom("SimpleStringEncoder", ["", "String"], () => undefined),
  "void encode(IN, OutputStream) throws IOException": "encode",
});
