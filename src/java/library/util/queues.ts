import { javaCollectionMessages } from "../../../messages/en/java-collections.ts";
import { CodedError } from "../../../messages/message.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { classOf, equals } from "../../runtime/object.ts";
import { cloneItems, constructFromItems } from "./array-list.ts";
import { type Collection, construct, filled } from "./collection.ts";
import {
  added,
  ArrayDeque,
  ConcurrentDeque,
  type Deque,
  DequeIterator,
  DescendingIterator,
  LinkedIterator,
  LinkedList,
  type Queue,
  removeAt,
} from "./deques.ts";
import { iterate, type JavaIterator, noSuchElement } from "./iteration.ts";

/** Returns the queue, or throws if it is empty. */
function notEmpty<Q extends Collection>(queue: Q): Q {
  if (queue.isEmpty()) throw noSuchElement();
  return queue;
}

/** Nothing else runs while a job's code waits, so the wait would never end. */
export function endlessWait(object: object, method: string): CodedError {
  return new CodedError(javaCollectionMessages.endlessWait(`${classOf(object).name.replace(/.*\./, "")}.${method}`));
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
  "E peekLast()": "peekLast",
  "E getFirst()": getFirst,
  "E getLast()"(): unknown {
    return notEmpty(this).peekLast();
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
  { ...dequeConstructors("ArrayDeque"), "ArrayDeque(int)": construct, "ArrayDeque<E> clone()": "clone" },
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
