import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runJava } from "../../src/testing/java.ts";
import { programOf, RECORDED_SEEDS } from "./generator.ts";
import { GENERATORS } from "./generators.ts";

// After a change to a generator, `npm run test:java -- --record NAME` records it anew.
test.each(GENERATORS)("random $name print what the JVM printed", async (generator) => {
  const { stdout, failure } = await runJava({ "Cases.java": programOf(generator, RECORDED_SEEDS) }, { workers: 1 });
  expect(failure).toBeUndefined();
  expect(stdout).toBe(readFileSync(new URL(`recorded/${generator.name}.out`, import.meta.url), "utf8"));
});
