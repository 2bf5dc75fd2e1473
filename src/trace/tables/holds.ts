import { Column } from "../column.ts";
import { NONE, ROW_OUTCOMES, type RowOutcome } from "../events.ts";
import type { Arrival, History, TimeEvent, WatermarkStep } from "../history.ts";
import { Handle, Table } from "./table.ts";

/** The table of rows that a SQL operator kept for later. A row is held at most once. */
export class Holds extends Table<Hold> {
  readonly arrival: Int32Array;
  readonly until: Float64Array;
  /** 1 for event time, or else 0. */
  readonly isEventTime: Uint8Array;
  /** The settlement with which the row left the operator's state. */
  readonly end: Int32Array;

  constructor(history: History, capacity: number) {
    super(history, capacity);
    this.arrival = new Int32Array(capacity);
    this.until = new Float64Array(capacity);
    this.isEventTime = new Uint8Array(capacity);
    this.end = new Int32Array(capacity);
  }

  /** The moment at which the row left the operator's state. */
  endedAt(row: number): number {
    const end = this.end[row]!;
    return end === NONE ? Infinity : this.history.settlements.moment.at(end);
  }

  /** Whether the row waits for a time to pass. Otherwise it is only kept, for later rows to join or replace it. */
  isWaitAt(row: number): boolean {
    const operator = this.history.operator.table?.operator;
    return this.isEventTime[row] === 1 || WAITING_BY_THE_CLOCK.includes(operator!);
  }

  protected handleFor(row: number): Hold {
    return new Hold(this, row);
  }
}

const WAITING_BY_THE_CLOCK = ["OverAggregate", "TemporalSort", "IntervalJoin"];

export class Hold extends Handle<Holds> {
  get arrival(): Arrival {
    return this.table.history.arrivals.get(this.table.arrival[this.row]!)!;
  }

  /**
   * The time that the row waits for. For a row that is only kept, it is the end of its first time to live, or Infinity.
   */
  get until(): number {
    return this.table.until[this.row]!;
  }

  get isEventTime(): boolean {
    return this.table.isEventTime[this.row] === 1;
  }

  get isWait(): boolean {
    return this.table.isWaitAt(this.row);
  }

  get end(): Settlement | undefined {
    return this.table.history.settlements.get(this.table.end[this.row]!);
  }
}

/** The table of a SQL operator's decisions on rows. A row may have several, as when a padded row is retracted. */
export class Settlements extends Table<Settlement> {
  rowsBefore = new Column();
  readonly arrival: Int32Array;
  /** An index into `ROW_OUTCOMES`. */
  readonly outcome: Uint8Array;
  /** The arrival that led to the decision. */
  readonly by: Int32Array;
  /** The row in `steps` of the subtask's watermark at the decision. */
  readonly watermark: Int32Array;

  constructor(history: History, capacity: number) {
    super(history, capacity);
    this.arrival = new Int32Array(capacity);
    this.outcome = new Uint8Array(capacity);
    this.by = new Int32Array(capacity);
    this.watermark = new Int32Array(capacity);
  }

  outcomeAt(row: number): RowOutcome {
    return ROW_OUTCOMES[this.outcome[row]!]!;
  }

  /** An arrival's latest settlement as of a moment, or `NONE`. */
  latestOf(arrival: number, moment: number): number {
    const { settlements } = this.history.arrivals;
    for (let index = settlements.count(arrival) - 1; index >= 0; index--) {
      const row = settlements.member(arrival, index);
      if (this.moment.at(row) <= moment) return row;
    }
    return NONE;
  }

  protected handleFor(row: number): Settlement {
    return new Settlement(this, row);
  }
}

export class Settlement extends Handle<Settlements> implements TimeEvent {
  get rowsBefore(): number {
    return this.table.rowsBefore.at(this.row);
  }

  get arrival(): Arrival {
    return this.table.history.arrivals.get(this.table.arrival[this.row]!)!;
  }

  get outcome(): RowOutcome {
    return this.table.outcomeAt(this.row);
  }

  /** The row that replaced, outranked or retracted this row, or the version that this row joined. */
  get by(): Arrival | undefined {
    return this.table.history.arrivals.get(this.table.by[this.row]!);
  }

  get watermark(): WatermarkStep | undefined {
    return this.table.history.steps.get(this.table.watermark[this.row]!);
  }
}
