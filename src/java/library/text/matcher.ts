import type { Match } from "../../../jdk/regex/regex.ts";
import { javaClass } from "../../runtime/declare.ts";
import { JavaObject } from "../../runtime/object.ts";
import { exception } from "../../runtime/throwable.ts";
import type { CharSequence } from "../lang/chars.ts";
import { streamOf } from "../util/streams/pipeline.ts";
import type { Appendable } from "../lang/string-builder.ts";
import type { Pattern } from "./pattern.ts";

function badArgument(message: string): never {
  throw exception("IllegalArgumentException", message);
}

function badIndex(message: string): never {
  throw exception("IndexOutOfBoundsException", message);
}

export class Matcher extends JavaObject {
  regionStart = 0;
  regionEnd: number;
  /** Where each group of the current match starts and ends. */
  private bounds: number[] | null = null;
  /** The end of the last match. It is null before the first. */
  private lastEnd: number | null = null;
  private appendedUpTo = 0;

  constructor(
    readonly pattern: Pattern,
    private text: string,
  ) {
    super();
    this.regionEnd = text.length;
  }

  reset(text: CharSequence = this.text): this {
    return Object.assign(this, new Matcher(this.pattern, text.toString()));
  }

  region(start: number, end: number): this {
    if (start < 0 || start > this.text.length) badIndex("start");
    if (end < 0 || end > this.text.length) badIndex("end");
    if (start > end) badIndex("start > end");
    return Object.assign(this.reset(), { regionStart: start, regionEnd: end });
  }

  matchAtStart(isWhole: boolean): boolean {
    return this.accept(this.pattern.regex.matchAtStart(this.regionText(), isWhole));
  }

  find(): boolean {
    const previousEnd = (this.lastEnd ?? this.regionStart) - this.regionStart;
    const wasEmpty = this.bounds !== null && this.bounds[0] === this.bounds[1];
    if (wasEmpty) this.lastEnd!++;
    return this.accept(this.pattern.regex.find(this.regionText(), previousEnd + Number(wasEmpty), previousEnd));
  }

  findFrom(start: number): boolean {
    if (start < 0 || start > this.text.length) badIndex("Illegal start index");
    this.reset().lastEnd = start;
    return this.find();
  }

  groupCount(): number {
    return this.pattern.regex.groupCount;
  }

  start(group: number | string = 0): number {
    return this.boundsOf(group, "No match available")[0];
  }

  end(group: number | string = 0): number {
    return this.boundsOf(group, "No match available")[1];
  }

  group(group: number | string = 0): string | null {
    const [start, end] = this.boundsOf(group, "No match found");
    return end < 0 ? null : this.text.slice(start, end);
  }

  toMatchResult(): Matcher {
    return Object.assign(new Matcher(this.pattern, this.text), this);
  }

  /** The text since the last replacement, and then this one. */
  nextReplacement(replacement: string): string {
    const text = this.text.slice(this.appendedUpTo, this.start()) + this.expand(replacement);
    this.appendedUpTo = this.end();
    return text;
  }

  tail(): string {
    return this.text.slice(this.appendedUpTo);
  }

  replace(replacementOf: (match: Matcher) => string, most: number): string {
    this.reset();
    let text = "";
    for (let count = 0; count < most && this.find(); count++) text += this.nextReplacement(replacementOf(this));
    return text + this.tail();
  }

  override toString(): string {
    const region = `${this.regionStart},${this.regionEnd}`;
    return `java.util.regex.Matcher[pattern=${this.pattern.source} region=${region} lastmatch=${this.bounds ? this.group() : ""}]`;
  }

  /** A region's ends count as the text's, and nothing beyond them is seen. */
  private regionText(): string {
    return this.text.slice(this.regionStart, this.regionEnd);
  }

  private accept(match: Match | undefined): boolean {
    this.bounds = match ? match.bounds.map((at) => (at < 0 ? at : at + this.regionStart)) : null;
    if (this.bounds) this.lastEnd = this.bounds[1]!;
    return match !== undefined;
  }

  private boundsOf(group: number | string, noMatch: string): [start: number, end: number] {
    const isNamed = typeof group !== "number";
    if (!this.bounds) throw exception("IllegalStateException", isNamed ? "No match found" : noMatch);
    const { groupNames, groupCount } = this.pattern.regex;
    const index = isNamed ? (groupNames.get(group) ?? badArgument(`No group with name <${group}>`)) : group;
    if (index < 0 || index > groupCount) badIndex(`No group ${index}`);
    return [this.bounds[2 * index]!, this.bounds[2 * index + 1]!];
  }

  private expand(replacement: string): string {
    return replacement.replace(
      /\\([^]?)|\$(?:(\d+)|\{([A-Za-z\d]*)(\}?)|([^]?))/g,
      (_, escaped?: string, digits?: string, name?: string, brace?: string, other?: string) => {
        if (escaped !== undefined) return escaped || badArgument("character to be escaped is missing");
        if (digits !== undefined) return this.numberedGroup(digits);
        if (name !== undefined) return this.namedGroup(name, brace !== "");
        return badArgument(other ? "Illegal group reference" : "Illegal group reference: group index is missing");
      },
    );
  }

  /** Digits belong to the number only as long as there is such a group. */
  private numberedGroup(digits: string): string {
    let count = 1;
    while (count < digits.length && Number(digits.slice(0, count + 1)) <= this.groupCount()) count++;
    return (this.group(Number(digits.slice(0, count))) ?? "") + digits.slice(count);
  }

  private namedGroup(name: string, isClosed: boolean): string {
    if (name === "") badArgument("named capturing group has 0 length name");
    if (!isClosed) badArgument("named capturing group is missing trailing '}'");
    if (/^\d/.test(name)) badArgument(`capturing group name {${name}} starts with digit character`);
    if (!this.pattern.regex.groupNames.has(name)) badArgument(`No group with name {${name}}`);
    return this.group(name) ?? "";
  }
}

javaClass("interface java.util.regex.MatchResult", {
  "abstract int start()": "start",
  "abstract int start(int)": "start",
  "abstract int end()": "end",
  "abstract int end(int)": "end",
  "abstract String group()": "group",
  "abstract String group(int)": "group",
  "abstract int groupCount()": "groupCount",
});

interface Replacer {
  apply(match: Matcher): string;
}

function appendReplacement(this: Matcher, target: Appendable, replacement: string): Matcher {
  target.append(this.nextReplacement(replacement));
  return this;
}

function appendTail(this: Matcher, target: Appendable): unknown {
  return target.append(this.tail());
}

javaClass("final class java.util.regex.Matcher implements MatchResult", Matcher, {
  "static String quoteReplacement(String)": (text: string) => text.replace(/[\\$]/g, "\\$&"),
  "boolean matches()"(): boolean {
    return this.matchAtStart(true);
  },
  "boolean lookingAt()"(): boolean {
    return this.matchAtStart(false);
  },
  "boolean find()": "find",
  "boolean find(int)": "findFrom",
  "int start(String)": "start",
  "int end(String)": "end",
  "String group(String)": "group",
  "MatchResult toMatchResult()": "toMatchResult",
  "Stream<MatchResult> results()"(): object {
    const results: Matcher[] = [];
    while (this.find()) results.push(this.toMatchResult());
    return streamOf(results);
  },
  "Matcher reset()": "reset",
  "Matcher reset(CharSequence)": "reset",
  "Matcher region(int, int)": "region",
  "int regionStart()"(): number {
    return this.regionStart;
  },
  "int regionEnd()"(): number {
    return this.regionEnd;
  },
  "Pattern pattern()"(): Pattern {
    return this.pattern;
  },
  "String replaceAll(String)"(replacement: string): string {
    return this.replace(() => replacement, Infinity);
  },
  "String replaceFirst(String)"(replacement: string): string {
    return this.replace(() => replacement, 1);
  },
  "String replaceAll(java.util.function.Function<MatchResult, String>)"(replacer: Replacer): string {
    return this.replace((match) => replacer.apply(match), Infinity);
  },
  "String replaceFirst(java.util.function.Function<MatchResult, String>)"(replacer: Replacer): string {
    return this.replace((match) => replacer.apply(match), 1);
  },
  "Matcher appendReplacement(StringBuilder, String)": appendReplacement,
  "Matcher appendReplacement(StringBuffer, String)": appendReplacement,
  "StringBuilder appendTail(StringBuilder)": appendTail,
  "StringBuffer appendTail(StringBuffer)": appendTail,
});
