import { scaleLinear } from "d3";
import { expect, test } from "vitest";
import { Formatter } from "../../../explain/formatter.ts";
import { contentsOf, tracedRun } from "../../../testing/runner.ts";
import { scriptOf, sketched } from "../../../testing/scripts.ts";
import { stubTextMeasuring } from "../../../testing/text-ruler.ts";
import { mostTelling } from "../../../trace/job.ts";
import { entrantsOf } from "../../../trace/window-contents.ts";
import { axisScene } from "./axis-scene.ts";
import { boxOf } from "../layout/labels.ts";
import { layOutLanes } from "../layout/lane-layout.ts";
import { laneScene } from "./lane-scene.ts";
import { modelOf } from "../model/model.ts";
import { plotScene } from "./plot-scene.ts";
import { GUTTER } from "../layout/view.ts";
import { countIn } from "./window-shades.ts";

const WIDTH = 560;

stubTextMeasuring();

async function viewOf(contents) {
  const { trace, job } = await tracedRun(contents);
  const model = modelOf(trace.history(mostTelling(job.operators).id), new Formatter(trace), "", undefined);
  const scale = scaleLinear(model.domain, [GUTTER + 16, WIDTH - 40]);
  return { model, moment: trace.moments.last, scale, width: WIDTH, highlighted: new Set(), differing: new Set() };
}

/** Over three days, with every third row far behind. */
const overDays = (rows) =>
  contentsOf(
    scriptOf(`env.enableCheckpointing(6 * 3600000);
const at = (n) => Date.parse("2020-01-03T20:03:12.345Z") + Math.round((n * 72 * 3600000) / ${rows}) + n;
env.fromSequence(0, ${rows - 1}, { arrival: at })
  .assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((n) => at(n % 3 ? n : (n * 37) % (n + 1))))
  .windowAll(TumblingEventTimeWindows.of(3600000)).sum(0).print();`),
  );

const textsOf = (shapes, holds) => shapes.filter((shape) => "text" in shape && holds(shape)).map(({ text }) => text);
const arrivalLabels = (view) => textsOf(plotScene(view, 300), ({ x }) => x < GUTTER);

test("both axes of a run over days have round ticks with dates", async () => {
  const view = await viewOf(overDays(600));
  expect(textsOf(axisScene(view), ({ y }) => y > 20)).toEqual(["01-04", "01-05", "01-06", "01-07"]);
  expect(arrivalLabels(view)).toEqual(
    ["04 00", "04 12", "05 00", "05 12", "06 00", "06 12"].map((time) => `01-${time}:00`),
  );
});

test("rows that each have a label have it in one format", async () => {
  expect(arrivalLabels(await viewOf(overDays(3)))).toEqual(["01-03 20:03", "01-04 20:03", "01-05 20:03"]);
});

test("no checkpoint's label lies over a record", async () => {
  const shapes = plotScene(await viewOf(overDays(600)), 300);
  const labels = shapes.filter(({ handle }) => handle).map(boxOf);
  const records = shapes.filter(({ target }) => target);
  expect(labels.length).toBeGreaterThan(5);
  for (const { left, top, right, bottom } of labels)
    expect(records.filter(({ x, y }) => x >= left && x <= right && y >= top && y <= bottom)).toEqual([]);
});

const COUNTS = [1, 4, 9, 2];
const TIMES = [...COUNTS.flatMap((count, window) => Array(count).fill(window * 10)), 2000];
const SQL = `CREATE TABLE t (ms BIGINT, ts AS TO_TIMESTAMP_LTZ(ms, 3), WATERMARK FOR ts AS ts)
WITH ('connector' = 'kafka', 'topic' = 't', 'properties.bootstrap.servers' = 'kafka:9092', 'format' = 'json');
SELECT window_start, COUNT(*) FROM TUMBLE(TABLE t, DESCRIPTOR(ts), INTERVAL '10' SECOND) GROUP BY window_start, window_end;`;

test.each([
  ["DataStream", contentsOf(sketched(TIMES.map((time) => `a@${time}`).join(" ")))],
  ["SQL", contentsOf(SQL, { "t.jsonl": TIMES.map((time) => `{"ms":${time * 1000}}`).join("\n") }, "sql")],
])(
  "narrow windows of %s are the darker the more records they have had, and wide ones are not shaded",
  async (_, contents) => {
    const view = await viewOf(contents);
    const shaded = (changes) =>
      laneScene({ ...view, ...changes }, layOutLanes(view.model, 200, WIDTH), 0, 200).filter(
        ({ shadedCount }) => shadedCount,
      );
    const bars = shaded();
    expect(bars.map(({ shadedCount }) => shadedCount)).toEqual([...COUNTS, 1]);
    const [one, four, nine, two] = bars.map(({ fillOpacity }) => fillOpacity);
    expect(one < two && two < four && four < nine).toBe(true);
    expect(shaded({ moment: view.model.history.arrivals.get(2).moment }).map(({ shadedCount }) => shadedCount)).toEqual(
      [1, 2],
    );
    expect(shaded({ scale: scaleLinear([0, 50_000], [GUTTER, WIDTH]) })).toEqual([]);
  },
);

test("a session's count is that of the records that have entered it or its parts", async () => {
  const windows = "window(EventTimeSessionWindows.withGap(5000))";
  const { model } = await viewOf(
    contentsOf(sketched("a@1 a@2 a@10 a@11 b@3 a@6 a@30 a@3", { windows, strategy: "noWatermarks()" })),
  );
  const counts = new Set();
  for (const window of model.history.windows) {
    for (
      let moment = window.moment;
      moment < Math.min(window.merge?.moment ?? Infinity, model.trace.moments.last + 1);
      moment++
    ) {
      expect(countIn(window, moment)).toBe(entrantsOf(window, moment).length);
      counts.add(countIn(window, moment));
    }
  }
  expect([...counts].sort()).toEqual([1, 2, 5, 6]);
});
