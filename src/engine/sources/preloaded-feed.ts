import { NO_TIMESTAMP } from "../../time/instant.ts";
import { MovingStamp, OPEN_STEP } from "../../trace/stamp.ts";
import type { Feed, FeedPosition, FeedTarget } from "./feed.ts";
import type { RecordList } from "./list-feed.ts";

/** Records that are there from the start, as a database's are. They come before any other source's first. */
export class PreloadedFeed implements Feed {
  readonly extent = undefined;
  readonly ends = true;
  readonly endsAtOnce = true;
  readonly next = new MovingStamp();
  private row = 0;

  constructor(private readonly list: RecordList) {}

  begin(start: number): void {
    this.next.set(this.list.records.length > 0 ? start : Infinity, OPEN_STEP);
  }

  deliver(target: FeedTarget): void {
    const { records, lines } = this.list;
    const row = this.row++;
    if (this.row === records.length) this.next.set(Infinity, 0);
    target.onRecord(records[row], NO_TIMESTAMP, row, lines?.[row] ?? 0, 0);
  }

  position(): FeedPosition {
    return { ...this.next, index: this.row };
  }

  seek({ index, ms, step }: FeedPosition): void {
    this.row = index;
    this.next.set(ms, step);
  }
}
