import { Check, X } from "lucide-react";
import { type FormEvent, type ReactElement, useMemo } from "react";
import type { Account } from "../../explain/balance.ts";
import { answerOf, AT_THE_END, choicesOf, IN_THE_SAVEPOINT, isSameAnswer, NOTHING } from "../../lessons/answers.ts";
import type { Ask, Step } from "../../workspace/guide.ts";
import { text } from "../messages/text.ts";
import { usePage } from "../page/page.ts";
import { latestFailure, tracedRun } from "../store/selectors.ts";
import { guess, useCourse } from "./course-state.ts";

type Asking = Step & { ask: Ask };

const words = text.course;

/** Undefined while there is no run, or the code has an error. */
export function useAnswer(step: Asking): string | undefined {
  const run = usePage((state) => (latestFailure(state) ? undefined : tracedRun(state)));
  return useMemo(() => run && answerOf(step, run), [step, run]);
}

export function formatAnswer({ kind }: Ask, answer: string): string {
  if (answer === NOTHING) return words.nothing;
  if (kind === "fate" && answer === IN_THE_SAVEPOINT) return text.recovery.fates.saved;
  if (kind === "fate" && Object.hasOwn(text.explain.accounts, answer)) return text.explain.accounts[answer as Account];
  if (kind === "rowBefore") return answer === AT_THE_END ? words.atTheEnd : words.afterRow(answer);
  return kind === "subtaskOf" ? words.subtask(answer) : answer;
}

export function Question({ step }: { step: Asking }): ReactElement | null {
  const answer = useAnswer(step);
  const guessed = useCourse(({ guesses }) => guesses.get(step));
  if (answer === undefined) return null;
  const choices = choicesOf(step, answer);
  const isAnswered = guessed !== undefined;
  const isRight = isSameAnswer(guessed ?? "", answer);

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
                {formatAnswer(step.ask, choice)}
                {outcome === "right" && <Check size={14} aria-hidden />}
                {outcome === "wrong" && <X size={14} aria-hidden />}
              </button>
            );
          })}
        </div>
      ) : (
        <form className="inline" onSubmit={onSubmit}>
          <input type="text" name="guess" required aria-label={words.yourAnswer} readOnly={isAnswered} />
          {!isAnswered && <button className="button">{words.answer}</button>}
        </form>
      )}
      <p role="status" ref={(element) => void (isAnswered && element?.scrollIntoView({ block: "nearest" }))}>
        {typeof guessed === "string" && <b>{isRight ? words.right : words.wrong} </b>}
        {isAnswered && !isRight && words.runGives(formatAnswer(step.ask, answer))}
      </p>
    </>
  );
}
