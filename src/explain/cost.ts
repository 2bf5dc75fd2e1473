import { NONE } from "../trace/events.ts";
import type { History } from "../trace/history.ts";
import { countWhile } from "../trace/moments.ts";
import type { Trace } from "../trace/trace.ts";
import { inRanges, type Work } from "../trace/work.ts";
import { lostIn } from "./losses.ts";

/** What an event-time window pays for its watermarks. */
export interface Cost {
  lost: number;
  /** In processing time, on average. Undefined if no window's end was ever passed. */
  delay: number | undefined;
}

/** A window's delay runs from the first record at or past its end to its first firing, or else to the end of the run. */
export function* costOf({ moments }: Trace, history: History): Work<Cost> {
  const { arrivals, windows, firings } = history;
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
      const firing = windows.firings.first(window);
      const firedAt = firing === NONE ? moments.last : firings.moment.at(firing);
      total += Math.max(0, moments.timeOf(firedAt) - moments.timeOf(arrivals.moment.at(passer)));
      count++;
    }
  });
  const lost = yield* lostIn.ahead(history);
  return { lost: lost.length, delay: count > 0 ? Math.round(total / count) : undefined };
}

/** How far the furthest record is behind one that came before it. */
export function greatestDisorder({ arrivals: { timestamp } }: History): number {
  let [greatest, disorder] = [-Infinity, 0];
  for (let row = 0; row < timestamp.length; row++) {
    greatest = Math.max(greatest, timestamp[row]!);
    disorder = Math.max(disorder, greatest - timestamp[row]!);
  }
  return disorder;
}
