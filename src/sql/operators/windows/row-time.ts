import { sqlWindowMessages } from "../../../messages/en/sql-window.ts";
import { CodedError } from "../../../messages/message.ts";
import type { RowData } from "../../../types/rows/row-base.ts";
import { epochMillis } from "../../../types/values/timestamps.ts";

/** The milliseconds of a time attribute or of a window's bound. */
export function timeAt(row: RowData, column: number): number {
  const time = row.valueAt(column);
  if (typeof time === "number") return time;
  if (time === null) throw new CodedError(sqlWindowMessages.nullTime());
  return epochMillis(time);
}

/**
 * A row's time, or the epoch if it is null. Only Flink's window functions check for a null time, and its other
 * operators read zeros.
 */
export function timeOrEpochAt(row: RowData, column: number): number {
  return epochMillis(row.valueAt(column) ?? 0);
}
