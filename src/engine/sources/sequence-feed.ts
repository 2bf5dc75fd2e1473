import { engineMessages } from "../../messages/en/engine.ts";
import { CodedError } from "../../messages/message.ts";
import { checkFiniteInstant, NO_TIMESTAMP } from "../../time/instant.ts";
import { MovingStamp } from "../../trace/stamp.ts";
import type { Extent } from "../clock.ts";
import type { Feed, FeedPosition, FeedTarget } from "./feed.ts";

/** Counts through one subtask's range of a sequence, without storing it. */
export class SequenceFeed implements Feed {
  readonly extent: Extent;
  readonly ends = true;
  readonly next = new MovingStamp();
  private row: number;
  private readonly endRow: number;

  constructor(
    private readonly from: number,
    count: number,
    private readonly arrival: (record: number, index: number) => number,
    subtask: number,
    parallelism: number,
  ) {
    // As in Flink, the first ranges take the remainder.
    const firstRowOf = (index: number): number =>
      index * Math.floor(count / parallelism) + Math.min(index, count % parallelism);
    this.row = firstRowOf(subtask);
    this.endRow = firstRowOf(subtask + 1);
    this.extent = { first: this.arrivalOf(0), last: this.arrivalOf(count - 1), count };

    this.next.set(this.extent.first, -1);
    this.advance();
    // Earlier ranges may have records in the same millisecond.
    for (let row = this.row - 1; row >= 0 && this.arrivalOf(row) === this.next.ms; row--) this.next.step++;
  }

  deliver(target: FeedTarget): void {
    const row = this.row++;
    target.onRecord(this.from + row, NO_TIMESTAMP, row, 0, 0);
    this.advance();
  }

  position(): FeedPosition {
    return { ...this.next, index: this.row };
  }

  seek({ index, ms, step }: FeedPosition): void {
    this.row = index;
    this.next.set(ms, step);
  }

  private advance(): void {
    const { next, row } = this;
    if (row >= this.endRow) return next.set(Infinity, 0);
    const ms = this.arrivalOf(row);
    if (ms === next.ms) next.step++;
    else if (ms > next.ms && ms <= this.extent.last) next.set(ms, 0);
    else throw this.outOfOrder(ms);
  }

  private outOfOrder(ms: number): Error {
    const { next, extent, from, row } = this;
    return new CodedError(
      ms < next.ms
        ? engineMessages.arrivesTooEarly(from + row, ms, next.ms)
        : engineMessages.arrivesTooLate(from + row, ms, extent.last),
    );
  }

  private arrivalOf(row: number): number {
    return checkFiniteInstant(this.arrival(this.from + row, row), "arrival");
  }
}
