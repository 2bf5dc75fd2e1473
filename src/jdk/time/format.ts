import { javaTimeMessages } from "../../messages/en/java-time.ts";
import { CodedError } from "../../messages/message.ts";
import { DAY_MILLIS } from "../../types/values/local-time.ts";
import {
  type CivilDate,
  dateOfDay,
  dayOfDate,
  floorMod,
  legacyDateOfDay,
  legacyDayOfDate,
  millisInCycle,
  padded,
  weekAt,
} from "./calendar.ts";
import { readClock } from "./legacy-clock.ts";
import { type Field, isField, MONTHS, type Piece, piecesOf, refuseField, REGION, WEEKDAYS } from "./pattern.ts";
import { zoneAbbreviation } from "./zones.ts";

/** A date, a time of day or both, perhaps with a zone. */
export interface Moment {
  /** Days since 1970. */
  days?: number;
  /** Nanoseconds since the start of the day. */
  nanos?: number;
  /** The zone offset in seconds. */
  offset?: number;
  /** The zone's name in Java, and the name under which its rules are found. */
  zone?: { id: string; rules: string };
}

interface Parts extends CivilDate {
  days: number;
  dayOfYear: number;
  /** The day of the week, from 0 for Sunday. */
  weekday: number;
  hour: number;
  nanos: number;
}

function partsOf(days: number, nanos: number, isLegacy: boolean): Parts {
  const { year, month, day } = (isLegacy ? legacyDateOfDay : dateOfDay)(days);
  const dayOfYear = days - (isLegacy ? legacyDayOfDate : dayOfDate)(year, 1, 1) + 1;
  return { year, month, day, days, dayOfYear, weekday: floorMod(days + 4, 7), hour: Math.floor(nanos / 3.6e12), nanos };
}

/** The fields that are plain numbers in both dialects. */
const NUMBERS: Record<string, (parts: Parts) => number> = {
  M: ({ month }) => month,
  L: ({ month }) => month,
  d: ({ day }) => day,
  D: ({ dayOfYear }) => dayOfYear,
  w: ({ days }) => weekAt(millisInCycle(days), "US").week,
  W: ({ day, weekday }) => Math.ceil((day + 6 - weekday) / 7),
  F: ({ day }) => Math.ceil(day / 7),
  H: ({ hour }) => hour,
  k: ({ hour }) => hour || 24,
  K: ({ hour }) => hour % 12,
  h: ({ hour }) => hour % 12 || 12,
  m: ({ nanos }) => Math.floor(nanos / 6e10) % 60,
  s: ({ nanos }) => Math.floor(nanos / 1e9) % 60,
};

function yearText(year: number, count: number, showsPlus: boolean): string {
  const digits = count === 2 ? padded(Math.abs(year) % 100, 2) : padded(Math.abs(year), count);
  if (count === 2) return digits;
  return (year < 0 ? "-" : showsPlus && count > 3 && digits.length > count ? "+" : "") + digits;
}

export function nameText(name: string, count: number): string {
  return count < 4 ? name.slice(0, 3) : count === 4 ? name : name[0]!;
}

function sharedField(field: Field, parts: Parts, isModern: boolean): string {
  const { letter, count } = field;
  const { year, month, day, weekday } = parts;
  if (letter === "y") return yearText(year > 0 ? year : 1 - year, count, isModern);
  // A week belongs to the year of its Saturday.
  if (letter === "Y") return yearText(year + Number(month === 12 && day + 6 - weekday > 31), count, isModern);
  if (letter === "a") return parts.hour < 12 ? "AM" : "PM";
  if (letter === "G" && count < 4) return year > 0 ? "AD" : "BC";
  if (letter === "E") return nameText(WEEKDAYS[weekday]!, count);
  if ("ML".includes(letter) && count > 2) return nameText(MONTHS[month - 1]!, count);
  return padded((NUMBERS[letter] ?? refuseField(field))(parts), count);
}

/** Formats an offset for 1 to 5 letters `x`: `+08`, `+0800`, `+08:00`, and the last two with any seconds. */
export function offsetText(seconds: number, count: number): string {
  const size = Math.abs(seconds);
  const parts = [Math.floor(size / 3600), Math.floor(size / 60) % 60, size % 60];
  const shown = count === 1 && parts[1] === 0 ? 1 : count > 3 && parts[2] !== 0 ? 3 : 2;
  const digits = parts.slice(0, shown).map((part) => padded(part, 2));
  return (seconds < 0 ? "-" : "+") + digits.join(count === 3 || count === 5 ? ":" : "");
}

export function shortZoneName(epoch: number, rules: string): string {
  const name = zoneAbbreviation(epoch, rules);
  if (name === undefined) throw new CodedError(javaTimeMessages.unsupportedZoneName(rules));
  return name;
}

function zoneField(field: Field, { days = 0, nanos = 0, offset = 0, zone }: Moment): string {
  const { letter, count } = field;
  if (letter === "V") return zone!.id;
  if (letter === "z" && count < 4) {
    if (/^(Z$|(GMT|UTC?)?[+-])/.test(zone!.id)) return zone!.id;
    return shortZoneName(days * DAY_MILLIS + nanos / 1e6 - offset * 1000, zone!.rules);
  }
  if (letter === "X" || (letter === "Z" && count === 5))
    return offset === 0 ? (field.zeroText ?? "Z") : offsetText(offset, count);
  if (letter === "x" || (letter === "Z" && count < 4)) return offsetText(offset, letter === "x" ? count : 2);
  if (!"OZ".includes(letter)) refuseField(field);
  const full = offset === 0 ? "" : offsetText(offset, 5);
  return `GMT${count === 1 ? full.replace(/^(.)0/, "$1").replace(/:00$/, "") : full}`;
}

/** The part of a moment that a pattern field needs. */
export function needOf({ letter }: Field): keyof Moment {
  if ("Vvz".includes(letter)) return "zone";
  return "OXxZ".includes(letter) ? "offset" : "aBhHkKmsSnNA.".includes(letter) ? "nanos" : "days";
}

function modernField(field: Field, parts: Parts): string {
  const { letter, count } = field;
  switch (letter) {
    case "u":
      return yearText(parts.year, count, true);
    case "S":
      return padded(parts.nanos % 1e9, 9).slice(0, count);
    case ".": {
      const digits = padded(parts.nanos % 1e9, 9)
        .replace(/0+$/, "")
        .slice(0, field.most)
        .padEnd(count, "0");
      return digits && !field.lacksPoint ? `.${digits}` : digits;
    }
    case "F":
      // Java 17 counts the days of a week that starts with the month.
      return String(((parts.day - 1) % 7) + 1);
    case "n":
      return padded(parts.nanos % 1e9, count);
    case "A":
      return padded(Math.floor(parts.nanos / 1e6), count);
    case "N":
      return padded(parts.nanos, count);
    case "e":
    case "c":
      return count > 2 ? sharedField({ letter: "E", count }, parts, true) : padded(parts.weekday + 1, count);
    case "Q":
    case "q": {
      const quarter = Math.ceil(parts.month / 3);
      if (count === 4) return `${quarter}${["st", "nd", "rd", "th"][quarter - 1]} quarter`;
      return count === 3 ? `Q${quarter}` : padded(quarter, count === 2 ? 2 : 1);
    }
    default:
      return sharedField(field, parts, true);
  }
}

/**
 * Formats a time as `DateTimeFormatter` does. An optional section is left out if the moment lacks one of its fields.
 */
export function formatMoment(moment: Moment, pieces: readonly Piece[], refuseMissing: (field: Field) => never): string {
  const parts = partsOf(moment.days ?? 0, moment.nanos ?? 0, false);
  const lacks = (piece: Piece): boolean =>
    isField(piece) && (moment[needOf(piece)] === undefined || (piece === REGION && /^(Z$|[+-])/.test(moment.zone!.id)));
  const textOf = (piece: Piece): string => {
    if (typeof piece === "string") return piece;
    if (!isField(piece)) return piece.some(lacks) ? "" : piece.map(textOf).join("");
    if (lacks(piece)) refuseMissing(piece);
    return ["zone", "offset"].includes(needOf(piece)) ? zoneField(piece, moment) : modernField(piece, parts);
  };
  return pieces.map(textOf).join("");
}

/** Formats an instant as `SimpleDateFormat` does. */
export function formatLegacy(epoch: number | bigint, pattern: string, zone: string): string {
  const { days, millis, offset } = readClock(epoch, zone);
  const parts = partsOf(days, millis * 1e6, true);
  const seconds = Math.trunc(offset / 1000);
  const fieldText = ({ letter, count }: Field): string => {
    if (letter === "S") return padded(millis % 1000, count);
    if (letter === "u") return padded(parts.weekday || 7, count);
    if (letter === "Z") return offsetText(seconds, 2);
    if (letter === "X") return offset === 0 ? "Z" : offsetText(seconds, count).slice(0, count === 1 ? 3 : undefined);
    if (letter === "z" && count < 4) return shortZoneName(Number(epoch), zone);
    return sharedField({ letter, count: "EML".includes(letter) ? Math.min(count, 4) : count }, parts, false);
  };
  let text = "";
  for (const piece of piecesOf(pattern, "legacy")) text += isField(piece) ? fieldText(piece) : (piece as string);
  return text;
}
