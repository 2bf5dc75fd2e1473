import { javaClass, type Members } from "../../runtime/declare.ts";
import { type Collection, construct, filled } from "./collection.ts";
import { constructWith, HashMap, LinkedHashMap } from "./hash-map.ts";
import { iterate } from "./iteration.ts";
import { type JavaMap, KeySet } from "./map.ts";
import { copyWith } from "./declaring.ts";

/** A set whose elements are the keys of a map. */
export class MapSet<T = unknown, M extends JavaMap<T> = JavaMap<T>> extends KeySet<T, M> {
  override add(item: T): boolean {
    return this.map.put(item, true) === null;
  }
}

export class HashSet<T = unknown> extends MapSet<T, HashMap<T>> {
  constructor(capacity?: number, loadFactor?: number) {
    super(new HashMap(capacity, loadFactor));
  }
}

export class LinkedHashSet<T = unknown> extends HashSet<T> {
  constructor(capacity?: number, loadFactor?: number) {
    super();
    this.map = new LinkedHashMap(capacity, loadFactor);
  }
}

/** Makes a set as if each item were added to an empty `HashSet`. */
export const hashSetOf = <T>(items: Iterable<T>): HashSet<T> => filled(new HashSet<T>(), items);
export const linkedSetOf = <T>(items: Iterable<T>): LinkedHashSet<T> => filled(new LinkedHashSet<T>(), items);

/** As `new HashSet<>(collection)`, whose table is sized for the collection. */
export function hashSetFrom<T>(items: Collection<T>, Made: typeof HashSet = HashSet): HashSet<T> {
  return filled(new Made<T>(Math.max(Math.trunc(items.size() / 0.75) + 1, 16)), iterate(items));
}

export function cloneMapSet(this: { map: { clone(): object } }): object {
  return copyWith(this, { map: this.map.clone() });
}

const constructors = (name: string): Members => ({
  [`${name}()`]: construct,
  [`${name}(int capacity)`]: constructWith,
  [`${name}(int capacity, float loadFactor)`]: constructWith,
  [`${name}(Collection<? extends E>)`](this: typeof HashSet, items: Collection) {
    return hashSetFrom(items, this);
  },
});

javaClass(
  "private class java.util.Collections.SetFromMap<E> extends AbstractSet<E> implements Serializable",
  MapSet,
  {},
);
javaClass("class java.util.HashSet<E> extends AbstractSet<E> implements Set<E>, Cloneable, Serializable", HashSet, {
  ...constructors("HashSet"),
  "Object clone()": cloneMapSet,
});
javaClass("class java.util.LinkedHashSet<E> extends HashSet<E>", LinkedHashSet, constructors("LinkedHashSet"));
