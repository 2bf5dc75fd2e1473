import { magnitude, nearestFloat } from "../../../jdk/decimals.ts";
import { JavaArray } from "../../runtime/array.ts";
import { JavaNumber } from "../../runtime/boxes.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { currentEvaluation } from "../../runtime/evaluation.ts";
import { compareLongs, type Long, wrapLong } from "../../runtime/long.ts";
import { cast } from "../../runtime/object.ts";
import { exception } from "../../runtime/throwable.ts";
import { checkDigits } from "../lang/limits.ts";
import { badNumber, parseInt, textInRadix } from "../lang/number-parsing.ts";
import type { Random } from "./random.ts";

export function failArithmetic(message: string): never {
  throw exception("ArithmeticException", message);
}

/** Implements `BigInteger.bitLength`, which leaves out the sign's bit. */
export function bitLength(value: bigint): number {
  const hex = (value < 0n ? ~value : value).toString(16);
  return 4 * (hex.length - 1) + 32 - Math.clz32(Number(`0x${hex[0]}`));
}

/** Calls `checkDigits` for a size that is given in bits. */
export function checkBits(bits: number, method: string): void {
  checkDigits(bits * Math.log10(2), method);
}

/** `BigInteger.hashCode`, from its words of 32 bits. */
export function hashBigInteger(value: bigint): number {
  const hex = magnitude(value).toString(16);
  const words = hex.padStart(8 * Math.ceil(hex.length / 8), "0").match(/.{8}/g)!;
  const hash = words.reduce((sum, word) => (Math.imul(sum, 31) + Number(`0x${word}`)) | 0, 0);
  return value < 0n ? -hash | 0 : hash;
}

export function squareRoot(value: bigint): bigint {
  if (value < 2n) return value;
  let root = 1n << BigInt((bitLength(value) >> 1) + 1);
  for (let next = (root + value / root) >> 1n; next < root; next = (root + value / root) >> 1n) root = next;
  return root;
}

export function greatestCommonDivisor(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return magnitude(a);
}

export function raise(base: bigint, exponent: number, method: string): bigint {
  checkBits((bitLength(magnitude(base)) - 1) * exponent, method);
  return base ** BigInt(exponent);
}

export class BigInteger extends JavaNumber {
  constructor(readonly value: bigint) {
    super();
  }

  /** Java reads groups of digits that fit an `int`, and names the group that it cannot read. */
  static parse(text: string, radix = 10): BigInteger {
    if (radix < 2 || radix > 36) badNumber("Radix out of range");
    if (text.lastIndexOf("-") > 0 || text.lastIndexOf("+") > 0) badNumber("Illegal embedded sign character");
    if (/^[+-]?$/.test(text)) badNumber("Zero length BigInteger");
    checkDigits(text.length, "new BigInteger");
    const digits = text.replace(/^[+-]?0*/, "");
    const size = Math.ceil(31 / Math.log2(radix)) - 1;
    let value = 0n;
    for (let end = digits.length % size || size; end <= digits.length; end += size) {
      const group = parseInt(digits.slice(Math.max(0, end - size), end), radix);
      value = value * BigInt(radix ** size) + BigInt(group);
    }
    return new BigInteger(text[0] === "-" ? -value : value);
  }

  intValue(): number {
    return Number(BigInt.asIntN(32, this.value));
  }

  longValue(): Long {
    return wrapLong(this.value);
  }

  doubleValue(): number {
    return Number(this.value);
  }

  override floatValue(): number {
    return nearestFloat(this.toString(), () => ({ unscaled: this.value, scale: 0 }));
  }

  compareTo(other: unknown): number {
    return compareLongs(this.value, cast<BigInteger>(other, "java.math.BigInteger").value);
  }

  override equals(other: unknown): boolean {
    return other instanceof BigInteger && other.value === this.value;
  }

  override hashCode(): number {
    return hashBigInteger(this.value);
  }

  override toString(): string {
    return String(this.value);
  }

  override toPlain(): unknown {
    return this.value;
  }
}

function divisor(value: bigint): bigint {
  return value === 0n ? failArithmetic("BigInteger divide by zero") : value;
}

function modulo(value: bigint, modulus: bigint): bigint {
  if (modulus <= 0n) failArithmetic("BigInteger: modulus not positive");
  return ((value % modulus) + modulus) % modulus;
}

function modularInverse(value: bigint, modulus: bigint): bigint {
  let [rest, nextRest, factor, nextFactor] = [modulo(value, modulus), modulus, 1n, 0n];
  while (nextRest !== 0n) {
    const quotient = rest / nextRest;
    [rest, nextRest, factor, nextFactor] = [nextRest, rest % nextRest, nextFactor, factor - quotient * nextFactor];
  }
  return rest === 1n ? modulo(factor, modulus) : failArithmetic("BigInteger not invertible.");
}

function modularPower(base: bigint, exponent: bigint, modulus: bigint): bigint {
  if (exponent < 0n) return modularPower(modularInverse(base, modulus), -exponent, modulus);
  let result = modulo(1n, modulus);
  const factor = modulo(base, modulus);
  for (const bit of exponent.toString(2)) {
    // With long numbers, one call can take minutes.
    currentEvaluation().checkLoops();
    result = modulo(result * result * (bit === "1" ? factor : 1n), modulus);
  }
  return result;
}

/** As witnesses in Miller and Rabin's test, these are certain up to 24 digits. */
const SMALL_PRIMES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n, 41n];

function isProbablePrime(value: bigint): boolean {
  if (value < 2n || SMALL_PRIMES.some((prime) => value % prime === 0n)) return SMALL_PRIMES.includes(value);
  const twos = lowestSetBit(value - 1n);
  return SMALL_PRIMES.every((witness) => {
    let power = modularPower(witness, (value - 1n) >> BigInt(twos), value);
    if (power === 1n) return true;
    for (let count = 1; count < twos && power !== value - 1n; count++) power = (power * power) % value;
    return power === value - 1n;
  });
}

function nextProbablePrime(value: bigint): bigint {
  if (value < 0n) failArithmetic(`start < 0: ${value}`);
  do value++;
  while (!isProbablePrime(value));
  return value;
}

function lowestSetBit(value: bigint): number {
  return bitLength(magnitude(value & -value)) - 1;
}

function shiftLeft(value: bigint, distance: number): bigint {
  checkBits(distance, "BigInteger.shiftLeft");
  return value << BigInt(distance);
}

function bitAt(place: number): bigint {
  return place < 0 ? failArithmetic("Negative bit address") : shiftLeft(1n, place);
}

function ofBytes(bytes: readonly number[]): bigint {
  return bytes.reduce((value, byte) => (value << 8n) | BigInt(byte & 0xff), 0n);
}

/** Methods that give a `BigInteger`. Their arguments of that class are unwrapped. */
const OPERATIONS: Record<string, (value: bigint, ...rest: never[]) => bigint> = {
  "add(BigInteger)": (a, b: bigint) => a + b,
  "subtract(BigInteger)": (a, b: bigint) => a - b,
  "multiply(BigInteger)": (a, b: bigint) => {
    checkBits(bitLength(a) + bitLength(b), "BigInteger.multiply");
    return a * b;
  },
  "divide(BigInteger)": (a, b: bigint) => a / divisor(b),
  "remainder(BigInteger)": (a, b: bigint) => a % divisor(b),
  "mod(BigInteger)": modulo,
  "modInverse(BigInteger)": modularInverse,
  "modPow(BigInteger, BigInteger)": modularPower,
  "gcd(BigInteger)": greatestCommonDivisor,
  "min(BigInteger)": (a, b: bigint) => (a < b ? a : b),
  "max(BigInteger)": (a, b: bigint) => (a > b ? a : b),
  "and(BigInteger)": (a, b: bigint) => a & b,
  "or(BigInteger)": (a, b: bigint) => a | b,
  "xor(BigInteger)": (a, b: bigint) => a ^ b,
  "andNot(BigInteger)": (a, b: bigint) => a & ~b,
  "not()": (value) => ~value,
  "negate()": (value) => -value,
  "abs()": magnitude,
  "sqrt()": (value) => (value < 0n ? failArithmetic("Negative BigInteger") : squareRoot(value)),
  "nextProbablePrime()": nextProbablePrime,
  "pow(int)": (value, exponent: number) =>
    exponent < 0 ? failArithmetic("Negative exponent") : raise(value, exponent, "BigInteger.pow"),
  "shiftLeft(int)": shiftLeft,
  "shiftRight(int)": (value, distance: number) => shiftLeft(value, -distance),
  "setBit(int)": (value, place: number) => value | bitAt(place),
  "clearBit(int)": (value, place: number) => value & ~bitAt(place),
  "flipBit(int)": (value, place: number) => value ^ bitAt(place),
};

export const INTEGER_BITS = { byte: 8, short: 16, int: 32, long: 64 };

const generated: Members = {};
for (const [signature, operate] of Object.entries(OPERATIONS)) {
  generated[`BigInteger ${signature}`] = function (this: BigInteger, ...rest: (BigInteger | number)[]) {
    const operands = rest.map((each) => (typeof each === "number" ? each : each.value));
    return new BigInteger(operate(this.value, ...(operands as never[])));
  };
}
for (const [type, bits] of Object.entries(INTEGER_BITS)) {
  generated[`${type} ${type}ValueExact()`] = function (this: BigInteger) {
    return bitLength(this.value) < bits ? this.longValue() : failArithmetic(`BigInteger out of ${type} range`);
  };
}

javaClass("class java.math.BigInteger extends Number implements Comparable<BigInteger>", BigInteger, {
  ...generated,
  "BigInteger(String)": BigInteger.parse,
  "BigInteger(String, int radix)": BigInteger.parse,
  "BigInteger(byte[])": ({ items }: JavaArray<number>) =>
    items.length > 0
      ? new BigInteger(BigInt.asIntN(8 * items.length, ofBytes(items)))
      : badNumber("Zero length BigInteger"),
  "BigInteger(int signum, byte[])": (signum: number, { items }: JavaArray<number>) => {
    if (Math.abs(signum) > 1) badNumber("Invalid signum value");
    if (signum === 0 && ofBytes(items) !== 0n) badNumber("signum-magnitude mismatch");
    return new BigInteger(BigInt(signum) * ofBytes(items));
  },
  "BigInteger(int bits, Random)": (bits: number, random: Random) => {
    if (bits < 0) throw exception("IllegalArgumentException", "numBits must be non-negative");
    checkBits(bits, "new BigInteger");
    return new BigInteger(BigInt.asUintN(bits, ofBytes(random.bytes(Math.ceil(bits / 8)))));
  },
  "static final BigInteger ZERO": () => new BigInteger(0n),
  "static final BigInteger ONE": () => new BigInteger(1n),
  "static final BigInteger TWO": () => new BigInteger(2n),
  "static final BigInteger TEN": () => new BigInteger(10n),
  "static BigInteger valueOf(long)": (value: Long) => new BigInteger(BigInt(value)),
  "int compareTo(BigInteger)": "compareTo",
  "BigInteger[] divideAndRemainder(BigInteger)"({ value }: BigInteger): JavaArray {
    const parts = [this.value / divisor(value), this.value % value].map((part) => new BigInteger(part));
    return new JavaArray(parts, "java.math.BigInteger");
  },
  "int signum()"(): number {
    return compareLongs(this.value, 0);
  },
  "int bitLength()"(): number {
    return bitLength(this.value);
  },
  "int bitCount()"(): number {
    return (this.value < 0n ? ~this.value : this.value).toString(2).replaceAll("0", "").length;
  },
  "int getLowestSetBit()"(): number {
    return lowestSetBit(this.value);
  },
  "boolean testBit(int)"(place: number): boolean {
    return (this.value & bitAt(place)) !== 0n;
  },
  "boolean isProbablePrime(int certainty)"(certainty: number): boolean {
    return certainty <= 0 || isProbablePrime(magnitude(this.value));
  },
  "String toString(int radix)"(radix: number): string {
    return textInRadix(this.value, radix);
  },
  "byte[] toByteArray()"(): JavaArray {
    const length = (bitLength(this.value) >> 3) + 1;
    const byteAt = (place: number): number => Number(BigInt.asIntN(8, this.value >> BigInt(8 * (length - 1 - place))));
    return new JavaArray(
      Array.from({ length }, (_, place) => byteAt(place)),
      "byte",
    );
  },
});
