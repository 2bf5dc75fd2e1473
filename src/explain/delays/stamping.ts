import { NONE, operatorOf } from "../../trace/events.ts";
import type { History } from "../../trace/history.ts";
import { enrichesRows } from "../../trace/table-info.ts";
import { CauseKind } from "../../trace/tables/causes.ts";
import type { Trace } from "../../trace/trace.ts";

/** An arrival, as a row of its operator's whole history. */
interface Place {
  history: History;
  row: number;
}

export interface Stamping extends Place {
  /** The record's arrival at the first operator that did not pass it on at once. */
  heldAt: Place | undefined;
}

/**
 * Finds the arrival at the source or assigner that gave a record its timestamp. Returns undefined for a record that has
 * no timestamp, or that a window, a join or a timer made.
 */
export function stampingOf(trace: Trace, history: History, row: number): Stamping | undefined {
  const timestamp = history.arrivals.timestamp[row]!;
  if (!Number.isFinite(timestamp)) return undefined;
  let here = trace.history(history.operator.id);
  let place = here === history ? row : here.arrivals.rowOf(history.arrivals.idAt(row));
  let heldAt: Place | undefined;
  while (!here.operator.watermarks) {
    if (here.operator.source) return undefined;
    const record = here.arrivals.record.at(place);
    here = trace.history(operatorOf(record));
    const { operator, emissions, matches } = here;
    const emission = emissions.rowOf(record);
    if (emission === NONE) return undefined;
    place = emissions.cause.rowIn(CauseKind.Arrival, emission);
    if (place === NONE && enrichesRows(operator.table))
      place = matches.get(emissions.cause.rowIn(CauseKind.Match, emission))?.pair[0].row ?? NONE;
    if (place === NONE) return undefined;
    if (emissions.moment.at(emission) > here.arrivals.moment.at(place)) heldAt = { history: here, row: place };
  }
  return here.arrivals.timestamp[place] === timestamp ? { history: here, row: place, heldAt } : undefined;
}
