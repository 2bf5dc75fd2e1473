import { JavaArray } from "../../runtime/array.ts";
import { javaClass } from "../../runtime/declare.ts";
import { equals, hashCode, isInstance, toText } from "../../runtime/object.ts";
import { requireNonNull } from "../../runtime/throwable.ts";
import type { Mapper, Predicate } from "./functions.ts";
import { itemsOf, iterate, JavaIterable, unsupported } from "./iteration.ts";

export abstract class Collection<T = unknown> extends JavaIterable<T> {
  abstract size(): number;

  isEmpty(): boolean {
    return this.size() === 0;
  }

  contains(value: unknown): boolean {
    for (const item of iterate(this)) if (equals(value, item)) return true;
    return false;
  }

  add(_item: T): boolean {
    throw unsupported();
  }

  remove(value: unknown): boolean {
    for (const iterator = this.iterator(); iterator.hasNext();) {
      if (!equals(value, iterator.next())) continue;
      iterator.remove();
      return true;
    }
    return false;
  }

  addAll(other: Collection<T>): boolean {
    return addEach(this, iterate(other));
  }

  removeAll(other: Collection): boolean {
    requireNonNull(other);
    return this.removeIf({ test: (item) => other.contains(item) });
  }

  retainAll(other: Collection): boolean {
    requireNonNull(other);
    return this.removeIf({ test: (item) => !other.contains(item) });
  }

  removeIf(predicate: Predicate<T>): boolean {
    let hasChanged = false;
    for (const iterator = this.iterator(); iterator.hasNext();) {
      if (!predicate.test(iterator.next())) continue;
      iterator.remove();
      hasChanged = true;
    }
    return hasChanged;
  }

  clear(): void {
    this.removeIf({ test: () => true });
  }
}

/** Whether the collection changed. */
export function addEach<T>(collection: Collection<T>, items: Iterable<T>): boolean {
  let hasChanged = false;
  for (const item of items) hasChanged = collection.add(item) || hasChanged;
  return hasChanged;
}

export function filled<C extends Collection>(collection: C, items: Iterable<unknown>): C {
  addEach(collection, items);
  return collection;
}

export function containsAll(collection: Collection, other: Collection): boolean {
  return itemsOf(other).every((item) => collection.contains(item));
}

/** As `toArray(T[])`, which fills the given array if it is long enough. */
export function intoArray(items: unknown[], array: JavaArray): JavaArray {
  if (array.items.length < items.length) return new JavaArray(items, array.elementType);
  items.forEach((item, place) => (array.items[place] = item));
  if (array.items.length > items.length) array.items[items.length] = null;
  return array;
}

export abstract class AbstractCollection<T = unknown> extends Collection<T> {
  override toString(): string {
    const texts = itemsOf(this).map((item) => ((item as unknown) === this ? "(this Collection)" : toText(item)));
    return `[${texts.join(", ")}]`;
  }

  override toPlain(): unknown {
    return itemsOf(this);
  }
}

export abstract class AbstractSet<T = unknown> extends AbstractCollection<T> {
  override equals(other: unknown): boolean {
    if (other === this) return true;
    if (!isInstance(other, "java.util.Set") || (other as Collection).size() !== this.size()) return false;
    return containsAll(this, other as Collection);
  }

  override hashCode(): number {
    return itemsOf(this).reduce((sum, item) => (sum + hashCode(item)) | 0, 0);
  }

  override removeAll(other: Collection): boolean {
    if (this.size() <= other.size()) return super.removeAll(other);
    return itemsOf(other).reduce<boolean>((hasChanged, item) => this.remove(item) || hasChanged, false);
  }
}

javaClass("interface java.util.Collection<E> extends Iterable<E>", Collection, {
  "Iterator<E> iterator()": "iterator",
  "int size()": "size",
  "boolean isEmpty()": "isEmpty",
  "boolean contains(Object)": "contains",
  "boolean add(E)": "add",
  "boolean remove(Object)": "remove",
  "boolean addAll(Collection<? extends E>)": "addAll",
  "boolean removeAll(Collection<?>)": "removeAll",
  "boolean retainAll(Collection<?>)": "retainAll",
  "boolean removeIf(Predicate<? super E>)": "removeIf",
  "void clear()": "clear",
  "boolean containsAll(Collection<?>)"(other: Collection): boolean {
    return containsAll(this, other);
  },
  "Object[] toArray()"(): JavaArray {
    return new JavaArray(itemsOf(this));
  },
  "<T> T[] toArray(T[])"(array: JavaArray): JavaArray {
    return intoArray(itemsOf(this), array);
  },
  "<T> T[] toArray(IntFunction<T[]>)"(generator: Mapper<number, JavaArray>): JavaArray {
    return intoArray(itemsOf(this), generator.apply(0));
  },
});

javaClass("interface java.util.Set<E> extends Collection<E>");
javaClass("interface java.util.RandomAccess");

/** The body of a constructor that takes nothing. */
export function construct(this: object): object {
  return new (this as new () => object)();
}

javaClass("abstract class java.util.AbstractCollection<E> implements Collection<E>", AbstractCollection, {
  "protected AbstractCollection()": construct,
});
javaClass("abstract class java.util.AbstractSet<E> extends AbstractCollection<E> implements Set<E>", AbstractSet, {
  "protected AbstractSet()": construct,
});
