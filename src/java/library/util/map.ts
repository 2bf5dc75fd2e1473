import { javaClass } from "../../runtime/declare.ts";
import { equals, hashCode, isInstance, JavaObject, toText } from "../../runtime/object.ts";
import { requireNonNull } from "../../runtime/throwable.ts";
import { AbstractCollection, AbstractSet, type Collection, construct } from "./collection.ts";
import { byKey, type Comparator, NATURAL_ORDER } from "./comparator.ts";
import type { BiConsumer, BiFunction, Mapper } from "./functions.ts";
import { itemsOf, iterate, JavaIterator, unsupported } from "./iteration.ts";

/** Implements `AbstractMap.SimpleEntry`. */
export class Entry<K = unknown, V = unknown> extends JavaObject {
  constructor(
    protected readonly key: K,
    protected value: V,
  ) {
    super();
  }

  getKey(): K {
    return this.key;
  }

  getValue(): V {
    return this.value;
  }

  setValue(value: V): V {
    const old = this.getValue();
    this.value = value;
    return old;
  }

  override equals(other: unknown): boolean {
    const entry = other as Entry;
    return isEntry(other) && equals(this.key, entry.getKey()) && equals(this.getValue(), entry.getValue());
  }

  override hashCode(): number {
    return hashCode(this.key) ^ hashCode(this.getValue());
  }

  override toString(): string {
    return `${toText(this.key)}=${toText(this.getValue())}`;
  }

  override toPlain(): unknown {
    return { key: this.key, value: this.getValue() };
  }
}

export class ImmutableEntry<K = unknown, V = unknown> extends Entry<K, V> {
  override setValue(): V {
    throw unsupported();
  }
}

export const isEntry = (value: unknown): value is Entry => isInstance(value, "java.util.Map.Entry");
export const isMap = (value: unknown): value is JavaMap => isInstance(value, "java.util.Map");

/** The pairs of any of Java's maps, in its order. */
export function entriesOf<K, V>(map: JavaMap<K, V>): [K, V][] {
  return itemsOf(map.entrySet()).map((entry) => [entry.getKey(), entry.getValue()]);
}

export function putEach<M extends JavaMap>(map: M, pairs: Iterable<readonly [unknown, unknown]>): M {
  for (const [key, value] of pairs) map.put(key, value);
  return map;
}

/** `java.util.AbstractMap`, which every map here extends. A missing value is null. */
export abstract class JavaMap<K = unknown, V = unknown> extends JavaObject {
  abstract entrySet(): Collection<Entry<K, V>>;

  size(): number {
    return this.entrySet().size();
  }

  isEmpty(): boolean {
    return this.size() === 0;
  }

  get(key: unknown): V | null {
    return this.entryOf(key)?.getValue() ?? null;
  }

  containsKey(key: unknown): boolean {
    return this.entryOf(key) !== undefined;
  }

  put(_key: K, _value: V): V | null {
    throw unsupported();
  }

  remove(key: unknown): V | null {
    const old = this.get(key);
    this.entrySet().removeIf({ test: (entry) => equals(key, entry.getKey()) });
    return old;
  }

  putAll(other: JavaMap<K, V>): void {
    putEach(this, entriesOf(other));
  }

  clear(): void {
    this.entrySet().clear();
  }

  keySet(): Collection<K> {
    return new KeySet(this);
  }

  values(): Collection<V> {
    return new Values(this);
  }

  getOrDefault(key: unknown, fallback: V): V | null {
    return this.get(key) ?? (this.containsKey(key) ? null : fallback);
  }

  forEach(action: BiConsumer<K, V>): void {
    for (const entry of iterate(this.entrySet())) action.accept(entry.getKey(), entry.getValue());
  }

  putIfAbsent(key: K, value: V): V | null {
    return this.get(key) ?? this.put(key, value);
  }

  /**
   * What `compute`, `merge` and similar methods share. A new value of null removes the key, and undefined changes
   * nothing.
   */
  update(key: K, change: (old: V | null) => V | null | undefined): V | null {
    const old = this.get(key);
    const value = change(old);
    if (value === undefined) return old;
    if (value === null) this.remove(key);
    else this.put(key, value);
    return value;
  }

  computeIfAbsent(key: K, make: Mapper<K, V | null>): V | null {
    return this.update(key, (old) => (old === null ? (make.apply(key) ?? undefined) : undefined));
  }

  merge(key: K, value: V, combine: BiFunction<V, V, V | null>): V | null {
    requireNonNull(value);
    return this.update(key, (old) => (old === null ? value : combine.apply(old, value)));
  }

  override equals(other: unknown): boolean {
    if (other === this) return true;
    if (!isMap(other) || other.size() !== this.size()) return false;
    return entriesOf(this).every(([key, value]) => hasPair(other, key, value));
  }

  override hashCode(): number {
    return entriesOf(this).reduce((sum, [key, value]) => (sum + (hashCode(key) ^ hashCode(value))) | 0, 0);
  }

  override toString(): string {
    const text = (part: unknown): string => (part === this ? "(this Map)" : toText(part));
    const pairs = entriesOf(this).map(([key, value]) => `${text(key)}=${text(value)}`);
    return `{${pairs.join(", ")}}`;
  }

  override toPlain(): unknown {
    return new Map(entriesOf(this));
  }

  private entryOf(key: unknown): Entry<K, V> | undefined {
    return itemsOf(this.entrySet()).find((entry) => equals(key, entry.getKey()));
  }
}

export function hasPair(map: JavaMap, key: unknown, value: unknown): boolean {
  return equals(value, map.get(key)) && (value !== null || map.containsKey(key));
}

class EntryPartIterator<T> extends JavaIterator<T> {
  constructor(
    private readonly entries: JavaIterator<Entry>,
    private readonly givesKeys: boolean,
  ) {
    super();
  }

  hasNext(): boolean {
    return this.entries.hasNext();
  }

  next(): T {
    const entry = this.entries.next();
    return (this.givesKeys ? entry.getKey() : entry.getValue()) as T;
  }

  override remove(): void {
    this.entries.remove();
  }
}

export class KeySet<K = unknown, M extends JavaMap<K> = JavaMap<K>> extends AbstractSet<K> {
  constructor(public map: M) {
    super();
  }

  size(): number {
    return this.map.size();
  }

  iterator(): JavaIterator<K> {
    return new EntryPartIterator(this.map.entrySet().iterator(), true);
  }

  override contains(key: unknown): boolean {
    return this.map.containsKey(key);
  }

  override remove(key: unknown): boolean {
    const size = this.map.size();
    this.map.remove(key);
    return this.map.size() < size;
  }

  override clear(): void {
    this.map.clear();
  }
}

class Values<V> extends AbstractCollection<V> {
  constructor(private readonly map: JavaMap<unknown, V>) {
    super();
  }

  size(): number {
    return this.map.size();
  }

  iterator(): JavaIterator<V> {
    return new EntryPartIterator(this.map.entrySet().iterator(), false);
  }
}

javaClass<JavaMap>("interface java.util.Map<K, V>", {
  "int size()": "size",
  "boolean isEmpty()": "isEmpty",
  "V get(Object)": "get",
  "V getOrDefault(Object, V)": "getOrDefault",
  "boolean containsKey(Object)": "containsKey",
  "boolean containsValue(Object)"(value: unknown): boolean {
    return this.values().contains(value);
  },
  "V put(K, V)": "put",
  "V putIfAbsent(K, V)": "putIfAbsent",
  "void putAll(Map<? extends K, ? extends V>)": "putAll",
  "V remove(Object)": "remove",
  "boolean remove(Object, Object)"(key: unknown, value: unknown): boolean {
    const isThere = hasPair(this, key, value);
    if (isThere) this.remove(key);
    return isThere;
  },
  "V replace(K, V)"(key: unknown, value: unknown): unknown {
    return this.containsKey(key) ? this.put(key, value) : null;
  },
  "boolean replace(K, V, V)"(key: unknown, old: unknown, value: unknown): boolean {
    const isThere = hasPair(this, key, old);
    if (isThere) this.put(key, value);
    return isThere;
  },
  "void replaceAll(BiFunction<? super K, ? super V, ? extends V>)"(change: BiFunction): void {
    for (const entry of iterate(this.entrySet())) entry.setValue(change.apply(entry.getKey(), entry.getValue()));
  },
  "void clear()": "clear",
  "Set<K> keySet()": "keySet",
  "Collection<V> values()": "values",
  "Set<Map.Entry<K, V>> entrySet()": "entrySet",
  "void forEach(BiConsumer<? super K, ? super V>)": "forEach",
  "V computeIfAbsent(K, Function<? super K, ? extends V>)": "computeIfAbsent",
  "V computeIfPresent(K, BiFunction<? super K, ? super V, ? extends V>)"(key: unknown, change: BiFunction): unknown {
    const old = this.get(key);
    if (old === null) return null;
    const value = change.apply(key, old);
    if (value === null) this.remove(key);
    else this.put(key, value);
    return value;
  },
  "V compute(K, BiFunction<? super K, ? super V, ? extends V>)"(key: unknown, change: BiFunction): unknown {
    return this.update(key, (old) => change.apply(key, old));
  },
  "V merge(K, V, BiFunction<? super V, ? super V, ? extends V>)": "merge",
});

javaClass("abstract class java.util.AbstractMap<K, V> implements Map<K, V>", JavaMap, {
  "protected AbstractMap()": construct,
});

class EntryPart extends JavaObject {
  constructor(private readonly isKey: boolean) {
    super();
  }

  apply(entry: Entry): unknown {
    return this.isKey ? entry.getKey() : entry.getValue();
  }
}

const byPart =
  (isKey: boolean) =>
  (order: Comparator = NATURAL_ORDER): Comparator =>
    byKey(new EntryPart(isKey), order);

javaClass("interface java.util.Map.Entry<K, V>", {
  "abstract K getKey()": "getKey",
  "abstract V getValue()": "getValue",
  "abstract V setValue(V)": "setValue",
  "static <K extends Comparable<? super K>, V> Comparator<Map.Entry<K, V>> comparingByKey()": byPart(true),
  "static <K, V extends Comparable<? super V>> Comparator<Map.Entry<K, V>> comparingByValue()": byPart(false),
  "static <K, V> Comparator<Map.Entry<K, V>> comparingByKey(Comparator<? super K>)": byPart(true),
  "static <K, V> Comparator<Map.Entry<K, V>> comparingByValue(Comparator<? super V>)": byPart(false),
  "static <K, V> Map.Entry<K, V> copyOf(Map.Entry<? extends K, ? extends V>)": (entry: Entry) =>
    new ImmutableEntry(requireNonNull(entry.getKey()), requireNonNull(entry.getValue())),
});

for (const [name, instances] of Object.entries({ SimpleEntry: Entry, SimpleImmutableEntry: ImmutableEntry })) {
  javaClass(`class java.util.AbstractMap.${name}<K, V> implements Map.Entry<K, V>, Serializable`, instances, {
    [`${name}(K, V)`](key: unknown, value: unknown) {
      return new this(key, value);
    },
    [`${name}(Map.Entry<? extends K, ? extends V>)`](entry: Entry) {
      return new this(entry.getKey(), entry.getValue());
    },
    "K getKey()": "getKey",
    "V getValue()": "getValue",
    "V setValue(V)": "setValue",
  });
}

javaClass("private class java.util.HashMap.KeySet<K> extends AbstractSet<K>", KeySet, {});
javaClass("private class java.util.HashMap.Values<V> extends AbstractCollection<V>", Values, {});
javaClass("private class java.util.HashMap.KeyIterator<T> implements Iterator<T>", EntryPartIterator, {});
javaClass("private class java.util.Map.EntryPart implements Serializable", EntryPart, {});
