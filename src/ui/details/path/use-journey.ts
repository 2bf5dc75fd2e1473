import { useMemo } from "react";
import { create } from "zustand";
import { type Path, pathOf, type Step } from "../../../explain/journey/path.ts";
import type { Arrival, Emission } from "../../../trace/history.ts";
import type { Trace, TraceItem } from "../../../trace/trace.ts";
import { actions, usePage } from "../../page/page.ts";

/** The step that was opened last. Its record becomes the selection, but the path stays that of the followed record. */
interface Visit {
  trace: Trace;
  followed: Arrival | Emission;
  selection: number;
  operator: number;
}

const useVisit = create<Visit | undefined>(() => undefined);

export interface Following {
  path: Path;
  /** The operator whose step led to this selection, if one did. */
  visited: number | undefined;
  open(step: Step): void;
}

/** The whole path of the selected record, as far as it may be shown. Windows, timers and watermarks have none. */
export function useJourney(trace: Trace, selected: TraceItem): Following | undefined {
  const visit = useVisit((last) => (last?.trace === trace && last.selection === selected.id ? last : undefined));
  const end = usePage(({ view }) => Math.min(view.horizon, trace.lastMoment));
  const isRecord = selected.kind === "arrival" || selected.kind === "emission";
  const followed = visit?.followed ?? (isRecord && selected.moment <= end ? selected : undefined);
  const path = useMemo(() => followed && pathOf(trace, followed, end), [trace, followed, end]);

  function open({ operator, arrivals, results, moment }: Step): void {
    // While the followed record is selected, everything that belongs to it is highlighted.
    const own = [arrivals, results].find(({ length }) => length === 1)?.[0];
    const selection = (own ?? followed!).id;
    useVisit.setState({ trace, followed: followed!, selection, operator: operator.id }, true);
    const { job = trace.job, forerunners } = trace.attempts.at(-1) ?? {};
    const shown = job === trace.job ? operator.id : forerunners!.indexOf(operator.id);
    if (shown >= 0) actions.showOperator(shown);
    actions.movePlayhead(moment);
    actions.select(selection);
  }
  return path && { path, visited: visit?.operator, open };
}
