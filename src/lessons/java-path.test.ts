import { describe, expect, test } from "vitest";
import { accountOf } from "../explain/balance.ts";
import { findingsOf } from "../explain/findings/findings.ts";
import { Formatter } from "../explain/formatter.ts";
import { rowOriginOf } from "../runner/row-origin.ts";
import { readCourse } from "../testing/course.ts";
import { tracedRun } from "../testing/runner.ts";
import { textFile } from "../workspace/workspace.ts";
import { answerOf } from "./answers.ts";
import { cueOf } from "./cues.ts";
import { sinkOf } from "./results.ts";

// A Java version has other operators before its windows, and so other ids and moments. These tests compare times and rows.

const COURSE = readCourse("en");
const PATH = COURSE.filter(({ language, teaching }) => language === "typescript" && teaching);
const inJava = ({ id }) => COURSE.find(({ versionOf }) => versionOf === id);

/** The operators that a lesson is about: its windows, or else its rolling aggregation. */
const subjectsOf = ({ job }) => job.operators.filter(({ window, kind }) => window || kind === "reduce");

/** All that happened in such an operator, each with its moment. */
function eventsOf({ trace }, operator) {
  const history = trace.history(operator);
  const rowOf = ({ record }) => trace.sourceRowOf(record).row + 1;
  const bounds = ({ key, start, end }) => `${key.value} [${start}, ${end})`;
  const steps = history.watermarks.flatMap((track) => track.steps.slice());
  return [
    ...history.arrivals.map((row) => [row, `row ${rowOf(row)} at ${row.timestamp}`]),
    ...steps.map((step) => [step, step.idle ? "idle" : `watermark ${step.watermark}`]),
    ...history.windows.map((window) => [
      window,
      `window ${bounds(window)} has rows ${window.memberships.map(({ arrival }) => rowOf(arrival))}`,
    ]),
    ...history.firings.map((firing) => [firing, `firing of ${bounds(firing.window)}`]),
    ...history.windows
      .slice()
      .flatMap((window) => (window.expiry ? [[window.expiry, `removal of ${bounds(window)}`]] : [])),
  ].map(([{ id, moment, subtask }, text]) => ({
    id,
    moment,
    text: `${trace.moments.timeOf(moment)} ms #${subtask}: ${text}`,
  }));
}

const describeResult = (run, { ms, subtask, text, ...result }) =>
  `${ms} ms #${subtask}: ${sinkOf(run, result)}> ${text}`;

/**
 * A run as it is shown with the playhead at a moment. The lists are sorted, because Flink promises no order among
 * windows that end together, and the two languages differ in that.
 */
function stateOf(run, until = Infinity) {
  const { trace } = run;
  const isPast = ({ moment }) => moment <= until;
  return {
    results: run.results
      .filter(isPast)
      .map((result) => describeResult(run, result))
      .sort(),
    operators: subjectsOf(run).map(({ id }) => {
      const history = trace.history(id);
      return {
        events: eventsOf(run, id)
          .filter(isPast)
          .map(({ text }) => text)
          .sort(),
        fates: history.arrivals
          .filter(isPast)
          .map((row) => accountOf(history, row, Math.min(until, trace.moments.last))),
      };
    }),
  };
}

function shownBy(step, run) {
  const { operator, moment, selection, account } = cueOf(step, run);
  const result = run.results.find(({ record }) => record === selection);
  const event = eventsOf(run, operator).find(({ id }) => id === selection);
  const selected = account ?? event?.text ?? (result && describeResult(run, result));
  expect(selected !== undefined, step.text).toBe(step.select !== undefined);
  return {
    operator: subjectsOf(run).findIndex(({ id }) => id === operator),
    selected,
    panel: step.panel,
    question: step.ask && { answer: answerOf(step, run), choices: step.choices },
    ...stateOf(run, moment),
  };
}

const warningsOf = ({ trace }) =>
  findingsOf(new Formatter(trace)).flatMap(({ level, kind }) => (level === "warning" ? kind : []));

async function expectSameRun(typescript, java) {
  const runs = [await tracedRun(typescript), await tracedRun(java)];
  const [expected, actual] = runs.map((run) => ({
    ...stateOf(run),
    warnings: warningsOf(run),
    logs: run.logs.map(({ text }) => text),
  }));
  expect(expected.operators.flatMap(({ events }) => events)).not.toEqual([]);
  expect(actual).toEqual(expected);
  return runs;
}

/** The changes that the steps and the teacher's notes suggest. Each applies to the code or the rows of both languages. */
const SUGGESTED_EDITS = {
  keys: [
    ["Parallelism(2)", "Parallelism(3)"],
    ["Parallelism(2)", "Parallelism(1)"],
  ],
  tumbling: [
    ["10000", "9000"],
    ["ofSeconds(10)", "ofSeconds(10), Duration.ofSeconds(3)"],
  ],
  sliding: [
    ["12000", "9000"],
    ["ofSeconds(5)", "ofSeconds(2)"],
    ["ofSeconds(5)", "ofSeconds(10)"],
  ],
  sessions: [
    ["15000", "12000"],
    ["ofSeconds(5)", "ofSeconds(8)"],
  ],
  "kinds-of-time": [["11000", "8000"]],
  watermarks: [
    ["13000", "12000"],
    ["ofSeconds(3)", "ofSeconds(4)"],
  ],
  "allowed-lateness": [[/(.*17000.*\n)(.*\n)/, "$2$1"]],
  "late-side-output": [[/.*allowedLateness.*\n/, ""]],
  propagation: [["11000", "9000"]],
  idleness: [
    [/\.withIdleness.*\)/, ""],
    ["ofSeconds(3)", "ofSeconds(10)"],
  ],
  "bad-timestamp": [["90000", "6000"]],
};

const textOf = ({ bytes }) => new TextDecoder().decode(bytes);

function edited(contents, [from, to]) {
  const files = contents.files.map((file) => textFile(file.name, textOf(file).replace(from, to)));
  return { ...contents, code: contents.code.replace(from, to), files };
}

describe.each(PATH.map((lesson) => [lesson.id, lesson, inJava(lesson)]))("%s in Java", (id, original, version) => {
  test("the demonstration runs as in TypeScript, and each step shows the same", async () => {
    const [expected, actual] = await expectSameRun(original.demo, version.demo);
    expect(version.steps.map((step) => shownBy(step, actual))).toEqual(
      original.steps.map((step) => shownBy(step, expected)),
    );
  });

  test("the suggested edits have the same effects, and each row can be dragged in time", async () => {
    const unedited = await tracedRun(version.demo);
    for (const edit of SUGGESTED_EDITS[id]) {
      const [, run] = await expectSameRun(edited(original.demo, edit), edited(version.demo, edit));
      expect(stateOf(run), String(edit)).not.toEqual(stateOf(unedited));
    }
    const { arrivals } = unedited.trace.history(subjectsOf(unedited)[0].id);
    const canDrag = (row) => rowOriginOf(unedited, arrivals, row)?.eventTimeField() !== undefined;
    // The first lesson has no timestamps yet.
    expect(arrivals.slice().every(canDrag)).toBe(id !== "keys");
  });

  test("the starter and the solution run as in TypeScript, on every input", async () => {
    const runsOf = ({ exercise: { starter, unseen, solution } }) =>
      [starter, ...unseen].flatMap((input) => [input, { ...input, code: solution }]);
    const [typescript, java] = [runsOf(original), runsOf(version)];
    expect(java).toHaveLength(typescript.length);
    expect(version.exercise.compare).toEqual(original.exercise.compare);
    for (const [place, contents] of java.entries()) await expectSameRun(typescript[place], contents);
  });

  test("its words name nothing that only the TypeScript has", () => {
    const wordsIn = (text) => new Set(text.match(/\w+/g));
    const wordsOf = ({ demo, exercise }) =>
      wordsIn(
        [
          demo.code,
          exercise.starter.code,
          exercise.solution,
          ...[demo, exercise.starter].flatMap(({ files }) => files.map(textOf)),
        ].join("\n"),
      );
    const [inOriginal, inVersion] = [wordsOf(original), wordsOf(version)];
    const { teaching, steps, exercise } = version;
    const prose = [teaching.notes, exercise.task, exercise.hint, ...steps.map(({ text }) => text)].join("\n");
    const named = wordsIn(prose.match(/`[^`]+`/g).join(" "));
    expect([...named].filter((name) => inOriginal.has(name) && !inVersion.has(name))).toEqual([]);
    expect(prose).not.toMatch(inVersion.has("FileSource") ? /=>/ : /=>|\bfile\b/);
  });
});
