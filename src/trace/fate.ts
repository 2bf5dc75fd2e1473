import { NONE, type RowOutcome } from "./events.ts";
import type { History } from "./history.ts";
import type { OperatorInfo } from "./job.ts";
import { ArrivalFlag, type Reception, RECEPTIONS } from "./tables/arrivals.ts";
import { type Memberships, RemovalReason } from "./tables/memberships.ts";
import { inRanges, type Work } from "./work.ts";

export type { Reception };

/** Fills in the arrivals' `reception` column, once their incidents are known. */
export function setReceptions({ operator, arrivals: { length, incidents, reception } }: History): Work {
  const byIncidents = new Int8Array(256).fill(NONE);
  return inRanges(length, (from, to) => {
    for (let row = from; row < to; row++) {
      const own = incidents[row]!;
      if (byIncidents[own] === NONE) byIncidents[own] = RECEPTIONS.indexOf(receptionOf(operator, own));
      reception[row] = byIncidents[own]!;
    }
  });
}

function receptionOf({ kind, window }: OperatorInfo, incidents: number): Reception {
  if (incidents & ArrivalFlag.LateToSideOutput) return "sideOutput";
  if (incidents & ArrivalFlag.LateAndDropped) return "dropped";
  if (window) {
    if (!(incidents & ArrivalFlag.EnteredWindow)) return incidents & ArrivalFlag.MissedWindow ? "dropped" : "noWindow";
    if (!window.eventTime) return "onTime";
    if (incidents & ArrivalFlag.EnteredEndedWindow) return "late";
  }
  if (!(incidents & ArrivalFlag.GaveMainOutput)) {
    if (incidents & ArrivalFlag.GaveSideOutput) return "sideOutput";
    if (kind === "filter") return "filtered";
  }
  return incidents & ArrivalFlag.BehindWatermark ? "behind" : "onTime";
}

/** A regular join keeps a row that it has padded, and a top N whose input retracts keeps those beyond the top. */
function staysInState({ table }: OperatorInfo, outcome: RowOutcome): boolean {
  if (table?.operator === "Join") return outcome === "padded";
  if (outcome === "released") return table?.rank !== undefined;
  return table?.keepsAllRows === true && outcome === "outranked";
}

/** Fills in the holds' `end` column. */
export function endHolds({ operator, arrivals, holds, settlements }: History): Work {
  return inRanges(settlements.length, (from, to) => {
    for (let row = from; row < to; row++) {
      const hold = arrivals.holds.first(settlements.arrival[row]!);
      if (hold === NONE || holds.end[hold] !== NONE) continue;
      if (!staysInState(operator, settlements.outcomeAt(row))) holds.end[hold] = row;
    }
  });
}

/** A SQL operator's latest decision on a row as of a moment. Before any decision, a held row is `waiting` or `kept`. */
export function rowFateAt(history: History, row: number, moment: number): RowOutcome | "waiting" | "kept" | undefined {
  const { arrivals, holds, settlements } = history;
  const latest = settlements.latestOf(row, moment);
  if (latest !== NONE) return settlements.outcomeAt(latest);
  const hold = arrivals.holds.first(row);
  if (hold === NONE) return undefined;
  return holds.isWaitAt(hold) ? "waiting" : "kept";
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
