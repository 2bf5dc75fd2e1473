// Arrays, maps, sets, objects with computed keys, and loops.
import { StreamExecutionEnvironment } from "tidemark";

const RATES: Record<string, number> = { eur: 1, usd: 0.9 };
const NAMES = new Map([
  ["eur", "euro"],
  ["usd", "dollar"],
]);
const SKIPPED = new Set([9, 200]);
const env = StreamExecutionEnvironment.getExecutionEnvironment();
const baskets = env.fromData([
  { currency: "eur", prices: [10, 9, 200, 9] },
  { currency: "usd", prices: [3] },
  { currency: "chf", prices: [] as number[] },
]);

baskets
  .map(({ prices }) => ({
    byText: [...prices].sort(),
    bySize: prices.toSorted((a, b) => b - a),
    last: prices.at(-1) ?? 0,
    tail: prices.slice(-2),
  }))
  .print("order");
baskets
  .map(({ prices }) => [
    prices.reduce((sum, p) => sum + p, 0) / prices.length,
    prices.reduce((sum, p) => sum + p / 2, 0),
    Math.max(...prices),
    prices.join("+"),
  ])
  .print("folds");
baskets
  .map((b) => ({
    steps: b.prices.map((p, i) => p * i),
    odd: b.prices.filter((_, i) => i % 2 === 1),
    twice: b.prices.flatMap((p) => [p, p]),
  }))
  .print("callbacks");
baskets
  .map((b) => [
    b.prices.some((p) => SKIPPED.has(p)),
    b.prices.every((p) => p > 5),
    b.prices.findIndex((p) => p > 99),
    [...new Set(b.prices)].length,
  ])
  .print("tests");
baskets
  .map((b) => [RATES[b.currency] ?? -1, b.currency in RATES, NAMES.get(b.currency) ?? "other", RATES.eur])
  .print("lookups");
baskets
  .map((b) => {
    const counts: Record<string, number> = {};
    for (const price of b.prices) counts[price] = (counts[price] ?? 0) + 1;
    delete counts[b.prices.length - 1 + 197];
    const lines = [];
    for (const [price, count] of Object.entries(counts)) lines.push(`${count} at ${price}`);
    for (const key in counts) lines.unshift(key);
    return lines.join();
  })
  .print("dictionary");
baskets
  .map((b) => {
    const groups = new Map<boolean, number[]>();
    b.prices.forEach((price) => {
      if (price > 100) return;
      const key = price > 9;
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key)!.push(price);
    });
    let text = "";
    groups.forEach((prices, isDear) => {
      text += `${isDear}:${prices};`;
    });
    return { text, sizes: [...groups].map(([, prices]) => prices.length), keys: Array.from(groups.keys()) };
  })
  .print("groups");
baskets
  .map(({ prices }) => {
    const stack = [0, ...prices, 1];
    let total = 0;
    for (let i = 0, step = 1; i < stack.length; i += step) {
      if (stack[i] === 9) continue;
      else if (stack[i] > 100) break;
      total += stack[i];
      stack[i] *= 2;
    }
    while (stack.length > 2) total -= stack.pop()!;
    do total++;
    while (total % 4 !== 0);
    const squares = Array.from({ length: 3 }, (_, i) => i * i);
    return { total, stack: stack.concat(squares).reverse(), head: stack.splice(0, 1) };
  })
  .print("loops");
baskets
  .map((b) => {
    let calls = 0;
    const scale = (price: number, by = 2) => {
      calls++;
      return price * by * (RATES[b.currency] ?? 1);
    };
    function factorial(n: number): number {
      return n <= 1 ? 1 : n * factorial(n - 1);
    }
    const sum = (...all: number[]) => all.reduce((x, y) => x + y, 0);
    const scaled = b.prices.map((p) => scale(p));
    return { scaled, once: scale(1, 3), calls, ways: factorial(b.prices.length), sum: sum(1, 2, calls) };
  })
  .print("functions");
for (let least = 0; least < 3; least++)
  baskets
    .filter((b) => b.prices.length > least)
    .map((b) => `${b.currency} ${least}`)
    .print(`over ${least}`);
env.execute();
