import { sqlExpressionMessages } from "../../../messages/en/sql-expression.ts";
import { CodedError } from "../../../messages/message.ts";
import { DAY_MILLIS, localDateText, localTimeText, timeOfDayAt } from "../../../types/local-time.ts";
import type { Logical } from "../../../types/logical.ts";
import { epochMillis, nanosOfMilli, type Timestamp, timestampOf } from "../../../types/timestamps.ts";

// The Gregorian calendar, over milliseconds since 1970 with no zone.

export const UNIT_MILLIS: Record<string, number> = {
  WEEK: 7 * DAY_MILLIS,
  DAY: DAY_MILLIS,
  HOUR: 3_600_000,
  MINUTE: 60_000,
  SECOND: 1000,
  MILLISECOND: 1,
};

export const UNIT_MONTHS: Record<string, number> = {
  MILLENNIUM: 12_000,
  CENTURY: 1200,
  DECADE: 120,
  YEAR: 12,
  QUARTER: 3,
  MONTH: 1,
};

/** The calendar repeats after 400 years, which are this long. `Date` is used within one such cycle, as its range is small. */
const CYCLE_MILLIS = 146_097 * DAY_MILLIS;

export function floorMod(value: number, divisor: number): number {
  return value - Math.floor(value / divisor) * divisor;
}

/** Months count from 1. A month or a day that is out of range carries over. */
export function startOfDate(year: number, month: number, day: number): number {
  const cycles = Math.floor((year + month / 12 - 2000) / 400);
  return Date.UTC(year - 400 * cycles, month - 1, day) + cycles * CYCLE_MILLIS;
}

export function dateAt(millis: number): { year: number; month: number; day: number } {
  const cycles = Math.floor(millis / CYCLE_MILLIS);
  const date = new Date(floorMod(millis, CYCLE_MILLIS));
  return { year: date.getUTCFullYear() + 400 * cycles, month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}

export function daysInMonth(year: number, month: number): number {
  return (startOfDate(year, month + 1, 1) - startOfDate(year, month, 1)) / DAY_MILLIS;
}

export function isDate(year: number, month: number, day: number): boolean {
  return month >= 1 && month <= 12 && day >= 1 && day <= daysInMonth(year, month);
}

/** From 0 for Sunday. */
export function weekdayAt(millis: number): number {
  return floorMod(Math.floor(millis / DAY_MILLIS) + 4, 7);
}

export function dayOfYearAt(millis: number): number {
  return Math.floor((millis - startOfDate(dateAt(millis).year, 1, 1)) / DAY_MILLIS) + 1;
}

/** A week belongs to the year of one of its days: its Thursday in ISO 8601, and its Saturday in the United States. */
export function weekAt(millis: number, rule: "ISO" | "US"): { year: number; week: number } {
  const weekday = weekdayAt(millis);
  const deciding = millis + (rule === "ISO" ? 3 - ((weekday + 6) % 7) : 6 - weekday) * DAY_MILLIS;
  return { year: dateAt(deciding).year, week: Math.ceil(dayOfYearAt(deciding) / 7) };
}

/** A day that the month lacks becomes its last. */
export function addMonths(millis: number, months: number): number {
  const { year, month, day } = dateAt(millis);
  const lastDay = daysInMonth(year, month + months);
  return startOfDate(year, month + months, Math.min(day, lastDay)) + floorMod(millis, DAY_MILLIS);
}

/** The whole months from one time to another. As in Flink, the time of day counts only when going forwards. */
export function monthsBetween(from: number, to: number): number {
  const [fromTime, toTime] = [floorMod(from, DAY_MILLIS), floorMod(to, DAY_MILLIS)];
  const [fromDay, toDay] = [from - fromTime, to - toTime];
  const months = fromDay <= toDay ? monthsForwards(fromDay, toDay) : 0 - monthsForwards(toDay, fromDay);
  return addMonths(fromDay, months) === toDay && toTime < fromTime ? months - 1 : months;
}

function monthsForwards(from: number, to: number): number {
  const [first, last] = [dateAt(from), dateAt(to)];
  const months = (last.year - first.year) * 12 + last.month - first.month;
  return addMonths(from, months) > to ? months - 1 : months;
}

/** The `DATE` that a time is in. */
export function dateValue(millis: number): string {
  const text = localDateText(Math.floor(millis / DAY_MILLIS));
  if (text === undefined) throw new CodedError(sqlExpressionMessages.dateOutOfRange());
  return text;
}

/** The `TIME` of day, cut to so many digits of the second. */
export function timeValue(millis: number, precision = 3): string {
  const ofDay = floorMod(millis, DAY_MILLIS);
  return localTimeText(timeOfDayAt(ofDay - (ofDay % 10 ** Math.max(0, 3 - precision))));
}

/** Gives a date, a time of day or a timestamp as milliseconds. */
export function millisReader({ kind }: Logical): (value: unknown) => number {
  if (kind === "DATE") return (date) => Date.parse(date as string);
  return kind === "TIME" ? (time) => Date.parse(`1970-01-01T${time as string}Z`) : epochMillis;
}

/** Changes a timestamp's milliseconds, and keeps its digits beyond those. */
export function moveTimestamp(timestamp: Timestamp, move: (millis: number) => number): Timestamp {
  if (typeof timestamp === "number") return move(timestamp);
  return timestampOf(move(epochMillis(timestamp)), nanosOfMilli(timestamp));
}

export function nanosOfSecond(timestamp: Timestamp): number {
  return floorMod(epochMillis(timestamp), 1000) * 1e6 + nanosOfMilli(timestamp);
}

/** From a whole second, in milliseconds, and the nanoseconds after it, cut to so many digits. */
export function timestampAt(second: number, nanos: number, precision: number): Timestamp {
  const kept = nanos - (nanos % 10 ** (9 - precision));
  return timestampOf(second + Math.floor(kept / 1e6), kept % 1e6);
}
