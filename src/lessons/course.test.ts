import { describe, expect, test } from "vitest";
import { emitDeclarations } from "../../scripts/vite/emit-declarations.ts";
import { readCourse } from "../testing/course.ts";
import { testRunner as run } from "../testing/runner.ts";
import { typeErrors } from "../testing/type-check.ts";
import { answerOf, choicesOf } from "./answers.ts";
import { ASPECTS } from "./aspects/aspects.ts";
import { cueOf, stepFor } from "./cues.ts";
import { judge } from "./judge.ts";
import { sinkOf } from "./results.ts";

/** What the editor shows of a line at 1280×720. */
const EDITOR_COLUMNS = 50;
/** A histogram of delays and a backlog need more than a dozen rows. */
const MORE_ROWS = { "choosing-a-bound": 300, backfill: 40 };
const COURSE = { en: readCourse("en"), zh: readCourse("zh") };
const ids = COURSE.en.map(({ id }) => id);
const read = (id, language = "en") => COURSE[language].find((lesson) => lesson.id === id);

async function succeeded(contents) {
  const outcome = await run(contents);
  expect(outcome.failure).toBeUndefined();
  return outcome;
}

const proseOf = ({ title, teaching, steps, exercise }) => [
  ...[title, exercise.task, exercise.hint, ...(teaching ? [teaching.notes] : [])],
  ...steps.map(({ text }) => text),
];
const codesOf = ({ demo, exercise }) => [demo.code, exercise.starter.code, exercise.solution];

describe.each(ids)("%s", (id) => {
  test("it has a dozen rows at most, in code that fits the editor", async () => {
    const lesson = read(id);
    for (const contents of [lesson.demo, { ...lesson.exercise.starter, code: lesson.exercise.solution }]) {
      const { trace } = await succeeded(contents);
      const sources = trace.job.operators.filter(({ source }) => source);
      expect(sources.reduce((rows, { id }) => rows + trace.arrivalCount(id), 0)).toBeLessThanOrEqual(
        MORE_ROWS[id] ?? 12,
      );
    }
    const lines = codesOf(lesson).flatMap((code) => code.split("\n"));
    // The name of a Java package cannot be split.
    expect(lines.filter((line) => line.length > EDITOR_COLUMNS && !/^import (static )?org\./.test(line))).toEqual([]);
  });

  test("each step shows something that is there by then, and a teacher could have made it", async () => {
    const { demo, steps } = read(id);
    const outcome = await succeeded(demo);
    const { trace } = outcome;
    for (const step of steps) {
      const cue = cueOf(step, outcome);
      expect(cue.operator, step.text).toBe(step.operator ?? cue.operator);
      expect(step.edge ?? 0, step.text).toBeLessThan(trace.job.edges.length);
      if (step.at?.row) expect(cue.moment, step.text).toBeGreaterThan(0);
      if (!step.select || step.select.account) continue;
      expect(trace.item(cue.selection).moment, step.text).toBeLessThanOrEqual(cue.moment);
      expect(cueOf(stepFor(cue, outcome), outcome).selection, step.text).toBe(cue.selection);
    }
  });

  test("the engine answers its question with one of the choices, and nothing before gives that away", async () => {
    const { demo, steps } = read(id);
    const outcome = await succeeded(demo);
    const [question, ...others] = steps.filter(({ ask }) => ask);
    const answer = answerOf(question, outcome);
    expect(others).toEqual([]);
    expect(question.choices).toContain(answer);
    expect(choicesOf(question, answer).toSorted()).toEqual(question.choices.toSorted());
    expect(question.choices.length).toBeGreaterThanOrEqual(3);

    const [horizon, place] = [cueOf(question, outcome).moment, steps.indexOf(question)];
    expect(place).toBeGreaterThan(0);
    expect(place).toBeLessThan(steps.length - 1);
    for (const step of steps.slice(0, place))
      expect(cueOf(step, outcome).moment, step.text).toBeLessThanOrEqual(horizon);
    const { sink, nth } = question.ask;
    const asked = outcome.results.filter((result) => sink === undefined || sinkOf(outcome, result) === sink);
    const isAboutResults = ["results", "count", "rowBefore"].includes(question.ask.kind);
    const telling = isAboutResults ? asked.at(nth ? nth - 1 : -1)?.moment : undefined;
    expect(horizon).toBeLessThan(telling ?? outcome.trace.moments.last);
  });

  test("the starter fails on the rows in sight, and the solution passes", async () => {
    const { exercise } = read(id);
    expect(await judge(exercise, exercise.starter.code, run)).toMatchObject({ isUnseen: false });
    expect(await judge(exercise, exercise.solution, run)).toMatchObject({ kind: "passed" });
    for (const aspect of exercise.compare.map((name) => ASPECTS[name]).filter(({ listsFaults }) => listsFaults))
      expect(aspect.factsOf(await succeeded({ ...exercise.starter, code: exercise.solution }))).toEqual([]);
  });

  test("printing what the rows in sight give does not pass", async () => {
    const { exercise } = read(id);
    const inSight = await succeeded({ ...exercise.starter, code: exercise.solution });
    const runCheat = (contents) => (contents.code === "cheat" ? inSight : run(contents));
    expect(await judge(exercise, "cheat", runCheat)).toMatchObject({ kind: "differs", isUnseen: true });
  });

  test("the Chinese has all that the English has, with the same API names", () => {
    const [english, chinese] = ["en", "zh"].map((language) => proseOf(read(id, language)));
    const namesIn = (text) => [...new Set(text.match(/`[^`]+`/g))].sort();
    expect(chinese.filter((text) => !/\p{Script=Han}/u.test(text))).toEqual([]);
    expect(chinese.map(namesIn)).toEqual(english.map(namesIn));
    // YAML folds a line break into a space, which does not belong between Chinese words.
    expect(chinese.filter((text) => /[\p{Script=Han}，。：；] +\p{Script=Han}|[，。：；] /u.test(text))).toEqual([]);
  });
});

test("every lesson that a link may name is still there", () => {
  const linked = `transforms keys rolling split-and-merge rich-functions tumbling sliding sessions count-windows
    window-functions kinds-of-time watermarks ticks-and-the-end allowed-lateness late-side-output sensor-job propagation
    idleness bad-timestamp triggers evictors timers-and-state joins type-extraction serialization rows`.split(/\s+/);
  expect(ids).toEqual(expect.arrayContaining(linked));
  expect(new Set(ids).size).toBe(ids.length);
});

test.each(["typescript", "java", "sql"])("the path in %s takes 90 minutes", (language) => {
  const path = COURSE.en.filter((lesson) => lesson.language === language && lesson.teaching);
  expect(path.reduce((minutes, { teaching }) => minutes + teaching.minutes, 0)).toBe(90);
});

test("the lessons' code has no type errors", { timeout: 120_000 }, () => {
  const scripts = COURSE.en
    .filter(({ language }) => language === "typescript")
    .flatMap((lesson) => codesOf(lesson).map((code, part) => [`${lesson.id}-${part}.ts`, code]));
  expect(typeErrors(Object.fromEntries(scripts), emitDeclarations(process.cwd()).files)).toEqual([]);
});
