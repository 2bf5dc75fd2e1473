import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { tools } from "../../languages/typescript/tools.ts";
import { plainText } from "../../messages/sentence.ts";
import { createRunQueue } from "../../runner/run-queue.ts";
import { passesTrial, trialOfFix } from "../../runner/trials.ts";
import { flawsOf } from "../../testing/chinese.ts";
import { formatterOf } from "../../testing/run.ts";
import { contentsOf, inThreadPool, tracedRun } from "../../testing/runner.ts";
import { scriptOf, sketched, unioned } from "../../testing/scripts.ts";
import { GALLERY } from "../../ui/examples/gallery.ts";
import { totalsOf } from "../balance.ts";
import { Formatter } from "../formatter.ts";
import { isLost } from "../losses.ts";
import { reasonFor } from "../reasons.ts";
import { zh } from "../zh.ts";
import { findingsOf } from "./findings.ts";

const fault = (name) => readFileSync(`src/explain/findings/faults/${name}.txt`, "utf8");
const series = (length, row) => Array.from({ length }, (_, index) => row(index)).join(" ");
const windows = (assigner, more = "") => ({ windows: `window(${assigner})${more}` });
const TUMBLING = "TumblingEventTimeWindows.of(10000)";
const LATENESS = windows(TUMBLING, ".allowedLateness(5000)");
const SESSIONS = windows("EventTimeSessionWindows.withGap(5000)");
const MONOTONOUS = "forMonotonousTimestamps()";

/** A keyed function in the place of a sketch's window. It has the state `s` and the timer service `timers`. */
function keyed(source, onElement, onTimer = "") {
  const opening = `const timers = ctx.timerService(), s = this.getRuntimeContext().getState(new ValueStateDescriptor("s"));`;
  return source.replace(
    /\.window\(.*\n.*\.sum\("n"\)/,
    `.process(new (class extends KeyedProcessFunction {
      processElement(r, ctx, out) { ${opening} ${onElement} }
      onTimer(t, ctx, out) { ${opening} ${onTimer} }
    })())`,
  );
}
const timeout = (source) => keyed(source, "timers.registerEventTimeTimer(r.ts + 5000);", "out.collect(t);");
const joined = (source) =>
  source.replace(
    /\nenv\.([^]*)\.window\(.*\n.*\.sum\("n"\)/,
    "\nconst s = env.$1; s.intervalJoin(s).between(0, 2000).process((a, b, ctx, out) => out.collect(a))",
  );
const generator = (onEvent) => `forGenerator(() => ({ onEvent(r, t, o) { ${onEvent} }, onPeriodicEmit() {} }))`;
const lateOutput = (rows, calls, name = "late") =>
  sketched(rows, { ...windows(TUMBLING, calls), after: `.getSideOutput(new OutputTag("${name}"))` });
const TO_LATE = '.sideOutputLateData(new OutputTag("late"))';

/** Partition 0 has a row every 10 s of event time, and partition 1 one every second. */
const BACKFILL = series(120, (row) => (row % 2 ? `p1:a@${row >> 1}` : `p0:a@${row * 5}`));
const LEVEL = series(120, (row) => `p${row % 2}:a@${row * 5}`);
const QUIET = "p1:a@1 p0:a@14 p0:a@18 p0:a@25";
/** Partition 0 has every fourth row, and is far behind in event time. */
const SLOW = series(40, (row) => (row % 4 ? `p1:a@${row * 10}` : `p0:a@${row / 4}`));
const TWO = { partitions: 2 };

// The kind, a job that raises it, what it must say, a near miss as a job or as a replacement, and how both are run.
const PITFALLS = [
  [
    "tooLate",
    fault("interval-join-drop"),
    /^Row 3 of left \(0.998 s\) came when the watermark was at 0.999 s. An interval join.* is 1 ms.$/,
    [" a@0.998", ""],
  ],
  ["tooLate", fault("suggestion-too-small"), "keeps every row is 15.001 s", ["BOUND = 0", "BOUND = 15001"]],
  [
    "partlyCounted",
    fault("suggestion-too-small").replace("BOUND = 0", "BOUND = 15000"),
    "is 15.001 s",
    ["15000", "15001"],
  ],
  [
    "lateUpdateLost",
    fault("late-update-lost"),
    /^Row 4 .* removed at 4 s, which was sooner than its timer for 63 s/,
    [" a@7500", ""],
    { wait: 180_000 },
  ],
  [
    "daysInUtc",
    fault("day-in-another-zone"),
    /in Asia\/Shanghai, which the code names, these start at 08:00. An offset of −8 h/,
    ["Asia/Shanghai", "UTC"],
  ],
  [
    "sharedField",
    fault("field-shared-by-keys"),
    /from Set \{\} to Set \{0, 11000\}.* 2 keys .* key b has no result/,
    [/b@/g, "a@"],
  ],
  [
    "endedAndIdle",
    fault("finished-and-idle"),
    /history had ended, and live and pays were idle.* 4 rows were too late/,
    ['rows("a@1")', 'rows("a@1"), { bounded: false }'],
    { wait: 5000 },
  ],
  [
    "timerFiresAgain",
    fault("late-firing-into-timer"),
    /^Row 4 came late.*"10000: a=1 b=1".*"10000: b=2"/,
    [".allowedLateness(5000)", ""],
  ],
  [
    "microsForMillis",
    fault("microseconds"),
    /year 55,840. Divided by 1,000 it would be 2023-11-14/,
    ["(t) => t)", "(t) => t / 1000)"],
  ],
  [
    "partnersAcrossEdge",
    fault("partners-across-an-edge"),
    /200 ms apart, but a window ends between them, at 10 s.* 2 times/,
    ["o1@10.1 o2@20.1", "o1@15 o2@19"],
  ],
  [
    "partnersAcrossEdge",
    fault("partners-across-an-edge").replace("o1@10.1", "o1@17"),
    /200 ms apart, but a window ends between them, at 20 s.* 2 times to rows less than a window's length apart/,
    ["o2@20.1", "o2@27"],
  ],
  [
    "timersCutShort",
    fault("timers-at-the-end"),
    "so 3 rows, such as Row 2, are in no result",
    ["u1@1 u2@2 u1@3 u1@4 u1@5 u2@6", "u1@1 u1@3 u1@4"],
  ],
  [
    "emptyPartition",
    fault("timers-wait"),
    /partition 1 .*the timer for 6 s of key a cannot fire/,
    ["partitions: 2", "partitions: 1"],
  ],
  [
    "generatorAhead",
    fault("wall-clock-watermark"),
    /at 10:00:00.800, which is 2 h 42 min 40.8 s ahead .* 07:17:20.* follow the clock/,
    ["Date.now()", "Date.now() - 3 * 3600_000"],
  ],
  [
    "watermarkAtTimestamp",
    fault("watermark-equals-timestamp"),
    /Row 1, 59.999 s, as the watermark.* Row 2/,
    ["Watermark(t)", "Watermark(t - 1)"],
  ],

  ["emptyPartition", joined(sketched("p0:a@1 p0:a@14", TWO)), "the join cannot let Row 1 go", ['"p":0', '"p":1']],
  [
    "emptyPartition",
    sketched("p0:a@1 p0:a@14", { ...TWO, ...windows(TUMBLING, ".trigger(ContinuousEventTimeTrigger.of(1000))") }),
    "[0 s, 10 s) of key a cannot fire",
    ['"p":0', '"p":1'],
  ],
  [
    "emptyPartition",
    unioned(["a@1 a@14", MONOTONOUS], ["b@1", MONOTONOUS]).replace(/\[\{[^\]]*"b"[^\]]*\]/, "[]"),
    "no record from fromData (line 3)",
    unioned(["a@1 a@14", MONOTONOUS], ["b@1", MONOTONOUS]),
  ],
  [
    "emptyPartition",
    fault("late-update-lost")
      .replace(
        /fromData\((rows.*?\)), \{.*\}\).assignTimestampsAndWatermarks\(/,
        "fromSource(PartitionedSource.of($1, { partitions: 2, partition: () => 0, bounded: false }), ",
      )
      .replace("import {", "import { PartitionedSource,"),
    "of key a still waits",
    ["partitions: 2", "partitions: 1"],
  ],
  [
    "lastWindowWaits",
    sketched("a@1", windows(TUMBLING, ".trigger(ContinuousEventTimeTrigger.of(4000))")),
    "needs an event at 4.001 s",
    ["bounded: false", "bounded: true"],
  ],
  [
    "quietInput",
    timeout(sketched(QUIET, TWO)),
    "the timer for 6 s of key a cannot fire",
    timeout(sketched(`${QUIET} p1:a@26`, TWO)),
  ],
  ...[MONOTONOUS, `${MONOTONOUS}.withWatermarkAlignment("g", 60000)`].map((strategy) => [
    "quietInput",
    sketched(`${SLOW} ${series(6, (row) => `p1:a@${400 + row}`)}`, { ...TWO, strategy }),
    "since Row 37",
    sketched(SLOW, { ...TWO, strategy }),
    { wait: 30_000 },
  ]),
  [
    "quietInput",
    joined(sketched(QUIET, TWO)),
    "the join cannot let Row 1 go",
    joined(sketched(`${QUIET} p1:a@26`, TWO)),
  ],
  [
    "stalledInput",
    timeout(sketched(`p1:a@1 ${series(7, (row) => `p0:a@${row * 5 + 2}`)} p1:a@41`, TWO)),
    "the timer for 6 s of key a did not fire until 8 s",
    timeout(sketched(LEVEL, TWO)),
  ],
  [
    "noWatermarks",
    timeout(sketched("a@1 a@50", { strategy: "noWatermarks()" })),
    "fire these timers",
    ["registerEventTime", "registerProcessingTime"],
  ],
  [
    "noWatermarks",
    joined(sketched("a@1 a@50", { strategy: "noWatermarks()" })),
    "clear the state of this join",
    ["noWatermarks()", MONOTONOUS],
  ],
  [
    "noWatermarks",
    unioned(["a@1 a@14 a@25", MONOTONOUS], ["b@1", "noWatermarks()"]),
    "fire these windows",
    [/("b".*)bounded: false/, "$1bounded: true"],
  ],
  [
    "noTicks",
    sketched("a@1 a@14").replace("const rows", "env.getConfig().setAutoWatermarkInterval(0); const rows"),
    "Row 2 (14 s) has come",
    ["Interval(0)", "Interval(100)"],
  ],
  [
    "lastWindowWaits",
    timeout(sketched("a@1 a@7")),
    "The timer for 12 s of key a needs an event at 12.001 s or later",
    ["bounded: false", "bounded: true"],
  ],
  [
    "generatorBehind",
    sketched("a@1 a@12 a@25", { strategy: generator("") }),
    "Row 3 (25 s) has come, but fromData has emitted no watermark",
    sketched("a@1 a@2 a@3", { strategy: generator("") }),
  ],
  [
    "generatorBehind",
    timeout(sketched("a@1700000000 a@1700000060", { strategy: generator("o.emitWatermark(new Watermark(t / 1000))") })),
    "looks like seconds",
    ["t / 1000", "t - 600000"],
  ],
  [
    "racingInput",
    sketched(BACKFILL, TWO),
    /partition 0 .* 531 s ahead of partition 1 .* 54 open windows .* peak is 55 open windows/,
    sketched(LEVEL, TWO),
  ],
  ["racingInput", timeout(sketched(BACKFILL, TWO)), /\d+ timers stayed in state/, timeout(sketched(LEVEL, TWO))],
  [
    "racingInput",
    joined(sketched(BACKFILL, { ...TWO, source: "bounded: true" })),
    "ahead of partition 1",
    joined(sketched(LEVEL, TWO)),
  ],
  [
    "racingInput",
    unioned([series(60, (row) => `a@${row * 10}`), MONOTONOUS], [series(60, (row) => `a@${row}`), MONOTONOUS]),
    "only if its strategy is given to fromSource",
    sketched(LEVEL, TWO),
  ],

  [
    "racingInput",
    sketched(BACKFILL, { ...TWO, source: "arrival: () => 0" }),
    "At 0 s, partition 0",
    sketched(LEVEL, { ...TWO, source: "arrival: () => 0" }),
  ],
  [
    "racingInput",
    sketched(BACKFILL, { ...TWO, strategy: `${MONOTONOUS}.withWatermarkAlignment("g", 36e5)` }),
    "allows a drift of 1 h",
    ["36e5", "20000"],
  ],
  [
    "quietInput",
    sketched(`${QUIET} p0:a@26`, { ...TWO, strategy: `${MONOTONOUS}.withWatermarkAlignment("g", 1000)` }),
    "since Row 1",
    sketched(LEVEL, { ...TWO, strategy: `${MONOTONOUS}.withWatermarkAlignment("g", 1000)` }),
  ],

  [
    "stateLeftBehind",
    fault("cleared-state-still-waiting").replace("length: 0", "length: 12"),
    /“first” .* \d+ entries .* key r0, from 2 s/,
    ["if (r.start) ctx", "ctx"],
  ],
  [
    "stateGrows",
    keyed(sketched(series(8, (row) => `k${row}@${row}`)), "s.update(1);"),
    "has 8 entries",
    ["s.update(1);", "s.update(1); timers.registerEventTimeTimer(r.ts + 864e5);"],
  ],
  [
    "timersPileUp",
    keyed(
      sketched(series(90, (row) => `a@${row}`)),
      "s.update(r.ts); timers.registerEventTimeTimer(r.ts + 30000);",
      "if (t === s.value() + 30000) out.collect(t);",
    ),
    "Up to 32 timers are pending at once for 1 key",
    ["s.update(r.ts);", "timers.deleteEventTimeTimer(s.value() + 30000); s.update(r.ts);"],
  ],
  [
    "timersNeverStop",
    keyed(
      sketched("a@1 b@1 c@1 d@100"),
      "timers.registerEventTimeTimer(r.ts + 10000);",
      "timers.registerEventTimeTimer(t + 10000);",
    ),
    "Key a has had no row since Row 1, and its timer has fired 9 times since. 3 keys",
    ["timers.registerEventTimeTimer(t +", "if (t < 80000) timers.registerEventTimeTimer(t +"],
  ],
  [
    "timerFiresAgain",
    keyed(
      sketched("a@1 a@12 a@2 a@13"),
      "timers.registerEventTimeTimer(r.ts - (r.ts % 10000) + 9999);",
      "out.collect(t);",
    ),
    "Row 3 (2 s) came when the watermark was at 11.999 s",
    ['"a","ts":2000', '"b","ts":2000'],
  ],
  [
    "sharedField",
    keyed(sketched("a@1 b@2"), "out.collect(++this.seen);").replace("processElement", "seen = 0; processElement"),
    "from 0 to 2",
    ["++this.seen", "this.seen"],
  ],

  [
    "updatesAddUp",
    sketched("a@1 a@2 a@10 a@3", {
      ...LATENESS,
      after: ".keyBy((r) => r.key).reduce((a, b) => ({ ...a, n: a.n + b.n }))",
    }),
    "reduce adds up both",
    ["a.n + b.n", "b.n"],
  ],
  [
    "updatesAddUp",
    sketched("a@1 a@2 a@10 a@3 a@70", {
      ...LATENESS,
      after: '.windowAll(TumblingEventTimeWindows.of(60000)).sum("n")',
    }),
    "windowAll · sum adds up both",
    ["60000)).sum", "60000)).max"],
  ],
  [
    "updatesAddUp",
    sketched("a@1 a@2 a@10 a@3 a@70", {
      ...LATENESS,
      after: ".windowAll(TumblingEventTimeWindows.of(60000)).reduce((a) => a)",
    }),
    "has both in one window",
    ["Lateness(5000)", "Lateness(0)"],
  ],
  [
    "updateTooLate",
    sketched("a@1 a@11 a@3", { ...LATENESS, after: `.windowAll(${TUMBLING}).sum("n")` }),
    /^Row 3 came late.* 1.001 s/,
    ["Lateness(5000)", "Lateness(0)"],
  ],

  [
    "endlessSession",
    sketched(
      series(20, (row) => `a@${row * 4}`),
      SESSIONS,
    ),
    "has gone on for 76 s, with no pause longer than the gap of 5 s",
    ["withGap(5000)", "withGap(3000)"],
  ],
  [
    "sessionsOfOne",
    sketched(
      series(12, (row) => `a@${row * 6}`),
      SESSIONS,
    ),
    /12 of 12 sessions. The gap is 5 s.* is 6 s/,
    ["withGap(5000)", "withGap(7000)"],
  ],
  [
    "sessionSplit",
    sketched("a@1 b@7 a@5", SESSIONS),
    "Row 3 belongs with [1 s, 6 s) of key a, but that had been removed",
    sketched("a@1 b@5.5 a@5", SESSIONS),
  ],
  [
    "sessionChanged",
    sketched("a@1 b@7 a@5 b@20", { windows: `${SESSIONS.windows}.allowedLateness(9000)` }),
    "[1 s, 6 s) of key a had fired, and then became part of [1 s, 10 s)",
    ['"ts":7000', '"ts":5500'],
  ],

  [
    "sideOutputNotSet",
    lateOutput("a@1 a@12 a@2", ""),
    "“late” is empty, though 1 row was dropped as too late",
    lateOutput("a@1 a@12 a@2", TO_LATE),
  ],
  [
    "sideOutputMisnamed",
    lateOutput("a@1 a@12 a@2", TO_LATE, "Late"),
    "“Late” is read, and is empty. 1 record went to “late”",
    ['"Late"', '"late"'],
  ],
  [
    "sideOutputUnread",
    sketched("a@1 a@12 a@2", windows(TUMBLING, TO_LATE)),
    "1 record went to “late”",
    lateOutput("a@1 a@12 a@2", TO_LATE),
  ],
  [
    "sideOutputEmpty",
    lateOutput("a@8 a@2 a@12", TO_LATE),
    "such as Row 2, came behind the watermark",
    lateOutput("a@8 a@12 a@2", TO_LATE),
  ],
  [
    "sideOutputEmpty",
    lateOutput("a@8 a@12 a@2", `.allowedLateness(5000)${TO_LATE}`),
    "within the allowed lateness",
    ["Lateness(5000)", "Lateness(0)"],
  ],
  [
    "sideOutputEmpty",
    lateOutput("a@8 a@2", TO_LATE).replace(MONOTONOUS, "forBoundedOutOfOrderness(9000)"),
    "had not yet passed any of them",
    lateOutput("a@2 a@8", TO_LATE),
  ],
];

const queue = createRunQueue(inThreadPool);

async function findingIn(kind, code, options) {
  const contents = contentsOf(code);
  const run = await tracedRun({ ...contents, settings: { ...contents.settings, ...options } });
  const [finding, chinese] = [undefined, zh].map((words) =>
    findingsOf(new Formatter(run.trace, "auto", words)).find((each) => each.kind === kind),
  );
  return { run, finding, chinese };
}

describe.each(PITFALLS)("%s (%#)", (kind, raising, says, nearMiss, options) => {
  test("is raised with the run's numbers, in both languages, and any fix passes its trial", async () => {
    const { run, finding, chinese } = await findingIn(kind, raising, options);
    expect(plainText(finding.body)).toMatch(says);
    expect(flawsOf(`${chinese.title}。${plainText(chinese.body)}`)).toEqual([]);
    if (!finding.fix) return;
    expect(await passesTrial(trialOfFix(run, finding.fix, tools), queue, new AbortController().signal)).toBe(true);
  });

  test("is not raised by a near miss", async () => {
    const code = Array.isArray(nearMiss) ? raising.replace(...nearMiss) : nearMiss;
    expect((await findingIn(kind, code, options)).finding).toBeUndefined();
  });
});

test("a window that did fire at its end is not said to have lost that to its trigger", async () => {
  expect((await findingIn("triggerReplaced", fault("late-update-lost"), { wait: 180_000 })).finding).toBeUndefined();
});

test.each([[[]], [[17_500]], [[8500, 19_500]]])("failures at %j neither make a stall nor hide one", async (failAt) => {
  const stallIn = async (rows) => {
    const code = timeout(sketched(rows, TWO)).replace("const rows", "env.enableCheckpointing(10000); const rows");
    return (await findingIn("stalledInput", code, { failAt })).finding;
  };
  expect(await stallIn(BACKFILL)).toBeUndefined();
  const stalled = `${series(30, (row) => `p${row % 2}:a@${row}`)} ${series(9, (row) => `p0:a@${row * 5 + 30}`)} p1:a@80`;
  expect(plainText((await stallIn(stalled)).body)).toContain("From 29 s, there was no record from partition 1");
});

test("nothing waits once its state and its timer are cleared", async () => {
  const { trace } = await formatterOf(fault("cleared-state-still-waiting"));
  expect(totalsOf(trace.history(2), trace.moments.last)).toMatchObject({ waiting: 0, neverEmitted: 1, filtered: 1 });
});

test.each([
  ["interval-join-drop", /An interval join takes no record/, /window/],
  ["suggestion-too-small", /only the last of its 2 windows.* an out-of-orderness of 15.001 s/, /join/],
])("the reason for the lost row of %s has its operator's own rule", async (name, says, neverSays) => {
  const formatter = await formatterOf(fault(name));
  const { trace } = formatter;
  const lost = trace.job.operators.flatMap(({ id }) => trace.history(id).arrivals.filter(isLost));
  const said = reasonFor(formatter, lost[0], Infinity).sentences.map(plainText).join(" ");
  expect(said).toMatch(says);
  expect(said).not.toMatch(neverSays);
});

test("a field is not said to be shared where no function has keys", async () => {
  const code = scriptOf(
    "env.fromElements(1, 2).map(new (class extends RichMapFunction { n = 0; map() { return ++this.n; } })()).print();",
  );
  expect(findingsOf(await formatterOf(code))).toEqual([]);
});

test("the example of a backfill races only without its alignment, which the fix brings back", async () => {
  const { code, files } = GALLERY.backfill;
  const runs = [code, code.replace(/\.withWatermarkAlignment\([^]*?\)\)/, "")].map((each) => contentsOf(each, files));
  const [aligned, racing] = [await tracedRun(runs[0]), await tracedRun(runs[1])];
  const raceIn = ({ trace }) => findingsOf(new Formatter(trace)).find(({ kind }) => kind === "racingInput");
  expect(raceIn(aligned)).toBeUndefined();
  expect(await passesTrial(trialOfFix(racing, raceIn(racing).fix, tools), queue, new AbortController().signal)).toBe(
    true,
  );
});

test("behind a function with timers, no bound is promised to keep every row", async () => {
  const timed = `.keyBy((r) => r.key).process(new (class extends KeyedProcessFunction {
    processElement(r, ctx, out) { ctx.timerService().registerEventTimeTimer(r.ts + 1); out.collect(r); }
  })()).name("match").keyBy((r) => r.key)`;
  const findings = findingsOf(await formatterOf(sketched("a@1 a@15 a@2").replace(".keyBy((r) => r.key)", timed)));
  const said = plainText(findings.find(({ kind }) => kind === "tooLate").body);
  expect(said).toContain("needed an out-of-orderness of 5.001 s. That would also delay the timers of match");
  expect(said).not.toContain("every row");
});
