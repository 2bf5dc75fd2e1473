import { changeOf, isRetracting } from "../../trace/changelog.ts";
import type { Arrival, History } from "../../trace/history.ts";
import type { Trace } from "../../trace/trace.ts";
import { versionsOf } from "../../trace/versions.ts";
import { countWhile } from "../../trace/moments.ts";
import { indicesWhere, prepared, sorting, visiting, type Work } from "../../trace/work.ts";
import { candidatesIn, hasNullKey, partnerRangeOf } from "../partners.ts";

/** Two rows that a join on event time would have paired, had one of them not come behind the watermark. */
export interface MissedPair {
  /** The row that came too late. */
  late: Arrival;
  other: Arrival;
}

/**
 * Finds the missed pairs, which are wrong results that no dropped row shows. Each late row is listed once, in order of
 * arrival.
 */
export const missedPairsIn = prepared(function* (history: History, trace: Trace): Work<MissedPair[]> {
  const { operator, arrivals } = history;
  const { table, interval } = operator;
  const isTemporal = table?.operator === "TemporalJoin";
  // The rest of an interval join's condition cannot be checked here.
  if (!isTemporal && !(table && interval && !table.condition)) return [];
  const behind = yield* indicesWhere(arrivals.length, (row) => arrivals.receptionAt(row) === "behind");
  if (behind.length === 0) return [];
  return yield* isTemporal ? missedVersions(history, trace) : missedInRange(history, behind);
});

function* missedVersions(history: History, trace: Trace): Work<MissedPair[]> {
  const { arrivals, keys } = history;
  const versions = yield* versionsOf.ahead(history);
  const byKey = new Array<readonly Arrival[] | undefined>(keys.length);
  const pairs = new Map<Arrival, MissedPair>();
  const lookups = yield* indicesWhere(arrivals.length, (row) => arrivals.input[row] === 0);
  yield* visiting(lookups, (index) => {
    const row = arrivals.get(index)!;
    const lookup = row.hold?.end;
    if (!lookup || lookup.outcome === "expired") return;
    const all = (byKey[row.key?.index ?? 0] ??= versions.ofKey(row));
    const valid = all[countWhile(all, ({ timestamp }) => timestamp <= row.timestamp) - 1];
    if (!valid || valid.timestamp === lookup.by?.timestamp || valid.hold?.end?.outcome === "expired") return;
    if (!lookup.by && isRetracting(changeOf(trace, valid.record))) return;
    const [late, other] = valid.id > lookup.id ? [valid, row] : [row, valid];
    if (late.reception === "behind" && !pairs.has(late)) pairs.set(late, { late, other });
  });
  return yield* sorting([...pairs.values()], (a, b) => a.late.row - b.late.row);
}

function* missedInRange(history: History, behind: readonly number[]): Work<MissedPair[]> {
  const { arrivals } = history;
  const candidatesOf = yield* candidatesIn.ahead(history);
  const pairs: MissedPair[] = [];
  yield* visiting(behind, (row) => {
    const late = arrivals.get(row)!;
    if (hasNullKey(late)) return;
    const [, to] = partnerRangeOf(late);
    const { count, rowAt, first } = candidatesOf(late);
    const partners = new Set(late.matches.flatMap(({ pair }) => pair));
    for (let index = first; index < count && arrivals.timestamp[rowAt(index)]! <= to; index++) {
      const other = arrivals.get(rowAt(index))!;
      if (other.row < row && !partners.has(other)) return void pairs.push({ late, other });
    }
  });
  return pairs;
}
