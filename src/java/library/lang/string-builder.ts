import type { JavaArray } from "../../runtime/array.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { JavaObject, toText } from "../../runtime/object.ts";
import { exception } from "../../runtime/throwable.ts";
import * as chars from "./chars.ts";
import { type CharSequence, checkIndex, outOfBounds, TEXT_BY_TYPE } from "./chars.ts";
import { checkLength } from "./limits.ts";

export interface Appendable {
  append(text: CharSequence | null): unknown;
}

javaClass("interface java.lang.Appendable", {
  "abstract Appendable append(CharSequence) throws IOException": "append",
  "abstract Appendable append(CharSequence, int, int) throws IOException": "appendPart",
  "abstract Appendable append(char) throws IOException": "appendChar",
});

export class StringBuilder extends JavaObject {
  constructor(public text = "") {
    super();
  }

  append(value: CharSequence | null): this {
    this.text += toText(value);
    return this;
  }

  /** An end beyond the text counts as the text's end. */
  replace(start: number, end: number, fresh: string): this {
    const { text } = this;
    this.checkRange(start, Math.min(end, text.length));
    this.text = text.slice(0, start) + fresh.toString() + text.slice(end);
    return this;
  }

  insert(offset: number, fresh: string): this {
    if (offset < 0 || offset > this.text.length) outOfBounds(`offset ${offset}, length ${this.text.length}`);
    return this.replace(offset, offset, fresh);
  }

  substring(start: number, end = this.text.length): string {
    this.checkRange(start, end);
    return this.text.slice(start, end);
  }

  override toString(): string {
    return this.text;
  }

  override toPlain(): unknown {
    return this.text;
  }

  private checkRange(start: number, end: number): void {
    const { length } = this.text;
    if (start < 0 || start > end || end > length) outOfBounds(`start ${start}, end ${end}, length ${length}`);
  }
}

class StringBuffer extends StringBuilder {}

function rangeOf(text: string, start: number, end: number): string {
  if (start >= 0 && start <= end && end <= text.length) return text.slice(start, end);
  throw exception("IndexOutOfBoundsException", `start ${start}, end ${end}, length ${text.length}`);
}

function membersOf(self: string): Members<StringBuilder & typeof StringBuilder> {
  const members: Members<StringBuilder> = {};
  for (const [type, textOf] of Object.entries({ ...TEXT_BY_TYPE, String: toText, CharSequence: toText })) {
    members[`${self} append(${type})`] = function (this: StringBuilder, value: never) {
      this.text += textOf(value);
      return this;
    };
    members[`${self} insert(int, ${type})`] = function (this: StringBuilder, offset: number, value: never) {
      return this.insert(offset, textOf(value));
    };
  }
  return {
    ...members,
    [`${self}()`]() {
      return new this();
    },
    [`${self}(int capacity)`](capacity: number) {
      if (capacity < 0) throw exception("NegativeArraySizeException", String(capacity));
      return new this();
    },
    [`${self}(CharSequence)`](text: CharSequence) {
      return new this(text.toString());
    },
    [`${self} append(CharSequence, int, int)`](text: CharSequence | null, start: number, end: number) {
      return this.append(rangeOf(toText(text), start, end));
    },
    [`${self} append(char[], int, int)`]({ items }: JavaArray<number>, offset: number, count: number) {
      return this.append(rangeOf(chars.textOfChars(items), offset, offset + count));
    },
    [`${self} appendCodePoint(int)`](code: number) {
      return this.append(chars.textOfCodePoint(code));
    },
    [`${self} replace(int, int, String)`]: "replace",
    [`${self} delete(int, int)`](start: number, end: number) {
      return this.replace(start, end, "");
    },
    [`${self} deleteCharAt(int)`](index: number) {
      return this.replace(checkIndex(index, this.text.length), index + 1, "");
    },
    [`${self} reverse()`]() {
      this.text = [...this.text].reverse().join("");
      return this;
    },
    [`int compareTo(${self})`](other: StringBuilder): number {
      return chars.compareTexts(this.text, other.text);
    },
    "void setCharAt(int, char)"(index: number, code: number): void {
      this.replace(checkIndex(index, this.text.length), index + 1, String.fromCharCode(code));
    },
    "void setLength(int)"(length: number): void {
      if (length < 0) outOfBounds(`String index out of range: ${length}`);
      this.text = this.text.slice(0, length).padEnd(checkLength(length, `${self}.setLength`), "\0");
    },
    "int length()"(): number {
      return this.text.length;
    },
    "char charAt(int)"(index: number): number {
      return this.text.charCodeAt(checkIndex(index, this.text.length));
    },
    "int codePointAt(int)"(index: number): number {
      return this.text.codePointAt(checkIndex(index, this.text.length))!;
    },
    "int codePointCount(int, int)"(begin: number, end: number): number {
      return chars.codePointCount(this.text, begin, end);
    },
    "int indexOf(String)"(part: string): number {
      return this.text.indexOf(part.toString());
    },
    "int indexOf(String, int)"(part: string, from: number): number {
      return this.text.indexOf(part.toString(), from);
    },
    "int lastIndexOf(String)"(part: string): number {
      return this.text.lastIndexOf(part.toString());
    },
    "int lastIndexOf(String, int)"(part: string, from: number): number {
      return chars.lastIndexOf(this.text, part, from);
    },
    "String substring(int)": "substring",
    "String substring(int, int)": "substring",
    "CharSequence subSequence(int, int)": "substring",
    "String toString()": "toString",
    "void ensureCapacity(int)"(): void {},
    "void trimToSize()"(): void {},
  };
}

for (const [self, instances] of Object.entries({ StringBuilder, StringBuffer })) {
  const interfaces = `Serializable, Comparable<${self}>, CharSequence, Appendable`;
  javaClass(`final class java.lang.${self} implements ${interfaces}`, instances, membersOf(self));
}
