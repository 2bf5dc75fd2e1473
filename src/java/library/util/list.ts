import { javaClass } from "../../runtime/declare.ts";
import { equals, hashCode, isInstance } from "../../runtime/object.ts";
import { exception, type Throwable } from "../../runtime/throwable.ts";
import { AbstractCollection, type Collection, construct } from "./collection.ts";
import type { Comparator } from "./comparator.ts";
import type { Mapper } from "./functions.ts";
import {
  illegalArgument,
  illegalState,
  itemsOf,
  JavaIterator,
  modifiedMeanwhile,
  noSuchElement,
  unsupported,
} from "./iteration.ts";
import { sortItems } from "./sorting.ts";

export const outOfBounds = (message: string | null): Throwable => exception("IndexOutOfBoundsException", message);
export const beyondLength = (index: number, length: number): string =>
  `Index ${index} out of bounds for length ${length}`;
export const beyondSize = (index: number, size: number): string => `Index: ${index}, Size: ${size}`;

export function hashOfItems(items: readonly unknown[], hash: (item: never) => number = hashCode): number {
  return items.reduce<number>((sum, item) => (Math.imul(sum, 31) + hash(item as never)) | 0, 1);
}

/** `java.util.AbstractList`, which every list here extends. */
export abstract class List<T = unknown> extends AbstractCollection<T> {
  modCount = 0;

  abstract get(index: number): T;

  set(_index: number, _item: T): T {
    throw unsupported();
  }

  addAt(_index: number, _item: T): void {
    throw unsupported();
  }

  removeAt(_index: number): T {
    throw unsupported();
  }

  override add(item: T): boolean {
    this.addAt(this.size(), item);
    return true;
  }

  addAllAt(index: number, other: Collection<T>): boolean {
    this.checkPosition(index);
    const items = itemsOf(other);
    items.forEach((item, place) => this.addAt(index + place, item));
    return items.length > 0;
  }

  removeRange(from: number, to: number): void {
    while (to > from) this.removeAt(--to);
  }

  override clear(): void {
    this.removeRange(0, this.size());
  }

  indexOf(value: unknown): number {
    return itemsOf(this).findIndex((item) => equals(value, item));
  }

  iterator(): JavaIterator<T> {
    return new ListIterator(this, 0);
  }

  listIterator(index: number): ListIterator<T> {
    this.checkPosition(index);
    return new ListIterator(this, index);
  }

  subList(from: number, to: number): List<T> {
    if (from < 0) throw outOfBounds(`fromIndex = ${from}`);
    if (to > this.size()) throw outOfBounds(`toIndex = ${to}`);
    if (from > to) throw illegalArgument(`fromIndex(${from}) > toIndex(${to})`);
    return new SubList(this, from, to - from);
  }

  sort(order: Comparator<T> | null): void {
    sortItems(itemsOf(this), order).forEach((item, place) => this.set(place, item));
  }

  replaceAll(operator: Mapper<T, T>): void {
    itemsOf(this).forEach((item, place) => this.set(place, operator.apply(item)));
  }

  override equals(other: unknown): boolean {
    if (other === this) return true;
    if (!isInstance(other, "java.util.List")) return false;
    const [own, theirs] = [itemsOf(this), itemsOf(other as List)];
    return own.length === theirs.length && own.every((item, place) => equals(item, theirs[place]));
  }

  override hashCode(): number {
    return hashOfItems(itemsOf(this));
  }

  /** A position lies between two elements, or at an end. */
  protected checkPosition(index: number): void {
    if (index < 0 || index > this.size()) throw outOfBounds(beyondSize(index, this.size()));
  }
}

export class ListIterator<T = unknown> extends JavaIterator<T> {
  private last = -1;
  private expectedModCount: number;

  constructor(
    protected readonly list: List<T>,
    public cursor: number,
  ) {
    super();
    this.expectedModCount = list.modCount;
  }

  hasNext(): boolean {
    return this.cursor !== this.list.size();
  }

  next(): T {
    this.checkUnchanged();
    if (this.cursor >= this.list.size()) throw noSuchElement();
    return this.list.get((this.last = this.cursor++));
  }

  previous(): T {
    this.checkUnchanged();
    if (this.cursor === 0) throw noSuchElement();
    return this.list.get((this.last = --this.cursor));
  }

  override remove(): void {
    if (this.last < 0) throw illegalState();
    this.checkUnchanged();
    this.list.removeAt(this.last);
    this.resumeAt(this.last);
  }

  set(item: T): void {
    if (this.last < 0) throw illegalState();
    this.checkUnchanged();
    this.list.set(this.last, item);
  }

  add(item: T): void {
    this.checkUnchanged();
    this.list.addAt(this.cursor, item);
    this.resumeAt(this.cursor + 1);
  }

  private resumeAt(cursor: number): void {
    this.cursor = cursor;
    this.last = -1;
    this.expectedModCount = this.list.modCount;
  }

  private checkUnchanged(): void {
    if (this.list.modCount !== this.expectedModCount) throw modifiedMeanwhile();
  }
}

class SubList<T> extends List<T> {
  constructor(
    private readonly parent: List<T>,
    private readonly offset: number,
    private length: number,
  ) {
    super();
    this.modCount = parent.modCount;
  }

  size(): number {
    if (this.parent.modCount !== this.modCount) throw modifiedMeanwhile();
    return this.length;
  }

  get(index: number): T {
    return this.parent.get(this.placeOf(index));
  }

  override set(index: number, item: T): T {
    return this.parent.set(this.placeOf(index), item);
  }

  override addAt(index: number, item: T): void {
    this.checkPosition(index);
    this.parent.addAt(this.offset + index, item);
    this.growBy(1);
  }

  override addAll(other: Collection<T>): boolean {
    return this.addAllAt(this.size(), other);
  }

  override removeAt(index: number): T {
    const item = this.parent.removeAt(this.placeOf(index));
    this.growBy(-1);
    return item;
  }

  override removeRange(from: number, to: number): void {
    this.parent.removeRange(this.offset + from, this.offset + to);
    this.growBy(from - to);
  }

  private placeOf(index: number): number {
    if (index < 0 || index >= this.size()) throw outOfBounds(beyondLength(index, this.length));
    return this.offset + index;
  }

  private growBy(count: number): void {
    this.length += count;
    this.modCount = this.parent.modCount;
  }
}

javaClass<List>("interface java.util.List<E> extends Collection<E>", {
  "E get(int)": "get",
  "E set(int, E)": "set",
  "void add(int, E)": "addAt",
  "E remove(int)": "removeAt",
  "boolean addAll(int, Collection<? extends E>)": "addAllAt",
  "int indexOf(Object)": "indexOf",
  "int lastIndexOf(Object)"(value: unknown): number {
    return itemsOf(this).findLastIndex((item) => equals(value, item));
  },
  "ListIterator<E> listIterator()"(): ListIterator {
    return this.listIterator(0);
  },
  "ListIterator<E> listIterator(int)": "listIterator",
  "List<E> subList(int, int)": "subList",
  "void sort(Comparator<? super E>)": "sort",
  "void replaceAll(UnaryOperator<E>)": "replaceAll",
});

javaClass("abstract class java.util.AbstractList<E> extends AbstractCollection<E> implements List<E>", List, {
  "protected AbstractList()": construct,
  "protected int modCount": "modCount",
  "protected void removeRange(int, int)": "removeRange",
});

javaClass("private class java.util.ArrayList.SubList<E> extends AbstractList<E> implements RandomAccess", SubList, {});

javaClass("interface java.util.ListIterator<E> extends Iterator<E>", {
  "abstract boolean hasPrevious()": "hasPrevious",
  "abstract E previous()": "previous",
  "abstract int nextIndex()": "nextIndex",
  "abstract int previousIndex()": "previousIndex",
  "abstract void set(E)": "set",
  "abstract void add(E)": "add",
});

javaClass("private class java.util.ArrayList.Itr<E> implements ListIterator<E>", ListIterator, {
  "boolean hasPrevious()"(): boolean {
    return this.cursor > 0;
  },
  "int nextIndex()"(): number {
    return this.cursor;
  },
  "int previousIndex()"(): number {
    return this.cursor - 1;
  },
});
