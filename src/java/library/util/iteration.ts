import { javaClass } from "../../runtime/declare.ts";
import { JavaObject } from "../../runtime/object.ts";
import { exception, type Throwable } from "../../runtime/throwable.ts";
import type { Consumer } from "./functions.ts";

export const unsupported = (message: string | null = null): Throwable =>
  exception("UnsupportedOperationException", message);
export const noSuchElement = (message: string | null = null): Throwable => exception("NoSuchElementException", message);
export const modifiedMeanwhile = (): Throwable => exception("ConcurrentModificationException");
export const illegalArgument = (message: string | null = null): Throwable =>
  exception("IllegalArgumentException", message);
export const illegalState = (message: string | null = null): Throwable => exception("IllegalStateException", message);

export abstract class JavaIterator<T = unknown> extends JavaObject {
  abstract hasNext(): boolean;
  abstract next(): T;

  remove(): void {
    throw unsupported("remove");
  }
}

export abstract class JavaIterable<T = unknown> extends JavaObject {
  abstract iterator(): JavaIterator<T>;

  forEach(action: Consumer<T>): void {
    for (const iterator = this.iterator(); iterator.hasNext();) action.accept(iterator.next());
  }
}

/** Goes through any of Java's `Iterable`s lazily, the user's own included. */
export function iterate<T>(iterable: JavaIterable<T>): Generator<T> {
  return remaining(iterable.iterator());
}

export function* remaining<T>(iterator: JavaIterator<T>): Generator<T> {
  while (iterator.hasNext()) yield iterator.next();
}

/** The elements of any `Iterable`, in a new array. */
export function itemsOf<T>(iterable: JavaIterable<T>): T[] {
  const items: T[] = [];
  for (const iterator = iterable.iterator(); iterator.hasNext();) items.push(iterator.next());
  return items;
}

class AdaptedIterator<T> extends JavaIterator<T> {
  private ahead: IteratorResult<T> | undefined;
  private last: IteratorResult<T> | undefined;

  constructor(
    private readonly source: Iterator<T>,
    private readonly removeItem?: (item: T) => void,
  ) {
    super();
  }

  hasNext(): boolean {
    return !(this.ahead ??= this.source.next()).done;
  }

  next(): T {
    if (!this.hasNext()) throw noSuchElement();
    this.last = this.ahead!;
    this.ahead = undefined;
    return this.last.value as T;
  }

  override remove(): void {
    if (!this.removeItem) throw unsupported();
    if (!this.last) throw illegalState();
    this.removeItem(this.last.value as T);
    this.last = undefined;
  }
}

/** Java's `Iterator` over JavaScript's values. It is an `Enumeration` too. */
export function iteratorOf<T>(values: Iterable<T>, remove?: (item: T) => void): JavaIterator<T> {
  return new AdaptedIterator(values[Symbol.iterator](), remove);
}

export function* mapped<T, R>(values: Iterable<T>, change: (value: T) => R): Generator<R> {
  for (const value of values) yield change(value);
}

export function* filtered<T>(values: Iterable<T>, test: (value: T) => boolean): Generator<T> {
  for (const value of values) if (test(value)) yield value;
}

javaClass("interface java.util.Iterator<E>", JavaIterator, {
  "abstract boolean hasNext()": "hasNext",
  "abstract E next()": "next",
  "void remove()": "remove",
  "void forEachRemaining(Consumer<? super E>)"(action: Consumer): void {
    while (this.hasNext()) action.accept(this.next());
  },
});

javaClass("interface java.lang.Iterable<T>", JavaIterable, {
  "abstract Iterator<T> iterator()": "iterator",
  "void forEach(Consumer<? super T>)": "forEach",
});

export interface Enumeration<T = unknown> {
  hasMoreElements(): boolean;
  nextElement(): T;
}

export function* enumerated<T>(enumeration: Enumeration<T>): Generator<T> {
  while (enumeration.hasMoreElements()) yield enumeration.nextElement();
}

javaClass<Enumeration>("interface java.util.Enumeration<E>", {
  "abstract boolean hasMoreElements()": "hasMoreElements",
  "abstract E nextElement()": "nextElement",
  "Iterator<E> asIterator()"(): JavaIterator {
    return iteratorOf(enumerated(this));
  },
});

javaClass("private class java.util.AdaptedIterator<E> implements Iterator<E>, Enumeration<E>", AdaptedIterator, {
  "boolean hasMoreElements()": "hasNext",
  "E nextElement()": "next",
});
