import { expect, test } from "vitest";
import { readCourse } from "../testing/course.ts";
import { testRunner } from "../testing/runner.ts";
import { horizonAt, momentOfStep, notesHeldBack } from "./horizon.ts";

const run = await testRunner(readCourse("en").find(({ id }) => id === "watermarks").demo);
const note = (row) => ({ text: "", at: { row } });
const question = (row) => ({ ...note(row), ask: { kind: "count" } });

test("the author is told of exactly the steps that a learner would see at an earlier time", () => {
  const steps = [note(2), note(7), question(5), note(4), question(3), note(8)];
  const movedBack = steps.flatMap((step, place) =>
    horizonAt(steps, place, run, () => false) < momentOfStep(step, run) ? place : [],
  );
  expect(movedBack).toEqual([1, 3]);
  expect(notesHeldBack(steps, run)).toEqual([
    { note: 1, question: 2 },
    { note: 3, question: 4 },
  ]);
});

test("answering a question does not move it back to the time of the next one", () => {
  const steps = [question(5), question(3)];
  expect(horizonAt(steps, 0, run, (step) => step === steps[0])).toBe(momentOfStep(steps[0], run));
  expect(horizonAt(steps, 0, run, () => true)).toBe(Infinity);
});
