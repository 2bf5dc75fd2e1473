// Removing rows can itself cause a finding. For example, a payment whose order is gone leaks like one whose id is
// misspelt.
import { type Fate, fateAt } from "../../explain/fate.ts";
import type { Arrival } from "../../trace/history.ts";
import type { Trace, TraceItem } from "../../trace/trace.ts";
import { filtering, mapping, type Work } from "../../trace/work.ts";
import { showValue } from "../../types/text/show.ts";
import type { Candidate } from "./candidates.ts";

/** The fates that a row can get because another row is missing. */
const MISSING_PARTNER_FATES: readonly Fate[] = ["waiting", "kept", "neverEmitted", "unmatched", "padded", "expired"];

/** Whether the subject of a candidate's finding is the original's. */
export type CauseCheck = (candidate: Candidate, subject: TraceItem) => Work<boolean>;

function fateOf(trace: Trace, arrival: Arrival): Fate {
  return fateAt(arrival.table.history, arrival, trace.having(arrival.id).lastMoment);
}

export function isLeftOver(trace: Trace, item: TraceItem): item is Arrival {
  return item.kind === "arrival" && item.key !== undefined && MISSING_PARTNER_FATES.includes(fateOf(trace, item));
}

function keyOf(item: TraceItem): string | undefined {
  return "key" in item && item.key ? showValue(item.key.value) : undefined;
}

/**
 * Checks that the subject is the same row, or has the same key and an overlapping window. If the subject was left over,
 * no row may be left over that was not before.
 */
export function* causeCheckOf(trace: Trace, original: TraceItem): Work<CauseCheck> {
  const leftOverBeside = (own: Trace, { table }: Arrival): Work<Arrival[]> =>
    filtering(table, (each) => isLeftOver(own, each));
  const read = original.kind === "arrival" ? trace.sourceRowOf(original.record) : undefined;
  const leftOver = isLeftOver(trace, original)
    ? yield* mapping(yield* leftOverBeside(trace, original), ({ record }) => trace.sourceRowOf(record))
    : undefined;

  return function* ({ run: { trace: now }, rowNow }, subject) {
    if (subject.kind !== original.kind || keyOf(subject) !== keyOf(original)) return false;
    if (subject.kind === "window" && original.kind === "window")
      return subject.start <= original.start ? original.start < subject.end : subject.start < original.end;
    if (subject.kind !== "arrival") return true;
    const twin = now.sourceRowOf(subject.record);
    if (read && (twin?.operator !== read.operator || twin.row !== rowNow(read.operator, read.row))) return false;
    if (!leftOver) return true;
    const before = new Set(
      yield* mapping(leftOver, (each) => each && `${each.operator} ${rowNow(each.operator, each.row)}`),
    );
    return (yield* leftOverBeside(now, subject)).every(({ record }) => {
      const each = now.sourceRowOf(record);
      return !each || before.has(`${each.operator} ${each.row}`);
    });
  };
}
