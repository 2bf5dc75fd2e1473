import { expect, test } from "vitest";
import { contentsOf, tracedRun } from "../testing/runner.ts";
import { scriptOf } from "../testing/scripts.ts";

const job = (sinks) => scriptOf(`const numbers = env.fromData([1, 2]).uid("numbers"); ${sinks}`);
const tens = (name) => `numbers.map((n) => 10 * n).print("${name}");`;
const ones = (name) => `numbers.print("${name}");`;

test.each([
  ["change places", tens("b") + ones("a"), ["a 1", "a 2", "b 10", "b 20"]],
  ["are renamed", ones("c") + tens("b"), ["b 10", "b 20", "c 1", "c 2"]],
  ["are removed", tens("b"), ["b 10", "b 20"]],
])("results from before a savepoint follow sinks that %s", async (_, sinks, expected) => {
  const contents = contentsOf(job(sinks));
  const stopped = { language: "typescript", code: [{ name: "pipeline.ts", text: job(ones("a") + tens("b")) }] };
  const run = await tracedRun({ ...contents, settings: { ...contents.settings, savepoint: { at: 500, stopped } } });
  expect(
    run.results.map(({ operator, text }) => `${run.job.operators[operator].print.sinkName} ${text}`).sort(),
  ).toEqual(expected);
});
