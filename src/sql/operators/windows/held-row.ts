import { copyValue } from "../../../types/values/copy.ts";
import type { RowData } from "../../../types/rows/row-base.ts";

/** A row that an operator keeps, with its `Receive` event in the trace. */
export interface HeldRow {
  row: RowData;
  event: number;
}

/** Copies a row to keep it, since a row from an exchange points into a segment that will be reused. */
export function hold(row: RowData, event: number): HeldRow {
  return { row: copyValue(row), event };
}
