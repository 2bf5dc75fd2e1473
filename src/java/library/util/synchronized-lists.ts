// The lists that are made for threads. There is only one thread here, so they differ only in their own methods and
// messages.
import { javaClass } from "../../runtime/declare.ts";
import { equals } from "../../runtime/object.ts";
import { exception, type Throwable } from "../../runtime/throwable.ts";
import { ArrayList, cloneItems, constructFromItems, constructWithCapacity, FixedList } from "./array-list.ts";
import type { JavaArray } from "../../runtime/array.ts";
import { AbstractSet, type Collection, construct, filled } from "./collection.ts";
import type { Consumer, Predicate } from "./functions.ts";
import { iterate, iteratorOf, type JavaIterator, noSuchElement } from "./iteration.ts";
import { beyondLength, type ListIterator } from "./list.ts";

class Vector extends ArrayList {
  top(): unknown {
    if (this.isEmpty()) throw exception("EmptyStackException");
    return this.items.at(-1);
  }

  protected override badIndex(index: number): Throwable {
    return exception("ArrayIndexOutOfBoundsException", `Array index out of range: ${index}`);
  }
}

javaClass(
  "class java.util.Vector<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable",
  Vector,
  {
    "Vector()": construct,
    "Vector(int capacity)": constructWithCapacity,
    "Vector(int capacity, int increment)": constructWithCapacity,
    "Vector(Collection<? extends E>)": constructFromItems,
    "Object clone()": cloneItems,
    "void addElement(E)": "add",
    "E elementAt(int)": "get",
    "boolean removeElement(Object)": "remove",
    "void removeElementAt(int)": "removeAt",
    "void removeAllElements()": "clear",
    "void insertElementAt(E, int)"(item: unknown, index: number): void {
      this.addAt(index, item);
    },
    "void setElementAt(E, int)"(item: unknown, index: number): void {
      this.set(index, item);
    },
    "E firstElement()"(): unknown {
      return this.iterator().next();
    },
    "E lastElement()"(): unknown {
      if (this.isEmpty()) throw noSuchElement();
      return this.top();
    },
    "Enumeration<E> elements()"(): JavaIterator {
      return iteratorOf(this.items);
    },
  },
);

javaClass<Vector>("class java.util.Stack<E> extends Vector<E>", {
  "Stack()": construct,
  "boolean empty()": "isEmpty",
  "E peek()": "top",
  "E push(E)"(item: unknown): unknown {
    this.add(item);
    return item;
  },
  "E pop()"(): unknown {
    this.top();
    return this.removeAt(this.size() - 1);
  },
  "int search(Object)"(value: unknown): number {
    const place = this.items.findLastIndex((item) => equals(value, item));
    return place < 0 ? -1 : this.size() - place;
  },
});

export class CopyOnWriteArrayList<T = unknown> extends ArrayList<T> {
  override iterator(): JavaIterator<T> {
    return this.listIterator(0);
  }

  override listIterator(index: number): ListIterator<T> {
    return new FixedList([...this.items]).listIterator(index);
  }

  override forEach(action: Consumer<T>): void {
    for (const item of [...this.items]) action.accept(item);
  }

  addIfAbsent(item: T): boolean {
    return !this.contains(item) && this.add(item);
  }

  protected override badIndex(index: number): Throwable {
    return exception("ArrayIndexOutOfBoundsException", beyondLength(index, this.items.length));
  }
}

javaClass(
  "class java.util.concurrent.CopyOnWriteArrayList<E> implements List<E>, RandomAccess, Cloneable, Serializable",
  CopyOnWriteArrayList,
  {
    "CopyOnWriteArrayList()": construct,
    "CopyOnWriteArrayList(Collection<? extends E>)": constructFromItems,
    "CopyOnWriteArrayList(E[])"(array: JavaArray) {
      return new this([...array.items]);
    },
    "Object clone()": cloneItems,
    "boolean addIfAbsent(E)": "addIfAbsent",
  },
);

class CopyOnWriteArraySet extends AbstractSet {
  private readonly list = new CopyOnWriteArrayList();

  size(): number {
    return this.list.size();
  }

  iterator(): JavaIterator {
    return this.list.iterator();
  }

  override add(item: unknown): boolean {
    return this.list.addIfAbsent(item);
  }

  override remove(value: unknown): boolean {
    return this.list.remove(value);
  }

  override removeIf(predicate: Predicate): boolean {
    return this.list.removeIf(predicate);
  }
}

javaClass(
  "class java.util.concurrent.CopyOnWriteArraySet<E> extends AbstractSet<E> implements Serializable",
  CopyOnWriteArraySet,
  {
    "CopyOnWriteArraySet()": construct,
    "CopyOnWriteArraySet(Collection<? extends E>)"(items: Collection) {
      return filled(new this(), iterate(items));
    },
  },
);
