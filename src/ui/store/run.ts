import type { RunResult } from "../../runner/run-result.ts";
import { hasSameContents } from "./document.ts";
import { currentDocument, currentView, latestResult } from "./selectors.ts";
import { type PageState, type PauseReason, type RunState, update, withEntry } from "./state.ts";
import { viewOfRun } from "./view-of-run.ts";

export function requestRun(state: PageState): PageState {
  return update(state, "run", { status: { kind: "running", previous: latestResult(state) } });
}

export function reportProgress(state: PageState, progress: number): PageState {
  const { status } = state.run;
  return status.kind === "running" ? update(state, "run", { status: { ...status, progress } }) : state;
}

export function pauseRun(state: PageState, reason: PauseReason): PageState {
  return update(withoutTrace(state), "run", { status: { kind: "paused", reason } });
}

/** Stores a run of the current document. A run that is already out of date is still drawn, so that a drag shows. */
export function receiveRun(state: PageState, result: RunResult): PageState {
  const isLatest = hasSameContents(result.contents, currentDocument(state));
  const job = result.job ?? state.run.job;
  const status = isLatest ? ({ kind: "finished", result } as const) : state.run.status;
  if (result.kind === "traced")
    return { ...state, run: { status, job, traced: result }, view: viewOfRun(state, result) };
  return isLatest ? update(result.kind === "untraced" ? withoutTrace(state) : state, "run", { status, job }) : state;
}

export function receiveComparison(state: PageState, comparison: RunState["comparison"]): PageState {
  return update(state, "run", { comparison });
}

function withoutTrace(state: PageState): PageState {
  const saved = withEntry(state.view.saved, state.documents.currentId, currentView(state));
  const changes = { saved, selection: undefined, edge: undefined, isPlaying: false };
  return update(update(state, "view", changes), "run", { traced: undefined });
}
