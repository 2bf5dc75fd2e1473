import { doubleText, floatText } from "../../../jdk/float-text.ts";
import { CHARACTER_PROPERTIES, characterClass } from "../../../jdk/regex/character-classes.ts";
import { JavaArray } from "../../runtime/array.ts";
import { toText } from "../../runtime/object.ts";
import { exception } from "../../runtime/throwable.ts";

/** A string, or an object whose `toString` gives its characters. On null, that call fails as it would in Java. */
export type CharSequence = string | { toString(): string };

export const isWhitespace = characterClass(CHARACTER_PROPERTIES.Whitespace);
export const isDigit = characterClass(CHARACTER_PROPERTIES.Digit);

export function charArray(text: string): JavaArray<number> {
  return new JavaArray(codeUnits(text), "char");
}

export function codeUnits(text: string): number[] {
  return Array.from({ length: text.length }, (_, place) => text.charCodeAt(place));
}

export function textOfChars(codes: readonly number[]): string {
  let text = "";
  for (const code of codes) text += String.fromCharCode(code);
  return text;
}

/** `String.valueOf` for each type of its argument. `append`, `insert` and `print` have the same overloads. */
export const TEXT_BY_TYPE: Record<string, (value: never) => string> = {
  Object: toText,
  boolean: String,
  char: (code: number) => String.fromCharCode(code),
  int: String,
  long: String,
  float: floatText,
  double: doubleText,
  "char[]": ({ items }: JavaArray<number>) => textOfChars(items),
};

export function isCodePoint(code: number): boolean {
  return code >= 0 && code <= 0x10ffff;
}

export function textOfCodePoint(code: number): string {
  if (isCodePoint(code)) return String.fromCodePoint(code);
  const hex = (code >>> 0).toString(16).toUpperCase();
  throw exception("IllegalArgumentException", `Not a valid Unicode code point: 0x${hex}`);
}

/** Where Java's mapping of one character is not the one that whole texts have. */
const LOWER_CASE_OF_DOTTED_I = 0x69;
const DOTTED_I = 0x130;

function mapCase(code: number, map: (text: string) => string): number {
  if (!isCodePoint(code)) return code;
  const mapped = [...map(String.fromCodePoint(code))];
  return mapped.length === 1 ? mapped[0]!.codePointAt(0)! : code;
}

export function upperCaseOf(code: number): number {
  if (code < 128) return code >= 97 && code <= 122 ? code - 32 : code;
  return mapCase(code, (text) => text.toUpperCase());
}

export function lowerCaseOf(code: number): number {
  if (code < 128) return code >= 65 && code <= 90 ? code + 32 : code;
  return code === DOTTED_I ? LOWER_CASE_OF_DOTTED_I : mapCase(code, (text) => text.toLowerCase());
}

/** What `equalsIgnoreCase` compares. It has the same length. */
export function foldCase(text: string): string {
  return text.replace(/[A-Z]|\P{ASCII}/gu, (each) =>
    String.fromCodePoint(lowerCaseOf(upperCaseOf(each.codePointAt(0)!))),
  );
}

/** Implements `Character.digit`. */
export function digitOf(code: number, radix: number): number {
  // Full-width letters count as well.
  const ascii = code >= 0xff21 && code <= 0xff5a ? code - 0xfee0 : code;
  let value = ascii < 128 ? parseInt(String.fromCharCode(ascii), 36) : NaN;
  if (code >= 128 && isDigit(code)) {
    // Unicode has digits in runs of ten, from zero.
    let zero = code;
    while (isDigit(zero - 1)) zero--;
    value = (code - zero) % 10;
  }
  return code >= 0 && value < radix && radix >= 2 && radix <= 36 ? value : -1;
}

export function compareTexts(a: string, b: string): number {
  const shared = Math.min(a.length, b.length);
  for (let place = 0; place < shared; place++) {
    const difference = a.charCodeAt(place) - b.charCodeAt(place);
    if (difference !== 0) return difference;
  }
  return a.length - b.length;
}

export function stripStart(text: string, isDropped = isWhitespace): string {
  let start = 0;
  while (start < text.length && isDropped(text.charCodeAt(start))) start++;
  return text.slice(start);
}

export function stripEnd(text: string, isDropped = isWhitespace): string {
  let end = text.length;
  while (end > 0 && isDropped(text.charCodeAt(end - 1))) end--;
  return text.slice(0, end);
}

export function strip(text: string, isDropped = isWhitespace): string {
  return stripEnd(stripStart(text, isDropped), isDropped);
}

const isControlOrSpace = (code: number): boolean => code <= 32;

export function trim(text: string): string {
  return strip(text, isControlOrSpace);
}

export function isBlank(text: string): boolean {
  return stripStart(text) === "";
}

export function outOfBounds(message: string): never {
  throw exception("StringIndexOutOfBoundsException", message);
}

export function checkIndex(index: number, length: number): number {
  return index >= 0 && index < length ? index : outOfBounds(`index ${index}, length ${length}`);
}

export function substring(text: string, begin: number, end = text.length): string {
  if (begin < 0 || begin > end || end > text.length) outOfBounds(`begin ${begin}, end ${end}, length ${text.length}`);
  return text.slice(begin, end);
}

export function partOf<T>({ items }: JavaArray<T>, offset: number, count: number): T[] {
  if (offset < 0 || count < 0 || offset + count > items.length)
    outOfBounds(`offset ${offset}, count ${count}, length ${items.length}`);
  return items.slice(offset, offset + count);
}

export function codePointCount(text: string, begin: number, end: number): number {
  if (begin < 0 || begin > end || end > text.length) throw exception("IndexOutOfBoundsException");
  return [...text.slice(begin, end)].length;
}

/** JavaScript would take a negative place for 0. */
export function lastIndexOf(text: string, part: string, from: number): number {
  return from < 0 ? -1 : text.lastIndexOf(part.toString(), from);
}
