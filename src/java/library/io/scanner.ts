import { javaClass } from "../../runtime/declare.ts";
import { exception, requireNonNull, Throwable } from "../../runtime/throwable.ts";
import { javaException } from "../lang/exceptions.ts";
import { parseDouble, parseFloat, parseInt, parseLong, unlessMalformed } from "../lang/number-parsing.ts";
import { BigDecimal } from "../math/big-decimal.ts";
import type { Charset } from "../text/charset.ts";
import { Matcher } from "../text/matcher.ts";
import { Pattern } from "../text/pattern.ts";
import { asMethods, type Operation } from "../util/declaring.ts";
import { illegalState, JavaIterator, noSuchElement, remaining } from "../util/iteration.ts";
import { streamOf } from "../util/streams/pipeline.ts";
import { type ByteStream, charsetOf, constructorsFrom, type TextReader } from "./readers.ts";

javaException("java.util.InputMismatchException", "NoSuchElementException");

class Scanner extends JavaIterator<string> {
  delimiter = new Pattern("\\p{javaWhitespace}+");
  isClosed = false;
  private position = 0;

  constructor(private readonly text: string) {
    super();
  }

  hasNext(): boolean {
    return this.peek() !== undefined;
  }

  next(): string {
    return this.take((token) => token);
  }

  /** A token that does not fit stays to be read in another way. */
  take<T>(parse: (token: string) => T): T {
    const [start, end] = this.tokenBounds() ?? [];
    if (start === undefined) throw noSuchElement();
    this.position = start;
    const value = parse(this.text.slice(start, end));
    this.position = end!;
    return value;
  }

  peek(): string | undefined {
    const bounds = this.tokenBounds();
    return bounds && this.text.slice(...bounds);
  }

  hasNextLine(): boolean {
    if (this.isClosed) throw illegalState("Scanner closed");
    return this.position < this.text.length;
  }

  nextLine(): string {
    if (!this.hasNextLine()) throw noSuchElement("No line found");
    const line = /([^\r\n\u2028\u2029\x85]*)(?:\r\n|[^]|$)/y;
    line.lastIndex = this.position;
    const [, text] = line.exec(this.text)!;
    this.position = line.lastIndex;
    return text!;
  }

  /** One delimiter is skipped, and the token ends at the next one that is not empty at its start. */
  private tokenBounds(): [start: number, end: number] | undefined {
    if (!this.hasNextLine()) return undefined;
    const { text, position } = this;
    const matcher = new Matcher(this.delimiter, text);
    const start = matcher.findFrom(position) && matcher.start() === position ? matcher.end() : position;
    if (start === text.length) return undefined;
    const isFound = matcher.findFrom(start) && (matcher.end() > start || matcher.find());
    return [start, isFound ? matcher.start() : text.length];
  }
}

const DIGITS = /(?:\d+|[1-9]\d{0,2}(?:,\d{3})+)/.source;
const WHOLE = new RegExp(`^[-+]?${DIGITS}$`);
const DECIMAL = new RegExp(`^[-+]?(?:(?:${DIGITS}(?:\\.\\d*)?|\\.\\d+)(?:[eE][-+]?\\d+)?|NaN|Infinity)$`);

const TOKEN_TYPES: [name: string, type: string, form: RegExp, parse: (text: string) => unknown][] = [
  ["Int", "int", WHOLE, parseInt],
  ["Long", "long", WHOLE, parseLong],
  ["Float", "float", DECIMAL, parseFloat],
  ["Double", "double", DECIMAL, parseDouble],
  ["BigDecimal", "BigDecimal", DECIMAL, (text) => BigDecimal.parse(text)],
  ["Boolean", "boolean", /^(?:true|false)$/i, (text) => text.toLowerCase() === "true"],
];

const typedTokens: Record<string, Operation<Scanner>> = {};
for (const [name, type, form, parse] of TOKEN_TYPES) {
  const valueOf = (token: string): unknown => parse(token.replaceAll(",", ""));
  typedTokens[`boolean hasNext${name}()`] = (scanner) => {
    const token = scanner.peek() ?? "";
    return form.test(token) && unlessMalformed(() => valueOf(token), undefined) !== undefined;
  };
  typedTokens[`${type} next${name}()`] = (scanner) =>
    scanner.take((token) => {
      if (!form.test(token)) throw exception("InputMismatchException");
      try {
        return valueOf(token);
      } catch (error) {
        throw error instanceof Throwable ? exception("InputMismatchException", error.getMessage()) : error;
      }
    });
}

javaClass("final class java.util.Scanner implements Iterator<String>, Closeable", Scanner, {
  ...constructorsFrom("Scanner", ["String"], (text: string | null) => requireNonNull(text)),
  ...constructorsFrom("Scanner", ["Reader"], (reader: TextReader) => reader.rest()),
  ...constructorsFrom(
    "Scanner",
    ["InputStream", "InputStream, String", "InputStream, Charset"],
    (source: ByteStream | null, charset?: Charset | string) =>
      charsetOf(charset).decode(requireNonNull(source, "source").rest()),
  ),
  "boolean hasNextLine()": "hasNextLine",
  "String nextLine()": "nextLine",
  ...asMethods<Scanner>({
    ...typedTokens,
    "Scanner useDelimiter(String)": (scanner, source: string) =>
      Object.assign(scanner, { delimiter: new Pattern(source) }),
    "Scanner useDelimiter(java.util.regex.Pattern)": (scanner, delimiter: Pattern) =>
      Object.assign(scanner, { delimiter }),
    "Stream<String> tokens()": (scanner) => streamOf(remaining(scanner)),
    "void close()": (scanner) => void (scanner.isClosed = true),
  }),
});
