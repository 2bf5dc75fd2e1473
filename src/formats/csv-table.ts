// Finds the table in a CSV file: its titles, its header, its width, and the rows that do not fit it.
import { fileMessages, optionMessages } from "../messages/en/files.ts";
import { quote } from "../types/text/show.ts";
import type { BadRows } from "./bad-rows.ts";
import { columnNames, countTitleRows, detectHeader, SAMPLE_ROWS } from "./csv-header.ts";
import { checkOptions, type CsvOptions } from "./csv-options.ts";
import {
  type CsvRow,
  DELIMITER_SAMPLE_LENGTH,
  firstRows,
  guessDelimiter,
  type RowBatches,
  splitBatches,
} from "./csv-rows.ts";
import { usedWidth, Widths } from "./csv-widths.ts";
import { type DataFile, repeatable } from "./data-file.ts";
import type { BadRow } from "./parsed-file.ts";
import type { Advice, Remark } from "./remark.ts";

const TOTAL = /^((grand )?totals?|sum|summe|gesamt|合计|总计)[:：]?$/i;
const FILL_SHORT_ROWS: Advice = { option: "fillShortRows", inCode: optionMessages.fillShortRows() };

/** @internal A file's cells, as text. */
export interface CsvTable {
  names: string[];
  hasHeader: boolean;
  /** The rows that fit the table. */
  rows: RowBatches;
  count: number;
  delimiter: string;
  remarks: Remark[];
  badRows: BadRows;
}

/** @internal A first row that has all of `knownNames` is the header. docs/files.md has the other rules. */
export function openTable(file: DataFile, options: CsvOptions, knownNames?: readonly string[]): CsvTable {
  checkOptions(options);
  const { name } = file;
  const { fillShortRows = false } = options;
  const { all, widths, delimiter, unclosed, quoteRemark, lastRow } = splitFile(file, options);
  if (!lastRow) {
    unclosed.refuse(name, options);
    return { names: [], hasHeader: false, rows: [], count: 0, delimiter, remarks: [], badRows: unclosed };
  }

  const titleCount = options.skipLines === undefined ? countTitleRows(all, widths.usual) : 0;
  const sample = firstRows(all, titleCount + SAMPLE_ROWS);
  const titles = sample.splice(0, titleCount);
  for (const title of titles) widths.remove(title);
  const remarks = [...titles.map(remarkOnTitle), ...(quoteRemark ? [quoteRemark] : [])];
  const first = sample[0]!;
  const isHeader =
    options.header ?? (knownNames?.every((known) => first.cells.includes(known)) || detectHeader(name, sample));
  if (isHeader === undefined)
    remarks.push({
      line: first.line,
      message: fileMessages.assumedHeader(),
      advice: { option: "header", inCode: optionMessages.noHeader() },
    });
  const hasHeader = isHeader !== false;
  // Spreadsheets add empty columns on the right, which do not count.
  const width = Math.min(widths.mostUsed, hasHeader ? first.cells.length : fillShortRows ? Infinity : widths.usual);
  const names = columnNames(hasHeader ? first : undefined, width, remarks);

  const firstLine = hasHeader ? first.line + 1 : first.line;
  const fits = (row: CsvRow): boolean => (fillShortRows || row.cells.length >= width) && usedWidth(row) <= width;
  const rows = repeatable(function* () {
    for (const batch of all) {
      const fitting = batch.filter((row) => row.line >= firstLine && fits(row));
      if (fillShortRows) for (const { cells } of fitting) while (cells.length < width) cells.push("");
      yield fitting;
    }
  });

  const misfits = file.badRows();
  let last = lastRow.line >= firstLine ? lastRow : undefined;
  if (widths.mostUsed > width || (widths.least < width && !fillShortRows)) {
    const model = hasHeader ? first : (firstRows(rows, 1)[0] ?? first);
    last = undefined;
    for (const batch of all) {
      for (const row of batch) {
        if (row.line < firstLine) continue;
        if (fits(row)) last = row;
        else misfits.add(misfit(row, width, model, delimiter, hasHeader));
      }
    }
  }
  const badRows = unclosed.merge(misfits);
  badRows.refuse(name, options);

  if (last && TOTAL.test(last.cells[0]!)) remarks.push({ line: last.line, message: fileMessages.totals() });
  const count = widths.rowCount - Number(hasHeader) - misfits.count;
  return { names, hasHeader, rows, count, delimiter, remarks, badRows };
}

interface SplitFile {
  all: RowBatches;
  widths: Widths;
  delimiter: string;
  unclosed: BadRows;
  quoteRemark?: Remark;
  lastRow?: CsvRow;
}

function splitFile(file: DataFile, options: CsvOptions): SplitFile {
  const { skipLines = 0 } = options;
  const texts = repeatable(() => afterLines(file.texts(options), skipLines));
  const delimiter = options.delimiter ?? guessDelimiter(startOf(texts, DELIMITER_SAMPLE_LENGTH));
  // Splitting again is faster than holding every cell, even for a file that is in memory.
  const batches = repeatable(() => splitBatches(texts, delimiter, skipLines + 1));
  const all = repeatable(function* () {
    for (const { rows } of batches) yield rows;
  });

  const split: SplitFile = { all, widths: new Widths(), delimiter, unclosed: file.badRows() };
  for (const { rows, badRows, remarks } of batches) {
    for (const row of rows) split.widths.add(row);
    for (const row of badRows) split.unclosed.add(row);
    split.quoteRemark ??= remarks[0];
    split.lastRow = rows.at(-1) ?? split.lastRow;
  }
  return split;
}

function* afterLines(texts: Iterable<string>, count: number): Iterable<string> {
  for (const text of texts) {
    let start = 0;
    for (let end; count > 0 && (end = text.indexOf("\n", start)) >= 0; count--) start = end + 1;
    if (count === 0) yield text.slice(start);
  }
}

function startOf(texts: Iterable<string>, leastLength: number): string {
  let start = "";
  for (const text of texts) if ((start += text).length >= leastLength) break;
  return start;
}

function remarkOnTitle({ line, cells }: CsvRow): Remark {
  return {
    line,
    message: fileMessages.title(quote(cells.filter((cell) => cell !== "").join(" "))),
    advice: { option: "skipLines", inCode: optionMessages.keepTitle() },
  };
}

/** Describes a row of the wrong width. Without a header, the long rows may be the complete ones. */
function misfit(
  { line, cells: { length } }: CsvRow,
  width: number,
  model: CsvRow,
  delimiter: string,
  hasHeader: boolean,
): BadRow {
  if (length < width)
    return { line, problem: fileMessages.tooFewCells(length, model.line, width), advice: FILL_SHORT_ROWS };
  const problem = fileMessages.tooManyCells(length, model.line, width, quote(delimiter));
  return hasHeader ? { line, problem } : { line, problem, advice: FILL_SHORT_ROWS };
}
