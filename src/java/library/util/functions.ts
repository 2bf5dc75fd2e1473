import { javaClass, type Members } from "../../runtime/declare.ts";
import { equals, lambda } from "../../runtime/object.ts";
import { requireNonNull } from "../../runtime/throwable.ts";

export interface Mapper<T = unknown, R = unknown> {
  apply(value: T): R;
}

export interface BiFunction<T = unknown, U = unknown, R = unknown> {
  apply(first: T, second: U): R;
}

export interface Predicate<T = unknown> {
  test(value: T): boolean;
}

export interface Consumer<T = unknown> {
  accept(value: T): void;
}

export interface BiConsumer<T = unknown, U = unknown> {
  accept(first: T, second: U): void;
}

export interface Supplier<T = unknown> {
  get(): T;
}

/** Any functional object, for code that is written once for several primitive types. */
export type Functional = Record<string, (...args: unknown[]) => unknown>;

const PACKAGE = "java.util.function";

export const mapper = <T, R>(apply: (value: T) => R): Mapper<T, R> => lambda(`${PACKAGE}.Function`, apply);

/** A maker of the interface's objects. */
const makerOf = (name: string) => (body: (...args: unknown[]) => unknown) => lambda(`${PACKAGE}.${name}`, body);

function declare(header: string, method: string, members: Members<Functional> = {}): void {
  const slot = /(\w+)\(/.exec(method)![1]!;
  javaClass<Functional>(`interface ${PACKAGE}.${header}`, { [`abstract ${method}`]: slot, ...members });
}

function declarePredicate(name: string, variables: string, parameters: string, statics: Members = {}): void {
  const [self, other] = [name + variables, name + variables.replace(/\w/g, "? super $&")];
  const make = makerOf(name);
  declare(self, `boolean test(${parameters})`, {
    [`${self} and(${other})`](this: Functional, next: Functional | null) {
      requireNonNull(next);
      return make((...args) => this.test!(...args) && next!.test!(...args));
    },
    [`${self} or(${other})`](this: Functional, next: Functional | null) {
      requireNonNull(next);
      return make((...args) => this.test!(...args) || next!.test!(...args));
    },
    [`${self} negate()`](this: Functional) {
      return make((...args) => !this.test!(...args));
    },
    ...statics,
  });
}

function declareConsumer(name: string, variables: string, parameters: string): void {
  const [self, other] = [name + variables, name + variables.replace(/\w/g, "? super $&")];
  declare(self, `void accept(${parameters})`, {
    [`${self} andThen(${other})`](this: Functional, next: Functional | null) {
      requireNonNull(next);
      return makerOf(name)((...args) => {
        this.accept!(...args);
        next!.accept!(...args);
      });
    },
  });
}

function composed(name: string, slot: string, first: Functional | null, second: Functional | null): object {
  requireNonNull(first && second);
  return makerOf(name)((...args) => second![slot]!(first![slot]!(...args)));
}

declare("Function<T, R>", "R apply(T)", {
  "<V> Function<T, V> andThen(Function<? super R, ? extends V>)"(after: Functional) {
    return composed("Function", "apply", this, after);
  },
  "<V> Function<V, R> compose(Function<? super V, ? extends T>)"(before: Functional) {
    return composed("Function", "apply", before, this);
  },
  "static <T> Function<T, T> identity()": () => mapper((value) => value),
});
declare("BiFunction<T, U, R>", "R apply(T, U)", {
  "<V> BiFunction<T, U, V> andThen(Function<? super R, ? extends V>)"(after: Functional) {
    return composed("BiFunction", "apply", this, after);
  },
});
javaClass(`interface ${PACKAGE}.UnaryOperator<T> extends Function<T, T>`, {
  "static <T> UnaryOperator<T> identity()": () => makerOf("UnaryOperator")((value) => value),
});
javaClass(`interface ${PACKAGE}.BinaryOperator<T> extends BiFunction<T, T, T>`, {
  "static <T> BinaryOperator<T> minBy(Comparator<? super T>)": (order: Functional) =>
    makerOf("BinaryOperator")((a, b) => ((order.compare!(a, b) as number) <= 0 ? a : b)),
  "static <T> BinaryOperator<T> maxBy(Comparator<? super T>)": (order: Functional) =>
    makerOf("BinaryOperator")((a, b) => ((order.compare!(a, b) as number) >= 0 ? a : b)),
});
declare("Supplier<T>", "T get()");
declare("BooleanSupplier", "boolean getAsBoolean()");
declareConsumer("Consumer", "<T>", "T");
declareConsumer("BiConsumer", "<T, U>", "T, U");
declarePredicate("BiPredicate", "<T, U>", "T, U");
declarePredicate("Predicate", "<T>", "T", {
  "static <T> Predicate<T> isEqual(Object)": (target: unknown) => makerOf("Predicate")((each) => equals(target, each)),
  "static <T> Predicate<T> not(Predicate<? super T>)": (predicate: Predicate) =>
    makerOf("Predicate")((value) => !predicate.test(value)),
});

/** The primitive types that have functions, optionals and streams of their own, as their names spell them. */
export const SPECIALIZED = ["Int", "Long", "Double"] as const;
export type Specialized = (typeof SPECIALIZED)[number];

for (const name of SPECIALIZED) {
  const type = name.toLowerCase();
  const apply = `applyAs${name}`;
  const unary = `${name}UnaryOperator`;
  declare(`${name}Function<R>`, `R apply(${type})`);
  declare(`${name}Supplier`, `${type} getAs${name}()`);
  declare(`${name}BinaryOperator`, `${type} ${apply}(${type}, ${type})`);
  declare(`To${name}Function<T>`, `${type} ${apply}(T)`);
  declare(`To${name}BiFunction<T, U>`, `${type} ${apply}(T, U)`);
  declare(`Obj${name}Consumer<T>`, `void accept(T, ${type})`);
  declareConsumer(`${name}Consumer`, "", type);
  declarePredicate(`${name}Predicate`, "", type);
  declare(unary, `${type} ${apply}(${type})`, {
    [`${unary} andThen(${unary})`](this: Functional, after: Functional) {
      return composed(unary, apply, this, after);
    },
    [`${unary} compose(${unary})`](this: Functional, before: Functional) {
      return composed(unary, apply, before, this);
    },
    [`static ${unary} identity()`]: () => makerOf(unary)((value) => value),
  });
  for (const from of SPECIALIZED)
    if (from !== name) declare(`${from}To${name}Function`, `${type} ${apply}(${from.toLowerCase()})`);
}

javaClass("interface java.util.concurrent.Callable<V>", { "abstract V call() throws Exception": "call" });
