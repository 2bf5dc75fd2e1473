import { javaClass, type Members } from "../../runtime/declare.ts";
import { requireNonNull } from "../../runtime/throwable.ts";
import { illegalState } from "../util/iteration.ts";
import type { Properties } from "../util/properties.ts";
import { type DeserializationSchema } from "./schemas.ts";
import { passedOver } from "./settings.ts";
import { KafkaSource, namesOf, OLD_KAFKA, type RecordSchema, type Topics, ValueOnlySchema } from "./kafka-sources.ts";

// The source for Kafka that came before `KafkaSource`.

const CONSUMER = "FlinkKafkaConsumerBase<T>";

function assignStrategy(this: KafkaSource, strategy: object | null): KafkaSource {
  if (this.strategy) throw illegalState("Some watermark strategy has already been set.");
  this.strategy = requireNonNull(strategy);
  return this;
}

function startingBy(call: string): Members<KafkaSource> {
  return {
    [`${CONSUMER} ${call}`]() {
      this.startCall = call.slice(0, call.indexOf("("));
      return this;
    },
  };
}

javaClass(
  `abstract class ${OLD_KAFKA}.${CONSUMER} extends RichParallelSourceFunction<T>`,
  class extends KafkaSource {},
  {
    ...passedOver(
      CONSUMER,
      `setStartFromEarliest(); setStartFromLatest(); setStartFromGroupOffsets(); setCommitOffsetsOnCheckpoints(boolean);
    disableFilterRestoredPartitionsWithSubscribedTopics()`,
    ),
    ...startingBy("setStartFromTimestamp(long)"),
    ...startingBy("setStartFromSpecificOffsets(Map<KafkaTopicPartition, Long>)"),
    [`${CONSUMER} assignTimestampsAndWatermarks(WatermarkStrategy<T>)`]: assignStrategy,
    [`${CONSUMER} assignTimestampsAndWatermarks(AssignerWithPeriodicWatermarks<T>)`]: assignStrategy,
    [`${CONSUMER} assignTimestampsAndWatermarks(AssignerWithPunctuatedWatermarks<T>)`]: assignStrategy,
    "static final String KEY_PARTITION_DISCOVERY_INTERVAL_MILLIS": () => "flink.partition-discovery.interval-millis",
  },
);

function consumerConstructors(schemaType: string, wrap: (schema: never) => RecordSchema): Members {
  function create(
    this: new () => KafkaSource,
    topics: Topics,
    schema: never,
    properties: Properties | null,
  ): KafkaSource {
    requireNonNull(properties, "props");
    return Object.assign(new this(), {
      topics: namesOf(requireNonNull(topics)),
      schema: wrap(requireNonNull(schema, "valueDeserializer")),
    });
  }
  return Object.fromEntries(
    ["String", "List<String>", "Pattern"].map((topics) => [
      `FlinkKafkaConsumer(${topics}, ${schemaType}<T>, Properties)`,
      create,
    ]),
  );
}

javaClass(`class ${OLD_KAFKA}.FlinkKafkaConsumer<T> extends ${CONSUMER}`, {
  ...consumerConstructors("DeserializationSchema", (values: DeserializationSchema) => new ValueOnlySchema(values)),
  ...consumerConstructors("KafkaDeserializationSchema", (schema: RecordSchema) => schema),
}).alsoKnownAs(...["09", "010", "011"].map((version) => `${OLD_KAFKA}.FlinkKafkaConsumer${version}`));
