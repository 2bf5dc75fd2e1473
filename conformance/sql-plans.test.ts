import { expect, test } from "vitest";
import { nodesOf } from "../src/sql/plan/nodes.ts";
import { checkSqlScript } from "../src/sql/script.ts";
import { logicalName } from "../src/types/model/logical.ts";
import { sqlCases } from "./sql-cases.ts";

/** These only move or reshape rows, or are the first of Flink's two phases. */
const INCIDENTAL = ["Calc", "Exchange", "WatermarkAssigner", "LocalWindowAggregate", "Reused", "Union"];

function operatorsIn(names) {
  const kept = names.filter((name) => !INCIDENTAL.includes(name));
  return [...new Set(kept.map((name) => name.replace("GlobalWindow", "Window")))].sort();
}

const planned = sqlCases.filter(({ head }) => head.plan);

test("most recordings have a plan", () => expect(planned.length).toBeGreaterThan(100));

test.each(planned.map((each) => [each.name, each]))("%s has Flink's operators and columns", (_, { source, head }) => {
  const { plans, error } = checkSqlScript(source);
  expect(error).toBeUndefined();
  const { sinks } = plans.at(-1);
  expect(operatorsIn(nodesOf(sinks).map(({ kind }) => kind))).toEqual(operatorsIn(head.plan));
  if (head.columns.length === 0) return;
  // Flink's schema also marks columns that its planner then makes plain, such as the least of some times.
  const columns = head.columns.map((column) => column.replace(" *ROWTIME*", ""));
  expect(sinks[0].columns.map(({ name, type }) => `${name} ${logicalName(type)}`)).toEqual(columns);
});
