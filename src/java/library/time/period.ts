import { addMembers, javaClass } from "../../runtime/declare.ts";
import { JavaObject } from "../../runtime/object.ts";
import { lengthOfMonth } from "./date-time-members.ts";
import type { DateTime } from "./date-time.ts";
import { UNITS } from "./units.ts";

export class Period extends JavaObject {
  constructor(
    readonly years: number,
    readonly months: number,
    readonly days: number,
  ) {
    super();
  }

  override equals(other: unknown): boolean {
    return other instanceof Period && String(other) === String(this);
  }

  override hashCode(): number {
    const { years, months, days } = this;
    return (years + ((months << 8) | (months >>> 24)) + ((days << 16) | (days >>> 16))) | 0;
  }

  override toString(): string {
    const parts = [`${this.years}Y`, `${this.months}M`, `${this.days}D`].filter((part) => !part.startsWith("0"));
    return `P${parts.join("") || "0D"}`;
  }

  override toPlain(): unknown {
    return this.toString();
  }
}

function between(start: DateTime, end: DateTime): Period {
  const months = Number(start.until(end, UNITS.MONTHS));
  const difference = end.date.day - start.date.day;
  const isBackwards = end.days < start.days;
  const days = isBackwards
    ? difference - (difference > 0 ? lengthOfMonth(end) : 0)
    : difference < 0
      ? end.days - start.plus(months, UNITS.MONTHS).days
      : difference;
  return new Period(Math.trunc(months / 12) + 0, (months % 12) + 0, days);
}

javaClass("final class java.time.Period implements TemporalAmount, Serializable", Period, {
  "static final Period ZERO": () => new Period(0, 0, 0),
  "static Period of(int, int, int)": (years: number, months: number, days: number) => new Period(years, months, days),
  "static Period ofYears(int)": (years: number) => new Period(years, 0, 0),
  "static Period ofMonths(int)": (months: number) => new Period(0, months, 0),
  "static Period ofWeeks(int)": (weeks: number) => new Period(0, 0, 7 * weeks),
  "static Period ofDays(int)": (days: number) => new Period(0, 0, days),
  "static Period between(LocalDate, LocalDate)": between,
  "int getYears()"(): number {
    return this.years;
  },
  "int getMonths()"(): number {
    return this.months;
  },
  "int getDays()"(): number {
    return this.days;
  },
  "long toTotalMonths()"(): number {
    return this.years * 12 + this.months;
  },
});

addMembers<DateTime>("java.time.LocalDate", {
  "Period until(LocalDate)"(end: DateTime): Period {
    return between(this, end);
  },
});
