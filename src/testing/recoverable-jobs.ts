import fc from "fast-check";
import { scriptOf } from "./scripts.ts";

// Random jobs in which no row is late, and no result depends on when a watermark comes. Records are [key, time, number].

const DISORDER = 3000;
const ARRIVAL_GAP = 400;

const DECLARATIONS = `
/** It emits all its keyed state at the end of the input. */
class Remember extends KeyedProcessFunction {
  open() {
    const context = this.getRuntimeContext();
    this.total = context.getState(new ValueStateDescriptor("total"));
    this.times = context.getListState(new ListStateDescriptor("times"));
    this.counts = context.getMapState(new MapStateDescriptor("counts"));
  }
  processElement(r, ctx) {
    this.total.update((this.total.value() ?? 0) + r[2]);
    this.times.add(ctx.timestamp());
    this.counts.put(r[2], (this.counts.get(r[2]) ?? 0) + 1);
    ctx.timerService().registerEventTimeTimer(Math.floor(ctx.timestamp() / 5000) * 5000 + 5000);
    ctx.timerService().registerEventTimeTimer(1e9);
  }
  onTimer(time, ctx, out) {
    const before = [...this.times.get()].filter((each) => each < time).length;
    const state = [this.total.value(), [...this.times.get()].sort(), [...this.counts.entries()].sort()];
    out.collect([ctx.getCurrentKey(), time, before, time === 1e9 ? JSON.stringify(state) : ""]);
  }
}
/** Its subtasks' counts are operator state, and each logs its own at the end. */
class Count extends RichMapFunction {
  counts = [];
  initializeState(context) {
    this.state = context.getOperatorStateStore().getListState(new ListStateDescriptor("counts"));
    this.counts = [...this.state.get(), 0];
  }
  snapshotState() { this.state.update(this.counts); }
  map(r) { this.counts[this.counts.length - 1]++; return r; }
  close() { console.log(this.counts.reduce((sum, count) => sum + count)); }
}
const listed = (key, ctx, all, out) => out.collect([key, ctx.window().maxTimestamp(), all.length, all.map((r) => r[1]).sort().join()]);
const summed = (a, b) => [a[0], Math.max(a[1], b[1]), a[2] + b[2]];
const keyOf = (r) => r[0];
`;

/**
 * These operators do not depend on the order of their input. Gaps are odd and times even, since sessions that just
 * touch merge only if the first has not fired.
 */
const UNORDERED = [
  "keyBy(keyOf).window(TumblingEventTimeWindows.of(4000)).reduce(summed)",
  "keyBy(keyOf).window(SlidingEventTimeWindows.of(6000, 2000)).process(listed)",
  "keyBy(keyOf).window(EventTimeSessionWindows.withGap(1501)).process(listed)",
  "keyBy(keyOf).window(EventTimeSessionWindows.withGap(2501)).allowedLateness(1000).reduce(summed)",
  "keyBy(keyOf).process(new Remember())",
];

const FIRST_STEPS = [
  ...UNORDERED,
  "keyBy(keyOf).sum(2)",
  "keyBy(keyOf).intervalJoin(rows.keyBy(keyOf)).between(-1000, 2000).process((l, r, ctx, out) => out.collect([l[0], l[1], r[2]]))",
];

export interface RecoverableJob {
  script: string;
  rows: number;
  /** When the job's last row arrives. */
  end: number;
}

export const recoverableJobs: fc.Arbitrary<RecoverableJob> = fc
  .record({
    rows: fc.array(fc.tuple(fc.constantFrom(..."abcde"), fc.nat(DISORDER / 2), fc.nat(4)), {
      minLength: 8,
      maxLength: 30,
    }),
    partitions: fc.integer({ min: 1, max: 3 }),
    parallelism: fc.integer({ min: 1, max: 3 }),
    interval: fc.constantFrom(300, 1000, 2500, 7000),
    delay: fc.constantFrom(0, 700, 3000),
    first: fc.constantFrom(...FIRST_STEPS),
    second: fc.constantFrom("map((r) => r)", ...UNORDERED),
  })
  .map(({ rows, partitions, parallelism, interval, delay, first, second }) => {
    const records = rows.map(([key, lag, n], row) => [key, 1000 * row - 2 * lag, n]);
    const script = scriptOf(`${DECLARATIONS}
      env.setParallelism(${parallelism});
      env.enableCheckpointing(${interval});
      env.setRestartStrategy(RestartStrategies.fixedDelayRestart(20, ${delay}));
      const source = PartitionedSource.of(${JSON.stringify(records)}, { partitions: ${partitions}, bounded: true, arrival: (_, row) => row * ${ARRIVAL_GAP} });
      const rows = env.fromSource(source, WatermarkStrategy.forBoundedOutOfOrderness(${DISORDER}).withTimestampAssigner((r) => r[1]));
      rows.rebalance().map(new Count());
      rows.keyBy(keyOf).countWindow(3, 2).reduce(summed).print("counted");
      const first = rows.${first};
      first.print("first");
      first.${second}.print("second");`);
    return { script, rows: rows.length, end: (rows.length - 1) * ARRIVAL_GAP };
  });

/** Up to three failures and perhaps a savepoint, all while the job runs. */
export function interruptionsWithin(
  end: number,
): fc.Arbitrary<{ failAt: number[]; savepoint?: { at: number; parallelism: number } }> {
  const time = fc.oneof(
    fc.nat(end - 1),
    fc.nat(Math.floor((end - 1) / 100)).map((tenths) => 100 * tenths),
  );
  return fc.record(
    {
      failAt: fc.array(time, { maxLength: 3 }),
      savepoint: fc.record({ at: time, parallelism: fc.integer({ min: 1, max: 4 }) }),
    },
    { requiredKeys: ["failAt"] },
  );
}
