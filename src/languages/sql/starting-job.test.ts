import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DEFAULT_GENERATOR, GENERATED_FILE, generatedPlan, generateFile } from "../../intake/generator.ts";
import { Surveyor } from "../../intake/survey.ts";
import { runSql } from "../../testing/sql.ts";
import { startingJob } from "./starting-job.ts";

const decode = (bytes) => new TextDecoder().decode(bytes);
const countedIn = ({ printed }) => printed.reduce((sum, row) => sum + Number(/(\d+), [^,]+, [^,]+\]$/.exec(row)[1]), 0);

/** As the preview does it, with a bound that loses no row. */
async function start(name, text, chosen = {}) {
  const surveyor = new Surveyor(name, new TextEncoder().encode(text));
  const survey = surveyor.survey({});
  const proposed = { ...survey.proposal, ...chosen };
  const { needsZone, windowMillis, disorder } = surveyor.assess(proposed);
  const choices = { ...proposed, windowMillis, boundMillis: disorder.millis + 1 };
  const { plan, copy } = surveyor.planTable(choices);
  const code = startingJob({ ...survey, name, needsZone, choices, table: plan });
  const run = await runSql(code, { files: { [plan.file]: copy ? decode(copy) : text }, workers: 1 });
  expect(run.failure, code).toBeUndefined();
  return { code, run, isCopy: copy !== undefined };
}

test.each([
  ["orders.csv", 5, false],
  ["rides.csv", 3, false],
  ["halle.csv", 3, true],
  ["access.log", 3, true],
  ["edits.jsonl", 3, true],
])("the job for %s counts its %i rows", async (name, rows, isCopy) => {
  const job = await start(name, readFileSync(new URL(`../../formats/samples/${name}`, import.meta.url), "utf8"));
  expect([countedIn(job.run), job.isCopy]).toEqual([rows, isCopy]);
});

test("a file that Flink can read is read as it is, with nested fields as rows", async () => {
  const line = (second) => `{"at":"2026-03-01T12:00:0${second}Z","user":{"name":"a","age":3}}\n`;
  const { code, run } = await start("my clicks.jsonl", line(1) + line(2), { key: 1 });
  expect(code).toMatch(
    /`at` TIMESTAMP_LTZ\(3\),\n {2}`user` ROW<name STRING, age BIGINT>[^]*'my clicks.jsonl'[^]*ISO-8601/,
  );
  expect(run.printed).toEqual([
    "+I[a, 1, 2026-03-01T12:00:01, 2026-03-01T12:00:02]",
    "+I[a, 1, 2026-03-01T12:00:02, 2026-03-01T12:00:03]",
  ]);
});

test("ISO times in CSV are computed from their text, and empty cells are null", async () => {
  const { code, run, isCopy } = await start(
    "t.csv",
    "time,depth\n2020-01-07T01:18:32.890Z,\n2020-01-07T01:12:37.220Z,6.4",
  );
  expect([isCopy, countedIn(run)]).toEqual([false, 2]);
  expect(code).toContain("'csv.null-literal' = ''");
});

test("a zone cuts the days, and partitions and arrivals are replayed", async () => {
  const text = "shop,when,received,partition\na,2024-05-03 23:00,1714723205,7\nb,2024-05-04 01:00,1714723201,3";
  const arrival = { columns: [2], format: "epoch-seconds" };
  const { run } = await start("t.csv", text, { zone: "Europe/Berlin", arrival, key: 0, windowMillis: 86_400_000 });
  expect(run.printed).toEqual([
    "+I[a, 1, 2024-05-03T00:00, 2024-05-04T00:00]",
    "+I[b, 1, 2024-05-04T00:00, 2024-05-05T00:00]",
  ]);
  expect(run.job.operators[0].source).toMatchObject({ partitions: 2, hasArrival: true });
});

test.each([
  "a`b); DROP TABLE t; --",
  "it's",
  "select",
  "window_start",
  "row_count",
  "event_time",
  "two\nlines",
  "名 称",
])("a column and a file named %j stay text", async (name) => {
  const rows = [1700000000, 1700000001].map((ts) => JSON.stringify({ [name]: "x", ts }));
  const { run } = await start(`${name}.jsonl`, rows.join("\n"), { key: 0 });
  expect(run.printed).toHaveLength(2);
  for (const row of run.printed) expect(row).toMatch(/^\+I\[x, 1, 2023-11-14T22:13:2\d, .*\]$/);
});

test("with no time, the job shows the rows", async () => {
  expect((await start("t.csv", "port,height\nKiel,1.5")).run.printed).toEqual(["+I[Kiel, 1.5]"]);
});

test.each([1, 3])("the generator's job with %i partitions loses only stragglers", async (partitions) => {
  const settings = { ...DEFAULT_GENERATOR, partitions, stragglers: 0 };
  const files = { [GENERATED_FILE]: decode(generateFile(settings, true)) };
  expect(countedIn(await runSql(startingJob(generatedPlan(settings)), { files }))).toBe(settings.rows);
});
