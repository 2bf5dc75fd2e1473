// Classes and their members: the library's, as its notation declares them, and the script's own that extend them.
import ts from "typescript";
import {
  baseOf,
  elementsOf,
  extendsClauseOf,
  classHierarchyOf,
  keyOf,
  withSuperclasses,
  type Owner,
  typeOfClass,
} from "../analysis/inheritance.ts";
import { isVariable, type LibraryClass, type Member, type TypeNotation } from "../library/declare.ts";
import { LIBRARY } from "../library/library.ts";
import { CHECKPOINT_INTERFACES } from "../library/recovery.ts";
import { type Code, code, int, primitive } from "../output/code.ts";
import type { Translation } from "../translation.ts";
import { classOf, type Kind, listOf, parsedNumber, Shape, Type } from "./type.ts";

/** What each type variable stands for. */
export type Bindings = (variable: string) => Type;

const BASIC_KINDS: Record<string, Kind> = {
  ...Object.fromEntries(["long", "int", "time", "Long", "Whole", "Millis"].map((name) => [name, "long"])),
  ...{ double: "double", boolean: "boolean", String: "string", void: "void", _: "unknown" },
};
const ITERABLES = ["Iterable", "Collection"];

export function instantiate(notation: TypeNotation, bindings: Bindings): Type {
  const { name, absence } = notation;
  if (absence) {
    const present = instantiate({ ...notation, absence: undefined }, bindings);
    return present.with(absence === "null" ? { mayBeNull: true } : { mayBeUndefined: true });
  }
  if (isVariable(notation)) return bindings(name);
  if (name === "parsed") return parsedNumber();
  if (name in BASIC_KINDS) return new Type(BASIC_KINDS[name], { mayBeInfinite: name === "time" });
  const args = notation.args.map((arg) => instantiate(arg, bindings));
  if (name === "Comparable") return args[0]!;
  if (name === "List" || ITERABLES.includes(name)) return listOf(args[0]!);
  if (name === "Tuple" || name === "Dictionary")
    return new Type(new Shape(name === "Tuple" ? "tuple" : "dictionary", args));
  return classOf(name, ...args);
}

/** Returns the code for a value that the library returns, with its Java representation. */
export function given(text: string, notation: TypeNotation, bindings: Bindings): Code {
  const { name } = notation;
  const type = instantiate(notation, bindings);
  if (name === "int") return int(text);
  if (["long", "time", "double", "parsed", "boolean"].includes(name)) return { ...primitive(text, type.kind), type };
  return { ...code(text, type), isIterable: ITERABLES.includes(name) };
}

export function libraryClassOf({ shape }: Type): LibraryClass | undefined {
  const names: Partial<Record<Kind, string>> = { string: "String", long: "Number", double: "Number", list: "List" };
  return LIBRARY.get(names[shape.kind] ?? shape.className);
}

export function bindingsOf(type: Type, others: Bindings = () => new Type()): Bindings {
  const variables = libraryClassOf(type)?.variables ?? [];
  return (variable) => type.shape.args[variables.indexOf(variable)] ?? others(variable);
}

/** The library class that a class of the script extends, itself or through others. */
export function superclassOf(t: Translation, owner: Owner): Type | undefined {
  const family = classHierarchyOf(t, owner);
  const [first] = family as [Owner];
  const clause = extendsClauseOf(first);
  const name = clause && t.usage.libraryNameOf(clause.expression);
  const parent = name && LIBRARY.get(family.some((each) => t.knows(each, "isKeyed")) ? `Keyed${name}` : name);
  if (!parent || !parent.form) return undefined;
  return classOf(parent.name, ...parent.variables.map((variable) => t.slot(first, `<${variable}>`)));
}

const FUNCTION_METHODS = new Set(
  [...LIBRARY.values()].flatMap(({ from, members }) =>
    members.flatMap(({ name, modifier }) => (from && modifier === "abstract" ? name : [])),
  ),
);

/** Returns the first class in the chain that looks like a Flink function. That class gets the `implements` clause. */
function implementerOf(t: Translation, owner: Owner): Owner {
  const isFunctionClass = (each: Owner): boolean =>
    elementsOf(each).some((member) => FUNCTION_METHODS.has(keyOf(member)));
  return withSuperclasses(t, owner).findLast(isFunctionClass) ?? owner;
}

/** Returns the interface that a class has been used as. TypeScript needs no `implements`, so only its use can tell. */
export const interfaceOf = (t: Translation, owner: Owner): Type => t.slot(implementerOf(t, owner), "implements");

/** The interface for checkpoints that has a method of this name. */
export function checkpointInterfaceWith(method: string): LibraryClass | undefined {
  return CHECKPOINT_INTERFACES.find(({ members }) => members.some(({ name }) => name === method));
}

/** Whether this class, or one with the same root class, is a Flink function. */
export function isOfFunctions(t: Translation, owner: Owner): boolean {
  return (
    superclassOf(t, owner) !== undefined ||
    classHierarchyOf(t, owner).some((each) => interfaceOf(t, each).kind === "class")
  );
}

/**
 * Returns the types that a class or object of the script extends and implements. Only a named class takes part in
 * checkpoints.
 */
export function parentsOf(t: Translation, owner: Owner): Type[] {
  const base = baseOf(t, owner);
  const parents = [
    base ? typeOfClass(t, base) : superclassOf(t, owner),
    implementerOf(t, owner) === owner ? interfaceOf(t, owner) : undefined,
  ].filter((each): each is Type => each?.kind === "class");
  if (!ts.isClassDeclaration(owner) || !isOfFunctions(t, owner)) return parents;
  const added = owner.members.flatMap(({ name }) => checkpointInterfaceWith(name?.getText() ?? "")?.name ?? []);
  return [...parents, ...Array.from(new Set(added), (name) => classOf(name))];
}

export function ancestryOf(t: Translation, type: Type): Type[] {
  const owner = t.owners.get(type.shape.className);
  const parents = owner
    ? parentsOf(t, owner)
    : (libraryClassOf(type)?.parents ?? []).map((parent) => instantiate(parent, bindingsOf(type)));
  return [type, ...parents.flatMap((parent) => ancestryOf(t, parent))];
}

export const isA = (t: Translation, type: Type, className: string): boolean =>
  ancestryOf(t, type).some(({ shape }) => shape.className === className);

export interface FoundMember {
  member: Member;
  /** The type that declares it. */
  declarer: Type;
}

/** Returns the library's members of a type, with those of its own class first. */
export function membersOf(t: Translation, type: Type): FoundMember[] {
  return ancestryOf(t, type).flatMap((declarer) =>
    (libraryClassOf(declarer)?.members ?? []).map((member) => ({ member, declarer })),
  );
}
