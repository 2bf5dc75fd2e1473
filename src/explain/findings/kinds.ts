import type { Finding } from "./finding.ts";

// This file groups and ranks the kinds of finding.

type Kinds = readonly Finding["kind"][];

/** Findings about a failure or a savepoint, which changes everything that follows. */
const RECOVERY_KINDS: Kinds = ["noCheckpoint", "droppedState", "cannotGoBack", "lostField"];

/** Findings that the job does not see the times or do the work that was meant. */
const SETUP_KINDS: Kinds = [
  "secondsForMillis",
  "microsForMillis",
  "mixedZones",
  "newestFirst",
  "farFuture",
  "generatorAhead",
  "endedAndIdle",
  "misreadInterval",
  "loneWindowBound",
  "pinnedWindow",
  "lostTime",
];

/** Findings that say why something still waits at the end of a run. */
export const WAITING_KINDS: Kinds = [
  "noWatermarks",
  "noTicks",
  "spareSubtask",
  "emptyPartition",
  "assignedAfterRebalance",
  "generatorBehind",
  "quietInput",
  "quietVersions",
  "idlenessDoesNotFlush",
  "endlessSession",
  "lastWindowWaits",
];

export const OF_LOST_ROWS: Kinds = [
  "newestFirst",
  "farFuture",
  "endedAndIdle",
  "idlenessLoses",
  "updateTooLate",
  "watermarkAtTimestamp",
  "mixedPartitions",
  "sharedWatermark",
  "tooLate",
  "lateRows",
  "partlyCounted",
];

/** Findings that the results are right, but cost more time or state than they need to. */
const COST_KINDS: Kinds = [
  "stalledInput",
  "racingInput",
  "globalWindowGrows",
  "stateGrows",
  "stateLeftBehind",
  "timersPileUp",
  "timersNeverStop",
  "joinKeepsRows",
  "overKeepsRows",
  "groupsKept",
];

/**
 * Ranks a finding, with lower numbers for likelier causes. Each group can cause the symptoms of the groups after it.
 */
export function rankOf({ kind, level }: Finding): number {
  const causes = [RECOVERY_KINDS, SETUP_KINDS, WAITING_KINDS];
  const place = causes.findIndex((kinds) => kinds.includes(kind));
  const rank = place >= 0 ? place : causes.length + Number(COST_KINDS.includes(kind));
  return level === "note" ? rank + causes.length + 2 : rank;
}

/** Findings that need an operator's whole history, of which a job that was resumed from a savepoint has only a part. */
export const WHOLE_HISTORY_KINDS: Kinds = [
  "earlyStart",
  "emptyWindow",
  "countLeftovers",
  "triggerReplaced",
  "partnersAcrossEdge",
  "sessionsOfOne",
  "endlessSession",
  "sideOutputEmpty",
  "sideOutputNotSet",
  "stateLeftBehind",
];

/** Findings that are known only once a run is over, and so not from a trace that was cut short. */
export const END_OF_RUN_KINDS: Kinds = [...WAITING_KINDS, "stateLeftBehind", "sideOutputEmpty", "sideOutputNotSet"];

/** Findings about watermarks or times, which an operator passes on. They are reported only where they first show. */
export const PASSED_ON: Kinds = [
  ...WAITING_KINDS.filter((kind) => kind !== "lastWindowWaits" && kind !== "endlessSession"),
  "secondsForMillis",
  "microsForMillis",
  "mixedZones",
  "stalledInput",
  "racingInput",
  "daysInUtc",
  "daysInOtherZone",
  "daysInDefaultZone",
  "firedByTheEnd",
  "earlyStart",
  "emptyWindow",
];
