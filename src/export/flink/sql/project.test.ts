import { describe, expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../../engine/settings.ts";
import { sqlToScript } from "../../../runtime/sql-script.ts";
import { runSource } from "../../../testing/run.ts";
import { RECORDING_PATH } from "../layout.ts";
import { sqlProject } from "./project.ts";
import { tableFilesOf } from "./recorded-run.ts";

const KAFKA = "'connector' = 'kafka', 'topic' = 'calls', 'properties.bootstrap.servers' = 'broker.invalid:9092'";
const COLUMNS = "port STRING, ships INT, ts TIMESTAMP(3), WATERMARK FOR ts AS ts";
const CALLS = `CREATE TABLE calls (${COLUMNS}) WITH (${KAFKA}, 'format' = 'json');\n`;
const LINES = [
  '{"port":"Kiel","ships":1,"ts":"2026-03-01 12:00:01","_partition":1,"_arrival":700}',
  '{"port":"Oslo","ships":4,"ts":"2026-03-01 12:00:12","_arrival":300}',
];

async function exported(sql, files = { "calls.jsonl": LINES.join("\n") }, settings = {}) {
  const { failure, job, lines } = await runSource(sqlToScript(sql), {
    ...settings,
    files,
    format: "jsonl",
    workers: 1,
  });
  expect(failure).toBeUndefined();
  const project = sqlProject(
    structuredClone({
      title: "Port calls.sql",
      sql,
      settings: { ...DEFAULT_SETTINGS, ...settings },
      job,
      results: lines.filter(({ kind }) => kind === "result"),
      files: tableFilesOf(job, (input) => new TextEncoder().encode(files[input])),
    }),
  );
  return { ...project, recording: JSON.parse(project.files[RECORDING_PATH]) };
}

test("a project has the script as it is, its connector, and the run", async () => {
  const sql = `-- {{className}} $& 潮\r\n${CALLS}SELECT port FROM calls`;
  const { files, jobPath, notes, recording } = await exported(sql);
  expect(files[jobPath]).toBe(sql);
  expect(files["pom.xml"]).toMatch(/flink-table-planner-loader[^]*flink-connector-kafka[^]*maven-shade-plugin/);
  expect(files["src/main/java/com/example/PortCallsJob.java"]).toContain("class PortCallsJob");
  expect(notes).toEqual([]);
  expect(recording.tables).toEqual([
    {
      name: "calls",
      isTopic: true,
      idleTimeout: 0,
      isDecoded: false,
      isBounded: false,
      partitions: 2,
      messages: [
        { arrival: 300, timestamp: 300, text: LINES[1] },
        { arrival: 700, timestamp: 700, partition: 1, text: LINES[0] },
      ],
    },
  ]);
  expect(recording.sinks[0].results).toEqual([
    { time: 300, watermark: "-Infinity", text: "+I[Oslo]" },
    { time: 700, watermark: "-Infinity", text: "+I[Kiel]" },
  ]);
});

test("a CSV file loses its header, and its cells take the table's order", async () => {
  const sql = `CREATE TABLE calls (port STRING, ships INT) WITH ('connector' = 'filesystem', 'path' = './in/calls.csv', 'format' = 'csv');
    SELECT * FROM calls`;
  const { files, recording } = await exported(sql, { "calls.csv": 'ships,_arrival,port\r\n4,50,"Kiel, ""Nord"""\r\n' });
  expect(files["data/in/calls.csv"]).toBe('"Kiel, ""Nord""",4\n');
  expect(files["pom.xml"]).not.toContain("shade");
  expect(recording.tables[0].messages).toEqual([
    { arrival: 50, kind: "INSERT", text: JSON.stringify({ port: 'Kiel, "Nord"', ships: "4" }) },
  ]);
});

test.each(["../calls.jsonl", "/var/calls.jsonl", "s3://bucket/calls.jsonl"])(
  "no file is written for %s",
  async (path) => {
    const { files, notes } = await exported(
      `CREATE TABLE calls (${COLUMNS})\nWITH ('connector' = 'filesystem', 'path' = '${path}', 'format' = 'json'); SELECT * FROM calls`,
    );
    expect(Object.keys(files).filter((name) => name.includes("calls.jsonl"))).toEqual([]);
    expect(notes).toMatchObject([{ line: 2, message: expect.stringContaining(path) }]);
  },
);

test("generated rows are those that the run had", async () => {
  const { recording } = await exported(
    "CREATE TABLE dice (n INT) WITH ('connector' = 'datagen', 'rows-per-second' = '2'); SELECT * FROM dice",
    {},
    { cutOff: 2000 },
  );
  const given = recording.tables[0].messages.map(({ arrival, text }) => [arrival, `+I[${JSON.parse(text).n}]`]);
  expect(given).toHaveLength(6);
  expect(given).toEqual(recording.sinks[0].results.map(({ time, text }) => [time, text]));
});

test("what the jar lacks and what the test cannot repeat are noted by line", async () => {
  const { files, notes } = await exported(`${CALLS}CREATE TABLE a (port STRING) WITH ('connector' = 'pulsar');
    CREATE TABLE b (port STRING) WITH ('connector' = 'jdbc', 'url' = 'jdbc:mysql://database.invalid/a', 'table-name' = 'b');
    INSERT INTO a SELECT 'RAND()' FROM calls;
    INSERT INTO b SELECT uuid() FROM calls;`);
  expect(notes.map(({ line, message }) => [line, /`(.*)`/.exec(message)[1]])).toEqual([
    [2, "pulsar"],
    [3, "b"],
    [5, "UUID"],
  ]);
  expect(files["pom.xml"]).toContain("flink-connector-jdbc-mysql");
});

test("each query and each table of a statement set has its own results", async () => {
  const { recording } = await exported(`${CALLS}SELECT ships FROM calls;
    CREATE TABLE a (n AS 1, ships INT, port STRING, PRIMARY KEY (port) NOT ENFORCED) WITH ('connector' = 'print');
    CREATE TABLE b (port STRING) WITH ('connector' = 'blackhole');
    EXECUTE STATEMENT SET BEGIN INSERT INTO b SELECT port FROM calls; INSERT INTO a SELECT ships, port FROM calls; END;`);
  expect(recording.sinks.map(({ job, name, results: [first] }) => [job, name, first.text, first.key])).toEqual([
    [0, "", "+I[4]", undefined],
    [1, "b", "+I[Oslo]", undefined],
    [1, "a", "+I[4, Oslo]", '["Oslo"]'],
  ]);
});

describe("results are compared as strictly as Flink fixes them", () => {
  const windows = `SELECT port, COUNT(*) AS n FROM TUMBLE(TABLE calls, DESCRIPTOR(ts), INTERVAL '5' SECOND)
    GROUP BY port, window_start, window_end`;
  test.each([
    ["SELECT port, SUM(ships) FROM calls GROUP BY port", "IN_ORDER"],
    [windows, "PER_INSTANT"],
    ["SELECT port FROM calls UNION ALL SELECT UPPER(port) FROM calls", "PER_INSTANT"],
    [`SELECT SUM(n) FROM (${windows})`, "TABLE_PER_INSTANT"],
    ["SET 'parallelism.default' = '2'; SELECT SUM(ships) FROM calls", "TABLE_PER_INSTANT"],
    ["VALUES (1), (2)", "FINAL_TABLE"],
  ])("%s", async (query, comparison) => {
    expect((await exported(CALLS + query)).recording.sinks[0].comparison).toBe(comparison);
  });
});

test("a script with no query is refused", () => {
  expect(() => sqlProject({ title: "Tables", sql: CALLS })).toThrow("runs no query");
});

test("spaces that Flink refuses become plain ones, except in strings and comments", async () => {
  const { files, jobPath } = await exported("\u3000SELECT\u00a0'a\u00a0b' -- c\u00a0d\r\n\t;\u00a0");
  expect(files[jobPath]).toBe(" SELECT 'a\u00a0b' -- c\u00a0d\r\n\t; ");
});

test("a sink that relies on checkpoints gets a note, unless the script enables them", async () => {
  const copy = `CREATE TABLE copies (port STRING) WITH (\n${KAFKA.replace("'calls'", "'copies'")}, 'format' = 'json');
    INSERT INTO copies SELECT port FROM calls;`;
  const { notes } = await exported(CALLS + copy);
  expect(notes).toMatchObject([
    { line: 3, message: expect.stringContaining("The sink `copies` relies on checkpoints") },
  ]);
  expect((await exported(`SET 'execution.checkpointing.interval' = '5s';${CALLS}${copy}`)).notes).toEqual([]);
});
