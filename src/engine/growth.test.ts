import fc from "fast-check";
import { expect, test } from "vitest";
import { printed, run } from "../testing/run.ts";
import { SortedTimes } from "./state/sorted-times.ts";

// What keeps large inputs from costing the square of their size must change no result. bench/growth.js times them.

const stamped = (times, pace = 1) => `env.fromData(${JSON.stringify(times)}, { arrival: (_, row) => row * ${pace} })
  .assignTimestampsAndWatermarks(WatermarkStrategy.noWatermarks().withTimestampAssigner((t) => t))`;
const manyTimes = (max) => fc.array(fc.nat({ max }), { minLength: 40, maxLength: 120, size: "max" });

test("sorted times stay in order across blocks", () => {
  const times = Array.from({ length: 3001 }, (_, index) => (index * 1237) % 3001);
  const sorted = new SortedTimes();
  for (const time of times) sorted.add(time);
  const isKept = (time) => time % 3 === 0 && (time < 600 || time > 2000);
  for (const time of times) if (!isKept(time)) sorted.delete(time);
  const kept = times.filter(isKept).sort((a, b) => a - b);
  for (const from of [-1, 0, 1, 597, 598, 2001, 3000, 3001])
    expect([...sorted.from(from)]).toEqual(kept.filter((time) => time >= from));
});

test("an interval join with long buffers gives each pair, in the order in which its partners' times first came", async () => {
  const bound = fc.integer({ min: -9, max: 9 });
  const property = fc.asyncProperty(manyTimes(80), manyTimes(80), bound, bound, async (lefts, rights, a, b) => {
    const [lower, upper] = [Math.min(a, b), Math.max(a, b)];
    const pairs = await printed(`${stamped(lefts, 0)}.keyBy(() => 0).intervalJoin(${stamped(rights, 1)}.keyBy(() => 0))
      .between(${lower}, ${upper}).process((l, r, ctx, out) => out.collect(l + " " + r)).print();`);
    // The first right record arrives with the first left one, and the others after them all.
    const inOrder = lefts.toSorted((a, b) => lefts.indexOf(a) - lefts.indexOf(b));
    const expected = rights.flatMap((r, row) =>
      (row === 0 ? lefts : inOrder).filter((l) => r - l >= lower && r - l <= upper).map((l) => `${l} ${r}`),
    );
    expect(pairs).toEqual(expected);
  });
  await fc.assert(property, { seed: 1, numRuns: 12 });
});

test("many open sessions of one key merge with just those that they touch", async () => {
  const property = fc.asyncProperty(manyTimes(600), fc.boolean(), async (times, trace) => {
    const sessions = [];
    for (const time of times.toSorted((a, b) => a - b)) {
      if (time <= sessions.at(-1)?.[1]) sessions.at(-1)[1] = time + 5;
      else sessions.push([time, time + 5]);
    }
    const found = await printed(
      `${stamped(times)}.keyBy(() => 0).window(EventTimeSessionWindows.withGap(5))
        .process((key, ctx, all, out) => out.collect(ctx.window().getStart() + "," + ctx.window().getEnd())).print();`,
      { trace },
    );
    expect(found).toEqual(sessions.map(String));
  });
  await fc.assert(property, { seed: 2, numRuns: 12 });
});

test.each([
  ["a value", "const list = value.value() ?? []; list.push(n); value.update(list);", "value.value()"],
  [
    "a field of a new value",
    "const list = value.value()?.list ?? []; list.push(n); value.update({ n, list });",
    "value.value().list",
  ],
  ["a map's value", "const list = map.get(0) ?? []; list.push(n); map.put(0, list);", "map.get(0)"],
])("state copies a list once, and not again as it grows: %s", async (_, update, stored) => {
  const lines = await printed(`class Grow extends KeyedProcessFunction {
    processElement(n, ctx, out) {
      const value = this.getRuntimeContext().getState(new ValueStateDescriptor("value"));
      const map = this.getRuntimeContext().getMapState(new MapStateDescriptor("map"));
      ${update}
      out.collect(${stored} + (list === ${stored} ? " kept" : " copied"));
    }
  }
  env.fromData(1, 2, 3).keyBy(() => 0).process(new Grow()).print();`);
  expect(lines).toEqual(["1 copied", "1,2 kept", "1,2,3 kept"]);
});

const thousand = `env.fromSequence(0, 1000)
  .assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((t) => t))`;
const paired = (how) =>
  `${thousand}.${how}(${thousand}).where(() => 0).equalTo(() => 0).window(TumblingEventTimeWindows.of(10000))`;

test.each([
  ["a window join", `${paired("join")}.apply((a, b) => a + b)`],
  [
    "a join by hand",
    `${paired("coGroup")}.apply((as, bs, out) => as.forEach((a) => bs.forEach((b) => out.collect(a + b))))`,
  ],
  ["a returned array", "env.fromData(0).flatMap(() => Array.from({ length: 1_000_001 }, (_, n) => n))"],
])("over a million records at once are no endless loop in %s", { timeout: 30_000 }, async (_, stream) => {
  expect(await printed(`${stream}.filter((n) => n === 2000).print();`)).toEqual(["2000"]);
});

test("an endless loop in a join's function is still stopped", { timeout: 30_000 }, async () => {
  const { failure } = await run(
    `${paired("join")}.apply((a, b, out) => { for (;;) out.collect(a); }).filter(() => false);`,
  );
  expect(failure?.message).toContain("1,000,000");
});
