import type { ArrivalRows, History } from "../../trace/history.ts";
import { Selection } from "../../trace/tables/table.ts";
import { firstIndexWhere, indicesWhere, prepared, sorting, type Work } from "../../trace/work.ts";

export const inSourceOrder = prepared(function* (reads: History["arrivals"]): Work<ArrivalRows> {
  const { length, sourceRow } = reads;
  if ((yield* firstIndexWhere(length - 1, (row) => sourceRow[row]! > sourceRow[row + 1]!)) < 0) return reads;
  const rows = yield* indicesWhere(length, () => true);
  return new Selection(reads, yield* sorting(rows, (a, b) => sourceRow[a]! - sourceRow[b]!));
});
