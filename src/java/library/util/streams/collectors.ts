import type { JavaArray } from "../../../runtime/array.ts";
import { boxDouble, boxInt, boxLong } from "../../../runtime/boxes.ts";
import { javaClass, type Members } from "../../../runtime/declare.ts";
import { javaEnum } from "../../../runtime/enum.ts";
import { longToInt } from "../../../runtime/long.ts";
import { implement, JavaObject, lambda, toText } from "../../../runtime/object.ts";
import { requireNonNull } from "../../../runtime/throwable.ts";
import { ArrayList } from "../array-list.ts";
import type { Collection } from "../collection.ts";
import type { Comparator } from "../comparator.ts";
import { ConcurrentHashMap } from "../concurrent-hash-map.ts";
import {
  type BiConsumer,
  type BiFunction,
  type Functional,
  type Mapper,
  mapper,
  type Predicate,
  SPECIALIZED,
  type Specialized,
  type Supplier,
} from "../functions.ts";
import { HashMap, LinkedHashMap, linkedMapOf } from "../hash-map.ts";
import { HashSet, hashSetOf } from "../hash-set.ts";
import { immutableList, immutableMap, immutableSet } from "../immutable.ts";
import { illegalState, iterate } from "../iteration.ts";
import { entriesOf, type JavaMap } from "../map.ts";
import { optionalOf } from "../optional.ts";
import { UnmodifiableMap } from "../unmodifiable.ts";
import type { Pipeline } from "./pipeline.ts";
import { STATISTICS, type Statistics } from "./statistics.ts";

/** The library's own collectors. Streams are never split here, so their steps have no combiner. */
export class Collector<A = unknown> extends JavaObject {
  constructor(
    readonly start: () => A,
    readonly add: (container: A, element: unknown) => unknown,
    readonly finish: (container: A) => unknown = (container) => container,
  ) {
    super();
  }
}

/** Java's interface, as a user's class has it. */
interface UserCollector {
  supplier(): Supplier;
  accumulator(): BiConsumer;
  finisher(): Mapper;
  characteristics(): Collection;
}

const CHARACTERISTICS = javaEnum("enum java.util.stream.Collector.Characteristics", [
  "CONCURRENT",
  "UNORDERED",
  "IDENTITY_FINISH",
]);

function stepsOf(collector: object): Collector {
  if (collector instanceof Collector) return collector as Collector;
  const own = collector as UserCollector;
  const [supplier, accumulator] = [own.supplier(), own.accumulator()];
  return new Collector(
    () => supplier.get(),
    (container, element) => accumulator.accept(container, element),
    (done) => (own.characteristics().contains(CHARACTERISTICS.IDENTITY_FINISH) ? done : own.finisher().apply(done)),
  );
}

export function collect(elements: Iterable<unknown>, collector: object): unknown {
  const { start, add, finish } = stepsOf(collector);
  const container = start();
  for (const element of elements) add(container, element);
  return finish(container);
}

/** A collector that looks at its elements only at the end. */
export const gathering = (finish: (elements: unknown[]) => unknown): object =>
  new Collector<unknown[]>(
    () => [],
    (elements, element) => elements.push(element),
    finish,
  );

const toCollection = (start: () => Collection): object => new Collector(start, (items, item) => items.add(item));
const toList = (): object => gathering((items) => new ArrayList(items));

function joining(separator: unknown = "", prefix: unknown = "", suffix: unknown = ""): object {
  return gathering((parts) => toText(prefix) + parts.map(toText).join(toText(separator)) + toText(suffix));
}

function andThen(downstream: object, change: (result: never) => unknown): object {
  const { start, add, finish } = stepsOf(downstream);
  return new Collector(start, add, (container) => change(finish(container) as never));
}

/** Hands the downstream collector whatever each element expands to. */
function expanding(downstream: object, expand: (element: unknown) => Iterable<unknown>): object {
  const { start, add, finish } = stepsOf(downstream);
  const addEach = (container: unknown, element: unknown): void => {
    for (const each of expand(element)) add(container, each);
  };
  return new Collector(start, addEach, finish);
}

function reducing(start: unknown, combine: (sum: unknown, element: unknown) => unknown): object {
  return new Collector<{ sum: unknown }>(
    () => ({ sum: start }),
    (box, element) => (box.sum = box.sum === undefined ? element : combine(box.sum, element)),
    ({ sum }) => (start === undefined ? optionalOf(sum) : sum),
  );
}

function groupingBy(classifier: Mapper, makeMap: () => JavaMap, downstream = toList()): object {
  const { start, add, finish } = stepsOf(downstream);
  return new Collector(
    makeMap,
    (map, element) => {
      const key = requireNonNull(classifier.apply(element), "element cannot be mapped to a null key");
      add(map.computeIfAbsent(key, { apply: start }), element);
    },
    (map) => {
      for (const entry of iterate(map.entrySet())) entry.setValue(finish(entry.getValue()));
      return map;
    },
  );
}

function partitioningBy(predicate: Predicate, downstream = toList()): object {
  const { start, add, finish } = stepsOf(downstream);
  return new Collector(
    () => [start(), start()],
    (sides, element) => add(sides[Number(predicate.test(element))], element),
    (sides) => new UnmodifiableMap(linkedMapOf(sides.map((side, place) => [place === 1, finish(side)]))),
  );
}

function toMap(makeMap: () => JavaMap, keyOf: Mapper, valueOf: Mapper, merge?: BiFunction): object {
  return new Collector(makeMap, (map, element) => {
    const [key, value] = [keyOf.apply(element), requireNonNull(valueOf.apply(element))];
    if (merge) return map.merge(key, value, merge);
    const old = map.putIfAbsent(key, value);
    if (old === null) return null;
    throw illegalState(`Duplicate key ${toText(key)} (attempted merging values ${toText(old)} and ${toText(value)})`);
  });
}

const KEY = "Function<? super T, ? extends K>";
const KEY_AND_VALUE = `${KEY}, Function<? super T, ? extends U>`;

function mapCollectors(concurrent: "" | "Concurrent", makeMap: () => JavaMap): Members {
  const [map, grouping] = [`${concurrent}Map`, `groupingBy${concurrent}`];
  const simpleToMap = (keyOf: Mapper, valueOf: Mapper, merge?: BiFunction): object =>
    toMap(makeMap, keyOf, valueOf, merge);
  const simpleGrouping = (classifier: Mapper, downstream?: object): object =>
    groupingBy(classifier, makeMap, downstream);
  return {
    [`static <T, K, U> Collector<T, ?, ${map}<K, U>> to${map}(${KEY_AND_VALUE})`]: simpleToMap,
    [`static <T, K, U> Collector<T, ?, ${map}<K, U>> to${map}(${KEY_AND_VALUE}, BinaryOperator<U>)`]: simpleToMap,
    [`static <T, K, U, M extends ${map}<K, U>> Collector<T, ?, M> to${map}(${KEY_AND_VALUE}, BinaryOperator<U>, Supplier<M>)`]:
      (keyOf: Mapper, valueOf: Mapper, merge: BiFunction, maps: Supplier<JavaMap>) =>
        toMap(() => maps.get(), keyOf, valueOf, merge),
    [`static <T, K> Collector<T, ?, ${map}<K, List<T>>> ${grouping}(${KEY})`]: simpleGrouping,
    [`static <T, K, A, D> Collector<T, ?, ${map}<K, D>> ${grouping}(${KEY}, Collector<? super T, A, D>)`]:
      simpleGrouping,
    [`static <T, K, D, A, M extends ${map}<K, D>> Collector<T, ?, M> ${grouping}(${KEY}, Supplier<M>, Collector<? super T, A, D>)`]:
      (classifier: Mapper, maps: Supplier<JavaMap>, downstream: object) =>
        groupingBy(classifier, () => maps.get(), downstream),
  };
}

function toUnmodifiableMap(keyOf: Mapper, valueOf: Mapper, merge?: BiFunction): object {
  const inOrder = toMap(() => new LinkedHashMap(), keyOf, valueOf, merge);
  return andThen(inOrder, (map: JavaMap) => immutableMap(entriesOf(map)));
}

function numberCollectors(name: Specialized): Members {
  const number = `To${name}Function<? super T>`;
  const summarizing = (finish?: (statistics: Statistics) => unknown) => (numberOf: Functional) =>
    new Collector(
      () => new STATISTICS[name](),
      (statistics, element) => statistics.accept(numberOf[`applyAs${name}`]!(element) as number),
      finish,
    );
  const box = { Int: (sum: number) => boxInt(longToInt(sum)), Long: boxLong, Double: boxDouble }[name];
  return {
    [`static <T> Collector<T, ?, ${name === "Int" ? "Integer" : name}> summing${name}(${number})`]: summarizing((all) =>
      box(all.getSum() as number),
    ),
    [`static <T> Collector<T, ?, Double> averaging${name}(${number})`]: summarizing((all) =>
      boxDouble(all.getAverage()),
    ),
    [`static <T> Collector<T, ?, ${name}SummaryStatistics> summarizing${name}(${number})`]: summarizing(),
  };
}

javaClass("final class java.util.stream.Collectors", {
  ...mapCollectors("", () => new HashMap()),
  ...mapCollectors("Concurrent", () => new ConcurrentHashMap()),
  ...(Object.assign({}, ...SPECIALIZED.map(numberCollectors)) as Members),
  "static <T> Collector<T, ?, List<T>> toList()": toList,
  "static <T> Collector<T, ?, Set<T>> toSet()": () => toCollection(() => new HashSet()),
  "static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C>)": (make: Supplier<Collection>) =>
    toCollection(() => make.get()),
  "static <T> Collector<T, ?, List<T>> toUnmodifiableList()": () => gathering(immutableList),
  "static <T> Collector<T, ?, Set<T>> toUnmodifiableSet()": () => gathering(immutableSet),
  [`static <T, K, U> Collector<T, ?, Map<K, U>> toUnmodifiableMap(${KEY_AND_VALUE})`]: toUnmodifiableMap,
  [`static <T, K, U> Collector<T, ?, Map<K, U>> toUnmodifiableMap(${KEY_AND_VALUE}, BinaryOperator<U>)`]:
    toUnmodifiableMap,
  "static Collector<CharSequence, ?, String> joining()": joining,
  "static Collector<CharSequence, ?, String> joining(CharSequence)": joining,
  "static Collector<CharSequence, ?, String> joining(CharSequence, CharSequence, CharSequence)": joining,
  "static <T> Collector<T, ?, Long> counting()": () => gathering(({ length }) => boxLong(length)),
  "static <T> Collector<T, ?, Optional<T>> minBy(Comparator<? super T>)": (order: Comparator) =>
    reducing(undefined, (a, b) => (order.compare(a, b) <= 0 ? a : b)),
  "static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<? super T>)": (order: Comparator) =>
    reducing(undefined, (a, b) => (order.compare(a, b) >= 0 ? a : b)),
  "static <T> Collector<T, ?, Optional<T>> reducing(BinaryOperator<T>)": (operator: BiFunction) =>
    reducing(undefined, (a, b) => operator.apply(a, b)),
  "static <T> Collector<T, ?, T> reducing(T, BinaryOperator<T>)": (start: unknown, operator: BiFunction) =>
    reducing(start, (a, b) => operator.apply(a, b)),
  "static <T, U> Collector<T, ?, U> reducing(U, Function<? super T, ? extends U>, BinaryOperator<U>)": (
    start: unknown,
    change: Mapper,
    operator: BiFunction,
  ) => reducing(start, (a, b) => operator.apply(a, change.apply(b))),
  "static <T, U, A, R> Collector<T, ?, R> mapping(Function<? super T, ? extends U>, Collector<? super U, A, R>)": (
    change: Mapper,
    downstream: object,
  ) => expanding(downstream, (element) => [change.apply(element)]),
  "static <T, U, A, R> Collector<T, ?, R> flatMapping(Function<? super T, ? extends Stream<? extends U>>, Collector<? super U, A, R>)":
    (expand: Mapper<unknown, Pipeline | null>, downstream: object) =>
      expanding(downstream, (element) => expand.apply(element)?.take() ?? []),
  "static <T, A, R> Collector<T, ?, R> filtering(Predicate<? super T>, Collector<? super T, A, R>)": (
    predicate: Predicate,
    downstream: object,
  ) => expanding(downstream, (element) => (predicate.test(element) ? [element] : [])),
  "static <T, A, R, RR> Collector<T, A, RR> collectingAndThen(Collector<T, A, R>, Function<R, RR>)": (
    downstream: object,
    change: Mapper,
  ) => andThen(downstream, (result) => change.apply(result)),
  "static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(Predicate<? super T>)": partitioningBy,
  "static <T, D, A> Collector<T, ?, Map<Boolean, D>> partitioningBy(Predicate<? super T>, Collector<? super T, A, D>)":
    partitioningBy,
  "static <T, R1, R2, R> Collector<T, ?, R> teeing(Collector<? super T, ?, R1>, Collector<? super T, ?, R2>, BiFunction<? super R1, ? super R2, R>)":
    (first: object, second: object, merge: BiFunction) =>
      gathering((elements) => merge.apply(collect(elements, first), collect(elements, second))),
});

function collectorOf(
  supplier: object,
  accumulator: object,
  combiner: object,
  finisher: object,
  traits: unknown[],
): object {
  return implement("java.util.stream.Collector", {
    supplier: () => supplier,
    accumulator: () => accumulator,
    combiner: () => combiner,
    finisher: () => finisher,
    characteristics: () => hashSetOf(traits),
  });
}

javaClass("interface java.util.stream.Collector<T, A, R>", {
  "abstract Supplier<A> supplier()": "supplier",
  "abstract BiConsumer<A, T> accumulator()": "accumulator",
  "abstract BinaryOperator<A> combiner()": "combiner",
  "abstract Function<A, R> finisher()": "finisher",
  "abstract Set<Characteristics> characteristics()": "characteristics",
  "static <T, R> Collector<T, R, R> of(Supplier<R>, BiConsumer<R, T>, BinaryOperator<R>, Characteristics...)": (
    ...[supplier, accumulator, combiner, { items }]: [object, object, object, JavaArray]
  ) =>
    collectorOf(
      supplier,
      accumulator,
      combiner,
      mapper((same) => same),
      [...items, CHARACTERISTICS.IDENTITY_FINISH],
    ),
  "static <T, A, R> Collector<T, A, R> of(Supplier<A>, BiConsumer<A, T>, BinaryOperator<A>, Function<A, R>, Characteristics...)":
    (...[supplier, accumulator, combiner, finisher, { items }]: [object, object, object, object, JavaArray]) =>
      collectorOf(supplier, accumulator, combiner, finisher, items),
});

// A user who takes the steps one by one may combine containers, so the container is a list that is collected at the
// end.
javaClass("private class java.util.stream.Collectors.CollectorImpl<T, A, R> implements Collector<T, A, R>", Collector, {
  "Supplier<A> supplier()"(): object {
    return lambda("java.util.function.Supplier", () => new ArrayList());
  },
  "BiConsumer<A, T> accumulator()"(): object {
    return lambda("java.util.function.BiConsumer", (list: ArrayList, element: unknown) => void list.add(element));
  },
  "BinaryOperator<A> combiner()"(): object {
    return lambda(
      "java.util.function.BinaryOperator",
      (a: ArrayList, b: ArrayList) => new ArrayList(a.items.concat(b.items)),
    );
  },
  "Function<A, R> finisher()"(): object {
    return mapper(({ items }: ArrayList) => collect(items, this));
  },
  "Set<Collector.Characteristics> characteristics()"(): object {
    return immutableSet([]);
  },
});
