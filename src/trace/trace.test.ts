import { expect, test } from "vitest";
import { cases } from "../../conformance/cases.ts";
import { formatterOf, run, runSource } from "../testing/run.ts";
import { scriptOf } from "../testing/scripts.ts";
import { ancestorsOf, descendantsOf } from "./lineage.ts";
import { Trace } from "./trace.ts";
import { contentsOf } from "./window-contents.ts";

const TIMED =
  ".assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((n) => n))";
const traceOf = ({ job, logs, stop }) => new Trace(job, logs, stop);

test("each record has its reception", async () => {
  const trace = traceOf(
    await run(
      `env.fromData([5, 3, 12, 4, 30, 6], { bounded: false })${TIMED}
    .windowAll(TumblingEventTimeWindows.of(10)).allowedLateness(5).sum(0).print();`,
      { trace: true },
    ),
  );
  expect(trace.history(2).arrivals.map(({ reception }) => reception)).toEqual([
    "onTime",
    "behind",
    "onTime",
    "late",
    "onTime",
    "dropped",
  ]);
});

test("a result leads back to its rows through two windows, and a row forward to its results", async () => {
  const trace = traceOf(
    await run(
      `env.fromElements(1, 2, 11, 25)${TIMED}.filter((n) => n !== 2)
    .windowAll(TumblingEventTimeWindows.of(10)).sum(0).windowAll(TumblingEventTimeWindows.of(20)).sum(0).print();`,
      { trace: true },
    ),
  );
  const valuesAt = (items, operator) =>
    trace
      .history(operator)
      .emissions.filter((each) => items.has(each))
      .map(({ id }) => trace.valueOf(id));
  expect(valuesAt(ancestorsOf(trace, trace.history(4).emissions.get(0)), 0)).toEqual([1, 11]);
  expect(trace.history(0).emissions.map((row) => valuesAt(descendantsOf(trace, row), 4))).toEqual([
    [12],
    [],
    [12],
    [25],
  ]);
});

test.each(["CountTrigger.of(2)", "PurgingTrigger.of(CountTrigger.of(2))", "EventTimeTrigger.create()"])(
  "with %s, the trace knows what each firing of merging, evicting windows saw",
  async (trigger) => {
    const trace = traceOf(
      await run(
        `env.fromElements(10, 30, 20, 50, 12, 40, 90, 45, 100, 33, 200)${TIMED}
      .windowAll(EventTimeSessionWindows.withGap(10)).allowedLateness(70).trigger(${trigger}).evictor(CountEvictor.of(4))
      .apply((window, all, out) => out.collect(all.toSorted()));`,
        { trace: true },
      ),
    );
    const { firings } = trace.history(2);
    expect(firings.length).toBeGreaterThan(2);
    for (const firing of firings) {
      expect(
        contentsOf(firing)
          .map(({ arrival }) => arrival.timestamp)
          .sort(),
      ).toEqual(trace.valueOf(firing.outputs[0].id));
    }
  },
);

test("in every recorded case, a firing's size is that of its contents, and each result has a cause", async () => {
  let firingCount = 0;
  for (const { source } of cases) {
    const outcome = await runSource(source, { trace: true });
    if (outcome.failure) continue;
    const trace = traceOf(outcome);
    for (const { id } of outcome.job.operators) {
      const { firings, emissions } = trace.history(id);
      expect(firings.map((firing) => contentsOf(firing).length)).toEqual(firings.map(({ size }) => size));
      expect(emissions.filter(({ cause }) => !cause)).toEqual([]);
      firingCount += firings.length;
    }
  }
  expect(firingCount).toBeGreaterThan(1000);
});

test("the range of timestamps leaves out those that an assigner replaces", async () => {
  const strategy = (kind, time) => `WatermarkStrategy.${kind}().withTimestampAssigner((n) => ${time})`;
  const { trace } = await formatterOf(
    scriptOf(`env.fromSource(PartitionedSource.of([1, 2], { partitions: 1 }), ${strategy("noWatermarks", "n")})
      .map((n) => n).assignTimestampsAndWatermarks(${strategy("forMonotonousTimestamps", "5000 + n")}).print();`),
  );
  expect(trace.timestampRange()).toEqual([5001, 5002]);
});
