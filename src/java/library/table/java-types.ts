import { javaConnectorMessages } from "../../../messages/en/java-connectors.ts";
import { CodedError } from "../../../messages/message.ts";
import { isNumeric } from "../../../sql/expressions/types.ts";
import { toLogical, toPhysical } from "../../../types/model/conversions.ts";
import { type Logical, logicalName, type LogicalRow } from "../../../types/model/logical.ts";
import type { Row } from "../../../types/rows/row.ts";
import type { Type } from "../../check/types.ts";
import { BASIC_TYPES } from "../flink/types/basic-types.ts";
import type { TupleType } from "../flink/types/composite-types.ts";
import { ListType, MapType } from "../flink/types/container-types.ts";
import { TypeExtractor } from "../flink/types/extraction.ts";
import { typeOfPhysical } from "../flink/types/physical-types.ts";
import { PojoType } from "../flink/types/pojo-type.ts";
import type { TypeInfo } from "../flink/types/type-info.ts";

// This file converts between Java's types and the types of a table's columns.

/** The type in which a column's values come, unless another is asked for. */
export function defaultTypeOf(type: Logical): TypeInfo {
  return typeOfPhysical(toPhysical(type));
}

/** Tables know more of Java's classes than streams do. */
export function typeOfDeclared(type: Type): TypeInfo {
  if (type.kind === "class") {
    const [first, second] = type.args;
    const { name } = type.symbol;
    if (name === "java.util.List" && first) return new ListType(typeOfDeclared(first));
    if (name === "java.util.Map" && first && second) return new MapType(typeOfDeclared(first), typeOfDeclared(second));
    const basic = Object.values(BASIC_TYPES).find(({ className }) => className === name);
    if (basic) return basic;
  }
  return new TypeExtractor().extract(type);
}

const normalized = (name: string): string => name.toUpperCase().replaceAll("_", "");

/** A POJO's columns are in the order of a constructor that takes all of its fields, and otherwise in that of their names. */
function columnOrderOf({ symbol, names }: PojoType): readonly string[] {
  const orders = symbol.constructors
    .filter(({ modifiers, parameters }) => modifiers.has("public") && parameters.length === names.length)
    .map(({ parameters }) =>
      parameters.map(({ name }) => names.find((field) => normalized(field) === normalized(name))),
    );
  return orders.find((order): order is string[] => !order.includes(undefined)) ?? names;
}

function declaredTypeOf({ symbol }: PojoType, name: string): Type | undefined {
  return [symbol, ...symbol.ancestors.keys()].flatMap(({ fields }) => fields).find((field) => field.name === name)
    ?.type;
}

export function logicalTypeOf(type: TypeInfo): Logical {
  if (!(type instanceof PojoType) || type.physical.kind !== "pojo") return toLogical(type.physical);
  const names = columnOrderOf(type);
  const fields = names.map((name): Logical => {
    const isPrimitive = declaredTypeOf(type, name)?.kind === "primitive";
    return { ...logicalTypeOf(type.fields[type.names.indexOf(name)]!), ...(isPrimitive && { notNull: true }) };
  });
  return { kind: "ROW", names, fields };
}

/** A record that has no fields is one column. */
export function columnsOfType(type: TypeInfo): LogicalRow {
  const logical = logicalTypeOf(type);
  return logical.kind === "ROW" ? logical : { kind: "ROW", names: ["f0"], fields: [logical] };
}

type Convert = (value: never) => unknown;

/** Each of these holds the values of those before it. */
export const WIDENING = ["TINYINT", "SMALLINT", "INT", "BIGINT", "DECIMAL", "FLOAT", "DOUBLE"];

/**
 * Makes a converter, or returns undefined if values of the one type cannot be converted to the other. A POJO takes
 * columns by name, and a tuple by position.
 */
function converterOf(from: Logical, type: TypeInfo): Convert | undefined {
  const to = type.physical;
  if (from.kind === "ROW" && (to.kind === "pojo" || to.kind === "tuple")) {
    const places = to.fields.map((_, place) => (to.kind === "pojo" ? from.names.indexOf(to.names[place]!) : place));
    if (places.length !== from.fields.length) return undefined;
    const sources = places.includes(-1) ? places.map((_, place) => place) : places;
    const parts = sources.map((source, place) =>
      to.kind === "pojo"
        ? fieldConverterOf(from.fields[source]!, type as PojoType, to.names[place]!)
        : converterOf(from.fields[source]!, (type as TupleType).fields[place]!),
    );
    if (parts.includes(undefined)) return undefined;
    return (row: Row) => {
      const values = sources.map((source, place) => orNull(parts[place]!, row.valueAt(source)));
      return to.kind === "tuple" ? values : Object.fromEntries(to.names.map((name, place) => [name, values[place]]));
    };
  }
  if (to.kind === "Timestamp" && from.kind === "TIMESTAMP") return (text: string) => new Date(`${text}Z`);
  if (to.kind === "Timestamp" && from.kind === "TIMESTAMP_LTZ") return (date) => date;
  if (to.kind === "generic") return undefined;
  const wanted = toLogical(to);
  if (wanted.kind === from.kind) return (value) => value;
  if (!isNumeric(from) || WIDENING.indexOf(wanted.kind) < WIDENING.indexOf(from.kind)) return undefined;
  return wanted.kind === "DECIMAL"
    ? String
    : wanted.kind === "FLOAT" || wanted.kind === "DOUBLE"
      ? Number
      : (value) => value;
}

/** A table can fill a POJO's field that is generic to a stream, such as a `LocalDateTime` or a `List`. */
function fieldConverterOf(from: Logical, owner: PojoType, name: string): Convert | undefined {
  const field = owner.fields[owner.names.indexOf(name)]!;
  const declared = declaredTypeOf(owner, name);
  if (!declared || field.physical.kind !== "generic") return converterOf(from, field);
  const known = typeOfDeclared(declared);
  const convert = converterOf(from, known);
  return convert && ((value) => field.toEngine(known.toJava(convert(value))));
}

const orNull = (convert: Convert, value: unknown): unknown => (value === null ? null : convert(value as never));

/** Returns a function that converts a value from the form that a script would get to a Java value of a type. */
export function readerAs(from: Logical, type: TypeInfo): (external: unknown) => unknown {
  const isWrapped =
    from.kind === "ROW" &&
    from.fields.length === 1 &&
    !(type instanceof PojoType) &&
    logicalTypeOf(type).kind !== "ROW";
  const convert = converterOf(isWrapped ? from.fields[0]! : from, type);
  if (!convert) throw new CodedError(javaConnectorMessages.columnsDoNotFit(logicalName(from), String(type)));
  return (external) => type.toJava(orNull(convert, isWrapped ? (external as Row).valueAt(0) : external));
}
