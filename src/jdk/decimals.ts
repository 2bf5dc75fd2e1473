import { type Decimal, parseDecimal } from "../types/values/decimal.ts";
import { doubleText } from "./float-text.ts";

// The arithmetic of Java's `BigDecimal`.

export type Rounding = "up" | "down" | "ceiling" | "floor" | "halfUp" | "halfDown" | "halfEven";

const MOST_KEPT_POWERS = 400;
const powers: bigint[] = [];

export function powerOfTen(exponent: number): bigint {
  return exponent < MOST_KEPT_POWERS ? (powers[exponent] ??= 10n ** BigInt(exponent)) : 10n ** BigInt(exponent);
}

export function magnitude(value: bigint): bigint {
  return value < 0n ? -value : value;
}

export function digitCount(value: bigint): number {
  return String(magnitude(value)).length;
}

export function roundedQuotient(dividend: bigint, divisor: bigint, rounding: Rounding): bigint {
  const quotient = dividend / divisor;
  const remainder = dividend % divisor;
  if (remainder === 0n || rounding === "down") return quotient;
  const isPositive = dividend < 0n === divisor < 0n;
  const away = isPositive ? quotient + 1n : quotient - 1n;
  if (rounding === "up") return away;
  if (rounding === "ceiling" || rounding === "floor") return (rounding === "ceiling") === isPositive ? away : quotient;
  const beyondHalf = 2n * magnitude(remainder) - magnitude(divisor);
  if (beyondHalf !== 0n) return beyondHalf > 0n ? away : quotient;
  return rounding === "halfUp" || (rounding === "halfEven" && quotient % 2n !== 0n) ? away : quotient;
}

/** With a negative scale, it rounds to tens, hundreds and so on. */
export function withScale({ unscaled, scale: from }: Decimal, scale: number, rounding: Rounding = "halfUp"): Decimal {
  if (unscaled === 0n) return { unscaled, scale };
  if (scale >= from) return { unscaled: unscaled * powerOfTen(scale - from), scale };
  // A divisor that is far greater than the value gives the same as one that is a little greater.
  const dropped = from - scale > MOST_KEPT_POWERS ? Math.min(from - scale, digitCount(unscaled) + 1) : from - scale;
  return { unscaled: roundedQuotient(unscaled, powerOfTen(dropped), rounding), scale };
}

/** Rounds to at most this many significant digits. */
export function withPrecision(value: Decimal, precision: number, rounding: Rounding = "halfUp"): Decimal {
  const excess = digitCount(value.unscaled) - precision;
  // Rounding 999 up gives one digit too many again.
  return excess > 0 ? withPrecision(withScale(value, value.scale - excess, rounding), precision, rounding) : value;
}

/** Drops zeros at the end, but not beyond a scale. */
export function withoutTrailingZeros(value: Decimal, leastScale = -Infinity): Decimal {
  const digits = String(value.unscaled);
  let zeros = 0;
  while (zeros < value.scale - leastScale && zeros < digits.length - 1 && digits.at(-1 - zeros) === "0") zeros++;
  return { unscaled: value.unscaled / powerOfTen(zeros), scale: value.scale - zeros };
}

export function aligned(a: Decimal, b: Decimal): [a: bigint, b: bigint, scale: number] {
  if (a.scale === b.scale) return [a.unscaled, b.unscaled, a.scale];
  const scale = Math.max(a.scale, b.scale);
  return [withScale(a, scale).unscaled, withScale(b, scale).unscaled, scale];
}

export function addDecimals(a: Decimal, b: Decimal): Decimal {
  const [left, right, scale] = aligned(a, b);
  return { unscaled: left + right, scale };
}

export function subtractDecimals(a: Decimal, b: Decimal): Decimal {
  return addDecimals(a, { unscaled: -b.unscaled, scale: b.scale });
}

export function multiplyDecimals(a: Decimal, b: Decimal): Decimal {
  return { unscaled: a.unscaled * b.unscaled, scale: a.scale + b.scale };
}

/** The power of ten of the first digit. */
export function exponentOf({ unscaled, scale }: Decimal): number {
  return digitCount(unscaled) - 1 - scale;
}

/** Java's `BigDecimal.toPlainString`. */
export function plainText({ unscaled, scale }: Decimal): string {
  if (scale <= 0) return unscaled === 0n ? "0" : unscaled + "0".repeat(-scale);
  const digits = String(magnitude(unscaled)).padStart(scale + 1, "0");
  return `${unscaled < 0n ? "-" : ""}${digits.slice(0, -scale)}.${digits.slice(-scale)}`;
}

/** Java's `BigDecimal.toString`, which has an exponent below a millionth. */
export function bigDecimalText(value: Decimal): string {
  const exponent = exponentOf(value);
  if (value.scale >= 0 && exponent >= -6) return plainText(value);
  const mantissa = plainText({ unscaled: value.unscaled, scale: digitCount(value.unscaled) - 1 });
  return `${mantissa}E${exponent < 0 ? "" : "+"}${exponent}`;
}

/** Every digit of a finite double. */
export function exactDecimal(value: number): Decimal {
  let scale = 0;
  for (; !Number.isInteger(value); scale++) value *= 2;
  return { unscaled: BigInt(value) * 5n ** BigInt(scale), scale };
}

/** The nearest float to a number in JavaScript's notation. Going by way of a double could round twice. */
export function nearestFloat(text: string, exact: () => Decimal): number {
  const double = Number(text);
  const float = Math.fround(double);
  const other = 2 * double - float;
  if (float === double || !Number.isFinite(other) || Math.fround(other) !== other) return float;
  const excess = subtractDecimals(exact(), exactDecimal(double)).unscaled;
  return excess === 0n ? float : excess > 0n ? Math.max(float, other) : Math.min(float, other);
}

/** The digits that Java prints for a finite double. */
export function printedDecimal(value: number): Decimal {
  return parseDecimal(doubleText(value))!;
}
