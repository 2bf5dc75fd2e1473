import fc from "fast-check";
import { expect, test } from "vitest";
import { contentsOf, tracedRun } from "../../testing/runner.ts";
import { LONGEST_INTERVAL } from "./durations.ts";
import { applyEdit } from "./edits.ts";

const ROWS = '{"k":"a","ts":"2026-03-01 12:00:01"}\n';
const KAFKA = "'connector' = 'kafka', 'topic' = 't', 'properties.bootstrap.servers' = 'kafka:9092', 'format' = 'json'";
const tableOf = (watermark = "WATERMARK FOR ts AS ts - INTERVAL '2' SECOND", name = "t", options = KAFKA) =>
  `CREATE TABLE ${name} (k STRING, ts TIMESTAMP(3), ${watermark}) WITH (${options});`;
const TUMBLE = "TUMBLE(TABLE t, DESCRIPTOR(ts), INTERVAL '1' DAY)";
const countOf = (from = TUMBLE, keys = "window_start, window_end") => `SELECT COUNT(*) FROM ${from} GROUP BY ${keys};`;

const jobOf = async (code) => (await tracedRun(contentsOf(code, { "t.jsonl": ROWS, "u.jsonl": ROWS }, "sql"))).job;
const sourcesOf = (job) => job.operators.filter(({ watermarks }) => watermarks);
const lastOf = (job, name) => job.operators.findLast(({ table }) => table.operator === name);

const inSources = (kind, millis) => (job) => ({ kind, millis, lines: sourcesOf(job).map(({ line }) => line) });
const inWindow = (kind, millis) => (job) => ({
  kind,
  millis,
  line: job.operators.findLast(({ window }) => window).line,
});
const inAggregate = (edit) => (job) => ({ ...edit, operator: lastOf(job, "GroupAggregate").id });

/** The edited script, and the job that it gives. */
async function edited(code, editOf) {
  const job = await jobOf(code);
  const result = applyEdit(code, editOf(job), job);
  return { code: result, job: result && (await jobOf(result)) };
}

test.each([
  ["WATERMARK FOR ts AS ts /* why */ - INTERVAL '2' SECOND", "WATERMARK FOR ts AS ts /* why */ - INTERVAL '90' SECOND"],
  ["WATERMARK FOR `ts` AS ts", "WATERMARK FOR `ts` AS `ts` - INTERVAL '90' SECOND"],
  ["watermark for ts as (ts - interval '1' minute)", "watermark for ts as (ts - interval '90' second)"],
])("a bound goes into %s", async (before, after) => {
  const { code, job } = await edited(tableOf(before) + countOf(), inSources("bound", 90_000));
  expect(code).toBe(tableOf(after) + countOf());
  expect(sourcesOf(job)[0].watermarks.bound).toBe(90_000);
});

test("any bound that Flink can spell comes back from the job, and a longer one is not written", async () => {
  const code = tableOf() + countOf();
  const rounded = fc.tuple(fc.nat(1500), fc.constantFrom(1, 1000, 60_000, 3_600_000)).map(([n, unit]) => n * unit);
  const lengths = fc.sample(fc.oneof(rounded, fc.integer({ min: 0, max: LONGEST_INTERVAL })), { seed: 1, numRuns: 12 });
  for (const millis of [0, 99_999, 100_001, 100 * 86_400_000, LONGEST_INTERVAL, ...lengths])
    expect(sourcesOf((await edited(code, inSources("bound", millis))).job)[0].watermarks.bound).toBe(millis);
  expect((await edited(code, inSources("bound", LONGEST_INTERVAL + 1))).code).toBeUndefined();
});

test("a watermark is followed through LIKE, and other tables keep theirs", async () => {
  const rest = `\n${tableOf(undefined, "other")}\nCREATE TABLE t WITH ('topic' = 'x') LIKE base;\n${countOf()}`;
  const { code } = await edited(tableOf(undefined, "base") + rest, inSources("bound", 500));
  expect(code).toBe(tableOf(undefined, "base").replace("'2'", "'0.5'") + rest);
});

test("a new option stands above the query's comments, with the script's line ends and indentation", async () => {
  const lines = [
    `${tableOf()} -- rows`,
    "SELECT * FROM t;",
    "",
    "  -- Counts.",
    "  -- By key.",
    `  ${countOf("t", "k")}`,
  ];
  const { code, job } = await edited(lines.join("\r\n"), inAggregate({ kind: "stateTtl", millis: 3_600_000 }));
  expect(code).toBe(lines.toSpliced(3, 0, "  SET 'table.exec.state.ttl' = '1 h';").join("\r\n"));
  expect(lastOf(job, "GroupAggregate").table.stateTtl).toBe(3_600_000);
});

test.each([
  ["SET 'table.exec.state.ttl' = '9 s';", "SET 'table.exec.state.ttl' = '1 min';"],
  ["SET table.exec.state.ttl=9s;", "SET table.exec.state.ttl=1min;"],
  [
    "SET 'table.exec.state.ttl' = '9 s'; RESET;",
    "SET 'table.exec.state.ttl' = '9 s'; RESET; SET 'table.exec.state.ttl' = '1 min';",
  ],
  ["/* a\n-- b */\n", "/* a\n-- b */\nSET 'table.exec.state.ttl' = '1 min';\n"],
  ["\n-- a\n\n/* b\n c */\n", "\n-- a\n\nSET 'table.exec.state.ttl' = '1 min';\n/* b\n c */\n"],
])("an option is set where it takes effect after %j", async (before, after) => {
  const script = (options) => `${tableOf()} ${options}${options.endsWith("\n") ? "" : " "}${countOf("t", "k")}`;
  const { code, job } = await edited(script(before), inAggregate({ kind: "stateTtl", millis: 60_000 }));
  expect(code).toBe(script(after));
  expect(lastOf(job, "GroupAggregate").table.stateTtl).toBe(60_000);
});

test("an option for a view's operator goes before the statement set that runs it", async () => {
  const head = `${tableOf()}\nCREATE VIEW v AS ${countOf("t", "k")}\nCREATE TABLE o (n BIGINT) WITH ('connector' = 'print');\n`;
  const set = "EXECUTE STATEMENT SET BEGIN\nINSERT INTO o SELECT * FROM v;\nEND;";
  const { code, job } = await edited(head + set, inAggregate({ kind: "zone", zone: "Asia/Shanghai" }));
  expect(code).toBe(`${head}SET 'table.local-time-zone' = 'Asia/Shanghai';\n${set}`);
  expect(lastOf(job, "GroupAggregate").table.zone).toBe("Asia/Shanghai");
});

test("an idle timeout is set once for two tables, and in a table that has its own", async () => {
  const query = "\nSELECT * FROM t UNION ALL SELECT * FROM u;";
  const both = await edited(`${tableOf()}\n${tableOf(undefined, "u")}${query}`, inSources("idleness", 5000));
  expect(both.code.match(/^SET.*/gm)).toEqual(["SET 'table.exec.source.idle-timeout' = '5 s';"]);
  expect(sourcesOf(both.job).map(({ watermarks }) => watermarks.idleTimeout)).toEqual([5000, 5000]);

  const own = tableOf(undefined, "t", `${KAFKA}, 'scan.watermark.idle-timeout' = '1min'`) + countOf();
  const { code, job } = await edited(own, inSources("noIdleness"));
  expect(code).toBe(own.replace("1min", "0 ms"));
  expect(sourcesOf(job)[0].watermarks.idleTimeout).toBeUndefined();
});

test.each([
  [TUMBLE, TUMBLE.replace("DAY", "DAY, INTERVAL '-8' HOUR")],
  [TUMBLE.replace("DAY", "DAY, INTERVAL '1' HOUR"), TUMBLE.replace("DAY", "DAY, INTERVAL '-8' HOUR")],
  [
    "TABLE(HOP(TABLE t, DESCRIPTOR(ts),\n  INTERVAL '1' DAY,\n  INTERVAL '2' DAY -- size\n))",
    "TABLE(HOP(TABLE t, DESCRIPTOR(ts),\n  INTERVAL '1' DAY,\n  INTERVAL '2' DAY,\n  INTERVAL '-8' HOUR -- size\n))",
  ],
  [
    "TUMBLE(DATA => TABLE t, TIMECOL => DESCRIPTOR(ts), SIZE => INTERVAL '1' DAY)",
    "TUMBLE(DATA => TABLE t, TIMECOL => DESCRIPTOR(ts), SIZE => INTERVAL '1' DAY, `OFFSET` => INTERVAL '-8' HOUR)",
  ],
])("an offset goes into %j", async (before, after) => {
  const { code, job } = await edited(tableOf() + countOf(before), inWindow("offset", -8 * 3_600_000));
  expect(code).toBe(tableOf() + countOf(after));
  expect(lastOf(job, "WindowAggregate").window.shape.offset).toBe(-8 * 3_600_000);
});

test("both sides of a window join get the offset", async () => {
  const join = `SELECT a.k FROM (SELECT * FROM ${TUMBLE}) a
    JOIN (SELECT * FROM ${TUMBLE}) b ON a.window_start = b.window_start AND a.window_end = b.window_end;`;
  const { code } = await edited(`${tableOf()}\n${join}`, inWindow("offset", 3_600_000));
  expect(code).toBe(`${tableOf()}\n${join.replaceAll("DAY", "DAY, INTERVAL '1' HOUR")}`);
});

test("only the older grouped windows take a lateness, and only table functions an offset", async () => {
  const grouped = `${tableOf()}\n${countOf("t", "TUMBLE(ts, INTERVAL '1' DAY)")}`;
  const { job } = await edited(grouped, inWindow("lateness", 1500));
  expect(lastOf(job, "GroupWindowAggregate").window.allowedLateness).toBe(1500);
  expect((await edited(grouped, inWindow("offset", 1000))).code).toBeUndefined();
  expect((await edited(tableOf() + countOf(), inWindow("lateness", 1500))).code).toBeUndefined();
});

test.each([
  ["k, window_start", "k, window_start, window_end"],
  ["w.`window_end`, k", "w.`window_start`, w.`window_end`, k"],
  ["\n  window_time,\n  k", "\n  window_start,\n  window_end,\n  window_time,\n  k"],
])("GROUP BY %j gets both bounds", async (before, after) => {
  const script = (keys) => tableOf() + countOf(`TABLE(${TUMBLE}) AS w`, keys);
  const { code, job } = await edited(script(before), inAggregate({ kind: "windowBounds" }));
  expect(code).toBe(script(after));
  expect(lastOf(job, "WindowAggregate")).toBeDefined();
});

const inDays = (job) => ({
  kind: "intervalUnits",
  operator: job.operators.find(({ table }) => table.misreadIntervals).id,
});

test.each([
  ["INTERVAL '2' WEEKS", "INTERVAL '14' DAY"],
  ["interval -'20' week", "interval -'140' day(3)"],
  ["INTERVAL '-1' QUARTER(1)", "INTERVAL '-3' MONTH"],
  ["INTERVAL 20 WEEK", "INTERVAL 140 DAY"],
  ["INTERVAL (CHAR_LENGTH(k) + 1) WEEK", "INTERVAL ((CHAR_LENGTH(k) + 1) * 7) DAY"],
])("%s becomes %s, and other uses of the unit stay", async (before, after) => {
  const scriptOf = (interval) => `${tableOf()} SELECT ts + ${interval}, TIMESTAMPADD(WEEK, 1, ts), WEEK(ts) FROM t;`;
  expect((await edited(scriptOf(before), inDays)).code).toBe(scriptOf(after));
});

test("weeks are reported once for a table that is read twice, and not for one that is not read", async () => {
  const watermark = "WATERMARK FOR ts AS ts - INTERVAL '1' WEEK";
  const { operators } = await jobOf(`${tableOf(watermark)}\n${tableOf(watermark, "u")}\n${countOf()} SELECT * FROM t;`);
  expect(operators.flatMap(({ table }) => table.misreadIntervals ?? []).map(({ span }) => span.line)).toEqual([1]);
});

test.each(["", "SET 'execution.checkpointing.interval' = '1 h';\n"])(
  "a checkpoint interval is set once, after %j",
  async (before) => {
    const { code, job } = await edited(`${before}${tableOf()}\n${countOf()}`, () => ({
      kind: "checkpoints",
      millis: 2000,
    }));
    expect([job.checkpointInterval, code.match(/SET/g).length]).toEqual([2000, 1]);
  },
);
