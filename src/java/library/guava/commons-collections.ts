// Commons Collections. Its third version has raw types, which the fourth's signatures accept too.
import { javaClass, type Members } from "../../runtime/declare.ts";
import { toText } from "../../runtime/object.ts";
import { JavaArray } from "../../runtime/array.ts";
import { ArrayList } from "../util/array-list.ts";
import { addEach, type Collection } from "../util/collection.ts";
import { emptyList, emptyMap } from "../util/collections.ts";
import { HashMap } from "../util/hash-map.ts";
import { hashSetFrom, hashSetOf } from "../util/hash-set.ts";
import { itemsOf, type JavaIterable, type JavaIterator } from "../util/iteration.ts";
import type { List } from "../util/list.ts";
import { isMap, type JavaMap } from "../util/map.ts";
import { Partition } from "./factories.ts";
import { itemsIn, type Source } from "./sources.ts";

const isEmpty = (container: Collection | JavaMap | null): boolean => container?.isEmpty() ?? true;
const sizeOf = (given: Source | JavaMap | null): number =>
  given === null ? 0 : isMap(given) ? given.size() : itemsIn(given).length;
const toList = (source: Source): ArrayList => new ArrayList(itemsIn(source));

function countsOf(items: readonly unknown[]): (item: unknown) => number {
  const counts = new HashMap<unknown, number>();
  for (const item of items) counts.put(item, (counts.get(item) ?? 0) + 1);
  return (item) => counts.get(item) ?? 0;
}

function subtract(a: JavaIterable, b: JavaIterable): ArrayList {
  const left = new ArrayList(itemsOf(a));
  for (const item of itemsOf(b)) left.remove(item);
  return left;
}

function collectionUtils(isOld: boolean): Members {
  /** Each element comes as often as the function makes of its two counts, in the order of a `HashSet`. */
  const combining = (count: (inA: number, inB: number) => number) => (a: Collection, b: Collection) => {
    const [inA, inB] = [countsOf(itemsOf(a)), countsOf(itemsOf(b))];
    const all = isOld ? hashSetFrom(a) : hashSetOf(itemsOf(a));
    addEach(all, itemsOf(b));
    return new ArrayList(itemsOf(all).flatMap((item) => new Array<unknown>(count(inA(item), inB(item))).fill(item)));
  };
  const ofTwo = (name: string): string =>
    `static <O> Collection<O> ${name}(Iterable<? extends O>, Iterable<? extends O>)`;
  const addAll = (target: Collection, source: Source): boolean => addEach(target, itemsIn(source));
  return {
    "static boolean isEmpty(Collection<?>)": isEmpty,
    "static boolean isNotEmpty(Collection<?>)": (items: Collection | null) => !isEmpty(items),
    "static int size(Object)": sizeOf,
    "static boolean sizeIsEmpty(Object)": (given: Source | null) => sizeOf(given) === 0,
    "static <T> Collection<T> emptyIfNull(Collection<T>)": (items: Collection | null) => items ?? emptyList(),
    "static <C> boolean addAll(Collection<C>, Iterable<? extends C>)": addAll,
    "static <C> boolean addAll(Collection<C>, Iterator<? extends C>)": addAll,
    "static <C> boolean addAll(Collection<C>, C...)": addAll,
    "static <T> boolean addIgnoreNull(Collection<T>, T)": (items: Collection, item: unknown) =>
      item !== null && items.add(item),
    "static boolean containsAny(Collection<?>, Collection<?>)": (a: Collection, b: Collection) =>
      itemsOf(a).some((item) => b.contains(item)),
    "static boolean isEqualCollection(Collection<?>, Collection<?>)": (a: Collection, b: Collection) =>
      a.size() === b.size() && subtract(a, b).isEmpty(),
    [ofTwo("union")]: combining(Math.max),
    [ofTwo("intersection")]: combining(Math.min),
    [ofTwo("disjunction")]: combining((inA, inB) => Math.abs(inA - inB)),
    [ofTwo("subtract")]: subtract,
  };
}

function stringIn(map: JavaMap | null, key: unknown, fallback: string | null = null): string | null {
  const value = map?.get(key) ?? null;
  return value === null ? fallback : toText(value);
}

for (const version of ["collections", "collections4"]) {
  const start = `class org.apache.commons.${version}`;
  javaClass(`${start}.CollectionUtils`, collectionUtils(version === "collections"));
  javaClass(`${start}.IteratorUtils`, {
    "static <E> List<E> toList(Iterator<? extends E>)": toList,
    "static Object[] toArray(Iterator<?>)": (source: JavaIterator) => new JavaArray(itemsIn(source)),
    "static int size(Iterator<?>)": sizeOf,
  });
  javaClass(`${start}.ListUtils`, {
    "static <T> List<T> emptyIfNull(List<T>)": (items: List | null) => items ?? emptyList(),
    "static <E> List<E> union(List<? extends E>, List<? extends E>)": (a: List, b: List) =>
      new ArrayList([...itemsOf(a), ...itemsOf(b)]),
    "static <E> List<E> subtract(List<E>, List<? extends E>)": subtract,
    "static <T> List<List<T>> partition(List<T>, int)": (items: List, length: number) => new Partition(items, length),
  });
  javaClass(`${start}.MapUtils`, {
    "static boolean isEmpty(Map<?, ?>)": isEmpty,
    "static boolean isNotEmpty(Map<?, ?>)": (map: JavaMap | null) => !isEmpty(map),
    "static <K, V> Map<K, V> emptyIfNull(Map<K, V>)": (map: JavaMap | null) => map ?? emptyMap(),
    "static String getString(Map<?, ?>, Object)": stringIn,
    "static String getString(Map<?, ?>, Object, String)": stringIn,
  });
}

javaClass("class org.apache.commons.collections4.IterableUtils", {
  "static int size(Iterable<?>)": sizeOf,
  "static boolean isEmpty(Iterable<?>)": (items: JavaIterable | null) => !items?.iterator().hasNext(),
  "static <E> List<E> toList(Iterable<E>)": (items: JavaIterable | null) => toList(items ?? emptyList()),
});
