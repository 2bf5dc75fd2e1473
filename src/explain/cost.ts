import { NONE } from "../trace/events.ts";
import type { History } from "../trace/history.ts";
import type { OperatorInfo } from "../trace/job.ts";
import { countWhile } from "../trace/moments.ts";
import type { Trace } from "../trace/trace.ts";
import { inRanges, type Work } from "../trace/work.ts";
import { lostIn } from "./losses.ts";
import { missedPairsIn } from "./sql/missed-partners.ts";
import { goesByWatermark, pendingAt } from "./waiters.ts";

/** The cost of an operator's watermarks, in lost rows and delay. */
export interface Cost {
  /** The rows that were dropped as too late, or that missed their partners in a join. */
  lost: number;
  /** The average delay in processing time, or undefined if nothing had to wait. */
  delay: number | undefined;
}

/** Whether an operator is an event-time window, or a SQL operator that waits for the watermark. */
export function hasCost(operator: OperatorInfo): boolean {
  return (operator.window ?? operator.table) !== undefined && goesByWatermark(operator);
}

export function* costOf(trace: Trace, history: History): Work<Cost> {
  const [total, count] = yield* history.operator.window ? windowDelays(trace, history) : rowDelays(trace, history);
  const lost = (yield* lostIn.ahead(history)).length + (yield* missedPairsIn.ahead(history, trace)).length;
  return { lost, delay: count > 0 ? Math.round(total / count) : undefined };
}

type Delays = [total: number, count: number];

/** A row's delay runs from its arrival to the end of its wait, or else to the end of the run. */
function* rowDelays({ moments }: Trace, history: History): Work<Delays> {
  const { holds, settlements } = history;
  let [total, count] = [0, 0];
  function add(hold: number): void {
    total += moments.timeOf(Math.min(holds.endedAt(hold), moments.last)) - moments.timeOf(holds.moment.at(hold));
    count++;
  }
  yield* inRanges(holds.length, (from, to) => {
    for (let hold = from; hold < to; hold++) {
      const outcome = holds.end[hold] === NONE ? undefined : settlements.outcomeAt(holds.end[hold]!);
      if (outcome === "released" || outcome === "padded") add(hold);
    }
  });
  for (const row of pendingAt(history, moments.last)) if (row.kind === "arrival") add(row.hold!.row);
  return [total, count];
}

/** A window's delay runs from the first record at or past its end to its first firing, or else to the end of the run. */
function* windowDelays({ moments }: Trace, history: History): Work<Delays> {
  const { operator, arrivals, windows, firings } = history;
  // In SQL, an early firing gives only a preview.
  const firesEarly = operator.table !== undefined && operator.window!.trigger.kind === "other";
  const finalFiringOf = (window: number): number =>
    windows.get(window)!.firings.find(({ watermark }) => watermark && watermark.watermark >= windows.end[window]! - 1)
      ?.row ?? NONE;
  const reached = arrivals.timestamp.slice();
  yield* inRanges(reached.length, (from, to) => {
    for (let row = Math.max(1, from); row < to; row++) reached[row] = Math.max(reached[row - 1]!, reached[row]!);
  });
  let [total, count] = [0, 0];
  yield* inRanges(windows.length, (from, to) => {
    for (let window = from; window < to; window++) {
      if (windows.merge[window] !== NONE) continue;
      const passer = countWhile(reached, (timestamp) => timestamp < windows.end[window]!);
      if (passer === arrivals.length) continue;
      const firing = firesEarly ? finalFiringOf(window) : windows.firings.first(window);
      const firedAt = firing === NONE ? moments.last : firings.moment.at(firing);
      total += Math.max(0, moments.timeOf(firedAt) - moments.timeOf(arrivals.moment.at(passer)));
      count++;
    }
  });
  return [total, count];
}

/** How far the furthest record is behind one that came before it on its input. */
export function greatestDisorder({ arrivals: { timestamp, input } }: History): number {
  const greatest = [-Infinity, -Infinity];
  let disorder = 0;
  for (let row = 0; row < timestamp.length; row++) {
    const side = input[row]!;
    greatest[side] = Math.max(greatest[side]!, timestamp[row]!);
    disorder = Math.max(disorder, greatest[side] - timestamp[row]!);
  }
  return disorder;
}
