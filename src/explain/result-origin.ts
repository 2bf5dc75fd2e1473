import type { Arrival, Emission, Firing, History, Key } from "../trace/history.ts";
import type { Trace } from "../trace/trace.ts";
import { rewritesRows } from "./table-rows.ts";

/** What a result is for, which its value need not say. */
export interface ResultOrigin {
  /** The key of the last keyed operator that it came through, and that operator's history. */
  key: Key | undefined;
  keyedIn: History | undefined;
  /** The firing that it came from, if that was of a window with bounds. */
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
