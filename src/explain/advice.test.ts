import fc from "fast-check";
import { expect, test } from "vitest";
import { cases } from "../../conformance/cases.ts";
import { runSource, formatterOf } from "../testing/run.ts";
import { sketched } from "../testing/scripts.ts";
import { Trace } from "../trace/trace.ts";
import { applyFix } from "../testing/runner.ts";
import { balanceOf } from "./balance.ts";
import { findingsOf } from "./findings/findings.ts";
import { culpritOf, isLost } from "./losses.ts";
import { reasonFor } from "./reasons.ts";
import { plainText } from "../messages/sentence.ts";
import { loadOf, stateAt } from "./state-at.ts";
import { Formatter } from "./formatter.ts";
import { waitingWindows } from "./waiting.ts";

const windowHistory = ({ trace }) => trace.history(trace.job.operators.find(({ window }) => window).id);
const row = fc.record({
  partition: fc.nat({ max: 1 }),
  key: fc.constantFrom("a", "b"),
  millis: fc.nat({ max: 40000 }),
});
const format = (rows) => rows.map(({ partition, key, millis }) => `p${partition}:${key}@${millis / 1000}`).join(" ");
const ALIGNED = ["TumblingEventTimeWindows.of(7000, 300)", "SlidingEventTimeWindows.of(9000, 4000)"];
const SESSIONS = "EventTimeSessionWindows.withGap(3000)";

const pipeline = (assigners, policies = [""]) =>
  fc.record({
    rows: fc.array(row, { minLength: 2, maxLength: 12 }),
    sketch: fc
      .tuple(
        fc.constantFrom(undefined, 2),
        fc.constantFrom(0, 1500),
        fc.constantFrom(...assigners),
        fc.constantFrom(0, 2000),
        fc.constantFrom(...policies),
        fc.constantFrom(1, 2),
      )
      .map(([partitions, bound, assigner, lateness, policy, parallelism]) => ({
        partitions,
        strategy: `forBoundedOutOfOrderness(${bound})`,
        windows: `window(${assigner}).allowedLateness(${lateness})${policy}`,
        after: `.setParallelism(${parallelism})`,
      })),
  });

test("the balance has every row once, at every moment, and agrees with the sums", async () => {
  const policies = [
    "",
    '.sideOutputLateData(new OutputTag("late"))',
    ".evictor(CountEvictor.of(1))",
    ".trigger(CountTrigger.of(2))",
  ];
  const used = new Set();
  const property = fc.asyncProperty(pipeline([...ALIGNED, SESSIONS], policies), async ({ rows, sketch }) => {
    const formatter = await formatterOf(sketched(format(rows), sketch));
    const history = windowHistory(formatter);
    for (let moment = 0; moment <= formatter.trace.moments.last; moment++) {
      const balance = balanceOf(history, moment);
      expect(
        Object.values(balance)
          .flatMap((rows) => [...rows])
          .map(({ row }) => row)
          .sort((a, b) => a - b),
      ).toEqual(history.arrivals.filter((arrival) => arrival.moment <= moment).map(({ row }) => row));
      for (const [account, members] of Object.entries(balance)) if (members.length > 0) used.add(account);
      if (!/Tumbling.*\)$/.test(sketch.windows) || sketch.windows.includes("evictor")) continue;
      // Each row counts 1, so the latest results of tumbling windows add up to the rows that are in results.
      const latest = history.windows.map(({ firings }) => firings.findLast((firing) => firing.moment <= moment));
      expect(
        latest.reduce((sum, firing) => sum + (firing ? formatter.trace.valueOf(firing.outputs[0].id).n : 0), 0),
      ).toBe(balance.inResults.length);
    }
  });
  await fc.assert(property, { seed: 16, numRuns: 150 });
  expect([...used].sort()).toEqual(["dropped", "evicted", "inResults", "neverEmitted", "sideOutput", "waiting"]);
});

test("sending the suggested event fires the window, and one 1 ms earlier does not", async () => {
  let tried = 0;
  const property = fc.asyncProperty(pipeline([...ALIGNED, SESSIONS]), async ({ rows, sketch }) => {
    const formatter = await formatterOf(sketched(format(rows), sketch));
    const [window] = waitingWindows(windowHistory(formatter), formatter.trace.moments.last);
    if (!window) return;
    const { blockers } = reasonFor(formatter, window, formatter.trace.moments.last).wait;
    const fires = async (change, key) => {
      const sent = blockers.map(({ feeder, event }) => ({
        partition: feeder.partition ?? 0,
        key,
        millis: event + change,
      }));
      const { firings } = windowHistory(await formatterOf(sketched(format([...rows, ...sent]), sketch)));
      return firings.some(
        (firing) =>
          firing.window.end === window.end && firing.window.key.value === window.key.value && !firing.isRepeat,
      );
    };
    expect(await fires(0, window.key.value)).toBe(true);
    if (!sketch.windows.includes("Session")) expect(await fires(-1, "other")).toBe(false);
    tried++;
  });
  await fc.assert(property, { seed: 17, numRuns: 120 });
  expect(tried).toBeGreaterThan(100);
});

test("waiting fires a window exactly when idleness is said to help", async () => {
  const outcomes = new Set();
  const property = fc.asyncProperty(pipeline(ALIGNED), fc.constantFrom(1, 2), async ({ rows, sketch }, readers) => {
    const idling = {
      partitions: 2,
      afterSource: `.setParallelism(${readers})`,
      strategy: `${sketch.strategy}.withIdleness(2500)`,
    };
    const source = sketched(format(rows), { ...sketch, ...idling });
    const formatter = await formatterOf(source);
    const [window] = waitingWindows(windowHistory(formatter), formatter.trace.moments.last);
    if (!window) return;
    const said = reasonFor(formatter, window, formatter.trace.moments.last).sentences.map(plainText).join(" ");
    const { firings } = windowHistory(await formatterOf(source, { wait: 60_000 }));
    const fires = firings.some(
      (firing) => firing.window.end === window.end && firing.window.key.value === window.key.value,
    );
    expect(said).toContain(fires ? "or a wait until idleness" : "waiting will not help");
    outcomes.add(fires);
  });
  await fc.assert(property, { seed: 19, numRuns: 150 });
  expect(outcomes.size).toBe(2);
});

test("the suggested lateness or bound keeps the row, and 1 ms less does not", { timeout: 120_000 }, async () => {
  let tried = 0;
  const property = fc.asyncProperty(pipeline([...ALIGNED, SESSIONS]), async ({ rows, sketch }) => {
    const source = sketched(format(rows), sketch);
    const formatter = await formatterOf(source);
    const lost = windowHistory(formatter).arrivals.find(isLost);
    if (!lost) return;
    const { fixes } = reasonFor(formatter, lost, lost.moment);
    expect(fixes.map(({ kind }) => kind)).toEqual(["lateness", "bound"]);
    for (const fix of fixes) {
      const isLostWith = async (millis) =>
        isLost(windowHistory(await formatterOf(applyFix(source, { ...fix, millis }))).arrivals.get(lost.row));
      expect([await isLostWith(fix.millis), await isLostWith(fix.millis - 1)]).toEqual([false, true]);
    }
    tried++;
  });
  await fc.assert(property, { seed: 18, numRuns: 200 });
  expect(tried).toBeGreaterThan(100);
});

test("a drop is traced to the row that moved the watermark, through a partition and a window", async () => {
  const formatter = await formatterOf(sketched("p0:a@1 p0:a@30 p1:a@2 p1:a@12 p1:a@14 p0:a@3", { partitions: 2 }));
  const lost = windowHistory(formatter).arrivals.at(-1);
  const { sentences } = reasonFor(formatter, lost, Infinity);
  expect(formatter.recordName(culpritOf(formatter.trace, lost).record)).toBe("Row 4");
  expect(sentences.map(plainText)).toContain("Row 4 (12 s) moved the watermark to 11.999 s: its timestamp − 1 ms.");
});

test("a waiting window names the partition that holds it back", async () => {
  const formatter = await formatterOf(sketched("p0:a@1 p1:a@2 p0:a@14", { partitions: 2 }));
  expect(
    reasonFor(formatter, windowHistory(formatter).windows.get(0), formatter.trace.moments.last).sentences.map(
      plainText,
    ),
  ).toEqual([
    "It fires when the watermark reaches 9.999 s. The watermark is at 1.999 s.",
    "It is held back by partition 1 of fromSource, which is at 1.999 s.",
    "That takes an event at 10 s or later there; waiting will not help.",
  ]);
});

test(
  "in every recorded case, each thing has a reason, each row an account, and no count is negative",
  { timeout: 120_000 },
  async () => {
    for (const { name, source } of cases) {
      const { failure, job, logs, stop } = await runSource(source, { trace: true });
      if (failure) continue;
      const formatter = new Formatter(new Trace(job, logs, stop));
      const { trace } = formatter;
      const said = findingsOf(formatter).map(({ body }) => body);
      for (const { id, window } of job.operators) {
        const history = trace.history(id);
        const items = [
          history.arrivals,
          history.emissions,
          history.windows,
          history.timers,
          history.watermarks[0].steps,
        ].flatMap((list) => [...list]);
        for (const moment of [trace.moments.last >> 1, trace.moments.last]) {
          const reasons = items.map((item) => reasonFor(formatter, item, moment).sentences);
          said.push(...reasons.flat());
          expect(
            items.filter((_, index) => reasons[index].length === 0).map(({ kind }) => kind),
            name,
          ).toEqual([]);
          const held = [...stateAt(trace, history, new Set([undefined, ...history.keys]), moment).values()].flatMap(
            ({ windows }) => windows,
          );
          if (window)
            expect(
              held.reduce((sum, { records }) => sum + records, 0),
              name,
            ).toBe(loadOf(trace, history).records[moment]);
        }
        expect(
          Object.values(balanceOf(history, trace.moments.last)).flatMap((rows) => [...rows]),
          name,
        ).toHaveLength(history.arrivals.length);
      }
      expect(
        said.map(plainText).filter((sentence) => /undefined|NaN|Infinity|\[object/.test(sentence)),
        name,
      ).toEqual([]);
    }
  },
);
