import { JavaArray } from "../../runtime/array.ts";
import type { ClassObject } from "../../runtime/class-object.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { equals, toText } from "../../runtime/object.ts";
import { addEach, AbstractCollection, type Collection } from "../util/collection.ts";
import type { Mapper, Predicate } from "../util/functions.ts";
import { readOnlyList } from "../util/immutable.ts";
import {
  filtered,
  illegalArgument,
  itemsOf,
  iterate,
  iteratorOf,
  type JavaIterable,
  type JavaIterator,
  mapped,
  noSuchElement,
  remaining,
} from "../util/iteration.ts";
import { outOfBounds } from "../util/list.ts";
import { streamOf } from "../util/streams/pipeline.ts";
import { streamOfIterable } from "../util/streams/sources.ts";
import { flattened, limited, skipping, some } from "../util/streams/stages.ts";
import { COLLECT } from "./packages.ts";

type Values = Iterable<unknown>;

/** A lazy view, which goes through its source anew each time. */
export class View extends AbstractCollection {
  constructor(private readonly values: () => Values) {
    super();
  }

  size(): number {
    return itemsOf(this).length;
  }

  iterator(): JavaIterator {
    return iteratorOf(this.values());
  }
}

javaClass(`private class ${COLLECT}.Collections2.View<E> extends AbstractCollection<E>`, View, {});

export function* chunks<T>(values: Iterable<T>, size: number): Generator<T[]> {
  let chunk: T[] = [];
  for (const value of values) {
    if (chunk.push(value) < size) continue;
    yield chunk;
    chunk = [];
  }
  if (chunk.length > 0) yield chunk;
}

function orElse(found: unknown[], fallback: unknown): unknown {
  if (found.length === 0 && fallback === undefined) throw noSuchElement();
  return found.length > 0 ? found[0] : fallback;
}

const passing = (values: Values, predicate: Predicate): Values => filtered(values, (value) => predicate.test(value));
const transformed = (values: Values, change: Mapper): Values => mapped(values, (value) => change.apply(value));
const last = (values: Values, fallback?: unknown): unknown => orElse([...values].slice(-1), fallback);
const first = (values: Values, fallback?: unknown): unknown => orElse([...limited(values, 1)], fallback);
const find = (values: Values, predicate: Predicate, fallback?: unknown): unknown =>
  first(passing(values, predicate), fallback);

function only(values: Values, fallback?: unknown): unknown {
  const found = [...limited(values, 6)];
  if (found.length <= 1) return orElse(found, fallback);
  const shown = found.map((value, place) => (place < 5 ? toText(value) : "..."));
  throw illegalArgument(`expected one element but was: <${shown.join(", ")}>`);
}

function get(values: Values, position: number, fallback?: unknown): unknown {
  if (position < 0) throw outOfBounds(`position (${position}) must not be negative`);
  const seen = [...limited(values, position + 1)];
  if (position < seen.length || fallback !== undefined) return orElse(seen.slice(position), fallback);
  throw outOfBounds(`position (${position}) must be less than the number of elements that remained (${seen.length})`);
}

/** `Iterables` and `Iterators` have the same methods. `SELF` stands for what each works on. */
const QUERIES: Record<string, (values: Values, ...args: never[]) => unknown> = {
  "int size(SELF<?>)": (values) => [...values].length,
  "String toString(SELF<?>)": (values) => `[${[...values].map(toText).join(", ")}]`,
  "boolean contains(SELF<?>, Object)": (values, wanted) => some(values, (value) => equals(wanted, value)),
  "int frequency(SELF<?>, Object)": (values, wanted) => [...values].filter((value) => equals(wanted, value)).length,
  "<T> boolean any(SELF<T>, Predicate<? super T>)": (values, given: Predicate) => some(values, (v) => given.test(v)),
  "<T> boolean all(SELF<T>, Predicate<? super T>)": (values, given: Predicate) => !some(values, (v) => !given.test(v)),
  "<T> T find(SELF<T>, Predicate<? super T>)": find,
  "<T> T find(SELF<? extends T>, Predicate<? super T>, T)": find,
  "<T> T get(SELF<T>, int)": get,
  "<T> T get(SELF<? extends T>, int, T)": get,
  "<T> T getLast(SELF<T>)": last,
  "<T> T getLast(SELF<? extends T>, T)": last,
  "<T> T getOnlyElement(SELF<T>)": only,
  "<T> T getOnlyElement(SELF<? extends T>, T)": only,
  "<T> T[] toArray(SELF<? extends T>, Class<T>)": (values, type: ClassObject) =>
    new JavaArray([...values], type.typeName),
};

const VIEWS: Record<string, (values: Values, ...args: never[]) => Values> = {
  "<T> SELF<T> filter(SELF<T>, Predicate<? super T>)": passing,
  "<T> SELF<T> filter(SELF<?>, Class<T>)": (values, type: ClassObject) => filtered(values, (v) => type.isInstance(v)),
  "<F, T> SELF<T> transform(SELF<F>, Function<? super F, ? extends T>)": transformed,
  "<T> SELF<T> limit(SELF<T>, int)": limited,
  "<T> SELF<List<T>> partition(SELF<T>, int)"(values, size: number) {
    if (size <= 0) throw illegalArgument();
    return mapped(chunks(values, size), readOnlyList);
  },
};

function sharedMembers(self: string, read: (source: never) => Values, view: (values: () => Values) => object): Members {
  const named = (signature: string): string => `static ${signature.replaceAll("SELF", self)}`;
  const concat = (sources: () => Values): object => view(() => flattened(sources() as Iterable<never>, read));
  return Object.fromEntries([
    ...Object.entries(QUERIES).map(([signature, query]) => [
      named(signature),
      (source: never, ...args: never[]) => query(read(source), ...args),
    ]),
    ...Object.entries(VIEWS).map(([signature, stage]) => [
      named(signature),
      (source: never, ...args: never[]) => view(() => stage(read(source), ...args)),
    ]),
    [named("<T> SELF<T> concat(SELF<? extends T>...)"), ({ items }: JavaArray) => concat(() => items)],
    [named("<T> SELF<T> concat(SELF<? extends SELF<? extends T>>)"), (all: never) => concat(() => read(all))],
    [
      named("<T> boolean addAll(Collection<T>, SELF<? extends T>)"),
      (target: Collection, source: never) => addEach(target, read(source)),
    ],
  ]) as Members;
}

javaClass(`final class ${COLLECT}.Iterables`, {
  ...sharedMembers("Iterable", iterate, (values) => new View(values)),
  "static boolean isEmpty(Iterable<?>)": (source: JavaIterable) => !source.iterator().hasNext(),
  "static <T> T getFirst(Iterable<? extends T>, T)": (source: JavaIterable, fallback: unknown) =>
    first(iterate(source), fallback),
  "static <T> Iterable<T> skip(Iterable<T>, int)": (source: JavaIterable, count: number) =>
    new View(() => skipping(iterate(source), count)),
});

javaClass(`final class ${COLLECT}.Iterators`, {
  ...sharedMembers("Iterator", remaining, (values) => iteratorOf(values())),
  "static <T> T getNext(Iterator<? extends T>, T)": (source: JavaIterator, fallback: unknown) =>
    first(remaining(source), fallback),
  "static <T> Iterator<T> forArray(T...)": ({ items }: JavaArray) => iteratorOf(items),
  "static <T> Iterator<T> singletonIterator(T)": (item: unknown) => iteratorOf([item]),
});

javaClass(`final class ${COLLECT}.Collections2`, {
  "static <E> Collection<E> filter(Collection<E>, Predicate<? super E>)": (source: Collection, predicate: Predicate) =>
    new View(() => passing(iterate(source), predicate)),
  "static <F, T> Collection<T> transform(Collection<F>, Function<? super F, T>)": (
    source: Collection,
    change: Mapper,
  ) => new View(() => transformed(iterate(source), change)),
});

javaClass(`final class ${COLLECT}.Streams`, {
  "static <T> Stream<T> stream(Iterable<T>)": streamOfIterable,
  "static <T> Stream<T> stream(Iterator<T>)": (source: JavaIterator) => streamOf(remaining(source)),
});
