import { NONE } from "./events.ts";
import type { History } from "./history.ts";
import type { OperatorInfo } from "./job.ts";
import { Incident, type Reception, RECEPTIONS } from "./tables/arrivals.ts";
import { type Memberships, RemovalReason } from "./tables/memberships.ts";
import { inRanges, type Work } from "./work.ts";

export type { Reception };

/** Fills in that column of the arrivals, once their incidents are known. */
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
  if (incidents & Incident.LateToSideOutput) return "sideOutput";
  if (incidents & Incident.LateAndDropped) return "dropped";
  if (window) {
    if (!(incidents & Incident.EnteredWindow)) return incidents & Incident.MissedWindow ? "dropped" : "noWindow";
    if (!window.eventTime) return "onTime";
    if (incidents & Incident.EnteredEndedWindow) return "late";
  }
  if (!(incidents & Incident.GaveMainOutput)) {
    if (incidents & Incident.GaveSideOutput) return "sideOutput";
    if (kind === "filter") return "filtered";
  }
  return incidents & Incident.BehindWatermark ? "behind" : "onTime";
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
