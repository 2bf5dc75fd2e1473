import { conformLogical } from "../../types/checks/conform-logical.ts";
import { DAY_MILLIS, millisOfDay, parseLocalDateTime } from "../../types/values/local-time.ts";
import { asMapType, type Logical, type LogicalRow } from "../../types/model/logical.ts";
import { GenericRow } from "../../types/rows/object-array-row.ts";
import type { Fields } from "../../types/values/objects.ts";
import { Row } from "../../types/rows/row.ts";
import { RowBase, type RowData, RowKind } from "../../types/rows/row-base.ts";
import { epochMillis, type Timestamp, timestampOf } from "../../types/values/timestamps.ts";
import { checkPart } from "../../types/checks/type-mismatch.ts";
import { javaDateTimeText } from "../expressions/values/time-text.ts";

// Converts values between the forms that a script uses and the forms that SQL's rows hold.

const NANOS_PER_MILLI = 1_000_000;

/** Whether a value is an object, a row or a tuple, whose fields become columns. */
export function hasFields(value: unknown): value is object {
  return Array.isArray(value) || Object.prototype.toString.call(value) === "[object Object]";
}

/**
 * Reads a record's field, or returns undefined if it has none of this name. A tuple's fields are `f0`, `f1` and so on,
 * and a record without fields is its own `f0`.
 */
export function fieldOf(record: unknown, name: string): unknown {
  if (record instanceof RowBase) {
    const position = record.find(name);
    return position >= 0 ? record.valueAt(position) : record instanceof Row && record.isNameBased ? null : undefined;
  }
  if (Array.isArray(record)) return record[Number(/^f(\d+)$/.exec(name)?.[1])];
  if (!hasFields(record)) return name === "f0" ? record : undefined;
  return name in Object.prototype && !Object.hasOwn(record, name) ? undefined : (record as Fields)[name];
}

/** Checks a script's value against a type, and gives it as a row holds it. */
export function toInternal(type: Logical, value: unknown): unknown {
  if (type.kind === "ROW" && hasFields(value)) return internalRow(type, value);
  if (type.kind === "ARRAY" && Array.isArray(value))
    return Array.from(value, (item, index) => checkPart(index, toInternal, type.element, item ?? null));
  if ((type.kind === "MAP" || type.kind === "MULTISET") && value instanceof Map) {
    const types = asMapType(type);
    return new Map(
      Array.from(value, ([key, item]) => [
        checkPart("key", toInternal, types.key, key),
        checkPart(String(key), toInternal, types.value, item ?? null),
      ]),
    );
  }
  // Flink does not hold text to its declared length.
  if (type.kind === "STRING") return conformLogical({ ...type, length: undefined }, value);
  const parsed = type.kind === "TIMESTAMP" || type.kind === "TIMESTAMP_LTZ" ? parseLocalDateTime(value) : undefined;
  if (!parsed) return conformLogical(type, value);
  const keepsNanos = "precision" in type && type.precision > 3;
  return timestampOf(
    parsed.days * DAY_MILLIS + millisOfDay(parsed.time),
    keepsNanos ? parsed.time.nano % NANOS_PER_MILLI : 0,
  );
}

function internalRow(type: LogicalRow, record: object): RowData {
  const byPosition = Array.isArray(record) ? record : record instanceof RowBase && !record.names && record.values();
  if (byPosition && byPosition.length !== type.fields.length) return conformLogical(type, record) as RowData;
  const values = type.names.map((name, position) =>
    checkPart(
      name,
      toInternal,
      type.fields[position]!,
      (byPosition ? byPosition[position] : fieldOf(record, name)) ?? null,
    ),
  );
  return new GenericRow(RowKind.INSERT, values, { ...type, isSql: true });
}

/** Gives a value as a script gets it, which is as its physical type has it. Nothing is shared with the row. */
export function toExternal(type: Logical, value: unknown): unknown {
  if (value === null) return null;
  switch (type.kind) {
    case "TIMESTAMP": {
      // Java leaves out the seconds of a full minute, and records have them.
      const text = javaDateTimeText(value as Timestamp);
      return /T\d\d:\d\d$/.test(text) ? `${text}:00` : text;
    }
    case "TIMESTAMP_LTZ":
      return new Date(epochMillis(value));
    case "BYTES":
      return Uint8Array.from(value as Uint8Array);
    case "ARRAY":
      return (value as unknown[]).map((item) => toExternal(type.element, item));
    case "MAP":
    case "MULTISET": {
      const types = asMapType(type);
      const entries = [...(value as Map<unknown, unknown>)];
      return new Map(entries.map(([key, item]) => [toExternal(types.key, key), toExternal(types.value, item)]));
    }
    case "ROW": {
      const row = value as RowData;
      const fields = type.fields.map((field, position) => toExternal(field, row.valueAt(position)));
      return Row.from(row.kind, fields, type.names);
    }
    default:
      return value;
  }
}
