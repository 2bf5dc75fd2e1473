// Finds out whether a script's function reads the run's clock, as `Date.now()` and `new Date()` do.

let latest: number | undefined;

/** Gives the time back. */
export const recordClockReading = (time: number): number => (latest = time);

/** Calls a function, and also gives the time that it read, if any. */
export function watchClock<T>(action: () => T): [result: T, reading: number | undefined] {
  latest = undefined;
  const result = action();
  return [result, latest];
}

/** For a library that reads the clock, although its result does not depend on it. */
export function unwatched<T>(action: () => T): T {
  const before = latest;
  const result = action();
  latest = before;
  return result;
}
