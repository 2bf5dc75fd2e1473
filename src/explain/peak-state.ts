import type { History } from "../trace/history.ts";
import type { Table } from "../trace/tables/table.ts";
import type { Trace } from "../trace/trace.ts";
import { inRanges, type Work } from "../trace/work.ts";

/** The most that an operator holds at once. */
export interface PeakState {
  of: "windows" | "rows" | "timers";
  count: number;
}

/** Counts open windows, or else the rows that SQL holds, or else pending timers. */
export function* peakStateOf({ moments }: Trace, { operator, windows, holds, timers }: History): Work<PeakState> {
  function* peak(table: Table<unknown>, endOf: (row: number) => number): Work<number> {
    const changes = new Int32Array(moments.last + 1);
    yield* inRanges(table.length, (from, to) => {
      for (let row = from; row < to; row++) {
        changes[table.moment.at(row)]!++;
        if (endOf(row) <= moments.last) changes[endOf(row)]!--;
      }
    });
    let [held, most] = [0, 0];
    for (const change of changes) most = Math.max(most, (held += change));
    return most;
  }
  if (operator.window) return { of: "windows", count: yield* peak(windows, (row) => windows.closedAt(row)) };
  if (operator.table) return { of: "rows", count: yield* peak(holds, (row) => holds.endedAt(row)) };
  return { of: "timers", count: yield* peak(timers, (row) => timers.endedAt(row)) };
}
