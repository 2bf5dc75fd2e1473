import { latestBy } from "../../trace/moments.ts";
import { startOf } from "../../trace/recovery.ts";
import type { Trace } from "../../trace/trace.ts";
import { describeMillis } from "../../time/duration.ts";
import { inRanges, type Work } from "../../trace/work.ts";
import { allFeedersOf, type Feeder, heldBackAt, stateOf } from "../feeders.ts";
import { dueTimeOf, endOfWait, usesWatermark, waitersAt, waitOf } from "../waiters.ts";
import type { Detector } from "./finding.ts";
import { effectOf, nameOf, wellAheadWatermark } from "./holdup.ts";
import { roundUp } from "./round-lengths.ts";
import { idlenessFix, QUIET_RECORDS, SUGGESTED_IDLENESS } from "./stuck.ts";

/** Idleness is noticed a few ticks after its timeout, so it would change nothing about a shorter silence. */
const SHORTEST_STALL = SUGGESTED_IDLENESS + 1000;
/**
 * The share of the stall that is suggested as the timeout. If rows are minutes apart, a timeout of seconds would make
 * the input idle after each row.
 */
const TIMEOUT_SHARE = 1 / 20;

interface Silence {
  feeder: Feeder;
  /**
   * The moments at which the silence starts (a record or the job's latest start) and ends (a record or the end of
   * input).
   */
  from: number;
  to: number;
  millis: number;
}

/**
 * The moments at which the job started again. What the job did between a checkpoint and the restart from it is not in
 * the trace.
 */
function restartsOf({ attempts, moments, place }: Trace): number[] {
  return attempts.slice(1, place + 1).map((attempt) => moments.at(startOf(attempt)));
}

function* longestSilence({ moments }: Trace, feeder: Feeder, restarts: readonly number[]): Work<Silence> {
  // Moment 0 is before the run, and has no time.
  let from = 1;
  let longest = { feeder, from, to: from, millis: 0 };
  const breakAt = (to: number): void => {
    from = Math.max(from, restarts.findLast((restart) => restart <= to) ?? from);
    const millis = moments.timeOf(to) - moments.timeOf(from);
    if (millis > longest.millis) longest = { feeder, from, to, millis };
    from = to;
  };
  const { arrivals } = feeder;
  yield* inRanges(arrivals.length, (first, end) => {
    for (let index = first; index < end; index++) breakAt(arrivals.table.moment.at(arrivals.rowAt(index)));
  });
  const end = latestBy(feeder.steps, Infinity);
  const ending = end?.watermark === Infinity ? end : latestBy(feeder.subtaskSteps, Infinity);
  if (ending?.watermark === Infinity) breakAt(ending.moment);
  return longest;
}

/** Detects an input that was quiet for a while, and so delayed results that the other inputs were ready for. */
export const stalledInput: Detector = function* ({ formatter, history, words }) {
  const { trace } = formatter;
  const feeders = usesWatermark(history) ? allFeedersOf(trace, history.operator) : [];
  if (feeders.length < 2) return undefined;
  const restarts = restartsOf(trace);
  const silences: Silence[] = [];
  for (const feeder of feeders)
    if (feeder.rule.idleTimeout === undefined) silences.push(yield* longestSilence(trace, feeder, restarts));

  // When all inputs pause together, none is to blame.
  const [stall] = silences
    .filter(({ feeder, to, millis }) => millis >= SHORTEST_STALL && heldBackAt(feeder, to - 1) === 0)
    .sort((a, b) => b.millis - a.millis)
    .flatMap((silence) => {
      const [ahead] = feeders
        .map((feeder) => ({ feeder, ...stateOf(feeder, silence.to - 1) }))
        .filter(({ watermark }) => watermark < Infinity)
        .filter(({ feeder, records }) => records - stateOf(feeder, silence.from).records >= QUIET_RECORDS)
        .sort((a, b) => b.watermark - a.watermark);
      return ahead ? { ...silence, ahead } : [];
    });
  if (!stall) return undefined;
  const { feeder, from, to, millis, ahead } = stall;
  const { watermark } = stateOf(feeder, to - 1);
  const item = waitersAt(history, to - 1).find((each) => dueTimeOf(each) > watermark && endOfWait(each) !== undefined);
  const effect = item && effectOf(item);
  const ended = item && endOfWait(item);
  // An interval join emits its pairs at once, so only its state waits.
  if (!effect || effect === "stays" || ended === undefined || ended < to || ahead.watermark < wellAheadWatermark(item))
    return undefined;
  // The wait may have ended sooner, in an attempt that was undone.
  if (restarts.some((restart) => to < restart && restart <= ended)) return undefined;
  if (!waitOf(trace, item, to - 1).blockers.some((blocker) => blocker.feeder === feeder)) return undefined;

  const { line } = feeder.operator;
  const subject = item.kind === "window" ? item.heir : item;
  const wording = words.stalledInput(
    formatter.feeder(feeder),
    describeMillis(millis),
    formatter.when(from),
    formatter.feeder(ahead.feeder),
    formatter.time(ahead.watermark),
    words.parts.delayed[effect](nameOf(formatter, subject), formatter.when(ended)),
  );
  const fix = idlenessFix(formatter, item, to - 1, Math.max(SUGGESTED_IDLENESS, roundUp(millis * TIMEOUT_SHARE)));
  return { kind: "stalledInput", line, subject: subject.id, fix, ...wording };
};
