import { Column } from "../column.ts";
import { NONE } from "../events.ts";
import type { Arrival, Firing, History, WatermarkStep, WindowLife } from "../history.ts";
import { Handle, Table } from "./table.ts";

/** The table that has a row for each time that a record was put into a window. */
export class Memberships extends Table<Membership> {
  readonly arrival = new Column();
  readonly window: Int32Array;
  /** The first firing that included the record. */
  readonly counted: Int32Array;
  readonly removal: Int32Array;

  constructor(history: History, capacity: number) {
    super(history, capacity);
    this.window = new Int32Array(capacity);
    this.counted = new Int32Array(capacity);
    this.removal = new Int32Array(capacity);
  }

  /** The moment at which the record left its window. */
  removedAt(row: number): number {
    const removal = this.removal[row]!;
    return removal === NONE ? Infinity : this.history.removals.moment.at(removal);
  }

  protected handleFor(row: number): Membership {
    return new Membership(this, row);
  }
}

/** A record's membership of a window, and of any window that this one merges into. */
export class Membership extends Handle<Memberships> {
  get arrival(): Arrival {
    return this.table.history.arrivals.get(this.table.arrival.at(this.row))!;
  }

  get window(): WindowLife {
    return this.table.history.windows.get(this.table.window[this.row]!)!;
  }

  get counted(): Firing | undefined {
    return this.table.history.firings.get(this.table.counted[this.row]!);
  }

  get removal(): Removal | undefined {
    return this.table.history.removals.get(this.table.removal[this.row]!);
  }
}

export const enum RemovalReason {
  Evicted,
  Purged,
  Expired,
}
const REASONS = ["evicted", "purged", "expired"] as const;

/** The table that has a row for each time that one record, or all records, left a window. */
export class Removals extends Table<Removal> {
  readonly reason: Uint8Array;
  /** The row in `steps` of the subtask's watermark at the removal. */
  readonly watermark: Int32Array;

  constructor(history: History, capacity: number) {
    super(history, capacity);
    this.reason = new Uint8Array(capacity);
    this.watermark = new Int32Array(capacity);
  }

  protected handleFor(row: number): Removal {
    return new Removal(this, row);
  }
}

export class Removal extends Handle<Removals> {
  get reason(): (typeof REASONS)[number] {
    return REASONS[this.table.reason[this.row]!]!;
  }

  get watermark(): WatermarkStep | undefined {
    return this.table.history.steps.get(this.table.watermark[this.row]!);
  }
}

/** The table of windows that had already expired when a record arrived for them. */
export class Misses extends Table<{ start: number; end: number }> {
  readonly arrival: Int32Array;
  readonly start: Float64Array;
  readonly end: Float64Array;

  constructor(history: History, capacity: number) {
    super(history, capacity);
    this.arrival = new Int32Array(capacity);
    this.start = new Float64Array(capacity);
    this.end = new Float64Array(capacity);
  }

  protected handleFor(row: number): { start: number; end: number } {
    return { start: this.start[row]!, end: this.end[row]! };
  }
}
