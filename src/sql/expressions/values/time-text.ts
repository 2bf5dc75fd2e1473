import { DAY_MILLIS, localTimeText, timeOfDayAt } from "../../../types/values/local-time.ts";
import { epochMillis, type Timestamp } from "../../../types/values/timestamps.ts";
import {
  clockMillis,
  dateAt,
  daysInMonth,
  floorMod,
  fractionNanos,
  isDate,
  padded,
  startOfDate,
} from "../../../jdk/time/calendar.ts";
import { nanosOfSecond, timestampAt } from "./calendar.ts";

// Times as `CAST` reads and writes them, and as Java prints them. A reader gives undefined for text that it cannot read.

/** A missing month or day is the first, and whatever follows a space is left out. */
export function readDate(text: string): number | undefined {
  const parts = /^\s*(\d+)(?:-(\d+)(?:-(\d+))?)?\s*$/.exec(text.indexOf(" ") > 0 ? text.split(" ", 1)[0]! : text);
  if (!parts) return undefined;
  const [year, month, day] = [Number(parts[1]), Number(parts[2] ?? 1), Number(parts[3] ?? 1)];
  return year <= 9999 && isDate(year, month, day) ? startOfDate(year, month, day) : undefined;
}

/** Minutes and seconds may be missing. The fourth digit of a fraction rounds, and an offset is added. */
export function readTime(text: string): number | undefined {
  const parts = /^\s*(\d+)(?::(\d+)(?::(\d+)(?:\.(\d*)[^+-]*)?)?)?\s*(?:([+-])(\d+)(?::(\d+))?\s*)?$/.exec(text);
  if (!parts) return undefined;
  const [, hour, minute = 0, second = 0, fraction = "", sign, offsetHours = 0, offsetMinutes = 0] = parts;
  if (Number(hour) > 23 || Number(minute) > 59 || Number(second) > 59) return undefined;
  const offset = (sign === "-" ? -1 : 1) * clockMillis(Number(offsetHours), Number(offsetMinutes), 0);
  return clockMillis(Number(hour), Number(minute), Number(second)) + Math.round(fractionNanos(fraction) / 1e6) + offset;
}

/**
 * Parses a timestamp leniently, as Java does. The 30th of February is that month's last day, and 24:00:00 is the next
 * midnight.
 */
export function readTimestamp(text: string, precision: number): Timestamp | undefined {
  const parts = /^(\d{4})-(\d\d?)-(\d\d?)(?: (\d\d?):(\d\d?):(\d\d?)(?:\.(\d{0,9}))?)?$/.exec(text);
  if (!parts) return undefined;
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0] = parts
    .slice(1, 7)
    .map((part) => Number(part ?? 0));
  const nanos = fractionNanos(parts[7] ?? "");
  const clock = clockMillis(hour, minute, second);
  if (year < 1 || month < 1 || month > 12 || day < 1 || day > 31) return undefined;
  if (minute > 59 || second > 59 || clock + nanos / 1e6 > DAY_MILLIS) return undefined;
  return timestampAt(startOfDate(year, month, Math.min(day, daysInMonth(year, month))) + clock, nanos, precision);
}

function dateText(millis: number): string {
  const { year, month, day } = dateAt(millis);
  const sign = year < 0 ? "-" : year > 9999 ? "+" : "";
  return `${sign}${padded(Math.abs(year), 4)}-${padded(month, 2)}-${padded(day, 2)}`;
}

/** Formats the time of day with a fraction of three, six or nine digits, or none. */
function clockText(timestamp: Timestamp): string {
  return localTimeText({
    ...timeOfDayAt(floorMod(epochMillis(timestamp), DAY_MILLIS)),
    nano: nanosOfSecond(timestamp),
  });
}

/** `2026-03-01 12:00:00.250`, with just `precision` digits after the point. */
export function sqlTimestampText(timestamp: Timestamp, precision: number): string {
  const fraction = precision === 0 ? "" : `.${padded(nanosOfSecond(timestamp), 9).slice(0, precision)}`;
  return `${dateText(epochMillis(timestamp))} ${clockText(timestamp).slice(0, 8)}${fraction}`;
}

/** `12:00:00.25`. A fraction loses its last zeros, but keeps one digit. */
export function sqlTimeText(time: string, precision: number): string {
  if (precision === 0) return time.slice(0, 8);
  return `${time.slice(0, 8)}.${time.slice(9).replace(/0+$/, "").slice(0, precision) || "0"}`;
}

/** Formats an interval as in `+1 02:03:04.000`. */
export function sqlDayTimeText(millis: number): string {
  const size = Math.abs(millis);
  return `${millis < 0 ? "-" : "+"}${Math.floor(size / DAY_MILLIS)} ${sqlTimestampText(size % DAY_MILLIS, 3).slice(11)}`;
}

/** Formats an interval as in `+1-02`. */
export function sqlYearMonthText(months: number): string {
  return `${months < 0 ? "-" : "+"}${Math.floor(Math.abs(months) / 12)}-${padded(Math.abs(months) % 12, 2)}`;
}

/** Java's `LocalTime` leaves out seconds that are zero. */
export function javaTimeText(time: string): string {
  return time.length === 8 && time.endsWith(":00") ? time.slice(0, 5) : time;
}

export function javaDateTimeText(timestamp: Timestamp): string {
  return `${dateText(epochMillis(timestamp))}T${javaTimeText(clockText(timestamp))}`;
}

export function javaInstantText(timestamp: Timestamp): string {
  return `${dateText(epochMillis(timestamp))}T${clockText(timestamp)}Z`;
}

/** Formats a duration as in `PT26H3M4.5S`. */
export function javaDurationText(millis: number): string {
  const parts = { H: Math.trunc(millis / 3_600_000), M: Math.trunc(millis / 60_000) % 60, S: (millis % 60_000) / 1000 };
  const text = Object.entries(parts).map(([unit, count]) => (count === 0 ? "" : `${count}${unit}`));
  return `PT${text.join("") || "0S"}`;
}
