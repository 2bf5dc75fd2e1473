import type { History, Key } from "../trace/history.ts";
import { countUpTo } from "../trace/moments.ts";
import type { Trace } from "../trace/trace.ts";
import { stateEntriesOf } from "./state-entries.ts";
import { isTableOperator } from "./table-rows.ts";

/**
 * Sorts keys so that those with the most entries, rows, windows and timers at a moment come first. The sort is stable.
 */
export function sortByStateSize(trace: Trace, history: History, keys: readonly Key[], moment: number): Key[] {
  const { arrivals, holds, stateChanges, timers, windows, operator } = history;
  // Index 0 is for items that have no key.
  const sizes = new Uint32Array(history.keys.length + 1);
  if (isTableOperator(operator)) {
    for (let row = 0, end = countUpTo(stateChanges, moment); row < end; row++)
      sizes[stateChanges.key[row]! + 1] = Number(stateChanges.actionAt(row) !== "clear");
    for (let row = 0, end = countUpTo(holds, moment); row < end; row++)
      if (holds.endedAt(row) > moment) sizes[arrivals.key[holds.arrival[row]!]! + 1]!++;
  } else {
    for (const { key, start, end } of stateEntriesOf(history, trace))
      if (start <= moment && moment < end) sizes[key + 1]!++;
  }
  for (let row = 0, end = countUpTo(windows, moment); row < end; row++)
    if (windows.closedAt(row) > moment) sizes[windows.key[row]! + 1]!++;
  for (let row = 0, end = countUpTo(timers, moment); row < end; row++)
    if (timers.endedAt(row) > moment) sizes[timers.key[row]! + 1]!++;
  return keys.toSorted((a, b) => sizes[b.index + 1]! - sizes[a.index + 1]!);
}
