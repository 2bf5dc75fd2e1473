import { isInterface, isSubclass } from "./base-symbols.ts";
import { objectType } from "./library-symbols.ts";
import { capture, instantiate, isErasedSubtype, isIdentical, isSubtype } from "./relations.ts";
import type { ClassSymbol } from "./symbols.ts";
import { arrayOf, asSuper, classType, type ClassType, isRaw, NULL, type Type } from "./types.ts";

/** The classes, arrays or unknown types whose members a value of the type has. */
export function upperBounds(type: Type): Type[] {
  if (type.kind === "variable") return upperBounds(instantiate(type.bound));
  if (type.kind === "wildcard") return upperBounds(type.upper ?? objectType());
  if (type.kind === "intersection") return type.parts.flatMap(upperBounds);
  return [type.kind === "class" ? capture(type) : type];
}

/** Like `asSuper`, but with wildcards captured first. */
export function viewAs(type: Type, ancestor: ClassSymbol): ClassType | undefined {
  for (const bound of upperBounds(type)) {
    const seen = asSuper(bound, ancestor);
    if (seen) return seen;
  }
  return undefined;
}

function intersect(parts: Type[]): Type {
  const rank = (type: Type): number => Number(type.kind === "class" && isInterface(type.symbol));
  if (parts.length > 1) return { kind: "intersection", parts: parts.toSorted((a, b) => rank(a) - rank(b)) };
  return parts[0] ?? objectType();
}

export function greatestLowerBound(types: readonly Type[]): Type {
  let kept: Type[] = [];
  for (const type of types) {
    if (kept.some((other) => isSubtype(other, type))) continue;
    kept = [...kept.filter((other) => !isSubtype(type, other)), type];
  }
  return intersect(kept);
}

/**
 * The least upper bound of reference types. That of `Integer` and `String` is infinitely recursive, so `depth` cuts it
 * short.
 */
export function leastUpperBound(given: readonly Type[], depth = 0): Type {
  const types = given.filter((type) => type.kind !== "null");
  if (types.length < 2) return types[0] ?? NULL;
  const isRawClass = (type: Type): boolean => type.kind === "class" && isRaw(type);
  const widest =
    types.find((type) => type.kind === "unknown") ??
    [...types.filter(isRawClass), ...types].find((type) => types.every((other) => isSubtype(other, type)));
  if (widest) return widest;
  if (types.every((type) => type.kind === "array" && type.element.kind !== "primitive"))
    return arrayOf(
      leastUpperBound(
        types.flatMap((type) => (type.kind === "array" ? type.element : [])),
        depth,
      ),
    );

  const shared = upperBounds(types[0]!)
    .flatMap((type) => (type.kind === "class" ? [type.symbol, ...type.symbol.ancestors.keys()] : []))
    .filter((symbol) => types.every((type) => isErasedSubtype(type, symbol.type)));
  const nearest = [...new Set(shared)].filter((a) => !shared.some((b) => a !== b && isSubclass(b, a)));
  return intersect(nearest.map((symbol) => sharedParameterization(symbol, types, depth)));
}

function sharedParameterization(symbol: ClassSymbol, types: readonly Type[], depth: number): ClassType {
  const views = types.map((type) => asSuper(type, symbol));
  if (views.some((view) => !view || isRaw(view))) return classType(symbol);
  const args = symbol.typeParameters.map((_, place): Type => {
    const all = views.map((view) => view!.args[place]!);
    if (all.every((arg) => isIdentical(arg, all[0]!))) return all[0]!;
    const uppers = all.map((arg) => (arg.kind === "wildcard" ? (arg.upper ?? objectType()) : arg));
    return { kind: "wildcard", upper: depth > 1 ? undefined : leastUpperBound(uppers, depth + 1) };
  });
  return classType(symbol, args, views[0]!.outer);
}
