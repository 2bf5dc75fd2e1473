// The parts of a type that JSON is parsed into, as the script declares them.
import ts from "typescript";
import type { Translation } from "../translation.ts";
import type { Shape, Type } from "../types/type.ts";
import { checksOfField, type FieldCheck } from "./checks.ts";

const { TypeFlags } = ts;

const membersOf = (type: ts.Type): ts.Type[] => (type.isUnion() ? type.types : [type]);

/** In a generic helper, these are the alternatives of the type that it is used with. */
export const alternativesOf = (t: Translation, types: readonly ts.Type[]): ts.Type[] =>
  types
    .flatMap(membersOf)
    .flatMap((type) => membersOf(t.uses.actual(type)))
    .filter(({ flags }) => !(flags & (TypeFlags.Null | TypeFlags.VoidLike)));

export const allows = (types: readonly ts.Type[], flag: ts.TypeFlags): boolean =>
  types.some((type) => membersOf(type).some(({ flags }) => flags & (flag | TypeFlags.Any | TypeFlags.Unknown)));

export const fieldsNamed = (t: Translation, declared: readonly ts.Type[], name: string): ts.Symbol[] =>
  alternativesOf(t, declared).flatMap((type) => type.getProperty(name) ?? []);

export const typesOf = (t: Translation, fields: readonly ts.Symbol[]): ts.Type[] =>
  fields.map((field) => t.checker.getTypeOfSymbol(field));

/** Returns the types of a list's items or a dictionary's values. */
export function itemsOf(t: Translation, declared: readonly ts.Type[]): ts.Type[] {
  return alternativesOf(t, declared).flatMap((type) => {
    const iterated = type.getSymbol()?.name === "Iterable" && t.checker.getTypeArguments(type as ts.TypeReference)[0];
    return iterated || (type.getNumberIndexType() ?? type.getStringIndexType() ?? typesOf(t, type.getProperties()));
  });
}

/**
 * Whether a check shows that the script distrusts the declared type. Testing a flag does not, and nor does testing an
 * optional field.
 */
export function isValidation(t: Translation, { check }: FieldCheck, declared: readonly ts.Type[]): boolean {
  if (allows(declared, TypeFlags.Undefined)) return false;
  const isFlag = alternativesOf(t, declared).every(({ flags }) => flags & TypeFlags.BooleanLike);
  return check.startsWith("is ") || check === "undefined" || !(isFlag || allows(declared, TypeFlags.Null));
}

/** Whether the script checks any field within this type. */
export function hasValidatedFields(
  t: Translation,
  declared: readonly ts.Type[],
  type: Type,
  outer: readonly Shape[] = [],
): boolean {
  const { shape } = type;
  if (outer.includes(shape)) return false;
  if (shape.kind !== "record")
    return shape.args.some((item) => hasValidatedFields(t, itemsOf(t, declared), item, [...outer, shape]));
  return [...shape.fields].some(([name, field]) => {
    const fields = fieldsNamed(t, declared, name);
    const inner = typesOf(t, fields);
    const isDoubted = fields.length > 0 && checksOfField(t, fields).some((each) => isValidation(t, each, inner));
    return isDoubted || hasValidatedFields(t, inner, field, [...outer, shape]);
  });
}
