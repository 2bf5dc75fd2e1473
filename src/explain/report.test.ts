import fc from "fast-check";
import { expect, test } from "vitest";
import { run } from "../testing/run.ts";
import { eventCountOf } from "../trace/events.ts";
import { eventsOf } from "../trace/log-reader.ts";
import { isBefore } from "../trace/stamp.ts";
import { Trace } from "../trace/trace.ts";
import { reportOf } from "./report.ts";

const TIMES = `env.fromSequence(0, 59, { arrival: (n) => (n >> 1) * 500 }).name("times").map((n) => (n === 9 ? 0 : n * 1000))
  .assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((time) => time))`;
const TUMBLING = `${TIMES}.keyBy((time) => time % 3).window(TumblingEventTimeWindows.of(5000)).sum(0)`;
const JOBS = [
  `${TUMBLING}.setParallelism(3).print();`,
  `${TIMES}.keyBy((time) => time % 7).window(EventTimeSessionWindows.withGap(7500)).apply((_, __, all, out) => out.collect([...all].join())).print();`,
  `${TIMES}.keyBy(() => 0).intervalJoin(${TIMES}.keyBy(() => 0)).between(0, 1000).process((a, b, _, out) => out.collect(a + b)).print();`,
  `${TIMES}.keyBy((time) => time % 2).countWindow(4, 2).max(0).print();`,
];

const reportFor = ({ job, logs, stop, traceEnd }) => reportOf(new Trace(job, logs, stop), () => "job", !!traceEnd);

test("past the trace's limit a run gives all its results, and the trace is the start of the whole one", async () => {
  const property = fc.asyncProperty(
    fc.constantFrom(...JOBS),
    fc.integer({ min: 0, max: 400 }),
    fc.integer({ min: 1, max: 3 }),
    async (job, maxEvents, workers) => {
      const whole = await run(job, { trace: true, workers });
      const cut = await run(job, { trace: true, workers, maxEvents, outrunsTrace: true });
      expect(cut.printed).toEqual(whole.printed);
      cut.logs.forEach((log, index) => {
        const events = eventsOf(whole.logs[index]);
        const count = events.ms.filter((ms, event) => isBefore({ ms, step: events.step[event] }, cut.traceEnd)).length;
        expect(eventCountOf(log)).toBe(count);
        for (const [name, column] of Object.entries(eventsOf(log)))
          expect(column).toEqual(events[name].slice(0, count));
      });
      expect(reportFor(cut).join()).toContain("Only the start of the run is explained");
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("a cut trace's report has what was lost so far, and does not take open windows for stuck ones", async () => {
  const cut = await run(`${TUMBLING}.print();`, { trace: true, maxEvents: 300, outrunsTrace: true });
  expect(reportFor(cut)).toMatchInlineSnapshot(`
    [
      "job: window · sum: 38 rows = 34 in results + 3 waiting + 1 dropped",
      "  job: warning: 1 row was dropped as too late
        Row 10 came after all its windows had been removed. The least out-of-orderness that keeps every row is 2.001 s.",
      "job: warning: Only the start of the run is explained
      The trace reached its limit at 9 s on the clock, and the counts and findings stop there.
      The run went on, and gave all its results. Whether any window never fired is not known.",
      "job: times: not explained after its first 38 rows",
    ]
  `);
});

test("a run that keeps too many bytes of values goes on too", async () => {
  const job = `env.fromSequence(1, 3000).map((n) => "x".repeat(1000) + n).filter((text) => text.endsWith("x3000")).print();`;
  const { printed, traceEnd } = await run(job, { trace: true, maxEvents: 25_000, outrunsTrace: true });
  expect(printed).toHaveLength(1);
  expect(traceEnd.ms).toBeLessThan(2_500_000);
});
