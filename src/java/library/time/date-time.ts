import { type CivilDate, dateOfDay, dayOfDate, daysInMonth, floorMod, padded } from "../../../jdk/time/calendar.ts";
import type { Moment } from "../../../jdk/time/format.ts";
import { MONTHS } from "../../../jdk/time/pattern.ts";
import { javaTimeMessages } from "../../../messages/en/java-time.ts";
import { CodedError } from "../../../messages/message.ts";
import { DAY_MILLIS } from "../../../types/values/local-time.ts";
import { hashLong, type Long } from "../../runtime/long.ts";
import { cast, classOf, hashCode, JavaObject } from "../../runtime/object.ts";
import { exception, type Throwable } from "../../runtime/throwable.ts";
import { exactLong, floorDivide, SECOND } from "./duration.ts";
import {
  checked,
  type ChronoField,
  type ChronoUnit,
  DAY_NANOS,
  dayInYear,
  FIELDS,
  UNITS,
  unsupported,
} from "./units.ts";
import { UTC, type ZoneId, ZoneOffset } from "./zone.ts";

const DAY = BigInt(DAY_NANOS);

export type DateTimeClass<T extends DateTime = DateTime> = (new (
  days: number,
  nanos: number,
  zone?: ZoneId,
  offset?: number,
) => T) & {
  /** The parts that the class's instances have. They hold 0 or UTC for the other parts. */
  parts: readonly (keyof Moment)[];
  /** For a class such as `YearMonth`, returns the instance that contains a time. */
  startOf?(given: DateTime): DateTime;
};

/** The base class of all of `java.time`'s points in time. Each uses only some of its parts. */
export abstract class DateTime extends JavaObject {
  constructor(
    /** Days since 1970, in local time. */
    readonly days: number,
    /** Nanoseconds since the start of the day. */
    readonly nanos: number,
    readonly zone: ZoneId = UTC,
    /** The zone offset in seconds. */
    readonly offset = 0,
  ) {
    super();
  }

  get kind(): DateTimeClass<this> {
    return this.constructor as DateTimeClass<this>;
  }

  get date(): CivilDate {
    return dateOfDay(this.days);
  }

  get epochNanos(): bigint {
    return BigInt(this.days) * DAY + BigInt(this.nanos - this.offset * 1e9);
  }

  has(part: keyof Moment): boolean {
    return this.kind.parts.includes(part);
  }

  get isOnTimeline(): boolean {
    return this instanceof Instant || (this.has("offset") && this.has("days") && this.has("nanos"));
  }

  toMoment(): Moment {
    return Object.fromEntries(this.kind.parts.map((part) => [part, this[part]]));
  }

  toEpochSecond(): Long {
    return exactLong(floorDivide(this.epochNanos, SECOND));
  }

  toEpochMilli(): Long {
    if (Math.abs(this.days) > 1e8) return exactLong(floorDivide(this.epochNanos, 1_000_000n));
    return this.days * DAY_MILLIS + Math.floor(this.nanos / 1e6) - this.offset * 1000;
  }

  /** The same kind of time in the same zone, at another local time. */
  onClock(days: number, nanos: number): this {
    return atLocal(this.kind, checked(FIELDS.EPOCH_DAY, days), nanos, this.zone, this.offset);
  }

  supports(field: ChronoField): boolean {
    if (field === FIELDS.INSTANT_SECONDS) return this.isOnTimeline;
    if (this instanceof Instant) return field.constantName.endsWith("_OF_SECOND");
    return this.has(field === FIELDS.OFFSET_SECONDS ? "offset" : field.value.nanos ? "nanos" : "days");
  }

  get(field: ChronoField): Long {
    if (!this.supports(field)) throw unsupported("field", field);
    const { nanos, most, read } = field.value;
    if (read) return read(this.days);
    if (nanos) return Math.floor(this.nanos / nanos) % (most + 1);
    if (field === FIELDS.INSTANT_SECONDS) return this.toEpochSecond();
    if (field === FIELDS.OFFSET_SECONDS) return this.offset;
    if (field === FIELDS.EPOCH_DAY) return this.days;
    if (field === FIELDS.DAY_OF_WEEK) return floorMod(this.days + 3, 7) + 1;
    const { year, month, day } = this.date;
    if (field === FIELDS.DAY_OF_YEAR) return dayInYear(this.days);
    return field === FIELDS.YEAR ? year : field === FIELDS.MONTH_OF_YEAR ? month : day;
  }

  getInt(field: ChronoField): Long {
    const value = this.get(field);
    if (field.value.most < 2 ** 31) return value;
    throw exception(
      "UnsupportedTemporalTypeException",
      `Invalid field '${String(field)}' for get() method, use getLong() instead`,
    );
  }

  with(field: ChronoField, value: Long): this {
    const change = checked(field, value) - Number(this.get(field));
    const { nanos, most, read, step } = field.value;
    if (step) return this.plus(change, step);
    if (read) throw new CodedError(javaTimeMessages.unsupportedTimeCall(`with(${String(field)}, …)`));
    if (nanos) {
      // A fraction of a second, or the milliseconds of the day, replace the finer digits too.
      const finer = nanos < 1e9 && most > 1 ? this.nanos % nanos : 0;
      return this.onClock(this.days, this.nanos + change * nanos - finer);
    }
    if (field === FIELDS.INSTANT_SECONDS) return this.plus(change, UNITS.SECONDS);
    if (field === FIELDS.OFFSET_SECONDS) throw unsupported("field", field);
    if (field === FIELDS.YEAR) return this.plus(change, UNITS.YEARS);
    if (field === FIELDS.MONTH_OF_YEAR) return this.plus(change, UNITS.MONTHS);
    const { year, month } = this.date;
    if (field === FIELDS.DAY_OF_MONTH) return this.onClock(dayOf(year, month, Number(value)), this.nanos);
    return this.onClock(field === FIELDS.DAY_OF_YEAR ? dayOfYear(year, Number(value)) : this.days + change, this.nanos);
  }

  plusNanos(nanos: bigint): this {
    const moved = atInstant(this.kind, this.epochNanos + nanos, this.zone);
    return this instanceof LocalTime ? new this.kind(0, moved.nanos) : moved;
  }

  plus(amount: Long, unit: ChronoUnit): this {
    const { nanos, days, months } = this.lengthOf(unit);
    if (nanos) return this.plusNanos(BigInt(amount) * BigInt(nanos));
    if (days) return this.onClock(this.days + Number(amount) * days, this.nanos);
    const { year, month, day } = this.date;
    const total = year * 12 + month - 1 + Number(amount) * months!;
    const [newYear, newMonth] = [checked(FIELDS.YEAR, Math.floor(total / 12)), floorMod(total, 12) + 1];
    return this.onClock(dayOfDate(newYear, newMonth, Math.min(day, daysInMonth(newYear, newMonth))), this.nanos);
  }

  truncatedTo(unit: ChronoUnit): this {
    const nanos = unit === UNITS.DAYS ? DAY_NANOS : unit.value.nanos;
    if (!nanos) throw exception("UnsupportedTemporalTypeException", "Unit is too large to be used for truncation");
    return this.onClock(this.days, this.nanos - (this.nanos % nanos));
  }

  nanosUntil(other: DateTime, unit: ChronoUnit): bigint {
    const end = convert(this.kind, other);
    this.lengthOf(unit);
    return end.epochNanos - this.epochNanos;
  }

  until(other: DateTime, unit: ChronoUnit): Long {
    const given = convert(this.kind, other);
    const { nanos, days, months } = this.lengthOf(unit);
    if (nanos) return exactLong(this.nanosUntil(given, unit) / BigInt(nanos));
    const end = atInstant(LocalDateTime, given.epochNanos, this.zone);
    // The last day counts only if it is whole.
    const direction = Math.sign(end.days - this.days);
    const endDays = end.days - (Math.sign(this.nanos - end.nanos) === direction ? direction : 0);
    if (days) return Math.trunc((endDays - this.days) / days) + 0;
    const packed = ({ year, month, day }: CivilDate): number => (year * 12 + month) * 32 + day;
    return Math.trunc((packed(dateOfDay(endDays)) - packed(this.date)) / 32 / months!) + 0;
  }

  /** Compares two times on the timeline, as `isBefore` does. */
  order(other: DateTime): number {
    const isSameClock = this.offset === other.offset;
    return Math.sign(
      isSameClock ? this.days - other.days || this.nanos - other.nanos : Number(this.epochNanos - other.epochNanos),
    );
  }

  compareTo(other: unknown): number {
    const that = cast<DateTime>(other, classOf(this));
    // Java gives the difference of the first field that differs.
    const [a, b] = [this.date, that.date];
    const byDate = a.year - b.year || a.month - b.month || a.day - b.day;
    const byClock = byDate || Math.sign(this.nanos - that.nanos);
    if (!this.isOnTimeline) return byClock;
    const byInstant =
      this.toEpochSecond() === that.toEpochSecond() ? (this.nanos % 1e9) - (that.nanos % 1e9) : this.order(that);
    return byInstant || byClock || Number(this.zone.id > that.zone.id) - Number(this.zone.id < that.zone.id);
  }

  override equals(other: unknown): boolean {
    return (
      other instanceof this.kind &&
      this.order(other) === 0 &&
      this.offset === other.offset &&
      this.zone.equals(other.zone)
    );
  }

  override hashCode(): number {
    const { year, month, day } = this.date;
    const ofDate = this.has("days") ? (year & 0xfffff800) ^ ((year << 11) + (month << 6) + day) : 0;
    const ofZone = this.has("zone") ? hashCode(this.zone) : 0;
    return ofDate ^ hashLong(this.nanos) ^ this.offset ^ ((ofZone << 3) | (ofZone >>> 29));
  }

  override toString(): string {
    const local = [this.has("days") ? dateText(this.date) : "", this.has("nanos") ? timeText(this.nanos, false) : ""];
    const offset = this.has("offset") ? new ZoneOffset(this.offset).id : "";
    return local.filter(Boolean).join("T") + offset + (this.zone instanceof ZoneOffset ? "" : `[${this.zone.id}]`);
  }

  override toPlain(): unknown {
    return this.toString();
  }

  protected lengthOf(unit: ChronoUnit): ChronoUnit["value"] {
    if (this instanceof Instant && unit === UNITS.DAYS) return { nanos: DAY_NANOS };
    if (unit.value.nanos ? this instanceof LocalDate : !this.has("days")) throw unsupported("unit", unit);
    return unit.value;
  }
}

export class Instant extends DateTime {
  static readonly parts = [];

  static ofEpochMilli(millis: Long): Instant {
    if (typeof millis === "bigint") return atInstant(Instant, millis * 1_000_000n, UTC);
    return new Instant(Math.floor(millis / DAY_MILLIS), floorMod(millis, DAY_MILLIS) * 1e6);
  }

  override hashCode(): number {
    return (hashLong(this.toEpochSecond()) + Math.imul(51, this.nanos % 1e9)) | 0;
  }

  override toString(): string {
    return `${dateText(this.date)}T${timeText(this.nanos, true)}Z`;
  }
}

export class LocalDate extends DateTime {
  static readonly parts: readonly (keyof Moment)[] = ["days"];
}

export class LocalTime extends DateTime {
  static readonly parts: readonly (keyof Moment)[] = ["nanos"];
}

export class LocalDateTime extends DateTime {
  static readonly parts: readonly (keyof Moment)[] = ["days", "nanos"];
}

export class OffsetDateTime extends DateTime {
  static readonly parts: readonly (keyof Moment)[] = ["days", "nanos", "offset"];
}

export class ZonedDateTime extends DateTime {
  static readonly parts: readonly (keyof Moment)[] = ["days", "nanos", "offset", "zone"];
}

function make<T extends DateTime>(
  Kind: DateTimeClass<T>,
  days: number,
  nanos: number,
  zone: ZoneId,
  offset: number,
): T {
  const { parts } = Kind;
  if (Kind.startOf) return Kind.startOf(new LocalDate(days, 0)) as T;
  if (parts.includes("offset"))
    return new Kind(days, nanos, parts.includes("zone") ? zone : new ZoneOffset(offset), offset);
  if (parts.length === 0) return new Kind(days, nanos);
  return new Kind(parts.includes("days") ? days : 0, parts.includes("nanos") ? nanos : 0);
}

/** What a zone's clocks show at an instant. */
export function atInstant<T extends DateTime>(Kind: DateTimeClass<T>, epochNanos: bigint, zone: ZoneId): T {
  const offset = zone.offsetAt(Number(floorDivide(epochNanos, 1_000_000n)));
  const local = epochNanos + BigInt(offset) * SECOND;
  const days = floorDivide(local, DAY);
  return make(Kind, Number(days), Number(local - days * DAY), zone, offset);
}

/** A time that summer time skips is moved on by the gap. One that comes twice keeps the preferred offset, or is the first. */
export function atLocal<T extends DateTime>(
  Kind: DateTimeClass<T>,
  days: number,
  nanos: number,
  zone: ZoneId,
  preferred?: number,
): T {
  const local = days * DAY_MILLIS + Math.floor(nanos / 1e6);
  const offsets = [zone.offsetAt(local - DAY_MILLIS), zone.offsetAt(local + DAY_MILLIS)];
  const valid = offsets.filter((offset) => zone.offsetAt(local - offset * 1000) === offset);
  const offset = valid.includes(preferred!) ? preferred : valid[0];
  if (offset !== undefined) return make(Kind, days, nanos, zone, offset);
  return atInstant(Kind, BigInt(days) * DAY + BigInt(nanos - offsets[0]! * 1e9), zone);
}

/** Implements each class's `from`. */
export function convert<T extends DateTime>(Kind: DateTimeClass<T>, given: DateTime): T {
  if (given.kind === Kind) return given as T;
  if (Kind.startOf) return Kind.startOf(given) as T;
  if (Kind.parts.length === 0 && given.isOnTimeline) return atInstant(Kind, given.epochNanos, UTC);
  if (Kind.parts.length === 0 || !Kind.parts.every((part) => given.has(part === "zone" ? "offset" : part)))
    throw unobtainable(Kind, given);
  return make(Kind, given.days, given.nanos, given.zone, given.offset);
}

export function unobtainable(Kind: DateTimeClass, given: DateTime): Throwable {
  const name = classOf(Kind.prototype).library!.simpleName;
  const message = `Unable to obtain ${name} from TemporalAccessor: ${String(given)} of type ${classOf(given).name}`;
  return exception("DateTimeException", message);
}

export function dayOf(year: number, month: number, day: number): number {
  checked(FIELDS.YEAR, year);
  checked(FIELDS.MONTH_OF_YEAR, month);
  if (checked(FIELDS.DAY_OF_MONTH, day) <= daysInMonth(year, month)) return dayOfDate(year, month, day);
  const problem =
    day === 29 ? `'February 29' as '${year}' is not a leap year` : `'${MONTHS[month - 1]!.toUpperCase()} ${day}'`;
  throw exception("DateTimeException", `Invalid date ${problem}`);
}

export function dayOfYear(year: number, day: number): number {
  if (checked(FIELDS.DAY_OF_YEAR, day) === 366 && daysInMonth(year, 2) === 28)
    throw exception("DateTimeException", `Invalid date 'DayOfYear 366' as '${year}' is not a leap year`);
  return dayOfDate(year, 1, day);
}

export function nanosOf(hour: number, minute: number, second = 0, nano = 0): number {
  const minutes = checked(FIELDS.HOUR_OF_DAY, hour) * 60 + checked(FIELDS.MINUTE_OF_HOUR, minute);
  return (minutes * 60 + checked(FIELDS.SECOND_OF_MINUTE, second)) * 1e9 + checked(FIELDS.NANO_OF_SECOND, nano);
}

function dateText({ year, month, day }: CivilDate): string {
  const sign = year < 0 ? "-" : year > 9999 ? "+" : "";
  return `${sign}${padded(Math.abs(year), 4)}-${padded(month, 2)}-${padded(day, 2)}`;
}

function timeText(nanos: number, alwaysSeconds: boolean): string {
  const seconds = Math.floor(nanos / 1e9);
  const minutes = `${padded(Math.floor(seconds / 3600), 2)}:${padded(Math.floor(seconds / 60) % 60, 2)}`;
  if (nanos % 60e9 === 0 && !alwaysSeconds) return minutes;
  return `${minutes}:${padded(seconds % 60, 2)}${`.${padded(nanos % 1e9, 9)}`.replace(/\.?(000)+$/, "")}`;
}
