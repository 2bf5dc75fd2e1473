// Jobs whose cost could grow with the square of their input, or of their parallelism.
import { runInNode } from "./node.js";
import { medianOf, printMeasures, ratioRow } from "./report.js";

const ROWS = 100_000;
/** About ten, with room for caches that the larger run outgrows. */
const LINEAR = 13;
const MOST_WIDE_SECONDS = 5;
const FLAT = 1.25;

const scriptOf = (stream) => `import {
  EventTimeSessionWindows, KeyedProcessFunction, StreamExecutionEnvironment, TumblingEventTimeWindows,
  ValueStateDescriptor, WatermarkStrategy,
} from "tidemark";

class Append extends KeyedProcessFunction {
  open() {
    this.times = this.getRuntimeContext().getState(new ValueStateDescriptor("times"));
  }
  processElement(r, ctx, out) {
    const times = this.times.value() ?? [];
    times.push(r.t);
    this.times.update(times);
    out.collect(r);
  }
}

let [results, total] = [0, 0];
const env = StreamExecutionEnvironment.getExecutionEnvironment();
const rows = (count, make, bound) => env
  .fromSequence(0, count - 1)
  .map(make)
  .assignTimestampsAndWatermarks(WatermarkStrategy.forBoundedOutOfOrderness(bound).withTimestampAssigner((r) => r.t))
  .keyBy((r) => r.k);
${stream}
  .addSink({
    invoke(r) {
      results++;
      total += r.v;
    },
    finish: () => console.log(results + " results, total " + total),
  });
console.log("start");
env.execute();
`;

/** One key, whose state the watermark never clears. */
const hot = (count, time = "i * 100") => `rows(${count}, (i) => ({ k: 0, t: ${time}, v: 1 }), 1e12)`;

/** Each gives one result of 1 for each row. */
const HOT_KEYS = {
  "an interval join on one key": (count) =>
    `${hot(count)}.intervalJoin(${hot(count)}).between(0, 10).process((left, right, ctx, out) => out.collect(left))`,
  "open sessions of one key": (count) =>
    `${hot(count, `((i * 7919) % ${count}) * 100`)}.window(EventTimeSessionWindows.withGap(50)).sum("v")`,
  "an array in a ValueState": (count) => `${hot(count)}.process(new Append())`,
};

/** Each row brings a watermark, which goes to 128 channels. */
const wide = (count) => `env.setParallelism(128);
rows(${count}, (i) => ({ k: i % 1000, t: i * 100, v: 1 }), 1000).window(TumblingEventTimeWindows.of(1_000_000)).sum("v")`;

export async function reportGrowth({ runs }) {
  console.error("Timing hot keys and a wide job…");
  const run = (streamOf, count) => runInNode(scriptOf(streamOf(count)), { total: count });
  const median = (measure, streamOf, count) => medianOf(runs, async () => (await run(streamOf, count))[measure]);

  const rows = [];
  for (const [name, streamOf] of Object.entries(HOT_KEYS)) {
    const [small, large] = [await median("seconds", streamOf, ROWS), await median("seconds", streamOf, ROWS * 10)];
    rows.push(ratioRow(`Time for 10× the rows, ${name} (${large.toFixed(1)} s)`, large / small, "at most", LINEAR));
  }
  const seconds = await median("wholeSeconds", wide, ROWS);
  const [small, large] = [await run(wide, ROWS), await run(wide, ROWS * 10)];
  printMeasures([
    ...rows,
    {
      measure: "Parallelism 128, 100,000 rows, start to exit",
      value: `${seconds.toFixed(1)} s`,
      target: `at most ${MOST_WIDE_SECONDS} s`,
      isMet: seconds <= MOST_WIDE_SECONDS,
    },
    {
      measure: "Its peak memory, and that for 10× the rows",
      value: `${small.megabytes.toFixed(0)} and ${large.megabytes.toFixed(0)} MB`,
      target: "flat",
      isMet: large.megabytes < small.megabytes * FLAT,
    },
  ]);
}
