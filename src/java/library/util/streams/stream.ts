// `Stream` and the three primitive streams. Their common methods are written once, over the names that each gives its
// types.
import { JavaArray } from "../../../runtime/array.ts";
import { compareDoubles } from "../../../runtime/boxes.ts";
import { javaClass, type Members } from "../../../runtime/declare.ts";
import { addLongs, compareLongs, type Long, longToInt, subtractLongs } from "../../../runtime/long.ts";
import { JavaObject } from "../../../runtime/object.ts";
import { requireNonNull } from "../../../runtime/throwable.ts";
import { boxerOf } from "../arrays.ts";
import { intoArray } from "../collection.ts";
import type { Comparator } from "../comparator.ts";
import {
  type BiConsumer,
  type BiFunction,
  type Consumer,
  type Functional,
  type Mapper,
  type Predicate,
  SPECIALIZED,
  type Specialized,
  type Supplier,
} from "../functions.ts";
import { readOnlyList } from "../immutable.ts";
import { filtered, illegalArgument, iteratorOf, mapped } from "../iteration.ts";
import { OPTIONALS } from "../optional.ts";
import { collect } from "./collectors.ts";
import { type Pipeline, type StreamKind, STREAMS } from "./pipeline.ts";
import * as stages from "./stages.ts";
import { STATISTICS, type Statistics } from "./statistics.ts";
import { asMethods } from "../declaring.ts";

const applySlot = (kind: StreamKind): string => (kind ? `applyAs${kind}` : "apply");

const convert = (stream: Pipeline, to: StreamKind, change: (value: never) => unknown): Pipeline =>
  stream.followedBy(to, (values) => mapped(values as Iterable<never>, change), stream.knownCount);

const mapTo = (to: StreamKind) => (stream: Pipeline, change: Functional) =>
  convert(stream, to, (value) => change[applySlot(to)]!(value));

const flatMapTo = (to: StreamKind) => (stream: Pipeline, expand: Mapper<unknown, Pipeline | null>) =>
  stream.followedBy(to, (values) => stages.flattened(values, (value) => expand.apply(value)?.take() ?? []));

function optional(kind: StreamKind, value: unknown): object {
  return new OPTIONALS[kind](value === undefined ? null : requireNonNull(value));
}

function amount(count: Long): number {
  if (count < 0) throw illegalArgument(String(count));
  return Number(count);
}

function sharedMembers(kind: StreamKind): Members {
  const type = kind ? kind.toLowerCase() : "T";
  const [self, generic] = kind ? [`${kind}Stream`, "static"] : ["Stream<T>", "static <T>"];
  const named = (name: string, argument: string): string => (kind ? kind + name : `${name}<${argument}>`);
  const [predicate, consumer] = [named("Predicate", "? super T"), named("Consumer", "? super T")];
  const [unary, binary] = [named("UnaryOperator", "T"), named("BinaryOperator", "T")];
  const result = kind ? `Optional${kind}` : "Optional<T>";
  const [apply, Made] = [applySlot(kind), STREAMS[kind]];
  const testing = (stage: typeof filtered) => (stream: Pipeline, given: Predicate) =>
    stream.followedBy(kind, (values) => stage(values, (value) => given.test(value)));
  const forEach = (stream: Pipeline, action: Consumer): void => {
    for (const value of stream.take()) action.accept(value);
  };
  const findFirst = (stream: Pipeline): object => optional(kind, [...stages.limited(stream.take(), 1)][0]);
  const parallel = (isParallel: boolean) => (stream: Pipeline) =>
    Object.assign(stream.shared, { isParallel }) && stream;
  const order = kind ? { compare: kind === "Double" ? compareDoubles : compareLongs } : null;
  return {
    [`${generic} ${self} empty()`]: () => new Made([]),
    [`${generic} ${self} of(${type})`]: (value: unknown) => new Made([value]),
    [`${generic} ${self} of(${type}...)`]: (array: JavaArray) => new Made(array.items),
    [`${generic} ${self} generate(${named("Supplier", "? extends T")})`]: (next: Functional) =>
      new Made(stages.generated(() => next[kind ? `getAs${kind}` : "get"]!())),
    [`${generic} ${self} iterate(${type}, ${unary})`]: (seed: unknown, next: Functional) =>
      new Made(stages.iterated(seed, (value) => next[apply]!(value))),
    [`${generic} ${self} iterate(${type}, ${predicate}, ${unary})`](
      seed: unknown,
      goesOn: Predicate,
      next: Functional,
    ) {
      const values = stages.iterated(seed, (value) => next[apply]!(value));
      return new Made(stages.takenWhile(values, (value) => goesOn.test(value)));
    },
    [`${generic} ${self} concat(${named("Stream", "? extends T")}, ${named("Stream", "? extends T")})`]: (
      ...streams: Pipeline[]
    ) => new Made(stages.flattened([streams[0]!.take(), streams[1]!.take()], (values) => values)),
    ...asMethods<Pipeline>({
      [`${self} filter(${predicate})`]: testing(filtered),
      [`${self} takeWhile(${predicate})`]: testing(stages.takenWhile),
      [`${self} dropWhile(${predicate})`]: testing(stages.droppedWhile),
      [`${self} peek(${consumer})`]: (stream, action: Consumer) =>
        convert(stream, kind, (value) => (action.accept(value), value)),
      [`${self} distinct()`]: (stream) =>
        stream.followedBy(kind, (values) => stages.distinct(values, boxerOf(kind.toLowerCase()))),
      [`${self} sorted()`]: (stream) =>
        stream.followedBy(kind, (values) => stages.sorted(values, order as Comparator | null), stream.knownCount),
      [`${self} limit(long)`](stream, given: Long) {
        const [most, { knownCount }] = [amount(given), stream];
        const count = knownCount && (() => Math.min(knownCount(), most));
        return stream.followedBy(kind, (values) => stages.limited(values, most), count);
      },
      [`${self} skip(long)`](stream, given: Long) {
        const [skipped, { knownCount }] = [amount(given), stream];
        const count = knownCount && (() => Math.max(knownCount() - skipped, 0));
        return stream.followedBy(kind, (values) => stages.skipping(values, skipped), count);
      },
      [`${self} parallel()`]: parallel(true),
      [`${self} sequential()`]: parallel(false),
      [`${self} unordered()`]: (stream) => stream,
      [`${self} onClose(Runnable)`]: (stream, closer: { run(): void }) => stream.shared.closers.push(closer) && stream,
      "boolean isParallel()": (stream) => stream.shared.isParallel,
      [`void forEach(${consumer})`]: forEach,
      [`void forEachOrdered(${consumer})`]: forEach,
      "long count()"(stream) {
        const values = stream.take();
        // Java skips the stages when it knows the answer, and `peek` shows that.
        return stream.knownCount?.() ?? stages.reduced<unknown>(values, (count) => (count as number) + 1, 0);
      },
      [`boolean anyMatch(${predicate})`]: (stream, given: Predicate) =>
        stages.some(stream.take(), (v) => given.test(v)),
      [`boolean allMatch(${predicate})`]: (stream, given: Predicate) =>
        !stages.some(stream.take(), (v) => !given.test(v)),
      [`boolean noneMatch(${predicate})`]: (stream, given: Predicate) =>
        !stages.some(stream.take(), (v) => given.test(v)),
      [`${result} findFirst()`]: findFirst,
      [`${result} findAny()`]: findFirst,
      [`${type} reduce(${type}, ${binary})`]: (stream, start, operator: Functional) =>
        stages.reduced(stream.take(), (a, b) => operator[apply]!(a, b), start),
      [`${result} reduce(${binary})`]: (stream, operator: Functional) =>
        optional(
          kind,
          stages.reduced(stream.take(), (a, b) => operator[apply]!(a, b)),
        ),
      [`<R> R collect(Supplier<R>, ${kind ? `Obj${kind}Consumer<R>` : "BiConsumer<R, ? super T>"}, BiConsumer<R, R>)`](
        stream,
        supplier: Supplier,
        accumulator: BiConsumer,
      ) {
        const container = supplier.get();
        for (const value of stream.take()) accumulator.accept(container, value);
        return container;
      },
      [`${kind ? type : "Object"}[] toArray()`]: (stream) => new JavaArray([...stream.take()], kind ? type : undefined),
      [`Iterator<${kind === "Int" ? "Integer" : kind || "T"}> iterator()`]: (stream) =>
        iteratorOf(mapped(stream.take(), boxerOf(kind.toLowerCase()))),
    }),
  };
}

const extreme = (sign: number) => (stream: Pipeline, order: Comparator) =>
  optional(
    "",
    stages.reduced(stream.take(), (a, b) => (sign * order.compare(a, b) <= 0 ? a : b)),
  );

const OBJECT_MEMBERS: Members = {
  "static <T> Stream<T> ofNullable(T)": (value: unknown) => new STREAMS[""](value === null ? [] : [value]),
  "static <T> Stream.Builder<T> builder()": () => new Builder(),
  ...asMethods<Pipeline>({
    "<R> Stream<R> map(Function<? super T, ? extends R>)": mapTo(""),
    "<R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>>)": flatMapTo(""),
    ...Object.fromEntries(
      SPECIALIZED.flatMap((to) => [
        [`${to}Stream mapTo${to}(To${to}Function<? super T>)`, mapTo(to)],
        [`${to}Stream flatMapTo${to}(Function<? super T, ? extends ${to}Stream>)`, flatMapTo(to)],
      ]),
    ),
    "<R> Stream<R> mapMulti(BiConsumer<? super T, ? super Consumer<R>>)": (stream, expand: BiConsumer) =>
      stream.followedBy("", (values) =>
        stages.flattened(values, (value) => {
          const builder = new Builder();
          expand.accept(value, builder);
          return builder.items;
        }),
      ),
    "Stream<T> sorted(Comparator<? super T>)": (stream, order: Comparator) =>
      stream.followedBy("", (values) => stages.sorted(values, requireNonNull(order)), stream.knownCount),
    "Optional<T> min(Comparator<? super T>)": extreme(1),
    "Optional<T> max(Comparator<? super T>)": extreme(-1),
    "<U> U reduce(U, BiFunction<U, ? super T, U>, BinaryOperator<U>)": (stream, start, add: BiFunction) =>
      stages.reduced(stream.take(), (a, b) => add.apply(a, b), start),
    "<R, A> R collect(java.util.stream.Collector<? super T, A, R>)": (stream, collector: object) =>
      collect(stream.take(), collector),
    "List<T> toList()": (stream) => readOnlyList([...stream.take()]),
    "<A> A[] toArray(IntFunction<A[]>)"(stream, generator: Mapper<number, JavaArray>) {
      const items = [...stream.take()];
      return intoArray(items, generator.apply(items.length));
    },
  }),
};

function range(kind: Specialized, from: Long, to: Long, isClosed: boolean): Pipeline {
  const all = stages.iterated(from, (value) => addLongs(value, 1));
  const count = to < from ? 0 : Number(subtractLongs(to, from)) + Number(isClosed);
  return new STREAMS[kind](stages.limited(all, count), () => count);
}

function numberMembers(kind: Specialized): Members {
  const [type, self] = [kind.toLowerCase(), `${kind}Stream`];
  const summarize = (stream: Pipeline): Statistics => {
    const statistics = new STATISTICS[kind]();
    for (const value of stream.take()) statistics.accept(value as Long);
    return statistics;
  };
  const ifAny = (result: Specialized, read: (statistics: Statistics) => unknown) => (stream: Pipeline) => {
    const statistics = summarize(stream);
    return optional(result, statistics.count === 0 ? undefined : read(statistics));
  };
  const others = SPECIALIZED.filter((to) => to !== kind);
  const wider = SPECIALIZED.slice(SPECIALIZED.indexOf(kind) + 1);
  return {
    ...(kind !== "Double" && {
      [`static ${self} range(${type}, ${type})`]: (from: Long, to: Long) => range(kind, from, to, false),
      [`static ${self} rangeClosed(${type}, ${type})`]: (from: Long, to: Long) => range(kind, from, to, true),
    }),
    ...asMethods<Pipeline>({
      [`${self} map(${kind}UnaryOperator)`]: mapTo(kind),
      [`${self} flatMap(${kind}Function<? extends ${self}>)`]: flatMapTo(kind),
      [`<U> Stream<U> mapToObj(${kind}Function<? extends U>)`]: mapTo(""),
      ...Object.fromEntries(others.map((to) => [`${to}Stream mapTo${to}(${kind}To${to}Function)`, mapTo(to)])),
      ...Object.fromEntries(
        wider.map((to) => [`${to}Stream as${to}Stream()`, (s: Pipeline) => convert(s, to, Number)]),
      ),
      [`Stream<${kind === "Int" ? "Integer" : kind}> boxed()`]: (stream) =>
        convert(stream, "", boxerOf(kind.toLowerCase())),
      [`${kind}SummaryStatistics summaryStatistics()`]: summarize,
      [`${type} sum()`]: (stream) =>
        kind === "Int" ? longToInt(summarize(stream).getSum()) : summarize(stream).getSum(),
      [`Optional${kind} min()`]: ifAny(kind, ({ min }) => min),
      [`Optional${kind} max()`]: ifAny(kind, ({ max }) => max),
      "OptionalDouble average()": ifAny("Double", (statistics) => statistics.getAverage()),
    }),
  };
}

class Builder extends JavaObject {
  readonly items: unknown[] = [];

  accept(item: unknown): this {
    this.items.push(item);
    return this;
  }
}

javaClass("interface java.util.stream.Stream<T> extends AutoCloseable", STREAMS[""], {
  ...sharedMembers(""),
  ...OBJECT_MEMBERS,
  "void close()": "close",
});
for (const kind of SPECIALIZED) {
  javaClass(`interface java.util.stream.${kind}Stream extends AutoCloseable`, STREAMS[kind], {
    ...sharedMembers(kind),
    ...numberMembers(kind),
    "void close()": "close",
  });
}
javaClass("interface java.util.stream.Stream.Builder<T> extends Consumer<T>", Builder, {
  "Stream.Builder<T> add(T)": "accept",
  "Stream<T> build()"(): Pipeline {
    return new STREAMS[""](this.items);
  },
});
