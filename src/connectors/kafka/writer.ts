import kafkajs from "kafkajs";
import { createErrorFromCode } from "kafkajs/src/protocol/error.js";
import { kafkaMessages } from "../../messages/en/kafka.ts";
import type { Message } from "../../messages/message.ts";
import { type Address, messageFrom } from "../connections.ts";
import type { Rejection, Writer, WriterDriver } from "../driver.ts";
import { clockNote, kafkaMessage, showTime } from "../kafka-message.ts";
import type { TargetOf } from "../requests.ts";
import type { Write } from "../write.ts";
import { REQUEST_MILLIS, Topic, UnsentError } from "./topic.ts";

const ALL_REPLICAS = -1;
/** How long a leader waits for its replicas. This leaves time for its answer before the request times out. */
const REPLICATION_MILLIS = REQUEST_MILLIS - 5000;
/** A leader may return these errors after it has appended the messages. */
const UNCERTAIN = [
  "UNKNOWN",
  "REQUEST_TIMED_OUT",
  "NETWORK_EXCEPTION",
  "NOT_ENOUGH_REPLICAS_AFTER_APPEND",
  "NOT_LEADER_FOR_PARTITION",
  "KAFKA_STORAGE_ERROR",
];
const TOO_LARGE = ["MESSAGE_TOO_LARGE", "RECORD_LIST_TOO_LARGE"];

/** Remembers each record's partition. Otherwise a record with no key could move on a retry, behind later records. */
const chosenPartitions = new WeakMap<Write, number>();

interface Outgoing {
  /** The message's index among the writes of one `send`. */
  place: number;
  key: Buffer | null;
  value: Buffer | null;
  /** The timestamp is a string, since the driver would treat the number 0 as missing. */
  timestamp: string;
}

/** A partition takes all of these messages or none. */
interface Batch {
  partition: number;
  messages: Outgoing[];
}

interface ProduceAnswer {
  topics: { partitions: { partition: number; errorCode: number }[] }[];
}

function causeOf({ type, message }: { type: string; message: string }, { messages }: Batch): Message | string {
  if (TOO_LARGE.includes(type)) return kafkaMessages.tooLarge();
  if (type === "INVALID_RECORD" && messages.some(({ key }) => key === null)) return kafkaMessages.needsKey();
  if (type !== "INVALID_TIMESTAMP") return message;
  const times = messages.map(({ timestamp }) => Number(timestamp)).sort((a, b) => a - b);
  return times.at(-1)! > Date.now()
    ? kafkaMessages.futureTimestamp(showTime(times.at(-1)!))
    : kafkaMessages.wrongTimestamp(showTime(times[0]!), showTime(times.at(-1)!));
}

class KafkaWriter implements Writer {
  /** This partitioner hashes a key as Java's producer does, and spreads the messages that have no key. */
  private readonly partitionOf = kafkajs.Partitioners.DefaultPartitioner();

  constructor(
    private readonly target: TargetOf<"kafka">,
    private readonly address: Address,
    private readonly topic: Topic,
  ) {}

  async send(writes: readonly Write[]): Promise<(Rejection | undefined)[]> {
    try {
      await this.topic.connect();
    } catch (error) {
      return writes.map(() => this.failureOf(error, false));
    }
    const rejections = new Array<Rejection | undefined>(writes.length).fill(undefined);
    await Promise.all(
      this.topic.byLeader(this.batchesOf(writes)).map(([leader, batches]) => this.produce(leader, batches, rejections)),
    );
    // A partition may have a new leader.
    if (rejections.some((rejection) => rejection?.isRetriable)) this.topic.close();
    return rejections;
  }

  close(): void {
    this.topic.close();
  }

  private batchesOf(writes: readonly Write[]): Batch[] {
    const { name, partitions } = this.topic;
    const batches = partitions.map((_, partition): Batch => ({ partition, messages: [] }));
    writes.forEach((write, place) => {
      const { key, value, timestamp = Date.now() } = kafkaMessage(this.target, write);
      const bytes = (part: typeof key): Buffer | null => (part === null ? null : Buffer.from(part));
      const message = { place, key: bytes(key), value: bytes(value), timestamp: String(timestamp) };
      const partition =
        chosenPartitions.get(write) ?? this.partitionOf({ topic: name, partitionMetadata: partitions, message });
      chosenPartitions.set(write, partition);
      batches[partition]!.messages.push(message);
    });
    return batches.filter(({ messages }) => messages.length > 0);
  }

  private async produce(leader: number, batches: Batch[], rejections: (Rejection | undefined)[]): Promise<void> {
    const reject = ({ messages }: Batch, rejection: Rejection): void =>
      messages.forEach(({ place }) => (rejections[place] = rejection));
    let answer: ProduceAnswer;
    try {
      const topicData = [{ topic: this.topic.name, partitions: batches }];
      answer = await this.topic.ask(leader, "Produce", { acks: ALL_REPLICAS, timeout: REPLICATION_MILLIS, topicData });
    } catch (error) {
      return batches.forEach((batch) => reject(batch, this.failureOf(error, !(error instanceof UnsentError))));
    }
    for (const batch of batches) {
      const { partition, messages } = batch;
      const { errorCode } = answer.topics[0]!.partitions.find((each) => each.partition === partition)!;
      if (errorCode === 0) continue;
      const error = createErrorFromCode(errorCode);
      if (TOO_LARGE.includes(error.type) && messages.length > 1) {
        // The limit is on a batch, so each half may fit. The second is sent only after the first, to keep their order.
        const half = Math.ceil(messages.length / 2);
        const [first, second] = [messages.slice(0, half), messages.slice(half)];
        await this.produce(leader, [{ partition, messages: first }], rejections);
        const rejection = rejections[first.at(-1)!.place];
        if (rejection) reject({ partition, messages: second }, { ...rejection, isUnanswered: false, isShared: true });
        else await this.produce(leader, [{ partition, messages: second }], rejections);
      } else
        reject(batch, {
          reason: kafkaMessages.refused(partition, error.type, causeOf(error, batch)),
          isRetriable: error.retriable,
          isUnanswered: UNCERTAIN.includes(error.type),
          isShared: messages.length > 1,
        });
    }
  }

  private failureOf(error: unknown, isUnanswered: boolean): Rejection {
    return { reason: messageFrom(error, this.address), isRetriable: true, isUnanswered, isShared: true };
  }
}

export const driver: WriterDriver<TargetOf<"kafka">> = {
  check: kafkaMessage,
  noteOn: clockNote,

  async connect(target, address) {
    const topic = new Topic(target.topic, address);
    await topic.connect();
    return new KafkaWriter(target, address, topic);
  },
};
