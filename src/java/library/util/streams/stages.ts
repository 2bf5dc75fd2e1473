import { currentEvaluation } from "../../../runtime/evaluation.ts";
import type { Comparator } from "../comparator.ts";
import { HashSet } from "../hash-set.ts";
import { sortItems } from "../sorting.ts";

type Test<T> = (value: T) => boolean;

/** Yields the first `count` values, without reading the value after them. */
export function* limited<T>(values: Iterable<T>, count: number): Generator<T> {
  if (count <= 0) return;
  for (const value of values) {
    yield value;
    if (--count === 0) return;
  }
}

export function* skipping<T>(values: Iterable<T>, count: number): Generator<T> {
  for (const value of values) if (count-- <= 0) yield value;
}

export function* takenWhile<T>(values: Iterable<T>, test: Test<T>): Generator<T> {
  for (const value of values) {
    if (!test(value)) return;
    yield value;
  }
}

export function* droppedWhile<T>(values: Iterable<T>, test: Test<T>): Generator<T> {
  let isDropping = true;
  for (const value of values) if (!(isDropping &&= test(value))) yield value;
}

export function* flattened<T, R>(values: Iterable<T>, expand: (value: T) => Iterable<R>): Generator<R> {
  for (const value of values) yield* expand(value);
}

export function* distinct<T>(values: Iterable<T>, box: (value: T) => unknown): Generator<T> {
  const seen = new HashSet();
  for (const value of values) if (seen.add(box(value))) yield value;
}

export function* sorted<T>(values: Iterable<T>, order: Comparator<T> | null): Generator<T> {
  yield* sortItems([...values], order);
}

export function* iterated<T>(seed: T, next: (value: T) => T): Generator<T> {
  // A huge range may run none of the user's code, so it counts its own rounds for the loop guard.
  for (let value = seed, rounds = 512; ; value = next(value)) {
    if (--rounds < 0) rounds = currentEvaluation().checkLoops();
    yield value;
  }
}

export function* generated<T>(next: () => T): Generator<T> {
  for (;;) yield next();
}

/** The values are asked for only when the first is wanted. */
export function* deferred<T>(values: () => Iterable<T>): Generator<T> {
  yield* values();
}

export function some<T>(values: Iterable<T>, test: Test<T>): boolean {
  for (const value of values) if (test(value)) return true;
  return false;
}

/** Reduces the values, or returns undefined if there is neither a value nor a start. */
export function reduced<T>(values: Iterable<T>, combine: (sum: T, value: T) => T, start?: T): T | undefined {
  let sum = start;
  for (const value of values) sum = sum === undefined ? value : combine(sum, value);
  return sum;
}
