import { NONE, splitEventId } from "../trace/events.ts";
import type { History } from "../trace/history.ts";
import { arrivalsBySourceRecord, type RecordIndex } from "../trace/record-index.ts";
import { enrichesRows } from "../trace/table-info.ts";
import type { TraceItem, Trace } from "../trace/trace.ts";
import { firstIndexWhere, prepared, type Work } from "../trace/work.ts";
import { rewritesRows } from "./table-rows.ts";
import { upstreamOf } from "./upstream.ts";

/**
 * Rows lose their identity in a window, a join or an aggregate. For an operator after one of those, a row's fate is
 * decided there.
 */
export const whereRowsEnd = prepared(function* (
  trace: Trace,
  shown: number,
): Work<{ history: History; arrivals: RecordIndex }> {
  const settling = [trace.job.operators[shown]!, ...upstreamOf(trace.job, shown)].findLast(
    (operator) =>
      ["window", "intervalJoin"].includes(operator.kind) || (rewritesRows(operator) && !enrichesRows(operator.table)),
  );
  let history = yield* trace.historyAhead(shown);
  const { length, record } = history.arrivals;
  const isRow = (row: number): boolean => trace.sourceRecordOf(record.at(row)) !== NONE;
  if (settling && settling.id !== shown && (rewritesRows(settling) || (yield* firstIndexWhere(length, isRow)) < 0))
    history = yield* trace.historyAhead(settling.id);
  return { history, arrivals: yield* arrivalsBySourceRecord.ahead(history.arrivals, trace) };
});

/**
 * The operator in which to show a source's rows. A lookup table's rows get no further than their join, so that join
 * replaces the operator in view.
 */
export function viewOfSource({ job }: Trace, shown: number, source: number): number {
  const feeds = (id: number): boolean => id === source || upstreamOf(job, id).some((each) => each.id === source);
  const join = upstreamOf(job, shown).find(({ id, table }) => {
    const inputs = job.edges.filter(({ from, to }) => to === id && feeds(from));
    return enrichesRows(table) && inputs.length > 0 && inputs.every(({ input }) => input === 1);
  });
  return join?.id ?? shown;
}

/** A row is explained by what happened to it in the operator in view, and a late record by its arrival. */
export function asSeenIn(trace: Trace, operator: number, item: TraceItem): TraceItem {
  const cause = item.kind === "emission" ? item.cause : item;
  if (cause?.kind !== "arrival") return item;
  if (cause.late) return cause;
  const { id, kind } = trace.job.operators[splitEventId(item.id).operator]!;
  if (id === operator || (kind !== "source" && kind !== "watermarks")) return item;
  const read = trace.sourceRecordOf(cause.record);
  return whereRowsEnd(trace, viewOfSource(trace, operator, id)).arrivals.first(read) ?? item;
}
