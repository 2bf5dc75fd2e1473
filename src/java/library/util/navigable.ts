// Sorted maps and sets have the same methods under different names, so each is written once as a function of the map.
import { javaClass, type Members } from "../../runtime/declare.ts";
import { type Collection, construct } from "./collection.ts";
import type { Comparator } from "./comparator.ts";
import { constructWith } from "./hash-map.ts";
import { cloneMapSet } from "./hash-set.ts";
import type { JavaMap } from "./map.ts";
import type { Side } from "./red-black.ts";
import { SkipListMap, SkipListSet, TreeKeySet, TreeMap, TreeSet } from "./tree-map.ts";

type Navigation = Record<string, (map: TreeMap, ...args: never[]) => unknown>;

function onMap(navigation: Navigation): Members {
  const members = Object.entries(navigation).map(([signature, body]) => [
    signature,
    function (this: TreeMap | TreeSet, ...args: never[]): unknown {
      const isSet = this instanceof TreeSet;
      const result = body(isSet ? this.map : this, ...args);
      return isSet && /^(Sorted|Navigable)Set/.test(signature) ? this.over(result as TreeMap) : result;
    },
  ]);
  return Object.fromEntries(members) as Members;
}

const head = (map: TreeMap, key: unknown, isInclusive = false): TreeMap => map.range(null, { key, isInclusive });
const tail = (map: TreeMap, key: unknown, isInclusive = true): TreeMap => map.range({ key, isInclusive }, null);
const between = (map: TreeMap, from: unknown, takesFrom: boolean, to: unknown, takesTo: boolean): TreeMap =>
  map.range({ key: from, isInclusive: takesFrom }, { key: to, isInclusive: takesTo });

const NEAR: [name: string, towards: Side, isInclusive: boolean][] = [
  ["lower", 0, false],
  ["floor", 0, true],
  ["ceiling", 1, true],
  ["higher", 1, false],
];

function nearMethods(signature: (name: string) => string, read: "keyAt" | "entryAt"): Navigation {
  return Object.fromEntries(
    NEAR.map(([name, ...how]) => [
      signature(name),
      (map: TreeMap, key: unknown) => map[read](map.slotNear(key, ...how)),
    ]),
  );
}

function declareSorted(kind: "Map" | "Set", parameters: string, suffix: string, navigable: Navigation): void {
  const [sorted, self] = [`Sorted${kind}<${parameters}>`, `Navigable${kind}<${parameters}>`];
  const key = parameters[0];
  javaClass(`interface java.util.${sorted} extends ${kind}<${parameters}>`, {
    [`Comparator<? super ${key}> comparator()`]: "comparator",
    ...onMap({
      [`${key} first${suffix}()`]: (map) => map.endKey(0),
      [`${key} last${suffix}()`]: (map) => map.endKey(1),
      [`${sorted} head${kind}(${key})`]: head,
      [`${sorted} tail${kind}(${key})`]: tail,
      [`${sorted} sub${kind}(${key}, ${key})`]: (map, from, to) => between(map, from, true, to, false),
    }),
  });
  javaClass(
    `interface java.util.${self} extends ${sorted}`,
    onMap({
      ...nearMethods((name) => `${key} ${name}${suffix}(${key})`, "keyAt"),
      [`${self} head${kind}(${key}, boolean)`]: head,
      [`${self} tail${kind}(${key}, boolean)`]: tail,
      [`${self} sub${kind}(${key}, boolean, ${key}, boolean)`]: between,
      [`${self} descending${kind}()`]: (map) => map.descending(),
      ...navigable,
    }),
  );
}

declareSorted("Map", "K, V", "Key", {
  ...nearMethods((name) => `Map.Entry<K, V> ${name}Entry(K)`, "entryAt"),
  "Map.Entry<K, V> firstEntry()": (map) => map.entryAt(map.endSlot(0)),
  "Map.Entry<K, V> lastEntry()": (map) => map.entryAt(map.endSlot(1)),
  "Map.Entry<K, V> pollFirstEntry()": (map) => map.pollEnd(0),
  "Map.Entry<K, V> pollLastEntry()": (map) => map.pollEnd(1),
  "NavigableSet<K> navigableKeySet()": (map) => map.keySet(),
  "NavigableSet<K> descendingKeySet()": (map) => map.descending().keySet(),
});
declareSorted("Set", "E", "", {
  "E pollFirst()": (map) => map.pollEnd(0)?.getKey() ?? null,
  "E pollLast()": (map) => map.pollEnd(1)?.getKey() ?? null,
  "Iterator<E> descendingIterator()": (map) => map.descending().keySet().iterator(),
});

function declareMap(name: string, instances: typeof TreeMap<unknown, unknown>): void {
  const simpleName = name.slice(name.lastIndexOf(".") + 1);
  const supertypes = "extends AbstractMap<K, V> implements NavigableMap<K, V>, Cloneable, Serializable";
  const from = (Made: typeof instances, other: JavaMap, order: Comparator | null): TreeMap => {
    const map = new Made(order);
    map.putAll(other);
    return map;
  };
  javaClass(`class ${name}<K, V> ${supertypes}`, instances, {
    [`${simpleName}()`]: construct,
    [`${simpleName}(Comparator<? super K>)`]: constructWith,
    [`${simpleName}(Map<? extends K, ? extends V>)`](other: JavaMap) {
      return from(this, other, null);
    },
    [`${simpleName}(SortedMap<K, ? extends V>)`](other: TreeMap) {
      return from(this, other, other.comparator());
    },
    "Object clone()": "clone",
  });
}

function declareSet(name: string, instances: typeof TreeSet<unknown>): void {
  const simpleName = name.slice(name.lastIndexOf(".") + 1);
  const from = (Made: typeof instances, other: Collection, order: Comparator | null): TreeSet => {
    const set = new Made(order);
    set.addAll(other);
    return set;
  };
  javaClass(`class ${name}<E> extends AbstractSet<E> implements NavigableSet<E>, Cloneable, Serializable`, instances, {
    [`${simpleName}()`]: construct,
    [`${simpleName}(Comparator<? super E>)`]: constructWith,
    [`${simpleName}(Collection<? extends E>)`](other: Collection) {
      return from(this, other, null);
    },
    [`${simpleName}(SortedSet<E>)`](other: TreeSet) {
      return from(this, other, other.comparator());
    },
    "Object clone()": cloneMapSet,
  });
}

declareMap("java.util.TreeMap", TreeMap);
declareMap("java.util.concurrent.ConcurrentSkipListMap", SkipListMap);
declareSet("java.util.TreeSet", TreeSet);
declareSet("java.util.concurrent.ConcurrentSkipListSet", SkipListSet);
javaClass(
  "private class java.util.TreeMap.KeySet<E> extends AbstractSet<E> implements NavigableSet<E>",
  TreeKeySet,
  {},
);
