import { Column } from "../column.ts";
import type { Arrival, Emission, History, Key, TimeEvent, WatermarkStep, WindowLife } from "../history.ts";
import { NONE } from "../events.ts";
import { Causes } from "./causes.ts";
import { Groups } from "./groups.ts";
import { Handle, Table } from "./table.ts";

/** The table of timers that were set. Their number is known only afterwards, so the columns have spare rows. */
export class Timers extends Table<Timer> {
  rowsBefore = new Column();
  readonly time: Float64Array;
  /** 1 for event time, or else 0. */
  readonly isEventTime: Uint8Array;
  readonly key: Int32Array;
  readonly window: Int32Array;
  readonly setBy: Causes;
  /** A row of the history's `timerFirings`. */
  readonly fired: Int32Array;
  /** The moment at which the timer was deleted, or `NONE`. */
  readonly deletedAt: Int32Array;
  outputs = Groups.EMPTY;
  /** The timers that each timer set when it fired. */
  timers = Groups.EMPTY;

  constructor(history: History, capacity: number) {
    super(history, capacity);
    this.time = new Float64Array(capacity);
    this.isEventTime = new Uint8Array(capacity);
    this.key = new Int32Array(capacity);
    this.window = new Int32Array(capacity);
    this.setBy = new Causes(history, capacity);
    this.fired = new Int32Array(capacity);
    this.deletedAt = new Int32Array(capacity);
  }

  /** The moment at which a timer fired or was deleted. */
  endedAt(row: number): number {
    if (this.fired[row] !== NONE) return this.history.timerFirings.moment.at(this.fired[row]!);
    return this.deletedAt[row] === NONE ? Infinity : this.deletedAt[row]!;
  }

  protected handleFor(row: number): Timer {
    return new Timer(this, row);
  }
}

export class Timer extends Handle<Timers> implements TimeEvent {
  get kind(): "timer" {
    return "timer";
  }

  get rowsBefore(): number {
    return this.table.rowsBefore.at(this.row);
  }

  get time(): number {
    return this.table.time[this.row]!;
  }

  get isEventTime(): boolean {
    return this.table.isEventTime[this.row] === 1;
  }

  get key(): Key | undefined {
    return this.table.history.keyAt(this.table.key[this.row]!);
  }

  get window(): WindowLife | undefined {
    return this.table.history.windows.get(this.table.window[this.row]!);
  }

  get setBy(): Arrival | Timer | undefined {
    return this.table.setBy.get(this.row) as Arrival | Timer | undefined;
  }

  get fired(): TimerFiring | undefined {
    return this.table.history.timerFirings.get(this.table.fired[this.row]!);
  }

  get deletedAt(): number {
    const moment = this.table.deletedAt[this.row]!;
    return moment === NONE ? Infinity : moment;
  }

  get timers(): readonly Timer[] {
    return this.table.timers.items(this.row, this.table);
  }

  get outputs(): readonly Emission[] {
    return this.table.outputs.items(this.row, this.table.history.emissions);
  }
}

/** The table of timer firings. */
export class TimerFirings extends Table<TimerFiring> {
  rowsBefore = new Column();
  /** The row in `steps` of the subtask's watermark at the firing. */
  readonly watermark: Int32Array;

  constructor(history: History, capacity: number) {
    super(history, capacity);
    this.watermark = new Int32Array(capacity);
  }

  protected handleFor(row: number): TimerFiring {
    return new TimerFiring(this, row);
  }
}

export class TimerFiring extends Handle<TimerFirings> implements TimeEvent {
  get rowsBefore(): number {
    return this.table.rowsBefore.at(this.row);
  }

  get watermark(): WatermarkStep | undefined {
    return this.table.history.steps.get(this.table.watermark[this.row]!);
  }
}
