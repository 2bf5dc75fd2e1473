import fc from "fast-check";
import { expect, test } from "vitest";
import { sqlCases } from "../../conformance/sql-cases.ts";
import { isPortable } from "../messages/message.ts";
import { damagedSql } from "../testing/damaged-sql.ts";
import { checkSqlScript } from "./script.ts";

test("damaged SQL gives a plan or a placed error, and never a crash", () => {
  const outcomes = new Set();
  const property = fc.property(damagedSql(sqlCases.map(({ source }) => source)), (script) => {
    const { error } = checkSqlScript(script);
    outcomes.add(error?.coded.code.split(".")[0] ?? "plan");
    if (!error) return;
    const { start, end, line, column } = error.span;
    const lines = script.slice(0, start).split(/\r\n?|\n/);
    expect({ line, column }).toEqual({ line: lines.length, column: lines.at(-1).length + 1 });
    expect(script.slice(start, end)).toHaveLength(Math.max(1, end - start));
    expect(isPortable(error.coded)).toBe(true);
    expect(error.message).not.toMatch(/undefined|\[object/);
  });
  fc.assert(property, { seed: 16, numRuns: 400 });
  expect([...outcomes]).toEqual(expect.arrayContaining(["sqlSyntax", "sqlName", "sqlExpression", "plan"]));
});
