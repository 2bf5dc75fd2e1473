import { CodedError } from "../../../messages/message.ts";
import { javaCollectionMessages } from "../../../messages/en/java-collections.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { classOf, equals } from "../../runtime/object.ts";
import { requireNonNull, type Throwable } from "../../runtime/throwable.ts";
import { ArrayList, cloneItems, constructFromItems } from "./array-list.ts";
import { AbstractCollection, type Collection, construct, filled } from "./collection.ts";
import { illegalArgument, illegalState, iterate, JavaIterator, modifiedMeanwhile, noSuchElement } from "./iteration.ts";
import { beyondSize, ListIterator, outOfBounds } from "./list.ts";

export interface Queue<T = unknown> extends Collection<T> {
  offer(item: T): boolean;
  poll(): T | null;
  peek(): T | null;
}

/** Its `Queue` methods add at the back, and take from the front. */
interface Deque<T = unknown> extends Queue<T> {
  items: T[];
  offerFirst(item: T): boolean;
  pollLast(): T | null;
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

  override iterator(): JavaIterator<T> {
    return new LinkedIterator(this, 0);
  }

  protected override badIndex(index: number): Throwable {
    return outOfBounds(beyondSize(index, this.items.length));
  }
}

/** Unlike an `ArrayList`'s, it does not notice that the last element was removed behind its back. */
class LinkedIterator<T> extends ListIterator<T> {
  override hasNext(): boolean {
    return this.cursor < this.list.size();
  }
}

export class ArrayDeque<T = unknown> extends AbstractCollection<T> implements Deque<T> {
  items: T[] = [];
  /** How far the front has moved, which tells an iterator where its elements went. */
  head = 0;

  constructor(readonly capacity = 0x7fffffff) {
    super();
    if (capacity <= 0) throw illegalArgument();
  }

  size(): number {
    return this.items.length;
  }

  override add(item: T): boolean {
    return added(this, this.offer(item));
  }

  offer(item: T): boolean {
    requireNonNull(item);
    return this.items.length < this.capacity && this.items.push(item) > 0;
  }

  offerFirst(item: T): boolean {
    requireNonNull(item);
    if (this.items.length === this.capacity) return false;
    this.head--;
    return this.items.unshift(item) > 0;
  }

  poll(): T | null {
    if (this.items.length > 0) this.head++;
    return this.items.shift() ?? null;
  }

  pollLast(): T | null {
    return this.items.pop() ?? null;
  }

  peek(): T | null {
    return this.items[0] ?? null;
  }

  override clear(): void {
    this.head += this.items.splice(0).length;
  }

  iterator(): JavaIterator<T> {
    return new DequeIterator(this, true);
  }
}

/** Those of `java.util.concurrent`, whose iterators put up with changes. */
class ConcurrentDeque<T> extends ArrayDeque<T> {
  override iterator(): JavaIterator<T> {
    return new DequeIterator(this, false);
  }
}

class DequeIterator<T> extends JavaIterator<T> {
  private cursor: number;
  private end: number;
  private canRemove = false;

  constructor(
    private readonly deque: ArrayDeque<T>,
    private readonly failsFast: boolean,
  ) {
    super();
    this.cursor = deque.head;
    this.end = deque.head + deque.items.length;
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

function added(queue: object, hadRoom: boolean): true {
  if (!hadRoom) throw illegalState(classOf(queue).name.endsWith("Deque") ? "Deque full" : "Queue full");
  return true;
}

/** Gives the queue back. */
function notEmpty<Q extends Collection>(queue: Q): Q {
  if (queue.isEmpty()) throw noSuchElement();
  return queue;
}

/** Nothing else runs while a job's code waits, so the wait would never end. */
export function endlessWait(object: object, method: string): CodedError {
  return new CodedError(javaCollectionMessages.endlessWait(`${classOf(object).name.replace(/.*\./, "")}.${method}`));
}

function removeAt(deque: Deque, place: number): boolean {
  if (place >= 0 && deque instanceof LinkedList) deque.removeAt(place);
  else if (place >= 0) deque.items.splice(place, 1);
  return place >= 0;
}

javaClass<Queue>("interface java.util.Queue<E> extends Collection<E>", {
  "boolean offer(E)": "offer",
  "E poll()": "poll",
  "E peek()": "peek",
  "E remove()": removeFirst,
  "E element()": getFirst,
});

function removeFirst(this: Queue): unknown {
  return notEmpty(this).poll();
}

function getFirst(this: Queue): unknown {
  return notEmpty(this).peek();
}

function addFirst(this: Deque, item: unknown): void {
  added(this, this.offerFirst(item));
}

javaClass<Deque>("interface java.util.Deque<E> extends Queue<E>", {
  "void addFirst(E)": addFirst,
  "void push(E)": addFirst,
  "void addLast(E)"(item: unknown): void {
    added(this, this.offer(item));
  },
  "boolean offerFirst(E)": "offerFirst",
  "boolean offerLast(E)": "offer",
  "E pollFirst()": "poll",
  "E pollLast()": "pollLast",
  "E removeFirst()": removeFirst,
  "E pop()": removeFirst,
  "E removeLast()"(): unknown {
    return notEmpty(this).pollLast();
  },
  "E peekFirst()": "peek",
  "E peekLast()"(): unknown {
    return this.items.at(-1) ?? null;
  },
  "E getFirst()": getFirst,
  "E getLast()"(): unknown {
    return notEmpty(this).items.at(-1);
  },
  "boolean removeFirstOccurrence(Object)": "remove",
  "boolean removeLastOccurrence(Object)"(value: unknown): boolean {
    const place = this.items.findLastIndex((item) => equals(value, item));
    return removeAt(this, place);
  },
  "Iterator<E> descendingIterator()"(): JavaIterator {
    return new DescendingIterator(this);
  },
});

class DescendingIterator extends JavaIterator {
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

function drainTo(this: Queue, target: Collection, most = Infinity): number {
  const count = Math.max(0, Math.min(most, this.size()));
  for (let moved = 0; moved < count; moved++) target.add(this.poll());
  return count;
}

javaClass<Queue & { capacity?: number }>("interface java.util.concurrent.BlockingQueue<E> extends Queue<E>", {
  "void put(E) throws InterruptedException"(item: unknown): void {
    if (!this.offer(item)) throw endlessWait(this, "put");
  },
  "E take() throws InterruptedException"(): unknown {
    if (this.isEmpty()) throw endlessWait(this, "take");
    return this.poll();
  },
  "boolean offer(E, long, TimeUnit) throws InterruptedException": "offer",
  "E poll(long, TimeUnit) throws InterruptedException": "poll",
  "int remainingCapacity()"(): number {
    return this.capacity === undefined ? 0x7fffffff : this.capacity - this.size();
  },
  "int drainTo(Collection<? super E>)": drainTo,
  "int drainTo(Collection<? super E>, int)": drainTo,
});
javaClass("interface java.util.concurrent.BlockingDeque<E> extends BlockingQueue<E>, Deque<E>");

javaClass(
  "class java.util.LinkedList<E> extends AbstractList<E> implements List<E>, Deque<E>, Cloneable, Serializable",
  LinkedList,
  {
    "LinkedList()": construct,
    "LinkedList(Collection<? extends E>)": constructFromItems,
    "Object clone()": cloneItems,
  },
);

const dequeConstructors = (name: string): Members => ({
  [`${name}()`]: construct,
  [`${name}(Collection<? extends E>)`](this: typeof ArrayDeque, items: Collection) {
    return filled(new this(), iterate(items));
  },
});

javaClass(
  "class java.util.ArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, Cloneable, Serializable",
  ArrayDeque,
  { ...dequeConstructors("ArrayDeque"), "ArrayDeque(int)": construct, "ArrayDeque<E> clone()": cloneItems },
);

function constructBounded(this: typeof ArrayDeque, capacity: number): object {
  return new this(capacity);
}

for (const [name, kind] of Object.entries({
  ConcurrentLinkedQueue: "Queue",
  ConcurrentLinkedDeque: "Deque",
  ArrayBlockingQueue: "BlockingQueue",
  LinkedBlockingQueue: "BlockingQueue",
  LinkedBlockingDeque: "BlockingDeque",
})) {
  javaClass(
    `class java.util.concurrent.${name}<E> extends AbstractCollection<E> implements ${kind}<E>, Serializable`,
    class extends ConcurrentDeque<unknown> {},
    {
      ...(name === "ArrayBlockingQueue" ? { [`${name}(int, boolean)`]: constructBounded } : dequeConstructors(name)),
      ...(kind.startsWith("Blocking") && { [`${name}(int capacity)`]: constructBounded }),
    },
  );
}

javaClass("private class java.util.LinkedList.ListItr<E> implements ListIterator<E>", LinkedIterator, {});
javaClass("private class java.util.ArrayDeque.DeqIterator<E> implements Iterator<E>", DequeIterator, {});
javaClass("private class java.util.ArrayDeque.DescendingIterator<E> implements Iterator<E>", DescendingIterator, {});
