// Translates declarations of variables and parameters, including destructuring.
import ts from "typescript";
import { nameOf } from "../analysis/constants.ts";
import { descendantsOf, isFunction } from "../analysis/script.ts";
import { changedBy, isWithin } from "../analysis/usage.ts";
import { fieldOf, itemOf } from "../expressions/access.ts";
import { restOf } from "../expressions/collections.ts";
import { expression } from "../expressions/expressions.ts";
import { logical } from "../expressions/logic.ts";
import { type Code, code, isPath, stored } from "../output/code.ts";
import { absent } from "../output/literals.ts";
import { call } from "../output/text.ts";
import { nullOrUndefined, unsupported } from "../refusal.ts";
import { placeholder, type Translation } from "../translation.ts";
import { annotate } from "../types/annotations.ts";
import { asList, assign, convert, isAbsent, known } from "../types/conversions.ts";
import { suggestName } from "../types/records.ts";
import { boxedType, javaType } from "../types/type-names.ts";
import type { Type } from "../types/type.ts";
import type { Declaration } from "./scope.ts";

/** Java's lambdas and inner classes can read only variables that never change. */
const needsCell = (t: Translation, declaration: Declaration): boolean =>
  t.usage.isAssigned(declaration) && t.usage.isCaptured(declaration);

const ZEROS: Partial<Record<string, string>> = { long: "0", int: "0", double: "0", boolean: "false" };

function isSetBeforeUse(t: Translation, declaration: Declaration): boolean {
  const isChecked = !(t.checker.getTypeAtLocation(declaration).flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown));
  return isChecked && !t.usage.referencesTo(declaration).some((each) => t.script.mayBeUnset(each));
}

/** `read` gets the variable's type. Without it, the variable starts out undefined. */
export function declare(
  t: Translation,
  declaration: Declaration,
  read?: (expected: Type) => Code,
  isCell = needsCell(t, declaration),
): string[] {
  const type = t.slot(declaration);
  const annotation = ts.isBindingElement(declaration) ? undefined : declaration.type;
  annotate(t, annotation, type);
  if (!ts.isIdentifier(declaration.name)) return destructure(t, declaration.name, read!(type), annotation && type);

  // In Java a variable is in scope in its own initializer.
  const name = t.claimName(declaration.name.text);
  const value = read ? t.attempt(() => read(type), placeholder()) : absent("mayBeUndefined");
  type.traits.mayBeMissing ||= value.type.traits.mayBeMissing;
  // Java cannot prove that the variable is assigned before it is read, so it gets an initial value that is never used.
  const isUnset = !read && !isCell && annotation && !type.isNullable && isSetBeforeUse(t, declaration);
  const text = isUnset
    ? (ZEROS[javaType(t, type)] ?? "null")
    : isCell
      ? convert(t, value, type).text
      : assign(t, value, type);
  suggestName(type, declaration.name.text);
  const javaName = isCell ? `Cell<${boxedType(t, type)}>` : javaType(t, type);
  t.pass.variables.set(declaration, {
    name,
    javaName,
    code: isCell ? code(`${name}.value`, type) : { ...stored(name, type), isUnchecked: value.isUnchecked },
  });
  const initial = isCell ? call("new Cell<>", text) : text.replace(/^Lists\.<[^()]*>of\(\)$/, "new ArrayList<>()");
  return [`${javaName} ${name} = ${initial};`];
}

/** A default takes the place of undefined, and not of null. */
export function orDefault(
  t: Translation,
  { initializer }: ts.BindingElement | ts.ParameterDeclaration,
  value: Code,
): Code {
  if (!initializer || !(value.type.traits.mayBeUndefined || value.type.traits.mayBeMissing)) return value;
  if (value.type.traits.mayBeNull) throw nullOrUndefined(initializer.parent);
  return isAbsent(value)
    ? expression(t, initializer)
    : logical(t, initializer, "??", value, () => expression(t, initializer));
}

/** Whether a destructured field never changes. It then needs no variable, and the lambda can stay an expression. */
function isAlias(t: Translation, element: ts.BindingElement, read: () => Code): boolean {
  if (!ts.isIdentifier(element.name) || element.initializer || t.usage.isCaptured(element)) return false;
  const value = t.attempt(read, placeholder());
  if (isPath(value))
    t.pass.variables.set(element, { name: value.text, javaName: javaType(t, value.type), code: value });
  return isPath(value);
}

function destructure(t: Translation, pattern: ts.BindingPattern, value: Code, declared?: Type): string[] {
  if (declared) t.flows.flow(declared, value.type);
  const lines: string[] = [];
  let whole = value;
  const isListed = value.isIterable && pattern.elements.length > 1;
  const isReadOften =
    pattern.elements.length > 1 || (ts.isObjectBindingPattern(pattern) && pattern.elements[0]?.dotDotDotToken);
  if (value.type.kind !== "unknown" && (isListed || (!isPath(value) && isReadOften))) {
    whole = code(t.claimName(ts.isArrayBindingPattern(pattern) ? "parts" : "whole"), value.type);
    lines.push(`${javaType(t, value.type)} ${whole.text} = ${isListed ? asList(t, value, pattern).text : value.text};`);
  }
  const part = (element: ts.BindingElement, index: number): Code => {
    known(whole, pattern);
    if (ts.isArrayBindingPattern(pattern)) {
      if (!element.dotDotDotToken) return itemOf(t, whole, index, element);
      const list = asList(t, whole, element);
      return code(call("Lists.slice", list.text, String(index)), list.type);
    }
    if (element.dotDotDotToken) return restOf(t, whole, element);
    const name = nameOf(t, element.propertyName ?? (element.name as ts.Identifier));
    if (name === undefined) throw unsupported(element);
    return fieldOf(t, whole, name, element);
  };
  const { parent: fn } = pattern.parent;
  const canAlias =
    ts.isArrowFunction(fn) &&
    !ts.isBlock(fn.body) &&
    !descendantsOf(fn).some((each) =>
      ts.isCallExpression(each) ? changedBy(each) || ts.isIdentifier(each.expression) : changedBy(each),
    );
  pattern.elements.forEach((element, index) => {
    if (!ts.isBindingElement(element)) return;
    if (ts.isIdentifier(element.name) && t.usage.referencesTo(element).length === 0) return;
    if (canAlias && isAlias(t, element, () => part(element, index))) return;
    lines.push(...t.withPrelude(() => declare(t, element, () => orDefault(t, element, part(element, index)))));
  });
  return lines;
}

/** Whether the variable is read more than once. An `Iterable` is then copied, so that every use sees the same list. */
function isReadAgain(t: Translation, declaration: Declaration): boolean {
  const [use, another] = t.usage.referencesTo(declaration);
  const repeats = (node: ts.Node): boolean =>
    isFunction(node) ||
    (ts.isIterationStatement(node, false) && !(ts.isForOfStatement(node) && isWithin(use!, node.expression)));
  return another !== undefined || (use !== undefined && ts.findAncestor(use, repeats) !== declaration.parent);
}

interface Received {
  name: string;
  /** The statements that declare the script's variables from this value. */
  lines: string[];
}

/** Names a value that Java passes in: a parameter, or the item of a loop. */
export function receive(
  t: Translation,
  declaration: Declaration | undefined,
  otherName: string,
  javaName: string,
  read: (name: string) => Code,
): Received {
  const value = read("");
  const isDirect =
    declaration &&
    ts.isIdentifier(declaration.name) &&
    // Only a function of the script's own has parameters whose types can widen.
    !(value.type === t.slot(declaration) ? needsCell(t, declaration) : t.usage.isAssigned(declaration)) &&
    !(value.isIterable && isReadAgain(t, declaration));
  if (declaration && !ts.isBindingElement(declaration)) annotate(t, declaration.type, value.type);
  if (isDirect) {
    const name = t.claimName(
      declaration.name
        .getText()
        .replace(/^_+(?=\p{L})/u, "")
        .replace(/^_+$/, otherName),
    );
    t.pass.variables.set(declaration, { name, javaName, code: read(name) });
    return { name, lines: [] };
  }
  const name = t.claimName(otherName === declaration?.name.getText() ? `${otherName}Given` : otherName);
  return { name, lines: declaration ? t.withPrelude(() => declare(t, declaration, () => read(name))) : [] };
}
