// Java's exponentials, logarithms and circular functions nearly always give the nearest double. JavaScript's miss it for
// about one value in fifteen, and each browser in its own way. These work with twice the digits, and round once.

/** A number that is the sum of two doubles, of which the first is the nearest to it. */
type Wide = readonly [high: number, low: number];

const ONE: Wide = [1, 0];
const LN2: Wide = [Math.LN2, 2.3190468138462996e-17];
const LN10: Wide = [Math.LN10, -2.1707562233822494e-16];
const HALF_PI_PARTS = [Math.PI / 2, 6.123233995736766e-17, -1.4973849048591698e-33];

/** Beyond these exponents, the low part would overflow or vanish. */
const LARGEST_EXPONENT = 600;
const LARGEST_ANGLE = 2 ** 50;

function sumOf(a: number, b: number): Wide {
  const sum = a + b;
  const ofB = sum - a;
  return [sum, a - (sum - ofB) + (b - ofB)];
}

/** The first 26 bits, whose products are exact. */
function headOf(value: number): number {
  const spread = (2 ** 27 + 1) * value;
  return spread - (spread - value);
}

function add(a: Wide, b: Wide): Wide {
  const sum = sumOf(a[0], b[0]);
  return sumOf(sum[0], sum[1] + a[1] + b[1]);
}

function multiply(a: Wide, b: Wide): Wide {
  const product = a[0] * b[0];
  const aHead = headOf(a[0]);
  const bHead = headOf(b[0]);
  const aTail = a[0] - aHead;
  const bTail = b[0] - bHead;
  const error = aHead * bHead - product + aHead * bTail + aTail * bHead + aTail * bTail;
  return sumOf(product, error + a[0] * b[1] + a[1] * b[0]);
}

function divide(a: Wide, b: Wide): Wide {
  const first = a[0] / b[0];
  return sumOf(first, add(a, multiply([-first, 0], b))[0] / b[0]);
}

const INVERSE_FACTORIALS: Wide[] = [ONE];
for (let n = 1; n <= 23; n++) INVERSE_FACTORIALS.push(divide(INVERSE_FACTORIALS[n - 1]!, [n, 0]));

/** 1/first! + x/(first + step)! + x²/(first + 2 step)! + … */
function series(x: Wide, first: number, step: number): Wide {
  let sum: Wide = [0, 0];
  for (let n = first + 11 * step; n >= first; n -= step) sum = add(multiply(sum, x), INVERSE_FACTORIALS[n]!);
  return sum;
}

function wideExp(x: Wide): Wide {
  const doublings = Math.round(x[0] / Math.LN2);
  let result = series(multiply(add(x, multiply([-doublings, 0], LN2)), [1 / 16, 0]), 0, 1);
  for (let squarings = 0; squarings < 4; squarings++) result = multiply(result, result);
  return multiply(result, [2 ** doublings, 0]);
}

/** One step of Newton's method doubles the digits of JavaScript's answer. */
function wideLog(x: number): Wide {
  const rough = Math.log(x);
  return add([rough, 0], add(multiply([x, 0], wideExp([-rough, 0])), [-1, 0]));
}

function isModerate(exponent: number): boolean {
  return Math.abs(exponent) < LARGEST_EXPONENT;
}

export function exp(x: number): number {
  return isModerate(x) ? wideExp([x, 0])[0] : Math.exp(x);
}

export function log(x: number): number {
  return isModerate(Math.log(x)) ? wideLog(x)[0] : Math.log(x);
}

export function log10(x: number): number {
  return isModerate(Math.log(x)) ? divide(wideLog(x), LN10)[0] : Math.log10(x);
}

/**
 * Raises to a whole power. The result is exact if it fits, so that one halfway between two doubles is rounded
 * correctly.
 */
function wholePower(base: Wide, exponent: number): Wide {
  if (exponent <= 1) return exponent === 1 ? base : ONE;
  const ofSquare = wholePower(multiply(base, base), Math.floor(exponent / 2));
  return exponent % 2 === 1 ? multiply(ofSquare, base) : ofSquare;
}

export function power(base: number, exponent: number): number {
  const size = Math.log(Math.abs(base));
  if (!isModerate(size) || !isModerate(exponent * size) || !Number.isSafeInteger(Math.trunc(exponent)))
    return base ** exponent;
  if (Number.isInteger(exponent)) {
    const whole = wholePower([base, 0], Math.abs(exponent));
    return (exponent < 0 ? divide(ONE, whole) : whole)[0];
  }
  if (exponent === 0.5) return Math.sqrt(base);
  return base < 0 ? NaN : wideExp(multiply(wideLog(base), [exponent, 0]))[0];
}

/** The sine of an angle plus a number of quarter turns. */
function wideSine(angle: number, moreTurns: number): Wide {
  const turns = Math.round(angle / (Math.PI / 2));
  const rest = HALF_PI_PARTS.reduce<Wide>((left, part) => add(left, multiply([-turns, 0], [part, 0])), [angle, 0]);
  const square = multiply(rest, [-rest[0], -rest[1]]);
  const quadrant = (turns + moreTurns) & 3;
  const size = quadrant % 2 === 0 ? multiply(rest, series(square, 1, 2)) : series(square, 0, 2);
  return quadrant < 2 ? size : [-size[0], -size[1]];
}

function isPlainAngle(angle: number): boolean {
  return Math.abs(angle) > 1e-100 && Math.abs(angle) < LARGEST_ANGLE;
}

export function sin(angle: number): number {
  return isPlainAngle(angle) ? wideSine(angle, 0)[0] : Math.sin(angle);
}

export function cos(angle: number): number {
  return isPlainAngle(angle) ? wideSine(angle, 1)[0] : Math.cos(angle);
}

export function tan(angle: number): number {
  return isPlainAngle(angle) ? divide(wideSine(angle, 0), wideSine(angle, 1))[0] : Math.tan(angle);
}
