// Finds out whether a script's function reads the run's clock, as `Date.now()` and `new Date()` do.

let latest: number | undefined;

/** Records that the clock was read, and returns `time`. */
export const recordClockReading = (time: number): number => (latest = time);

/** Calls a function, and also gives the time that it read, if any. */
export function watchClock<T>(action: () => T): [result: T, reading: number | undefined] {
  latest = undefined;
  const result = action();
  return [result, latest];
}

/** Calls a function without recording its clock readings. Some libraries read the clock and do not use the time. */
export function unwatched<T>(action: () => T): T {
  const before = latest;
  const result = action();
  latest = before;
  return result;
}
