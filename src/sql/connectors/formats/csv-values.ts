import { sqlConnectorMessages } from "../../../messages/en/sql-connector.ts";
import { CodedError } from "../../../messages/message.ts";
import type { Logical } from "../../../types/model/logical.ts";
import { GenericRow } from "../../../types/rows/object-array-row.ts";
import { RowKind } from "../../../types/rows/row-base.ts";
import { Code } from "../../../types/code-generation.ts";
import { isTimestamp, typeName } from "../../expressions/types.ts";
import { badValue, giveUp, silenced, type Tolerance } from "./bad-values.ts";
import { fitsCsv } from "./format.ts";
import type { Field } from "./json-values.ts";
import { type TextReader, textValueReader } from "./text-values.ts";

/** Where a row of CSV has its cells. */
export interface CsvLayout {
  width: number;
  /** For each field, its cell, or -1 if it has none. */
  cells: readonly number[];
}

/** Gives a value for each field. */
export function compileCellsReader(
  fields: readonly Field[],
  { width, cells: places }: CsvLayout,
  tolerance: Tolerance,
): (cells: string[]) => unknown[] {
  const code = new Code();
  const isRead = (position: number): boolean => fields[position]!.isRead && places[position]! >= 0;
  const values = fields.map(({ name, type, isShown }, position) => {
    if (!isRead(position) && !(isShown && places[position]! >= 0 && fitsCsv(type))) return "null";
    return `${code.refer(cellReader(type, name, isRead(position) ? tolerance : silenced(tolerance)))}(cells[${places[position]}])`;
  });
  const read = code.compile<(cells: string[]) => unknown[]>(`(cells) => [${values.join()}]`);
  // Flink counts only the columns that a query reads, and allows one delimiter too many.
  const least = fields.filter((_, position) => isRead(position)).length;
  return (cells) => {
    const count = cells.length === width + 1 && cells[width] === "" ? width : cells.length;
    if (count > width) throw new CodedError(sqlConnectorMessages.cellCount(width, count));
    if (count < least) giveUp(tolerance, tooFewCells(cells, width, tolerance));
    return read(cells);
  };
}

function tooFewCells(cells: string[], width: number, { format }: Tolerance): CodedError["coded"] {
  const problem = sqlConnectorMessages.cellCount(width, cells.length);
  const other = [";", "\t", "|", ","].find((each) => cells.join(format.csv.delimiter).split(each).length === width);
  if (!other || format.syntax !== "csv") return problem;
  return sqlConnectorMessages.sentences(
    problem,
    sqlConnectorMessages.otherDelimiter(format.prefix, other.replace("\t", "\\t")),
  );
}

function cellReader(type: Logical, field: string, tolerance: Tolerance): (cell: string | undefined) => unknown {
  const { format } = tolerance;
  // If the table's own format is not CSV, an empty cell is the only way to write null.
  const nullLiteral = format.syntax === "csv" ? format.csv.nullLiteral : "";
  const read = presentCellReader(type, field, tolerance);
  return (cell) => {
    if (cell === undefined || cell === nullLiteral) return null;
    const value = read(cell);
    return value === undefined ? giveUp(tolerance, badValue(field, type, cell, format, "csv")) : value;
  };
}

function presentCellReader(type: Logical, field: string, tolerance: Tolerance): TextReader {
  if (!fitsCsv(type)) throw new CodedError(sqlConnectorMessages.typeNotInFormat("csv", field, typeName(type)));
  const split = (cell: string): string[] => (cell === "" ? [] : cell.split(tolerance.format.csv.elementDelimiter));
  if (type.kind === "ARRAY") {
    const readElement = cellReader(type.element, field, tolerance);
    return (cell) => split(cell).map((element) => readElement(element));
  }
  // Such a file only stands in for the table's messages, so its times may be in either notation.
  if (isTimestamp(type) && tolerance.format.syntax !== "csv") {
    const [readSql, readIso] = [textValueReader(type, "csv"), textValueReader(type, "iso")];
    return (cell) => readSql(cell) ?? readIso(cell.trim());
  }
  if (type.kind !== "ROW") return textValueReader(type, "csv");
  const readers = type.fields.map((each, position) => cellReader(each, `${field}.${type.names[position]}`, tolerance));
  return (cell) => {
    const parts = split(cell);
    if (parts.length === 0) return null;
    if (parts.length < readers.length && !tolerance.format.ignoresErrors) return undefined;
    const values = readers.map((read, position) => read(parts[position]));
    return new GenericRow(RowKind.INSERT, values, type);
  };
}
