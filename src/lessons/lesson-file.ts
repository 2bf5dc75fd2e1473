import * as v from "valibot";
import { parse } from "yaml";
import { STEP_FIELDS } from "../workspace/guide.ts";
import { LANGUAGE_IDS } from "../workspace/workspace.ts";
import { ASPECT_NAMES } from "./aspects/aspects.ts";
import { PROSE } from "./prose.ts";

// The YAML files of the course. docs/lessons.md describes them.

const inputs = {
  files: v.optional(v.record(v.string(), v.string())),
  sockets: v.optional(v.record(v.string(), v.array(v.string()))),
  settings: v.optional(v.record(v.string(), v.unknown())),
};

export const EDITS = v.array(v.strictObject({ replace: v.string(), with: v.string() }));

/** Views that a step of the course can open, and that the steps of a workspace have no field for. */
const EXTRA_VIEWS = ["delays", "tradeOff"] as const;
export type ExtraView = (typeof EXTRA_VIEWS)[number];

const TEACHING = v.strictObject({ minutes: v.number(), notes: PROSE });
const DEMO = v.strictObject({ code: v.string(), ...inputs });
const STEP = v.strictObject({ text: PROSE, ...STEP_FIELDS, show: v.optional(v.array(v.picklist(EXTRA_VIEWS))) });
const EXERCISE = v.strictObject({
  task: PROSE,
  hint: PROSE,
  ...DEMO.entries,
  solution: EDITS,
  unseen: v.pipe(v.array(v.strictObject(inputs)), v.minLength(1)),
  compare: v.optional(v.array(v.picklist(ASPECT_NAMES))),
});

const LESSON_FILE = v.strictObject({
  title: PROSE,
  language: v.optional(v.picklist(LANGUAGE_IDS), "typescript"),
  teaching: v.optional(TEACHING),
  demo: DEMO,
  steps: v.array(STEP),
  exercise: EXERCISE,
});

/** A lesson's Java version gives its code, and whatever else differs. Its steps are numbered from 1. */
const JAVA_VERSION_FILE = v.strictObject({
  teaching: v.optional(v.partial(TEACHING)),
  demo: DEMO,
  steps: v.optional(v.record(v.string(), v.partial(STEP)), {}),
  exercise: v.partial(EXERCISE, ["task", "hint", "unseen"]),
});

export type LessonFile = v.InferOutput<typeof LESSON_FILE>;

export function parseYaml<Schema extends v.GenericSchema>(
  schema: Schema,
  path: string,
  source: string,
): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, parse(source));
  if (!success) throw new Error(`${path}:\n${v.summarize(issues)}`);
  return output;
}

export function parseLessonFile(path: string, source: string): LessonFile {
  return parseYaml(LESSON_FILE, path, source);
}

/** The original lesson, with the differences of its Java version laid over it. */
export function parseJavaVersion(path: string, source: string, original: LessonFile): LessonFile {
  const { teaching, demo, steps, exercise } = parseYaml(JAVA_VERSION_FILE, path, source);
  const stray = Object.keys(steps).find((number) => !original.steps[Number(number) - 1]);
  if (stray) throw new Error(`${path}: the lesson has no step ${stray}.`);
  return {
    title: original.title,
    language: "java",
    teaching: original.teaching && { ...original.teaching, ...teaching },
    demo: { ...original.demo, ...demo },
    steps: original.steps.map((step, place) => ({ ...step, ...steps[place + 1] })),
    exercise: { ...original.exercise, ...exercise },
  };
}

export function applyEdits(path: string, code: string, edits: v.InferOutput<typeof EDITS>): string {
  return edits.reduce((edited, edit) => {
    const parts = edited.split(edit.replace);
    if (parts.length !== 2) throw new Error(`${path}: the code must have "${edit.replace}" exactly once.`);
    return parts.join(edit.with);
  }, code);
}
