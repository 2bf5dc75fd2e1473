import { NONE } from "./events.ts";
import type { History } from "./history.ts";
import { Lateness, type Reception, RECEPTIONS } from "./tables/arrivals.ts";
import { type Memberships, RemovalReason } from "./tables/memberships.ts";
import { inRanges, type Work } from "./work.ts";

export type { Reception };

const INDEX = Object.fromEntries(RECEPTIONS.map((name, index) => [name, index])) as Record<Reception, number>;

/** Fills in that column of the arrivals, once the rest of a history is known. */
export function setReceptions(history: History): Work {
  const { length, reception } = history.arrivals;
  return inRanges(length, (from, to) => {
    for (let row = from; row < to; row++) reception[row] = receptionOf(history, row);
  });
}

function receptionOf(history: History, row: number): number {
  const { operator, arrivals, steps, windows, memberships } = history;
  if (arrivals.late[row] !== Lateness.InTime)
    return arrivals.late[row] === Lateness.SideOutput ? INDEX.sideOutput : INDEX.dropped;
  const watermark = steps.watermarkAt(arrivals.watermark.at(row));
  if (operator.window) {
    const count = arrivals.memberships.count(row);
    if (count === 0) return arrivals.misses.count(row) > 0 ? INDEX.dropped : INDEX.noWindow;
    if (!operator.window.eventTime) return INDEX.onTime;
    for (let index = 0; index < count; index++)
      if (windows.end[memberships.window[arrivals.memberships.member(row, index)]!]! - 1 <= watermark)
        return INDEX.late;
  }
  const outputCount = arrivals.outputs.count(row);
  if (outputCount === 0 && operator.kind === "filter") return INDEX.filtered;
  if (outputCount > 0 && !hasMainOutput(history, row)) return INDEX.sideOutput;
  const timestamp = arrivals.timestamp[row]!;
  return timestamp > -Infinity && timestamp <= watermark ? INDEX.behind : INDEX.onTime;
}

function hasMainOutput({ arrivals: { outputs }, emissions }: History, row: number): boolean {
  for (let index = 0; index < outputs.count(row); index++)
    if (emissions.sideOutput.at(outputs.member(row, index)) === NONE) return true;
  return false;
}

/** What has become of a record in one window. */
export type StayFate = "counted" | "waiting" | "evicted" | "neverEmitted";

export function stayFateAt(memberships: Memberships, row: number, moment: number): StayFate {
  const { firings, removals } = memberships.history;
  const counted = memberships.counted[row]!;
  if (counted !== NONE && firings.moment.at(counted) <= moment) return "counted";
  if (memberships.moment.at(row) <= moment && memberships.removedAt(row) > moment) return "waiting";
  const removal = memberships.removal[row]!;
  return removal !== NONE && removals.reason[removal] === RemovalReason.Evicted ? "evicted" : "neverEmitted";
}
