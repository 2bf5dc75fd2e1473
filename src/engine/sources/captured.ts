// Feeds of the rows that a connector read.
import type { SourceSpec } from "../../api/graph.ts";
import { type CapturedRecord, parseCapture } from "../../formats/capture.ts";
import { NO_TIMESTAMP } from "../../time/instant.ts";
import { MovingStamp } from "../../trace/stamp.ts";
import type { Extent } from "../clock.ts";
import { defaultArrival, type Feed, type FeedTarget, type LiveInput } from "./feed.ts";

/** A run needs an end time. A live run gets one that it never reaches. */
const CENTURY = 100 * 365 * 86_400_000;

/**
 * A record arrives at its timestamp, but never before an earlier record of its partition. Without timestamps, each
 * partition has the default pace.
 */
export function replayOptions(
  records: readonly CapturedRecord[],
  partitions: number,
  { arrival }: SourceSpec["options"],
): SourceSpec["options"] {
  const counts = new Array<number>(partitions).fill(0);
  const latest = new Array<number>(partitions).fill(-Infinity);
  const arrivals = records.map(
    ({ partition, timestamp }) =>
      (latest[partition] = Math.max(latest[partition]!, timestamp ?? defaultArrival(undefined, counts[partition]!++))),
  );
  return {
    partitions,
    partition: (_, row) => records[row]!.partition,
    arrival: arrival ?? ((_, row) => arrivals[row]!),
  };
}

/** Delivers records as they come, by the wall clock. Between them it waits like an empty channel. */
export class LiveFeed implements Feed {
  readonly extent: Extent;
  readonly ends = false;
  readonly isEndless = true;
  readonly next = new MovingStamp();
  /** These are in reverse order, so that `pop` gives the next one. */
  private waiting: (CapturedRecord & { ms: number; step: number; place: number })[] = [];
  private count = 0;

  constructor(
    private readonly name: string,
    private horizon: number,
    private readonly isOwn: (partition: number) => boolean,
  ) {
    this.extent = { first: horizon, last: horizon + CENTURY };
    this.look();
  }

  get isEmpty(): boolean {
    return this.waiting.length === 0;
  }

  /** Takes new arrivals. They are all that will arrive up to their `ms`. */
  follow(input: LiveInput): void {
    if (!("captures" in input)) return;
    const { ms, captures } = input;
    const bytes = captures.get(this.name);
    const records = bytes ? parseCapture(this.name, bytes).records : [];
    const stamped = records.map((record, step) => ({ ...record, ms, step, place: this.count++ }));
    const own = stamped.filter(({ partition }) => this.isOwn(partition));
    this.waiting = [...own.reverse(), ...this.waiting];
    this.horizon = Math.max(this.horizon, ms + 1);
    this.look();
  }

  deliver(target: FeedTarget): void {
    const { row, timestamp = NO_TIMESTAMP, place, partition } = this.waiting.pop()!;
    this.look();
    target.onRecord(row, timestamp, place, 0, partition);
  }

  private look(): void {
    const { ms = this.horizon, step = 0 } = this.waiting.at(-1) ?? {};
    this.next.set(ms, step);
  }
}
