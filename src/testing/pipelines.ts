import fc from "fast-check";
import { scriptOf } from "./scripts.ts";

// Random graphs. Records are [key, time, number, padding].

/** Makes a stream of one or two earlier ones. */
type Step = (a: string, b: string) => string;

const parallelism = fc.integer({ min: 1, max: 3 });
const earlierStream = fc.nat({ max: 20 });

const STRATEGY = "WatermarkStrategy.forBoundedOutOfOrderness(500).withIdleness(400).withTimestampAssigner((r) => r[1])";

/** Arrivals fall on few instants, so that there are bursts and ties. */
const sources = fc
  .record({
    rows: fc.array(
      fc.tuple(fc.constantFrom("a", "b", "c"), fc.nat({ max: 9000 }), fc.nat({ max: 4 }), fc.nat({ max: 3 })),
      { maxLength: 25, size: "max" },
    ),
    bounded: fc.boolean(),
    partitions: parallelism,
  })
  .map(({ rows, bounded, partitions }) => {
    const records = JSON.stringify(rows.map(([key, time, n, size]) => [key, time, n, "x".repeat(size ** 5)]));
    const options = `{ partitions: ${partitions}, bounded: ${bounded}, arrival: (r) => r[2] * 300 }`;
    return `env.fromSource(PartitionedSource.of(${records}, ${options}), ${STRATEGY})`;
  });

const DECLARATIONS = `
class Total { constructor(sum) { this.sum = sum; } plus(n) { return new Total((this.sum + n) % 5); } }
class Remember extends KeyedProcessFunction {
  open() {
    const context = this.getRuntimeContext();
    const expiring = new ListStateDescriptor("recent");
    expiring.enableTimeToLive(StateTtlConfig.newBuilder(500).build());
    this.total = context.getState(new ValueStateDescriptor("total"));
    this.recent = context.getListState(expiring);
  }
  processElement(r, ctx, out) {
    const counts = this.getRuntimeContext().getMapState(new MapStateDescriptor("counts"));
    counts.put([r[2]], (counts.get([r[2]]) ?? 0) + 1);
    this.total.update((this.total.value() ?? new Total(0)).plus(r[2]));
    this.recent.add(r[2]);
    const timers = ctx.timerService();
    timers.registerEventTimeTimer(r[1] - (r[1] % 2000));
    if (r[2] % 2) timers.registerProcessingTimeTimer(timers.currentProcessingTime() + r[2] * 250 - 400);
    else timers.deleteEventTimeTimer(4000);
    out.collect([r[0], r[1], this.total.value().sum, [this.recent.get(), counts.entries(), timers.currentWatermark()].join(" ")]);
  }
  onTimer(time, ctx, out) {
    ctx.output(new OutputTag("timers"), [ctx.getCurrentKey()[0], time, this.total.value()?.sum ?? 0, ctx.timeDomain()]);
    if (time % 4000 === 0) this.total.clear();
  }
}
const rules = new MapStateDescriptor("rules");
const last = new ValueStateDescriptor("last");
class Ruled extends KeyedBroadcastProcessFunction {
  processElement(r, ctx, out) {
    this.getRuntimeContext().getState(last).update(r);
    out.collect([r[0], r[1], ctx.getBroadcastState(rules).get(r[0]) ?? 0, ""]);
  }
  processBroadcastElement(r, ctx) {
    ctx.getBroadcastState(rules).put(r[0], r[2]);
    if (r[2] === 4) ctx.applyToKeyedState(last, (key, state) => console.log(state.value()[1]));
  }
}
class EveryOther {
  seen = 0;
  greatest = 0;
  onEvent(r, time, output) {
    this.greatest = Math.max(this.greatest, time);
    if (++this.seen % 2 === 0) output.emitWatermark(new Watermark(this.greatest - 3000));
  }
  onPeriodicEmit() {}
}
class Counting { count = 0; partition(key, channels) { return (this.count += key) % channels; } }
const listed = (key, ctx, all, out) => {
  const firings = ctx.globalState().getState(new ValueStateDescriptor("firings"));
  firings.update((firings.value() ?? 0) + 1);
  out.collect([key, all[0]?.[1] ?? 0, firings.value() % 5, all.map((r) => r[1]).join()]);
};
const andSide = (stream, name) => stream.union(stream.getSideOutput(new OutputTag(name))).map((r) => r);
`;

const keyed = (stream: string): string => `${stream}.keyBy((r) => r[0])`;
/** What a processing-time timer or a global window emits has no timestamp that a window could use. */
const stamped = (stream: string): string => `${stream}.assignTimestampsAndWatermarks(${STRATEGY})`;

export const STEPS: Step[] = [
  (a) => `${a}.rebalance().map((r) => r)`,
  (a) => `${a}.shuffle().map((r) => [r[0], r[1], Math.floor(Math.random() * 9), r[3]])`,
  (a) => `${a}.rescale().flatMap((r) => (r[2] % 2 ? [] : [r, r, r]))`,
  (a) => `${a}.broadcast().filter((r) => r[2] > 2)`,
  (a) => `${a}.global().map((r) => (console.log(Date.now()), r))`,
  (a) => `${a}.partitionCustom(new Counting(), (r) => r[2]).map((r) => r)`,
  (a) =>
    `${a}.assignTimestampsAndWatermarks(WatermarkStrategy.forGenerator(() => new EveryOther()).withIdleness(200).withTimestampAssigner((r) => r[1]))`,
  (a) => `${keyed(a)}.sum(2)`,
  (a) => `${keyed(a)}.window(SlidingEventTimeWindows.of(3000, 1500)).allowedLateness(900).sum(2)`,
  (a) => `${keyed(a)}.window(EventTimeSessionWindows.withGap(700)).maxBy(2)`,
  (a) => `${keyed(a)}.window(TumblingProcessingTimeWindows.of(300)).sum(2)`,
  (a) =>
    `${keyed(a)}.window(EventTimeSessionWindows.withGap(1500)).trigger(ContinuousEventTimeTrigger.of(2000)).process(listed)`,
  (a) => stamped(`${keyed(a)}.countWindow(3, 2).process(listed)`),
  (a) =>
    `andSide(${keyed(a)}.window(TumblingEventTimeWindows.of(4000)).sideOutputLateData(new OutputTag("late")).sum(2), "late")`,
  (a) => stamped(`andSide(${a}.keyBy((r) => [r[0], r[2] > 2]).process(new Remember()), "timers")`),
  (a, b) => `${a}.union(${b}).map((r) => r)`,
  (a, b) => `${a}.connect(${b}).map((r) => r, (r) => r)`,
  (a, b) => `${keyed(a)}.connect(${b}.broadcast(rules)).process(new Ruled())`,
  (a, b) =>
    `${keyed(a)}.intervalJoin(${keyed(b)}).between(-300, 500).process((l, r, ctx, out) => out.collect([l[0], l[1], r[2], ""]))`,
  (a, b) =>
    `${a}.join(${b}).where((r) => r[0]).equalTo((r) => r[0]).window(TumblingEventTimeWindows.of(1000)).apply((l, r) => [l[0], l[1], r[2], ""])`,
];

export const THROWS: Step = (a) =>
  `${a}.rebalance().map((r) => { if (r[2] === 3) throw new Error("at " + r[1]); return r; })`;

/** Each step reads any streams before it, which makes forks and diamonds. */
export function pipelines(steps: readonly Step[]): fc.Arbitrary<string> {
  const later = fc.tuple(fc.constantFrom(...steps), earlierStream, earlierStream, parallelism);
  return fc
    .tuple(fc.array(sources, { minLength: 1, maxLength: 2 }), fc.array(later, { minLength: 2, maxLength: 6 }))
    .map(([first, others]) => {
      const streams = first.map((source, index) => `${source}.setParallelism(${index + 1})`);
      for (const [step, a, b, width] of others)
        streams.push(`${step(`s${a % streams.length}`, `s${b % streams.length}`)}.setParallelism(${width})`);
      const statements = streams.map((stream, index) => `const s${index} = ${stream}; s${index}.print("${index}");`);
      return scriptOf(DECLARATIONS + statements.join("\n"));
    });
}

export const deployments = fc.record({
  workers: fc.integer({ min: 1, max: 5 }),
  segmentBytes: fc.constantFrom(64, 100, 1024),
  credits: fc.constantFrom(1, 1, 2, 8),
  seed: fc.nat(),
});
