import { fileMessages, optionMessages } from "../messages/en/files.ts";
import type { Message } from "../messages/message.ts";
import { quote } from "../types/text/show.ts";
import type { BadRows } from "./bad-rows.ts";
import { keepNumbers } from "./csv-declared.ts";
import { type DecimalMark, hasLeadingZero, looksNumeric, toNumber } from "./csv-numbers.ts";
import type { CsvOptions } from "./csv-options.ts";
import type { RowBatches } from "./csv-rows.ts";
import { findStrayColumns } from "./csv-strays.ts";
import type { CsvTable } from "./csv-table.ts";
import { ColumnTally, decimalMarks, tallyRows } from "./csv-tally.ts";
import type { DataFile } from "./data-file.ts";
import { FormatError, type Remark } from "./remark.ts";
import type { StrayColumn } from "./stray-cells.ts";

/** Which columns of a table are numbers. */
export interface ColumnTypes {
  /** For each column, its decimal mark, or undefined if it is text. */
  marks: (DecimalMark | undefined)[];
  /** The table's rows, less those with text in a column that the options call a number. */
  rows: RowBatches;
  badRows: BadRows;
  remarks: Remark[];
  strayColumns: StrayColumn[];
}

export function inferColumnTypes(
  file: DataFile,
  table: CsvTable,
  { columnTypes = {}, decimal }: CsvOptions,
): ColumnTypes {
  const { names, delimiter } = table;
  const given = new Map(Object.entries(columnTypes));
  const unknown = [...given.keys()].find((name) => !names.includes(name));
  if (unknown !== undefined && names.length > 0)
    throw new FormatError(file.name, { message: fileMessages.noSuchColumn(quote(unknown), names) });

  const numbers = [...names.keys()].filter((column) => given.get(names[column]!) === "number");
  const { rows, badRows } = keepNumbers(file, table, numbers, decimal);
  const tallies = names.flatMap((name, column) =>
    given.get(name) === "text" ? [] : ColumnTally.of(column, decimal, toNumber),
  );
  tallyRows(rows, tallies);
  const marks = decimalMarks(file.name, tallies, delimiter);
  const suspects = tallies.filter(({ startsWithNumbers }, place) => startsWithNumbers && !marks[place]);
  const strays = findStrayColumns(
    rows,
    suspects.map(({ column }) => column),
    decimal,
  );

  const types: ColumnTypes = { marks: [], rows, badRows, remarks: [], strayColumns: [] };
  const { remarks } = types;
  const textColumns = names.filter((name) => given.get(name) === "text");
  tallies.forEach((tally, place) => {
    const { column, doubtful } = tally;
    const name = names[column]!;
    // A column of nothing but markers, such as the country code NA, is text.
    const mark = (types.marks[column] = given.has(name) || tally.filled > 0 ? marks[place] : undefined);
    if (mark === "," && !decimal && doubtful) {
      const { line, cell } = doubtful;
      remarks.push({ line, message: fileMessages.readAs(quote(cell), String(toNumber(cell, ","))) });
    }
    if (mark) return void remarks.push(...tally.remarkOnMissing(name));
    const stray = strays.get(column);
    if (!stray) return void textColumns.push(name);
    types.strayColumns.push({ ...stray, file: file.name, name, textColumns });
    remarks.push({
      line: stray.line,
      message: whyText(stray.cell)(quote(stray.cell), quote(name)),
      advice: { option: "columnTypes", column: name, inCode: optionMessages.columnType(quote(name)) },
    });
  });
  return types;
}

function whyText(cell: string): (cell: string, column: string) => Message {
  if (hasLeadingZero(cell)) return fileMessages.paddedNumber;
  return looksNumeric(cell) ? fileMessages.unlikeNumber : fileMessages.textColumn;
}
