import { JavaArray } from "../../runtime/array.ts";
import { compareDoubles } from "../../runtime/boxes.ts";
import { BOXERS } from "../../runtime/boxing.ts";
import type { ClassObject } from "../../runtime/class-object.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { compareLongs } from "../../runtime/long.ts";
import { compareTo, equals, hashCode, toText } from "../../runtime/object.ts";
import { exception } from "../../runtime/throwable.ts";
import { FixedList } from "./array-list.ts";
import { type Comparator, NATURAL_ORDER } from "./comparator.ts";
import { type Functional, SPECIALIZED } from "./functions.ts";
import { illegalArgument } from "./iteration.ts";
import { hashOfItems } from "./list.ts";
import { binarySearch, sortItems } from "./sorting.ts";

/** What turns a value of the named type into an object. */
export function boxerOf(type: string): (value: unknown) => unknown {
  const box = Object.hasOwn(BOXERS, type) && BOXERS[type as keyof typeof BOXERS];
  return (box as ((value: unknown) => unknown) | undefined) || ((same) => same);
}

/** The items of any array as objects. */
export function boxedItems({ items, elementType, isPrimitive }: JavaArray): unknown[] {
  return isPrimitive ? items.map(boxerOf(elementType)) : items;
}

function orderOf({ elementType, isPrimitive }: JavaArray, given: Comparator | null = null): Comparator {
  if (elementType === "double" || elementType === "float") return { compare: compareDoubles };
  return isPrimitive ? { compare: compareLongs } : (given ?? NATURAL_ORDER);
}

export function checkRange({ items }: JavaArray, from: number, to: number): void {
  if (from > to) throw illegalArgument(`fromIndex(${from}) > toIndex(${to})`);
  if (from < 0 || to > items.length)
    throw exception("ArrayIndexOutOfBoundsException", `Array index out of range: ${from < 0 ? from : to}`);
}

function sortRange(array: JavaArray, from: number, to: number, order: Comparator | null = null): void {
  checkRange(array, from, to);
  sortItems(array.items, orderOf(array, order), from, to);
}

function searchRange(
  array: JavaArray,
  from: number,
  to: number,
  key: unknown,
  given: Comparator | null = null,
): number {
  checkRange(array, from, to);
  const order = orderOf(array, given);
  return binarySearch(from, to, (place) => order.compare(array.items[place], key));
}

const sort = (array: JavaArray, order?: Comparator): void => sortRange(array, 0, array.items.length, order);
const search = (array: JavaArray, key: unknown, order?: Comparator): number =>
  searchRange(array, 0, array.items.length, key, order);

function copyOfRange({ items, elementType, isPrimitive }: JavaArray, from: number, to: number): JavaArray {
  if (from > to) throw illegalArgument(`${from} > ${to}`);
  if (from < 0 || from > items.length) throw exception("ArrayIndexOutOfBoundsException");
  const padding = elementType === "boolean" ? false : isPrimitive ? 0 : null;
  const copied = Array.from({ length: to - from }, (_, place) => items[from + place] ?? padding);
  return new JavaArray(copied, elementType);
}

function copyOf(array: JavaArray, length: number): JavaArray {
  if (length < 0) throw exception("NegativeArraySizeException", String(length));
  return copyOfRange(array, 0, length);
}

export function arrayText(array: JavaArray | null, text: (item: unknown) => string = toText): string {
  return array === null ? "null" : `[${boxedItems(array).map(text).join(", ")}]`;
}

export function deepText(value: unknown, around: unknown[] = []): string {
  if (!(value instanceof JavaArray)) return toText(value);
  return around.includes(value) ? "[...]" : arrayText(value, (item) => deepText(item, [...around, value]));
}

function mismatch(a: JavaArray, b: JavaArray, same = equals): number {
  const [ours, theirs] = [boxedItems(a), boxedItems(b)];
  const place = ours.findIndex((item, at) => at >= theirs.length || !same(item, theirs[at]));
  return place < 0 && theirs.length > ours.length ? ours.length : place;
}

function arraysEqual(a: JavaArray | null, b: JavaArray | null, same = equals): boolean {
  return a === b || (a !== null && b !== null && mismatch(a, b, same) < 0);
}

export function deepEquals(a: unknown, b: unknown): boolean {
  return a instanceof JavaArray && b instanceof JavaArray ? arraysEqual(a, b, deepEquals) : equals(a, b);
}

export const arrayHash = (array: JavaArray | null): number => (array === null ? 0 : hashOfItems(boxedItems(array)));

export function deepHash(value: unknown): number {
  return value instanceof JavaArray ? hashOfItems(boxedItems(value), deepHash) : hashCode(value);
}

function compare(a: JavaArray | null, b: JavaArray | null): number {
  if (a === null || b === null) return Number(a !== null) - Number(b !== null);
  const place = mismatch(a, b);
  const [ours, theirs] = [boxedItems(a)[place], boxedItems(b)[place]];
  if (ours === undefined || theirs === undefined) return a.items.length - b.items.length;
  return ours === null ? -1 : theirs === null ? 1 : compareTo(ours, theirs);
}

function setAll(slot: string): (array: JavaArray, generator: Functional) => void {
  return ({ items }, generator) => items.forEach((_, place) => (items[place] = generator[slot]!(place)));
}

function membersFor(type: string): Members {
  const [generic, item] = type === "Object" ? ["<T> ", "T"] : ["", type];
  return {
    [`static String toString(${type}[])`]: (array: JavaArray | null) => arrayText(array),
    [`static int hashCode(${type}[])`]: arrayHash,
    [`static boolean equals(${type}[], ${type}[])`]: arraysEqual,
    [`static int mismatch(${type}[], ${type}[])`]: mismatch,
    [`static ${generic}int compare(${item}[], ${item}[])`]: compare,
    [`static ${generic}${item}[] copyOf(${item}[], int)`]: copyOf,
    [`static ${generic}${item}[] copyOfRange(${item}[], int, int)`]: copyOfRange,
    [`static void fill(${type}[], ${type})`]: ({ items }: JavaArray, value: unknown) => void items.fill(value),
    [`static void fill(${type}[], int, int, ${type})`](array: JavaArray, from: number, to: number, value: unknown) {
      checkRange(array, from, to);
      array.items.fill(value, from, to);
    },
    [`static void sort(${type}[])`]: sort,
    [`static void parallelSort(${type}[])`]: sort,
    [`static void sort(${type}[], int, int)`]: sortRange,
    [`static int binarySearch(${type}[], ${type})`]: search,
    [`static int binarySearch(${type}[], int, int, ${type})`]: searchRange,
  };
}

javaClass("final class java.util.Arrays", {
  ...(Object.assign({}, ...[...Object.keys(BOXERS), "Object"].map(membersFor)) as Members),
  ...Object.fromEntries(
    SPECIALIZED.map((name) => [
      `static void setAll(${name.toLowerCase()}[], ${name === "Int" ? "IntUnaryOperator" : `IntTo${name}Function`})`,
      setAll(`applyAs${name}`),
    ]),
  ),
  "static <T> void setAll(T[], IntFunction<? extends T>)": setAll("apply"),
  "static <T> List<T> asList(T...)": (array: JavaArray) => new FixedList(array.items),
  "static <T> void sort(T[], Comparator<? super T>)": sort,
  "static <T> void sort(T[], int, int, Comparator<? super T>)": sortRange,
  "static <T> int binarySearch(T[], T, Comparator<? super T>)": search,
  "static <T, U> T[] copyOf(U[], int, Class<? extends T[]>)"(array: JavaArray, length: number, type: ClassObject) {
    return new JavaArray(copyOf(array, length).items, type.component!.typeName);
  },
  "static String deepToString(Object[])": (array: JavaArray | null) => deepText(array),
  "static boolean deepEquals(Object[], Object[])": deepEquals,
  "static int deepHashCode(Object[])": deepHash,
});
