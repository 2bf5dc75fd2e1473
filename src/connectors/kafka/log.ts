// Reads a topic's partitions by offset. It joins no group and commits nothing.
import { setTimeout as sleep } from "node:timers/promises";
import type { KafkaMessage } from "kafkajs";
import { createErrorFromCode } from "kafkajs/src/protocol/error.js";
import { kafkaMessages } from "../../messages/en/kafka.ts";
import { CodedError } from "../../messages/message.ts";
import { ANSWER_MILLIS } from "../driver.ts";
import type { QueryOf } from "../requests.ts";
import { decodeFetch, type FetchedPartition } from "./fetch.ts";
import { isRetriable, type Topic } from "./topic.ts";

export type Isolation = QueryOf<"kafka">["isolation"];

/** These special values stand for times in a request for offsets. */
export const EARLIEST = -2;
export const LATEST = -1;

const ISOLATION_LEVELS: Record<Isolation, number> = { read_uncommitted: 0, read_committed: 1 };
const OFFSET_OUT_OF_RANGE = 1;
const RETRIES = 3;
const FIRST_PAUSE_MILLIS = 250;
/** How long a broker holds a fetch for which it has nothing. */
const WAIT_MILLIS = 100;
const PARTITION_BYTES = 2 ** 20;
const FETCH_BYTES = 16 * 2 ** 20;

/** How far a partition has been read. */
export interface Cursor {
  partition: number;
  next: number;
  /** The offset to stop before. */
  end: number;
  /** When the cursor last moved, or had nothing to read. */
  movedAt?: number;
}

interface OffsetsAnswer {
  responses: { partitions: { partition: number; errorCode: number; offset: string }[] }[];
}

function check(errorCode: number): void {
  if (errorCode !== 0) throw createErrorFromCode(errorCode);
}

export class Log {
  private topicId: string | undefined = undefined;
  private partitionCount = 0;

  constructor(
    readonly topic: Topic,
    readonly isolation: Isolation,
  ) {}

  /** For each partition, the first offset at or after a time. It is -1 if there is none. */
  offsetsAt(timestamp: number, isolation: Isolation = "read_uncommitted"): Promise<number[]> {
    const { topic } = this;
    return this.retrying(async () => {
      const wanted = topic.partitions.map((_, partition) => ({ partition, timestamp }));
      const answers = await Promise.all(
        topic.byLeader(wanted).map(([leader, partitions]) =>
          topic.ask<OffsetsAnswer>(leader, "ListOffsets", {
            isolationLevel: ISOLATION_LEVELS[isolation],
            topics: [{ topic: topic.name, partitions }],
          }),
        ),
      );
      const offsets: number[] = [];
      for (const { partition, errorCode, offset } of answers.flatMap(({ responses }) => responses[0]!.partitions)) {
        check(errorCode);
        offsets[partition] = Number(offset);
      }
      return offsets;
    });
  }

  /** Gives each message up to the cursors' ends. `onMessage` may bring an end nearer. */
  async scan(cursors: readonly Cursor[], onMessage: (cursor: Cursor, message: KafkaMessage) => void): Promise<void> {
    for (let open; (open = cursors.filter(({ next, end }) => next < end)).length > 0;) {
      const fetched = await this.retrying(() => this.fetch(open!));
      for (const cursor of open) this.advance(cursor, fetched.get(cursor.partition)!, onMessage);
    }
  }

  /** Fetches once, without moving any cursor. */
  async fetch(cursors: readonly Cursor[]): Promise<Map<number, FetchedPartition>> {
    const { topic } = this;
    await this.connect();
    // A broker fills its answer in this order, so the partition that has waited longest comes first.
    const wanted = cursors
      .toSorted((a, b) => (a.movedAt ?? 0) - (b.movedAt ?? 0))
      .map(({ partition, next }) => ({ partition, fetchOffset: next, maxBytes: PARTITION_BYTES }));
    const answers = await Promise.all(
      topic.byLeader(wanted).map(([leader, partitions]) => {
        const fields = {
          isolationLevel: ISOLATION_LEVELS[this.isolation],
          maxWaitTime: WAIT_MILLIS,
          minBytes: 1,
          maxBytes: FETCH_BYTES,
          rackId: "",
          topics: [{ topic: topic.name, partitions }],
        };
        return topic.ask(leader, "Fetch", fields, decodeFetch);
      }),
    );
    for (const { errorCode } of answers) check(errorCode);
    const fetched = new Map(answers.flatMap(({ partitions }) => partitions.map((each) => [each.partition, each])));
    // A fetch identifies its topic by name, so it would continue in a new topic of the same name.
    if ([...fetched.values()].some(({ next, errorCode }) => next > 0 || errorCode === OFFSET_OUT_OF_RANGE))
      await this.checkSameTopic();
    for (const { partition, next } of cursors) {
      const { errorCode } = fetched.get(partition)!;
      if (errorCode === OFFSET_OUT_OF_RANGE) throw new CodedError(kafkaMessages.lostOffset(partition, String(next)));
      check(errorCode);
    }
    return fetched;
  }

  /**
   * Passes on the messages that were fetched for a cursor, and advances it. Throws if the cursor is stuck before
   * messages that are due.
   */
  advance(cursor: Cursor, fetched: FetchedPartition, onMessage: (cursor: Cursor, message: KafkaMessage) => void): void {
    for (const message of fetched.messages) {
      const offset = Number(message.offset);
      if (offset >= cursor.next && offset < cursor.end) onMessage(cursor, message);
    }
    const readableEnd = this.isolation === "read_committed" ? fetched.stableEnd : fetched.highWatermark;
    const isDue = Number.isFinite(cursor.end) || cursor.next < readableEnd;
    if (fetched.next > cursor.next || !isDue || cursor.movedAt === undefined) cursor.movedAt = performance.now();
    else if (performance.now() - cursor.movedAt > ANSWER_MILLIS)
      throw new CodedError(kafkaMessages.stuck(cursor.partition, String(cursor.next), ANSWER_MILLIS / 1000));
    cursor.next = Math.max(cursor.next, fetched.next);
  }

  private async connect(): Promise<void> {
    if (await this.topic.connect()) await this.checkSameTopic();
  }

  private async checkSameTopic(): Promise<void> {
    const id = await this.topic.fetchId();
    const { name, partitions } = this.topic;
    this.topicId ??= id;
    // A topic never loses a partition, which is the only clue if it has no id.
    if (id === undefined ? partitions.length < this.partitionCount : id !== this.topicId)
      throw new CodedError(kafkaMessages.madeAgain(name));
    this.partitionCount = partitions.length;
  }

  private async retrying<Result>(work: () => Promise<Result>): Promise<Result> {
    for (let retry = 0; ; retry++) {
      try {
        await this.connect();
        return await work();
      } catch (error) {
        this.topic.close();
        if (retry === RETRIES || !isRetriable(error)) throw error;
      }
      await sleep(FIRST_PAUSE_MILLIS * 2 ** retry);
    }
  }
}
