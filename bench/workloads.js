// Readings over 1,000 keys, up to 1 s out of order, cross one keyBy exchange into a reduce.

export const RECORDS = 10_000_000;
export const KEYS = 1000;

const TUMBLING = { window: "TumblingEventTimeWindows.of(10_000)", results: 100_948, total: 495_000_000 };

/** `results` and `total` are what Flink gives for that many records and keys. */
export const WORKLOADS = {
  tumbling: { ...TUMBLING, reuse: true },
  sliding: { window: "SlidingEventTimeWindows.of(10_000, 2000)", reuse: true, results: 504_948, total: 2_475_000_000 },
  session: { window: "EventTimeSessionWindows.withGap(150)", reuse: true, results: 933_703, total: 495_000_000 },
  rolling: { reuse: true, results: 10_000_000, total: 2_475_247_500_000 },
  defaults: TUMBLING,
  "tuple-key": { ...TUMBLING, key: (field) => `[${field("r", "id")}, ${field("r", "v")} >= 50]` },
  timers: { ...TUMBLING, window: undefined, call: "process(new Tally())" },
  parallel: { ...TUMBLING, subtasks: 16 },
  sql: {
    ...TUMBLING,
    query: `SELECT id, MAX(ts) AS ts, SUM(v) AS v
      FROM TABLE(TUMBLE(TABLE readings, DESCRIPTOR(rowtime), INTERVAL '10' SECOND)) GROUP BY id, window_start, window_end`,
  },
};

const OBJECT = { make: (id, ts, v) => `({ id: ${id}, ts: ${ts}, v: ${v} })`, field: (r, name) => `${r}.${name}` };
const GETTERS = { id: "getString(0)", ts: "getLong(1)", v: "getDouble(2)" };

/** Ways to hold a reading. */
export const FORMS = {
  "plain objects": OBJECT,
  "a declared POJO": { ...OBJECT, type: "Types.POJO({ id: Types.STRING, ts: Types.LONG, v: Types.DOUBLE })" },
  "instances of a class": { ...OBJECT, make: (...fields) => `new Reading(${fields})` },
  "logical rows": {
    make: (...fields) => `GenericRow.of(${fields})`,
    field: (r, name) => `${r}.${GETTERS[name]}`,
    type: 'ROW(FIELD("id", STRING()), FIELD("ts", BIGINT()), FIELD("v", DOUBLE()))',
  },
};

const DECLARATIONS = `const { BIGINT, DOUBLE, FIELD, ROW, STRING } = DataTypes;

class Reading {
  constructor(public id: string, public ts: number, public v: number) {}
}

class Tally extends KeyedProcessFunction {
  open() {
    this.total = this.getRuntimeContext().getState(new ValueStateDescriptor("total"));
  }
  processElement(r, ctx) {
    this.total.update((this.total.value() ?? 0) + r.v);
    ctx.timerService().registerEventTimeTimer(r.ts - (r.ts % 10_000) + 10_000);
  }
  onTimer(time, ctx, out) {
    const v = this.total.value() ?? 0;
    this.total.clear();
    out.collect({ id: ctx.getCurrentKey(), ts: time, v });
  }
}`;

/** Code that gives the results of a query on a stream, as a stream. */
function queried(stream, query) {
  return `const tables = StreamTableEnvironment.create(env);
const schema = Schema.newBuilder().columnByMetadata("rowtime", "TIMESTAMP_LTZ(3)").watermark("rowtime", "SOURCE_WATERMARK()").build();
tables.createTemporaryView("readings", ${stream}, schema);
tables.toDataStream(tables.sqlQuery(${JSON.stringify(query)}))`;
}

/**
 * The script logs "start", and each subtask of its sink logs what it got. With `parallelism` 2, two sequences with
 * overlapping arrivals share the records. `sinkWork` slows the sink by that many idle turns for each result.
 */
export function scriptOf(name, { records = RECORDS, keys = KEYS, parallelism = 1, sinkWork = 0, form = OBJECT } = {}) {
  const { make, field, type } = form;
  const sum = make(
    field("a", "id"),
    `Math.max(${field("a", "ts")}, ${field("b", "ts")})`,
    `${field("a", "v")} + ${field("b", "v")}`,
  );
  const { window, reuse, key, query, call = `reduce((a, b) => ${sum})`, subtasks = parallelism } = WORKLOADS[name];
  const sources = Array.from({ length: parallelism }, (_, source) => `readings(${source})`);
  const stream = sources.reduce((all, source) => `${all}.union(${source})`);
  const keyed = `${stream}
  .keyBy((r) => ${key?.(field) ?? field("r", "id")})
  ${window ? `.window(${window})` : ""}
  .${call}
  .setParallelism(${subtasks})`;
  const position = parallelism > 1 ? `n * ${parallelism} + source` : "n";
  return `import {
  DataTypes, EventTimeSessionWindows, GenericRow, KeyedProcessFunction, SlidingEventTimeWindows,
  StreamExecutionEnvironment, TumblingEventTimeWindows, Types, ValueStateDescriptor, WatermarkStrategy,
  ${query ? "Schema, StreamTableEnvironment," : ""}
} from "tidemark";

${DECLARATIONS}

const ids = Array.from({ length: ${keys} }, (_, key) => "sensor_" + key);
let [results, total, spun] = [0, 0, 0];
const env = StreamExecutionEnvironment.getExecutionEnvironment();
${reuse ? "env.getConfig().enableObjectReuse();" : ""}

const readings = (source) => env
  .fromSequence(0, ${records / parallelism - 1}, { arrival: (n) => Math.floor((${position}) / 10) })
  .map((n) => {
    const i = ${position};
    return ${make(`ids[(i * 7919) % ${keys}]`, "1_700_000_000_000 + Math.floor(i / 10) - ((i * 31) % 997)", "i % 100")};
  })
  ${type ? `.returns(${type})` : ""}
  .assignTimestampsAndWatermarks(
    WatermarkStrategy.forBoundedOutOfOrderness(1000).withTimestampAssigner((r) => ${field("r", "ts")}),
  );

${query ? queried(stream, query) : keyed}
  .addSink({
    invoke(r) {
      results++;
      total += ${query ? 'r.getField("v")' : field("r", "v")};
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
