import { javaConnectorMessages } from "../../../messages/en/java-connectors.ts";
import { CodedError } from "../../../messages/message.ts";
import type { StandInColumn } from "../../../trace/job.ts";
import { toLogical } from "../../../types/model/conversions.ts";
import { JavaArray } from "../../runtime/array.ts";
import type { ClassObject } from "../../runtime/class-object.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { implement, isInstance, JavaObject } from "../../runtime/object.ts";
import { requireNonNull } from "../../runtime/throwable.ts";
import { invalidTypes } from "../flink/exceptions.ts";
import { declaredArgumentOf } from "../flink/types/function-types.ts";
import type { TypeInfo } from "../flink/types/type-info.ts";
import type { JavaSource } from "../flink/wrappers.ts";
import { Pattern } from "../text/pattern.ts";
import { illegalState, itemsOf, type JavaIterable } from "../util/iteration.ts";
import type { Properties } from "../util/properties.ts";
import { instanceOf } from "./instances.ts";
import { ConsumerRecord, type TopicPartition } from "./kafka-clients.ts";
import { addLineSource } from "./line-sources.ts";
import { type Bytes, type Collector, type DeserializationSchema, Deserializing, readingContext } from "./schemas.ts";
import { builderOf, passedOver } from "./settings.ts";
import { BuiltInSource, type SourceRequest } from "./sources.ts";

const SOURCE = "org.apache.flink.connector.kafka.source";
export const OLD_KAFKA = "org.apache.flink.streaming.connectors.kafka";
const RECORD = "ConsumerRecord<byte[], byte[]>";
const CONTEXT = "DeserializationSchema.InitializationContext";

export type RecordSchema = DeserializationSchema<ConsumerRecord>;

export class ValueOnlySchema extends JavaObject implements RecordSchema {
  constructor(private readonly values: DeserializationSchema) {
    super();
  }

  open(context: JavaObject): void {
    this.values.open(context);
  }

  deserializeInto(record: ConsumerRecord, out: Collector): void {
    this.values.deserializeInto(record.value(), out);
  }

  isEndOfStream(record: unknown): boolean {
    return this.values.isEndOfStream!(record);
  }

  getProducedType(): TypeInfo | null {
    return this.values.getProducedType();
  }
}

/** Reads values with one of Kafka's own deserializers. */
function valuesBy(type: ClassObject): RecordSchema {
  const deserializer = instanceOf<{ deserialize(topic: string, bytes: Bytes | null): unknown }>(type);
  return implement("KafkaRecordDeserializationSchema", {
    deserializeInto: (record: ConsumerRecord, out: Collector) =>
      out.collect(deserializer.deserialize(record.message.place, record.value())),
    getProducedType: () => declaredArgumentOf(deserializer, "org.apache.kafka.common.serialization.Deserializer", 0),
  });
}

/** A topic that gives POJOs most likely holds them as JSON. */
function columnsOf({ physical }: TypeInfo): StandInColumn[] | undefined {
  if (physical.kind !== "pojo") return undefined;
  return physical.names.flatMap((name, position) => {
    const field = physical.fields[position]!;
    try {
      return { name, type: toLogical(field), isKey: false };
    } catch (error) {
      if (error instanceof CodedError) return [];
      throw error;
    }
  });
}

function throwMissingType(): never {
  throw invalidTypes("The deserialization schema's getProducedType() returned null.");
}

export type Topics = string | JavaArray<string> | JavaIterable<string | TopicPartition> | Pattern;

export function namesOf(topics: Topics): string[] {
  if (topics instanceof Pattern) throw new CodedError(javaConnectorMessages.topicPattern(String(topics)));
  const listed = typeof topics === "string" ? [topics] : topics instanceof JavaArray ? topics.items : itemsOf(topics);
  return [...new Set(listed.map((each) => (typeof each === "string" ? each : requireNonNull(each).topic())))];
}

/** A source of either generation, and the builder of the newer one. */
export class KafkaSource extends BuiltInSource {
  topics: string[] | undefined = undefined;
  schema: RecordSchema | undefined = undefined;
  isBounded = false;
  hasServers = false;
  /** The older consumer holds its own strategy, instead of getting one as an argument of `fromSource`. */
  strategy: object | undefined = undefined;
  /** A call that chose where in the topic to start. The topic's file is always read whole. */
  startCall: string | undefined = undefined;

  addTo(request: SourceRequest): JavaSource {
    const { topics, isBounded, startCall } = this;
    const schema = this.schema!;
    const type = request.type ?? schema.getProducedType();
    const isOlder = isInstance(this, "FlinkKafkaConsumerBase");
    const knownType = (): TypeInfo => type ?? throwMissingType();
    if (topics!.length === 0) throw new CodedError(javaConnectorMessages.noTopic());
    if (startCall) builderOf(request).ignore(startCall);
    function open(): (message: ConsumerRecord["message"]) => unknown[] {
      schema.open(readingContext());
      let records: unknown[];
      const out = implement<Collector>("org.apache.flink.util.Collector", {
        collect: (record: unknown) => void records.push(record),
      });
      return (message) => {
        records = [];
        schema.deserializeInto(new ConsumerRecord(message), out);
        if (isOlder && records.some((record) => schema.isEndOfStream?.(record)))
          throw new CodedError(javaConnectorMessages.endOfTopic());
        return records;
      };
    }
    return addLineSource(
      { strategy: this.strategy, ...request },
      {
        reads: "topic",
        places: topics!,
        type: knownType,
        isBounded,
        columns: type ? columnsOf(type) : undefined,
        idlesWithoutPartition: isOlder,
        open,
      },
    );
  }
}

class KafkaSourceBuilder extends JavaObject {
  readonly source = new KafkaSource();

  setTopics(topics: Topics): this {
    if (this.source.topics)
      throw illegalState("Cannot use topics for consumption because topics are already set for consumption.");
    this.source.topics = namesOf(topics);
    return this;
  }

  setDeserializer(schema: RecordSchema): this {
    this.source.schema = schema;
    return this;
  }

  setProperty(key: string, value: unknown): this {
    this.source.hasServers ||= key === "bootstrap.servers" && value !== null;
    return this;
  }

  build(): KafkaSource {
    const { hasServers, topics, schema } = this.source;
    requireNonNull(hasServers || null, "Property bootstrap.servers is required but not provided");
    requireNonNull(
      topics ?? null,
      "No subscribe mode is specified, should be one of topics, topic pattern and partition set.",
    );
    requireNonNull(schema ?? null, "Deserialization schema is required but not provided.");
    return this.source;
  }
}

class OffsetsInitializer extends JavaObject {
  constructor(readonly isSpecific: boolean) {
    super();
  }
}

const OFFSETS = "Map<TopicPartition, Long>";
const offsetsAt = (calls: string[], isSpecific: boolean): Members =>
  Object.fromEntries(
    calls.map((call) => [`static OffsetsInitializer ${call}`, () => new OffsetsInitializer(isSpecific)]),
  );

javaClass(`interface ${SOURCE}.enumerator.initializer.OffsetsInitializer extends Serializable`, OffsetsInitializer, {
  ...offsetsAt(["earliest()", "latest()", "committedOffsets()", "committedOffsets(OffsetResetStrategy)"], false),
  ...offsetsAt(["timestamp(long)", `offsets(${OFFSETS})`, `offsets(${OFFSETS}, OffsetResetStrategy)`], true),
});

javaClass(
  `interface ${SOURCE}.reader.deserializer.KafkaRecordDeserializationSchema<T> extends Serializable, ResultTypeQueryable<T>`,
  class extends Deserializing<ConsumerRecord> {},
  {
    [`void open(${CONTEXT}) throws Exception`]: "open",
    [`abstract void deserialize(${RECORD}, org.apache.flink.util.Collector<T>) throws IOException`]: "deserializeInto",
    "static <V> KafkaRecordDeserializationSchema<V> of(KafkaDeserializationSchema<V>)": (schema: RecordSchema) =>
      schema,
    "static <V> KafkaRecordDeserializationSchema<V> valueOnly(DeserializationSchema<V>)": (
      values: DeserializationSchema,
    ) => new ValueOnlySchema(values),
    "static <V> KafkaRecordDeserializationSchema<V> valueOnly(Class<? extends Deserializer<V>>)": valuesBy,
  },
);
javaClass(
  `interface ${OLD_KAFKA}.KafkaDeserializationSchema<T> extends Serializable, ResultTypeQueryable<T>`,
  class extends Deserializing<ConsumerRecord> {},
  {
    [`void open(${CONTEXT}) throws Exception`]: "open",
    "abstract boolean isEndOfStream(T)": "isEndOfStream",
    [`abstract T deserialize(${RECORD}) throws Exception`]: "deserialize",
    [`void deserialize(${RECORD}, org.apache.flink.util.Collector<T>) throws Exception`]: "deserializeInto",
  },
);
javaClass(
  `class ${OLD_KAFKA}.internals.KafkaDeserializationSchemaWrapper<T> implements KafkaDeserializationSchema<T>, KafkaRecordDeserializationSchema<T>`,
  ValueOnlySchema,
  {
    "KafkaDeserializationSchemaWrapper(DeserializationSchema<T>)"(values: DeserializationSchema) {
      return new this(values);
    },
  },
);

javaClass(`class ${SOURCE}.KafkaSource<OUT> implements Source<OUT, Object, Object>`, KafkaSource, {
  "static <OUT> KafkaSourceBuilder<OUT> builder()": () => new KafkaSourceBuilder(),
});

const BUILDER = "KafkaSourceBuilder<OUT>";

javaClass(`class ${SOURCE}.${BUILDER}`, KafkaSourceBuilder, {
  ...passedOver(BUILDER, "setGroupId(String); setClientIdPrefix(String)"),
  [`${BUILDER} setTopics(String...)`]: "setTopics",
  [`${BUILDER} setTopics(List<String>)`]: "setTopics",
  [`${BUILDER} setTopicPattern(Pattern)`]: "setTopics",
  [`${BUILDER} setPartitions(Set<TopicPartition>)`]: "setTopics",
  [`${BUILDER} setDeserializer(KafkaRecordDeserializationSchema<OUT>)`]: "setDeserializer",
  [`${BUILDER} setValueOnlyDeserializer(DeserializationSchema<OUT>)`](values: DeserializationSchema) {
    return this.setDeserializer(new ValueOnlySchema(values));
  },
  [`${BUILDER} setProperty(String, String)`]: "setProperty",
  [`${BUILDER} setBootstrapServers(String)`](servers: string | null) {
    return this.setProperty("bootstrap.servers", requireNonNull(servers));
  },
  [`${BUILDER} setProperties(Properties)`](properties: Properties) {
    return this.setProperty("bootstrap.servers", properties.get("bootstrap.servers"));
  },
  [`${BUILDER} setStartingOffsets(OffsetsInitializer)`]({ isSpecific }: OffsetsInitializer) {
    this.source.startCall = isSpecific ? "setStartingOffsets" : undefined;
    return this;
  },
  // Either call gives the offsets at which the source stops.
  ...Object.fromEntries(
    ["setBounded", "setUnbounded"].map((name) => [
      `${BUILDER} ${name}(OffsetsInitializer)`,
      function (this: KafkaSourceBuilder) {
        this.source.isBounded = true;
        return this;
      },
    ]),
  ),
  "KafkaSource<OUT> build()": "build",
});
