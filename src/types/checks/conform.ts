import { mismatchMessages } from "../../messages/en/mismatches.ts";
import { BASIC_VALUES } from "./basic-values.ts";
import { conformLogical, fieldsFor } from "./conform-logical.ts";
import { Either } from "../values/either.ts";
import { positionalNames } from "../model/logical.ts";
import { checkPart, TypeMismatchError } from "./type-mismatch.ts";
import { classNameOf, defineField, isTypedArray } from "../values/objects.ts";
import {
  type Physical,
  type PojoType,
  PRIMITIVE_ARRAYS,
  type RowType,
  typeName,
  writesNull,
} from "../model/physical.ts";
import { Row } from "../rows/row.ts";
import { RowBase } from "../rows/row-base.ts";

/**
 * Checks a value against a declared type, and returns it as it would be after serializing and deserializing it. A
 * chained edge and a serialized edge therefore deliver the same value.
 */
export function conform(type: Physical, value: unknown): unknown {
  if (type.kind === "generic") return value;
  if (value === null && writesNull(type)) return null;
  const conformed = value === null || value === undefined ? undefined : conformPresent(type, value);
  if (conformed !== undefined) return conformed;
  const basicAdvice =
    type.kind in BASIC_VALUES && typeof value !== "undefined" ? BASIC_VALUES[type.kind as "Long"][1]?.() : undefined;
  throw new TypeMismatchError(typeName(type), value, value === null ? mismatchMessages.noNulls() : basicAdvice);
}

function conformNullable(type: Physical, value: unknown): unknown {
  return value === null ? null : conform(type, value);
}

function conformPresent(type: Physical, value: unknown): unknown {
  switch (type.kind) {
    case "tuple":
      if (!Array.isArray(value)) return undefined;
      if (value.length !== type.fields.length)
        throw new TypeMismatchError(typeName(type), value, mismatchMessages.arity(type.fields.length, value.length));
      return type.fields.map((field, position) => checkPart(`f${position}`, conform, field, value[position]));
    case "pojo":
      return conformPojo(type, value);
    case "row":
      return value instanceof RowBase ? conformRow(type, value) : undefined;
    case "binaryRow":
      return conformLogical(type.row, value);
    case "list":
    case "objectArray":
      if (!Array.isArray(value)) return undefined;
      return Array.from(value, (item, index) =>
        checkPart(index, type.kind === "list" ? conform : conformNullable, type.element, item),
      );
    case "set":
      return value instanceof Set
        ? new Set(Array.from(value, (item, index) => checkPart(index, conformNullable, type.element, item)))
        : undefined;
    case "primitiveArray":
      return conformPrimitives(type, value);
    case "map":
      if (!(value instanceof Map)) return undefined;
      return new Map(
        Array.from(value, ([key, item]) => [
          checkPart("key", conform, type.key, key),
          checkPart(String(key), conformNullable, type.value, item),
        ]),
      );
    case "either":
      if (!(value instanceof Either)) return undefined;
      return value.isLeft()
        ? Either.Left(checkPart("left", conform, type.left, value.content))
        : Either.Right(checkPart("right", conform, type.right, value.content));
    case "enum":
      return type.constants.includes(value as string) ? value : undefined;
    case "generic":
    case "nothing":
      return undefined;
    default:
      return BASIC_VALUES[type.kind][0](value);
  }
}

function conformPojo(type: PojoType, value: unknown): unknown {
  if (Object.prototype.toString.call(value) !== "[object Object]" || value instanceof RowBase) return undefined;
  const prototype = (Object.getPrototypeOf(value) as object | null) ?? Object.prototype;
  if (prototype !== Object.prototype && prototype !== type.prototype) {
    throw new TypeMismatchError(typeName(type), value, mismatchMessages.undeclaredClass(classNameOf(prototype)));
  }
  const fields = fieldsFor(type.names, value, () => typeName(type))!;
  const pojo = Object.create(type.prototype ?? Object.prototype) as object;
  type.names.forEach((name, position) =>
    defineField(pojo, name, checkPart(name, conformNullable, type.fields[position]!, fields[position])),
  );
  return pojo;
}

function conformRow(type: RowType, row: RowBase): Row {
  const names = type.names ?? positionalNames(type.fields.length);
  const values = fieldsFor(names, row, () => typeName(type))!;
  return Row.from(
    row.kind,
    type.fields.map((field, position) => checkPart(names[position]!, conformNullable, field, values[position])),
    type.names,
  );
}

function conformPrimitives({ element }: Extract<Physical, { kind: "primitiveArray" }>, value: unknown): unknown {
  const arrayType = PRIMITIVE_ARRAYS[element as keyof typeof PRIMITIVE_ARRAYS];
  if (arrayType && value instanceof arrayType) return value;
  if (element === "Byte" && value instanceof Uint8Array) return Int8Array.from(value);
  if (!Array.isArray(value) && !isTypedArray(value)) return undefined;
  const items = Array.from<unknown, unknown>(value, (item, index) =>
    checkPart(index, conform, { kind: element }, item),
  );
  if (element === "Long") return BigInt64Array.from(items as number[], BigInt);
  return arrayType ? (arrayType as typeof Float64Array).from(items as number[]) : items;
}
