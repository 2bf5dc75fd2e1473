import { clockMillis, floorMod, legacyDateOfDay, legacyDayOfDate } from "../../../jdk/time/calendar.ts";
import { formatLegacy } from "../../../jdk/time/format.ts";
import { instantOnClock, readClock } from "../../../jdk/time/legacy-clock.ts";
import { MONTHS, WEEKDAYS } from "../../../jdk/time/pattern.ts";
import { standardOffset } from "../../../jdk/time/zones.ts";
import { javaTimeMessages } from "../../../messages/en/java-time.ts";
import { CodedError } from "../../../messages/message.ts";
import { javaClass } from "../../runtime/declare.ts";
import { addLongs, compareLongs, hashLong, type Long } from "../../runtime/long.ts";
import { JavaObject } from "../../runtime/object.ts";
import { exception } from "../../runtime/throwable.ts";
import { currentTimeMillis } from "../lang/system.ts";
import type { Locale } from "../text/locale.ts";
import { atInstant, type DateTime, Instant, ZonedDateTime } from "./date-time.ts";
import { JavaDate } from "./date.ts";
import { dayInYear } from "./units.ts";
import { SUNDAY_START, WeekFields, weeksOf } from "./weeks.ts";
import { defaultTimeZone, type TimeZone, toTimeZone, toZoneId } from "./zone.ts";

/** The calendar fields, in the order of their constants. */
const FIELDS = [
  "ERA",
  "YEAR",
  "MONTH",
  "WEEK_OF_YEAR",
  "WEEK_OF_MONTH",
  "DAY_OF_MONTH",
  "DAY_OF_YEAR",
  "DAY_OF_WEEK",
  "DAY_OF_WEEK_IN_MONTH",
  "AM_PM",
  "HOUR",
  "HOUR_OF_DAY",
  "MINUTE",
  "SECOND",
  "MILLISECOND",
  "ZONE_OFFSET",
  "DST_OFFSET",
] as const;
export type FieldName = (typeof FIELDS)[number];

/** The letter that writes each field, where that is all there is to reading it. */
const LETTERS: Partial<Record<FieldName, string>> = {
  YEAR: "y",
  DAY_OF_MONTH: "d",
  DAY_OF_YEAR: "D",
  DAY_OF_WEEK_IN_MONTH: "F",
  HOUR: "K",
  HOUR_OF_DAY: "H",
  MINUTE: "m",
  SECOND: "s",
  MILLISECOND: "S",
};
const MILLIS_IN: Partial<Record<FieldName, number>> = {
  HOUR: 3_600_000,
  HOUR_OF_DAY: 3_600_000,
  MINUTE: 60_000,
  SECOND: 1000,
  MILLISECOND: 1,
};
const DAYS_IN: Partial<Record<FieldName, number>> = {
  WEEK_OF_YEAR: 7,
  WEEK_OF_MONTH: 7,
  DAY_OF_WEEK_IN_MONTH: 7,
  DAY_OF_MONTH: 1,
  DAY_OF_YEAR: 1,
  DAY_OF_WEEK: 1,
};
const MOST: Partial<Record<FieldName, number>> = {
  MONTH: 11,
  DAY_OF_WEEK: 7,
  AM_PM: 1,
  HOUR: 11,
  HOUR_OF_DAY: 23,
  MINUTE: 59,
  SECOND: 59,
  MILLISECOND: 999,
};

export function fieldNamed(field: number): FieldName {
  if (!FIELDS[field]) throw exception("ArrayIndexOutOfBoundsException", `Index ${field} out of bounds for length 17`);
  return FIELDS[field];
}

function refuse(field: FieldName): never {
  throw new CodedError(javaTimeMessages.unsupportedCalendarField(field));
}

/** Months count from 1 here. */
type Setting = Record<"year" | "month" | "day" | "hour" | "minute" | "second" | "milli", number>;

export class Calendar extends JavaObject {
  /** As in Java, fields that are set one after another are put together only when the time is next read. */
  private pending: Setting | null = null;
  weeks = SUNDAY_START;

  constructor(
    private millis: Long,
    public zone: TimeZone = defaultTimeZone(),
  ) {
    super();
  }

  getTimeInMillis(): Long {
    if (this.pending) {
      const { year, month, day, hour, minute, second, milli } = this.pending;
      this.setTimeInMillis(
        instantOnClock(legacyDayOfDate(year, month, day), clockMillis(hour, minute, second) + milli, this.zone.rules),
      );
    }
    return this.millis;
  }

  setTimeInMillis(millis: Long): void {
    this.millis = millis;
    this.pending = null;
  }

  get(field: FieldName): number {
    const { rules } = this.zone;
    const epoch = this.getTimeInMillis();
    if (LETTERS[field]) return Number(formatLegacy(epoch, LETTERS[field], rules));
    const { days, millis, offset } = readClock(epoch, rules);
    if (field === "WEEK_OF_YEAR") return Math.ceil(dayInYear(this.weeks.decidingDay(days)) / 7);
    if (field === "WEEK_OF_MONTH") return this.weeks.weekSince(days - legacyDateOfDay(days).day + 1, days);
    if (field === "DAY_OF_WEEK") return floorMod(days + 4, 7) + 1;
    if (field === "AM_PM") return Number(millis >= 43_200_000);
    if (field === "ZONE_OFFSET") return standardOffset(rules);
    if (field === "DST_OFFSET") return offset - standardOffset(rules);
    const { year, month } = legacyDateOfDay(days);
    return field === "MONTH" ? month - 1 : Number(year > 0);
  }

  set(field: FieldName, value: number): void {
    const setting = this.setting();
    const { year, month, day, hour } = setting;
    const days = legacyDayOfDate(year, month, day);
    const changes: Partial<Record<FieldName, Partial<Setting>>> = {
      YEAR: { year: value },
      MONTH: { month: value + 1 },
      DAY_OF_MONTH: { day: value },
      DAY_OF_YEAR: { month: 1, day: value },
      DAY_OF_WEEK: { day: day + floorMod(value - 1 - this.weeks.firstDay, 7) + 1 - this.weeks.dayOfWeek(days) },
      AM_PM: { hour: (hour % 12) + 12 * value },
      HOUR: { hour: hour - (hour % 12) + value },
      HOUR_OF_DAY: { hour: value },
      MINUTE: { minute: value },
      SECOND: { second: value },
      MILLISECOND: { milli: value },
    };
    Object.assign(setting, changes[field] ?? refuse(field));
  }

  add(field: FieldName, amount: number): void {
    const millis = this.getTimeInMillis();
    if (MILLIS_IN[field]) return this.setTimeInMillis(addLongs(millis, amount * MILLIS_IN[field]));
    const setting = this.setting();
    if (DAYS_IN[field]) setting.day += amount * DAYS_IN[field];
    else if (field === "AM_PM") setting.hour += 12 * amount;
    else {
      setting.month += amount * (field === "MONTH" ? 1 : field === "YEAR" ? 12 : refuse(field));
      const { year, month } = setting;
      setting.day = Math.min(setting.day, legacyDayOfDate(year, month + 1, 1) - legacyDayOfDate(year, month, 1));
    }
    this.getTimeInMillis();
  }

  actualMaximum(field: FieldName): number {
    const [year, month] = [this.get("YEAR"), this.get("MONTH") + 1];
    if (field === "DAY_OF_MONTH") return legacyDayOfDate(year, month + 1, 1) - legacyDayOfDate(year, month, 1);
    if (field === "DAY_OF_YEAR") return legacyDayOfDate(year + 1, 1, 1) - legacyDayOfDate(year, 1, 1);
    return MOST[field] ?? refuse(field);
  }

  clear(): void {
    this.pending = { year: 1970, month: 1, day: 1, hour: 0, minute: 0, second: 0, milli: 0 };
  }

  compareTo(other: Calendar): number {
    return compareLongs(this.getTimeInMillis(), other.getTimeInMillis());
  }

  override equals(other: unknown): boolean {
    return other instanceof Calendar && this.compareTo(other) === 0 && this.zone.equals(other.zone);
  }

  override hashCode(): number {
    return hashLong(this.getTimeInMillis());
  }

  private setting(): Setting {
    if (this.pending) return this.pending;
    const { days, millis } = readClock(this.millis, this.zone.rules);
    const [hour, minute, second] = [3_600_000, 60_000, 1000].map((unit) => Math.floor(millis / unit) % 60) as [
      number,
      number,
      number,
    ];
    return (this.pending = { ...legacyDateOfDay(days), hour, minute, second, milli: millis % 1000 });
  }
}

function setAll(this: Calendar, ...values: number[]): void {
  const order = ["YEAR", "MONTH", "DAY_OF_MONTH", "HOUR_OF_DAY", "MINUTE", "SECOND"] as const;
  values.forEach((value, place) => this.set(order[place]!, value));
}

function ofFields(...values: number[]): Calendar {
  const calendar = new Calendar(0);
  calendar.clear();
  setAll.apply(calendar, values);
  return calendar;
}

const constants = (names: readonly string[], first: number): Record<string, () => number> =>
  Object.fromEntries(names.map((name, place) => [`static final int ${name.toUpperCase()}`, () => first + place]));

const current = (): Calendar => new Calendar(currentTimeMillis());
const currentIn = (zone: TimeZone): Calendar => new Calendar(currentTimeMillis(), zone);

javaClass<Calendar>("abstract class java.util.Calendar implements Serializable, Cloneable, Comparable<Calendar>", {
  ...constants(FIELDS, 0),
  ...constants(MONTHS, 0),
  ...constants(WEEKDAYS, 1),
  ...constants(["AM", "PM"], 0),
  ...constants(["DATE"], FIELDS.indexOf("DAY_OF_MONTH")),
  "static Calendar getInstance()": current,
  "static Calendar getInstance(TimeZone)": currentIn,
  "static Calendar getInstance(Locale)": (locale: Locale) => Object.assign(current(), { weeks: weeksOf(locale) }),
  "static Calendar getInstance(TimeZone, Locale)": (zone: TimeZone, locale: Locale) =>
    Object.assign(currentIn(zone), { weeks: weeksOf(locale) }),
  "int getFirstDayOfWeek()"(): number {
    return (this.weeks.firstDay % 7) + 1;
  },
  "void setFirstDayOfWeek(int)"(weekday: number): void {
    this.weeks = new WeekFields(weekday - 1 || 7, this.weeks.leastDays);
  },
  "void setMinimalDaysInFirstWeek(int)"(count: number): void {
    this.weeks = new WeekFields(this.weeks.firstDay, count);
  },
  "void clear(int)"(field: number): void {
    const name = fieldNamed(field);
    this.set(name, /^(MINUTE|SECOND|MILLISECOND)$/.test(name) ? 0 : refuse(name));
  },
  "abstract long getTimeInMillis()": "getTimeInMillis",
  "abstract void setTimeInMillis(long)": "setTimeInMillis",
  "abstract void clear()": "clear",
  "abstract int compareTo(Calendar)": "compareTo",
  "void set(int, int, int)": setAll,
  "void set(int, int, int, int, int)": setAll,
  "void set(int, int, int, int, int, int)": setAll,
  "int get(int)"(field: number): number {
    return this.get(fieldNamed(field));
  },
  "void set(int, int)"(field: number, value: number): void {
    this.set(fieldNamed(field), value);
  },
  "void add(int, int)"(field: number, amount: number): void {
    this.add(fieldNamed(field), amount);
  },
  "void roll(int, int)"(field: number, amount: number): void {
    const name = fieldNamed(field);
    const [value, least] = [this.get(name), Number(name.startsWith("DAY"))];
    const change = least + floorMod(value - least + amount, this.actualMaximum(name) - least + 1) - value;
    if (name === "MONTH") this.add(name, change);
    else this.set(name, value + change);
  },
  "int getActualMinimum(int)": (field: number) => {
    const name = fieldNamed(field);
    return name.startsWith("DAY") ? 1 : name in MOST ? 0 : refuse(name);
  },
  "int getActualMaximum(int)"(field: number): number {
    return this.actualMaximum(fieldNamed(field));
  },
  "java.util.Date getTime()"(): JavaDate {
    return new JavaDate(this.getTimeInMillis());
  },
  "void setTime(java.util.Date)"(date: JavaDate): void {
    this.setTimeInMillis(date.getTime());
  },
  "Instant toInstant()"(): DateTime {
    return Instant.ofEpochMilli(this.getTimeInMillis());
  },
  "TimeZone getTimeZone()"(): TimeZone {
    return this.zone;
  },
  "void setTimeZone(TimeZone)"(zone: TimeZone): void {
    this.zone = zone;
  },
  "boolean before(Object)"(other: unknown): boolean {
    return other instanceof Calendar && this.compareTo(other) < 0;
  },
  "boolean after(Object)"(other: unknown): boolean {
    return other instanceof Calendar && this.compareTo(other) > 0;
  },
  "Object clone()"(): Calendar {
    return Object.assign(new Calendar(this.getTimeInMillis(), this.zone), { weeks: this.weeks });
  },
});

javaClass("class java.util.GregorianCalendar extends Calendar", Calendar, {
  "static GregorianCalendar from(ZonedDateTime)": (time: DateTime) =>
    new Calendar(time.toEpochMilli(), toTimeZone(time.zone)),
  "ZonedDateTime toZonedDateTime()"(): DateTime {
    return atInstant(ZonedDateTime, BigInt(this.getTimeInMillis()) * 1_000_000n, toZoneId(this.zone));
  },
  "boolean isLeapYear(int)": (year: number) => legacyDayOfDate(year, 3, 1) - legacyDayOfDate(year, 2, 1) === 29,
  "GregorianCalendar()": current,
  "GregorianCalendar(TimeZone)": currentIn,
  "GregorianCalendar(int, int, int)": ofFields,
  "GregorianCalendar(int, int, int, int, int)": ofFields,
  "GregorianCalendar(int, int, int, int, int, int)": ofFields,
});
