import { javaClass, type Members } from "../../runtime/declare.ts";
import { cast, equals, isInstance } from "../../runtime/object.ts";
import { requireNonNull } from "../../runtime/throwable.ts";
import { AbstractCollection, type Collection, construct } from "./collection.ts";
import { type Comparator, NATURAL_ORDER } from "./comparator.ts";
import type { Predicate } from "./functions.ts";
import { illegalArgument, illegalState, itemsOf, JavaIterator, modifiedMeanwhile, noSuchElement } from "./iteration.ts";

/** A binary heap. It prints and iterates in the heap's order, not in that of its elements. */
export class PriorityQueue<T = unknown> extends AbstractCollection<T> {
  items: T[] = [];
  modCount = 0;

  constructor(readonly order: Comparator<T> | null = null) {
    super();
  }

  size(): number {
    return this.items.length;
  }

  override add(item: T): boolean {
    return this.offer(item);
  }

  offer(item: T): boolean {
    requireNonNull(item);
    if (!this.order && this.items.length === 0) cast(item, "java.lang.Comparable");
    this.modCount++;
    this.siftUp(this.items.length, item);
    return true;
  }

  peek(): T | null {
    return this.items[0] ?? null;
  }

  poll(): T | null {
    const least = this.peek();
    if (least !== null) this.removeAt(0);
    return least;
  }

  override remove(value: unknown): boolean {
    const place = this.items.findIndex((item) => equals(value, item));
    if (place >= 0) this.removeAt(place);
    return place >= 0;
  }

  override removeIf(predicate: Predicate<T>): boolean {
    const kept = this.items.filter((item) => !predicate.test(item));
    if (kept.length === this.items.length) return false;
    this.heapify(kept);
    return true;
  }

  iterator(): JavaIterator<T> {
    return new HeapIterator(this);
  }

  heapify(items: T[]): this {
    this.items = items;
    this.modCount++;
    for (let place = (items.length >>> 1) - 1; place >= 0; place--) this.siftDown(place, items[place]!);
    return this;
  }

  /** The last element fills the gap. It is returned if it ends up before that place. */
  removeAt(place: number): T | null {
    this.modCount++;
    const moved = this.items.pop()!;
    if (place === this.items.length || this.siftDown(place, moved) > place) return null;
    return this.siftUp(place, moved) < place ? moved : null;
  }

  private siftUp(place: number, item: T): number {
    const { items } = this;
    const order = this.order ?? NATURAL_ORDER;
    for (let parent; place > 0 && order.compare(item, items[(parent = (place - 1) >>> 1)]!) < 0; place = parent)
      items[place] = items[parent]!;
    items[place] = item;
    return place;
  }

  private siftDown(place: number, item: T): number {
    const { items } = this;
    const order = this.order ?? NATURAL_ORDER;
    for (let child; (child = 2 * place + 1) < items.length; place = child) {
      if (child + 1 < items.length && order.compare(items[child]!, items[child + 1]!) > 0) child++;
      if (order.compare(item, items[child]!) <= 0) break;
      items[place] = items[child]!;
    }
    items[place] = item;
    return place;
  }
}

class HeapIterator<T> extends JavaIterator<T> {
  private cursor = 0;
  private last = -1;
  /** The elements that a removal moved behind the cursor. They come at the end. */
  private readonly skipped: T[] = [];
  private expectedModCount: number;

  constructor(private readonly queue: PriorityQueue<T>) {
    super();
    this.expectedModCount = queue.modCount;
  }

  hasNext(): boolean {
    return this.cursor < this.queue.items.length || this.skipped.length > 0;
  }

  next(): T {
    const { items, modCount } = this.queue;
    if (modCount !== this.expectedModCount) throw modifiedMeanwhile();
    if (!this.hasNext()) throw noSuchElement();
    if (this.cursor < items.length) this.last = this.cursor++;
    else [this.last, this.cursor] = [items.indexOf(this.skipped.shift()!), Infinity];
    return items[this.last]!;
  }

  override remove(): void {
    if (this.queue.modCount !== this.expectedModCount) throw modifiedMeanwhile();
    if (this.last < 0) throw illegalState();
    const moved = this.queue.removeAt(this.last);
    if (moved === null) this.cursor--;
    else if (this.cursor < Infinity) this.skipped.push(moved);
    this.last = -1;
    this.expectedModCount = this.queue.modCount;
  }
}

function constructWithCapacity(this: typeof PriorityQueue, capacity: number, order: Comparator | null = null): object {
  if (capacity < 1) throw illegalArgument();
  return new this(order);
}

const members = (name: string): Members<PriorityQueue> => ({
  [`${name}()`]: construct,
  [`${name}(int capacity)`]: constructWithCapacity,
  [`${name}(int capacity, Comparator<? super E>)`]: constructWithCapacity,
  [`${name}(Comparator<? super E>)`](this: typeof PriorityQueue, order: Comparator | null) {
    return new this(order);
  },
  [`${name}(Collection<? extends E>)`](this: typeof PriorityQueue, other: Collection) {
    const items = itemsOf(other).map((item) => requireNonNull(item));
    if (other instanceof PriorityQueue) return Object.assign(new this(other.order), { items });
    if (!isInstance(other, "java.util.SortedSet")) return new this().heapify(items);
    return Object.assign(new this((other as unknown as { comparator(): Comparator }).comparator()), { items });
  },
  "Comparator<? super E> comparator()"(): unknown {
    return this.order;
  },
});

javaClass(
  "class java.util.PriorityQueue<E> extends AbstractCollection<E> implements Queue<E>, Serializable",
  PriorityQueue,
  members("PriorityQueue"),
);
javaClass(
  "class java.util.concurrent.PriorityBlockingQueue<E> extends AbstractCollection<E> implements BlockingQueue<E>, Serializable",
  class extends PriorityQueue {},
  members("PriorityBlockingQueue"),
);
javaClass("private class java.util.PriorityQueue.Itr<E> implements Iterator<E>", HeapIterator, {});
