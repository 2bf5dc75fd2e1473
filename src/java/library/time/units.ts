import { dateOfDay, dayOfDate } from "../../../jdk/time/calendar.ts";
import { javaClass } from "../../runtime/declare.ts";
import { javaEnum, type LibraryEnum } from "../../runtime/enum.ts";
import { exception, type Throwable } from "../../runtime/throwable.ts";
import { javaException } from "../lang/exceptions.ts";
import { Duration } from "./duration.ts";

export const DAY_NANOS = 86_400e9;
/** An average month of the Gregorian calendar. */
const MONTH_SECONDS = 2_629_746;

/** A unit's length is one of these. */
export interface UnitLength {
  nanos?: number;
  days?: number;
  months?: number;
}

export type ChronoUnit = LibraryEnum<UnitLength>;

/** `HOUR_OF_DAY` as `HourOfDay`, and `AMPM` as `AmPm`. */
export function titleOf(this: LibraryEnum): string {
  const words = this.constantName.replace("AMPM", "AM_PM").split("_");
  return words.map((word) => word[0] + word.slice(1).toLowerCase()).join("");
}

javaException("java.time.temporal.UnsupportedTemporalTypeException", "DateTimeException");
javaClass("interface java.time.temporal.TemporalUnit");
javaClass("interface java.time.temporal.TemporalField");

export const UNITS = javaEnum(
  "enum java.time.temporal.ChronoUnit implements TemporalUnit",
  {
    NANOS: { nanos: 1 } as UnitLength,
    MICROS: { nanos: 1e3 },
    MILLIS: { nanos: 1e6 },
    SECONDS: { nanos: 1e9 },
    MINUTES: { nanos: 60e9 },
    HOURS: { nanos: 3600e9 },
    HALF_DAYS: { nanos: DAY_NANOS / 2 },
    DAYS: { days: 1 },
    WEEKS: { days: 7 },
    MONTHS: { months: 1 },
    YEARS: { months: 12 },
    DECADES: { months: 120 },
    CENTURIES: { months: 1200 },
    MILLENNIA: { months: 12_000 },
  },
  {
    "String toString()": titleOf,
    "java.time.Duration getDuration()"(): Duration {
      const { nanos = 0, days = 0, months = 0 } = this.value;
      return new Duration(BigInt(nanos) + BigInt(days * 86_400 + months * MONTH_SECONDS) * 10n ** 9n);
    },
    "boolean isTimeBased()"(): boolean {
      return this.value.nanos !== undefined;
    },
    "boolean isDateBased()"(): boolean {
      return this.value.nanos === undefined;
    },
  },
);

/** A field of the time of day counts units of `nanos` nanoseconds, from 0 to `most`. */
export interface FieldRange {
  least: number;
  most: number;
  nanos?: number;
  /** The text of a range whose end depends on the date. */
  text?: string;
  /** For a field that follows from the date, how to work it out, and the unit by which it changes. */
  read?: (days: number) => number;
  step?: ChronoUnit;
}

export type ChronoField = Pick<LibraryEnum<FieldRange>, "constantName" | "value" | "toString">;

export function dayInYear(days: number): number {
  return days - dayOfDate(dateOfDay(days).year, 1, 1) + 1;
}

const clockField = (nanos: number, count: number): FieldRange => ({ least: 0, most: count - 1, nanos });

export const FIELDS = javaEnum(
  "enum java.time.temporal.ChronoField implements TemporalField",
  {
    NANO_OF_SECOND: clockField(1, 1e9),
    NANO_OF_DAY: clockField(1, DAY_NANOS),
    MICRO_OF_SECOND: clockField(1e3, 1e6),
    MICRO_OF_DAY: clockField(1e3, DAY_NANOS / 1e3),
    MILLI_OF_SECOND: clockField(1e6, 1000),
    MILLI_OF_DAY: clockField(1e6, 86_400_000),
    SECOND_OF_MINUTE: clockField(1e9, 60),
    SECOND_OF_DAY: clockField(1e9, 86_400),
    MINUTE_OF_HOUR: clockField(60e9, 60),
    MINUTE_OF_DAY: clockField(60e9, 1440),
    HOUR_OF_AMPM: clockField(3600e9, 12),
    HOUR_OF_DAY: clockField(3600e9, 24),
    AMPM_OF_DAY: clockField(DAY_NANOS / 2, 2),
    DAY_OF_WEEK: { least: 1, most: 7 },
    DAY_OF_MONTH: { least: 1, most: 31, text: "28/31" },
    DAY_OF_YEAR: { least: 1, most: 366, text: "365/366" },
    EPOCH_DAY: { least: -365_243_219_162, most: 365_241_780_471 },
    ALIGNED_WEEK_OF_MONTH: {
      least: 1,
      most: 5,
      text: "4/5",
      step: UNITS.WEEKS,
      read: (days: number) => Math.ceil(dateOfDay(days).day / 7),
    },
    ALIGNED_WEEK_OF_YEAR: {
      least: 1,
      most: 53,
      step: UNITS.WEEKS,
      read: (days: number) => Math.ceil(dayInYear(days) / 7),
    },
    MONTH_OF_YEAR: { least: 1, most: 12 },
    YEAR_OF_ERA: {
      least: 1,
      most: 1e9,
      read: (days: number) => Math.max(dateOfDay(days).year, 1 - dateOfDay(days).year),
    },
    YEAR: { least: -999_999_999, most: 999_999_999 },
    INSTANT_SECONDS: { least: -Infinity, most: Infinity },
    OFFSET_SECONDS: { least: -64_800, most: 64_800 },
  },
  { "String toString()": titleOf },
);

export function invalidValue(field: string, range: string, value: number | bigint): Throwable {
  return exception("DateTimeException", `Invalid value for ${field} (valid values ${range}): ${value}`);
}

export function checked(field: ChronoField, value: number | bigint): number {
  const { least, most, text } = field.value;
  if (value < least || value > most) throw invalidValue(String(field), `${least} - ${text ?? most}`, value);
  return Number(value);
}

export function unsupported(what: "field" | "unit", which: unknown): Throwable {
  return exception("UnsupportedTemporalTypeException", `Unsupported ${what}: ${String(which)}`);
}
