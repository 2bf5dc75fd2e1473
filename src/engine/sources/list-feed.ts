import type { SourceSpec } from "../../api/graph.ts";
import { engineMessages } from "../../messages/en/engine.ts";
import { CodedError } from "../../messages/message.ts";
import { checkFiniteInstant, NO_TIMESTAMP } from "../../time/instant.ts";
import { MovingStamp, type Stamp } from "../../trace/stamp.ts";
import { quote } from "../../types/show.ts";
import type { Extent } from "../clock.ts";
import { defaultArrival, type Feed, type FeedPosition, type FeedTarget, type RowPlace } from "./feed.ts";

export interface RecordList {
  records: readonly unknown[];
  lines?: readonly number[];
  timestamps?: readonly (number | undefined)[];
  staysOpen?: boolean;
}

/** Replays a collection, a file or a socket's lines in arrival order, ties in their own order. */
export class ListFeed implements Feed {
  readonly extent: Extent | undefined;
  readonly ends: boolean;
  readonly next = new MovingStamp();
  private readonly arrivals: Float64Array;
  private readonly partitions: Uint16Array;
  private readonly order: Uint32Array;
  private index = -1;

  /** `setCurrent` is told of each record before the user's functions see it, so that an error can name it. */
  constructor(
    private readonly list: RecordList,
    { arrival = defaultArrival, partitions = 1, partition }: SourceSpec["options"],
    private readonly isOwn: (partition: number) => boolean,
    setCurrent: (value: unknown, row: number, line: number) => void,
  ) {
    const { records, lines } = list;
    this.ends = !list.staysOpen;
    const arrivals = (this.arrivals = new Float64Array(records.length));
    this.partitions = new Uint16Array(records.length);
    for (let row = 0; row < records.length; row++) {
      setCurrent(records[row], row, lines?.[row] ?? 0);
      arrivals[row] = checkFiniteInstant(arrival(records[row], row), "arrival");
      this.partitions[row] = checkPartition(partition ? partition(records[row], row) : row % partitions, partitions);
    }

    this.order = Uint32Array.from(records.keys());
    const isInOrder = arrivals.every((time, row) => row === 0 || arrivals[row - 1]! <= time);
    if (!isInOrder) this.order.sort((a, b) => arrivals[a]! - arrivals[b]! || a - b);
    if (records.length > 0) this.extent = { first: arrivals[this.order[0]!]!, last: arrivals[this.order.at(-1)!]! };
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

  /** Other subtasks' records take their steps too, so that a merge downstream restores the source's order. */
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

function checkPartition(partition: number, count: number): number {
  if (Number.isInteger(partition) && partition >= 0 && partition < count) return partition;
  throw new CodedError(engineMessages.badPartition(count - 1, quote(partition)));
}
