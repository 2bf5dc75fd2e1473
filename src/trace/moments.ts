import type { TraceLog } from "./events.ts";
import type { Indexed } from "./list.ts";
import { StampReader } from "./log-reader.ts";
import { BEFORE_ALL, compareStamps, type Stamp } from "./stamp.ts";
import { STRIDE, type Work } from "./work.ts";

/** The stamps at which anything happened, in order. A moment is an index into them, and moment 0 is before the run. */
export class Moments {
  private constructor(
    private readonly ms: Float64Array,
    private readonly step: Int32Array,
  ) {}

  /** `extra` is a stamp that counts though nothing happened at it. */
  static *of(logs: readonly TraceLog[], extra?: Stamp): Work<Moments> {
    // Memory that is never written to costs nothing, so the columns have room for the case that no stamp is shared.
    const capacity = logs.reduce((sum, { stampCount }) => sum + stampCount, 2);
    const [ms, step] = [new Float64Array(capacity), new Int32Array(capacity)];
    [ms[0], step[0]] = [BEFORE_ALL.ms, BEFORE_ALL.step];
    let length = 1;
    const heap = logs
      .map((log) => new StampReader(log))
      .filter((reader) => reader.next())
      .sort(compareStamps);
    function mergeSome(): void {
      for (let left = STRIDE; left > 0 && heap.length > 0; left--) {
        const first = heap[0]!;
        if (Number.isFinite(first.ms) && (first.ms !== ms[length - 1] || first.step !== step[length - 1])) {
          ms[length] = first.ms;
          step[length++] = first.step;
        }
        if (first.next()) sink(heap, first);
        else if (heap.length > 1) sink(heap, heap.pop()!);
        else heap.pop();
      }
    }
    while (heap.length > 0) {
      mergeSome();
      yield;
    }
    const moments = new Moments(ms.subarray(0, length), step.subarray(0, length));
    const place = extra ? moments.at(extra) + 1 : 0;
    if (!extra || (ms[place - 1] === extra.ms && step[place - 1] === extra.step)) return moments;
    ms.copyWithin(place + 1, place, length)[place] = extra.ms;
    step.copyWithin(place + 1, place, length)[place] = extra.step;
    return new Moments(ms.subarray(0, length + 1), step.subarray(0, length + 1));
  }

  get last(): number {
    return this.ms.length - 1;
  }

  /** The virtual clock at a moment. */
  timeOf(moment: number): number {
    return this.ms[moment]!;
  }

  /** The last moment that is not after a stamp. */
  at({ ms, step }: Stamp): number {
    return this.search(ms, step, 0, this.ms.length);
  }

  /** The same, for a stamp that is known not to be before a moment, and is seldom far ahead of it. */
  atOrAfter(moment: number, { ms, step }: Stamp): number {
    const count = this.ms.length;
    let reach = 1;
    while (moment + reach < count && this.isReached(moment + reach, ms, step)) reach *= 2;
    return reach <= 2
      ? moment + reach - 1
      : this.search(ms, step, moment + (reach >> 1), Math.min(count, moment + reach));
  }

  private isReached(moment: number, ms: number, step: number): boolean {
    return this.ms[moment]! < ms || (this.ms[moment] === ms && this.step[moment]! <= step);
  }

  private search(ms: number, step: number, reached: number, beyond: number): number {
    while (beyond - reached > 1) {
      const middle = (reached + beyond) >>> 1;
      if (this.isReached(middle, ms, step)) reached = middle;
      else beyond = middle;
    }
    return reached;
  }
}

/** Puts a reader in the place of a heap's first, and moves it down to where it belongs. */
function sink(heap: StampReader[], reader: StampReader): void {
  let place = 0;
  for (let child = 1; child < heap.length; child = 2 * place + 1) {
    if (child + 1 < heap.length && isEarlier(heap[child + 1]!, heap[child]!)) child++;
    if (!isEarlier(heap[child]!, reader)) break;
    heap[place] = heap[child]!;
    place = child;
  }
  heap[place] = reader;
}

/** Not `isBefore`, which sees stamps of too many shapes to be quick. */
function isEarlier(a: StampReader, b: StampReader): boolean {
  return a.ms < b.ms || (a.ms === b.ms && a.step < b.step);
}

/** How many of the indices below `count` pass a test that holds up to some point, and never after. */
export function countBelow(count: number, holds: (index: number) => boolean): number {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The same for the items of a list. */
export function countWhile<T>(items: Indexed<T>, holds: (item: T) => boolean): number {
  return countBelow(items.length, (index) => holds(items.at(index)!));
}

/** How many of these things, which are in order, had happened by a moment. */
export function countUpTo(items: Indexed<{ moment: number }>, moment: number): number {
  return countWhile(items, (item) => item.moment <= moment);
}

export function latestBy<T extends { moment: number }>(items: Indexed<T>, moment: number): T | undefined {
  const count = countUpTo(items, moment);
  return count > 0 ? items.at(count - 1) : undefined;
}
