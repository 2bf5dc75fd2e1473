// Finds the fields and methods that a class declares or inherits.
import { hasSameParameters, isInterface, isSubclass } from "./base-symbols.ts";
import { objectType } from "./library-symbols.ts";
import type { ClassSymbol, FieldSymbol, MethodSymbol } from "./symbols.ts";

function withAncestors(symbol: ClassSymbol): ClassSymbol[] {
  return [symbol, ...symbol.ancestors.keys(), ...(isInterface(symbol) ? [objectType().symbol] : [])];
}

interface MemberIndex {
  fields: Map<string, FieldSymbol>;
  /** The methods by name, including overridden ones. */
  namesakes: Map<string, MethodSymbol[]>;
  methods: Map<string, MethodSymbol[]>;
}

const indexes = new WeakMap<ClassSymbol, MemberIndex>();

function indexOf(symbol: ClassSymbol): MemberIndex {
  let index = indexes.get(symbol);
  if (index) return index;
  index = { fields: new Map(), namesakes: new Map(), methods: new Map() };
  for (const owner of withAncestors(symbol)) {
    const isVisible = (member: FieldSymbol | MethodSymbol): boolean =>
      owner === symbol || !member.modifiers.has("private");
    for (const field of owner.fields)
      if (isVisible(field) && !index.fields.has(field.name)) index.fields.set(field.name, field);
    for (const method of owner.methods) {
      if (!isVisible(method) || (owner !== symbol && method.isStatic && isInterface(owner))) continue;
      if (!index.namesakes.get(method.name)?.push(method)) index.namesakes.set(method.name, [method]);
    }
  }
  indexes.set(symbol, index);
  return index;
}

export function findField(symbol: ClassSymbol, name: string): FieldSymbol | undefined {
  return indexOf(symbol).fields.get(name);
}

export function allFields(symbol: ClassSymbol): FieldSymbol[] {
  return [...indexOf(symbol).fields.values()];
}

/** Finds a class's methods of one name, without overridden or hidden ones. */
export function findMethods(symbol: ClassSymbol, name: string): readonly MethodSymbol[] {
  const { methods, namesakes } = indexOf(symbol);
  let found = methods.get(name);
  if (found) return found;
  found = [];
  for (const method of namesakes.get(name) ?? []) {
    const place = found.findIndex((kept) => kept.owner !== method.owner && hasSameParameters(kept, method, symbol));
    if (place < 0) found.push(method);
    else if (replaces(method, found[place]!)) found[place] = method;
  }
  if (found.length > 0) methods.set(name, found);
  return found;
}

/**
 * Whether a method replaces one that was found earlier. Interfaces are visited in no useful order, so the later one may
 * be the nearer.
 */
function replaces(method: MethodSymbol, kept: MethodSymbol): boolean {
  if (!isInterface(kept.owner) || !isInterface(method.owner) || isSubclass(kept.owner, method.owner)) return false;
  return isSubclass(method.owner, kept.owner) || (kept.isAbstract && !method.isAbstract);
}

export function methodNames(symbol: ClassSymbol): string[] {
  return [...indexOf(symbol).namesakes.keys()];
}

export function allMethods(symbol: ClassSymbol): MethodSymbol[] {
  return methodNames(symbol).flatMap((name) => findMethods(symbol, name));
}

/** The abstract methods that no method of the class or of a supertype implements. */
export function abstractMethods(symbol: ClassSymbol): MethodSymbol[] {
  return [...indexOf(symbol).namesakes]
    .filter(([, methods]) => methods.some((method) => method.isAbstract))
    .flatMap(([name]) => findMethods(symbol, name).filter((method) => method.isAbstract));
}

const functionalMethods = new WeakMap<ClassSymbol, MethodSymbol | undefined>();

/** The method that a lambda implements, if this is a functional interface. */
export function functionalMethod(symbol: ClassSymbol): MethodSymbol | undefined {
  if (functionalMethods.has(symbol)) return functionalMethods.get(symbol);
  const isOfObject = (method: MethodSymbol): boolean =>
    findMethods(objectType().symbol, method.name).some(
      (other) => other.modifiers.has("public") && hasSameParameters(method, other, symbol),
    );
  const methods = isInterface(symbol) ? abstractMethods(symbol).filter((method) => !isOfObject(method)) : [];
  functionalMethods.set(symbol, methods.length === 1 ? methods[0] : undefined);
  return functionalMethods.get(symbol);
}

function topLevelOf(symbol: ClassSymbol): ClassSymbol {
  return symbol.enclosing ? topLevelOf(symbol.enclosing) : symbol;
}

/** Only `private` is enforced, since pasted classes often end up in other packages than they were written for. */
export function isAccessible(member: FieldSymbol | MethodSymbol, from: ClassSymbol | undefined): boolean {
  return !member.modifiers.has("private") || (!!from && topLevelOf(member.owner) === topLevelOf(from));
}

const COMPLETE_CLASSES = new Set([
  "java.lang.Object",
  "java.lang.Record",
  "java.io.Serializable",
  "java.lang.Cloneable",
]);

/** The nearest class of the library whose members this one has. Ours may lack some that the real class has. */
export function libraryPartOf(symbol: ClassSymbol): ClassSymbol | undefined {
  return [symbol, ...symbol.ancestors.keys()].find((each) => each.library && !COMPLETE_CLASSES.has(each.name));
}
