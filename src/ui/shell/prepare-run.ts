import { whereRowsEnd } from "../../explain/as-seen-in.ts";
import { totalsOf } from "../../explain/balance.ts";
import type { Formatter } from "../../explain/formatter.ts";
import { lostIn } from "../../explain/losses.ts";
import type { TracedRun } from "../../runner/run-result.ts";
import { attemptViewsOf } from "../../trace/attempt-views.ts";
import type { Work } from "../../trace/work.ts";
import { inSourceOrder } from "../input/source-rows.ts";
import { formatterOf } from "../page/hooks.ts";
import { store } from "../page/page.ts";
import { focusIn } from "../store/view-of-run.ts";
import { modelOf, type TimelineModel } from "../timeline/model/model.ts";
import { surveyOf } from "../timeline/chart/Overview.tsx";
import { hasDelays, loadDelayView, mayShowDelays } from "../timeline/loading/use-delay-view.ts";
import { hasSql, loadDrawTable } from "../timeline/loading/use-table-drawing.ts";
import { useSidePanels } from "./use-side-panels.ts";

/** Findings are quick to compute for a run of this many events, so they are left until they are shown. */
const FEW_EVENTS = 2000;

/** Computes ahead what the views will need, which would otherwise delay a large run's first frame by seconds. */
export function* prepareRun(run: TracedRun, onProgress: (share: number) => void): Work {
  const { trace } = run;
  const { operators } = trace.job;
  const { operator, subtask } = focusIn(store.getState(), run);
  // It loads while the histories are built. A run that is ready before that is small enough to do without its step.
  if (hasSql(trace.job)) loadDrawTable();
  if (mayShowDelays(store.getState(), trace.arrivalCount(operator))) loadDelayView();
  // It needs the sources' histories.
  const formatter = (attempt = trace): Formatter => formatterOf(attempt, store.getState().view.timeDisplay);
  const steps = [
    ...operators.map(
      ({ id }) =>
        () =>
          trace.historyAhead(id),
    ),
    // A run that ends before the side panels have loaded is small enough to do without these two.
    () => (trace.eventCount > FEW_EVENTS && useSidePanels.getState()?.findingsOf.ahead(formatter())) || [],
    () => useSidePanels.getState()?.prepareGraph(trace) ?? [],
    ...attemptViewsOf(trace, operator).map(
      (view) => () => prepareTimeline(formatter(view.trace), view.operator, subtask),
    ),
    () => prepareDelays(run, formatter(), operator, subtask),
    () => prepareInput(run, operator),
  ];
  for (const [done, step] of steps.entries()) {
    onProgress(done / steps.length);
    yield* step();
  }
}

function* modelAhead(formatter: Formatter, operator: number, subtask: number | undefined): Work<TimelineModel> {
  const history = yield* formatter.trace.historyAhead(operator, subtask);
  const drawTable = hasSql(formatter.trace.job) ? loadDrawTable() : undefined;
  return yield* modelOf.ahead(history, formatter, store.getState().view.keyQuery, drawTable);
}

function* prepareTimeline(formatter: Formatter, operator: number, subtask: number | undefined): Work {
  const model = yield* modelAhead(formatter, operator, subtask);
  const { history } = model;
  yield* surveyOf.ahead(model);
  yield* lostIn.ahead(history);
  yield* totalsOf.ahead(history, formatter.trace.moments.last);
}

function* prepareDelays(run: TracedRun, formatter: Formatter, operator: number, subtask: number | undefined): Work {
  if (!mayShowDelays(store.getState(), run.trace.arrivalCount(operator))) return;
  const model = yield* modelAhead(formatter, operator, subtask);
  if (hasDelays([model])) yield* loadDelayView()?.delayModelOf.ahead(model, run, subtask) ?? [];
}

function* prepareInput({ trace }: TracedRun, operator: number): Work {
  for (const { id, source } of trace.job.operators) if (source) yield* inSourceOrder.ahead(trace.history(id).arrivals);
  yield* whereRowsEnd.ahead(trace, operator);
  yield* useSidePanels.getState()?.followerOf.ahead(trace, trace.lastMoment) ?? [];
}
