import { expect, test } from "vitest";
import { readCourse } from "../testing/course.ts";
import { tracedRun } from "../testing/runner.ts";
import { IN_THE_SAVEPOINT } from "./answer-text.ts";
import { answerOf } from "./answers.ts";
import { cueOf, stepFor } from "./cues.ts";

// Steps and questions in a run that has several attempts.

const { demo } = readCourse("en").find(({ id }) => id === "restart-watermarks");
const runWith = (settings) => tracedRun({ ...demo, settings: { ...demo.settings, failAt: undefined, ...settings } });
const answer = (run, ask) => answerOf({ text: "", ask }, run);

test("a step selects a row and a watermark in the attempt that is under way", async () => {
  const run = await runWith({ failAt: [4500] });
  const timeOf = (at, select) => run.trace.moments.timeOf(run.trace.item(cueOf({ at, select }, run).selection).moment);
  expect([timeOf(4300, { row: 5 }), timeOf("end", { row: 5 })]).toEqual([4000, 5500]);
  expect(timeOf(4300, { row: 6 })).toBe(5500);

  const early = await runWith({ failAt: [2500] });
  const cue = cueOf({ at: 2400, select: { watermark: 3 } }, early);
  expect(early.trace.moments.timeOf(early.trace.item(cue.selection).moment)).toBe(2000);
  expect(stepFor(cue, early).select).toEqual({ watermark: 3 });
});

test("a row's fate is that of its replay, and an undone result follows the row that it followed", async () => {
  expect(answer(await runWith({}), { kind: "fate", row: 5 })).toBe("dropped");
  expect(answer(await runWith({ failAt: [4500] }), { kind: "fate", row: 5 })).toBe("inResults");
  const early = await runWith({ failAt: [2500] });
  expect([1, 2].map((nth) => answer(early, { kind: "rowBefore", nth }))).toEqual(["3", "4"]);
});

test("rows from before a savepoint can be shown and asked about", async () => {
  const run = await runWith({ savepoint: { at: 4500, parallelism: 2 } });
  const { moment, selection } = cueOf({ at: { row: 2 }, select: { row: 2 } }, run);
  expect(run.trace.moments.timeOf(moment)).toBe(1000);
  expect(run.trace.item(selection)).toMatchObject({ kind: "arrival", timestamp: 7000 });
  const fates = [2, 4, 5, 6].map((row) => answer(run, { kind: "fate", row }));
  expect(fates).toEqual(["inResults", IN_THE_SAVEPOINT, "dropped", "waiting"]);
  expect(answer(run, { kind: "watermarkAfter", row: 2 })).toBe("6.999 s");
});
