import * as decimals from "../../../jdk/decimals.ts";
import { exponentOf, magnitude, withoutTrailingZeros } from "../../../jdk/decimals.ts";
import { type Decimal, parseDecimal } from "../../../types/values/decimal.ts";
import { boxDouble, boxLong, DoubleBox, FloatBox, JavaNumber } from "../../runtime/boxes.ts";
import { type Long, wrapLong } from "../../runtime/long.ts";
import { classOf } from "../../runtime/object.ts";
import { exception } from "../../runtime/throwable.ts";
import { isNegative } from "../lang/float-bits.ts";
import { checkDigits } from "../lang/limits.ts";
import { BigDecimal } from "../math/big-decimal.ts";
import { BigInteger, failArithmetic } from "../math/big-integer.ts";
import { compare, divideExactly, negate } from "../math/decimal-arithmetic.ts";
import { ROUNDING_MODES } from "../math/rounding.ts";
import { type Affix, affixText, type DecimalPattern, parseDecimalPattern } from "./decimal-pattern.ts";
import { Format, type ParsePosition } from "./format.ts";
import { grouped } from "./format-numbers.ts";
import { DecimalFormatSymbols } from "./number-symbols.ts";

/** A `double` or a `long` is written with no more digits than a double can have. */
const MOST_INTEGER_DIGITS = 309;
const MOST_FRACTION_DIGITS = 340;

const ZERO: Decimal = { unscaled: 0n, scale: 0 };
const ROUNDING_NEEDED = "Rounding needed with the rounding mode being set to RoundingMode.UNNECESSARY";

/** How a double is rounded whose printed digits are halfway between two results. */
function roundingOfTie(double: number, printed: Decimal, rounding: decimals.Rounding): decimals.Rounding {
  // Java reads the zero in a text such as 5.0E-4 as a further digit, and does not look at the exact value.
  if (magnitude(printed.unscaled) === 5n && printed.scale > 3) return rounding === "halfEven" ? "down" : "up";
  // Java does not know that the digits of a whole number are exact, and assumes that they are too low.
  if (Number.isInteger(double) && Math.abs(double) < 2 ** 63) return "up";
  const excess = compare(decimals.exactDecimal(double), printed);
  return excess === 0 ? rounding : excess > 0 ? "ceiling" : "floor";
}

/** `java.text.NumberFormat`, whose only subclass here is `DecimalFormat`. */
export abstract class NumberFormat extends Format {}

export class DecimalFormat extends NumberFormat {
  pattern: DecimalPattern;
  roundingMode = ROUNDING_MODES.HALF_EVEN!;
  parseIntegerOnly = false;
  parseBigDecimal = false;

  constructor(
    pattern: string,
    public symbols = new DecimalFormatSymbols(),
  ) {
    super();
    this.pattern = parseDecimalPattern(pattern);
  }

  copy(): DecimalFormat {
    const parts = { pattern: { ...this.pattern }, symbols: this.symbols.copy() };
    return Object.assign(new DecimalFormat("0"), this, parts);
  }

  textOf(affix: Affix): string {
    return affixText(affix, this.symbols.texts);
  }

  formatDouble(given: number): string {
    const value = given * this.pattern.multiplier;
    if (Number.isNaN(value)) return this.symbols.texts.notANumber;
    if (!Number.isFinite(value)) return this.withAffixes(this.symbols.texts.infinity, value < 0);
    return this.withAffixes(this.digitsOf(decimals.printedDecimal(value), true, value), isNegative(value));
  }

  formatLong(value: Long): string {
    return this.formatExact({ unscaled: BigInt(value), scale: 0 }, true);
  }

  formatObject(value: unknown): string {
    if (value instanceof BigDecimal) return this.formatExact(value, false);
    if (value instanceof BigInteger) return this.formatExact({ unscaled: value.value, scale: 0 }, false);
    if (!(value instanceof JavaNumber))
      throw exception("IllegalArgumentException", "Cannot format given Object as a Number");
    const isWhole = !(value instanceof DoubleBox || value instanceof FloatBox) && classOf(value).library !== undefined;
    return isWhole && Number.isInteger(value.doubleValue())
      ? this.formatLong(value.longValue())
      : this.formatDouble(value.doubleValue());
  }

  /** Parses a number, or returns null if there is none at the position. */
  parse(text: string, position: ParsePosition): JavaNumber | null {
    const { pattern } = this;
    const { notANumber, infinity } = this.symbols.texts;
    if (text.startsWith(notANumber, position.index)) {
      position.index += notANumber.length;
      return boxDouble(NaN);
    }
    const lengthAt = (affix: Affix, at: number): number =>
      text.startsWith(this.textOf(affix), at) ? this.textOf(affix).length : -1;
    const fail = (at: number): null => ((position.errorIndex = at), null);
    const prefixes = [pattern.positivePrefix, pattern.negativePrefix].map((affix) => lengthAt(affix, position.index));
    const prefixLength = Math.max(...prefixes);
    if (prefixLength < 0) return fail(position.index);
    const start = position.index + prefixLength;
    const [length, size] = text.startsWith(infinity, start) ? [infinity.length] : this.readDigits(text.slice(start));
    if (length === 0) return fail(position.index);
    const [positive, negative] = [pattern.positiveSuffix, pattern.negativeSuffix].map((affix, place) =>
      prefixes[place] === prefixLength ? lengthAt(affix, start + length) : -1,
    ) as [number, number];
    if (positive === negative) return fail(start + length);
    position.index = start + length + Math.max(positive, negative);
    return size ? this.numberOf(size, negative > positive) : boxDouble(negative > positive ? -Infinity : Infinity);
  }

  private readDigits(text: string): [length: number, value?: Decimal] {
    const { decimalSeparator, groupingSeparator, exponentSeparator } = this.symbols.texts;
    const escaped = (symbol: string): string => symbol.replace(/\W/g, "\\$&");
    const group = this.pattern.groupingUsed ? escaped(groupingSeparator) : "";
    const fraction = this.parseIntegerOnly ? "()" : `(?:${escaped(decimalSeparator)}(\\d*))?`;
    const form = new RegExp(`^([\\d${group}]*)${fraction}(?:${escaped(exponentSeparator)}(-?\\d{1,9}))?`);
    const [written, whole = "", digits = "", exponent = "0"] = form.exec(text)!;
    const value = parseDecimal(`${whole.replace(/\D/g, "")}.${digits}e${exponent}`);
    // Java goes back to a separator that no digit follows, but keeps an exponent that it has read beyond it.
    const length = digits === "" && whole.endsWith(groupingSeparator) ? whole.length - 1 : written.length;
    return value ? [length, value] : [0];
  }

  private numberOf(size: Decimal, hasMinus: boolean): JavaNumber {
    const { multiplier } = this.pattern;
    const value = BigDecimal.of(hasMinus ? negate(size) : size);
    if (this.parseBigDecimal) return BigDecimal.of(divideExactly(value, { unscaled: BigInt(multiplier), scale: 0 }));
    if (size.unscaled === 0n) return hasMinus && !this.parseIntegerOnly ? boxDouble(-0) : boxLong(0);
    const divided = value.doubleValue() / multiplier;
    if (multiplier !== 1) return Number.isSafeInteger(divided) ? boxLong(divided + 0) : boxDouble(divided);
    const isLong = exponentOf(value) < 19 && withoutTrailingZeros(value).scale <= 0;
    return isLong && BigInt.asIntN(64, value.whole) === value.whole
      ? boxLong(wrapLong(value.whole))
      : boxDouble(divided);
  }

  private formatExact({ unscaled, scale }: Decimal, isPrimitive: boolean): string {
    const value = { unscaled: unscaled * BigInt(this.pattern.multiplier), scale };
    return this.withAffixes(this.digitsOf(value, isPrimitive), value.unscaled < 0n);
  }

  private withAffixes(digits: string, hasMinus: boolean): string {
    const { pattern } = this;
    return hasMinus
      ? this.textOf(pattern.negativePrefix) + digits + this.textOf(pattern.negativeSuffix)
      : this.textOf(pattern.positivePrefix) + digits + this.textOf(pattern.positiveSuffix);
  }

  /** Unlike `String.format`, this settles a tie in a double's printed digits by its exact value. */
  private rounded(value: Decimal, scale: number, double: number | undefined): Decimal {
    if (value.unscaled === 0n) return ZERO;
    const trimmed = withoutTrailingZeros(value);
    if (scale >= trimmed.scale) return trimmed;
    // Java drops digits that begin beyond the first one to be rounded away, whatever the mode.
    if (-exponentOf(trimmed) > scale + 1) return ZERO;
    let rounding = this.roundingMode.value ?? failArithmetic(ROUNDING_NEEDED);
    const isTie = trimmed.scale === scale + 1 && magnitude(trimmed.unscaled) % 10n === 5n;
    if (isTie && double !== undefined && rounding.startsWith("half"))
      rounding = roundingOfTie(double, trimmed, rounding);
    // Java also reads the zeros of a `BigDecimal` such as 0.50 as further digits, if none before them is kept.
    if (isTie && rounding === "halfDown" && /^-?50+$/.test(String(value.unscaled))) rounding = "up";
    const result = decimals.withScale(trimmed, scale, rounding);
    return result.unscaled === 0n ? ZERO : withoutTrailingZeros(result);
  }

  private digitsOf(value: Decimal, isPrimitive: boolean, double?: number): string {
    const { pattern } = this;
    const [integerLimit, fractionLimit] = isPrimitive
      ? [MOST_INTEGER_DIGITS, MOST_FRACTION_DIGITS]
      : [Infinity, Infinity];
    const leastWhole = Math.min(pattern.minimumIntegerDigits, integerLimit);
    const mostWhole = Math.min(pattern.maximumIntegerDigits, integerLimit);
    const leastFraction = Math.min(pattern.minimumFractionDigits, fractionLimit);
    const mostFraction = Math.min(pattern.maximumFractionDigits, fractionLimit);
    checkDigits(leastWhole + leastFraction + Math.abs(value.scale), "DecimalFormat.format");
    const { decimalSeparator, groupingSeparator, exponentSeparator, minusSign } = this.symbols.texts;
    const joined = (whole: string, fraction: string): string =>
      fraction !== "" || pattern.decimalSeparatorAlwaysShown ? whole + decimalSeparator + fraction : whole;

    if (pattern.exponentDigits === 0) {
      const { unscaled, scale } = this.rounded(value, mostFraction, double);
      const [digits, places = ""] = decimals.plainText({ unscaled: magnitude(unscaled), scale }).split(".");
      const padded = (digits === "0" ? "" : digits!).padStart(leastWhole, "0");
      const whole = padded.slice(Math.max(0, padded.length - mostWhole));
      const fraction = places.padEnd(leastFraction, "0");
      const isGrouped = pattern.groupingUsed && pattern.groupingSize > 0;
      if (whole + fraction === "") return joined("0", "");
      return joined(isGrouped ? grouped(whole, pattern.groupingSize, groupingSeparator) : whole, fraction);
    }

    const rounded = this.rounded(value, mostWhole + mostFraction - 1 - exponentOf(value), double);
    // Optional digits before the point ask for an exponent that is a multiple of their number.
    const isEngineering = mostWhole > 1 && mostWhole > leastWhole;
    const first = exponentOf(rounded);
    const exponent = isEngineering ? Math.floor(first / mostWhole) * mostWhole : first + 1 - leastWhole;
    const wholeCount = first + 1 - exponent;
    const length = Math.max(wholeCount, leastWhole + leastFraction);
    const digits = String(magnitude(rounded.unscaled) || "").padEnd(length, "0");
    const shown = rounded.unscaled === 0n ? 0 : exponent;
    const power = (shown < 0 ? minusSign : "") + String(Math.abs(shown)).padStart(pattern.exponentDigits, "0");
    return joined(digits.slice(0, wholeCount), digits.slice(wholeCount)) + exponentSeparator + power;
  }
}
