import { narrowLong } from "../../types/checks/basic-values.ts";
import { exception } from "./throwable.ts";

/** A number while it is a safe integer, and a `bigint` beyond. So each value has one form, and `===` compares them. */
export type Long = number | bigint;

export const MIN_LONG = -(2n ** 63n);
export const MAX_LONG = 2n ** 63n - 1n;
const SAFE = Number.MAX_SAFE_INTEGER;
const HIGH = 2 ** 32;

/** Wraps round, as Java's arithmetic does. */
export function wrapLong(value: bigint): Long {
  return narrowLong(BigInt.asIntN(64, value));
}

export function addLongs(a: Long, b: Long): Long {
  if (typeof a === "number" && typeof b === "number") {
    const sum = a + b;
    if (sum <= SAFE && sum >= -SAFE) return sum;
  }
  return wrapLong(BigInt(a) + BigInt(b));
}

export function subtractLongs(a: Long, b: Long): Long {
  if (typeof a === "number" && typeof b === "number") {
    const difference = a - b;
    if (difference <= SAFE && difference >= -SAFE) return difference;
  }
  return wrapLong(BigInt(a) - BigInt(b));
}

export function multiplyLongs(a: Long, b: Long): Long {
  if (typeof a === "number" && typeof b === "number") {
    const product = a * b;
    // Adding 0 turns -0 into 0.
    if (product <= SAFE && product >= -SAFE) return product + 0;
  }
  return wrapLong(BigInt(a) * BigInt(b));
}

export function divideLongs(a: Long, b: Long): Long {
  if (b === 0) throw exception("ArithmeticException", "/ by zero");
  return typeof a === "number" && typeof b === "number" ? Math.trunc(a / b) + 0 : wrapLong(BigInt(a) / BigInt(b));
}

export function remainderOfLongs(a: Long, b: Long): Long {
  if (b === 0) throw exception("ArithmeticException", "/ by zero");
  // Beyond 32 bits, `%` is several times slower than this, which is just as exact for safe integers.
  return typeof a === "number" && typeof b === "number" ? a - Math.trunc(a / b) * b : narrowLong(BigInt(a) % BigInt(b));
}

export function negateLong(a: Long): Long {
  return typeof a === "number" ? 0 - a : wrapLong(-a);
}

const areInts = (a: Long, b: Long): boolean =>
  typeof a === "number" && typeof b === "number" && (a | 0) === a && (b | 0) === b;

export function andLongs(a: Long, b: Long): Long {
  return areInts(a, b) ? (a as number) & (b as number) : narrowLong(BigInt(a) & BigInt(b));
}

export function orLongs(a: Long, b: Long): Long {
  return areInts(a, b) ? (a as number) | (b as number) : narrowLong(BigInt(a) | BigInt(b));
}

export function xorLongs(a: Long, b: Long): Long {
  return areInts(a, b) ? (a as number) ^ (b as number) : narrowLong(BigInt(a) ^ BigInt(b));
}

export function complementLong(a: Long): Long {
  return subtractLongs(-1, a);
}

export function shiftLongLeft(a: Long, distance: number): Long {
  return wrapLong(BigInt(a) << BigInt(distance & 63));
}

export function shiftLongRight(a: Long, distance: number): Long {
  return typeof a === "number" ? Math.floor(a / 2 ** (distance & 63)) : narrowLong(a >> BigInt(distance & 63));
}

export function shiftLongRightUnsigned(a: Long, distance: number): Long {
  return a >= 0 ? shiftLongRight(a, distance) : wrapLong(BigInt.asUintN(64, BigInt(a)) >> BigInt(distance & 63));
}

export function compareLongs(a: Long, b: Long): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function hashLong(a: Long): number {
  return typeof a === "number" ? Math.floor(a / HIGH) ^ a : Number(BigInt.asIntN(32, a ^ (a >> 32n)));
}

export function longToInt(a: Long): number {
  return typeof a === "number" ? a | 0 : Number(BigInt.asIntN(32, a));
}

export function longToFloat(a: Long): number {
  if (typeof a === "number") return Math.fround(a);
  // Rounding to a double first could move a value onto a tie, so the bits that it would drop become one sticky bit.
  const size = a < 0n ? -a : a;
  const sticky = ((size >> 12n) << 12n) | ((size & 0xfffn) === 0n ? 0n : 0x800n);
  return Math.fround(Number(a < 0n ? -sticky : sticky));
}

export function doubleToLong(value: number): Long {
  if (Math.abs(value) <= SAFE) return Math.trunc(value) + 0;
  if (Number.isNaN(value)) return 0;
  return value >= 2 ** 63 ? MAX_LONG : value <= -(2 ** 63) ? MIN_LONG : BigInt(value);
}

export function doubleToInt(value: number): number {
  return value >= 0x7fffffff ? 0x7fffffff : value <= -0x80000000 ? -0x80000000 : value | 0;
}
