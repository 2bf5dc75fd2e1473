// The script's classes, and its objects that have methods, where they are used.
import ts from "typescript";
import { type Behaviour, behaviourOf } from "./callbacks.ts";
import { membersIn } from "./class-bodies.ts";
import { type Code, code, operand, stored } from "../output/code.ts";
import { declareEnums } from "../types/enums.ts";
import { interfaceOf, membersOf, superclassOf } from "../types/hierarchy.ts";
import {
  baseOf,
  constructorOf,
  type Element,
  elementsOf,
  extendsClauseOf,
  familyOf,
  functionIn,
  heirsOf,
  isAbstract,
  isContract,
  isStatic,
  keyOf,
  lineageOf,
  type Owner,
  typeOfClass,
} from "../analysis/inheritance.ts";
import { argumentOf } from "../calls/library-arguments.ts";
import { type Call, constructorArguments, methodCall } from "../calls/library-calls.ts";
import { argumentsOf, OBJECT_METHODS, pass, resultOf } from "./local-functions.ts";
import { isClassNameTaken } from "../types/records.ts";
import { unsupported } from "../refusal.ts";
import { bare } from "../analysis/script.ts";
import { call, classBody, identifier, unusedName } from "../output/text.ts";
import type { Translation } from "../translation.ts";
import { Type } from "../types/type.ts";
import { boxedType } from "../types/type-names.ts";
import { type FunctionNode, isFunction } from "../analysis/usage.ts";
import { namesSeenFrom } from "../statements/variables.ts";

export function valueOf(element: Element): ts.Expression | undefined {
  if (ts.isShorthandPropertyAssignment(element)) return element.name;
  return ts.isPropertyAssignment(element) || ts.isPropertyDeclaration(element) ? element.initializer : undefined;
}

export function behaviourIn(t: Translation, element: Element): Behaviour | undefined {
  const value = valueOf(element);
  return value ? behaviourOf(t, value) : functionIn(element);
}

/** With those that it inherits from the script's classes. */
export function methodsOf(t: Translation, owner: Owner): Map<string, Behaviour> {
  const entries = lineageOf(t, owner)
    .toReversed()
    .flatMap(elementsOf)
    .map((element) => [keyOf(element), behaviourIn(t, element)] as const);
  return new Map(entries.filter((entry): entry is [string, Behaviour] => entry[1] !== undefined));
}

/** Those that it declares itself. */
export function fieldsOf(t: Translation, owner: Owner): Element[] {
  const constructor = constructorOf(owner);
  const isField = (each: Element): boolean =>
    (ts.isPropertyDeclaration(each) || ts.isPropertySignature(each) || valueOf(each) !== undefined) &&
    keyOf(each) !== "" &&
    !behaviourIn(t, each);
  return [
    ...(constructor?.parameters.filter((each) => ts.isParameterPropertyDeclaration(each, constructor)) ?? []),
    ...elementsOf(owner).filter(isField),
  ];
}

/** A field as Java has it. One that a subclass declares again is still its base's. */
interface Field {
  element: Element;
  name: string;
  type: Type;
}

export function fieldNamed(t: Translation, owner: Owner, key: string): Field | undefined {
  const declared = lineageOf(t, owner).flatMap((each) => fieldsOf(t, each).filter((field) => keyOf(field) === key));
  const element = key.startsWith("#") || declared.some(isStatic) ? declared[0] : declared.at(-1);
  if (!element) return undefined;
  // A field would hide a variable of the same name that a class captures.
  const captured = new Set(familyOf(t, owner).flatMap((each) => [...namesSeenFrom(t, each)]));
  const name = unusedName(identifier(key.replace("#", "")), (each) => captured.has(each));
  return { element, name, type: t.slot(element, "field") };
}

/** Those of an instance, with the inherited ones first. */
export function instanceFieldsOf(t: Translation, owner: Owner): Field[] {
  const declared = lineageOf(t, owner)
    .toReversed()
    .flatMap((each) => fieldsOf(t, each));
  const keys = new Set(declared.filter((each) => !isStatic(each)).map(keyOf));
  return Array.from(keys, (key) => fieldNamed(t, owner, key)!);
}

export function typeOf(t: Translation, owner: Owner): Type {
  const wanted =
    ts.isClassDeclaration(owner) || ts.isInterfaceDeclaration(owner)
      ? identifier(owner.name?.text ?? "Main")
      : `#${owner.pos}`;
  if (!typeOfClass(t, owner))
    t.owners.set(
      unusedName(wanted, (each) => isClassNameTaken(t, each)),
      owner,
    );
  return typeOfClass(t, owner)!;
}

/** The class that it extends, the script's or the library's. */
export function parentOf(t: Translation, owner: Owner): Type | undefined {
  const base = baseOf(t, owner);
  return base ? typeOf(t, base) : superclassOf(t, owner);
}

export const isImplemented = (t: Translation, node: ts.Node): node is ts.InterfaceDeclaration =>
  isContract(node) && heirsOf(t, node).length > 1;

/** Before any record is named, as the script's own names come first. */
export function nameClasses(t: Translation): void {
  for (const node of t.usage.nodes) if (ts.isClassDeclaration(node) || isImplemented(t, node)) typeOf(t, node);
  declareEnums(t);
}

export function thisOwnerOf(node: ts.Node): Owner | undefined {
  const member = ts.findAncestor(
    node.parent,
    (each) => (isFunction(each) && !ts.isArrowFunction(each)) || ts.isPropertyDeclaration(each),
  );
  const owner = member && (ts.isPropertyAssignment(member.parent) ? member.parent : member).parent;
  return owner && (ts.isClassLike(owner) || ts.isObjectLiteralExpression(owner)) ? owner : undefined;
}

export function selfOf(t: Translation, node: ts.Node): Code {
  const owner = thisOwnerOf(node);
  const type = owner && (node.kind === ts.SyntaxKind.SuperKeyword ? parentOf(t, owner) : typeOf(t, owner));
  if (!type) throw unsupported(node);
  return code(node.getText(), type);
}

/** A class's own name, before one of its static members. */
export function staticOwnerOf(t: Translation, node: ts.Expression): Code | undefined {
  const declaration = t.usage.declarationOf(bare(node));
  if (!declaration || !ts.isClassDeclaration(declaration) || !isTranslatable(t, declaration)) return undefined;
  const type = typeOf(t, declaration);
  return code(type.shape.className, type);
}

/** `Object` has these with other results, or as final. */
export const methodName = (key: string): string =>
  OBJECT_METHODS.includes(key) ? `${key}Method` : identifier(key.replace("#", ""));

const calleeOf = (value: Code, key: string): string =>
  `${value.text === "this" ? "" : `${operand(value)}.`}${methodName(key)}`;

export function getterOf(t: Translation, { type }: Code, key: string): FunctionNode | undefined {
  const owner = t.owners.get(type.shape.className);
  const getter =
    owner &&
    lineageOf(t, owner)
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

/** The fields of an instance of one of the script's classes. */
export function fieldTypesOf(t: Translation, { shape }: Type): [string, Type][] {
  const owner = t.owners.get(shape.className);
  return owner
    ? heirsOf(t, owner)
        .flatMap((each) => instanceFieldsOf(t, each))
        .map(({ element, type }) => [keyOf(element), type])
    : [];
}

export function ownMethodCall(t: Translation, node: ts.CallExpression, value: Code, key: string): Code | undefined {
  const owner = t.owners.get(value.type.shape.className);
  const fn = owner && methodsOf(t, owner).get(key);
  const inherited = membersOf(t, value.type).find(({ member }) => member.name === key);
  if (inherited?.member.modifier && value.text === "super") {
    // The script may leave out what Java's method takes, as `super.open()` does.
    const omitted = (t.frame.received ?? []).slice(node.arguments.length).map((each) => ({ node, value: each }));
    return methodCall(t, node, value, key, [...node.arguments.map((each) => argumentOf(t, each)), ...omitted]);
  }
  if (!fn || inherited) return undefined;
  if ("invoke" in fn) throw unsupported(node.expression);
  return resultOf(t, fn, call(calleeOf(value, key), ...pass(t, node, fn, argumentsOf(t, node.arguments))));
}

export const isTranslatable = (t: Translation, owner: Owner): boolean =>
  !extendsClauseOf(lineageOf(t, owner).at(-1)!) || superclassOf(t, owner) !== undefined;

export function classMadeBy(
  t: Translation,
  { expression: made }: ts.NewExpression,
): ts.ClassLikeDeclaration | undefined {
  const owner = t.usage.declarationOf(bare(made)) ?? bare(made);
  return ts.isClassLike(owner) ? owner : undefined;
}

/** Its own, or the one that it inherits. */
export const nearestConstructorOf = (t: Translation, owner: Owner): FunctionNode | undefined =>
  lineageOf(t, owner).map(constructorOf).find(Boolean);

/** For the constructor of a class of the script's, or of the library's. */
function argumentsFor(t: Translation, node: Call, type: Type): string[] {
  const owner = t.owners.get(type.shape.className);
  const constructor = owner && nearestConstructorOf(t, owner);
  if (!constructor) return constructorArguments(t, node, type);
  t.frame.throws ||= t.knows(constructor, "throws");
  return pass(t, node, constructor, argumentsOf(t, node.arguments));
}

export function superCall(t: Translation, node: ts.CallExpression): Code {
  return code(call("super", ...argumentsFor(t, node, selfOf(t, node.expression).type)), new Type("void"));
}

export function newInstance(t: Translation, node: ts.NewExpression, owner: ts.ClassLikeDeclaration): Code {
  const type = ts.isClassExpression(owner) ? parentOf(t, owner) : typeOf(t, owner);
  if (!type || !isTranslatable(t, owner) || isAbstract(owner)) throw unsupported(node);
  const args = argumentsFor(t, node, type);
  if (ts.isClassExpression(owner)) return anonymousClass(t, owner, type, args);
  return code(call(`new ${type.shape.className}`, ...args), type);
}

export function anonymousClass(t: Translation, owner: Owner, parent: Type, args: readonly string[]): Code {
  const constructor = constructorOf(owner);
  if (constructor) throw unsupported(constructor);
  if (!parentOf(t, owner)) t.flows.unify(interfaceOf(t, owner), parent);
  const members = membersIn(t, owner);
  return code(classBody(call(`new ${boxedType(t, parent)}`, ...args), members), parent);
}
