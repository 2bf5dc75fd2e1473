// One job, which counts each user's events in windows of ten seconds, for each kind of input in each language.
import "../java-library.ts";
import { KafkaSource } from "../functions/connector-sources.ts";
import type { Contents } from "../workspace/workspace.ts";
import { contentsOf } from "./runner.ts";

export interface UserEvent {
  /** Six digits that start with 9, so that the id can be found in any record that is made from the event. */
  id: number;
  user: string;
  ts: number;
  partition: number;
}

type Events = readonly UserEvent[];

const lines = (events: Events, lineOf: (event: UserEvent, place: number) => string): string =>
  events.map((event, place) => `${lineOf(event, place)}\n`).join("");
const csv = ({ id, user, ts }: UserEvent): string => `${id},${user},${ts}`;
const json = ({ id, user, ts }: UserEvent, more = {}): string => JSON.stringify({ id, user, ts, ...more });
const dumped = (event: UserEvent, place: number): string =>
  `CreateTime:${event.ts}\tPartition:${event.partition}\tOffset:${place}\t${event.user}\t${json(event)}`;

const STRATEGY = "WatermarkStrategy.forBoundedOutOfOrderness(1000).withTimestampAssigner((e) => e.ts)";
const STAMPED = `.assignTimestampsAndWatermarks(${STRATEGY})`;
const PARSED = `.map((line) => line.split(",")).map(([id, user, ts]) => ({ id, user, ts: +ts }))${STAMPED}`;

function typescriptJob(stream: string, files: Record<string, string> = {}, before = ""): Contents {
  const code = `import { KafkaSource, PartitionedSource, StreamExecutionEnvironment, TumblingEventTimeWindows, WatermarkStrategy } from "tidemark";
const env = StreamExecutionEnvironment.getExecutionEnvironment();
${before}
${stream}
  .map((e) => [e.user, 1]).keyBy((e) => e[0]).window(TumblingEventTimeWindows.of(10000)).sum(1).print();
env.execute();`;
  return contentsOf(code, files);
}

function sqlJob(
  options: string,
  files: Record<string, string>,
  columns = "id INT, `user` STRING, ts BIGINT",
): Contents {
  const time = columns.startsWith("id") ? "ts" : "CAST(SPLIT_INDEX(line, ',', 2) AS BIGINT)";
  const code = `CREATE TABLE events (${columns}, t AS TO_TIMESTAMP_LTZ(${time}, 3), WATERMARK FOR t AS t - INTERVAL '1' SECOND) WITH (${options});
SELECT \`user\`, window_start, COUNT(*) FROM TABLE(TUMBLE(TABLE events, DESCRIPTOR(t), INTERVAL '10' SECOND)) GROUP BY \`user\`, window_start, window_end;`;
  return contentsOf(code, files, "sql");
}

function javaJob(stream: string, files: Record<string, string> = {}): Contents {
  const code = `StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
${stream}
  .map(line -> line.replaceAll("[{}\\"]|\\\\w+\\":", "").split(","))
  .map(cells -> Tuple3.of(cells[1], 1, Long.parseLong(cells[2]))).returns(Types.TUPLE(Types.STRING, Types.INT, Types.LONG))
  .assignTimestampsAndWatermarks(WatermarkStrategy.<Tuple3<String, Integer, Long>>forMonotonousTimestamps().withTimestampAssigner((e, t) -> e.f2))
  .keyBy(e -> e.f0).window(TumblingEventTimeWindows.of(Duration.ofSeconds(10))).sum(1).print();
env.execute();`;
  const contents = contentsOf(code, files, "java");
  return { ...contents, settings: { ...contents.settings, pace: "1s" } };
}

const topicIn = (format: string): string =>
  `'connector' = 'kafka', 'topic' = 'events', 'properties.bootstrap.servers' = 'kafka:9092', 'format' = '${format}'`;
const JAVA_TOPIC = `env.fromSource(KafkaSource.<String>builder().setBootstrapServers("kafka:9092").setTopics("events")
  .setValueOnlyDeserializer(new SimpleStringSchema()).build(), WatermarkStrategy.noWatermarks(), "events")`;
const withSocket = (contents: Contents, events: Events): Contents => ({
  ...contents,
  sockets: { "localhost:9999": events.map(csv) },
});

function captured(events: Events): Contents {
  const type = {
    kind: "row",
    names: ["id", "user", "ts"],
    fields: [{ kind: "Integer" }, { kind: "String" }, { kind: "Long" }],
  };
  const header = JSON.stringify({ format: "tidemark-capture", version: 1, partitions: 2, type });
  const rows = lines(events, ({ id, user, ts, partition }) =>
    JSON.stringify({ partition, timestamp: ts, row: [id, user, ts] }),
  );
  const stream = `env.fromSource(topic, WatermarkStrategy.forBoundedOutOfOrderness(1000)).map((row) => ({ user: row.getField("user") }))`;
  const { captureName } = KafkaSource.of("bus", { topic: "events" });
  return typescriptJob(
    stream,
    { [captureName]: `${header}\n${rows}` },
    'const topic = KafkaSource.of("bus", { topic: "events" });',
  );
}

export const INPUT_KINDS: Record<string, (events: Events) => Contents> = {
  CSV: (events) => typescriptJob(`env.readCsv("e.csv")${STAMPED}`, { "e.csv": `id,user,ts\n${lines(events, csv)}` }),
  "CSV that arrives by position": (events) =>
    typescriptJob(`env.readCsv("e.csv", {\n  arrival: (e, row) => row * 700,\n  bounded: false,\n})${STAMPED}`, {
      "e.csv": `id,user,ts\n${lines(events, csv)}`,
    }),
  "JSON Lines in partitions that take turns": (events) =>
    typescriptJob(
      `env.fromSource(PartitionedSource.of("e.jsonl", options), ${STRATEGY})`,
      { "e.jsonl": lines(events, (event) => json(event)) },
      "env.setParallelism(2); const options = { partitions: 3 };",
    ),
  "a JSON list": (events) =>
    typescriptJob(`env.readJson("e.json", { path: "hits" })${STAMPED}`, {
      "e.json": `{"owner": "secret-owner", "hits": [${events.map((event) => json(event))}]}`,
    }),
  "a text file": (events) => typescriptJob(`env.readTextFile("e.txt")${PARSED}`, { "e.txt": lines(events, csv) }),
  "a socket": (events) => withSocket(typescriptJob(`env.socketTextStream("localhost", 9999)${PARSED}`), events),
  "a list in the code": (events) =>
    typescriptJob(
      `env.fromData(rows)${STAMPED}`,
      {},
      `const rows = [\n${lines(events, (event) => `${json(event)},`)}];`,
    ),
  "a capture": captured,
  "two files": (events) =>
    typescriptJob(
      `a.union(b)`,
      {
        "a.csv": `id,user,ts\n${lines(
          events.filter(({ partition }) => partition === 0),
          csv,
        )}`,
        "b.jsonl": lines(
          events.filter(({ partition }) => partition > 0),
          (event) => json(event),
        ),
        "unread.csv": "secret-unread\n",
      },
      `const a = env.readCsv("a.csv")${STAMPED};\nconst b = env.readJsonLines("b.jsonl")${STAMPED};`,
    ),
  "an SQL topic": (events) =>
    sqlJob(topicIn("json"), { "events.jsonl": lines(events, (event) => json(event, { _partition: event.partition })) }),
  "an SQL file with no header": (events) =>
    sqlJob("'connector' = 'filesystem', 'path' = '/data/e.csv', 'format' = 'csv'", { "e.csv": lines(events, csv) }),
  "an SQL topic of raw lines": (events) =>
    sqlJob(topicIn("raw"), { "events.jsonl": lines(events, csv) }, "line STRING, `user` AS SPLIT_INDEX(line, ',', 1)"),
  "an SQL topic from the console": (events) => sqlJob(topicIn("json"), { "events.jsonl": lines(events, dumped) }),
  "a Java file": (events) => javaJob('env.readTextFile("data/e.txt")', { "e.txt": lines(events, csv) }),
  "a Java socket": (events) => withSocket(javaJob('env.socketTextStream("localhost", 9999)'), events),
  "a Java topic with partitions": (events) =>
    javaJob(JAVA_TOPIC, {
      "events.csv": `id,user,ts,_partition\n${lines(events, (event) => `${csv(event)},${event.partition}`)}`,
    }),
  "a Java topic from the console": (events) => javaJob(JAVA_TOPIC, { "events.txt": lines(events, dumped) }),
};
