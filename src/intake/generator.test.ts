import { expect, test } from "vitest";
import { findingsOf } from "../explain/findings/findings.ts";
import { plainText } from "../messages/sentence.ts";
import { pipelineCode } from "../languages/typescript/starting-job.ts";
import { runSource, formatterOf } from "../testing/run.ts";
import { DEFAULT_GENERATOR, GENERATED_FILE, generatedPlan, generateEvents, generateFile } from "./generator.ts";

const CALM = { ...DEFAULT_GENERATOR, rows: 2000, disorder: 0, stragglers: 0 };
const events = (changes) => generateEvents({ ...CALM, ...changes });
const delays = (list) => list.map(({ time, arrival }) => arrival - time);
const filesOf = (settings) => ({ [GENERATED_FILE]: new TextDecoder().decode(generateFile(settings)) });

test("a seed gives the same events, and another gives others", () => {
  expect(events({ seed: 5 })).toEqual(events({ seed: 5 }));
  expect(events({ seed: 5 })).not.toEqual(events({ seed: 6 }));
});

test("keys and rate", () => {
  const list = events({ keys: 40, rate: 50 });
  expect(new Set(list.map(({ key }) => key)).size).toBe(40);
  expect(list.at(-1).time).toBeCloseTo(40_000, -2);
  expect(new Set(delays(list))).toEqual(new Set([0]));
});

test("disorder is bounded, and stragglers are the given share beyond it", () => {
  expect(Math.max(...delays(events({ disorder: 3 })))).toBeCloseTo(2990, -2);
  const late = delays(events({ disorder: 3, stragglers: 10, stragglerDelay: 60 })).filter((delay) => delay > 3000);
  expect(late.length).toBeCloseTo(200, -2);
  expect(Math.min(...late)).toBeGreaterThanOrEqual(30_000);
});

test("bursts keep the rate, with a pause after each", () => {
  const list = events({ burst: 100 });
  expect(list.filter(({ time }, row) => row > 0 && time - list[row - 1].time > 50_000)).toHaveLength(19);
});

test("partitions run behind by the skew, and the last can go quiet", () => {
  const list = events({ partitions: 3, skew: 10, quietFrom: 50 });
  const own = (partition) => list.filter((event) => event.partition === partition);
  expect([0, 1, 2].map((partition) => [...new Set(delays(own(partition)))])).toEqual([[0], [5000], [10_000]]);
  expect(own(2).at(-1).time).toBeLessThan(1_000_000);
  expect(own(1).at(-1).time).toBeGreaterThan(1_900_000);
});

test("its pipeline loses no row to ordinary disorder", async () => {
  const settings = { ...CALM, rows: 300, disorder: 4, partitions: 3, skew: 30 };
  const { lines } = await runSource(pipelineCode(generatedPlan(settings)), {
    files: filesOf(settings),
    format: "jsonl",
  });
  expect(lines.reduce((sum, { text }) => sum + JSON.parse(text).count, 0)).toBe(300);
});

test("a partition that goes quiet is found to hold the watermark back", async () => {
  const settings = { ...CALM, rows: 100, partitions: 2, quietFrom: 30 };
  const formatter = await formatterOf(pipelineCode(generatedPlan(settings)), { files: filesOf(settings) });
  expect(
    findingsOf(formatter)
      .map(({ body }) => plainText(body))
      .join(),
  ).toMatch(/partition 1/i);
});
