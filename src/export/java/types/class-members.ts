// The fields and methods of the script's classes, as far as they are known without translating their bodies.
import ts from "typescript";
import {
  constructorOf,
  type Element,
  elementsOf,
  classHierarchyOf,
  functionIn,
  withSubclasses,
  isStatic,
  keyOf,
  withSuperclasses,
  type Owner,
} from "../analysis/inheritance.ts";
import { unwrap, isFunction } from "../analysis/script.ts";
import { identifier, unusedName } from "../output/text.ts";
import { unsupported } from "../refusal.ts";
import { namesSeenFrom } from "../statements/scope.ts";
import type { Translation } from "../translation.ts";
import { isA } from "./hierarchy.ts";
import { classOf, Type } from "./type.ts";

export function valueOf(element: Element): ts.Expression | undefined {
  if (ts.isShorthandPropertyAssignment(element)) return element.name;
  return ts.isPropertyAssignment(element) || ts.isPropertyDeclaration(element) ? element.initializer : undefined;
}

/** Whether a member is a function, or holds one that is written in place or passed by name. */
function isMethod(t: Translation, element: Element): boolean {
  const value = valueOf(element);
  if (!value) return functionIn(element) !== undefined;
  const node = unwrap(value);
  return (
    isFunction(node) ||
    t.usage.functionOf(t.usage.declarationOf(node)) !== undefined ||
    t.calls.converters.has(t.usage.libraryNameOf(node) ?? "")
  );
}

/** Whether the class has a method of this name, which it may inherit from one of the script's classes. */
export function hasMethod(t: Translation, owner: Owner, key: string): boolean {
  return withSuperclasses(t, owner)
    .flatMap(elementsOf)
    .some((element) => keyOf(element) === key && isMethod(t, element));
}

/** The fields that the class declares itself. */
export function fieldsOf(t: Translation, owner: Owner): Element[] {
  const constructor = constructorOf(owner);
  const isField = (each: Element): boolean =>
    (ts.isPropertyDeclaration(each) || ts.isPropertySignature(each) || valueOf(each) !== undefined) &&
    keyOf(each) !== "" &&
    !isMethod(t, each);
  return [
    ...(constructor?.parameters.filter((each) => ts.isParameterPropertyDeclaration(each, constructor)) ?? []),
    ...elementsOf(owner).filter(isField),
  ];
}

/** A field as Java has it. If a subclass declares it again, it still belongs to the base class. */
interface Field {
  element: Element;
  name: string;
  type: Type;
}

export function fieldNamed(t: Translation, owner: Owner, key: string): Field | undefined {
  const declared = withSuperclasses(t, owner).flatMap((each) =>
    fieldsOf(t, each).filter((field) => keyOf(field) === key),
  );
  const element = key.startsWith("#") || declared.some(isStatic) ? declared[0] : declared.at(-1);
  if (!element) return undefined;
  // A field would hide a variable of the same name that a class captures.
  const captured = new Set(classHierarchyOf(t, owner).flatMap((each) => [...namesSeenFrom(t, each)]));
  const name = unusedName(identifier(key.replace("#", "")), (each) => captured.has(each));
  return { element, name, type: t.slot(element, "field") };
}

/** Returns the instance fields, with the inherited ones first. */
export function instanceFieldsOf(t: Translation, owner: Owner): Field[] {
  const declared = withSuperclasses(t, owner)
    .toReversed()
    .flatMap((each) => fieldsOf(t, each));
  const keys = new Set(declared.filter((each) => !isStatic(each)).map(keyOf));
  return Array.from(keys, (key) => fieldNamed(t, owner, key)!);
}

/** The fields of an instance of one of the script's classes. */
export function fieldTypesOf(t: Translation, { shape }: Type): [string, Type][] {
  const owner = t.owners.get(shape.className);
  return owner
    ? withSubclasses(t, owner)
        .flatMap((each) => instanceFieldsOf(t, each))
        .map(({ element, type }) => [keyOf(element), type])
    : [];
}

/** Refuses the code if one of the script's error classes sets its own name, which `JsError` cannot know. */
export function refuseOwnErrorName(t: Translation, node: ts.Node): void {
  const errors = [...t.owners].filter(([name]) => isA(t, classOf(name), "Error"));
  if (errors.some(([, owner]) => /\b(name|toString)\b/.test(owner.getText()))) throw unsupported(node);
}
