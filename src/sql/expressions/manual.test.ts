import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { expressionRunner } from "../../testing/sql-expressions.ts";
import { AGGREGATE_NAMES } from "../aggregates/typing.ts";
import { UNSUPPORTED_FUNCTIONS } from "./functions/missing.ts";
import { FUNCTION_NAMES } from "./typing.ts";

const manual = readFileSync(new URL("../../../docs/sql-functions.md", import.meta.url), "utf8");
const [lists, surprises, differences] = manual.split(/^## (?:Surprises|What differs).*/m);

/** The pieces of code in each cell of each row. */
function tableRows(text) {
  const rows = text.split("\n").filter((line) => line.startsWith("| `"));
  return rows.map((row) => row.split(" | ").map((cell) => Array.from(cell.matchAll(/`(.+?)`/g), ([, code]) => code)));
}

test("the manual lists just the functions that there are", () => {
  const listed = tableRows(lists).flatMap(([calls]) => calls.flatMap((call) => /^[A-Z]\w*/.exec(call) ?? []));
  expect(new Set(listed)).toEqual(new Set([...FUNCTION_NAMES, ...AGGREGATE_NAMES]));
});

test("the manual names each function that is refused", () => {
  expect([...UNSUPPORTED_FUNCTIONS.keys()].filter((name) => !differences.includes(`\`${name}\``))).toEqual([]);
});

test.each(tableRows(surprises).map(([[expression], [value]]) => [expression, value]))(
  "%s gives %s",
  (expression, value) => {
    expect(expressionRunner()(expression).run()[0]).toBe(value);
  },
);
