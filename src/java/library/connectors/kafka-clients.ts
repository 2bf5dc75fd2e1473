import type { IntegerBox, LongBox } from "../../runtime/boxes.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { javaEnum } from "../../runtime/enum.ts";
import { hashCode, JavaObject } from "../../runtime/object.ts";
import { constructorsFrom } from "../io/readers.ts";
import { iteratorOf } from "../util/iteration.ts";
import type { DeliveredMessage } from "./line-sources.ts";
import { type Bytes, bytesOf, textOfBytes } from "./schemas.ts";

// The classes of Kafka's own client that jobs hand to Flink's connectors.

const KAFKA = "org.apache.kafka";

/** Constants such as `GROUP_ID_CONFIG`, whose names follow from their keys. */
function keyConstants(keys: string): Members {
  const nameOf = (key: string): string =>
    key
      .toUpperCase()
      .replaceAll(".", "_")
      .replace(/(SERIALIZER)$/, "$1_CLASS");
  return Object.fromEntries(keys.split(/\s+/).map((key) => [`static final String ${nameOf(key)}_CONFIG`, () => key]));
}

const COMMON_KEYS = `bootstrap.servers client.id request.timeout.ms retry.backoff.ms reconnect.backoff.ms
  connections.max.idle.ms security.protocol`;

javaClass(`class ${KAFKA}.clients.CommonClientConfigs`, keyConstants(`${COMMON_KEYS} group.id`));
javaClass(`class ${KAFKA}.common.config.SaslConfigs`, {
  "static final String SASL_JAAS_CONFIG": () => "sasl.jaas.config",
  "static final String SASL_MECHANISM": () => "sasl.mechanism",
});
javaClass(
  `class ${KAFKA}.clients.consumer.ConsumerConfig`,
  keyConstants(`${COMMON_KEYS} group.id group.instance.id auto.offset.reset enable.auto.commit auto.commit.interval.ms
    key.deserializer value.deserializer isolation.level max.poll.records max.poll.interval.ms session.timeout.ms
    heartbeat.interval.ms fetch.min.bytes fetch.max.bytes fetch.max.wait.ms max.partition.fetch.bytes
    partition.assignment.strategy allow.auto.create.topics`),
);
javaClass(`class ${KAFKA}.clients.producer.ProducerConfig`, {
  ...keyConstants(`${COMMON_KEYS} key.serializer value.serializer acks retries batch.size linger.ms buffer.memory
    compression.type enable.idempotence transactional.id max.request.size max.block.ms delivery.timeout.ms partitioner.class`),
  "static final String TRANSACTION_TIMEOUT_CONFIG": () => "transaction.timeout.ms",
  "static final String MAX_IN_FLIGHT_REQUESTS_PER_CONNECTION": () => "max.in.flight.requests.per.connection",
});

javaEnum(`enum ${KAFKA}.clients.consumer.OffsetResetStrategy`, ["LATEST", "EARLIEST", "NONE"], {
  "String toString()"() {
    return this.constantName.toLowerCase();
  },
});
javaEnum(`enum ${KAFKA}.common.IsolationLevel`, ["READ_UNCOMMITTED", "READ_COMMITTED"]);

export class TopicPartition extends JavaObject {
  constructor(
    readonly topicName: string,
    readonly number: number,
  ) {
    super();
  }

  topic(): string {
    return this.topicName;
  }

  partition(): number {
    return this.number;
  }

  override equals(other: unknown): boolean {
    return other instanceof TopicPartition && String(other) === String(this);
  }

  override hashCode(): number {
    return (31 * (31 + this.number) + hashCode(this.topicName)) | 0;
  }

  override toString(): string {
    return `${this.topicName}-${this.number}`;
  }
}

function createPartition(this: typeof TopicPartition, topic: string, partition: number): TopicPartition {
  return new this(topic, partition);
}

javaClass(`final class ${KAFKA}.common.TopicPartition implements Serializable`, TopicPartition, {
  "TopicPartition(String, int)": createPartition,
  "String topic()": "topic",
  "int partition()": "partition",
});
javaClass(
  "final class org.apache.flink.streaming.connectors.kafka.internals.KafkaTopicPartition implements Serializable",
  class extends TopicPartition {},
  {
    "KafkaTopicPartition(String, int)": createPartition,
    "String getTopic()": "topic",
    "int getPartition()": "partition",
  },
);

/** Kafka headers are always empty, since a line of a file has no room for any. */
class NoHeaders extends JavaObject {
  iterator(): object {
    return iteratorOf([]);
  }
}

javaClass(`interface ${KAFKA}.common.header.Header`, {
  "abstract String key()": "key",
  "abstract byte[] value()": "value",
});
javaClass(`interface ${KAFKA}.common.header.Headers extends Iterable<Header>`, NoHeaders, {
  "Header lastHeader(String)": () => null,
});

export class ConsumerRecord extends JavaObject {
  constructor(readonly message: DeliveredMessage) {
    super();
  }

  key(): Bytes | null {
    return bytesOf(this.message.key);
  }

  value(): Bytes | null {
    return bytesOf(this.message.value);
  }
}

function getters(types: Record<string, [type: string, field: keyof DeliveredMessage]>): Members<ConsumerRecord> {
  return Object.fromEntries(
    Object.entries(types).map(([name, [type, field]]) => [
      `${type} ${name}()`,
      function (this: ConsumerRecord) {
        return this.message[field];
      },
    ]),
  );
}

javaClass(`class ${KAFKA}.clients.consumer.ConsumerRecord<K, V>`, ConsumerRecord, {
  "K key()": "key",
  "V value()": "value",
  "Headers headers()": () => new NoHeaders(),
  ...getters({
    topic: ["String", "place"],
    partition: ["int", "partition"],
    offset: ["long", "offset"],
    timestamp: ["long", "timestamp"],
  }),
});

export class ProducerRecord extends JavaObject {
  constructor(
    readonly parts: {
      topic: string;
      key?: unknown;
      value: unknown;
      partition?: IntegerBox | null;
      timestamp?: LongBox | null;
    },
  ) {
    super();
  }
}

javaClass(`class ${KAFKA}.clients.producer.ProducerRecord<K, V>`, ProducerRecord, {
  "ProducerRecord(String, V)"(topic: string, value: unknown) {
    return new this({ topic, value });
  },
  "ProducerRecord(String, K, V)"(topic: string, key: unknown, value: unknown) {
    return new this({ topic, key, value });
  },
  "ProducerRecord(String, Integer, K, V)"(topic: string, partition: IntegerBox | null, key: unknown, value: unknown) {
    return new this({ topic, partition, key, value });
  },
  "ProducerRecord(String, Integer, Long, K, V)"(
    topic: string,
    partition: IntegerBox | null,
    timestamp: LongBox | null,
    key: unknown,
    value: unknown,
  ) {
    return new this({ topic, partition, timestamp, key, value });
  },
  ...Object.fromEntries(
    (["String topic", "K key", "V value", "Integer partition", "Long timestamp"] as const).map((head) => [
      `${head}()`,
      function (this: ProducerRecord) {
        return this.parts[head.split(" ")[1] as keyof ProducerRecord["parts"]] ?? null;
      },
    ]),
  ),
});

const SERIALIZERS = `${KAFKA}.common.serialization`;

javaClass(`interface ${SERIALIZERS}.Deserializer<T>`, { "abstract T deserialize(String, byte[])": "deserialize" });
javaClass(`interface ${SERIALIZERS}.Serializer<T>`, { "abstract byte[] serialize(String, T)": "serialize" });

const asGiven = (_topic: string, bytes: Bytes | null): Bytes | null => bytes;

for (const [name, type, serialize, deserialize] of [
  [
    "String",
    "String",
    (_: string, text: string | null) => bytesOf(text),
    (_: string, bytes: Bytes | null) => bytes && textOfBytes(bytes),
  ],
  ["ByteArray", "byte[]", asGiven, asGiven],
] as const) {
  javaClass(`class ${SERIALIZERS}.${name}Serializer implements Serializer<${type}>`, {
    ...constructorsFrom(`${name}Serializer`, [""], () => undefined),
    [`byte[] serialize(String, ${type})`]: serialize,
  });
  javaClass(`class ${SERIALIZERS}.${name}Deserializer implements Deserializer<${type}>`, {
    ...constructorsFrom(`${name}Deserializer`, [""], () => undefined),
    [`${type} deserialize(String, byte[])`]: deserialize,
  });
}
