// The ways in which collections, arrays and optionals become streams.
import type { JavaArray } from "../../../runtime/array.ts";
import { addMembers, javaClass } from "../../../runtime/declare.ts";
import { type Long, MAX_LONG } from "../../../runtime/long.ts";
import { JavaObject } from "../../../runtime/object.ts";
import { checkRange } from "../arrays.ts";
import { Collection } from "../collection.ts";
import { type Consumer, SPECIALIZED } from "../functions.ts";
import { iterate, type JavaIterable, type JavaIterator, remaining } from "../iteration.ts";
import type { Optional } from "../optional.ts";
import { type Pipeline, STREAMS } from "./pipeline.ts";
import { deferred } from "./stages.ts";

class Spliterator extends JavaObject {
  constructor(
    readonly elements: Generator<unknown>,
    readonly knownCount?: () => number,
  ) {
    super();
  }

  tryAdvance(action: Consumer): boolean {
    const { done, value } = this.elements.next() as IteratorResult<unknown, undefined>;
    if (!done) action.accept(value);
    return !done;
  }
}

function spliteratorOf(iterable: JavaIterable): Spliterator {
  const elements = deferred(() => iterate(iterable));
  return new Spliterator(elements, iterable instanceof Collection ? () => iterable.size() : undefined);
}

/** A parallel stream runs in order, which is one of the ways in which it may run on a JVM. */
function streamOver({ elements, knownCount }: Spliterator, isParallel: boolean): Pipeline {
  const stream = new STREAMS[""](elements, knownCount);
  stream.shared.isParallel = isParallel;
  return stream;
}

export const streamOfIterable = (iterable: JavaIterable): Pipeline => streamOver(spliteratorOf(iterable), false);

const CHARACTERISTICS = { DISTINCT: 1, SORTED: 4, ORDERED: 16, SIZED: 64, NONNULL: 256, IMMUTABLE: 1024 };

javaClass("interface java.util.Spliterator<T>", Spliterator, {
  ...Object.fromEntries(Object.entries(CHARACTERISTICS).map(([name, bit]) => [`static final int ${name}`, () => bit])),
  "boolean tryAdvance(Consumer<? super T>)": "tryAdvance",
  "void forEachRemaining(Consumer<? super T>)"(action: Consumer): void {
    for (const element of this.elements) action.accept(element);
  },
  "long getExactSizeIfKnown()"(): Long {
    return this.knownCount?.() ?? -1;
  },
  "long estimateSize()"(): Long {
    return this.knownCount?.() ?? MAX_LONG;
  },
});

javaClass("final class java.util.Spliterators", {
  "static <T> Spliterator<T> spliteratorUnknownSize(Iterator<? extends T>, int)": (iterator: JavaIterator) =>
    new Spliterator(remaining(iterator)),
  "static <T> Spliterator<T> spliterator(Iterator<? extends T>, long, int)": (iterator: JavaIterator, size: Long) =>
    new Spliterator(remaining(iterator), () => Number(size)),
});

javaClass("final class java.util.stream.StreamSupport", {
  "static <T> Stream<T> stream(Spliterator<T>, boolean)": streamOver,
});

addMembers<JavaIterable>("java.lang.Iterable", {
  "Spliterator<T> spliterator()"(): Spliterator {
    return spliteratorOf(this);
  },
});

addMembers<Collection>("java.util.Collection", {
  "Stream<E> stream()"(): Pipeline {
    return streamOfIterable(this);
  },
  "Stream<E> parallelStream()"(): Pipeline {
    return streamOver(spliteratorOf(this), true);
  },
});

for (const kind of ["", ...SPECIALIZED] as const) {
  const [stream, array] = kind ? [`${kind}Stream`, `${kind.toLowerCase()}[]`] : ["Stream<T>", "T[]"];
  const start = kind ? "static" : "static <T>";
  addMembers("java.util.Arrays", {
    [`${start} ${stream} stream(${array})`]: ({ items }: JavaArray) => new STREAMS[kind](items),
    [`${start} ${stream} stream(${array}, int, int)`](values: JavaArray, from: number, to: number) {
      checkRange(values, from, to);
      return new STREAMS[kind](values.items.slice(from, to));
    },
  });
  addMembers<Optional>(`java.util.Optional${kind}`, {
    [`${stream} stream()`](): Pipeline {
      return new STREAMS[kind](this.value === null ? [] : [this.value]);
    },
  });
}
