import { Column } from "../column.ts";
import { NONE } from "../events.ts";
import type { History, TimeEvent } from "../history.ts";
import { Handle, Table } from "./table.ts";

/** The table of changes to a watermark or its idle status, on any of the operator's tracks. */
export class Steps extends Table<WatermarkStep> {
  rowsBefore = new Column();
  readonly watermark = new Column();
  /** 1 if idle, or else 0. */
  readonly idle: Uint8Array;

  constructor(history: History, capacity: number) {
    super(history, capacity);
    this.idle = new Uint8Array(capacity);
  }

  /** `row` may be `NONE`, which is before the first step. */
  watermarkAt(row: number): number {
    return row === NONE ? -Infinity : this.watermark.at(row);
  }

  /** Makes a handle that places a step among the rows of another operator. This handle is not cached. */
  placedAfter(row: number, rowsBefore: number): WatermarkStep {
    return new WatermarkStep(this, row, rowsBefore);
  }

  protected handleFor(row: number): WatermarkStep {
    return this.placedAfter(row, this.rowsBefore.at(row));
  }
}

export class WatermarkStep extends Handle<Steps> implements TimeEvent {
  constructor(
    table: Steps,
    row: number,
    readonly rowsBefore: number,
  ) {
    super(table, row);
  }

  get kind(): "watermark" {
    return "watermark";
  }

  get watermark(): number {
    return this.table.watermark.at(this.row);
  }

  get idle(): boolean {
    return this.table.idle[this.row] === 1;
  }
}
