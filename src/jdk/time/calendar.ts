import { DAY_MILLIS } from "../../types/values/local-time.ts";

// The Gregorian calendar, over milliseconds or days since 1970 with no zone. Only days are exact over all of Java's range.

export interface CivilDate {
  year: number;
  month: number;
  day: number;
}

/** The calendar repeats after 400 years, which are this long. `Date` is used within one such cycle, as its range is small. */
const CYCLE_DAYS = 146_097;
const CYCLE_MILLIS = CYCLE_DAYS * DAY_MILLIS;

export function floorMod(value: number, divisor: number): number {
  return value - Math.floor(value / divisor) * divisor;
}

/** Months count from 1. A month or a day that is out of range carries over. */
export function startOfDate(year: number, month: number, day: number): number {
  const cycles = Math.floor((year + month / 12 - 2000) / 400);
  return Date.UTC(year - 400 * cycles, month - 1, day) + cycles * CYCLE_MILLIS;
}

export function dateAt(millis: number): CivilDate {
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

/** The day of the week, from 0 for Sunday. */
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

/** Adds months to a date. A day that the new month lacks becomes that month's last day. */
export function addMonths(millis: number, months: number): number {
  const { year, month, day } = dateAt(millis);
  const lastDay = daysInMonth(year, month + months);
  return startOfDate(year, month + months, Math.min(day, lastDay)) + floorMod(millis, DAY_MILLIS);
}

export function dateOfDay(epochDay: number): CivilDate {
  const date = dateAt(millisInCycle(epochDay));
  date.year += 400 * Math.floor(epochDay / CYCLE_DAYS);
  return date;
}

/** Like `startOfDate`, but in days. */
export function dayOfDate(year: number, month: number, day: number): number {
  const cycles = Math.floor((year + month / 12 - 2000) / 400);
  return Date.UTC(year - 400 * cycles, month - 1, 1) / DAY_MILLIS + cycles * CYCLE_DAYS + day - 1;
}

/** The start of a day with the same month, day and weekday, within 400 years from 1970. */
export function millisInCycle(epochDay: number): number {
  return floorMod(epochDay, CYCLE_DAYS) * DAY_MILLIS;
}

/** 15 October 1582. Before that, Java's older classes use the Julian calendar. */
const FIRST_GREGORIAN_DAY = -141_427;
/** 1 January 1968 of the Julian calendar, which starts a run of four years with a leap year. */
const JULIAN_START = -718;

export function legacyDateOfDay(epochDay: number): CivilDate {
  if (epochDay >= FIRST_GREGORIAN_DAY) return dateOfDay(epochDay);
  const days = epochDay - JULIAN_START;
  const date = dateOfDay(dayOfDate(1968, 1, 1) + floorMod(days, 1461));
  date.year += 4 * Math.floor(days / 1461);
  return date;
}

export function legacyDayOfDate(year: number, month: number, day: number): number {
  const gregorian = dayOfDate(year, month, day);
  if (gregorian >= FIRST_GREGORIAN_DAY) return gregorian;
  const months = (year - 1968) * 12 + month - 1;
  const inRun = dayOfDate(1968, floorMod(months, 48) + 1, day) - dayOfDate(1968, 1, 1);
  return JULIAN_START + 1461 * Math.floor(months / 48) + inRun;
}

export function padded(value: number, digits: number): string {
  return String(value).padStart(digits, "0");
}

export function fractionNanos(digits: string): number {
  return Number(digits.padEnd(9, "0").slice(0, 9));
}

export function clockMillis(hour: number, minute: number, second: number): number {
  return ((hour * 60 + minute) * 60 + second) * 1000;
}
