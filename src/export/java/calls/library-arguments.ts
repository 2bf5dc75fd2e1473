// Whether an argument fits one of the library's parameters, and how it is passed.
import ts from "typescript";
import { constantOf } from "../analysis/constants.ts";
import {
  abstractMembersOf,
  arityOf,
  type Callable,
  callableOf,
  forwardedFunction,
  implementation,
  implementedBy,
  isImplementation,
  keyByFields,
  objectWithMethods,
} from "../declarations/callbacks.ts";
import { methodsOf } from "../declarations/classes.ts";
import { fieldPath } from "../expressions/access.ts";
import { expression } from "../expressions/expressions.ts";
import { isVariable, type TypeNotation } from "../library/declare.ts";
import { LIBRARY } from "../library/library.ts";
import { type Code, code, operand } from "../output/code.ts";
import { call } from "../output/text.ts";
import { byIdentity, mixedTypes, unsupported } from "../refusal.ts";
import type { Translation } from "../translation.ts";
import { asIndex, asList, asText, convert, finite, isAbsent, known, numeric, truthy } from "../types/conversions.ts";
import { type Bindings, instantiate, interfaceOf, isA, superclassOf } from "../types/hierarchy.ts";
import { Type } from "../types/type.ts";

/**
 * An argument of a library call. A function has no `value`, since only its parameter's type says which interface it
 * implements.
 */
export interface Argument {
  node: ts.Expression;
  value?: Code;
  /** The functions that implement the interface, one for each method. */
  callables?: Callable[];
}

const NUMBERS = ["long", "int", "double"];
const LISTS = ["List", "Iterable", "Collection"];

export function argumentOf(t: Translation, node: ts.Expression): Argument {
  const value = isImplementation(t, node) ? undefined : expression(t, node);
  const callee = value && forwardedFunction(t, node, value);
  return callee ? { node, callables: [callee] } : { node, value };
}

function canImplement(
  t: Translation,
  node: ts.Node | undefined,
  callables: readonly Callable[] | undefined,
  notation: TypeNotation,
): boolean {
  if (!LIBRARY.get(notation.name)?.form) return false;
  const wanted = abstractMembersOf(
    t,
    instantiate(notation, () => new Type()),
  ).map(({ member }) => member);
  if (callables)
    return (
      wanted.length === callables.length &&
      callables.every((each, index) => arityOf(each) <= wanted[index]!.parameters!.length)
    );
  const methods = methodsOf(t, node as ts.ClassLikeDeclaration);
  // Both of the old assigners extract timestamps.
  const telling = wanted.filter(({ name }) => wanted.length === 1 || name !== "extractTimestamp");
  return telling.some(({ name, parameters }) => methods.has(name) && arityOf(methods.get(name)!) <= parameters!.length);
}

function fitsAsWritten(t: Translation, node: ts.Expression, notation: TypeNotation): boolean {
  const callable = callableOf(t, node);
  return canImplement(t, objectWithMethods(t, node), callable && [callable], notation);
}

export function fits(t: Translation, { node, value, callables }: Argument, notation: TypeNotation): boolean {
  const { name } = notation;
  if (callables) return canImplement(t, undefined, callables, notation);
  if (!value) return fitsAsWritten(t, node, notation);
  const { type } = value;
  const form = LIBRARY.get(name)?.form;
  if (isVariable(notation) || ["Comparable", "boolean"].includes(name) || isAbsent(value)) return true;
  if (name === "Field" || (name === "KeySelector" && ["string", "long"].includes(type.kind)))
    return constantOf(t, node) !== undefined;
  if (type.kind === "unknown" && form) {
    const source = t.usage.resolve(node);
    return t.isSettled && (!isImplementation(t, source) || fitsAsWritten(t, source, notation));
  }
  if (name === "Whole") return type.kind === "long";
  if (NUMBERS.includes(name)) return type.isNumber;
  if (name === "String") return type.kind === "string";
  if (name === "Duration" || name === "Millis") return type.isNumber || isA(t, type, "Duration");
  if (name === "Dictionary") return type.kind === "record" || type.kind === "dictionary";
  if (name === "RegExp" && isA(t, type, "GlobalRegExp")) return true;
  if (LISTS.includes(name))
    return ["list", "tuple", "string"].includes(type.kind) || ["Set", "Map", "MapState"].includes(type.shape.className);
  const owner = t.owners.get(type.shape.className);
  const isFree = owner && interfaceOf(t, owner).kind === "unknown" && !(form === "class" && superclassOf(t, owner));
  return isA(t, type, name) || Boolean(isFree && canImplement(t, owner, undefined, notation));
}

export function passArgument(
  t: Translation,
  { node, value, callables }: Argument,
  notation: TypeNotation,
  bindings: Bindings,
): string {
  const expected = (): Type => instantiate(notation, bindings);
  if (callables) return implementedBy(t, callables, expected()).text;
  if (!value) {
    const { text, type } = implementation(t, node, expected());
    // A callback that has to return a list also returned something else.
    if (notation.args.some(({ name }, place) => name === "List" && type.shape.args[place]?.kind === "mixed"))
      throw mixedTypes(node);
    return text;
  }
  const field = constantOf(t, node);
  if (notation.name === "KeySelector" && field !== undefined)
    return implementedBy(t, [keyByFields(t, [node])], expected()).text;
  if (notation.name === "Field") {
    const path = fieldPath(t, code("record", bindings("T")), field!, node);
    if (path.value.type.kind === "mixed") throw mixedTypes(node);
    return path.javaName;
  }
  return convertForLibrary(t, value, notation, bindings, node);
}

/** Converts a value to a type of the library, as an argument or as a callback's result. */
export function convertForLibrary(
  t: Translation,
  value: Code,
  notation: TypeNotation,
  bindings: Bindings,
  node: ts.Node,
): string {
  const { name } = notation;
  const { type } = value;
  if (name === "Comparable" && !type.isNumber && !["string", "boolean", "unknown"].includes(type.kind))
    throw byIdentity(node);
  if (name === "boolean") return truthy(value, node).text;
  if (name === "int") return asIndex(value, node);
  if (name === "double") return finite(numeric(value, node)).text;
  if (name === "String") return type.kind === "string" ? value.text : asText(t, value, node).text;
  if (name === "Millis" && isA(t, type, "Duration")) return `${operand(value)}.toMillis()`;
  if (["long", "Whole", "Millis"].includes(name) || (name === "Duration" && type.isNumber)) {
    if (!known(value, node).type.isNumber) throw mixedTypes(node);
    const whole = type.kind === "long" ? value.text : call("Js.whole", value.text);
    return name === "Duration" ? call("Duration.ofMillis", whole) : whole;
  }
  if (name === "Dictionary") t.flows.loosen(type.shape, new Type());
  if (name === "RegExp") return value.text;
  const target = instantiate({ ...notation, absence: undefined }, bindings);
  const owner = t.owners.get(type.shape.className);
  const isAdopted =
    LIBRARY.get(name)?.form &&
    !isA(t, type, name) &&
    !isAbsent(value) &&
    fits(t, { node: node as ts.Expression, value }, notation);
  if (isAdopted) t.flows.unify(owner ? interfaceOf(t, owner) : type, target);
  if (LISTS.includes(name)) return convert(t, asList(t, value, node), target).text;
  if (LIBRARY.has(name) && name !== "Dictionary" && !isAbsent(value) && !isA(t, known(value, node).type, name))
    throw unsupported(node);
  if (!notation.absence) return convert(t, value, target).text;
  t.flows.flow(type.present(), target);
  return convert(t, value, target.with({})).text;
}
