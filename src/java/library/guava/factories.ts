import { JavaArray } from "../../runtime/array.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { ArrayList } from "../util/array-list.ts";
import { AbstractSet, Collection, filled } from "../util/collection.ts";
import type { Comparator } from "../util/comparator.ts";
import { ConcurrentHashMap } from "../util/concurrent-hash-map.ts";
import type { Mapper } from "../util/functions.ts";
import { constructFromMap, HashMap, LinkedHashMap } from "../util/hash-map.ts";
import { HashSet, hashSetFrom, hashSetOf, linkedSetOf, MapSet } from "../util/hash-set.ts";
import { illegalArgument, itemsOf, iteratorOf, type JavaIterable, type JavaIterator } from "../util/iteration.ts";
import { List, outOfBounds } from "../util/list.ts";
import { ImmutableEntry } from "../util/map.ts";
import { PriorityQueue } from "../util/priority-queue.ts";
import { ArrayDeque, LinkedList } from "../util/deques.ts";
import { CopyOnWriteArrayList } from "../util/synchronized-lists.ts";
import { TreeMap, treeSetOf } from "../util/tree-map.ts";
import { guavaMap, guavaSet } from "./immutables.ts";
import { COLLECT } from "./packages.ts";
import { itemsIn, type Source } from "./sources.ts";

/** The capacity at which that many keys fit without a resize. */
const capacityFor = (size: number): number => (size < 3 ? size + 1 : Math.trunc(size / 0.75 + 1));

class ReverseList extends List {
  constructor(private readonly forward: List) {
    super();
  }

  size(): number {
    return this.forward.size();
  }

  get(index: number): unknown {
    return this.forward.get(this.size() - 1 - index);
  }

  override set(index: number, item: unknown): unknown {
    return this.forward.set(this.size() - 1 - index, item);
  }

  override addAt(index: number, item: unknown): void {
    this.forward.addAt(this.size() - index, item);
  }

  override removeAt(index: number): unknown {
    return this.forward.removeAt(this.size() - 1 - index);
  }
}

class TransformingList extends List {
  constructor(
    private readonly source: List,
    private readonly change: Mapper,
  ) {
    super();
  }

  size(): number {
    return this.source.size();
  }

  get(index: number): unknown {
    return this.change.apply(this.source.get(index));
  }
}

export class Partition extends List<List> {
  constructor(
    private readonly whole: List,
    private readonly length: number,
  ) {
    super();
    if (length <= 0) throw illegalArgument();
  }

  size(): number {
    return Math.ceil(this.whole.size() / this.length);
  }

  get(index: number): List {
    if (index >= this.size()) throw outOfBounds(`index (${index}) must be less than size (${this.size()})`);
    return this.whole.subList(index * this.length, Math.min((index + 1) * this.length, this.whole.size()));
  }
}

for (const [name, instances] of Object.entries({ ReverseList, TransformingList, Partition }))
  javaClass(`private class ${COLLECT}.Lists.${name}<E> extends AbstractList<E>`, instances, {});

/** A factory that takes nothing, or any of these sources. */
function overloads(start: string, sources: string[], make: (source?: Source) => object): Members {
  return Object.fromEntries(["", ...sources].map((source) => [`static <E> ${start}(${source})`, make]));
}

const ITERABLE = "Iterable<? extends E>";
const ITERATOR = "Iterator<? extends E>";
const newArrayList = (source?: Source): ArrayList => new ArrayList(itemsIn(source));

javaClass(`final class ${COLLECT}.Lists`, {
  ...overloads("ArrayList<E> newArrayList", ["E...", ITERABLE, ITERATOR], newArrayList),
  ...overloads("LinkedList<E> newLinkedList", [ITERABLE], (source) => new LinkedList(itemsIn(source))),
  ...overloads(
    "CopyOnWriteArrayList<E> newCopyOnWriteArrayList",
    [ITERABLE],
    (source) => new CopyOnWriteArrayList(itemsIn(source)),
  ),
  "static <E> ArrayList<E> newArrayListWithCapacity(int)": () => new ArrayList(),
  "static <E> ArrayList<E> newArrayListWithExpectedSize(int)": () => new ArrayList(),
  "static <T> List<T> reverse(List<T>)": (list: List) => new ReverseList(list),
  "static <T> List<List<T>> partition(List<T>, int)": (list: List, length: number) => new Partition(list, length),
  "static <F, T> List<T> transform(List<F>, Function<? super F, ? extends T>)": (list: List, change: Mapper) =>
    new TransformingList(list, change),
});

javaClass(
  "final class org.apache.commons.compress.utils.Lists",
  overloads("ArrayList<E> newArrayList", [ITERATOR], newArrayList),
);
javaClass("final class org.apache.commons.compress.utils.Sets", {
  "static <E> HashSet<E> newHashSet(E...)": ({ items }: JavaArray) => filled(new HashSet(items.length), items),
});

/** Makes a set whose table size, and so its order, depends on what it is made from. */
function newHashSet(source?: Source): HashSet {
  if (source instanceof JavaArray) return filled(new HashSet(capacityFor(source.items.length)), source.items);
  return source instanceof Collection ? hashSetFrom(source) : hashSetOf(itemsIn(source));
}

/** A live view of two sets, which has the elements of each that are, or are not, in the other. */
class SetView extends AbstractSet {
  constructor(
    private readonly sets: [Collection, Collection],
    private readonly keeps: { first: boolean; both: boolean; second: boolean },
  ) {
    super();
  }

  size(): number {
    return itemsOf(this).length;
  }

  iterator(): JavaIterator {
    const { sets, keeps } = this;
    const ofFirst = itemsOf(sets[0]).filter((item) => (sets[1].contains(item) ? keeps.both : keeps.first));
    return iteratorOf(ofFirst.concat(keeps.second ? itemsOf(sets[1]).filter((item) => !sets[0].contains(item)) : []));
  }
}

const viewOf = (first: boolean, both: boolean, second: boolean) => (a: Collection, b: Collection) =>
  new SetView([a, b], { first, both, second });

javaClass(`abstract class ${COLLECT}.Sets.SetView<E> extends AbstractSet<E>`, SetView, {
  "ImmutableSet<E> immutableCopy()"(): object {
    return guavaSet(itemsOf(this));
  },
});

javaClass(`final class ${COLLECT}.Sets`, {
  ...overloads("HashSet<E> newHashSet", ["E...", ITERABLE, ITERATOR], newHashSet),
  ...overloads("LinkedHashSet<E> newLinkedHashSet", [ITERABLE], (source) => linkedSetOf(itemsIn(source))),
  ...overloads("TreeSet<E> newTreeSet", [ITERABLE], (source) => treeSetOf(itemsIn(source))),
  ...overloads("Set<E> newConcurrentHashSet", [ITERABLE], (source) =>
    filled(new MapSet(new ConcurrentHashMap()), itemsIn(source)),
  ),
  "static <E> HashSet<E> newHashSetWithExpectedSize(int)": (size: number) => new HashSet(capacityFor(size)),
  "static <E> TreeSet<E> newTreeSet(Comparator<? super E>)": (order: Comparator) => treeSetOf([], order),
  "static <E> Sets.SetView<E> union(Set<? extends E>, Set<? extends E>)": viewOf(true, true, true),
  "static <E> Sets.SetView<E> intersection(Set<E>, Set<?>)": viewOf(false, true, false),
  "static <E> Sets.SetView<E> difference(Set<E>, Set<?>)": viewOf(true, false, false),
  "static <E> Sets.SetView<E> symmetricDifference(Set<? extends E>, Set<? extends E>)": viewOf(true, false, true),
});

javaClass(`final class ${COLLECT}.Maps`, {
  "static <K, V> HashMap<K, V> newHashMap()": () => new HashMap(),
  "static <K, V> HashMap<K, V> newHashMap(Map<? extends K, ? extends V>)": constructFromMap.bind(HashMap),
  "static <K, V> HashMap<K, V> newHashMapWithExpectedSize(int)": (size: number) => new HashMap(capacityFor(size)),
  "static <K, V> LinkedHashMap<K, V> newLinkedHashMap()": () => new LinkedHashMap(),
  "static <K, V> LinkedHashMap<K, V> newLinkedHashMap(Map<? extends K, ? extends V>)":
    constructFromMap.bind(LinkedHashMap),
  "static <K, V> LinkedHashMap<K, V> newLinkedHashMapWithExpectedSize(int)": () => new LinkedHashMap(),
  "static <K, V> ConcurrentMap<K, V> newConcurrentMap()": () => new ConcurrentHashMap(),
  "static <K, V> TreeMap<K, V> newTreeMap()": () => new TreeMap(),
  "static <K, V> TreeMap<K, V> newTreeMap(Comparator<? super K>)": (order: Comparator) => new TreeMap(order),
  "static <K, V> Map.Entry<K, V> immutableEntry(K, V)": (key: unknown, value: unknown) =>
    new ImmutableEntry(key, value),
  "static <K, V> ImmutableMap<K, V> uniqueIndex(Iterable<V>, Function<? super V, K>)": (
    values: JavaIterable,
    keyOf: Mapper,
  ) => guavaMap(itemsOf(values).map((value) => [keyOf.apply(value), value])),
});

javaClass(`final class ${COLLECT}.Queues`, {
  ...overloads("ArrayDeque<E> newArrayDeque", [ITERABLE], (source) => filled(new ArrayDeque(), itemsIn(source))),
  "static <E> PriorityQueue<E> newPriorityQueue()": () => new PriorityQueue(),
});
