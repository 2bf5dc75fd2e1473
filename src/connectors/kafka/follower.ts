import { setTimeout as sleep } from "node:timers/promises";
import { kafkaMessages } from "../../messages/en/kafka.ts";
import type { OnNote, Rows } from "../capture-text.ts";
import { type Address, messageFrom } from "../connections.ts";
import { type ReadDocument, RowMaker } from "../documents.ts";
import { ANSWER_MILLIS } from "../driver.ts";
import type { QueryOf } from "../requests.ts";
import { documentOf } from "./documents.ts";
import type { FetchedPartition } from "./fetch.ts";
import { type Cursor, Log } from "./log.ts";
import { rangeOf } from "./range.ts";
import { isRetriable, Topic } from "./topic.ts";

/** With this many messages waiting, the follower fetches no more until they have been taken. */
const MOST_WAITING = 10_000;
const PAUSE_MILLIS = 500;
/** How long a transaction may hold a partition back before a note reports it. The time doubles with each note. */
const FIRST_NOTE_DELAY_MILLIS = 2000;
const LONGEST_PATIENCE_MILLIS = 600_000;

/** An open transaction that a committed read waits for. */
interface Hold {
  offset: number;
  /** When to report the wait, which is never once it has been reported. */
  noteAt: number;
}

/** Keeps reading a topic, until it is closed or fails. */
export class Follower {
  private readonly waiting: ReadDocument[] = [];
  private readonly rows: RowMaker;
  private readonly holds = new Map<number, Hold>();
  private readonly closing = new AbortController();
  private readonly running: Promise<void>;
  private patience = FIRST_NOTE_DELAY_MILLIS;
  private failure: unknown = undefined;
  /** An error in converting a row, which is thrown before any waiting message is taken. */
  private rowFailure: unknown = undefined;
  private resume = (): void => {};

  private constructor(
    private readonly query: QueryOf<"kafka">,
    private readonly address: Address,
    private readonly onNote: OnNote,
    private readonly log: Log,
    readonly cursors: readonly Cursor[],
  ) {
    this.rows = new RowMaker(query.columns);
    this.running = this.run()
      .catch((error: unknown) => void (this.failure = error))
      .finally(() => log.topic.close());
  }

  static async open(query: QueryOf<"kafka">, address: Address, onNote: OnNote): Promise<Follower> {
    const log = new Log(new Topic(query.topic, address), query.isolation);
    try {
      const cursors = await rangeOf(log, query, onNote, true);
      return new Follower(query, address, onNote, log, cursors);
    } catch (error) {
      log.topic.close();
      throw error;
    }
  }

  /** Takes the waiting rows. Rows that were read before a failure are returned before it is thrown. */
  take(): Rows {
    if (this.rowFailure) throw this.rowFailure;
    if (this.failure && this.waiting.length === 0) throw this.failure;
    this.resume();
    const { rows, failure } = this.rows.makeUntilFailure(this.waiting.splice(0));
    this.rowFailure = failure;
    return { partitions: this.cursors.length, ...rows };
  }

  close(): Promise<void> {
    this.closing.abort();
    this.log.topic.close();
    this.resume();
    return this.running;
  }

  private async run(): Promise<void> {
    let known = this.cursors.length;
    while (!this.closing.signal.aborted) {
      const fetched = await this.fetch();
      const { name, partitions } = this.log.topic;
      // A run has as many watermarks as it had partitions at its start.
      if (partitions.length > known) this.onNote(kafkaMessages.morePartitions(name, this.cursors.length));
      known = partitions.length;
      for (const cursor of this.cursors) {
        const answer = fetched.get(cursor.partition)!;
        this.log.advance(cursor, answer, ({ partition }, message) =>
          this.waiting.push(documentOf(this.query, partition, message)),
        );
        if (this.log.isolation === "read_committed") this.watchTransaction(answer);
      }
      if (this.waiting.length >= MOST_WAITING && !this.closing.signal.aborted)
        await new Promise<void>((resolve) => (this.resume = resolve));
    }
  }

  /** Fetches messages, retrying for long enough that a partition can get a new leader. */
  private async fetch(): Promise<Map<number, FetchedPartition>> {
    const { topic } = this.query;
    const { signal } = this.closing;
    for (let lostAt: number | undefined; ; await sleep(PAUSE_MILLIS, undefined, { signal })) {
      try {
        const fetched = await this.log.fetch(this.cursors);
        if (lostAt === undefined) return fetched;
        this.onNote(kafkaMessages.reached(topic));
        for (const cursor of this.cursors) cursor.movedAt = undefined;
        return fetched;
      } catch (error) {
        this.log.topic.close();
        if (signal.aborted || !isRetriable(error)) throw error;
        if (lostAt === undefined)
          this.onNote(kafkaMessages.lost(topic, messageFrom(error, this.address), ANSWER_MILLIS / 1000));
        if (performance.now() - (lostAt ??= performance.now()) > ANSWER_MILLIS) throw error;
      }
    }
  }

  private watchTransaction({ partition, stableEnd, highWatermark }: FetchedPartition): void {
    const hold = this.holds.get(partition);
    if (stableEnd >= highWatermark) this.holds.delete(partition);
    else if (hold?.offset !== stableEnd)
      this.holds.set(partition, { offset: stableEnd, noteAt: performance.now() + this.patience });
    else if (performance.now() >= hold.noteAt) {
      hold.noteAt = Infinity;
      this.patience = Math.min(2 * this.patience, LONGEST_PATIENCE_MILLIS);
      this.onNote(kafkaMessages.waitsForTransaction(this.query.topic, partition, String(stableEnd)));
    }
  }
}
