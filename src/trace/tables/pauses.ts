import { Column } from "../column.ts";
import { NONE, PAUSE_REASONS, type PauseReason } from "../events.ts";
import type { History } from "../history.ts";
import { Handle, Table } from "./table.ts";

/** Something that lasts for a while in one partition of a source. In a partition, they end in the order of their starts. */
abstract class Spells<Item> extends Table<Item> {
  readonly partition: Int32Array;
  /** A moment, or Infinity. */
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

  /** Ends the oldest that is under way. */
  end(partition: number, moment: number): void {
    const own = this.byPartition.get(partition);
    if (own && own.ended < own.rows.length) this.endedAt[own.rows[own.ended++]!] = moment;
  }

  /** For a subtask that is restarted, or has come to its end. */
  endAll(subtask: number, moment: number): void {
    for (const [partition, own] of this.byPartition)
      if (this.subtask[own.rows[0]!] === subtask) while (own.ended < own.rows.length) this.end(partition, moment);
  }
}

/** Each time that watermark alignment paused a partition. */
export class Pauses extends Spells<Pause> {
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

  /** The greatest watermark that was allowed when it began. */
  get limit(): number {
    return this.table.limit[this.row]!;
  }

  get endedAt(): number {
    return this.table.endedAt[this.row]!;
  }
}

/** Each row that arrived in a paused partition. Its moment is that of its arrival, or of the restart after that. */
export class HeldRows extends Spells<HeldRow> {
  readonly sourceRow = new Column();
  /** In its file, or 0. */
  readonly sourceLine = new Column();
  /** By a row's number in its source, the last time that it was held. */
  private readonly bySourceRow = new Map<number, number>();
  /** By a line of the file, the number of its row. It is `NONE` for a line that has several. */
  private readonly sourceRowByLine = new Map<number, number>();

  name(row: number, sourceRow: number, line: number): void {
    const { sourceRowByLine } = this;
    this.sourceRow.push(sourceRow);
    this.sourceLine.push(line);
    this.bySourceRow.set(sourceRow, row);
    sourceRowByLine.set(line, (sourceRowByLine.get(line) ?? sourceRow) === sourceRow ? sourceRow : NONE);
  }

  /** For a row that was never read, and so is known only by its place in the file. */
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

  /** Infinity if it never was. */
  get readAt(): number {
    return this.table.endedAt[this.row]!;
  }
}
