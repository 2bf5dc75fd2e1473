import { boxDouble, boxLong, JavaNumber } from "../../../runtime/boxes.ts";
import { javaClass, type Members } from "../../../runtime/declare.ts";
import { addLongs, type Long, longToInt } from "../../../runtime/long.ts";
import { JavaObject, toText } from "../../../runtime/object.ts";
import { construct } from "../collection.ts";
import type { Functional } from "../functions.ts";
import { constructWith } from "../hash-map.ts";

const PACKAGE = "java.util.concurrent.atomic";

class AtomicValue extends JavaObject {
  constructor(public held: unknown = null) {
    super();
  }

  override toString(): string {
    return toText(this.held);
  }

  override toPlain(): unknown {
    return this.held;
  }
}

class AtomicBoolean extends AtomicValue {
  constructor(held = false) {
    super(held);
  }
}

class AtomicNumber extends JavaNumber {
  constructor(public held: Long = 0) {
    super();
  }

  boxed(): JavaNumber {
    return boxLong(this.held);
  }

  intValue(): number {
    return this.boxed().intValue();
  }

  longValue(): Long {
    return this.boxed().longValue();
  }

  doubleValue(): number {
    return Number(this.held);
  }

  override toString(): string {
    return this.boxed().toString();
  }

  override toPlain(): unknown {
    return this.held;
  }
}

class DoubleAdder extends AtomicNumber {
  override boxed(): JavaNumber {
    return boxDouble(this.held as number);
  }
}

interface Holder {
  held: unknown;
}

type Change = (old: never, ...args: never[]) => unknown;

const givingOld = (change: Change) =>
  function (this: Holder, ...args: never[]): unknown {
    const old = this.held;
    this.held = change(old as never, ...args);
    return old;
  };

const givingNew = (change: Change) =>
  function (this: Holder, ...args: never[]): unknown {
    return (this.held = change(this.held as never, ...args));
  };

const replace: Change = (_, value) => value;
const get = givingOld((old) => old);

/** Declares a pair of methods such as `getAndAdd` and `addAndGet`. */
const bothWays = (type: string, verb: string, parameters: string, change: Change): Members => ({
  [`${type} getAnd${verb}(${parameters})`]: givingOld(change),
  [`${type} ${verb.toLowerCase()}AndGet(${parameters})`]: givingNew(change),
});

const holding = (name: string, type: string): Members => ({
  [`${name}()`]: construct,
  [`${name}(${type})`]: constructWith,
  [`${type} get()`]: get,
  [`void set(${type})`]: givingOld(replace),
  [`void lazySet(${type})`]: givingOld(replace),
  [`${type} getAndSet(${type})`]: givingOld(replace),
  [`boolean compareAndSet(${type}, ${type})`](this: Holder, expected: unknown, value: unknown): boolean {
    const isExpected = this.held === expected;
    if (isExpected) this.held = value;
    return isExpected;
  },
});

const updating = (type: string, unary: string, binary: string, slot: string): Members => ({
  ...bothWays(type, "Update", unary, (old, operator: Functional) => operator[slot]!(old)),
  ...bothWays(type, "Accumulate", `${type}, ${binary}`, (old, value, operator: Functional) =>
    operator[slot]!(old, value),
  ),
});

javaClass(`class ${PACKAGE}.AtomicBoolean implements Serializable`, AtomicBoolean, holding("AtomicBoolean", "boolean"));
javaClass(`class ${PACKAGE}.AtomicReference<V> implements Serializable`, AtomicValue, {
  ...holding("AtomicReference", "V"),
  ...updating("V", "UnaryOperator<V>", "BinaryOperator<V>", "apply"),
});

for (const [name, kind, add] of [
  ["AtomicInteger", "Int", (a: Long, b: Long) => longToInt(addLongs(a, b))],
  ["AtomicLong", "Long", addLongs],
] as const) {
  const type = kind.toLowerCase();
  javaClass(`class ${PACKAGE}.${name} extends Number`, class extends AtomicNumber {}, {
    ...holding(name, type),
    ...updating(type, `${kind}UnaryOperator`, `${kind}BinaryOperator`, `applyAs${kind}`),
    ...bothWays(type, "Add", type, add),
    ...bothWays(type, "Increment", "", (old) => add(old, 1)),
    ...bothWays(type, "Decrement", "", (old) => add(old, -1)),
  });
}

const adding = (name: string, type: string, add: Change): Members => ({
  [`${name}()`]: construct,
  [`void add(${type})`]: givingOld(add),
  [`${type} sum()`]: get,
  "void reset()": givingOld(() => 0),
  [`${type} sumThenReset()`]: givingOld(() => 0),
});

javaClass(`class ${PACKAGE}.LongAdder extends Number`, class extends AtomicNumber {}, {
  ...adding("LongAdder", "long", addLongs),
  "void increment()": givingOld((old) => addLongs(old, 1)),
  "void decrement()": givingOld((old) => addLongs(old, -1)),
});
javaClass(
  `class ${PACKAGE}.DoubleAdder extends Number`,
  DoubleAdder,
  adding("DoubleAdder", "double", (a: number, b: number) => a + b),
);
