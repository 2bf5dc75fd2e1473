// These functions answer questions about watermark alignment. Each takes a source's history, and finds nothing in any
// other.
import { NONE } from "./events.ts";
import type { Arrival, History } from "./history.ts";
import { countBelow } from "./moments.ts";
import type { Pause } from "./tables/pauses.ts";

/** The partitions that are paused at a moment, in ascending order. */
export function pausedAt(history: History, moment: number): number[] {
  return [...history.pauses.byPartition.keys()].filter((each) => pauseAt(history, each, moment)).sort((a, b) => a - b);
}

export function pauseAt(history: History, partition: number, moment: number): Pause | undefined {
  const latest = latestPauseBy(history, partition, moment);
  return latest && latest.endedAt > moment ? latest : undefined;
}

/** The partition's last pause that had begun by a moment, whether or not it had ended. */
export function latestPauseBy({ pauses }: History, partition: number, moment: number): Pause | undefined {
  const rows = pauses.byPartition.get(partition)?.rows ?? [];
  return pauses.get(rows[countBelow(rows.length, (index) => pauses.moment.at(rows[index]!) <= moment) - 1] ?? NONE);
}

/** How many rows have arrived in a partition by a moment, and wait for it to be resumed. */
export function heldCountAt({ heldRows }: History, partition: number, moment: number): number {
  const rows = heldRows.byPartition.get(partition)?.rows ?? [];
  const arrived = countBelow(rows.length, (index) => heldRows.moment.at(rows[index]!) <= moment);
  return arrived - countBelow(rows.length, (index) => heldRows.endedAt[rows[index]!]! <= moment);
}

/**
 * Whether a row waits unread at a moment. A row that is never read has no `read`, and is found by its line in the file.
 */
export function isHeldAt({ heldRows }: History, read: Arrival | undefined, line: number, moment: number): boolean {
  const held = read ? heldRows.ofSourceRow(read.sourceRow) : heldRows.ofLine(line);
  return held !== undefined && held.moment <= moment && moment < held.readAt;
}
