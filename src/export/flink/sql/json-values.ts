import { printValue } from "../../../sql/expressions/printing.ts";
import type { Column } from "../../../sql/table.ts";
import { asMapType, type Logical } from "../../../types/model/logical.ts";
import type { RowData } from "../../../types/rows/row-base.ts";

declare function btoa(bytes: string): string;

/** As Flink's JSON format reads it back, with ISO 8601 for times. */
export function rowAsJson(columns: readonly Column[], values: readonly unknown[]): string {
  return JSON.stringify(Object.fromEntries(columns.map(({ name, type }, at) => [name, jsonOf(values[at], type)])));
}

/** Numbers are text, which Flink takes too, and which loses no digit. */
function jsonOf(value: unknown, type: Logical): unknown {
  if (value === null) return null;
  switch (type.kind) {
    case "BYTES":
      return btoa(Array.from(value as Uint8Array, (byte) => String.fromCharCode(byte)).join(""));
    case "TIME":
      return printValue(value, type).replace(/^\d\d:\d\d$/, "$&:00");
    case "INTERVAL_DAY_TIME":
    case "INTERVAL_YEAR_MONTH":
      return String(value);
    case "ARRAY":
      return (value as unknown[]).map((element) => jsonOf(element, type.element));
    case "MAP":
    case "MULTISET": {
      const map = asMapType(type);
      const entries = [...(value as Map<unknown, unknown>)];
      return Object.fromEntries(entries.map(([key, each]) => [printValue(key, map.key), jsonOf(each, map.value)]));
    }
    case "ROW":
      return Object.fromEntries(
        type.fields.map((field, at) => [type.names[at], jsonOf((value as RowData).valueAt(at), field)]),
      );
    default:
      return printValue(value, type);
  }
}
