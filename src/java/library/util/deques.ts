import { classOf } from "../../runtime/object.ts";
import { requireNonNull, type Throwable } from "../../runtime/throwable.ts";
import { ArrayList } from "./array-list.ts";
import { AbstractCollection, type Collection } from "./collection.ts";
import { copyWith } from "./declaring.ts";
import { illegalArgument, illegalState, JavaIterator, modifiedMeanwhile, noSuchElement } from "./iteration.ts";
import { beyondSize, ListIterator, outOfBounds } from "./list.ts";

export interface Queue<T = unknown> extends Collection<T> {
  offer(item: T): boolean;
  poll(): T | null;
  peek(): T | null;
}

/** A deque's `Queue` methods add at the back, and take from the front. */
export interface Deque<T = unknown> extends Queue<T> {
  items: T[];
  offerFirst(item: T): boolean;
  pollLast(): T | null;
  peekLast(): T | null;
}

export class LinkedList<T = unknown> extends ArrayList<T> implements Deque<T> {
  offer(item: T): boolean {
    return this.add(item);
  }

  offerFirst(item: T): boolean {
    this.addAt(0, item);
    return true;
  }

  poll(): T | null {
    return this.items.length === 0 ? null : this.removeAt(0);
  }

  pollLast(): T | null {
    return this.items.length === 0 ? null : this.removeAt(this.items.length - 1);
  }

  peek(): T | null {
    return this.items[0] ?? null;
  }

  peekLast(): T | null {
    return this.items.at(-1) ?? null;
  }

  override iterator(): JavaIterator<T> {
    return new LinkedIterator(this, 0);
  }

  protected override badIndex(index: number): Throwable {
    return outOfBounds(beyondSize(index, this.items.length));
  }
}

/** Unlike an `ArrayList`'s iterator, this one does not notice a concurrent removal of the last element. */
export class LinkedIterator<T> extends ListIterator<T> {
  override hasNext(): boolean {
    return this.cursor < this.list.size();
  }
}

export class ArrayDeque<T = unknown> extends AbstractCollection<T> implements Deque<T> {
  /** The elements come after a gap, so that the front can move without shifting them. */
  private buffer: (T | null)[] = [];
  private gap = 0;
  /** How far the front has moved, which tells an iterator where its elements went. */
  head = 0;

  constructor(readonly capacity = 0x7fffffff) {
    super();
    if (capacity <= 0) throw illegalArgument();
  }

  /** The items as an array. Reading them closes the gap at the front of the buffer. */
  get items(): T[] {
    if (this.gap > 0) this.buffer.splice(0, this.gap);
    this.gap = 0;
    return this.buffer as T[];
  }

  size(): number {
    return this.buffer.length - this.gap;
  }

  override add(item: T): boolean {
    return added(this, this.offer(item));
  }

  offer(item: T): boolean {
    requireNonNull(item);
    return this.size() < this.capacity && this.buffer.push(item) > 0;
  }

  offerFirst(item: T): boolean {
    requireNonNull(item);
    if (this.size() === this.capacity) return false;
    if (this.gap === 0) {
      this.gap = (this.buffer.length >> 1) + 1;
      this.buffer = new Array<T | null>(this.gap).fill(null).concat(this.buffer);
    }
    this.buffer[--this.gap] = item;
    this.head--;
    return true;
  }

  poll(): T | null {
    const item = this.peek();
    if (item === null) return null;
    this.buffer[this.gap++] = null;
    this.head++;
    if (this.gap > this.size()) [this.buffer, this.gap] = [this.buffer.slice(this.gap), 0];
    return item;
  }

  pollLast(): T | null {
    return this.isEmpty() ? null : this.buffer.pop()!;
  }

  peek(): T | null {
    return this.buffer[this.gap] ?? null;
  }

  peekLast(): T | null {
    return this.buffer.at(-1) ?? null;
  }

  override clear(): void {
    this.head += this.items.splice(0).length;
  }

  iterator(): JavaIterator<T> {
    return new DequeIterator(this, true);
  }

  clone(): this {
    return copyWith(this, { buffer: [...this.buffer] });
  }
}

/** The deques of `java.util.concurrent`, whose iterators tolerate changes. */
export class ConcurrentDeque<T> extends ArrayDeque<T> {
  override iterator(): JavaIterator<T> {
    return new DequeIterator(this, false);
  }
}

export class DequeIterator<T> extends JavaIterator<T> {
  private cursor: number;
  private end: number;
  private canRemove = false;

  constructor(
    private readonly deque: ArrayDeque<T>,
    private readonly failsFast: boolean,
  ) {
    super();
    this.cursor = deque.head;
    this.end = deque.head + deque.size();
  }

  hasNext(): boolean {
    if (this.failsFast) return this.cursor < this.end;
    this.cursor = Math.max(this.cursor, this.deque.head);
    return this.cursor < this.deque.head + this.deque.items.length;
  }

  next(): T {
    if (!this.hasNext()) throw noSuchElement();
    const item = this.deque.items[this.cursor++ - this.deque.head];
    if (item === undefined) throw modifiedMeanwhile();
    this.canRemove = true;
    return item;
  }

  override remove(): void {
    if (!this.canRemove) throw illegalState();
    this.canRemove = false;
    if (this.cursor > this.deque.head) this.deque.items.splice(--this.cursor - this.deque.head, 1);
    this.end--;
  }
}

export function added(queue: object, hadRoom: boolean): true {
  if (!hadRoom) throw illegalState(classOf(queue).name.endsWith("Deque") ? "Deque full" : "Queue full");
  return true;
}

export function removeAt(deque: Deque, place: number): boolean {
  if (place >= 0 && deque instanceof LinkedList) deque.removeAt(place);
  else if (place >= 0) deque.items.splice(place, 1);
  return place >= 0;
}

export class DescendingIterator extends JavaIterator {
  private place: number;
  private canRemove = false;

  constructor(private readonly deque: Deque) {
    super();
    this.place = deque.items.length;
  }

  hasNext(): boolean {
    return this.place > 0;
  }

  next(): unknown {
    if (!this.hasNext()) throw noSuchElement();
    if (this.place > this.deque.items.length) throw modifiedMeanwhile();
    this.canRemove = true;
    return this.deque.items[--this.place];
  }

  override remove(): void {
    if (!this.canRemove) throw illegalState();
    this.canRemove = !removeAt(this.deque, this.place);
  }
}
