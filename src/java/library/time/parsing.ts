import { daysInMonth } from "../../../jdk/time/calendar.ts";
import type { Moment } from "../../../jdk/time/format.ts";
import { type Piece, piecesOf, REGION, SHORTEST_FRACTION } from "../../../jdk/time/pattern.ts";
import { readModern, type Values } from "../../../jdk/time/read-modern.ts";
import { javaClass } from "../../runtime/declare.ts";
import type { Long } from "../../runtime/long.ts";
import { exception, requireNonNull, Throwable } from "../../runtime/throwable.ts";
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
import { checked, type ChronoField, FIELDS, invalidValue } from "./units.ts";
import { type ZoneId, ZoneOffset, zoneOf } from "./zone.ts";

const pattern = (text: string): Piece[] => piecesOf(text, "modern");
const DATE = pattern("uuuu-MM-dd");
const TIME = [...pattern("HH:mm"), [...pattern(":ss"), SHORTEST_FRACTION]];
const DATE_TIME = [...DATE, "T", ...TIME];
const OFFSET = pattern("XXXXX");
const ZONE = ["[", REGION, "]"];

/** `DateTimeFormatter`'s constants. */
export const ISO_FORMATS = {
  ISO_LOCAL_DATE: DATE,
  ISO_LOCAL_TIME: TIME,
  ISO_LOCAL_DATE_TIME: DATE_TIME,
  ISO_OFFSET_DATE: [...DATE, ...OFFSET],
  ISO_OFFSET_TIME: [...TIME, ...OFFSET],
  ISO_OFFSET_DATE_TIME: [...DATE_TIME, ...OFFSET],
  ISO_ZONED_DATE_TIME: [...DATE_TIME, ...OFFSET, ZONE],
  ISO_DATE: [...DATE, OFFSET],
  ISO_TIME: [...TIME, OFFSET],
  ISO_DATE_TIME: [...DATE_TIME, [...OFFSET, ZONE]],
  ISO_ORDINAL_DATE: [...pattern("uuuu-DDD"), OFFSET],
  ISO_INSTANT: [...DATE, ...pattern("'T'HH:mm:ss"), SHORTEST_FRACTION, ...OFFSET],
  RFC_1123_DATE_TIME: [...pattern("[EEE, ]d MMM uuuu HH:mm[:ss] "), { letter: "X", count: 2, zeroText: "GMT" }],
  BASIC_ISO_DATE: pattern("uuuuMMdd[XXXX]"),
};

class DateTimeParseException extends Throwable {
  parsedText = "";
  errorIndex = 0;
}

javaClass("class java.time.format.DateTimeParseException extends DateTimeException", DateTimeParseException, {
  "String getParsedString()"(): string {
    return this.parsedText;
  },
  "int getErrorIndex()"(): number {
    return this.errorIndex;
  },
});

export function parseFailure(message: string, parsedText: string, errorIndex: number, cause?: Throwable): Throwable {
  return Object.assign(new DateTimeParseException(message, cause), { parsedText, errorIndex });
}

/** What a text gave, before it is asked for a date or a time. */
export class Parsed extends DateTime {
  static readonly parts = [];
  found: (keyof Moment)[] = [];
  /** The fields that made no date or time. */
  leftOver: string[] = [];
  values: Values = {};

  override supports(field: ChronoField): boolean {
    return super.supports(field) || this.given(field) !== undefined;
  }

  override get(field: ChronoField): Long {
    return super.supports(field) ? super.get(field) : (this.given(field) ?? super.get(field));
  }

  private given(field: ChronoField): number | undefined {
    const { y, M, d } = this.values;
    return field === FIELDS.YEAR
      ? y
      : field === FIELDS.MONTH_OF_YEAR
        ? M
        : field === FIELDS.DAY_OF_MONTH
          ? d
          : undefined;
  }

  override has(part: keyof Moment): boolean {
    return this.found.includes(part);
  }

  override toMoment(): Moment {
    return Object.fromEntries(this.found.map((part) => [part, this[part]]));
  }

  override toString(): string {
    const parts = [this.has("days") && new LocalDate(this.days, 0), this.has("nanos") && new LocalTime(0, this.nanos)];
    const resolved = parts.filter(Boolean).join("T");
    return `{${this.leftOver.join(", ")}},ISO${this.has("zone") ? `,${this.zone.id}` : ""}${resolved && ` resolved to ${resolved}`}`;
  }
}

javaClass("private final class java.time.format.Parsed implements TemporalAccessor", Parsed, {});

/** Resolves parsed fields to a date. Unless it is strict, a day that the month lacks becomes the month's last day. */
function dateOf({ y, M, d, D, E }: Values, isStrict: boolean): number | undefined {
  if (y === undefined) return undefined;
  if (M === undefined || d === undefined) return D === undefined ? undefined : dayOfYear(y, D);
  const lastDay = daysInMonth(y, checked(FIELDS.MONTH_OF_YEAR, M));
  const days = dayOf(y, M, isStrict ? d : Math.min(checked(FIELDS.DAY_OF_MONTH, d), lastDay));
  const date = new LocalDate(days, 0);
  const weekday = date.get(FIELDS.DAY_OF_WEEK);
  if (E === undefined || (E || 7) === weekday) return days;
  const conflict = `Field DayOfWeek ${weekday} differs from DayOfWeek ${E || 7} derived from ${String(date)}`;
  throw exception("DateTimeException", `Conflict found: ${conflict}`);
}

/** An hour of the 12-hour clock counts only with AM or PM. */
function hourOf({ H, k, K, h, a }: Values): number | undefined {
  if (h !== undefined && h > 12) throw invalidValue("ClockHourOfAmPm", "1 - 12", h);
  if (k !== undefined && k > 24) throw invalidValue("ClockHourOfDay", "1 - 24", k);
  const ofHalfDay = h ?? (K && checked(FIELDS.HOUR_OF_AMPM, K));
  const byHalfDay = ofHalfDay === undefined || a === undefined ? undefined : (ofHalfDay % 12) + 12 * a;
  if (H === undefined || byHalfDay === undefined || H === byHalfDay) return H ?? (k === undefined ? byHalfDay : k % 24);
  const conflict = `HourOfDay ${H} differs from HourOfDay ${byHalfDay} while resolving  AmPmOfDay`;
  throw exception("DateTimeException", `Conflict found: ${conflict}`);
}

const DATE_NAMES = { y: "Year", Y: "WeekBasedYear[WeekFields[SUNDAY,1]]", M: "MonthOfYear", d: "DayOfMonth" };
const TIME_NAMES = { h: "HourOfAmPm", m: "MinuteOfHour", s: "SecondOfMinute", S: "NanoOfSecond" };

function resolve(values: Values, zone: ZoneId | undefined, isStrict: boolean): Parsed {
  const { m = 0, s = 0, S = 0, X } = values;
  const [date, hour] = [dateOf(values, isStrict), hourOf(values)];
  const isMidnight = !isStrict && hour === 24 && m + s + S === 0;
  checked(FIELDS.MINUTE_OF_HOUR, m);
  const nanos = hour === undefined || isMidnight ? 0 : nanosOf(hour, m, s, S);
  const days = (date ?? 0) + Number(isMidnight);
  const offset = X === undefined ? undefined : new ZoneOffset(X);
  const place = offset ?? zone;
  const inPlace = place && atLocal(ZonedDateTime, days, nanos, place);
  const moment = inPlace && offset && zone ? atInstant(ZonedDateTime, inPlace.epochNanos, zone) : inPlace;
  const parsed = moment ? new Parsed(moment.days, moment.nanos, moment.zone, moment.offset) : new Parsed(days, nanos);
  parsed.values = values;
  const parts = { days: date, nanos: hour, offset: place, zone };
  parsed.found = (Object.keys(parts) as (keyof Moment)[]).filter((part) => parts[part] !== undefined);
  const unused = { ...(date === undefined && DATE_NAMES), ...(hour === undefined && TIME_NAMES) };
  parsed.leftOver = Object.entries(unused).flatMap(([letter, name]) =>
    letter in values ? `${name}=${values[letter]}` : [],
  );
  return parsed;
}

export interface TimeFormat {
  pieces: readonly Piece[];
  isStrict: boolean;
  zone?: ZoneId;
  /** The default values of the fields that the text lacks. */
  defaults?: Values;
  ignoresCase?: boolean;
}

/** Parses a time as an instance of a class. Without a class, the result has whatever parts the text has. */
export function parseTime<T extends DateTime>(Kind: DateTimeClass<T> | undefined, text: string, format: TimeFormat): T {
  const shown = requireNonNull(text, "text").length > 64 ? `${text.slice(0, 64)}...` : text;
  const failed = `Text '${shown}' could not be parsed`;
  const { values, zone, end } = readModern(text, format.pieces, format.ignoresCase);
  if (!values) throw parseFailure(`${failed} at index ${end}`, text, end);
  if (end < text.length) throw parseFailure(`${failed}, unparsed text found at index ${end}`, text, end);
  try {
    const parsed = resolve(
      { ...format.defaults, ...values },
      zone === undefined ? format.zone : zoneOf(zone),
      format.isStrict,
    );
    return Kind ? convert(Kind, parsed) : (parsed as DateTime as T);
  } catch (error) {
    if (!(error instanceof Throwable)) throw error;
    const problem = format.pieces === ISO_FORMATS.ISO_INSTANT ? " at index 0" : `: ${error.message}`;
    throw parseFailure(failed + problem, text, 0, error);
  }
}

const FORMAT_OF_CLASS = new Map<DateTimeClass, readonly Piece[]>([
  [Instant, ISO_FORMATS.ISO_INSTANT],
  [LocalDate, DATE],
  [LocalTime, TIME],
  [LocalDateTime, DATE_TIME],
  [OffsetDateTime, ISO_FORMATS.ISO_OFFSET_DATE_TIME],
  [ZonedDateTime, ISO_FORMATS.ISO_ZONED_DATE_TIME],
]);

export function parseIso<T extends DateTime>(Kind: DateTimeClass<T>, text: string): T {
  return parseTime(Kind, text, { pieces: FORMAT_OF_CLASS.get(Kind)!, isStrict: true });
}
