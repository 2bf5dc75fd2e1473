import type { TracedRun } from "../runner/run-result.ts";
import type { Step } from "../workspace/guide.ts";
import { cueOf } from "./cues.ts";

/** The last moment of the run that a step shows. */
export function momentOfStep(step: Step, run: TracedRun): number {
  return Math.min(run.trace.moments.last, cueOf(step, run).moment);
}

/** The last moment that a learner at this step may see. The next open question holds back the rest of the run. */
export function horizonAt(
  steps: readonly Step[],
  place: number,
  run: TracedRun,
  isAnswered: (question: Step) => boolean,
): number {
  const open = steps.find((step, index) => step.ask && index >= place && !isAnswered(step));
  if (!open) return Infinity;
  const step = steps[place]!;
  // What a question has shown stays in sight once it is answered.
  return Math.max(momentOfStep(open, run), step.ask ? momentOfStep(step, run) : 0);
}

/** The notes that learners will see at an earlier time than they were written for, and the questions that cause it. */
export function notesHeldBack(steps: readonly Step[], run: TracedRun): { note: number; question: number }[] {
  return steps.flatMap((step, note) => {
    const question = steps.findIndex(({ ask }, index) => ask && index >= note);
    return question >= 0 && momentOfStep(step, run) > momentOfStep(steps[question]!, run) ? { note, question } : [];
  });
}
