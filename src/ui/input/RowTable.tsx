import { range } from "d3";
import { TriangleAlert } from "lucide-react";
import { type KeyboardEvent, type ReactElement, type ReactNode, useCallback, useMemo, useState } from "react";
import { carriedOver, failingLine, readsOfRows, rowsReadBy } from "../../runner/input-rows.ts";
import type { StandInInfo } from "../../trace/job.ts";
import type { RowText } from "../../workspace/row-text.ts";
import { dataOf, type Input } from "../../workspace/workspace.ts";
import { type Column, Table } from "../components/Table.tsx";
import { FilterBar } from "../components/filter/FilterBar.tsx";
import { valueColumns } from "../components/value-columns.ts";
import { localizeMessage } from "../messages/localize.ts";
import { text } from "../messages/text.ts";
import { useRestingMoment } from "../page/hooks.ts";
import { actions, usePage } from "../page/page.ts";
import {
  currentDocument,
  currentEntry,
  isRunning,
  latestFailure,
  latestResult,
  tracedRun,
} from "../store/selectors.ts";
import { ROW_EDITS, type RowEdit } from "./row-edits.ts";
import { CellInput, RowTools } from "./RowTools.tsx";
import { UnreadRowNote } from "./UnreadRowNote.tsx";
import type { Reads } from "./reads.ts";
import { ROW_NUMBERS, useFates } from "./use-fates.tsx";
import { useInputFilter } from "./use-input-filter.ts";

const words = text.input;
const KEYS: Record<string, keyof typeof ROW_EDITS | "open"> = {
  "Alt ArrowUp": "up",
  "Alt ArrowDown": "down",
  Delete: "remove",
  Enter: "open",
  F2: "open",
};

interface RowTableProps {
  name: string;
  input: Input;
  rows: RowText;
  /** The SQL table that reads the rows. It names the columns of a CSV file that has no header. */
  table: StandInInfo | undefined;
  /** Whether a message above the table already says that there are no rows. */
  isExplained: boolean;
  /** The source that read the rows in the run that is drawn. */
  operator: number | undefined;
}

/** The rows that the document has in a file or a socket, to be edited. A run only adds their fates. */
export function RowTable({ name, input, rows, table, isExplained, operator }: RowTableProps): ReactElement {
  const indices = useMemo(() => range(rows.rows.length), [rows]);
  const fields = useMemo(() => fieldsOf(rows, indices, table), [rows, indices, table]);
  const reads = useReads(rows, operator);
  const fates = useFates(reads, fields);
  const firstBad = useMemo(() => indices.findIndex((row) => rows.problemOf(row)), [indices, rows]);
  const blamedRow = useFailedRow(input, rows);
  // A JSON parser notices a row that is not closed only in a later one.
  const failedRow = rows.format === "json" && firstBad >= 0 ? firstBad : blamedRow;
  const [editing, setEditing] = useEditedCell();
  const position = usePage(({ view }) => (view.selectedRow?.input === input.name ? view.selectedRow : undefined));
  const chosen = useMemo(() => position && rows.rowAt(position), [rows, position]);
  const selected = [chosen ?? fates.selectedRow].find((row) => row in indices);
  const isBad = useCallback((row: number) => row === failedRow || rows.problemOf(row) !== undefined, [rows, failedRow]);
  const textOf = useCallback((row: number) => rows.rows[row]!, [rows]);
  const filtering = useInputFilter({ count: indices.length, textOf, isBad }, reads);
  const shown = filtering?.rows ?? indices;
  const edit = (change: RowEdit): void => actions.setRows(input, ...change(rows));

  function choose(index: number): void {
    actions.select(reads?.byRow.at(index)?.record);
    actions.selectRow({ input: input.name, index, line: rows.lineOf(index) });
  }
  function cell(row: number, column: Column<number>, isFocused: boolean): ReactNode {
    if (editing?.row !== row) return column.text(row);
    return (
      <CellInput
        label={words.cell(column.name, row + 1)}
        value={rows.cell(row, column.field)}
        isFocused={isFocused}
        onCommit={(typed) => edit((now) => [now.withCell(row, column.field, typed), row])}
        onDone={() => setEditing(undefined)}
      />
    );
  }
  function onKey(event: KeyboardEvent): void {
    const action = KEYS[(event.altKey ? "Alt " : "") + event.key];
    if (selected === undefined || !action) return;
    event.preventDefault();
    if (action === "open") setEditing({ row: selected, field: 0 });
    else edit(ROW_EDITS[action](selected));
  }

  const leading = fates.partition ? [ROW_NUMBERS, fates.partition] : [ROW_NUMBERS];
  const whole = wholeRow(rows);
  const columns: Column<number>[] = [
    ...leading,
    ...fields.map((column, field) => ({
      ...column,
      render: (row: number) => cell(row, column, field === editing?.field),
    })),
    {
      ...fates.fate,
      text: (row) => (isBad(row) ? words.badRow : fates.fate.text(row)),
      render: (row) => (isBad(row) ? <BadRowMark /> : fates.fate.render?.(row)),
    },
  ];
  const problem = selected === undefined ? undefined : rows.problemOf(selected);
  const hasFailed = usePage((state) => latestFailure(state) !== undefined);
  const isGood = (_: string, row: number): boolean => !isBad(row);
  // A run stops at its first bad row, so others that were typed lately may be bad too.
  const example = hasFailed ? rows.rows.find(isGood) : rows.rows.findLast(isGood);
  const focusRow = [chosen ?? -1, failedRow, hasFailed ? firstBad : -1].find((row) => row in indices) ?? fates.focusRow;
  return (
    <>
      {indices.length === 0 && !isExplained && <p className="empty">{words.empty}</p>}
      {filtering && <FilterBar filtering={filtering} />}
      {shown.length > 0 && (
        <Table
          label={words.title}
          columns={columns}
          rows={shown}
          focusRow={filtering?.rows?.indexOf(focusRow) ?? focusRow}
          stateOf={(row) => ({ ...fates.stateOf(row), isSelected: row === selected, isInvalid: isBad(row) })}
          spanOf={(row) =>
            isWhole(rows, row, fields)
              ? {
                  from: leading.length,
                  count: fields.length,
                  column: { ...whole, render: () => cell(row, whole, true) },
                }
              : undefined
          }
          onChoose={choose}
          onOpen={(row, column) =>
            setEditing({ row, field: Math.max(0, Math.min(fields.length - 1, column - leading.length)) })
          }
          onKey={onKey}
        />
      )}
      {reads && selected !== undefined && <UnreadRowNote reads={reads} row={selected} />}
      {problem && <p className="panel-note problem">{words.problem(selected! + 1, localizeMessage(problem))}</p>}
      {!problem && failedRow >= 0 && (
        <p className="panel-note problem">
          {words.failedAt(failedRow + 1, input.kind === "file" ? rows.lineOf(failedRow) : undefined)}
        </p>
      )}
      <RowTools
        name={name}
        example={example}
        row={selected}
        edit={edit}
        onEditCells={() => setEditing({ row: selected!, field: 0 })}
      />
    </>
  );
}

interface Cell {
  row: number;
  field: number;
}

/**
 * The cell that is being edited. A change from another tab ends the edit, since a different row may then be in its
 * place.
 */
function useEditedCell(): [Cell | undefined, (cell: Cell | undefined) => void] {
  const generation = usePage((state) => currentEntry(state).generation);
  const [edited, setEdited] = useState<{ cell: Cell | undefined; generation: number }>();
  return [edited?.generation === generation ? edited.cell : undefined, (cell) => setEdited({ cell, generation })];
}

function BadRowMark(): ReactElement {
  return (
    <>
      <TriangleAlert size={12} aria-hidden />
      {words.badRow}
    </>
  );
}

const wholeRow = (rows: RowText): Column<number> => ({ name: words.value, text: (row) => rows.rows[row]! });

/** Cells are shown as they are written, whatever the reader makes of them. */
function fieldsOf(rows: RowText, indices: readonly number[], table: StandInInfo | undefined): Column<number>[] {
  const declared = table && rows.isNumbered ? table.columns : [];
  if (rows.columns?.length)
    return rows.columns.map((field, place) => ({
      name: declared[place]?.name ?? field,
      field,
      text: (row) => rows.cell(row, field),
    }));
  if (rows.format !== "json" && rows.format !== "jsonl") return [wholeRow(rows)];
  const good = indices.filter((row) => !rows.problemOf(row));
  const columns = valueColumns(good, (row) => rows.valueOf(row));
  return columns[0]!.field === undefined ? [wholeRow(rows)] : columns;
}

/** Whether a row does not fit the columns, so that it is shown and edited as one text across them. */
function isWhole(rows: RowText, row: number, fields: readonly Column<number>[]): boolean {
  if (rows.problemOf(row)) return true;
  if (rows.columns || fields[0]!.field === undefined) return false;
  const value = rows.valueOf(row);
  return (
    typeof value !== "object" || !value || Object.keys(value).some((key) => !fields.some(({ field }) => field === key))
  );
}

/**
 * The reads of these rows. A run on other rows is not accurate for them, so it is used only until the next run comes.
 */
function useReads(rows: RowText, operator: number | undefined): Reads | undefined {
  const run = usePage(tracedRun);
  const moment = useRestingMoment();
  const attempt = run?.trace.at(moment);
  const isCatchingUp = usePage((state) => isRunning(state) && !latestFailure(state));
  return useMemo(() => {
    const read = run && operator !== undefined ? rowsReadBy(run, operator) : undefined;
    if (!read || (read !== rows && !isCatchingUp)) return undefined;
    return {
      run: run!,
      operator: operator!,
      lineOf: (row) => rows.lineOf(row),
      byRow: carriedOver(readsOfRows(run!, operator!, read, attempt), read, rows),
    };
  }, [run, attempt, operator, rows, isCatchingUp]);
}

/** The row at which the last run failed, or -1. */
function useFailedRow(input: Input, rows: RowText): number {
  const line = usePage((state) => {
    const result = latestResult(state);
    const isOfTheseRows = result && dataOf(result.contents, input) === dataOf(currentDocument(state), input);
    return isOfTheseRows && result.kind === "failed" ? failingLine(result, input) : undefined;
  });
  return useMemo(() => (line === undefined ? undefined : rows.rowAt({ line })) ?? -1, [rows, line]);
}
