import fc from "fast-check";
import { SlidingEventTimeWindows, TimeWindow } from "tidemark";
import { expect, test } from "vitest";
import { printed } from "../../testing/run.ts";
import { assignmentBy } from "./assignment.ts";
import { hashOfWindow } from "./window-hash.ts";

test("windows that are reused are those that the assigner would give", () => {
  const [length, time] = [fc.integer({ min: 1, max: 12 }), fc.integer({ min: -20, max: 20 })];
  fc.assert(
    fc.property(length, length, time, fc.array(time, { minLength: 40 }), (size, slide, offset, times) => {
      const assigner = SlidingEventTimeWindows.of(size, slide, offset % slide);
      const assign = assignmentBy(assigner, {});
      expect(times.map((at) => assign(null, at))).toEqual(times.map((at) => assigner.assignWindows(null, at, {})));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a window's hash is SplitMix64's, as 64-bit arithmetic gives it", () => {
  const time = fc.oneof(fc.maxSafeInteger(), fc.integer(), fc.integer({ min: 1.6e12, max: 1.8e12 }));
  fc.assert(
    fc.property(time, time, (start, end) => {
      let bits = BigInt.asUintN(64, BigInt(start) + BigInt(end));
      bits = BigInt.asUintN(64, (bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
      bits = BigInt.asUintN(64, (bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
      expect(hashOfWindow(new TimeWindow(start, end))).toBe(Number(BigInt.asIntN(32, bits ^ (bits >> 31n))));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("sessions that grow in place, untraced, give what those that merge afresh give", async () => {
  const rows = fc.array(fc.tuple(fc.nat(1), fc.nat(400)), { minLength: 60, maxLength: 120 });
  const property = fc.asyncProperty(rows, fc.nat(12), fc.constantFrom(0, 3, 20), async (all, gap, lateness) => {
    const records = all.map(([key, delay], row) => [key, row * 2 - (delay % 7 ? delay % 9 : delay), `${row} `]);
    const body = `env.fromData(${JSON.stringify(records)})
      .assignTimestampsAndWatermarks(WatermarkStrategy.forBoundedOutOfOrderness(${gap % 2 ? 5 : 300}).withTimestampAssigner((r) => r[1]))
      .keyBy((r) => r[0]).window(EventTimeSessionWindows.withGap(${gap + 1})).allowedLateness(${lateness})
      .reduce((a, b) => [a[0], a[1], a[2] + b[2]]).print();`;
    expect(await printed(body, { trace: false })).toEqual(await printed(body, { trace: true }));
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
