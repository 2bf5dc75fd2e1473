import fc from "fast-check";
import { expect, test } from "vitest";
import { scriptOf } from "../../testing/scripts.ts";
import { simulate } from "../../testing/simulate.ts";

const rows = fc.array(fc.tuple(fc.constantFrom("a", "b", "c"), fc.integer({ min: -5000, max: 5000 })), {
  minLength: 1,
  maxLength: 30,
});
const length = fc.integer({ min: 300, max: 4000 });

function aligned(size, slide, offset) {
  return (times) => {
    const windows = [];
    for (let start = offset - 100 * slide; start <= 5000; start += slide) {
      windows.push([start, start + size, times.filter((time) => time >= start && time < start + size).length]);
    }
    return windows.filter(([, , count]) => count > 0);
  };
}

function sessions(gap) {
  return (times) => {
    const windows = [];
    for (const time of times.toSorted((a, b) => a - b)) {
      const last = windows.at(-1);
      if (last && time <= last[1]) windows[windows.length - 1] = [last[0], time + gap, last[2] + 1];
      else windows.push([time, time + gap, 1]);
    }
    return windows;
  };
}

const assigner = fc.oneof(
  fc
    .tuple(length, fc.nat({ max: 299 }))
    .map(([size, offset]) => [`TumblingEventTimeWindows.of(${size}, ${offset})`, aligned(size, size, offset)]),
  fc
    .tuple(length, length, fc.nat({ max: 299 }))
    .map(([size, slide, offset]) => [
      `SlidingEventTimeWindows.of(${size}, ${slide}, ${offset})`,
      aligned(size, slide, offset),
    ]),
  length.map((gap) => [`EventTimeSessionWindows.withGap(${gap})`, sessions(gap)]),
);

const REPORT = "(key, ctx, [count], out) => out.collect([key, ctx.window().getStart(), ctx.window().getEnd(), count])";
const counting = fc.constantFrom(
  `process((key, ctx, all, out) => (${REPORT})(key, ctx, [all.length], out))`,
  `aggregate({ createAccumulator: () => 0, add: (r, n) => n + 1, getResult: (n) => n, merge: (a, b) => a + b }, ${REPORT})`,
);

const windowed = (records, delay, rest) =>
  scriptOf(`env.setParallelism(2).fromData(${JSON.stringify(records)})
    .assignTimestampsAndWatermarks(WatermarkStrategy.forBoundedOutOfOrderness(${delay}).withTimestampAssigner((r) => r[1]))
    .keyBy((r) => r[0]).${rest}.print();`);

test("with nothing late, windows give what a batch calculation gives", async () => {
  const property = fc.asyncProperty(rows, assigner, counting, async (records, [windows, batch], count) => {
    // The least delay with which no record is behind the watermark, so that windows fire along the way.
    const delay = Math.max(
      ...records.map(([, time], row) => Math.max(...records.slice(0, row + 1).map((r) => r[1])) - time),
    );
    const { lines } = await simulate(windowed(records, delay + 1, `window(${windows}).${count}`), {
      workers: 2,
      seed: 0,
      format: "jsonl",
    });
    const expected = ["a", "b", "c"].flatMap((key) =>
      batch(records.filter((r) => r[0] === key).map((r) => r[1])).map((window) => JSON.stringify([key, ...window])),
    );
    expect(lines.map(({ text }) => text).sort()).toEqual(expected.sort());
  });
  await fc.assert(property, { seed: 4, numRuns: 150 });
});

const policy = fc.constantFrom(
  "allowedLateness(0)",
  "allowedLateness(1500)",
  "trigger(CountTrigger.of(2))",
  "trigger(PurgingTrigger.of(EventTimeTrigger.create())).allowedLateness(700)",
  "evictor(CountEvictor.of(2))",
);

async function leftovers(script) {
  const { groups, failure } = await simulate(script, { workers: 2, seed: 0 });
  expect(failure).toBeUndefined();
  const operators = groups.flatMap(({ subtasks }) => subtasks.flatMap(({ chain }) => chain.operators));
  return operators.filter(({ keys, eventTimers }) => keys?.size > 0 || eventTimers?.earliest() !== undefined).length;
}

test("no window state or timer is left after the final watermark", async () => {
  const property = fc.asyncProperty(rows, assigner, policy, counting, async (records, [windows], rule, count) => {
    expect(await leftovers(windowed(records, 800, `window(${windows}).${rule}.${count}`))).toBe(0);
  });
  await fc.assert(property, { seed: 5, numRuns: 150 });
});

test("a count window that never fills does keep its state", async () => {
  expect(await leftovers(windowed([["a", 1]], 0, "countWindow(2).sum(1)"))).toBe(1);
});

test("a function that mutates its record disturbs no other window, branch or later firing", async () => {
  const add = {
    pure: "(a, b) => ({ ...a, n: [a.n[0] + b.n[0]] })",
    mutating: "(a, b) => { a.n[0] += b.n[0]; b.n[0] = NaN; return a; }",
  };
  const double = { pure: "(r) => ({ ...r, n: [r.n[0] * 2] })", mutating: "(r) => { r.n[0] *= 2; return r; }" };
  const script = (records, windows, style) =>
    scriptOf(`const timed = env.fromData(${JSON.stringify(records.map(([key, time]) => ({ key, time, n: [1] })))})
        .assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((r) => r.time));
      timed.map(${double[style]}).print("doubled");
      timed.print("untouched");
      timed.keyBy((r) => r.key).reduce(${add[style]}).map(${double[style]}).print("rolling");
      const windows = () => timed.keyBy((r) => r.key).window(${windows}).allowedLateness(9000);
      windows().reduce(${add[style]}).map(${double[style]}).print("reduced");
      windows().apply((key, window, all, out) => out.collect(all.map(${double[style]}))).print("applied");`);

  const property = fc.asyncProperty(rows, assigner, async (records, [windows]) => {
    const pure = await simulate(script(records, windows, "pure"), { workers: 1, seed: 0, trace: true });
    const mutating = await simulate(script(records, windows, "mutating"), { workers: 1, seed: 0, trace: true });
    expect(pure.lines.length).toBeGreaterThanOrEqual(3 * records.length);
    expect(mutating.lines).toEqual(pure.lines);
    expect(mutating.logs).toEqual(pure.logs);
  });
  await fc.assert(property, { seed: 6, numRuns: 40 });
});
