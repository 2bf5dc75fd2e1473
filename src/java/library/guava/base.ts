import { JavaArray } from "../../runtime/array.ts";
import { boxDouble, boxInt, boxLong, compareDoubles, type JavaNumber } from "../../runtime/boxes.ts";
import { ClassObject } from "../../runtime/class-object.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { compareLongs, type Long } from "../../runtime/long.ts";
import { classOf, compareTo, equals, isInstance, JavaObject } from "../../runtime/object.ts";
import { causeChainOf, stackTraceText } from "../../runtime/stack-trace.ts";
import { exception, requireNonNull, type Throwable } from "../../runtime/throwable.ts";
import { parseDouble, parseInt, parseLong, unlessMalformed } from "../lang/number-parsing.ts";
import { charsetNamed } from "../text/charset.ts";
import { FixedList } from "../util/array-list.ts";
import { arrayHash, boxedItems, boxerOf, deepText } from "../util/arrays.ts";
import type { Collection } from "../util/collection.ts";
import type { Comparator } from "../util/comparator.ts";
import { illegalArgument, itemsOf } from "../util/iteration.ts";
import { BASE, COLLECT } from "./packages.ts";
import { lenientFormat } from "./preconditions.ts";

javaClass(`interface ${BASE}.Function<F, T> extends java.util.function.Function<F, T>`);
javaClass(`interface ${BASE}.Supplier<T> extends java.util.function.Supplier<T>`);
javaClass<{ apply(value: unknown): boolean }>(
  `interface ${BASE}.Predicate<T> extends java.util.function.Predicate<T>`,
  {
    "abstract boolean apply(T)": "apply",
    "boolean test(T)"(value: unknown): boolean {
      return this.apply(value);
    },
  },
);

javaClass(`final class ${BASE}.Strings`, {
  "static boolean isNullOrEmpty(String)": (text: string | null) => !text,
  "static String nullToEmpty(String)": (text: string | null) => text ?? "",
  "static String emptyToNull(String)": (text: string | null) => text || null,
  "static String padStart(String, int, char)": (text: string, length: number, pad: number) =>
    text.padStart(length, String.fromCharCode(pad)),
  "static String padEnd(String, int, char)": (text: string, length: number, pad: number) =>
    text.padEnd(length, String.fromCharCode(pad)),
  "static String repeat(String, int)"(text: string, count: number): string {
    if (count < 0) throw illegalArgument(`invalid count: ${count}`);
    return text.repeat(count);
  },
  "static String lenientFormat(String, Object...)": lenientFormat,
});

javaClass(
  `final class ${BASE}.Charsets`,
  Object.fromEntries(
    ["US-ASCII", "ISO-8859-1", "UTF-8", "UTF-16"].map((name) => [
      `static final Charset ${name.replaceAll("-", "_")}`,
      () => charsetNamed(name),
    ]),
  ),
);

class ToStringHelper extends JavaObject {
  readonly parts: [label: string, value: unknown][] = [];
  omitsNulls = false;

  constructor(private readonly className: string) {
    super();
  }

  override toString(): string {
    const shown = this.parts.filter(([, value]) => value !== null || !this.omitsNulls);
    return `${this.className}{${shown.map(([label, value]) => label + deepText(value)).join(", ")}}`;
  }
}

function toStringHelper(of: unknown): ToStringHelper {
  if (typeof of === "string") return new ToStringHelper(of);
  const { name } = of instanceof ClassObject ? of : classOf(of);
  return new ToStringHelper(name.replace(/.*[.$]\d*/, ""));
}

const PRIMITIVE_TYPES = ["boolean", "char", "int", "long", "float", "double"];

const adding = (type: string): Members<ToStringHelper> => ({
  [`ToStringHelper add(String, ${type})`](name: string, value: unknown): ToStringHelper {
    this.parts.push([`${name}=`, boxerOf(type)(value)]);
    return this;
  },
  [`ToStringHelper addValue(${type})`](value: unknown): ToStringHelper {
    this.parts.push(["", boxerOf(type)(value)]);
    return this;
  },
});

const OBJECT_HELPERS: Members = {
  "static <T> T firstNonNull(T, T)": (first: unknown, second: unknown) =>
    first ?? requireNonNull(second, "Both parameters are null"),
  "static MoreObjects.ToStringHelper toStringHelper(Object)": toStringHelper,
};

javaClass(`final class ${BASE}.MoreObjects`, OBJECT_HELPERS);
javaClass(`final class ${BASE}.MoreObjects.ToStringHelper`, ToStringHelper, {
  ...(Object.assign({}, ...[...PRIMITIVE_TYPES, "Object"].map(adding)) as Members),
  "ToStringHelper omitNullValues()"(): ToStringHelper {
    this.omitsNulls = true;
    return this;
  },
});
javaClass(`final class ${BASE}.Objects`, {
  ...OBJECT_HELPERS,
  "static boolean equal(Object, Object)": equals,
  "static int hashCode(Object...)": arrayHash,
});

function throwIfUnchecked(thrown: Throwable): void {
  if (isInstance(thrown, "java.lang.RuntimeException") || isInstance(thrown, "java.lang.Error")) throw thrown;
}

javaClass(`final class ${BASE}.Throwables`, {
  "static String getStackTraceAsString(Throwable)": (thrown: Throwable) => stackTraceText(thrown),
  "static Throwable getRootCause(Throwable)": (thrown: Throwable) => causeChainOf(thrown).at(-1),
  "static void throwIfUnchecked(Throwable)": throwIfUnchecked,
  "static RuntimeException propagate(Throwable)"(thrown: Throwable): never {
    throwIfUnchecked(thrown);
    throw exception("RuntimeException", thrown.toString(), thrown);
  },
});

class ComparisonChain extends JavaObject {
  constructor(readonly outcome = 0) {
    super();
  }
}

const chained = (compare: (...args: never[]) => number) =>
  function (this: ComparisonChain, ...args: never[]): ComparisonChain {
    return this.outcome === 0 ? new ComparisonChain(Math.sign(compare(...args))) : this;
  };

javaClass(`abstract class ${COLLECT}.ComparisonChain`, ComparisonChain, {
  "static ComparisonChain start()": () => new ComparisonChain(),
  "ComparisonChain compare(int, int)": chained(compareLongs),
  "ComparisonChain compare(long, long)": chained(compareLongs),
  "ComparisonChain compare(double, double)": chained(compareDoubles),
  "ComparisonChain compare(Comparable<?>, Comparable<?>)": chained(compareTo),
  "<T> ComparisonChain compare(T, T, Comparator<T>)": chained((a, b, order: Comparator) => order.compare(a, b)),
  "int result()"(): number {
    return this.outcome;
  },
});

function extreme({ items }: JavaArray<Long>, sign: 1 | -1): Long {
  if (items.length === 0) throw illegalArgument();
  return items.reduce((best, item) => (Number.isNaN(item) || (sign > 0 ? item < best : item > best) ? item : best));
}

for (const [name, type, box, parse, form] of [
  ["Ints", "int", "Integer", (text: string) => boxInt(parseInt(text)), /^-?\d+$/],
  ["Longs", "long", "Long", (text: string) => boxLong(parseLong(text)), /^-?\d+$/],
  ["Doubles", "double", "Double", (text: string) => boxDouble(parseDouble(text)), /^\S+$/],
] as const) {
  javaClass(`final class com.google.common.primitives.${name}`, {
    [`static ${box} tryParse(String)`]: (text: string) =>
      form.test(requireNonNull(text)) ? unlessMalformed<unknown>(() => parse(text), null) : null,
    [`static int compare(${type}, ${type})`]: type === "double" ? compareDoubles : compareLongs,
    [`static ${type} min(${type}...)`]: (array: JavaArray<Long>) => extreme(array, 1),
    [`static ${type} max(${type}...)`]: (array: JavaArray<Long>) => extreme(array, -1),
    [`static String join(String, ${type}...)`]: (separator: string, array: JavaArray) =>
      boxedItems(array).join(separator),
    [`static ${type}[] toArray(Collection<? extends Number>)`]: (numbers: Collection<JavaNumber>) =>
      new JavaArray(
        itemsOf(numbers).map((number) => number[`${type}Value`]()),
        type,
      ),
    [`static List<${box}> asList(${type}...)`]: (array: JavaArray) => new FixedList(boxedItems(array)),
  });
}
