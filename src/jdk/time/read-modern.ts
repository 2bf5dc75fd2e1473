import { fractionNanos } from "./calendar.ts";
import { type Field, isField, MONTHS, type Piece, refuseField, WEEKDAYS } from "./pattern.ts";

// Reads the fields of a text as Java's `DateTimeFormatter` does. Making a time of them is up to the caller.

/** The parsed values, by pattern letter. `X` is an offset in seconds. */
export type Values = Record<string, number | undefined>;

/** The result of parsing. If the text does not fit, there are no values, and `end` is where it stopped fitting. */
export interface Reading {
  values?: Values;
  zone?: string;
  end: number;
}

const SYNONYMS: Record<string, string> = { u: "y", L: "M", n: "S", ".": "S", x: "X", Z: "X" };

const OFFSETS = [
  /^[+-]\d\d(\d\d)?/,
  /^[+-]\d{4}/,
  /^[+-]\d\d:\d\d/,
  /^[+-]\d{4}(\d\d)?/,
  /^[+-]\d\d:\d\d(:\d\d)?/,
] as const;

const ZONES: Record<string, RegExp> = {
  z: /^([A-Z]\w+(\/\w+)+|(GMT|UTC)?[+-]\d\d:\d\d|[A-Z]{3,4}|Z)/,
  V: /^([A-Z]\w+(\/[\w+-]+)+|(GMT|UTC)?[+-]\d\d:\d\d|GMT|UTC|Z)/,
};

function readOffset(
  rest: string,
  { letter, count, zeroText = "Z" }: Field,
): [length: number, seconds: number] | undefined {
  if (rest.startsWith(zeroText) && (letter === "X" || (letter === "Z" && count === 5))) return [zeroText.length, 0];
  const form = letter !== "Z" || count === 5 ? OFFSETS[count - 1]! : count < 4 ? OFFSETS[1] : /^GMT([+-]\d\d:\d\d)?/;
  const text = form.exec(rest)?.[0];
  if (text === undefined) return undefined;
  const [hours = 0, minutes = 0, seconds = 0] = (text.match(/\d\d/g) ?? []).map(Number);
  return [text.length, (text.includes("-") ? -1 : 1) * (hours * 3600 + minutes * 60 + seconds) + 0];
}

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
function reservedDigits(following: readonly Piece[]): number {
  let digits = 0;
  for (const piece of following) {
    if (!isField(piece) || "XxZzV.".includes(piece.letter) || namesOf(piece)) break;
    const [least, most] = widthOf(piece);
    if (least !== most) break;
    digits += least;
  }
  return digits;
}

function startsWith(text: string, start: string, ignoresCase: boolean): boolean {
  return ignoresCase ? text.slice(0, start.length).toLowerCase() === start.toLowerCase() : text.startsWith(start);
}

function readField(
  rest: string,
  field: Field,
  following: readonly Piece[],
  ignoresCase: boolean,
): [length: number, value: number] | undefined {
  const { letter, count } = field;
  if ("XxZ".includes(letter)) return readOffset(rest, field);
  if (letter === ".") {
    const [, point = "", all = ""] = (field.lacksPoint ? /^()(\d*)/ : /^(\.)(\d*)/).exec(rest) ?? [];
    const digits = all.slice(0, field.most ?? 9);
    return digits.length < count ? undefined : [point.length + digits.length, fractionNanos(digits)];
  }
  const names = namesOf(field);
  if (names) {
    const index = names.findIndex((name) => startsWith(rest, name, ignoresCase));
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

export function readModern(
  text: string,
  pieces: readonly Piece[],
  ignoresCase = false,
  before: Reading = { end: 0 },
): Reading {
  let { zone, end } = before;
  let values = { ...before.values };
  for (const [position, piece] of pieces.entries()) {
    const rest = text.slice(end);
    if (typeof piece === "string") {
      if (!startsWith(rest, piece, ignoresCase)) return { end };
      end += piece.length;
    } else if (!isField(piece)) {
      const tried = readModern(text, piece, ignoresCase, { values, zone, end });
      if (tried.values) [values, zone, end] = [tried.values, tried.zone, tried.end];
    } else if (piece.letter in ZONES) {
      zone = ZONES[piece.letter]!.exec(rest)?.[0];
      if (zone === undefined) return { end };
      end += zone.length;
    } else {
      const [length, value] = readField(rest, piece, pieces.slice(position + 1), ignoresCase) ?? [];
      const letter = SYNONYMS[piece.letter] ?? piece.letter;
      if (length === undefined || (values[letter] ?? value) !== value) return { end };
      values[letter] = value;
      end += length;
    }
  }
  return { values, zone, end };
}
