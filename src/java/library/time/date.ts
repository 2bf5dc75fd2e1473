import {
  clockMillis,
  floorMod,
  fractionNanos,
  legacyDateOfDay,
  legacyDayOfDate,
  padded,
} from "../../../jdk/time/calendar.ts";
import { formatLegacy } from "../../../jdk/time/format.ts";
import { type ClockReading, instantOnClock, readClock } from "../../../jdk/time/legacy-clock.ts";
import { javaClass } from "../../runtime/declare.ts";
import { addLongs, compareLongs, hashLong, type Long, remainderOfLongs, subtractLongs } from "../../runtime/long.ts";
import { cast, JavaObject } from "../../runtime/object.ts";
import { exception } from "../../runtime/throwable.ts";
import { currentTimeMillis } from "../lang/system.ts";
import { type DateTime, dayOf, Instant, LocalDate, LocalDateTime, LocalTime } from "./date-time.ts";
import { defaultTimeZone } from "./zone.ts";

export class JavaDate extends JavaObject {
  constructor(public millis: Long) {
    super();
  }

  /** What the default zone's clocks show. */
  get clock(): ClockReading {
    return readClock(this.millis, defaultTimeZone().rules);
  }

  getTime(): Long {
    return this.millis;
  }

  setTime(millis: Long): void {
    this.millis = millis;
  }

  toInstant(): DateTime {
    return Instant.ofEpochMilli(this.millis);
  }

  compareTo(other: unknown): number {
    return compareLongs(this.millis, cast<JavaDate>(other, "java.util.Date").millis);
  }

  override equals(other: unknown): boolean {
    return other instanceof JavaDate && other.millis === this.millis;
  }

  override hashCode(): number {
    return hashLong(this.millis);
  }

  override toString(): string {
    return this.format("EEE MMM dd HH:mm:ss zzz ") + this.format("yyyy").replace(/^0+/, "");
  }

  override toPlain(): unknown {
    return this.toString();
  }

  protected format(pattern: string): string {
    return formatLegacy(this.millis, pattern, defaultTimeZone().rules);
  }
}

export class SqlDate extends JavaDate {
  override toString(): string {
    return this.format("yyyy-MM-dd");
  }
}

export class SqlTime extends JavaDate {
  override toString(): string {
    return this.format("HH:mm:ss");
  }
}

export class Timestamp extends JavaDate {
  /** The nanoseconds beyond the milliseconds. */
  private finerNanos = 0;

  /** The nanoseconds within the second. */
  get nanos(): number {
    return floorMod(Number(remainderOfLongs(this.millis, 1000)), 1000) * 1e6 + this.finerNanos;
  }

  set nanos(nanos: number) {
    this.millis = addLongs(subtractLongs(this.millis, Math.floor(this.nanos / 1e6)), Math.floor(nanos / 1e6));
    this.finerNanos = nanos % 1e6;
  }

  override setTime(millis: Long): void {
    this.millis = millis;
    this.finerNanos = 0;
  }

  override toInstant(): DateTime {
    return super.toInstant().plusNanos(BigInt(this.finerNanos));
  }

  override compareTo(other: unknown): number {
    return super.compareTo(other) || Math.sign(this.finerNanos - (other instanceof Timestamp ? other.finerNanos : 0));
  }

  override equals(other: unknown): boolean {
    return other instanceof Timestamp && this.compareTo(other) === 0;
  }

  override toString(): string {
    // Java keeps the whole seconds apart, and at the very start of time those wrap round to its end.
    const second = subtractLongs(this.millis, Math.floor(this.nanos / 1e6));
    const fraction = padded(this.nanos, 9).replace(/(?!^)0+$/, "");
    return `${formatLegacy(second, "yyyy-MM-dd HH:mm:ss", defaultTimeZone().rules)}.${fraction}`;
  }
}

/** Fields that are out of range carry over. */
function millisAt(year: number, month: number, day: number, hour = 0, minute = 0, second = 0): Long {
  return instantOnClock(legacyDayOfDate(year, month, day), clockMillis(hour, minute, second), defaultTimeZone().rules);
}

function millisOfLocal({ date, nanos }: DateTime): Long {
  return millisAt(date.year, date.month, date.day, 0, 0, Math.floor(nanos / 1e9));
}

function localDays({ clock }: JavaDate): number {
  const { year, month, day } = legacyDateOfDay(clock.days);
  return dayOf(year > 0 ? year : 1 - year, month, day);
}

function timestampOf(millis: Long, nanos: number): Timestamp {
  const timestamp = new Timestamp(millis);
  timestamp.nanos = nanos;
  return timestamp;
}

type Fields = [year: number, month: number, day: number, ...clock: number[]];

/** The old constructors count years from 1900 and months from 0. */
function ofOldFields(this: typeof JavaDate, ...[year, month, day, ...clock]: Fields): JavaDate {
  return new this(millisAt(year + 1900, month + 1, day, ...clock));
}

function ofMillis(this: typeof JavaDate, millis: Long): JavaDate {
  return new this(millis);
}

/** Reads JDBC's form, in which only the month and the day are checked. */
function readFields(text: string | null, form: RegExp, problem: string | null): string[] {
  const parts = form.exec(text ?? "")?.slice(1);
  const [, month = 0, day = 0] = (parts ?? []).map(Number);
  if (!parts || month < 1 || month > 12 || day < 1 || day > 31) throw exception("IllegalArgumentException", problem);
  return parts;
}

const oldField = (read: (clock: ClockReading) => number) =>
  function (this: JavaDate): number {
    return read(this.clock);
  };

/** `place` is that of the field among the year, month, day, hour, minute and second. */
const oldSetter = (place: number, start = 0) =>
  function (this: JavaDate, value: number): void {
    const { days, millis } = this.clock;
    const { year, month, day } = legacyDateOfDay(days);
    const fields: Fields = [
      year,
      month,
      day,
      ...[3_600_000, 60_000, 1000].map((unit) => Math.floor(millis / unit) % 60),
    ];
    fields[place] = start + value;
    this.setTime(addLongs(millisAt(...fields), millis % 1000));
  };

javaClass("class java.util.Date implements Serializable, Cloneable, Comparable<Date>", JavaDate, {
  "Date()"() {
    return new this(currentTimeMillis());
  },
  "Date(long)": ofMillis,
  "Date(int, int, int)": ofOldFields,
  "Date(int, int, int, int, int)": ofOldFields,
  "Date(int, int, int, int, int, int)": ofOldFields,
  "static Date from(Instant)": (instant: DateTime) => new JavaDate(instant.toEpochMilli()),
  "long getTime()": "getTime",
  "void setTime(long)": "setTime",
  "Instant toInstant()": "toInstant",
  "int compareTo(Date)": "compareTo",
  "Object clone()"(): JavaDate {
    return Object.assign(Object.create(Object.getPrototypeOf(this) as object) as JavaDate, this);
  },
  "boolean before(Date)"(other: JavaDate): boolean {
    return this.compareTo(other) < 0;
  },
  "boolean after(Date)"(other: JavaDate): boolean {
    return this.compareTo(other) > 0;
  },
  "void setYear(int)": oldSetter(0, 1900),
  "void setMonth(int)": oldSetter(1, 1),
  "void setDate(int)": oldSetter(2),
  "void setHours(int)": oldSetter(3),
  "void setMinutes(int)": oldSetter(4),
  "void setSeconds(int)": oldSetter(5),
  "int getTimezoneOffset()": oldField(({ offset }) => 0 - Math.trunc(offset / 60_000)),
  "int getYear()": oldField(({ days }) => legacyDateOfDay(days).year - 1900),
  "int getMonth()": oldField(({ days }) => legacyDateOfDay(days).month - 1),
  "int getDate()": oldField(({ days }) => legacyDateOfDay(days).day),
  "int getDay()": oldField(({ days }) => floorMod(days + 4, 7)),
  "int getHours()": oldField(({ millis }) => Math.floor(millis / 3_600_000)),
  "int getMinutes()": oldField(({ millis }) => Math.floor(millis / 60_000) % 60),
  "int getSeconds()": oldField(({ millis }) => Math.floor(millis / 1000) % 60),
});

function hasNoInstant(): never {
  throw exception("UnsupportedOperationException");
}

javaClass("class java.sql.Date extends java.util.Date", SqlDate, {
  "Date(long)": ofMillis,
  "Date(int, int, int)": ofOldFields,
  "static Date valueOf(String)": (text: string | null) =>
    new SqlDate(
      millisAt(...(readFields(text, /^(\d{4})-(\d\d?)-(\d\d?)$/, null).map(Number) as [number, number, number])),
    ),
  "static Date valueOf(LocalDate)": (date: DateTime) => new SqlDate(millisOfLocal(date)),
  "Instant toInstant()": hasNoInstant,
  "LocalDate toLocalDate()"(): DateTime {
    return new LocalDate(localDays(this), 0);
  },
});

javaClass("class java.sql.Time extends java.util.Date", SqlTime, {
  "Time(long)": ofMillis,
  "static Time valueOf(String)": (text: string | null): SqlTime => {
    const [hour, minute, second] =
      /^(\d+):(\d+):(\d+)$/
        .exec(text ?? "")
        ?.slice(1)
        .map(Number) ?? [];
    if (hour === undefined) throw exception("IllegalArgumentException");
    return new SqlTime(millisAt(1970, 1, 1, hour, minute, second));
  },
  "static Time valueOf(LocalTime)": (time: DateTime) => new SqlTime(millisOfLocal(time)),
  "Instant toInstant()": hasNoInstant,
  "LocalTime toLocalTime()"(): DateTime {
    return new LocalTime(0, Math.floor(this.clock.millis / 1000) * 1e9);
  },
});

javaClass("class java.sql.Timestamp extends java.util.Date", Timestamp, {
  "Timestamp(long)": ofMillis,
  "Timestamp(int, int, int, int, int, int, int)": (...[year, month, day, hour, minute, second, nanos]: Fields) =>
    timestampOf(millisAt(year + 1900, month + 1, day, hour, minute, second), nanos!),
  "static Timestamp from(Instant)": (instant: DateTime) => timestampOf(instant.toEpochMilli(), instant.nanos % 1e9),
  "static Timestamp valueOf(LocalDateTime)": (time: DateTime) => timestampOf(millisOfLocal(time), time.nanos % 1e9),
  "static Timestamp valueOf(String)": (text: string | null): Timestamp => {
    const problem = text === null ? "null string" : "Timestamp format must be yyyy-mm-dd hh:mm:ss[.fffffffff]";
    const parts = readFields(
      text && text.trim(),
      /^(\d{4})-(\d\d?)-(\d\d?) (\d+):(\d+):(\d+)(?:\.(\d{1,9}))?$/,
      problem,
    );
    return timestampOf(
      millisAt(...(parts.slice(0, 6).map(Number) as [number, number, number])),
      fractionNanos(parts[6] ?? ""),
    );
  },
  "int getNanos()"(): number {
    return this.nanos;
  },
  "void setNanos(int)"(nanos: number): void {
    if (nanos < 0 || nanos > 999_999_999) throw exception("IllegalArgumentException", "nanos > 999999999 or < 0");
    this.nanos = nanos;
  },
  "LocalDateTime toLocalDateTime()"(): DateTime {
    return new LocalDateTime(localDays(this), Math.floor(this.clock.millis / 1000) * 1e9 + this.nanos);
  },
});
