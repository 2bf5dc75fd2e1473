import type { OperatorInfo } from "../../trace/job.ts";
import type { Trace } from "../../trace/trace.ts";
import { prepared, type Work } from "../../trace/work.ts";
import { feedersAhead, hasOnlyTableWatermarks } from "../feeders.ts";
import type { Goal } from "../fixes.ts";
import { Formatter } from "../formatter.ts";
import { recoveryFindings } from "../recovery/findings.ts";
import * as sql from "../sql/findings.ts";
import { sqlWordsOf } from "../sql/words.ts";
import { holdsSavedRows, isTableOperator } from "../table-rows.ts";
import { upstreamOf } from "../upstream.ts";
import { goesByWatermark } from "../waiters.ts";
import type { Detector, Finding, Found, Scene } from "./finding.ts";
import { farFuture, idlenessLoses, LOST, newestFirst } from "./lost.ts";
import { paceHidesLateness } from "./pace.ts";
import { stalledInput } from "./stalled.ts";
import { NEVER_STARTED, STUCK } from "./stuck.ts";
import { mixedZones, secondsForMillis, VALUES } from "./values.ts";
import {
  burstHidesLateness,
  clockCutShort,
  earlyStart,
  emptyWindow,
  firedByTheEnd,
  outOfOrderButCounted,
  partlyCounted,
  WINDOWS,
} from "./windows.ts";

function* detecting(detect: Detector, scene: Scene): Work<Found | undefined> {
  const answer = detect(scene);
  yield;
  return answer && "next" in answer ? yield* answer : answer;
}

function firstOf(detectors: readonly Detector[]): Detector {
  return function* (scene) {
    for (const detect of detectors) {
      const found = yield* detecting(detect, scene);
      if (found) return found;
    }
    return undefined;
  };
}

/** A ranking or a join of windows has those of the operator before it, of which all has been said there. */
function unlessSaidUpstream(detect: Detector): Detector {
  return (scene) => (hasSameWindowsUpstream(scene.formatter.trace, scene.history.operator) ? undefined : detect(scene));
}

function hasSameWindowsUpstream({ job }: Trace, { id, window }: OperatorInfo): boolean {
  const shape = JSON.stringify(window?.shape);
  return window !== undefined && upstreamOf(job, id).some((other) => JSON.stringify(other.window?.shape) === shape);
}

/** A replay is a burst too, and the findings about recovery tell what that hides. */
const hiddenLateness: Detector = (scene) =>
  scene.formatter.trace.attempts.length > 1 ? undefined : firstOf([paceHidesLateness, burstHidesLateness])(scene);

/** These go by all of an operator's past, of which a job that was resumed from a savepoint has only a part. */
const OF_WHOLE_HISTORY = ["earlyStart", "emptyWindow", "countLeftovers", "triggerReplaced"];
const OF_LOST_ROWS = [
  "newestFirst",
  "farFuture",
  "idlenessLoses",
  "mixedPartitions",
  "sharedWatermark",
  "tooLate",
  "partlyCounted",
];

const DETECTORS = [
  ...VALUES,
  firstOf([...NEVER_STARTED, ...STUCK]),
  stalledInput,
  firstOf(LOST),
  hiddenLateness,
  ...WINDOWS,
];
/** A detector is listed here only if what it says and offers holds in SQL. */
const SQL_DETECTORS = [
  sql.misreadInterval,
  secondsForMillis,
  mixedZones,
  firstOf([sql.loneWindowBound, sql.pinnedWindow, sql.lostTime, sql.keptForEver]),
  firstOf([...NEVER_STARTED, sql.quietVersions, ...STUCK]),
  stalledInput,
  firstOf([newestFirst, farFuture, idlenessLoses, sql.lateRows]),
  (scene: Scene) => (holdsSavedRows(scene.history) ? undefined : sql.missedPartner(scene)),
  hiddenLateness,
  partlyCounted,
  clockCutShort,
  outOfOrderButCounted,
  ...[sql.daysInOtherZone, firedByTheEnd, earlyStart, emptyWindow].map(unlessSaidUpstream),
];
const PLAIN_KINDS = ["print", "sink", "split"];

/** The pitfalls that a whole run fell into, warnings first. */
export const findingsOf = prepared(function* (formatter: Formatter): Work<Finding[]> {
  const own = yield* findingsOfJob(formatter);
  const findings = [...(yield* recoveryFindings(formatter)), ...(yield* acrossSavepoint(formatter, own))];
  return findings.sort((a, b) => Number(a.level === "note") - Number(b.level === "note"));
});

/** Adds the rows that the stopped job lost, and says which side of the savepoint each finding is about. */
function* acrossSavepoint({ trace, display, words }: Formatter, own: Finding[]): Work<Finding[]> {
  if (!trace.stopped) return own;
  const { forerunners } = trace.attempts[trace.place]!;
  const about = (side: "before" | "after", finding: Finding): Finding => ({
    ...finding,
    body: [...finding.body, words.marks.betweenSentences, ...words.recovery.why.ofSavepoint[side]],
  });
  const lost = (yield* findingsOfJob(new Formatter(trace.stopped, display, words))).flatMap((finding) => {
    const heir = trace.job.operators[forerunners!.indexOf(finding.operator)];
    // Its line and its fix are for code that may no longer be in the editor.
    const moved = { ...finding, operator: heir?.id ?? 0, line: heir?.window?.line ?? heir?.line, fix: undefined };
    return OF_LOST_ROWS.includes(finding.kind) ? about("before", moved) : [];
  });
  return [
    ...lost,
    ...own.filter(({ kind }) => !OF_WHOLE_HISTORY.includes(kind)).map((finding) => about("after", finding)),
  ];
}

function* findingsOfJob(formatter: Formatter): Work<Finding[]> {
  const { trace, words } = formatter;
  const findings: Finding[] = [];
  const sqlWords = sqlWordsOf(formatter);
  for (const operator of trace.job.operators) {
    const { id, kind, line, window, parallelism } = operator;
    if (PLAIN_KINDS.includes(kind)) continue;
    const isSql = isTableOperator(operator);
    const scene: Scene = {
      formatter: formatter.within(operator),
      history: yield* trace.historyAhead(id),
      end: trace.lastMoment,
      words: isSql ? { ...words.findings, ...sqlWords.rewordedFindings } : words.findings,
      sql: sqlWords.findings,
    };
    if (window || goesByWatermark(operator))
      for (let subtask = 0; subtask < parallelism; subtask++) yield* feedersAhead(trace, id, subtask);
    for (const detect of isSql ? SQL_DETECTORS : DETECTORS) {
      const found = yield* detecting(detect, scene);
      if (!found) continue;
      const gone: Goal = { kind: "findingGone", finding: found.kind, operator: id, display: formatter.display };
      const fix = found.fix && { ...found.fix, goals: [...found.fix.goals, gone] };
      const namesSetting = fix?.kind === "idleness" && hasOnlyTableWatermarks(trace, operator);
      const body = namesSetting ? [...found.body, words.marks.betweenSentences, ...scene.sql.idleSetting] : found.body;
      findings.push({ level: "warning", operator: id, line: window?.line ?? line, ...found, body, fix });
    }
  }
  // A row in the wrong zone is also far in the future, and the zone is the better clue.
  const inWrongZone = new Set(findings.filter(({ kind }) => kind === "mixedZones").map(({ subject }) => subject));
  return findings.filter(({ kind, subject }) => kind !== "farFuture" || !inWrongZone.has(subject));
}
