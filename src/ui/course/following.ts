import { cueOf } from "../../lessons/cues.ts";
import type { Step } from "../../workspace/guide.ts";
import { actions, store } from "../page/page.ts";
import { currentDocument, tracedRun } from "../store/selectors.ts";
import { placeIn, useCourse } from "./course-state.ts";

/** Has the page show what a lesson's step speaks of, and no more of the run than its open question allows. */
export function followSteps(): void {
  let entered: string | undefined;
  let cued: string | undefined;
  function follow(): void {
    const state = store.getState();
    const { guesses, editing } = useCourse.getState();
    const document = currentDocument(state);
    const { id, steps = [] } = document;
    const place = placeIn(document);
    const now = `${id} ${place} ${editing}`;
    // The panels do not wait for the run, which would take back a tab that the user chose meanwhile.
    if (now !== entered && (steps[place] || document.lesson)) actions.showPanelsOf(steps[place]);
    entered = now;

    const run = tracedRun(state);
    if (!run) {
      cued = undefined;
      return actions.setHorizon(Infinity);
    }

    const question = steps.find((step, index) => step.ask && index >= place && !guesses.has(step));
    const isAsking = question !== undefined && editing !== id;
    actions.setHorizon(isAsking ? Math.min(run.trace.moments.last, cueOf(question, run).moment) : Infinity);
    if (now !== cued && steps[place]) actions.showCue(steps[place], cueOf(steps[place], run));
    cued = now;
  }
  store.subscribe((state, previous) => {
    if (tracedRun(state) !== tracedRun(previous) || currentDocument(state) !== currentDocument(previous)) follow();
  });
  useCourse.subscribe(follow);
}

export function showStep(step: Step): void {
  actions.showPanelsOf(step);
  const run = tracedRun(store.getState());
  if (run) actions.showCue(step, cueOf(step, run));
}
