import fc from "fast-check";
import { alignedScript, alignedSources } from "../../src/testing/aligned-jobs.ts";
import { type Case, NO_INPUTS } from "../suites.ts";

/** Sources under watermark alignment. The replay also checks that Flink pauses the same partitions. */
export function randomAlignedCase(seed: number): Case {
  const [sources] = fc.sample(alignedSources, { seed, numRuns: 1, unbiased: true });
  const settings = { ...NO_INPUTS.settings, watermarkPerRecord: seed % 4 === 0 };
  return { ...NO_INPUTS, settings, suite: "random-aligned", name: String(seed), code: alignedScript(sources!) };
}
