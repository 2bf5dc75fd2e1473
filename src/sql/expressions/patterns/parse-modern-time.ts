import { DAY_MILLIS } from "../../../types/local-time.ts";
import { dateAt, daysInMonth, isDate, startOfDate, weekdayAt } from "../values/calendar.ts";
import { clockMillis, fractionNanos } from "../values/time-text.ts";
import { type Field, isField, MONTHS, type Piece, refuseField, WEEKDAYS } from "./time-pattern.ts";

// Reads a time as Java's `DateTimeFormatter` does, and then as Flink fills in what is missing.

/** By the letter that stands for each. */
type Values = Record<string, number | undefined>;

const SYNONYMS: Record<string, string> = { u: "y", L: "M", n: "S" };

/** A zone is read, and then has no effect. */
const ZONES: Record<string, (count: number) => RegExp> = {
  X: (count) => [/^(Z|[+-]\d\d(\d\d)?)/, /^(Z|[+-]\d{4})/, /^(Z|[+-]\d\d:\d\d)/][count > 3 ? count - 3 : count - 1]!,
  x: (count) => [/^[+-]\d\d(\d\d)?/, /^[+-]\d{4}/, /^[+-]\d\d:\d\d/][count > 3 ? count - 3 : count - 1]!,
  Z: (count) => (count < 4 ? /^[+-]\d{4}/ : count === 4 ? /^GMT([+-]\d\d:\d\d)?/ : /^(Z|[+-]\d\d:\d\d)/),
  z: () => /^([A-Z]\w+(\/\w+)+|(GMT|UTC)?[+-]\d\d:\d\d|[A-Z]{3,4}|Z)/,
  V: () => /^([A-Z]\w+(\/\w+)+|(GMT|UTC)?[+-]\d\d:\d\d|GMT|UTC|Z)/,
};

function namesOf({ letter, count }: Field): string[] | undefined {
  if (letter === "a") return ["AM", "PM"];
  const names = letter === "E" ? WEEKDAYS : "ML".includes(letter) && count > 2 ? MONTHS : undefined;
  return count === 4 ? names : names?.map((name) => name.slice(0, 3));
}

function widthOf(field: Field): [least: number, most: number] {
  const { letter, count } = field;
  if (!"yuYMLdDHkKhmsSn".includes(letter)) refuseField(field);
  if (letter === "D" && count === 2) return [2, 3];
  const isFixed = "SD".includes(letter) ? letter === "S" || count === 3 : count === 2 && letter !== "n";
  return [count, isFixed ? count : 19];
}

/** A number leaves enough digits for those of fixed width that follow it at once, as in `yyyyMMdd`. */
function reservedDigits(following: Piece[]): number {
  let digits = 0;
  for (const piece of following) {
    if (!isField(piece) || piece.letter in ZONES || namesOf(piece)) break;
    const [least, most] = widthOf(piece);
    if (least !== most) break;
    digits += least;
  }
  return digits;
}

function readField(rest: string, field: Field, following: Piece[]): [length: number, value: number] | undefined {
  const { letter, count } = field;
  if (letter in ZONES) {
    const zone = ZONES[letter]!(count).exec(rest);
    return zone ? [zone[0].length, 0] : undefined;
  }
  const names = namesOf(field);
  if (names) {
    const index = names.findIndex((name) => rest.startsWith(name));
    return index < 0 ? undefined : [names[index]!.length, "ML".includes(letter) ? index + 1 : index];
  }
  const [least, most] = widthOf(field);
  const available = /^\d*/.exec(rest)![0].length;
  const length = Math.min(most, Math.max(least, available - reservedDigits(following)));
  const isYear = "yuY".includes(letter);
  if (length > available || (isYear && count >= 4 && length > count)) return undefined;
  const digits = rest.slice(0, length);
  return [length, letter === "S" ? fractionNanos(digits) : Number(digits) + (isYear && count === 2 ? 2000 : 0)];
}

/** Gives the text that is left. */
function readPieces(text: string, pieces: Piece[], values: Values): string | undefined {
  let rest = text;
  for (const [position, piece] of pieces.entries()) {
    if (typeof piece === "string") {
      if (!rest.startsWith(piece)) return undefined;
      rest = rest.slice(piece.length);
    } else if (isField(piece)) {
      const [length, value] = readField(rest, piece, pieces.slice(position + 1)) ?? [];
      const letter = SYNONYMS[piece.letter] ?? piece.letter;
      if (length === undefined || (values[letter] ?? value) !== value) return undefined;
      values[letter] = value;
      rest = rest.slice(length);
    } else {
      const tried = { ...values };
      const after = readPieces(rest, piece, tried);
      if (after !== undefined) Object.assign(values, tried);
      rest = after ?? rest;
    }
  }
  return rest;
}

function dateOf({ y, M, d, D, E }: Values): number | undefined {
  const [year, month, day] = [y ?? 1970, M ?? 1, d ?? 1];
  const isWhole = y !== undefined && M !== undefined && d !== undefined;
  if (year < 1 || year > 9999) return undefined;
  if (!isWhole && y !== undefined && D !== undefined) {
    const date = startOfDate(year, 1, D);
    const found = dateAt(date);
    return found.year === year && found.month === (M ?? found.month) ? date : undefined;
  }
  const kept = isWhole && day <= 31 ? Math.min(day, daysInMonth(year, month)) : day;
  if (!isDate(year, month, kept)) return undefined;
  const date = startOfDate(year, month, kept);
  return isWhole && (E ?? weekdayAt(date)) !== weekdayAt(date) ? undefined : date;
}

/** An hour of the 12-hour clock counts only with AM or PM. */
function clockOf({ H, k, K, h, a, m = 0, s = 0, S = 0 }: Values): number | undefined {
  if (m > 59 || s > 59 || S >= 1e9 || (k ?? 0) > 24 || (h ?? 0) > 12 || (K ?? 0) > 11) return undefined;
  const ofHalfDay = h ?? K;
  const hour =
    H ?? (k !== undefined ? k % 24 : ofHalfDay !== undefined && a !== undefined ? (ofHalfDay % 12) + 12 * a : 0);
  if (H !== undefined && a !== undefined && a !== Math.floor(H / 12)) return undefined;
  const clock = clockMillis(hour, m, s);
  return clock + S > DAY_MILLIS && hour >= 24 ? undefined : clock + Math.floor(S / 1e6);
}

/** In milliseconds, with no zone. */
export function parseModern(text: string, pieces: Piece[]): number | undefined {
  const values: Values = {};
  if (readPieces(text, pieces, values) !== "") return undefined;
  const [date, clock] = [dateOf(values), clockOf(values)];
  return date === undefined || clock === undefined ? undefined : date + clock;
}

/** The form of JDBC, which Flink tries if the pattern does not fit. What is too great carries over. */
export function parseJdbc(text: string): number | undefined {
  const parts = /^(\d{4})-(\d\d?)-(\d\d?)(?: (\d{1,9}):(\d{1,9}):(\d{1,9})(?:\.(\d{1,9}))?)?$/.exec(text.trim());
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0] = (parts?.slice(1, 7) ?? []).map((part) =>
    Number(part ?? 0),
  );
  if (month < 1 || month > 12 || day < 1 || day > 31) return undefined;
  return (
    startOfDate(year, month, day) + clockMillis(hour, minute, second) + Math.floor(fractionNanos(parts![7] ?? "") / 1e6)
  );
}
