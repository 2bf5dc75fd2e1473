import * as decimals from "../../../jdk/decimals.ts";
import { digitCount, exponentOf, magnitude, plainText } from "../../../jdk/decimals.ts";
import { doubleText } from "../../../jdk/float-text.ts";
import { type Decimal, parseDecimal } from "../../../types/values/decimal.ts";
import { JavaArray } from "../../runtime/array.ts";
import { JavaNumber } from "../../runtime/boxes.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { compareLongs, type Long, longToInt, wrapLong } from "../../runtime/long.ts";
import { cast } from "../../runtime/object.ts";
import { textOfChars } from "../lang/chars.ts";
import { checkDigits } from "../lang/limits.ts";
import { badNumber } from "../lang/number-parsing.ts";
import { BigInteger, bitLength, failArithmetic, hashBigInteger, INTEGER_BITS } from "./big-integer.ts";
import * as arithmetic from "./decimal-arithmetic.ts";
import { add, compare, divideToScale, multiply, negate, round, setScale } from "./decimal-arithmetic.ts";
import { type MathContext, numberedMode, ROUNDING_MODES, type RoundingMode } from "./rounding.ts";

function whyMalformed(text: string): string | null {
  const [, digits, next, rest] = /^[+-]?(\d*\.?\d*)([^]?)([^]*)$/.exec(text)!;
  if (text === "") return null;
  if (next === ".") return "Character array contains more than one decimal point.";
  if (/e/i.test(next!)) {
    const exponent = rest!.replace(/^[+-]/, "");
    if (exponent === "") return null;
    if (exponent.replace(/^0+/, "").length > 10) return "Too many nonzero exponent digits.";
    if (/\D/.test(exponent)) return "Not a digit.";
    if ((Number(rest) | 0) !== Number(rest)) return "Exponent overflow.";
  } else if (next) {
    return text.length > 18 + Number(/^[+-]/.test(text))
      ? 'Character array is missing "e" notation exponential mark.'
      : `Character ${next} is neither a decimal digit number, decimal point, nor "e" notation exponential mark.`;
  }
  return /\d/.test(digits!) ? "Scale out of range." : "No digits found.";
}

export class BigDecimal extends JavaNumber {
  constructor(
    readonly unscaled: bigint,
    readonly scale: number,
  ) {
    super();
  }

  static of({ unscaled, scale }: Decimal): BigDecimal {
    if ((scale | 0) !== scale) failArithmetic(scale > 0 ? "Underflow" : "Overflow");
    return new BigDecimal(unscaled, scale | 0);
  }

  static parse(text: string): BigDecimal {
    checkDigits(text.length, "new BigDecimal");
    return BigDecimal.of(parseDecimal(text) ?? badNumber(whyMalformed(text)));
  }

  /** The value without its fraction. */
  get whole(): bigint {
    return setScale(this, 0, ROUNDING_MODES.DOWN).unscaled;
  }

  intValue(): number {
    return longToInt(this.longValue());
  }

  longValue(): Long {
    return wrapLong(this.whole);
  }

  doubleValue(): number {
    return Number(`${this.unscaled}e${-this.scale}`);
  }

  override floatValue(): number {
    return decimals.nearestFloat(this.toString(), () => this);
  }

  compareTo(other: unknown): number {
    return compare(this, cast<BigDecimal>(other, "java.math.BigDecimal"));
  }

  toPlainString(): string {
    checkDigits(Math.abs(this.scale), "BigDecimal.toPlainString");
    return plainText(this);
  }

  override equals(other: unknown): boolean {
    return other instanceof BigDecimal && other.unscaled === this.unscaled && other.scale === this.scale;
  }

  override hashCode(): number {
    return (Math.imul(31, hashBigInteger(this.unscaled)) + this.scale) | 0;
  }

  override toString(): string {
    return decimals.bigDecimalText(this);
  }

  override toPlain(): unknown {
    return this.toString();
  }
}

/** Formats a decimal with an exponent that is a multiple of three. */
function engineeringText(value: Decimal): string {
  const exponent = exponentOf(value);
  if (value.scale >= 0 && exponent >= -6) return plainText(value);
  const shown = 3 * (value.unscaled === 0n ? Math.ceil(exponent / 3) : Math.floor(exponent / 3));
  const mantissa = plainText({ unscaled: value.unscaled, scale: value.scale + shown });
  return shown === 0 ? mantissa : `${mantissa}E${shown > 0 ? "+" : ""}${shown}`;
}

function movePointLeft({ unscaled, scale }: Decimal, places: number): Decimal {
  if (places === 0) return { unscaled, scale };
  return setScale({ unscaled, scale: scale + places }, Math.max(scale + places, 0));
}

const absolute = ({ unscaled, scale }: Decimal): Decimal => ({ unscaled: magnitude(unscaled), scale });

type Operation = (value: Decimal, ...rest: never[]) => Decimal;

/** Each also takes a `MathContext` as a further argument, and then rounds its result. */
const ROUNDABLE: Record<string, Operation> = {
  "add(BigDecimal)": add,
  "subtract(BigDecimal)": (a, b: Decimal) => add(a, negate(b)),
  "multiply(BigDecimal)": multiply,
  "negate()": negate,
  "abs()": absolute,
  "plus()": (value) => value,
};

const OPERATIONS: Record<string, Operation> = {
  ...ROUNDABLE,
  "divide(BigDecimal)": arithmetic.divideExactly,
  "divide(BigDecimal, MathContext)": arithmetic.divide,
  "divide(BigDecimal, int scale, RoundingMode)": divideToScale,
  "divide(BigDecimal, int scale, int mode)": (a, b: Decimal, scale: number, mode: number) =>
    divideToScale(a, b, scale, numberedMode(mode)),
  "divide(BigDecimal, RoundingMode)": (a, b: Decimal, mode: RoundingMode) => divideToScale(a, b, a.scale, mode),
  "divide(BigDecimal, int mode)": (a, b: Decimal, mode: number) => divideToScale(a, b, a.scale, numberedMode(mode)),
  "divideToIntegralValue(BigDecimal)": arithmetic.divideToIntegral,
  "remainder(BigDecimal)": arithmetic.remainder,
  "pow(int)": arithmetic.power,
  "pow(int, MathContext)": arithmetic.roundedPower,
  "sqrt(MathContext)": arithmetic.root,
  "round(MathContext)": round,
  "setScale(int)": setScale,
  "setScale(int, RoundingMode)": setScale,
  "setScale(int, int mode)": (value, scale: number, mode: number) => setScale(value, scale, numberedMode(mode)),
  "min(BigDecimal)": (a, b: Decimal) => (compare(a, b) <= 0 ? a : b),
  "max(BigDecimal)": (a, b: Decimal) => (compare(a, b) >= 0 ? a : b),
  "movePointLeft(int)": movePointLeft,
  "movePointRight(int)": (value, places: number) => movePointLeft(value, -places),
  "scaleByPowerOfTen(int)": ({ unscaled, scale }, exponent: number) => ({ unscaled, scale: scale - exponent }),
  "stripTrailingZeros()": (value) =>
    value.unscaled === 0n ? { unscaled: 0n, scale: 0 } : decimals.withoutTrailingZeros(value),
  "ulp()": ({ scale }) => ({ unscaled: 1n, scale }),
};

const ofLong = (value: Long, scale = 0): BigDecimal => new BigDecimal(BigInt(value), scale);

/** The constructors, keyed by their parameters. */
const MAKERS: Record<string, (...args: never[]) => BigDecimal> = {
  String: BigDecimal.parse,
  "char[]": ({ items }: JavaArray<number>) => BigDecimal.parse(textOfChars(items)),
  int: ofLong,
  long: ofLong,
  double: (value: number) =>
    Number.isFinite(value) ? BigDecimal.of(decimals.exactDecimal(value)) : badNumber("Infinite or NaN"),
  BigInteger: ({ value }: BigInteger) => ofLong(value),
  "BigInteger, int": ({ value }: BigInteger, scale: number) => ofLong(value, scale),
};

function withContext<This>(operate: (this: This, ...args: never[]) => Decimal): (this: This) => BigDecimal {
  return function (...args: unknown[]) {
    const context = args.pop() as MathContext;
    return BigDecimal.of(round(operate.apply(this, args as never[]), context));
  };
}

const generated: Members = {};
for (const [signature, operate] of Object.entries(OPERATIONS)) {
  const method = function (this: BigDecimal, ...rest: never[]): BigDecimal {
    return BigDecimal.of(operate(this, ...rest));
  };
  generated[`BigDecimal ${signature}`] = method;
  if (signature in ROUNDABLE)
    generated[`BigDecimal ${signature.replace(")", ", MathContext)").replace("(, ", "(")}`] = withContext(method);
}
for (const [parameters, make] of Object.entries(MAKERS)) {
  generated[`BigDecimal(${parameters})`] = make;
  generated[`BigDecimal(${parameters}, MathContext)`] = withContext(make);
}
for (const [name, { position }] of Object.entries(ROUNDING_MODES))
  generated[`static final int ROUND_${name}`] = () => position;
for (const [type, bits] of Object.entries(INTEGER_BITS)) {
  generated[`${type} ${type}ValueExact()`] = function (this: BigDecimal) {
    const whole = exponentOf(this) < 19 || this.unscaled === 0n ? setScale(this, 0).unscaled : undefined;
    return whole !== undefined && bitLength(whole) < bits ? wrapLong(whole) : failArithmetic("Overflow");
  };
}

javaClass("class java.math.BigDecimal extends Number implements Comparable<BigDecimal>", BigDecimal, {
  ...generated,
  "static final BigDecimal ZERO": () => ofLong(0),
  "static final BigDecimal ONE": () => ofLong(1),
  "static final BigDecimal TEN": () => ofLong(10),
  "static BigDecimal valueOf(long)": ofLong,
  "static BigDecimal valueOf(long, int scale)": ofLong,
  "static BigDecimal valueOf(double)": (value: number) => BigDecimal.parse(doubleText(value)),
  "int compareTo(BigDecimal)": "compareTo",
  "String toPlainString()": "toPlainString",
  "String toEngineeringString()"(): string {
    return engineeringText(this);
  },
  "BigDecimal[] divideAndRemainder(BigDecimal)"(other: BigDecimal): JavaArray {
    const parts = [arithmetic.divideToIntegral(this, other), arithmetic.remainder(this, other)];
    return new JavaArray(parts.map(BigDecimal.of), "java.math.BigDecimal");
  },
  "int signum()"(): number {
    return compareLongs(this.unscaled, 0);
  },
  "int scale()"(): number {
    return this.scale;
  },
  "int precision()"(): number {
    return digitCount(this.unscaled);
  },
  "BigInteger unscaledValue()"(): BigInteger {
    return new BigInteger(this.unscaled);
  },
  "BigInteger toBigInteger()"(): BigInteger {
    return new BigInteger(this.whole);
  },
  "BigInteger toBigIntegerExact()"(): BigInteger {
    return new BigInteger(setScale(this, 0).unscaled);
  },
});
