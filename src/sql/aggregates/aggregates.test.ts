import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { aggregateOutcomes } from "../../testing/sql-aggregates.ts";

// Each paragraph of the recording is one query on Flink 2.2.0: its place, and then `call → outcome` for each call.
const queries = readFileSync(new URL("recorded.txt", import.meta.url), "utf8")
  .trimEnd()
  .split("\n\n")
  .map((paragraph) => paragraph.split("\n"))
  .map(([place, ...lines]) => ({ place, lines, calls: lines.map((line) => line.split(" → ")[0]) }));

test.each(queries)("gives Flink's results when $place, from $calls.0 on", async ({ place, lines, calls }) => {
  const outcomes = await aggregateOutcomes(place, calls);
  expect(calls.map((call, position) => `${call} → ${outcomes[position]}`)).toEqual(lines);
});
