import { aligned, digitCount, powerOfTen, type Rounding, withScale } from "../../../jdk/decimals.ts";
import { sqlExpressionMessages } from "../../../messages/en/sql-expression.ts";
import { CodedError } from "../../../messages/message.ts";
import { type Decimal, decimalText, parseDecimal } from "../../../types/values/decimal.ts";
import { MOST_DIGITS } from "../types.ts";
import { doubleText } from "../../../jdk/float-text.ts";
import { failDivision, type Long } from "./integers.ts";

/** A decimal as rows hold it, or an integer. */
export type Exact = string | Long;

export function decimalOf(value: Exact): Decimal {
  const point = typeof value === "string" ? value.indexOf(".") : -1;
  if (point < 0) return { unscaled: BigInt(value), scale: 0 };
  const fraction = (value as string).slice(point + 1);
  return { unscaled: BigInt((value as string).slice(0, point) + fraction), scale: fraction.length };
}

/** The decimal that Java prints for a double. */
export function decimalOfDouble(value: number): Decimal {
  const decimal = parseDecimal(doubleText(value));
  if (!decimal) throw new CodedError(sqlExpressionMessages.notFinite(String(value)));
  return decimal;
}

/** No double has more digits before its point. */
const MOST_WHOLE_DIGITS = 310;

/** Rounds a decimal. It never adds digits after the point, and the scale is never negative unless it was before. */
export function roundDecimal(value: Decimal, places: number, rounding: Rounding): Decimal {
  if (places >= value.scale) return value;
  const rounded = withScale(value, Math.max(places, -MOST_WHOLE_DIGITS), rounding);
  return places < 0 ? withScale(rounded, 0) : rounded;
}

/**
 * Converts a decimal to the form that a column of this type holds. As in Flink, a decimal with too many digits is null.
 */
export function fitDecimal(value: Decimal, { precision, scale }: { precision: number; scale: number }): string | null {
  if (value.unscaled === 0n) return decimalText({ unscaled: 0n, scale });
  if (-value.scale > MOST_DIGITS) return null;
  const fitted = withScale(value, scale);
  const limit = powerOfTen(precision);
  return fitted.unscaled < limit && fitted.unscaled > -limit ? decimalText(fitted) : null;
}

/** Divides and rounds to 38 digits, as Flink does before it rounds again to the result's scale. */
export function divideDecimals(a: Decimal, b: Decimal): Decimal {
  if (b.unscaled === 0n) failDivision();
  const shift = Math.max(0, MOST_DIGITS + 1 + digitCount(b.unscaled) - digitCount(a.unscaled));
  const quotient = { unscaled: (a.unscaled * powerOfTen(shift)) / b.unscaled, scale: a.scale - b.scale + shift };
  return withScale(quotient, quotient.scale - Math.max(0, digitCount(quotient.unscaled) - MOST_DIGITS));
}

export function remainderOfDecimals(a: Decimal, b: Decimal): Decimal {
  if (b.unscaled === 0n) failDivision();
  const [left, right, scale] = aligned(a, b);
  return { unscaled: left % right, scale };
}

export function compareDecimals(a: Exact, b: Exact): number {
  // Rounding to doubles keeps the order, so only a tie needs all the digits.
  const difference = Number(a) - Number(b);
  if (difference !== 0 || a === b) return Math.sign(difference);
  const [left, right] = aligned(decimalOf(a), decimalOf(b));
  return left < right ? -1 : Number(left > right);
}

/** Up to 18 digits, Flink divides two doubles, which may round differently from reading the text. */
export function decimalToDouble(value: string, precision: number): number {
  if (precision > 18 || value.length < 16) return Number(value);
  const { unscaled, scale } = decimalOf(value);
  return Number(unscaled) / Number(powerOfTen(scale));
}
