import { type ReactElement, useMemo, useState } from "react";
import { formatAnswer } from "../../lessons/answer-text.ts";
import { momentOfStep, notesHeldBack } from "../../lessons/horizon.ts";
import type { TracedRun } from "../../runner/run-result.ts";
import type { Ask, Step } from "../../workspace/guide.ts";
import { Field } from "../components/Dialog.tsx";
import { Choice } from "../intake/Choice.tsx";
import { language } from "../messages/language.ts";
import { lessonWords } from "../messages/lesson-words.ts";
import { text } from "../messages/text.ts";
import { useFormatter } from "../page/hooks.ts";
import { usePage } from "../page/page.ts";
import { tracedRun } from "../store/selectors.ts";
import { showStep } from "./following.ts";
import { useAnswer } from "./Question.tsx";
import { addStep, changeStep, hasLeftViewOf, moveStep, presentView, removeStep } from "./teaching.ts";

const words = lessonWords.teacher;

/** Each kind of question, as it starts. */
const ASKS: Ask[] = [
  { kind: "results" },
  { kind: "count" },
  { kind: "rowBefore", nth: 1 },
  { kind: "fate", row: 1 },
  { kind: "watermarkAfter", row: 1 },
  { kind: "windowsOf", row: 1 },
  { kind: "subtaskOf", row: 1 },
  { kind: "logs" },
  { kind: "type", edge: 0 },
];

interface StepProps {
  steps: readonly Step[];
  place: number;
}

export function StepEditor({ steps, place }: StepProps): ReactElement {
  const step = steps[place]!;
  const run = usePage(tracedRun);
  // A new step takes the view that it is written in. Correcting the text of an old one leaves its view alone.
  const [isNew] = useState(step.text === "");
  return (
    <>
      {isNew && <p className="muted instruction">{step.ask ? words.aboutQuestion : words.intro}</p>}
      <textarea
        rows={step.ask ? 2 : 3}
        aria-label={words.note(place + 1)}
        value={step.text}
        onChange={({ target }) => changeStep({ text: target.value, ...(isNew && presentView()) })}
      />
      {run && <ViewStatus steps={steps} place={place} run={run} />}
      {step.ask && <QuestionFields step={{ ...step, ask: step.ask }} />}
      <div className="inline step-actions">
        {link(words.addNote, () => addStep())}
        {link(words.addQuestion, () => addStep({ ask: ASKS[0], panel: "output" }))}
        {link(words.remove, removeStep)}
      </div>
    </>
  );
}

function link(label: string, onClick: () => void): ReactElement {
  return (
    <button className="link" onClick={onClick}>
      {label}
    </button>
  );
}

/** Says what learners will see with the step, and warns where that may not be what the author expects. */
function ViewStatus({ steps, place, run }: StepProps & { run: TracedRun }): ReactElement {
  const step = steps[place]!;
  const formatter = useFormatter(run.trace);
  const hasLeft = usePage((state) => hasLeftViewOf(state, step));
  const heldBack = useMemo(() => notesHeldBack(steps, run), [steps, run]);
  const isAtEnd = (each: Step): boolean => momentOfStep(each, run) === run.trace.moments.last;
  function timeOf(each: Step): string {
    const moment = momentOfStep(each, run);
    return isAtEnd(each) ? words.theEnd : moment === 0 ? words.theStart : formatter.when(moment);
  }
  return (
    <div className="view-status" role="group" aria-label={words.view} aria-live="polite">
      <p className={hasLeft ? "caution" : "muted"}>
        {words.shows(timeOf(step), step.select !== undefined)}
        {text.explain.marks.betweenSentences}
        {hasLeft && (
          <>
            {words.hasLeft} {link(words.capture, () => changeStep(presentView(), true))}{" "}
            {link(words.showView, () => showStep(step))}
          </>
        )}
      </p>
      {step.ask && isAtEnd(step) && <p className="caution">{words.nothingHidden}</p>}
      {heldBack
        .filter(({ note, question }) => note === place || question === place)
        .map(({ note, question }) => (
          <p key={note} className="caution">
            {words.heldBack(note + 1, timeOf(steps[note]!), question + 1, timeOf(steps[question]!))}{" "}
            {link(words.moveAfter(note + 1), () => moveStep(note, question))}
          </p>
        ))}
    </div>
  );
}

function QuestionFields({ step }: { step: Step & { ask: Ask } }): ReactElement {
  const { ask, choices = [] } = step;
  const answer = useAnswer(step);
  const [numbered, value] =
    Object.entries(ask).find(([name]) => name === "row" || name === "nth" || name === "edge") ?? [];
  return (
    <>
      <div className="ask">
        <Choice
          label={words.ask}
          value={ask.kind}
          options={ASKS.map(({ kind }) => [kind, words.asks[kind]])}
          onChange={(kind) => changeStep({ ask: ASKS.find((each) => each.kind === kind), choices: undefined }, true)}
        />
        {numbered && (
          <Field key={ask.kind} label={words[numbered as "row" | "nth" | "edge"]}>
            <input
              type="number"
              required
              min={numbered === "edge" ? 0 : 1}
              defaultValue={value}
              onChange={({ target }) =>
                target.validity.valid && changeStep({ ask: { ...ask, [numbered]: target.valueAsNumber } })
              }
            />
          </Field>
        )}
      </div>
      <p role="status">{answer !== undefined && lessonWords.runGives(formatAnswer(ask, answer, language))}</p>
      {ask.kind !== "fate" && (
        <textarea
          rows={2}
          aria-label={words.choices}
          placeholder={words.choices}
          value={choices.join("\n")}
          onChange={({ target }) => changeStep({ choices: target.value.split("\n") })}
        />
      )}
    </>
  );
}
