import { expect, test } from "vitest";
import { formatAsJson } from "../src/runtime/output-format.ts";
import { runSql } from "../src/testing/sql.ts";
import { sqlCases } from "./sql-cases.ts";

test.each(sqlCases.map((each) => [each.name, each]))(
  "%s does as Flink did",
  async (_, { source, files, problemWith }) => {
    for (const workers of [1, 2, 4]) {
      const { lines, job, failure } = await runSql(source, { workers, files, format: "jsonl" });
      const results = lines.filter(({ kind }) => kind === "result").map((line) => formatAsJson(line, job));
      expect(problemWith(results.join("\n"), failure?.message), `with ${workers} workers`).toBeUndefined();
    }
  },
);
