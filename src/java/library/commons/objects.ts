import { JavaArray } from "../../runtime/array.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { classOf, compareTo, equals, hashCode, isInstance, toText } from "../../runtime/object.ts";
import { causeChainOf, stackTraceText } from "../../runtime/stack-trace.ts";
import { exception, type Throwable } from "../../runtime/throwable.ts";
import { isBlank } from "../lang/chars.ts";
import { format } from "../text/formatter.ts";
import { illegalArgument } from "../util/iteration.ts";
import { helperClass, LANG_2, LANG_3, nullSafe, statics, type Text } from "./classes.ts";

function isEmpty(value: unknown): boolean {
  if (value === null) return true;
  if (value instanceof JavaArray) return value.items.length === 0;
  if (isInstance(value, "java.lang.CharSequence")) return toText(value) === "";
  const hasSize = isInstance(value, "java.util.Collection") || isInstance(value, "java.util.Map");
  return hasSize && (value as { size(): number }).size() === 0;
}

function compare(a: unknown, b: unknown, isNullGreater = false): number {
  if (a === b) return 0;
  if (a === null || b === null) return (a === null) === isNullGreater ? 1 : -1;
  return compareTo(a, b);
}

const present = (values: JavaArray | null): unknown[] => values?.items.filter((value) => value !== null) ?? [];
const allPresent = (values: JavaArray | null): boolean => present(values).length === values?.items.length;
const extreme = (sign: number) => (values: JavaArray | null) =>
  present(values).reduce((best, each) => (best === null || sign * compareTo(each, best) > 0 ? each : best), null);

helperClass("ObjectUtils", {
  "boolean isEmpty(Object)": isEmpty,
  "boolean isNotEmpty(Object)": (value: unknown) => !isEmpty(value),
  "<T> T defaultIfNull(T, T)": (value: unknown, otherwise: unknown) => value ?? otherwise,
  "<T> T firstNonNull(T...)": (values: JavaArray | null) => present(values)[0] ?? null,
  "boolean allNotNull(Object...)": allPresent,
  "boolean anyNull(Object...)": (values: JavaArray | null) => !allPresent(values),
  "boolean anyNotNull(Object...)": (values: JavaArray | null) => present(values).length > 0,
  "boolean allNull(Object...)": (values: JavaArray | null) => present(values).length === 0,
  "boolean equals(Object, Object)": equals,
  "boolean notEqual(Object, Object)": (a: unknown, b: unknown) => !equals(a, b),
  "int hashCode(Object)": hashCode,
  "String toString(Object)": (value: unknown) => toText(value ?? ""),
  "String toString(Object, String)": (value: unknown, otherwise: Text) => (value === null ? otherwise : toText(value)),
  "<T extends Comparable<? super T>> int compare(T, T)": compare,
  "<T extends Comparable<? super T>> int compare(T, T, boolean nullGreater)": compare,
  "<T extends Comparable<? super T>> T min(T...)": extreme(-1),
  "<T extends Comparable<? super T>> T max(T...)": extreme(1),
});

const toBooleanObject = nullSafe((text) =>
  /^(?:y|t|1|on|yes|true)$/i.test(text) ? true : /^(?:n|f|0|no|off|false)$/i.test(text) ? false : null,
);

helperClass("BooleanUtils", {
  "boolean isTrue(Boolean)": (value: boolean | null) => value === true,
  "boolean isNotTrue(Boolean)": (value: boolean | null) => value !== true,
  "boolean isFalse(Boolean)": (value: boolean | null) => value === false,
  "boolean isNotFalse(Boolean)": (value: boolean | null) => value !== false,
  "boolean toBoolean(Boolean)": (value: boolean | null) => value === true,
  "boolean toBoolean(int)": (value: number) => value !== 0,
  "boolean toBoolean(String)": (text: Text) => toBooleanObject(text) === true,
  "Boolean toBooleanObject(String)": toBooleanObject,
  "int toInteger(boolean)": (value: boolean) => Number(value),
});

/** Each check has the start of its signature, a test, and the default message. */
const CHECKS: [start: string, holds: (value: never) => boolean, problem: string][] = [
  ["void isTrue(boolean", Boolean, "The validated expression is false"],
  ["void validState(boolean", Boolean, "The validated state is false"],
  ["<T> T notNull(T", (value) => value !== null, "The validated object is null"],
  ["<T> T[] notEmpty(T[]", (value) => !isEmpty(value), "The validated array is empty"],
  ["<T extends Collection<?>> T notEmpty(T", (value) => !isEmpty(value), "The validated collection is empty"],
  ["<T extends Map<?, ?>> T notEmpty(T", (value) => !isEmpty(value), "The validated map is empty"],
  ["String notEmpty(String", (value) => !isEmpty(value), "The validated character sequence is empty"],
  ["String notBlank(String", (value: Text) => !isBlank(value ?? ""), "The validated character sequence is blank"],
];

const [validate, olderValidate]: [Members, Members] = [{}, {}];
for (const [start, holds, problem] of CHECKS) {
  const failure = start.includes("State") ? "IllegalStateException" : "IllegalArgumentException";
  validate[`${start})`] = validate[`${start}, String, Object...)`] = (
    value: never,
    text?: string,
    args?: JavaArray,
  ) => {
    if (holds(value)) return value;
    throw exception(value === null ? "NullPointerException" : failure, format(text ?? problem, args?.items ?? []));
  };
  // Version 2 appends a value to the message, and has one exception for everything.
  const older = (value: never, text = problem.replace("character sequence", "string"), end: unknown = ""): void => {
    if (!holds(value)) throw illegalArgument(text + toText(end));
  };
  for (const rest of ["", ", String", ", String, Object"]) olderValidate[`${start}${rest})`] = older;
}
javaClass(`class ${LANG_3}.Validate`, statics(validate));
javaClass(`class ${LANG_2}.Validate`, statics(olderValidate));

const rootCauseOf = (thrown: Throwable | null): Throwable | null => thrown && causeChainOf(thrown).at(-1)!;

export function shortClassName(value: unknown): string {
  return classOf(value).name.replace(/.*\./, "").replaceAll("$", ".");
}

const messageOf = (thrown: Throwable | null): string =>
  thrown ? `${shortClassName(thrown)}: ${thrown.getMessage() ?? ""}` : "";

helperClass(
  "exception.ExceptionUtils",
  {
    "String getStackTrace(Throwable)": (thrown: Throwable) => stackTraceText(thrown),
    "String getMessage(Throwable)": messageOf,
    "String getRootCauseMessage(Throwable)": (thrown: Throwable | null) => messageOf(rootCauseOf(thrown)),
    "Throwable getRootCause(Throwable)": rootCauseOf,
  },
  {
    "String getFullStackTrace(Throwable)": (thrown: Throwable) => stackTraceText(thrown),
    "Throwable getRootCause(Throwable)": (thrown: Throwable | null) => rootCauseOf(thrown && thrown.getCause()),
  },
);
