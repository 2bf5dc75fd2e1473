// How Java 17 writes a `double` or a `float`. Unlike JavaScript, it does not always find the shortest digits: it writes
// a whole number below 2^63 nearly in full, and stops early only within a margin that is the same on both sides.

/** Digits, with the power of ten of the first. */
type Digits = [digits: string, exponent: number];

interface Format {
  mantissaBits: number;
  /** The binary exponent of the smallest value. */
  leastExponent: number;
}

const DOUBLE: Format = { mantissaBits: 53, leastExponent: -1074 };
const FLOAT: Format = { mantissaBits: 24, leastExponent: -149 };

export function doubleText(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e-3 && size < 1e7) {
    const shortest = String(value);
    if (shortest.length <= 16) return Number.isInteger(value) ? `${shortest}.0` : shortest;
  }
  return javaText(value, DOUBLE);
}

export function floatText(value: number): string {
  return javaText(value, FLOAT);
}

function javaText(value: number, format: Format): string {
  if (!Number.isFinite(value)) return String(value);
  if (value === 0) return Object.is(value, -0) ? "-0.0" : "0.0";
  const [padded, exponent] = digitsOf(Math.abs(value), format);
  const digits = padded.replace(/0+$/, "");
  const sign = value < 0 ? "-" : "";
  if (exponent < -3 || exponent >= 7) return `${sign}${digits[0]}.${digits.slice(1) || "0"}E${exponent}`;
  if (exponent < 0) return `${sign}0.${"0".repeat(-exponent - 1)}${digits}`;
  return `${sign}${digits.slice(0, exponent + 1).padEnd(exponent + 1, "0")}.${digits.slice(exponent + 1) || "0"}`;
}

function digitsOf(value: number, { mantissaBits, leastExponent }: Format): Digits {
  let leadingBit = Math.min(1023, Math.floor(Math.log2(value)));
  if (2 ** leadingBit > value) leadingBit--;
  const lastBit = Math.max(leastExponent, leadingBit - mantissaBits + 1);
  if (Number.isInteger(value) && value < 2 ** 63) return wholeDigits(BigInt(value), lastBit);
  // Java estimates the first digit's place from a tangent to the logarithm, which may be one too high.
  const estimate = (value / 2 ** leadingBit - 1.5) * 0.289529654 + 0.176091259 + leadingBit * 0.301029995663981;
  const exponent = Math.floor(estimate);
  return generateDigits(
    fractionOf(BigInt(value / 2 ** lastBit), lastBit, value === 2 ** leadingBit, exponent),
    exponent,
  );
}

/** Only digits that are less than a quarter of the last bit are rounded away. */
function wholeDigits(value: bigint, lastBit: number): Digits {
  const unit = 10n ** BigInt(lastBit > 2 ? String(2n ** BigInt(lastBit - 2)).length - 1 : 0);
  const digits = String(((value + unit / 2n) / unit) * unit);
  return [digits, digits.length - 1];
}

/** A value is `rest` / `unit` times a power of ten. Any number within `margin` / `unit` of it would stand for it. */
interface Fraction {
  rest: bigint;
  unit: bigint;
  margin: bigint;
}

function fractionOf(mantissa: bigint, lastBit: number, isPowerOfTwo: boolean, exponent: number): Fraction {
  const marginBit = lastBit - (isPowerOfTwo ? 2 : 1);
  const margin = (5n ** BigInt(Math.max(-exponent, 0))) << BigInt(Math.max(marginBit - exponent, 0));
  const unit = (5n ** BigInt(Math.max(exponent, 0))) << BigInt(Math.max(exponent - marginBit, 0));
  return { rest: (mantissa * margin) << BigInt(lastBit - marginBit), unit, margin };
}

/** Takes digits until what is left is within the margin, as Steele and White describe. */
function generateDigits({ rest, unit, margin }: Fraction, estimate: number): Digits {
  const tenUnits = 10n * unit;
  // Where the numbers fit an `int` or a `long`, Java works in that type, and its sums may overflow.
  const largest = rest > tenUnits ? rest : tenUnits;
  const bits = largest < 2n ** 31n ? 32 : largest < 2n ** 63n ? 64 : undefined;
  const wrapped = (number: bigint): bigint => (bits ? BigInt.asIntN(bits, number) : number);
  let digits = 0n;
  for (let count = 1; ; count++) {
    digits = digits * 10n + rest / unit;
    rest = 10n * (rest % unit);
    margin = wrapped(10n * margin);
    const mayRoundDown = margin <= 0n || rest < margin;
    const mayRoundUp = margin <= 0n || (bits ? wrapped(rest + margin) > tenUnits : rest + margin >= tenUnits);
    // In scientific notation, Java takes at least two digits.
    const isTooSoon = count === 1 && (estimate < -3 || estimate >= 8 || (digits === 0n && !mayRoundUp));
    if (isTooSoon || !(mayRoundDown || mayRoundUp)) continue;
    const excess = wrapped(2n * rest - tenUnits);
    const isNearerUp = excess > 0n || (excess === 0n && digits % 2n === 1n);
    const text = String(mayRoundUp && (!mayRoundDown || isNearerUp) ? digits + 1n : digits);
    return [text, estimate + text.length - count];
  }
}
