import { expect, test } from "vitest";
import { sqlToScript } from "../src/runtime/sql-script.ts";
import { nodesOf } from "../src/sql/plan/nodes.ts";
import { checkSqlScript } from "../src/sql/script.ts";
import { interrupted } from "../src/testing/interrupted.ts";
import { runSql } from "../src/testing/sql.ts";
import { sqlCases } from "./sql-cases.ts";
import { files, queries } from "./sql-queries.ts";

/** What tells a plan's operators and functions apart, as far as their state goes. */
function kindsIn(source) {
  return nodesOf(checkSqlScript(source).plans.at(-1).sinks).flatMap((node) => {
    const { kind, windowing, window = windowing?.window, time, times, join, strategy, frame, calls = [] } = node;
    const clock = (windowing ?? time ?? times?.[0])?.clock;
    const isBounded = frame && frame.preceding < Infinity;
    const traits = [window?.kind, clock, join?.type, strategy, frame?.unit, isBounded, node.keepsLast];
    return [[kind, ...traits].join(), ...calls.map(({ name, isDistinct }) => `${name},${isDistinct}`)];
  });
}

const scripts = [
  ...sqlCases.filter(({ head }) => head.compare !== "fails"),
  ...queries.filter(({ isRefused }) => !isRefused).map(({ query, source }) => ({ name: query, source, files })),
];
const seen = new Set();
const varied = scripts.filter(({ source }) => {
  const before = seen.size;
  for (const kind of kindsIn(source)) seen.add(kind);
  return seen.size > before;
});

const CUTS = [3000, 6600].map((ms) => ({ ms, step: 1 }));

test("the scripts have every kind of operator that keeps state", () => {
  const kinds = new Set([...seen].map((kind) => kind.split(",")[0]));
  expect(
    [...kinds].filter((kind) => /Aggregate|Join|Rank|Dedup|Limit|Sort|Normalize|Materializer/.test(kind)),
  ).toHaveLength(19);
});

test.each(varied)("$name goes on from its snapshots", async ({ source, files }) => {
  const whole = await runSql(source, { workers: 1, files });
  const options = (place) => ({ workers: (place % 2) + 1, seed: place, files });
  const parts = await interrupted(sqlToScript(source), CUTS, options);
  expect(parts.flat()).toEqual(whole.lines);
});
