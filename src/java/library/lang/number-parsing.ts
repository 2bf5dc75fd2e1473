import { nearestFloat } from "../../../jdk/decimals.ts";
import { narrowLong } from "../../../types/checks/basic-values.ts";
import { parseDecimal } from "../../../types/values/decimal.ts";
import { type Long, wrapLong } from "../../runtime/long.ts";
import { isInstance } from "../../runtime/object.ts";
import { exception, requireNonNull, Throwable } from "../../runtime/throwable.ts";
import { digitOf, trim } from "./chars.ts";

export function badNumber(message: string | null): never {
  throw exception("NumberFormatException", message);
}

export function badInput(text: string, radix = 10): never {
  return badNumber(`For input string: "${text}"${radix === 10 ? "" : ` under radix ${radix}`}`);
}

/** Nearly all numbers are short and decimal. For any other text this gives NaN. */
function shortDecimal(text: string): number {
  const first = text.charCodeAt(0) === 45 ? 1 : 0;
  if (text.length === first || text.length > 15) return NaN;
  let value = 0;
  for (let place = first; place < text.length; place++) {
    const digit = text.charCodeAt(place) - 48;
    if (digit < 0 || digit > 9) return NaN;
    value = value * 10 + digit;
  }
  return first === 1 ? 0 - value : value;
}

/** A value that is too large for any type may be cut short. */
function parseWhole(text: string | null, radix: number): Long {
  if (text === null) badNumber("Cannot parse null string");
  const short = radix === 10 ? shortDecimal(text) : NaN;
  if (!Number.isNaN(short)) return short;
  if (radix < 2) badNumber(`radix ${radix} less than Character.MIN_RADIX`);
  if (radix > 36) badNumber(`radix ${radix} greater than Character.MAX_RADIX`);
  const digits = text.replace(/^[+-]/, "");
  if (digits === "") badInput(text, radix);
  let value = 0n;
  for (let place = 0; place < digits.length && value < 2n ** 65n; place++) {
    const digit = digitOf(digits.charCodeAt(place), radix);
    if (digit < 0) badInput(text, radix);
    value = value * BigInt(radix) + BigInt(digit);
  }
  return narrowLong(text[0] === "-" ? -value : value);
}

export function parseInt(text: string | null, radix = 10): number {
  const value = parseWhole(text, radix);
  return typeof value === "number" && (value | 0) === value ? value : badInput(text!, radix);
}

export function parseLong(text: string | null, radix = 10): Long {
  const value = parseWhole(text, radix);
  return typeof value === "number" || BigInt.asIntN(64, value) === value ? value : badInput(text!, radix);
}

function fits(value: number, bits: number): boolean {
  return value >= -(2 ** (bits - 1)) && value < 2 ** (bits - 1);
}

function parseSmall(text: string | null, radix: number, bits: number): number {
  const value = parseInt(text, radix);
  return fits(value, bits) ? value : badNumber(`Value out of range. Value:"${text}" Radix:${radix}`);
}

export function parseByte(text: string | null, radix = 10): number {
  return parseSmall(text, radix, 8);
}

export function parseShort(text: string | null, radix = 10): number {
  return parseSmall(text, radix, 16);
}

export function parseUnsigned(text: string | null, radix: number, bits: 32 | 64): Long {
  if (text?.startsWith("-")) badNumber(`Illegal leading minus sign on unsigned string ${text}.`);
  const value = BigInt(bits === 32 ? parseLong(text, radix) : parseWhole(text, radix));
  if (value >= 2n ** BigInt(bits))
    badNumber(`String value ${text} exceeds range of unsigned ${bits === 32 ? "int" : "long"}.`);
  return wrapLong(BigInt.asIntN(bits, value));
}

/** Implements `Integer.decode` and similar methods, which accept the prefixes of literals. */
export function decode(text: string, bits: number): Long {
  if (text.length === 0) badNumber("Zero length string");
  const [, sign, prefix, digits] = /^([+-]?)(0x|#|0(?!$)|)([^]*)$/i.exec(text)!;
  if (/^[+-]/.test(digits!)) badNumber("Sign character in wrong position");
  const radix = prefix === "" ? 10 : prefix === "0" ? 8 : 16;
  const value = (bits === 64 ? parseLong : parseInt)(sign === "-" ? `-${digits}` : digits!, radix);
  if (bits < 32 && !fits(value as number, bits)) badNumber(`Value ${value} out of range from input ${text}`);
  return value;
}

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?$/;
const HEXADECIMAL = /^([+-]?)0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?p([+-]?\d+)$/i;

/** The same number in JavaScript's notation. */
function floatingText(given: string | null): string {
  if (DECIMAL.test(requireNonNull(given, 'Cannot invoke "String.trim()" because "in" is null'))) return given!;
  const text = trim(given!);
  if (text === "") badNumber("empty String");
  if (/^[+-]?(?:NaN|Infinity)$/.test(text)) return text;
  const bare = text.replace(/[fd]$/i, "");
  if (DECIMAL.test(bare)) return bare;
  const [, sign, whole, fraction = "", exponent] = HEXADECIMAL.exec(bare) ?? [];
  if (whole === undefined) return /^[+-]?\d*\.\d*\./.test(text) ? badNumber("multiple points") : badInput(text);
  return sign! + timesPowerOfTwo(Number(`0x${whole}${fraction}`), Number(exponent) - 4 * fraction.length);
}

/** The power alone may be beyond the range of doubles. */
export function timesPowerOfTwo(value: number, exponent: number): number {
  const limited = Math.max(-3000, Math.min(3000, exponent));
  const third = Math.trunc(limited / 3);
  return value * 2 ** third * 2 ** third * 2 ** (limited - 2 * third);
}

export function parseDouble(text: string | null): number {
  return Number(floatingText(text));
}

export function parseFloat(given: string | null): number {
  const text = floatingText(given);
  return nearestFloat(text, () => parseDecimal(text)!);
}

export function unlessMalformed<T>(parse: () => T, otherwise: T): T {
  try {
    return parse();
  } catch (error) {
    if (error instanceof Throwable && isInstance(error, "java.lang.NumberFormatException")) return otherwise;
    throw error;
  }
}

export function textInRadix(value: Long, radix: number): string {
  return BigInt(value).toString(radix >= 2 && radix <= 36 ? radix : 10);
}
