import fc from "fast-check";
import { expect, test } from "vitest";
import { deployments, pipelines, STEPS } from "../testing/pipelines.ts";
import { scriptOf } from "../testing/scripts.ts";
import { interrupted } from "../testing/interrupted.ts";
import { simulate } from "../testing/simulate.ts";
import { AFTER_ALL, TICK_STEP, TIMER_STEP } from "../trace/stamp.ts";

const stamps = fc.record({
  ms: fc.oneof(
    fc.nat({ max: 5 }).map((arrival) => arrival * 300),
    fc.nat({ max: 7 }).map((tick) => tick * 200),
    fc.nat({ max: 1500 }),
  ),
  step: fc.constantFrom(0, 1, 2, 3, TIMER_STEP, TICK_STEP),
});

test(
  "a graph that is stopped at any stamp goes on from its snapshot, on other workers, as if it had not been",
  { timeout: 120_000 },
  async () => {
    let cutInTwo = 0;
    const property = fc.asyncProperty(
      pipelines(STEPS),
      stamps,
      deployments,
      deployments,
      async (script, stamp, first, second) => {
        const whole = await simulate(script, { workers: 1, seed: 0 });
        const other = { ...second, workers: ((first.workers + (second.workers % 4)) % 5) + 1 };
        const parts = await interrupted(script, [stamp], (place) => [first, other][place]);
        expect(parts.flat()).toEqual(whole.lines);
        if (parts.every((lines) => lines.length > 0)) cutInTwo++;
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 60 });
    expect(cutInTwo).toBeGreaterThan(30);
  },
);

const COUNT = ".keyBy((n) => n % 2).window(TumblingEventTimeWindows.of(3000)).reduce((a, b) => a + b).print();";
const STAMP =
  ".assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((n) => n * 1000))";
const inputs = new Map([["rows.csv", { bytes: new TextEncoder().encode("n\n0\n1\n2\n3\n4\n5\n6\n") }]]);

test.each([
  ["a sequence", `env.fromSequence(0, 6).setParallelism(2)${STAMP}${COUNT}`],
  ["a file", `env.readCsv("rows.csv").map((r) => r.n)${STAMP}${COUNT}`],
  [
    "a source function",
    `env.addSource((ctx) => { for (let n = 0; n < 7; n++) { console.log(n); ctx.collect(n); ctx.sleep(1000); } })${STAMP}${COUNT}`,
  ],
  [
    "ingestion time",
    `env.setStreamTimeCharacteristic(TimeCharacteristic.IngestionTime); env.fromSequence(0, 6)${COUNT}`,
  ],
  [
    "an old assigner with a field",
    `env.fromSequence(0, 6).assignTimestampsAndWatermarks({ sum: 0, extractTimestamp(n) { return (this.sum += n * 500); },
      getCurrentWatermark() { return new Watermark(this.sum); } })${COUNT}`,
  ],
  [
    "binary rows in state",
    `env.fromSequence(0, 6).map((n) => [n % 2, n]).returns(DataTypes.ROW(DataTypes.FIELD("k", DataTypes.INT()), DataTypes.FIELD("v", DataTypes.INT())))
      .keyBy("k").sum("v").print();`,
  ],
  [
    "two inputs, one of which is idle for a while",
    `const strategy = WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((n) => n * 1000);
    const steady = env.fromSequence(0, 9).assignTimestampsAndWatermarks(strategy);
    const fitful = env.fromData([3, 6, 9], { arrival: (n, row) => row * 5500 }).assignTimestampsAndWatermarks(strategy.withIdleness(2500));
    const note = (n, ctx, out) => out.collect([n, ctx.timerService().currentWatermark()]);
    steady.connect(fitful).process({ processElement1: note, processElement2: note }).print();`,
  ],
])("so does a job with %s, stopped again and again", async (_, body) => {
  const script = scriptOf(body);
  const whole = await simulate(script, { workers: 1, seed: 0, inputs });
  const cuts = [0, 1000, 1200, 3001, 4500, 20_000].map((ms) => ({ ms, step: 1 }));
  const parts = await interrupted(script, cuts, (place) => ({ workers: (place % 3) + 1, seed: place, inputs }));
  expect(whole.lines.length).toBeGreaterThan(3);
  expect(parts.flat()).toEqual(whole.lines);
});

test("a held run goes on when it is let go, whether or not its snapshot is used", async () => {
  const script = scriptOf(`env.fromSequence(0, 6)${STAMP}${COUNT}`);
  const { groups, lines, clock } = await simulate(script, { workers: 1, seed: 0, holdBefore: { ms: 4000, step: 0 } });
  groups[0].holdBefore(AFTER_ALL);
  groups[0].run(clock, () => false);
  expect([...lines, ...groups[0].report().lines]).toEqual((await simulate(script, { workers: 1, seed: 0 })).lines);
});

test("an inferred type still covers the records from before the snapshot", async () => {
  const script = scriptOf(
    `env.getConfig().disableGenericTypes(); env.fromSequence(0, 1).map((n) => n || "none").print();`,
  );
  const { snapshots } = await simulate(script, { workers: 1, seed: 0, holdBefore: { ms: 500, step: 0 } });
  const { failure } = await simulate(script, { workers: 1, seed: 0, from: snapshots });
  expect(failure?.message).toMatch(/String.*Long/);
});
