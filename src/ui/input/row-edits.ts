import type { RowText } from "../../workspace/row-text.ts";

/** An edit of some rows. It returns the new rows, and the row to select afterwards. */
export type RowEdit = (rows: RowText) => [RowText, number];

export const ROW_EDITS = {
  up: (row) => (rows) => [rows.moved(row, Math.max(0, row - 1)), Math.max(0, row - 1)],
  down: (row) => (rows) => [rows.moved(row, row + 1), Math.min(row + 1, rows.rows.length - 1)],
  copy: (row) => (rows) => [rows.withRows(rows.rows.toSpliced(row, 0, rows.rows[row]!)), row + 1],
  remove: (row) => (rows) => [rows.withRows(rows.rows.toSpliced(row, 1)), Math.min(row, rows.rows.length - 2)],
} satisfies Record<string, (row: number) => RowEdit>;

export function appending(lines: readonly string[]): RowEdit {
  return (rows) => [rows.withRows([...rows.rows, ...lines]), rows.rows.length + lines.length - 1];
}
