// Arithmetic keeps JavaScript's meaning.
import { StreamExecutionEnvironment } from "tidemark";

const env = StreamExecutionEnvironment.getExecutionEnvironment();
const wholes = env.fromData([7, -7, 0, 1, 128, 1000, 2147483647, -2147483648, 1700000000123]);
const fractions = env.fromData([0.1, -2.5, 2.5, 0.49999999999999994, 1.005, 2e-7, 1e21, 123456789.125, 3, 2e23]);

wholes.map((n) => [n / 2, n % 3, n * 1000, -n, n ** 2, 1 / n, 60 * 60 * 24 * 365 * 1000 + n]).print("operators");
wholes.map((n) => [n & 255, n | 0, n ^ 5, ~n, n << 3, n >> 1, n >>> 1, (n << 30) * 4]).print("bits");
wholes.map((n) => [Math.floor(n / 2), Math.ceil(n / 2), Math.round(n / 2), Math.trunc(n / 2)]).print("rounding");
wholes.map((n) => [Math.abs(n), Math.min(n, 5), Math.max(1, 2, n), Math.max(n, 0.5), Math.sign(n)]).print("math");
wholes.map((n) => [n === 128, n === n + 0, n !== 1000, n > 0.5, !n, n ? 1 : 0.5, n || 9, n && 4]).print("tests");
wholes.map((n) => `${n} ${n / 4} ${n + 1}${n}` + n + 1 + (n + 1)).print("text");
wholes.map((n) => n + 1 + "" + 1 + n).print("sum first");
wholes
  .map((n) => {
    let x = n;
    x /= 2;
    x -= 1 - n;
    let count = 0;
    count += 2;
    count *= 3 + 1;
    const before = count++;
    const after = --count;
    return { x, count, before, after, square: Math.sqrt(Math.abs(n)), log: Math.log2(8) };
  })
  .print("assignments");
fractions.map((x) => [`${x}`, String(-x), x.toFixed(2), x.toFixed(), (x * 3).toString()]).print("digits");
fractions
  .filter((x) => x < 1e9)
  .map((x) => [Math.round(x), Math.floor(x), x % 1, Number.isInteger(x), x | 0])
  .print("whole");
env
  .fromData(["12", " 12.5 ", "", "12px", "0x1F", "1e3", "-.5", "abc", "Infinity", "1d", "007"])
  .map((text) => [
    Number(text),
    +text,
    parseFloat(text),
    parseInt(text),
    parseInt(text, 10),
    isNaN(Number(text)),
    Number(text) || 0,
  ])
  .print("parsing");
env
  .fromSequence(1, 4)
  .keyBy(() => "all")
  .reduce((a, b) => (a + b) / 2)
  .print("widened");
env
  .fromData([
    [1000, 1000],
    [1000, 1001],
  ])
  .map(([a, b]) => [
    a === b,
    a < b,
    [a, b].includes(1001),
    [a, b].indexOf(1001),
    Math.max(...[a, b]),
    Math.min(...[a, 0.5]),
  ])
  .print("boxes");
env.execute();
