import { expect, test } from "vitest";
import { Formatter } from "../../explain/formatter.ts";
import { figuresAt } from "../../explain/operator-figures.ts";
import { watermarkPathAt } from "../../explain/watermark-path.ts";
import { contentsOf, tracedRun } from "../../testing/runner.ts";
import { scriptOf } from "../../testing/scripts.ts";
import { statsOf } from "./figure-text.ts";
import { nodeLook } from "./looks.ts";
import { planNodeLook } from "./plan-looks.ts";

test.each([
  ["2026-01-01T00:50:00Z", "00:49:55"],
  ["2026-01-03T00:50:00Z", "01-03 00:49"],
  ["2027-01-03T00:50:00Z", "2027-01-03"],
])("a watermark that gets to %s reads %s, whatever timestamps its assigner replaced", async (last, shown) => {
  const assign = (time) =>
    `.assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner(${time}))`;
  const code = `env.fromData(["2026-01-01T00:00:00Z", "${last}"])${assign("() => 1")}${assign("(row) => Date.parse(row)")}.print();`;
  const { trace, job } = await tracedRun(contentsOf(scriptOf(code)));
  const sink = job.operators.at(-1);
  const figures = { ...figuresAt(trace, sink.id, 0), watermark: Date.parse(last) - 5000 };
  expect(statsOf(new Formatter(trace), sink, figures, true)[1][0].text).toBe(shown);
});

function runOf(query) {
  const table = (
    name,
  ) => `CREATE TABLE ${name} (k STRING, s BIGINT, ts AS TO_TIMESTAMP_LTZ(s, 0), WATERMARK FOR ts AS ts,
    PRIMARY KEY (k) NOT ENFORCED) WITH ('connector' = 'filesystem', 'path' = '${name}.csv', 'format' = 'csv');`;
  const code = `${table("a").replace(/,\s*PRIMARY.*ENFORCED/, "")} ${table("b")}
    CREATE TABLE pairs (k STRING) WITH ('connector' = 'print'); INSERT INTO pairs SELECT a.k FROM ${query};`;
  const contents = contentsOf(code, { "a.csv": "x,1\ny,2\nz,3", "b.csv": "x,10\ny,20\nz,30" }, "sql");
  return tracedRun({ ...contents, settings: { ...contents.settings, pace: "1s" } });
}

test.each([
  ["a LEFT JOIN b ON a.k = b.k", false],
  ["a JOIN b ON a.k = b.k AND b.ts BETWEEN a.ts AND a.ts + INTERVAL '1' MINUTE", true],
  ["a JOIN b FOR SYSTEM_TIME AS OF a.ts ON a.k = b.k", true],
])("whether anything is said to hold the watermark back in %s", async (query, isHeld) => {
  const { trace, job } = await runOf(query);
  const { id } = job.operators.find(({ table }) => table.joinType);
  const paths = Array.from({ length: trace.moments.last }, (_, moment) =>
    watermarkPathAt(trace, id, undefined, moment),
  );
  expect(paths.some(Boolean)).toBe(isHeld);
});

test("a sink of SQL shows its table's name, however little room there is", async () => {
  const run = await runOf("a");
  const sink = run.job.operators.at(-1);
  const lookOf = (isDense) => planNodeLook(sink, nodeLook(run, sink), { isDense });
  expect([lookOf(true).title, lookOf(false).detail]).toEqual(["pairs", "pairs"]);
});
