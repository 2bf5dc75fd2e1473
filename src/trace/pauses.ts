// Questions about watermark alignment. Each takes the history of a source, and finds nothing in any other.
import { NONE } from "./events.ts";
import type { History } from "./history.ts";
import { countBelow } from "./moments.ts";
import type { Pause } from "./tables/pauses.ts";

/** The partitions that are paused at a moment, in ascending order. */
export function pausedAt(history: History, moment: number): number[] {
  return [...history.pauses.byPartition.keys()].filter((each) => pauseAt(history, each, moment)).sort((a, b) => a - b);
}

export function pauseAt({ pauses }: History, partition: number, moment: number): Pause | undefined {
  const rows = pauses.byPartition.get(partition)?.rows ?? [];
  const begun = countBelow(rows.length, (index) => pauses.moment.at(rows[index]!) <= moment);
  const latest = rows[begun - 1] ?? NONE;
  return latest !== NONE && pauses.endedAt[latest]! > moment ? pauses.get(latest) : undefined;
}

/** How many rows have arrived in a partition by a moment, and wait for it to be resumed. */
export function heldCountAt({ heldRows }: History, partition: number, moment: number): number {
  const rows = heldRows.byPartition.get(partition)?.rows ?? [];
  const arrived = countBelow(rows.length, (index) => heldRows.moment.at(rows[index]!) <= moment);
  return arrived - countBelow(rows.length, (index) => heldRows.endedAt[rows[index]!]! <= moment);
}
