import type { TraceLog } from "./events.ts";
import { BEFORE_ALL, compareStamps, type Stamp } from "./stamp.ts";

/** The stamps at which anything happened, in order. A moment is an index into them, and moment 0 is before the run. */
export class Moments {
  private readonly stamps: Stamp[];

  constructor(logs: readonly TraceLog[], extra: readonly Stamp[]) {
    const all = [BEFORE_ALL, ...extra];
    for (const { ms, step } of logs) {
      for (let event = 0; event < ms.length; event++) {
        const isNew = ms[event] !== ms[event - 1] || step[event] !== step[event - 1];
        if (isNew && Number.isFinite(ms[event])) all.push({ ms: ms[event]!, step: step[event]! });
      }
    }
    all.sort(compareStamps);
    this.stamps = all.filter((stamp, index) => index === 0 || compareStamps(all[index - 1]!, stamp) !== 0);
  }

  get last(): number {
    return this.stamps.length - 1;
  }

  /** The virtual clock at a moment. */
  timeOf(moment: number): number {
    return this.stamps[moment]!.ms;
  }

  /** The last moment that is not after a stamp. */
  at(stamp: Stamp): number {
    return countWhile(this.stamps, (other) => compareStamps(other, stamp) <= 0) - 1;
  }
}

/** How many items pass a test that holds up to some point in the list, and never after. */
export function countWhile<T>(items: readonly T[], holds: (item: T) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(items[middle]!)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** How many of these things, which are in order, had happened by a moment. */
export function countUpTo(items: readonly { moment: number }[], moment: number): number {
  return countWhile(items, (item) => item.moment <= moment);
}

export function latestBy<T extends { moment: number }>(items: readonly T[], moment: number): T | undefined {
  return items[countUpTo(items, moment) - 1];
}
