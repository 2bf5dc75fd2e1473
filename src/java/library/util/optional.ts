import { javaClass, type Members } from "../../runtime/declare.ts";
import { classOf, equals, hashCode, JavaObject, toText } from "../../runtime/object.ts";
import { requireNonNull, type Throwable } from "../../runtime/throwable.ts";
import { boxerOf } from "./arrays.ts";
import type { Consumer, Mapper, Predicate, Specialized, Functional, Supplier } from "./functions.ts";
import { noSuchElement } from "./iteration.ts";

export class Optional<T = unknown> extends JavaObject {
  /** The value is null if the optional is empty. `OptionalInt` and the other primitive optionals do not box it. */
  constructor(readonly value: T | null) {
    super();
  }

  get(): T {
    if (this.value === null) throw noSuchElement("No value present");
    return this.value;
  }

  override equals(other: unknown): boolean {
    return other instanceof this.constructor && equals(this.toPlain(), (other as this).toPlain());
  }

  override hashCode(): number {
    return hashCode(this.toPlain());
  }

  override toString(): string {
    const name = classOf(this).library!.simpleName;
    return this.value === null ? `${name}.empty` : `${name}[${toText(this.toPlain())}]`;
  }

  /** The value as an object. */
  override toPlain(): unknown {
    return this.value;
  }
}

function specialized(name: Specialized): typeof Optional<unknown> {
  const box = boxerOf(name.toLowerCase());
  return class extends Optional {
    override toPlain(): unknown {
      return this.value === null ? null : box(this.value);
    }
  };
}

/** The optional classes, by what follows `Optional` in their names. */
export const OPTIONALS = {
  "": Optional,
  Int: specialized("Int"),
  Long: specialized("Long"),
  Double: specialized("Double"),
};

const EMPTY = new Optional<never>(null);

export function optionalOf<T>(value: T | null | undefined): Optional<T> {
  return value === null || value === undefined ? EMPTY : new Optional(value);
}

function sharedMembers(name: Specialized | ""): Members<Optional> {
  const type = name ? name.toLowerCase() : "T";
  const get = name ? `getAs${name}` : "get";
  const consumer = name ? `${name}Consumer` : "Consumer<? super T>";
  return {
    [`${type} ${get}()`]: "get",
    [`${type} orElseThrow()`]: "get",
    "boolean isPresent()"(): boolean {
      return this.value !== null;
    },
    "boolean isEmpty()"(): boolean {
      return this.value === null;
    },
    [`void ifPresent(${consumer})`](action: Consumer): void {
      if (this.value !== null) action.accept(this.value);
    },
    [`void ifPresentOrElse(${consumer}, Runnable)`](action: Consumer, otherwise: { run(): void }): void {
      if (this.value === null) otherwise.run();
      else action.accept(this.value);
    },
    [`${type} orElse(${type})`](fallback: unknown): unknown {
      return this.value ?? fallback;
    },
    [`${type} orElseGet(${name ? `${name}Supplier` : "Supplier<? extends T>"})`](fallback: Functional): unknown {
      return this.value ?? fallback[get]!();
    },
    [`<X extends Throwable> ${type} orElseThrow(Supplier<? extends X>) throws X`](failure: Supplier<Throwable>) {
      if (this.value === null) throw failure.get();
      return this.value;
    },
  };
}

javaClass("final class java.util.Optional<T>", Optional, {
  ...sharedMembers(""),
  "static <T> Optional<T> empty()": () => EMPTY,
  "static <T> Optional<T> of(T)": (value: unknown) => new Optional(requireNonNull(value)),
  "static <T> Optional<T> ofNullable(T)": optionalOf,
  "Optional<T> filter(Predicate<? super T>)"(predicate: Predicate): Optional {
    return this.value === null || predicate.test(this.value) ? this : EMPTY;
  },
  "<U> Optional<U> map(Function<? super T, ? extends U>)"(change: Mapper): Optional {
    return this.value === null ? EMPTY : optionalOf(change.apply(this.value));
  },
  "<U> Optional<U> flatMap(Function<? super T, ? extends Optional<? extends U>>)"(change: Mapper): unknown {
    return this.value === null ? EMPTY : requireNonNull(change.apply(this.value));
  },
  "Optional<T> or(Supplier<? extends Optional<? extends T>>)"(fallback: Supplier): unknown {
    return this.value === null ? requireNonNull(fallback.get()) : this;
  },
});

for (const name of ["Int", "Long", "Double"] as const) {
  const Made = OPTIONALS[name];
  javaClass(`final class java.util.Optional${name}`, Made, {
    ...sharedMembers(name),
    [`static Optional${name} empty()`]: () => new Made(null),
    [`static Optional${name} of(${name.toLowerCase()})`]: (value: unknown) => new Made(value),
  });
}
