import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DEFAULT_GENERATOR, GENERATED_FILE, generatedPlan, generateFile } from "../../intake/generator.ts";
import { Surveyor } from "../../intake/survey.ts";
import { printedJava } from "../../testing/java.ts";
import { STARTER } from "./starter.ts";
import { startingJob } from "./starting-job.ts";

const decode = (bytes) => new TextDecoder().decode(bytes);
const countedIn = (printed) => printed.reduce((sum, row) => sum + Number(/(\d+)\)?$/.exec(row)[1]), 0);

/** As the preview does it, with a bound that loses no row. */
async function start(name, text, chosen = {}) {
  const surveyor = new Surveyor(name, new TextEncoder().encode(text));
  const survey = surveyor.survey({});
  const proposed = { ...survey.proposal, ...chosen };
  const { needsZone, windowMillis, windowOffsetMillis, disorder } = surveyor.assess(proposed);
  const choices = { ...proposed, windowMillis, boundMillis: (disorder?.millis ?? 0) + 1 };
  const { plan, copy } = surveyor.planTable(choices, true);
  const code = startingJob({ ...survey, name, needsZone, windowOffsetMillis, choices, table: plan });
  const printed = await printedJava(code, { files: { [plan.file]: copy ? decode(copy) : text }, workers: 1 });
  return { code, printed, isCopy: copy !== undefined };
}

test.each([
  ["orders.csv", 5],
  ["rides.csv", 3],
  ["halle.csv", 3],
  ["access.log", 3],
  ["edits.jsonl", 3],
])("the job for %s counts its %i rows", async (name, rows) => {
  const { printed } = await start(
    name,
    readFileSync(new URL(`../../formats/samples/${name}`, import.meta.url), "utf8"),
  );
  expect(countedIn(printed)).toBe(rows);
});

test.each([
  ['place|depth|open\n"Kiel | ""Nord"""||true\r\nRom|1.5|false\n\n', false, '(Kiel | "Nord", null, true)'],
  ['place,depth\n"Kiel\nNord",1\nRom,2', true, "(Kiel"],
  ["place,depth\nKiel, 1\nRom, 2", true, "(Kiel, 1)"],
  ["\ufeffplace,depth\nKiel,1\nRom,2", true, "(Kiel, 1)"],
  ['place,depth\n12" pipe,1\n14" pipe,2', true, '(12" pipe, 1)'],
  ["place,depth\nplace,1\nRom,2", false, "(place, 1)"],
])("with no time, the job shows the rows of %j", async (text, isCopy, first) => {
  const job = await start("t.csv", text);
  expect([job.isCopy, job.printed[0]]).toEqual([isCopy, first]);
});

test("nested fields are read from the file as it is, and an empty key has a name", async () => {
  const text =
    '{"at":"2026-03-01T12:00:01Z","user":{"name":"a"}}\n{"at":"2026-03-01T12:00:02Z","user":{"name":null}}\n';
  expect(await start("my clicks.jsonl", text, { key: 1 })).toMatchObject({
    isCopy: false,
    printed: ["(a,1)", "((empty),1)"],
  });
});

test("a zone cuts the days, and arrivals are replayed from a topic", async () => {
  const text = "shop,when,received\na,2024-05-03 23:00,1714723205\na,2024-05-04 01:00,1714723201";
  const arrival = { columns: [2], format: "epoch-seconds" };
  const { code, printed } = await start("t.csv", text, {
    zone: "Europe/Berlin",
    arrival,
    key: 0,
    windowMillis: 86_400_000,
  });
  expect([code.includes("KafkaSource"), printed]).toEqual([true, ["(a,1)", "(a,1)"]]);
});

test("odd names of columns become fields, and stay text in strings", async () => {
  const names = ['"); exit(1); //', "\\u000a", "class", "1st", "名 称", "__proto__", "a b", "aB", "JSON", "e"];
  const row = (ts) => JSON.stringify({ ...Object.fromEntries(names.map((name) => [name, "x"])), ts });
  const { printed } = await start('it"s.jsonl', `${row(1700000000)}\n${row(1700000001)}`, { key: 1 });
  expect(printed).toEqual(["(x,1)", "(x,1)"]);
});

test("the generator's job loses no row", async () => {
  const settings = { ...DEFAULT_GENERATOR, partitions: 3, stragglers: 0 };
  const files = { [GENERATED_FILE]: decode(generateFile(settings, true)) };
  expect(countedIn(await printedJava(startingJob(generatedPlan(settings)), { files, workers: 1 }))).toBe(settings.rows);
});

test("the starter fills two windows", async () => {
  const files = { "rows.csv": decode(STARTER.files[0].bytes) };
  expect(await printedJava(STARTER.code, { files, workers: 1 })).toEqual(["a: 3", "a: 4"]);
});
