import { javaHashCode } from "../../../binary/java-hash.ts";
import { JavaArray, stringArray } from "../../runtime/array.ts";
import { javaClass } from "../../runtime/declare.ts";
import { cast, implement, toText } from "../../runtime/object.ts";
import { exception } from "../../runtime/throwable.ts";
import { type Charset, charsetOfLegacyName, UTF_8 } from "../text/charset.ts";
import { format } from "../text/formatter.ts";
import { defaultLocale, type Locale, lowerCaseIn, upperCaseIn } from "../text/locale.ts";
import { matches, replaceMatches, split } from "../text/pattern.ts";
import * as chars from "./chars.ts";
import { type CharSequence, outOfBounds, partOf, substring, TEXT_BY_TYPE, textOfChars } from "./chars.ts";
import { checkLength } from "./limits.ts";
import { itemsOf, type JavaIterable } from "../util/iteration.ts";
import { intStreamOf, streamOf } from "../util/streams/pipeline.ts";

type Chars = JavaArray<number>;
type Bytes = JavaArray<number>;

javaClass<CharSequence>("interface java.lang.CharSequence", {
  "abstract int length()": "length",
  "abstract char charAt(int)": "charAt",
  "abstract CharSequence subSequence(int, int)": "subSequence",
  "boolean isEmpty()"(): boolean {
    return this.toString() === "";
  },
  "IntStream chars()"(): object {
    return intStreamOf(chars.codeUnits(this.toString()));
  },
  "IntStream codePoints()"(): object {
    return intStreamOf(Array.from(this.toString(), (each) => each.codePointAt(0)!));
  },
  "static int compare(CharSequence, CharSequence)": (a: CharSequence, b: CharSequence) =>
    chars.compareTexts(a.toString(), b.toString()),
});

function compareIgnoringCase(a: string, b: string): number {
  return chars.compareTexts(chars.foldCase(a), chars.foldCase(b));
}

function startsAt(text: string, part: string, offset: number): boolean {
  return offset >= 0 && offset + part.length <= text.length && text.startsWith(part, offset);
}

function regionsMatch(
  ignoresCase: boolean,
  a: string,
  aFrom: number,
  b: string,
  bFrom: number,
  count: number,
): boolean {
  if (aFrom < 0 || bFrom < 0 || aFrom + count > a.length || bFrom + count > b.length) return false;
  const [left, right] = [a.substr(aFrom, count), b.substr(bFrom, count)];
  return ignoresCase ? chars.foldCase(left) === chars.foldCase(right) : left === right;
}

function linesOf(text: string): string[] {
  const lines = text.split(/\r\n|[\r\n]/);
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

function indent(text: string, count: number): string {
  checkLength(count * linesOf(text).length, "String.indent");
  const shift = (line: string): string =>
    count >= 0 ? " ".repeat(count) + line : line.slice(Math.min(-count, line.length - chars.stripStart(line).length));
  return linesOf(text)
    .map((line) => `${shift(line)}\n`)
    .join("");
}

function stripIndent(text: string): string {
  const lines = text.split(/\r\n|[\r\n]/);
  const margin = lines
    .filter((line, place) => !chars.isBlank(line) || place === lines.length - 1)
    .reduce((least, line) => Math.min(least, line.length - chars.stripStart(line).length), Infinity);
  return lines.map((line) => chars.stripEnd(line.slice(margin))).join("\n");
}

function byteArray(text: string, charset: Charset): Bytes {
  return new JavaArray(charset.encode(text), "byte");
}

javaClass<string>("final class java.lang.String implements Serializable, Comparable<String>, CharSequence", {
  "String()": () => "",
  "String(String)": (text: string) => text.toString(),
  "String(StringBuilder)": (text: CharSequence) => text.toString(),
  "String(StringBuffer)": (text: CharSequence) => text.toString(),
  "String(char[])": ({ items }: Chars) => textOfChars(items),
  "String(char[], int offset, int count)": (array: Chars, offset: number, count: number) =>
    textOfChars(partOf(array, offset, count)),
  "String(int[], int offset, int count)": (array: Chars, offset: number, count: number) =>
    partOf(array, offset, count).map(chars.textOfCodePoint).join(""),
  "String(byte[])": ({ items }: Bytes) => UTF_8.decode(items),
  "String(byte[], Charset)": ({ items }: Bytes, charset: Charset) => charset.decode(items),
  "String(byte[], String) throws UnsupportedEncodingException": ({ items }: Bytes, name: string) =>
    charsetOfLegacyName(name).decode(items),
  "String(byte[], int, int)": (array: Bytes, offset: number, count: number) =>
    UTF_8.decode(partOf(array, offset, count)),
  "String(byte[], int, int, Charset)": (array: Bytes, offset: number, count: number, charset: Charset) =>
    charset.decode(partOf(array, offset, count)),
  "String(byte[], int, int, String) throws UnsupportedEncodingException": (
    array: Bytes,
    offset: number,
    count: number,
    name: string,
  ) => charsetOfLegacyName(name).decode(partOf(array, offset, count)),

  ...Object.fromEntries(Object.entries(TEXT_BY_TYPE).map(([type, text]) => [`static String valueOf(${type})`, text])),
  "static String valueOf(char[], int, int)": (array: Chars, offset: number, count: number) =>
    textOfChars(partOf(array, offset, count)),
  "static String copyValueOf(char[])": ({ items }: Chars) => textOfChars(items),
  "static String format(String, Object...)": (pattern: string, args: JavaArray | null) =>
    format(pattern, args && args.items),
  "static String format(Locale, String, Object...)": (locale: Locale | null, pattern: string, args: JavaArray | null) =>
    format(pattern, args && args.items, locale),
  "static String join(CharSequence, CharSequence...)": (separator: CharSequence, { items }: JavaArray) =>
    items.map(toText).join(separator.toString()),
  "static String join(CharSequence, Iterable<? extends CharSequence>)": (
    separator: CharSequence,
    parts: JavaIterable,
  ) => itemsOf(parts).map(toText).join(separator.toString()),
  "static final Comparator<String> CASE_INSENSITIVE_ORDER": () =>
    implement("java.lang.String.CaseInsensitiveComparator", {}),

  "boolean equals(Object)"(other: unknown): boolean {
    return this === other;
  },
  "int hashCode()"(): number {
    return javaHashCode(this);
  },
  "String toString()"(): string {
    return this;
  },
  "String intern()"(): string {
    return this;
  },
  "int compareTo(String)"(other: unknown): number {
    return chars.compareTexts(this, typeof other === "string" ? other : cast(other, "java.lang.String"));
  },
  "int compareToIgnoreCase(String)"(other: string): number {
    return compareIgnoringCase(this, other);
  },
  "boolean equalsIgnoreCase(String)"(other: string | null): boolean {
    return this === other || (this.length === other?.length && chars.foldCase(this) === chars.foldCase(other));
  },
  "boolean contentEquals(CharSequence)"(other: CharSequence): boolean {
    return this === other.toString();
  },
  "boolean regionMatches(int, String, int, int)"(from: number, other: string, otherFrom: number, count: number) {
    return regionsMatch(false, this, from, other, otherFrom, count);
  },
  "boolean regionMatches(boolean ignoreCase, int, String, int, int)"(
    ignoresCase: boolean,
    from: number,
    other: string,
    otherFrom: number,
    count: number,
  ): boolean {
    return regionsMatch(ignoresCase, this, from, other, otherFrom, count);
  },

  "int length()"(): number {
    return this.length;
  },
  "boolean isEmpty()"(): boolean {
    return this.length === 0;
  },
  "boolean isBlank()"(): boolean {
    return chars.isBlank(this);
  },
  "char charAt(int)"(index: number): number {
    return index >= 0 && index < this.length
      ? this.charCodeAt(index)
      : outOfBounds(`String index out of range: ${index}`);
  },
  "int codePointAt(int)"(index: number): number {
    return this.codePointAt(chars.checkIndex(index, this.length))!;
  },
  "int codePointBefore(int)"(index: number): number {
    if (index < 1 || index > this.length) outOfBounds(`String index out of range: ${index}`);
    return this.codePointAt(this.codePointAt(index - 2)! > 0xffff ? index - 2 : index - 1)!;
  },
  "int codePointCount(int, int)"(begin: number, end: number): number {
    return chars.codePointCount(this, begin, end);
  },
  "int offsetByCodePoints(int index, int count)"(index: number, count: number): number {
    const within = [...(count < 0 ? this.slice(0, index) : this.slice(index))];
    if (index < 0 || index > this.length || Math.abs(count) > within.length)
      throw exception("IndexOutOfBoundsException");
    return count < 0 ? index - within.slice(count).join("").length : index + within.slice(0, count).join("").length;
  },
  "char[] toCharArray()"(): Chars {
    return chars.charArray(this);
  },
  "void getChars(int, int, char[], int)"(begin: number, end: number, target: Chars, offset: number): void {
    const codes = chars.codeUnits(substring(this, begin, end));
    partOf(target, offset, codes.length);
    codes.forEach((code, place) => (target.items[offset + place] = code));
  },
  "byte[] getBytes()"(): Bytes {
    return byteArray(this, UTF_8);
  },
  "byte[] getBytes(Charset)"(charset: Charset): Bytes {
    return byteArray(this, charset);
  },
  "byte[] getBytes(String) throws UnsupportedEncodingException"(name: string): Bytes {
    return byteArray(this, charsetOfLegacyName(name));
  },

  "boolean contains(CharSequence)"(part: CharSequence): boolean {
    return this.includes(part.toString());
  },
  "boolean startsWith(String)"(part: string): boolean {
    return startsAt(this, part, 0);
  },
  "boolean startsWith(String, int)"(part: string, offset: number): boolean {
    return startsAt(this, part, offset);
  },
  "boolean endsWith(String)"(part: string): boolean {
    return startsAt(this, part, this.length - part.length);
  },
  "int indexOf(String)"(part: string): number {
    return this.indexOf(part.toString());
  },
  "int indexOf(String, int)"(part: string, from: number): number {
    return this.indexOf(part.toString(), from);
  },
  "int indexOf(int)"(code: number): number {
    return chars.isCodePoint(code) ? this.indexOf(String.fromCodePoint(code)) : -1;
  },
  "int indexOf(int, int)"(code: number, from: number): number {
    return chars.isCodePoint(code) ? this.indexOf(String.fromCodePoint(code), from) : -1;
  },
  "int lastIndexOf(String)"(part: string): number {
    return this.lastIndexOf(part.toString());
  },
  "int lastIndexOf(String, int)"(part: string, from: number): number {
    return chars.lastIndexOf(this, part, from);
  },
  "int lastIndexOf(int)"(code: number): number {
    return chars.isCodePoint(code) ? this.lastIndexOf(String.fromCodePoint(code)) : -1;
  },
  "int lastIndexOf(int, int)"(code: number, from: number): number {
    return chars.isCodePoint(code) ? chars.lastIndexOf(this, String.fromCodePoint(code), from) : -1;
  },

  "String substring(int)"(begin: number): string {
    return substring(this, begin);
  },
  "String substring(int, int)"(begin: number, end: number): string {
    return substring(this, begin, end);
  },
  "CharSequence subSequence(int, int)"(begin: number, end: number): string {
    return substring(this, begin, end);
  },
  "String concat(String)"(other: string): string {
    return this + other.toString();
  },
  "String repeat(int)"(count: number): string {
    if (count < 0) throw exception("IllegalArgumentException", `count is negative: ${count}`);
    checkLength(count * this.length, "String.repeat");
    return this.repeat(count);
  },
  "String replace(char, char)"(old: number, fresh: number): string {
    return this.split(String.fromCharCode(old)).join(String.fromCharCode(fresh));
  },
  "String replace(CharSequence, CharSequence)"(old: CharSequence, fresh: CharSequence): string {
    const replacement = fresh.toString();
    return this.replaceAll(old.toString(), () => replacement);
  },
  "String trim()"(): string {
    return chars.trim(this);
  },
  "String strip()"(): string {
    return chars.strip(this);
  },
  "String stripLeading()"(): string {
    return chars.stripStart(this);
  },
  "String stripTrailing()"(): string {
    return chars.stripEnd(this);
  },
  "String stripIndent()"(): string {
    return stripIndent(this);
  },
  "String indent(int)"(count: number): string {
    return indent(this, count);
  },
  "Stream<String> lines()"(): object {
    return streamOf(linesOf(this));
  },
  "String toLowerCase()"(): string {
    return lowerCaseIn(this, defaultLocale());
  },
  "String toLowerCase(Locale)"(locale: Locale): string {
    return lowerCaseIn(this, locale);
  },
  "String toUpperCase()"(): string {
    return upperCaseIn(this, defaultLocale());
  },
  "String toUpperCase(Locale)"(locale: Locale): string {
    return upperCaseIn(this, locale);
  },
  "String formatted(Object...)"(args: JavaArray | null): string {
    return format(this, args && args.items);
  },
  "<R> R transform(java.util.function.Function<? super String, ? extends R>)"(map: { apply(text: string): unknown }) {
    return map.apply(this);
  },

  "boolean matches(String)"(pattern: string): boolean {
    return matches(pattern, this);
  },
  "String[] split(String)"(pattern: string): JavaArray {
    return stringArray(split(this, pattern, 0));
  },
  "String[] split(String, int limit)"(pattern: string, limit: number): JavaArray {
    return stringArray(split(this, pattern, limit));
  },
  "String replaceAll(String, String)"(pattern: string, replacement: string): string {
    return replaceMatches(this, pattern, replacement, Infinity);
  },
  "String replaceFirst(String, String)"(pattern: string, replacement: string): string {
    return replaceMatches(this, pattern, replacement, 1);
  },
});

javaClass("private class java.lang.String.CaseInsensitiveComparator implements Comparator<String>, Serializable", {
  "int compare(String, String)": compareIgnoringCase,
});
