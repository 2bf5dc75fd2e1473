import { expect, test } from "vitest";
import { runSketch } from "../../testing/run-sql-sketch.ts";
import { namesOperators } from "./fate-text.ts";

test.each([
  ["SELECT k, SUM(v) FROM t GROUP BY k", false],
  ["SELECT k, SUM(v) FROM t GROUP BY k; SELECT MAX(v) FROM t", false],
  ["SELECT k, SUM(v) FROM t WHERE v > 1 GROUP BY k", true],
  ["SELECT SUM(v) FROM TUMBLE(TABLE t, DESCRIPTOR(ts), INTERVAL '5' SECOND) GROUP BY window_start", false],
])("whether a fate names its operator in %s is %s", async (query, isNamed) => {
  const { trace } = await runSketch(query, { t: "a@1=5" });
  expect(namesOperators(trace.job)).toBe(isNamed);
});
