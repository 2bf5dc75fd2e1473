export type DecimalMark = "." | ",";

const NUMBER_WITH: Record<DecimalMark, RegExp> = {
  ".": /^[+-]?(?:(?:[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?:[ '\u00a0\u202f]\d{3})+|\d+)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i,
  ",": /^[+-]?(?:(?:[1-9]\d{0,2}(?:\.\d{3})+|[1-9]\d{0,2}(?:[ '\u00a0\u202f]\d{3})+|\d+)(?:,\d+)?|,\d+)(?:e[+-]?\d+)?$/i,
};
export const MARKS = [".", ","] as const;
const ZERO = "0".charCodeAt(0);

/** How R, pandas, databases, spreadsheets and people write that there is no value. */
const MISSING =
  /^\s*(?:#?n\/?a|#nv|n\.a\.|[<([](?:na|null)[>)\]]|null|\\N|-?nan|none|nil|undefined|missing|-+|[–—?.])?\s*$/i;

/** Whether a cell is null if the rest of its column is numbers. */
export function isMissing(cell: string): boolean {
  // Most cells that are asked about are numbers, and this is much faster than the pattern.
  return !(cell >= "0" && cell < ":") && MISSING.test(cell);
}

/** Replaces full-width digits and the typographic minus sign with ASCII, and trims spaces that were inside quotes. */
function plainSigns(cell: string): string {
  return (/[−０-９]/.test(cell) ? cell.normalize("NFKC").replace("−", "-") : cell).trim();
}

export function looksNumeric(cell: string): boolean {
  return MARKS.some((mark) => NUMBER_WITH[mark].test(plainSigns(cell)));
}

export function hasLeadingZero(cell: string): boolean {
  return looksNumeric(cell) && /^[+-]?0\d/.test(plainSigns(cell));
}

/** Whether a cell is a number in the style of accounts and spreadsheets: `(4.8)`, `4.8-`, `$4.80` or `48%`. */
export function looksLikeAmount(cell: string): boolean {
  return !looksNumeric(cell) && looksNumeric(cell.replace(/^[(\p{Sc}\s]+|[)%\p{Sc}\s-]+$/gu, ""));
}

/** Returns a cell's number, ignoring leading zeros and a currency or per cent sign. Returns NaN for text. */
export function amountOf(cell: string, mark: DecimalMark): number {
  return Number(plainNumber(cell.replace(/^\p{Sc}|[%\p{Sc}]$/gu, ""), mark));
}

/** Returns the number without thousands separators and with a decimal point, or undefined for text. */
export function plainNumber(written: string, mark: DecimalMark): string | undefined {
  const cell = plainSigns(written);
  if (!NUMBER_WITH[mark].test(cell)) return undefined;
  return mark === "." ? cell.replace(/[^\d.e+-]/gi, "") : cell.replace(/[^\d,e+-]/gi, "").replace(",", ".");
}

/**
 * A fast path for cells like `-12.5`, which most are. It returns NaN for all others. Both the digits and their power of
 * ten fit a double exactly, so their quotient is correctly rounded.
 */
export function shortNumber(cell: string, mark: DecimalMark): number {
  const { length } = cell;
  if (length === 0 || length > 15) return NaN;
  const first = cell[0] === "-" ? 1 : 0;
  let digits = 0;
  let scale = 1;
  let markAt = length;
  for (let at = first; at < length; at++) {
    const digit = cell.charCodeAt(at) - ZERO;
    if (digit >= 0 && digit <= 9) {
      digits = digits * 10 + digit;
      if (at > markAt) scale *= 10;
    } else if (cell[at] === mark && markAt === length && at < length - 1) markAt = at;
    else return NaN;
  }
  if (markAt === first || (markAt > first + 1 && cell[first] === "0")) return NaN;
  return first === 1 ? -digits / scale : digits / scale;
}

/** Returns undefined for text, and for digits that a number would change, because of a leading zero or their length. */
export function toNumber(cell: string, mark: DecimalMark): number | undefined {
  const short = shortNumber(cell, mark);
  if (!Number.isNaN(short)) return short;
  const plain = plainNumber(cell, mark);
  if (plain === undefined || /^[+-]?0\d/.test(plain)) return undefined;
  const number = Number(plain);
  if (!Number.isFinite(number)) return undefined;
  if (plain.length <= 15) return number;
  if (/^[+-]?\d+$/.test(plain)) return Number.isSafeInteger(number) ? number : undefined;
  const digits = significantDigits(plain);
  const isHeld =
    digits.length <= 15 ||
    (digits.length <= 17 &&
      [String(number), number.toPrecision(digits.length)].some((text) => significantDigits(text) === digits));
  return isHeld ? number : undefined;
}

function significantDigits(number: string): string {
  return number.replace(/e.*|\D/gi, "").replace(/^0+|0+$/g, "");
}
