// Views that refuse every change, even one that would change nothing.
import { javaClass } from "../../runtime/declare.ts";
import { defineMethod } from "../../runtime/java-class.ts";
import { AbstractCollection, AbstractSet, type Collection } from "./collection.ts";
import { iterate, iteratorOf, type JavaIterator, mapped, unsupported } from "./iteration.ts";
import { List } from "./list.ts";
import { type Entry, ImmutableEntry, JavaMap } from "./map.ts";

const COLLECTION_CHANGES = ["add", "remove", "addAll", "removeAll", "retainAll", "removeIf", "clear"];
const LIST_CHANGES = [
  ...COLLECTION_CHANGES,
  "set",
  "addAt",
  "removeAt",
  "addAllAt",
  "removeRange",
  "sort",
  "replaceAll",
];
const MAP_CHANGES = ["put", "putIfAbsent", "putAll", "remove", "clear", "update"];

export class UnmodifiableCollection<T = unknown> extends AbstractCollection<T> {
  constructor(readonly inner: Collection<T>) {
    super();
  }

  size(): number {
    return this.inner.size();
  }

  iterator(): JavaIterator<T> {
    return iteratorOf(iterate(this.inner));
  }
}

export class UnmodifiableSet<T = unknown> extends AbstractSet<T> {
  constructor(readonly inner: Collection<T>) {
    super();
  }

  size(): number {
    return this.inner.size();
  }

  iterator(): JavaIterator<T> {
    return iteratorOf(iterate(this.inner));
  }

  override contains(value: unknown): boolean {
    return this.inner.contains(value);
  }
}

class UnmodifiableEntrySet<K, V> extends UnmodifiableSet<Entry<K, V>> {
  override iterator(): JavaIterator<Entry<K, V>> {
    return iteratorOf(mapped(iterate(this.inner), (entry) => new ImmutableEntry(entry.getKey(), entry.getValue())));
  }
}

export class UnmodifiableList<T = unknown> extends List<T> {
  constructor(readonly inner: List<T>) {
    super();
  }

  size(): number {
    return this.inner.size();
  }

  get(index: number): T {
    return this.inner.get(index);
  }

  override iterator(): JavaIterator<T> {
    return iteratorOf(iterate(this.inner));
  }

  override subList(from: number, to: number): List<T> {
    return new UnmodifiableList(this.inner.subList(from, to));
  }
}

export class UnmodifiableMap<K = unknown, V = unknown> extends JavaMap<K, V> {
  constructor(readonly inner: JavaMap<K, V>) {
    super();
  }

  override get(key: unknown): V | null {
    return this.inner.get(key);
  }

  override containsKey(key: unknown): boolean {
    return this.inner.containsKey(key);
  }

  entrySet(): Collection<Entry<K, V>> {
    return new UnmodifiableEntrySet(this.inner.entrySet());
  }

  override keySet(): Collection<K> {
    return new UnmodifiableSet(this.inner.keySet());
  }

  override values(): Collection<V> {
    return new UnmodifiableCollection(this.inner.values());
  }
}

function refuse(): never {
  throw unsupported();
}

for (const [instances, changes, header] of [
  [UnmodifiableCollection, COLLECTION_CHANGES, "Collection<E> extends AbstractCollection<E>"],
  [UnmodifiableSet, COLLECTION_CHANGES, "Set<E> extends AbstractSet<E>"],
  [UnmodifiableEntrySet, [], "EntrySet<E> extends AbstractSet<E>"],
  [UnmodifiableList, LIST_CHANGES, "RandomAccessList<E> extends AbstractList<E>"],
  [UnmodifiableMap, MAP_CHANGES, "Map<K, V> extends AbstractMap<K, V>"],
] as const) {
  for (const slot of changes) defineMethod(instances.prototype, slot, refuse);
  javaClass(`private class java.util.Collections.Unmodifiable${header} implements Serializable`, instances, {});
}
