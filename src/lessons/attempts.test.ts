import { describe, expect, test } from "vitest";
import { readAttempts, readCourse } from "../testing/course.ts";
import { testRunner as run } from "../testing/runner.ts";
import { judge } from "./judge.ts";

describe.each(readCourse("en").map((lesson) => [lesson.id, lesson]))("%s", (_id, lesson) => {
  test("other right fixes pass, and near misses fail for the stated reason", async () => {
    const { exercise } = lesson;
    const solved = new Map();
    // The solution gives the same run for every attempt.
    const runOnce = (contents) => {
      if (contents.code !== exercise.solution) return run(contents);
      const key = JSON.stringify(contents);
      if (!solved.has(key)) solved.set(key, run(contents));
      return solved.get(key);
    };
    for (const { name, code, fails } of readAttempts(lesson)) {
      expect(code, name).not.toBe(exercise.solution);
      const verdict = await judge(exercise, code, runOnce);
      const reason = { passed: undefined, failed: "run", differs: verdict.aspect }[verdict.kind];
      const details = verdict.failure?.message ?? `wanted ${verdict.expected}, got ${verdict.actual}`;
      expect.soft(reason, `${name}: ${details}`).toBe(fails);
    }
  });
});
