import type { Long } from "../../runtime/long.ts";
import { JavaDate, SqlDate, SqlTime, Timestamp } from "../time/date.ts";
import {
  atInstant,
  atLocal,
  DateTime,
  type DateTimeClass,
  Instant,
  LocalDate,
  LocalDateTime,
  LocalTime,
  OffsetDateTime,
  ZonedDateTime,
} from "../time/date-time.ts";
import { DateTimeFormatter } from "../time/date-time-formatter.ts";
import { SimpleDateFormat } from "../time/simple-date-format.ts";
import { defaultZone, type TimeZone, type ZoneId, zoneOf } from "../time/zone.ts";

export type Time = JavaDate | DateTime;

const DATE_CLASSES = new Map<string, typeof JavaDate>([
  ["java.util.Date", JavaDate],
  ["java.sql.Date", SqlDate],
  ["java.sql.Time", SqlTime],
  ["java.sql.Timestamp", Timestamp],
]);

export const MODERN_CLASSES = new Map<string, DateTimeClass>(
  Object.entries({ Instant, LocalDate, LocalTime, LocalDateTime, OffsetDateTime, ZonedDateTime }).map(
    ([name, Kind]) => [`java.time.${name}`, Kind],
  ),
);

export const isTime = (value: unknown): value is Time => value instanceof JavaDate || value instanceof DateTime;
export const isTimeClass = (name: string): boolean => DATE_CLASSES.has(name) || MODERN_CLASSES.has(name);

/** An object of the class of that name. */
export function timeAt(className: string, millis: Long): Time {
  const Kind = MODERN_CLASSES.get(className);
  if (!Kind) return new (DATE_CLASSES.get(className)!)(millis);
  return Kind === Instant ? Instant.ofEpochMilli(millis) : atInstant(Kind, BigInt(millis) * 1_000_000n, defaultZone());
}

export function formatTime(time: Time, pattern: string, zone?: TimeZone): string {
  if (time instanceof JavaDate) return new SimpleDateFormat(pattern, zone).format(time.getTime());
  const shown = time instanceof Instant ? atInstant(ZonedDateTime, time.epochNanos, defaultZone()) : time;
  return DateTimeFormatter.ofPattern(pattern).format(shown);
}

/** Formats a time with one of `DateTimeFormatter`'s constants. */
export const isoText = (time: DateTime, constant: string): string => DateTimeFormatter.constant(constant).format(time);

/**
 * Parses a time. If the text does not fit, it returns undefined for a legacy date class, and throws for a modern one.
 */
export function parseTimeAs(className: string, text: string, pattern: string, zone?: TimeZone): Time | undefined {
  const Kind = MODERN_CLASSES.get(className);
  if (Kind) return DateTimeFormatter.ofPattern(pattern).parseAs(Kind, text);
  const { millis } = new SimpleDateFormat(pattern, zone).read(text);
  return millis === undefined ? undefined : timeAt(className, millis);
}

const COMMON_FORM =
  /^(\d{4})[-/](\d\d)[-/](\d\d)(?:[T ](\d\d):(\d\d)(?::(\d\d)(?:\.(\d{1,9}))?)?(Z|[+-]\d\d(?::?\d\d)?)?)?$/;

/** Reads a date, perhaps with a time and an offset, in ISO's order. It gives undefined for anything else. */
export function parseCommonTime(text: string, zone: ZoneId = defaultZone()): DateTime | undefined {
  const [, year, month, day, hour = "0", minute = "0", second = "0", fraction = "", offset] =
    COMMON_FORM.exec(text) ?? [];
  const [months, days] = [Number(month), Number(day)];
  if (!(months >= 1 && months <= 12 && days >= 1 && days <= 31 && Number(hour) <= 24 && Number(minute) < 60))
    return undefined;
  const epochDay = Date.UTC(Number(year), months - 1, days) / 86_400_000 + Math.floor(Number(hour) / 24);
  const nanos =
    (((Number(hour) % 24) * 60 + Number(minute)) * 60 + Number(second)) * 1e9 + Number(fraction.padEnd(9, "0"));
  return atLocal(ZonedDateTime, epochDay, nanos, offset ? zoneOf(offset) : zone);
}

/** An object of the class of that name. */
export function timeFrom(className: string, time: DateTime): Time {
  const Kind = MODERN_CLASSES.get(className);
  if (!Kind) return timeAt(className, time.toEpochMilli());
  return atInstant(
    Kind,
    time.epochNanos,
    Kind.parts.includes("offset") ? time.zone : Kind === Instant ? zoneOf("Z") : defaultZone(),
  );
}
