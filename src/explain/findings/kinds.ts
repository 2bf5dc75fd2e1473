import type { Finding } from "./finding.ts";

// How the kinds of finding stand to each other.

type Kinds = readonly Finding["kind"][];

/** A failure or a savepoint changes all that follows. */
const OF_RECOVERY: Kinds = ["noCheckpoint", "droppedState", "cannotGoBack", "lostField"];

/** The job does not see the times or do the work that was meant. */
const OF_THE_SETUP: Kinds = [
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

/** These say why something still waits at the end of a run. */
export const OF_WAITING: Kinds = [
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

/** The results are right, and cost more time or state than they need to. */
const OF_COST: Kinds = [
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

/** Lower for a likelier cause. Each step can bring about the symptoms of those after it. */
export function rankOf({ kind, level }: Finding): number {
  const causes = [OF_RECOVERY, OF_THE_SETUP, OF_WAITING];
  const place = causes.findIndex((kinds) => kinds.includes(kind));
  const rank = place >= 0 ? place : causes.length + Number(OF_COST.includes(kind));
  return level === "note" ? rank + causes.length + 2 : rank;
}

/** These go by all of an operator's past, of which a job that was resumed from a savepoint has only a part. */
export const OF_WHOLE_HISTORY: Kinds = [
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

/** These are known only once a run is over, and so not from a trace that was cut short. */
export const OF_THE_END: Kinds = [...OF_WAITING, "stateLeftBehind", "sideOutputEmpty", "sideOutputNotSet"];

/** These are about a watermark or about times, which an operator passes on. They are said only where they first show. */
export const PASSED_ON: Kinds = [
  ...OF_WAITING.filter((kind) => kind !== "lastWindowWaits" && kind !== "endlessSession"),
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
