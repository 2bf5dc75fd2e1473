import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { scriptFailure } from "../../engine/outcome.ts";
import { scriptOf } from "../../languages/languages.ts";
import { NoAnswerError } from "../../runner/runner.ts";
import { contentsOf } from "../../testing/runner.ts";
import { watched } from "./watchdog.ts";

const SOURCES = {
  typescript: "env.execute();",
  java: await scriptOf(contentsOf("class Job {}", {}, "java")),
  sql: await scriptOf(contentsOf("SELECT 1;", {}, "sql")),
};
const ANSWERS = {
  describe: { logs: [], failure: scriptFailure("Wrong.") },
  prepare: { extents: [], failures: [], strayColumns: [] },
};

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const after = (seconds) => new Promise((resolve) => seconds < Infinity && setTimeout(resolve, seconds * 1000));

/** Calls a worker that needs that many seconds to compile and to evaluate. Gives the outcome, and its time in seconds. */
async function callWorker(call, language, { compiling = 0, evaluating = 0 }) {
  let compiled;
  const compileAhead = () => (compiled ??= after(compiling));
  const evaluate = () =>
    compileAhead()
      .then(() => after(evaluating))
      .then(() => ANSWERS[call]);
  const worker = watched({ compileAhead, [call]: evaluate }, 30_000, new AbortController().signal);
  const [source, start] = [SOURCES[language], Date.now()];
  const outcome = worker[call](call === "describe" ? source : { source })
    .then(
      () => "answered",
      (error) => (error instanceof NoAnswerError ? "no answer" : error.coded?.code),
    )
    .then((result) => [result, Math.round((Date.now() - start) / 1000)]);
  await vi.advanceTimersByTimeAsync(200_000);
  return outcome;
}

test.each([
  ["java", { compiling: 100, evaluating: 20 }, ["answered", 120]],
  ["sql", { compiling: 100 }, ["answered", 100]],
  ["java", { compiling: Infinity }, ["runner.notCompiled", 150]],
  ["sql", { compiling: Infinity }, ["runner.notCompiled", 150]],
  ["java", { compiling: 5, evaluating: Infinity }, ["no answer", 35]],
  ["typescript", { evaluating: Infinity }, ["no answer", 30]],
])("a worker for %s that takes %o ends as %j", async (language, seconds, expected) => {
  expect(await callWorker("describe", language, seconds)).toEqual(expected);
  expect(await callWorker("prepare", language, seconds)).toEqual(expected);
});

test("a laptop that sleeps for an hour causes no timeout", async () => {
  const describe = () => after(10).then(() => ANSWERS.describe);
  const answer = watched({ describe }, 30_000, new AbortController().signal).describe(SOURCES.typescript);
  vi.setSystemTime(Date.now() + 3_600_000);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(await answer).toEqual(ANSWERS.describe);
});
