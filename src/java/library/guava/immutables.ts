import type { JavaArray } from "../../runtime/array.ts";
import { javaClass } from "../../runtime/declare.ts";
import { JavaObject, toText } from "../../runtime/object.ts";
import { requireNonNull } from "../../runtime/throwable.ts";
import { FixedList } from "../util/array-list.ts";
import type { Collection } from "../util/collection.ts";
import { LinkedHashMap } from "../util/hash-map.ts";
import { linkedSetOf } from "../util/hash-set.ts";
import { inPairs, ofOverloads, withoutNulls } from "../util/immutable.ts";
import { illegalArgument, itemsOf } from "../util/iteration.ts";
import { entriesOf, type Entry, type JavaMap } from "../util/map.ts";
import { gathering } from "../util/streams/collectors.ts";
import { UnmodifiableList, UnmodifiableMap, UnmodifiableSet } from "../util/unmodifiable.ts";
import { COLLECT } from "./packages.ts";
import { itemsIn, type Source } from "./sources.ts";

class ImmutableList extends UnmodifiableList {}
class ImmutableSet extends UnmodifiableSet {}
class ImmutableMap extends UnmodifiableMap {}

export const guavaList = (items: unknown[]): ImmutableList => new ImmutableList(new FixedList(withoutNulls(items)));
export const guavaSet = (items: unknown[]): ImmutableSet => new ImmutableSet(linkedSetOf(withoutNulls(items)));

export function guavaMap(pairs: unknown[][]): ImmutableMap {
  const map = new LinkedHashMap();
  for (const [key, value] of pairs) {
    const entry = (held: unknown): string => `${toText(key)}=${toText(held)}`;
    requireNonNull(key, `null key in entry: ${entry(value)}`);
    const old = map.put(key, value ?? requireNonNull(value, `null value in entry: ${entry(value)}`));
    if (old !== null) throw illegalArgument(`Multiple entries with same key: ${entry(value)} and ${entry(old)}`);
  }
  return new ImmutableMap(map);
}

class Builder<T = unknown> extends JavaObject {
  readonly parts: T[] = [];

  with(parts: T[]): this {
    for (const part of parts) this.parts.push(part);
    return this;
  }
}

javaClass<Collection>(
  `abstract class ${COLLECT}.ImmutableCollection<E> extends AbstractCollection<E> implements Serializable`,
  {
    "ImmutableList<E> asList()"(): ImmutableList {
      return guavaList(itemsOf(this));
    },
  },
);

for (const [kind, instances, make] of [
  ["List", ImmutableList, guavaList],
  ["Set", ImmutableSet, guavaSet],
] as const) {
  const self = `Immutable${kind}`;
  const Own = class extends Builder {};
  const copyOf = (source: Source): object => make(itemsIn(source));
  javaClass(`abstract class ${COLLECT}.${self}<E> extends ImmutableCollection<E> implements ${kind}<E>`, instances, {
    ...ofOverloads(`static <E> ${self}<E>`, "E", make),
    [`static <E> ${self}<E> of(E, E...)`]: (first: unknown, rest: JavaArray) => make([first, ...rest.items]),
    [`static <E> ${self}<E> copyOf(Iterable<? extends E>)`]: copyOf,
    [`static <E> ${self}<E> copyOf(Iterator<? extends E>)`]: copyOf,
    [`static <E> ${self}<E> copyOf(E[])`]: copyOf,
    [`static <E> ${self}.Builder<E> builder()`]: () => new Own(),
    [`static <E> java.util.stream.Collector<E, ?, ${self}<E>> to${self}()`]: () => gathering(make),
    ...(kind === "List" && {
      "ImmutableList<E> reverse()"(this: Collection): ImmutableList {
        return guavaList(itemsOf(this).reverse());
      },
    }),
  });
  javaClass(`class ${COLLECT}.${self}.Builder<E>`, Own, {
    "Builder()": () => new Own(),
    "Builder<E> add(E)"(item: unknown): Builder {
      return this.with([item]);
    },
    "Builder<E> add(E...)": addAll,
    "Builder<E> addAll(Iterable<? extends E>)": addAll,
    "Builder<E> addAll(Iterator<? extends E>)": addAll,
    [`${self}<E> build()`](): object {
      return make(this.parts);
    },
  });
}

function addAll(this: Builder, source: Source): Builder {
  return this.with(itemsIn(source));
}

class MapBuilder extends Builder<unknown[]> {}

javaClass(`abstract class ${COLLECT}.ImmutableMap<K, V> implements Map<K, V>, Serializable`, ImmutableMap, {
  ...ofOverloads("static <K, V> ImmutableMap<K, V>", "K, V", (parts) => guavaMap(inPairs(parts))),
  "static <K, V> ImmutableMap<K, V> copyOf(Map<? extends K, ? extends V>)": (map: JavaMap) => guavaMap(entriesOf(map)),
  "static <K, V> ImmutableMap.Builder<K, V> builder()": () => new MapBuilder(),
});

function buildMap(this: MapBuilder): ImmutableMap {
  return guavaMap(this.parts);
}

javaClass(`class ${COLLECT}.ImmutableMap.Builder<K, V>`, MapBuilder, {
  "Builder()": () => new MapBuilder(),
  "Builder<K, V> put(K, V)"(key: unknown, value: unknown): MapBuilder {
    return this.with([[key, value]]);
  },
  "Builder<K, V> put(Map.Entry<? extends K, ? extends V>)"(entry: Entry): MapBuilder {
    return this.with([[entry.getKey(), entry.getValue()]]);
  },
  "Builder<K, V> putAll(Map<? extends K, ? extends V>)"(map: JavaMap): MapBuilder {
    return this.with(entriesOf(map));
  },
  "ImmutableMap<K, V> build()": buildMap,
  "ImmutableMap<K, V> buildOrThrow()": buildMap,
});
