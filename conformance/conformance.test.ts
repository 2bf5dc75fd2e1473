import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { emitDeclarations } from "../scripts/vite/emit-declarations.ts";
import { formatAsJson } from "../src/runtime/output-format.ts";
import { runSource } from "../src/testing/run.ts";
import { typeErrors } from "../src/testing/type-check.ts";
import { cases } from "./cases.ts";

describe.each([1, 2, 4])("with %i workers", (workers) => {
  test.each(cases)("$name does as Flink did", async ({ source, failAt, problemWith }) => {
    const { lines, job, failure } = await runSource(source, { workers, failAt, format: "jsonl" });
    const results = lines.filter(({ kind }) => kind === "result").map((line) => formatAsJson(line, job));
    expect(problemWith(results.join("\n"), failure?.message)).toBeUndefined();
  });
});

test("every case type-checks against the package's declarations", { timeout: 120_000 }, () => {
  const { files } = emitDeclarations(fileURLToPath(new URL("..", import.meta.url)));
  const scripts = Object.fromEntries(cases.map(({ name, source }) => [`${name}.ts`, source]));
  expect(typeErrors(scripts, files)).toEqual([]);
});
