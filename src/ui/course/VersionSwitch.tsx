import type { ReactElement } from "react";
import { LANGUAGES } from "../../languages/languages.ts";
import type { Lesson } from "../../lessons/lesson.ts";
import { versionsOf } from "../../lessons/paths.ts";
import type { Place } from "../../lessons/places.ts";
import "../components/form-switch.css";
import { lessonWords as words } from "../messages/lesson-words.ts";
import { choosePath, guess, useCourse } from "./course-state.ts";
import { COURSE } from "./lessons.ts";
import { openLesson } from "./open-lesson.ts";

/** Switches a lesson between TypeScript and Java, at the same step. */
export default function VersionSwitch({ lesson, step }: { lesson: Lesson; step: Place["step"] }): ReactElement | null {
  const versions = versionsOf(COURSE, lesson);
  if (versions.length < 2) return null;

  function switchTo(version: Lesson): void {
    const { path, guesses } = useCourse.getState();
    if (path) choosePath(version.language);
    // A question that was answered in one language is not asked again in the other.
    lesson.steps.forEach((each, place) => guesses.has(each) && guess(version.steps[place]!, guesses.get(each)!));
    void openLesson({ lesson: version.id, step }, "move");
  }
  return (
    <div className="form-switch" role="group" aria-label={words.version}>
      {versions.map((each) => (
        <button key={each.id} aria-pressed={each === lesson} onClick={() => each === lesson || switchTo(each)}>
          {LANGUAGES[each.language].name}
        </button>
      ))}
    </div>
  );
}
