import type { RowData } from "../../../types/rows/row-base.ts";
import { valueIdentity } from "../../aggregates/aggregator.ts";

/** Whether two rows have the same values, in all of their columns or in these. Their kinds do not count. */
export function isSameRow(a: RowData, b: RowData, columns?: readonly number[]): boolean {
  const count = columns?.length ?? a.getArity();
  for (let place = 0; place < count; place++) {
    const column = columns?.[place] ?? place;
    if (!Object.is(valueIdentity(a.valueAt(column)), valueIdentity(b.valueAt(column)))) return false;
  }
  return true;
}

export function valuesAt(row: RowData, columns: readonly number[]): unknown[] {
  return columns.map((column) => row.valueAt(column));
}

/** Picks the unique key with the fewest columns, as Flink does. */
export function smallestKey(keys: readonly number[][]): number[] | undefined {
  return keys.toSorted((a, b) => a.length - b.length)[0];
}
