import { mismatchMessages } from "../../messages/en/mismatches.ts";
import type { Message } from "../../messages/message.ts";
import { BASIC_VALUES } from "./basic-values.ts";
import { decimalText, parseDecimal, rescale } from "../values/decimal.ts";
import {
  DAY_MILLIS,
  localTimeText,
  millisOfDay,
  parseLocalDateTime,
  parseLocalTime,
  timeOfDayAt,
} from "../values/local-time.ts";
import { asMapType, isSameRowType, type Logical, logicalName, type LogicalRow } from "../model/logical.ts";
import { checkPart, TypeMismatchError } from "./type-mismatch.ts";
import type { Fields } from "../values/objects.ts";
import type { BasicKind } from "../model/physical.ts";
import { Row } from "../rows/row.ts";
import { RowBase, RowData, RowKind } from "../rows/row-base.ts";
import { GenericRow } from "../rows/object-array-row.ts";

/** The logical types that have exactly the values of a physical type. */
export const PLAIN_LOGICAL_KINDS = {
  BOOLEAN: "Boolean",
  TINYINT: "Byte",
  SMALLINT: "Short",
  INT: "Integer",
  BIGINT: "Long",
  FLOAT: "Float",
  DOUBLE: "Double",
  DATE: "LocalDate",
} satisfies Partial<Record<Logical["kind"], BasicKind>>;

const LONE_SURROGATE = /\p{Surrogate}/u;

/** Checks a value against a logical type, and returns it as it would be read back from a binary row. */
export function conformLogical(type: Logical, value: unknown): unknown {
  if (value === null && !type.notNull) return null;
  const conformed = value === null || value === undefined ? undefined : conformPresent(type, value);
  if (conformed === undefined)
    throw new TypeMismatchError(logicalName(type), value, value == null ? undefined : adviceFor(type, value));
  return conformed;
}

export function conformField(rowType: LogicalRow | undefined, position: number, value: unknown): unknown {
  if (!rowType || rowType.isSql) return value;
  return checkPart(rowType.names[position]!, conformLogical, rowType.fields[position]!, value);
}

/**
 * Returns a record's values in the order of `names`. They are matched by name if the record has names, and otherwise by
 * position. Returns undefined if the record has no fields.
 */
export function fieldsFor(names: readonly string[], record: unknown, expected: () => string): unknown[] | undefined {
  let byName: Fields;
  if (record instanceof Row && record.isNameBased) {
    // A name that was never set is null, as in Flink.
    byName = Object.fromEntries([...names, ...record.names!].map((name) => [name, record.getField(name)]));
  } else if (record instanceof RowBase || Array.isArray(record)) {
    const values = Array.isArray(record) ? record : record.values();
    if (values.length === names.length) return values;
    throw new TypeMismatchError(expected(), record, mismatchMessages.arity(names.length, values.length));
  } else if (Object.prototype.toString.call(record) === "[object Object]") byName = record as Fields;
  else return undefined;

  const extra = Object.keys(byName).find((name) => !names.includes(name));
  if (extra !== undefined)
    throw new TypeMismatchError(expected(), record, mismatchMessages.extraField(JSON.stringify(extra)));
  return names.map((name) => (Object.hasOwn(byName, name) ? byName[name] : undefined));
}

function conformPresent(type: Logical, value: unknown): unknown {
  switch (type.kind) {
    case "STRING":
      return typeof value === "string" &&
        !LONE_SURROGATE.test(value) &&
        (type.length === undefined || [...value].length <= type.length)
        ? value
        : undefined;
    case "BYTES":
      return (value instanceof Uint8Array || value instanceof Int8Array) && value.length <= (type.length ?? Infinity)
        ? Uint8Array.from(value)
        : undefined;
    case "DECIMAL": {
      const given = parseDecimal(value);
      const decimal = given && rescale(given, type.precision, type.scale);
      return decimal && decimalText(decimal);
    }
    case "TIME": {
      const time = parseLocalTime(value);
      return time && localTimeText(timeOfDayAt(millisOfDay(time)));
    }
    case "TIMESTAMP":
    case "TIMESTAMP_LTZ": {
      const parsed = parseLocalDateTime(value);
      return parsed && parsed.days * DAY_MILLIS + millisOfDay(parsed.time);
    }
    case "NULL":
      return undefined;
    case "INTERVAL_DAY_TIME":
      return BASIC_VALUES.Long[0](value);
    case "INTERVAL_YEAR_MONTH":
      return BASIC_VALUES.Integer[0](value);
    case "MULTISET":
      return conformPresent(asMapType(type), value);
    case "ARRAY": {
      const isList = Array.isArray(value) || (ArrayBuffer.isView(value) && Symbol.iterator in value);
      return isList
        ? Array.from(value as unknown[], (item, index) => checkPart(index, conformLogical, type.element, item))
        : undefined;
    }
    case "MAP":
      if (!(value instanceof Map)) return undefined;
      return new Map(
        Array.from(value, ([key, item]) => [
          checkPart("key", conformLogical, type.key, key),
          checkPart(String(key), conformLogical, type.value, item),
        ]),
      );
    case "ROW": {
      if (value instanceof RowData && isSameRowType(value.rowType, type)) return value;
      const fields = fieldsFor(type.names, value, () => logicalName(type))?.map((field, position) =>
        conformField(type, position, field),
      );
      return fields && new GenericRow(value instanceof RowBase ? value.kind : RowKind.INSERT, fields, type);
    }
    default:
      return BASIC_VALUES[PLAIN_LOGICAL_KINDS[type.kind]][0](value);
  }
}

function adviceFor(type: Logical, value: unknown): Message | undefined {
  if (type.kind in PLAIN_LOGICAL_KINDS) return BASIC_VALUES[PLAIN_LOGICAL_KINDS[type.kind as "INT"]][1]?.();
  if (type.kind === "STRING" && typeof value === "string" && LONE_SURROGATE.test(value))
    return mismatchMessages.loneSurrogate();
  if (type.kind === "DECIMAL") return mismatchMessages.decimalDigits(type.precision - type.scale);
  return type.kind.startsWith("TIMESTAMP") ? mismatchMessages.timestamp() : undefined;
}
