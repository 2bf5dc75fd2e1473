import { repeatable } from "../../formats/data-file.ts";
import type { RecordBatch, RecordFile } from "../../formats/parsed-file.ts";
import { copyValue } from "../../types/values/copy.ts";
import type { FeedHost } from "./feed-host.ts";
import type { Visitable } from "./schedule.ts";

/**
 * A file's records as the user's functions have left them: without those that `check` refused, and with any changes.
 * Unless they are held, each pass reads them afresh, so only the records that were changed are kept.
 */
export class FileRecords implements Visitable {
  count: number;
  /** A bit for each of the file's own rows. */
  private dropped: Uint8Array | undefined = undefined;
  private readonly changed = new Map<number, unknown>();

  constructor(
    private readonly file: Pick<RecordFile<unknown>, "count" | "batches">,
    private readonly areHeld: boolean,
    private readonly setCurrent: FeedHost["setCurrent"],
  ) {
    this.count = file.count;
  }

  get batches(): Iterable<RecordBatch<unknown>> {
    return this.dropped || this.changed.size > 0 ? repeatable(() => this.revisedBatches()) : this.file.batches;
  }

  /** A record for which the visitor returns false is left out from then on. */
  visit(visitor: (record: unknown, row: number, line: number) => boolean | void): void {
    const { changed, areHeld } = this;
    let [place, row] = [0, 0];
    for (const { records, lines } of this.file.batches) {
      for (let index = 0; index < records.length; index++, place++) {
        if (this.isDropped(place)) continue;
        const record = this.revised(records[index], place);
        this.setCurrent(record, row, lines[index]!);
        const before = areHeld ? record : copyValue(record);
        if (visitor(record, row++, lines[index]!) === false) this.drop(place);
        else if (!isUnchanged(record, before)) changed.set(place, record);
      }
    }
  }

  private *revisedBatches(): Iterable<RecordBatch<unknown>> {
    let place = 0;
    for (const { records, lines } of this.file.batches) {
      const batch: RecordBatch<unknown> = { records: [], lines: [] };
      for (let index = 0; index < records.length; index++, place++) {
        if (this.isDropped(place)) continue;
        batch.records.push(this.revised(records[index], place));
        batch.lines.push(lines[index]!);
      }
      yield batch;
    }
  }

  private revised(record: unknown, place: number): unknown {
    return this.changed.size > 0 ? (this.changed.get(place) ?? record) : record;
  }

  private drop(place: number): void {
    this.dropped ??= new Uint8Array(Math.ceil(this.file.count / 8));
    this.dropped[place >>> 3]! |= 1 << (place & 7);
    this.count--;
  }

  private isDropped(place: number): boolean {
    return this.dropped !== undefined && (this.dropped[place >>> 3]! & (1 << (place & 7))) !== 0;
  }
}

/** `before` is a copy of what a reader made, so it has only plain objects and arrays. */
function isUnchanged(value: unknown, before: unknown): boolean {
  if (Object.is(value, before)) return true;
  if (typeof value !== "object" || typeof before !== "object" || !value || !before) return false;
  if (Object.getPrototypeOf(value) !== Object.getPrototypeOf(before)) return false;
  const [now, then] = [value, before] as Record<string, unknown>[];
  const names = Object.keys(before);
  let position = 0;
  for (const name in now) if (name !== names[position++] || !isUnchanged(now[name], then![name])) return false;
  return position === names.length;
}
