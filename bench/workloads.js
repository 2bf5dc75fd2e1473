// Readings over 1,000 keys, up to 1 s out of order, cross one keyBy exchange into a reduce. Only the window differs.

export const RECORDS = 10_000_000;
export const KEYS = 1000;

/** `results` and `total` are what Flink gives for that many records and keys. */
export const WORKLOADS = {
  tumbling: { window: "TumblingEventTimeWindows.of(10_000)", results: 100_948, total: 495_000_000 },
  sliding: { window: "SlidingEventTimeWindows.of(10_000, 2000)", results: 504_948, total: 2_475_000_000 },
  session: { window: "EventTimeSessionWindows.withGap(150)", results: 933_703, total: 495_000_000 },
  rolling: { results: 10_000_000, total: 2_475_247_500_000 },
};

/**
 * The script logs "start", and each subtask of its sink logs what it got. With `parallelism` 2, two sequences with
 * overlapping arrivals share the records. `sinkWork` slows the sink by that many idle turns for each result.
 */
export function scriptOf(name, { records = RECORDS, keys = KEYS, parallelism = 1, sinkWork = 0 } = {}) {
  const { window } = WORKLOADS[name];
  const share = records / parallelism;
  const sources = Array.from({ length: parallelism }, (_, source) => `readings(${source})`);
  return `import {
  EventTimeSessionWindows, SlidingEventTimeWindows, StreamExecutionEnvironment, TumblingEventTimeWindows, WatermarkStrategy,
} from "tidemark";

const ids = Array.from({ length: ${keys} }, (_, key) => "sensor_" + key);
let [results, total, spun] = [0, 0, 0];
const env = StreamExecutionEnvironment.getExecutionEnvironment();
env.getConfig().enableObjectReuse();

const readings = (source) => env
  .fromSequence(0, ${share - 1}, { arrival: (n) => Math.floor((n * ${parallelism} + source) / 10) })
  .map((n) => {
    const i = n * ${parallelism} + source;
    return { id: ids[(i * 7919) % ${keys}], ts: 1_700_000_000_000 + Math.floor(i / 10) - ((i * 31) % 997), v: i % 100 };
  })
  .assignTimestampsAndWatermarks(WatermarkStrategy.forBoundedOutOfOrderness(1000).withTimestampAssigner((r) => r.ts));

${sources.reduce((all, source) => `${all}.union(${source})`)}
  .keyBy((r) => r.id)
  ${window ? `.window(${window})` : ""}
  .reduce((a, b) => ({ id: a.id, ts: Math.max(a.ts, b.ts), v: a.v + b.v }))
  .setParallelism(${parallelism})
  .addSink({
    invoke(r) {
      results++;
      total += r.v;
      ${sinkWork > 0 ? `for (let turn = 0; turn < ${sinkWork}; turn++) spun = Math.sqrt(spun + turn);` : ""}
    },
    finish: () => console.log(results + " results, total " + total),
  })
  .setParallelism(${parallelism});
console.log("start");
env.execute();
`;
}

/** Adds up what the sinks logged, and throws unless that is what is expected. */
export function checkOutcome(who, log, expected) {
  const counts = [...log.matchAll(/(\d+) results, total (\d+)/g)];
  const sum = (group) => counts.reduce((soFar, match) => soFar + Number(match[group]), 0);
  const found = { results: sum(1), total: sum(2) };
  if (Object.keys(found).some((name) => name in expected && found[name] !== expected[name]))
    throw new Error(`${who} gave ${JSON.stringify(found)}, not ${JSON.stringify(expected)}.\n${log}`);
}
