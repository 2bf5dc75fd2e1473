import {
  clockMillis,
  dateAt,
  daysInMonth,
  floorMod,
  fractionNanos,
  isDate,
  startOfDate,
  weekdayAt,
} from "../../../jdk/time/calendar.ts";
import { formatMoment } from "../../../jdk/time/format.ts";
import { type Field, type Piece, piecesOf } from "../../../jdk/time/pattern.ts";
import { legacyInstant, readLegacy } from "../../../jdk/time/read-legacy.ts";
import { readModern, type Values } from "../../../jdk/time/read-modern.ts";
import { sqlExpressionMessages } from "../../../messages/en/sql-expression.ts";
import { CodedError } from "../../../messages/message.ts";
import { DAY_MILLIS } from "../../../types/values/local-time.ts";
import { epochMillis, nanosOfMilli, type Timestamp } from "../../../types/values/timestamps.ts";

// What Flink's functions make of Java's patterns for times. They fill in whatever a text leaves out.

function refuseZone({ letter, count }: Field): never {
  throw new CodedError(sqlExpressionMessages.zoneLetter(letter.repeat(count)));
}

/** Formats a time that has no zone, as `DateTimeFormatter` does. */
export function formatModern(local: Timestamp, pattern: string): string {
  const millis = epochMillis(local);
  const nanos = floorMod(millis, DAY_MILLIS) * 1e6 + nanosOfMilli(local);
  return formatMoment({ days: Math.floor(millis / DAY_MILLIS), nanos }, piecesOf(pattern, "modern"), refuseZone);
}

/** Parses an instant as `SimpleDateFormat` does. */
export function parseLegacy(text: string, pattern: string, zone: string): number | undefined {
  const { values } = readLegacy(text, piecesOf(pattern, "legacy"));
  const instant = values && Number(legacyInstant(values, zone));
  return instant === undefined || Number.isNaN(new Date(instant).getTime()) ? undefined : instant;
}

function dateOf({ y, M, d, D, E }: Values): number | undefined {
  const [year, month, day] = [y ?? 1970, M ?? 1, d ?? 1];
  const isWhole = y !== undefined && M !== undefined && d !== undefined;
  if (year < 1 || year > 9999) return undefined;
  if (!isWhole && y !== undefined && D !== undefined) {
    const date = startOfDate(year, 1, D);
    const found = dateAt(date);
    return found.year === year && found.month === (M ?? found.month) ? date : undefined;
  }
  const kept = isWhole && day <= 31 ? Math.min(day, daysInMonth(year, month)) : day;
  if (!isDate(year, month, kept)) return undefined;
  const date = startOfDate(year, month, kept);
  return isWhole && (E ?? weekdayAt(date)) !== weekdayAt(date) ? undefined : date;
}

/** An hour of the 12-hour clock counts only with AM or PM. */
function clockOf({ H, k, K, h, a, m = 0, s = 0, S = 0 }: Values): number | undefined {
  if (m > 59 || s > 59 || S >= 1e9 || (k ?? 0) > 24 || (h ?? 0) > 12 || (K ?? 0) > 11) return undefined;
  const ofHalfDay = h ?? K;
  const hour =
    H ?? (k !== undefined ? k % 24 : ofHalfDay !== undefined && a !== undefined ? (ofHalfDay % 12) + 12 * a : 0);
  if (H !== undefined && a !== undefined && a !== Math.floor(H / 12)) return undefined;
  const clock = clockMillis(hour, m, s);
  return clock + S > DAY_MILLIS && hour >= 24 ? undefined : clock + Math.floor(S / 1e6);
}

/** Parses a time that has no zone, and returns it in milliseconds. */
export function parseModern(text: string, pieces: Piece[]): number | undefined {
  const { values, end } = readModern(text, pieces);
  // A zone is read, and then has no effect.
  if (!values || end < text.length) return undefined;
  const [date, clock] = [dateOf(values), clockOf(values)];
  return date === undefined || clock === undefined ? undefined : date + clock;
}

/** The form of JDBC, which Flink tries if the pattern does not fit. What is too great carries over. */
export function parseJdbc(text: string): number | undefined {
  const parts = /^(\d{4})-(\d\d?)-(\d\d?)(?: (\d{1,9}):(\d{1,9}):(\d{1,9})(?:\.(\d{1,9}))?)?$/.exec(text.trim());
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0] = (parts?.slice(1, 7) ?? []).map((part) =>
    Number(part ?? 0),
  );
  if (month < 1 || month > 12 || day < 1 || day > 31) return undefined;
  return (
    startOfDate(year, month, day) + clockMillis(hour, minute, second) + Math.floor(fractionNanos(parts![7] ?? "") / 1e6)
  );
}
