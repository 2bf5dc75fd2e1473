// Translates uses of the methods and fields of the script's classes, and of its objects that have methods.
import ts from "typescript";
import {
  constructorOf,
  type Element,
  elementsOf,
  functionIn,
  keyOf,
  withSuperclasses,
  type Owner,
} from "../analysis/inheritance.ts";
import type { FunctionNode } from "../analysis/script.ts";
import { type Code, code, operand, stored } from "../output/code.ts";
import { call, classBody, identifier } from "../output/text.ts";
import { unsupported } from "../refusal.ts";
import type { Translation } from "../translation.ts";
import { fieldNamed, valueOf } from "../types/class-members.ts";
import { interfaceOf } from "../types/hierarchy.ts";
import { parentOf } from "../types/own-classes.ts";
import { boxedType } from "../types/type-names.ts";
import { Type } from "../types/type.ts";
import { type Callable, callableOf } from "./callbacks.ts";
import { membersIn } from "./class-bodies.ts";
import { OBJECT_METHODS, resultOf } from "./local-functions.ts";

export function callableIn(t: Translation, element: Element): Callable | undefined {
  const value = valueOf(element);
  return value ? callableOf(t, value) : functionIn(element);
}

/** Returns a class's methods, including those that it inherits from the script's classes. */
export function methodsOf(t: Translation, owner: Owner): Map<string, Callable> {
  const entries = withSuperclasses(t, owner)
    .toReversed()
    .flatMap(elementsOf)
    .map((element) => [keyOf(element), callableIn(t, element)] as const);
  return new Map(entries.filter((entry): entry is [string, Callable] => entry[1] !== undefined));
}

/** Renames a method if Java's `Object` has one of that name, which is final or has another result type. */
export const methodName = (key: string): string =>
  OBJECT_METHODS.includes(key) ? `${key}Method` : identifier(key.replace("#", ""));

export const calleeOf = (value: Code, key: string): string =>
  `${value.text === "this" ? "" : `${operand(value)}.`}${methodName(key)}`;

export function getterOf(t: Translation, { type }: Code, key: string): FunctionNode | undefined {
  const owner = t.owners.get(type.shape.className);
  const getter =
    owner &&
    withSuperclasses(t, owner)
      .flatMap(elementsOf)
      .find((each) => ts.isGetAccessor(each) && keyOf(each) === key);
  return getter && functionIn(getter);
}

export function ownField(t: Translation, value: Code, key: string): Code | undefined {
  const getter = getterOf(t, value, key);
  if (getter) return resultOf(t, getter, call(calleeOf(value, key)));
  const owner = t.owners.get(value.type.shape.className);
  const field = owner && fieldNamed(t, owner, key);
  if (!field) return undefined;
  const { name, type } = field;
  return stored(value.text === "this" && !t.frame.names.has(name) ? name : `${operand(value)}.${name}`, type);
}

export function anonymousClass(t: Translation, owner: Owner, parent: Type, args: readonly string[]): Code {
  const constructor = constructorOf(owner);
  if (constructor) throw unsupported(constructor);
  if (!parentOf(t, owner)) t.flows.unify(interfaceOf(t, owner), parent);
  const members = membersIn(t, owner);
  return code(classBody(call(`new ${boxedType(t, parent)}`, ...args), members), parent);
}
