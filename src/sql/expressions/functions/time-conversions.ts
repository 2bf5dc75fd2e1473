import { sqlExpressionMessages } from "../../../messages/en/sql-expression.ts";
import { CodedError } from "../../../messages/message.ts";
import { quote } from "../../../types/text/show.ts";
import type { Timestamp } from "../../../types/values/timestamps.ts";
import type { Functions } from "../forms.ts";
import { int, long, number, optional, orNull, text, timestamp } from "../parameters.ts";
import { formatLegacy } from "../../../jdk/time/format.ts";
import { PATTERN_READERS } from "../../../jdk/time/pattern.ts";
import { formatModern, parseJdbc, parseLegacy, parseModern } from "../patterns/times.ts";
import { BIGINT, DATE, STRING, TIMESTAMP_3, TIMESTAMP_LTZ_3 } from "../types.ts";
import { startOfDate } from "../../../jdk/time/calendar.ts";
import { dateValue, moveTimestamp } from "../values/calendar.ts";
import { type Long, multiplyLongs } from "../values/integers.ts";
import { readDate, readTimestamp } from "../values/time-text.ts";
import { legacyZoneNamed, toEpochMillis, toLocalMillis, zoneNamed } from "../../../jdk/time/zones.ts";

// These functions convert between times and text or numbers.

const USUAL_PATTERN = "yyyy-MM-dd HH:mm:ss";
const LEAST_LONG = -(2n ** 63n);
const [FIRST_INSTANT, END_OF_INSTANTS] = [startOfDate(0, 1, 1), startOfDate(10_000, 1, 1)];

function toTimestamp(value: string, pattern?: string): Timestamp | null {
  if (pattern === undefined) return readTimestamp(value, 3) ?? null;
  const pieces = PATTERN_READERS.modern(pattern);
  return (pieces && (parseModern(value, pieces) ?? parseJdbc(value))) ?? null;
}

/** As in Flink, text is read in UTC unless a zone is given, whatever the session's. */
function textToInstant(value: string, pattern?: string, zoneName = "UTC"): Timestamp | null {
  const local = toTimestamp(value, pattern);
  if (local === null && pattern === undefined)
    throw new CodedError(sqlExpressionMessages.unreadableTime(quote(value), USUAL_PATTERN));
  const zone = zoneNamed(zoneName);
  return local === null || !zone ? null : toEpochMillis(local as number, zone);
}

/** A decimal loses its fraction first, and a double only once it is milliseconds. */
function numberToInstant(value: Long | string, precision = 3): number | null {
  if (precision !== 0 && precision !== 3)
    throw new CodedError(sqlExpressionMessages.badArgument("TO_TIMESTAMP_LTZ", String(precision), "0, 3"));
  const count = typeof value === "string" ? Number(value.split(".", 1)[0]) : Number(value);
  const millis = Math.trunc(precision === 0 ? count * 1000 : count) + 0;
  return millis >= FIRST_INSTANT && millis < END_OF_INSTANTS ? millis : null;
}

function toDate(value: string, pattern?: string): string | null {
  const millis = pattern === undefined ? readDate(value) : parseLegacy(value, pattern, "UTC");
  if (millis !== undefined) return dateValue(millis);
  if (pattern === undefined) return null;
  throw new CodedError(sqlExpressionMessages.unreadableTime(quote(value), pattern));
}

function reformat(value: string, pattern: string, from = "UTC", to = "UTC"): string | null {
  const epoch = parseLegacy(value, USUAL_PATTERN, from);
  return epoch === undefined ? null : formatLegacy(epoch, pattern, to);
}

export const TIME_CONVERSIONS: Functions = {
  DATE_FORMAT: [
    {
      takes: [timestamp, text],
      returns: STRING,
      nulls: "possible",
      bind({ types, scope }) {
        if (types[0]!.kind === "TIMESTAMP") return formatModern;
        const toLocal = (epoch: number): number => toLocalMillis(epoch, scope.zone);
        return (value: Timestamp, pattern: string) => formatModern(moveTimestamp(value, toLocal), pattern);
      },
    },
    { takes: [text, text], returns: STRING, nulls: "possible", run: reformat },
  ],
  TO_TIMESTAMP: { takes: [text, optional(text)], returns: TIMESTAMP_3, nulls: "possible", run: toTimestamp },
  TO_TIMESTAMP_LTZ: [
    { takes: [number, optional(int)], returns: TIMESTAMP_LTZ_3, nulls: "possible", run: numberToInstant },
    {
      takes: [text, optional(orNull(text)), optional(orNull(text))],
      returns: TIMESTAMP_LTZ_3,
      nulls: "possible",
      run: textToInstant,
    },
  ],
  TO_DATE: { takes: [text, optional(text)], returns: DATE, nulls: "possible", run: toDate },
  FROM_UNIXTIME: {
    takes: [long, optional(text)],
    returns: STRING,
    nulls: "possible",
    bind:
      ({ scope }) =>
      (seconds: Long, pattern = USUAL_PATTERN) =>
        formatLegacy(Number(multiplyLongs(seconds, 1000)), pattern, scope.zone),
  },
  UNIX_TIMESTAMP: [
    {
      takes: [],
      returns: BIGINT,
      isVolatile: true,
      bind:
        ({ scope }) =>
        () =>
          Math.floor(scope.currentTime() / 1000),
    },
    {
      takes: [text, optional(text)],
      returns: BIGINT,
      bind:
        ({ scope }) =>
        (value: string, pattern = USUAL_PATTERN) => {
          const epoch = parseLegacy(value, pattern, scope.zone);
          return epoch === undefined ? LEAST_LONG : Math.trunc(epoch / 1000) + 0;
        },
    },
  ],
  CONVERT_TZ: {
    takes: [text, text, text],
    returns: STRING,
    nulls: "possible",
    run: (value: string, from: string, to: string) =>
      reformat(value, USUAL_PATTERN, legacyZoneNamed(from), legacyZoneNamed(to)),
  },
};
