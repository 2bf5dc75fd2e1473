import { type Logical, logicalName } from "../../types/model/logical.ts";

export const BOOLEAN: Logical = { kind: "BOOLEAN" };
export const INT: Logical = { kind: "INT" };
export const BIGINT: Logical = { kind: "BIGINT" };
export const DOUBLE: Logical = { kind: "DOUBLE" };
export const STRING: Logical = { kind: "STRING" };
export const BYTES: Logical = { kind: "BYTES" };
export const DATE: Logical = { kind: "DATE" };
export const TIMESTAMP_3: Logical = { kind: "TIMESTAMP", precision: 3 };
export const TIMESTAMP_LTZ_3: Logical = { kind: "TIMESTAMP_LTZ", precision: 3 };

export type Kind = Logical["kind"];
/** The type of one kind, with the properties that it has. */
export type TypeOf<K extends Kind> = Logical & { kind: K };

export const MOST_DIGITS = 38;

/** How many decimal digits each type of integer counts as. */
const INTEGER_DIGITS: Partial<Record<Kind, number>> = { TINYINT: 3, SMALLINT: 5, INT: 10, BIGINT: 19 };

export function isInteger({ kind }: Logical): boolean {
  return kind in INTEGER_DIGITS;
}

export function isExact(type: Logical): boolean {
  return isInteger(type) || type.kind === "DECIMAL";
}

export function isApproximate({ kind }: Logical): boolean {
  return kind === "FLOAT" || kind === "DOUBLE";
}

export function isNumeric(type: Logical): boolean {
  return isExact(type) || isApproximate(type);
}

export function isTimestamp(type: Logical): type is TypeOf<"TIMESTAMP" | "TIMESTAMP_LTZ"> {
  return type.kind === "TIMESTAMP" || type.kind === "TIMESTAMP_LTZ";
}

export function isDateTime(type: Logical): boolean {
  return isTimestamp(type) || type.kind === "DATE" || type.kind === "TIME";
}

export function isInterval({ kind }: Logical): boolean {
  return kind === "INTERVAL_DAY_TIME" || kind === "INTERVAL_YEAR_MONTH";
}

/** The types of an array's elements, a map's keys and values, or a row's fields. Other types have none. */
export function partsOf(type: Logical): readonly Logical[] {
  if (type.kind === "ARRAY" || type.kind === "MULTISET") return [type.element];
  if (type.kind === "MAP") return [type.key, type.value];
  return type.kind === "ROW" ? type.fields : [];
}

export function withParts(type: Logical, parts: readonly Logical[]): Logical {
  if (type.kind === "ARRAY" || type.kind === "MULTISET") return { ...type, element: parts[0]! };
  if (type.kind === "MAP") return { ...type, key: parts[0]!, value: parts[1]! };
  return type.kind === "ROW" ? { ...type, fields: parts } : type;
}

export function isComposite(type: Logical): boolean {
  return type.kind === "ROW" || partsOf(type).length > 0;
}

/** Whether two values of the type are equal exactly when a JavaScript `Map` treats them as equal. */
export function isPrimitive(type: Logical): boolean {
  return !isComposite(type) && type.kind !== "BYTES";
}

export function digitsOf(exact: Logical): { precision: number; scale: number } {
  return exact.kind === "DECIMAL" ? exact : { precision: INTEGER_DIGITS[exact.kind]!, scale: 0 };
}

export function decimalType(precision: number, scale: number): TypeOf<"DECIMAL"> {
  return { kind: "DECIMAL", precision, scale };
}

export function withNullability(type: Logical, isNullable: boolean): Logical {
  return Boolean(type.notNull) === !isNullable ? type : { ...type, notNull: !isNullable };
}

export function nullable(type: Logical): Logical {
  return withNullability(type, true);
}

export function notNull(type: Logical): Logical {
  return withNullability(type, false);
}

/** A type's name as messages show it, without `NOT NULL`. */
export function typeName(type: Logical): string {
  return logicalName(type).replaceAll(" NOT NULL", "");
}

/** Whether two types differ only in where they allow null. */
export function isSameType(a: Logical, b: Logical): boolean {
  return a.kind === b.kind && typeName(a) === typeName(b);
}
