import { expect, test } from "vitest";
import { tools } from "../languages/typescript/tools.ts";
import { contentsOf, inThreadPool, tracedRun } from "../testing/runner.ts";
import { sketched, unioned } from "../testing/scripts.ts";
import { mostTelling } from "../trace/job.ts";
import { createRunQueue } from "./run-queue.ts";
import { isSameTradeOff, measureTradeOff, planTradeOff } from "./trade-off.ts";

const queue = createRunQueue(inThreadPool);
const bounded = (millis) => `forBoundedOutOfOrderness(${millis})`;

async function planOf(contents) {
  const run = await tracedRun(contents);
  return planTradeOff(run, mostTelling(run.job.operators).id, tools);
}

async function measured(plan, controller = new AbortController(), onPoint = () => {}) {
  const points = [];
  const isComplete = await measureTradeOff(plan, queue, controller.signal, (point) => onPoint(points.push(point)));
  return { points, isComplete };
}

test("a greater bound loses fewer rows and waits longer", async () => {
  const { points, isComplete } = await measured(await planOf(contentsOf(sketched("a@1 a@12 a@4 a@14 a@17 a@19"))));
  expect(isComplete).toBe(true);
  expect(points.map(({ bound }) => bound)).toEqual([0, 1000, 2000, 3000, 4000, 5000, 6000, 7000, 8000]);
  expect(points.map(({ lost }) => lost)).toEqual([1, 1, 1, 0, 0, 0, 0, 0, 0]);
  expect(points[8].delay).toBeGreaterThan(points[3].delay);
});

test.each([
  [0, 0],
  [500, undefined],
])("every strategy upstream is varied, with bounds of 0 and %d", async (second, currentBound) => {
  const plan = await planOf(contentsOf(unioned(["a@1 a@30 a@31", bounded(0)], ["a@2 a@12 a@4", bounded(second)])));
  const { points, isComplete } = await measured(plan);
  expect([plan.currentBound, isComplete]).toEqual([currentBound, true]);
  expect(points.slice(0, 2)).toMatchObject([
    { bound: 0, lost: 1 },
    { bound: 5000, lost: 0 },
  ]);
});

test("a point is not plotted under a bound that its run did not have", async () => {
  const used = sketched("a@1 a@12 a@4").replace(".forMonotonousTimestamps", '["forMonotonousTimestamps"]');
  const code = `${used}\nconst unused = () => WatermarkStrategy.${bounded(0)};`;
  expect(await measured(await planOf(contentsOf(code)))).toMatchObject({ points: [{ bound: 0 }], isComplete: false });
});

test("there is no plan without event time or without a bound", async () => {
  for (const sketch of [{ windows: "countWindow(2)" }, { strategy: "noWatermarks()" }])
    expect(await planOf(contentsOf(sketched("a@1", sketch)))).toBeUndefined();
});

test("applying a point keeps the plot, and another edit does not", async () => {
  const contents = contentsOf(sketched("a@1 a@12"));
  const plan = await planOf(contents);
  expect(isSameTradeOff(plan, await planOf({ ...contents, ...plan.codeWith(3000) }))).toBe(true);
  expect(isSameTradeOff(plan, await planOf({ ...contents, code: sketched("a@1 a@13") }))).toBe(false);
});

test("no point comes after it is cancelled", async () => {
  const controller = new AbortController();
  let count = 0;
  const measuring = measured(await planOf(contentsOf(sketched("a@1"))), controller, (points) => {
    count = points;
    controller.abort();
  });
  await expect(measuring).rejects.toThrow("aborted");
  expect(count).toBe(1);
});
