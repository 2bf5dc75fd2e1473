import { digitCount, exponentOf, magnitude, plainText, printedDecimal } from "../../../jdk/decimals.ts";
import { withPrecision, withScale } from "../../../jdk/decimals.ts";
import { javaTextMessages } from "../../../messages/en/java-text.ts";
import { CodedError } from "../../../messages/message.ts";
import type { Decimal } from "../../../types/values/decimal.ts";
import type { Long } from "../../runtime/long.ts";
import { hexadecimalText, isNegative } from "../lang/float-bits.ts";
import { checkDigits } from "../lang/limits.ts";
import { forbidFlags, type Specifier, specifierText } from "./format-specifier.ts";
import type { NumberStyle } from "./number-symbols.ts";

// The numeric conversions of `Formatter`. Padding with spaces and capitals are left to the caller.

export function grouped(digits: string, size: number, separator: string): string {
  let text = digits.slice(0, digits.length % size || size);
  for (let from = text.length; from < digits.length; from += size) text += separator + digits.slice(from, from + size);
  return text;
}

function signed(digits: string, hasMinus: boolean, { flags, width = 0 }: Specifier, prefix = ""): string {
  const [sign, end] = !hasMinus ? [/[+ ]/.exec(flags)?.[0] ?? "", ""] : flags.includes("(") ? ["(", ")"] : ["-", ""];
  const least = flags.includes("0") ? width - (sign + prefix + end).length : 0;
  return sign + prefix + digits.padStart(least, "0") + end;
}

function localized(digits: string, { flags }: Specifier, style: NumberStyle): string {
  const [whole, fraction] = digits.split(".") as [string, string?];
  const start = flags.includes(",") ? grouped(whole, 3, style.groupingSeparator) : whole;
  return fraction === undefined ? start : start + style.decimalSeparator + fraction;
}

/** Formats an integer. Without a number of bits, the value is a `BigInteger`, which keeps its sign in every radix. */
export function formatInteger(value: Long, bits: number | undefined, specifier: Specifier, style: NumberStyle): string {
  const { flags, conversion } = specifier;
  if (conversion === "d")
    return signed(localized(String(value < 0 ? -value : value), specifier, style), value < 0, specifier);
  if (bits) forbidFlags(specifier, "( +");
  const shown = bits ? BigInt.asUintN(bits, BigInt(value)) : BigInt(value);
  const prefix = !flags.includes("#") ? "" : conversion === "x" ? "0x" : "0";
  return signed(magnitude(shown).toString(conversion === "x" ? 16 : 8), shown < 0n, specifier, prefix);
}

function fixed(size: Decimal, places: number, specifier: Specifier, style: NumberStyle): string {
  checkDigits(Math.max(places, -size.scale), "String.format");
  const point = places === 0 && specifier.flags.includes("#") ? "." : "";
  return localized(plainText(withScale(size, places)) + point, specifier, style);
}

function scientific(size: Decimal, places: number, specifier: Specifier, style: NumberStyle): string {
  const rounded = withPrecision(size, places + 1);
  const exponent = exponentOf(rounded);
  const mantissa = fixed(
    { unscaled: rounded.unscaled, scale: digitCount(rounded.unscaled) - 1 },
    places,
    specifier,
    style,
  );
  return `${mantissa}e${exponent < 0 ? "-" : "+"}${String(Math.abs(exponent)).padStart(2, "0")}`;
}

function formatSize(size: Decimal, specifier: Specifier, style: NumberStyle): string {
  const { precision = 6, conversion } = specifier;
  if (conversion === "f") return fixed(size, precision, specifier, style);
  if (conversion === "e") return scientific(size, precision, specifier, style);
  const digits = precision || 1;
  const exponent = exponentOf(withPrecision(size, digits));
  return exponent < -4 || exponent >= digits || (size.unscaled === 0n && size.scale !== 0)
    ? scientific(size, digits - 1, specifier, style)
    : fixed(size, digits - 1 - exponent, specifier, style);
}

export function formatDecimal({ unscaled, scale }: Decimal, specifier: Specifier, style: NumberStyle): string {
  return signed(formatSize({ unscaled: magnitude(unscaled), scale }, specifier, style), unscaled < 0n, specifier);
}

/** Java rounds the digits that it would print, and not the exact value. So `%.2f` makes 1.01 of 1.005. */
export function formatDouble(value: number, specifier: Specifier, style: NumberStyle): string {
  const size = Math.abs(value);
  if (Number.isNaN(value)) return "NaN";
  if (size === Infinity) return signed("Infinity", value < 0, { ...specifier, width: 0 });
  if (specifier.conversion === "a") {
    if (specifier.precision !== undefined)
      throw new CodedError(javaTextMessages.unsupportedFormat(specifierText(specifier)));
    return signed(hexadecimalText(size).slice(2), isNegative(value), specifier, "0x");
  }
  const digits = size === 0 ? { unscaled: 0n, scale: 0 } : printedDecimal(size);
  return signed(formatSize(digits, specifier, style), isNegative(value), specifier);
}
