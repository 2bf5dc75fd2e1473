import { DAY_MILLIS } from "../../../types/values/local-time.ts";
import type { Logical } from "../../../types/model/logical.ts";
import { epochMillis, nanosOfMilli, type Timestamp } from "../../../types/values/timestamps.ts";
import type { Evaluate, Form, Functions, Site } from "../forms.ts";
import { keywordLiteral } from "../literals.ts";
import { dateTime, firstType, interval, keyword, keywordOf } from "../parameters.ts";
import { BIGINT } from "../types.ts";
import { dateAt, dayOfYearAt, floorMod, startOfDate, weekAt, weekdayAt } from "../../../jdk/time/calendar.ts";
import { dateValue, millisReader, timeValue, UNIT_MILLIS, UNIT_MONTHS } from "../values/calendar.ts";
import { offsetAt, toLocalMillis } from "../../../jdk/time/zones.ts";
import { toWholeNumber } from "./numbers.ts";

// Taking times apart, and rounding them. Flink divides where it should round down, so before 1970 a time of day is negative
// and belongs to the next date.

function quotient(value: number, divisor: number): number {
  return Math.trunc(value / divisor) + 0;
}

function dayOf(millis: number): number {
  return millis - (millis % DAY_MILLIS);
}

const DATE_FIELDS: Record<string, (day: number) => number> = {
  MILLENNIUM: (day) => Math.ceil(dateAt(day).year / 1000),
  CENTURY: (day) => Math.ceil(dateAt(day).year / 100),
  DECADE: (day) => quotient(dateAt(day).year, 10),
  YEAR: (day) => dateAt(day).year,
  ISOYEAR: (day) => weekAt(day, "ISO").year,
  QUARTER: (day) => Math.ceil(dateAt(day).month / 3),
  MONTH: (day) => dateAt(day).month,
  WEEK: (day) => weekAt(day, "ISO").week,
  DAY: (day) => dateAt(day).day,
  DOY: dayOfYearAt,
  DOW: (day) => weekdayAt(day) + 1,
  ISODOW: (day) => weekdayAt(day) || 7,
};

const CLOCK_FIELDS: Record<string, (millis: number, nanos: number) => number> = {
  HOUR: (millis) => quotient(millis % DAY_MILLIS, 3_600_000),
  MINUTE: (millis) => quotient(millis % 3_600_000, 60_000),
  SECOND: (millis) => quotient(millis % 60_000, 1000),
  MILLISECOND: (millis) => (millis % 1000) + 0,
  MICROSECOND: (millis, nanos) => (millis % 1000) * 1000 + quotient(nanos, 1000),
  NANOSECOND: (millis, nanos) => (millis % 1000) * 1e6 + nanos,
  EPOCH: (millis) => quotient(millis, 1000),
};

const INTERVAL_FIELDS: Record<string, Record<string, (amount: number, nanos: number) => number>> = {
  INTERVAL_YEAR_MONTH: {
    MILLENNIUM: (months) => quotient(months, 12_000),
    CENTURY: (months) => quotient(months, 1200),
    YEAR: (months) => quotient(months, 12),
    QUARTER: (months) => quotient((months % 12) - 1, 3) + 1,
    MONTH: (months) => (months % 12) + 0,
  },
  INTERVAL_DAY_TIME: { DAY: (millis) => quotient(millis, DAY_MILLIS), ...CLOCK_FIELDS },
};

function hasField({ kind }: Logical, unit: string): boolean {
  if (kind.startsWith("TIMESTAMP")) return true;
  if (unit === "MICROSECOND" || unit === "NANOSECOND") return false;
  if (kind === "DATE") return true;
  return unit !== "EPOCH" && unit in (INTERVAL_FIELDS[kind] ?? CLOCK_FIELDS);
}

function extractor({ operands, types: [, type], scope }: Site): Evaluate {
  const unit = keywordOf(operands[0])!;
  const ofInterval = INTERVAL_FIELDS[type!.kind]?.[unit];
  if (ofInterval) return (_: string, amount: number) => ofInterval(Number(amount), 0);
  const read =
    type!.kind === "TIMESTAMP_LTZ"
      ? (value: unknown) => toLocalMillis(epochMillis(value), scope.zone)
      : millisReader(type!);
  const [ofDate, ofClock] = [DATE_FIELDS[unit], CLOCK_FIELDS[unit]];
  // Flink takes a date's days for milliseconds here.
  if (type!.kind === "DATE" && ofClock && unit !== "EPOCH")
    return (_: string, date: string) => ofClock(read(date) / DAY_MILLIS, 0);
  if (ofDate) return (_: string, value: unknown) => ofDate(dayOf(read(value)));
  return (_: string, value: unknown) => ofClock!(read(value), nanosOfMilli(value));
}

const fieldUnit = keyword(...Object.keys(DATE_FIELDS), ...Object.keys(CLOCK_FIELDS));

function field(unit: string): Form[] {
  return [dateTime, interval].map((operand) => ({
    takes: [operand],
    rewrite: ([value], call, span) =>
      hasField(value!.type, unit) ? call("EXTRACT", keywordLiteral(unit, span), value!) : undefined,
  }));
}

/** Flink's rules, in which only the date decides whether a time is rounded up, and weeks start on Sunday. */
function roundDate(start: number, unit: string, isUp: boolean): number {
  const { year, month, day } = dateAt(start);
  const step = (isInside: boolean): number => Number(isUp && isInside);
  const isNewYear = month === 1 && day === 1;
  switch (unit) {
    case "DAY":
      return start + step(true) * DAY_MILLIS;
    case "WEEK":
      return start + (7 * step(weekdayAt(start) > 0) - weekdayAt(start)) * DAY_MILLIS;
    case "MONTH":
      return startOfDate(year, month + step(day > 1), 1);
    case "QUARTER":
      return startOfDate(year, 3 * (Math.ceil(month / 3) + step(!isNewYear)) - 2, 1);
    case "YEAR":
      return startOfDate(year + step(!isNewYear), 1, 1);
    default: {
      const years = UNIT_MONTHS[unit]! / 12;
      const first = year - floorMod(unit === "DECADE" ? year : year - 1, years);
      return startOfDate(first + step(true) * years, 1, 1);
    }
  }
}

function timeRounder({ operands, result, scope }: Site, isUp: boolean): Evaluate {
  const unit = keywordOf(operands[1])!;
  const size = unit === "WEEK" ? undefined : UNIT_MILLIS[unit];
  const round = (millis: number): number =>
    size ? millis + (isUp ? floorMod(-millis, size) : -floorMod(millis, size)) : roundDate(dayOf(millis), unit, isUp);
  const read = millisReader(result);
  switch (result.kind) {
    case "DATE":
      return (date: string) => (size && unit !== "DAY" ? date : dateValue(roundDate(read(date), unit, isUp)));
    case "TIME":
      return (time: string) => timeValue(round(read(time)));
    case "TIMESTAMP":
      return (value: Timestamp) => round(epochMillis(value)) + Number(isUp && size === 1 && nanosOfMilli(value) > 0);
    default:
      // Flink goes back with the offset that it came with, even across a change of the clocks.
      return (value: Timestamp) => {
        const offset = offsetAt(epochMillis(value), scope.zone);
        return round(epochMillis(value) + offset) - offset;
      };
  }
}

function rounding(name: string, direction: "floor" | "ceiling"): Form[] {
  const toUnit: Form = {
    takes: [dateTime, keyword(...Object.keys(UNIT_MONTHS), ...Object.keys(UNIT_MILLIS))],
    written: `${name}(DATE | TIME | TIMESTAMP TO unit)`,
    returns: (operands) => (hasField(operands[0]!.type, keywordOf(operands[1])!) ? firstType(operands) : undefined),
    bind: (site) => timeRounder(site, direction === "ceiling"),
  };
  return [toWholeNumber(direction), toUnit];
}

export const TIME_FIELDS: Functions = {
  EXTRACT: [dateTime, interval].map((operand) => ({
    takes: [fieldUnit, operand],
    written: `EXTRACT(unit FROM ${operand.name})`,
    returns: ([unit, value]) => (hasField(value!.type, keywordOf(unit)!) ? BIGINT : undefined),
    bind: extractor,
  })),
  YEAR: field("YEAR"),
  QUARTER: field("QUARTER"),
  MONTH: field("MONTH"),
  WEEK: field("WEEK"),
  DAYOFYEAR: field("DOY"),
  DAYOFMONTH: field("DAY"),
  DAYOFWEEK: field("DOW"),
  HOUR: field("HOUR"),
  MINUTE: field("MINUTE"),
  SECOND: field("SECOND"),
  FLOOR: rounding("FLOOR", "floor"),
  CEIL: rounding("CEIL", "ceiling"),
};
