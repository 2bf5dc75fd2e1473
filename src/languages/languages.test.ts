import { expect, test } from "vitest";
import { languageOfFile, languageOfText, LANGUAGES, programOf } from "./languages.ts";
import { switched } from "./switching.ts";

test.each([
  ["sql", "CREATE TABLE t (a INT)"],
  ["sql", "create temporary view v as select 1"],
  ["sql", "\ufeff-- A job.\r\n/* Its\n tables. */\r\nCREATE TABLE IF NOT EXISTS t ("],
  ["sql", "SET 'table.local-time-zone' = 'UTC';"],
  ["sql", "SET execution.runtime-mode=streaming;"],
  ["sql", "Flink SQL> SELECT *\n> FROM t"],
  ["sql", "SELECT 1;"],
  ["sql", "WITH a AS (SELECT 1) SELECT * FROM a"],
  ["sql", "INSERT INTO t VALUES (1)"],
  ["sql", "EXPLAIN SELECT a FROM t"],
  ["sql", "ADD JAR '/opt/flink/lib/kafka.jar';\nCREATE TABLE t (a INT)"],
  ["sql", "LOAD MODULE hive;"],
  ["sql", "DROP TABLE IF EXISTS t;"],
  ["typescript", 'import {\n  Duration,\n} from "tidemark";\ntables.executeSql(`\nCREATE TABLE t (a INT)`);'],
  [undefined, "select,from,where\n1,2,3"],
  [undefined, "show time;load avg;use\n1;2;3"],
  [undefined, "use case;count\na;2"],
  [undefined, "create;table;set\n1;2;3"],
  [undefined, "set temperature 21\nset temperature 22"],
  [undefined, '{"query":"SELECT a FROM t;"}'],
  [undefined, "12:00:01 SELECT a FROM t;"],
  [undefined, "-- only a comment"],
  [undefined, "/* ".repeat(10_000)],
  [undefined, ""],
])("a pasted text is recognised as %s (%#)", (language, text) => expect(languageOfText(text)).toBe(language));

test("a file's ending gives its language", () => {
  expect(["a.ts", "a.mjs", "A.SQL", "a.sql.csv"].map(languageOfFile)).toEqual([
    "typescript",
    "typescript",
    "sql",
    undefined,
  ]);
});

test.each([
  ["typescript", 'f("a.csv")', true],
  ["typescript", "f('data/a.csv')", true],
  ["typescript", 'f("data.csv")', false],
  ["typescript", "// a.csv", false],
  ["sql", "CREATE TABLE a(n INT)", true],
  ["sql", "create temporary table if not exists db.`a` (n INT)", true],
  ["sql", "CREATE TABLE t (n INT) WITH ('path' = 's3://bucket/a.csv')", true],
  ["sql", "CREATE TABLE ab (a INT)", false],
])("in %s, %s names a.csv: %s", async (language, code, names) => {
  expect((await LANGUAGES[language].loadTools()).namesFile(code, "a.csv")).toBe(names);
});

test("a switch keeps every file, and a switch back finds the main one again", () => {
  const program = { ...programOf("typescript", "mine", "a.ts"), otherCode: [{ name: "b.ts", text: "more" }] };
  const inSql = switched(program, "sql", "starter", true);
  expect(inSql).toMatchObject({ language: "sql", code: "starter", codeName: "job.sql", otherCode: { length: 2 } });
  expect(switched(inSql, "typescript", "starter", false)).toEqual(program);
});

test("a main file with another language's ending is kept under a name that is free, and that is found again", () => {
  const program = { ...programOf("typescript", "mine", "job.sql"), otherCode: [{ name: "job.sql.ts", text: "more" }] };
  const inSql = switched(program, "sql", "starter", true);
  expect([inSql.codeName, ...inSql.otherCode.map(({ name }) => name)]).toEqual([
    "job.sql",
    "job.sql.ts.ts",
    "job.sql.ts",
  ]);
  expect(switched(inSql, "typescript", "starter", true).code).toBe("mine");
});
