import { asMapType, type Logical, type LogicalMap, type LogicalRow } from "../../types/model/logical.ts";
import { type RowData, SHORT_KINDS } from "../../types/rows/row-base.ts";
import type { Timestamp } from "../../types/values/timestamps.ts";
import { bigDecimalText } from "../../jdk/decimals.ts";
import { decimalOf } from "./values/decimals.ts";
import { doubleText, floatText } from "../../jdk/float-text.ts";
import { externalHashCode, inHashOrder } from "./values/hash-order.ts";
import { javaDateTimeText, javaDurationText, javaInstantText, javaTimeText } from "./values/time-text.ts";

/** Formats a row as Flink's `print` connector does: `+I[a, 2]`. */
export function printRow(row: RowData, type: LogicalRow): string {
  const fields = type.fields.map((field, position) => printValue(row.valueAt(position), field));
  return `${SHORT_KINDS[row.kind]}[${fields.join(", ")}]`;
}

/** The `toString` of the Java object that stands for the value. */
export function printValue(value: unknown, type: Logical): string {
  if (value === null) return "null";
  switch (type.kind) {
    case "FLOAT":
      return floatText(value as number);
    case "DOUBLE":
      return doubleText(value as number);
    case "DECIMAL":
      return type.scale > 6 ? bigDecimalText(decimalOf(value as string)) : (value as string);
    case "BYTES":
      return `[${Int8Array.from(value as Uint8Array).join(", ")}]`;
    case "TIME":
      return javaTimeText(value as string);
    case "TIMESTAMP":
      return javaDateTimeText(value as Timestamp);
    case "TIMESTAMP_LTZ":
      return javaInstantText(value as Timestamp);
    case "INTERVAL_DAY_TIME":
      return javaDurationText(Number(value));
    case "INTERVAL_YEAR_MONTH":
      return value === 0 ? "P0D" : `P${value as number}M`;
    case "ARRAY":
      return `[${(value as unknown[]).map((element) => printValue(element, type.element)).join(", ")}]`;
    case "MAP":
    case "MULTISET":
      return printMap(value as Map<unknown, unknown>, asMapType(type));
    case "ROW":
      return printRow(value as RowData, type);
    default:
      return String(value);
  }
}

function printMap(map: Map<unknown, unknown>, type: LogicalMap): string {
  const entries = inHashOrder([...map], ([key]) => externalHashCode(key, type.key));
  return `{${entries.map(([key, value]) => `${printValue(key, type.key)}=${printValue(value, type.value)}`).join(", ")}}`;
}
