import { randomId } from "../platform/random-id.ts";

// An exercise has one document, `exercise:LESSON`, so its edits are there on every visit.
// A demo gets a new one for each visit, `lesson:LESSON:RANDOM`, so it opens as it was written. Edits to it are stored
// under that id, and are an ordinary workspace once the visit is over. Earlier releases used `lesson:LESSON` for them.

export const exerciseId = (lesson: string): string => `exercise:${lesson}`;

export const isExerciseId = (id: string): boolean => id.startsWith(exerciseId(""));

/** What is remembered as the last open document while a demo is shown. */
export const demoKey = (lesson: string): string => `lesson:${lesson}`;

export const newDemoId = (lesson: string): string => `${demoKey(lesson)}:${randomId()}`;

export const isDemoId = (id: string, lesson: string): boolean => `${id}:`.startsWith(`${demoKey(lesson)}:`);

/** The lesson that an exercise's id or a demo's key names. */
export const lessonNamedBy = (id: string): string | undefined => /^(?:lesson|exercise):([^:]+)$/.exec(id)?.[1];
