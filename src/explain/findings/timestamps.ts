import { describeMillis } from "../../time/duration.ts";
import type { Arrival } from "../../trace/history.ts";
import type { Trace } from "../../trace/trace.ts";
import { firstIndexWhere } from "../../trace/work.ts";
import { DAY, TimeStyle } from "../clocks.ts";
import { isZone, offsetsIn } from "../zones.ts";
import type { Detector } from "./finding.ts";

// These detectors find timestamps in the wrong unit or zone.

const HOUR = 3_600_000;
const YEAR = 365.2425 * DAY;
/** The epoch seconds of the years 1989 to 2096. */
const EPOCH_SECONDS = [6e8, 4e9] as const;
const WIDEST_ZONE_GAP = 14;
const CLOSE = HOUR / 6;

export const wrongUnit: Detector = ({ history: { operator, arrivals }, words }) => {
  const [first] = arrivals;
  if (!first || !operator.watermarks) return undefined;
  const perSecond = [1, 1e6, 1e9].find((unit) =>
    arrivals.timestamp.every((time) => time >= EPOCH_SECONDS[0] * unit && time <= EPOCH_SECONDS[1] * unit),
  );
  if (!perSecond) return undefined;
  const { id: subject, timestamp } = first;
  const date = (millis: number): string => new Date(millis).toISOString().slice(0, 10);
  const [given, meant] = [String(timestamp), date((timestamp / perSecond) * 1000)];
  if (perSecond === 1)
    return { kind: "secondsForMillis", subject, ...words.secondsForMillis(given, date(timestamp), meant) };
  const year = Math.floor(1970 + timestamp / YEAR);
  return { kind: "microsForMillis", subject, ...words.microsForMillis(given, year, meant, perSecond / 1000) };
};

export const mixedZones: Detector = function* ({ formatter, history: { operator, arrivals }, words }) {
  if (!operator.watermarks) return undefined;
  let first: { arrival: Arrival; hours: number } | undefined;
  const { timestamp } = arrivals;
  const straggler = yield* firstIndexWhere(arrivals.length - 1, (row) => {
    if (row === 0) return false;
    const before = timestamp[row - 1]!;
    const hours = Math.round((timestamp[row]! - before) / HOUR);
    const isOdd = Math.abs(hours) >= 1 && Math.abs(timestamp[row + 1]! - before) < CLOSE;
    if (!isOdd) return false;
    first ??= { arrival: arrivals.get(row)!, hours };
    const isWhole = Math.abs(hours) <= WIDEST_ZONE_GAP && Math.abs(timestamp[row]! - before - hours * HOUR) < CLOSE;
    // Among stragglers of every size, some fall on a whole hour by chance.
    return !isWhole || Math.abs(hours) !== Math.abs(first.hours);
  });
  if (!first || straggler >= 0) return undefined;
  return {
    kind: "mixedZones",
    subject: first.arrival.id,
    ...words.mixedZones(formatter.record(first.arrival), Math.abs(first.hours), first.hours > 0),
  };
};

interface Zone {
  name: string;
  /** How far the zone is ahead of UTC. */
  ahead: number;
}

const ZONE_NAME = /["'`]([A-Z][a-z]+(?:\/[\w+-]+)+)["'`]/g;
/** Matches a fixed offset, as in `"+08:00"`, `"GMT+8"` and `ZoneOffset.ofHours(8)`. */
const FIXED_OFFSET =
  /["'`](?:(?:GMT|UTC)([+-]\d\d?)(?::?(\d\d))?|([+-]\d\d):(\d\d))["'`]|ZoneOffset\.ofHours\(([+-]?\d\d?)\)/g;

/** The zone that the code names, unless it names several that differ at this time. */
function zoneInCode({ code }: Trace, time: number): Zone | undefined {
  const text = code?.files.map((file) => file.text).join("\n") ?? "";
  const names = new Set([...text.matchAll(ZONE_NAME)].map(([, name]) => name!));
  const named = [...names].filter(isZone).map((name) => ({ name, ahead: offsetsIn(name)(time) }));
  const fixed = [...text.matchAll(FIXED_OFFSET)].map((match) => {
    const [hours = "", minutes = "00"] = match.slice(1).filter(Boolean);
    const [sign, whole] = [hours.startsWith("-") ? -1 : 1, Math.abs(Number(hours))];
    const name = `UTC${sign < 0 ? "−" : "+"}${whole}${minutes === "00" ? "" : `:${minutes}`}`;
    return { name, ahead: sign * (whole * HOUR + Number(minutes) * 60_000) };
  });
  const [zone, ...others] = [...named, ...fixed];
  return others.every(({ ahead }) => ahead === zone!.ahead) ? zone : undefined;
}

/**
 * Detects daily windows that are cut in UTC, compared with the displayed zone or else the zone in which the code reads
 * its times.
 */
export const daysInUtc: Detector = ({ formatter, history: { operator, windows }, words }) => {
  const shape = operator.window?.shape;
  const [window] = windows;
  if (!window || (shape?.kind !== "tumbling" && shape?.kind !== "sliding") || shape.offset !== 0) return undefined;
  const style = formatter.styleOf(window);
  if ((shape.kind === "sliding" ? shape.slide : shape.size) % DAY !== 0) return undefined;
  const isOnView = isZone(style.display);
  const zone = isOnView
    ? { name: style.display, ahead: style.offsetAt(window.start) }
    : Math.abs(window.start) < EPOCH_SECONDS[1] * 1000 && zoneInCode(formatter.trace, window.start);
  if (!zone || zone.ahead === 0) return undefined;
  const start = new TimeStyle(window.start, window.start, "UTC").tick(window.start + zone.ahead);
  return {
    kind: "daysInUtc",
    subject: window.id,
    fix: { kind: "offset", line: operator.window!.line, millis: -zone.ahead, goals: [] },
    ...words.daysInUtc(zone.name, start, describeMillis(-zone.ahead).replace("-", "−"), !isOnView),
  };
};
