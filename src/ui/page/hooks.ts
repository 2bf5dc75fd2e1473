import { useMemo } from "react";
import { balanceOf } from "../../explain/balance.ts";
import type { TimeDisplay } from "../../explain/clocks.ts";
import { Formatter } from "../../explain/formatter.ts";
import { attemptViewAt } from "../../trace/attempt-views.ts";
import { NONE } from "../../trace/events.ts";
import type { ArrivalRows, History } from "../../trace/history.ts";
import { IdSet } from "../../trace/id-set.ts";
import { relativesOf } from "../../trace/lineage.ts";
import type { TraceItem, Trace } from "../../trace/trace.ts";
import { text } from "../messages/text.ts";
import { currentMoment, lastMoment, selectedItem, selectedTrace, tracedRun } from "../store/selectors.ts";
import type { PageState } from "../store/state.ts";
import { usePage } from "./page.ts";

/** Keeps the latest result for each owner, for as long as the other arguments stay the same. */
export function memoized<Owner extends object, Rest extends unknown[], T>(
  compute: (owner: Owner, ...rest: Rest) => T,
): (owner: Owner, ...rest: Rest) => T {
  const latest = new WeakMap<Owner, { rest: Rest; result: T }>();
  return (owner, ...rest) => {
    if (!latest.get(owner)?.rest.every((argument, index) => argument === rest[index]))
      latest.set(owner, { rest, result: compute(owner, ...rest) });
    return latest.get(owner)!.result;
  };
}

/** For a selector that builds plain data afresh. The component renders only when that data changes. */
export function usePageData<Data>(selector: (state: PageState) => Data): Data {
  // The wrapper lets the data be undefined, which JSON cannot represent at the top level.
  const json = usePage((state) => JSON.stringify({ data: selector(state) }));
  return useMemo(() => (JSON.parse(json) as { data: Data }).data, [json]);
}

export const useMoment = (): number => usePage(currentMoment);

/** For the panes beside the timeline, which update when scrubbing stops. */
export const useRestingMoment = (): number =>
  usePage((state) => Math.min(state.view.scrubbedFrom ?? currentMoment(state), lastMoment(state)));

/** The history of the operator in view, or of its chosen subtask, in the attempt that is under way at a moment. */
export function useHistory(run: Trace, moment: number): { trace: Trace; history: History } {
  const shown = usePage((state) => state.view.operator);
  const subtask = usePage((state) => state.view.subtask);
  const { trace, operator } = attemptViewAt(run, shown, moment);
  return { trace, history: trace.history(operator, subtask) };
}

export const useSelectedItem = (): TraceItem | undefined => usePage(selectedItem);

export const NOTHING: ReadonlySet<number> = new Set();
const relatives = memoized((item: TraceItem, trace: Trace, horizon: number): ReadonlySet<number> => {
  const ids = relativesOf(trace, item);
  // Lighting up a row that is still to come would answer a question about it.
  return horizon === Infinity ? ids : new Set([...ids].filter((id) => (trace.item(id)?.moment ?? 0) <= horizon));
});
export const balanceAt = memoized(balanceOf);
const withRows = memoized((arrivals: ArrivalRows, trace: Trace) => {
  const { table } = arrivals;
  const ids = new IdSet();
  for (let index = 0; index < arrivals.length; index++) {
    const row = arrivals.rowAt(index);
    ids.add(table.idAt(row));
    const read = trace.sourceRecordOf(table.record.at(row));
    if (read !== NONE) ids.add(read);
  }
  return ids;
});

/** The ids of the selected item, of what it came from and of what it went into; or of the rows in the chosen part of the balance. */
export function useHighlighted(): ReadonlySet<number> {
  return usePage((state) => {
    const { account, operator, subtask, horizon } = state.view;
    const run = tracedRun(state);
    const item = selectedItem(state);
    if (item) return relatives(item, selectedTrace(state)!, horizon);
    if (!run || !account) return NOTHING;
    const moment = currentMoment(state);
    const view = attemptViewAt(run.trace, operator, moment);
    return withRows(balanceAt(view.trace.history(view.operator, subtask), moment)[account], view.trace);
  });
}

export const formatterOf = memoized(
  (trace: Trace, display: TimeDisplay) => new Formatter(trace, display, text.explain),
);

/** Returns the formatter for a run's records, windows and times, in the time format that the user chose. */
export function useFormatter(trace: Trace): Formatter {
  return usePage((state) => formatterOf(trace, state.view.timeDisplay));
}
