import { expect, test } from "vitest";
import { readCourse } from "../../testing/course.ts";
import { tracedRun } from "../../testing/runner.ts";
import { resultFacts } from "./output.ts";

test("a Java object is shown by its toString, as in the output", async () => {
  const { exercise } = readCourse("en").find(({ id }) => id === "late-side-output-java");
  const run = await tracedRun({ ...exercise.starter, code: exercise.solution });
  expect(resultFacts(run).map(({ shown }) => shown)).toContain("late> Click(a, 8000)");
});
