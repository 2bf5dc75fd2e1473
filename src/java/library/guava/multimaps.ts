import { javaClass } from "../../runtime/declare.ts";
import { JavaObject } from "../../runtime/object.ts";
import { ArrayList } from "../util/array-list.ts";
import { AbstractSet, addEach, type Collection } from "../util/collection.ts";
import type { BiConsumer } from "../util/functions.ts";
import { HashMap } from "../util/hash-map.ts";
import { HashSet } from "../util/hash-set.ts";
import { itemsOf, iterate, iteratorOf, type JavaIterable, type JavaIterator } from "../util/iteration.ts";
import { List } from "../util/list.ts";
import { entriesOf, ImmutableEntry } from "../util/map.ts";
import { View } from "./iterables.ts";
import { COLLECT } from "./packages.ts";

abstract class Multimap extends JavaObject {
  /** A key is here only while it has values. */
  readonly map = new HashMap<unknown, Collection>(17);

  abstract newValues(): Collection;

  valuesOf(key: unknown): Collection {
    return this.map.get(key) ?? this.newValues();
  }

  change<R>(key: unknown, action: (values: Collection) => R): R {
    const values = this.valuesOf(key);
    const result = action(values);
    if (values.isEmpty()) this.map.remove(key);
    else this.map.put(key, values);
    return result;
  }

  pairs(): [unknown, unknown][] {
    return entriesOf(this.map).flatMap(([key, values]) =>
      itemsOf(values).map((value): [unknown, unknown] => [key, value]),
    );
  }

  override equals(other: unknown): boolean {
    return other instanceof Multimap && this.map.equals(other.map);
  }

  override hashCode(): number {
    return this.map.hashCode();
  }

  override toString(): string {
    return this.map.toString();
  }

  override toPlain(): unknown {
    return this.map;
  }
}

class ArrayListMultimap extends Multimap {
  newValues(): Collection {
    return new ArrayList();
  }
}

class HashMultimap extends Multimap {
  newValues(): Collection {
    return new HashSet(3);
  }
}

/** A key's values, whether or not it has any yet. */
class WrappedList extends List {
  constructor(
    private readonly owner: Multimap,
    private readonly key: unknown,
  ) {
    super();
  }

  size(): number {
    return this.owner.valuesOf(this.key).size();
  }

  get(index: number): unknown {
    return (this.owner.valuesOf(this.key) as List).get(index);
  }

  override set(index: number, item: unknown): unknown {
    return (this.owner.valuesOf(this.key) as List).set(index, item);
  }

  override addAt(index: number, item: unknown): void {
    this.owner.change(this.key, (values) => (values as List).addAt(index, item));
  }

  override removeAt(index: number): unknown {
    return this.owner.change(this.key, (values) => (values as List).removeAt(index));
  }
}

class WrappedSet extends AbstractSet {
  constructor(
    private readonly owner: Multimap,
    private readonly key: unknown,
  ) {
    super();
  }

  size(): number {
    return this.owner.valuesOf(this.key).size();
  }

  iterator(): JavaIterator {
    const { owner, key } = this;
    return iteratorOf(itemsOf(owner.valuesOf(key)), (item) => owner.change(key, (values) => values.remove(item)));
  }

  override add(item: unknown): boolean {
    return this.owner.change(this.key, (values) => values.add(item));
  }
}

javaClass(`private class ${COLLECT}.Multimaps.WrappedList<E> extends AbstractList<E>`, WrappedList, {});
javaClass(`private class ${COLLECT}.Multimaps.WrappedSet<E> extends AbstractSet<E>`, WrappedSet, {});

javaClass<Multimap>(`interface ${COLLECT}.Multimap<K, V>`, {
  "Collection<V> get(K)": "get",
  "boolean put(K, V)"(key: unknown, value: unknown): boolean {
    return this.change(key, (values) => values.add(value));
  },
  "boolean putAll(K, Iterable<? extends V>)"(key: unknown, added: JavaIterable): boolean {
    return this.change(key, (values) => addEach(values, iterate(added)));
  },
  "boolean remove(Object, Object)"(key: unknown, value: unknown): boolean {
    return this.change(key, (values) => values.remove(value));
  },
  "Collection<V> removeAll(Object)"(key: unknown): Collection {
    return this.map.remove(key) ?? this.newValues();
  },
  "void clear()"(): void {
    this.map.clear();
  },
  "boolean containsKey(Object)"(key: unknown): boolean {
    return this.map.containsKey(key);
  },
  "boolean containsEntry(Object, Object)"(key: unknown, value: unknown): boolean {
    return this.valuesOf(key).contains(value);
  },
  "int size()"(): number {
    return itemsOf(this.map.values()).reduce((sum, values) => sum + values.size(), 0);
  },
  "boolean isEmpty()"(): boolean {
    return this.map.isEmpty();
  },
  "Set<K> keySet()"(): Collection {
    return this.map.keySet();
  },
  "Map<K, Collection<V>> asMap()"(): object {
    return this.map;
  },
  "Collection<V> values()"(): object {
    return new View(() => this.pairs().map(([, value]) => value));
  },
  "Collection<Map.Entry<K, V>> entries()"(): object {
    return new View(() => this.pairs().map(([key, value]) => new ImmutableEntry(key, value)));
  },
  "void forEach(BiConsumer<? super K, ? super V>)"(action: BiConsumer): void {
    for (const [key, value] of this.pairs()) action.accept(key, value);
  },
});

for (const [kind, name, instances, Wrapped] of [
  ["List", "ArrayListMultimap", ArrayListMultimap, WrappedList],
  ["Set", "HashMultimap", HashMultimap, WrappedSet],
] as const) {
  javaClass<Multimap>(`interface ${COLLECT}.${kind}Multimap<K, V> extends Multimap<K, V>`, {
    [`${kind}<V> get(K)`](this: Multimap, key: unknown): Collection {
      return new Wrapped(this, key);
    },
  });
  javaClass(`final class ${COLLECT}.${name}<K, V> implements ${kind}Multimap<K, V>, Serializable`, instances, {
    [`static <K, V> ${name}<K, V> create()`]: () => new instances(),
  });
}
