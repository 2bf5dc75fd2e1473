import { Either } from "../values/either.ts";
import { RowBase, RowKind } from "../rows/row-base.ts";
import { isTypedArray } from "../values/objects.ts";
import { showValue } from "./show.ts";

/** A record as Flink's `print()` writes it: a tuple in round brackets, a list in square ones, else its `toString`. */
export function printText(record: unknown): string {
  return Array.isArray(record) ? `(${record.map(printField).join(",")})` : printField(record);
}

function printField(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.map(printField).join(", ")}]`;
  if (value instanceof RowBase) return value.formatWith(printField);
  if (value instanceof Either) return `${value.isLeft() ? "Left" : "Right"}(${printText(value.content)})`;
  const describesItself =
    typeof value.toString === "function" &&
    value.toString !== Object.prototype.toString &&
    !(value instanceof Date) &&
    !isTypedArray(value);
  return describesItself ? String(value) : showValue(value);
}

/** JSON for any record. What JSON has no number for (infinities, NaN, `bigint`) becomes a string. */
export function printJson(record: unknown): string {
  return JSON.stringify(record, (_name, value: unknown) => {
    if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
    if (typeof value === "bigint") return String(value);
    if (value instanceof Set || value instanceof Map || isTypedArray(value)) return Array.from<unknown>(value);
    return fieldsOf(value) ?? null;
  });
}

/** A row or an `Either` as plain data. Anything else is returned as it is. */
export function fieldsOf(value: unknown): unknown {
  if (value instanceof Either) return { [value.isLeft() ? "left" : "right"]: value.content };
  return value instanceof RowBase ? jsonOfRow(value) : value;
}

/**
 * Returns an object if the fields have names, and otherwise an array. The row's kind is included unless it is an
 * insert.
 */
function jsonOfRow(row: RowBase): unknown {
  const isPositional = row.names?.length !== 0 && row.names?.every((name, position) => name === `f${position}`);
  const names = isPositional ? undefined : row.names;
  const fields = names
    ? Object.fromEntries(names.map((name, position) => [name, row.valueAt(position)]))
    : row.values();
  return row.kind === RowKind.INSERT ? fields : { kind: row.kind, fields };
}
