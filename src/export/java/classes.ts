// The script's classes, and its objects that have methods.
import ts from "typescript";
import { annotate, nameTypeArguments } from "./annotations.ts";
import { markUntranslated } from "./bodies.ts";
import { type Behaviour, behaviourOf, omitted, overriding, parameterType } from "./callbacks.ts";
import { type Code, code, operand, stored } from "./code.ts";
import { assign } from "./conversions.ts";
import { declareEnums } from "./enums.ts";
import { absent, expression } from "./expressions.ts";
import {
  ancestryOf,
  bindingsOf,
  checkpointInterfaceWith,
  interfaceOf,
  libraryClassOf,
  membersOf,
  parentsOf,
  superclassOf,
} from "./hierarchy.ts";
import { constructorArguments } from "./library-calls.ts";
import { argumentsOf, method, OBJECT_METHODS, pass, resultOf } from "./local-functions.ts";
import { identityMethods, isClassNameTaken } from "./records.ts";
import { unnamedHook, unsupported } from "./refusal.ts";
import { bare, commentsAbove, withComments } from "./script.ts";
import { boxedType, javaType, withTypes } from "./type-names.ts";
import { block, call, classBody, identifier, unusedName } from "./text.ts";
import type { Translation } from "./translation.ts";
import { classOf, type Type } from "./type.ts";
import { changedBy, type FunctionNode, isFunction, isWithin } from "./usage.ts";
import { namesSeenFrom } from "./variables.ts";

type Owner = ts.ClassLikeDeclaration | ts.ObjectLiteralExpression;
type Element = ts.ClassElement | ts.ObjectLiteralElementLike | ts.ParameterDeclaration;

const isStatic = (node: Element): boolean => Boolean(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Static);
const elementsOf = (owner: Owner): readonly Element[] => (ts.isClassLike(owner) ? owner.members : owner.properties);
const keyOf = ({ name }: Element): string => (name && "text" in name ? name.text : "");
const extendsClauseOf = (owner: Owner): ts.ExpressionWithTypeArguments | undefined =>
  ts.isClassLike(owner)
    ? owner.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)?.types[0]
    : undefined;

function valueOf(element: Element): ts.Expression | undefined {
  if (ts.isShorthandPropertyAssignment(element)) return element.name;
  return ts.isPropertyAssignment(element) || ts.isPropertyDeclaration(element) ? element.initializer : undefined;
}

function behaviourIn(t: Translation, element: Element): Behaviour | undefined {
  const value = valueOf(element);
  return (ts.isMethodDeclaration(element) || ts.isGetAccessor(element)) && isFunction(element)
    ? element
    : value && behaviourOf(t, value);
}

export function methodsOf(t: Translation, owner: Owner): Map<string, Behaviour> {
  const entries = elementsOf(owner).map((element) => [keyOf(element), behaviourIn(t, element)] as const);
  return new Map(entries.filter((entry): entry is [string, Behaviour] => entry[1] !== undefined));
}

const constructorOf = (owner: Owner): FunctionNode | undefined =>
  elementsOf(owner).find(
    (each): each is ts.ConstructorDeclaration & FunctionNode => ts.isConstructorDeclaration(each) && isFunction(each),
  );

function fieldsOf(t: Translation, owner: Owner): Element[] {
  const constructor = constructorOf(owner);
  const isField = (each: Element): boolean =>
    (ts.isPropertyDeclaration(each) || valueOf(each) !== undefined) && keyOf(each) !== "" && !behaviourIn(t, each);
  return [
    ...(constructor?.parameters.filter((each) => ts.isParameterPropertyDeclaration(each, constructor)) ?? []),
    ...elementsOf(owner).filter(isField),
  ];
}

/** A field would hide a variable of the same name that the class captures. */
function fieldName(t: Translation, owner: Owner, field: Element): string {
  const captured = namesSeenFrom(t, owner);
  return unusedName(identifier(keyOf(field).replace("#", "")), (name) => captured.has(name));
}

function typeOf(t: Translation, owner: Owner): Type {
  const known = [...t.owners].find(([, each]) => each === owner)?.[0];
  const wanted = ts.isClassDeclaration(owner) ? identifier(owner.name?.text ?? "Main") : `#${owner.pos}`;
  const name = known ?? unusedName(wanted, (each) => isClassNameTaken(t, each));
  t.owners.set(name, owner);
  return classOf(name);
}

/** Before any record is named, as the script's own names come first. */
export function nameClasses(t: Translation): void {
  for (const node of t.usage.nodes) if (ts.isClassDeclaration(node)) typeOf(t, node);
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
  const type = owner && (node.kind === ts.SyntaxKind.SuperKeyword ? superclassOf(t, owner) : typeOf(t, owner));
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
const methodName = (key: string): string =>
  OBJECT_METHODS.includes(key) ? `${key}Method` : identifier(key.replace("#", ""));

const calleeOf = (value: Code, key: string): string =>
  `${value.text === "this" ? "" : `${operand(value)}.`}${methodName(key)}`;

export function getterOf(t: Translation, { type }: Code, key: string): FunctionNode | undefined {
  const owner = t.owners.get(type.shape.className);
  const getter = owner && elementsOf(owner).find((each) => ts.isGetAccessor(each) && keyOf(each) === key);
  return getter && isFunction(getter) ? getter : undefined;
}

export function ownField(t: Translation, value: Code, key: string): Code | undefined {
  const getter = getterOf(t, value, key);
  if (getter) return resultOf(t, getter, call(calleeOf(value, key)));
  const owner = t.owners.get(value.type.shape.className);
  const field = owner && fieldsOf(t, owner).find((each) => keyOf(each) === key);
  if (!field) return undefined;
  const name = fieldName(t, owner, field);
  return stored(
    value.text === "this" && !t.frame.names.has(name) ? name : `${operand(value)}.${name}`,
    t.slot(field, "field"),
  );
}

/** The fields of an instance of one of the script's classes. */
export function fieldTypesOf(t: Translation, { shape }: Type): [string, Type][] {
  const owner = t.owners.get(shape.className);
  return owner ? fieldsOf(t, owner).map((field) => [keyOf(field), t.slot(field, "field")]) : [];
}

export function ownMethodCall(t: Translation, node: ts.CallExpression, value: Code, key: string): Code | undefined {
  const owner = t.owners.get(value.type.shape.className);
  const fn = owner && methodsOf(t, owner).get(key);
  if (!fn || membersOf(t, value.type).some(({ member }) => member.name === key)) return undefined;
  if ("invoke" in fn) throw unsupported(node.expression);
  return resultOf(t, fn, call(calleeOf(value, key), ...pass(t, node, fn, argumentsOf(t, node.arguments))));
}

const isTranslatable = (t: Translation, owner: Owner): boolean =>
  (!extendsClauseOf(owner) || superclassOf(t, owner) !== undefined) &&
  !(ts.isClassLike(owner) && ts.getCombinedModifierFlags(owner) & ts.ModifierFlags.Abstract);

export function classMadeBy(
  t: Translation,
  { expression: made }: ts.NewExpression,
): ts.ClassLikeDeclaration | undefined {
  const owner = t.usage.declarationOf(bare(made)) ?? bare(made);
  return ts.isClassLike(owner) ? owner : undefined;
}

export function newInstance(t: Translation, node: ts.NewExpression, owner: ts.ClassLikeDeclaration): Code {
  if (!isTranslatable(t, owner)) throw unsupported(node);
  const [constructor, parent] = [constructorOf(owner), superclassOf(t, owner)];
  const inherited = (): string[] => (parent ? constructorArguments(t, node, parent) : []);
  if (ts.isClassExpression(owner)) return anonymousClass(t, owner, parent!, inherited());
  const type = typeOf(t, owner);
  t.frame.throws ||= constructor !== undefined && t.knows(constructor, "throws");
  const args = constructor ? pass(t, node, constructor, argumentsOf(t, node.arguments)) : inherited();
  return code(call(`new ${type.shape.className}`, ...args), type);
}

export function anonymousClass(t: Translation, owner: Owner, parent: Type, args: readonly string[]): Code {
  const constructor = constructorOf(owner);
  if (constructor) throw unsupported(constructor);
  if (!extendsClauseOf(owner)) t.flows.unify(interfaceOf(t, owner), parent);
  const members = membersIn(t, owner);
  return code(classBody(call(`new ${boxedType(t, parent)}`, ...args), members), parent);
}

export function declareClass(t: Translation, owner: ts.ClassDeclaration): void {
  if (!isTranslatable(t, owner)) throw unsupported(owner, extendsClauseOf(owner)?.parent ?? owner);
  const type = typeOf(t, owner);
  const { className } = type.shape;
  const { lines } = t.inFrame({ boundary: owner, names: namesSeenFrom(t, owner) }, () => membersIn(t, owner));
  const parents = parentsOf(t, owner);
  const heritage = ["extends", "implements"].flatMap((word) => {
    const named = parents.filter((each) => (libraryClassOf(each)!.form === "class") === (word === "extends"));
    return named.length > 0 ? `${word} ${named.map((each) => boxedType(t, each)).join(", ")}` : [];
  });
  // Any other class may be that of records, which Flink serializes as POJOs and compares as keys.
  const fields = fieldsOf(t, owner).filter((each) => !isStatic(each));
  const asRecord = parents.length
    ? []
    : [
        constructorOf(owner)?.parameters.length ? `public ${className}() {}` : "",
        ...identityMethods(
          t,
          className,
          fields.map((each) => ({ name: fieldName(t, owner, each), type: t.slot(each, "field") })),
        ),
      ];
  const head = `public static class ${className} ${heritage.join(" ") || "implements Serializable"}`;
  t.pass.members.push([...commentsAbove(owner), classBody(head, [...lines, ...asRecord])].join("\n"));
}

/** What Java needs of a subclass and the script may leave out. */
export function remainingMembers(t: Translation, type: Type, written: readonly string[]): string[] {
  const missing = membersOf(t, type).filter(
    ({ member }) => member.modifier === "abstract" && !written.includes(member.name),
  );
  const added = ancestryOf(t, type).map((each) => withTypes(t, libraryClassOf(each)?.adds ?? "", bindingsOf(each)));
  return [...missing.map((found) => omitted(t, found)), ...added];
}

function membersIn(t: Translation, owner: Owner): string[] {
  const type = typeOf(t, owner);
  const [parent, constructor, fields] = [superclassOf(t, owner), constructorOf(owner), fieldsOf(t, owner)];
  const { boundary } = t.frame;
  const inherited = membersOf(t, type);
  if (parent) {
    const annotations = extendsClauseOf(owner)!.typeArguments ?? [];
    annotations.forEach((each, index) =>
      annotate(t, each, parent.shape.args[index + Number(t.knows(owner, "isKeyed"))] ?? t.slot(each, "unused")),
    );
  }
  for (const clause of (ts.isClassLike(owner) && owner.heritageClauses) || [])
    if (clause.token === ts.SyntaxKind.ImplementsKeyword)
      for (const each of clause.types) nameTypeArguments(t, each, type);
  const methods = elementsOf(owner).map((element) => {
    if (fields.includes(element) || ts.isSemicolonClassElement(element)) return "";
    if (element === constructor) return withComments(element, constructorText(t, owner, constructor, fields));
    const [key, behaviour] = [keyOf(element), behaviourIn(t, element)];
    const found = inherited.find(({ member }) => member.name === key && member.modifier);
    if (behaviour && found) return withComments(element, overriding(t, behaviour, found));
    if (checkpointInterfaceWith(key) && inherited.length > 0)
      return block("", [`${markUntranslated(t, element, [unnamedHook(element, key)])};`]);
    // Flink 2 has no other method that it would call.
    if (!behaviour || "invoke" in behaviour || !key || inherited.some(({ member }) => member.name === key))
      return block("", [`${markUntranslated(t, element, [unsupported(element)])};`]);
    const modifiers = `${inherited.length ? "private" : "public"}${isStatic(element) ? " static" : ""}`;
    return withComments(
      element,
      method(t, behaviour, {
        modifiers: key === "toString" ? "public" : modifiers,
        name: methodName(key),
        boundary,
      }),
    );
  });
  const passedOn = inherited.find(({ member }) => member.name === "constructor");
  const parameters = passedOn?.member.parameters!.map(
    (each) => `${parameterType(t, each.type, bindingsOf(passedOn.declarer))} ${each.name}`,
  );
  return [
    fields.map((field) => fieldText(t, owner, field, inherited.length > 0)).join("\n"),
    parameters && !constructor && ts.isClassDeclaration(owner)
      ? block(call(`public ${type.shape.className}`, ...parameters), [
          `${call("super", ...passedOn!.member.parameters!.map(({ name }) => name))};`,
        ])
      : "",
    ...methods,
    ...remainingMembers(t, type, [...methodsOf(t, owner).keys()]),
    ...(t.pass.liftedInto.get(owner) ?? []),
  ];
}

function initialization(t: Translation, owner: Owner, field: Element): string[] {
  const type = t.slot(field, "field");
  const value = ts.isParameter(field) ? t.pass.variables.get(field)!.code : expression(t, valueOf(field)!, type);
  return [`${isStatic(field) ? "" : "this."}${fieldName(t, owner, field)} = ${assign(t, value, type)};`];
}

function fieldText(t: Translation, owner: Owner, field: Element, isOfFunction: boolean): string {
  const [type, name, constructor] = [t.slot(field, "field"), fieldName(t, owner, field), constructorOf(owner)];
  if (ts.isPropertyDeclaration(field) || ts.isParameter(field)) annotate(t, field.type, type);
  const isSetFirst =
    ts.isParameter(field) ||
    valueOf(field) !== undefined ||
    t.usage.nodes.some(
      (node) => constructor && isWithin(node, constructor) && changedBy(node)?.getText() === `this.${keyOf(field)}`,
    );
  if (
    !isSetFirst &&
    !(field as ts.PropertyDeclaration).exclamationToken &&
    (type.isNumber || type.kind === "boolean" || (field as ts.PropertyDeclaration).questionToken)
  )
    t.flows.flow(absent("mayBeUndefined").type, type);
  const modifiers = `${isOfFunction ? "private" : "public"}${isStatic(field) ? " static" : isOfFunction && !isSetFirst ? " transient" : ""}`;
  const head = (): string => `${modifiers} ${javaType(t, type)} ${name}`;
  if (!valueOf(field) || (constructor && !isStatic(field)))
    return ts.isParameter(field) ? `${head()};` : withComments(field, `${head()};`);
  const { lines, refusals } = t.inFrame({ names: namesSeenFrom(t, owner) }, () =>
    t.withPrelude(() => initialization(t, owner, field)),
  );
  if (lines.length === 1 && !refusals.length) {
    const isFinal = isStatic(field) && !t.usage.nodes.some((node) => changedBy(node)?.getText().endsWith(keyOf(field)));
    const declared = isFinal ? head().replace(" static", " static final") : head();
    return withComments(field, declared + lines[0]!.slice(lines[0]!.indexOf(" = ")));
  }
  const setUp = refusals.length ? [`${markUntranslated(t, field, refusals)};`] : lines;
  return withComments(field, `${head()};\n${block(isStatic(field) ? "static" : "", setUp)}`);
}

/** Java would set the fields before the parameters that they may be made from. */
function constructorText(t: Translation, owner: Owner, fn: FunctionNode, fields: readonly Element[]): string {
  const finish = (lines: string[]): string[] => {
    const set = fields.filter((field) => !isStatic(field) && (ts.isParameter(field) || valueOf(field)));
    const start = lines.findIndex((line) => /^super\(/m.test(line));
    if (start > 0) throw unsupported(fn);
    const setting = set.flatMap((field) => t.withPrelude(() => initialization(t, owner, field)));
    return lines.toSpliced(start + 1, 0, ...setting).filter((line) => line !== "super();");
  };
  return method(t, fn, { modifiers: `public ${typeOf(t, owner).shape.className}`, boundary: owner, finish });
}
