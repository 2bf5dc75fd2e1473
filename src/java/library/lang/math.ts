import { addDecimals, exactDecimal, multiplyDecimals } from "../../../jdk/decimals.ts";
import { cos, exp, log, log10, power, sin, tan } from "../../../jdk/elementary.ts";
import { narrowLong } from "../../../types/checks/basic-values.ts";
import { floatBits } from "../../runtime/boxes.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import * as longs from "../../runtime/long.ts";
import type { Long } from "../../runtime/long.ts";
import { exception } from "../../runtime/throwable.ts";
import { binaryExponent, doubleBits, doubleOfBits, floatOfBits, isNegative } from "./float-bits.ts";
import { timesPowerOfTwo } from "./number-parsing.ts";

function fail(message: string): never {
  throw exception("ArithmeticException", message);
}

export function exactInt(value: Long): number {
  return typeof value === "number" && (value | 0) === value ? value | 0 : fail("integer overflow");
}

export function exactLong(value: bigint): Long {
  return BigInt.asIntN(64, value) === value ? narrowLong(value) : fail("long overflow");
}

function floorMod(a: Long, b: Long): Long {
  const remainder = longs.remainderOfLongs(a, b);
  return remainder !== 0 && remainder < 0 !== b < 0 ? longs.addLongs(remainder, b) : remainder;
}

function floorDiv(a: Long, b: Long): Long {
  const quotient = longs.divideLongs(a, b);
  return a < 0 !== b < 0 && longs.remainderOfLongs(a, b) !== 0 ? longs.subtractLongs(quotient, 1) : quotient;
}

function rint(value: number): number {
  const rounded = Math.round(value);
  return rounded - value === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}

function copySign(size: number, sign: number): number {
  return isNegative(sign) ? -Math.abs(size) : Math.abs(size);
}

function nextUp(value: number): number {
  if (!(value < Infinity)) return value;
  return value === 0 ? Number.MIN_VALUE : doubleOfBits(doubleBits(value) + (value > 0 ? 1n : -1n));
}

function nextFloatUp(value: number): number {
  if (!(value < Infinity)) return value;
  return value === 0 ? 2 ** -149 : floatOfBits(floatBits(value) + Math.sign(value));
}

function ulp(value: number, fractionBits: number, leastExponent: number): number {
  if (!Number.isFinite(value)) return Math.abs(value);
  return timesPowerOfTwo(1, Math.max(binaryExponent(value), leastExponent) - fractionBits);
}

function ieeeRemainder(a: number, b: number): number {
  const size = Math.abs(b);
  let rest = Math.abs(a % (2 * size));
  if (2 * rest > size) {
    rest -= size;
    if (2 * rest >= size) rest -= size;
  }
  return isNegative(a) ? -rest : rest;
}

function fusedMultiplyAdd(a: number, b: number, c: number): number {
  if (![a, b, c].every(Number.isFinite) || a === 0 || b === 0) return a * b + c;
  const { unscaled, scale } = addDecimals(multiplyDecimals(exactDecimal(a), exactDecimal(b)), exactDecimal(c));
  return Number(`${unscaled}e${-scale}`);
}

/** The value with the last 32 of its bits cleared, whose square is exact. */
function headOf(value: number): number {
  return doubleOfBits((doubleBits(value) >> 32n) << 32n);
}

/** Java splits the squares so that their sum loses less. JavaScript's result often differs in its last digit. */
function hypot(x: number, y: number): number {
  const [large, small] = [Math.max(Math.abs(x), Math.abs(y)), Math.min(Math.abs(x), Math.abs(y))];
  if (!(large < 1e150 && small > 1e-150)) return Math.hypot(x, y);
  const difference = large - small;
  if (difference > small) {
    const head = headOf(large);
    return Math.sqrt(head * head - (small * -small - (large - head) * (large + head)));
  }
  const [head, smallHead] = [headOf(2 * large), headOf(small)];
  const rest = head * (small - smallHead) + (2 * large - head) * small;
  return Math.sqrt(head * smallHead - (difference * -difference - rest));
}

/** Uses Java's first guess and its two refinements. JavaScript's method differs, and ends in another digit. */
function cbrt(value: number): number {
  const size = Math.abs(value);
  if (!(size >= 2 ** -1022 && size < Infinity)) return Math.cbrt(value);
  const guess = doubleOfBits(((doubleBits(size) >> 32n) / 3n + 715_094_163n) << 32n);
  const term = 19 / 35 + ((guess * guess) / size) * guess;
  const better = guess * (5 / 14 + 45 / 28 / (term + 99 / 70 - 864 / 1225 / term));
  const root = doubleOfBits(((doubleBits(better) >> 32n) + 1n) << 32n);
  const quotient = size / (root * root);
  return copySign(root + root * ((quotient - root) / (2 * root + quotient)), value);
}

function ofDoubles(functions: Record<string, (value: number) => number>): Members {
  return Object.fromEntries(Object.entries(functions).map(([name, each]) => [`static double ${name}(double)`, each]));
}

const { acos, asin, atan, ceil, cosh, expm1, floor, log1p, sinh, sqrt, tanh } = Math;

const SHARED: Members = {
  ...ofDoubles({ acos, asin, atan, cbrt, ceil, cosh, expm1, floor, log1p, sinh, sqrt, tanh, rint, nextUp }),
  "static final double PI": () => Math.PI,
  "static final double E": () => Math.E,
  "static double random()": () => Math.random(),

  "static int abs(int)": (value: number) => Math.abs(value) | 0,
  "static long abs(long)": (value: Long) => (value < 0 ? longs.negateLong(value) : value),
  "static float abs(float)": Math.abs,
  "static double abs(double)": Math.abs,
  "static int max(int, int)": Math.max,
  "static long max(long, long)": (a: Long, b: Long) => (a >= b ? a : b),
  "static float max(float, float)": Math.max,
  "static double max(double, double)": Math.max,
  "static int min(int, int)": Math.min,
  "static long min(long, long)": (a: Long, b: Long) => (a <= b ? a : b),
  "static float min(float, float)": Math.min,
  "static double min(double, double)": Math.min,
  "static int round(float)": (value: number) => longs.doubleToInt(Math.round(value)),
  "static long round(double)": (value: number) => longs.doubleToLong(Math.round(value)),
  "static float signum(float)": Math.sign,
  "static double signum(double)": Math.sign,
  "static int floorDiv(int, int)": (a: number, b: number) => Number(floorDiv(a, b)) | 0,
  "static long floorDiv(long, int)": floorDiv,
  "static long floorDiv(long, long)": floorDiv,
  "static int floorMod(int, int)": floorMod,
  "static int floorMod(long, int)": floorMod,
  "static long floorMod(long, long)": floorMod,

  "static int toIntExact(long)": exactInt,
  "static int addExact(int, int)": (a: number, b: number) => exactInt(a + b),
  "static long addExact(long, long)": (a: Long, b: Long) => exactLong(BigInt(a) + BigInt(b)),
  "static int subtractExact(int, int)": (a: number, b: number) => exactInt(a - b),
  "static long subtractExact(long, long)": (a: Long, b: Long) => exactLong(BigInt(a) - BigInt(b)),
  "static int multiplyExact(int, int)": (a: number, b: number) => exactInt(a * b),
  "static long multiplyExact(long, long)": (a: Long, b: Long) => exactLong(BigInt(a) * BigInt(b)),
  "static int incrementExact(int)": (value: number) => exactInt(value + 1),
  "static long incrementExact(long)": (value: Long) => exactLong(BigInt(value) + 1n),
  "static int decrementExact(int)": (value: number) => exactInt(value - 1),
  "static long decrementExact(long)": (value: Long) => exactLong(BigInt(value) - 1n),
  "static int negateExact(int)": (value: number) => exactInt(-value),
  "static long negateExact(long)": (value: Long) => exactLong(-BigInt(value)),
  "static int absExact(int)": (value: number) =>
    value > -(2 ** 31) ? Math.abs(value) : fail("Overflow to represent absolute value of Integer.MIN_VALUE"),
  "static long absExact(long)": (value: Long) => {
    if (value === longs.MIN_LONG) fail("Overflow to represent absolute value of Long.MIN_VALUE");
    return value < 0 ? longs.negateLong(value) : value;
  },
  "static long multiplyFull(int, int)": longs.multiplyLongs,
  "static long multiplyHigh(long, long)": (a: Long, b: Long) => narrowLong((BigInt(a) * BigInt(b)) >> 64n),

  "static double toRadians(double)": (degrees: number) => degrees * (Math.PI / 180),
  "static double toDegrees(double)": (radians: number) => radians * (180 / Math.PI),
  "static double atan2(double, double)": Math.atan2,
  "static double hypot(double, double)": hypot,
  "static double IEEEremainder(double, double)": ieeeRemainder,
  "static double fma(double, double, double)": fusedMultiplyAdd,
  "static float copySign(float, float)": copySign,
  "static double copySign(double, double)": copySign,
  "static float nextUp(float)": nextFloatUp,
  "static float nextDown(float)": (value: number) => -nextFloatUp(-value),
  "static double nextDown(double)": (value: number) => -nextUp(-value),
  "static double nextAfter(double, double)": (value: number, towards: number) =>
    value < towards ? nextUp(value) : value > towards ? -nextUp(-value) : value === towards ? towards : NaN,
  "static float ulp(float)": (value: number) => ulp(value, 23, -126),
  "static double ulp(double)": (value: number) => ulp(value, 52, -1022),
  "static int getExponent(float)": (value: number) => ((floatBits(value) >> 23) & 0xff) - 127,
  "static int getExponent(double)": binaryExponent,
  "static float scalb(float, int)": (value: number, by: number) => Math.fround(timesPowerOfTwo(value, by)),
  "static double scalb(double, int)": timesPowerOfTwo,
};

javaClass("final class java.lang.Math", {
  ...SHARED,
  ...ofDoubles({ sin, cos, tan, exp, log, log10 }),
  "static double pow(double, double)": (base: number, exponent: number) =>
    exponent === 2 ? base * base : power(base, exponent),
});

// Java defines these by the fdlibm library, which JavaScript's engines use too.
javaClass("final class java.lang.StrictMath", {
  ...SHARED,
  ...ofDoubles({ sin: Math.sin, cos: Math.cos, tan: Math.tan, exp: Math.exp, log: Math.log, log10: Math.log10 }),
  "static double pow(double, double)": power,
});
