import { expect, test } from "vitest";
import { checkSqlScript } from "../script.ts";
import { DEEPEST_NESTING, DEEPEST_TREE, LONGEST_LIST, LONGEST_SCRIPT, MOST_STATEMENTS } from "./limits.ts";

const TABLE = "CREATE TABLE t (a INT, b BOOLEAN, s STRING) WITH ('connector' = 'datagen');";
const codeOf = (statement) => checkSqlScript(TABLE + statement).error?.coded.code;

/** A statement, then what goes around its core at each level, and a core that is right. */
const NESTINGS = [
  ["SELECT … FROM t", "(…)", "a"],
  ["SELECT … FROM t", "ABS(…)", "a"],
  ["SELECT … FROM t", "FLOOR(…)", "a"],
  ["SELECT … FROM t", "TRIM(…)", "s"],
  ["SELECT … FROM t", "CAST(… AS INT)", "a"],
  ["SELECT … FROM t", "TIMESTAMPADD(DAY, 1, …)", "LOCALTIMESTAMP"],
  ["SELECT … FROM t", "JSON_VALUE(…, '$')", "s"],
  ["SELECT … FROM t", "CASE WHEN b THEN … END", "a"],
  ["SELECT … FROM t", "b IN (…)", "b"],
  ["SELECT … FROM t", "b BETWEEN (…) AND b", "b"],
  ["SELECT … FROM t", "MAP[1, …][1]", "a"],
  ["SELECT a FROM …", "(SELECT a FROM …)", "t"],
  ["SELECT a FROM …", "(…)", "(TABLE t)"],
  ["…", "(…) UNION ALL TABLE t", "TABLE t"],
  ["…", "WITH w AS (…) TABLE w", "TABLE t"],
  ["CREATE TABLE u (a …)", "ARRAY<…>", "INT"],
  ["CREATE TABLE u (a …)", "ROW(a …)", "INT"],
];

function nest(statement, level, core, depth) {
  const [before, after] = level.split("…");
  return statement.replace("…", () => before.repeat(depth) + core + after.repeat(depth));
}

// A parser that tried each level twice would never finish these.
test.each(NESTINGS)("%s nests %s up to the limit", (statement, level, core) => {
  expect(codeOf(nest(statement, level, core, DEEPEST_NESTING - 1))).toBeUndefined();
  expect(codeOf(nest(statement, level, `${core} @`, DEEPEST_NESTING - 1))).toBe("sqlSyntax.strayCharacter");
  expect(codeOf(nest(statement, level, core, DEEPEST_NESTING + 1))).toBe("sqlSyntax.tooDeep");
});

const CHAINS = [
  ["SELECT a… FROM t", " + a"],
  ["SELECT s… FROM t", " || s"],
  ["SELECT …b FROM t", "NOT "],
  ["SELECT b… FROM t", " IS TRUE"],
  ["TABLE t…", " UNION ALL TABLE t"],
];

test.each(CHAINS)("%s chains %j up to the limit", (statement, link) => {
  expect(codeOf(statement.replace("…", link.repeat(DEEPEST_TREE - 10)))).toBeUndefined();
  expect(codeOf(statement.replace("…", link.repeat(DEEPEST_TREE + 1)))).toBe("sqlSyntax.chainTooLong");
});

test("chains of joins and of array types are limited too", () => {
  expect(codeOf(`SELECT 1 FROM t${", t".repeat(DEEPEST_TREE + 1)}`)).toBe("sqlSyntax.chainTooLong");
  expect(codeOf(`CREATE TABLE u (a INT${" ARRAY".repeat(DEEPEST_TREE + 1)})`)).toBe("sqlSyntax.chainTooLong");
});

test("AND and OR may have many more operands", () => {
  const tests = Array.from({ length: 2 * DEEPEST_TREE }, (_, value) => `a <> ${value}`);
  for (const operator of [" AND ", " OR "])
    expect(codeOf(`SELECT a FROM t WHERE ${tests.join(operator)}`)).toBeUndefined();
});

test("a list that is too long is refused", () => {
  expect(codeOf(`SELECT a FROM t WHERE a IN (1${",1".repeat(LONGEST_LIST)})`)).toBe("sqlSyntax.listTooLong");
});

test("too many statements are refused at the first extra one", () => {
  const { error } = checkSqlScript("RESET;\n".repeat(MOST_STATEMENTS + 2));
  expect([error.coded.code, error.span.line]).toEqual(["sqlSyntax.tooManyStatements", MOST_STATEMENTS + 1]);
});

test("a script that is too long is refused", () => {
  expect(checkSqlScript(" ".repeat(LONGEST_SCRIPT)).error).toBeUndefined();
  expect(checkSqlScript(" ".repeat(LONGEST_SCRIPT + 1)).error.coded.code).toBe("sqlSyntax.tooLong");
});
