import { scaleLinear, sum } from "d3";
import { expect, test } from "vitest";
import { Formatter } from "../../../explain/formatter.ts";
import { contentsOf, tracedRun } from "../../../testing/runner.ts";
import { scriptOf } from "../../../testing/scripts.ts";
import { mostTelling } from "../../../trace/job.ts";
import { modelOf } from "../model/model.ts";
import { binsOf } from "./histogram.ts";
import { isDense, recordShapes } from "./marks.ts";
import { delayModelOf } from "./model.ts";
import { delayRangeOf, delayScaleOf, delayTicks, stepFrom } from "./scale.ts";

const [SECOND, DAY] = [1000, 86_400_000];

/** Of every hundred rows, one is 3 s behind the one before it, and one two days. */
async function drawn(rows, options = "{}") {
  const run = await tracedRun(
    contentsOf(
      scriptOf(`const at = (n) => 1e12 + n * 1000;
env.fromSequence(0, ${rows - 1}, ${options})
  .assignTimestampsAndWatermarks(WatermarkStrategy.forBoundedOutOfOrderness(5000)
    .withTimestampAssigner((n) => n % 100 === 30 ? at(n - 4) : n % 100 === 60 ? at(n - 1) - ${2 * DAY} : at(n)))
  .windowAll(TumblingEventTimeWindows.of(60000)).sum(0).print();`),
    ),
  );
  const { trace } = run;
  const shown = modelOf(trace.history(mostTelling(run.job.operators).id), new Formatter(trace), "", undefined);
  const model = delayModelOf(shown, run, undefined);
  const y = delayScaleOf(delayRangeOf(...model.reach), 300, 10);
  const frame = { model, x: scaleLinear(model.domain, [94, 430]), y, right: 446, width: 550, height: 326 };
  const subject = { model: shown, moment: trace.moments.last, highlighted: new Set(), differing: new Set() };
  return { frame, subject, arrivals: shown.history.arrivals };
}

test("zero, seconds and days each have their own height, and marks follow the playhead and the highlight", async () => {
  const { frame, subject, arrivals } = await drawn(100);
  const { y } = frame;
  const heights = (shapes) => [...new Set(shapes.map((shape) => Math.round(shape.y)))];
  const marks = recordShapes(frame, subject);
  expect(heights(marks)).toEqual([0, 3 * SECOND, 2 * DAY].map((delay) => Math.round(y(delay))));
  expect(y(0) - y(3 * SECOND)).toBeGreaterThan(20);
  expect(delayTicks(y)).toEqual(expect.arrayContaining([0, SECOND, DAY]));
  expect(marks.filter(({ stroke }) => stroke === "danger").map(({ target }) => target.describe())).toEqual([
    "Row 61, 2 d behind the newest, dropped",
  ]);

  const { id, moment } = arrivals.get(30);
  const earlier = recordShapes(frame, { ...subject, moment, highlighted: new Set([id]) });
  expect(earlier.filter(({ target }) => target)).toHaveLength(31);
  expect(heights(earlier.filter(({ fill }) => fill === "accent"))).toEqual([Math.round(y(3 * SECOND))]);
});

test("many records are drawn as far fewer cells, and the histogram counts each once", async () => {
  const { frame, subject } = await drawn(6000);
  const cells = recordShapes(frame, subject);
  expect([isDense(frame), frame.model.isPreferred]).toEqual([true, true]);
  expect(cells.length).toBeLessThan(300);
  for (const { stroke, target } of cells) expect(/dropped/.test(target.describe())).toBe(stroke === "danger");
  const bins = binsOf(frame.model, frame.y, undefined);
  expect([bins[0].kept, sum(bins, ({ kept }) => kept), sum(bins, ({ lost }) => lost)]).toEqual([5880, 5940, 60]);
});

test("rows that come at once are spaced by their order, and rows in order are left to the timeline", async () => {
  expect((await drawn(100, "{ arrival: () => 0 }")).frame.model).toMatchObject({ axis: "order", domain: [1, 100] });
  expect((await drawn(20)).frame.model).toMatchObject({ axis: "time", isPreferred: false });
});

test("keys step through round lengths, down to zero and no further", () => {
  const steps = [
    [7000, 1],
    [7000, -1],
    [1000, -1],
    [0, -1],
    [0, 1],
    [0, 5],
  ];
  expect(steps.map(([from, by]) => stepFrom(from, by, SECOND))).toEqual([10_000, 5000, 0, 0, 1000, 10_000]);
});
