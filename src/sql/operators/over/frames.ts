import { type Accumulator, type Aggregates } from "../../aggregates/compile.ts";
import type { Frame } from "../../resolve/relation.ts";
import type { HeldRow } from "../windows/held-row.ts";

/** The frame of a partition's latest row, as plain data. */
export interface RunningFrame {
  accumulator: Accumulator;
  size: number;
  /** The `Receive` event of the frame's first row. */
  firstEvent: number;
  /** The rows of a bounded frame are the last `size` of these. */
  rows: HeldRow[];
  /** The time of each row in `rows`. */
  times: number[];
}

/** Moves frames along their partitions. A row that leaves a frame is retracted, so a long frame costs no more time. */
export class FrameMover {
  private readonly isBounded: boolean;

  constructor(
    private readonly definition: Frame,
    private readonly aggregates: Aggregates,
  ) {
    this.isBounded = definition.preceding < Infinity;
  }

  create(): RunningFrame {
    return { accumulator: this.aggregates.create(), size: 0, firstEvent: 0, rows: [], times: [] };
  }

  /** Makes a row the frame's last. Times never go back. */
  add(frame: RunningFrame, held: HeldRow, time: number): void {
    if (this.isBounded) {
      this.retractBefore(frame, time);
      frame.rows.push(held);
      frame.times.push(time);
    }
    this.aggregates.add(frame.accumulator, held.row);
    frame.size++;
    if (this.isBounded) frame.firstEvent = frame.rows[frame.rows.length - frame.size]!.event;
    else if (frame.size === 1) frame.firstEvent = held.event;
  }

  private retractBefore(frame: RunningFrame, time: number): void {
    const { unit, preceding } = this.definition;
    const { rows, times } = frame;
    let first = rows.length - frame.size;
    while (frame.size > 0 && (unit === "ROWS" ? frame.size : time - times[first]!) > preceding) {
      this.aggregates.retract(frame.accumulator, rows[first++]!.row);
      frame.size--;
    }
    // Cutting the lists only when half of them is stale keeps the cost for each row constant.
    if (first <= frame.size) return;
    rows.splice(0, first);
    times.splice(0, first);
  }
}
