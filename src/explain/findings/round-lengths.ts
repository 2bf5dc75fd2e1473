import { DAY } from "../clocks.ts";

const ROUND_SECONDS = [1, 5, 10, 30, 60, 300, 600, 1800, 3600, 6 * 3600];

/** Rounds up to a duration that one would write in code. */
export function roundUp(millis: number): number {
  const seconds = ROUND_SECONDS.find((each) => each * 1000 >= millis);
  return seconds === undefined ? Math.ceil(millis / DAY) * DAY : seconds * 1000;
}

/** Rounds up to whole days, hours, minutes or seconds, whichever is the largest of which it has at least two. */
export function inWholeUnits(millis: number): number {
  const unit = [DAY, 3_600_000, 60_000, 1000].find((each) => millis >= 2 * each) ?? 1;
  return Math.ceil(millis / unit) * unit;
}
