import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { cases } from "../../conformance/cases.ts";
import { sqlCases } from "../../conformance/sql-cases.ts";
import { recoverableJobs } from "../testing/recoverable-jobs.ts";
import { runSource } from "../testing/run.ts";
import { contentsOf, tracedRun } from "../testing/runner.ts";
import { scriptOf, sketched, unioned } from "../testing/scripts.ts";
import { runSql } from "../testing/sql.ts";
import { mostTelling } from "../trace/job.ts";
import { relativesOf } from "../trace/lineage.ts";
import { Trace } from "../trace/trace.ts";
import { totalsOf } from "./balance.ts";
import { Formatter } from "./formatter.ts";
import { figuresAt, isSkewed } from "./operator-figures.ts";
import { routeOf } from "./record-route.ts";
import { stateAt } from "./state-at.ts";
import { entryCountsOf } from "./state-size.ts";
import { waitingWindows } from "./waiting.ts";
import { watermarkPathAt } from "./watermark-path.ts";

const traceOf = async (code) => (await tracedRun(contentsOf(code))).trace;

describe("on recorded jobs, and on random ones that fail and are rescaled", () => {
  const traces = [];
  beforeAll(async () => {
    const traced = { trace: true, workers: 1 };
    const everyThird = (all) => all.filter((_, place) => place % 3 === 0);
    const runs = [];
    for (const { name, source } of everyThird(cases)) runs.push([name, await runSource(source, traced)]);
    for (const { name, source, files } of everyThird(sqlCases))
      runs.push([name, await runSql(source, { files, ...traced })]);
    for (const [place, { script, end }] of fc.sample(recoverableJobs, { seed: 19, numRuns: 16 }).entries()) {
      const at = Math.floor(end / 2);
      const recovery = place % 2 ? { failAt: [at] } : { savepoint: { at } };
      runs.push([`random ${place}`, await runSource(script, { ...traced, ...recovery })]);
    }
    for (const [name, { failure, job, logs, stop, attempts }] of runs) {
      if (failure) continue;
      const trace = new Trace(job, logs, stop, undefined, attempts);
      traces.push(...attempts.map((_, place) => [name, trace.ofAttempt(place)]));
    }
    expect(traces.filter(([, trace]) => trace.place > 0).length).toBeGreaterThan(10);
  }, 120_000);

  function* samples() {
    for (const [name, trace] of traces) {
      const { firstMoment, lastMoment } = trace;
      for (const share of [0, 0.2, 0.45, 0.7, 0.9, 1]) {
        const moment = Math.round(firstMoment + share * (lastMoment - firstMoment));
        for (const { id } of trace.job.operators)
          yield { trace, history: trace.history(id), moment, where: `${name}, operator ${id}, moment ${moment}` };
      }
    }
  }

  test("the figures are those of the trace and of the balance", () => {
    const seen = new Set();
    for (const { trace, history, moment, where } of samples()) {
      const { operator, arrivals, emissions, timers, holds } = history;
      const { waiting, ...figures } = figuresAt(trace, operator.id, moment);
      const arrived = arrivals.filter((each) => each.moment <= moment);
      const totals = totalsOf(history, moment);
      const holdsRows = operator.window || operator.interval || holds.length > 0;
      const pending = timers.filter((timer) => timer.moment <= moment && timers.endedAt(timer.row) > moment);
      expect({ ...figures, ...waiting }, where).toMatchObject({
        received: Object.values(totals).reduce((a, b) => a + b),
        emitted: emissions.filter((each) => each.moment <= moment).length,
        dropped: totals.dropped,
        lateAside: arrived.filter(({ row }) => arrivals.isLostAt(row)).length - totals.dropped,
        bySubtask: history.watermarks.map(({ subtask }) => arrived.filter((each) => each.subtask === subtask).length),
        windows: waitingWindows(history, moment).length,
        rows: holdsRows ? totals.waiting : 0,
        timers: holdsRows || operator.table ? 0 : pending.length,
      });
      for (const [kind, count] of Object.entries({ ...figures, ...waiting })) if (count) seen.add(kind);
    }
    expect([...seen]).toEqual(expect.arrayContaining(["dropped", "lateAside", "windows", "rows", "timers"]));
  });

  test("a path joins each holder to the operator", () => {
    let paths = 0;
    for (const { trace, history, moment, where } of samples()) {
      const path = watermarkPathAt(trace, history.operator.id, undefined, moment);
      if (!path) continue;
      paths++;
      for (const { operator } of path.holders) {
        const reached = new Set([operator.id]);
        for (const id of reached)
          for (const edge of path.edges) if (trace.job.edges[edge].from === id) reached.add(trace.job.edges[edge].to);
        expect(reached.has(history.operator.id), where).toBe(true);
      }
    }
    expect(paths).toBeGreaterThan(50);
  });

  test("the entries of keyed state are as many as the State tab lists", () => {
    let most = 0;
    for (const { trace, history, moment, where } of samples()) {
      if (history.operator.table || history.operator.interval) continue;
      const lists = new Set(
        [history, history.earlier].flatMap((each) =>
          (each?.stateChanges.slice() ?? []).flatMap(({ row }) => {
            const { name, items } = each.stateChanges.stateAt(row);
            return items !== undefined || each.stateChanges.actionAt(row) === "add" ? name : [];
          }),
        ),
      );
      const cells = [...stateAt(trace, history, new Set(history.keys), moment).values()].flatMap((each) => [
        ...each.cells,
      ]);
      const listed = cells.reduce(
        (sum, [name, value]) => sum + (lists.has(name) ? value.length : (value.size ?? 1)),
        0,
      );
      expect(entryCountsOf(trace, history).stored[moment], where).toBe(listed);
      most = Math.max(most, listed);
    }
    expect(most).toBeGreaterThan(20);
  });
});

test("a watermark is shown only where it plays a part, and an idle subtask's does not count", async () => {
  const strategy = "forMonotonousTimestamps().withIdleness(2000)";
  const code = sketched("p1:a@1 p0:a@2 p0:a@3 p0:a@4 p0:a@5 p0:a@6", {
    partitions: 2,
    strategy,
    afterSource: ".setParallelism(2)",
  });
  const trace = await traceOf(code);
  expect(figuresAt(trace, 0, trace.moments.last)).toMatchObject({
    watermark: 5999,
    isIdle: false,
    bySubtask: [5, 1],
    partitions: { idle: [1] },
  });
  expect(figuresAt(trace, 0, 0).watermark).toBe(-Infinity);
  expect(figuresAt(await traceOf(scriptOf("env.fromData([1]).print();")), 1, 1).watermark).toBeUndefined();
});

test("a source has the rows that wait in a paused partition", async () => {
  const strategy = 'forMonotonousTimestamps().withWatermarkAlignment("all", 5000, 500)';
  const trace = await traceOf(sketched("p0:a@1 p1:a@20 p1:a@21 p1:a@22 p0:a@19", { partitions: 2, strategy }));
  const at = (ms) => figuresAt(trace, 0, trace.moments.at({ ms, step: 0 }));
  expect(at(3900)).toMatchObject({ partitions: { paused: [1] }, waiting: { rows: 2 } });
  expect(at(Infinity).received).toBe(3 + 2 - at(Infinity).waiting.rows);
});

test("skew takes a subtask with half as much again as its share, of enough rows", () => {
  const isUneven = (...bySubtask) => isSkewed({ bySubtask, received: bySubtask.reduce((a, b) => a + b) } as never);
  expect([isUneven(75, 25), isUneven(70, 30), isUneven(9, 0), isUneven(100)]).toEqual([true, false, false, false]);
});

describe("the path that holds the watermark back", () => {
  async function pathOf(code, moment = undefined) {
    const trace = await traceOf(code);
    const path = watermarkPathAt(trace, mostTelling(trace.job.operators).id, undefined, moment ?? trace.moments.last);
    return path && [path.holders.map((feeder) => new Formatter(trace).feeder(feeder)), [...path.operators].sort()];
  }
  const inOrder = "forMonotonousTimestamps()";

  test("leads to the partition", async () => {
    expect(await pathOf(sketched("p0:a@1 p1:a@2 p2:a@3 p0:a@9", { partitions: 3 }))).toEqual([
      ["partition 1 of fromSource"],
      [0, 1],
    ]);
  });

  test("takes only the branch that is behind, back to its source", async () => {
    expect(await pathOf(unioned(["a@1 a@20", inOrder], ["a@2", inOrder]))).toEqual([["fromData (line 3)"], [2, 3, 4]]);
  });

  test("leaves out an input that is idle", async () => {
    const idle = `${inOrder}.withIdleness(1000)`;
    const code = unioned(["a@1", idle], ["a@2 a@3 a@4 a@5", inOrder], ["a@7", inOrder]);
    expect(await pathOf(code)).toEqual([["fromData (line 3)"], [2, 3, 6]]);
  });

  test("is not there with one input, or before any is ahead", async () => {
    expect(await pathOf(sketched("a@1 a@2"))).toBeUndefined();
    expect(await pathOf(sketched("p0:a@1 p1:a@2", { partitions: 2 }), 0)).toBeUndefined();
  });
});

test("a record's route takes the side output that it took, and ends where it did", async () => {
  const trace = await traceOf(
    scriptOf(`const odd = new OutputTag("odd");
      const parts = env.fromData([1, 2, 4]).process((n, ctx, out) => (n % 2 ? ctx.output(odd, n) : out.collect(n)));
      parts.union(parts.getSideOutput(odd)).filter((n) => n < 4).print();`),
  );
  const routes = trace.history(0).arrivals.map((read) => routeOf(trace, relativesOf(trace, read)));
  const nameOf = (edge) => trace.job.edges[edge].sideOutput ?? trace.job.operators[trace.job.edges[edge].to].name;
  expect(routes.map(({ edges }) => [...edges].map(nameOf))).toEqual([
    ["process", "odd", "print"],
    ["process", "filter", "print"],
    ["process", "filter"],
  ]);
  expect(routes.map(({ operators }) => operators.size)).toEqual([4, 4, 3]);
});
