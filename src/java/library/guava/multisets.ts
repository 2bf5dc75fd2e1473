import { javaClass } from "../../runtime/declare.ts";
import { equals, hashCode, JavaObject, toText } from "../../runtime/object.ts";
import { AbstractCollection, filled } from "../util/collection.ts";
import { asMethods } from "../util/declaring.ts";
import { HashMap, LinkedHashMap } from "../util/hash-map.ts";
import { linkedSetOf } from "../util/hash-set.ts";
import { illegalArgument, itemsOf, iteratorOf, type JavaIterable, type JavaIterator } from "../util/iteration.ts";
import { entriesOf, type JavaMap } from "../util/map.ts";
import { TreeMap } from "../util/tree-map.ts";
import { UnmodifiableSet } from "../util/unmodifiable.ts";
import { COLLECT } from "./packages.ts";

class Entry extends JavaObject {
  constructor(
    readonly element: unknown,
    readonly count: number,
  ) {
    super();
  }

  override equals(other: unknown): boolean {
    return other instanceof Entry && other.count === this.count && equals(other.element, this.element);
  }

  override hashCode(): number {
    return hashCode(this.element) ^ this.count;
  }

  override toString(): string {
    return toText(this.element) + (this.count === 1 ? "" : ` x ${this.count}`);
  }
}

class Multiset extends AbstractCollection {
  constructor(readonly counts: JavaMap<unknown, number>) {
    super();
  }

  entries(): Entry[] {
    return entriesOf(this.counts).map(([element, count]) => new Entry(element, count));
  }

  count(element: unknown): number {
    return this.counts.get(element) ?? 0;
  }

  /** Changes an element's count, and returns the old count. */
  change(element: unknown, amount: number, next: (count: number) => number): number {
    if (amount < 0) throw illegalArgument(`occurrences cannot be negative: ${amount}`);
    const before = this.count(element);
    if (next(before) > 0) this.counts.put(element, next(before));
    else this.counts.remove(element);
    return before;
  }

  size(): number {
    return this.entries().reduce((sum, { count }) => sum + count, 0);
  }

  iterator(): JavaIterator {
    return iteratorOf(elementsOf(this.entries()), (element) => void this.remove(element));
  }

  override add(element: unknown): boolean {
    this.change(element, 1, (count) => count + 1);
    return true;
  }

  override remove(element: unknown): boolean {
    return this.change(element, 1, (count) => count - 1) > 0;
  }

  override contains(element: unknown): boolean {
    return this.count(element) > 0;
  }

  override equals(other: unknown): boolean {
    return other instanceof Multiset && linkedSetOf(this.entries()).equals(linkedSetOf(other.entries()));
  }

  override hashCode(): number {
    return linkedSetOf(this.entries()).hashCode();
  }

  override toString(): string {
    return `[${this.entries().join(", ")}]`;
  }
}

function* elementsOf(entries: readonly Entry[]): Generator<unknown> {
  for (const { element, count } of entries) for (let place = 0; place < count; place++) yield element;
}

javaClass(
  `interface ${COLLECT}.Multiset<E> extends Collection<E>`,
  asMethods<Multiset>({
    "int count(Object)": (set, element: unknown) => set.count(element),
    "int add(E, int)": (set, element: unknown, amount: number) =>
      set.change(element, amount, (count) => count + amount),
    "int remove(Object, int)": (set, element: unknown, amount: number) =>
      set.change(element, amount, (count) => count - amount),
    "int setCount(E, int)": (set, element: unknown, amount: number) => set.change(element, amount, () => amount),
    "Set<E> elementSet()": ({ counts }) => counts.keySet(),
    "Set<Multiset.Entry<E>> entrySet()": (set) => new UnmodifiableSet(linkedSetOf(set.entries())),
  }),
);
javaClass(
  `interface ${COLLECT}.Multiset.Entry<E>`,
  Entry,
  asMethods<Entry>({ "E getElement()": ({ element }) => element, "int getCount()": ({ count }) => count }),
);

for (const [name, Counts] of Object.entries({
  HashMultiset: HashMap,
  LinkedHashMultiset: LinkedHashMap,
  TreeMultiset: TreeMap,
})) {
  const Made = class extends Multiset {};
  const create = (): Multiset => new Made(new Counts());
  javaClass(
    `final class ${COLLECT}.${name}<E> extends AbstractCollection<E> implements Multiset<E>, Serializable`,
    Made,
    {
      [`static <E> ${name}<E> create()`]: create,
      [`static <E> ${name}<E> create(Iterable<? extends E>)`]: (items: JavaIterable) =>
        filled(create(), itemsOf(items)),
    },
  );
}
