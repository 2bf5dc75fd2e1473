import type { Indexed } from "./list.ts";

/**
 * A long computation that can pause wherever it yields. The page runs one in slices between frames, and other callers
 * run it to the end with `finish`. An abandoned computation must leave nothing half done.
 */
export type Work<T = void> = Generator<void, T, void>;

/** How many items are handled between two chances to pause. */
export const STRIDE = 4096;
/**
 * How many objects are handled between two chances to pause. An object may take a hundred times as long as an index.
 */
const ITEM_STRIDE = 256;

export function finish<T>(work: Work<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Visits the indices below `count`, one range at a time. */
export function* inRanges(count: number, visit: (from: number, to: number) => void, stride = STRIDE): Work {
  for (let from = 0; from < count; from += stride) {
    visit(from, Math.min(count, from + stride));
    yield;
  }
}

export function visiting<T>(items: Indexed<T>, visit: (item: T, index: number) => void): Work {
  function visitRange(from: number, to: number): void {
    for (let index = from; index < to; index++) visit(items.at(index)!, index);
  }
  return inRanges(items.length, visitRange, ITEM_STRIDE);
}

export function* mapping<T, Mapped>(items: Indexed<T>, map: (item: T) => Mapped): Work<Mapped[]> {
  const mapped = new Array<Mapped>(items.length);
  yield* visiting(items, (item, index) => (mapped[index] = map(item)));
  return mapped;
}

export function* filtering<T>(items: Indexed<T>, holds: (item: T, index: number) => boolean): Work<T[]> {
  const kept: T[] = [];
  yield* visiting(items, (item, index) => holds(item, index) && kept.push(item));
  return kept;
}

export function* finding<T>(items: Indexed<T>, holds: (item: T, index: number) => boolean): Work<T | undefined> {
  const index = yield* firstIndexWhere(items.length, (each) => holds(items.at(each)!, each));
  return index < 0 ? undefined : items.at(index);
}

/** The indices below `count` that pass a test. */
export function* indicesWhere(count: number, holds: (index: number) => boolean): Work<number[]> {
  const kept: number[] = [];
  yield* inRanges(count, (from, to) => {
    for (let index = from; index < to; index++) if (holds(index)) kept.push(index);
  });
  return kept;
}

/** The first index below `count` that passes a test, or -1. */
export function* firstIndexWhere(count: number, holds: (index: number) => boolean): Work<number> {
  const firstIn = (from: number, to: number): number => {
    for (let index = from; index < to; index++) if (holds(index)) return index;
    return -1;
  };
  for (let from = 0; from < count; from += STRIDE) {
    const found = firstIn(from, Math.min(count, from + STRIDE));
    if (found >= 0) return found;
    yield;
  }
  return -1;
}

/** A stable sort into a new list. It is quick where long runs are in order already. */
export function* sorting<T>(items: readonly T[], compare: (a: T, b: T) => number): Work<T[]> {
  if (items.length <= STRIDE) return items.toSorted(compare);
  const sorted = items.slice();
  function* sortRange(from: number, to: number): Work {
    if (to - from <= STRIDE) {
      const part = sorted.slice(from, to).sort(compare);
      return yield* visiting(part, (item, index) => (sorted[from + index] = item));
    }
    const middle = (from + to) >>> 1;
    yield* sortRange(from, middle);
    yield* sortRange(middle, to);
    if (!(compare(sorted[middle - 1]!, sorted[middle]!) > 0)) return;
    const left = sorted.slice(from, middle);
    let [inLeft, inRight] = [0, middle];
    yield* inRanges(to - from, (start, end) => {
      for (let place = from + start; place < from + end && inLeft < left.length; place++)
        sorted[place] =
          inRight < to && compare(left[inLeft]!, sorted[inRight]!) > 0 ? sorted[inRight++]! : left[inLeft++]!;
    });
  }
  yield* sortRange(0, sorted.length);
  return sorted;
}

/**
 * A cached function. A plain call computes the result at once. `ahead` computes it in slices, so that later calls find
 * it ready.
 */
export interface Prepared<Arguments extends unknown[], T> {
  (...given: Arguments): T;
  ahead(...given: Arguments): Work<T>;
}

/** Keeps the latest result for each owner, for as long as the other arguments stay the same. */
export function prepared<Owner extends object, Rest extends unknown[], T>(
  compute: (owner: Owner, ...rest: Rest) => Work<T>,
): Prepared<[Owner, ...Rest], T> {
  const latest = new WeakMap<Owner, { rest: Rest; result: T }>();
  function known(owner: Owner, rest: Rest): { result: T } | undefined {
    const entry = latest.get(owner);
    return entry?.rest.every((argument, index) => argument === rest[index]) ? entry : undefined;
  }
  function* ahead(owner: Owner, ...rest: Rest): Work<T> {
    if (!known(owner, rest)) {
      const result = yield* compute(owner, ...rest);
      // Another caller may have finished first, and handed its result out.
      if (!known(owner, rest)) latest.set(owner, { rest, result });
    }
    return latest.get(owner)!.result;
  }
  function now(owner: Owner, ...rest: Rest): T {
    const entry = known(owner, rest);
    return entry ? entry.result : finish(ahead(owner, ...rest));
  }
  return Object.assign(now, { ahead });
}
