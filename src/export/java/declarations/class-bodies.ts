// Writes the Java classes for the script's classes, and for its objects that have methods.
import ts from "typescript";
import {
  baseOf,
  constructorOf,
  type Element,
  elementsOf,
  extendsClauseOf,
  classHierarchyOf,
  hasModifier,
  withSubclasses,
  heritageOf,
  isAbstract,
  isStatic,
  keyOf,
  withSuperclasses,
  overridesOf,
  type Owner,
} from "../analysis/inheritance.ts";
import { commentsAbove, descendantsOf, type FunctionNode, withComments } from "../analysis/script.ts";
import { changedBy } from "../analysis/usage.ts";
import { expression } from "../expressions/expressions.ts";
import { absent } from "../output/literals.ts";
import { block, call, classBody, identifier } from "../output/text.ts";
import { unnamedHook, unsupported } from "../refusal.ts";
import { markUntranslated } from "../statements/bodies.ts";
import { namesSeenFrom } from "../statements/scope.ts";
import type { Translation } from "../translation.ts";
import { annotate, nameResult, nameTypeArguments } from "../types/annotations.ts";
import { fieldNamed, fieldsOf, instanceFieldsOf, valueOf } from "../types/class-members.ts";
import { assign } from "../types/conversions.ts";
import {
  ancestryOf,
  bindingsOf,
  checkpointInterfaceWith,
  isA,
  isOfFunctions,
  libraryClassOf,
  membersOf,
  parentsOf,
  superclassOf,
} from "../types/hierarchy.ts";
import { isTranslatable, nearestConstructorOf, typeOf } from "../types/own-classes.ts";
import { identityMethods, toStringMethod } from "../types/records.ts";
import { boxedType, javaType, withTypes } from "../types/type-names.ts";
import { type Type, typesWithin } from "../types/type.ts";
import { omitted, overriding, parameterType } from "./callbacks.ts";
import { callableIn, methodName, methodsOf } from "./classes.ts";
import { method } from "./local-functions.ts";

/** An interface with fields becomes an abstract class, which holds them. */
function isJavaInterface(t: Translation, type: Type): boolean {
  const owner = t.owners.get(type.shape.className);
  if (!owner) return libraryClassOf(type)!.form !== "class";
  return ts.isInterfaceDeclaration(owner) && fieldsOf(t, owner).length === 0;
}

export function declareClass(t: Translation, owner: ts.ClassDeclaration | ts.InterfaceDeclaration): void {
  if (!isTranslatable(t, owner)) throw unsupported(owner, extendsClauseOf(owner)?.parent ?? owner);
  const { className } = typeOf(t, owner).shape;
  const { lines } = t.inFrame({ boundary: owner, names: namesSeenFrom(t, owner) }, () => membersIn(t, owner));
  const parents = parentsOf(t, owner);
  const isInterface = isJavaInterface(t, typeOf(t, owner));
  const heritage = ["extends", "implements"].flatMap((word) => {
    const named = parents.filter((each) => (isInterface || !isJavaInterface(t, each)) === (word === "extends"));
    return named.length > 0 ? `${word} ${named.map((each) => boxedType(t, each)).join(", ")}` : [];
  });
  const kind = isInterface ? "interface" : isAbstract(owner) ? "abstract static class" : "static class";
  const head = `public ${kind} ${className} ${heritage.join(" ") || `${isInterface ? "extends" : "implements"} Serializable`}`;
  const members =
    isOfFunctions(t, owner) || isNeverARecord(t, owner) ? lines : [...lines, ...recordMembers(t, owner, className)];
  t.pass.members.push([...commentsAbove(owner), classBody(head, members)].join("\n"));
}

/** Whether the class only implements an interface's methods, and is never a stream's record. */
function isNeverARecord(t: Translation, owner: Owner): boolean {
  const family = classHierarchyOf(t, owner);
  const carried = t.lastPass.streams.flatMap(({ item }) => typesWithin(item));
  return (
    ts.isInterfaceDeclaration(family[0]!) &&
    !carried.some(({ shape }) => family.includes(t.owners.get(shape.className)!))
  );
}

/**
 * A class that is not a Flink function may be a record type. Flink serializes those as POJOs, compares them as keys and
 * prints them.
 */
function recordMembers(t: Translation, owner: Owner, className: string): string[] {
  const fields = instanceFieldsOf(t, owner);
  const empty = nearestConstructorOf(t, owner)?.parameters.length ? [`public ${className}() {}`] : [];
  if (isAbstract(owner)) return empty;
  const shown = methodsOf(t, owner).has("toString") ? [] : [toStringMethod(className, fields)];
  return [...empty, ...identityMethods(t, className, fields), ...shown];
}

/** Returns the members that Java requires of a subclass, and that the script may leave out. */
export function remainingMembers(t: Translation, type: Type, written: readonly string[]): string[] {
  const missing = membersOf(t, type).filter(
    ({ member }) => member.modifier === "abstract" && !written.includes(member.name),
  );
  const added = ancestryOf(t, type).map((each) => withTypes(t, libraryClassOf(each)?.adds ?? "", bindingsOf(each)));
  return [...new Set(missing.map((found) => omitted(t, found))), ...added];
}

function annotateParents(t: Translation, owner: Owner): void {
  const parent = baseOf(t, owner) ? undefined : superclassOf(t, owner);
  const skipped = Number(classHierarchyOf(t, owner).some((each) => t.knows(each, "isKeyed")));
  extendsClauseOf(owner)?.typeArguments?.forEach((each, index) => {
    const type = parent?.shape.args[index + skipped];
    if (type) annotate(t, each, type);
  });
  for (const each of heritageOf(owner, ts.SyntaxKind.ImplementsKeyword)) {
    nameTypeArguments(t, each, typeOf(t, owner));
    for (const [key, fn] of methodsOf(t, owner)) if (!("invoke" in fn)) nameResult(t, each, key, fn);
  }
}

/** A POJO's fields have to be public. A function's own members are private unless a subclass may use them. */
function accessOf(t: Translation, owner: Owner, element: Element): string {
  const isPromised = withSuperclasses(t, owner).some(
    (each) => ts.isInterfaceDeclaration(each) && each.members.some((member) => keyOf(member) === keyOf(element)),
  );
  if (keyOf(element) === "toString" || isPromised) return "public";
  const isHidden = hasModifier(element, ts.ModifierFlags.Private) || keyOf(element).startsWith("#");
  if (!isOfFunctions(t, owner)) return isHidden && callableIn(t, element) ? "private" : "public";
  return isHidden || classHierarchyOf(t, owner).length === 1 ? "private" : "protected";
}

export function membersIn(t: Translation, owner: Owner): string[] {
  const type = typeOf(t, owner);
  const [constructor, fields] = [constructorOf(owner), fieldsOf(t, owner)];
  annotateParents(t, owner);
  const methods = elementsOf(owner).map((element) => {
    if (fields.includes(element) || ts.isSemicolonClassElement(element)) return "";
    const text =
      element === constructor ? constructorText(t, owner, constructor, fields) : methodText(t, owner, element);
    return text && withComments(element, text);
  });
  const written = [...methodsOf(t, owner)].flatMap(([key, each]) =>
    !("invoke" in each) && isAbstract(each as Element) ? [] : key,
  );
  return [
    fields
      .map((field) => fieldText(t, owner, field))
      .filter(Boolean)
      .join("\n"),
    !constructor && ts.isClassDeclaration(owner) ? inheritedConstructor(t, owner) : "",
    ...methods,
    ...(isAbstract(owner) ? [] : remainingMembers(t, type, written)),
    ...(t.pass.liftedInto.get(owner) ?? []),
  ];
}

function methodText(t: Translation, owner: Owner, element: Element): string {
  const inherited = membersOf(t, typeOf(t, owner));
  const [key, callable] = [keyOf(element), callableIn(t, element)];
  const found = inherited.find(({ member }) => member.name === key && member.modifier);
  if (callable && found) return isAbstract(element) ? "" : overriding(t, callable, found);
  if (checkpointInterfaceWith(key) && inherited.length > 0)
    return block("", [`${markUntranslated(t, element, [unnamedHook(element, key)])};`]);
  // Flink 2 would call no other method, and Java cannot override a field with a method.
  const isField = withSubclasses(t, owner).some((each) => fieldNamed(t, each, key));
  const isTaken = isField || inherited.some(({ member }) => member.name === key);
  if (!callable || "invoke" in callable || !key || isTaken)
    return block("", [`${markUntranslated(t, element, [unsupported(element)])};`]);
  const kind = isStatic(element) ? " static" : isAbstract(element) ? " abstract" : "";
  const text = method(t, callable, {
    modifiers: isJavaInterface(t, typeOf(t, owner)) ? "" : accessOf(t, owner, element) + kind,
    name: methodName(key),
    boundary: t.frame.boundary,
  });
  return overridesOf(t, callable)[0] === callable ? text.trimStart() : `@Override\n${text}`;
}

/**
 * Whether the Java class has a constructor, which then sets its fields. It needs one to give its own value to an
 * inherited field.
 */
function hasConstructor(t: Translation, owner: Owner): boolean {
  const isSetAgain = (field: Element): boolean =>
    valueOf(field) !== undefined && fieldNamed(t, owner, keyOf(field))!.element !== field;
  return constructorOf(owner) !== undefined || (ts.isClassDeclaration(owner) && fieldsOf(t, owner).some(isSetAgain));
}

/** Java's classes do not inherit constructors. */
function inheritedConstructor(t: Translation, owner: Owner): string {
  const type = typeOf(t, owner);
  const own = nearestConstructorOf(t, owner);
  const passedOn = membersOf(t, type).find(({ member }) => member.name === "constructor");
  const parameters = own
    ? own.parameters.map((each, index) => [
        javaType(t, t.slot(each)),
        ts.isIdentifier(each.name) ? identifier(each.name.text) : `value${index + 1}`,
      ])
    : passedOn?.member.parameters!.map((each) => [
        parameterType(t, each.type, bindingsOf(passedOn.declarer)),
        each.name,
      ]);
  const throws = own && t.knows(own, "throws") ? " throws Exception" : "";
  const passed = parameters ?? [];
  const fields = hasConstructor(t, owner) ? fieldsOf(t, owner).filter((each) => valueOf(each) && !isStatic(each)) : [];
  if (passed.length === 0 && !throws && fields.length === 0) return "";
  const names = new Set([...namesSeenFrom(t, owner), ...passed.map(([, name]) => name!)]);
  const { lines, refusals } = t.inFrame({ names }, () =>
    fields.flatMap((field) => t.withPrelude(() => initialization(t, owner, field))),
  );
  return block(call(`public ${type.shape.className}`, ...passed.map((each) => each.join(" "))) + throws, [
    ...(passed.length > 0 ? [`${call("super", ...passed.map(([, name]) => name!))};`] : []),
    ...(refusals.length > 0 ? [`${markUntranslated(t, owner, refusals)};`] : lines),
  ]);
}

function initialization(t: Translation, owner: Owner, field: Element): string[] {
  const { name, type } = fieldNamed(t, owner, keyOf(field))!;
  const value = ts.isParameter(field) ? t.pass.variables.get(field)!.code : expression(t, valueOf(field)!, type);
  return [`${isStatic(field) ? "" : "this."}${name} = ${assign(t, value, type)};`];
}

/** Returns the names of the members that set a field. A constructor and an initializer have no name. */
function settersOf(t: Translation, owner: Owner, key: string): string[] {
  const sets = (node: ts.Node): boolean => changedBy(node)?.getText() === `this.${key}`;
  return classHierarchyOf(t, owner).flatMap((each) => [
    ...fieldsOf(t, each).flatMap((field) =>
      keyOf(field) === key && (ts.isParameter(field) || valueOf(field)) ? "" : [],
    ),
    ...elementsOf(each).flatMap((member) => (descendantsOf(member).some(sets) ? keyOf(member) : [])),
  ]);
}

function fieldDeclaration(t: Translation, owner: Owner, field: Element): string {
  const { name, type } = fieldNamed(t, owner, keyOf(field))!;
  const setters = settersOf(t, owner, keyOf(field));
  const { exclamationToken, questionToken } = field as ts.PropertyDeclaration;
  if (!setters.includes("") && !exclamationToken && (type.isNumber || type.kind === "boolean" || questionToken))
    t.flows.flow(absent("mayBeUndefined").type, type);
  // A field that `main` may have set has to be serialized with the function.
  const isCalledByFlink = (key: string): boolean =>
    membersOf(t, typeOf(t, owner)).some(({ member }) => member.name === key);
  const isTransient =
    isOfFunctions(t, owner) && (isA(t, type, "State") || (setters.length > 0 && setters.every(isCalledByFlink)));
  const isFinal =
    isOfFunctions(t, owner) &&
    ts.isParameter(field) &&
    hasModifier(field, ts.ModifierFlags.Readonly) &&
    setters.length === 1;
  const kind = isStatic(field) ? " static" : isTransient ? " transient" : isFinal ? " final" : "";
  return `${accessOf(t, owner, field)}${kind} ${javaType(t, type)} ${name}`;
}

function fieldText(t: Translation, owner: Owner, field: Element): string {
  const { element, type } = fieldNamed(t, owner, keyOf(field))!;
  if ("type" in field) annotate(t, field.type as ts.TypeNode | undefined, type);
  const isInherited = element !== field;
  const declaration = (): string => (isInherited ? "" : `${fieldDeclaration(t, owner, field)};`);
  if (!valueOf(field) || (hasConstructor(t, owner) && !isStatic(field)))
    return ts.isParameter(field) || isInherited ? declaration() : withComments(field, declaration());
  const { lines, refusals } = t.inFrame({ names: namesSeenFrom(t, owner) }, () =>
    t.withPrelude(() => initialization(t, owner, field)),
  );
  if (lines.length === 1 && !refusals.length && !isInherited) {
    const isFinal = isStatic(field) && !t.usage.nodes.some((node) => changedBy(node)?.getText().endsWith(keyOf(field)));
    const head = fieldDeclaration(t, owner, field).replace(" static", isFinal ? " static final" : " static");
    return withComments(field, head + lines[0]!.slice(lines[0]!.indexOf(" = ")));
  }
  const setUp = refusals.length ? [`${markUntranslated(t, field, refusals)};`] : lines;
  return withComments(field, `${declaration()}\n${block(isStatic(field) ? "static" : "", setUp)}`.trimStart());
}

/**
 * The constructor sets the fields, since Java's initializers would run before the parameters that they may use are set.
 */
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
