import { javaClass } from "../../runtime/declare.ts";
import { equals, hashCode, toText } from "../../runtime/object.ts";
import { requireNonNull } from "../../runtime/throwable.ts";
import { arrayHash, deepEquals } from "./arrays.ts";
import type { Comparator } from "./comparator.ts";
import type { Supplier } from "./functions.ts";
import { beyondLength, outOfBounds } from "./list.ts";

javaClass("final class java.util.Objects", {
  "static boolean equals(Object, Object)": equals,
  "static boolean deepEquals(Object, Object)": deepEquals,
  "static int hashCode(Object)": hashCode,
  "static int hash(Object...)": arrayHash,
  "static String toString(Object)": toText,
  "static String toString(Object, String)": (value: unknown, fallback: string | null) =>
    value === null ? fallback : toText(value),
  "static <T> int compare(T, T, Comparator<? super T>)": (a: unknown, b: unknown, order: Comparator) =>
    a === b ? 0 : order.compare(a, b),
  "static boolean isNull(Object)": (value: unknown) => value === null,
  "static boolean nonNull(Object)": (value: unknown) => value !== null,
  "static <T> T requireNonNull(T)": requireNonNull,
  "static <T> T requireNonNull(T, String)": requireNonNull,
  "static <T> T requireNonNull(T, Supplier<String>)": (value: unknown, message: Supplier<string>) =>
    value ?? requireNonNull(value, message.get()),
  "static <T> T requireNonNullElse(T, T)": (value: unknown, fallback: unknown) =>
    value ?? requireNonNull(fallback, "defaultObj"),
  "static <T> T requireNonNullElseGet(T, Supplier<? extends T>)": (value: unknown, fallback: Supplier) =>
    value ?? requireNonNull(fallback.get(), "supplier.get()"),
  "static int checkIndex(int, int)"(index: number, length: number): number {
    if (index < 0 || index >= length) throw outOfBounds(beyondLength(index, length));
    return index;
  },
});
