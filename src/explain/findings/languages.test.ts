import { describe, expect, test } from "vitest";
import "../../java-library.ts";
import { tools as java } from "../../languages/java/tools.ts";
import { tools as sql } from "../../languages/sql/tools.ts";
import { plainText } from "../../messages/sentence.ts";
import { createRunQueue } from "../../runner/run-queue.ts";
import { passesTrial, trialOfFix } from "../../runner/trials.ts";
import { contentsOf, inThreadPool, tracedRun } from "../../testing/runner.ts";
import { sketchedSql, windowedSum } from "../../testing/sql-sketches.ts";
import { Formatter } from "../formatter.ts";
import { findingsOf } from "./findings.ts";

const series = (length, row) => Array.from({ length }, (_, index) => row(index)).join(" ");
const BACKFILL = series(80, (row) => (row % 2 ? `p1:a@${row >> 1}` : `p0:a@${row * 5}`));
const LEVEL = series(80, (row) => `p${row % 2}:a@${row * 5}`);

/** A job over topics whose rows, such as `p1:a@7`, come one a second. `a` and `b` are their streams, keyed. */
function inJava(statements, rows, { strategy = "<Row>forMonotonousTimestamps()", time = "r.ts", other = "a@1" } = {}) {
  const lines = (text) =>
    text.split(" ").map((row, index) => {
      const [, partition = 0, key, seconds] = /^(?:p(\d):)?(\w+)@(.*)$/.exec(row);
      return JSON.stringify({ key, ts: Math.round(seconds * 1000), _partition: +partition, _arrival: index * 1000 });
    });
  const read = (topic) => `KeyedStream<Row, String> ${topic} = env.fromSource(topic("${topic}"),
      WatermarkStrategy.${strategy}.withTimestampAssigner((r, at) -> ${time}), "${topic}").keyBy(r -> r.key);`;
  const code = `public class Job {
  public static class Row { public String key; public long ts; public long n = 1; }
  static KafkaSource<Row> topic(String name) {
    return KafkaSource.<Row>builder().setBootstrapServers("k:9092").setTopics(name)
      .setValueOnlyDeserializer(new JsonDeserializationSchema<>(Row.class)).build();
  }
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.setParallelism(1);
    ${read("a")}
    ${/\bb\b/.test(statements) ? read("b") : ""}
    ${statements}.print();
    env.execute();
  }
}`;
  return contentsOf(code, { "a.jsonl": lines(rows).join("\n"), "b.jsonl": lines(other).join("\n") }, "java");
}

const keyed = (onElement, onTimer = "", fields = "") => `a.process(new KeyedProcessFunction<String, Row, Long>() {
  transient ValueState<Long> s; ${fields}
  public void open(OpenContext context) { s = getRuntimeContext().getState(new ValueStateDescriptor<>("s", Long.class)); }
  public void processElement(Row r, Context ctx, Collector<Long> out) throws Exception { TimerService timers = ctx.timerService(); ${onElement} }
  public void onTimer(long t, OnTimerContext ctx, Collector<Long> out) throws Exception { TimerService timers = ctx.timerService(); ${onTimer} }
})`;
const generator = (onEvent, onTick = "") => ({
  strategy: `<Row>forGenerator(context -> new WatermarkGenerator<Row>() {
    public void onEvent(Row r, long t, WatermarkOutput out) { ${onEvent} }
    public void onPeriodicEmit(WatermarkOutput out) { ${onTick} } })`,
});
const WINDOW = "window(TumblingEventTimeWindows.of(Duration.ofSeconds(10)))";
const SUM = `a.${WINDOW}.sum("n")`;
const SESSIONS = 'a.window(EventTimeSessionWindows.withGap(Duration.ofSeconds(5))).sum("n")';
const TIMEOUT = keyed("timers.registerEventTimeTimer(r.ts + 5000);", "out.collect(t);");
const LATE = `a.${WINDOW}.allowedLateness(Duration.ofSeconds(5)).sum("n")`;
const TAG = 'new OutputTag<Row>("late") {}';
const INTERVAL_JOIN = `a.intervalJoin(b).between(Duration.ZERO, Duration.ofSeconds(5)).process(new ProcessJoinFunction<Row, Row, String>() {
  public void processElement(Row x, Row y, Context ctx, Collector<String> out) { out.collect(x.key); } })`;
const WINDOW_JOIN = `a.join(b).where(r -> r.key).equalTo(r -> r.key).${WINDOW}.apply((x, y) -> x.key, Types.STRING)`;
const DAYS = 'a.window(TumblingEventTimeWindows.of(Duration.ofDays(1))).sum("n")';
const inZone = (zone) =>
  inJava(DAYS, "a@1700000000", { time: `Instant.ofEpochMilli(r.ts).atZone(${zone}).toInstant().toEpochMilli()` });

function inSql(query, tables, ...replacement) {
  const { code, files } = sketchedSql(query, typeof tables === "string" ? { clicks: tables } : tables);
  return contentsOf(replacement.length > 0 ? code.replace(...replacement) : code, files, "sql");
}
const SQL_SESSIONS = windowedSum("SESSION", "INTERVAL '5' SECOND", "clicks PARTITION BY k");
const tumbled = (table) => `(SELECT * FROM TABLE(TUMBLE(TABLE ${table}, DESCRIPTOR(ts), INTERVAL '10' SECOND)))`;
const SQL_WINDOW_JOIN = `SELECT c.k FROM ${tumbled("clicks")} c JOIN ${tumbled("visits")} w
  ON c.k = w.k AND c.window_start = w.window_start AND c.window_end = w.window_end`;
const SQL_INTERVAL_JOIN =
  "SELECT c.k FROM clicks c JOIN visits w ON c.k = w.k AND w.ts BETWEEN c.ts AND c.ts + INTERVAL '2' SECOND";
const HOP = windowedSum("HOP", "INTERVAL '5' SECOND, INTERVAL '10' SECOND");

// The kind, a job that raises it, what it must say, and a near miss.
const PITFALLS = [
  [
    "emptyPartition",
    inJava(TIMEOUT, "p1:a@1 p1:a@60"),
    "the timer for 6 s of key a cannot fire",
    inJava(TIMEOUT, "a@1 a@60"),
  ],
  ["racingInput", inJava(SUM, BACKFILL), "partition 0 of a was 351 s ahead of partition 1", inJava(SUM, LEVEL)],
  [
    "tooLate",
    inJava(INTERVAL_JOIN, "a@1 a@0.998"),
    "An interval join takes no record",
    inJava(INTERVAL_JOIN, "a@1 a@0.999"),
  ],
  [
    "partnersAcrossEdge",
    inJava(WINDOW_JOIN, "a@9.9 z@30", { other: "a@10.1 z@30" }),
    "200 ms apart",
    inJava(WINDOW_JOIN, "a@9.9 z@30", { other: "a@9.95 z@30" }),
  ],
  [
    "sharedField",
    inJava(keyed("out.collect(++seen);", "", "long seen;"), "a@1 b@2"),
    "The field seen went from 0 to 2",
    inJava(keyed("s.update(r.ts); out.collect(seen);", "", "long seen;"), "a@1 b@2"),
  ],
  [
    "generatorAhead",
    inJava(SUM, "a@1 a@2 a@3", generator("", "out.emitWatermark(new Watermark(System.currentTimeMillis() + 60000));")),
    "ahead of the greatest timestamp",
    inJava(SUM, "a@1 a@2 a@3", generator("out.emitWatermark(new Watermark(t));")),
  ],
  [
    "watermarkAtTimestamp",
    inJava(SUM, "a@9.999 a@9.999", generator("out.emitWatermark(new Watermark(t));")),
    "Emit the timestamp − 1 ms",
    inJava(SUM, "a@9.999 a@9.999", generator("out.emitWatermark(new Watermark(t - 1));")),
  ],
  [
    "microsForMillis",
    inJava(SUM, "a@1700000000", { time: "r.ts * 1000" }),
    "Divided by 1,000 it",
    inJava(SUM, "a@1700000000"),
  ],
  [
    "daysInUtc",
    inZone('ZoneId.of("Asia/Shanghai")'),
    "Asia/Shanghai, which the code names",
    inZone('ZoneId.of("UTC")'),
  ],
  [
    "daysInUtc",
    inZone("ZoneOffset.ofHours(8)"),
    "UTC+8, which the code names, these start at 08:00",
    inZone("ZoneOffset.UTC"),
  ],
  [
    "updatesAddUp",
    inJava(`${LATE}.keyBy(r -> r.key).reduce((x, y) -> { x.n += y.n; return x; })`, "a@1 a@10 a@3"),
    "adds up both",
    inJava(`${LATE}.keyBy(r -> r.key).reduce((x, y) -> y)`, "a@1 a@10 a@3"),
  ],
  [
    "timerFiresAgain",
    inJava(
      keyed("timers.registerEventTimeTimer(r.ts / 10000 * 10000 + 9999);", "out.collect(t);"),
      "a@1 a@12 a@2 a@13",
    ),
    "fired once more",
    inJava(TIMEOUT, "a@1 a@12 a@2 a@13"),
  ],
  [
    "stateLeftBehind",
    inJava(
      keyed("if (s.value() == null) s.update(r.ts); else s.clear();"),
      `a@0 a@1 ${series(12, (row) => `k${row}@${row + 2}`)}`,
    ),
    "of key k0",
    inJava(
      keyed("if (s.value() == null) s.update(r.ts); else s.clear();"),
      series(14, (row) => `k${row >> 1}@${row}`),
    ),
  ],
  ["sessionSplit", inJava(SESSIONS, "a@1 c@7 a@5"), "so the two overlap", inJava(SESSIONS, "a@1 c@5.5 a@5")],
  [
    "sideOutputNotSet",
    inJava(`${SUM}.getSideOutput(${TAG})`, "a@1 a@12 a@2"),
    "sideOutputLateData",
    inJava(`a.${WINDOW}.sideOutputLateData(${TAG}).sum("n").getSideOutput(${TAG})`, "a@1 a@12 a@2"),
  ],

  ["racingInput", inSql(windowedSum(), BACKFILL), "partition 0 of clicks was 351 s ahead", inSql(windowedSum(), LEVEL)],
  [
    "racingInput",
    inSql("SELECT SUM(v) OVER (ORDER BY ts) FROM clicks", BACKFILL),
    /\d+ rows stayed in state/,
    inSql("SELECT SUM(v) OVER (ORDER BY ts) FROM clicks", LEVEL),
  ],
  [
    "emptyPartition",
    inSql(SQL_INTERVAL_JOIN, { clicks: "a@1 a@9", visits: "" }),
    "the join cannot let Row 1 of clicks go",
    inSql(SQL_INTERVAL_JOIN, { clicks: "a@1 a@9", visits: "b@1" }),
  ],
  [
    "lateRows",
    inSql(HOP, "a@30 a@11"),
    "keeps every row is 15.002 s",
    inSql(HOP, { clicks: { rows: "a@30 a@11", bound: 16 } }),
  ],
  [
    "partnersAcrossEdge",
    inSql(SQL_WINDOW_JOIN, { clicks: "a@9.9 z@30", visits: "a@10.1 z@30" }),
    "200 ms apart",
    inSql(SQL_WINDOW_JOIN, { clicks: "a@9.9 z@30", visits: "a@15 z@30" }),
  ],
  [
    "endlessSession",
    inSql(
      SQL_SESSIONS,
      series(20, (row) => `a@${row * 4}`),
    ),
    "gone on for 76 s",
    inSql(
      SQL_SESSIONS,
      series(20, (row) => `a@${row * 6}`),
    ),
  ],
  [
    "sessionsOfOne",
    inSql(
      SQL_SESSIONS,
      series(20, (row) => `a@${row * 6}`),
    ),
    "20 of 20 sessions",
    inSql(
      SQL_SESSIONS,
      series(20, (row) => `a@${row * 4}`),
    ),
  ],
  [
    "generatorAhead",
    inSql(windowedSum(), "a@1 a@2 a@3", "ts - INTERVAL '0'", "ts + INTERVAL '30'"),
    "29 s ahead of the greatest timestamp",
    inSql(windowedSum(), "a@1 a@2 a@3"),
  ],
];

const queue = createRunQueue(inThreadPool);

async function findingIn(kind, contents) {
  const run = await tracedRun(contents);
  return { run, finding: findingsOf(new Formatter(run.trace)).find((each) => each.kind === kind) };
}

describe.each(PITFALLS.map(([kind, ...rest]) => [kind, rest[0].language, ...rest]))(
  "%s in %s (%#)",
  (kind, language, raising, says, nearMiss) => {
    test("is raised with the run's numbers, and any fix passes its trial", async () => {
      const { run, finding } = await findingIn(kind, raising);
      expect(plainText(finding.body)).toMatch(says);
      if (!finding.fix) return;
      const trial = trialOfFix(run, finding.fix, { java, sql }[language]);
      expect(await passesTrial(trial, queue, new AbortController().signal)).toBe(true);
    });

    test("is not raised by a near miss", async () => {
      expect((await findingIn(kind, nearMiss)).finding).toBeUndefined();
    });
  },
);
