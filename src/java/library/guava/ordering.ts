import { javaClass } from "../../runtime/declare.ts";
import { JavaObject } from "../../runtime/object.ts";
import { ArrayList } from "../util/array-list.ts";
import { byKey, type Comparator, leastOf, NATURAL_ORDER, reversed } from "../util/comparator.ts";
import { asMethods } from "../util/declaring.ts";
import { illegalArgument, noSuchElement } from "../util/iteration.ts";
import { sortItems } from "../util/sorting.ts";
import { gathering } from "../util/streams/collectors.ts";
import { UnmodifiableList } from "../util/unmodifiable.ts";
import { guavaList } from "./immutables.ts";
import { COLLECT } from "./packages.ts";
import { itemsIn, type Source } from "./sources.ts";

/** The first comparator that tells two values apart decides. A user's subclass overrides `compare`. */
class Ordering extends JavaObject {
  constructor(private readonly orders: Comparator[] = []) {
    super();
  }

  compare(a: unknown, b: unknown): number {
    return this.orders.reduce((outcome, order) => outcome || order.compare(a, b), 0);
  }
}

const sorted = (order: Comparator, source: Source): unknown[] => sortItems([...itemsIn(source)], order);

function firstOf(items: unknown[], order: Comparator, count: number): UnmodifiableList {
  if (count < 0) throw illegalArgument(`k cannot be negative but was: ${count}`);
  return new UnmodifiableList(new ArrayList(sortItems([...items], order).slice(0, count)));
}

function extreme(order: Comparator, source: Source, sign: 1 | -1): unknown {
  const found = leastOf(itemsIn(source), order, sign);
  if (found === undefined) throw noSuchElement();
  return found;
}

javaClass(`abstract class ${COLLECT}.Ordering<T> implements Comparator<T>`, Ordering, {
  "protected Ordering()"() {
    return new this();
  },
  "static <C extends Comparable> Ordering<C> natural()": () => new Ordering([NATURAL_ORDER]),
  "static <T> Ordering<T> from(Comparator<T>)": (order: Comparator) => new Ordering([order]),
  ...asMethods<Ordering>({
    "<S extends T> Ordering<S> reverse()": (order) => new Ordering([reversed(order)]),
    "<U extends T> Ordering<U> compound(Comparator<? super U>)": (order, next: Comparator) =>
      new Ordering([order, next]),
    "<F> Ordering<F> onResultOf(com.google.common.base.Function<F, ? extends T>)": (order, key: object) =>
      new Ordering([byKey(key, order)]),
    "<E extends T> List<E> sortedCopy(Iterable<E>)": (order, source: Source) => new ArrayList(sorted(order, source)),
    "<E extends T> ImmutableList<E> immutableSortedCopy(Iterable<E>)": (order, source: Source) =>
      guavaList(sorted(order, source)),
    "<E extends T> List<E> leastOf(Iterable<E>, int)": (order, source: Source, count: number) =>
      firstOf(itemsIn(source), order, count),
    "<E extends T> List<E> greatestOf(Iterable<E>, int)": (order, source: Source, count: number) =>
      firstOf(itemsIn(source), reversed(order), count),
    "<E extends T> E min(Iterable<E>)": (order, source: Source) => extreme(order, source, 1),
    "<E extends T> E max(Iterable<E>)": (order, source: Source) => extreme(order, source, -1),
    "boolean isOrdered(Iterable<? extends T>)": (order, source: Source) =>
      itemsIn(source).every((item, place, all) => place === 0 || order.compare(all[place - 1], item) <= 0),
  }),
});

javaClass(`final class ${COLLECT}.Comparators`, {
  "static <T> java.util.stream.Collector<T, ?, List<T>> least(int, Comparator<? super T>)": (
    count: number,
    order: Comparator,
  ) => gathering((items) => firstOf(items, order, count)),
  "static <T> java.util.stream.Collector<T, ?, List<T>> greatest(int, Comparator<? super T>)": (
    count: number,
    order: Comparator,
  ) => gathering((items) => firstOf(items, reversed(order), count)),
});
