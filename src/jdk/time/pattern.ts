import { javaTimeMessages } from "../../messages/en/java-time.ts";
import { CodedError } from "../../messages/message.ts";
import { quote } from "../../types/text/show.ts";
import { byText } from "../by-text.ts";

// Java has two dialects of patterns such as `yyyy-MM-dd`: that of `DateTimeFormatter`, and the older one of
// `SimpleDateFormat`. Names are those of the locale en-US.

export interface Field {
  letter: string;
  count: number;
  /** A fraction has from `count` digits to this many. */
  most?: number;
  lacksPoint?: boolean;
  /** What stands for an offset of zero, in place of `Z`. */
  zeroText?: string;
}

/** The ISO formats have fields that no pattern can spell. This one is a point and as many digits as are needed, if any. */
export const SHORTEST_FRACTION: Field = { letter: ".", count: 0 };
/** A zone's name, where that is not an offset. */
export const REGION: Field = { letter: "V", count: 1 };

/** Fixed text, a field, or the pieces between square brackets. */
export type Piece = string | Field | Piece[];

export type Dialect = "modern" | "legacy";

export const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);
export const WEEKDAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");

/** The runs of one letter that each dialect knows. */
const FIELDS: Record<Dialect, RegExp> = {
  modern: /^(?:[FWa]|[dHhKkmsw]{1,2}|D{1,3}|[GMLQqEecXxZ]{1,5}|S{1,9}|[yuYnNAg]{1,19}|[zOvB]{1,5}|VV|p+)$/,
  legacy: /^(?:[GyYMLwWDdFEuaHkKhmsSzZ]+|X{1,3})$/,
};

function readPattern(pattern: string, dialect: Dialect): Piece[] | undefined {
  const open: Piece[][] = [[]];
  for (const [token, quoted, letter] of pattern.matchAll(/'((?:[^']|'')*)'|([A-Za-z])\2*|[^]/g)) {
    const pieces = open.at(-1)!;
    if (quoted !== undefined) pieces.push(quoted === "" ? "'" : quoted.replaceAll("''", "'"));
    else if (letter && FIELDS[dialect].test(token)) pieces.push({ letter, count: token.length });
    else if (letter || token === "'") return undefined;
    else if (dialect === "legacy" || !"[]{}#".includes(token)) pieces.push(token);
    else if (token === "[") pieces.push(open[open.push([]) - 1]!);
    else if (token === "]" && open.length > 1) open.pop();
    else return undefined;
  }
  return open[0];
}

/** Each reader returns undefined for a pattern that Java rejects. */
export const PATTERN_READERS: Record<Dialect, (pattern: string) => Piece[] | undefined> = {
  modern: byText((pattern) => readPattern(pattern, "modern")),
  legacy: byText((pattern) => readPattern(pattern, "legacy")),
};

export function piecesOf(pattern: string, dialect: Dialect): Piece[] {
  const pieces = PATTERN_READERS[dialect](pattern);
  if (!pieces) throw new CodedError(javaTimeMessages.badTimePattern(quote(pattern)));
  return pieces;
}

export function isField(piece: Piece | undefined): piece is Field {
  return typeof piece === "object" && !Array.isArray(piece);
}

export function refuseField({ letter, count }: Field): never {
  throw new CodedError(javaTimeMessages.unsupportedTimeLetter(letter.repeat(count)));
}
