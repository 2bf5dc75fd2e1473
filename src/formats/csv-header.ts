import { fileMessages, optionMessages } from "../messages/en/files.ts";
import { quote } from "../types/text/show.ts";
import { isMissing, looksNumeric } from "./csv-numbers.ts";
import { type CsvRow, firstRows, type RowBatches } from "./csv-rows.ts";
import { usedWidth } from "./csv-widths.ts";
import { FormatError, type Remark } from "./remark.ts";

export const SAMPLE_ROWS = 200;
const MOST_TITLE_ROWS = 20;
const STARTS_WITH_A_TIME = /^\d{1,4}[-/.:]\d{1,2}[-/.:]\d/;
/** Markers of a missing value that, unlike `NA` or `missing`, would not name a column. */
const NO_NAME = /^(?:#?n\/a|\\N|null|nan)$/i;

const isDatum = (cell: string): boolean => looksNumeric(cell) || STARTS_WITH_A_TIME.test(cell.trim());

/**
 * Counts the title rows above the table. Those have only a first cell, or stand above a header and are narrower than
 * it. `width` is the most common number of cells.
 */
export function countTitleRows(all: RowBatches, width: number): number {
  const rows = firstRows(all, MOST_TITLE_ROWS + SAMPLE_ROWS);
  const filledWidth = Math.min(width, Math.max(...rows.slice(0, SAMPLE_ROWS).map(usedWidth)));
  const isLabelled = ({ cells }: CsvRow): boolean => /[:：]$/.test(cells[0]!) && !/[:：]$/.test(cells[1] ?? "");
  const isFull = (row: CsvRow): boolean => usedWidth(row) >= filledWidth;
  const full = rows.slice(0, MOST_TITLE_ROWS).findIndex((row) => isFull(row) && !isLabelled(row));
  if (full > 0) {
    const areLabels = rows.slice(0, full).every((row) => isLabelled(row) && !isFull(row));
    const unlabelled = rows.slice(0, full).filter((row) => !isLabelled(row));
    if (areLabels || isPlainlyHeader(rows.slice(full, full + SAMPLE_ROWS), unlabelled)) return full;
  }

  const isLone = ({ cells }: CsvRow): boolean =>
    !isDatum(cells[0]!) && cells.every((cell, column) => column === 0 || cell === "");
  if (width < 2) return 0;
  let count = 0;
  let loneCount: number | undefined;
  for (const batch of all) {
    for (const row of batch) {
      if (!isLone(row)) {
        loneCount ??= count;
        if (row.cells.length >= width) return row.cells.some(isDatum) ? loneCount : count;
      }
      count++;
    }
  }
  return 0;
}

/** Whether the first row has no number or time, and stands above a column of them. */
export function isPlainlyHeader(rows: readonly CsvRow[], above: readonly CsvRow[] = []): boolean {
  return rows.length > 0 && !rows[0]!.cells.some(isDatum) && nameAboveData(rows, above) !== undefined;
}

/** The cells below the first row that are not empty. */
function cellsBelow(rows: readonly CsvRow[], column: number): string[] {
  return rows.slice(1, SAMPLE_ROWS).flatMap(({ cells }) => cells[column] || []);
}

/**
 * Finds a word in the first row whose column is mostly numbers or times. If the rows `above` have those too, the word
 * is a stray cell and no name.
 */
function nameAboveData(rows: readonly CsvRow[], above: readonly CsvRow[] = []): string | undefined {
  return rows[0]!.cells.find((cell, column) => {
    if (above.some(({ cells }) => isDatum(cells[column] ?? ""))) return false;
    const cells = cellsBelow(rows, column).filter((below) => !isMissing(below));
    return !isMissing(cell) && !isDatum(cell) && cells.filter(isDatum).length > cells.length / 2;
  });
}

/** Whether the first row names the columns, judged by how it differs from those below. Undefined if nothing shows. */
export function detectHeader(name: string, rows: readonly CsvRow[]): boolean | undefined {
  const first = rows[0]!;
  const headsData = nameAboveData(rows);
  const datum = first.cells.find(isDatum);

  if (headsData !== undefined && datum !== undefined) {
    throw new FormatError(name, {
      line: first.line,
      message: fileMessages.headerOrRow(quote(headsData), quote(datum)),
      advice: { option: "header", inCode: optionMessages.header() },
    });
  }
  if (headsData !== undefined) return true;
  const isValue = (cell: string, column: number): boolean =>
    cellsBelow(rows, column).some((below) => below === cell || (NO_NAME.test(cell) && isDatum(below)));
  return datum !== undefined || first.cells.some(isValue) ? false : undefined;
}

/** Names the columns. A repeated name gets a number, as in `v_2`, and a remark about that is added to `remarks`. */
export function columnNames(header: CsvRow | undefined, width: number, remarks: Remark[]): string[] {
  const written = Array.from({ length: width }, (_, column) => header?.cells[column]?.trim() || `f${column}`);
  const taken = new Set(written);
  return written.map((name, column) => {
    if (written.indexOf(name) === column) return name;
    let copy = 2;
    while (taken.has(`${name}_${copy}`)) copy++;
    const renamed = `${name}_${copy}`;
    taken.add(renamed);
    remarks.push({ line: header!.line, message: fileMessages.repeatedName(quote(name), column + 1, quote(renamed)) });
    return renamed;
  });
}
