import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatterOf } from "../../testing/run.ts";
import { scriptOf, sketched } from "../../testing/scripts.ts";
import { applyFix } from "../../testing/runner.ts";
import { settingsFor } from "../fixes.ts";
import { lostIn } from "../losses.ts";
import { plainText } from "../../messages/sentence.ts";
import { findingsOf } from "./findings.ts";

const found = async (source, options) => findingsOf(await formatterOf(source, options));
const ENDS = { source: "bounded: true" };
const idle = (seconds) => `forMonotonousTimestamps().withIdleness(${seconds * 1000})`;
const tumbling = (millis, more = "") => ({ windows: `window(TumblingEventTimeWindows.of(${millis}))${more}` });
const AHEAD = "p0:a@14 p0:a@18 p0:a@25 p0:a@30 p0:a@35 p0:a@40";
const SLIDING = { windows: "window(SlidingEventTimeWindows.of(10000, 5000))" };
const SUMMED = { ...tumbling(10000, ".allowedLateness(5000)"), after: '.keyBy((r) => r.key).sum("n")' };
const DEALT = { before: ".map((r) => r).setParallelism(2)" };
const BY_THREE = tumbling(10000, ".trigger(CountTrigger.of(3))");
const CLOCK = { windows: "window(TumblingProcessingTimeWindows.of(10000))" };
const maximum = (rows) => scriptOf(`env.fromElements(${rows}).keyBy(() => 0).max("v").print();`);
const remembering = (rest, descriptor = "") =>
  scriptOf(`env.fromSequence(1, 8).keyBy((n) => n).map(new (class extends RichMapFunction { map(n) {
    const d = new ValueStateDescriptor("seen"); ${descriptor} const s = this.getRuntimeContext().getState(d); s.update(n); ${rest} return n; } })()).print();`);

const aside = (from) =>
  scriptOf(`const odd = new OutputTag("odd"); const split = env.fromElements(1).process((n, ctx) => ctx.output(odd, n));
    const mapped = split.map((n) => n); mapped.print(); ${from}.getSideOutput(odd).print();`);

// The kind, a pipeline that raises it, what it must say, a near miss, and how both are run.
const PITFALLS = [
  ["sideOutputElsewhere", aside("mapped"), "come from process, but getSideOutput is called on map", aside("split")],
  [
    "emptyPartition",
    sketched("p0:a@1 p0:a@14", { partitions: 2 }),
    "no record from partition 1",
    sketched("p0:a@1 p1:a@2 p0:a@14", { partitions: 2 }),
  ],
  [
    "quietInput",
    sketched("p0:a@1 p1:a@2 p0:a@14 p0:a@18 p0:a@25", { partitions: 2 }),
    "no record from partition 1",
    sketched("p0:a@1 p1:a@2 p0:a@14 p0:a@18 p0:a@19", { partitions: 2 }),
  ],
  [
    "stalledInput",
    sketched(`p0:a@1 p1:a@2 ${AHEAD} p1:a@3 p1:a@41`, { partitions: 2 }),
    /From 1 s, there was no record from partition 1 .*for 7 s, while partition 0 .*reached 39.999 s.*until 9 s/,
    sketched("p0:a@1 p1:a@2 p0:a@3 p0:a@4 p0:a@5 p0:a@6 p0:a@7 p0:a@19 p1:a@3 p1:a@41", { partitions: 2 }),
  ],
  [
    "stalledInput",
    sketched(`p0:a@1 ${AHEAD} p1:a@41`, { partitions: 2 }),
    "From 0 s, there was no record from partition 1",
    sketched(`p0:a@1 p1:a@41 ${AHEAD}`, { partitions: 2 }),
  ],
  [
    "spareSubtask",
    sketched("a@1 a@14", { partitions: 1, afterSource: ".setParallelism(2)" }),
    "subtask 1 of fromSource reads nothing",
    sketched("p0:a@1 p1:a@14", { partitions: 2, afterSource: ".setParallelism(2)" }),
  ],
  [
    "assignedAfterRebalance",
    sketched("a@2 a@9 a@12", DEALT),
    "Row 3 (12 s) moved only one subtask; subtask 1 of watermarks is at 8.999 s",
    sketched("a@2 a@9 a@12 a@13", DEALT),
  ],
  [
    "mixedPartitions",
    sketched("p0:a@1 p0:a@15 p1:b@2", { partitions: 2, before: "" }),
    "Row 3 is in order within partition 1",
    sketched("p1:b@3 p0:a@15 p1:b@2", { partitions: 2, before: "" }),
  ],
  [
    "mixedPartitions",
    sketched("p1:b@3 p0:a@15 p1:b@4", { partitions: 2, before: "" }),
    "Row 3 is in order within partition 1",
    // Each subtask of the assigner has a partition of its own.
    sketched("p1:b@16 p0:a@15 p1:b@2", { partitions: 2, afterSource: ".setParallelism(2)", before: "" }),
  ],
  [
    "idlenessDoesNotFlush",
    sketched("a@1 a@4", { strategy: idle(5) }),
    "an event at 10 s or later will",
    sketched("a@1 a@4", { strategy: idle(50) }),
    { wait: 10000 },
  ],
  [
    "lastWindowWaits",
    sketched("a@1 a@11 a@21"),
    "[20 s, 30 s) of key a needs an event at 30 s or later",
    sketched("a@1 a@11 a@21", ENDS),
  ],
  ["firedByTheEnd", sketched("a@1 a@11 a@21", ENDS), "fired 1 window, such as [20 s, 30 s)", sketched("a@1 a@11 a@21")],
  [
    "burstHidesLateness",
    sketched("a@1 a@15 a@2", { source: "arrival: () => 0" }),
    "No watermark came between Row 2 and Row 3",
    sketched("a@1 a@9 a@2", { source: "arrival: () => 0" }),
  ],
  [
    "paceHidesLateness",
    sketched("a@1 a@15 a@2"),
    "between Row 2 and Row 3",
    sketched("a@1 a@9 a@2"),
    { pace: "burst" },
  ],
  [
    "outOfOrderButCounted",
    sketched("a@8 a@2 a@11 a@3"),
    "such as Row 2",
    sketched("a@8 a@2", { strategy: "forBoundedOutOfOrderness(6000)" }),
  ],
  [
    "tooLate",
    sketched("a@8 a@2 a@11 a@3"),
    "keeps every row is 1.001 s",
    sketched("a@8 a@2 a@11 a@3", { strategy: "forBoundedOutOfOrderness(1001)" }),
  ],
  ["partlyCounted", sketched("a@12 a@7", SLIDING), "Row 2 is in 1 of its 2 windows", sketched("a@12 a@11", SLIDING)],
  [
    "updatesAddUp",
    sketched("a@1 a@2 a@10 a@3", SUMMED),
    /n: 3 } replaces .*n: 2 }/,
    sketched("a@1 a@2 a@10 a@3", { ...SUMMED, after: '.keyBy((r) => r.key).maxBy("n")' }),
  ],
  [
    "farFuture",
    sketched("a@1 b@86400 a@2 a@11"),
    "Row 2 moved the watermark on by 23 h 59 min 59 s, and a watermark never goes back. 2 rows",
    sketched("a@1 b@40 a@2 a@11"),
  ],
  [
    "sharedWatermark",
    sketched("fast@1 slow@2 fast@15 slow@3"),
    "Key fast moved the watermark for key slow too",
    sketched("fast@1 slow@4 fast@15 slow@3"),
  ],
  ["sharedWatermark", sketched("a@1 b@15 a@3"), "Key b moved the watermark for key a too", sketched("a@1 b@15 c@3")],
  [
    "idlenessLoses",
    sketched("p1:b@1 p0:a@2 p0:a@4 p0:a@6 p0:a@12 p1:b@3", { partitions: 2, strategy: idle(2) }),
    "Without idleness, Row 6 would have counted",
    sketched("p1:b@11 p0:a@2 p0:a@4 p0:a@6 p0:a@12 p1:b@3", { partitions: 2, strategy: idle(2) }),
  ],
  [
    "daysInUtc",
    sketched("a@1700000000", tumbling(864e5)),
    "start at 08:00. An offset of −8 h",
    sketched("a@1700000000", tumbling("864e5, -288e5")),
    { zone: "Asia/Shanghai" },
  ],
  ["mixedZones", sketched("a@1 a@28803 a@4"), "Row 2 is about 8 h ahead", sketched("a@1 a@30500 a@4")],
  [
    "earlyStart",
    sketched("a@1547718199", tumbling(15000)),
    "1547718199000 − 4000 = 1547718195000",
    sketched("a@1547718195", tumbling(15000)),
  ],
  [
    "secondsForMillis",
    sketched("a@1547718199", { time: "r.ts / 1000" }),
    "reads as 1970-01-18. As seconds it would be 2019-01-17",
    sketched("a@1547718199"),
  ],
  [
    "noWatermarks",
    sketched("a@1 a@50", { strategy: "noWatermarks()" }),
    "only the end of the input",
    sketched("a@1 a@50", { ...CLOCK, strategy: "noWatermarks()" }),
  ],
  [
    "triggerReplaced",
    sketched("a@1 a@2 a@11", BY_THREE),
    "removed with 2 records never emitted",
    sketched("a@1 a@2 a@3 a@11", BY_THREE),
  ],
  [
    "countLeftovers",
    sketched("a@1 a@1 b@1 a@1 a@1", { ...ENDS, windows: "countWindow(3)" }),
    "a has 1 of 3, b has 1 of 3",
    sketched("a@1 a@1 a@1", { ...ENDS, windows: "countWindow(3)" }),
  ],
  ["clockCutShort", sketched("a@1 a@2", { ...CLOCK, ...ENDS }), "do not fire at the end", sketched("a@1 a@2", CLOCK)],
  [
    "newestFirst",
    sketched("a@95 a@71 a@52 a@33 a@14"),
    "4 of 5 rows are too late",
    sketched("a@95 a@14 a@52 a@33 a@71"),
  ],
  [
    "invented",
    maximum("{ t: 1, v: 20 }, { t: 2, v: 30 }"),
    "{ t: 1, v: 30 } never existed",
    maximum("{ t: 1, v: 30 }, { t: 2, v: 20 }"),
  ],
  ["emptyWindow", sketched("a@1 a@35"), "No record fell in [10 s, 20 s)", sketched("a@1 a@15 a@25")],
  [
    "globalWindowGrows",
    sketched("a@1 a@2", { windows: "window(GlobalWindows.create())" }),
    "taken 2 records",
    sketched("a@1 a@2", { windows: "countWindow(2)" }),
  ],
  [
    "stateGrows",
    remembering(""),
    "“seen”, which grows with every key and has 8 entries",
    remembering("if (n > 2) s.clear();"),
  ],
  [
    "stateGrows",
    remembering(""),
    "8 entries",
    remembering("", "d.enableTimeToLive(StateTtlConfig.newBuilder(9000).build());"),
  ],
];

describe.each(PITFALLS)("%s", (kind, raising, says, nearMiss, options) => {
  test("is raised at a line, with the run's numbers, and any fix takes it away", async () => {
    const { body, line, fix } = (await found(raising, options)).find((finding) => finding.kind === kind);
    expect(plainText(body)).toMatch(says);
    expect(line).toBeGreaterThan(0);
    if (!fix) return;
    const mended = await found(applyFix(raising, fix), { ...options, ...settingsFor(fix, 0) });
    expect(mended.map((finding) => finding.kind)).not.toContain(kind);
  });

  test("is not raised by a near miss", async () => {
    expect((await found(nearMiss, options)).map((finding) => finding.kind)).not.toContain(kind);
  });
});

test("the rows that a burst is said to hide are too late at a row a second", async () => {
  const times = fc.array(fc.nat(40), { minLength: 1, maxLength: 8 });
  const windows = [
    "TumblingEventTimeWindows.of(5000)",
    "SlidingEventTimeWindows.of(8000, 4000)",
    "EventTimeSessionWindows.withGap(4000)",
  ];
  const raised = new Set();
  const jobs = fc.tuple(
    fc.array(times, { minLength: 1, maxLength: 2 }),
    fc.constantFrom(...windows),
    fc.constantFrom(1, 1, 2),
  );
  const property = fc.asyncProperty(jobs, async ([inputs, assigner, parallelism]) => {
    const streams = inputs.map(
      (
        input,
      ) => `env.fromData([${input}]).map((t) => t * 1000).setParallelism(${parallelism}).assignTimestampsAndWatermarks(
        WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((t) => t))`,
    );
    const source = scriptOf(
      `[${streams}].reduce((a, b) => a.union(b)).windowAll(${assigner}).reduce((a) => a).print();`,
    );
    const finding = (await found(source, { pace: "burst" })).find(({ kind }) => kind === "paceHidesLateness");
    const said = finding ? Number(/at least (\d+)/.exec(plainText(finding.body))[1]) : 0;
    const { trace } = await formatterOf(source);
    const lost = lostIn(trace.history(trace.job.operators.findIndex(({ window }) => window))).length;
    if (assigner.includes("Session")) expect(said).toBeLessThanOrEqual(lost);
    else expect(said).toBe(lost);
    if (finding) raised.add(`${inputs.length} ${assigner}`);
  });
  await fc.assert(property, { seed: 3, numRuns: 50 });
  expect(raised.size).toBeGreaterThanOrEqual(5);
});

test("trying idleness waits past its timeout, so that the window fires", async () => {
  const source = sketched("p0:a@1 p0:a@14", { partitions: 2 });
  const [{ fix }] = await found(source);
  const { trace } = await formatterOf(applyFix(source, fix), settingsFor(fix, 0));
  expect(trace.history(1).firings).toHaveLength(1);
});

test("a finding is tied to the line that is to blame", async () => {
  const lineOf = async (source) => source.split("\n")[(await found(source))[0].line - 1];
  expect(await lineOf(sketched("a@1 a@50", { strategy: "noWatermarks()" }))).toContain(".window(");
  expect(await lineOf(sketched("a@1 b@86400 a@2"))).toContain(".assignTimestampsAndWatermarks(");
});

test.each(["lateness", "sessions", "partitions", "timers", "interval-join", "endless", "rows"])(
  "the healthy example %s raises no warning",
  async (name) => {
    const read = (file) => readFileSync(`src/ui/examples/pipelines/${file}`, "utf8");
    const findings = await found(read(`${name}.ts`), { files: { "clicks.csv": read("clicks.csv") } });
    expect(findings.filter(({ level }) => level === "warning")).toEqual([]);
  },
);
