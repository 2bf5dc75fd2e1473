import fc from "fast-check";
import { expect, test } from "vitest";
import { contentsOf, tracedRun } from "../../testing/runner.ts";
import { scriptOf, sketched } from "../../testing/scripts.ts";
import { attemptViewsOf } from "../../trace/attempt-views.ts";
import { NONE } from "../../trace/events.ts";
import { finish } from "../../trace/work.ts";
import { arrivalAt, idAt, measureDelays, placeOf } from "./delays.ts";
import { boundFor, countWithin, distributionsOf, percentage, rounded, SHARES } from "./percentiles.ts";
import { isThinLine } from "./thin-line.ts";

async function measured(code, settings = {}, kind = "window") {
  const contents = contentsOf(code);
  const { trace, job } = await tracedRun({ ...contents, settings: { ...contents.settings, ...settings } });
  const views = attemptViewsOf(trace, job.operators.findLast((each) => each.kind === kind).id);
  const delays = finish(
    measureDelays(views.map((view) => ({ trace: view.trace, history: view.trace.history(view.operator) }))),
  );
  return { trace, delays, ...finish(distributionsOf(delays)) };
}

const inSeconds = (column) => [...column].map((millis) => millis / 1000);

test("a delay is measured in the record's own partition, also for the rows that a filter leaves", async () => {
  const row = fc.record({ p: fc.nat(2), key: fc.constantFrom("a", "b", "x"), at: fc.nat(40) });
  const property = fc.asyncProperty(
    fc.array(row, { minLength: 1, maxLength: 30, size: "max" }),
    fc.integer({ min: 1, max: 3 }),
    async (rows, parallelism) => {
      const code = sketched(rows.map(({ p, key, at }) => `p${p}:${key}@${at}`).join(" "), {
        partitions: 3,
        afterSource: '.filter((r) => r.key !== "x").rebalance().map((r) => r)',
      }).replace("const rows", `env.setParallelism(${parallelism}); const rows`);
      const { trace, delays, all, byGenerator } = await measured(code);
      const expected = rows.flatMap(({ p, key, at }, row) => {
        const newest = Math.max(
          ...rows
            .slice(0, row + 1)
            .filter((each) => each.p === p)
            .map((each) => each.at),
        );
        return key === "x" ? [] : { row, partition: p, delay: (newest - at) * 1000 };
      });
      const found = Array.from(delays.delay, (delay, place) => ({
        row: trace.sourceRowOf(arrivalAt(delays, place).record).row,
        partition: delays.generators[delays.generator[place]].partition,
        delay,
      }));
      expect(found.sort((a, b) => a.row - b.row)).toEqual(expected);
      expect([...all.neededBounds]).toEqual(expected.map(({ delay }) => delay).sort((a, b) => a - b));
      expect(byGenerator.map(({ neededBounds }) => [...neededBounds])).toEqual(
        [0, 1, 2].map((p) =>
          expected
            .filter(({ partition }) => partition === p)
            .map(({ delay }) => delay)
            .sort((a, b) => a - b),
        ),
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test("an assigner after the partitions are mixed has one newest time for them all", async () => {
  const rows = "p0:a@1 p1:a@20 p0:a@2 p1:a@21";
  expect(inSeconds((await measured(sketched(rows, { partitions: 2 }))).delays.delay)).toEqual([0, 0, 0, 0]);
  expect(inSeconds((await measured(sketched(rows, { partitions: 2, before: "" }))).delays.delay)).toEqual([
    0, 0, 18, 0,
  ]);
});

test("a record of a partition that was idle is measured against the time that the watermark went by", async () => {
  const rows = "p0:a@1 p1:a@2 p1:a@10 p1:a@20 p1:a@30 p1:a@40 p0:a@3";
  const strategy = "forBoundedOutOfOrderness(5000)";
  const idle = await measured(sketched(rows, { partitions: 2, strategy: `${strategy}.withIdleness(2000)` }));
  expect([idle.delays.delay.at(-1), idle.all.lost]).toEqual([37_000, 1]);
  const waiting = await measured(sketched(rows, { partitions: 2, strategy }));
  expect([waiting.delays.delay.at(-1), waiting.all.lost]).toEqual([0, 0]);
});

test("each record that a row was split into has its own delay, and a window's results have none", async () => {
  const code = scriptOf(`const timed = env.fromData([{ times: [9000, 2000] }, { times: [5000, 30000] }])
    .flatMap((row, out) => row.times.forEach((time) => out.collect(time)))
    .assignTimestampsAndWatermarks(WatermarkStrategy.forBoundedOutOfOrderness(60000).withTimestampAssigner((time) => time));
  timed.windowAll(TumblingEventTimeWindows.of(10000)).sum(0).union(timed).print();`);
  const { delays, all, unmeasured } = await measured(code, {}, "print");
  expect(inSeconds(delays.delay.filter((_, place) => delays.generator[place] !== NONE))).toEqual([0, 7, 4, 0]);
  expect([all.neededBounds.length, unmeasured]).toEqual([4, 2]);
});

test("a row that is replayed is there twice and counts once, and a restart forgets the newest time", async () => {
  const code = sketched("a@1 a@20 a@3 a@4 a@21 a@5").replace("const rows", "env.enableCheckpointing(1500); const rows");
  const { delays, all } = await measured(code, { failAt: [2500] });
  expect(inSeconds(delays.delay)).toEqual([0, 0, 17, 0, 0, 0, 16]);
  expect([...delays.isUndone]).toEqual([0, 0, 1, 0, 0, 0, 0]);
  expect(inSeconds(all.neededBounds)).toEqual([0, 0, 0, 0, 0, 16]);
  expect(Array.from(delays.delay, (_, place) => placeOf(delays, idAt(delays, place)))).toEqual([0, 1, 2, 3, 4, 5, 6]);
});

test("the bound for a share covers that share, and is at most a fifth more than the least that does", () => {
  const length = fc.integer({ min: 0, max: 33 }).chain((power) => fc.integer({ min: 0, max: 2 ** power }));
  const property = fc.property(fc.array(length, { minLength: 1, maxLength: 1200, size: "max" }), (lengths) => {
    const distribution = { neededBounds: Float64Array.from(lengths).sort(), lost: 0 };
    const within = (bound) => lengths.filter((each) => each <= bound).length;
    for (const share of SHARES) {
      const bound = boundFor(distribution, share);
      expect(countWithin(distribution, bound)).toBe(within(bound));
      expect(within(bound) * 1000).toBeGreaterThanOrEqual(share * lengths.length);
      if (bound > 0) expect(within(bound / 1.2) * 1000).toBeLessThan(share * lengths.length);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test("no bound is offered for no records, or for one that came after the last watermark", () => {
  expect(boundFor({ neededBounds: Float64Array.of() }, 500)).toBeUndefined();
  const neededBounds = Float64Array.of(3, Infinity);
  expect([boundFor({ neededBounds }, 500), boundFor({ neededBounds }, 900)]).toEqual([3, undefined]);
});

test("lengths are round, and a percentage is never rounded up", () => {
  expect([7, 1234, 61_400, 3_700_000, 5e8].map((millis) => rounded(millis))).toEqual([
    7, 1200, 61_000, 3_720_000, 518_400_000,
  ]);
  expect([percentage(2, 3), percentage(999, 1000), percentage(99_999, 100_000), percentage(5, 5)]).toEqual([
    "66.6%",
    "99.9%",
    "99.99%",
    "100%",
  ]);
});

test.each([
  ["times in order", (row) => row, true],
  ["two partitions far apart", (row) => row / 2 + (row % 2) * 500, true],
  ["times in no order", (_, random) => random, false],
])("whether %s make a thin line", (_, timeOf, isThin) => {
  const random = fc.sample(fc.noBias(fc.nat(1000)), { seed: 1, numRuns: 1000 });
  expect(
    finish(
      isThinLine(
        Float64Array.from(random, (each, row) => timeOf(row, each)),
        [0, 1000],
      ),
    ),
  ).toBe(isThin);
});

const FIRST_OF_EACH =
  "SELECT k, ts FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY k ORDER BY ts) n FROM t) WHERE n = 1";

test.each([
  ["a deduplication", FIRST_OF_EACH],
  ["a sort", "SELECT k, ts FROM t ORDER BY ts"],
  ["an OVER", "SELECT k, ts, COUNT(*) OVER (PARTITION BY k ORDER BY ts) FROM t"],
  ["two that wait", `SELECT * FROM (${FIRST_OF_EACH}) ORDER BY ts`],
])("the time for which %s holds a row back is no delay", async (_, query) => {
  const code = `CREATE TABLE t (k STRING, s BIGINT, ts AS TO_TIMESTAMP_LTZ(s, 0), WATERMARK FOR ts AS ts - INTERVAL '5' SECOND)
    WITH ('connector' = 'filesystem', 'path' = 't.csv', 'format' = 'csv'); ${query};`;
  const rows = [1, 2, 3, 6, 4, 7, 8, 9, 10, 11, 12, 13].map((second) => `k${second},${second}`);
  const contents = contentsOf(code, { "t.csv": rows.join("\n") }, "sql");
  const { trace, job } = await tracedRun({ ...contents, settings: { ...contents.settings, pace: "1s" } });
  const delays = finish(measureDelays([{ trace, history: trace.history(job.operators.at(-1).id) }]));
  expect(inSeconds(delays.delay)).toEqual([0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0]);
  expect(delays.generator).not.toContain(NONE);
});
