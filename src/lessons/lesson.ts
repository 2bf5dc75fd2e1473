import { mainFileName } from "../languages/languages.ts";
import { fromData } from "../workspace/format.ts";
import type { Step } from "../workspace/guide.ts";
import { type Contents, type LanguageId, pickContents, startingSettings } from "../workspace/workspace.ts";
import type { Exercise } from "./judge.ts";
import { applyEdits, type ExtraView, type LessonFile, parseJavaVersion, parseLessonFile } from "./lesson-file.ts";
import type { Language, Prose } from "./prose.ts";

export type { Language };

export interface Lesson {
  /** Links and saved progress name a lesson by this. */
  id: string;
  /** For the Java version of a lesson: the id of the original, whose number and title it shares. */
  versionOf?: string;
  /** The language of its code. */
  language: LanguageId;
  chapter: number;
  /** Such as "3.2". */
  number: string;
  title: string;
  /** Present if the lesson is on its language's 90-minute path. */
  teaching?: { minutes: number; notes: string };
  demo: Contents;
  steps: Step[];
  /** For each step, the other views that it opens. They are kept apart because steps are stored with a workspace. */
  extraViews: ExtraView[][];
  exercise: Exercise;
}

/**
 * Takes the YAML files by their paths, which end as in `3.2-watermarks.yaml` or `java/3.2-watermarks.yaml`.
 * The lessons come in the order of their numbers, and a Java version follows its original.
 */
export function parseCourse(sources: Record<string, string>, language: Language): Lesson[] {
  const originals = Object.keys(sources)
    .filter((path) => !/(^|\/)java\/[^/]+$/.test(path))
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  return originals.flatMap((path) => {
    const file = parseLessonFile(path, sources[path]!);
    const lesson = lessonOf(path, file, language);
    const javaPath = path.replace(/[^/]+$/, "java/$&");
    const javaSource = sources[javaPath];
    if (javaSource === undefined) return [lesson];
    const inJava = lessonOf(javaPath, parseJavaVersion(javaPath, javaSource, file), language);
    return [lesson, { ...inJava, id: `${lesson.id}-java`, versionOf: lesson.id }];
  });
}

function lessonOf(path: string, file: LessonFile, language: Language): Lesson {
  const [, chapter, place, id] = /(\d+)\.(\d+)-([a-z\d-]+)\.yaml$/.exec(path) ?? [];
  if (!id) throw new Error(`${path} is not named like 3.2-watermarks.yaml.`);
  const translate = (text: Prose): string => text[language].trim();
  const { title, teaching, demo, steps, exercise } = file;
  return {
    id,
    language: file.language,
    chapter: Number(chapter),
    number: `${chapter}.${place}`,
    title: translate(title),
    teaching: teaching && { minutes: teaching.minutes, notes: translate(teaching.notes) },
    demo: contentsOf(file.language, demo),
    steps: steps.map(({ show: _show, ...step }) => ({ ...step, text: translate(step.text) })),
    extraViews: steps.map(({ show = [] }) => show),
    exercise: {
      task: translate(exercise.task),
      hint: translate(exercise.hint),
      starter: contentsOf(file.language, exercise),
      solution: applyEdits(path, exercise.code, exercise.solution),
      unseen: exercise.unseen.map((inputs) => contentsOf(file.language, { ...exercise, ...inputs })),
      compare: exercise.compare ?? [],
    },
  };
}

function contentsOf(language: LanguageId, { code, files = {}, sockets, settings }: LessonFile["demo"]): Contents {
  const { pace } = startingSettings(language);
  const workspace = fromData({
    format: "tidemark-workspace",
    version: 4,
    language,
    code: [{ name: mainFileName(language, code), text: code }],
    files: Object.entries(files).map(([name, text]) => ({ name, text })),
    sockets,
    settings: { ...(pace && { pace }), ...settings },
  });
  return pickContents(workspace);
}
