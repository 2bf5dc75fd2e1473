import type { Trace, TraceItem } from "../../trace/trace.ts";
import { asSeenIn } from "../as-seen-in.ts";
import { isSourceRow } from "../table-rows.ts";
import { followerOf } from "./endings.ts";

/**
 * Chooses the item that explains a selection. A source's row is explained where it was stopped, or else in the operator
 * in view.
 */
export function explainedAs(trace: Trace, inView: number | undefined, item: TraceItem, moment: number): TraceItem {
  const seen = inView === undefined ? item : asSeenIn(trace, inView, item);
  const read = item.kind === "emission" && item.table.history.operator.source ? item.cause : undefined;
  if (read?.kind !== "arrival" || read.moment > moment) return beforeFilters(trace, seen);
  const endings = followerOf(trace, moment).endingsOf(read);
  if (endings.some(({ arrival }) => arrival === seen)) return seen;
  const [first] = endings;
  return first!.reachesSink && first!.fate !== "sideOutput" && seen !== item ? seen : first!.arrival;
}

/** Goes back past filters, since passing a filter explains a result less than what made it. */
function beforeFilters(trace: Trace, item: TraceItem): TraceItem {
  const cause = item.kind === "emission" && item.table.history.operator.kind === "filter" ? item.cause : undefined;
  if (cause?.kind !== "arrival" || item.table.history.operator.table || isSourceRow(trace, item.id)) return item;
  return beforeFilters(trace, trace.item(cause.record)!);
}
