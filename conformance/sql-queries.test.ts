import { expect, test } from "vitest";
import { formatAsJson } from "../src/runtime/output-format.ts";
import { runSql } from "../src/testing/sql.ts";
import { files, queries } from "./sql-queries.ts";

const run = (source) => runSql(source, { workers: 1, files, format: "jsonl" });

test.each(queries.filter(({ isRefused }) => !isRefused))("as on Flink: $query", async ({ source, expected }) => {
  const { lines, job, failure } = await run(source);
  expect(failure).toBeUndefined();
  const rows = lines
    .filter(({ kind }) => kind === "result")
    .map((line) => JSON.parse(formatAsJson(line, job)))
    .sort((a, b) => a.subtask - b.subtask);
  expect(rows.map(({ text, subtask }) => (subtask ? `${text}#${subtask}` : text)).join(" ")).toBe(expected);
});

test.each(queries.filter(({ isRefused }) => isRefused))("refused: $query", async ({ source, expected }) => {
  const { span } = (await run(source)).failure;
  expect(source.slice(span.start, span.end)).toBe(expected);
});
