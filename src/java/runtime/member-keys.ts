// The properties under which an object has the user's fields and methods.
import type { ClassSymbol, FieldSymbol, MethodSymbol } from "../check/symbols.ts";
import { JavaObject } from "./object.ts";

/** Besides those of every object, these mean something to JavaScript, to the engine or to the library. */
const RESERVED = new Set(["toPlain", "toJSON", "then", "compareTo", "attachTo"]);
const PLAIN_ROOTS = new Set(["java.lang.Object", "java.lang.Record"]);

const fieldKeys = new WeakMap<FieldSymbol, string>();

/** No Java name has a dot, and no two classes share a binary name. */
export function qualifiedKey(owner: ClassSymbol, name: string): string {
  return `${owner.binaryName}.${name}`;
}

/** Lets each field keep its own name where nothing else in any subclass can have that, since the page shows it. */
export function settleFieldKeys(classes: readonly ClassSymbol[]): void {
  const crowded = new Set<FieldSymbol>();
  for (const symbol of classes) {
    const ancestors = [symbol, ...symbol.ancestors.keys()];
    const library = ancestors.flatMap((each) => each.library ?? []);
    const hasUnseenFields = library.some(({ runtime, name }) => !runtime.isInterface && !PLAIN_ROOTS.has(name));
    const taken = new Set(library.flatMap(({ members }) => members.map(({ slot }) => slot)));
    for (const field of ancestors.toReversed().flatMap((each) => (each.library ? [] : each.fields))) {
      if (field.isStatic) continue;
      const { name } = field;
      if (hasUnseenFields || taken.has(name) || isReserved(name)) crowded.add(field);
      taken.add(name);
    }
  }
  for (const field of classes.flatMap(({ fields }) => fields))
    if (!field.isStatic && !crowded.has(field)) fieldKeys.set(field, field.name);
}

function isReserved(name: string): boolean {
  return name in JavaObject.prototype || RESERVED.has(name);
}

/** For a static field of the user's, the property of its class's `statics`. */
export function fieldKey(field: FieldSymbol): string {
  return field.library?.slot ?? fieldKeys.get(field) ?? qualifiedKey(field.owner, field.name);
}

/** An override takes the slot of every method that it overrides. A call may use any of them. */
export function slotsOf(method: MethodSymbol): string[] {
  const slots = [method, ...method.overrides].flatMap((each) => {
    if (each.library) return each.library.slot;
    if (each.overrides.length > 0) return [];
    return qualifiedKey(each.owner, `${each.name}#${each.owner.methods.indexOf(each)}`);
  });
  return [...new Set(slots)];
}

/** Whether a call has to look at the class of its target. */
export function isVirtual(method: MethodSymbol): boolean {
  return method.kind === "method" && !method.isStatic && (!!method.library || !method.modifiers.has("private"));
}
