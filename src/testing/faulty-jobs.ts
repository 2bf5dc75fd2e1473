import fc from "fast-check";
import type { Contents } from "../workspace/workspace.ts";
import { contentsOf } from "./runner.ts";
import { scriptOf } from "./scripts.ts";
import { NOON, sketchedSql, windowedSum } from "./sql-sketches.ts";

// Small random jobs, most of which have something wrong with them. They are data, so that a test can change one and run it again.

export interface FaultyRow {
  /** Which of the two sources has the row. */
  side: number;
  partition: number;
  key: string;
  ts: number;
  /** How long after the previous row this row arrives. */
  pause: number;
}

export interface FaultyJob {
  language: "typescript" | "sql";
  rows: FaultyRow[];
  partitions: number;
  bound: number;
  generator: keyof typeof GENERATORS;
  idleness: number;
  /** The drift of watermark alignment. Here and in `idleness`, 0 means none. */
  drift: number;
  /** Whether each of the two sources ends. */
  ends: [boolean, boolean];
  parallelism: number;
  operator: string;
  /** What follows the operator. */
  next: string;
  wait: number;
  watermarkPerRecord: boolean;
}

const own = (onEvent: string, onTick = ""): string =>
  `forGenerator(() => ({ onEvent(r, t, o) { ${onEvent} }, onPeriodicEmit(o) { ${onTick} } }))`;

const GENERATORS = {
  bounded: "forBoundedOutOfOrderness(BOUND)",
  none: "noWatermarks()",
  exact: own("o.emitWatermark(new Watermark(t));"),
  punctuated: own('if (r.key === "c") o.emitWatermark(new Watermark(t - 1));'),
  clock: own("", "o.emitWatermark(new Watermark(Date.now() + 20000));"),
};

const keyed = (onElement: string, onTimer: string): string => {
  const opening = `const timers = ctx.timerService(), s = this.getRuntimeContext().getState(new ValueStateDescriptor("s"));`;
  return `.keyBy((r) => r.key).process(new (class extends KeyedProcessFunction {
    processElement(r, ctx, out) { ${opening} ${onElement} }
    onTimer(t, ctx, out) { ${opening} ${onTimer} }
  })())`;
};
const EMIT = "out.collect({ key: ctx.getCurrentKey(), n: 1 });";
const TUMBLING = "TumblingEventTimeWindows.of(5000)";
const ASSIGNERS = [TUMBLING, "SlidingEventTimeWindows.of(9000, 4000)", "EventTimeSessionWindows.withGap(3000)"];
const POLICIES = [
  "",
  ".allowedLateness(4000)",
  '.sideOutputLateData(new OutputTag("late"))',
  ".trigger(CountTrigger.of(2)).allowedLateness(4000)",
  ".trigger(ContinuousEventTimeTrigger.of(2000))",
];
const TIMERS = [
  keyed("timers.registerEventTimeTimer(ctx.timestamp() + 4000);", EMIT),
  keyed("s.update(1); timers.registerEventTimeTimer(Math.ceil(ctx.timestamp() / 5000) * 5000);", `${EMIT} s.clear();`),
  keyed("if (s.value()) s.clear(); else s.update(1);", ""),
];
const BY_THE_CLOCK = keyed(
  "s.update(1); timers.registerProcessingTimeTimer(timers.currentProcessingTime() + 2500);",
  `${EMIT} s.clear();`,
);
const OF_ONE_STREAM = [
  ...ASSIGNERS.flatMap((assigner) =>
    POLICIES.map((policy) => `.keyBy((r) => r.key).window(${assigner})${policy}.sum("n")`),
  ),
  ...TIMERS,
  ...TIMERS,
];
const STREAM_OPERATORS = [
  ...OF_ONE_STREAM.flatMap((calls) => [`left${calls}`, `left.union(right)${calls}`]),
  ...Array<string[]>(4)
    .fill([
      "left.keyBy((r) => r.key).intervalJoin(right.keyBy((r) => r.key)).between(-1000, 3000).process((a, b, ctx, out) => out.collect(a))",
      `left.join(right).where((r) => r.key).equalTo((r) => r.key).window(${TUMBLING}).apply((a) => a)`,
    ])
    .flat(),
];
const NEXT = ['.keyBy((r) => r.key).sum("n")', `.windowAll(TumblingEventTimeWindows.of(10000)).sum("n")`, TIMERS[1]!];

const SQL_OPERATORS = [
  windowedSum("TUMBLE", "INTERVAL '5' SECOND", "lefts"),
  windowedSum("HOP", "INTERVAL '4' SECOND, INTERVAL '8' SECOND", "lefts"),
  windowedSum("CUMULATE", "INTERVAL '4' SECOND, INTERVAL '12' SECOND", "lefts"),
  windowedSum("SESSION", "INTERVAL '3' SECOND", "lefts PARTITION BY k"),
  "SELECT k, SUM(v) OVER (PARTITION BY k ORDER BY ts) FROM lefts",
  "SELECT k FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY k ORDER BY ts) AS n FROM lefts) WHERE n = 1",
  ...["", "LEFT"].map(
    (kind) =>
      `SELECT a.k FROM lefts a ${kind} JOIN rights b ON a.k = b.k AND b.ts BETWEEN a.ts - INTERVAL '1' SECOND AND a.ts + INTERVAL '3' SECOND`,
  ),
];

const rows = fc
  .array(
    fc.record({
      side: fc.nat(1),
      partition: fc.constantFrom(0, 0, 0, 1, 1, 2),
      key: fc.constantFrom("a", "a", "b", "c"),
      step: fc.constantFrom(0, 1, 499, 1000, 2000, 4000, 7000),
      back: fc.constantFrom(0, 0, 0, 0, 1, 1500, 3000, 6000, 14_000),
      pause: fc.constantFrom(0, 1000, 1000, 1000, 1000, 4000),
    }),
    { minLength: 3, maxLength: 24, size: "max" },
  )
  .map((all) => {
    let newest = 20_000;
    return all.map(({ step, back, ...row }) => ({ ...row, ts: (newest += step) - back }));
  });

const common = {
  rows,
  partitions: fc.constantFrom(1, 1, 2, 3),
  bound: fc.constantFrom(0, 0, 2000),
  idleness: fc.constantFrom(0, 0, 0, 3000),
  parallelism: fc.constantFrom(1, 1, 2),
  wait: fc.constantFrom(0, 0, 5000),
  watermarkPerRecord: fc.constant(false),
};
const either = fc.constantFrom(false, false, true);

export const faultyJobs: fc.Arbitrary<FaultyJob> = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.record({
      ...common,
      language: fc.constant("typescript" as const),
      drift: fc.constantFrom(0, 0, 0, 0, 0, 4000),
      generator: fc.constantFrom(
        ...Array<"bounded">(8).fill("bounded"),
        ...(Object.keys(GENERATORS) as FaultyJob["generator"][]),
      ),
      ends: fc.tuple(either, either),
      operator: fc.constantFrom(...STREAM_OPERATORS, `left${BY_THE_CLOCK}`, `left${BY_THE_CLOCK}`),
      next: fc.constantFrom("", "", ...NEXT),
    }),
  },
  {
    weight: 2,
    arbitrary: fc.record({
      ...common,
      language: fc.constant("sql" as const),
      drift: fc.constant(0),
      generator: fc.constant("bounded" as const),
      ends: fc.constant<[boolean, boolean]>([false, false]),
      operator: fc.constantFrom(...SQL_OPERATORS),
      next: fc.constant(""),
    }),
  },
);

/** Rows such as `1a@7`: key a at 7 s, on side 1 and in partition 1. */
function rareJob(text: string, operator: string, changes: Partial<FaultyJob> = {}): FaultyJob {
  const parsed = text.split(" ").map((row) => {
    const [place, key] = [Number(row[0]), row[1]!];
    return { side: place, partition: place, key, ts: Math.round(Number(row.slice(3)) * 1000), pause: 1000 };
  });
  const plain = { partitions: 1, bound: 0, idleness: 0, drift: 0, parallelism: 1, wait: 0, watermarkPerRecord: false };
  return {
    ...plain,
    language: "typescript",
    generator: "bounded",
    ends: [true, true],
    rows: parsed,
    operator,
    next: "",
    ...changes,
  };
}

const counting = (policy: string): string => `left.keyBy((r) => r.key).window(${TUMBLING})${policy}.sum("n")`;
const BACKFILL = Array.from({ length: 60 }, (_, row) => (row % 2 ? `1a@${row / 2}` : `0a@${row * 3}`)).join(" ");

/** These jobs fall into pitfalls that few random jobs do. */
export const RARE_JOBS: FaultyJob[] = [
  rareJob(BACKFILL, counting(""), { partitions: 2 }),
  rareJob("0a@4.9 1a@5.1", STREAM_OPERATORS.at(-1)!),
  rareJob("0a@100 0a@91 0a@93 0a@92 0a@94 0a@90 0a@10", counting("")),
  rareJob("0a@1 0a@2 0b@6 0b@7 0a@3 0b@20 0b@21", counting(POLICIES[3]!)),
  rareJob("0a@1 0b@2", `left${BY_THE_CLOCK}`),
];

/** The timestamp that a row's `ts` of 0 stands for. */
export function originOf({ language }: FaultyJob): number {
  return language === "sql" ? NOON : 0;
}

/** The rows of one source, as they arrive. */
export function rowsOf(job: FaultyJob, side: number): (FaultyRow & { arrival: number })[] {
  let arrival = 0;
  const all = job.rows.map((row) => ({
    ...row,
    partition: row.partition % job.partitions,
    arrival: (arrival += row.pause),
  }));
  return /right/.test(job.operator) ? all.filter((row) => row.side === side) : side === 0 ? all : [];
}

export function contentsOfJob(job: FaultyJob): Contents {
  const contents = job.language === "sql" ? sqlOf(job) : streamsOf(job);
  const { wait, watermarkPerRecord } = job;
  return { ...contents, settings: { ...contents.settings, wait, watermarkPerRecord } };
}

function streamsOf(job: FaultyJob): Contents {
  const { partitions, idleness, generator, bound, ends, parallelism, operator, next } = job;
  const strategy = `WatermarkStrategy.${GENERATORS[generator].replace("BOUND", String(bound))}${idleness ? `.withIdleness(${idleness})` : ""}${job.drift ? `.withWatermarkAlignment("all", ${job.drift})` : ""}`;
  const sources = ["left", "right"].flatMap((name, side) => {
    const records = rowsOf(job, side).map((row) => ({ ...row, n: 1 }));
    const options = `{ partitions: ${partitions}, partition: (r) => r.partition, arrival: (r) => r.arrival, bounded: ${ends[side]} }`;
    const source = `env.fromSource(PartitionedSource.of(${JSON.stringify(records)}, ${options}), ${strategy}.withTimestampAssigner((r) => r.ts), "${name}s")`;
    return operator.includes(name) ? `const ${name} = ${source};` : [];
  });
  // A timer on the clock gives its results no timestamp.
  const rest = operator.includes("ProcessingTime") ? "" : next;
  return contentsOf(
    scriptOf(`env.setParallelism(${parallelism});\n${sources.join("\n")}\n${operator}\n${rest}.print();`),
  );
}

function sqlOf(job: FaultyJob): Contents {
  const { bound, idleness, parallelism, operator } = job;
  const table = (side: number): string =>
    rowsOf(job, side)
      .map(({ partition, key, ts, arrival }) => `p${partition}:${key}@${ts / 1000}+${arrival}`)
      .join(" ");
  const settings = `SET 'parallelism.default' = '${parallelism}'; SET 'table.exec.source.idle-timeout' = '${idleness} ms';`;
  const { code, files } = sketchedSql(`${settings} ${operator}`, {
    lefts: { rows: table(0), bound: bound / 1000 },
    rights: { rows: table(1), bound: bound / 1000 },
  });
  return contentsOf(code.replace(/'(\d{3,}(\.\d+)?)' SECOND/g, "'$1' SECOND(6)"), files, "sql");
}
