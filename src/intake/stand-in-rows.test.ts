import { describe, expect, test } from "vitest";
import { captureBytes } from "../connectors/capture-text.ts";
import { runSql } from "../testing/sql.ts";
import { RowText } from "../workspace/row-text.ts";
import { nameForRows, wantedName } from "../workspace/stand-ins.ts";
import { timeColumnOf } from "../workspace/time-column.ts";
import { textFile } from "../workspace/workspace.ts";
import { standInOfCapture } from "./captured-rows.ts";
import { DEFAULT_GENERATOR } from "./generator.ts";
import { soughtTextsIn } from "./sought-texts.ts";
import { generateRows, standInText } from "./stand-in-rows.ts";

const BROKER = `'topic' = 'events', 'properties.bootstrap.servers' = 'broker:9092'`;
const topic = (format, more = "") => `'connector' = 'kafka', ${BROKER}, 'format' = '${format}'${more}`;
const UPSERTS = `'connector' = 'upsert-kafka', ${BROKER}, 'key.format' = 'json', 'value.format' = 'json'`;
const CSV_FILE = `'connector' = 'filesystem', 'path' = '/data/t.csv', 'format' = 'csv', 'csv.field-delimiter' = '|'`;

/** What the job says of its table while that has no file, and a way to run it with one. */
async function tableOf(columns, options, query = "SELECT * FROM t") {
  const script = `CREATE TABLE t (${columns}) WITH (${options}); ${query}`;
  const { standIn } = (await runSql(script, { workers: 1 })).job.operators[0].source;
  async function run(text) {
    const outcome = await runSql(script, { files: { [wantedName(standIn)]: text }, workers: 1 });
    expect(outcome.failure, text).toBeUndefined();
    return outcome;
  }
  return { standIn, run };
}

const generated = (standIn, settings = {}, script = "") =>
  standInText(standIn, generateRows(standIn, { ...DEFAULT_GENERATOR, rows: 12, ...settings }, soughtTextsIn(script)));

const SIMPLE =
  "s STRING, b BOOLEAN, i TINYINT, d DECIMAL(5, 2), f FLOAT, y BYTES, dt DATE, tm TIME, ts TIMESTAMP(3), z TIMESTAMP_LTZ(3), a ARRAY<INT>, r ROW<u STRING, n INT>";

test.each([
  topic("json"),
  topic("json", ", 'json.timestamp-format.standard' = 'ISO-8601'"),
  topic("csv"),
  topic("avro"),
  CSV_FILE,
])("generated rows fill every column: %s", async (options) => {
  const { standIn, run } = await tableOf(
    options.includes("csv") ? SIMPLE : `${SIMPLE}, m MAP<STRING, ARRAY<ROW<n INT>>>`,
    options,
  );
  const { printed, logged } = await run(generated(standIn, { partitions: 2 }));
  expect([printed.length, logged]).toEqual([12, []]);
  expect(printed.join()).not.toContain("null");
});

test("most generated rows have the texts that the query looks for", async () => {
  const query = "SELECT status, `type` FROM t WHERE t.status = /* done */ '已付' AND `type` IN ('it''s', 'B')";
  const { standIn, run } = await tableOf("k STRING, status STRING, `type` STRING", topic("json"), query);
  const { printed } = await run(generated(standIn, { rows: 60 }, query));
  expect(new Set(printed)).toEqual(new Set(["+I[已付, it's]", "+I[已付, B]"]));
  expect(printed.length).toBeGreaterThan(30);
  expect(printed.length).toBeLessThan(60);
});

const TIMES = [
  "ts TIMESTAMP(3)",
  "n BIGINT, ts AS TO_TIMESTAMP_LTZ(n, 3)",
  "n BIGINT, ts AS TO_TIMESTAMP_LTZ(n, 0)",
  "n INT, ts AS TO_TIMESTAMP_LTZ(CAST(n AS BIGINT) * 1000, 3)",
  "n BIGINT, ts AS TO_TIMESTAMP(FROM_UNIXTIME(n / 1000))",
  "s STRING, ts AS TO_TIMESTAMP(s)",
  "s STRING, ts AS TO_TIMESTAMP(s, 'dd/MM/yyyy HH:mm:ss')",
];

test.each(TIMES)("the event time of (%s) is generated, and can be moved", async (columns) => {
  for (const options of [topic("json"), CSV_FILE]) {
    const { standIn, run } = await tableOf(`k STRING, ${columns}, WATERMARK FOR ts AS ts`, options);
    const text = generated(standIn, { rows: 2, disorder: 0 });
    const { lines, job } = await run(text);
    const [{ timestamp }] = lines;
    expect(Math.floor(timestamp / 1000) * 1000).toBe(Date.UTC(2026, 2, 1, 12));

    const rows = RowText.parse("t", new TextEncoder().encode(text), job.operators[0].source.file);
    const moved = timeColumnOf(standIn, rows, 0).retimed(rows.rows[0], timestamp, timestamp + 86_405_000);
    const after = await run(rows.withRows(rows.rows.with(0, moved)).text);
    expect(after.lines.map((line) => line.timestamp)).toEqual([timestamp + 86_405_000, lines[1].timestamp]);
  }
});

test("a time from the message's timestamp is generated too", async () => {
  const { standIn, run } = await tableOf(
    "k STRING, ts TIMESTAMP_LTZ(3) METADATA FROM 'timestamp', WATERMARK FOR ts AS ts",
    topic("json"),
  );
  expect((await run(generated(standIn))).printed[0]).toContain("2026-03-01T12:00:0");
});

test.each([
  [topic("debezium-json"), 21],
  [topic("debezium-json", ", 'debezium-json.schema-include' = 'true'"), 21],
  [topic("canal-json"), 21],
  [`'connector' = 'mysql-cdc'`, 21],
  [UPSERTS, 21],
  [`'connector' = 'jdbc'`, 3],
])("a table with a primary key ends with a row for each key: %s", async (options, changes) => {
  const { standIn, run } = await tableOf("id INT PRIMARY KEY NOT ENFORCED, ts TIMESTAMP(3)", options);
  const { printed } = await run(generated(standIn));
  expect(printed).toHaveLength(changes);
  expect(printed.filter((row) => row.startsWith("+I"))).toHaveLength(3);
});

test.each([
  ["clicks.txt", "a,1", "t.csv"],
  ["clicks.json", '{"k":"a"}', "t.jsonl"],
  ["clicks.json", '[\n{"k":"a"}]', "t.json"],
  ["console.txt", 'CreateTime:1\t{"k":"a"}', "t.jsonl"],
])("%s with %j becomes %s", async (name, text, expected) => {
  expect(nameForRows((await tableOf("k STRING", topic("json"))).standIn, textFile(name, text))).toBe(expected);
});

describe("a capture", () => {
  const text = { kind: "String" };
  const messages = (...records) =>
    captureBytes({
      partitions: 2,
      type: { kind: "row", names: ["key", "value"], fields: [text, text] },
      records: records.map(([partition, timestamp, ...cells]) => ({ partition, timestamp, cells })),
    });
  const METADATA = "p INT METADATA FROM 'partition', ts TIMESTAMP_LTZ(3) METADATA FROM 'timestamp'";

  test.each([
    ["json", ['{\n "k": "a" }', '{"k":"b"}', '{"k":"c","r":{}}']],
    ["csv", ["a", "b", "c"]],
  ])("of a %s topic keeps partitions and timestamps, and merges them by time", async (format, [a, b, c]) => {
    const { standIn, run } = await tableOf(
      `k STRING, ${METADATA}`,
      topic(format),
      "SELECT k, p, EXTRACT(SECOND FROM ts) FROM t",
    );
    const capture = messages([0, 1000, null, a], [0, 3000, null, c], [1, 2000, null, b], [1, 4000, "gone", null]);
    expect((await run(standInOfCapture(standIn, "kafka", capture))).printed).toEqual([
      "+I[a, 0, 1]",
      "+I[b, 1, 2]",
      "+I[c, 0, 3]",
    ]);
  });

  test("of an upsert topic keeps its keys and deletes", async () => {
    const { standIn, run } = await tableOf("k STRING PRIMARY KEY NOT ENFORCED, v INT", UPSERTS);
    const capture = messages([0, 1, '{"k":"a"}', '{"v":1}'], [0, 2, '{"k":"a"}', null]);
    expect((await run(standInOfCapture(standIn, "kafka", capture))).printed).toEqual(["+I[a, 1]", "-D[a, 1]"]);
  });

  test("of a database is spelled for the table's types", async () => {
    const { standIn, run } = await tableOf(
      "id BIGINT, ok BOOLEAN, ts TIMESTAMP(3), z TIMESTAMP_LTZ(3)",
      `'connector' = 'jdbc'`,
    );
    const fields = ["Long", "Byte", "LocalDateTime", "Instant"].map((kind) => ({ kind }));
    const cells = ["9007199254740993", 1, "2026-03-01T12:00:00", "2026-03-01T12:00:00.250Z"];
    const capture = captureBytes({
      partitions: 1,
      type: { kind: "row", names: ["ID", "ok", "ts", "z"], fields },
      records: [{ partition: 0, cells }],
    });
    expect((await run(standInOfCapture(standIn, "mysql", capture))).printed).toEqual([
      "+I[9007199254740993, true, 2026-03-01T12:00, 2026-03-01T12:00:00.250Z]",
    ]);
  });
});
