import { expect, test } from "vitest";
import { findingsOf } from "../src/explain/findings/findings.ts";
import { Formatter } from "../src/explain/formatter.ts";
import { reasonFor } from "../src/explain/reasons.ts";
import { waitingWindows } from "../src/explain/waiting.ts";
import { plainText } from "../src/messages/sentence.ts";
import { sqlToScript } from "../src/runtime/sql-script.ts";
import { nodesOf } from "../src/sql/plan/nodes.ts";
import { checkSqlScript } from "../src/sql/script.ts";
import { lastingResults } from "../src/testing/lasting-results.ts";
import { sketchedSql } from "../src/testing/sql-sketches.ts";
import { runSql } from "../src/testing/sql.ts";
import { Trace } from "../src/trace/trace.ts";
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

// The row at 2 s is late, and is replayed. The checkpoint's watermark is past the first window of each.
test.each([
  ["TABLE(TUMBLE(TABLE t, DESCRIPTOR(ts), INTERVAL '10' SECOND)) GROUP BY window_start, window_end", [1, 6, 8]],
  [
    "TABLE(HOP(TABLE t, DESCRIPTOR(ts), INTERVAL '10' SECOND, INTERVAL '20' SECOND)) GROUP BY window_start, window_end",
    [1, 107, 14, 8],
  ],
  ["t GROUP BY TUMBLE(ts, INTERVAL '10' SECOND)", [1, 100, 6, 8]],
  ["t GROUP BY HOP(ts, INTERVAL '10' SECOND, INTERVAL '20' SECOND)", [1, 101, 107, 14, 8]],
])("only a window function's aggregate has its watermark restored: %s", async (from, sums) => {
  const rows = "a@1=1 a@12=2 a@13=4 a@2=100 a@25=8";
  const { code, files } = sketchedSql(
    `SET 'execution.checkpointing.interval' = '2500 ms'; SELECT SUM(v) FROM ${from};`,
    { t: { rows } },
  );
  for (const interruption of [{ failAt: [3500] }, { savepoint: { at: 2700, parallelism: 1 } }]) {
    const run = await runSql(code, { files, bounded: true, trace: true, ...interruption });
    expect(lastingResults(run)).toEqual(sums.map((sum) => `+I[${sum}]`));
    const trace = new Trace(run.job, run.logs, run.stop, undefined, run.attempts);
    const history = trace.history(run.job.operators.find(({ window }) => window).id);
    expect(waitingWindows(history, trace.moments.last)).toEqual([]);
    const formatter = new Formatter(trace);
    const said = [
      ...findingsOf(formatter).map(({ body }) => body),
      ...[...history.arrivals, ...history.steps].flatMap((item) => reasonFor(formatter, item, Infinity).sentences),
    ];
    expect(said.map(plainText).join()).not.toMatch(/undefined|NaN/);
  }
});

// Rows come one a second. The sum of a is stored at 0 s, restored at 2.5 s, and read at 3 s and 6 s.
test.each([
  ["0 s", ["+I[a, 1]", "+U[a, 3]", "+I[a, 4]"]],
  ["2 s", ["+I[a, 1]", "+I[a, 2]", "+I[a, 4]"]],
])("a time to live of 2 s counts from the restore only if it is new (before: %s)", async (before, sums) => {
  const [stopped, edited] = [before, "2 s"].map((ttl) =>
    sketchedSql(`SET 'table.exec.state.ttl' = '${ttl}'; SELECT k, SUM(v) FROM t GROUP BY k;`, {
      t: { rows: "a@1=1 b@2=0 b@3=0 a@4=2 b@5=0 b@6=0 a@7=4" },
    }),
  );
  const options = {
    files: edited.files,
    bounded: true,
    stoppedSource: sqlToScript(stopped.code),
    savepoint: { at: 2500 },
  };
  expect(lastingResults(await runSql(edited.code, options)).filter((change) => /^\+.\[a/.test(change))).toEqual(sums);
});
