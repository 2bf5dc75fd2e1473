import { countBelow } from "../trace/moments.ts";
import { inRanges, type Work } from "../trace/work.ts";

/** A set of intervals between moments. Two binary searches count the intervals that contain a moment. */
export class Spans {
  /** The most intervals that contain one moment. */
  readonly peak: number = 0;

  private constructor(
    private readonly starts: readonly number[],
    private readonly ends: Int32Array,
  ) {
    for (let started = 0, ended = 0; started < starts.length; started++) {
      while (ended < ends.length && ends[ended]! <= starts[started]!) ended++;
      this.peak = Math.max(this.peak, started + 1 - ended);
    }
  }

  /** Builds the set. The starts must be in order. An end of Infinity means never, and an empty interval is left out. */
  static *of(count: number, startOf: (index: number) => number, endOf: (index: number) => number): Work<Spans> {
    const starts: number[] = [];
    const ends: number[] = [];
    yield* inRanges(count, (from, to) => {
      for (let index = from; index < to; index++) {
        const [start, end] = [startOf(index), endOf(index)];
        if (end <= start) continue;
        starts.push(start);
        if (end < Infinity) ends.push(end);
      }
    });
    return new Spans(starts, Int32Array.from(ends).sort());
  }

  countAt(moment: number): number {
    const upTo = (moments: ArrayLike<number>): number =>
      countBelow(moments.length, (index) => moments[index]! <= moment);
    return upTo(this.starts) - upTo(this.ends);
  }
}

/** Counts the intervals that contain each moment up to the last, for a chart. */
export function countsByMoment(
  last: number,
  count: number,
  startOf: (index: number) => number,
  endOf: (index: number) => number,
): Int32Array {
  const counts = new Int32Array(last + 1);
  for (let index = 0; index < count; index++) {
    const [start, end] = [startOf(index), endOf(index)];
    if (end <= start || start > last) continue;
    counts[start]!++;
    if (end <= last) counts[end]!--;
  }
  for (let moment = 1; moment <= last; moment++) counts[moment]! += counts[moment - 1]!;
  return counts;
}
