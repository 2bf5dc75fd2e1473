import { ChevronDown, ChevronUp, Pencil } from "lucide-react";
import { lazy, type MouseEvent, type ReactElement, Suspense, useEffect, useRef, useState } from "react";
import { IconButton } from "../components/IconButton.tsx";
import { Paragraphs } from "../components/Paragraphs.tsx";
import { lessonWords as words } from "../messages/lesson-words.ts";
import { usePage } from "../page/page.ts";
import { titleOf, type WorkspaceDocument } from "../store/document.ts";
import { currentDocument, isEmbedded, latestFailure } from "../store/selectors.ts";
import "./course.css";
import { editStepsOf, placeIn, previewStepsOf, stepKey, useCourse } from "./course-state.ts";
import { EarlierEdits, EditNotice } from "./EditNotice.tsx";
import { Exercise } from "./Exercise.tsx";
import { focusLesson } from "./lesson-focus.ts";
import { Question } from "./Question.tsx";
import { StepBar } from "./StepBar.tsx";
import { StepEditor } from "./StepEditor.tsx";
import { startEditingSteps } from "./teaching.ts";
import { useRoomAbove, useStepInSight } from "./use-step-in-sight.ts";

/** It needs the whole course, which a teacher's own lesson does not load. */
const VersionSwitch = lazy(() => import("./VersionSwitch.tsx").catch(() => ({ default: () => null })));

/** Shows one step at a time, of a teacher's own lesson or of one of the course, whose last step is its exercise. */
export default function LessonPanel(): ReactElement {
  const document = usePage(currentDocument);
  const { id, lesson } = document;
  const steps = document.steps ?? lesson?.steps ?? [];
  const place = useCourse((course) => (document.steps ? placeIn(document, course) : steps.length));
  const step = steps[place];
  const isEditing = useCourse((course) => course.editing === id);
  const isOpenQuestion = useCourse(({ guesses }) => !isEditing && step?.ask !== undefined && !guesses.has(step));
  const hasFailed = usePage((state) => latestFailure(state) !== undefined);
  const key = stepKey(document, place, isEditing);
  const [foldedKey, setFoldedKey] = useState<string>();
  const isFolded = foldedKey === key;
  const panelRef = useRef<HTMLElement>(null);
  useRoomAbove(panelRef);
  useStepInSight(key, step ? "run" : "code");
  const hasAnswer = useCourse(({ guesses }) => step !== undefined && guesses.has(step));
  useEffect(() => {
    // The button that gave the answer may be gone, and the focus with it.
    const focused = window.document.activeElement;
    if (hasAnswer && (focused === window.document.body || panelRef.current!.contains(focused))) focusLesson();
  }, [hasAnswer]);

  return (
    <section
      ref={panelRef}
      className="panel lesson"
      aria-label={words.lesson}
      data-folded={isFolded}
      onClickCapture={ignoreSecondClick}
      onKeyDownCapture={(event) =>
        event.repeat && event.key === "Enter" && isButton(event.target) && event.preventDefault()
      }
    >
      <header className="panel-head">
        <h2>{lesson ? `${lesson.number} ${lesson.title}` : titleOf(document)}</h2>
        {lesson ? (
          <Suspense>
            <VersionSwitch lesson={lesson} step={step ? place : "exercise"} />
          </Suspense>
        ) : (
          <AuthorButtons document={document} isEditing={isEditing} />
        )}
        <IconButton
          className="fold"
          icon={isFolded ? ChevronUp : ChevronDown}
          label={isFolded ? words.unfold : words.fold}
          onClick={() => setFoldedKey(isFolded ? undefined : key)}
        />
      </header>
      <EditNotice document={document} />
      <div className="lesson-body" key={key} role="group" aria-label={words.text} tabIndex={0}>
        {step && isEditing && <StepEditor steps={steps} place={place} />}
        {step && !isEditing && <Paragraphs prose={step.text} />}
        {step?.ask && !isEditing && <Question step={step as Required<typeof step>} />}
        {!step && lesson && <Exercise lesson={lesson} />}
        {lesson?.teaching && place === 0 && (
          <details>
            <summary>{words.teaching(lesson.teaching.minutes)}</summary>
            <Paragraphs prose={lesson.teaching.notes} />
          </details>
        )}
        {step && lesson && <EarlierEdits lesson={lesson} />}
      </div>
      <p id="lesson-text" className="unseen" aria-live="polite">
        {!isEditing && (step?.text ?? lesson?.exercise.task)?.replace(/`|\*\*/g, "")}
      </p>
      <StepBar document={document} place={place} isAsking={isOpenQuestion && !hasFailed} />
    </section>
  );
}

function isButton(target: EventTarget): boolean {
  return (target as Element).closest("button") !== null;
}

/** The first click has changed what is under the pointer, so the second would skip a step or answer a question. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !isButton(event.target)) return;
  event.preventDefault();
  event.stopPropagation();
}

function AuthorButtons({
  document,
  isEditing,
}: {
  document: WorkspaceDocument;
  isEditing: boolean;
}): ReactElement | null {
  const isPreviewing = useCourse((course) => course.previewing === document.id);
  if (usePage(isEmbedded)) return null;
  if (isEditing) {
    return (
      <>
        <button className="button" title={words.teacher.previewHint} onClick={() => previewStepsOf(document)}>
          {words.teacher.preview}
        </button>
        <button className="button" onClick={() => editStepsOf(undefined)}>
          {words.teacher.stop}
        </button>
      </>
    );
  }
  return isPreviewing ? (
    <button className="button" onClick={startEditingSteps}>
      {words.teacher.endPreview}
    </button>
  ) : (
    <IconButton icon={Pencil} label={words.teacher.edit} onClick={startEditingSteps} />
  );
}
