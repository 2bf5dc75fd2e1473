import { Check, Pencil } from "lucide-react";
import type { KeyboardEvent, ReactElement, ReactNode } from "react";
import type { Lesson } from "../../lessons/lesson.ts";
import { lessonAfter, originalId } from "../../lessons/paths.ts";
import { lessonWords as words } from "../messages/lesson-words.ts";
import { actions } from "../page/page.ts";
import type { WorkspaceDocument } from "../store/document.ts";
import { goToStep, isDone, useCourse } from "./course-state.ts";
import { showStep } from "./following.ts";
import { loadCourse, openLesson } from "./open-lesson.ts";

interface StepBarProps {
  document: WorkspaceDocument;
  place: number;
  /** Whether the step is a question that is still open. */
  isAsking: boolean;
}

export function StepBar({ document, place, isAsking }: StepBarProps): ReactElement {
  const { lesson } = document;
  const steps = document.steps ?? lesson?.steps ?? [];
  const step = steps[place];
  const isPassed = useCourse((course) => lesson !== undefined && isDone(originalId(lesson), course.passed));
  const dots = steps.map(({ ask }, index): [name: string, sign: ReactNode] =>
    ask ? [words.question, "?"] : [words.step(index + 1), index + 1],
  );
  if (lesson)
    dots.push([words.exercise, isPassed ? <Check size={12} aria-hidden /> : <Pencil size={11} aria-hidden />]);

  function go(to: number): void {
    if (to === place) return void (step && showStep(step));
    if (to < steps.length && document.steps) goToStep(document, to);
    else void openLesson({ lesson: lesson!.id, step: to < steps.length ? to : "exercise" }, "move");
  }
  const isLast = place === steps.length - 1;
  return (
    <nav className="step-bar" aria-label={words.steps}>
      <button className="button" disabled={place === 0} onClick={() => go(place - 1)}>
        {words.back}
      </button>
      <div className="dots" role="toolbar" aria-label={words.steps} onKeyDown={moveFocusByArrows}>
        {dots.map(([name, sign], index) => (
          <button
            key={index}
            aria-label={name}
            title={name}
            aria-current={index === place && "step"}
            tabIndex={index === place ? 0 : -1}
            onClick={() => go(index)}
          >
            {sign}
          </button>
        ))}
      </div>
      <button
        className={`button next ${isAsking || (!step && !isPassed) ? "" : "primary"}`}
        aria-describedby={step && "lesson-text"}
        disabled={isAsking || (!lesson && isLast)}
        onClick={() => (step ? go(place + 1) : void openNext(lesson!))}
      >
        {!step ? words.nextLesson : lesson && isLast ? words.toExercise : words.next}
      </button>
    </nav>
  );
}

/** The dots are one stop for Tab, so that they do not stand between the step and Next. */
function moveFocusByArrows(event: KeyboardEvent): void {
  const dot = event.target as Element;
  if (event.altKey || event.metaKey || (event.key !== "ArrowLeft" && event.key !== "ArrowRight")) return;
  event.preventDefault();
  ((event.key === "ArrowLeft" ? dot.previousElementSibling : dot.nextElementSibling) as HTMLElement | null)?.focus();
}

/** After the last lesson comes the list of them all. */
async function openNext(lesson: Lesson): Promise<void> {
  const next = lessonAfter(await loadCourse(), lesson, useCourse.getState().path !== undefined);
  if (next) await openLesson({ lesson: next.id, step: 0 });
  else actions.showDialog("course");
}
