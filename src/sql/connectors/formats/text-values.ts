import { narrowLong } from "../../../types/checks/basic-values.ts";
import { parseDecimal } from "../../../types/values/decimal.ts";
import { DAY_MILLIS } from "../../../types/values/local-time.ts";
import type { Logical } from "../../../types/model/logical.ts";
import type { Timestamp } from "../../../types/values/timestamps.ts";
import { readDouble } from "../../expressions/casts/from-text.ts";
import { clockMillis, daysInMonth, fractionNanos, isDate, startOfDate } from "../../../jdk/time/calendar.ts";
import { dateValue, timestampAt, timeValue } from "../../expressions/values/calendar.ts";
import { fitDecimal } from "../../expressions/values/decimals.ts";
import { INTEGER_BITS, type Long } from "../../expressions/values/integers.ts";

// Flink's formats read text more strictly than its casts do, and each in its own way.

/** Parses a text, or returns undefined if it is not of the reader's type. */
export type TextReader = (text: string) => unknown;

/** The two notations of times in JSON, and the one in CSV. */
export type Spelling = "sql" | "iso" | "csv";

declare function atob(base64: string): string;

export function textValueReader(type: Logical, spelling: Spelling): TextReader {
  switch (type.kind) {
    case "STRING":
      return (text) => text;
    case "BOOLEAN":
      return (text) => text.trim().toLowerCase() === "true";
    case "DOUBLE":
      return readNumber;
    case "FLOAT":
      return (text) => {
        const value = readNumber(text);
        return value && Math.fround(value);
      };
    case "DECIMAL":
      return (text) => {
        const value = parseDecimal(spelling === "csv" ? text : text.trim());
        return value && fitDecimal(value, type);
      };
    case "BYTES":
      return readBase64;
    case "DATE":
      return spelling === "csv" ? readLenientDate : readIsoDate;
    case "TIME":
      return (text) => readTimeOfDay(text, spelling === "csv" ? type.precision : undefined);
    case "TIMESTAMP":
    case "TIMESTAMP_LTZ":
      return timestampReader(spelling, type.kind === "TIMESTAMP_LTZ");
    default: {
      const bits = INTEGER_BITS[type.kind] ?? 64;
      return (text) => readInteger(text, bits);
    }
  }
}

const PLAIN_NUMBER = /^-?\d+(?:\.\d+)?$/;

function readNumber(text: string): number | undefined {
  return PLAIN_NUMBER.test(text) ? Number(text) : readDouble(text);
}

const INTEGER = /^\s*[+-]?\d+\s*$/;

function readInteger(text: string, bits: number): Long | undefined {
  if (!INTEGER.test(text)) return undefined;
  const value = Number(text);
  if (Number.isSafeInteger(value)) return fitsBits(value, bits) ? value + 0 : undefined;
  const long = BigInt(text);
  return BigInt.asIntN(bits, long) === long ? narrowLong(long) : undefined;
}

export function fitsBits(integer: number, bits: number): boolean {
  return bits === 64 || (integer << (32 - bits)) >> (32 - bits) === integer;
}

function readBase64(text: string): Uint8Array | undefined {
  try {
    if (text.replace(/\s/g, "").length % 4 !== 0) return undefined;
    return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  } catch {
    return undefined;
  }
}

function readIsoDate(text: string): string | undefined {
  const [, year, month, day] = /^(\d{4})-(\d\d)-(\d\d)$/.exec(text)?.map(Number) ?? [];
  return year !== undefined && isDate(year, month!, day!) ? text : undefined;
}

/** Reads a date as `java.sql.Date` does, so that the 30th of February is in March. */
function readLenientDate(text: string): string | undefined {
  const [, year, month = 0, day = 0] = /^(\d{4})-(\d\d?)-(\d\d?)$/.exec(text)?.map(Number) ?? [];
  return month >= 1 && month <= 12 && day >= 1 && day <= 31 ? dateValue(startOfDate(year!, month, day)) : undefined;
}

/** JSON has no `precision`: it needs the seconds, and drops their fraction. */
function readTimeOfDay(text: string, precision: number | undefined): string | undefined {
  const [, hour, minute, second, fraction = ""] = /^(\d\d):([0-5]\d)(?::([0-5]\d)(?:\.(\d{0,9}))?)?$/.exec(text) ?? [];
  if (!(Number(hour) < 24) || (second === undefined && precision === undefined)) return undefined;
  const millis = clockMillis(Number(hour), Number(minute), Number(second ?? 0));
  return timeValue(millis + Math.floor(fractionNanos(fraction) / 1e6), precision ?? 0);
}

const ZERO = "0".charCodeAt(0);
const DATE_LENGTH = "2026-03-01".length;

/** As in Flink, digits beyond a column's precision are kept. */
function timestampReader(spelling: Spelling, hasZone: boolean): (text: string) => Timestamp | undefined {
  const isIso = spelling === "iso";
  const seconds = String.raw`:[0-5]\d(?:\.\d{0,9})?`;
  const clock = isIso ? String.raw`T\d\d:[0-5]\d(?:${seconds})?` : String.raw` \d\d:[0-5]\d${seconds}`;
  const shape = new RegExp(String.raw`^\d{4}-\d\d-\d\d${clock}${hasZone ? "Z" : ""}$`, hasZone ? "" : "i");
  // Rows tend to share their day.
  let date = "none";
  let midnight = NaN;
  return (written) => {
    const text = spelling === "csv" ? written.trim() : written;
    if (!shape.test(text)) return undefined;
    if (!text.startsWith(date)) midnight = midnightOf((date = text.slice(0, DATE_LENGTH)), isIso);
    const end = text.length - Number(hasZone);
    const second = clockMillis(digitsAt(text, 11, 13), digitsAt(text, 14, 16), end > 16 ? digitsAt(text, 17, 19) : 0);
    const nanos = end > 20 ? digitsAt(text, 20, end) * NANOS_PER_DIGIT[end - 20]! : 0;
    if (Number.isNaN(midnight) || (second >= DAY_MILLIS && (isIso || second + nanos > DAY_MILLIS))) return undefined;
    return nanos % 1e6 === 0 ? midnight + second + nanos / 1e6 : timestampAt(midnight + second, nanos, 9);
  };
}

const NANOS_PER_DIGIT = Array.from({ length: 10 }, (_, digits) => 10 ** (9 - digits));

function digitsAt(text: string, start: number, end: number): number {
  let value = 0;
  for (let at = start; at < end; at++) value = value * 10 + text.charCodeAt(at) - ZERO;
  return value;
}

/** Unless it is strict, Java takes the 30th of February for that month's last day. */
function midnightOf(date: string, isStrict: boolean): number {
  const [year = 0, month = 0, day = 0] = date.split("-").map(Number);
  const kept = isStrict || day > 31 ? day : Math.min(day, daysInMonth(year, month));
  return isDate(year, month, kept) ? startOfDate(year, month, kept) : NaN;
}
