import { expect, test } from "vitest";
import { tools as java } from "../languages/java/tools.ts";
import { tools as sql } from "../languages/sql/tools.ts";
import { tools as typescript } from "../languages/typescript/tools.ts";
import { contentsOf, inThreadPool, tracedRun } from "../testing/runner.ts";
import { scriptOf } from "../testing/scripts.ts";
import { createRunQueue } from "./run-queue.ts";
import { runTrial, trialOfFix } from "./trials.ts";

const TOOLS = { typescript, java, sql };
const queue = createRunQueue(inThreadPool);

/** A backlog of five minutes in each of two partitions. */
const rows = Array.from({ length: 120 }, (_, row) => ({ t: (row % 60) * 5000, _partition: row < 60 ? 0 : 1 }));
const files = { "t.jsonl": rows.map((row) => JSON.stringify({ ...row, _arrival: 0 })).join("\n") };

const inTypeScript = (strategy = "", options = "") =>
  scriptOf(`env.fromSource(
  PartitionedSource.of("t.jsonl", { partitions: 2, partition: (r) => r._partition, arrival: () => 0, ${options} }),
  WatermarkStrategy.forMonotonousTimestamps()${strategy}.withTimestampAssigner((r) => r.t))
  .windowAll(TumblingEventTimeWindows.of(10000)).max("t").print();`);

const JAVA = `StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
KafkaSource<String> topic = KafkaSource.<String>builder().setBootstrapServers("k:9092").setTopics("t")
  .setValueOnlyDeserializer(new SimpleStringSchema()).build();
WatermarkStrategy<String> strategy = WatermarkStrategy.<String>forMonotonousTimestamps()
  .withTimestampAssigner((json, at) -> Long.parseLong(json.replaceAll("\\\\D", "")));
env.fromSource(topic, strategy, "t").windowAll(TumblingEventTimeWindows.of(Duration.ofSeconds(10))).reduce((a, b) -> b).print();
env.execute();`;

const SQL = `CREATE TABLE t (t BIGINT, ts AS TO_TIMESTAMP_LTZ(t, 3), WATERMARK FOR ts AS ts - INTERVAL '1' SECOND) WITH (
  'connector' = 'kafka', 'topic' = 't', 'properties.bootstrap.servers' = 'k:9092',
  'format' = 'json'
);
SELECT COUNT(*) FROM TUMBLE(TABLE t, DESCRIPTOR(ts), INTERVAL '10' SECOND) GROUP BY window_start, window_end;`;

async function tried(code, language, data = files) {
  const run = await tracedRun(contentsOf(code, data, language));
  const { operators } = run.job;
  const lines = operators.filter(({ watermarks }) => watermarks && watermarks.kind !== "none").map(({ line }) => line);
  const goals = [{ kind: "lessState", operator: operators.find(({ window }) => window).id }];
  const trial = trialOfFix(run, { kind: "alignment", lines, millis: 10_000, goals }, TOOLS[language]);
  return trial && { code: trial.changes.code, ...(await runTrial(trial, queue, new AbortController().signal)) };
}

test.each([
  ["typescript", inTypeScript(), 'Timestamps().withWatermarkAlignment("sources", Duration.ofSeconds(10))'],
  ["typescript", inTypeScript('.withWatermarkAlignment("own", 9e6, 500)'), '("own", Duration.ofSeconds(10), 500)'],
  ["java", JAVA, 'Timestamps().withWatermarkAlignment("sources", Duration.ofSeconds(10))'],
  [
    "sql",
    SQL,
    "'json',\n  'scan.watermark.alignment.group' = 'sources',\n  'scan.watermark.alignment.max-drift' = '10 s'\n)",
  ],
])("alignment is written into %s, and its trial measures the windows saved (%#)", async (language, before, added) => {
  const { code, hasPassed, peaks } = await tried(before, language);
  expect(code).toContain(added);
  expect([hasPassed, peaks.before]).toEqual([true, { of: "windows", count: 30 }]);
  expect(peaks.after.count).toBeLessThan(5);
});

test("alignment is no fix if the rows that it leaves unread would have given results", async () => {
  const shorter = { "t.jsonl": files["t.jsonl"].split("\n").slice(0, 70).join("\n") };
  const open = inTypeScript("", "bounded: false");
  expect((await tried(open, "typescript", shorter)).hasPassed).toBe(true);
  const eager = open.replace('.max("t")', '.trigger(CountTrigger.of(1)).max("t")');
  expect((await tried(eager, "typescript", shorter)).hasPassed).toBe(false);
});

test("it is not written where it would have no effect", async () => {
  const ofFile = SQL.replace(/'connector'.*/, "'connector' = 'filesystem', 'path' = 't.jsonl',");
  expect(await tried(ofFile, "sql")).toBeUndefined();
  const assigned = scriptOf(`env.readJsonLines("t.jsonl")
    .assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((r) => r.t))
    .windowAll(TumblingEventTimeWindows.of(10000)).max("t").print();`);
  expect(await tried(assigned, "typescript")).toBeUndefined();
});
