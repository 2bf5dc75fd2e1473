// `List.of` and the similar factories. A JVM shuffles `Set.of` and `Map.of` anew in each run. Here they keep the order
// given.
import type { JavaArray } from "../../runtime/array.ts";
import { addMembers, javaClass, type Members } from "../../runtime/declare.ts";
import { toText } from "../../runtime/object.ts";
import { requireNonNull } from "../../runtime/throwable.ts";
import { FixedList } from "./array-list.ts";
import type { Collection } from "./collection.ts";
import { LinkedHashMap } from "./hash-map.ts";
import { linkedSetOf } from "./hash-set.ts";
import { illegalArgument, itemsOf } from "./iteration.ts";
import { type List, outOfBounds } from "./list.ts";
import { entriesOf, type Entry, ImmutableEntry, type JavaMap } from "./map.ts";
import { UnmodifiableList, UnmodifiableMap, UnmodifiableSet } from "./unmodifiable.ts";

// Immutable collections reject null even in a query such as `contains`.

class ImmutableList<T> extends UnmodifiableList<T> {
  override get(index: number): T {
    const size = this.size();
    if ((size === 1 || size === 2) && (index < 0 || index >= size)) throw outOfBounds(`Index: ${index} Size: ${size}`);
    return super.get(index);
  }

  override contains(value: unknown): boolean {
    return super.contains(requireNonNull(value));
  }
}

class ImmutableSet<T> extends UnmodifiableSet<T> {
  override contains(value: unknown): boolean {
    return super.contains(requireNonNull(value));
  }
}

class ImmutableMap<K, V> extends UnmodifiableMap<K, V> {
  override get(key: unknown): V | null {
    return super.get(requireNonNull(key));
  }

  override containsKey(key: unknown): boolean {
    return super.containsKey(requireNonNull(key));
  }
}

export const withoutNulls = <T>(items: readonly T[]): T[] => items.map((item) => requireNonNull(item));

/** An unmodifiable list that may hold null. It takes the array over. */
export const readOnlyList = <T>(items: T[]): List<T> => new UnmodifiableList(new FixedList(items));
export const immutableList = <T>(items: readonly T[]): List<T> => new ImmutableList(new FixedList(withoutNulls(items)));
export const immutableSet = <T>(items: readonly T[]): Collection<T> =>
  new ImmutableSet(linkedSetOf(withoutNulls(items)));

export function immutableMap<K, V>(pairs: readonly (readonly [K, V])[]): JavaMap<K, V> {
  const map = new LinkedHashMap<K, V>();
  for (const [key, value] of pairs)
    if (map.put(requireNonNull(key), requireNonNull(value)) !== null)
      throw illegalArgument(`duplicate key: ${toText(key)}`);
  return new ImmutableMap(map);
}

function setOf(items: unknown[]): Collection {
  const seen = linkedSetOf([]) as Collection;
  for (const item of withoutNulls(items))
    if (!seen.add(item)) throw illegalArgument(`duplicate element: ${toText(item)}`);
  return new ImmutableSet(seen);
}

export function inPairs(parts: readonly unknown[]): [unknown, unknown][] {
  return Array.from({ length: parts.length / 2 }, (_, place) => [parts[2 * place], parts[2 * place + 1]]);
}

/** The overloads of `of` for up to ten of something. */
export function ofOverloads(start: string, parameters: string, make: (args: unknown[]) => unknown): Members {
  const signatures = Array.from({ length: 11 }, (_, count) => `${start} of(${Array(count).fill(parameters).join()})`);
  return Object.fromEntries(signatures.map((signature) => [signature, (...args: unknown[]) => make(args)]));
}

addMembers("java.util.List", {
  ...ofOverloads("static <E> List<E>", "E", immutableList),
  "static <E> List<E> of(E...)": (array: JavaArray) => immutableList(array.items),
  "static <E> List<E> copyOf(Collection<? extends E>)": (items: Collection) => immutableList(itemsOf(items)),
});

addMembers("java.util.Set", {
  ...ofOverloads("static <E> Set<E>", "E", setOf),
  "static <E> Set<E> of(E...)": (array: JavaArray) => setOf(array.items),
  "static <E> Set<E> copyOf(Collection<? extends E>)": (items: Collection) => immutableSet(itemsOf(items)),
});

addMembers("java.util.Map", {
  ...ofOverloads("static <K, V> Map<K, V>", "K, V", (parts) => immutableMap(inPairs(parts))),
  "static <K, V> Map<K, V> ofEntries(Map.Entry<? extends K, ? extends V>...)": (entries: JavaArray<Entry>) =>
    immutableMap(entries.items.map((entry) => [entry.getKey(), entry.getValue()])),
  "static <K, V> Map<K, V> copyOf(Map<? extends K, ? extends V>)": (map: JavaMap) => immutableMap(entriesOf(map)),
  "static <K, V> Map.Entry<K, V> entry(K, V)": (key: unknown, value: unknown) =>
    new ImmutableEntry(requireNonNull(key), requireNonNull(value)),
});

const PREFIX = "private class java.util.ImmutableCollections";
javaClass(`${PREFIX}.ListN<E> extends AbstractList<E> implements RandomAccess, Serializable`, ImmutableList, {});
javaClass(`${PREFIX}.SetN<E> extends AbstractSet<E> implements Serializable`, ImmutableSet, {});
javaClass(`${PREFIX}.MapN<K, V> extends AbstractMap<K, V> implements Serializable`, ImmutableMap, {});
