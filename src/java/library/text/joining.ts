import { javaClass } from "../../runtime/declare.ts";
import { JavaObject, toText } from "../../runtime/object.ts";
import { exception, requireNonNull } from "../../runtime/throwable.ts";
import type { CharSequence } from "../lang/chars.ts";

class StringJoiner extends JavaObject {
  readonly parts: string[] = [];
  emptyValue: string | null = null;

  constructor(
    readonly delimiter: string,
    readonly prefix: string,
    readonly suffix: string,
  ) {
    super();
  }

  override toString(): string {
    if (this.parts.length === 0 && this.emptyValue !== null) return this.emptyValue;
    return this.prefix + this.parts.join(this.delimiter) + this.suffix;
  }
}

function newJoiner(delimiter: CharSequence, prefix: CharSequence = "", suffix: CharSequence = ""): StringJoiner {
  const textOf = (value: CharSequence, name: string): string =>
    requireNonNull(value, `The ${name} must not be null`).toString();
  return new StringJoiner(textOf(delimiter, "delimiter"), textOf(prefix, "prefix"), textOf(suffix, "suffix"));
}

javaClass("final class java.util.StringJoiner", StringJoiner, {
  "StringJoiner(CharSequence delimiter)": newJoiner,
  "StringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix)": newJoiner,
  "StringJoiner add(CharSequence)"(part: CharSequence | null) {
    this.parts.push(toText(part));
    return this;
  },
  "StringJoiner merge(StringJoiner)"(other: StringJoiner) {
    if (other.parts.length > 0) this.parts.push(other.parts.join(other.delimiter));
    return this;
  },
  "StringJoiner setEmptyValue(CharSequence)"(value: CharSequence | null) {
    this.emptyValue = requireNonNull(value, "The empty value must not be null").toString();
    return this;
  },
  "int length()"(): number {
    return this.toString().length;
  },
});

class StringTokenizer extends JavaObject {
  private position = 0;

  constructor(
    private readonly text: string,
    public delimiters = " \t\n\r\f",
    private readonly returnsDelimiters = false,
  ) {
    super();
  }

  hasMoreTokens(): boolean {
    return this.tokenStart(this.position) < this.text.length;
  }

  nextToken(delimiters = this.delimiters): string {
    this.delimiters = delimiters;
    const start = this.tokenStart(this.position);
    if (start === this.text.length) throw exception("NoSuchElementException");
    this.position = this.tokenEnd(start);
    return this.text.slice(start, this.position);
  }

  countTokens(): number {
    let count = 0;
    for (let at = this.tokenStart(this.position); at < this.text.length; count++)
      at = this.tokenStart(this.tokenEnd(at));
    return count;
  }

  /** The length of the delimiter at a position, or zero if there is none. */
  private delimiterLength(at: number): number {
    const character = at < this.text.length ? String.fromCodePoint(this.text.codePointAt(at)!) : "";
    return this.delimiters.includes(character) ? character.length : 0;
  }

  private tokenStart(at: number): number {
    while (!this.returnsDelimiters && this.delimiterLength(at) > 0) at += this.delimiterLength(at);
    return at;
  }

  private tokenEnd(start: number): number {
    let end = start;
    while (end < this.text.length && this.delimiterLength(end) === 0) end++;
    return end > start ? end : start + this.delimiterLength(start);
  }
}

const newTokenizer = (text: string, delimiters?: string, returnsDelimiters?: boolean): StringTokenizer =>
  new StringTokenizer(text.toString(), delimiters, returnsDelimiters);

javaClass("class java.util.StringTokenizer implements Enumeration<Object>", StringTokenizer, {
  "StringTokenizer(String)": newTokenizer,
  "StringTokenizer(String, String delimiters)": newTokenizer,
  "StringTokenizer(String, String delimiters, boolean returnDelimiters)": newTokenizer,
  "boolean hasMoreTokens()": "hasMoreTokens",
  "boolean hasMoreElements()": "hasMoreTokens",
  "String nextToken()": "nextToken",
  "String nextToken(String)": "nextToken",
  "Object nextElement()": "nextToken",
  "int countTokens()": "countTokens",
});
