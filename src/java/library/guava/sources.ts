import { JavaArray } from "../../runtime/array.ts";
import { isInstance } from "../../runtime/object.ts";
import { requireNonNull } from "../../runtime/throwable.ts";
import { itemsOf, type JavaIterable, type JavaIterator, remaining } from "../util/iteration.ts";

/** Many of Guava's methods have an overload for each of these. */
export type Source = JavaArray | JavaIterable | JavaIterator;

/** Copies a source's items into a new array. An overload that takes no source has no items. */
export function itemsIn(source?: Source): unknown[] {
  if (source === undefined) return [];
  if (source instanceof JavaArray) return [...source.items];
  const isIterable = isInstance(requireNonNull(source), "java.lang.Iterable");
  return isIterable ? itemsOf(source as JavaIterable) : [...remaining(source as JavaIterator)];
}
