import { type ReactElement, useCallback, useMemo } from "react";
import { showSqlValue } from "../../explain/sql-values.ts";
import { moveToFile } from "../../runner/move-to-file.ts";
import type { TracedRun } from "../../runner/run-result.ts";
import { readsAsOf } from "../../trace/attempt-views.ts";
import { listOf } from "../../trace/list.ts";
import type { TableInfo } from "../../trace/table-info.ts";
import { RowBase } from "../../types/rows/row-base.ts";
import { showText } from "../../types/text/show.ts";
import { type Column, Table } from "../components/Table.tsx";
import { FilterBar } from "../components/filter/FilterBar.tsx";
import { LONGEST_CELL, valueColumns } from "../components/value-columns.ts";
import { text } from "../messages/text.ts";
import { useRestingMoment } from "../page/hooks.ts";
import { actions, usePage } from "../page/page.ts";
import { hasSameCode } from "../store/document.ts";
import { currentDocument, isRunStale, latestFailure } from "../store/selectors.ts";
import { inSourceOrder } from "./source-rows.ts";
import { ROW_NUMBERS, useFates } from "./use-fates.tsx";
import { useInputFilter } from "./use-input-filter.ts";

/** The records that a source read in a run, where the code makes them or their file cannot be edited. */
export function RecordTable({ run, operator }: { run: TracedRun; operator: number }): ReactElement {
  const attempt = run.trace.at(useRestingMoment());
  const byRow =
    run.attempts.length > 1 ? readsAsOf(attempt, operator) : inSourceOrder(attempt.history(operator).arrivals);
  const rows = useMemo(() => listOf(byRow.length, (row) => row), [byRow]);
  const fields = useMemo(() => {
    const { source, table } = run.job.operators[operator]!;
    const recordOf = (row: number): unknown => run.trace.valueOf(byRow.at(row)!.record);
    return table && source!.origin === "table" ? sqlColumns(table, recordOf) : valueColumns(rows, recordOf);
  }, [run, operator, rows, byRow]);
  const reads = useMemo(() => ({ run, operator, byRow }), [run, operator, byRow]);
  const { partition, fate, selectedRow, focusRow, stateOf } = useFates(reads, fields);
  const textOf = useCallback((row: number) => fields.map((field) => field.text(row)).join("\n"), [fields]);
  const filtering = useInputFilter({ count: rows.length, textOf }, reads);
  const shown = filtering?.rows ?? rows;
  const move = useMemo(() => moveToFile(run, operator), [run, operator]);
  const isStale = usePage(isRunStale);
  const isOfOlderCode = usePage(
    (state) =>
      run.job.operators[operator]!.source!.input === undefined &&
      latestFailure(state) !== undefined &&
      !hasSameCode(currentDocument(state), run.contents),
  );
  return (
    <>
      {isOfOlderCode && <p className="panel-note">{text.input.fromOlderCode}</p>}
      {rows.length === 0 && <p className="empty">{text.input.empty}</p>}
      {filtering && <FilterBar filtering={filtering} />}
      {shown.length > 0 && (
        <Table
          label={text.input.title}
          columns={[ROW_NUMBERS, ...(partition ? [partition] : []), ...fields, fate]}
          rows={shown}
          focusRow={filtering?.rows?.indexOf(focusRow) ?? focusRow}
          stateOf={(row) => ({ ...stateOf(row), isSelected: row === selectedRow })}
          onChoose={(row) => actions.select(byRow.at(row)!.record)}
        />
      )}
      {move && (
        <div className="row-tools">
          <button
            className="button"
            disabled={isStale}
            onClick={() => {
              actions.editDocument(move.changes);
              actions.showInputTab(move.name);
            }}
          >
            {text.input.toFile}
          </button>
        </div>
      )}
    </>
  );
}

/** The columns of SQL rows. A row that was too large for the trace is text, which goes in the first column. */
function sqlColumns({ columns }: TableInfo, recordOf: (row: number) => unknown): Column<number>[] {
  return columns.map(({ name, logical }, position) => ({
    name,
    text(row) {
      const record = recordOf(row);
      if (record instanceof RowBase) return showText(showSqlValue(record.valueAt(position), logical), LONGEST_CELL);
      return position === 0 ? showText(record, LONGEST_CELL) : "";
    },
  }));
}
