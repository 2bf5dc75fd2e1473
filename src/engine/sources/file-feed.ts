import type { RecordBatch } from "../../formats/parsed-file.ts";
import { NO_TIMESTAMP } from "../../time/instant.ts";
import { MovingStamp, type Stamp } from "../../trace/stamp.ts";
import type { Extent } from "../clock.ts";
import type { Feed, FeedPosition, FeedTarget, RowPlace } from "./feed.ts";
import type { Schedule, ScheduleCursor } from "./schedule.ts";

/** Reads a file as it delivers it, and holds one batch at a time. The rows must arrive in the file's order. */
export class FileFeed implements Feed {
  readonly extent: Extent | undefined;
  readonly ends = true;
  readonly next = new MovingStamp();
  private readonly cursor: ScheduleCursor;
  private readonly rows: RowReader;

  constructor(
    private readonly batches: Iterable<RecordBatch<unknown>>,
    private readonly schedule: Schedule,
    private readonly isOwn: (partition: number) => boolean,
  ) {
    this.extent = schedule.extent;
    this.cursor = schedule.cursor();
    this.rows = new RowReader(batches);
    this.advance();
  }

  deliver(target: FeedTarget): void {
    const { rows } = this;
    const { row, partition } = this.cursor;
    const index = rows.moveTo(row);
    this.advance();
    target.onRecord(rows.batch.records[index], NO_TIMESTAMP, row, rows.batch.lines[index]!, partition);
  }

  position(): FeedPosition {
    return { ...this.next, index: this.cursor.row };
  }

  /** This moves only the cursor. The next delivery reads the file up to that row. */
  seek({ index }: FeedPosition): void {
    while (this.cursor.row < index && this.next.ms < Infinity) this.advance();
  }

  /** Only a failure needs this, so it reads the file again and no row's line has to be kept. */
  rowAt({ ms, step }: Stamp): RowPlace | undefined {
    const cursor = this.schedule.cursor();
    for (let passed = 0; cursor.advance() && cursor.ms <= ms;) {
      if (cursor.ms < ms || passed++ < step) continue;
      const rows = new RowReader(this.batches);
      const index = rows.moveTo(cursor.row);
      return { row: cursor.row, line: rows.batch.lines[index]! };
    }
    return undefined;
  }

  /** The records of other subtasks use up steps too, so that a merge downstream restores the source's order. */
  private advance(): void {
    const { next, cursor } = this;
    while (cursor.advance()) {
      next.set(cursor.ms, cursor.ms === next.ms ? next.step + 1 : 0);
      if (this.isOwn(cursor.partition)) return;
    }
    next.set(Infinity, 0);
  }
}

/** Goes forward through a file's batches. */
class RowReader {
  batch: RecordBatch<unknown> = { records: [], lines: [] };
  private firstRow = 0;
  private readonly rest: Iterator<RecordBatch<unknown>>;

  constructor(batches: Iterable<RecordBatch<unknown>>) {
    this.rest = batches[Symbol.iterator]();
  }

  /** Returns the row's index in `batch`. */
  moveTo(row: number): number {
    while (row >= this.firstRow + this.batch.records.length) {
      this.firstRow += this.batch.records.length;
      this.batch = this.rest.next().value;
    }
    return row - this.firstRow;
  }
}
