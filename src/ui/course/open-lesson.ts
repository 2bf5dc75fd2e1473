import type { Lesson } from "../../lessons/lesson.ts";
import type { Place } from "../../lessons/places.ts";
import { text } from "../messages/text.ts";
import { actions, store, workspaces } from "../page/page.ts";
import { sharedStorage } from "../platform/web-storage.ts";
import { loadDemo, loadExercise } from "../session/lesson-documents.ts";
import { endOffer, forgetGuesses, goToStep } from "./course-state.ts";

/** Loads the lessons, or rejects with a message for the user. */
export async function loadCourse(): Promise<Lesson[]> {
  const { COURSE } = await import("./lessons.ts").catch((cause: unknown) => {
    actions.suggestReload();
    throw new Error(text.course.notLoaded, { cause });
  });
  return COURSE;
}

/**
 * False if that failed, which a notice then says. A new visit opens the demo as it was written, while a move within
 * the lesson keeps the user's edits. Opened at its first step, a lesson asks its question again.
 */
export async function openLesson({ lesson: name, step }: Place, kind: "visit" | "move" = "visit"): Promise<boolean> {
  let id: string | undefined;
  await workspaces.whileOpening(text.course.theLesson(name), async () => {
    const lesson = (await loadCourse()).find((each) => each.id === name);
    if (!lesson) throw new Error(text.course.noSuchLesson);

    id = step === "exercise" ? loadExercise(store, lesson) : loadDemo(store, lesson, kind === "visit");
    if (step === 0 && kind === "visit") forgetGuesses(lesson.steps);
    if (step !== "exercise") goToStep({ id }, step);
    endOffer();
    sharedStorage.set("lesson", lesson.id);
    await workspaces.open(id);
  });
  return store.getState().documents.currentId === id;
}
