import { expect, test } from "vitest";
import { sqlToScript } from "../../../src/runtime/sql-script.ts";
import { runSource } from "../../../src/testing/run.ts";
import { randomSqlCase } from "./queries.ts";

test("random scripts are repeatable, never crash, and mostly give results", async () => {
  const count = 20;
  let silent = 0;
  for (let seed = 0; seed < count; seed++) {
    const { code, files, settings } = randomSqlCase(seed);
    expect(randomSqlCase(seed).code).toBe(code);
    const texts = Object.fromEntries(files.map(({ name, bytes }) => [name, new TextDecoder().decode(bytes)]));
    const { failure, printed } = await runSource(sqlToScript(code), { ...settings, files: texts, workers: 1 });
    if (failure) expect.soft(failure.coded, `seed ${seed}: ${failure.message}`).toBeDefined();
    if (printed.length === 0) silent++;
  }
  expect(silent).toBeLessThan(count / 4);
});
