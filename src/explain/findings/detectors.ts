import type { Work } from "../../trace/work.ts";
import * as sql from "../sql/findings.ts";
import { holdsSavedRows, isTableOperator } from "../table-rows.ts";
import { sharedField } from "./fields.ts";
import type { Detector, Found, DetectorContext } from "./finding.ts";
import { generatorAhead, watermarkAtTimestamp } from "./generators.ts";
import * as lost from "./lost.ts";
import { partnersOutsideInterval } from "./near-misses.ts";
import { paceHidesLateness } from "./pace.ts";
import { racingInput } from "./racing.ts";
import { endlessSession, sessionChanged, sessionsOfOne, sessionSplit } from "./sessions.ts";
import { sideOutputEmpty, sideOutputUnread } from "./side-outputs.ts";
import { stalledInput } from "./stalled.ts";
import { globalWindowGrows, stateLeaks } from "./state.ts";
import * as stuck from "./stuck.ts";
import { clockCutShort, timerFiresAgain, timersNeverStop, timersPileUp } from "./timers.ts";
import { daysInUtc, mixedZones, wrongUnit } from "./timestamps.ts";
import { updatesAddUp, updateTooLate } from "./updates.ts";
import { invented } from "./values.ts";
import * as windows from "./windows.ts";

export function* detecting(detect: Detector, context: DetectorContext): Work<Found | undefined> {
  const answer = detect(context);
  yield;
  return answer && "next" in answer ? yield* answer : answer;
}

/** Combines detectors that would explain the same thing, so that only the first, most specific cause is reported. */
function firstOf(...detectors: Detector[]): Detector {
  return function* (context) {
    for (const detect of detectors) {
      const found = yield* detecting(detect, context);
      if (found) return found;
    }
    return undefined;
  };
}

function when(applies: (context: DetectorContext) => boolean): (...detectors: Detector[]) => Detector {
  return (...detectors) => {
    const detect = firstOf(...detectors);
    return (context) => (applies(context) ? detect(context) : undefined);
  };
}

const inSql = when(({ history }) => isTableOperator(history.operator));
/** Wraps detectors for things that SQL does not have, or whose advice does not apply to SQL. */
const inStreams = when(({ history }) => !isTableOperator(history.operator));
const withAllRows = when(({ history }) => !holdsSavedRows(history));
/** A replay after a restart is a burst too, but the findings about recovery explain its effects. */
const withoutRestarts = when(({ formatter }) => formatter.trace.attempts.length <= 1);

/** All the detectors. Each gives at most one finding for an operator. */
export const DETECTORS: Detector[] = [
  inSql(sql.misreadInterval),
  wrongUnit,
  mixedZones,
  generatorAhead,
  inSql(sql.loneWindowBound, sql.pinnedWindow, sql.lostTime, sql.keptForEver),
  firstOf(
    stuck.noWatermarks,
    stuck.noTicks,
    stuck.spareSubtask,
    inSql(sql.quietVersions),
    stuck.assignedAfterRebalance,
    stuck.emptyInput,
    stuck.generatorBehind,
    stuck.quietInput,
    stuck.idlenessDoesNotFlush,
    stuck.waitsForEvent,
  ),
  firstOf(stalledInput, racingInput),
  firstOf(
    lost.newestFirst,
    lost.endedAndIdle,
    lost.farFuture,
    lost.idlenessLoses,
    inStreams(updateTooLate, watermarkAtTimestamp, lost.mixedPartitions, lost.sharedWatermark, lost.tooLate),
    inSql(sql.lateRows),
  ),
  inStreams(sideOutputUnread, sideOutputEmpty),
  inSql(withAllRows(sql.missedPartner)),
  withoutRestarts(paceHidesLateness, windows.burstHidesLateness),
  windows.partlyCounted,
  windows.partnersAcrossEdge,
  partnersOutsideInterval,
  firstOf(endlessSession, sessionSplit, sessionsOfOne),
  inStreams(sessionChanged),
  inStreams(updatesAddUp),
  inStreams(timerFiresAgain),
  firstOf(inStreams(daysInUtc), inSql(sql.daysInOtherZone)),
  inStreams(windows.triggerReplaced),
  inStreams(windows.countLeftovers),
  clockCutShort,
  inStreams(invented),
  inStreams(sharedField),
  inStreams(globalWindowGrows, stateLeaks),
  inStreams(timersNeverStop, timersPileUp),
  windows.firedByTheEnd,
  windows.outOfOrderButCounted,
  windows.earlyStart,
  windows.emptyWindow,
];
