import * as v from "valibot";
import { parse } from "yaml";
import { fromData } from "../workspace/format.ts";
import { type Step, STEP_FIELDS } from "../workspace/guide.ts";
import { type Contents, pickContents } from "../workspace/workspace.ts";
import { ASPECT_NAMES, type Exercise } from "./judge.ts";

export type Language = "en" | "zh";

export interface Lesson {
  /** In its link, and in saved progress. */
  id: string;
  chapter: number;
  /** Such as "3.2". */
  number: string;
  title: string;
  /** For a lesson on the 90-minute path. */
  teaching?: { minutes: number; notes: string };
  demo: Contents;
  steps: Step[];
  exercise: Exercise;
}

const prose = v.strictObject({ en: v.string(), zh: v.string() });
const inputs = {
  files: v.optional(v.record(v.string(), v.string()), {}),
  sockets: v.optional(v.record(v.string(), v.array(v.string())), {}),
};
const contents = { code: v.string(), ...inputs, settings: v.optional(v.unknown()) };

const LESSON_FILE = v.strictObject({
  title: prose,
  teaching: v.optional(v.strictObject({ minutes: v.number(), notes: prose })),
  demo: v.strictObject(contents),
  steps: v.array(v.strictObject({ text: prose, ...STEP_FIELDS })),
  exercise: v.strictObject({
    task: prose,
    hint: prose,
    ...contents,
    solution: v.array(v.strictObject({ replace: v.string(), with: v.string() })),
    unseen: v.pipe(v.array(v.strictObject(inputs)), v.minLength(1)),
    compare: v.optional(v.array(v.picklist(ASPECT_NAMES)), []),
  }),
});

type Given = v.InferOutput<v.ObjectSchema<typeof contents, undefined>>;

/** `path` ends in the lesson's number and id, as in `3.2-watermarks.yaml`. */
export function parseLesson(path: string, source: string, language: Language): Lesson {
  const [, chapter, place, id] = /(\d+)\.(\d+)-([a-z\d-]+)\.yaml$/.exec(path) ?? [];
  if (!id) throw new Error(`${path} is not named like 3.2-watermarks.yaml.`);
  const { success, output, issues } = v.safeParse(LESSON_FILE, parse(source));
  if (!success) throw new Error(`${path}:\n${v.summarize(issues)}`);

  const said = (text: Record<Language, string>): string => text[language].trim();
  const { title, teaching, demo, steps, exercise } = output;
  const solution = exercise.solution.reduce((code, edit) => {
    const parts = code.split(edit.replace);
    if (parts.length !== 2) throw new Error(`${path}: the exercise must have "${edit.replace}" exactly once.`);
    return parts.join(edit.with);
  }, exercise.code);
  return {
    id,
    chapter: Number(chapter),
    number: `${chapter}.${place}`,
    title: said(title),
    teaching: teaching && { minutes: teaching.minutes, notes: said(teaching.notes) },
    demo: contentsOf(demo),
    steps: steps.map((step) => ({ ...step, text: said(step.text) })),
    exercise: {
      task: said(exercise.task),
      hint: said(exercise.hint),
      starter: contentsOf(exercise),
      solution,
      unseen: exercise.unseen.map((each) => contentsOf({ ...exercise, ...each })),
      compare: exercise.compare,
    },
  };
}

function contentsOf({ files: texts, ...given }: Given): Contents {
  const workspace = fromData({
    format: "tidemark-workspace",
    version: 1,
    code: given.code,
    files: Object.entries(texts).map(([name, text]) => ({ name, text })),
    sockets: given.sockets,
    settings: given.settings,
  });
  return pickContents(workspace);
}
