import { describe, expect, test } from "vitest";
import { runSql } from "../../testing/sql.ts";

// The values here are those that Flink 2.2.0 gives for the same text.

function read(columns, format, text, options = {}, query = "SELECT * FROM t") {
  const more = Object.entries(options).map(([key, value]) => `, '${format}.${key}' = '${value.replaceAll("'", "''")}'`);
  const table = `CREATE TABLE t (${columns}) WITH ('connector' = 'filesystem', 'path' = 't', 'format' = '${format}'${more.join("")});`;
  return runSql(`${table}\n${query}`, { files: { t: text }, workers: 1 });
}

async function valuesOf(type, format, written, options = {}) {
  const lines = written.map((value) => (format === "csv" ? `1,${value}` : `{"k":1,"v":${value}}`));
  const { printed, failure } = await read(`k INT, v ${type}`, format, lines.join("\n"), {
    "ignore-parse-errors": "true",
    ...options,
  });
  expect(failure).toBeUndefined();
  return printed.map((row) => row.slice("+I[1, ".length, -1));
}

const ISO = { "timestamp-format.standard": "ISO-8601" };

test.each([
  ["INT", "json", { 1.9: "1", '" 12 "': "12", '"1.5"': "null", 3000000000: "null", true: "null" }],
  ["TINYINT", "json", { 1.9: "null", 300: "null", '"+3"': "3" }],
  ["BIGINT", "json", { "9007199254740993": "9007199254740993", "99999999999999999999": "null", "1e2": "100" }],
  ["DOUBLE", "json", { '"NaN"': "NaN", '"1f"': "1.0", '""': "null", "-0": "-0.0" }],
  ["DECIMAL(6, 2)", "json", { 12345.675: "null", '"1.005"': "1.01", "1e2": "100.00" }],
  ["DECIMAL(38, 20)", "json", { "0.1234567890123456789": "0.12345678901234567890" }],
  ["BOOLEAN", "json", { '"TRUE"': "true", 1: "false" }],
  ["STRING", "json", { "1.50": "1.50", '{"a": 1.50, "b":[1e3, null]}': '{"a":1.5,"b":[1000.0,null]}', true: "true" }],
  ["BYTES", "json", { '"AQID"': "[1, 2, 3]", '"AQI"': "null" }],
  ["ARRAY<INT>", "json", { '[1,null,"x"]': "[1, null, null]", 3: "null" }],
  ["MAP<STRING, INT>", "json", { '{"b":1,"a":null}': "{a=null, b=1}" }],
  ["ROW<a INT, `constructor` STRING>", "json", { '{"a":1}': "+I[1, null]", "[1]": "null" }],
  ["DATE", "json", { '"2026-02-30"': "null", '"2026-3-1"': "null", '"2026-03-01"': "2026-03-01" }],
  ["DATE", "csv", { "2026-02-30": "2026-03-02", "2026-3-1": "2026-03-01" }],
  ["TIME", "json", { '"12:00:01.789"': "12:00:01", '"12:00"': "null" }],
  [
    "TIMESTAMP(3)",
    "json",
    {
      '"2026-03-01 12:00:00.123456789"': "2026-03-01T12:00:00.123456789",
      '"2026-02-30 12:00:00"': "2026-02-28T12:00",
      '"2026-03-01 24:00:00"': "2026-03-02T00:00",
      '"2026-03-01 12:00"': "null",
      '"2026-03-01T12:00:00"': "null",
      1772366400000: "null",
    },
  ],
  ["TIMESTAMP(3)", "json", { '"2026-03-01T12:00"': "2026-03-01T12:00", '"2026-02-30T12:00:00"': "null" }, ISO],
  [
    "TIMESTAMP_LTZ(3)",
    "json",
    { '"2026-03-01T12:00:00.1Z"': "2026-03-01T12:00:00.100Z", '"2026-03-01T12:00:00+01:00"': "null" },
    ISO,
  ],
  ["TIMESTAMP_LTZ(3)", "csv", { "2026-03-01 12:00:00Z": "2026-03-01T12:00:00Z", "2026-03-01 12:00:00": "null" }],
  ["INT", "csv", { " 1 ": "1", '"7"': "7", 1.5: "null" }],
  ["STRING", "csv", { '"a""b"': 'a"b', ' "a"': ' "a"', '"a" ': "a", 'a"b': 'a"b', '"x\ny"': "x\ny" }],
  [
    "STRING",
    "csv",
    { "n/a": "null", "a\\,b": "a,b", "'q,r'": "q,r" },
    { "null-literal": "n/a", "escape-character": "\\", "quote-character": "'" },
  ],
  ["ARRAY<INT>", "csv", { "1;2": "[1, 2]", "": "[]" }],
  ["ROW<a INT, b STRING>", "csv", { "1;x": "+I[1, x]", "": "null" }],
])("%s is read from %s as Flink reads it", async (type, format, cases, options) => {
  expect(await valuesOf(type, format, Object.keys(cases), options)).toEqual(Object.values(cases));
});

test("a line of JSON may be a list, have a tab in a string, or go on after its object", async () => {
  const { printed } = await read("k STRING", "json", '[{"k":"a"},{"k":"b"}]\n\n{"k":"c\td"},\r\n');
  expect(printed).toEqual(["+I[a]", "+I[b]", "+I[c\td]"]);
});

test("a bad value in a column that nothing reads does not fail the job", async () => {
  const { printed } = await read("k STRING, v INT", "json", '{"k":"a","v":"x"}', {}, "SELECT k FROM t");
  expect(printed).toEqual(["+I[a]"]);
});

test.each([
  [
    "v TIMESTAMP(3)",
    "json",
    '{"v":"2026-03-01T12:00:00Z"}',
    /'json.timestamp-format.standard' = 'ISO-8601'.*TIMESTAMP_LTZ/,
  ],
  ["v TIMESTAMP(3)", "json", '{"v":1772366400000}', /TO_TIMESTAMP_LTZ/],
  ["r ROW<v INT>", "json", '{"r":{"v":"x"}}', /The field r.v cannot be read as INT: it is "x"/],
  ["v INT", "json", "[\n", /one whole object on each line/],
  ["v DOUBLE", "json", '{"v":NaN}', /NaN is not JSON/],
  ["k STRING, v INT", "csv", "1,", /'csv.null-literal' = ''/],
  ["k STRING, v INT", "csv", "a;1", /'csv.field-delimiter' = ';'/],
  ["k STRING, v INT", "csv", "a,1,2", /3 cells where 2 are expected/],
  ["k STRING, v INT", "csv", '"a"b,1', /after its closing quote/],
  ["k STRING, v INT", "csv", "user,count", /If this line is a header/],
  ["v INT", "debezium-json", '{"op":"u","after":{"v":1}}', /needs its "before"/],
  ["v INT", "debezium-json", '{"payload":{"op":"c","after":{"v":1}}}', /'debezium-json.schema-include' = 'true'/],
])("a mistake for %s in %s is placed, with its remedy: %s", async (columns, format, text, message) => {
  const { failure } = await read(columns, format, `\n${text}`);
  expect(failure.message).toMatch(message);
  expect(failure.file).toEqual({ name: "t", line: 2 });
});

test("mistakes that are ignored are listed, up to ten", async () => {
  const { printed, logged } = await read("v INT", "json", `${"oops\n".repeat(12)}{"v":1}`, {
    "ignore-parse-errors": "true",
  });
  expect(printed).toEqual(["+I[1]"]);
  expect(logged).toHaveLength(10);
  expect(logged[9]).toMatch(/^t, line 10: .*Further mistakes are not listed/);
});

test("a missing field fails only if the table asks for that, and one in another case is pointed out", async () => {
  const { printed, logged } = await read("userId INT", "json", '{"userid":1}');
  expect(printed).toEqual(["+I[null]"]);
  expect(logged[0]).toContain("spelled userid");
  expect((await read("v INT", "json", "{}", { "fail-on-missing-field": "true" })).failure.message).toContain(
    "v is missing",
  );
});

describe("a header", () => {
  test("is skipped, with a remark, where Flink would fail on it", async () => {
    const { printed, logged } = await read("k STRING, v INT", "csv", "\ufeffV,k\r\n1,a\r\n");
    expect(printed).toEqual(["+I[a, 1]"]);
    expect(logged[0]).toContain("taken as a header");
  });

  test("is a row where Flink would read it as one", async () => {
    const { printed, logged } = await read("k STRING, v INT", "csv", "k,v\na,1", { "ignore-parse-errors": "true" });
    expect(printed).toEqual(["+I[k, null]", "+I[a, 1]"]);
    expect(logged[0]).toContain("read as a row");
  });
});

test("Canal's old values complete the row before an update, and other tables are left out", async () => {
  const messages = [
    { table: "t", type: "UPDATE", data: [{ k: "a", v: "2" }], old: [{ v: "1" }] },
    { table: "other", type: "INSERT", data: [{ k: "x", v: "0" }] },
    { table: "t", type: "CREATE", data: null },
    { table: "t", type: "DELETE", data: [{ k: "a", v: "2" }] },
  ];
  const text = messages.map((message) => JSON.stringify(message)).join("\n");
  const { printed } = await read("k STRING, v INT", "canal-json", text, { "table.include": "t" });
  expect(printed).toEqual(["-U[a, 1]", "+U[a, 2]", "-D[a, 2]"]);
});
