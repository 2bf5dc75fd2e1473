import { type DecimalMark, toNumber } from "./csv-numbers.ts";
import type { CsvOptions } from "./csv-options.ts";
import { openTable } from "./csv-table.ts";
import { inferColumnTypes } from "./csv-types.ts";
import { type DataFile, repeatable } from "./data-file.ts";
import type { RecordFile } from "./parsed-file.ts";

type CsvRecord = Record<string, string | number | null>;

/** @internal */
export function openCsv(file: DataFile, options: CsvOptions): RecordFile<CsvRecord> {
  const table = openTable(file, options);
  const { rows, marks, strayColumns, ...typed } = inferColumnTypes(file, table, options);
  typed.badRows.refuse(file.name, options);

  const { names } = table;
  // Copying this template gives a record every name as its own field, even "__proto__".
  const blank: CsvRecord = Object.fromEntries(names.map((field) => [field, null]));
  const batches = repeatable(function* () {
    for (const batch of rows) {
      const records = batch.map(({ cells }) => {
        const record = { ...blank };
        for (let column = 0; column < names.length; column++)
          record[names[column]!] = valueOf(cells[column]!, marks[column]);
        return record;
      });
      yield { records, lines: batch.map(({ line }) => line) };
    }
  });
  return {
    count: table.count - typed.badRows.count,
    batches,
    remarks: [...table.remarks, ...typed.remarks].sort((a, b) => a.line! - b.line!),
    badRows: table.badRows.merge(typed.badRows),
    strayColumns,
  };
}

function valueOf(cell: string, mark: DecimalMark | undefined): CsvRecord[string] {
  if (cell === "") return null;
  return mark ? (toNumber(cell, mark) ?? null) : cell;
}
