import { max, pairs } from "d3";
import { joined } from "../../messages/sentence.ts";
import { latestBy } from "../../trace/moments.ts";
import type { Trace } from "../../trace/trace.ts";
import { allFeedersOf, type Feeder, heldBackAt, leaderAt, linesOf, stateOf } from "../feeders.ts";
import type { Fix } from "../fixes.ts";
import type { Formatter } from "../formatter.ts";
import { dueTimeOf, usesWatermark, type Waiter, waitOf } from "../waiters.ts";
import { type Blocker, takesRecords } from "../waiting.ts";
import type { Detector, Found, DetectorContext } from "./finding.ts";
import { effectOf, type Holdup, holdupOf, needOf, wellAheadWatermark } from "./holdup.ts";

// These detectors find why a window, a timer, a SQL row or a join's state still waits for the watermark.

export const SUGGESTED_IDLENESS = 5000;
const MOST_LISTED = 3;
/** An input counts as quiet once another input has had this many records since its last one. */
export const QUIET_RECORDS = 3;

/** Makes a fix that adds idleness to every input that holds an item back at a moment. */
export function idlenessFix({ trace }: Formatter, item: Waiter, moment: number, millis = SUGGESTED_IDLENESS): Fix {
  const feeders = waitOf(trace, item, moment).blockers.map(({ feeder }) => feeder);
  const lines = linesOf(feeders.filter(({ rule }) => rule.idleTimeout === undefined));
  return { kind: "idleness", lines, millis, goals: [{ kind: "fires", item }] };
}

/**
 * Makes a detector that tests one cause on each input that holds the first waiter back. The finding points to that
 * input's line.
 */
function cause(explain: (blocker: Blocker, holdup: Holdup, context: DetectorContext) => Found | undefined): Detector {
  return (context) => {
    const holdup = holdupOf(context);
    for (const blocker of holdup?.wait.blockers ?? []) {
      const found = explain(blocker, holdup!, context);
      if (found) return { line: blocker.feeder.operator.line, subject: holdup!.first.id, ...found };
    }
    return undefined;
  };
}

function willIdle({ feeder }: Blocker): boolean {
  return feeder.rule.idleTimeout !== undefined;
}

/**
 * Detects an input without watermarks. It is reported even if the input has ended, since a real input may never end.
 */
export const noWatermarks: Detector = ({ formatter, history, end, words }) => {
  const { operator, arrivals, watermarks } = history;
  if (!usesWatermark(history) || arrivals.length === 0) return undefined;
  if (operator.window && operator.window.trigger.kind !== "watermark") return undefined;
  const silent = allFeedersOf(formatter.trace, operator).filter(({ rule }) => rule.kind === "none");
  // An input that ends or becomes idle in time, such as a short list of rules, holds nothing back.
  const hasMoved = watermarks.some(({ steps }) => steps.some(({ watermark }) => Number.isFinite(watermark)));
  const endOf = ({ subtaskSteps }: Feeder): number => {
    const step = latestBy(subtaskSteps, end);
    return step?.watermark === Infinity ? step.moment : Infinity;
  };
  const culprit = silent.find((feeder) => endOf(feeder) >= arrivals.at(-1)!.moment);
  if (!culprit || hasMoved) return undefined;
  const held = operator.window ? "windows" : operator.interval ? "state" : operator.table ? "rows" : "timers";
  return { kind: "noWatermarks", ...words.noWatermarks(formatter.streamName(culprit.operator), held) };
};

export const noTicks = cause(({ feeder, event }, { consequence }, { formatter, end, words }) => {
  const leader = formatter.trace.job.watermarkInterval === 0 ? leaderAt(feeder, end) : undefined;
  if (!leader || event === undefined || leader.timestamp < event) return undefined;
  return { kind: "noTicks", ...words.noTicks(formatter.record(leader), formatter.time(leader.timestamp), consequence) };
});

export const spareSubtask = cause((blocker, { first }, { formatter, end, words }) => {
  const { feeder } = blocker;
  if (willIdle(blocker) || takesRecords(feeder)) return undefined;
  const { parallelism, source } = feeder.operator;
  const wording = words.spareSubtask(formatter.feeder(feeder), source!.partitions!, parallelism);
  return { kind: "spareSubtask", subject: undefined, fix: idlenessFix(formatter, first, end), ...wording };
});

export const assignedAfterRebalance = cause((blocker, { first, feeders, consequence }, { formatter, end, words }) => {
  const { operator } = blocker.feeder;
  const isDealtOut =
    operator.kind === "watermarks" && operator.parallelism > 1 && !formatter.trace.job.operators[operator.task]!.source;
  if (willIdle(blocker) || !isDealtOut) return undefined;
  const ahead = feeders.find(
    (feeder) => feeder.operator === operator && stateOf(feeder, end).watermark >= dueTimeOf(first),
  );
  const leader = ahead && leaderAt(ahead, end);
  if (!leader) return undefined;
  const wording = words.assignedAfterRebalance(
    formatter.record(leader),
    formatter.time(leader.timestamp),
    formatter.feeder(blocker.feeder),
    formatter.time(blocker.watermark),
    consequence,
  );
  return { kind: "assignedAfterRebalance", ...wording };
});

export const emptyInput = cause((blocker, { first, consequence }, { formatter, end, words }) => {
  const { feeder, records, watermark } = blocker;
  if (willIdle(blocker) || records > 0 || watermark > -Infinity) return undefined;
  const isPartition = feeder.partition !== undefined;
  const wording = words.emptyPartition(formatter.feeder(feeder), isPartition, consequence);
  return { kind: "emptyPartition", fix: idlenessFix(formatter, first, end), ...wording };
});

/** Seconds are a thousandth of the same time in milliseconds. */
const SECONDS_TOLERANCE = 0.01;

/** Detects a custom generator that has had all the records that it needs, but whose watermark does not follow. */
export const generatorBehind = cause(
  ({ feeder, watermark }, { first, wait, consequence }, { formatter, end, words }) => {
    const leader = feeder.rule.kind === "custom" ? leaderAt(feeder, end) : undefined;
    if (!leader || leader.timestamp < wellAheadWatermark(first) || wait.idlenessHelps) return undefined;
    const isInSeconds =
      leader.timestamp > 1e11 && Math.abs((watermark * 1000) / leader.timestamp - 1) < SECONDS_TOLERANCE;
    const moved = stateOf(feeder, latestBy(feeder.steps, end)?.moment ?? 0);
    const isStill = feeder.arrivals.length - moved.records >= QUIET_RECORDS;
    if (!isInSeconds && !isStill) return undefined;
    const wording = words.generatorBehind(
      formatter.feeder(feeder),
      formatter.record(leader),
      formatter.time(leader.timestamp),
      watermark > -Infinity ? formatter.time(watermark) : undefined,
      consequence,
      isInSeconds,
    );
    return { kind: "generatorBehind", ...wording };
  },
);

/**
 * Whether a generator's watermark may follow the clock. A watermark that stood still for the run's last two ticks does
 * not.
 */
function mayMoveAlone({ moments, job, stop }: Trace, { rule, steps }: Feeder, lastRecord: number): boolean {
  const lastChange = Math.max(lastRecord, steps.at(-1)?.moment ?? 0);
  return (
    rule.kind === "clock" || (rule.kind === "custom" && stop - moments.timeOf(lastChange) < 2 * job.watermarkInterval)
  );
}

/** An input's usual pace is measured over this many of its latest records. */
const PACE_RECORDS = 20;
/** An input is quiet once its pause is this many times its longest pause between those records. */
const QUIET_PAUSES = 2;

/**
 * Whether an input's last pause is unusually long for it. Pauses are measured in another input's rows, since all rows
 * may have come at once, and every input pauses at the end of the run.
 */
function hasPausedLong({ arrivals }: Feeder, other: Feeder, end: number): boolean {
  const rowsBy = (moment: number): number => stateOf(other, moment).records + heldBackAt(other, moment);
  const counts = arrivals.slice(Math.max(0, arrivals.length - PACE_RECORDS)).map(({ moment }) => rowsBy(moment));
  return rowsBy(end) - counts.at(-1)! >= QUIET_PAUSES * (max(pairs(counts, (a, b) => b - a)) ?? 0);
}

/**
 * Detects an input that had no records while another went well ahead or was paused for it. Being a little behind is
 * normal.
 */
export const quietInput = cause((blocker, { first, feeders, consequence }, { formatter, end, words }) => {
  const last = blocker.feeder.arrivals.at(-1);
  if (willIdle(blocker) || !last || mayMoveAlone(formatter.trace, blocker.feeder, last.moment)) return undefined;
  const hasGoneOn = (other: Feeder): boolean =>
    heldBackAt(other, end) >= QUIET_RECORDS ||
    (stateOf(other, end).watermark >= wellAheadWatermark(first) &&
      other.arrivals.length - stateOf(other, last.moment).records >= QUIET_RECORDS);
  const ahead = feeders.find((other) => hasGoneOn(other) && hasPausedLong(blocker.feeder, other, end));
  if (!ahead || heldBackAt(blocker.feeder, end) > 0) return undefined;
  const wording = words.quietInput(
    formatter.feeder(blocker.feeder),
    formatter.record(last),
    formatter.time(blocker.watermark),
    formatter.feeder(ahead),
    stateOf(ahead, end).watermark < Infinity ? formatter.time(stateOf(ahead, end).watermark) : undefined,
    consequence,
  );
  return { kind: "quietInput", fix: idlenessFix(formatter, first, end), ...wording };
});

export const idlenessDoesNotFlush = cause(({ event }, { first, wait, consequence }, { formatter, words }) => {
  if (!wait.isAllIdle || event === undefined || effectOf(first) === "stays") return undefined;
  return { kind: "idlenessDoesNotFlush", ...words.idlenessDoesNotFlush(consequence, formatter.time(event)) };
});

/** Reports that nothing is wrong, and the event that would end the wait has not come yet. */
export const waitsForEvent: Detector = (context) => {
  const { formatter, history, end, words } = context;
  const { waiters, first } = holdupOf(context) ?? {};
  if (!waiters || !first || effectOf(first) === "stays") return undefined;
  if (history.operator.window?.trigger.kind === "other") return undefined;
  const needs = waiters
    .slice(0, waiters.length > MOST_LISTED ? 1 : MOST_LISTED)
    .map((item) => needOf(formatter, item, end));
  const body = joined(needs, formatter.words.marks.betweenSentences);
  const wording = words.lastWindowWaits(words.parts.waiting[first.kind](waiters.length), body);
  return { kind: "lastWindowWaits", level: "note", subject: first.id, ...wording };
};
