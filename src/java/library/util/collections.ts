import type { JavaArray } from "../../runtime/array.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { equals } from "../../runtime/object.ts";
import { requireNonNull, type Throwable } from "../../runtime/throwable.ts";
import { Random } from "../math/random.ts";
import { ArrayList, FixedList } from "./array-list.ts";
import { addEach, type Collection } from "./collection.ts";
import { type Comparator, leastOf, NATURAL_ORDER, reversed } from "./comparator.ts";
import { hashMapOf } from "./hash-map.ts";
import { hashSetOf, MapSet } from "./hash-set.ts";
import { readOnlyList } from "./immutable.ts";
import {
  enumerated,
  type Enumeration,
  illegalArgument,
  itemsOf,
  iterate,
  iteratorOf,
  noSuchElement,
  unsupported,
} from "./iteration.ts";
import { beyondSize, type List, outOfBounds } from "./list.ts";
import type { JavaMap } from "./map.ts";
import { binarySearch } from "./sorting.ts";
import { UnmodifiableCollection, UnmodifiableList, UnmodifiableMap, UnmodifiableSet } from "./unmodifiable.ts";

/** The empty list and a singleton. Unlike other unmodifiable lists, they can be sorted, and an empty one cleared. */
class TinyList extends FixedList {
  override set(): never {
    throw unsupported();
  }

  protected override badIndex(index: number): Throwable {
    return outOfBounds(this.isEmpty() ? `Index: ${index}` : beyondSize(index, 1));
  }
}

javaClass(
  "private class java.util.Collections.SingletonList<E> extends AbstractList<E> implements RandomAccess, Serializable",
  TinyList,
  {},
);

export const emptyList = (): List => new TinyList([]);
export const singletonList = (item: unknown): List => new TinyList([item]);
export const emptySet = (): Collection => new UnmodifiableSet(hashSetOf([]));
export const emptyMap = (): JavaMap => new UnmodifiableMap(hashMapOf([]));

export function extreme(items: Iterable<unknown>, order: Comparator | null, sign: 1 | -1): unknown {
  const found = leastOf(items, order, sign);
  if (found === undefined) throw noSuchElement();
  return found;
}

const min = (items: Collection, order: Comparator | null = null): unknown => extreme(iterate(items), order, 1);
const max = (items: Collection, order: Comparator | null = null): unknown => extreme(iterate(items), order, -1);
const sort = (list: List, order: Comparator | null = null): void => list.sort(order);
const rewrite = (list: List, items: unknown[]): void => items.forEach((item, place) => list.set(place, item));
const swap = (list: List, a: number, b: number): void => void list.set(a, list.set(b, list.get(a)));

function search(list: List, key: unknown, order: Comparator | null = null): number {
  return binarySearch(0, list.size(), (place) => (order ?? NATURAL_ORDER).compare(list.get(place), key));
}

function shuffle(list: List, random = new Random()): void {
  for (let size = list.size(); size > 1; size--) swap(list, size - 1, random.nextInt(size));
}

function subListPlaces(list: List, part: List): number[] {
  const places = Array.from({ length: list.size() - part.size() + 1 }, (_, place) => place);
  return places.filter((place) => part.equals(list.subList(place, place + part.size())));
}

/** With one thread, a synchronized view is the collection itself. */
const SYNCHRONIZED = Object.fromEntries(
  ["Collection<T>", "List<T>", "Set<T>", "SortedSet<T>", "Map<K, V>", "SortedMap<K, V>"].map((type) => [
    `static ${/<.*/.exec(type)![0]} ${type} synchronized${type.replace(/<.*/, "")}(${type})`,
    (collection: unknown) => collection,
  ]),
) as Members;

javaClass("final class java.util.Collections", {
  ...SYNCHRONIZED,
  "static final List EMPTY_LIST": emptyList,
  "static final Set EMPTY_SET": emptySet,
  "static final Map EMPTY_MAP": emptyMap,
  "static <T> List<T> emptyList()": emptyList,
  "static <T> Set<T> emptySet()": emptySet,
  "static <K, V> Map<K, V> emptyMap()": emptyMap,
  "static <T> Iterator<T> emptyIterator()": () => iteratorOf([]),
  "static <T> Enumeration<T> emptyEnumeration()": () => iteratorOf([]),
  "static <T> List<T> singletonList(T)": singletonList,
  "static <T> Set<T> singleton(T)": (item: unknown) => new UnmodifiableSet(hashSetOf([item])),
  "static <K, V> Map<K, V> singletonMap(K, V)": (key: unknown, value: unknown) =>
    new UnmodifiableMap(hashMapOf([[key, value]])),
  "static <T> List<T> nCopies(int, T)"(count: number, item: unknown) {
    if (count < 0) throw illegalArgument(`List length = ${count}`);
    return readOnlyList(new Array(count).fill(item));
  },
  "static <T> Collection<T> unmodifiableCollection(Collection<? extends T>)": (inner: Collection) =>
    new UnmodifiableCollection(requireNonNull(inner)),
  "static <T> List<T> unmodifiableList(List<? extends T>)": (inner: List) =>
    new UnmodifiableList(requireNonNull(inner)),
  "static <T> Set<T> unmodifiableSet(Set<? extends T>)": (inner: Collection) =>
    new UnmodifiableSet(requireNonNull(inner)),
  "static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V>)": (inner: JavaMap) =>
    new UnmodifiableMap(requireNonNull(inner)),
  "static <E> Set<E> newSetFromMap(Map<E, Boolean>)"(map: JavaMap) {
    if (!map.isEmpty()) throw illegalArgument("Map is non-empty");
    return new MapSet(map);
  },
  "static <T extends Comparable<? super T>> void sort(List<T>)": sort,
  "static <T> void sort(List<T>, Comparator<? super T>)": sort,
  "static <T> int binarySearch(List<? extends Comparable<? super T>>, T)": search,
  "static <T> int binarySearch(List<? extends T>, T, Comparator<? super T>)": search,
  "static <T extends Comparable<? super T>> T min(Collection<? extends T>)": min,
  "static <T> T min(Collection<? extends T>, Comparator<? super T>)": min,
  "static <T extends Comparable<? super T>> T max(Collection<? extends T>)": max,
  "static <T> T max(Collection<? extends T>, Comparator<? super T>)": max,
  "static <T> Comparator<T> reverseOrder()": () => reversed(null),
  "static <T> Comparator<T> reverseOrder(Comparator<T>)": reversed,
  "static void reverse(List<?>)"(list: List): void {
    if (list.size() > 1) rewrite(list, itemsOf(list).reverse());
  },
  "static void shuffle(List<?>)": shuffle,
  "static void shuffle(List<?>, Random)": shuffle,
  "static void swap(List<?>, int, int)": swap,
  "static void rotate(List<?>, int)"(list: List, distance: number): void {
    const items = itemsOf(list);
    rewrite(list, items.splice(-(distance % items.length)).concat(items));
  },
  "static <T> void fill(List<? super T>, T)": (list: List, item: unknown) => rewrite(list, itemsOf(list).fill(item)),
  "static <T> void copy(List<? super T>, List<? extends T>)"(target: List, source: List): void {
    if (source.size() > target.size()) throw outOfBounds("Source does not fit in dest");
    rewrite(target, itemsOf(source));
  },
  "static <T> boolean replaceAll(List<T>, T, T)"(list: List, old: unknown, item: unknown): boolean {
    const isThere = list.contains(old);
    if (isThere) list.replaceAll({ apply: (each) => (equals(old, each) ? item : each) });
    return isThere;
  },
  "static int indexOfSubList(List<?>, List<?>)": (list: List, part: List) => subListPlaces(list, part)[0] ?? -1,
  "static int lastIndexOfSubList(List<?>, List<?>)": (list: List, part: List) => subListPlaces(list, part).at(-1) ?? -1,
  "static <T> boolean addAll(Collection<? super T>, T...)": (target: Collection, array: JavaArray) =>
    addEach(target, array.items),
  "static int frequency(Collection<?>, Object)": (items: Collection, value: unknown) =>
    itemsOf(items).filter((item) => equals(value, item)).length,
  "static boolean disjoint(Collection<?>, Collection<?>)": (a: Collection, b: Collection) =>
    !itemsOf(b).some((item) => a.contains(item)),
  "static <T> Enumeration<T> enumeration(Collection<T>)": (items: Collection) => iteratorOf(iterate(items)),
  "static <T> ArrayList<T> list(Enumeration<T>)": (items: Enumeration) => new ArrayList([...enumerated(items)]),
});
