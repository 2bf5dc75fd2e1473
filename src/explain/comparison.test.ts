import { expect, test } from "vitest";
import { formatterOf } from "../testing/run.ts";
import { scriptOf, sketched } from "../testing/scripts.ts";
import { mostTelling } from "../trace/job.ts";
import { finish } from "../trace/work.ts";
import { compare, isAlike } from "./comparison.ts";
import {
  describeChangedResult,
  describeChangedRow,
  describeMovedRow,
  describeResult,
  describeRow,
} from "./comparison-text.ts";

/** The lists that have anything in them, as the page words them. */
async function differences(pinned, current) {
  const formatters = [await formatterOf(pinned), await formatterOf(current)];
  const [before, after] = formatters;
  const comparison = finish(
    compare(...formatters.map(({ trace }) => ({ trace, operator: mostTelling(trace.job.operators).id }))),
  );
  const { rows, results, fates, resultsOf } = comparison;
  const lines = (items, describe) => items.map((item) => Object.values(describe(item)).filter(Boolean).join(" "));
  const lists = {
    fates: fates.map(({ after: { record }, was, is }) => `${after.recordName(record)} ${was} → ${is}`),
    edited: lines(rows.changed, (pair) => describeChangedRow(formatters, pair)),
    moved: lines(rows.moved, (pair) => describeMovedRow(after, pair)),
    added: lines(rows.added, (row) => describeRow(after, row)),
    removed: lines(rows.removed, (row) => describeRow(before, row)),
    [resultsOf]: lines(results.changed, (pair) => describeChangedResult(formatters, pair)),
    gone: lines(results.removed, (result) => describeResult(before, result)),
    new: lines(results.added, (result) => describeResult(after, result)),
  };
  const filled = Object.entries(lists).filter(([, list]) => list.length > 0);
  expect(isAlike(comparison)).toBe(filled.length === 0);
  return Object.fromEntries(filled);
}

const counted = (rows, bound, more = "") =>
  sketched(rows, {
    strategy: `forBoundedOutOfOrderness(${bound})`,
    windows: `window(TumblingEventTimeWindows.of(10000))${more}`,
  }).replace('.sum("n")', ".apply((key, window, all, out) => out.collect([...all].length))");

test("results are paired by key and window", async () => {
  const rows = "a@1 b@2 b@3 a@12 a@4 b@5 a@25";
  expect(await differences(counted(rows, 0), counted(rows, 5000))).toEqual({
    fates: ["Row 5 dropped → counted", "Row 6 dropped → counted"],
    operator: ["a 1 → 2 [0 s, 10 s)", "b 2 → 3 [0 s, 10 s)"],
  });
});

test("results that swap their keys differ", async () => {
  const { operator } = await differences(counted("a@1 a@2 b@3 a@12", 0), counted("a@1 b@2 b@3 a@12", 0));
  expect(operator).toEqual(["a 2 → 1 [0 s, 10 s)", "b 1 → 2 [0 s, 10 s)"]);
});

test("an update and a side output are results of their own", async () => {
  const rows = "a@1 a@12 a@2";
  const late = '.sideOutputLateData(new OutputTag("late"))';
  expect(await differences(counted(rows, 0, late), counted(rows, 0, ".allowedLateness(5000)"))).toEqual({
    fates: ["Row 3 sideOutput → updated"],
    gone: ['a { p: 0, key: "a", ts: 2000, n: 1 } late'],
    new: ["a 2 [0 s, 10 s) update"],
  });
});

test.each([
  ["nothing", "a@1 a@12 a@4 a@13", {}],
  [
    "a dropped row that is dragged into a waiting window",
    "a@1 a@12 a@14 a@13",
    { edited: ["Row 3 ts: 4000 → 14000"], fates: ["Row 3 dropped → waiting"] },
  ],
  ["a row that is added", "a@1 a@12 b@15 a@4 a@13", { added: ['Row 3 { p: 0, key: "b", ts: 15000, n: 1 }'] }],
  ["a row that is removed", "a@1 a@12 a@13", { removed: ['Row 3 { p: 0, key: "a", ts: 4000, n: 1 }'] }],
  ["a row that arrives earlier", "a@1 a@13 a@12 a@4", { moved: ["Row 2 place in arrival order: 4 → 2"] }],
])("with the same results, it notices %s", async (_, rows, expected) => {
  expect(await differences(sketched("a@1 a@12 a@4 a@13"), sketched(rows))).toEqual(expected);
});

test("a row that has only another timestamp says so", async () => {
  expect(await differences(sketched("a@1"), sketched("a@1", { time: "r.ts * 2" }))).toEqual({
    edited: ["Row 1 timestamp: 1 s → 2 s"],
  });
});

test("a change after the operator shows in what reaches the sinks", async () => {
  const scaled = (factor) => sketched("a@1 b@2 a@12", { after: `.map((r) => r.key === "b" ? r.n * ${factor} : r.n)` });
  expect(await differences(scaled(1), scaled(7))).toEqual({ sinks: ["b 1 → 7 [0 s, 10 s)"] });
});

test("rolling results are paired within their key", async () => {
  const summed = (first) =>
    scriptOf(`env.fromElements(["a", ${first}], ["b", 5], ["a", 2]).keyBy((r) => r[0]).sum(1).print();`);
  expect((await differences(summed(1), summed(5))).operator).toEqual(["a f1: 1 → 5", "a f1: 3 → 7"]);
});
