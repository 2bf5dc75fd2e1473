import { guessDelimiter } from "../../formats/csv-rows.ts";
import type { DataFile } from "../../formats/data-file.ts";
import { sqlConnectorMessages } from "../../messages/en/sql-connector.ts";
import { CodedError } from "../../messages/message.ts";
import { RowKind } from "../../types/rows/row-base.ts";
import { csvCells, csvRowTexts } from "./formats/csv-cells.ts";
import { compileCellsReader, type CsvLayout } from "./formats/csv-values.ts";
import type { CsvDialect } from "./formats/format.ts";
import {
  type Delivery,
  DELIVERY_FIELDS,
  firstOf,
  type MessageFile,
  type Reading,
  withoutLine,
} from "./message-file.ts";

/** Cells stand in the order of the table's columns, unless a header names them. */
export function openCsvFile(file: DataFile, reading: Reading): MessageFile {
  const { fields, format, remark } = reading;
  const dialect = format.syntax === "csv" ? format.csv : { ...format.csv, delimiter: delimiterOf(file) };
  const rows = file.rereadable(() => csvRowTexts(file.texts({}), dialect));
  const first = firstOf(rows);
  const header = first && headerOf(tryCells(first.text, dialect), first.line, reading);
  const layout = header ? layoutUnder(header, reading) : positionalLayout(reading);
  for (const [position, { name, isRead }] of fields.entries())
    if (isRead && layout.cells[position]! < 0) remark(sqlConnectorMessages.notInHeader(name), first!.line);

  const read = compileCellsReader(fields, layout, reading);
  const places = DELIVERY_FIELDS.map((name) => [name, header?.indexOf(name) ?? -1] as const).filter(
    ([, at]) => at >= 0,
  );
  return {
    rowFormat: {
      format: "csv",
      options: { header: !!header, delimiter: dialect.delimiter, skipLines: 0, skipBadRows: true },
    },
    batches: header ? withoutLine(rows, first.line) : rows,
    layout,
    deliveryOf(message): Delivery | undefined {
      if (places.length === 0) return undefined;
      const cells = tryCells(message, dialect);
      return Object.fromEntries(places.map(([name, place]) => [name, cells[place]?.trim() || undefined]));
    },
    decode(message) {
      try {
        return [{ kind: RowKind.INSERT, values: read(csvCells(message, dialect)) }];
      } catch (error) {
        if (!(error instanceof CodedError) || header || message !== first!.text || /(^|\W)\d/.test(message))
          throw error;
        throw new CodedError(sqlConnectorMessages.sentences(error.coded, sqlConnectorMessages.mayBeHeader()));
      }
    },
  };
}

/** Detects the delimiter for a table whose own format is not CSV, and so has no option for it. */
function delimiterOf(file: DataFile): string {
  for (const text of file.texts({})) if (text !== "") return guessDelimiter(text);
  return ",";
}

/** Splits a row leniently. An error in the row is reported when it arrives. */
function tryCells(text: string, dialect: CsvDialect): string[] {
  try {
    return csvCells(text, dialect);
  } catch {
    return [];
  }
}

/**
 * Flink's CSV has no header. A file that Flink could read as it is keeps its first line as a row, so that the results
 * are the same. Where Flink would fail at that line, it is treated as a header.
 */
function headerOf(cells: string[], line: number, { connector, fields, format, remark }: Reading): string[] | undefined {
  const names = cells.map((cell) => cell.trim());
  if (DELIVERY_FIELDS.some((name) => names.includes(name))) return names;
  const columns = fields.filter(({ isInFile }) => isInFile);
  const named = columns.filter(({ name }) => placeIn(names, name) >= 0).length;
  if (named === 0 || named * 2 <= Math.min(names.length, columns.length)) return undefined;
  if (connector.path === undefined) return names;
  const isText = names.length === columns.length && columns.every(({ type }) => type.kind === "STRING");
  const isRow = format.ignoresErrors || isText;
  remark(isRow ? sqlConnectorMessages.headerIsRow() : sqlConnectorMessages.headerSkipped(), line);
  return isRow ? undefined : names;
}

function placeIn(header: readonly string[], name: string): number {
  const exact = header.indexOf(name);
  return exact >= 0 ? exact : header.findIndex((each) => each.toLowerCase() === name.toLowerCase());
}

/** A column that the header spells otherwise keeps its position, if no other column is named there. */
function layoutUnder(header: readonly string[], reading: Reading): CsvLayout {
  const positional = positionalLayout(reading);
  const named = reading.fields.map(({ name }, position) =>
    positional.cells[position]! < 0 ? -1 : placeIn(header, name),
  );
  const isInOrder =
    header.length === positional.width && named.every((at, position) => at < 0 || at === positional.cells[position]);
  const hasDelivery = DELIVERY_FIELDS.some((name) => header.includes(name));
  return isInOrder && !hasDelivery ? positional : { width: header.length, cells: named };
}

function positionalLayout({ fields }: Reading): CsvLayout {
  let width = 0;
  const cells = fields.map(({ isInFile }) => (isInFile ? width++ : -1));
  return { width, cells };
}
