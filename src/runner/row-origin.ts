import type { Arrival, ArrivalRows } from "../trace/history.ts";
import type { SourceInfo } from "../trace/job.ts";
import type { RowText } from "../workspace/row-text.ts";
import { timeColumnOf } from "../workspace/time-column.ts";
import { findTimeField, type TimeField } from "../workspace/time-field.ts";
import { type Input, inputOf } from "../workspace/workspace.ts";
import { readsOfRows, rowsReadBy } from "./input-rows.ts";
import type { TracedRun } from "./run-result.ts";

/** The row of a file or a socket that a record came from. */
export interface RowOrigin {
  source: SourceInfo;
  input: Input;
  row: number;
  rows: RowText;
  /** The row of another record, if it is from the same source. */
  rowOf(arrival: Arrival): number | undefined;
  /** Finds where each row's text has this time. */
  fieldOf(timeOf: (arrival: Arrival) => number): TimeField | undefined;
  /** Finds where each row's text has the event time. */
  eventTimeField(): TimeField | undefined;
}

export function canMove(run: TracedRun, { record }: Arrival): boolean {
  const origin = run.trace.sourceRowOf(record);
  return origin !== undefined && rowsReadBy(run, origin.operator) !== undefined;
}

/**
 * Finds the input row of an arrival, or returns undefined if the row cannot be edited. `arrivals` serve to locate the
 * time in a row's text.
 */
export function rowOriginOf(run: TracedRun, arrivals: ArrivalRows, arrival: Arrival): RowOrigin | undefined {
  const { trace } = run;
  if (!canMove(run, arrival)) return undefined;
  const { operator } = trace.sourceRowOf(arrival.record)!;
  const source = trace.job.operators[operator]!.source!;
  const rows = rowsReadBy(run, operator)!;
  const rowOfRecord = new Map(readsOfRows(run, operator, rows).map((read, row) => [read?.record, row]));
  const rowOf: RowOrigin["rowOf"] = ({ record }) => rowOfRecord.get(trace.sourceRecordOf(record));
  const fieldOf: RowOrigin["fieldOf"] = (timeOf) =>
    findTimeField(
      arrivals.slice(0, 200).flatMap((each) => {
        const row = rowOf(each);
        return row === undefined ? [] : { text: rows.rows[row]!, time: timeOf(each) };
      }),
    );
  const eventTimeField: RowOrigin["eventTimeField"] = () =>
    (source.standIn && timeColumnOf(source.standIn, rows, row!)) ?? fieldOf(({ timestamp }) => timestamp);
  const row = rowOf(arrival);
  return row === undefined ? undefined : { source, input: inputOf(source)!, row, rows, rowOf, fieldOf, eventTimeField };
}
