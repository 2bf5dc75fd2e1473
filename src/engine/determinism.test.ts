import fc from "fast-check";
import { expect, test } from "vitest";
import { scriptOf } from "../testing/scripts.ts";
import { simulate } from "../testing/simulate.ts";

const parallelism = fc.integer({ min: 1, max: 3 });
const earlierStream = fc.nat({ max: 20 });

// Records are [key, time, number, padding]. Arrivals fall on few instants, so that there are bursts and ties.
const source = fc
  .record({
    rows: fc.array(
      fc.tuple(fc.constantFrom("a", "b", "c"), fc.nat({ max: 9000 }), fc.nat({ max: 4 }), fc.nat({ max: 3 })),
      { maxLength: 25 },
    ),
    bounded: fc.boolean(),
    partitions: parallelism,
  })
  .map(({ rows, bounded, partitions }) => () => {
    const records = JSON.stringify(rows.map(([key, time, n, size]) => [key, time, n, "x".repeat(size ** 5)]));
    return `env.fromSource(
      PartitionedSource.of(${records}, { partitions: ${partitions}, bounded: ${bounded}, arrival: (r) => r[2] * 300 }),
      WatermarkStrategy.forBoundedOutOfOrderness(500).withIdleness(400).withTimestampAssigner((r) => r[1]))`;
  });

const STEPS = [
  (a) => `${a}.rebalance().map((r) => r)`,
  (a) => `${a}.shuffle().map((r) => [r[0], r[1], Math.floor(Math.random() * 9), r[3]])`,
  (a) => `${a}.rescale().flatMap((r) => (r[2] % 2 ? [] : [r, r, r]))`,
  (a) => `${a}.broadcast().filter((r) => r[2] > 2)`,
  (a) => `${a}.global().map((r) => (console.log(Date.now()), r))`,
  (a) => `${a}.keyBy((r) => r[0]).sum(2)`,
  (a) => `${a}.keyBy((r) => r[0]).window(SlidingEventTimeWindows.of(3000, 1500)).allowedLateness(900).sum(2)`,
  (a) => `${a}.keyBy((r) => r[0]).window(EventTimeSessionWindows.withGap(700)).maxBy(2)`,
  (a) => `${a}.keyBy((r) => r[0]).window(TumblingProcessingTimeWindows.of(300)).sum(2)`,
  (a, b) => `${a}.union(${b}).map((r) => r)`,
  (a, b) => `${a}.connect(${b}).map((r) => r, (r) => r)`,
  (a, b) =>
    `${a}.keyBy((r) => r[0]).intervalJoin(${b}.keyBy((r) => r[0])).between(-50, 50).process((l, r, ctx, out) => out.collect(l))`,
];
const THROWS = (a) => `${a}.rebalance().map((r) => { if (r[2] === 3) throw new Error("at " + r[1]); return r; })`;

/** Each step reads any streams before it, which makes forks and diamonds. */
function pipeline(steps) {
  return fc
    .tuple(
      fc.array(source, { minLength: 1, maxLength: 2 }),
      fc.array(fc.tuple(fc.constantFrom(...steps), earlierStream, earlierStream, parallelism), {
        minLength: 2,
        maxLength: 6,
      }),
    )
    .map(([sources, later]) => {
      const streams = sources.map((make, index) => `${make()}.setParallelism(${index + 1})`);
      for (const [step, a, b, width] of later) {
        streams.push(`${step(`s${a % streams.length}`, `s${b % streams.length}`)}.setParallelism(${width})`);
      }
      return scriptOf(
        streams.map((stream, index) => `const s${index} = ${stream}; s${index}.print("${index}");`).join("\n"),
      );
    });
}

const deployment = fc.record({
  workers: fc.integer({ min: 1, max: 5 }),
  segmentBytes: fc.constantFrom(64, 100, 1024),
  credits: fc.constantFrom(1, 1, 2, 8),
  seed: fc.nat(),
});

test(
  "output and trace are the same for any workers, segment size, credit and schedule",
  { timeout: 120_000 },
  async () => {
    let results = 0;
    const property = fc.asyncProperty(pipeline(STEPS), deployment, async (script, options) => {
      const plain = await simulate(script, { workers: 1, seed: 0, trace: true });
      const spread = await simulate(script, { ...options, trace: true });
      expect(plain.failure).toBeUndefined();
      expect(spread.lines).toEqual(plain.lines);
      expect(spread.logs).toEqual(plain.logs);
      results += plain.lines.length;
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
    expect(results).toBeGreaterThan(2500);
  },
);

test(
  "the same failure is reported, after the same output, however the job is spread",
  { timeout: 120_000 },
  async () => {
    let failures = 0;
    const property = fc.asyncProperty(
      pipeline([...STEPS, THROWS, THROWS, THROWS]),
      deployment,
      async (script, options) => {
        const plain = await simulate(script, { workers: 1, seed: 0 });
        const spread = await simulate(script, options);
        expect(spread.failure).toEqual(plain.failure);
        expect(spread.lines).toEqual(plain.lines);
        if (plain.failure) failures++;
      },
    );
    await fc.assert(property, { seed: 2, numRuns: 100 });
    expect(failures).toBeGreaterThan(15);
  },
);

test("a run that fails at any point ends, on any schedule", { timeout: 120_000 }, async () => {
  let failures = 0;
  const maxEvents = fc.integer({ min: 1, max: 150 });
  // Each worker counts its own events, so this fails in the middle of any call, on some workers and not on others.
  const property = fc.asyncProperty(pipeline(STEPS), deployment, maxEvents, async (script, options, maxEvents) => {
    const { failure } = await simulate(script, { ...options, trace: true, maxEvents });
    if (failure) expect(failure.isPastTraceLimit).toBe(true);
    if (failure) failures++;
  });
  await fc.assert(property, { seed: 4, numRuns: 60 });
  expect(failures).toBeGreaterThan(20);
});

test("tracing changes no result", async () => {
  const withoutIds = ({ lines }) => lines.map(({ record, ...line }) => line);
  const property = fc.asyncProperty(pipeline(STEPS), async (script) => {
    const traced = await simulate(script, { workers: 2, seed: 0, trace: true });
    expect(withoutIds(await simulate(script, { workers: 2, seed: 0 }))).toEqual(withoutIds(traced));
  });
  await fc.assert(property, { seed: 3, numRuns: 40 });
});
