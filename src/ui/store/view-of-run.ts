import type { TracedRun } from "../../runner/run-result.ts";
import type { Arrival } from "../../trace/history.ts";
import { mostTelling } from "../../trace/job.ts";
import { arrivalsBySourceRecord } from "../../trace/record-index.ts";
import type { Trace } from "../../trace/trace.ts";
import { momentOf, toSavedPlayhead } from "../../workspace/playhead.ts";
import { inputOf } from "../../workspace/workspace.ts";
import { hasSameProgram } from "./document.ts";
import { currentDocument, selectedItem } from "./selectors.ts";
import type { PageState, RowPosition, ViewState } from "./state.ts";

export const MOST_ROWS_DRAWN_AT_ONCE = 20_000;

/** The view for a new run. While the job has the same operators, it keeps its operator, its time and its row. */
export function viewOfRun(state: PageState, run: TracedRun): ViewState {
  const { edge } = state.view;
  const { operator, subtask } = focusIn(state, run);
  const isAlike = hasSameOperators(state.run.traced, run);
  const read = selectedRead(state, run.trace, isAlike);
  const arrival = read && arrivalsBySourceRecord(run.trace.history(operator).arrivals, run.trace).first(read.record);
  return {
    ...state.view,
    operator,
    subtask,
    edge: isAlike && edge !== undefined && edge < run.job.edges.length ? edge : undefined,
    selection: arrival?.id ?? read?.record,
    playhead: playheadIn(state, run, read),
    isPlaying: false,
    scrubbedFrom: undefined,
    undrawn: run.trace.arrivalCount(operator) > MOST_ROWS_DRAWN_AT_ONCE ? "plot" : undefined,
  };
}

export function focusIn(
  { documents, run: { traced }, view }: PageState,
  run: TracedRun,
): Pick<ViewState, "operator" | "subtask"> {
  const { operators } = run.job;
  const isAlike = hasSameOperators(traced, run);
  const wanted = isAlike ? view.operator : traced ? undefined : view.saved.get(documents.currentId)?.operator;
  const { id, parallelism } = operators[wanted ?? -1] ?? mostTelling(operators);
  return { operator: id, subtask: isAlike && (view.subtask ?? Infinity) < parallelism ? view.subtask : undefined };
}

function hasSameOperators(old: TracedRun | undefined, run: TracedRun): boolean {
  const kindsOf = ({ job }: TracedRun): string => job.operators.map(({ kind }) => kind).join();
  return old !== undefined && kindsOf(old) === kindsOf(run);
}

function playheadIn(state: PageState, run: TracedRun, selected: Arrival | undefined): number {
  const {
    documents,
    run: { traced: old },
    view,
  } = state;
  const { moments } = run.trace;
  if (!old) return momentOf(view.saved.get(documents.currentId)?.playhead, moments);
  const isRowEdit = hasSameProgram(old.contents, run.contents);
  // A lesson that invites a change to the code goes on to speak of how that run ends.
  if (!isRowEdit && currentDocument(state).steps) return Infinity;
  const kept = momentOf(toSavedPlayhead(view.playhead, old.trace.moments), moments);
  // A row that was typed or dragged past the playhead would be out of sight.
  const moment = isRowEdit && view.selectedRow && selected ? Math.max(kept, selected.moment) : kept;
  return moment >= moments.last ? Infinity : moment;
}

/** Where the selected row, or else the row of the selected record, is read in the new run. */
function selectedRead(state: PageState, trace: Trace, isAlike: boolean): Arrival | undefined {
  if (state.view.selectedRow) return readOfRow(trace, state.view.selectedRow);
  const item = isAlike ? selectedItem(state) : undefined;
  const isRead = item?.kind === "emission" && item.cause?.kind === "arrival" && item.cause.record === item.id;
  const record = item?.kind === "arrival" ? item.record : isRead ? item.id : undefined;
  const origin = record === undefined ? undefined : state.run.traced!.trace.sourceRowOf(record);
  if (!origin) return undefined;
  const arrivals = trace.job.operators[origin.operator]?.source && trace.history(origin.operator).arrivals;
  return arrivals?.get(arrivals.sourceRow.indexOf(origin.row));
}

function readOfRow(trace: Trace, { input, index, line }: RowPosition): Arrival | undefined {
  const operator = trace.job.operators.find(({ source }) => inputOf(source)?.name === input);
  const onLine = operator ? trace.history(operator.id).arrivals.filter(({ sourceLine }) => sourceLine === line) : [];
  // A JSON file may have all its rows on one line.
  return onLine.length > 1 ? onLine.find(({ sourceRow }) => sourceRow === index) : onLine[0];
}
