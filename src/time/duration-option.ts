import { Duration } from "luxon";

/** Each unit's length in milliseconds, with its spellings. */
const DURATION_UNITS: [millis: number, spellings: RegExp][] = [
  [86_400_000, /^(d|days?)$/],
  [3_600_000, /^(h|hours?)$/],
  [60_000, /^(m|min|minutes?)$/],
  [1000, /^(s|secs?|seconds?)$/],
  [1, /^(|ms|millis?|milliseconds?)$/],
  [1e-3, /^(µs|micros?|microseconds?)$/],
  [1e-6, /^(ns|nanos?|nanoseconds?)$/],
];

/**
 * Parses a duration in the notation of Flink's options, such as `5 s`, `1h` or `PT1M`. Returns whole milliseconds, or
 * undefined if the text is not a duration.
 */
export function parseDuration(text: string): number | undefined {
  const [, amount, label = ""] = /^(\d+)\s*(\D*)$/.exec(text.trim().toLowerCase()) ?? [];
  const unit = DURATION_UNITS.find(([, spellings]) => spellings.test(label))?.[0] ?? NaN;
  const isIso = /^P(?=.*\d)(\d+D)?(T[\d.HMS]+)?$/i.test(text.trim());
  const millis = Math.floor(isIso ? Duration.fromISO(text.trim().toUpperCase()).toMillis() : Number(amount) * unit);
  return Number.isSafeInteger(millis) ? millis : undefined;
}
