import type { ClassObject } from "../../runtime/class-object.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { javaEnum } from "../../runtime/enum.ts";
import { implement, isInstance, JavaObject } from "../../runtime/object.ts";
import { requireNonNull } from "../../runtime/throwable.ts";
import type { JavaSink, JavaStream } from "../flink/wrappers.ts";
import { construct } from "../util/collection.ts";
import { instanceOf } from "./instances.ts";
import { ProducerRecord } from "./kafka-clients.ts";
import { OLD_KAFKA } from "./kafka-sources.ts";
import { type Bytes, type SerializationSchema, textOfBytes, writingContext } from "./schemas.ts";
import { inertClass, passedOver } from "./settings.ts";
import { BuiltInSink, showWrites } from "./sinks.ts";

const SINK = "org.apache.flink.connector.kafka.sink";
const RECORD = "ProducerRecord<byte[], byte[]>";
const CONTEXT = "SerializationSchema.InitializationContext";

/** `KafkaRecordSerializationSchema`, or the older `KafkaSerializationSchema`, which is not given a context. */
class RecordSchema extends JavaObject {
  openForWriting(_context: JavaObject, _sink: JavaObject): void {}

  declare serialize: (record: unknown, context: JavaObject | null, timestamp: null) => ProducerRecord | null;
}

/** The schema that Flink's builder makes, and that builder. */
class ComposedSchema extends JavaObject {
  topic: string | { apply(record: unknown): string } | null = null;
  keys: SerializationSchema | null = null;
  values: SerializationSchema | null = null;

  openForWriting(context: JavaObject): void {
    this.keys?.openForWriting(context);
    this.values!.openForWriting(context);
  }

  serialize(record: unknown): ProducerRecord {
    const topic = typeof this.topic === "string" ? this.topic : this.topic!.apply(record);
    return new ProducerRecord({ topic, key: this.keys?.serialize(record), value: this.values!.serialize(record) });
  }
}

class KafkaSink extends BuiltInSink {
  constructor(
    public schema: RecordSchema | ComposedSchema | null = null,
    private readonly defaultTopic?: string,
  ) {
    super();
  }

  /**
   * Adds a sink that shows messages as `kafka-console-consumer` would print them, with the topic first if it varies.
   */
  attachTo(stream: JavaStream): JavaSink {
    const schema = this.schema!;
    const named =
      schema instanceof ComposedSchema && typeof schema.topic === "string" ? schema.topic : this.defaultTopic;
    return showWrites(stream, named === undefined ? "Kafka" : `Kafka ${named}`, () => {
      const context = isInstance(schema, "KafkaSerializationSchema") ? null : implement("KafkaSinkContext", {});
      schema.openForWriting(writingContext(), context!);
      return (record) => {
        const { topic = named, key, value } = schema.serialize(record, context, null)?.parts ?? {};
        const parts = [key ?? [], [value ?? null]].flat() as (Bytes | null)[];
        return (topic === named ? "" : `${topic}: `) + parts.map(textOfBytes).join("\t");
      };
    });
  }
}

class Builder<Product> extends JavaObject {
  constructor(readonly product: Product) {
    super();
  }
}

/** Writes with one of Kafka's own serializers. */
function writingBy(type: ClassObject): SerializationSchema {
  const serializer = instanceOf<{ serialize(topic: string, record: unknown): Bytes | null }>(type);
  return { openForWriting() {}, serialize: (record) => serializer.serialize("", record) };
}

function setter<Field extends "topic" | "keys" | "values">(
  field: Field,
  convert = (given: never): ComposedSchema[Field] => given,
) {
  return function (this: Builder<ComposedSchema>, given: never): Builder<ComposedSchema> {
    this.product[field] = convert(requireNonNull(given));
    return this;
  };
}

const SCHEMA_BUILDER = "KafkaRecordSerializationSchemaBuilder";
const NARROWED = `<T extends IN> ${SCHEMA_BUILDER}<T>`;

class SchemaBuilder extends Builder<ComposedSchema> {}
class SinkBuilder extends Builder<KafkaSink> {}

javaClass(`interface ${SINK}.TopicSelector<IN> extends java.util.function.Function<IN, String>, Serializable`);
javaClass(`interface ${SINK}.KafkaRecordSerializationSchema<T> extends Serializable`, RecordSchema, {
  [`void open(${CONTEXT}, KafkaSinkContext) throws Exception`]: "openForWriting",
  [`abstract ${RECORD} serialize(T, KafkaSinkContext, Long)`]: "serialize",
  [`static <T> ${SCHEMA_BUILDER}<T> builder()`]: () => new SchemaBuilder(new ComposedSchema()),
});
javaClass(`interface ${SINK}.KafkaRecordSerializationSchema.KafkaSinkContext`);
javaClass(
  `private class ${SINK}.KafkaRecordSerializationSchemaWrapper<T> implements KafkaRecordSerializationSchema<T>`,
  ComposedSchema,
  {},
);
javaClass(`class ${SINK}.${SCHEMA_BUILDER}<IN>`, SchemaBuilder, {
  [`${SCHEMA_BUILDER}<IN> setTopic(String)`]: setter("topic"),
  [`${NARROWED} setTopicSelector(TopicSelector<? super T>)`]: setter("topic"),
  [`${NARROWED} setKeySerializationSchema(SerializationSchema<? super T>)`]: setter("keys"),
  [`${NARROWED} setValueSerializationSchema(SerializationSchema<T>)`]: setter("values"),
  [`${NARROWED} setKafkaKeySerializer(Class<? extends org.apache.kafka.common.serialization.Serializer<? super T>>)`]:
    setter("keys", writingBy),
  [`${NARROWED} setKafkaValueSerializer(Class<? extends org.apache.kafka.common.serialization.Serializer<? super T>>)`]:
    setter("values", writingBy),
  ...passedOver(NARROWED, "setPartitioner(FlinkKafkaPartitioner<? super T>)"),
  "KafkaRecordSerializationSchema<IN> build()"() {
    requireNonNull(this.product.values, "No value serializer is configured.");
    requireNonNull(this.product.topic, "No topic selector is configured.");
    return this.product;
  },
});

javaClass(`class ${SINK}.KafkaSink<IN> implements Sink<IN>`, KafkaSink, {
  "static <IN> KafkaSinkBuilder<IN> builder()": () => new SinkBuilder(new KafkaSink()),
});
javaClass(`class ${SINK}.KafkaSinkBuilder<IN>`, SinkBuilder, {
  ...passedOver(
    "KafkaSinkBuilder<IN>",
    `setBootstrapServers(String); setDeliveryGuarantee(DeliveryGuarantee); setDeliverGuarantee(DeliveryGuarantee);
    setKafkaProducerConfig(Properties); setProperty(String, String); setTransactionalIdPrefix(String)`,
  ),
  "KafkaSinkBuilder<IN> setRecordSerializer(KafkaRecordSerializationSchema<IN>)"(schema: RecordSchema | null) {
    this.product.schema = schema;
    return this;
  },
  "KafkaSink<IN> build()"() {
    requireNonNull(this.product.schema, "recordSerializer");
    return this.product;
  },
});

javaClass(`abstract class ${OLD_KAFKA}.partitioner.FlinkKafkaPartitioner<T> implements Serializable`, {
  "abstract int partition(T, byte[], byte[], String, int[])": "partition",
  "FlinkKafkaPartitioner()": construct,
  "void open(int, int)"() {},
});
inertClass(`class ${OLD_KAFKA}.partitioner.FlinkFixedPartitioner<T> extends FlinkKafkaPartitioner<T>`, "");
javaClass(`interface ${OLD_KAFKA}.KafkaSerializationSchema<T> extends Serializable`, class extends RecordSchema {}, {
  [`void open(${CONTEXT}) throws Exception`]: "openForWriting",
  [`abstract ${RECORD} serialize(T, Long)`]: "serialize",
});

function producers(
  parameters: string[],
  parts: (...args: never[]) => [topic: string, schema: RecordSchema | ComposedSchema],
): Members {
  function create(this: typeof KafkaSink, ...args: never[]): KafkaSink {
    const [topic, schema] = parts(...args);
    return new this(schema, topic);
  }
  return Object.fromEntries(parameters.map((each) => [`FlinkKafkaProducer(${each})`, create]));
}

const ofValues = (topic: string, values: SerializationSchema): [string, ComposedSchema] => [
  topic,
  Object.assign(new ComposedSchema(), { topic, values }),
];
const VALUES = "String, SerializationSchema<IN>";
const RECORDS = "String, KafkaSerializationSchema<IN>, Properties, Semantic";

javaClass(`class ${OLD_KAFKA}.FlinkKafkaProducer<IN> extends RichSinkFunction<IN>`, class extends KafkaSink {}, {
  ...producers([`String, ${VALUES}`], (_servers: string, topic: string, values: SerializationSchema) =>
    ofValues(topic, values),
  ),
  ...producers(
    ["", ", Optional<FlinkKafkaPartitioner<IN>>", ", FlinkKafkaPartitioner<IN>, Semantic, int"].map(
      (rest) => `${VALUES}, Properties${rest}`,
    ),
    ofValues,
  ),
  ...producers([RECORDS, `${RECORDS}, int`], (topic: string, schema: RecordSchema) => [topic, schema]),
  ...passedOver(
    "void",
    "setWriteTimestampToKafka(boolean); setLogFailuresOnly(boolean); setTransactionalIdPrefix(String)",
  ),
  "static final int DEFAULT_KAFKA_PRODUCERS_POOL_SIZE": () => 5,
}).alsoKnownAs(...["09", "010", "011"].map((version) => `${OLD_KAFKA}.FlinkKafkaProducer${version}`));
javaEnum(`enum ${OLD_KAFKA}.FlinkKafkaProducer.Semantic`, ["EXACTLY_ONCE", "AT_LEAST_ONCE", "NONE"]);
