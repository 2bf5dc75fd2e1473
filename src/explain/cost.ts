import { NONE } from "../trace/events.ts";
import type { History } from "../trace/history.ts";
import { countWhile } from "../trace/moments.ts";
import type { Trace } from "../trace/trace.ts";
import { lostIn } from "./losses.ts";

/** What an event-time window pays for its watermarks. */
export interface Cost {
  lost: number;
  /** In processing time, on average. Undefined if no window's end was ever passed. */
  delay: number | undefined;
}

/** A window's delay runs from the first record at or past its end to its first firing, or else to the end of the run. */
export function costOf({ moments }: Trace, history: History): Cost {
  const { arrivals, windows, firings } = history;
  const reached = arrivals.timestamp.slice();
  for (let row = 1; row < reached.length; row++) reached[row] = Math.max(reached[row - 1]!, reached[row]!);
  let [total, count] = [0, 0];
  for (let window = 0; window < windows.length; window++) {
    if (windows.merge[window] !== NONE) continue;
    const passer = countWhile(reached, (timestamp) => timestamp < windows.end[window]!);
    if (passer === arrivals.length) continue;
    const firing = windows.firings.first(window);
    const firedAt = firing === NONE ? moments.last : firings.moment.at(firing);
    total += Math.max(0, moments.timeOf(firedAt) - moments.timeOf(arrivals.moment.at(passer)));
    count++;
  }
  return { lost: lostIn(history).length, delay: count > 0 ? Math.round(total / count) : undefined };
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
