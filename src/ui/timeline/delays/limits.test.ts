import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { boundFor, countWithin } from "../../../explain/delays/percentiles.ts";
import { Formatter } from "../../../explain/formatter.ts";
import { STARTER as JAVA } from "../../../languages/java/starter.ts";
import { LANGUAGES } from "../../../languages/languages.ts";
import { contentsOf, tracedRun } from "../../../testing/runner.ts";
import { scriptOf, sketched, unioned } from "../../../testing/scripts.ts";
import { mostTelling } from "../../../trace/job.ts";
import { modelOf } from "../model/model.ts";
import { boundEdit, limitsOf, programWith, withLength } from "./limits.ts";
import { delayModelOf } from "./model.ts";
import { summaryOf } from "./summary.ts";

async function viewOf(contents) {
  const run = await tracedRun(contents);
  const history = run.trace.history(mostTelling(run.job.operators).id);
  const model = delayModelOf(modelOf(history, new Formatter(run.trace), "", undefined), run, undefined);
  const tools = await LANGUAGES[contents.language].loadTools();
  return { ...model, history, after: (edit) => viewOf({ ...contents, ...programWith(run, edit, tools) }) };
}

// A window of a millisecond drops every record that is behind the watermark, so the promise has nothing to spare.
const windows = "window(TumblingEventTimeWindows.of(1))";
const sketchOf = (rows) => rows.map(({ p, ms }) => `p${p}:a@${ms / 1000}`).join(" ");
const withSettings = (contents, settings) => ({ ...contents, settings: { ...contents.settings, ...settings } });
const setUp = (code, statements) => code.replace("const rows", `${statements} const rows`);
const ofPartition = (rows, partition) => sketchOf([{ p: 0, ms: 0 }, ...rows.filter(({ p }) => p === partition)]);

function sqlOf(rows, query) {
  const code = `SET 'execution.checkpointing.interval' = '2 s';
CREATE TABLE t (k STRING, ms BIGINT, ts AS TO_TIMESTAMP_LTZ(ms, 3), WATERMARK FOR ts AS ts)
WITH ('connector' = 'kafka', 'topic' = 't', 'properties.bootstrap.servers' = 'kafka:9092', 'format' = 'json');
${query};`;
  return contentsOf(
    code,
    { "t.jsonl": rows.map(({ ms }) => JSON.stringify({ k: "a", ms: ms + 1000 })).join("\n") },
    "sql",
  );
}
const SQL_WINDOW =
  "SELECT window_start, COUNT(*) FROM TUMBLE(TABLE t, DESCRIPTOR(ts), INTERVAL '0.001' SECOND) GROUP BY window_start, window_end";

const JOBS = {
  partitions: (rows) =>
    contentsOf(setUp(sketched(sketchOf(rows), { partitions: 3, windows }), "env.setParallelism(2);")),
  idleness: (rows) =>
    contentsOf(
      sketched(sketchOf(rows), { partitions: 3, windows, strategy: "forBoundedOutOfOrderness(4).withIdleness(1500)" }),
    ),
  "two strategies": (rows) =>
    contentsOf(
      unioned(
        [ofPartition(rows, 0), "forMonotonousTimestamps()"],
        [ofPartition(rows, 1), "forBoundedOutOfOrderness(9)"],
      ).replace("of(10000)", "of(1)"),
    ),
  "a failure": (rows) =>
    withSettings(contentsOf(setUp(sketched(sketchOf(rows), { windows }), "env.enableCheckpointing(3000);")), {
      failAt: [7500],
    }),
  "a savepoint": (rows) =>
    withSettings(contentsOf(sketched(sketchOf(rows), { partitions: 3, windows })), {
      savepoint: { at: 6500, parallelism: 2 },
    }),
  "an SQL window": (rows) => sqlOf(rows, SQL_WINDOW),
  "an SQL window that restores its watermark": (rows) => withSettings(sqlOf(rows, SQL_WINDOW), { failAt: [7500] }),
  "SQL's OVER": (rows) => sqlOf(rows, "SELECT COUNT(*) OVER (PARTITION BY k ORDER BY ts) FROM t"),
  "an SQL sort that remembers how far it got": (rows) =>
    withSettings(sqlOf(rows, "SELECT * FROM t ORDER BY ts"), { failAt: [7500], savepoint: { at: 14_500 } }),
  Java: (rows) =>
    withSettings(
      contentsOf(
        JAVA.code.replace("ofSeconds(5)", "ofMillis(1)"),
        { "rows.csv": rows.map(({ ms }) => `a,${ms},1`).join("\n") },
        "java",
      ),
      { pace: "1s" },
    ),
};

const SAMPLES = fc
  .sample(fc.array(fc.noBias(fc.record({ p: fc.nat(2), ms: fc.nat(25) })), { minLength: 20, maxLength: 20 }), {
    seed: 1,
    numRuns: 3,
  })
  .map((rows) => rows.map(({ p, ms }, row) => ({ p, ms: ms + row })));

describe.each(Object.entries(JOBS))("with %s", (_, jobOf) => {
  test("the bound that is offered for a share keeps that share in a new run", { timeout: 60_000 }, async () => {
    let lostInAll = 0;
    for (const rows of SAMPLES) {
      const view = await viewOf(jobOf(rows));
      for (const [focus, share] of [
        [undefined, 500],
        [undefined, 1000],
        [view.names.length - 1, 900],
      ]) {
        const own = ({ all, byGenerator }) => byGenerator[focus] ?? all;
        const bound = boundFor(own(view), share);
        const rerun = await view.after(boundEdit(view.delays, focus, bound));
        const { lost, neededBounds } = own(rerun);
        expect(limitsOf(rerun.delays, focus)[0].millis).toBe(bound);
        expect(neededBounds).toEqual(own(view).neededBounds);
        expect((neededBounds.length - lost) * 1000).toBeGreaterThanOrEqual(share * neededBounds.length);
        lostInAll += lost;
      }
    }
    expect(lostInAll).toBeGreaterThan(0);
  });
});

test.each(["an SQL window", "Java"])(
  "with %s and one input, a millisecond less than all need loses a record",
  async (name) => {
    const view = await viewOf(JOBS[name](SAMPLES[0]));
    const rerun = await view.after(boundEdit(view.delays, undefined, boundFor(view.all, 1000) - 1));
    expect(rerun.history.arrivals.filter(({ reception }) => reception === "dropped")).not.toEqual([]);
  },
);

test.each(["a failure", "Java"])("with %s, lateness keeps the records up to its line", async (name) => {
  const view = await viewOf(JOBS[name](SAMPLES[0]));
  const bounded = await view.after(limitsOf(view.delays, undefined)[0].editTo(3));
  const rerun = await bounded.after(limitsOf(bounded.delays, undefined)[1].editTo(6));
  expect(limitsOf(rerun.delays, undefined)).toMatchObject([{ millis: 3 }, { kind: "lateness", base: 3, millis: 6 }]);
  expect(20 - rerun.all.lost).toBeGreaterThanOrEqual(countWithin(rerun.all, 9));
  expect(rerun.all.lost).toBeLessThan(bounded.all.lost);
});

test("SQL has no line for lateness, a custom generator has none at all, and each strategy has its own", async () => {
  const lines = ({ delays }, focus) => limitsOf(delays, focus).map(({ kind, millis }) => `${kind} ${millis}`);
  expect(lines(await viewOf(JOBS["an SQL window"](SAMPLES[0])))).toEqual(["bound 0"]);

  const strategy = "forGenerator(() => ({ onEvent() {}, onPeriodicEmit() {} }))";
  const custom = await viewOf(contentsOf(sketched("a@5 a@1", { strategy })));
  expect([lines(custom), boundEdit(custom.delays, undefined, 1), boundFor(custom.all, 1000)]).toEqual([
    [],
    undefined,
    4000,
  ]);

  const two = await viewOf(JOBS["two strategies"](SAMPLES[0]));
  expect([lines(two), lines(two, 1)]).toEqual([
    ["bound 0", "bound 9"],
    ["bound 9", "lateness 0"],
  ]);
  expect(lines(await two.after(boundEdit(two.delays, 1, 20)))).toEqual(["bound 0", "bound 20"]);
});

test("a line of code that makes different bounds has no place for one of them", async () => {
  const code = scriptOf(`const [a, b] = [0, 9].map((lag) => env.fromData([1, 2]).assignTimestampsAndWatermarks(
      WatermarkStrategy.forBoundedOutOfOrderness(lag).withTimestampAssigner((time) => time)));
    a.union(b).windowAll(TumblingEventTimeWindows.of(10)).sum(0).print();`);
  const programAfter = async (text) => {
    const run = await tracedRun(contentsOf(text));
    const lines = [run.job.operators.find(({ kind, watermarks }) => kind !== "source" && watermarks).line];
    return programWith(run, { kind: "bound", lines, millis: 5 }, await LANGUAGES.typescript.loadTools());
  };
  expect(await programAfter(code)).toBeUndefined();
  expect(await programAfter(code.replace("[0, 9]", "[9, 9]"))).toBeDefined();
});

test("the summary promises only what lies within the lines, though more may be kept", async () => {
  const view = await viewOf(contentsOf(sketched("a@1 a@8 a@7 a@2")));
  const limits = limitsOf(view.delays, undefined);
  const said = (moved) => summaryOf(view, undefined, moved)[0];
  expect(view.all.lost).toBe(0);
  expect(said(limits)).toBe("A bound of 0 s keeps at least 50% of these records.");
  expect(said(withLength(limits, "lateness", 1000))).toBe(
    "A bound of 0 s with 1 s of lateness keeps at least 75% of these records.",
  );
  expect(said(withLength(limits, limits[0].key, 6000))).toBe("A bound of 6 s keeps all of these records.");
});
