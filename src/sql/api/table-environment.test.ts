import { describe, expect, test, vi } from "vitest";
import * as tidemark from "../../index.ts";
import { needsTables } from "../../runtime/sql-script.ts";
import { runSource } from "../../testing/run.ts";
import { scriptOf } from "../../testing/scripts.ts";

const TABLES = `import { ChangelogMode, ScalarFunction, Schema, StreamTableEnvironment } from "tidemark";
  const tables = StreamTableEnvironment.create(env);`.replace("\n", "");

/** The body keeps its line numbers, and calls `env.execute()` itself if it needs to. */
const run = (body, options) =>
  runSource(scriptOf(`${TABLES} ${body}`).replace(/\nenv.execute\(\);$/, ""), { workers: 1, ...options });

async function printed(body, options) {
  const result = await run(body, options);
  expect(result.failure?.message).toBeUndefined();
  return result.printed;
}

const READINGS = `const readings = env
  .fromData([{ id: "a", at: 1000, v: 1 }, { id: "a", at: 12000, v: 2 }, { id: "a", at: 3000, v: 4 }, { id: "b", at: 25000, v: 8 }])
  .assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((r) => r.at));
  const stamped = () => Schema.newBuilder().columnByMetadata("t", "TIMESTAMP_LTZ(3)", "rowtime");`.replaceAll("\n", "");
const SUMS = `tables.sqlQuery("SELECT id, SUM(v), window_time FROM TUMBLE(TABLE r, DESCRIPTOR(t), INTERVAL '10' SECOND) GROUP BY id, window_start, window_end, window_time")`;
const WITH_TIMES = `.process((row, ctx, out) => out.collect([row.getField(0), row.getField(1), ctx.timestamp(), ctx.timerService().currentWatermark()])).print(); env.execute();`;

describe("time across the bridge", () => {
  test.each([1, 3])("SOURCE_WATERMARK() takes the stream's watermarks, on %i workers", async (workers) => {
    const body = `${READINGS} tables.createTemporaryView("r", readings, stamped().watermark("t", "SOURCE_WATERMARK()").build());
      tables.toDataStream(${SUMS})${WITH_TIMES}`;
    expect(await printed(body, { workers })).toEqual(["(a,1,9999,999)", "(a,2,19999,11999)", "(b,8,29999,24999)"]);
  });

  test("a watermark of the table's own replaces the stream's", async () => {
    const body = `${READINGS} tables.createTemporaryView("r", readings, stamped().watermark("t", "t - INTERVAL '4' SECOND").build());
      tables.toDataStream(${SUMS})${WITH_TIMES}`;
    expect(await printed(body)).toEqual(["(a,5,9999,8000)", "(a,2,19999,8000)", "(b,8,29999,21000)"]);
  });

  test("without a watermark in the schema, neither timestamps nor watermarks get through", async () => {
    const body = `${READINGS} tables.toDataStream(tables.fromDataStream(readings, stamped().build()))${WITH_TIMES}`;
    expect((await printed(body)).at(-1)).toBe("(b,25000,null,-Infinity)");
  });

  test("a computed column can be event time, and metadata is cast in the session's zone", async () => {
    const body = `${READINGS} tables.getConfig().set("table.local-time-zone", "Asia/Shanghai");
      const schema = Schema.newBuilder().columnByMetadata("rowtime", DataTypes.TIMESTAMP(3)).column("id", "STRING").column("v", "INT")
        .columnByExpression("t", "rowtime + INTERVAL '1' SECOND").watermark("t", "t").build();
      tables.createTemporaryView("r", readings, schema);
      tables.toDataStream(tables.sqlQuery("SELECT rowtime, t FROM r WHERE v = 1"))${WITH_TIMES}`;
    expect(await printed(body)).toEqual([
      `(1970-01-01T08:00:01,1970-01-01T08:00:02,${8 * 3_600_000 + 2000},-Infinity)`,
    ]);
  });
});

describe("columns", () => {
  const schemaOf = async (stream, options) => {
    const { logged, failure } = await run(
      `const t = tables.fromDataStream(${stream}); t.printSchema(); t.execute().print();`,
      options,
    );
    return failure?.message ?? logged[0].slice(1, -1).replace(/[`\n]/g, "").replace(/ +/g, " ").trim();
  };

  test.each([
    ['env.fromElements("a")', "f0 STRING"],
    ['env.fromElements(["a", 1], ["b", 1.5])', "f0 STRING, f1 DOUBLE"],
    ["env.fromElements({ a: null, b: null }, { a: 1, b: null, c: true })", "a BIGINT, b STRING, c BOOLEAN"],
    ["env.fromElements({ xs: [1, 2], r: { at: new Date(0) } })", "xs ARRAY<BIGINT>, r ROW<at TIMESTAMP_LTZ(3)>"],
    ["env.fromSequence(1, 5000).map((n) => Row.of(n))", "f0 BIGINT"],
    ["env.fromElements({ n: 1 }).returns(Types.POJO({ n: Types.INT }))", "n INT"],
    [
      'env.fromElements({ n: 1, s: "a" }), Schema.newBuilder().column("s", "STRING NOT NULL").build()',
      "s STRING NOT NULL",
    ],
    [
      'env.fromElements({ n: 1, s: "a" }).returns(Types.POJO({ n: Types.INT, s: Types.STRING })), Schema.newBuilder().columnByExpression("m", "n + 1").column("s", "STRING").build()',
      "m INT, s STRING",
    ],
  ])("%s has %s", async (stream, columns) => {
    expect(await schemaOf(stream)).toBe(columns);
  });

  test("those of a file come from its rows", async () => {
    expect(await schemaOf('env.readCsv("a.csv")', { files: { "a.csv": "id,v\nx,1\ny,2.5\n" } })).toBe(
      "id STRING, v DOUBLE",
    );
  });

  test("learning them leaves no trace in the run", async () => {
    const { printed, logged } = await run(`let n = 0; console.log("top");
      const counted = env.fromElements("a", "b").map((id) => (console.log(id), { id, n: ++n }));
      const again = tables.toDataStream(tables.fromDataStream(counted)).map((row) => ({ twice: row.getField("n") * 2 }));
      tables.fromDataStream(again).execute().print();`);
    expect([printed, logged]).toEqual([
      ["+I[2]", "+I[4]"],
      ["top", "a", "b"],
    ]);
  });

  test("an empty input is still named by the job, so that the page can ask for rows", async () => {
    const { job, failure } = await run(`tables.fromDataStream(env.readTextFile("a.txt"))`, { files: { "a.txt": "" } });
    expect(failure.message).toContain("no records from which to learn its columns");
    expect(job.operators[0].source.input).toBe("a.txt");
  });

  test("a pipe is not used up to learn them", async () => {
    const readInput = async () => ({ bytes: new Uint8Array(), pipe: (async function* () {})() });
    const { failure } = await run(`tables.fromDataStream(env.socketTextStream("h", 1))`, { readInput });
    expect(failure.message).toContain("h:1 can be read only once");
  });

  test("printSchema marks time attributes", async () => {
    const { logged } = await run(`${READINGS}
      const r = tables.fromDataStream(readings, stamped().watermark("t", "SOURCE_WATERMARK()").build());
      r.printSchema(); tables.sqlQuery("SELECT t FROM " + r).printSchema(); r.execute().print();`);
    expect(logged[0].split("\n").slice(-3, -1)).toEqual([
      "  `t` TIMESTAMP_LTZ(3) *ROWTIME* METADATA FROM 'rowtime',",
      "  WATERMARK FOR `t`: TIMESTAMP_LTZ(3) AS SOURCE_WATERMARK()",
    ]);
    expect(logged[1]).toBe("(\n  `t` TIMESTAMP_LTZ(3) *ROWTIME*\n)");
  });

  test("values of every type come back as their physical types have them", async () => {
    const body = `const row = tables.sqlQuery(\`SELECT 1.50, DATE '2026-03-01', TIME '08:00:00', TIMESTAMP '2026-03-01 12:00:00.123456',
        TO_TIMESTAMP_LTZ(5, 3), x'ff', ARRAY[1], MAP['a', 2], ROW(1, 'b'), CAST(NULL AS INT), 9007199254740993\`);
      const stream = tables.toDataStream(row);
      stream.rebalance().map((r) => [0, 1, 2, 3].map((i) => r.getField(i)).concat(r.getField(4).getTime(), r.getField(7).get("a")).join()).print();
      tables.fromDataStream(stream).execute().print(); env.execute();`;
    const [fields, again] = (await printed(body)).sort().reverse();
    expect(fields).toBe("1.50,2026-03-01,08:00:00,2026-03-01T12:00:00.123456,5,2");
    expect(again).toMatch(
      /^\+I\[1.50*, 2026-03-01, 08:00, 2026-03-01T12:00:00.123456, 1970-01-01T00:00:00.005Z, \[-1], \[1], \{a=2}, \+I\[1, b], null, 9007199254740993]$/,
    );
  });
});

describe("changelogs", () => {
  const COUNTS = `tables.createTemporaryView("w", tables.fromDataStream(env.fromElements("a", "a")).as("word"));
    const counts = tables.sqlQuery("SELECT word, COUNT(*) FROM w GROUP BY word");`;

  test("toChangelogStream gives retractions, or upserts if asked", async () => {
    expect(await printed(`${COUNTS} tables.toChangelogStream(counts).print(); env.execute();`)).toEqual([
      "+I[a, 1]",
      "-U[a, 1]",
      "+U[a, 2]",
    ]);
    expect(
      await printed(
        `${COUNTS} tables.toChangelogStream(counts, Schema.derived(), ChangelogMode.upsert()).print(); env.execute();`,
      ),
    ).toEqual(["+I[a, 1]", "+U[a, 2]"]);
  });

  test("fromChangelogStream makes retractions of upserts", async () => {
    const body = `const rows = env.fromElements(Row.of("a", 1), Row.ofKind(RowKind.UPDATE_AFTER, "a", 5), Row.ofKind(RowKind.DELETE, "a", 0));
      tables.fromChangelogStream(rows, Schema.newBuilder().primaryKey("f0").build(), ChangelogMode.upsert()).execute().print();`;
    expect(await printed(body)).toEqual(["+I[a, 1]", "-U[a, 1]", "+U[a, 5]", "-D[a, 5]"]);
  });
});

describe("jobs", () => {
  const SINK = `tables.executeSql("CREATE TABLE o (n INT) WITH ('connector' = 'print')");`;

  test("every job that a script starts runs, and a stream's sink only with env.execute()", async () => {
    const body = `${SINK} env.fromElements("stream").print();
      tables.executeSql("INSERT INTO o VALUES (1)").await();
      tables.sqlQuery("SELECT 2").executeInsert("o");
      tables.createStatementSet().addInsertSql("INSERT INTO o SELECT 3").addInsert("default_database.\`o\`", tables.sqlQuery("SELECT 4")).execute();
      tables.executeSql("SELECT 5").print();`;
    const rows = ["+I[1]", "+I[2]", "+I[3]", "+I[4]", "+I[5]"];
    expect((await printed(body)).sort()).toEqual(rows);
    expect((await printed(`${body} env.execute();`)).sort()).toEqual([...rows, "stream"]);
  });

  test("other statements print their answers, and an option without effect is noted at its line", async () => {
    const { logged, job } = await run(`${SINK} tables.executeSql("SHOW TABLES").print();
      tables.getConfig().set("table.exec.mini-batch.enabled", "true");
      const one = tables.sqlQuery("SELECT 1"); console.log(one.explain()); one.executeInsert("o").print();`);
    expect(logged).toEqual([expect.stringContaining("|          o |"), expect.stringMatching(/^Sink\(/), "OK"]);
    expect(job.ignoredSettings).toEqual([{ setting: "table.exec.mini-batch.enabled", line: 2 }]);
  });

  test("only a script that names the table API loads it", () => {
    expect([scriptOf(""), scriptOf(TABLES)].map(needsTables)).toEqual([false, true]);
  });
});

const SHOUT = `class Shout extends ScalarFunction {
  open() { this.mark = "!"; }
  eval(text) { return text === null ? "nothing" : text + this.mark; }
  getResultType() { return DataTypes.STRING(); }
}`.replaceAll("\n", "");

test("a system function wins over a built-in one, and a catalog's does not", async () => {
  const body = `${SHOUT} tables.createTemporarySystemFunction("upper", Shout); tables.createTemporaryFunction("lower", new Shout());
    tables.createTemporaryFunction("same", { eval: (value) => value, getResultType: ([type]) => type });
    tables.executeSql("SELECT UPPER('a'), upper(CAST(NULL AS STRING)), LOWER('B'), same(TIMESTAMP '2026-03-01 12:00:00.5')").print();`;
  expect(await printed(body)).toEqual(["+I[a!, nothing, b, 2026-03-01T12:00:00.500]"]);
});

const ONE = "tables.sqlQuery('SELECT 1')";
const from = (records, schema = "") =>
  `tables.fromDataStream(env.fromElements(${records}), Schema.newBuilder()${schema}.build()).execute().print()`;

test.each([
  ["tables.sqlQuery(`SELECT 1,\n  nope + 1`)", /named nope.* line 2, column 3 of the SQL: nope \+ 1$/],
  ["tables.sqlQuery('SELECT 1 +')", /line 1, column \d+ of the SQL: .*\+$/],
  ["tables.executeSql('SELECT 1; SELECT 2')", /takes one statement.* column 11 of the SQL: SELECT 2/],
  [
    "tables.executeSql(`CREATE TABLE t (n INT) WITH ('connector' = 'datagen', 'rows-per-second' = 'x')`);\ntables.from('t').execute().print()",
    /of the SQL: 'x'\)/,
  ],
  [
    "tables.createTemporaryView('w', env.fromElements('x')); const t = tables.sqlQuery('SELECT CAST(f0 AS INT) FROM w');\nt.execute().print()",
    /column 8 of the SQL: CAST/,
  ],
  ["tables.sqlQuery('SHOW TABLES')", /only a query/],
  ["tables.sqlQuery()", /needs a string/],
  ["tables.from('t')", /no table or view named t/],
  [`tables.createTemporaryView("v", ${ONE}); tables.createTemporaryView("v", ${ONE})`, /already exists/],
  [`${ONE}.select("a")`, /select\(\).* sqlQuery/],
  [`${ONE}.as("a", "b")`, /only 1 column/],
  [`${ONE}.execute().print(); env.execute()`, /Remove this call/],
  [`StreamTableEnvironment.create(env).toDataStream(${ONE})`, /same StreamTableEnvironment/],
  ["tables.toDataStream(tables.sqlQuery('SELECT COUNT(*) FROM (VALUES 1, 2)'))", /toChangelogStream/],
  ["tables.getConfig().set('execution.runtime-mode', 'batch')", /no batch mode/],
  ["tables.createStatementSet().execute()", /is empty/],
  ["tables.fromDataStream(env.fromElements(1), Schema.newBuilder())", /end it with build/],
  ["tables.fromChangelogStream(env.fromElements(Row.of(1)), undefined, ChangelogMode.upsert())", /needs a key/],
  [from("1", ".columnByMetadata('rowtime', 'TIMESTAMP_LTZ(3)')"), /no timestamp/],
  [from("1", ".columnByMetadata('t', 'TIMESTAMP_LTZ(3)')"), /no metadata 't'/],
  [from("1", ".columnByExpression('g', 'f1 + 1')"), /no column named f1.* of the SQL: f1 \+ 1/],
  [from("{ n: 1 }", ".column('m', 'INT')"), /\bm\b.*missing|no field/],
  [from("{ n: 1.5 }", ".column('n', 'INT')"), /\bn\b.*INT.*1\.5/],
  [from("{ n: 1 }, { n: 'a' }"), /n holds both BIGINT and STRING/],
  [from("{ n: new Set() }"), /SQL has no type/],
  [from("...Array(1000).fill(1), 1.5"), /first 1,000 records/],
  [from("Row.ofKind(RowKind.DELETE, 1)"), /Use fromChangelogStream/],
  [`${SHOUT} tables.createTemporaryFunction("f", Shout); tables.sqlQuery("SELECT f()")`, /takes 1 argument/],
  ["tables.createTemporaryFunction('f', (n) => n)", /eval and getResultType/],
  [
    "tables.createTemporaryFunction('f', { eval: () => 'a', getResultType: () => 'INT' }); tables.executeSql('SELECT f()').print()",
    /result of f is not/,
  ],
  [
    "tables.createTemporaryFunction('f', { eval() { throw new Error('own'); }, getResultType: () => 'INT' });\ntables.executeSql('SELECT f()').print()",
    /^own$/,
  ],
])("%s fails at its line", async (body, message) => {
  expect((await run(`\n${body}`)).failure).toMatchObject({ message: expect.stringMatching(message), line: 2 });
});

test("in a program that imports the package, each job runs at once", () => {
  const env = tidemark.StreamExecutionEnvironment.getExecutionEnvironment();
  const tables = tidemark.StreamTableEnvironment.create(env);
  class Numbering extends tidemark.RichMapFunction {
    count = 0;
    map(word) {
      return { word, n: ++this.count };
    }
  }
  tables.createTemporaryView("w", env.fromElements("a", "b").map(new Numbering()));
  const rows = tables.executeSql("SELECT MAX(n) AS most FROM w").collect();
  expect(rows.map(String)).toEqual(["+I[1]", "-U[1]", "+U[2]"]);
  expect(rows[2].getField("most")).toBe(2);

  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  tables.executeSql("SELECT 'now'").print();
  expect(log.mock.calls).toEqual([["+I[now]"]]);
  log.mockRestore();
});
