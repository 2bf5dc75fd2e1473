import { type KeyboardEvent, type ReactElement, type ReactNode, useRef } from "react";
import type { List } from "../../trace/list.ts";
import { textWidth } from "../platform/text-width.ts";
import { useRowsInSight } from "./use-rows-in-sight.ts";

const SAMPLE_ROWS = 60;
const CELL_PADDING = 11;
const ROW_PADDING = 6;
const WIDEST_COLUMN = 260;

export interface Column<Row> {
  name: string;
  /** The field of the record that it shows. */
  field?: string;
  hint?: string;
  text(row: Row): string;
  /** Content to show in place of the plain text. */
  render?(row: Row): ReactNode;
  /** For a column whose text changes, so that its width does not. */
  width?: number;
  className?: string;
}

export interface RowState {
  isSelected: boolean;
  isRelated: boolean;
  isFuture?: boolean;
  isInvalid?: boolean;
}

/** One cell in the place of `count` columns. */
interface Span<Row> {
  from: number;
  count: number;
  column: Column<Row>;
}

interface TableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: List<Row>;
  stateOf(row: Row): RowState;
  spanOf?(row: Row): Span<Row> | undefined;
  onChoose(row: Row): void;
  onOpen?(row: Row, column: number): void;
  onKey?(event: KeyboardEvent): void;
  /** The row to keep in sight. */
  focusRow: number;
}

/** Draws only the rows in sight. The up and down arrows choose the next one. */
export function Table<Row>({
  label,
  columns,
  rows,
  stateOf,
  spanOf,
  onChoose,
  onOpen,
  onKey,
  focusRow,
}: TableProps<Row>): ReactElement {
  const scrollerRef = useRef<HTMLDivElement>(null);
  const { height, inSight } = useRowsInSight(scrollerRef, rows.length, focusRow);

  const widths = widthsOf(columns, rows, spanOf);
  const gridTemplateColumns = widths
    .map((width, index) => (index === widths.length - 1 ? `minmax(${width}px, 1fr)` : `${width}px`))
    .join(" ");

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    onKey?.(event);
    if (!step || event.defaultPrevented) return;
    event.preventDefault();
    const focused = focusRow >= 0 ? rows.at(focusRow) : undefined;
    const isFocusedSelected = focused !== undefined && stateOf(focused).isSelected;
    const next = (isFocusedSelected ? focusRow : rows.findIndex((row) => stateOf(row).isSelected)) + step;
    if (next >= 0 && next < rows.length) onChoose(rows.at(next)!);
  }

  return (
    <div
      className="table"
      ref={scrollerRef}
      role="grid"
      aria-label={label}
      aria-rowcount={rows.length + 1}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <div role="rowgroup" style={{ height, minWidth: totalOf(widths) }}>
        <div role="row" aria-rowindex={1} className="table-head" style={{ gridTemplateColumns }}>
          {columns.map(({ name, hint, className }, index) => (
            <span key={index} role="columnheader" title={hint} className={className}>
              {name}
            </span>
          ))}
        </div>
        {inSight.map(({ index, top }) => {
          const row = rows.at(index)!;
          const { isSelected, isRelated, isFuture, isInvalid } = stateOf(row);
          const span = spanOf?.(row);
          const cells = span ? columns.toSpliced(span.from, span.count, span.column) : columns;
          return (
            <div
              key={index}
              role="row"
              aria-rowindex={index + 2}
              aria-selected={isSelected}
              data-related={isRelated}
              data-future={isFuture}
              data-invalid={isInvalid}
              style={{ gridTemplateColumns, top }}
              onClick={() => onChoose(row)}
            >
              {cells.map(({ text, render, className }, column) => (
                <span
                  key={column}
                  role="gridcell"
                  title={text(row)}
                  onDoubleClick={() => onOpen?.(row, column)}
                  className={className}
                  style={column === span?.from ? { gridColumn: `span ${span.count}` } : undefined}
                >
                  {render ? render(row) : text(row)}
                </span>
              ))}
            </div>
          );
        })}
      </div>
    </div>
  );
}

/** The least width at which the table needs no scrolling. */
export function widthOfTable<Row>(columns: Column<Row>[], rows: List<Row>): number {
  return totalOf(widthsOf(columns, rows, undefined));
}

function totalOf(widths: readonly number[]): number {
  return widths.reduce((sum, width) => sum + width, ROW_PADDING);
}

/** Measures the first and last rows. A cell that spans columns widens the last of them if it has to. */
function widthsOf<Row>(columns: Column<Row>[], rows: List<Row>, spanOf: TableProps<Row>["spanOf"]): number[] {
  const ends =
    rows.length > SAMPLE_ROWS ? [...rows.slice(0, SAMPLE_ROWS / 2), ...rows.slice(-SAMPLE_ROWS / 2)] : rows.slice();
  const plain = ends.filter((row) => !spanOf?.(row));
  const widths = columns.map(({ name, text, width }) => width ?? widthFor([name, ...plain.map((row) => text(row))]));
  for (const row of ends) {
    const span = spanOf?.(row);
    if (!span) continue;
    const room = widths.slice(span.from, span.from + span.count).reduce((sum, width) => sum + width);
    widths[span.from + span.count - 1]! += Math.max(0, widthFor([span.column.text(row)]) - room);
  }
  return widths;
}

function widthFor(texts: readonly string[]): number {
  const widest = Math.max(...texts.map((text) => textWidth(text.replace(/\d/g, "0"), false, 12)));
  return Math.min(WIDEST_COLUMN, Math.ceil(widest * 1.04) + CELL_PADDING);
}
