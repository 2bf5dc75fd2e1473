import { range, ticks, utcMonth, utcYear } from "d3";
import { DAY, type TimeStyle } from "./clocks.ts";

const [SECOND, MINUTE, HOUR] = [1000, 60_000, 3_600_000];
const MONTH = 30 * DAY;
/** A run that crosses midnight but is shorter than this needs no dates on its axis. */
const DATED_FROM = 6 * HOUR;
const LAST_DATE = 8e15;

const STEPS = [
  ...[1, 2, 5, 10, 20, 50, 100, 200, 500],
  ...[SECOND, MINUTE].flatMap((unit) => [1, 2, 5, 10, 15, 20, 30].map((count) => count * unit)),
  ...[1, 2, 3, 4, 6, 12].map((count) => count * HOUR),
  ...[1, 2, 5, 10].map((count) => count * DAY),
];

/**
 * Round times from `first` to `last` on the clock that is shown, at least `least` apart. If a step that is a multiple of
 * `unit` is nearly as fine, that is taken.
 */
export function roundTimes(style: TimeStyle, first: number, last: number, least: number, unit = 1): number[] {
  const isInside = (time: number): boolean => time >= first && time <= last;
  const step =
    STEPS.find((each) => each >= least && each <= 2 * least && each % unit === 0) ??
    STEPS.find((each) => each >= least);
  const isClock = style.display !== "epoch" && Math.max(-first, last) < LAST_DATE;
  if (!isClock || (!step && !style.zone)) {
    const [origin, scale] = isClock ? [style.origin, HOUR] : [0, 1];
    // The steps of `ticks` may be a little finer than those that are asked for.
    const round = ticks((first - origin) / scale, (last - origin) / scale, (last - first) / least / 1.4);
    return [...new Set(round.map((count) => origin + Math.round(count * scale)))].filter(isInside);
  }

  const offsets = [style.offsetAt(first), style.offsetAt(last)];
  const [from, to] = [first + Math.min(...offsets) - style.origin, last + Math.max(...offsets) - style.origin];
  const faces = step ? range(Math.ceil(from / step) * step, to + 1, step) : calendarTimes(from, to, least);
  const times = faces.flatMap((face) => {
    // Where the clocks are changed, they show a time twice or never.
    const candidates = [face - DAY, face + DAY].map((near) => face - style.offsetAt(near));
    return [...new Set(candidates)].filter((time) => time + style.offsetAt(time) === face);
  });
  return times
    .map((time) => time + style.origin)
    .filter(isInside)
    .sort((a, b) => a - b);
}

function calendarTimes(from: number, to: number, least: number): number[] {
  const months = [1, 2, 3, 6].find((count) => count * MONTH >= least);
  const years = range(6).flatMap((power) => [1, 2, 5].map((count) => count * 10 ** power));
  const interval = months
    ? utcMonth.every(months)
    : utcYear.every(years.find((count) => count * 365 * DAY >= least) ?? years.at(-1)!);
  return interval!.range(new Date(from), new Date(to + 1)).map(Number);
}

/** Whether the times of a run need their dates. */
export function spansDays({ zone, day, span }: TimeStyle): boolean {
  return zone !== undefined && day === undefined && span >= DATED_FROM;
}

/** The finest part of a time of day that is shown. */
export type Precision = "day" | "minute" | "second" | "millisecond";

const PRECISIONS: Record<Precision, { millis: number; length: number }> = {
  day: { millis: DAY, length: 0 },
  minute: { millis: MINUTE, length: 5 },
  second: { millis: SECOND, length: 8 },
  millisecond: { millis: 1, length: 12 },
};

/** The coarsest precision that shows all these times exactly. */
export function precisionOf(style: TimeStyle, times: readonly number[]): Precision {
  const isExact = ([, { millis }]: [string, { millis: number }]): boolean =>
    times.every((time) => (time + style.offsetAt(time)) % millis === 0);
  return (Object.entries(PRECISIONS).find(isExact)?.[0] as Precision | undefined) ?? "millisecond";
}

/** Names these times in one format: each with its date or none, and all to the same precision. */
export function tickLabels(
  style: TimeStyle,
  times: readonly number[],
  precision = precisionOf(style, times),
): string[] {
  if (!style.zone || times.some((time) => Math.abs(time) >= LAST_DATE)) return times.map((time) => style.show(time));
  const faces = times.map((time) => new Date(time + style.offsetAt(time)).toISOString().split("T") as [string, string]);
  const isShort = style.span < 365 * DAY && new Set(faces.map(([date]) => date.slice(0, -6))).size === 1;
  const isDated = spansDays(style) || (times.at(-1) ?? 0) - (times[0] ?? 0) >= DAY;
  const { length } = PRECISIONS[precision === "day" && !isDated ? "minute" : precision];
  return faces.map(([date, clock]) =>
    [isDated && (isShort ? date.slice(-5) : date), clock.slice(0, length)].filter(Boolean).join(" "),
  );
}
