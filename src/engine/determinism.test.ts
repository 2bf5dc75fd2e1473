import fc from "fast-check";
import { expect, test } from "vitest";
import { deployments, pipelines, STEPS, THROWS } from "../testing/pipelines.ts";
import { simulate } from "../testing/simulate.ts";

test(
  "output and trace are the same for any workers, segment size, credit and schedule",
  { timeout: 120_000 },
  async () => {
    let results = 0;
    const property = fc.asyncProperty(pipelines(STEPS), deployments, async (script, options) => {
      const plain = await simulate(script, { workers: 1, seed: 0, trace: true });
      const spread = await simulate(script, { ...options, trace: true });
      expect(plain.failure).toBeUndefined();
      expect(spread.lines).toEqual(plain.lines);
      expect(spread.logs).toEqual(plain.logs);
      results += plain.lines.length;
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
    expect(results).toBeGreaterThan(2500);
  },
);

test(
  "the same failure is reported, after the same output, however the job is spread",
  { timeout: 120_000 },
  async () => {
    let failures = 0;
    const property = fc.asyncProperty(
      pipelines([...STEPS, THROWS, THROWS, THROWS]),
      deployments,
      async (script, options) => {
        const plain = await simulate(script, { workers: 1, seed: 0 });
        const spread = await simulate(script, options);
        expect(spread.failure).toEqual(plain.failure);
        expect(spread.lines).toEqual(plain.lines);
        if (plain.failure) failures++;
      },
    );
    await fc.assert(property, { seed: 2, numRuns: 80 });
    expect(failures).toBeGreaterThan(15);
  },
);

test("a run that fails at any point ends, on any schedule", { timeout: 120_000 }, async () => {
  let failures = 0;
  const maxEvents = fc.integer({ min: 1, max: 150 });
  // Each worker counts its own events, so this fails in the middle of any call, on some workers and not on others.
  const property = fc.asyncProperty(pipelines(STEPS), deployments, maxEvents, async (script, options, maxEvents) => {
    const { failure } = await simulate(script, { ...options, trace: true, maxEvents });
    if (failure) expect(failure.isPastTraceLimit).toBe(true);
    if (failure) failures++;
  });
  await fc.assert(property, { seed: 4, numRuns: 60 });
  expect(failures).toBeGreaterThan(20);
});

test("tracing changes no result", async () => {
  const withoutIds = ({ lines }) => lines.map(({ record, ...line }) => line);
  const property = fc.asyncProperty(pipelines(STEPS), async (script) => {
    const traced = await simulate(script, { workers: 2, seed: 0, trace: true });
    expect(withoutIds(await simulate(script, { workers: 2, seed: 0 }))).toEqual(withoutIds(traced));
  });
  await fc.assert(property, { seed: 3, numRuns: 40 });
});
