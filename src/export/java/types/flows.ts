import { compareOrder, parsedNumber, Shape, type Type } from "./type.ts";

/** Returns a class's type, followed by the types of the classes that it extends, nearest first. */
export type Ancestry = (type: Type) => Type[];

const isArray = ({ kind }: Shape): boolean => kind === "tuple" || kind === "list";
const isObject = ({ kind }: Shape): boolean => kind === "record" || kind === "dictionary";

/**
 * Returns the wider of two numeric or two string shapes. An enum is the narrowest, then a parsed value that may be one,
 * then any other.
 */
function wider(from: Shape, to: Shape, isNarrowed: boolean): Shape {
  const [given, held] = [from.narrower ?? from, to.narrower ?? to];
  const kind = from.kind === "double" ? from.kind : to.kind;
  if (given.kind === "double" || held.kind === "double") return new Shape("double");
  if (given.enumeration !== held.enumeration) return kind === "double" ? parsedNumber().shape : new Shape(kind);
  return from.narrower && !isNarrowed ? Object.assign(new Shape(kind), { narrower: given }) : to;
}

/** Widens types as values pass between them. */
export class Flows {
  constructor(private readonly ancestry: Ancestry) {}

  /** Makes `target` able to hold a `value`. */
  flow(value: Type, target: Type): void {
    for (const trait of ["mayBeNull", "mayBeUndefined", "mayBeInfinite"] as const)
      target.traits[trait] ||= value.traits[trait];
    const [from, to] = [value.shape, target.shape];
    if (from === to || from.kind === "unknown" || to.kind === "mixed") return;
    if (to.kind === "unknown") target.shape = from;
    else if ((value.isNumber && target.isNumber) || (from.kind === "string" && to.kind === "string"))
      target.shape = wider(from, to, target.traits.isNarrowed);
    else if (isArray(from) && isArray(to)) this.mergeArrays(from, to);
    else if (isObject(from) && isObject(to)) this.mergeObjects(from, to);
    else if (from.kind === "class" && to.kind === "class") this.meetClasses(value, target);
    else if (from.kind !== to.kind) target.shape = new Shape("mixed");
  }

  /** Merges two types permanently. */
  unify(a: Type, b: Type): void {
    if (a.root === b.root) return;
    const value = a.with({});
    b.traits.isInt ||= a.traits.isInt;
    b.traits.isNarrowed ||= a.traits.isNarrowed;
    b.traits.mayBeMissing ||= a.traits.mayBeMissing;
    a.linkTo(b);
    this.flow(value, b);
  }

  /** Turns a tuple into a list, or a record into a dictionary, because of how it is used. */
  loosen(shape: Shape, item: Type): void {
    if (shape.kind !== "tuple" && shape.kind !== "record") return;
    const parts = [...shape.args, ...shape.fields.values()];
    Object.assign(shape, { kind: shape.kind === "tuple" ? "list" : "dictionary", args: [item], fields: new Map() });
    for (const part of parts) this.unify(part, item);
  }

  private mergeArrays(from: Shape, to: Shape): void {
    if (from.kind !== to.kind || from.args.length !== to.args.length)
      for (const shape of [from, to]) this.loosen(shape, shape.args[0]!);
    from.mergedInto = to;
    from.args.forEach((item, index) => this.unify(item, to.args[Math.min(index, to.args.length - 1)]!));
  }

  private mergeObjects(from: Shape, to: Shape): void {
    const item = from.args[0] ?? to.args[0];
    if (item) for (const shape of [from, to]) this.loosen(shape, item);
    from.mergedInto = to;
    if (item) return this.unify(from.args[0]!, to.args[0]!);
    to.declaredName = from.isUnion && !to.isUnion ? from.declaredName : (to.declaredName ?? from.declaredName);
    to.isUnion ||= from.isUnion;
    to.variantName ||= from.variantName;
    to.suggestedName ??= from.suggestedName;
    to.comments = new Map([...from.comments, ...to.comments]);
    const fields = to.fields;
    for (const [name, field] of from.fields) if (!fields.has(name)) fields.set(name, field);
    to.isReordered ||= from.isReordered;
    if (!from.isOrderOpen) compareOrder(to, [...from.fields.keys()]);
    for (const [name, field] of from.fields) this.unify(field, fields.get(name)!);
  }

  private meetClasses(value: Type, target: Type): void {
    const given = this.ancestry(value);
    for (const wanted of this.ancestry(target)) {
      const found = given.find(({ shape }) => shape.className === wanted.shape.className);
      if (!found) continue;
      target.shape = wanted.shape;
      // Only rows can differ in their number of type arguments.
      if (found.shape.args.length !== wanted.shape.args.length) break;
      found.shape.rowNames = wanted.shape.rowNames ??= found.shape.rowNames;
      return found.shape.args.forEach((arg, index) => this.unify(arg, wanted.shape.args[index]!));
    }
    target.shape = new Shape("mixed");
  }
}
