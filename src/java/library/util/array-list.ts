import { javaClass } from "../../runtime/declare.ts";
import { equals } from "../../runtime/object.ts";
import { exception, type Throwable } from "../../runtime/throwable.ts";
import { type Collection, construct } from "./collection.ts";
import type { Comparator } from "./comparator.ts";
import type { Consumer, Predicate } from "./functions.ts";
import { illegalArgument, itemsOf, modifiedMeanwhile, unsupported } from "./iteration.ts";
import { beyondLength, List, outOfBounds } from "./list.ts";
import { sortItems } from "./sorting.ts";
import { copyWith } from "./declaring.ts";

/** A list of fixed size over an array, which it shares. It is what `Arrays.asList` gives. */
export class FixedList<T = unknown> extends List<T> {
  constructor(public items: T[] = []) {
    super();
  }

  size(): number {
    return this.items.length;
  }

  get(index: number): T {
    if (index < 0 || index >= this.items.length) throw this.badIndex(index);
    return this.items[index]!;
  }

  override set(index: number, item: T): T {
    if (index < 0 || index >= this.items.length) throw this.badIndex(index);
    const old = this.items[index]!;
    this.items[index] = item;
    return old;
  }

  override indexOf(value: unknown): number {
    return this.items.findIndex((item) => equals(value, item));
  }

  override contains(value: unknown): boolean {
    return this.indexOf(value) >= 0;
  }

  override remove(value: unknown): boolean {
    return this.removeIf({ test: (item) => equals(value, item) });
  }

  override removeIf(predicate: Predicate<T>): boolean {
    if (this.items.some((item) => predicate.test(item))) throw unsupported("remove");
    return false;
  }

  override sort(order: Comparator<T> | null): void {
    sortItems(this.items, order);
  }

  override forEach(action: Consumer<T>): void {
    const { modCount, items } = this;
    for (let place = 0; place < items.length && this.modCount === modCount; place++) action.accept(items[place]!);
    if (this.modCount !== modCount) throw modifiedMeanwhile();
  }

  protected badIndex(index: number): Throwable {
    return exception("ArrayIndexOutOfBoundsException", beyondLength(index, this.items.length));
  }
}

/** The list takes ownership of the array that it is given. */
export class ArrayList<T = unknown> extends FixedList<T> {
  override add(item: T): boolean {
    this.modCount++;
    this.items.push(item);
    return true;
  }

  override addAt(index: number, item: T): void {
    this.checkPosition(index);
    this.modCount++;
    this.items.splice(index, 0, item);
  }

  override addAll(other: Collection<T>): boolean {
    return this.addAllAt(this.items.length, other);
  }

  override addAllAt(index: number, other: Collection<T>): boolean {
    this.checkPosition(index);
    const added = itemsOf(other);
    this.modCount++;
    for (const item of added.concat(this.items.splice(index))) this.items.push(item);
    return added.length > 0;
  }

  override removeAt(index: number): T {
    if (index < 0 || index >= this.items.length) throw this.badIndex(index);
    this.modCount++;
    return index === 0 ? this.items.shift()! : this.items.splice(index, 1)[0]!;
  }

  override remove(value: unknown): boolean {
    const index = this.indexOf(value);
    if (index >= 0) this.removeAt(index);
    return index >= 0;
  }

  override removeRange(from: number, to: number): void {
    this.modCount++;
    this.items.splice(from, to - from);
  }

  override removeIf(predicate: Predicate<T>): boolean {
    const { modCount } = this;
    const kept = this.items.filter((item) => !predicate.test(item));
    if (this.modCount !== modCount) throw modifiedMeanwhile();
    if (kept.length === this.items.length) return false;
    this.items = kept;
    this.modCount++;
    return true;
  }

  override sort(order: Comparator<T> | null): void {
    super.sort(order);
    this.modCount++;
  }

  protected override badIndex(index: number): Throwable {
    return outOfBounds(beyondLength(index, this.items.length));
  }
}

/** The body of a constructor that takes a collection, for a class whose own takes an array. */
export function constructFromItems(this: object, items: Collection): object {
  return new (this as typeof ArrayList)(itemsOf(items));
}

export function constructWithCapacity(this: object, capacity: number): object {
  if (capacity < 0) throw illegalArgument(`Illegal Capacity: ${capacity}`);
  return construct.call(this);
}

export function cloneItems(this: { items: unknown[] }): object {
  return copyWith(this, {
    items: [...this.items],
  });
}

javaClass(
  "private class java.util.Arrays.ArrayList<E> extends AbstractList<E> implements RandomAccess, Serializable",
  FixedList,
  {},
);

javaClass(
  "class java.util.ArrayList<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable",
  ArrayList,
  {
    "ArrayList()": construct,
    "ArrayList(int capacity)": constructWithCapacity,
    "ArrayList(Collection<? extends E>)": constructFromItems,
    "Object clone()": cloneItems,
    "void ensureCapacity(int)"(): void {},
    "void trimToSize()"(): void {
      this.modCount++;
    },
  },
);
