import { addMonths, dateAt, floorMod } from "../../../jdk/time/calendar.ts";
import { sqlExpressionMessages } from "../../../messages/en/sql-expression.ts";
import { CodedError } from "../../../messages/message.ts";
import { DAY_MILLIS, localDateText, localTimeText, timeOfDayAt } from "../../../types/values/local-time.ts";
import type { Logical } from "../../../types/model/logical.ts";
import { epochMillis, nanosOfMilli, type Timestamp, timestampOf } from "../../../types/values/timestamps.ts";

// SQL's dates and times, over milliseconds since 1970 with no zone.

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

/** The `TIME` of day, cut to this many digits of the second. */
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

/** Makes a timestamp from a whole second (in milliseconds) and the nanoseconds after it, cut to a precision. */
export function timestampAt(second: number, nanos: number, precision: number): Timestamp {
  const kept = nanos - (nanos % 10 ** (9 - precision));
  return timestampOf(second + Math.floor(kept / 1e6), kept % 1e6);
}
