import { text } from "../messages/text.ts";
import { writeNote } from "../saving/notes.ts";
import { setPristine } from "../saving/shelf.ts";
import { opening, openWorkspace } from "../saving/workspaces.ts";
import { newDocument, usePage } from "../state/store.ts";
import { withDocument } from "../state/undo.ts";
import { endOffer, goToStep, useCourse } from "./course-state.ts";
import { documentIdOf, type Place } from "./places.ts";

/** False if that failed, which a notice then says. Opened at its first step, a lesson asks its question again. */
export async function openLesson(place: Place): Promise<boolean> {
  const id = documentIdOf(place);
  await opening(text.course.theLesson(place.lesson), async () => {
    const { COURSE } = await import("./lessons.ts");
    const lesson = COURSE.find((each) => each.id === place.lesson);
    if (!lesson) throw new Error(text.course.noSuchLesson);

    if (!usePage.getState().documents.some((document) => document.id === id)) {
      const name = `${lesson.number} ${lesson.title}`;
      const contents =
        place.step === "exercise"
          ? { ...lesson.exercise.starter, name: text.course.exerciseTitle(name) }
          : { ...lesson.demo, name, steps: lesson.steps };
      const document = { ...newDocument(id, contents), lesson };
      setPristine(document);
      usePage.setState({ documents: withDocument(document) });
    }
    if (place.step === 0)
      useCourse.setState(({ guesses }) => ({
        guesses: new Map([...guesses].filter(([step]) => !lesson.steps.includes(step))),
      }));
    if (place.step !== "exercise") goToStep({ id }, place.step);
    endOffer();
    writeNote("localStorage", "lesson", lesson.id);
    await openWorkspace(id);
  });
  return usePage.getState().documentId === id;
}
