// Reading a field or an item.
import ts from "typescript";
import { constantOf } from "../analysis/constants.ts";
import { unwrap } from "../analysis/script.ts";
import { isOfMatch, namedGroup, namedGroups } from "../builtins/pattern-literals.ts";
import { ownField } from "../declarations/classes.ts";
import { isParsedWhole } from "../json/readings.ts";
import { libraryField } from "../library/members.ts";
import { type Code, code, operand, Precedence, stored } from "../output/code.ts";
import { absent, numberLiteral, textLiteral } from "../output/literals.ts";
import { call, stringLiteral } from "../output/text.ts";
import { missingField, unsupported } from "../refusal.ts";
import type { Translation } from "../translation.ts";
import { asIndex, asList, asText, branch, known, reusable } from "../types/conversions.ts";
import { enumValue } from "../types/enums.ts";
import { staticOwnerOf } from "../types/own-classes.ts";
import { fieldNamesOf } from "../types/records.ts";
import { Type } from "../types/type.ts";
import { expression } from "./expressions.ts";
import { isReadAfterGuard, isTestedForAbsence } from "./past-the-end.ts";

export type Access = ts.PropertyAccessExpression | ts.ElementAccessExpression;

export function fieldOf(t: Translation, owner: Code, name: string, node: ts.Node): Code {
  const { type } = known(owner, node);
  const { shape } = type;
  if (shape.kind === "dictionary") return entryOf(t, owner, textLiteral(name), node);
  if (shape.kind === "record") {
    const field = shape.fields.get(name);
    if (!field) throw missingField(node);
    return stored(`${operand(owner)}.${fieldNamesOf(shape).get(name)}`, field);
  }
  if (shape.kind === "list" && name === "groups") return namedGroups(t, owner, node);
  if (shape.kind === "tuple" && name === "length") return numberLiteral(shape.args.length);
  return ownField(t, owner, name) ?? libraryField(t, owner, name, node);
}

function entryOf(t: Translation, owner: Code, key: Code, node: ts.Node): Code {
  return code(call(`${operand(owner)}.get`, asText(t, key, node).text), owner.type.item.with({ mayBeUndefined: true }));
}

export function itemOf(t: Translation, owner: Code, index: number | Code, node: ts.Node): Code {
  const { type } = known(owner, node);
  const { kind, args, className } = type.shape;
  if (typeof index === "number") {
    if (kind === "tuple" && args[index]) return code(`${operand(owner)}.f${index}`, args[index]);
    if (className === "Map.Entry" && args[index])
      return code(`${operand(owner)}.get${index ? "Value" : "Key"}()`, args[index]);
    // A window's function is given at least one element, or the one result of its aggregation.
    const isOfWindow = ts.isBindingElement(node) && ts.isParameter(node.parent.parent) && !node.initializer;
    if (owner.isIterable && index === 0 && (isOfWindow || !isTestedForAbsence(t, node)))
      return code(`${operand(owner)}.iterator().next()`, type.item);
  }
  const position = typeof index === "number" ? String(index) : asIndex(index, node);
  if (kind === "string" && !ts.isBindingElement(node))
    return code(
      call("Strings.item", owner.text, position),
      new Type("string", { mayBeUndefined: isTestedForAbsence(t, node) }),
    );
  const list = asList(t, owner, node);
  const { item } = list.type;
  const orNull = call("Lists.item", list.text, position);
  if (isTestedForAbsence(t, node)) return code(orNull, item.with({ mayBeUndefined: true }));
  if (typeof index === "number" && !item.traits.mayBeNull && isReadAfterGuard(t, node, index))
    return item.isNullable
      ? code(orNull, item)
      : { ...code(orNull, item.with({ mayBeMissing: true })), isUnchecked: true };
  return code(call(`${operand(list)}.get`, position), item);
}

/** Returns the key of `a.b`, `a["b"]` or `a[0]`, or else the code that computes it. */
export function keyOf(t: Translation, node: Access): string | number | Code {
  if (ts.isPropertyAccessExpression(node)) return node.name.text;
  return constantOf(t, node.argumentExpression) ?? expression(t, node.argumentExpression);
}

/** An object that is given a computed key is a dictionary from then on. */
export function isDictionary(t: Translation, { type }: Code, key: string | number | Code): boolean {
  if (type.kind === "record" && typeof key === "object") t.flows.loosen(type.shape, new Type());
  return type.kind === "dictionary";
}

export function read(t: Translation, owner: Code, key: string | number | Code, node: ts.Node): Code {
  if (isDictionary(t, known(owner, node), key) && typeof key === "object") return entryOf(t, owner, key, node);
  const isNamed = typeof key === "string" || ["record", "dictionary"].includes(owner.type.kind);
  return isNamed ? fieldOf(t, owner, String(key), node) : itemOf(t, owner, key, node);
}

export function access(t: Translation, node: Access): Code {
  const constant = constantOf(t, node);
  if (constant !== undefined) return typeof constant === "string" ? textLiteral(constant) : numberLiteral(constant);
  const inner = unwrap(node.expression);
  if (ts.isPropertyAccessExpression(node) && ts.isPropertyAccessExpression(inner) && isOfMatch(t, inner))
    return withOwner(t, inner, (match) => namedGroup(t, known(match, inner), node.name.text, node));
  return withOwner(t, node, (owner) => read(t, owner, keyOf(t, node), node));
}

/** Calls `use` with the object before the dot. In a chain with `?.`, the whole chain is null if that object is. */
export function withOwner(t: Translation, node: Access, use: (owner: Code) => Code): Code {
  const inner = node.expression;
  const guarded = (owner: Code): Code => {
    const isAsked = node.questionDotToken && isParsedWhole(t, owner.type);
    if (!ts.isOptionalChain(node) || !(owner.type.isNullable || isAsked)) return use(owner);
    const held = reusable(t, owner, inner);
    const test = `${operand(held(), Precedence.Comparison)} == null`;
    const value = use(enumValue({ ...held(), type: owner.type.present() }));
    if (value.type.kind === "void")
      return code(`if (${test.replace(/== null$/, "!= null")}) ${value.text}`, value.type);
    const type = t.slot(node, "optional");
    t.flows.flow(absent("mayBeUndefined").type, type);
    return code(`${test} ? null : ${branch(t, value, type)}`, type, Precedence.Conditional);
  };
  return guarded(staticOwnerOf(t, inner) ?? expression(t, inner));
}

/** The Java of a path such as "a.b" or "1", as Flink's field expressions spell it, and what it reads. */
export function fieldPath(
  t: Translation,
  record: Code,
  path: string | number,
  node: ts.Node,
): { javaName: string; value: Code } {
  const isOneField = record.type.shape.fields.has(String(path));
  let value = record;
  for (const name of isOneField ? [String(path)] : String(path).split(".")) {
    const { kind } = known(value, node).type;
    const position = /^f?(\d+)$/.exec(name)?.[1];
    if (kind === "tuple" && position) value = itemOf(t, value, Number(position), node);
    else if (kind === "record" || t.owners.has(value.type.shape.className)) value = fieldOf(t, value, name, node);
    else if (kind === "list" || kind === "class" || kind === "dictionary" || !["0", "*"].includes(name))
      throw unsupported(node);
  }
  const javaName =
    typeof path === "number" && record.type.kind !== "record"
      ? String(path)
      : stringLiteral(value.text.slice(record.text.length + 1) || "*");
  return { javaName, value };
}
