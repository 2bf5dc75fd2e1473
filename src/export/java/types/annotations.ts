// Applies the script's type annotations to the inferred types. They name records, and give types to places that no
// value reaches.
import ts from "typescript";
import { declaredSymbolOf, typeArgumentsOf } from "../analysis/use-kinds.ts";
import type { Code } from "../output/code.ts";
import type { Translation } from "../translation.ts";
import { declaredType } from "./declared.ts";
import { declaredEnum } from "./enums.ts";
import { ancestryOf, libraryClassOf } from "./hierarchy.ts";
import { Shape, Type } from "./type.ts";

const declaredAt = (t: Translation, annotation: ts.TypeNode): Type =>
  t.slot(annotation, "", () => declaredType(t, t.checker.getTypeFromTypeNode(annotation)));

/** For a source, whose records are whatever it is declared to give. */
export function declareItem(t: Translation, annotation: ts.TypeNode | undefined, item: Type): void {
  if (annotation) t.flows.flow(declaredAt(t, annotation), item);
}

/** Returns the type with an unknown type in place of each record. */
function withoutRecords(type: Type): Type {
  const { kind, args, className } = type.shape;
  if (kind === "record") return new Type("unknown", type.traits);
  return args.length > 0 ? new Type(new Shape(kind, args.map(withoutRecords), className), type.traits) : type;
}

export function annotate(t: Translation, annotation: ts.TypeNode | undefined, target: Type): void {
  if (!annotation) return;
  const declared = declaredAt(t, annotation);
  t.flows.flow(
    t.slot(annotation, "outline", () => withoutRecords(declared)),
    target,
  );
  nameRecords(t, declared, target);
  nameTypeArguments(t, annotation, target);
}

/** Applies an assertion or a type argument, which may describe only part of the values. */
export function annotateRecords(t: Translation, annotation: ts.TypeNode | undefined, target: Type): void {
  if (annotation && !ts.isConstTypeReference(annotation) && target.kind !== "unknown")
    nameRecords(t, declaredAt(t, annotation), target);
}

/**
 * Applies the type arguments of one of Flink's types, such as `DataStream<Session>` or `AggregateFunction<Click,
 * Totals, Session>`.
 */
export function nameTypeArguments(t: Translation, annotation: ts.TypeNode, target: Type): void {
  const type = t.checker.getTypeFromTypeNode(annotation);
  const name = (type.aliasSymbol ?? type.getSymbol())?.name;
  const found = ancestryOf(t, target).find((each) => each.kind === "class" && libraryClassOf(each)?.name === name);
  const args = typeArgumentsOf(t.checker, type);
  if (found?.shape.args.length !== args.length) return;
  args.forEach((each, place) => {
    const held = found.shape.args[place]!;
    if (held.kind !== "unknown")
      nameRecords(
        t,
        t.slot(annotation, String(place), () => declaredType(t, each)),
        held,
      );
  });
}

/** Gives a method with no result annotation the result that its class's interface declares. */
export function nameResult(t: Translation, implemented: ts.TypeNode, key: string, fn: ts.Node): void {
  const { checker } = t;
  const promised = checker.getTypeFromTypeNode(implemented).getProperty(key);
  const [signature] = promised ? checker.getTypeOfSymbol(promised).getCallSignatures() : [];
  const result = t.slot(fn, "result");
  if (signature && result.kind !== "unknown")
    nameRecords(
      t,
      t.slot(implemented, `${key}()`, () => declaredType(t, signature.getReturnType())),
      result,
    );
}

/**
 * This waits until the values' types are inferred, since only they show whether a declared record has all their fields
 * or just some.
 */
function nameRecords(t: Translation, declared: Type, target: Type): void {
  const [from, to] = [declared.shape, target.shape];
  if (from === to) return;
  if (from.kind !== "record") {
    const held =
      from.kind === "class" ? ancestryOf(t, target).find(({ shape }) => shape.className === from.className) : target;
    held?.shape.args.forEach((arg, place) => {
      const part = from.args[from.kind === "list" ? 0 : place];
      if (part && (held.kind === "class") === (from.kind === "class")) nameRecords(t, part, arg);
    });
  } else if (!t.isNaming) t.pass.awaitsNames = true;
  else if (isPartOf(from, to)) addDeclaredFields(from, to);
  else if (["record", "dictionary", "unknown"].includes(to.kind)) t.flows.flow(declared.present(), target);
}

/**
 * Whether the declared record is only part of the inferred one. Other record types may be declared as it too, and must
 * not be merged.
 */
function isPartOf(declared: Shape, held: Shape): boolean {
  if (held.kind !== "record" || !declared.declaredName) return false;
  const isOther = held.declaredName !== undefined && held.declaredName !== declared.declaredName;
  return isOther || [...held.fields.keys()].some((name) => !declared.fields.has(name));
}

/** Gives a record the declared fields that it lacks, and the declared name if that type describes most of it. */
function addDeclaredFields(declared: Shape, held: Shape): void {
  for (const [name, field] of declared.fields)
    if (!held.fields.has(name)) held.fields.set(name, field.with({ mayBeUndefined: true }));
  if (declared.fields.size * 2 <= held.fields.size || held.declaredName) return;
  held.declaredName = declared.declaredName;
  held.comments = declared.comments;
}

/** An object that is written where a named type is expected is of that type. */
export function nameLiteral(t: Translation, node: ts.ObjectLiteralExpression, type: Type): void {
  const declared = t.slot(node, "expected", () => {
    const expected = t.checker.getContextualType(node);
    const named =
      expected && t.uses.actual(expected.isUnion() && !expected.aliasSymbol ? expected.getNonNullableType() : expected);
    const record = named && declaredSymbolOf(named) ? declaredType(t, named).present() : new Type();
    const keys = t.checker.getTypeAtLocation(node).getProperties();
    return record.kind === "record" && keys.every(({ name }) => record.shape.fields.has(name)) ? record : new Type();
  });
  if (declared.kind === "record") t.flows.flow(type, declared);
}

/** `text as Level` checks nothing, so the value becomes an enum only if the run had no other values. */
export function asserted(t: Translation, node: ts.AssertionExpression, value: Code): Code {
  annotateRecords(t, node.type, value.type);
  const claimed = declaredEnum(t, t.checker.getTypeFromTypeNode(node.type).getNonNullableType());
  const isPossible = claimed?.isNumber ? value.type.isNumber : claimed?.kind === value.type.kind;
  if (!claimed || !isPossible || (value.type.shape.narrower ?? value.type.shape).enumeration) return value;
  const shape = Object.assign(new Shape(value.type.kind), { narrower: claimed.shape });
  return { ...value, type: new Type(shape, value.type.traits) };
}
