import { greatest } from "d3";
import { describeMillis } from "../../time/duration.ts";
import { alignmentOf } from "../../trace/job.ts";
import { allFeedersOf, type Feeder, leaderAt, linesOf, stateOf } from "../feeders.ts";
import type { Fix } from "../fixes.ts";
import { peakStateOf } from "../peak-state.ts";
import { isTableOperator } from "../table-rows.ts";
import { dueTimeOf, usesWatermark, waitersAt } from "../waiters.ts";
import { type Detector, withSentences } from "./finding.ts";
import { spanOf } from "./holdup.ts";
import { roundUp } from "./round-lengths.ts";
import { QUIET_RECORDS } from "./stuck.ts";

/** How many moments are looked at for the greatest lead. */
const SAMPLES = 200;
/**
 * A lead counts as racing if it is this many times the intended length of a wait, and this share of the run's whole
 * time.
 */
const SPANS_AHEAD = 5;
const SHARE_OF_RUN = 1 / 10;
const ENOUGH_WAITERS = 8;
/** A lead matters if it costs this share of the operator's peak state. */
const SHARE_OF_PEAK = 1 / 4;

interface Lead {
  moment: number;
  slow: Feeder;
  fast: Feeder;
  /** How far the slow input and the fast input have got. */
  from: number;
  to: number;
}

/**
 * The watermark that a generator's records so far would give, even if no tick has sent it yet or the input has ended.
 */
function reachOf(feeder: Feeder, moment: number): number {
  const { rule, delay } = feeder;
  const newest = leaderAt(feeder, moment)?.timestamp ?? -Infinity;
  return rule.kind === "trailing" ? newest - rule.lag - delay : Math.min(newest, stateOf(feeder, moment).watermark);
}

/** The lead over a slow input, or undefined unless that input decides the watermark. */
function leadOver(slow: Feeder, feeders: readonly Feeder[], moment: number): Lead | undefined {
  const from = reachOf(slow, moment);
  if (!Number.isFinite(from) || stateOf(slow, moment).records < QUIET_RECORDS) return undefined;
  const holdsBack = (feeder: Feeder): boolean => {
    const { idle, watermark } = stateOf(feeder, moment);
    return !idle && watermark < Infinity && reachOf(feeder, moment) < from;
  };
  if (feeders.some(holdsBack)) return undefined;
  const fast = greatest(feeders, (feeder) => reachOf(feeder, moment))!;
  return { moment, slow, fast, from, to: reachOf(fast, moment) };
}

/**
 * Detects an input that advances through event time much faster than the others, as in a backfill, so that its records
 * pile up.
 */
export const racingInput: Detector = function* ({ formatter, history, words }) {
  const { trace } = formatter;
  const { operator } = history;
  const feeders = usesWatermark(history) ? allFeedersOf(trace, operator) : [];
  if (feeders.length < 2) return undefined;
  const leads: Lead[] = [];
  for (const feeder of feeders) {
    const { arrivals } = feeder;
    // Only the moments of an input's own records are tried, so that a quiet input is not mistaken for a slow one.
    const stride = Math.ceil((arrivals.length * feeders.length) / SAMPLES);
    for (let index = arrivals.length - 1; index >= 0; index -= stride) {
      const lead = leadOver(feeder, feeders, arrivals.get(index)!.moment);
      if (lead) leads.push(lead);
    }
    yield;
  }
  const lead = greatest(leads, ({ from, to }) => to - from);
  if (!lead) return undefined;
  const { moment, slow, fast, from, to } = lead;
  const length = to - from;
  const [first, last] = trace.timestampRange();
  // An aligned input may get further ahead than its drift between two updates, and no setting of the drift mends that.
  const drift = alignmentOf(fast.operator)?.maxDrift ?? Infinity;
  if (length < (last - first) * SHARE_OF_RUN || length > drift) return undefined;
  const passed = waitersAt(history, moment).filter((item) => dueTimeOf(item) > from && dueTimeOf(item) <= to);
  if (passed.length < ENOUGH_WAITERS) return undefined;
  const span = spanOf(passed[0]!);
  const peak = yield* peakStateOf(trace, history);
  if (length < span * SPANS_AHEAD || passed.length < peak.count * SHARE_OF_PEAK) return undefined;

  const millis = roundUp(span || length / SPANS_AHEAD ** 2);
  if (millis >= drift) return undefined;
  const canAlign = feeders.every((feeder) => feeder.operator.kind === "source");
  const fix: Fix = {
    kind: "alignment",
    lines: linesOf(feeders),
    millis,
    goals: [{ kind: "lessState", operator: operator.id }],
  };
  const wording = words.racingInput(
    formatter.when(moment),
    formatter.feeder(fast),
    describeMillis(length),
    formatter.feeder(slow),
    words.parts.held[peak.of](passed.length),
    words.parts.held[peak.of](peak.count),
  );
  const { alignment } = words.parts;
  const inTable = feeders.every((feeder) => isTableOperator(feeder.operator));
  const advice = canAlign
    ? drift < Infinity
      ? alignment.tooWide(describeMillis(drift))
      : alignment.helps
    : inTable
      ? alignment.needsTopics
      : alignment.needsSource;
  return {
    kind: "racingInput",
    line: fast.operator.line,
    subject: passed.at(-1)!.id,
    fix: canAlign ? fix : undefined,
    ...withSentences(formatter, wording, [advice]),
  };
};
