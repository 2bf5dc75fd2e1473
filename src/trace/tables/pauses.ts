import { Column } from "../column.ts";
import { NONE, PAUSE_REASONS, type PauseReason } from "../events.ts";
import type { History } from "../history.ts";
import { Handle, Table } from "./table.ts";

/**
 * A table of time intervals, each in one partition of a source. Within a partition, they end in the order in which they
 * start.
 */
abstract class PartitionIntervals<Item> extends Table<Item> {
  readonly partition: Int32Array;
  /** The moment at which each interval ended, or Infinity. */
  readonly endedAt: Float64Array;
  /** The rows of each partition that has any, and how many of those have ended. */
  readonly byPartition = new Map<number, { rows: number[]; ended: number }>();

  constructor(history: History, capacity: number) {
    super(history, capacity);
    this.partition = new Int32Array(capacity);
    this.endedAt = new Float64Array(capacity);
  }

  begin(row: number, partition: number): void {
    const { byPartition } = this;
    this.partition[row] = partition;
    this.endedAt[row] = Infinity;
    (byPartition.get(partition) ?? byPartition.set(partition, { rows: [], ended: 0 }).get(partition)!).rows.push(row);
  }

  /** Ends a partition's oldest open interval. */
  end(partition: number, moment: number): void {
    const own = this.byPartition.get(partition);
    if (own && own.ended < own.rows.length) this.endedAt[own.rows[own.ended++]!] = moment;
  }

  /** Ends all open intervals of a subtask that is restarted or has finished. */
  endAll(subtask: number, moment: number): void {
    for (const [partition, own] of this.byPartition)
      if (this.subtask[own.rows[0]!] === subtask) while (own.ended < own.rows.length) this.end(partition, moment);
  }
}

/** The table of pauses of partitions by watermark alignment. */
export class Pauses extends PartitionIntervals<Pause> {
  /** An index into `PAUSE_REASONS`. */
  readonly reason: Uint8Array;
  readonly limit: Float64Array;

  constructor(history: History, capacity: number) {
    super(history, capacity);
    this.reason = new Uint8Array(capacity);
    this.limit = new Float64Array(capacity);
  }

  protected handleFor(row: number): Pause {
    return new Pause(this, row);
  }
}

export class Pause extends Handle<Pauses> {
  get partition(): number {
    return this.table.partition[this.row]!;
  }

  get reason(): PauseReason {
    return PAUSE_REASONS[this.table.reason[this.row]!]!;
  }

  /** The greatest watermark that was allowed when the pause began. */
  get limit(): number {
    return this.table.limit[this.row]!;
  }

  get endedAt(): number {
    return this.table.endedAt[this.row]!;
  }
}

/**
 * The table of rows that arrived in a paused partition. A row's moment is that of its arrival, or of the restart after
 * that.
 */
export class HeldRows extends PartitionIntervals<HeldRow> {
  readonly sourceRow = new Column();
  /** The row's line in its file, or 0. */
  readonly sourceLine = new Column();
  /** Maps a row's number in its source to the last time that it was held. */
  private readonly bySourceRow = new Map<number, number>();
  /** Maps a line of the file to the number of its row, or to `NONE` if the line has several rows. */
  private readonly sourceRowByLine = new Map<number, number>();

  name(row: number, sourceRow: number, line: number): void {
    const { sourceRowByLine } = this;
    this.sourceRow.push(sourceRow);
    this.sourceLine.push(line);
    this.bySourceRow.set(sourceRow, row);
    sourceRowByLine.set(line, (sourceRowByLine.get(line) ?? sourceRow) === sourceRow ? sourceRow : NONE);
  }

  /** Finds a held row by its line in the file, which is all that identifies a row that was never read. */
  ofLine(line: number): HeldRow | undefined {
    return this.ofSourceRow(this.sourceRowByLine.get(line) ?? NONE);
  }

  ofSourceRow(sourceRow: number): HeldRow | undefined {
    return this.get(this.bySourceRow.get(sourceRow) ?? NONE);
  }

  protected handleFor(row: number): HeldRow {
    return new HeldRow(this, row);
  }
}

export class HeldRow extends Handle<HeldRows> {
  get partition(): number {
    return this.table.partition[this.row]!;
  }

  /** The moment at which the row was read, or Infinity if it never was. */
  get readAt(): number {
    return this.table.endedAt[this.row]!;
  }
}
