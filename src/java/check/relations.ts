// Subtyping and equality of types. Where an inference variable takes part, they give it bounds, as chapter 18 of the
// Java Language Specification does: `List<String> <: Collection<α>` holds, and makes α stand for String.
import { isSubclass } from "./base-symbols.ts";
import { isObject, objectType } from "./library-symbols.ts";
import { countStep } from "./limits.ts";
import {
  arrayOf,
  asSuper,
  bindingsOf,
  classType,
  type ClassType,
  erasure,
  isRaw,
  type PrimitiveName,
  type PrimitiveType,
  substitute,
  type Type,
  type TypeVariable,
  type UnknownType,
} from "./types.ts";

export class InferenceVariable implements TypeVariable {
  readonly kind = "variable";
  /**
   * The type that the variable stands for, once known. It may mention other variables. It is a list so that setting it
   * can be undone.
   */
  readonly equal: Type[] = [];
  readonly upper: Type[] = [];
  readonly lower: Type[] = [];
  /** The unknown types that the variable was compared with. It becomes unknown itself if nothing else decides it. */
  readonly unknown: UnknownType[] = [];

  constructor(private readonly parameter: TypeVariable) {}

  get name(): string {
    return this.parameter.name;
  }

  get bound(): Type {
    return this.equal[0] ?? erasure(this.parameter);
  }
}

/** The lists of bounds that have grown during the current attempts, so that they can be undone. */
const trail: unknown[][] = [];
let openAttempts = 0;

export function pushUndoably<T>(list: T[], item: T): void {
  list.push(item);
  if (openAttempts > 0) trail.push(list);
}

/** Runs work, and undoes its changes to inference variables if it fails or if `keeps` is false. */
export function attempt<T>(work: () => T, keeps = true): T {
  const mark = trail.length;
  let result: T | undefined;
  openAttempts++;
  try {
    return (result = work());
  } finally {
    if (!result || !keeps) while (trail.length > mark) trail.pop()!.pop();
    if (--openAttempts === 0) trail.length = 0;
  }
}

export function follow(type: Type): Type {
  while (type instanceof InferenceVariable && type.equal.length > 0) type = type.equal[0]!;
  return type;
}

/** Replaces each inference variable that is decided. */
export function instantiate(given: Type): Type {
  countStep();
  const type = follow(given);
  switch (type.kind) {
    case "class":
      if (type.args.length === 0 && !type.outer) return type;
      return classType(type.symbol, type.args.map(instantiate), type.outer && (instantiate(type.outer) as ClassType));
    case "array":
      return arrayOf(instantiate(type.element));
    case "wildcard":
      return { ...type, upper: type.upper && instantiate(type.upper), lower: type.lower && instantiate(type.lower) };
    case "intersection":
      return { kind: "intersection", parts: type.parts.map(instantiate) };
    default:
      return type;
  }
}

/** The inference variables in a type that are still open. */
export function freeVariables(given: Type, found: InferenceVariable[] = []): InferenceVariable[] {
  countStep();
  const type = follow(given);
  if (type instanceof InferenceVariable) {
    if (!found.includes(type)) found.push(type);
  } else if (type.kind === "class") {
    for (const arg of type.args) freeVariables(arg, found);
    if (type.outer) freeVariables(type.outer, found);
  } else if (type.kind === "array") freeVariables(type.element, found);
  else if (type.kind === "intersection") for (const part of type.parts) freeVariables(part, found);
  else if (type.kind === "wildcard" && (type.upper ?? type.lower)) freeVariables((type.upper ?? type.lower)!, found);
  return found;
}

export function isProper(type: Type): boolean {
  return freeVariables(type).length === 0;
}

/** Gives each wildcard among the arguments a type variable of its own. */
export function capture(type: ClassType): ClassType {
  if (!type.args.some((arg) => arg.kind === "wildcard")) return type;
  const args = type.args.map((arg): Type => {
    return arg.kind === "wildcard" ? { kind: "variable", name: "?", bound: objectType(), wildcard: arg } : arg;
  });
  const captured = classType(type.symbol, args, type.outer);
  type.args.forEach((arg, place) => {
    if (arg.kind !== "wildcard") return;
    const declared = substitute(type.symbol.typeParameters[place]!.bound, bindingsOf(captured));
    const { upper } = arg;
    const addsNothing = isObject(declared) || (upper && isErasedSubtype(upper, declared));
    const both: Type = upper ? { kind: "intersection", parts: [upper, declared] } : declared;
    (args[place] as TypeVariable).bound = upper && addsNothing ? upper : both;
  });
  return captured;
}

const WIDTHS: Record<PrimitiveName, number> = {
  boolean: 0,
  byte: 1,
  short: 2,
  char: 2,
  int: 3,
  long: 4,
  float: 5,
  double: 6,
};

export function widens(from: PrimitiveType, to: PrimitiveType): boolean {
  return from === to || (from.name !== "boolean" && to.name !== "char" && WIDTHS[from.name] < WIDTHS[to.name]);
}

export function isErasedSubtype(sub: Type, sup: Type): boolean {
  const to = erasure(sup);
  if (sub.kind === "variable") return isErasedSubtype(sub.bound, to);
  if (sub.kind === "intersection") return sub.parts.some((part) => isErasedSubtype(part, to));
  return isSubtype(erasure(sub), to);
}

/** Recursive bounds can unfold for ever. Beyond this depth, a relation is taken to hold. */
const DEEPEST = 40;
let depth = 0;
let isForgiven: ((type: Type) => boolean) | undefined;

function related(test: (a: Type, b: Type) => boolean, first: Type, second: Type): boolean {
  countStep();
  const a = follow(first);
  const b = follow(second);
  if (a === b || depth > DEEPEST) return true;
  depth++;
  try {
    return test(a, b) || (!!isForgiven && (isForgiven(a) || isForgiven(b)));
  } finally {
    depth--;
  }
}

/** Like `isSubtype`, but ignores each mismatch that involves a forgiven type. */
export function isSubtypeForgiving(sub: Type, sup: Type, forgives: (type: Type) => boolean): boolean {
  isForgiven = forgives;
  try {
    return isSubtype(sub, sup);
  } finally {
    isForgiven = undefined;
  }
}

/** Whether two classes clash somewhere inside the types. Anything subtler may come from a gap in our inference. */
export function clashes(sub: Type, sup: Type): boolean {
  const isDoubtful = (type: Type): boolean =>
    type.kind === "class" ? isObject(type) || !!type.symbol.missingSupertype : type.kind !== "array";
  return !attempt(() => isSubtypeForgiving(sub, sup, isDoubtful), false);
}

/** A raw type counts as a subtype of its class with any arguments, as an unchecked conversion has it. */
export function isSubtype(sub: Type, sup: Type): boolean {
  return related(testSubtype, sub, sup);
}

export function isSameType(a: Type, b: Type): boolean {
  return related(testSame, a, b);
}

function meetsUnknown(a: Type, b: Type): boolean {
  const unknown = a.kind === "unknown" ? a : b.kind === "unknown" ? b : undefined;
  if (unknown) for (const variable of freeVariables(unknown === a ? b : a)) pushUndoably(variable.unknown, unknown);
  return unknown !== undefined;
}

function testSubtype(sub: Type, sup: Type): boolean {
  if (meetsUnknown(sub, sup)) return true;
  if (sub.kind === "void" || sup.kind === "void") return false;
  if (sub.kind === "primitive" || sup.kind === "primitive")
    return sub.kind === "primitive" && sup.kind === "primitive" && widens(sub, sup);
  if (sub.kind === "null" || isObject(sup)) return true;
  if (sub instanceof InferenceVariable || sup instanceof InferenceVariable) {
    if (sub instanceof InferenceVariable && !addUpper(sub, sup)) return false;
    return !(sup instanceof InferenceVariable) || addLower(sup, sub);
  }
  if (sup.kind === "intersection") return sup.parts.every((part) => isSubtype(sub, part));
  const lower = sup.kind === "variable" ? sup.wildcard?.lower : undefined;
  if (lower && attempt(() => isSubtype(sub, lower))) return true;
  switch (sub.kind) {
    case "variable":
      return isSubtype(sub.bound, sup);
    case "wildcard":
      return isSubtype(sub.upper ?? objectType(), sup);
    case "intersection":
      return sub.parts.some((part) => attempt(() => isSubtype(part, sup)));
    case "array":
      if (sup.kind === "class") return ["java.lang.Cloneable", "java.io.Serializable"].includes(sup.symbol.name);
      if (sup.kind !== "array") return false;
      return sub.element.kind === "primitive" ? sub.element === sup.element : isSubtype(sub.element, sup.element);
    case "class": {
      if (sup.kind !== "class" || !isSubclass(sub.symbol, sup.symbol)) return false;
      if (sup.args.length === 0) return true;
      const seen = asSuper(capture(sub), sup.symbol)!;
      return isRaw(seen) || seen.args.every((arg, place) => contains(sup.args[place]!, arg));
    }
    default:
      return false;
  }
}

function contains(range: Type, arg: Type): boolean {
  if (range.kind !== "wildcard") return isSameType(arg, range);
  if (range.lower) return isSubtype(range.lower, arg.kind === "wildcard" ? (arg.lower ?? arg) : arg);
  return !range.upper || isSubtype(arg, range.upper);
}

function testSame(a: Type, b: Type): boolean {
  if (a instanceof InferenceVariable) return bind(a, b);
  if (b instanceof InferenceVariable) return bind(b, a);
  return meetsUnknown(a, b) || matchParts(a, b, isSameType);
}

/** Like `isSameType`, but binds no inference variable. */
export function isIdentical(first: Type, second: Type): boolean {
  countStep();
  const a = follow(first);
  const b = follow(second);
  return a === b || matchParts(a, b, isIdentical);
}

function matchParts(a: Type, b: Type, match: (a: Type, b: Type) => boolean): boolean {
  const matchAll = (these: readonly Type[], those: readonly Type[]): boolean =>
    these.length === those.length && these.every((type, place) => match(type, those[place]!));
  if (a.kind === "class" && b.kind === "class") return a.symbol === b.symbol && matchAll(a.args, b.args);
  if (a.kind === "array" && b.kind === "array") return match(a.element, b.element);
  if (a.kind === "intersection" && b.kind === "intersection") return matchAll(a.parts, b.parts);
  if (a.kind !== "wildcard" || b.kind !== "wildcard") return false;
  if (a.lower || b.lower) return !!a.lower && !!b.lower && match(a.lower, b.lower);
  return match(a.upper ?? objectType(), b.upper ?? objectType());
}

/**
 * Binds a variable to a type, and returns whether the type is within its bounds. Every bound is propagated in any case.
 */
export function bind(variable: InferenceVariable, type: Type): boolean {
  if (type.kind === "primitive" || type.kind === "wildcard") return false;
  if (freeVariables(type).includes(variable)) return true;
  pushUndoably(variable.equal, type);
  return [
    ...variable.lower.map((lower) => isSubtype(lower, type)),
    ...variable.upper.map((upper) => isSubtype(type, upper)),
    ...(type instanceof InferenceVariable ? variable.unknown.map((unknown) => isSubtype(unknown, type)) : []),
  ].every(Boolean);
}

/** Each of a thousand varargs may add a bound, so only the latest are compared in depth. A repeated bound does no harm. */
function isAmong(bounds: readonly Type[], type: Type): boolean {
  return bounds.includes(type) || bounds.slice(-16).some((known) => isIdentical(known, type));
}

function addLower(variable: InferenceVariable, type: Type): boolean {
  if (variable.equal.length > 0) return isSubtype(type, variable);
  if (isAmong(variable.lower, type)) return true;
  pushUndoably(variable.lower, type);
  return variable.upper.every((upper) => isSubtype(type, upper));
}

function addUpper(variable: InferenceVariable, type: Type): boolean {
  if (isAmong(variable.upper, type)) return true;
  const agrees = variable.upper.every((known) => haveSameArguments(follow(known), type));
  if (variable.equal.length > 0) return agrees && isSubtype(variable, type);
  pushUndoably(variable.upper, type);
  return agrees && variable.lower.every((lower) => isSubtype(lower, type));
}

/** No class inherits one generic class with two lists of arguments, so two upper bounds must agree on them. */
function haveSameArguments(a: Type, b: Type): boolean {
  if (a.kind !== "class" || b.kind !== "class") return true;
  const [these, those] = isSubclass(a.symbol, b.symbol) ? [asSuper(a, b.symbol), b] : [a, asSuper(b, a.symbol)];
  if (!these || !those) return true;
  return these.args.every((arg, place) => {
    const other = those.args[place];
    return !other || arg.kind === "wildcard" || other.kind === "wildcard" || isSameType(arg, other);
  });
}
