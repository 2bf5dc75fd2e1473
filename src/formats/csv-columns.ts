import { fileMessages } from "../messages/en/files.ts";
import { ColumnarRow, ColumnVector } from "../types/rows/columnar-row.ts";
import { conformField } from "../types/checks/conform-logical.ts";
import { type Logical, logicalName, type LogicalRow, positionalNames } from "../types/model/logical.ts";
import { quote } from "../types/text/show.ts";
import { type DecimalMark, isMissing, plainNumber } from "./csv-numbers.ts";
import type { CsvOptions } from "./csv-options.ts";
import type { CsvRow } from "./csv-rows.ts";
import { type CsvTable, openTable } from "./csv-table.ts";
import { ColumnTally, decimalMarks, tallyRows } from "./csv-tally.ts";
import type { DataFile } from "./data-file.ts";
import type { BadRow, RecordBatch, RecordFile } from "./parsed-file.ts";
import { FormatError, problemOf } from "./remark.ts";
import { toTimestamp } from "./timestamp.ts";

const NUMERIC = ["TINYINT", "SMALLINT", "INT", "BIGINT", "FLOAT", "DOUBLE", "DECIMAL"];
const NOT_IN_A_CELL = ["BYTES", "ARRAY", "MAP", "ROW"];

/** Reads each batch of a CSV file into a vector for each field. The declared types decide what the cells mean. */
export function openColumns(file: DataFile, options: CsvOptions, rowType: LogicalRow): RecordFile<ColumnarRow> {
  const { name } = file;
  const table = openTable(file, options, rowType.names);
  const { delimiter } = table;
  const sources = table.count > 0 ? columnsFor(name, table, rowType) : [];
  const kinds = sources.map((_, position) => rowType.fields[position]!.kind);
  const tallies = sources.map((source, position) =>
    NUMERIC.includes(kinds[position]!)
      ? ColumnTally.of(source, options.decimal, plainNumber)
      : ColumnTally.ofText(source),
  );
  const converted = tallies.filter((_, position) => kinds[position] !== "STRING");
  tallyRows(table.rows, converted);
  const fallback = options.decimal ?? (delimiter === ";" ? "," : ".");
  const marks = decimalMarks(name, tallies, delimiter).map((mark) => mark ?? fallback);
  const nested = rowType.fields[kinds.findIndex((kind) => NOT_IN_A_CELL.includes(kind))];
  if (nested) throw new FormatError(name, { message: fileMessages.notInACell(logicalName(nested)) });

  const batches = file.rereadable(function* () {
    for (const rows of table.rows) yield toColumns(rows, rowType, sources, marks);
  });
  const unfit = file.badRows();
  for (const { badRows } of batches) for (const row of badRows) unfit.add(row);
  const badRows = table.badRows.merge(unfit);
  badRows.refuse(name, options);
  const onMissing = converted.flatMap((tally) => tally.remarkOnMissing(table.names[tally.column]!));
  return { count: table.count - unfit.count, batches, remarks: [...table.remarks, ...onMissing], badRows };
}

function toColumns(
  rows: readonly CsvRow[],
  rowType: LogicalRow,
  sources: readonly number[],
  marks: readonly DecimalMark[],
): RecordBatch<ColumnarRow> & { badRows: BadRow[] } {
  const { fields } = rowType;
  const columns = fields.map((type) => new ColumnVector(type, rows.length));
  const batch = { rowType, columns };
  const [records, lines, badRows]: [ColumnarRow[], number[], BadRow[]] = [[], [], []];
  rows.forEach(({ cells, line }, row) => {
    try {
      for (let position = 0; position < fields.length; position++) {
        const value = valueOf(cells[sources[position]!]!, fields[position]!, marks[position]!);
        columns[position]!.set(row, conformField(rowType, position, value));
      }
      records.push(new ColumnarRow(batch, row));
      lines.push(line);
    } catch (error) {
      badRows.push({ line, problem: problemOf(error) });
    }
  });
  return { records, lines, badRows };
}

/** Matches columns to fields by name if both the file and the type have names, and otherwise by position. */
function columnsFor(name: string, { names, hasHeader }: CsvTable, rowType: LogicalRow): number[] {
  const arity = rowType.fields.length;
  if (hasHeader && rowType.names.join() !== positionalNames(arity).join()) {
    const missing = rowType.names.find((field) => !names.includes(field));
    if (missing === undefined) return rowType.names.map((field) => names.indexOf(field));
    throw new FormatError(name, { message: fileMessages.noSuchColumn(quote(missing), names) });
  }
  if (names.length === arity) return [...names.keys()];
  throw new FormatError(name, { message: fileMessages.wrongArity(names.length, logicalName(rowType), arity) });
}

/** A cell that cannot be converted stays text, so that the type check reports it with the field's name. */
function valueOf(written: string, { kind }: Logical, mark: DecimalMark): unknown {
  if (kind === "STRING") return written === "" ? null : written;
  if (isMissing(written)) return null;
  const cell = written.trim();
  if (kind === "BOOLEAN") return /^(true|false)$/i.test(cell) ? cell.toLowerCase() === "true" : cell;
  if (kind === "TIMESTAMP" || kind === "TIMESTAMP_LTZ") return /^\d{4}\D/.test(cell) ? toTimestamp(cell) : cell;
  const plain = NUMERIC.includes(kind) ? plainNumber(cell, mark) : undefined;
  if (plain === undefined || kind === "DECIMAL") return plain ?? cell;
  return kind === "BIGINT" && /^[+-]?\d+$/.test(plain) ? BigInt(plain) : Number(plain);
}
