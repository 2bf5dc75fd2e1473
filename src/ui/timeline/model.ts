import type { Arrival, Emission, History, Key, WatermarkTrack } from "../../trace/history.ts";
import type { Trace } from "../../trace/trace.ts";
import type { Clocks, TimeStyle } from "../../explain/clocks.ts";
import { keyName } from "../naming.ts";
import { clocksFor } from "../state/hooks.ts";
import { headlineFor } from "./headline.ts";
import { type Lane, lanesOf } from "./lanes.ts";

/** What the drawing of one history needs and the playhead and the zoom do not change. */
export interface TimelineModel {
  trace: Trace;
  history: History;
  clocks: Clocks;
  /** Whether event time runs across. Where it plays no part, processing time does. */
  isEventTime: boolean;
  style: TimeStyle;
  timeOf(arrival: Arrival): number;
  domain: [number, number];
  lanes: Lane[];
  /** The watermarks that the thick line is the least of. */
  thinTracks: WatermarkTrack[];
  /** One character that tells each key from the others, if there is such a thing. */
  initialOf(key: Key | undefined): string;
  headline(result: Emission): string;
}

export function modelOf(trace: Trace, history: History): TimelineModel {
  const isEventTime = usesEventTime(history);
  const clocks = clocksFor(trace);
  const timeOf = (arrival: Arrival): number => (isEventTime ? arrival.timestamp : trace.moments.timeOf(arrival.moment));
  const lanes = lanesOf(history, timeOf, isEventTime);
  return {
    trace,
    history,
    clocks,
    isEventTime,
    style: isEventTime ? clocks.event : clocks.processing,
    timeOf,
    domain: domainOf(history.arrivals.map(timeOf), lanes),
    lanes,
    thinTracks: isEventTime ? history.inputWatermarks : [],
    initialOf: initialsOf(history.keys),
    headline: headlineFor(trace, history),
  };
}

function usesEventTime({ operator, arrivals, timers, windows }: History): boolean {
  if (!arrivals.every(({ timestamp }) => Number.isFinite(timestamp))) return false;
  if (operator.window) return operator.window.eventTime && windows.every(({ start }) => Number.isFinite(start));
  return timers.length === 0 || timers.some(({ isEventTime }) => isEventTime);
}

function domainOf(times: number[], lanes: readonly Lane[]): [number, number] {
  let [first, last] = [Infinity, -Infinity];
  const include = (time: number): void => {
    if (Number.isFinite(time)) [first, last] = [Math.min(first, time), Math.max(last, time)];
  };
  times.forEach(include);
  for (const { bars } of lanes) for (const { from, to } of bars) [from, to].forEach(include);
  if (first > last) return [0, 10_000];
  return first === last ? [first - 1000, last + 1000] : [first, last];
}

function initialsOf(keys: readonly Key[]): TimelineModel["initialOf"] {
  const names = keys.length <= 40 ? keys.map((key) => [...keyName(key)!]) : [];
  const [firsts, lasts] = [names.map((name) => name[0] ?? ""), names.map((name) => name.at(-1) ?? "")];
  // A word is known by its first letter, and one of a numbered series by its digit.
  const candidates = lasts.every((letter) => /\d/.test(letter)) ? [lasts, firsts] : [firsts];
  const initials = candidates.find((letters) => new Set(letters).size === keys.length);
  return (key) => (key && initials?.[key.index]) ?? "";
}
