import type { Account } from "../../explain/balance.ts";
import type { TimeDisplay } from "../../explain/clocks.ts";
import { type Cue, sourceOf } from "../../lessons/cues.ts";
import { mostTelling } from "../../trace/job.ts";
import { countUpTo } from "../../trace/moments.ts";
import type { Step } from "../../workspace/guide.ts";
import type { View } from "../../workspace/workspace.ts";
import { lineOfPlace, placeOfLine } from "./code-places.ts";
import { operatorsAt } from "./operators-at.ts";
import { currentDocument, currentMoment, lastMoment, shownCodeFile } from "./selectors.ts";
import { type ChartKind, type PageState, type RowPosition, type SideTab, update, withEntry } from "./state.ts";

/** Shows an operator, and switches the editor to the file that defines it. */
export function showOperator(state: PageState, operator: number): PageState {
  const { traced } = state.run;
  const line = traced?.job.operators[operator]?.line;
  const codeFile = line === undefined ? state.view.codeFile : placeOfLine(traced!.contents, line).file.name;
  return update(state, "view", { operator, codeFile, subtask: undefined, edge: undefined });
}

/** Chooses the operator that a place in the shown file adds, if any does. */
export function showOperatorAtCursor(state: PageState, line: number, column: number): PageState {
  const { traced } = state.run;
  const inProgram = traced && lineOfPlace(traced.contents, shownCodeFile(state).name, line);
  const there = inProgram === undefined ? [] : operatorsAt(traced!, inProgram, column);
  const isShown = there.length === 0 || there.some(({ id }) => id === state.view.operator);
  return isShown ? state : showOperator(state, mostTelling(there).id);
}

export function showSubtask(state: PageState, subtask: number | undefined): PageState {
  return update(state, "view", { subtask });
}

export function showEdge(state: PageState, edge: number | undefined): PageState {
  return update(state, "view", { edge });
}

export function select(state: PageState, selection: number | undefined): PageState {
  const sideTab = selection === undefined ? state.view.sideTab : "why";
  return update(state, "view", { selection, selectedRow: undefined, sideTab });
}

/** The selected record stays as it is. */
export function selectRow(state: PageState, selectedRow: RowPosition | undefined): PageState {
  return update(state, "view", { selectedRow });
}

export function selectAccount(state: PageState, account: Account | undefined): PageState {
  return update(state, "view", { account });
}

export function showCodeFile(state: PageState, codeFile: string): PageState {
  return update(state, "view", { codeFile });
}

/** The line counts within that file. */
export function revealLine(state: PageState, codeFile: string, line: number, column?: number): PageState {
  return update(state, "view", { codeFile, revealRequest: { line, column } });
}

export function showSideTab(state: PageState, sideTab: SideTab): PageState {
  return update(state, "view", { sideTab });
}

/** Opens the Recovery tab, and selects the checkpoint at this time if one is given. */
export function showCheckpoint(state: PageState, checkpoint: number | undefined): PageState {
  return update(state, "view", { checkpoint, sideTab: "recovery" });
}

export function showInputTab(state: PageState, inputTab: string | undefined): PageState {
  return update(state, "view", { inputTab });
}

export function setTimeDisplay(state: PageState, timeDisplay: TimeDisplay): PageState {
  return update(state, "view", { timeDisplay });
}

export function showChart(state: PageState, chart: ChartKind): PageState {
  return update(state, "view", { chart });
}

export function searchKeys(state: PageState, keyQuery: string): PageState {
  return update(state, "view", { keyQuery });
}

export function setOption(
  state: PageState,
  option: "showsCalls" | "showsText" | "showsTable" | "showsCommitted",
  isOn: boolean,
): PageState {
  return update(state, "view", { [option]: isOn });
}

export function movePlayhead(state: PageState, moment: number): PageState {
  const isLast = moment >= lastMoment(state);
  return update(state, "view", isLast ? { playhead: Infinity, isPlaying: false } : { playhead: Math.max(0, moment) });
}

/** Pauses, and moves the playhead by this many moments. */
export function stepPlayhead(state: PageState, steps: number): PageState {
  return movePlayhead(update(state, "view", { isPlaying: false }), currentMoment(state) + steps);
}

/** Moves the playhead to the next of these after it, or else to the first, and selects that. */
export function jumpToNext(state: PageState, items: readonly { moment: number; id: number }[]): PageState {
  const now = currentMoment(state);
  const next = items[countUpTo(items, now)] ?? items[0]!;
  return select(stepPlayhead(state, next.moment - now), next.id);
}

export function togglePlaying(state: PageState): PageState {
  const { isPlaying, playhead } = state.view;
  return update(state, "view", { isPlaying: !isPlaying, playhead: playhead === Infinity ? 0 : playhead });
}

export function startScrubbing(state: PageState): PageState {
  return state.view.scrubbedFrom === undefined ? update(state, "view", { scrubbedFrom: currentMoment(state) }) : state;
}

export function stopScrubbing(state: PageState): PageState {
  return update(state, "view", { scrubbedFrom: undefined });
}

export function drawNextPart(state: PageState): PageState {
  return update(state, "view", { undrawn: state.view.undrawn === "plot" ? "lanes" : undefined });
}

export function setHorizon(state: PageState, horizon: number): PageState {
  return horizon === state.view.horizon ? state : update(state, "view", { horizon });
}

/** Shows what a lesson's step speaks of. */
export function showCue(state: PageState, step: Step, { moment, ...cue }: Cue): PageState {
  const { trace, job } = state.run.traced!;
  return update(state, "view", {
    ...cue,
    playhead: moment >= trace.moments.last ? Infinity : moment,
    isPlaying: false,
    subtask: undefined,
    selectedRow: undefined,
    inputTab: undefined,
    cuedSource: sourceOf(step, job, cue.operator),
    edge: job.edges[step.edge ?? -1] && step.edge,
  });
}

/** The panels of a lesson's step, or with no step those of its exercise. */
export function showPanelsOf(state: PageState, step: Step | undefined): PageState {
  const { lesson } = currentDocument(state);
  const extras = (step && lesson?.extraViews[lesson.steps.indexOf(step)]) ?? [];
  return update(state, "view", {
    showsCalls: step?.calls ?? false,
    showsCommitted: false,
    checkpoint: undefined,
    chart: extras.includes("delays") ? "delays" : undefined,
    sideTab: extras.includes("tradeOff") ? "tradeOff" : (step?.panel ?? (step?.select ? "why" : "output")),
  });
}

export function rememberView(state: PageState, id: string, view: View): PageState {
  const timeDisplay = id === state.documents.currentId ? (view.time ?? "auto") : state.view.timeDisplay;
  return update(state, "view", { saved: withEntry(state.view.saved, id, view), timeDisplay });
}
