import { byText } from "../../../jdk/by-text.ts";
import { InvalidPattern, quoteRegex } from "../../../jdk/regex/parser.ts";
import { compileRegex, type Regex } from "../../../jdk/regex/regex.ts";
import { javaTextMessages } from "../../../messages/en/java-text.ts";
import { CodedError } from "../../../messages/message.ts";
import { type JavaArray, stringArray } from "../../runtime/array.ts";
import { javaClass } from "../../runtime/declare.ts";
import { JavaObject, lambda } from "../../runtime/object.ts";
import { exception, Throwable } from "../../runtime/throwable.ts";
import type { CharSequence } from "../lang/chars.ts";
import { streamOf } from "../util/streams/pipeline.ts";
import { Matcher } from "./matcher.ts";

class PatternSyntaxException extends Throwable {
  constructor(
    readonly description: string,
    readonly pattern: string,
    readonly index: number,
  ) {
    const caret = index >= 0 && index < pattern.length ? `\n${pattern.slice(0, index).replace(/[^\t]/g, " ")}^` : "";
    super(`${description}${index >= 0 ? ` near index ${index}` : ""}\n${pattern}${caret}`);
  }
}

javaClass("class java.util.regex.PatternSyntaxException extends IllegalArgumentException", PatternSyntaxException, {
  "String getDescription()"(): string {
    return this.description;
  },
  "String getPattern()"(): string {
    return this.pattern;
  },
  "int getIndex()"(): number {
    return this.index;
  },
});

/** Each flag is the next bit, and has the letter that stands for it within a pattern. */
const FLAGS = Object.entries({
  UNIX_LINES: "d",
  CASE_INSENSITIVE: "i",
  COMMENTS: "x",
  MULTILINE: "m",
  LITERAL: "L",
  DOTALL: "s",
  UNICODE_CASE: "u",
  CANON_EQ: "c",
  UNICODE_CHARACTER_CLASS: "U",
});

function compilerFor(flags: number): (source: string) => Regex {
  if (flags >>> FLAGS.length !== 0)
    throw exception("IllegalArgumentException", `Unknown flag 0x${(flags >>> 0).toString(16)}`);
  const letters = FLAGS.map(([, letter], bit) => (flags & (1 << bit) ? letter : "")).join("");
  if (letters.includes("c")) throw new CodedError(javaTextMessages.unsupportedPattern("CANON_EQ"));
  return byText((source) => {
    const regex = compileRegex(letters.includes("L") ? quoteRegex(source) : source, letters);
    if (regex instanceof InvalidPattern) throw new PatternSyntaxException(regex.description, source, regex.index);
    return regex;
  });
}

/** The pattern compilers, indexed by flags. */
const compilers: ((source: string) => Regex)[] = [];

/** A pattern holds only its text, so that it can be copied with the function that has it as a field. */
export class Pattern extends JavaObject {
  constructor(
    readonly source: string,
    readonly flags = 0,
  ) {
    super();
  }

  get regex(): Regex {
    return (compilers[this.flags] ??= compilerFor(this.flags))(this.source);
  }

  split(text: string, limit = 0): string[] {
    const matches = this.regex.findAll(text).filter(({ end }) => end > 0);
    if (limit > 0) matches.length = Math.min(matches.length, limit - 1);
    const parts = [...matches, undefined].map((match, place) => text.slice(matches[place - 1]?.end ?? 0, match?.start));
    return limit === 0 ? withoutEmptyEnd(parts) : parts;
  }

  override toString(): string {
    return this.source;
  }
}

/** A text that was not split stays, even if it is empty. */
function withoutEmptyEnd(parts: string[]): string[] {
  if (parts.length > 1) while (parts.at(-1) === "") parts.pop();
  return parts;
}

function compile(source: string, flags = 0): Pattern {
  const pattern = new Pattern(source, flags);
  void pattern.regex;
  return pattern;
}

/** The text that a pattern stands for, if it has no operators. Most separators are such. */
const literalOf = byText((source): string | null =>
  /^(?:[^.$|()[{^?*+\\\ud800-\udfff]|\\[^A-Za-z\d\ud800-\udfff])+$/.test(source.toString())
    ? source.replace(/\\([^])/g, "$1")
    : null,
);

export function split(text: string, source: string, limit = 0): string[] {
  const separator = limit > 0 ? null : literalOf(source);
  if (separator === null) return new Pattern(source).split(text, limit);
  return limit === 0 ? withoutEmptyEnd(text.split(separator)) : text.split(separator);
}

export function matches(source: string, text: CharSequence): boolean {
  return new Pattern(source).regex.matchesWhole(text.toString());
}

export function replaceMatches(text: string, source: string, replacement: string, most: number): string {
  return new Matcher(new Pattern(source), text).replace(() => replacement, most);
}

javaClass("final class java.util.regex.Pattern implements Serializable", Pattern, {
  ...Object.fromEntries(FLAGS.map(([name], bit) => [`static final int ${name}`, () => 1 << bit])),
  "static Pattern compile(String)": compile,
  "static Pattern compile(String, int flags)": compile,
  "static boolean matches(String, CharSequence)": matches,
  "static String quote(String)": (text: string) => `\\Q${text.replaceAll("\\E", "\\E\\\\E\\Q")}\\E`,
  "Matcher matcher(CharSequence)"(text: CharSequence): Matcher {
    return new Matcher(this, text.toString());
  },
  "String pattern()": "toString",
  "int flags()"(): number {
    return this.flags;
  },
  "String[] split(CharSequence)"(text: CharSequence): JavaArray {
    return stringArray(this.split(text.toString()));
  },
  "String[] split(CharSequence, int limit)"(text: CharSequence, limit: number): JavaArray {
    return stringArray(this.split(text.toString(), limit));
  },
  "Stream<String> splitAsStream(CharSequence)"(text: CharSequence): object {
    return streamOf(this.split(text.toString()));
  },
  "java.util.function.Predicate<String> asPredicate()"(): object {
    return lambda("java.util.function.Predicate", (text: string) => this.regex.find(text) !== undefined);
  },
  "java.util.function.Predicate<String> asMatchPredicate()"(): object {
    return lambda("java.util.function.Predicate", (text: string) => this.regex.matchesWhole(text));
  },
});
