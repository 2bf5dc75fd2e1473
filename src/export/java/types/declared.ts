// Converts TypeScript's types to Java's, as far as they determine those.
import ts from "typescript";
import { commentsAbove, commentsAfter } from "../analysis/script.ts";
import { declaredSymbolOf, describe, isOpen, typeArgumentsOf } from "../analysis/use-kinds.ts";
import { LIBRARY } from "../library/library.ts";
import type { Translation } from "../translation.ts";
import { declaredEnum } from "./enums.ts";
import { suggestName } from "./records.ts";
import { classOf, listOf, Shape, Type } from "./type.ts";

const { TypeFlags } = ts;
/** A generic type can nest without end. Anything deeper than this is inferred from the values. */
const DEEPEST = 8;
const LISTS = ["Array", "ReadonlyArray", "Iterable"];
const VALUE_CLASSES = /^(Map|Set|Date|Duration|TimeWindow|Collector|OutputTag|\w+State(Descriptor)?)$/;

/**
 * Returns a function's result type according to TypeScript. With it, the lines after a refused one can still be
 * translated.
 */
export function declaredResult(t: Translation, fn: ts.SignatureDeclaration): Type {
  return t.slot(fn, "declared", () => declaredType(t, t.checker.getSignatureFromDeclaration(fn)!.getReturnType()));
}

export function declaredType(t: Translation, type: ts.Type, outer: readonly ts.Type[] = []): Type {
  const { checker } = t;
  if (outer.includes(type) || outer.length > DEEPEST) return new Type();
  const inner = (part: ts.Type): Type => declaredType(t, part, [...outer, type]);
  if (type.flags & TypeFlags.TypeParameter) {
    // For any type that the script does not declare, the values give more information.
    const actual = t.uses.actual(type);
    return [actual, ...typeArgumentsOf(checker, actual)].some(declaredSymbolOf) ? inner(actual) : new Type();
  }
  if (type.aliasSymbol?.name === "Readonly" && !declaredSymbolOf(type)) return inner(type.aliasTypeArguments![0]!);
  const enumeration = declaredEnum(t, type);
  if (enumeration) return enumeration;
  if (type.flags & TypeFlags.StringLike) return new Type("string");
  if (type.flags & TypeFlags.NumberLike) return new Type("long");
  if (type.flags & TypeFlags.BooleanLike) return new Type("boolean");
  if (type.flags & TypeFlags.Null) return new Type("unknown", { mayBeNull: true });
  if (type.flags & TypeFlags.Undefined) return new Type("unknown", { mayBeUndefined: true });
  if (type.isUnion()) return declaredUnion(t, type, inner);
  if (!(type.flags & (TypeFlags.Object | TypeFlags.Intersection)) || type.getCallSignatures().length) return new Type();
  const name = type.getSymbol()?.name ?? "";
  const args = (): Type[] => checker.getTypeArguments(type as ts.TypeReference).map(inner);
  if (checker.isTupleType(type)) {
    const { combinedFlags, fixedLength } = (type as ts.TupleTypeReference).target;
    return combinedFlags === ts.ElementFlags.Required
      ? new Type(new Shape("tuple", args().slice(0, fixedLength)))
      : new Type();
  }
  const home = type.getSymbol()?.declarations?.[0];
  const isOfLibrary = home?.getSourceFile() !== t.script.file;
  // An `unknown[]` may just as well be a tuple.
  if (isOfLibrary && LISTS.includes(name)) {
    const [item] = args() as [Type];
    return item.kind === "unknown" ? new Type() : listOf(item);
  }
  if (isOfLibrary && VALUE_CLASSES.test(name) && LIBRARY.has(name))
    return classOf(name, ...args().slice(0, LIBRARY.get(name)!.variables.length));
  const item = type.getStringIndexType();
  if (item) return new Type(new Shape("dictionary", [inner(item)]));
  const isOfScript = ({ declarations }: ts.Symbol): boolean => declarations?.[0]?.getSourceFile() === t.script.file;
  const isMapped =
    home !== undefined &&
    ts.isMappedTypeNode(home) &&
    (declaredSymbolOf(type) !== undefined || type.getProperties().some(isOfScript));
  const isOwn = !isOfLibrary || isMapped || type.isIntersection();
  return isOwn && !(home && ts.isClassLike(home)) ? declaredRecord(t, type, inner) : new Type();
}

/**
 * Copies a record type. TypeScript has one type for the `{ ok: false }` of every `Result<T>`, which must not merge them
 * all.
 */
function detached(type: Type): Type {
  if (type.kind !== "record") return type;
  const fields = new Map(Array.from(type.shape.fields, ([name, field]) => [name, field.with({})]));
  return new Type(Object.assign(new Shape("record"), type.shape, { fields }), type.traits);
}

/** Records of several types share a POJO, with the fields of all. */
function declaredUnion(t: Translation, type: ts.UnionType, inner: (part: ts.Type) => Type): Type {
  const records = type.types.filter(({ flags }) => flags & (TypeFlags.Object | TypeFlags.Intersection));
  const args = records.length > 1 ? typeArgumentsOf(t.checker, type).map((each) => describe(t.uses, each)) : [];
  const union = args.length > 0 && !args.some(isOpen) ? t.slot(type) : new Type();
  const members = union.kind === "unknown" ? type.types : [];
  for (const each of members) t.flows.flow(args.length > 0 ? detached(inner(each)) : inner(each), union);
  if (union.kind === "record" && records.length > 1) {
    const { shape } = union;
    const names = records.flatMap((each) => declaredSymbolOf(each)?.name ?? []);
    const name = declaredSymbolOf(type)?.name ?? (names.length > 1 ? names.join("Or") : undefined);
    if (type.aliasSymbol || !shape.isUnion) shape.declaredName = name;
    shape.variantName = args.map(({ label }) => label).join("");
    shape.isUnion = true;
  }
  return union.kind === "mixed" ? new Type() : union.with({});
}

function declaredRecord(t: Translation, type: ts.Type, inner: (part: ts.Type) => Type): Type {
  const properties = type.getProperties().map((symbol) => ({ symbol, type: t.checker.getTypeOfSymbol(symbol) }));
  if (properties.some((each) => each.type.getCallSignatures().length)) return new Type();
  const shape = new Shape("record");
  const args = typeArgumentsOf(t.checker, type).map((each) => describe(t.uses, each));
  // The slot exists before the fields are read, as they may name the type again. Two of `Timed<any>` need not be alike.
  const record = args.some(isOpen) ? new Type(shape) : t.slot(type, "", () => new Type(shape));
  if (record.shape === shape) {
    const named = declaredSymbolOf(type);
    shape.declaredName = named?.name;
    shape.variantName = args.map(({ label }) => label).join("");
    shape.isOrderOpen = true;
    if (named?.declarations) shape.comments.set("", commentsAbove(named.declarations[0]!));
    for (const { symbol, type: fieldType } of properties) {
      const home = symbol.valueDeclaration;
      const field = inner(fieldType);
      shape.fields.set(symbol.name, field);
      suggestName(field, symbol.name);
      if (home) shape.comments.set(symbol.name, [...commentsAbove(home), ...commentsAfter(home)]);
    }
  }
  return record.with({});
}

export const symbolReadAt = ({ checker }: Translation, node: ts.Node): ts.Symbol | undefined =>
  ts.isShorthandPropertyAssignment(node.parent)
    ? checker.getShorthandAssignmentValueSymbol(node.parent)
    : checker.getSymbolAtLocation(node);

/** Whether the checker sees that a test has ruled out null here. */
export function isNarrowed(t: Translation, node: ts.Node): boolean {
  const { checker } = t;
  const mayBeAbsent = (type: ts.Type): boolean =>
    type.isUnion() ? type.types.some(mayBeAbsent) : Boolean(type.flags & (TypeFlags.Null | TypeFlags.Undefined));
  const symbol = symbolReadAt(t, node);
  if (!symbol || mayBeAbsent(checker.getTypeAtLocation(node))) return false;
  if (mayBeAbsent(checker.getTypeOfSymbol(symbol))) return true;
  // A union's POJO has the fields of all its members, and a test has shown which one this is.
  const owner = ts.isPropertyAccessExpression(node) && symbol.flags & ts.SymbolFlags.Property && node.expression;
  return Boolean(owner && t.slot(node, "owner", () => declaredType(t, checker.getTypeAtLocation(owner))).shape.isUnion);
}
