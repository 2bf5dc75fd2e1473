import { dayOfDate, daysInMonth, padded } from "../../../jdk/time/calendar.ts";
import type { Moment } from "../../../jdk/time/format.ts";
import { MONTHS, piecesOf } from "../../../jdk/time/pattern.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import type { LibraryEnum } from "../../runtime/enum.ts";
import type { Long } from "../../runtime/long.ts";
import { toText } from "../../runtime/object.ts";
import { exception } from "../../runtime/throwable.ts";
import {
  clockMembers,
  fieldMembers,
  getter,
  lengthOfMonth,
  monthConstant,
  monthOf,
  unitMembers,
} from "./date-time-members.ts";
import { DateTime, type DateTimeClass, dayOf, dayOfYear, LocalDate, unobtainable } from "./date-time.ts";
import { parseTime } from "./parsing.ts";
import { checked, type ChronoField, type ChronoUnit, FIELDS, UNITS, unsupported } from "./units.ts";

const { YEAR, MONTH_OF_YEAR, DAY_OF_MONTH } = FIELDS;
const LEAP_YEAR = 2000;

/** Some of a date's fields. It is kept as the first day that fits, of a leap year if it has no year. */
abstract class PartialDate extends DateTime {
  static readonly parts: readonly (keyof Moment)[] = ["days"];
  static readonly fields: readonly ChronoField[];

  static startOf(this: DateTimeClass & { fields: readonly ChronoField[] }, given: DateTime): DateTime {
    const isGiven = this.fields.every((field) => given.supports(field));
    if (!isGiven || (this.fields.includes(MONTH_OF_YEAR) && given.get(MONTH_OF_YEAR) > 12))
      throw unobtainable(this, given);
    const read = (field: ChronoField, otherwise: number): number =>
      this.fields.includes(field) ? Number(given.get(field)) : otherwise;
    return new this(dayOf(read(YEAR, LEAP_YEAR), read(MONTH_OF_YEAR, 1), read(DAY_OF_MONTH, 1)), 0);
  }

  override has(): boolean {
    return false;
  }

  override supports(field: ChronoField): boolean {
    return (this.constructor as typeof PartialDate).fields.includes(field);
  }

  protected override lengthOf(unit: ChronoUnit): ChronoUnit["value"] {
    if ((unit.value.months ?? 0) < (this.supports(MONTH_OF_YEAR) ? 1 : 12)) throw unsupported("unit", unit);
    return unit.value;
  }
}

class Year extends PartialDate {
  static override readonly fields = [YEAR];

  override hashCode(): number {
    return this.date.year;
  }

  override toString(): string {
    return String(this.date.year);
  }
}

class YearMonth extends PartialDate {
  static override readonly fields = [YEAR, MONTH_OF_YEAR];

  override hashCode(): number {
    return this.date.year ^ (this.date.month << 27);
  }

  override toString(): string {
    return String(new LocalDate(this.days, 0)).slice(0, -3).replace("+", "");
  }
}

class MonthDay extends PartialDate {
  static override readonly fields = [MONTH_OF_YEAR, DAY_OF_MONTH];

  override hashCode(): number {
    return (this.date.month << 6) + this.date.day;
  }

  override toString(): string {
    return `--${padded(this.date.month, 2)}-${padded(this.date.day, 2)}`;
  }
}

function declare(self: string, Kind: DateTimeClass, pattern: string, members: Members<DateTime>): void {
  javaClass(
    `final class java.time.${self} implements Temporal, TemporalAdjuster, Comparable<${self}>, Serializable`,
    Kind,
    {
      ...clockMembers(self, Kind),
      [`static ${self} parse(CharSequence)`]: (text: unknown) =>
        parseTime(Kind, toText(text), { pieces: piecesOf(pattern, "modern"), isStrict: true }),
      ...members,
    },
  );
}

const isLeap = (year: Long): boolean => daysInMonth(Number(year), 2) === 29;
const yearMonth = (year: number, month: number | LibraryEnum): DateTime =>
  new YearMonth(dayOf(year, monthOf(month), 1), 0);

function isInLeapYear(this: DateTime): boolean {
  return isLeap(this.date.year);
}

function lengthOfYear(this: DateTime): number {
  return 365 + Number(isLeap(this.date.year));
}

function atMonth(this: DateTime, month: number | LibraryEnum): DateTime {
  return yearMonth(this.date.year, month);
}

function getMonth(this: DateTime): LibraryEnum {
  return monthConstant(this.date.month);
}

declare("Year", Year, "uuuu", {
  ...unitMembers("Year", UNITS.YEARS),
  "static Year of(int)": (year: number) => new Year(dayOf(year, 1, 1), 0),
  "static boolean isLeap(long)": isLeap,
  "boolean isLeap()": isInLeapYear,
  "int getValue()": getter(YEAR),
  "int length()": lengthOfYear,
  "YearMonth atMonth(int)": atMonth,
  "YearMonth atMonth(Month)": atMonth,
  "LocalDate atDay(int)"(day: number): DateTime {
    return new LocalDate(dayOfYear(this.date.year, day), 0);
  },
});

declare("YearMonth", YearMonth, "uuuu-MM", {
  ...fieldMembers("YearMonth", { Year: YEAR, Month: MONTH_OF_YEAR }),
  ...unitMembers("YearMonth", UNITS.YEARS, UNITS.MONTHS),
  "static YearMonth of(int, int)": yearMonth,
  "static YearMonth of(int, Month)": yearMonth,
  "Month getMonth()": getMonth,
  "boolean isLeapYear()": isInLeapYear,
  "int lengthOfYear()": lengthOfYear,
  "int lengthOfMonth()"(): number {
    return lengthOfMonth(this);
  },
  "boolean isValidDay(int)"(day: number): boolean {
    return day >= 1 && day <= lengthOfMonth(this);
  },
  "LocalDate atDay(int)"(day: number): DateTime {
    return new LocalDate(dayOf(this.date.year, this.date.month, day), 0);
  },
  "LocalDate atEndOfMonth()"(): DateTime {
    return new LocalDate(this.days + lengthOfMonth(this) - 1, 0);
  },
});

function monthDay(given: number | LibraryEnum, day: number): DateTime {
  const month = checked(MONTH_OF_YEAR, monthOf(given));
  if (checked(DAY_OF_MONTH, day) <= daysInMonth(LEAP_YEAR, month))
    return new MonthDay(dayOfDate(LEAP_YEAR, month, day), 0);
  const problem = `value ${day} is not valid for month ${MONTHS[month - 1]!.toUpperCase()}`;
  throw exception("DateTimeException", `Illegal value for DayOfMonth field, ${problem}`);
}

declare("MonthDay", MonthDay, "--MM-dd", {
  "static MonthDay of(int, int)": monthDay,
  "static MonthDay of(Month, int)": monthDay,
  "Month getMonth()": getMonth,
  "int getMonthValue()": getter(MONTH_OF_YEAR),
  "int getDayOfMonth()": getter(DAY_OF_MONTH),
  "LocalDate atYear(int)"(year: number): DateTime {
    return new LocalDate(this.days, 0).with(YEAR, year);
  },
});
