import { create } from "zustand";
import type { Step } from "../../workspace/guide.ts";
import { LANGUAGE_IDS, type LanguageId } from "../../workspace/workspace.ts";
import { sharedStorage } from "../platform/web-storage.ts";
import type { WorkspaceDocument } from "../store/document.ts";

interface CourseState {
  /** The step that each document is at, by its id. */
  places: Readonly<Record<string, number>>;
  /** What was answered to each question. Null if it was passed over. */
  guesses: ReadonlyMap<Step, string | null>;
  /** The id of the document whose steps are being written. */
  editing: string | undefined;
  /** The id of the document that its author is trying out as a learner. */
  previewing: string | undefined;
  /** The lessons whose exercises were passed since the page was loaded. */
  passed: readonly string[];
  /** The language of the chosen 90-minute path. Undefined stands for the whole course. */
  path: LanguageId | undefined;
  /** Whether this looks like a first visit. */
  isOffered: boolean;
}

/** TypeScript's path is stored as "yes", which is what browsers hold from releases with only that path. */
const storedPath = (path: LanguageId | undefined): string | undefined => (path === "typescript" ? "yes" : path);

export const useCourse = create<CourseState>(() => ({
  places: {},
  guesses: new Map(),
  editing: undefined,
  previewing: undefined,
  passed: [],
  path: LANGUAGE_IDS.find((id) => storedPath(id) === sharedStorage.get("path")),
  isOffered: !location.hash && sharedStorage.get("open") === undefined && !sharedStorage.get("offered"),
}));

export function placeIn({ id, steps = [] }: WorkspaceDocument, { places } = useCourse.getState()): number {
  return Math.min(places[id] ?? 0, steps.length - 1);
}

/** Changes when another step comes into view, as it also does when steps are removed or a note passes a question. */
export function stepKey({ id, steps = [] }: WorkspaceDocument, place: number, isEditing: boolean): string {
  return [id, place, steps.length, steps[place]?.ask !== undefined, isEditing].join();
}

export function goToStep({ id }: Pick<WorkspaceDocument, "id">, step: number): void {
  useCourse.setState(({ places }) => ({ places: { ...places, [id]: step } }));
}

export function guess(question: Step, answer: string | null): void {
  useCourse.setState(({ guesses }) => ({ guesses: new Map(guesses).set(question, answer) }));
}

export function forgetGuesses(steps: readonly Step[]): void {
  useCourse.setState(({ guesses }) => ({ guesses: new Map([...guesses].filter(([step]) => !steps.includes(step))) }));
}

export function editStepsOf(id: string | undefined): void {
  useCourse.setState({ editing: id, previewing: undefined });
}

export function previewStepsOf({ id, steps = [] }: WorkspaceDocument): void {
  forgetGuesses(steps);
  useCourse.setState({ editing: undefined, previewing: id });
}

export function endOffer(): void {
  sharedStorage.set("offered", "yes");
  useCourse.setState({ isOffered: false });
}

export function choosePath(path: LanguageId | undefined): void {
  sharedStorage.set("path", storedPath(path));
  useCourse.setState({ path });
}

// Each lesson has its own key, so that two tabs cannot undo each other's progress.

export function markDone(lesson: string): void {
  sharedStorage.set(`done.${lesson}`, "yes");
  useCourse.setState(({ passed }) => ({ passed: [...passed, lesson] }));
}

export function isDone(lesson: string, passed: readonly string[]): boolean {
  return passed.includes(lesson) || sharedStorage.get(`done.${lesson}`) !== undefined;
}
