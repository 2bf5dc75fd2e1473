import { compareDoubles } from "../../runtime/boxes.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { compareLongs } from "../../runtime/long.ts";
import { compareTo, JavaObject } from "../../runtime/object.ts";
import { requireNonNull } from "../../runtime/throwable.ts";
import { type Functional, SPECIALIZED, type Specialized } from "./functions.ts";

export interface Comparator<T = unknown> {
  compare(a: T, b: T): number;
}

// These are classes and not closures, since a sorted collection in state is copied with its comparator.

class NaturalOrder extends JavaObject {
  compare(a: unknown, b: unknown): number {
    return compareTo(a, b);
  }
}

class ReversedOrder extends JavaObject {
  constructor(readonly order: Comparator) {
    super();
  }

  compare(a: unknown, b: unknown): number {
    return this.order.compare(b, a);
  }
}

class KeyOrder extends JavaObject {
  constructor(
    private readonly extractor: Functional,
    private readonly order: Comparator | Specialized,
  ) {
    super();
    requireNonNull(extractor && order);
  }

  compare(a: unknown, b: unknown): number {
    const { extractor, order } = this;
    if (typeof order !== "string") return order.compare(extractor.apply!(a), extractor.apply!(b));
    const slot = KEY_SLOTS[order];
    return (order === "Double" ? compareDoubles : compareLongs)(extractor[slot]!(a) as 0, extractor[slot]!(b) as 0);
  }
}

const KEY_SLOTS = { Int: "applyAsInt", Long: "applyAsLong", Double: "applyAsDouble" };

class ChainedOrder extends JavaObject {
  constructor(
    private readonly first: Comparator,
    private readonly second: Comparator,
  ) {
    super();
    requireNonNull(second);
  }

  compare(a: unknown, b: unknown): number {
    return this.first.compare(a, b) || this.second.compare(a, b);
  }
}

class NullsOrder extends JavaObject {
  constructor(
    private readonly nullSide: number,
    private readonly order: Comparator | null,
  ) {
    super();
  }

  compare(a: unknown, b: unknown): number {
    if (a === null) return b === null ? 0 : this.nullSide;
    return b === null ? -this.nullSide : (this.order?.compare(a, b) ?? 0);
  }
}

export const NATURAL_ORDER: Comparator = new NaturalOrder();

/** Null stands for the natural order, as it does throughout Java. */
export function reversed(order: Comparator | null): Comparator {
  return order instanceof ReversedOrder ? order.order : new ReversedOrder(order ?? NATURAL_ORDER);
}

export const byKey = (extractor: object, order: Comparator | Specialized = NATURAL_ORDER): Comparator =>
  new KeyOrder(extractor as Functional, order);

/** The first of the least values, or undefined if there are none. */
export function leastOf<T>(values: Iterable<T>, order: Comparator | null, sign: 1 | -1 = 1): T | undefined {
  let least: T | undefined;
  for (const value of values)
    if (least === undefined || sign * (order ?? NATURAL_ORDER).compare(value, least) < 0) least = value;
  return least;
}

const byPrimitiveKeys = (name: Specialized): Members => ({
  [`static <T> Comparator<T> comparing${name}(To${name}Function<? super T>)`]: (key: object) => byKey(key, name),
  [`Comparator<T> thenComparing${name}(To${name}Function<? super T>)`](this: Comparator, key: object) {
    return new ChainedOrder(this, byKey(key, name));
  },
});

javaClass<Comparator>("interface java.util.Comparator<T>", {
  "abstract int compare(T, T)": "compare",
  "Comparator<T> reversed()"(): Comparator {
    return reversed(this);
  },
  "Comparator<T> thenComparing(Comparator<? super T>)"(next: Comparator): Comparator {
    return new ChainedOrder(this, next);
  },
  "<U extends Comparable<? super U>> Comparator<T> thenComparing(Function<? super T, ? extends U>)"(key: object) {
    return new ChainedOrder(this, byKey(key));
  },
  "<U> Comparator<T> thenComparing(Function<? super T, ? extends U>, Comparator<? super U>)"(
    key: object,
    order: Comparator,
  ) {
    return new ChainedOrder(this, byKey(key, order));
  },
  "static <T extends Comparable<? super T>> Comparator<T> naturalOrder()": () => NATURAL_ORDER,
  "static <T extends Comparable<? super T>> Comparator<T> reverseOrder()": () => reversed(null),
  "static <T> Comparator<T> nullsFirst(Comparator<? super T>)": (order: Comparator) => new NullsOrder(-1, order),
  "static <T> Comparator<T> nullsLast(Comparator<? super T>)": (order: Comparator) => new NullsOrder(1, order),
  "static <T, U extends Comparable<? super U>> Comparator<T> comparing(Function<? super T, ? extends U>)": byKey,
  "static <T, U> Comparator<T> comparing(Function<? super T, ? extends U>, Comparator<? super U>)": byKey,
  ...(Object.assign({}, ...SPECIALIZED.map(byPrimitiveKeys)) as Members),
});

for (const [name, instances] of Object.entries({ NaturalOrder, ReversedOrder, KeyOrder, ChainedOrder, NullsOrder }))
  javaClass(`private class java.util.Comparators.${name}<T> implements Comparator<T>, Serializable`, instances, {});
