// JSON whose numbers keep the digits that a double would lose. The exported RowReader.java has the same rules.
import { isLongInteger, quoteNumbers } from "../formats/json-lines.ts";
import { parseDecimal } from "../types/values/decimal.ts";
import { type Document, LongFraction, LongInteger } from "./values.ts";

/** A double holds any 15 digits, unless the exponent is extreme. */
const MAY_BE_ROUNDED = /[\d.]{16}|\de[+-]?\d{3}/i;
const LONG_DIGITS = 19;

/** Equal numbers give equal parts, however they are written. */
function normalized(token: string): { digits: string; exponent: number } | undefined {
  const decimal = parseDecimal(token);
  if (!decimal) return undefined;
  if (decimal.unscaled === 0n) return { digits: "0", exponent: 0 };
  const all = String(decimal.unscaled);
  let length = all.length;
  while (all[length - 1] === "0") length--;
  return { digits: all.slice(0, length), exponent: all.length - length - decimal.scale };
}

function isRounded(token: string): boolean {
  const printed = String(Number(token));
  if (printed === token) return false;
  const [written, held] = [normalized(token), normalized(printed)];
  return written !== undefined && (written.digits !== held?.digits || written.exponent !== held.exponent);
}

/** The value as a whole number, or undefined if it has a fraction or is far beyond a long. */
export function wholeNumberOf(fraction: LongFraction): bigint | undefined {
  const { digits, exponent } = normalized(fraction.digits)!;
  return exponent >= 0 && exponent < LONG_DIGITS ? BigInt(digits) * 10n ** BigInt(exponent) : undefined;
}

/** `quoted` is the same JSON as `rounded`, with its long numbers as text. */
function withLongNumbers(rounded: unknown, quoted: unknown): unknown {
  if (typeof rounded === "number" && typeof quoted === "string")
    return isLongInteger(quoted) ? new LongInteger(quoted) : new LongFraction(quoted);
  if (typeof rounded === "object" && rounded !== null)
    for (const [name, field] of Object.entries(rounded))
      (rounded as Document)[name] = withLongNumbers(field, (quoted as Document)[name]);
  return rounded;
}

export function parseExactly(json: string): unknown {
  const rounded: unknown = JSON.parse(json);
  if (!MAY_BE_ROUNDED.test(json)) return rounded;
  const quoted = quoteNumbers(json, (token) => isLongInteger(token) || isRounded(token));
  return quoted === json ? rounded : withLongNumbers(rounded, JSON.parse(quoted));
}
