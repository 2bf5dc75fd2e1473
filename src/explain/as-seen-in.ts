import { splitEventId } from "../trace/events.ts";
import { arrivalsBySourceRecord } from "../trace/record-index.ts";
import type { Thing, Trace } from "../trace/trace.ts";

/** A row is explained by what happened to it in the operator in view, and a late record by its arrival. */
export function asSeenIn(trace: Trace, operator: number, thing: Thing): Thing {
  const cause = thing.kind === "emission" ? thing.cause : thing;
  if (cause?.kind !== "arrival") return thing;
  if (cause.late) return cause;
  const { id, kind } = trace.job.operators[splitEventId(thing.id).operator]!;
  if (id === operator || (kind !== "source" && kind !== "watermarks")) return thing;
  const { arrivals } = trace.history(operator);
  return arrivalsBySourceRecord(arrivals, trace).first(trace.sourceRecordOf(cause.record)) ?? thing;
}
