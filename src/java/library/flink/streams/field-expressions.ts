import type { Untyped } from "../../../../types/values/value.ts";
import type { JavaArray } from "../../../runtime/array.ts";
import { runtimeClass } from "../../../runtime/declare.ts";
import { exception, type Throwable } from "../../../runtime/throwable.ts";
import { illegalArgument, invalidProgram, invalidTypes } from "../exceptions.ts";
import { BASIC_TYPES, BasicType, PRIMITIVE_KINDS } from "../types/basic-types.ts";
import { runtimeClassNamed } from "../../../runtime/class-object.ts";
import { RowType, TupleType } from "../types/composite-types.ts";
import { ArrayType, EnumType, PrimitiveArrayType } from "../types/container-types.ts";
import { GenericType } from "../types/generic-type.ts";
import { PojoType } from "../types/pojo-type.ts";
import { CompositeType, type TypeInfo } from "../types/type-info.ts";

// Fields by position or by name, for keys and aggregations. They work on Java's values.

export type FieldExpression = number | string;

export interface Field {
  type: TypeInfo;
  get(record: Untyped): Untyped;
  /** Sets the field, and returns the record. The record is a new one only if the field is the whole record. */
  set(record: Untyped, value: Untyped): Untyped;
}

const invalidReference = (message: string): Throwable => exception("InvalidFieldReferenceException", message);
const isWildcard = (expression: string): boolean => expression === "*" || expression === "_";

function whole(type: TypeInfo): Field {
  return { type, get: (record) => record, set: (_, value) => value };
}

function within(owner: CompositeType, position: number, inner: Field): Field {
  return {
    type: inner.type,
    get: (record) => inner.get(owner.read(record, position)),
    set(record, value) {
      owner.write(record, position, inner.set(owner.read(record, position), value));
      return record;
    },
  };
}

/** Flink takes positions in arrays of basic types only. */
function arrayItem(type: TypeInfo, position: number): Field | undefined {
  const isPrimitive = type instanceof PrimitiveArrayType;
  const element = isPrimitive
    ? BASIC_TYPES[PRIMITIVE_KINDS[type.elementName]]
    : type instanceof ArrayType
      ? type.element
      : undefined;
  if (!(element instanceof BasicType)) return undefined;
  const box =
    element === BASIC_TYPES.Character ? (code: number) => element.toJava(String.fromCharCode(code)) : element.toJava;
  return {
    type: element,
    get: (array: JavaArray<Untyped>) => (isPrimitive ? box(array.get(position)) : array.get(position)),
    set(array: JavaArray, value) {
      array.set(position, isPrimitive ? (value.value ?? value) : value);
      return array;
    },
  };
}

/** The position that the first step of an expression names, and the rest of that. */
function firstStep(type: CompositeType, expression: string): [position: number, rest: string | undefined] {
  const [head, ...tail] = expression.split(".") as [string, ...string[]];
  const isNumber = !(type instanceof PojoType) && /^\d+$/.test(head);
  const position = isNumber ? Number(head) : type.names.indexOf(head);
  if (!type.fields[position]) throw invalidReference(`Unable to find field "${head}" in type ${type}.`);
  return [position, tail.length > 0 ? tail.join(".") : undefined];
}

/** The field that `sum` or a similar aggregation works on. */
export function aggregatedField(type: TypeInfo, expression: FieldExpression): Field {
  const position = typeof expression === "number" ? expression : isWildcard(expression) ? 0 : Number(expression);
  const item = Number.isInteger(position) ? arrayItem(type, position) : undefined;
  if (item) return item;
  if (type instanceof BasicType) {
    if (position === 0) return whole(type);
    throw invalidReference(
      `The ${expression}. field selected on a basic type (${type}). A field expression on a basic type can only select the 0th field (which means selecting the entire basic type).`,
    );
  }
  if (typeof expression === "number") {
    if (!(type instanceof TupleType)) {
      throw invalidReference(
        `Cannot reference field by position on ${type}Referencing a field by position is supported on tuples, case classes, and arrays. Additionally, you can select the 0th field of a primitive/basic type (e.g. int).`,
      );
    }
    if (type.fields[position]) return within(type, position, whole(type.fields[position]));
    throw invalidReference(`Tried to select ${position}. field on "${type}", which is an invalid index.`);
  }
  if (!(type instanceof PojoType || type instanceof TupleType)) {
    throw invalidReference(
      `Cannot reference field by field expression on ${type}Field expressions are only supported on POJO types, tuples, and case classes. (See the Flink documentation on what is considered a POJO.)`,
    );
  }
  const [step, rest] = firstStep(type, expression);
  const part = type.fields[step]!;
  return within(type, step, rest === undefined ? whole(part) : aggregatedField(part, rest));
}

/** The fields that an expression names, with those of tuples and POJOs taken apart. */
function flatFields(type: TypeInfo, expression: string | undefined): Field[] {
  const isAll = expression === undefined || isWildcard(expression);
  if (!(type instanceof CompositeType)) {
    if (isAll) return [whole(type)];
    throw invalidReference(`Nested field expression "${expression}" not possible on atomic type ${type}.`);
  }
  const steps = isAll
    ? type.fields.map((_, position) => [position, undefined] as const)
    : [firstStep(type, expression)];
  return steps.flatMap(([position, rest]) =>
    flatFields(type.fields[position]!, rest).map((inner) => within(type, position, inner)),
  );
}

function checkKeyType(type: TypeInfo): void {
  const isComparable =
    type instanceof GenericType &&
    runtimeClassNamed(type.className)?.ancestors.has(runtimeClass("java.lang.Comparable"));
  if (type instanceof BasicType || type instanceof EnumType || type instanceof PrimitiveArrayType || isComparable)
    return;
  throw invalidProgram(`This type (${type}) cannot be used as key.`);
}

/** The parts of a key that is given by fields. */
export function keyFields(type: TypeInfo, expressions: readonly FieldExpression[]): Field[] {
  if (expressions.length === 0) throw illegalArgument("The grouping fields must not be empty.");
  return expressions.flatMap((expression) => {
    if (typeof expression === "number") {
      const item = arrayItem(type, expression);
      if (item) return [item];
      if (!(type instanceof TupleType || type instanceof RowType))
        throw invalidProgram(`Specifying keys via field positions is only valid for tuple data types. Type: ${type}`);
      if (!type.fields[expression])
        throw exception("IndexOutOfBoundsException", `Tuple position is out of range: ${expression}`);
    } else if (!(type instanceof CompositeType)) {
      checkKeyType(type);
      if (!isWildcard(expression.trim()))
        throw invalidProgram("Field expression must be equal to '*' or '_' for non-composite types.");
      throw invalidTypes("This key operation requires a composite type such as Tuples, POJOs, or Case Classes.");
    }
    const fields = flatFields(type, String(expression).trim());
    for (const field of fields) checkKeyType(field.type);
    return fields;
  });
}
