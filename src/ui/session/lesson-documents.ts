import type { Lesson } from "../../lessons/lesson.ts";
import { text } from "../messages/text.ts";
import { isEdited, newDocument, type NewWorkspace } from "../store/document.ts";
import { exerciseId, isDemoId, newDemoId } from "../store/lesson-ids.ts";
import { documentWithId, ownWorkspaces, storedName } from "../store/selectors.ts";
import type { PageState } from "../store/state.ts";
import type { PageStore } from "../store/store.ts";

const nameOf = ({ number, title }: Lesson): string => `${number} ${title}`;

/** Loads the exercise's document without showing it, and returns its id. Opening that brings its stored edits. */
export function loadExercise(store: PageStore, lesson: Lesson): string {
  const id = exerciseId(lesson.id);
  const name = text.course.exerciseTitle(nameOf(lesson));
  if (!documentWithId(store.getState(), id)) load(store, id, lesson, { ...lesson.exercise.starter, name });
  return id;
}

/** Loads the demo's document and returns its id. On a new visit, earlier edits become the user's own workspace. */
export function loadDemo(store: PageStore, lesson: Lesson, isNewVisit: boolean): string {
  const state = store.getState();
  const documents = Array.from(state.documents.open.values(), ({ document }) => document);
  const open = documents.find((document) => document.lesson === lesson && document.steps);
  if (open && !(isNewVisit && isEdited(open))) return open.id;
  if (open)
    store.actions.loadDocument(newDocument(open.id, { ...open, name: storedName(state, open), steps: undefined }));
  const id = newDemoId(lesson.id);
  load(store, id, lesson, { ...lesson.demo, name: nameOf(lesson), steps: lesson.steps });
  return id;
}

/** The workspaces that hold what the user changed in a lesson's demo on earlier visits. */
export function earlierEdits(state: PageState, lesson: Lesson): { id: string; title: string }[] {
  return ownWorkspaces(state).filter(({ id }) => isDemoId(id, lesson.id));
}

function load({ actions }: PageStore, id: string, lesson: Lesson, contents: NewWorkspace): void {
  const document = { ...newDocument(id, contents), lesson };
  actions.markPristine(document);
  actions.loadDocument(document);
}
