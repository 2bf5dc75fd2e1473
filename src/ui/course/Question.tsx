import { Check, X } from "lucide-react";
import { type FormEvent, type ReactElement, useMemo } from "react";
import { formatAnswer, isSameAnswer } from "../../lessons/answer-text.ts";
import { answerOf, choicesOf } from "../../lessons/answers.ts";
import type { Ask, Step } from "../../workspace/guide.ts";
import { language } from "../messages/language.ts";
import { lessonWords as words } from "../messages/lesson-words.ts";
import { usePage } from "../page/page.ts";
import { latestFailure, tracedRun } from "../store/selectors.ts";
import { guess, useCourse } from "./course-state.ts";

type Asking = Step & { ask: Ask };

/** Undefined while there is no run, or the code has an error. */
export function useAnswer(step: Asking): string | undefined {
  const run = usePage((state) => (latestFailure(state) ? undefined : tracedRun(state)));
  return useMemo(() => run && answerOf(step, run), [step, run]);
}

export function Question({ step }: { step: Asking }): ReactElement | null {
  const answer = useAnswer(step);
  const guessed = useCourse(({ guesses }) => guesses.get(step));
  if (answer === undefined) return null;
  const choices = choicesOf(step, answer);
  const isAnswered = guessed !== undefined;
  const isRight = typeof guessed === "string" && isSameAnswer(step.ask, guessed, answer);

  function onSubmit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    guess(step, new FormData(event.currentTarget).get("guess") as string);
  }
  return (
    <>
      {choices.length > 0 ? (
        <div className="choices" role="group" aria-label={words.yourAnswer}>
          {choices.map((choice) => {
            const outcome = !isAnswered
              ? undefined
              : choice === answer
                ? "right"
                : choice === guessed
                  ? "wrong"
                  : "other";
            return (
              <button
                key={choice}
                data-outcome={outcome}
                aria-disabled={isAnswered}
                onClick={() => isAnswered || guess(step, choice)}
              >
                {formatAnswer(step.ask, choice, language)}
                {outcome === "right" && <Check size={14} aria-hidden />}
                {outcome === "wrong" && <X size={14} aria-hidden />}
              </button>
            );
          })}
        </div>
      ) : (
        <form className="inline" onSubmit={onSubmit}>
          <input
            type="text"
            name="guess"
            required
            autoComplete="off"
            autoCapitalize="off"
            defaultValue={guessed ?? ""}
            aria-label={words.yourAnswer}
            readOnly={isAnswered}
          />
          {!isAnswered && <button className="button">{words.answer}</button>}
        </form>
      )}
      {!isAnswered && (
        <div className="inline">
          <button className="link" onClick={() => guess(step, null)}>
            {words.skip}
          </button>
        </div>
      )}
      <p role="status" ref={(element) => void (isAnswered && element?.scrollIntoView({ block: "nearest" }))}>
        {typeof guessed === "string" && <b>{isRight ? words.right : words.wrong} </b>}
        {isAnswered && !isRight && words.runGives(formatAnswer(step.ask, answer, language))}
      </p>
    </>
  );
}
