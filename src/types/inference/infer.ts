import type { ClassRegistry } from "./class-registry.ts";
import { Either } from "../values/either.ts";
import { isSameRowType } from "../model/logical.ts";
import { type Fields, isOpaque, isTypedArray } from "../values/objects.ts";
import { type BasicKind, LARGEST_TUPLE, NOTHING, type Physical, PRIMITIVE_ARRAYS } from "../model/physical.ts";
import { Row } from "../rows/row.ts";
import { RowData } from "../rows/row-base.ts";
import { fallback, widen, widenNullable } from "./widen.ts";

/** A recursive structure has no finite type, so anything deeper than this is generic. That also stops at a cycle. */
const DEEPEST_TYPE = 8;

/** Returns the narrowest type that serializes this value without loss. */
export function inferType(value: unknown, classes: ClassRegistry, depth = 0): Physical {
  if (value === undefined) return fallback("undefined");
  const basic = basicKindOf(value);
  if (basic) return { kind: basic };
  if (typeof value !== "object" || value === null || depth >= DEEPEST_TYPE) return fallback("noFlinkType");
  const typeOf = (part: unknown): Physical => inferType(part, classes, depth + 1);
  const typeOfAll = (parts: Iterable<unknown>, join: typeof widen): Physical =>
    Array.from(parts, typeOf).reduce(join, NOTHING);

  const prototype = Object.getPrototypeOf(value) as object | null;
  if (prototype === Array.prototype) {
    const items = value as unknown[];
    const isTuple = items.length > 0 && items.length <= LARGEST_TUPLE;
    if (isTuple) return { kind: "tuple", fields: Array.from(items, typeOf) };
    return { kind: items.includes(null) ? "objectArray" : "list", element: typeOfAll(items, widenNullable) };
  }
  if (value instanceof Map)
    return { kind: "map", key: typeOfAll(value.keys(), widen), value: typeOfAll(value.values(), widenNullable) };
  if (value instanceof Set) return { kind: "set", element: typeOfAll(value, widenNullable) };
  if (value instanceof Row)
    return { kind: "row", fields: value.values().map(typeOf), names: value.names, isNameBased: value.isNameBased };
  if (value instanceof RowData)
    return value.rowType ? { kind: "binaryRow", row: value.rowType } : fallback("noFlinkType");
  if (value instanceof Either) {
    return {
      kind: "either",
      left: value.isLeft() ? typeOf(value.content) : NOTHING,
      right: value.isRight() ? typeOf(value.content) : NOTHING,
    };
  }
  if (isTypedArray(value)) {
    const element = primitiveKindOf(value);
    return element
      ? { kind: "primitiveArray", element, isUnsigned: value instanceof Uint8Array }
      : fallback("noFlinkType");
  }
  const names = Object.keys(value);
  if (prototype === null || isOpaque(value) || names.length === 0) return fallback("noFlinkType");
  const classId = prototype === Object.prototype ? undefined : classes.idOf(prototype);
  return { kind: "pojo", names, fields: names.map((name) => typeOf((value as Fields)[name])), classId };
}

function basicKindOf(value: unknown): BasicKind | undefined {
  switch (typeof value) {
    case "string":
      return "String";
    case "number":
      return Number.isSafeInteger(value) && !Object.is(value, -0) ? "Long" : "Double";
    case "boolean":
      return "Boolean";
    case "bigint":
      return "BigInteger";
    default:
      return value === null ? "Void" : value instanceof Date && !Number.isNaN(value.getTime()) ? "Date" : undefined;
  }
}

function primitiveKindOf(array: object): BasicKind | undefined {
  if (array instanceof Uint8Array) return "Byte";
  return Object.entries(PRIMITIVE_ARRAYS).find(([, type]) => type && array instanceof type)?.[0] as
    BasicKind | undefined;
}

/** Whether an inferred type serializes this value without loss. It runs for every record, so it allocates nothing. */
export function fitsExactly(type: Physical, value: unknown, classes: ClassRegistry): boolean {
  switch (type.kind) {
    case "generic":
      return true;
    case "String":
      return typeof value === "string" || value === null;
    case "Double":
      return typeof value === "number";
    case "tuple":
      if (!Array.isArray(value) || value.length !== type.fields.length) return false;
      return type.fields.every((field, position) => fitsExactly(field, value[position], classes));
    case "pojo": {
      if (typeof value !== "object" || value === null) return value === null;
      const prototype = Object.getPrototypeOf(value) as object | null;
      if (prototype !== (type.classId === undefined ? Object.prototype : classes.prototypeOf(type.classId)))
        return false;
      const names = Object.keys(value);
      if (names.length !== type.names.length) return false;
      return names.every(
        (name, position) =>
          name === type.names[position] && fitsOrNull(type.fields[position]!, (value as Fields)[name], classes),
      );
    }
    case "list":
      return Array.isArray(value) && allOf(value, (item) => fitsExactly(type.element, item, classes));
    case "objectArray":
    case "set":
      return (
        (type.kind === "set" ? value instanceof Set : Array.isArray(value)) &&
        allOf(value as Iterable<unknown>, (item) => fitsOrNull(type.element, item, classes))
      );
    case "map":
      return (
        value instanceof Map &&
        allOf(value, ([key, item]) => fitsExactly(type.key, key, classes) && fitsOrNull(type.value, item, classes))
      );
    case "either":
      return value instanceof Either && fitsExactly(value.isLeft() ? type.left : type.right, value.content, classes);
    case "row":
      if (!(value instanceof Row) || value.getArity() !== type.fields.length || value.isNameBased !== type.isNameBased)
        return false;
      return type.fields.every(
        (field, position) =>
          value.names?.[position] === type.names?.[position] && fitsOrNull(field, value.valueAt(position), classes),
      );
    case "binaryRow":
      return value instanceof RowData && isSameRowType(value.rowType, type.row);
    case "primitiveArray":
      return (
        isTypedArray(value) &&
        primitiveKindOf(value) === type.element &&
        value instanceof Uint8Array === type.isUnsigned
      );
    case "BigInteger":
    case "Date":
      return value === null || basicKindOf(value) === type.kind;
    default:
      return basicKindOf(value) === type.kind;
  }
}

function fitsOrNull(type: Physical, value: unknown, classes: ClassRegistry): boolean {
  return value === null || fitsExactly(type, value, classes);
}

/** Unlike `every`, it takes any collection and does not pass over an array's holes. */
function allOf<T>(items: Iterable<T>, holds: (item: T) => boolean): boolean {
  for (const item of items) if (!holds(item)) return false;
  return true;
}
