import type { DataStream } from "../../api/data-stream.ts";
import { declaredTypeOf } from "../../api/declared-types.ts";
import { sqlApiMessages } from "../../messages/en/sql-api.ts";
import { CodedError } from "../../messages/message.ts";
import { ClassRegistry } from "../../types/inference/class-registry.ts";
import { toLogical } from "../../types/model/conversions.ts";
import { inferType } from "../../types/inference/infer.ts";
import { type Logical, type LogicalRow, positionalNames } from "../../types/model/logical.ts";
import { isTypedArray } from "../../types/values/objects.ts";
import { RowBase, RowData } from "../../types/rows/row-base.ts";
import { quote } from "../../types/text/show.ts";
import { partsOf, typeName, withParts } from "../expressions/types.ts";
import { type Span, SqlError } from "../span.ts";
import { hasFields } from "./values.ts";

// Java knows a stream's type before the job runs. TypeScript's types are gone by then, so a stream that declares none is
// run for its first records.

export const SAMPLED_RECORDS = 1000;

const DEEPEST_FIELD = 16;

/** The type of a field that has only held null, or nothing. */
const UNKNOWN: Logical = { kind: "NULL" };

export function declaredFieldsOf({ input }: DataStream<unknown>): LogicalRow | undefined {
  const declared = input.taps.map(declaredTypeOf);
  return declared.includes(undefined) ? undefined : asRow(toLogical(declared[0]!));
}

export function sampledFieldsOf(stream: DataStream<unknown>, span: Span): LogicalRow {
  const describe = (record: unknown): string => JSON.stringify(record === null ? UNKNOWN : asRow(typeOfRecord(record)));
  const described = stream.builder.sample(() => {
    const types = stream.transform("fromDataStream", { kind: "map", fn: { map: describe } }, false);
    types.node.line = span.within?.line;
    stream.builder.add("collect", { kind: "print", sinkName: "", to: "caller" }, [types.input], false);
  }, SAMPLED_RECORDS);
  try {
    const type = described.map((text) => JSON.parse(text) as Logical).reduce((a, b) => merge(a, b, "f0"), UNKNOWN);
    if (type.kind === "ROW" && type.names.length > 0) return settle(type) as LogicalRow;
  } catch (error) {
    throw error instanceof CodedError ? new SqlError(error.coded, span) : error;
  }
  throw new SqlError(sqlApiMessages.noSample(), span);
}

function asRow(type: Logical): LogicalRow {
  return type.kind === "ROW" ? type : { kind: "ROW", names: ["f0"], fields: [type] };
}

/** An array that is a whole record is a tuple. */
function typeOfRecord(record: unknown): Logical {
  if (!Array.isArray(record)) return typeOf(record, "f0", 0);
  return rowOf(positionalNames(record.length), record, 0);
}

function rowOf(names: readonly string[], values: readonly unknown[], depth: number): Logical {
  return { kind: "ROW", names, fields: names.map((name, position) => typeOf(values[position], name, depth + 1)) };
}

function typeOf(value: unknown, name: string, depth: number): Logical {
  if (value === null || value === undefined) return UNKNOWN;
  if (depth > DEEPEST_FIELD) throw new CodedError(sqlApiMessages.noSqlType(name, quote(value)));
  const typeOfAll = (items: Iterable<unknown>): Logical =>
    Array.from(items, (item) => typeOf(item, name, depth + 1)).reduce((a, b) => merge(a, b, name), UNKNOWN);
  if (Array.isArray(value)) return { kind: "ARRAY", element: typeOfAll(value) };
  if (value instanceof Map) return { kind: "MAP", key: typeOfAll(value.keys()), value: typeOfAll(value.values()) };
  if (value instanceof RowData && value.rowType) return value.rowType;
  if (value instanceof RowBase) return rowOf(value.names ?? positionalNames(value.getArity()), value.values(), depth);
  if (hasFields(value)) return rowOf(Object.keys(value), Object.values(value), depth);
  const physical = inferType(value, new ClassRegistry());
  const isKnown = typeof value === "object" ? value instanceof Date || isTypedArray(value) : true;
  if (isKnown && physical.kind !== "generic") return toLogical(physical);
  throw new CodedError(sqlApiMessages.noSqlType(name, quote(value)));
}

/** The type that covers two types. A field that some records lack is null in those. */
function merge(a: Logical, b: Logical, name: string): Logical {
  if (a.kind === "NULL" || b.kind === "NULL") return a.kind === "NULL" ? b : a;
  if (a.kind === "ROW" && b.kind === "ROW") {
    const names = [...new Set([...a.names, ...b.names])];
    const typeIn = (row: LogicalRow, field: string): Logical => row.fields[row.names.indexOf(field)] ?? UNKNOWN;
    return { kind: "ROW", names, fields: names.map((field) => merge(typeIn(a, field), typeIn(b, field), field)) };
  }
  if (a.kind === b.kind) {
    const parts = partsOf(a).map((part, position) => merge(part, partsOf(b)[position]!, name));
    return withParts(a, parts);
  }
  if ([a, b].every(({ kind }) => kind === "BIGINT" || kind === "DOUBLE")) return { kind: "DOUBLE" };
  throw new CodedError(sqlApiMessages.mixedField(name, typeName(settle(a)), typeName(settle(b))));
}

/** A field of which nothing is known becomes a string. */
function settle(type: Logical): Logical {
  return type.kind === "NULL" ? { kind: "STRING" } : withParts(type, partsOf(type).map(settle));
}
