import { expect, test } from "vitest";
import { cachedDeclarations } from "../../scripts/vite/cached-declarations.ts";
import { runSource } from "../../src/testing/run.ts";
import { typeErrors } from "../../src/testing/type-check.ts";
import { randomCase } from "./pipelines.ts";

const cases = Array.from({ length: 100 }, (_, seed) => randomCase(seed));

test("random pipelines type-check", { timeout: 120_000 }, async () => {
  const scripts = Object.fromEntries(cases.map(({ name, code }) => [`${name}.ts`, code]));
  expect(typeErrors(scripts, (await cachedDeclarations(process.cwd())).files)).toEqual([]);
});

test("random pipelines run, and nearly all give results", async () => {
  let silent = 0;
  for (const { name, code, settings } of cases) {
    const { failure, printed } = await runSource(code, { ...settings, workers: 1 });
    expect.soft(failure?.message, `seed ${name}`).toBeUndefined();
    if (printed.length === 0) silent++;
  }
  expect(silent).toBeLessThan(cases.length / 10);
});
