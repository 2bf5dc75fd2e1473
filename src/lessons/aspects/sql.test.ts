import { expect, test } from "vitest";
import { runSketch } from "../../testing/run-sql-sketch.ts";
import { SQL_ASPECTS } from "./sql.ts";

test.each([
  ["a@1 a@2", ["[a, 12:00:02]"]],
  ["a@1 b@86401", ["[a, 2026-03-01T12:00:01]", "[b, 2026-03-02T12:00:01]"]],
])("the table of %s is compared with its days, which are shown only if they differ", async (rows, shown) => {
  const facts = SQL_ASPECTS.table.factsOf(await runSketch("SELECT k, MAX(ts) FROM t GROUP BY k", { t: rows }));
  expect(facts.map((fact) => fact.shown)).toEqual(shown);
  expect(facts[0].identity).toContain("2026-03-01");
});
