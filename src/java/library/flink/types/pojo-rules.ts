import type { ClassSymbol, FieldSymbol, MethodSymbol } from "../../../check/symbols.ts";
import { asSuper, type ClassType, erasure, memberType, type Type, typeText, unboxed } from "../../../check/types.ts";

export function isSameType(a: Type, b: Type): boolean {
  return typeText(a) === typeText(b);
}

/** The class and its superclasses, the highest first. */
export function lineageOf(symbol: ClassSymbol): ClassSymbol[] {
  return symbol.superclass ? [...lineageOf(symbol.superclass.symbol), symbol] : [symbol];
}

/** The fields that Flink serializes, with those of superclasses first. */
export function serializedFieldsOf(symbol: ClassSymbol): FieldSymbol[] {
  return lineageOf(symbol).flatMap(({ fields }) =>
    fields.filter(({ isStatic, modifiers }) => !isStatic && !modifiers.has("transient")),
  );
}

/** A field's type, as it is in this type of its class or of a subclass. A raw type leaves its variables open. */
export function typeOfField({ type, owner }: FieldSymbol, seenFrom: ClassType): Type {
  const open = seenFrom.args.length === 0 ? seenFrom.symbol.type : seenFrom;
  return memberType(type, asSuper(open, owner)!);
}

const plainName = (name: string): string => name.toLowerCase().replaceAll("_", "");

function hasAccessors(field: FieldSymbol, type: ClassType, methods: readonly MethodSymbol[]): boolean {
  const name = plainName(field.name);
  const fits = (other: Type): boolean =>
    isSameType(other, field.type) ||
    isSameType(other, typeOfField(field, type)) ||
    (field.type.kind === "primitive" ? unboxed(other) === field.type : isSameType(erasure(other), erasure(field.type)));
  const named = (...names: string[]): MethodSymbol[] =>
    methods.filter((method) => names.includes(plainName(method.name)));
  const returnsNothingElse = ({ result }: MethodSymbol): boolean =>
    result.kind === "void" || (result.kind === "class" && result.symbol === type.symbol);
  return (
    named(name, `get${name}`, `is${name}`).some(({ parameters, result }) => parameters.length === 0 && fits(result)) &&
    named(`set${name}`).some(
      (method) => method.parameters.length === 1 && fits(method.parameters[0]!.type) && returnsNothingElse(method),
    )
  );
}

/** Whether Flink treats a user's class as a POJO. Any other goes to Kryo. */
export function isPojo(type: ClassType): boolean {
  const { symbol } = type;
  if (symbol.library || symbol.kind === "interface" || !symbol.modifiers.has("public") || symbol.hasOuterInstance)
    return false;
  const lineage = lineageOf(symbol);
  // The library's classes do not declare their private fields.
  const hidesFields = ({ library, name }: ClassSymbol): boolean =>
    library !== undefined && !/^java\.lang\.(Object|Record)$|\.Tuple\d*$/.test(name);
  const fields = serializedFieldsOf(symbol);
  if (lineage.some(hidesFields) || fields.length === 0 || new Set(fields.map(({ name }) => name)).size < fields.length)
    return false;
  if (lineage.some(({ methods }) => methods.some(({ name }) => name === "readObject" || name === "writeObject")))
    return false;
  if (symbol.kind === "record") return true;
  const methods = [symbol, ...symbol.ancestors.keys()]
    .flatMap((each) => each.methods)
    .filter(({ modifiers }) => modifiers.has("public"));
  if (!fields.every((field) => field.modifiers.has("public") || field.library || hasAccessors(field, type, methods)))
    return false;
  const plain = symbol.constructors.find(({ parameters }) => parameters.length === 0);
  return plain ? plain.modifiers.has("public") : symbol.modifiers.has("abstract");
}
