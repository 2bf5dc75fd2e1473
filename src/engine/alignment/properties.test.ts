import fc from "fast-check";
import { expect, test } from "vitest";
import { alignedScript, alignedSources } from "../../testing/aligned-jobs.ts";
import { lastingResults } from "../../testing/lasting-results.ts";
import { deployments } from "../../testing/pipelines.ts";
import { interruptionsWithin } from "../../testing/recoverable-jobs.ts";
import { formatterOf, runSource } from "../../testing/run.ts";
import { simulate } from "../../testing/simulate.ts";
import { heldCountAt, pausedAt } from "../../trace/pauses.ts";

const runs = (seed, count) => ({ seed, numRuns: Number(process.env.TIDEMARK_RUNS ?? count) });
const changed = (change) => alignedSources.map((all) => all.map((source) => ({ ...source, ...change })));
const idsOf = (all) => all.flatMap(({ rows }) => rows.map(({ id }) => id)).sort();
const idsIn = (printed) => printed.flatMap((line) => /\d+\/\d+/.exec(line) ?? []).sort();
const TIME_LIMIT = 600_000;

test("output and trace are the same for any workers, credit and schedule", { timeout: TIME_LIMIT }, async () => {
  let stalls = 0;
  const property = fc.asyncProperty(alignedSources, deployments, async (all, options) => {
    const script = alignedScript(all, "env.enableCheckpointing(900);");
    const plain = await simulate(script, { workers: 1, seed: 0, trace: true });
    const spread = await simulate(script, { ...options, trace: true });
    expect(plain.failure).toBeUndefined();
    expect(spread.lines).toEqual(plain.lines);
    expect(spread.logs).toEqual(plain.logs);
    stalls += Number(plain.lines.some(({ coded }) => coded?.code === "alignment.neverRead"));
  });
  await fc.assert(property, runs(1, 20));
  expect(stalls).toBeGreaterThan(1);
});

test("an error gives the same output and failure on any schedule", { timeout: TIME_LIMIT }, async () => {
  const property = fc.asyncProperty(alignedSources, deployments, fc.nat(), async (all, options, place) => {
    const ids = idsOf(all);
    const script = alignedScript(all).replace(
      "(r) => r.id",
      `(r) => r.id === "${ids[place % ids.length]}" ? r.a.b : r.id`,
    );
    const plain = await simulate(script, { workers: 1, seed: 0 });
    const spread = await simulate(script, options);
    expect([spread.failure, spread.lines]).toEqual([plain.failure, plain.lines]);
    expect(plain.failure ?? plain.lines.find(({ coded }) => coded?.code === "alignment.neverRead")).toBeDefined();
  });
  await fc.assert(property, runs(7, 12));
});

test("a run stops at the same time on 1, 2 and 4 workers, after all that it did", { timeout: TIME_LIMIT }, async () => {
  const property = fc.asyncProperty(alignedSources, fc.constantFrom(0, 2500), async (all, wait) => {
    const results = [];
    for (const workers of [1, 2, 4]) {
      const { lines, stop } = await runSource(alignedScript(all), { workers, wait });
      expect(lines.filter(({ ms }) => ms > stop)).toEqual([]);
      results.push({ lines, stop });
    }
    expect(results.slice(1)).toEqual([results[0], results[0]]);
  });
  await fc.assert(property, runs(2, 6));
});

test("a drift that is never reached changes nothing", { timeout: TIME_LIMIT }, async () => {
  const property = fc.asyncProperty(changed({ maxDrift: 1e9 }), async (all) => {
    const options = { workers: 2, seed: 0, trace: true, wait: 4000 };
    const aligned = await simulate(alignedScript(all), options);
    const plain = await simulate(alignedScript(all.map((source) => ({ ...source, group: undefined }))), options);
    expect([aligned.lines, aligned.logs]).toEqual([plain.lines, plain.logs]);
  });
  await fc.assert(property, runs(3, 12));
});

test("every row is read once and in order, or is said to be unread", { timeout: TIME_LIMIT }, async () => {
  let late = 0;
  const property = fc.asyncProperty(alignedSources, async (all) => {
    const { trace } = await formatterOf(alignedScript(all), { workers: 1 });
    const mayStall = all.some(({ group, isBounded, idleTimeout }) => group && !isBounded && idleTimeout === 0);
    all.forEach(({ rows, partitions }, source) => {
      const history = trace.history(source);
      const { arrivals } = history;
      for (let partition = 0; partition < partitions; partition++) {
        const own = rows.flatMap((row, number) => (row.partition === partition ? number : []));
        const read = [...arrivals.sourceRow].filter((number) => rows[number].partition === partition);
        const unread = heldCountAt(history, partition, trace.moments.last);
        expect(read).toEqual(own.slice(0, own.length - unread));
        if (unread > 0)
          expect([mayStall, pausedAt(history, trace.moments.last).includes(partition)]).toEqual([true, true]);
      }
      arrivals.sourceRow.forEach((number, row) => {
        const moment = arrivals.moment.at(row);
        const held = history.heldRows.ofSourceRow(number);
        if (held) expect(held.readAt).toBe(moment);
        expect(trace.moments.timeOf(held?.moment ?? moment)).toBe(rows[number].arrival);
        late += Number(held !== undefined);
      });
    });
  });
  await fc.assert(property, runs(4, 25));
  expect(late).toBeGreaterThan(200);
});

test("no partition is read from beyond the drift, or paused within it", { timeout: TIME_LIMIT }, async () => {
  const seen = { reads: 0, pauses: 0 };
  const property = fc.asyncProperty(changed({ group: "a", updateInterval: 1000 }), async (all) => {
    const { trace } = await formatterOf(alignedScript(all), { workers: 1 });
    const { moments } = trace;
    const stepAt = (track, moment) => track?.steps.findLast((step) => step.moment <= moment);
    const histories = all.map((_, source) => trace.history(source));
    /** From the subtasks' own watermarks just before the last update. */
    function limitAt(source, subtask, moment) {
      const before = moments.at({ ms: Math.floor(moments.timeOf(moment) / 1000) * 1000 - 1, step: Infinity });
      const reportOf = (track) => {
        const { watermark = -Infinity, idle } = stepAt(track, before) ?? {};
        return watermark === -Infinity ? undefined : idle ? Infinity : watermark;
      };
      if (reportOf(histories[source].watermarks[subtask]) === undefined) return Infinity;
      const reports = histories.flatMap(({ watermarks }) => watermarks.flatMap((track) => reportOf(track) ?? []));
      return Math.min(...reports) + all[source].maxDrift;
    }
    histories.forEach((history, source) => {
      const trackOf = (partition) => history.inputWatermarks.find(({ input }) => input === partition);
      const previous = new Map();
      for (const { moment, subtask, input, timestamp } of history.arrivals) {
        const limit = limitAt(source, subtask, moment);
        expect(stepAt(trackOf(input), moment - 1)?.watermark ?? -Infinity).toBeLessThanOrEqual(limit);
        // In a backlog, even the watermark that the next tick would give counts.
        const [readAt, time] = previous.get(input) ?? [];
        if (readAt === moments.timeOf(moment)) expect(time - all[source].bound - 1).toBeLessThanOrEqual(limit);
        previous.set(input, [moments.timeOf(moment), timestamp]);
        seen.reads += Number(limit < Infinity);
      }
      for (const { moment, subtask, partition, reason, limit } of history.pauses) {
        if (reason !== "backlog") expect(limit).toBe(limitAt(source, subtask, moment));
        const track = reason === "subtask" ? history.watermarks[subtask] : trackOf(partition);
        expect(stepAt(track, moment).watermark).toBeGreaterThan(limit);
        seen.pauses++;
      }
    });
  });
  await fc.assert(property, runs(5, 20));
  expect(Math.min(seen.reads, seen.pauses)).toBeGreaterThan(200);
});

test("failures, savepoints and rescaling neither lose nor repeat a row", { timeout: TIME_LIMIT }, async () => {
  let restarts = 0;
  const jobs = changed({ isBounded: true, idleTimeout: 0, parallelism: 1 });
  const property = fc.asyncProperty(jobs, interruptionsWithin(9000), fc.boolean(), async (all, given, staysAligned) => {
    const setup = "env.enableCheckpointing(700); env.setRestartStrategy(RestartStrategies.fixedDelayRestart(9, 400));";
    const script = alignedScript(all, setup);
    const unfailed = await runSource(script, { workers: 1 });
    const savepoint = given.savepoint?.at < unfailed.stop - 3000 ? given.savepoint : undefined;
    const unaligned = all.map((source) => ({ ...source, group: undefined }));
    const resumed = savepoint && !staysAligned ? alignedScript(unaligned, setup) : script;
    const run = await runSource(resumed, { workers: 2, failAt: given.failAt, savepoint, stoppedSource: script });
    expect(run.failure).toBeUndefined();
    expect(idsIn(lastingResults(run))).toEqual(idsOf(all));
    expect(lastingResults(run).sort()).toEqual(lastingResults(unfailed).sort());
    restarts += run.attempts.length - 1;
  });
  await fc.assert(property, runs(6, 18));
  expect(restarts).toBeGreaterThan(12);
});
