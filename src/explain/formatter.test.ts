import { describe, expect, test } from "vitest";
import "../java-library.ts";
import "../table-library.ts";
import { contentsOf, tracedRun } from "../testing/runner.ts";
import { scriptOf } from "../testing/scripts.ts";
import { Formatter } from "./formatter.ts";

const formatterFor = async (code, files = {}, language = undefined) =>
  new Formatter((await tracedRun(contentsOf(language ? code : scriptOf(code), files, language))).trace);

const javaJob = (body) => `import java.time.Duration;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.serialization.SimpleStringSchema;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
public class Job {
  static KafkaSource<String> topic(String name) {
    return KafkaSource.<String>builder().setBootstrapServers("kafka:9092").setTopics(name)
      .setValueOnlyDeserializer(new SimpleStringSchema()).build();
  }
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    ${body}
    env.execute();
  }
}`;
const TABLE = `CREATE TABLE t (k STRING, ts TIMESTAMP(3), WATERMARK FOR ts AS ts)
  WITH ('connector' = 'filesystem', 'path' = 't.csv', 'format' = 'csv');`;
const ROWS = { "t.csv": "a,2026-03-01 12:00:01\nb,2026-03-01 12:00:12\n" };

describe("sources have different names", () => {
  async function namesOf(...given: Parameters<typeof formatterFor>) {
    const formatter = await formatterFor(...given);
    return formatter.trace.job.operators.filter(({ source }) => source).map((each) => formatter.streamName(each));
  }

  test.each([
    ["env.fromData([1]).union(env.fromSequence(1, 2)).print();", ["fromData", "fromSequence"]],
    ["\nconst a = env.fromData([1]);\nconst b: any = env\n  .fromData([2]);\na.union(b).print();", ["a", "b"]],
    ['env.fromData([1]).uid("old").union(env.fromData([2]).uid("new")).print();', ["old", "new"]],
    [
      "\nconst all = env.fromData([1])\n.union(env.fromData([2]));\nall.print();",
      ["fromData (line 2)", "fromData (line 3)"],
    ],
    [
      "\nconst a = env.fromData([1]);\nconst b = a.union(env.fromData([2]));\nb.print();",
      ["fromData (line 2)", "fromData (line 3)"],
    ],
    ["env.fromData([1]).union(env.fromData([2])).print();", ["fromData #1", "fromData #2"]],
    [
      "\nconst read = (n) => { const s = env.fromData([n]); return s; };\nread(1).union(read(2)).print();",
      ["fromData #1", "fromData #2"],
    ],
    ['env.readTextFile("t.csv").name("in").union(env.readTextFile("u.csv").name("in")).print();', ["t.csv", "u.csv"]],
    [
      '\nconst a = env.readTextFile("t.csv");\nconst b = env.readTextFile("t.csv");\na.union(b).print();',
      ["t.csv (a)", "t.csv (b)"],
    ],
  ])("%s", async (code, names) => expect(await namesOf(code, { ...ROWS, "u.csv": "x" })).toEqual(names));

  test("in Java, by their topics or variables", async () => {
    const code = javaJob(`DataStream<String> few = env.fromData("a");
      DataStream<String> more =
        env.fromData("b");
      few.union(more, env.fromSource(topic("orders"), WatermarkStrategy.noWatermarks(), "Kafka"),
        env.fromSource(topic("pays"), WatermarkStrategy.noWatermarks(), "Kafka")).print();`);
    expect(await namesOf(code, { "orders.txt": "x", "pays.txt": "y" }, "java")).toEqual([
      "few",
      "more",
      "orders",
      "pays",
    ]);
  });

  test("and so have their rows", async () => {
    const formatter = await formatterFor("env.fromData([1]).union(env.fromData([2])).print();");
    const { arrivals } = formatter.trace.history(2);
    expect(arrivals.map(({ record }) => formatter.recordName(record))).toEqual([
      "Row 1 of fromData #1",
      "Row 1 of fromData #2",
    ]);
  });
});

describe("a key that is a time is shown as one", () => {
  async function lastKeysOf(...given: Parameters<typeof formatterFor>) {
    const formatter = await formatterFor(...given);
    const histories = formatter.trace.job.operators.map(({ id }) => formatter.trace.history(id));
    const history = histories.findLast(({ keys }) => keys.length > 0);
    return history.keys.map((key) => formatter.key(history, key));
  }
  const stamped = (rows) => `env.fromData(${JSON.stringify(rows)})
    .assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((r) => r.t))`;
  const keyed = (key) => `.keyBy((r) => ${key}).reduce((a) => a).print();`;

  test.each([
    ["r.end", ["10 s", "20 s"]],
    ["r.start", ["0 s", "10 s"]],
    ['["a", r.end]', ['["a", 10 s]', '["a", 20 s]']],
    ["({ n: r.total, end: r.end })", ["{ n: 20000, end: 10 s }", "{ n: 10000, end: 20 s }"]],
    ["r.total", ["20000", "10000"]],
    ["0", ["0"]],
  ])("after a window, %s", async (key, names) => {
    const windows = `${stamped([
      { t: 1, n: 20000 },
      { t: 12000, n: 10000 },
    ])}.windowAll(TumblingEventTimeWindows.of(10000))
      .apply((w, all, out) => out.collect({ start: w.getStart(), end: w.getEnd(), total: all[0].n }))`;
    expect(await lastKeysOf(windows + keyed(key))).toEqual(names);
  });

  const NOON = Date.UTC(2026, 2, 1, 12);
  test.each([
    ["r.t - (r.t % 3600000)", ["12:00:00", "13:00:00"]],
    ["r.t", ["12:00:00.007", "13:00:00.009"]],
    ["r.t + 12345", [`${NOON + 12352}`, `${NOON + 3612354}`]],
    ["r.id", ["4000000000000", "5000000000000"]],
  ])("among dates, %s", async (key, names) => {
    const rows = [
      { t: NOON + 7, id: 4e12 },
      { t: NOON + 3_600_009, id: 5e12 },
    ];
    expect(await lastKeysOf(stamped(rows) + keyed(key))).toEqual(names);
  });

  test("but not a small id that is also the timestamp", async () => {
    expect(await lastKeysOf(stamped([{ t: 1000 }, { t: 2000 }]) + keyed("r.t"))).toEqual(["1000", "2000"]);
  });

  test("in Java", async () => {
    const code = javaJob(`env.fromData(Tuple2.of(${NOON}L, 1), Tuple2.of(${NOON + 61_000}L, 1))
      .assignTimestampsAndWatermarks(WatermarkStrategy.<Tuple2<Long, Integer>>forMonotonousTimestamps().withTimestampAssigner((r, t) -> r.f0))
      .keyBy(r -> r.f0 / 60000 * 60000).sum(1).print();`);
    expect(await lastKeysOf(code, {}, "java")).toEqual(["12:00:00", "12:01:00"]);
  });

  test("in SQL", async () => {
    const code = `${TABLE} SELECT window_end, COUNT(*) FROM TUMBLE(TABLE t, DESCRIPTOR(ts), INTERVAL '10' SECOND) GROUP BY window_end;`;
    expect(await lastKeysOf(code, ROWS, "sql")).toEqual(["12:00:10", "12:00:20"]);
  });
});
