import { NONE } from "../../trace/events.ts";
import { countWhile } from "../../trace/moments.ts";
import { inRanges, type Work } from "../../trace/work.ts";
import type { Delays } from "./delays.ts";

const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];

/** The percentiles, in thousandths, so that a share of a count is computed exactly. */
export const SHARES = [500, 900, 990, 999, 1000] as const;

/** Each pair is a limit, and the step to which durations below that limit are rounded. */
const ROUNDING = [
  [100, 1],
  [SECOND, 10],
  [10 * SECOND, 100],
  [2 * MINUTE, SECOND],
  [5 * MINUTE, 10 * SECOND],
  [2 * HOUR, MINUTE],
  [5 * HOUR, 10 * MINUTE],
  [5 * DAY, HOUR],
  [Infinity, DAY],
] as const;

/** The delay distribution of some or all of an operator's records, without those that a restart undid. */
export interface Distribution {
  /** The bound that each record needs, in ascending order. */
  neededBounds: Float64Array;
  /** How many records came too late. */
  lost: number;
}

export interface Distributions {
  all: Distribution;
  byGenerator: Distribution[];
  /** How many records have no delay. */
  unmeasured: number;
}

export function* distributionsOf(delays: Delays): Work<Distributions> {
  const { length, generators, generator, neededBound, isLost, isUndone } = delays;
  const counts = new Int32Array(generators.length);
  let unmeasured = 0;
  yield* inRanges(length, (from, to) => {
    for (let place = from; place < to; place++) {
      if (isUndone[place]) continue;
      if (generator[place] === NONE) unmeasured++;
      else counts[generator[place]!]!++;
    }
  });
  // Most records need no bound. The others are filled in from the end, and only those are sorted.
  const byGenerator = Array.from(counts, (count) => ({ neededBounds: new Float64Array(count), lost: 0 }));
  yield* inRanges(length, (from, to) => {
    for (let place = from; place < to; place++) {
      const index = generator[place]!;
      if (index === NONE || isUndone[place]) continue;
      if (neededBound[place]! > 0) byGenerator[index]!.neededBounds[--counts[index]!] = neededBound[place]!;
      byGenerator[index]!.lost += isLost[place]!;
    }
  });
  for (const [index, { neededBounds }] of byGenerator.entries()) {
    neededBounds.subarray(counts[index]).sort();
    yield;
  }
  return { all: byGenerator.length === 1 ? byGenerator[0]! : pooled(byGenerator), byGenerator, unmeasured };
}

function pooled(parts: readonly Distribution[]): Distribution {
  const neededBounds = new Float64Array(parts.reduce((sum, part) => sum + part.neededBounds.length, 0));
  let [zeros, lost] = [neededBounds.length, 0];
  for (const part of parts) {
    const others = part.neededBounds.subarray(countWithin(part, 0));
    neededBounds.set(others, (zeros -= others.length));
    lost += part.lost;
  }
  neededBounds.subarray(zeros).sort();
  return { neededBounds, lost };
}

/** A round bound that puts at least this share of the records ahead of the watermark, or undefined if none does. */
export function boundFor({ neededBounds }: Distribution, thousandths: number): number | undefined {
  const least = neededBounds[Math.ceil((neededBounds.length * thousandths) / 1000) - 1];
  return least === undefined || least > Number.MAX_SAFE_INTEGER / 2 ? undefined : rounded(least, Math.ceil);
}

/** How many of the records this bound puts ahead of the watermark. */
export function countWithin({ neededBounds }: Distribution, bound: number): number {
  return countWhile(neededBounds, (needed) => needed <= bound);
}

/** Rounds to a duration that one would write in code, which is at most a fifth away. */
export function rounded(millis: number, round: (steps: number) => number = Math.round): number {
  const [, step] = ROUNDING.find(([below]) => millis < below)!;
  return round(millis / step) * step;
}

/** Formats a share as a percentage, rounded down so that it never overstates. */
export function percentage(part: number, whole: number): string {
  const scale = part * 1000 > whole * 999 ? 100 : 10;
  return `${Math.floor((part * 100 * scale) / whole) / scale}%`;
}
