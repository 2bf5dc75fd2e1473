import { stepFor } from "../../lessons/cues.ts";
import type { Step } from "../../workspace/guide.ts";
import { duplicateWorkspace } from "../saving/workspaces.ts";
import { change } from "../state/documents.ts";
import { currentDocument, currentMoment, isBuiltIn, usePage } from "../state/store.ts";
import { goToStep, placeIn, useCourse } from "./course-state.ts";
import { asTracedRun } from "./following.ts";

const current = (): ReturnType<typeof currentDocument> => currentDocument(usePage.getState());

/** What the page shows now, as a step would ask for it. */
export function presentView(): Omit<Step, "text"> {
  const state = usePage.getState();
  const { picture, sideTab, showsCalls, edge } = state;
  if (!picture) return {};
  const panel = sideTab === "compare" || sideTab === "tradeOff" ? undefined : sideTab;
  return {
    ...stepFor({ ...state, moment: currentMoment(state) }, asTracedRun(picture)),
    panel,
    edge,
    calls: showsCalls || undefined,
  };
}

/** An example or a lesson of the course is copied first. */
export function startEditingSteps(): void {
  const first = { text: "", ...presentView() };
  if (isBuiltIn(current())) duplicateWorkspace();
  if (!current().steps) change(() => ({ steps: [first] }));
  useCourse.setState({ editing: current().id });
}

export function changeStep(changes: Partial<Step>): void {
  const place = placeIn(current());
  change(
    ({ steps }) => ({ steps: steps!.with(place, { ...steps![place]!, ...changes }) }),
    `step ${place} of ${current().id}`,
  );
}

export function addStep(more: Partial<Step> = {}): void {
  const place = placeIn(current()) + 1;
  change(({ steps }) => ({ steps: steps!.toSpliced(place, 0, { text: "", ...presentView(), ...more }) }));
  goToStep(current(), place);
}

/** Without its last step, a lesson is a plain workspace again. */
export function removeStep(): void {
  const steps = current().steps!.toSpliced(placeIn(current()), 1);
  change(() => ({ steps: steps.length > 0 ? steps : undefined }));
}
