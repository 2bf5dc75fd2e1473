import { expect, test } from "vitest";
import { printed, run, runSource } from "../testing/run.ts";

test("no two subtasks share a variable, and the top level logs once", async () => {
  const { printed, logged } = await run(`let seen = 0; console.log("built", { n: 1 });
    env.fromElements(0, 0, 0, 0).map(() => ++seen).setParallelism(2).print();`);
  expect(printed).toEqual(["1", "1", "2", "2"]);
  expect(logged).toEqual(["built { n: 1 }"]);
});

test("the script stops at execute(), even inside an async function or a try", async () => {
  const { printed, logged } = await run(`env.fromElements(await Promise.resolve(1)).print();
    try { env.execute(); } catch (error) { console.log(error); } console.log("after");`);
  expect([printed, logged]).toEqual([["1"], []]);
});

test("an instance keeps its class's methods in another subtask", async () => {
  const body = `class Tide { constructor(public m: number) {} feet() { return this.m * 3; } }
    const Ebb = class extends Tide { feet() { return -1; } };
    env.fromElements(new Tide(2), new Ebb(2)).rebalance().map((t) => [t.feet(), t instanceof Tide]).print();`;
  expect(await printed(body)).toEqual(["(6,true)", "(-1,true)"]);
});

test("Date reads the virtual clock, and Math.random repeats", async () => {
  const body = `const top = Math.random();
    env.fromElements(1, 2).map(() => [Date.now(), new Date().getTime(), top, Math.random()]).setParallelism(2).print();`;
  const rows = (await printed(body, { format: "jsonl" })).map((line) => JSON.parse(line));
  expect(rows.map((row) => row.slice(0, 2))).toEqual([
    [0, 0],
    [1000, 1000],
  ]);
  expect(rows[0][2]).toBe(rows[1][2]);
  expect(rows[0][3]).not.toBe(rows[1][3]);
  expect((await printed(body, { format: "jsonl", workers: 4 })).map((line) => JSON.parse(line))).toEqual(rows);
});

test.each([
  ["\nconst x = ;", 2, /^Syntax error/],
  ["\n\nnothing.here;", 3, /nothing is not defined/],
  ['\nimport fs from "node:fs"; fs.x;', 2, /only from "tidemark" and from its own files, not from "node:fs"/],
  ['import { KafkaSource } from "tidemark";\nKafkaSource.builder();', 2, /Use KafkaSource.of/],
  ['import { PulsarSource } from "tidemark";\nPulsarSource.builder();', 2, /Tidemark has no PulsarSource/],
  ['import { Duration } from "tidemark";\nDuration.ofWeeks(1);', 2, /^TypeError: Duration.ofWeeks is not a function/],
  ["\nsetTimeout(() => {}, 1);", 2, /Time is virtual/],
  ["\nenv.fromElements(1).iterate();", 2, /does not support iterate/],
  ['\nenv.readCsv("gone.csv").print();', 2, /Cannot read gone.csv/],
  ["\nenv.fromElements(1).setParallelism(2);", 2, /not a parallel operator/],
  ["\nenv.setParallelism(1000);", 2, /from 1 to 128/],
  ["\nconst f = () => f(); f();", 2, /Maximum call stack/],
])("%j fails at line %i", async (body, line, message) => {
  expect((await run(body)).failure).toMatchObject({ line, message: expect.stringMatching(message) });
});

test.each(["const a = 1;", "await new Promise(() => {});"])("%j is told that it never executes", async (source) => {
  expect((await runSource(source)).failure.message).toMatch(/never called env.execute/);
});

test("a failure names its line, record and place in the file, and keeps the output before it", async () => {
  const { failure, printed } = await run(
    `env.readCsv("a.csv")
      .map((r) => r.name
        .length).print();`,
    { files: { "a.csv": "name,n\nann,1\n\n,2\nbo,3" } },
  );
  expect(failure).toMatchObject({ line: 3, record: "{ name: null, n: 2 }", file: { name: "a.csv", line: 4 }, row: 2 });
  expect(printed).toEqual(["3"]);
});

test("a mistake downstream is not blamed on the function that passed the record on", async () => {
  const { failure } = await run(`env.fromElements(1).flatMap((n, out) => out.collect(n))
    .assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner(() => NaN)).print();`);
  expect(failure).toMatchObject({ line: 2, message: expect.stringMatching(/timestamp must be a whole number.*NaN/) });
});

test.each([
  "env.fromElements(1).flatMap((n, out) => { for (;;) out.collect(n); }).addSink(() => {});",
  "env.addSource((ctx) => { for (;;) ctx.collect(1); }).print();",
  `env.fromElements(1).keyBy((n) => n).process({
    processElement(n, ctx) { ctx.timerService().registerEventTimeTimer(1); },
    onTimer(time, ctx) { ctx.timerService().registerEventTimeTimer(time + 1); } });`,
])("endless output is stopped: %s", async (body) => {
  expect((await run(body)).failure.message).toMatch(/stopped after 1,000,000/);
});

test("a record larger than all of a channel's credit still crosses", async () => {
  const body = `env.fromElements("潮".repeat(5000)).rebalance().map((text) => text.length).print();`;
  expect(await printed(body, { segmentBytes: 64, credits: 1 })).toEqual(["5000"]);
});
