import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from "react";
import { judge, type Verdict } from "../../lessons/judge.ts";
import type { Lesson } from "../../lessons/lesson.ts";
import { originalId } from "../../lessons/paths.ts";
import { createRunner } from "../../runner/runner.ts";
import { type Contents, isSameFile, type Program } from "../../workspace/workspace.ts";
import { Paragraphs } from "../components/Paragraphs.tsx";
import { lessonWords as words } from "../messages/lesson-words.ts";
import { text } from "../messages/text.ts";
import { actions, store, usePage } from "../page/page.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { hasSameCode, isEdited } from "../store/document.ts";
import { currentDocument } from "../store/selectors.ts";
import { markDone } from "./course-state.ts";
import { VerdictCard } from "./VerdictCard.tsx";

const CHECK_KEYS = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘ Enter" : "Ctrl+Enter";

const sandbox = new Sandbox();

const run = createRunner(sandbox);

export function Exercise({ lesson }: { lesson: Lesson }): ReactElement {
  const { exercise } = lesson;
  const document = usePage(currentDocument);
  const [checked, setChecked] = useState<{ program: Program; verdict?: Verdict }>();
  const [showsHint, setShowsHint] = useState(false);
  const statusRef = useRef<HTMLDivElement>(null);
  const isChecked = checked !== undefined && hasSameCode(checked.program, document);
  useEffect(() => () => sandbox.close(), []);
  useEffect(() => {
    if (checked) reveal(statusRef.current);
  }, [checked]);

  async function check(): Promise<void> {
    if (isChecked && !checked.verdict) return;
    const program = currentDocument(store.getState());
    setChecked({ program });
    const verdict = await judge(exercise, program.code, run, program.otherCode);
    if (verdict.kind === "passed") markDone(originalId(lesson));
    setChecked((latest) => (latest?.program === program ? { program, verdict } : latest));
  }
  useCheckKeys(check);
  return (
    <>
      <Paragraphs prose={exercise.task} />
      <div className="inline">
        <span className="with-keys">
          <button className="button primary" aria-keyshortcuts="Control+Enter Meta+Enter" onClick={() => void check()}>
            {words.check}
          </button>
          <kbd>{CHECK_KEYS}</kbd>
        </span>
        <button className="link" onClick={() => actions.revealLine(document.codeName, 1)}>
          {words.toCode}
        </button>
        <button className="link" aria-expanded={showsHint} onClick={() => setShowsHint(!showsHint)}>
          {words.hint}
        </button>
        <button className="link" title={words.solutionHint} onClick={() => actions.showSolution(exercise.solution)}>
          {words.solution}
        </button>
        {isEdited(document) && (
          <button className="link" title={text.code.resetHint} onClick={actions.resetDocument}>
            {text.code.reset}
          </button>
        )}
      </div>
      {showsHint && (
        <div className="hint" ref={reveal}>
          <Paragraphs prose={exercise.hint} />
        </div>
      )}
      <div role="status" ref={statusRef}>
        {isChecked && (checked.verdict ? <VerdictCard verdict={checked.verdict} /> : <p>{words.checking}</p>)}
        {isChecked && checked.verdict && !hasSameInput(document, exercise.starter) && (
          <p className="hint">{words.ownInput}</p>
        )}
      </div>
    </>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

/** Files are compared by their bytes, since those of a stored exercise are copies. */
function hasSameInput(a: Contents, b: Contents): boolean {
  return (
    b.files.every((file) => a.files.some((other) => isSameFile(file, other))) &&
    JSON.stringify([a.sockets, a.settings]) === JSON.stringify([b.sockets, b.settings])
  );
}

/** It listens in the capture phase, because Monaco would otherwise take these keys to insert a line. */
function useCheckKeys(check: () => Promise<void>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const isShortcut = event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.isComposing;
    if (!isShortcut || (event.target as Element).closest("[role=dialog]")) return;
    event.preventDefault();
    event.stopPropagation();
    void check();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    addEventListener("keydown", listener, { capture: true });
    return () => removeEventListener("keydown", listener, { capture: true });
  }, []);
}
