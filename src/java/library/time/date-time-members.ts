import { dayOfDate, daysInMonth } from "../../../jdk/time/calendar.ts";
import { nameText } from "../../../jdk/time/format.ts";
import { MONTHS, WEEKDAYS } from "../../../jdk/time/pattern.ts";
import type { Members } from "../../runtime/declare.ts";
import { javaEnum, type LibraryEnum } from "../../runtime/enum.ts";
import { type Long, negateLong } from "../../runtime/long.ts";
import { toText } from "../../runtime/object.ts";
import { exception, requireNonNull } from "../../runtime/throwable.ts";
import type { Locale } from "../text/locale.ts";
import { type Clock, now } from "./clock.ts";
import type { DateTimeFormatter } from "./date-time-formatter.ts";
import {
  atInstant,
  atLocal,
  convert,
  DateTime,
  type DateTimeClass,
  Instant,
  LocalDate,
  LocalDateTime,
  LocalTime,
} from "./date-time.ts";
import { Duration } from "./duration.ts";
import { parseIso } from "./parsing.ts";
import { localName } from "./patterns.ts";
import type { Period } from "./period.ts";
import { type ChronoField, type ChronoUnit, dayInYear, FIELDS, UNITS, unsupported } from "./units.ts";
import { defaultZone, UTC, type ZoneId, ZoneOffset } from "./zone.ts";

// The members that several of java.time's classes have. `self` is the name of the one that they are for.

type Group = Members<DateTime>;

javaEnum("enum java.time.format.TextStyle", {
  FULL: 4,
  FULL_STANDALONE: 4,
  SHORT: 3,
  SHORT_STANDALONE: 3,
  NARROW: 5,
  NARROW_STANDALONE: 5,
});

/** Months and weekdays count from 1, and go round. */
function cyclicEnum(
  self: string,
  names: readonly string[],
  field: ChronoField,
  letter: string,
  more: Members<LibraryEnum> = {},
): LibraryEnum[] {
  const around = (from: LibraryEnum, steps: Long): LibraryEnum =>
    constants.at((from.position + Number(BigInt(steps) % BigInt(names.length))) % names.length)!;
  const constants: LibraryEnum[] = Object.values(
    javaEnum(
      `enum java.time.${self}`,
      names.map((name) => name.toUpperCase()),
      {
        [`static ${self} of(int)`]: (value: number): LibraryEnum => {
          if (!constants[value - 1])
            throw exception("DateTimeException", `Invalid value for ${String(field)}: ${value}`);
          return constants[value - 1]!;
        },
        ...more,
        [`static ${self} from(TemporalAccessor)`]: (given: DateTime) => constants[Number(given.get(field)) - 1],
        "String getDisplayName(TextStyle, Locale)"({ value: count }: LibraryEnum<number>, locale: Locale): string {
          return localName(nameText(names[this.position]!, count), { letter, count }, locale);
        },
        "int getValue()"(): number {
          return this.position + 1;
        },
        [`${self} plus(long)`](steps: Long): LibraryEnum {
          return around(this, steps);
        },
        [`${self} minus(long)`](steps: Long): LibraryEnum {
          return around(this, negateLong(steps));
        },
      },
    ),
  );
  return constants;
}

const sampleYear = (isLeap: boolean): number => (isLeap ? 2000 : 2001);

const MONTH_CONSTANTS: LibraryEnum[] = cyclicEnum("Month", MONTHS, FIELDS.MONTH_OF_YEAR, "M", {
  "int length(boolean)"(isLeap: boolean): number {
    return daysInMonth(sampleYear(isLeap), this.position + 1);
  },
  "int minLength()"(): number {
    return daysInMonth(sampleYear(false), this.position + 1);
  },
  "int maxLength()"(): number {
    return daysInMonth(sampleYear(true), this.position + 1);
  },
  "int firstDayOfYear(boolean)"(isLeap: boolean): number {
    return dayInYear(dayOfDate(sampleYear(isLeap), this.position + 1, 1));
  },
  "Month firstMonthOfQuarter()"(): LibraryEnum {
    return MONTH_CONSTANTS[this.position - (this.position % 3)]!;
  },
});
const WEEKDAY_CONSTANTS = cyclicEnum("DayOfWeek", [...WEEKDAYS.slice(1), WEEKDAYS[0]!], FIELDS.DAY_OF_WEEK, "E");

export const monthConstant = (month: number): LibraryEnum => MONTH_CONSTANTS[month - 1]!;
export const weekdayConstant = (weekday: number): LibraryEnum => WEEKDAY_CONSTANTS[weekday - 1]!;
export const monthOf = (month: number | LibraryEnum): number =>
  typeof month === "number" ? month : month.position + 1;

export function convertsTo(Kind: DateTimeClass): (this: DateTime) => DateTime {
  return function () {
    return convert(Kind, this);
  };
}

export function getter(field: ChronoField): (this: DateTime) => Long {
  return function () {
    return this.get(field);
  };
}

/** Declares members such as `getHour` and `withHour`. */
export function fieldMembers(self: string, fields: Record<string, ChronoField>): Group {
  const members: Group = {};
  for (const [name, field] of Object.entries(fields)) {
    members[`int get${name === "Month" ? "MonthValue" : name}()`] = getter(field);
    members[`${self} with${name}(int)`] = function (this: DateTime, value: number): DateTime {
      return this.with(field, value);
    };
  }
  return members;
}

/** Declares members such as `plusHours` and `minusHours`. */
export function unitMembers(self: string, ...units: ChronoUnit[]): Group {
  const members: Group = {};
  for (const unit of units) {
    const name = unit.constantName[0] + unit.constantName.slice(1).toLowerCase();
    members[`${self} plus${name}(long)`] = function (this: DateTime, amount: Long): DateTime {
      return this.plus(amount, unit);
    };
    members[`${self} minus${name}(long)`] = function (this: DateTime, amount: Long): DateTime {
      return this.plus(negateLong(amount), unit);
    };
  }
  return members;
}

function plusAmount(time: DateTime, amount: Duration | Period, sign: 1 | -1): DateTime {
  if (amount instanceof Duration) {
    if (time instanceof LocalDate && amount.nanos !== 0n) throw unsupported("unit", UNITS.SECONDS);
    return time.plusNanos(BigInt(sign) * amount.nanos);
  }
  const months = amount.years * 12 + amount.months;
  const moved = months === 0 ? time : time.plus(sign * months, UNITS.MONTHS);
  return amount.days === 0 ? moved : moved.plus(sign * amount.days, UNITS.DAYS);
}

export type Adjuster = DateTime | LibraryEnum | { adjustInto(time: DateTime): DateTime };

function adjust(time: DateTime, adjuster: Adjuster): DateTime {
  if ("adjustInto" in adjuster) return adjuster.adjustInto(time);
  if (adjuster instanceof DateTime && adjuster.kind.startOf) {
    const fields = [FIELDS.YEAR, FIELDS.MONTH_OF_YEAR, FIELDS.DAY_OF_MONTH].filter((field) => adjuster.supports(field));
    // The day of the month is kept aside, so that a shorter month on the way does not cut it.
    const day = (adjuster.supports(FIELDS.DAY_OF_MONTH) ? adjuster : time).date.day;
    const moved = fields.reduce(
      (each, field) => (field === FIELDS.DAY_OF_MONTH ? each : each.with(field, adjuster.get(field))),
      time,
    );
    return moved.has("days") ? moved.with(FIELDS.DAY_OF_MONTH, Math.min(day, lengthOfMonth(moved))) : moved;
  }
  if (adjuster instanceof DateTime)
    return time.onClock(
      adjuster.has("days") ? adjuster.days : time.days,
      adjuster.has("nanos") ? adjuster.nanos : time.nanos,
    );
  return time.with(
    MONTH_CONSTANTS.includes(adjuster) ? FIELDS.MONTH_OF_YEAR : FIELDS.DAY_OF_WEEK,
    adjuster.position + 1,
  );
}

export function commonMembers(self: string, Kind: DateTimeClass): Group {
  return {
    [`static ${self} from(TemporalAccessor)`]: (given: DateTime) => convert(Kind, given),
    [`static ${self} parse(CharSequence)`]: (text: unknown) => parseIso(Kind, toText(requireNonNull(text, "text"))),
    [`static ${self} now(Clock)`]: (clock: Clock) =>
      atInstant(Kind, clock.instant().epochNanos, Kind.parts.length > 0 ? clock.zone : UTC),
    [`int compareTo(${self})`]: "compareTo",
    [`${self} plus(long, TemporalUnit)`]: "plus",
    [`${self} with(TemporalField, long)`]: "with",
    [`${self} minus(long, TemporalUnit)`](amount: Long, unit: ChronoUnit): DateTime {
      return this.plus(negateLong(amount), unit);
    },
    [`${self} plus(TemporalAmount)`](amount: Duration | Period): DateTime {
      return plusAmount(this, amount, 1);
    },
    [`${self} minus(TemporalAmount)`](amount: Duration | Period): DateTime {
      return plusAmount(this, amount, -1);
    },
    [`boolean isBefore(${self})`](other: DateTime): boolean {
      return this.order(other) < 0;
    },
    [`boolean isAfter(${self})`](other: DateTime): boolean {
      return this.order(other) > 0;
    },
  };
}

/** Declares the members of every date-time class except `Instant`. */
export function clockMembers(self: string, Kind: DateTimeClass): Group {
  return {
    ...commonMembers(self, Kind),
    [`static ${self} now()`]: () => atInstant(Kind, now().epochNanos, defaultZone()),
    [`static ${self} now(ZoneId)`]: (zone: ZoneId) => atInstant(Kind, now().epochNanos, zone),
    [`static ${self} ofInstant(Instant, ZoneId)`]: (instant: Instant, zone: ZoneId) =>
      atInstant(Kind, instant.epochNanos, zone),
    [`static ${self} parse(CharSequence, DateTimeFormatter)`]: (text: unknown, formatter: DateTimeFormatter) =>
      formatter.parseAs(Kind, text),
    "String format(DateTimeFormatter)"(formatter: DateTimeFormatter): string {
      return formatter.format(this);
    },
    [`${self} with(TemporalAdjuster)`](adjuster: Adjuster): DateTime {
      return adjust(this, adjuster);
    },
    [`${self} with(DayOfWeek)`](weekday: LibraryEnum): DateTime {
      return adjust(this, weekday);
    },
    [`${self} with(Month)`](month: LibraryEnum): DateTime {
      return adjust(this, month);
    },
  };
}

export function dateMembers(self: string): Group {
  return {
    ...fieldMembers(self, {
      Year: FIELDS.YEAR,
      Month: FIELDS.MONTH_OF_YEAR,
      DayOfMonth: FIELDS.DAY_OF_MONTH,
      DayOfYear: FIELDS.DAY_OF_YEAR,
    }),
    ...unitMembers(self, UNITS.YEARS, UNITS.MONTHS, UNITS.WEEKS, UNITS.DAYS),
    "Month getMonth()"(): LibraryEnum {
      return monthConstant(this.date.month);
    },
    "DayOfWeek getDayOfWeek()"(): LibraryEnum {
      return weekdayConstant(Number(this.get(FIELDS.DAY_OF_WEEK)));
    },
    [`boolean isEqual(${self})`](other: DateTime): boolean {
      return this.order(other) === 0;
    },
  };
}

export function timeMembers(self: string): Group {
  return {
    ...fieldMembers(self, {
      Hour: FIELDS.HOUR_OF_DAY,
      Minute: FIELDS.MINUTE_OF_HOUR,
      Second: FIELDS.SECOND_OF_MINUTE,
      Nano: FIELDS.NANO_OF_SECOND,
    }),
    ...unitMembers(self, UNITS.HOURS, UNITS.MINUTES, UNITS.SECONDS, UNITS.NANOS),
    [`${self} truncatedTo(TemporalUnit)`]: "truncatedTo",
  };
}

export function dateAndTimeMembers(self: string, Kind: DateTimeClass): Group {
  return {
    ...clockMembers(self, Kind),
    ...dateMembers(self),
    ...timeMembers(self),
    "LocalDate toLocalDate()": convertsTo(LocalDate),
    "LocalTime toLocalTime()": convertsTo(LocalTime),
  };
}

/** Declares the members of the two classes that know their instant. `place` is `Zone` or `Offset`. */
export function zonedMembers(self: string, Kind: DateTimeClass, place: string): Group {
  const type = place === "Zone" ? "ZoneId" : "ZoneOffset";
  return {
    ...dateAndTimeMembers(self, Kind),
    [`static ${self} of(LocalDateTime, ${type})`]: ({ days, nanos }: DateTime, zone: ZoneId) =>
      atLocal(Kind, days, nanos, zone),
    [`static ${self} of(LocalDate, LocalTime, ${type})`]: ({ days }: DateTime, { nanos }: DateTime, zone: ZoneId) =>
      atLocal(Kind, days, nanos, zone),
    "LocalDateTime toLocalDateTime()": convertsTo(LocalDateTime),
    "Instant toInstant()": convertsTo(Instant),
    "long toEpochSecond()": "toEpochSecond",
    "ZoneOffset getOffset()"(): ZoneOffset {
      return new ZoneOffset(this.offset);
    },
    [`${self} with${place}SameInstant(${type})`](zone: ZoneId): DateTime {
      return atInstant(Kind, this.epochNanos, zone);
    },
    [`${self} with${place}SameLocal(${type})`](zone: ZoneId): DateTime {
      return atLocal(Kind, this.days, this.nanos, zone, this.offset);
    },
  };
}

export function lengthOfMonth({ date }: DateTime): number {
  return daysInMonth(date.year, date.month);
}
