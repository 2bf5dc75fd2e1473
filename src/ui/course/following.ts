import { cueOf } from "../../lessons/cues.ts";
import { horizonAt } from "../../lessons/horizon.ts";
import type { Step } from "../../workspace/guide.ts";
import { actions, store } from "../page/page.ts";
import { currentDocument, tracedRun } from "../store/selectors.ts";
import { placeIn, stepKey, useCourse } from "./course-state.ts";
import { captureViewIfBlank } from "./teaching.ts";

/** Makes the page show the current step's view, and no more of the run than an open question allows. */
export function followSteps(): void {
  let entered: string | undefined;
  let cued: string | undefined;
  let isFollowing = false;
  function follow(): void {
    const state = store.getState();
    const { guesses, editing } = useCourse.getState();
    const document = currentDocument(state);
    const { id, steps = [] } = document;
    const place = placeIn(document);
    const now = stepKey(document, place, editing === id);
    // Panels are set at once. Setting them when the run arrives would undo a tab that the user chose meanwhile.
    if (now !== entered && (steps[place] || document.lesson)) actions.showPanelsOf(steps[place]);
    entered = now;

    const run = tracedRun(state);
    if (!run) {
      cued = undefined;
      return actions.setHorizon(Infinity);
    }

    actions.setHorizon(editing === id ? Infinity : horizonAt(steps, place, run, (step) => guesses.has(step)));
    if (now !== cued && steps[place]) actions.showCue(steps[place], cueOf(steps[place], run));
    cued = now;
  }
  function followUnrecorded(): void {
    isFollowing = true;
    try {
      follow();
    } finally {
      isFollowing = false;
    }
  }
  store.subscribe((state, previous) => {
    if (tracedRun(state) !== tracedRun(previous) || currentDocument(state) !== currentDocument(previous))
      followUnrecorded();
    // The author's changes to the view are recorded in the step, but those made above to show the step are not.
    else if (!isFollowing && state.view !== previous.view) captureViewIfBlank();
  });
  useCourse.subscribe(followUnrecorded);
}

export function showStep(step: Step): void {
  const run = tracedRun(store.getState());
  actions.showPanelsOf(step);
  if (run) actions.showCue(step, cueOf(step, run));
}
