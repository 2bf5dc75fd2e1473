import * as decimals from "../../../jdk/decimals.ts";
import { digitCount, exponentOf, magnitude, powerOfTen, withoutTrailingZeros } from "../../../jdk/decimals.ts";
import type { Decimal } from "../../../types/values/decimal.ts";
import { compareLongs } from "../../runtime/long.ts";
import { checkDigits } from "../lang/limits.ts";
import { bitLength, checkBits, failArithmetic, greatestCommonDivisor, raise, squareRoot } from "./big-integer.ts";
import { MathContext, roundBy, ROUNDING_MODES, type RoundingMode } from "./rounding.ts";

// `BigDecimal`'s operations. Each has a preferred scale, which an exact result gets as near to as it can.

export const ONE: Decimal = { unscaled: 1n, scale: 0 };

export function setScale(value: Decimal, scale: number, mode = ROUNDING_MODES.UNNECESSARY!): Decimal {
  checkDigits(scale - value.scale, "BigDecimal.setScale");
  return roundBy(mode, (rounding) => decimals.withScale(value, scale, rounding));
}

export function round(value: Decimal, { precision, mode }: MathContext): Decimal {
  return precision === 0 ? value : roundBy(mode, (rounding) => decimals.withPrecision(value, precision, rounding));
}

export function negate({ unscaled, scale }: Decimal): Decimal {
  return { unscaled: -unscaled, scale };
}

export function add(a: Decimal, b: Decimal): Decimal {
  checkDigits(Math.abs(a.scale - b.scale), "BigDecimal.add");
  return decimals.addDecimals(a, b);
}

export function multiply(a: Decimal, b: Decimal): Decimal {
  const product = decimals.multiplyDecimals(a, b);
  if (!Number.isFinite(Number(product.unscaled))) checkBits(bitLength(product.unscaled), "BigDecimal.multiply");
  return product;
}

export function compare(a: Decimal, b: Decimal): number {
  if (a.scale === b.scale || a.unscaled * b.unscaled <= 0n) return compareLongs(a.unscaled, b.unscaled);
  const bySize = compareLongs(exponentOf(a), exponentOf(b));
  if (bySize !== 0) return a.unscaled < 0n ? -bySize : bySize;
  const [left, right] = decimals.aligned(a, b);
  return compareLongs(left, right);
}

function checkDivisor(a: Decimal, b: Decimal): void {
  if (b.unscaled === 0n) failArithmetic(a.unscaled === 0n ? "Division undefined" : "Division by zero");
}

/** Whole numbers whose quotient is the unscaled value of a / b at a scale. */
function fractionAt(a: Decimal, b: Decimal, scale: number): [dividend: bigint, divisor: bigint] {
  const shift = scale - a.scale + b.scale;
  const factor = powerOfTen(checkDigits(Math.abs(shift), "BigDecimal.divide"));
  return shift >= 0 ? [a.unscaled * factor, b.unscaled] : [a.unscaled, b.unscaled * factor];
}

export function divideToScale(a: Decimal, b: Decimal, scale: number, mode: RoundingMode): Decimal {
  const [dividend, divisor] = fractionAt(a, b, scale);
  if (divisor === 0n) failArithmetic(bitLength(dividend) < 64 ? "/ by zero" : "BigInteger divide by zero");
  return roundBy(mode, (rounding) => ({ unscaled: decimals.roundedQuotient(dividend, divisor, rounding), scale }));
}

export function divideExactly(a: Decimal, b: Decimal): Decimal {
  checkDivisor(a, b);
  const preferred = a.scale - b.scale;
  if (a.unscaled === 0n) return { unscaled: 0n, scale: preferred };
  // If the quotient ends at all, it does so within as many digits as the divisor has bits.
  const scale = preferred + bitLength(magnitude(b.unscaled) / greatestCommonDivisor(a.unscaled, b.unscaled));
  const [dividend, divisor] = fractionAt(a, b, scale);
  if (dividend % divisor !== 0n)
    failArithmetic("Non-terminating decimal expansion; no exact representable decimal result.");
  return withoutTrailingZeros({ unscaled: dividend / divisor, scale }, preferred);
}

/** Rounds a result that has more digits than the context keeps, and that may have been cut short. */
function roundCut(cut: Decimal, isExact: boolean, preferred: number, context: MathContext): Decimal {
  const last = isExact ? 0n : cut.unscaled < 0n ? -1n : 1n;
  const marked = { unscaled: cut.unscaled * 10n + last, scale: cut.scale + 1 };
  const rounded = round(marked, context);
  return compare(rounded, marked) === 0 ? withoutTrailingZeros(rounded, preferred) : rounded;
}

export function divide(a: Decimal, b: Decimal, context: MathContext): Decimal {
  if (context.precision === 0 || a.unscaled === 0n || b.unscaled === 0n) return divideExactly(a, b);
  const scale = context.precision + 1 - exponentOf(a) + exponentOf(b);
  const [dividend, divisor] = fractionAt(a, b, scale);
  return roundCut({ unscaled: dividend / divisor, scale }, dividend % divisor === 0n, a.scale - b.scale, context);
}

export function divideToIntegral(a: Decimal, b: Decimal): Decimal {
  checkDivisor(a, b);
  const preferred = a.scale - b.scale;
  const whole = divideToScale(a, b, 0, ROUNDING_MODES.DOWN!);
  return preferred >= 0 || whole.unscaled === 0n ? setScale(whole, preferred) : withoutTrailingZeros(whole, preferred);
}

export function remainder(a: Decimal, b: Decimal): Decimal {
  return add(a, negate(multiply(divideToIntegral(a, b), b)));
}

export function power({ unscaled, scale }: Decimal, exponent: number): Decimal {
  if (exponent < 0 || exponent > 999_999_999) failArithmetic("Invalid operation");
  return { unscaled: raise(unscaled, exponent, "BigDecimal.pow"), scale: scale * exponent + 0 };
}

/** Java rounds each product to a few more digits than the result has, as the standard X3.274 lays down. */
export function roundedPower(base: Decimal, exponent: number, context: MathContext): Decimal {
  if (context.precision === 0 || exponent === 0) return power(base, exponent);
  const size = Math.abs(exponent);
  if (String(size).length > Math.min(9, context.precision)) failArithmetic("Invalid operation");
  const working = new MathContext(context.precision + String(size).length + 1, context.mode);
  let result = ONE;
  for (const bit of size.toString(2)) {
    result = round(multiply(result, result), working);
    if (bit === "1") result = round(multiply(result, base), working);
  }
  return round(exponent < 0 ? divide(ONE, result, working) : result, context);
}

export function root(value: Decimal, context: MathContext): Decimal {
  if (value.unscaled < 0n) failArithmetic("Attempted square root of negative BigDecimal");
  const preferred = Math.trunc(value.scale / 2) + 0;
  if (value.unscaled === 0n) return { unscaled: 0n, scale: preferred };
  const scale = Math.ceil(value.scale / 2) + context.precision + 1;
  const square = setScale(value, 2 * scale).unscaled;
  const cut = { unscaled: squareRoot(square), scale };
  const isExact = cut.unscaled ** 2n === square;
  const needed = digitCount(withoutTrailingZeros(cut).unscaled);
  if (context.precision === 0 ? !isExact : context.mode.value === null && (!isExact || needed > context.precision))
    failArithmetic("Computed square root not exact.");
  return withoutTrailingZeros(roundCut(cut, isExact, preferred, context), preferred);
}
