import { addMembers, javaClass } from "../../runtime/declare.ts";
import type { Long } from "../../runtime/long.ts";
import { JavaObject, toText } from "../../runtime/object.ts";
import { asMethods } from "../util/declaring.ts";
import { lengthOfMonth } from "./date-time-members.ts";
import type { DateTime } from "./date-time.ts";
import { parseFailure } from "./parsing.ts";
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
  return ofMonths(months, days);
}

function ofMonths(months: number, days: number): Period {
  return new Period(Math.trunc(months / 12) + 0, (months % 12) + 0, days);
}

function parsePeriod(text: string): Period {
  const [, sign, ...parts] =
    /^([-+]?)P(?=.)(?:([-+]?\d+)Y)?(?:([-+]?\d+)M)?(?:([-+]?\d+)W)?(?:([-+]?\d+)D)?$/i.exec(text) ?? [];
  if (sign === undefined) throw parseFailure("Text cannot be parsed to a Period", text, 0);
  const part = (place: number): number => (sign === "-" ? -1 : 1) * Number(parts[place] ?? 0) + 0;
  return new Period(part(0), part(1), 7 * part(2) + part(3));
}

function plus({ years, months, days }: Period, other: Period, factor: number): Period {
  return new Period(years + factor * other.years, months + factor * other.months, days + factor * other.days);
}

const ZERO = new Period(0, 0, 0);
const ONE = { Years: new Period(1, 0, 0), Months: new Period(0, 1, 0), Days: new Period(0, 0, 1) };

const arithmetic = asMethods<Period>({
  ...Object.fromEntries(
    Object.entries(ONE).flatMap(([name, one]) => [
      [`Period plus${name}(long)`, (period: Period, count: Long) => plus(period, one, Number(count))],
      [`Period minus${name}(long)`, (period: Period, count: Long) => plus(period, one, -Number(count))],
    ]),
  ),
  "Period plus(Period)": (period, other: Period) => plus(period, other, 1),
  "Period minus(Period)": (period, other: Period) => plus(period, other, -1),
  "Period multipliedBy(int)": (period, factor: number) => plus(ZERO, period, factor),
  "Period negated()": (period) => plus(ZERO, period, -1),
});

javaClass("final class java.time.Period implements TemporalAmount, Serializable", Period, {
  ...arithmetic,
  "static final Period ZERO": () => ZERO,
  "static Period of(int, int, int)": (years: number, months: number, days: number) => new Period(years, months, days),
  "static Period ofYears(int)": (years: number) => new Period(years, 0, 0),
  "static Period ofMonths(int)": (months: number) => new Period(0, months, 0),
  "static Period ofWeeks(int)": (weeks: number) => new Period(0, 0, 7 * weeks),
  "static Period ofDays(int)": (days: number) => new Period(0, 0, days),
  "static Period between(LocalDate, LocalDate)": between,
  "static Period parse(CharSequence)": (text: unknown) => parsePeriod(toText(text)),
  "boolean isZero()"(): boolean {
    return !this.years && !this.months && !this.days;
  },
  "boolean isNegative()"(): boolean {
    return Math.min(this.years, this.months, this.days) < 0;
  },
  "Period normalized()"(): Period {
    return ofMonths(this.years * 12 + this.months, this.days);
  },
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
