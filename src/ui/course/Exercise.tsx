import { type ReactElement, useEffect, useRef, useState } from "react";
import { judge, type Verdict } from "../../lessons/judge.ts";
import type { Lesson } from "../../lessons/lesson.ts";
import { createRunner } from "../../runner/runner.ts";
import { Paragraphs } from "../components/Paragraphs.tsx";
import { text } from "../messages/text.ts";
import { actions, usePage } from "../page/page.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { isEdited } from "../store/document.ts";
import { currentDocument } from "../store/selectors.ts";
import { markDone } from "./course-state.ts";
import { VerdictCard } from "./VerdictCard.tsx";

const words = text.course;

const sandbox = new Sandbox();

const run = createRunner(sandbox);

export function Exercise({ lesson: { id, exercise } }: { lesson: Lesson }): ReactElement {
  const document = usePage(currentDocument);
  const { code } = document;
  const [checked, setChecked] = useState<{ code: string; verdict?: Verdict }>();
  const [showsHint, setShowsHint] = useState(false);
  const endRef = useRef<HTMLDivElement>(null);
  useEffect(() => () => sandbox.close(), []);
  useEffect(() => {
    if (checked?.verdict) endRef.current!.scrollIntoView({ block: "nearest" });
  }, [checked]);

  async function check(): Promise<void> {
    setChecked({ code });
    const verdict = await judge(exercise, code, run);
    if (verdict.kind === "passed") markDone(id);
    setChecked({ code, verdict });
  }
  return (
    <>
      <Paragraphs prose={exercise.task} />
      <div className="inline">
        <button className="button primary" onClick={() => void check()}>
          {words.check}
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
      <div role="status" ref={endRef}>
        {checked?.code === code &&
          (checked.verdict ? <VerdictCard verdict={checked.verdict} /> : <p>{words.checking}</p>)}
      </div>
    </>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
