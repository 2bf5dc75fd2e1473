import { Column } from "../column.ts";
import type { Arrival, Call, Emission, History, TimeEvent, Timer, WatermarkStep, WindowLife } from "../history.ts";
import { callsOnFiring } from "./calls.ts";
import { Causes } from "./causes.ts";
import { Groups } from "./groups.ts";
import { Handle, Table } from "./table.ts";

/** The table of window firings. */
export class Firings extends Table<Firing> {
  rowsBefore = new Column();
  readonly window: Int32Array;
  readonly cause: Causes;
  /** The row in `steps` of the subtask's watermark at the firing. */
  readonly watermark: Int32Array;
  /** How many records the window held, and the earliest and latest of them to arrive. */
  readonly size: Int32Array;
  readonly firstArrival: Int32Array;
  readonly lastArrival: Int32Array;
  /** 1 if the window, or one that merged into it, had fired before. */
  readonly isRepeat: Uint8Array;
  outputs = Groups.EMPTY;

  constructor(history: History, capacity: number) {
    super(history, capacity);
    this.window = new Int32Array(capacity);
    this.cause = new Causes(history, capacity);
    this.watermark = new Int32Array(capacity);
    this.size = new Int32Array(capacity);
    this.firstArrival = new Int32Array(capacity);
    this.lastArrival = new Int32Array(capacity);
    this.isRepeat = new Uint8Array(capacity);
  }

  protected handleFor(row: number): Firing {
    return new Firing(this, row);
  }
}

export class Firing extends Handle<Firings> implements TimeEvent {
  get kind(): "firing" {
    return "firing";
  }

  get rowsBefore(): number {
    return this.table.rowsBefore.at(this.row);
  }

  get window(): WindowLife {
    return this.table.history.windows.get(this.table.window[this.row]!)!;
  }

  get cause(): Arrival | Timer {
    return this.table.cause.get(this.row) as Arrival | Timer;
  }

  get watermark(): WatermarkStep | undefined {
    return this.table.history.steps.get(this.table.watermark[this.row]!);
  }

  get size(): number {
    return this.table.size[this.row]!;
  }

  get span(): [first: Arrival, last: Arrival] | undefined {
    const { history, firstArrival, lastArrival } = this.table;
    const first = history.arrivals.get(firstArrival[this.row]!);
    return first && [first, history.arrivals.get(lastArrival[this.row]!)!];
  }

  get isRepeat(): boolean {
    return this.table.isRepeat[this.row] === 1;
  }

  get outputs(): readonly Emission[] {
    return this.table.outputs.items(this.row, this.table.history.emissions);
  }

  get calls(): readonly Call[] {
    return callsOnFiring(this.table, this.row);
  }
}
