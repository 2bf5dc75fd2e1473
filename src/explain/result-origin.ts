import type { Arrival, Emission, Firing, History, Key } from "../trace/history.ts";
import type { Trace } from "../trace/trace.ts";
import { rewritesRows } from "./table-rows.ts";

/** The key and window that a result belongs to, which its value need not show. */
export interface ResultOrigin {
  /** The key in the last keyed operator that the result came through, and below, that operator's history. */
  key: Key | undefined;
  keyedIn: History | undefined;
  /** The firing that the result came from, if the window has bounds. */
  firing: Firing | undefined;
}

/** Follows a record back through the operators that take one record at a time. */
export function originOf(trace: Trace, record: number): ResultOrigin {
  let keyed: Arrival | undefined;
  let { cause } = trace.item(record) as Emission;
  // A record can pass each operator only once. At a source, it is its own cause.
  for (let hops = 0; cause?.kind === "arrival" && hops < trace.job.operators.length; hops++) {
    if (cause.key) keyed ??= cause;
    // What an aggregate or a ranking emits is not for the window of the row that happened to change it.
    if (rewritesRows(cause.table.history.operator)) break;
    ({ cause } = trace.item(cause.record) as Emission);
  }
  const owner = keyed ?? (cause?.kind === "firing" ? cause.window : cause?.kind === "match" ? cause.pair[0] : cause);
  const firing = cause?.kind === "firing" && cause.window.end < Infinity ? cause : undefined;
  return { key: owner?.key, keyedIn: owner?.table.history, firing };
}
