import { describe, expect, test } from "vitest";
import { MissingFileError } from "../../engine/sources/feed.ts";
import { optionMessages } from "../../messages/en/files.ts";
import { lastingResults } from "../../testing/lasting-results.ts";
import { run } from "../../testing/run.ts";
import { printedSql, runSql } from "../../testing/sql.ts";
import { Trace } from "../../trace/trace.ts";
import { checkSqlScript } from "../script.ts";

const BROKER = `'topic' = 'events', 'properties.bootstrap.servers' = 'broker:9092'`;
const KAFKA = `'connector' = 'kafka', ${BROKER}, 'format' = 'json'`;
const UPSERTS = `'connector' = 'upsert-kafka', ${BROKER}, 'key.format' = 'json', 'value.format' = 'json'`;
const FILE = `'connector' = 'filesystem', 'path' = 't.jsonl', 'format' = 'json'`;
const TIMED = "n BIGINT, ts AS TO_TIMESTAMP_LTZ(n, 3), WATERMARK FOR ts AS ts";

const job = (columns, options, query = "SELECT * FROM t") =>
  `CREATE TABLE t (${columns}) WITH (${options});\n${query};`;
const rows = (...objects) => ({
  files: { "t.jsonl": objects.map((object) => JSON.stringify(object)).join("\n") },
  workers: 1,
});
const results = ({ lines }) => lines.filter(({ kind }) => kind === "result");

describe("a table's file", () => {
  test.each([
    [KAFKA, ["t.jsonl", "t.json", "t.csv"]],
    [FILE.replace("t.jsonl", "file:///data/in.json"), ["/data/in.json", "in.json"]],
    [FILE.replace("t.jsonl", "s3://bucket/logs/"), ["logs"]],
    [FILE.replace("t.jsonl", "//server/share/in.json"), ["in.json"]],
    [FILE.replace("'json'", "'parquet'"), ["t.jsonl", "t.json", "t.csv"]],
  ])("is looked for by name, and never at an address: %s", async (options, names) => {
    const asked = [];
    async function readInput({ input }) {
      asked.push(input);
      throw new MissingFileError(optionMessages.noSuchFile(input));
    }
    const { failure } = await runSql(job("v INT", options), { readInput });
    expect(asked).toEqual(names);
    expect(failure.message).toContain(names.join(", "));
  });

  test.each([
    ["t.json", '[\n  { "k": "a",\n "v": 1 },\n  { "k": "b" }\n]'],
    ["t.csv", "v;k\n1;a\n;b"],
    ["t.jsonl", 'CreateTime:5\tPartition:0\tnull\t{"k":"a","v":1}\nCreateTime:6\tPartition:0\tnull\t{"k":"b"}'],
  ])("may be %s in another shape than its topic has", async (name, text) => {
    expect(await printedSql(job("k STRING, v INT", KAFKA), { files: { [name]: text } })).toEqual([
      "+I[a, 1]",
      "+I[b, null]",
    ]);
  });

  test("may spell times in either way, if it is CSV and the table is not", async () => {
    const files = { "t.csv": "ts\n2026-03-01T12:00:01.500Z\n2026-03-01 12:00:02Z" };
    expect(await printedSql(job("ts TIMESTAMP_LTZ(3)", KAFKA), { files })).toEqual([
      "+I[2026-03-01T12:00:01.500Z]",
      "+I[2026-03-01T12:00:02Z]",
    ]);
    const { failure } = await runSql(job("ts TIMESTAMP(3)", KAFKA), { files });
    expect(failure.message).toMatch(/line 2.*TIMESTAMP_LTZ/);
  });

  test("may be a folder, whose subfolders give the partition's columns", async () => {
    const files = Object.entries({ "in/n=1/a.csv": "x", "in/n=2/a.csv": "y" }).map(([name, text]) => ({
      name,
      bytes: new TextEncoder().encode(text),
    }));
    const script = job(
      "n INT, k STRING, f STRING METADATA FROM 'file.name'",
      `'connector' = 'filesystem', 'path' = 'in', 'format' = 'csv'`,
    );
    expect(await printedSql(script, { readInput: async () => ({ bytes: new Uint8Array(), files }) })).toEqual([
      "+I[1, x, a.csv]",
      "+I[2, y, a.csv]",
    ]);
  });

  test("that is not UTF-8 says so", async () => {
    const { failure } = await runSql(job("k STRING", FILE), {
      readInput: async () => ({ bytes: Uint8Array.of(0xfc, 0x20) }),
    });
    expect(failure.message).toMatch(/^t.jsonl: .*Save it as UTF-8/);
  });
});

describe("a topic", () => {
  test("delivers messages by their arrival, and has metadata", async () => {
    const columns =
      "k STRING, p INT METADATA FROM 'partition', `offset` INT METADATA, ts TIMESTAMP(3) METADATA FROM 'timestamp'";
    const messages = rows(
      { k: "a", _arrival: 5000, _partition: 1 },
      { k: "b", _partition: 1 },
      { k: "c", _arrival: 10, _timestamp: 7 },
    );
    const run = await runSql(`SET 'table.local-time-zone' = 'Asia/Shanghai';${job(columns, KAFKA)}`, messages);
    expect(results(run).map(({ ms, text }) => [ms, text])).toEqual([
      [10, "+I[c, 0, 0, 1970-01-01T08:00:00.007]"],
      [5000, "+I[a, 1, 0, 1970-01-01T08:00:05]"],
      [6000, "+I[b, 1, 1, 1970-01-01T08:00:06]"],
    ]);
    expect(run.job.operators[0].source).toMatchObject({ input: "t.jsonl", hasArrival: true });
  });

  test("takes those fields under a CSV header too", async () => {
    const script = job("k STRING, p INT METADATA FROM 'partition'", KAFKA.replace("'json'", "'csv'"));
    expect(await printedSql(script, { files: { "t.csv": "_partition,k,_arrival\n2,a,9\n0,b,3" } })).toEqual([
      "+I[b, 0]",
      "+I[a, 2]",
    ]);
  });

  test.each([{ _partition: -1 }, { _partition: 1e9 }, { _arrival: "soon" }, { _timestamp: 1.5 }])(
    "refuses %o at its line",
    async (field) => {
      const { failure } = await runSql(job("v INT", KAFKA), rows({ v: 1 }, field));
      expect(failure.message).toMatch(new RegExp(`^t.jsonl, line 2: ${Object.keys(field)[0]} takes a whole number`));
    },
  );

  test("has the metadata of its change log", async () => {
    const columns =
      "v INT, db STRING METADATA FROM 'value.source.database', ts TIMESTAMP_LTZ(3) METADATA FROM 'value.source.timestamp'";
    const change = { op: "c", after: { v: 1 }, source: { db: "shop", ts_ms: 1500 } };
    expect(await printedSql(job(columns, KAFKA.replace("'json'", "'debezium-json'")), rows(change))).toEqual([
      "+I[1, shop, 1970-01-01T00:00:01.500Z]",
    ]);
  });

  test.each(['{"k":"a","v":1}\n{"k":"a","_tombstone":true}', '{"k":"a"}\t{"v":1}\n{"k":"a"}\tnull'])(
    "of upserts deletes a key: %s",
    async (text) => {
      const script = job("k STRING PRIMARY KEY NOT ENFORCED, v INT", UPSERTS);
      expect(await printedSql(script, { files: { "t.jsonl": text } })).toEqual(["+I[a, 1]", "-D[a, 1]"]);
    },
  );
});

describe("watermarks", () => {
  const burst = rows(...[-5, 150, 300, 400, 900].map((n) => ({ n, _arrival: 1 })));
  const seen = async (options) => results(await runSql(job(TIMED, options), burst)).map(({ watermark }) => watermark);

  test("follow a file's row at once if it moves them by more than the interval, counting from 0", async () => {
    expect(await seen(FILE)).toEqual([-Infinity, -Infinity, -Infinity, 300, 300]);
  });

  test("wait for the tick in a topic, unless it emits on each event", async () => {
    expect(await seen(KAFKA)).toEqual(Array(5).fill(-Infinity));
    expect(await seen(`${KAFKA}, 'scan.watermark.emit.strategy' = 'on-event'`)).toEqual([-Infinity, -5, 150, 300, 400]);
  });

  test("are not held back by a reader that has no file", async () => {
    const query =
      "SELECT COUNT(*) FROM TABLE(TUMBLE(TABLE t, DESCRIPTOR(ts), INTERVAL '1' SECOND)) GROUP BY window_start, window_end";
    const run = await runSql(
      `SET 'parallelism.default' = '2';${job(TIMED, FILE, query)}`,
      rows({ n: 1 }, { n: 1500 }, { n: 1600 }),
    );
    expect(results(run).map(({ ms }) => ms)).toEqual([1000, 2201]);
  });

  test("do not jump to the end when the one reader that has a file goes idle", async () => {
    const settings = "SET 'parallelism.default' = '2'; SET 'table.exec.source.idle-timeout' = '700 ms';";
    const run = await runSql(
      settings + job(TIMED, FILE, "SELECT COUNT(*) FROM t GROUP BY n"),
      rows({ n: 1000 }, { n: 2000 }),
    );
    expect(results(run).map(({ watermark }) => watermark)).toEqual([-Infinity, 1000]);
  });

  test("of a quiet file stop counting after the idle timeout", async () => {
    const script = `SET 'table.exec.source.idle-timeout' = '2 s';
      CREATE TABLE quiet (${TIMED}) WITH ('connector' = 'socket');
      ${job(TIMED, FILE, "SELECT n FROM t UNION ALL SELECT n FROM quiet")}`;
    const { files } = rows(...[1000, 2000, 3000, 4000].map((n) => ({ n })));
    const run = await runSql(script, { files: { ...files, "quiet.jsonl": '{"n":500}' } });
    expect(
      results(run)
        .slice(2)
        .map(({ watermark }) => watermark),
    ).toEqual([500, 500, 3000]);
  });

  test("need a time in each row of a file, and not of a topic", async () => {
    const { failure } = await runSql(job(TIMED, FILE), rows({ n: 1 }, {}));
    expect(failure).toMatchObject({
      message: expect.stringContaining("ts is NULL"),
      file: { name: "t.jsonl", line: 2 },
    });
    expect(await printedSql(job(TIMED, KAFKA, "SELECT n FROM t"), rows({}))).toEqual(["+I[null]"]);
  });
});

test.each([
  [FILE, { "t.jsonl": '{"k":"a","v":2,"bad":"x"}' }],
  [`'connector' = 'jdbc'`, { "t.csv": "a,2,x" }],
])("a trace shows the columns that no query reads, and their mistakes fail nothing: %s", async (options, files) => {
  const script = job("k STRING, v INT, bad INT, twice AS v * 2, never AS 1 / (v - 2)", options, "SELECT k FROM t");
  const { job: described, logs, stop, printed, logged } = await runSql(script, { files, trace: true });
  const trace = new Trace(described, logs, stop);
  expect(trace.valueOf(trace.history(0).arrivals.get(0).record).values()).toEqual(["a", 2, null, 4, null]);
  expect([printed, logged]).toEqual([["+I[a]"], []]);
});

test("in a burst, the rows of tables and of streams all arrive at once", async () => {
  const options = { ...rows({ v: 1 }, { v: 2 }), pace: "burst" };
  const tables = await runSql(job("v INT", FILE, "SELECT v FROM t UNION ALL VALUES (3), (4)"), options);
  const streams = await run(
    'env.fromElements(1, 2).print(); env.fromSequence(1, 2).print(); env.readJsonLines("t.jsonl").print();',
    options,
  );
  expect([...results(tables), ...results(streams)].map(({ ms }) => ms)).toEqual(Array(10).fill(0));
});

test("a lookup table has all its rows before the first row that looks", async () => {
  const query = "SELECT t.k, name FROM t JOIN names FOR SYSTEM_TIME AS OF t.p ON t.k = names.k";
  const script = `CREATE TABLE names (k INT, name STRING) WITH ('connector' = 'jdbc');${job("k INT, p AS PROCTIME()", FILE, query)}`;
  const files = { "t.jsonl": '{"k":2,"_arrival":-400}', "names.csv": "1,one\n2,two" };
  for (const workers of [1, 4]) expect(await printedSql(script, { files, workers })).toEqual(["+I[2, two]"]);
});

describe("datagen", () => {
  const DATAGEN = `'connector' = 'datagen', 'rows-per-second' = '2'`;
  const SEQUENCE = `${DATAGEN}, 'fields.id.kind' = 'sequence', 'fields.id.start' = '5', 'fields.id.end' = '9'`;

  test("ends with its sequence, and gives each second's rows together", async () => {
    const run = await runSql(job("id INT, ts TIMESTAMP(3)", SEQUENCE));
    expect(results(run).map(({ ms, text }) => `${ms} ${text}`)).toEqual([
      "0 +I[5, 1970-01-01T00:00]",
      "0 +I[6, 1970-01-01T00:00]",
      "1000 +I[7, 1970-01-01T00:00:01]",
      "1000 +I[8, 1970-01-01T00:00:01]",
      "2000 +I[9, 1970-01-01T00:00:02]",
    ]);
  });

  test("keeps to its options, and gives a column the same values in any query and at any parallelism", async () => {
    const options = `${DATAGEN}, 'number-of-rows' = '200', 'fields.v.min' = '-1', 'fields.v.max' = '1', 'fields.v.null-rate' = '0.2',
      'fields.s.length' = '3', 'fields.d.max' = '2', 'fields.r.a.length' = '1', 'fields.r.a.element.min' = '7', 'fields.r.a.element.max' = '7'`;
    const columns = "s STRING, v INT, d DECIMAL(4, 2), r ROW<a ARRAY<BIGINT>>";
    const all = await printedSql(job(columns, options));
    for (const row of all) expect(row).toMatch(/^\+I\[[\da-f]{3}, (-1|0|1|null), [01]\.\d\d, \+I\[\[7\]\]\]$/);
    const values = all.map((row) => row.split(", ")[1]);
    expect(new Set(values).size).toBe(4);
    const alone = await runSql(job(columns, `${options}, 'scan.parallelism' = '3'`, "SELECT v FROM t"));
    expect(
      results(alone)
        .map(({ text }) => text.slice(3, -1))
        .sort(),
    ).toEqual(values.sort());
  });

  test("with no end stops at the cut-off or at its limit, says so, and stays open", async () => {
    const slow = await runSql(job("v INT", DATAGEN), { cutOff: 2000 });
    expect([slow.printed.length, slow.logged]).toEqual([
      6,
      ["t has no end, so it was cut off at 2 s, and stays open."],
    ]);
    const fast = await runSql(job("v INT", `'connector' = 'datagen'`, "SELECT v FROM t WHERE v = 0"));
    expect(fast.logged[0]).toContain("after 10,000 rows");
  });
});

const SEQUENCE = `'fields.v.kind' = 'sequence', 'fields.v.start' = '1', 'fields.v.end' = '12'`;

test.each([`'connector' = 'datagen', 'rows-per-second' = '2', ${SEQUENCE}`, FILE, KAFKA])(
  "a source gives each row once across failures and a rescale: %s",
  async (options) => {
    const script = `SET 'execution.checkpointing.interval' = '1700 ms';${job("v INT, ts TIMESTAMP(3), WATERMARK FOR ts AS ts", options, "SELECT v FROM t")}`;
    const { files } = rows(
      ...[4, 1, 5, 2, 6, 3].map((v) => ({ v, ts: `2026-03-01 12:00:0${v}`, _arrival: v * 900, _partition: v % 2 })),
    );
    const whole = lastingResults(await runSql(script, { files, workers: 1 }));
    const failing = await runSql(script, { files, failAt: [1100, 4600] });
    expect(failing.printed.length).toBeGreaterThan(whole.length);
    expect(lastingResults(failing)).toEqual(whole);
    const rescaled = await runSql(script, { files, savepoint: { at: 2750, parallelism: 3 } });
    expect(lastingResults(rescaled).sort()).toEqual(whole.sort());
  },
);

describe("a sink", () => {
  const insert = (options, columns = "v INT") => job(columns, options, "INSERT INTO t VALUES (1), (CAST(NULL AS INT))");

  test("shows what it would write, under its name or as print does", async () => {
    expect(await printedSql(insert(KAFKA))).toEqual(["t> +I[1]", "t> +I[null]"]);
    expect(await printedSql(insert(`'connector' = 'print'`))).toEqual(["+I[1]", "+I[null]"]);
    expect(
      await printedSql(insert(`'connector' = 'print', 'print-identifier' = 'x', 'sink.parallelism' = '2'`)),
    ).toEqual(["x:1> +I[1]", "x:2> +I[null]"]);
  });

  test("fails at a null in a column that is NOT NULL", async () => {
    expect((await runSql(insert(KAFKA, "v INT NOT NULL"))).failure.message).toContain("v is NOT NULL");
    expect((await runSql("SELECT CAST(123.4 AS DECIMAL(3, 1)) AS d")).failure.message).toContain("d is NOT NULL");
  });

  test("has a row's cells and its JSON", async () => {
    const run = await runSql("SELECT 1.50 AS d, CAST(0.1 AS FLOAT) AS f, MAP['a', ARRAY[1]] AS m", { format: "jsonl" });
    expect(results(run)[0].row).toEqual({
      kind: "+I",
      cells: ["1.50", "0.1", "{a=[1]}"],
      json: '{"d":"1.50","f":0.1,"m":{"a":[1]}}',
    });
  });
});

const INSERT = "INSERT INTO t SELECT COUNT(*) FROM (VALUES (1), (2)) AS v (n) GROUP BY n";

test.each([
  ["v INT", `'conector' = 'kafka'`, "'conector'", "Did you mean 'connector'"],
  ["v INT", `'changelog.mode' = 'append'`, "CREATE", "write WITH ('connector' = 'kafka'"],
  [
    "m MAP<INT, INT>",
    `'connector.type' = 'filesystem', 'connector.path' = 'a', 'format.type' = 'csv'`,
    "m MAP",
    "The csv format",
  ],
  ["v INT", `'connector' = 'Kafka'`, "'Kafka'", "Did you mean 'kafka'"],
  ["v INT", `'connector' = 'kafka', 'topic' = 'a', 'format' = 'json'`, "CREATE", "'properties.bootstrap.servers'"],
  ["v INT", `${KAFKA}, 'ignore-parse-errors' = 'true'`, "'ignore-parse-errors'", "'json.ignore-parse-errors'"],
  ["v INT", `${KAFKA}, 'scan.startup.mode' = 'earliest'`, "'earliest'", "'earliest-offset'"],
  ["v INT", `${KAFKA}, 'json.timestamp-format.standard' = 'iso'`, "'iso'", "'ISO-8601'"],
  ["v INT", `${KAFKA}, 'scan.watermark.alignment.group' = 'g'`, "'scan.watermark", "needs both"],
  ["v INT", `${KAFKA}, 'key.format' = 'json', 'key.fields' = 'w'`, "'w'", "not a physical column"],
  ["v INT", `${UPSERTS}, 'scan.startup.mode' = 'earliest-offset'`, "CREATE", "needs a primary key"],
  ["v INT PRIMARY KEY NOT ENFORCED", KAFKA, "CREATE", "'upsert-kafka'"],
  ["v INT", FILE.replace("'json'", "'jsonl'"), "'jsonl'", "Did you mean 'json'"],
  ["v INT", `${FILE.replace("'json'", "'csv'")}, 'csv.field-delimiter' = '||'`, "'||'", "single character"],
  ["m MAP<INT, INT>", FILE, "m MAP", "cannot hold the column m"],
  ["v INT METADATA", KAFKA, "v INT", "no metadata 'v'"],
  ["ts TIMESTAMP(3), WATERMARK FOR ts AS SOURCE_WATERMARK()", KAFKA, "SOURCE_W", "no watermarks of its own"],
  ["v INT", `'connector' = 'datagen', 'fields.w.min' = '1'`, "'fields.w.min'", "'fields.v.min'"],
  ["v INT", `'connector' = 'datagen', 'fields.v.min' = '2', 'fields.v.max' = '1'`, "'2'", "must not be greater"],
  ["v INT", `'connector' = 'datagen', 'fields.v.kind' = 'sequence'`, "CREATE", "'fields.v.start'"],
  ["a ARRAY<ARRAY<INT>>", `'connector' = 'datagen', 'fields.a.length' = '9999'`, "a ARRAY", "10,000 elements"],
  ["v INT", `'connector' = 'print'`, "t;", "can only be a sink"],
  ["v BIGINT", `'connector' = 'datagen'`, "INSERT", "can only be a source", INSERT],
  ["v BIGINT", KAFKA, "INSERT", "update", INSERT],
  ["`offset` BIGINT METADATA", KAFKA, "`offset`", "Add VIRTUAL", INSERT],
])("(%s) WITH (%s) is refused at %s", (columns, options, place, message, query) => {
  const script = job(columns, options, query);
  const { error } = checkSqlScript(script);
  expect(error.message).toContain(message);
  expect(script.slice(error.span.start, error.span.start + place.length)).toBe(place);
});

test("a table that nothing uses is not checked, as in Flink", () => {
  expect(checkSqlScript(job("v INT", `'connector' = 'kafka'`, "SELECT 1")).error).toBeUndefined();
});
