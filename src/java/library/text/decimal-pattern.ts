import { exception } from "../../runtime/throwable.ts";
import { checkLength } from "../lang/limits.ts";
import { grouped } from "./format-numbers.ts";

const SYMBOLS = {
  "-": "minusSign",
  "%": "percent",
  "‰": "perMill",
  "¤": "currencySymbol",
  "¤¤": "currencyCode",
} as const;

/** Text, and the marks that stand for a locale's symbols. */
export type Affix = (string | { mark: keyof typeof SYMBOLS })[];

/** What a pattern of `DecimalFormat` says. Setters can change each part later. */
export interface DecimalPattern {
  positivePrefix: Affix;
  positiveSuffix: Affix;
  negativePrefix: Affix;
  negativeSuffix: Affix;
  minimumIntegerDigits: number;
  maximumIntegerDigits: number;
  minimumFractionDigits: number;
  maximumFractionDigits: number;
  /** The number of exponent digits, or zero if there is no exponent. */
  exponentDigits: number;
  groupingUsed: boolean;
  groupingSize: number;
  multiplier: number;
  decimalSeparatorAlwaysShown: boolean;
}

const UNLIMITED = 2 ** 31 - 1;
const NUMBER = /^[#0,.]+(?:E0*)?/;
const NEGATIVE_NUMBER = /^[#0,.][#0,.E]*/;
const AFFIX_PART = /^(?:''|'((?:[^']|'')*)('?)|¤¤|[^])/;

export function affixText(affix: Affix, symbols: Record<(typeof SYMBOLS)[keyof typeof SYMBOLS], string>): string {
  return affix.map((part) => (typeof part === "string" ? part : symbols[SYMBOLS[part.mark]])).join("");
}

interface Subpattern {
  prefix: Affix;
  digits: string;
  exponentDigits: number;
  suffix: Affix;
  multiplier: number;
}

class PatternReader {
  rest: string;

  constructor(private readonly pattern: string) {
    this.rest = pattern;
  }

  fail(problem: string): never {
    throw exception("IllegalArgumentException", `${problem} pattern "${this.pattern}"`);
  }

  /** The part before or after the semicolon. Digits within a suffix belong to the number, as they do in Java. */
  subpattern(isNegative: boolean): Subpattern {
    const read: Subpattern = { prefix: [], digits: "", exponentDigits: 0, suffix: [], multiplier: 1 };
    while (this.rest !== "") {
      const number = (isNegative ? NEGATIVE_NUMBER : NUMBER).exec(this.rest)?.[0];
      const [written, quoted, closing] = number ? [number] : AFFIX_PART.exec(this.rest)!;
      const affix = read.digits === "" ? read.prefix : read.suffix;
      this.rest = this.rest.slice(written.length);
      if (number && isNegative) read.digits = number;
      else if (number) this.addNumber(read, number);
      else if (written === ";") {
        if (read.digits === "" || isNegative) this.fail("Unquoted special character ';' in");
        break;
      } else if (closing === "") this.fail("Malformed");
      else if (written in SYMBOLS) affix.push({ mark: written as keyof typeof SYMBOLS });
      else affix.push((quoted ?? written).replaceAll("''", "'"));
      if (written === "%" || written === "‰") {
        if (read.multiplier !== 1) this.fail("Too many percent/per mille characters in");
        read.multiplier = written === "%" ? 100 : 1000;
      }
    }
    return read;
  }

  private addNumber(read: Subpattern, number: string): void {
    const [digits, exponent] = number.split("E") as [string, string?];
    read.digits += digits;
    const reach = (mistake: RegExp): number => mistake.exec(read.digits)?.[0].length ?? Infinity;
    const secondPoint = reach(/^[^.]*\.[^.]*\./);
    if (reach(/^[^0]*0[^#]*#[^0]*0/) < secondPoint) this.fail("Unexpected '0' in");
    if (secondPoint < Infinity) this.fail("Multiple decimal separators in");
    if (exponent === undefined) return;
    if (read.exponentDigits > 0) this.fail("Multiple exponential symbols in");
    if (exponent === "" || !/[#0]/.test(read.digits)) this.fail("Malformed exponential");
    read.exponentDigits = exponent.length;
  }
}

export function parseDecimalPattern(pattern: string): DecimalPattern {
  const reader = new PatternReader(pattern);
  const { prefix, digits, exponentDigits, suffix, multiplier } = reader.subpattern(false);
  let plain = digits.replaceAll(",", "");
  // With a point and no zero, the digit beside the point counts as one.
  if (!plain.includes("0")) plain = plain.replace(/#\.|^\.#/, (pair) => pair.replace("#", "0"));
  const [whole, fraction] = plain.split(".") as [string, string?];
  const lastGroup = /,([#0]*)(?:\.[#0]*)?$/.exec(digits)?.[1];
  if (/0#/.test(whole) || fraction?.includes("#0") || lastGroup === "" || /\..*,/.test(digits))
    reader.fail("Malformed");
  // Without a semicolon, Java reads the same text again by the rules for a negative part.
  if (!pattern.includes(";")) reader.rest = pattern;
  const negative = reader.rest === "" ? undefined : reader.subpattern(true);
  const isOwn = negative && JSON.stringify([negative.prefix, negative.suffix]) !== JSON.stringify([prefix, suffix]);
  const zerosOf = (part = ""): number => part.replaceAll("#", "").length;
  return {
    positivePrefix: prefix,
    positiveSuffix: suffix,
    negativePrefix: isOwn ? negative.prefix : [{ mark: "-" }, ...prefix],
    negativeSuffix: isOwn ? negative.suffix : suffix,
    minimumIntegerDigits: zerosOf(whole),
    maximumIntegerDigits: exponentDigits > 0 ? whole.length : UNLIMITED,
    minimumFractionDigits: zerosOf(fraction),
    maximumFractionDigits: pattern === "" ? UNLIMITED : (fraction?.length ?? 0),
    exponentDigits,
    groupingUsed: pattern === "" || lastGroup !== undefined,
    groupingSize: lastGroup?.length ?? (pattern === "" ? 3 : 0),
    multiplier,
    decimalSeparatorAlwaysShown: fraction !== undefined && (whole === "" || fraction === ""),
  };
}

function affixPattern(affix: Affix): string {
  const quote = (text: string): string => (/[0,.%‰#;¤-]/.test(text) ? `'${text}'` : text);
  return affix
    .map((part) => (typeof part === "string" ? part.replaceAll("'", "''") : `\0${part.mark}\0`))
    .join("")
    .split("\0")
    .map((part, place) => (place % 2 === 0 ? quote(part) : part))
    .join("");
}

/** Implements `DecimalFormat.toPattern`. */
export function decimalPatternText(pattern: DecimalPattern): string {
  const { minimumIntegerDigits, maximumFractionDigits, groupingSize, exponentDigits } = pattern;
  const length = exponentDigits > 0 ? pattern.maximumIntegerDigits : Math.max(groupingSize, minimumIntegerDigits) + 1;
  const whole = "0".repeat(minimumIntegerDigits).padStart(length, "#");
  const number =
    (pattern.groupingUsed && groupingSize > 0 ? grouped(whole, groupingSize, ",") : whole) +
    (maximumFractionDigits > 0 || pattern.decimalSeparatorAlwaysShown ? "." : "") +
    "0".repeat(pattern.minimumFractionDigits).padEnd(checkLength(maximumFractionDigits, "toPattern"), "#") +
    (exponentDigits > 0 ? `E${"0".repeat(exponentDigits)}` : "");
  const positive = affixPattern(pattern.positivePrefix) + number + affixPattern(pattern.positiveSuffix);
  const negative = affixPattern(pattern.negativePrefix) + number + affixPattern(pattern.negativeSuffix);
  return negative === `-${positive}` ? positive : `${positive};${negative}`;
}
