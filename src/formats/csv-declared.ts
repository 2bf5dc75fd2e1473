// Handles the columns that `columnTypes` declares to be numbers.
import { fileMessages } from "../messages/en/files.ts";
import { quote } from "../types/text/show.ts";
import type { BadRows } from "./bad-rows.ts";
import { type DecimalMark, isMissing, MARKS, toNumber } from "./csv-numbers.ts";
import type { RowBatches } from "./csv-rows.ts";
import type { CsvTable } from "./csv-table.ts";
import { type DataFile, repeatable } from "./data-file.ts";

const fits = (cell: string, mark: DecimalMark): boolean => toNumber(cell, mark) !== undefined || isMissing(cell);

/** Drops the rows that have no number in one of these columns. A cell with a leading zero counts as a number here. */
export function keepNumbers(
  file: DataFile,
  table: CsvTable,
  columns: readonly number[],
  decimal: DecimalMark | undefined,
): { rows: RowBatches; badRows: BadRows } {
  if (columns.length === 0) return { rows: table.rows, badRows: file.badRows() };
  const unpadded = repeatable(function* () {
    for (const rows of table.rows) {
      for (const { cells } of rows)
        for (const column of columns) cells[column] = cells[column]!.replace(/^([+-]?)0+(?=\d)/, "$1");
      yield rows;
    }
  });
  const { marks, hasMisfits } = likeliestMarks(unpadded, columns, decimal ? [decimal] : MARKS);
  if (!hasMisfits) return { rows: unpadded, badRows: file.badRows() };

  const firstMisfit = (cells: string[]): number =>
    columns.findIndex((column, place) => !fits(cells[column]!, marks[place]!));
  const byColumn = columns.map(() => file.badRows());
  for (const rows of unpadded) {
    for (const { line, cells } of rows) {
      const place = firstMisfit(cells);
      const column = columns[place]!;
      byColumn[place]?.add({
        line,
        problem: fileMessages.notANumber(quote(cells[column]), quote(table.names[column])),
      });
    }
  }
  return {
    rows: repeatable(function* () {
      for (const rows of unpadded) yield rows.filter(({ cells }) => firstMisfit(cells) < 0);
    }),
    badRows: byColumn.reduce((all, some) => all.concat(some)),
  };
}

/**
 * Chooses each column's decimal mark in turn. It takes the mark with which most cells are numbers, among the rows that
 * the earlier columns kept. To need only one pass, rows are counted by a pattern that has a 1 or 0 for each column and
 * mark.
 */
function likeliestMarks(
  batches: RowBatches,
  columns: readonly number[],
  choices: readonly DecimalMark[],
): { marks: DecimalMark[]; hasMisfits: boolean } {
  const counts = new Map<string, number>();
  for (const rows of batches) {
    for (const { cells } of rows) {
      let pattern = "";
      for (const column of columns) for (const mark of choices) pattern += fits(cells[column]!, mark) ? "1" : "0";
      counts.set(pattern, (counts.get(pattern) ?? 0) + 1);
    }
  }
  let left = [...counts];
  const marks = columns.map((_, place) => {
    const readings = choices.map((mark, choice) => {
      const kept = left.filter(([pattern]) => pattern[place * choices.length + choice] === "1");
      return { mark, kept, rows: kept.reduce((sum, [, count]) => sum + count, 0) };
    });
    const best = readings.sort((a, b) => b.rows - a.rows)[0]!;
    left = best.kept;
    return best.mark;
  });
  return { marks, hasMisfits: left.length < counts.size };
}
