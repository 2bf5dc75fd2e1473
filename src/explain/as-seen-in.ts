import { NONE, splitEventId } from "../trace/events.ts";
import type { History } from "../trace/history.ts";
import { arrivalsBySourceRecord, type RecordIndex } from "../trace/record-index.ts";
import type { TraceItem, Trace } from "../trace/trace.ts";
import { firstIndexWhere, prepared, type Work } from "../trace/work.ts";
import { rewritesRows } from "./table-rows.ts";
import { upstreamOf } from "./upstream.ts";

/** Rows lose their identity in a window, a join or an aggregate, so for an operator after one, that settles their fate. */
export const whereRowsEnd = prepared(function* (
  trace: Trace,
  shown: number,
): Work<{ history: History; arrivals: RecordIndex }> {
  const settling = [trace.job.operators[shown]!, ...upstreamOf(trace.job, shown)].findLast(
    (operator) => ["window", "intervalJoin"].includes(operator.kind) || rewritesRows(operator),
  );
  let history = yield* trace.historyAhead(shown);
  const { length, record } = history.arrivals;
  const isRow = (row: number): boolean => trace.sourceRecordOf(record.at(row)) !== NONE;
  if (settling && settling.id !== shown && (rewritesRows(settling) || (yield* firstIndexWhere(length, isRow)) < 0))
    history = yield* trace.historyAhead(settling.id);
  return { history, arrivals: yield* arrivalsBySourceRecord.ahead(history.arrivals, trace) };
});

/** A row is explained by what happened to it in the operator in view, and a late record by its arrival. */
export function asSeenIn(trace: Trace, operator: number, item: TraceItem): TraceItem {
  const cause = item.kind === "emission" ? item.cause : item;
  if (cause?.kind !== "arrival") return item;
  if (cause.late) return cause;
  const { id, kind } = trace.job.operators[splitEventId(item.id).operator]!;
  if (id === operator || (kind !== "source" && kind !== "watermarks")) return item;
  return whereRowsEnd(trace, operator).arrivals.first(trace.sourceRecordOf(cause.record)) ?? item;
}
