import { readdirSync, readFileSync } from "node:fs";
import * as v from "valibot";
import { ASPECT_NAMES } from "../lessons/aspects/aspects.ts";
import { applyEdits, EDITS, parseYaml } from "../lessons/lesson-file.ts";
import { type Lesson, parseCourse } from "../lessons/lesson.ts";
import type { Language } from "../lessons/prose.ts";

const FOLDER = "src/lessons/course";

/** The course, for tests that are not built by Vite. */
export function readCourse(language: Language): Lesson[] {
  const names = readdirSync(FOLDER, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".yaml"));
  const sources = names.map((name) => [name, readFileSync(`${FOLDER}/${name}`, "utf8")] as const);
  return parseCourse(Object.fromEntries(sources), language);
}

const attempt = { name: v.string(), from: v.optional(v.picklist(["starter", "solution"]), "starter"), edits: EDITS };

const ATTEMPTS_FILE = v.strictObject({
  right: v.pipe(v.array(v.strictObject(attempt)), v.minLength(2)),
  wrong: v.pipe(v.array(v.strictObject({ ...attempt, fails: v.picklist([...ASPECT_NAMES, "run"]) })), v.minLength(2)),
});

/** Code that a learner might hand in. A near miss names the aspect in which it differs, or `run` if it cannot run. */
export interface Attempt {
  name: string;
  code: string;
  fails?: string;
}

export function readAttempts({ id, exercise }: Lesson): Attempt[] {
  const path = `src/lessons/attempts/${id}.yaml`;
  const { right, wrong } = parseYaml(ATTEMPTS_FILE, path, readFileSync(path, "utf8"));
  const starts = { starter: exercise.starter.code, solution: exercise.solution };
  return [...right, ...wrong].map(({ from, edits, ...rest }) => ({
    ...rest,
    code: applyEdits(path, starts[from], edits),
  }));
}
