import { NO_TIMESTAMP } from "../../time/instant.ts";
import { MovingStamp, type Stamp } from "../../trace/stamp.ts";
import type { Extent } from "../clock.ts";
import type { Feed, FeedPosition, FeedTarget, RowPlace } from "./feed.ts";
import type { Schedule } from "./schedule.ts";

export interface RecordList {
  records: readonly unknown[];
  lines?: readonly number[];
  timestamps?: readonly (number | undefined)[];
  staysOpen?: boolean;
}

/** Replays a collection, a file or a socket's lines in arrival order. Ties keep their original order. */
export class ListFeed implements Feed {
  readonly extent: Extent | undefined;
  readonly ends: boolean;
  readonly next = new MovingStamp();
  private readonly arrivals: Float64Array;
  private readonly partitions: Uint16Array;
  private readonly order: Uint32Array;
  private index = -1;

  constructor(
    private readonly list: RecordList,
    schedule: Schedule,
    private readonly isOwn: (partition: number) => boolean,
  ) {
    const { records } = list;
    this.extent = schedule.extent;
    this.ends = !list.staysOpen;
    const arrivals = (this.arrivals = new Float64Array(records.length));
    this.partitions = new Uint16Array(records.length);
    this.order = new Uint32Array(records.length);
    for (const cursor = schedule.cursor(); cursor.advance();) {
      const { row } = cursor;
      arrivals[row] = cursor.ms;
      this.partitions[row] = cursor.partition;
      this.order[row] = row;
    }
    if (!schedule.isInOrder) this.order.sort((a, b) => arrivals[a]! - arrivals[b]! || a - b);
    this.advance();
  }

  deliver(target: FeedTarget): void {
    const row = this.order[this.index]!;
    this.advance();
    const { records, timestamps, lines } = this.list;
    target.onRecord(records[row], timestamps?.[row] ?? NO_TIMESTAMP, row, lines?.[row] ?? 0, this.partitions[row]!);
  }

  position(): FeedPosition {
    return { ...this.next, index: this.index };
  }

  seek({ index, ms, step }: FeedPosition): void {
    this.index = index;
    this.next.set(ms, step);
  }

  rowAt({ ms, step }: Stamp): RowPlace | undefined {
    const row = this.order.filter((each) => this.arrivals[each] === ms)[step];
    return row === undefined ? undefined : { row, line: this.list.lines?.[row] ?? 0 };
  }

  /** The records of other subtasks use up steps too, so that a merge downstream restores the source's order. */
  private advance(): void {
    const { next } = this;
    while (++this.index < this.order.length) {
      const row = this.order[this.index]!;
      const ms = this.arrivals[row]!;
      next.set(ms, ms === next.ms ? next.step + 1 : 0);
      if (this.isOwn(this.partitions[row]!)) return;
    }
    next.set(Infinity, 0);
  }
}
