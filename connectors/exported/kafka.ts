// Kafka's part of the job that `flink.spec.ts` runs here and on Flink. Each run writes to topics named after it.
import { authority, compactedTopic, scram, secure, transactionalTopic } from "../kafka-topics.ts";
import { begin, createTopic, expect, produce } from "../systems.ts";

const START = Date.now();
const KEYS = ["", "a", "ab", "abc", "abcd", "潮汐", "🌊 and more than eight bytes"];
const BYTES = [128, 129, 200, 255];
/** An enum is written as its value, a missing field stays out, and a null one stays in. */
const MARKS = ['{"tide":"high","note":"n","by":null}', '{"tide":"low","by":"me"}'];
const DECIMALS =
  '{"long":1234567890123456789.0,"power":1.234567890123456789E18,"text":[1.123456789012345678,1.50,1e400],"double":1.123456789012345678,"like":{"$date":{"$numberLong":"5"}}}';
const COMMITTED = 'isolation: "read_committed"';

/** Each is a topic, a range, and the offsets of its messages. */
const RANGES = [
  ["job-ledger", 'from: { last: 4 }, to: "latest"', [3, 4, 6, 8]],
  ["job-ledger", `from: { last: 3 }, to: "latest", ${COMMITTED}`, [1, 6, 8]],
  ["job-ledger", "from: { time: 3500 }, to: { time: 5500 }", [4, 6]],
  ["job-open", `from: { offset: 0 }, to: "latest", ${COMMITTED}`, [0]],
  ["job-compacted", "from: { time: 1500 }, to: { offset: 4 }", [2, 3]],
];

export async function prepare(runs) {
  // Both the command and the jar find it in their environment.
  process.env.TIDEMARK_CONNECTION_GUARDED = `${scram(secure(), 512)}&${authority()}`;
  await Promise.all([
    transactionalTopic("job-ledger"),
    compactedTopic("job-compacted"),
    createTopic("gauges", 3),
    ...["job-open", "job-keys", "job-decimals"].map((topic) => createTopic(topic, 1)),
    ...runs.map((run) => createTopic(run, 7)),
  ]);
  await produce("gauges", [
    [0, 500, { port: "skipped", level: { cm: 9 } }],
    [0, 1000, { port: "青岛's", level: { cm: 120 } }],
    [0, 2000, { port: "青岛's", level: { cm: "35" } }],
    [0, 7000, { port: "Kiel" }],
    [1, 600, { port: "skipped" }],
    [1, 6000, { port: "Kiel", level: { cm: 4 } }],
  ]);
  await produce("job-decimals", [[0, 1000, DECIMALS]]);
  await produce("job-open", [[0, 1000, "settled"]]);
  await begin("job-open", [[0, 2000, "open"]]);
  const ids = (place) => (place % 2 ? '{"id":7,"ids":[9223372036854775806,1]}' : '{"id":1234567890123456789,"ids":[]}');
  await produce(
    "job-keys",
    [...KEYS, ...BYTES.map((byte) => Buffer.of(byte))].map((key, place) => [0, 1000, ids(place), key]),
  );
}

const source = (connection, topic, options) =>
  `env.fromSource(KafkaSource.of("${connection}", { topic: "${topic}", ${options} }), WatermarkStrategy.forMonotonousTimestamps())`;

export function job(run) {
  const sink = (connection, options) => `.sinkTo(KafkaSink.of("${connection}", { topic: "${run}", ${options} }));`;
  const ranges = RANGES.map(
    ([topic, range], place) => `${source("events", topic, `format: "text", columns: ["$offset"], ${range}`)}
      ${sink("events", `key: () => "range ${place}", value: (row) => row.getFieldAs<number>("$offset")`)}`,
  );
  return `${source("events", "gauges", 'from: { offset: 1 }, to: "latest", columns: ["port", { name: "level.cm", type: Types.LONG, default: 0 }]')}
  .map((row) => ({ port: row.getFieldAs<string>("port"), cm: row.getFieldAs<number>("level.cm") }))
  .keyBy("port").window(TumblingEventTimeWindows.of(5000)).sum("cm")
  ${sink("events", "key: (total) => total.port")}
${ranges.join("\n")}
enum Tide { High = "high", Low = "low" }
interface Mark { tide: Tide; note?: string; by: string | null }
env.fromElements(${JSON.stringify(MARKS).slice(1, -1)}).map((line) => JSON.parse(line) as Mark)
  ${sink("events", 'key: () => "parsed", timestamp: () => 1000')}
${source("events", "job-decimals", 'to: "latest", columns: [{ name: "long", type: Types.LONG }, { name: "power", type: Types.LONG }, { name: "text", type: Types.STRING }, "double", "like"]')}
  ${sink("events", 'key: () => "decimals"')}
${source("guarded", "job-keys", 'format: "bytes", to: "latest"')}
  ${sink("guarded", 'key: (row) => row.getField("key"), value: (row) => row.getField("value"), timestamp: "now"')}
${source("events", "job-keys", 'from: { last: 2 }, to: "latest", keyFormat: "hex", columns: ["$key", "$offset", "id", "ids"]')}
  ${sink("events", 'key: () => "hex", timestamp: (row) => new Date(row.getFieldAs<number>("$offset"))')}`;
}

/** A flat list, which is empty until the run has been. Messages of one key are in their order. */
export async function written(run, valuesOf) {
  const rows = await valuesOf(
    `read(KafkaSource.of("events", { topic: "${run}", format: "text", keyFormat: "hex", columns: ["key", "value", "$partition", "$timestamp"] })).print();`,
  );
  return rows
    .map((row) => ({ ...row, $timestamp: row.$timestamp >= START ? "now" : row.$timestamp }))
    .sort((a, b) => a.key.localeCompare(b.key));
}

export function check(messages) {
  const of = (key) => messages.filter((message) => message.key === Buffer.from(key).toString("hex"));
  const valuesOf = (key) => of(key).map(({ value }) => value);
  expect([...valuesOf("青岛's"), ...valuesOf("Kiel")]).toEqual([
    '{"port":"青岛\'s","cm":155}',
    '{"port":"Kiel","cm":4}',
  ]);
  expect(RANGES.map((_, place) => valuesOf(`range ${place}`).map(Number))).toEqual(RANGES.map((range) => range[2]));
  expect(valuesOf("parsed")).toEqual(MARKS);
  expect(valuesOf("decimals")).toEqual([
    '{"long":1234567890123456789,"power":1234567890123456789,"text":"[1.123456789012345678,1.5,1e400]","double":1.1234567890123457,"like":{"$date":{"$numberLong":"5"}}}',
  ]);
  const copies = [...KEYS, ...BYTES.map((byte) => [byte])].flatMap(of);
  expect(copies.map(({ $timestamp }) => $timestamp)).toEqual([...KEYS, ...BYTES].map(() => "now"));
  expect(new Set(copies.map(({ $partition }) => $partition)).size).toBeGreaterThan(3);
  expect(of("hex").map(({ value, $timestamp }) => [value, $timestamp])).toEqual([
    ['{"$key":"c8","$offset":9,"id":7,"ids":[9223372036854775806,1]}', 9],
    ['{"$key":"ff","$offset":10,"id":1234567890123456789,"ids":[]}', 10],
  ]);
}
