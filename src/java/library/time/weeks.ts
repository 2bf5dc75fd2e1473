import { dateOfDay, dayOfDate, floorMod } from "../../../jdk/time/calendar.ts";
import { javaTimeMessages } from "../../../messages/en/java-time.ts";
import { CodedError } from "../../../messages/message.ts";
import { javaClass } from "../../runtime/declare.ts";
import { javaEnum, type LibraryEnum } from "../../runtime/enum.ts";
import { JavaObject } from "../../runtime/object.ts";
import { exception } from "../../runtime/throwable.ts";
import type { Locale } from "../text/locale.ts";
import { weekdayConstant } from "./date-time-members.ts";
import { dayInYear, type FieldRange, titleOf, type UnitLength, UNITS } from "./units.ts";

// Fields that count weeks and quarters.

export class WeekFields extends JavaObject {
  constructor(
    /** The first day of the week, from 1 for Monday. */
    readonly firstDay: number,
    /** The fewest days of a year or a month that its first week has. */
    readonly leastDays: number,
  ) {
    super();
  }

  dayOfWeek(days: number): number {
    return floorMod(days + 4 - this.firstDay, 7) + 1;
  }

  /** The day of the same week that says which year or month the week belongs to. */
  decidingDay(days: number): number {
    return days - this.dayOfWeek(days) + 8 - this.leastDays;
  }

  /** Days before the first week are in week 0. */
  weekSince(start: number, days: number): number {
    return Math.floor((this.decidingDay(days) - start) / 7) + 1;
  }

  override equals(other: unknown): boolean {
    return other instanceof WeekFields && other.hashCode() === this.hashCode();
  }

  override hashCode(): number {
    return (this.firstDay - 1) * 7 + this.leastDays;
  }

  override toString(): string {
    return `WeekFields[${String(weekdayConstant(this.firstDay))},${this.leastDays}]`;
  }
}

const ISO = new WeekFields(1, 4);
export const SUNDAY_START = new WeekFields(7, 1);

const RANGES = {
  DayOfWeek: (weeks) => ({ least: 1, most: 7, step: UNITS.DAYS, read: (days) => weeks.dayOfWeek(days) }),
  WeekOfMonth: (weeks) => ({
    least: 0,
    most: 6,
    step: UNITS.WEEKS,
    read: (days) => weeks.weekSince(days - dateOfDay(days).day + 1, days),
  }),
  WeekOfYear: (weeks) => ({
    least: 0,
    most: 54,
    step: UNITS.WEEKS,
    read: (days) => weeks.weekSince(days - dayInYear(days) + 1, days),
  }),
  WeekOfWeekBasedYear: (weeks) => ({
    least: 1,
    most: 53,
    step: UNITS.WEEKS,
    read: (days) => Math.ceil(dayInYear(weeks.decidingDay(days)) / 7),
  }),
  WeekBasedYear: (weeks) => ({
    least: -999_999_999,
    most: 999_999_999,
    read: (days) => dateOfDay(weeks.decidingDay(days)).year,
  }),
} satisfies Record<string, (weeks: WeekFields) => FieldRange>;

class WeekField extends JavaObject {
  constructor(
    readonly constantName: keyof typeof RANGES,
    readonly weeks: WeekFields,
  ) {
    super();
  }

  get value(): FieldRange {
    return RANGES[this.constantName](this.weeks);
  }

  override toString(): string {
    return `${this.constantName}[${String(this.weeks)}]`;
  }
}

/** Java treats a locale with no country as the United States. */
export function weeksOf(locale: Locale): WeekFields {
  if (["", "US", "CN", "TW", "JP", "KR", "CA", "BR"].includes(locale.country)) return SUNDAY_START;
  if (["GB", "DE", "FR", "IT", "ES"].includes(locale.country)) return ISO;
  throw new CodedError(javaTimeMessages.unsupportedLocale("w", String(locale)));
}

javaClass("private final class java.time.temporal.ComputedDayOfField implements TemporalField", WeekField, {});
javaClass("final class java.time.temporal.WeekFields implements Serializable", WeekFields, {
  ...Object.fromEntries(
    (Object.keys(RANGES) as (keyof typeof RANGES)[]).map((name) => [
      `TemporalField ${name[0]!.toLowerCase()}${name.slice(1)}()`,
      function (this: WeekFields): WeekField {
        return new WeekField(name, this);
      },
    ]),
  ),
  "static final WeekFields ISO": () => ISO,
  "static final WeekFields SUNDAY_START": () => SUNDAY_START,
  "static WeekFields of(Locale)": weeksOf,
  "static WeekFields of(DayOfWeek, int)": (first: LibraryEnum, leastDays: number) => {
    if (leastDays < 1 || leastDays > 7)
      throw exception("IllegalArgumentException", "Minimal number of days is invalid");
    return new WeekFields(first.position + 1, leastDays);
  },
  "DayOfWeek getFirstDayOfWeek()"(): LibraryEnum {
    return weekdayConstant(this.firstDay);
  },
  "int getMinimalDaysInFirstWeek()"(): number {
    return this.leastDays;
  },
});

const { QUARTER_YEARS } = javaEnum(
  "enum java.time.temporal.IsoFields.Unit implements TemporalUnit",
  { QUARTER_YEARS: { months: 3 } as UnitLength },
  { "String toString()": titleOf },
);

const quarterOf = (days: number): number => Math.ceil(dateOfDay(days).month / 3);

const ISO_FIELDS = javaEnum<string, FieldRange>(
  "enum java.time.temporal.IsoFields.Field implements TemporalField",
  {
    DAY_OF_QUARTER: {
      least: 1,
      most: 92,
      text: "90/92",
      step: UNITS.DAYS,
      read: (days) => days - dayOfDate(dateOfDay(days).year, quarterOf(days) * 3 - 2, 1) + 1,
    },
    QUARTER_OF_YEAR: { least: 1, most: 4, step: QUARTER_YEARS, read: quarterOf },
    WEEK_OF_WEEK_BASED_YEAR: { ...RANGES.WeekOfWeekBasedYear(ISO), text: "52/53" },
    WEEK_BASED_YEAR: RANGES.WeekBasedYear(ISO),
  },
  { "String toString()": titleOf },
);

javaClass("final class java.time.temporal.IsoFields", {
  ...Object.fromEntries(
    Object.entries(ISO_FIELDS).map(([name, field]) => [`static final TemporalField ${name}`, () => field]),
  ),
  "static final TemporalUnit QUARTER_YEARS": () => QUARTER_YEARS,
});
