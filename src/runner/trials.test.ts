import fc from "fast-check";
import { expect, test } from "vitest";
import { findingsOf } from "../explain/findings/findings.ts";
import { Formatter } from "../explain/formatter.ts";
import { isLost } from "../explain/losses.ts";
import { reasonFor } from "../explain/reasons.ts";
import { tools } from "../languages/typescript/tools.ts";
import { contentsOf, inThreadPool, tracedRun } from "../testing/runner.ts";
import { scriptOf, sketched, unioned } from "../testing/scripts.ts";
import { mostTelling } from "../trace/job.ts";
import { createRunQueue } from "./run-queue.ts";
import { isCheapToRerun, passesTrial, trialKey, trialOfFix } from "./trials.ts";

const queue = createRunQueue(inThreadPool);
const passes = (trial) => passesTrial(trial, queue, new AbortController().signal);
const windowsOf = ({ trace }) => trace.history(mostTelling(trace.job.operators).id);
const bounded = (millis) => `forBoundedOutOfOrderness(${millis})`;
const boundsIn = (code) =>
  [...code.matchAll(/OutOfOrderness\((?:Duration.ofMillis\()?(\d+)\)/g)].map(([, millis]) => Number(millis));

async function fixOfFinding(code, kind, settings = {}) {
  const contents = contentsOf(code);
  const run = await tracedRun({ ...contents, settings: { ...contents.settings, ...settings } });
  return trialOfFix(run, findingsOf(new Formatter(run.trace)).find((finding) => finding.kind === kind).fix, tools);
}

test("a bound is given to every strategy upstream", async () => {
  const trial = await fixOfFinding(unioned(["a@1 a@30 a@31", bounded(0)], ["a@2 a@12 a@4", bounded(0)]), "tooLate");
  expect(boundsIn(trial.changes.code)).toEqual([2001, 2001]);
  expect(await passes(trial)).toBe(true);
});

test("a strategy that has a greater bound keeps it", async () => {
  const trial = await fixOfFinding(unioned(["a@1 a@30 a@31", bounded(9000)], ["a@2 a@12 a@4", bounded(0)]), "tooLate");
  expect(boundsIn(trial.changes.code)).toEqual([9000, 2001]);
  expect(await passes(trial)).toBe(true);
});

test("with any two bounds, the one that is offered keeps the row, and 1 ms less does not", async () => {
  const rows = fc.array(fc.nat({ max: 40 }), { minLength: 4, maxLength: 7 });
  const source = fc.tuple(
    rows.map((times) => times.map((time) => `a@${time}`).join(" ")),
    fc.constantFrom(0, 1500, 4000).map(bounded),
  );
  let tried = 0;
  const property = fc.asyncProperty(source, source, async (left, right) => {
    const run = await tracedRun(contentsOf(unioned(left, right)));
    const lost = windowsOf(run).arrivals.find(isLost);
    if (!lost) return;
    const fix = reasonFor(new Formatter(run.trace), lost, Infinity).fixes.find(({ kind }) => kind === "bound");
    expect(await passes(trialOfFix(run, fix, tools))).toBe(true);
    expect(await passes(trialOfFix(run, { ...fix, millis: fix.millis - 1 }, tools))).toBe(false);
    tried++;
  });
  await fc.assert(property, { seed: 8, numRuns: 40 });
  expect(tried).toBeGreaterThan(20);
});

test("idleness is given to every input that holds the window back", async () => {
  const code = unioned(["a@1 a@14 a@18 a@22 a@25", bounded(0)], ["b@1", bounded(0)], ["c@2", bounded(0)]);
  const trial = await fixOfFinding(code, "quietInput");
  expect(trial.changes.code.match(/withIdleness/g)).toHaveLength(2);
  expect(await passes(trial)).toBe(true);
});

test("every source that is sorted newest first is reversed", async () => {
  const code = unioned(["a@95 a@71 a@52 a@33 a@14", bounded(0)], ["b@94 b@70 b@51 b@32 b@13", bounded(0)]);
  const trial = await fixOfFinding(code, "newestFirst");
  expect(trial.changes.code.match(/arrival:/g)).toHaveLength(2);
  expect(await passes(trial)).toBe(true);
});

test.each([
  ["emptyPartition", sketched("p0:a@1 p0:a@14", { partitions: 2 })],
  ["spareSubtask", sketched("a@1 a@14", { partitions: 1, afterSource: ".setParallelism(2)" })],
  [
    "stalledInput",
    sketched("p0:a@1 p1:a@2 p0:a@14 p0:a@18 p0:a@25 p0:a@30 p0:a@35 p0:a@40 p1:a@3 p1:a@41", { partitions: 2 }),
  ],
  [
    "idlenessLoses",
    sketched("p1:b@1 p0:a@2 p0:a@4 p0:a@6 p0:a@12 p1:b@3", {
      partitions: 2,
      strategy: `${bounded(0)}.withIdleness(2000)`,
    }),
  ],
  ["sharedWatermark", sketched("fast@1 slow@2 fast@15 slow@3")],
  ["burstHidesLateness", sketched("a@1 a@15 a@2", { source: "arrival: () => 0" })],
  ["firedByTheEnd", sketched("a@1", { source: "bounded: true" })],
  [
    "clockCutShort",
    sketched("a@1", { source: "bounded: true", windows: "window(TumblingProcessingTimeWindows.of(10000))" }),
  ],
  ["invented", scriptOf('env.fromElements({ t: 1, v: 2 }, { t: 2, v: 3 }).keyBy(() => 0).max("v").print();')],
])("the fix for %s passes its trial, and a run without the edit does not", async (kind, code) => {
  const trial = await fixOfFinding(code, kind);
  expect(await passes(trial)).toBe(true);
  expect(await passes({ ...trial, changes: {} })).toBe(false);
  // Each goal has to be able to fail by itself.
  for (const goal of trial.goals) expect(await passes({ ...trial, changes: {}, goals: [goal] })).toBe(false);
});

test("idleness that removes the finding but fires no window is refused", async () => {
  const trial = await fixOfFinding(sketched("p0:a@1 p0:a@4", { partitions: 2 }), "emptyPartition");
  expect(await passes({ ...trial, goals: trial.goals.filter(({ kind }) => kind === "findingGone") })).toBe(true);
  expect(await passes(trial)).toBe(false);
});

test("an edit in the wrong place, or one that breaks the code, is refused", async () => {
  const used = sketched("a@1 a@12 a@4").replace(".forMonotonousTimestamps", '["forMonotonousTimestamps"]');
  const trial = await fixOfFinding(`${used}\nconst unused = () => WatermarkStrategy.${bounded(0)};`, "tooLate");
  expect(boundsIn(trial.changes.code)).toEqual([2001]);
  expect(await passes(trial)).toBe(false);
  expect(await passes({ ...trial, changes: { code: "(" }, goals: [] })).toBe(false);
});

test("only a small run is repeated without being asked for", async () => {
  const isCheap = async (rows, more = "") =>
    isCheapToRerun(await tracedRun(contentsOf(scriptOf(`env.fromSequence(1, ${rows})${more}.print();`))));
  const multiplied = ".flatMap((n, out) => { for (let copy = 0; copy < 10; copy++) out.collect(n); })";
  expect([await isCheap(20_000), await isCheap(20_000, multiplied)]).toEqual([true, false]);
});

test("trials have the same key only if they make the same change for the same goal", async () => {
  const run = await tracedRun(contentsOf(sketched("a@1 a@12 a@4 a@4")));
  const keys = () =>
    windowsOf(run)
      .arrivals.filter(isLost)
      .flatMap((lost) => reasonFor(new Formatter(run.trace), lost, Infinity).fixes)
      .map((fix) => trialKey(trialOfFix(run, fix, tools)));
  expect(new Set(keys()).size).toBe(4);
  expect(keys()).toEqual(keys());
});
