import { JavaArray } from "../../runtime/array.ts";
import { BOXERS } from "../../runtime/boxing.ts";
import type { Members } from "../../runtime/declare.ts";
import { classOf, equals, toText } from "../../runtime/object.ts";
import { exception } from "../../runtime/throwable.ts";
import { TEXT_BY_TYPE } from "../lang/chars.ts";
import { helperClass } from "./classes.ts";

type Given = JavaArray | null;

const BOX_NAMES = {
  boolean: "Boolean",
  byte: "Byte",
  short: "Short",
  char: "Character",
  int: "Integer",
  long: "Long",
  float: "Float",
  double: "Double",
} as const;

/** Formats an array as Commons Lang does everywhere: `{1,2}`. */
export function bracedText(value: unknown): string {
  if (!(value instanceof JavaArray)) return toText(value ?? "<null>");
  const textOf = value.isPrimitive ? ((TEXT_BY_TYPE[value.elementType] ?? String) as typeof bracedText) : bracedText;
  return `{${value.items.map((item) => textOf(item)).join()}}`;
}

const indexOf = (array: Given, wanted: unknown): number => array?.items.findIndex((item) => equals(wanted, item)) ?? -1;

function remove(array: Given, index: number): JavaArray {
  const length = array?.items.length ?? 0;
  if (index < 0 || index >= length) throw exception("IndexOutOfBoundsException", `Index: ${index}, Length: ${length}`);
  return new JavaArray(array!.items.toSpliced(index, 1), array!.elementType);
}

function membersFor(type: string): Members {
  const isObject = type === "T";
  const [head, any] = isObject ? ["<T> T[]", "Object"] : [`${type}[]`, type];
  return {
    [`boolean isEmpty(${any}[])`]: (array: Given) => !array?.items.length,
    [`boolean isNotEmpty(${any}[])`]: (array: Given) => Boolean(array?.items.length),
    [`boolean contains(${any}[], ${any})`]: (array: Given, wanted: unknown) => indexOf(array, wanted) >= 0,
    [`int indexOf(${any}[], ${any})`]: indexOf,
    [`int lastIndexOf(${any}[], ${any})`]: (array: Given, wanted: unknown) =>
      array?.items.findLastIndex((item) => equals(wanted, item)) ?? -1,
    [`void reverse(${any}[])`]: (array: Given) => void array?.items.reverse(),
    [`${head} clone(${type}[])`]: (array: Given) => array && array.clone(),
    [`${head} subarray(${type}[], int, int)`]: (array: Given, start: number, end: number) =>
      array && new JavaArray(array.items.slice(Math.max(start, 0), Math.max(end, 0)), array.elementType),
    [`${head} add(${type}[], ${type})`]: (array: Given, item: unknown) =>
      new JavaArray([...(array?.items ?? []), item], array?.elementType ?? (isObject ? classOf(item).name : type)),
    [`${head} addAll(${type}[], ${type}...)`]: (a: Given, b: Given) =>
      (a ?? b) && new JavaArray([...(a?.items ?? []), ...(b?.items ?? [])], (a ?? b)!.elementType),
    [`${head} remove(${type}[], int)`]: remove,
    [`${head} removeElement(${type}[], ${any})`]: (array: Given, item: unknown) =>
      indexOf(array, item) < 0 ? array && array.clone() : remove(array, indexOf(array, item)),
  };
}

const members: Members = {
  ...membersFor("T"),
  "final int INDEX_NOT_FOUND": () => -1,
  "final String[] EMPTY_STRING_ARRAY": () => new JavaArray([], "java.lang.String"),
  "final Object[] EMPTY_OBJECT_ARRAY": () => new JavaArray([]),
  "<T> T[] toArray(T...)": (array: JavaArray) => array,
  "int getLength(Object)": (array: Given) => array?.items.length ?? 0,
  "String toString(Object)": (array: unknown) => (array === null ? "{}" : bracedText(array)),
};
for (const [type, boxName] of Object.entries(BOX_NAMES)) {
  const box = (BOXERS[type as keyof typeof BOX_NAMES] ?? Boolean) as (value: unknown) => unknown;
  const unbox = (item: unknown): unknown => (typeof item === "boolean" ? item : (item as { value: unknown }).value);
  Object.assign(members, membersFor(type), {
    [`final ${type}[] EMPTY_${type.toUpperCase()}_ARRAY`]: () => new JavaArray([], type),
    [`${boxName}[] toObject(${type}[])`]: (array: Given) =>
      array && new JavaArray(array.items.map(box), `java.lang.${boxName}`),
    [`${type}[] toPrimitive(${boxName}[])`]: (array: Given) => array && new JavaArray(array.items.map(unbox), type),
  });
}
helperClass("ArrayUtils", members);
