import { type Cue, cueOf, stepFor } from "../../lessons/cues.ts";
import type { TracedRun } from "../../runner/run-result.ts";
import type { Step } from "../../workspace/guide.ts";
import { actions, store, workspaces } from "../page/page.ts";
import { isBuiltIn, type WorkspaceDocument } from "../store/document.ts";
import { currentDocument, currentMoment, tracedRun } from "../store/selectors.ts";
import type { PageState, ViewState } from "../store/state.ts";
import { showPanelsOf } from "../store/view.ts";
import { editStepsOf, goToStep, placeIn, useCourse } from "./course-state.ts";

type StepView = Omit<Step, "text">;

const current = (): WorkspaceDocument => currentDocument(store.getState());

/** What the page shows now, as a step would ask for it. */
export function presentView(state = store.getState()): StepView {
  const run = tracedRun(state);
  const { operator, selection, account } = state.view;
  return run ? viewFor({ operator, selection, account, moment: currentMoment(state) }, state.view, run) : {};
}

function viewFor(cue: Cue, { sideTab, showsCalls, edge }: ViewState, run: TracedRun): StepView {
  const view = stepFor(cue, run);
  const panel = sideTab === "compare" || sideTab === "tradeOff" ? undefined : sideTab;
  return { ...view, panel, edge, calls: showsCalls || undefined };
}

/** Whether the page shows something other than what the step would show. */
export function hasLeftViewOf(state: PageState, step: Step): boolean {
  const run = tracedRun(state);
  if (!run) return false;
  const describe = (each: Step): string =>
    JSON.stringify(viewFor(cueOf(each, run), { ...showPanelsOf(state, each).view, edge: each.edge }, run));
  return describe(step) !== describe({ text: "", ...presentView(state) });
}

/** A step that has no text yet follows the view. */
export function captureViewIfBlank(): void {
  const state = store.getState();
  const document = currentDocument(state);
  const step = document.steps?.[placeIn(document)];
  const isBlank = useCourse.getState().editing === document.id && step?.text === "";
  if (isBlank && !state.view.isPlaying && hasLeftViewOf(state, step)) changeStep(presentView());
}

/** An example or a lesson of the course is copied first. */
export function startEditingSteps(): void {
  const first = { text: "", ...presentView() };
  const place = current().steps ? placeIn(current()) : 0;
  if (isBuiltIn(current())) workspaces.duplicate();
  if (!current().steps) actions.editDocument({ steps: [first] });
  editStepsOf(current().id);
  goToStep(current(), place);
}

/** Changes to one step are undone together, unless one `isSeparate`. */
export function changeStep(changes: Partial<Step>, isSeparate = false): void {
  const place = placeIn(current());
  const steps = current().steps!;
  const gesture = isSeparate ? undefined : `step ${place}`;
  actions.editDocument({ steps: steps.with(place, { ...steps[place]!, ...changes }) }, gesture);
}

export function addStep(more: Partial<Step> = {}): void {
  const place = placeIn(current()) + 1;
  actions.editDocument({ steps: current().steps!.toSpliced(place, 0, { text: "", ...presentView(), ...more }) });
  goToStep(current(), place);
}

/** Moves the step at `from`, and shows it in its new place. */
export function moveStep(from: number, to: number): void {
  const steps = current().steps!;
  actions.editDocument({ steps: steps.toSpliced(from, 1).toSpliced(to, 0, steps[from]!) });
  goToStep(current(), to);
}

/** Without its last step, a lesson is a plain workspace again. */
export function removeStep(): void {
  const steps = current().steps!.toSpliced(placeIn(current()), 1);
  actions.editDocument({ steps: steps.length > 0 ? steps : undefined });
}
