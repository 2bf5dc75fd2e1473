import { expect, test } from "vitest";
import { printed } from "../testing/run.ts";
import { onlyReads } from "./read-only.ts";

const functionOf = (text) => new Function(`return ${text};`)();

test.each([
  "(r) => r.ts",
  "r => r.a?.b[0] * 1000",
  "(r, previous) => (r.v >= 50 ? r.ts : previous)",
  "(r) => [r.id, r.v !== 'f(x) = 1']",
  '(r) => r.kind === "click" && !(r.n <= 0)',
])("%s only reads", (text) => expect(onlyReads(functionOf(text))).toBe(true));

test.each([
  "(r) => (r.ts = 1)",
  "(r) => (r.ts >>= 1)",
  "(r) => (r.ts <<= 1)",
  "(r) => (r.ts ||= 1)",
  "(r) => r.ts++",
  "(r) => --r.ts",
  "(r) => delete r.ts",
  "(r) => r.list.pop()",
  "(r) => r.list.pop ()",
  "(r) => r.list.pop?.()",
  "(r) => (r.change)(r)",
  "(r) => r.changes[0](r)",
  "(r) => r.change`x`",
  "(r) => new r.Change",
  "(r) => () => r",
  "(r, a = r.list.pop()) => a",
  '(r) => "\\"" + r.list.pop() + "\\""',
  "(r) => r.a /* ' */ + r.list.pop() /* ' */",
  "(r) => { r.ts = 1; }",
  "function (r) { return r.ts; }",
  "((r) => r.ts).bind(null)",
])("%s may do more", (text) => expect(onlyReads(functionOf(text))).toBe(false));

test.each([
  ["a filter", ".filter((r) => r.n++ >= 0)"],
  [
    "a timestamp assigner",
    ".assignTimestampsAndWatermarks(WatermarkStrategy.noWatermarks().withTimestampAssigner((r) => r.n++))",
  ],
  ["a key after a filter that only reads", ".filter((r) => r.n >= 0).keyBy((r) => r.n++ * 0)"],
  ["a map after a filter that only reads", ".filter((r) => r.n >= 0).map((r) => r.n++)"],
])("%s that changes its record changes a copy", async (_, steps) => {
  const lines = await printed(`const shared = { n: 0 };
    const stream = env.fromData(1, 2).map(() => shared);
    stream${steps}.addSink(() => {});
    stream.map((r) => r.n).print();`);
  expect(lines).toEqual(["0", "0"]);
});
