import { expect, test } from "vitest";
import { nodesOf } from "../src/sql/plan/nodes.ts";
import { checkSqlScript } from "../src/sql/script.ts";
import { lastingResults } from "../src/testing/lasting-results.ts";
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
  ...queries.filter(({ isRefused }) => !isRefused).map(({ query, source }) => ({ name: query, source, files })),
  ...sqlCases.filter(({ head }) => head.compare !== "fails"),
];
const seen = new Set();
const varied = scripts.filter(({ source }) => {
  const before = seen.size;
  for (const kind of kindsIn(source)) seen.add(kind);
  return seen.size > before;
});
// A key that is null has a stand-in, which has to hash alike once it is restored.
const NULL_KEYS = "SELECT c.g, SUM(w.v) FROM clicks c JOIN visits w ON c.k = w.k GROUP BY c.g";
varied.push(scripts.find(({ name }) => name === NULL_KEYS));

const TIME = /\d{4}-\d\d-\d\d[ T][\d:.]+/g;

/** A late row may count after a restart, so each file has its times put in order. */
function withoutLateRows(texts) {
  const sorted = (text) => {
    const times = text.match(TIME)?.sort();
    return text.replace(TIME, () => times.shift());
  };
  return Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, sorted(text)]));
}

/** How many times the table has each row, once all its changes are applied. */
function tableOf(changes) {
  const counts = new Map();
  for (const change of changes) {
    const [, sink, sign, row] = /^(.*?)([+-])[IUD](\[.*)/s.exec(change);
    counts.set(sink + row, (counts.get(sink + row) ?? 0) + (sign === "+" ? 1 : -1));
  }
  return new Map([...counts].filter(([, count]) => count !== 0));
}

const SETTINGS = `SET 'execution.checkpointing.interval' = '1430 ms'; SET 'restart-strategy.type' = 'fixed-delay';
  SET 'restart-strategy.fixed-delay.attempts' = '2'; SET 'restart-strategy.fixed-delay.delay' = '0 ms';`;

test("the scripts have every kind of operator that keeps state", () => {
  const kinds = new Set([...seen].map((kind) => kind.split(",")[0]));
  expect(
    [...kinds].filter((kind) => /Aggregate|Join|Rank|Dedup|Limit|Sort|Normalize|Materializer/.test(kind)),
  ).toHaveLength(19);
});

test.each(varied)("$name gives the same table across failures and a rescale", async ({ source, files }) => {
  const runWith = (options) =>
    runSql(SETTINGS + source, { workers: 1, files: withoutLateRows(files), bounded: true, ...options });
  const plain = await runWith({});
  // A row that is read again has another processing time, so these fail just after a checkpoint.
  const readsClock = kindsIn(source).some((kind) => kind.includes("processing")) || /ttl/i.test(source);
  const interrupted = await runWith({
    workers: 2,
    failAt: readsClock ? [2860, 5720] : [2700, 5600],
    savepoint: { at: Math.min(4700, plain.stop - 700), parallelism: 3 },
  });
  expect(tableOf(lastingResults(interrupted))).toEqual(tableOf(lastingResults(plain)));
});
