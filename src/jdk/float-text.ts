// How Java 17 writes a `double` or a `float`. Unlike JavaScript, it does not always find the shortest digits: it writes
// a whole number below 2^63 nearly in full, and stops early only within a margin that is the same on both sides.

/** Digits, with the power of ten of the first. */
type Digits = [digits: string, exponent: number];

interface Format {
  mantissaBits: number;
  /** The power of two of the least value. */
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
  const isPowerOfTwo = value === 2 ** leadingBit;
  return generateDigits(
    BigInt(value / 2 ** lastBit),
    lastBit,
    isPowerOfTwo,
    Number(value.toExponential(20).split("e")[1]),
  );
}

/** Only digits that are less than a quarter of the last bit are rounded away. */
function wholeDigits(value: bigint, lastBit: number): Digits {
  const unit = 10n ** BigInt(lastBit > 2 ? String(2n ** BigInt(lastBit - 2)).length - 1 : 0);
  const digits = String(((value + unit / 2n) / unit) * unit);
  return [digits, digits.length - 1];
}

/** Takes digits from `mantissa` × 2^`lastBit` until what is left is within the margin, as Steele and White describe. */
function generateDigits(mantissa: bigint, lastBit: number, isPowerOfTwo: boolean, exponent: number): Digits {
  // All three are in quarters of the last bit, multiplied through so that they are whole.
  const scaleUp = 2n ** BigInt(Math.max(lastBit, 0)) * 10n ** BigInt(Math.max(-exponent, 0));
  const unit = 4n * 2n ** BigInt(Math.max(-lastBit, 0)) * 10n ** BigInt(Math.max(exponent, 0));
  let rest = 4n * mantissa * scaleUp;
  let margin = (isPowerOfTwo ? 1n : 2n) * scaleUp;
  // In scientific notation, Java takes at least two digits.
  const fewest = exponent < -3 || exponent >= 8 ? 2 : 1;
  let digits = 0n;
  for (let count = 1; ; count++, rest *= 10n, margin *= 10n) {
    digits = digits * 10n + rest / unit;
    rest %= unit;
    const mayRoundDown = rest < margin;
    const mayRoundUp = rest + margin > unit;
    if (count < fewest || !(mayRoundDown || mayRoundUp)) continue;
    const isNearerUp = 2n * rest > unit || (2n * rest === unit && digits % 2n === 1n);
    const text = String(mayRoundUp && (!mayRoundDown || isNearerUp) ? digits + 1n : digits);
    return [text, exponent + text.length - count];
  }
}
