import { daysInMonth, floorMod } from "../../../jdk/time/calendar.ts";
import { isSummerTime } from "../../../jdk/time/zones.ts";
import { DAY_MILLIS } from "../../../types/values/local-time.ts";
import { addMembers, javaClass } from "../../runtime/declare.ts";
import type { LibraryEnum } from "../../runtime/enum.ts";
import type { Long } from "../../runtime/long.ts";
import { JavaObject, lambda } from "../../runtime/object.ts";
import { exception } from "../../runtime/throwable.ts";
import { streamOf } from "../util/streams/pipeline.ts";
import { iterated } from "../util/streams/stages.ts";
import { now } from "./clock.ts";
import {
  type Adjuster,
  clockMembers,
  commonMembers,
  convertsTo,
  dateAndTimeMembers,
  dateMembers,
  getter,
  lengthOfMonth,
  monthOf,
  timeMembers,
  unitMembers,
  zonedMembers,
} from "./date-time-members.ts";
import {
  atInstant,
  atLocal,
  convert,
  DateTime,
  type DateTimeClass,
  dayOf,
  dayOfYear,
  Instant,
  LocalDate,
  LocalDateTime,
  LocalTime,
  nanosOf,
  OffsetDateTime,
  ZonedDateTime,
} from "./date-time.ts";
import { SECOND } from "./duration.ts";
import { checked, type ChronoUnit, DAY_NANOS, FIELDS, UNITS } from "./units.ts";
import { UTC, type ZoneId, ZoneOffset } from "./zone.ts";

const header = (self: string): string =>
  `final class java.time.${self} implements Temporal, TemporalAdjuster, Comparable<${self}>, Serializable`;

const epochNanos = (seconds: Long, nanos: Long = 0): bigint => BigInt(seconds) * SECOND + BigInt(nanos);

function localDateTime(year: number, month: number | LibraryEnum, day: number, ...clock: [number, number]): DateTime {
  return new LocalDateTime(dayOf(year, monthOf(month), day), nanosOf(...clock));
}

/** Makes a factory that takes seven numbers and a zone. */
const inZone =
  (Kind: DateTimeClass) =>
  (...args: unknown[]): DateTime => {
    const { days, nanos } = localDateTime(...(args.slice(0, -1) as Parameters<typeof localDateTime>));
    return atLocal(Kind, days, nanos, args.at(-1) as ZoneId);
  };

const sameClockIn = (Kind: DateTimeClass) =>
  function (this: DateTime, zone: ZoneId): DateTime {
    return atLocal(Kind, this.days, this.nanos, zone);
  };

const sameInstantIn = (Kind: DateTimeClass) =>
  function (this: DateTime, zone: ZoneId): DateTime {
    return atInstant(Kind, this.epochNanos, zone);
  };

function atTime(this: DateTime, ...clock: [number, number]): DateTime {
  return new LocalDateTime(this.days, nanosOf(...clock));
}

javaClass("interface java.time.temporal.TemporalAccessor", {
  "abstract int get(TemporalField)": "getInt",
  "abstract long getLong(TemporalField)": "get",
  "abstract boolean isSupported(TemporalField)": "supports",
});
javaClass("interface java.time.temporal.Temporal extends TemporalAccessor", {
  "abstract long until(Temporal, TemporalUnit)": "until",
  "abstract Temporal plus(long, TemporalUnit)": "plus",
  "abstract Temporal with(TemporalField, long)": "with",
});
javaClass("interface java.time.temporal.TemporalAdjuster", { "abstract Temporal adjustInto(Temporal)": "adjustInto" });

addMembers<ChronoUnit>("java.time.temporal.TemporalUnit", {
  "long between(Temporal, Temporal)"(start: DateTime, end: DateTime): Long {
    return start.until(end, this);
  },
});

javaClass(header("Instant"), Instant, {
  ...commonMembers("Instant", Instant),
  ...unitMembers("Instant", UNITS.SECONDS, UNITS.MILLIS, UNITS.NANOS),
  "static final Instant EPOCH": () => new Instant(0, 0),
  "static final Instant MIN": () => new Instant(FIELDS.EPOCH_DAY.value.least - 366, 0),
  "static final Instant MAX": () => new Instant(FIELDS.EPOCH_DAY.value.most + 366, DAY_NANOS - 1),
  "static Instant now()": now,
  "static Instant ofEpochMilli(long)": Instant.ofEpochMilli,
  "static Instant ofEpochSecond(long)": (seconds: Long) => atInstant(Instant, epochNanos(seconds), UTC),
  "static Instant ofEpochSecond(long, long)": (seconds: Long, nanos: Long) =>
    atInstant(Instant, epochNanos(seconds, nanos), UTC),
  "long toEpochMilli()": "toEpochMilli",
  "long getEpochSecond()": "toEpochSecond",
  "int getNano()": getter(FIELDS.NANO_OF_SECOND),
  "Instant truncatedTo(TemporalUnit)": "truncatedTo",
  "ZonedDateTime atZone(ZoneId)": sameInstantIn(ZonedDateTime),
  "OffsetDateTime atOffset(ZoneOffset)": sameInstantIn(OffsetDateTime),
});

const localDate = (year: number, month: number | LibraryEnum, day: number): DateTime =>
  new LocalDate(dayOf(year, monthOf(month), day), 0);

function* datesBetween(start: number, end: number): Generator<DateTime> {
  for (const days of iterated(start, (each) => each + 1)) {
    if (days === end) return;
    yield new LocalDate(days, 0);
  }
}

javaClass(header("LocalDate"), LocalDate, {
  ...clockMembers("LocalDate", LocalDate),
  ...dateMembers("LocalDate"),
  "static final LocalDate EPOCH": () => new LocalDate(0, 0),
  "static final LocalDate MIN": () => new LocalDate(FIELDS.EPOCH_DAY.value.least, 0),
  "static final LocalDate MAX": () => new LocalDate(FIELDS.EPOCH_DAY.value.most, 0),
  "static LocalDate of(int, int, int)": localDate,
  "static LocalDate of(int, Month, int)": localDate,
  "static LocalDate ofYearDay(int, int)": (year: number, day: number) => new LocalDate(dayOfYear(year, day), 0),
  "static LocalDate ofEpochDay(long)": (days: Long) => new LocalDate(checked(FIELDS.EPOCH_DAY, days), 0),
  "long toEpochDay()": getter(FIELDS.EPOCH_DAY),
  "LocalDateTime atTime(int, int)": atTime,
  "LocalDateTime atTime(int, int, int)": atTime,
  "LocalDateTime atTime(int, int, int, int)": atTime,
  "LocalDateTime atTime(LocalTime)"({ nanos }: DateTime): DateTime {
    return new LocalDateTime(this.days, nanos);
  },
  "LocalDateTime atStartOfDay()"(): DateTime {
    return new LocalDateTime(this.days, 0);
  },
  "ZonedDateTime atStartOfDay(ZoneId)": sameClockIn(ZonedDateTime),
  "Stream<LocalDate> datesUntil(LocalDate)"(end: DateTime) {
    if (end.days < this.days) throw exception("IllegalArgumentException", `${String(end)} < ${String(this)}`);
    return streamOf(datesBetween(this.days, end.days));
  },
  "long toEpochSecond(LocalTime, ZoneOffset)"({ nanos }: DateTime, offset: ZoneOffset): Long {
    return atLocal(OffsetDateTime, this.days, nanos, offset).toEpochSecond();
  },
  "boolean isLeapYear()"(): boolean {
    return daysInMonth(this.date.year, 2) === 29;
  },
  "int lengthOfMonth()"(): number {
    return lengthOfMonth(this);
  },
  "int lengthOfYear()"(): number {
    return 337 + daysInMonth(this.date.year, 2);
  },
});

const localTime = (...clock: [number, number]): DateTime => new LocalTime(0, nanosOf(...clock));

javaClass(header("LocalTime"), LocalTime, {
  ...clockMembers("LocalTime", LocalTime),
  ...timeMembers("LocalTime"),
  "static final LocalTime MIN": () => localTime(0, 0),
  "static final LocalTime MIDNIGHT": () => localTime(0, 0),
  "static final LocalTime NOON": () => localTime(12, 0),
  "static final LocalTime MAX": () => new LocalTime(0, DAY_NANOS - 1),
  "static LocalTime of(int, int)": localTime,
  "static LocalTime of(int, int, int)": localTime,
  "static LocalTime of(int, int, int, int)": localTime,
  "static LocalTime ofSecondOfDay(long)": (seconds: Long) =>
    new LocalTime(0, checked(FIELDS.SECOND_OF_DAY, seconds) * 1e9),
  "static LocalTime ofNanoOfDay(long)": (nanos: Long) => new LocalTime(0, checked(FIELDS.NANO_OF_DAY, nanos)),
  "int toSecondOfDay()": getter(FIELDS.SECOND_OF_DAY),
  "long toNanoOfDay()": getter(FIELDS.NANO_OF_DAY),
  "LocalDateTime atDate(LocalDate)"({ days }: DateTime): DateTime {
    return new LocalDateTime(days, this.nanos);
  },
});

javaClass(header("LocalDateTime"), LocalDateTime, {
  ...dateAndTimeMembers("LocalDateTime", LocalDateTime),
  ...Object.fromEntries(
    ["int", "Month"].flatMap((month) =>
      ["", ", int", ", int, int"].map((more) => [
        `static LocalDateTime of(int, ${month}, int, int, int${more})`,
        localDateTime,
      ]),
    ),
  ),
  "static final LocalDateTime MIN": () => new LocalDateTime(FIELDS.EPOCH_DAY.value.least, 0),
  "static final LocalDateTime MAX": () => new LocalDateTime(FIELDS.EPOCH_DAY.value.most, DAY_NANOS - 1),
  "static LocalDateTime of(LocalDate, LocalTime)": ({ days }: DateTime, { nanos }: DateTime) =>
    new LocalDateTime(days, nanos),
  "static LocalDateTime ofEpochSecond(long, int, ZoneOffset)": (seconds: Long, nanos: number, offset: ZoneOffset) =>
    atInstant(LocalDateTime, epochNanos(seconds, checked(FIELDS.NANO_OF_SECOND, nanos)), offset),
  "ZonedDateTime atZone(ZoneId)": sameClockIn(ZonedDateTime),
  "OffsetDateTime atOffset(ZoneOffset)": sameClockIn(OffsetDateTime),
  "Instant toInstant(ZoneOffset)"(offset: ZoneOffset): DateTime {
    return convert(Instant, atLocal(OffsetDateTime, this.days, this.nanos, offset));
  },
  "long toEpochSecond(ZoneOffset)"(offset: ZoneOffset): Long {
    return atLocal(OffsetDateTime, this.days, this.nanos, offset).toEpochSecond();
  },
});

javaClass(header("OffsetDateTime"), OffsetDateTime, {
  ...zonedMembers("OffsetDateTime", OffsetDateTime, "Offset"),
  "static OffsetDateTime of(int, int, int, int, int, int, int, ZoneOffset)": inZone(OffsetDateTime),
  "ZonedDateTime toZonedDateTime()": convertsTo(ZonedDateTime),
  "ZonedDateTime atZoneSameInstant(ZoneId)": sameInstantIn(ZonedDateTime),
});

/** Looks a day back or ahead for the offset that a time takes if it comes twice. */
const withOffsetOf = (direction: 1 | -1) =>
  function (this: DateTime): DateTime {
    const preferred = this.zone.offsetAt(Number(this.toEpochMilli()) + direction * DAY_MILLIS);
    return atLocal(ZonedDateTime, this.days, this.nanos, this.zone, preferred);
  };

javaClass(header("ZonedDateTime"), ZonedDateTime, {
  ...zonedMembers("ZonedDateTime", ZonedDateTime, "Zone"),
  "static ZonedDateTime of(int, int, int, int, int, int, int, ZoneId)": inZone(ZonedDateTime),
  "OffsetDateTime toOffsetDateTime()": convertsTo(OffsetDateTime),
  "ZonedDateTime withEarlierOffsetAtOverlap()": withOffsetOf(-1),
  "ZonedDateTime withLaterOffsetAtOverlap()": withOffsetOf(1),
  "ZonedDateTime withFixedOffsetZone()"(): DateTime {
    return atLocal(ZonedDateTime, this.days, this.nanos, new ZoneOffset(this.offset));
  },
  "ZoneId getZone()"(): ZoneId {
    return this.zone;
  },
});

class ZoneRules extends JavaObject {
  constructor(readonly zone: ZoneId) {
    super();
  }
}

javaClass("final class java.time.zone.ZoneRules", ZoneRules, {
  "ZoneOffset getOffset(Instant)"(instant: DateTime): ZoneOffset {
    return new ZoneOffset(atInstant(ZonedDateTime, instant.epochNanos, this.zone).offset);
  },
  "ZoneOffset getOffset(LocalDateTime)"({ days, nanos }: DateTime): ZoneOffset {
    // For a time that summer time skips, this is the offset before the gap.
    const { epochNanos } = atLocal(ZonedDateTime, days, nanos, this.zone);
    return new ZoneOffset(Number((new LocalDateTime(days, nanos).epochNanos - epochNanos) / SECOND));
  },
  "boolean isDaylightSavings(Instant)"(instant: DateTime): boolean {
    return isSummerTime(Number(instant.toEpochMilli()), this.zone.rules);
  },
});
addMembers<ZoneId>("java.time.ZoneId", {
  "ZoneRules getRules()"(): ZoneRules {
    return new ZoneRules(this);
  },
});

const adjuster = (adjust: (time: DateTime) => DateTime): Adjuster => lambda("TemporalAdjuster", adjust);
const firstOfMonth = (time: DateTime): DateTime => time.with(FIELDS.DAY_OF_MONTH, 1);
const firstOfYear = (time: DateTime): DateTime => time.with(FIELDS.DAY_OF_YEAR, 1);

/** Goes in a direction to a weekday, by at least `least` days. */
const toWeekday = (direction: 1 | -1, least: number) => (weekday: LibraryEnum) =>
  adjuster((time) => {
    const ahead = direction * (weekday.position + 1 - Number(time.get(FIELDS.DAY_OF_WEEK)));
    return time.plus(direction * (floorMod(ahead - least, 7) + least), UNITS.DAYS);
  });

/** A negative ordinal counts from the month's end. */
const inMonth = (ordinal: number, weekday: LibraryEnum): Adjuster =>
  adjuster((time) => {
    const start = ordinal < 0 ? time.with(FIELDS.DAY_OF_MONTH, lengthOfMonth(time)) : firstOfMonth(time);
    const direction = ordinal < 0 ? -1 : 1;
    const ahead = floorMod(direction * (weekday.position + 1 - Number(start.get(FIELDS.DAY_OF_WEEK))), 7);
    return start.plus(direction * (ahead + 7 * (Math.abs(ordinal) - 1)), UNITS.DAYS);
  });

javaClass("final class java.time.temporal.TemporalAdjusters", {
  "static TemporalAdjuster dayOfWeekInMonth(int, DayOfWeek)": inMonth,
  "static TemporalAdjuster firstInMonth(DayOfWeek)": (weekday: LibraryEnum) => inMonth(1, weekday),
  "static TemporalAdjuster lastInMonth(DayOfWeek)": (weekday: LibraryEnum) => inMonth(-1, weekday),
  "static TemporalAdjuster ofDateAdjuster(UnaryOperator<LocalDate>)": (change: { apply(date: DateTime): DateTime }) =>
    adjuster((time) => time.onClock(change.apply(convert(LocalDate, time)).days, time.nanos)),
  "static TemporalAdjuster firstDayOfMonth()": () => adjuster(firstOfMonth),
  "static TemporalAdjuster lastDayOfMonth()": () =>
    adjuster((time) => time.with(FIELDS.DAY_OF_MONTH, lengthOfMonth(time))),
  "static TemporalAdjuster firstDayOfNextMonth()": () => adjuster((time) => firstOfMonth(time).plus(1, UNITS.MONTHS)),
  "static TemporalAdjuster firstDayOfYear()": () => adjuster(firstOfYear),
  "static TemporalAdjuster firstDayOfNextYear()": () => adjuster((time) => firstOfYear(time).plus(1, UNITS.YEARS)),
  "static TemporalAdjuster lastDayOfYear()": () =>
    adjuster((time) => firstOfYear(time).plus(1, UNITS.YEARS).plus(-1, UNITS.DAYS)),
  "static TemporalAdjuster next(DayOfWeek)": toWeekday(1, 1),
  "static TemporalAdjuster nextOrSame(DayOfWeek)": toWeekday(1, 0),
  "static TemporalAdjuster previous(DayOfWeek)": toWeekday(-1, 1),
  "static TemporalAdjuster previousOrSame(DayOfWeek)": toWeekday(-1, 0),
});
