import { javaTextMessages } from "../../messages/en/java-text.ts";
import { CodedError } from "../../messages/message.ts";
import * as anchors from "./anchors.ts";
import { type CharacterTest, ignoringCase, namedClass, shorthandClass } from "./character-classes.ts";

export type RegexNode =
  | { kind: "character"; test: CharacterTest }
  | { kind: "anchor"; holds: anchors.Anchor }
  | { kind: "sequence" | "choice"; items: RegexNode[] }
  | { kind: "group"; index: number; body: RegexNode }
  | { kind: "repeat"; body: RegexNode; least: number; most: number; isLazy: boolean }
  | { kind: "backReference"; index: number; ignoresCase: boolean }
  /** An atomic group is matched on its own, with no backtracking into it. */
  | { kind: "ahead" | "behind" | "atomic"; body: RegexNode; isNegated?: boolean };

export interface ParsedRegex {
  root: RegexNode;
  groupCount: number;
  groupNames: ReadonlyMap<string, number>;
}

/** What Java's `PatternSyntaxException` says of a pattern. */
export class InvalidPattern {
  constructor(
    readonly description: string,
    readonly index: number,
  ) {}
}

const MOST_DEPTH = 200;

const CONTROLS: Record<string, number> = { t: 9, n: 10, f: 12, r: 13, a: 7, e: 27 };
const QUANTIFIERS: Record<string, [least: number, most: number]> = {
  "?": [0, 1],
  "*": [0, Infinity],
  "+": [1, Infinity],
};

/** Reads the dialect of `java.util.regex`. The flags are the letters that `(?i)` takes. */
export function parseRegex(pattern: string, flags = ""): ParsedRegex | InvalidPattern {
  const unquoted = pattern.replace(/\\Q([^]*?)(?:\\E|$)|\\[^]/g, (escape, quoted?: string) =>
    quoted === undefined ? escape : quoteRegex(quoted),
  );
  try {
    return new Parser(unquoted, flags).whole();
  } catch (error) {
    if (error instanceof InvalidPattern) return error;
    throw error;
  }
}

/** A pattern that matches just this text. */
export function quoteRegex(text: string): string {
  return text.replace(/[^A-Za-z\d\x80-\uffff]/g, "\\$&").replace(/^\d/, "\\x3$&");
}

function refuse(part: string): never {
  throw new CodedError(javaTextMessages.unsupportedPattern(part));
}

/** Java needs to know how far back a lookbehind may reach. It takes `*` on one character to have a limit. */
function hasObviousLength(node: RegexNode): boolean {
  switch (node.kind) {
    case "backReference":
      return false;
    case "sequence":
    case "choice":
      return node.items.every(hasObviousLength);
    case "repeat":
      return hasObviousLength(node.body) && (node.most <= 1 || hasOneWay(node.body));
    case "group":
    case "atomic":
      return hasObviousLength(node.body);
    default:
      return true;
  }
}

/** Whether a node has no alternatives, and no repetition of varying length. */
export function hasOneWay(node: RegexNode): boolean {
  switch (node.kind) {
    case "choice":
      return false;
    case "sequence":
      return node.items.every(hasOneWay);
    case "repeat":
      return node.least === node.most && hasOneWay(node.body);
    case "group":
    case "atomic":
      return hasOneWay(node.body);
    default:
      return true;
  }
}

class Parser {
  private rest: string;
  private groupCount = 0;
  private depth = 0;
  /** After a backslash at the end, Java reads on by one character before it notices. */
  private overrun = 0;
  private readonly groupNames = new Map<string, number>();

  constructor(
    private readonly pattern: string,
    private flags: string,
  ) {
    this.rest = pattern;
  }

  whole(): ParsedRegex {
    const root = this.choice();
    if (this.overrun > 0) this.invalid("Unexpected internal error", -1);
    if (this.rest !== "") this.invalid("Unmatched closing ')'", -1);
    return { root, groupCount: this.groupCount, groupNames: this.groupNames };
  }

  /** The offset is from the next character. */
  private invalid(description: string, offset = 0): never {
    throw new InvalidPattern(description, this.pattern.length - this.rest.length + this.overrun + offset);
  }

  private has(flag: string): boolean {
    return this.flags.includes(flag);
  }

  private choice(): RegexNode {
    const items = [this.sequence()];
    while (this.take(/^\|/)) items.push(this.sequence());
    return items.length === 1 ? items[0]! : { kind: "choice", items };
  }

  private take(token: RegExp): RegExpExecArray | null {
    const found = token.exec(this.rest);
    if (found) this.rest = this.rest.slice(found[0].length);
    return found;
  }

  private nested<T>(read: () => T): T {
    if (++this.depth > MOST_DEPTH) throw new CodedError(javaTextMessages.hugePattern());
    const result = read();
    this.depth--;
    return result;
  }

  private skipComments(): void {
    if (this.has("x")) this.take(/^(?:[ \t-\r]|#.*)*/);
  }

  private sequence(): RegexNode {
    const items: RegexNode[] = [];
    for (this.skipComments(); !/^(?:[|)]|$)/.test(this.rest); this.skipComments()) {
      const atom = this.atom();
      if (atom) items.push(this.repeated(atom));
    }
    return { kind: "sequence", items };
  }

  private repeated(body: RegexNode): RegexNode {
    this.skipComments();
    const symbol = this.take(/^[?*+{]/)?.[0];
    if (!symbol) return body;
    const [least, most] = QUANTIFIERS[symbol] ?? this.counts();
    const mode = this.take(/^[?+]/)?.[0];
    const repeat: RegexNode = { kind: "repeat", body, least, most, isLazy: mode === "?" };
    if (mode !== "+") return repeat;
    return { kind: "atomic", body: { ...repeat, body: body.kind === "character" ? body : { kind: "atomic", body } } };
  }

  /** Parses a repetition's counts, starting after the `{`. */
  private counts(): [least: number, most: number] {
    const [, from, comma, to] = this.take(/^(\d+)(,?)(\d*)/) ?? this.invalid("Illegal repetition");
    if (!this.rest.startsWith("}")) this.invalid("Unclosed counted closure");
    const [least, most] = [Number(from), Number(comma ? to || Infinity : from)];
    if (most < least) this.invalid("Illegal repetition range");
    this.take(/^\}/);
    return [least, most];
  }

  /** Parses an atom. Returns undefined for a change of flags, which cannot be repeated. */
  private atom(): RegexNode | undefined {
    const lines = this.has("d") ? anchors.UNIX_LINES : anchors.ALL_LINES;
    if (this.take(/^\(/)) return this.nested(() => this.group());
    if (this.take(/^\[/)) return { kind: "character", test: this.set() };
    if (this.take(/^\./)) return { kind: "character", test: this.has("s") ? () => true : lines.isWithinLine };
    if (this.take(/^\^/)) return { kind: "anchor", holds: this.has("m") ? lines.start : anchors.textStart };
    if (this.take(/^\$/)) return { kind: "anchor", holds: this.has("m") ? lines.end : lines.lastEnd };
    // Java takes a count that follows nothing to repeat nothing.
    if (this.rest.startsWith("{")) return { kind: "sequence", items: [] };
    if (/^[?*+]/.test(this.rest)) this.invalid(`Dangling meta character '${this.rest[0]}'`);
    if (this.take(/^\\R/)) return new Parser(String.raw`\r\n|\v`, "").choice();
    const unsupported = this.take(/^\\(?:[XN]|b\{g\})/);
    if (unsupported) refuse(unsupported[0]);
    const anchor = this.take(/^\\([AzZbBG])/)?.[1];
    if (anchor) return { kind: "anchor", holds: anchors.ESCAPED[anchor] ?? lines.lastEnd };
    return this.backReference() ?? { kind: "character", test: this.predefined() ?? this.range(this.character()) };
  }

  private backReference(): RegexNode | undefined {
    const mark = this.take(/^\\([1-9k])/)?.[1];
    if (!mark) return undefined;
    let index = Number(mark);
    if (mark === "k") {
      if (!this.take(/^</)) this.invalid("\\k is not followed by '<' for named capturing group");
      const name = this.groupName();
      index = this.groupNames.get(name) ?? this.invalid(`named capturing group <${name}> does not exist`, -1);
    } else {
      while (/^\d/.test(this.rest) && index * 10 + Number(this.rest[0]) <= this.groupCount)
        index = index * 10 + Number(this.take(/^\d/)![0]);
    }
    return { kind: "backReference", index, ignoresCase: this.has("i") };
  }

  /** Parses a group's name, starting after the `<`. */
  private groupName(): string {
    const [name] =
      this.take(/^[a-z][a-z\d]*/i) ?? this.invalid("capturing group name does not start with a Latin letter");
    return this.take(/^>/) ? name : this.invalid("named capturing group is missing trailing '>'");
  }

  private group(): RegexNode | undefined {
    const outerFlags = this.flags;
    const body = (isBehind = false): RegexNode => {
      const node = this.choice();
      this.flags = outerFlags;
      if (isBehind && !hasObviousLength(node))
        this.invalid("Look-behind group does not have an obvious maximum length", -1);
      return this.take(/^\)/) ? node : this.invalid("Unclosed group");
    };
    const look = this.take(/^\?(<?)([=!])/);
    if (look) return { kind: look[1] ? "behind" : "ahead", isNegated: look[2] === "!", body: body(look[1] === "<") };
    if (this.take(/^\?>/)) return { kind: "atomic", body: body() };
    const name = this.take(/^\?</) && this.groupName();
    if (!name && this.take(/^\?/)) return this.changeFlags() ? body() : undefined;
    const index = ++this.groupCount;
    if (name && this.groupNames.has(name)) this.invalid(`Named capturing group <${name}> is already defined`, -1);
    if (name) this.groupNames.set(name, index);
    return { kind: "group", index, body: body() };
  }

  /** Parses flags, starting after the `(?`. Returns whether a group's body follows. */
  private changeFlags(): boolean {
    if (/^[$@]/.test(this.rest)) this.invalid("Unknown group type");
    const [, added = "", removed = ""] = this.take(/^([idmsuxUc]*)(?:-([idmsuxUc]*))?/)!;
    if (added.includes("c")) refuse("(?c)");
    this.flags = [...(this.flags + added)].filter((flag) => !removed.includes(flag)).join("");
    return (this.take(/^[:)]/) ?? this.invalid("Unknown inline modifier"))[0] === ":";
  }

  /** Parses a character set, starting after its `[`. Sets may nest, and `&&` intersects them. */
  private set(): CharacterTest {
    const isNegated = Boolean(this.take(/^\^/));
    const unions: CharacterTest[][] = [[]];
    this.skipComments();
    do {
      if (this.rest === "") this.invalid("Unclosed character class", -1);
      if (this.take(/^&&/)) unions.push([]);
      else unions.at(-1)!.push(this.take(/^\[/) ? this.nested(() => this.set()) : (this.predefined() ?? this.member()));
      this.skipComments();
    } while (!this.take(/^\]/));
    if (unions.flat().length === 0) this.invalid("Bad class syntax", -2);
    const test: CharacterTest = (code) =>
      isNegated !== unions.every((members) => members.length === 0 || members.some((member) => member(code)));
    const ascii = Array.from({ length: 128 }, (_, code) => test(code));
    return (code) => (code < 128 ? ascii[code]! : test(code));
  }

  private member(): CharacterTest {
    const first = this.character();
    if (!this.take(/^-(?![[\]])/)) return this.range(first);
    if (this.rest === "") this.invalid("Illegal character range");
    const last = this.take(/^\\[dDwWsShHV]/) ? -1 : this.character();
    return last < first ? this.invalid("Illegal character range", -1) : this.range(first, last);
  }

  private range(first: number, last = first): CharacterTest {
    return this.withCase((code) => code >= first && code <= last);
  }

  private withCase(test: CharacterTest): CharacterTest {
    return this.has("i") ? ignoringCase(test, this.has("u") || this.has("U")) : test;
  }

  private predefined(): CharacterTest | undefined {
    const letter = this.take(/^\\([dwshvp])/i)?.[1];
    if (!letter) return undefined;
    const lower = letter.toLowerCase();
    const test = lower === "p" ? this.property() : shorthandClass(lower, this.has("U"));
    return letter === lower ? test : (code) => !test(code);
  }

  /** Parses a property, starting after the `\p`. */
  private property(): CharacterTest {
    const [written, long, end] = this.take(/^\{([^}]*)(\}?)|^[^]?/)!;
    if (end === "") this.invalid("Unclosed character family");
    if (long === "") this.invalid("Empty character family", -1);
    if (written === "") this.invalid("Unknown character property name {\0}");
    const name = long ?? written;
    const test = namedClass(name, this.has("U"));
    if (test) return this.has("i") && /Lower|Upper|L[lut]$/i.test(name) ? ignoringCase(test, true) : test;
    // Java may know a script, block or property that is not known here.
    if (/^I[sn]|^java|=/.test(name)) refuse(`\\p${written}`);
    return this.invalid(`Unknown character property name {${name}}`, -1);
  }

  private character(): number {
    if (this.take(/^\\$/)) {
      this.overrun = 1;
      return 0;
    }
    const plain = this.take(/^[^\\]|^\\([^A-Za-z\d])/u);
    if (plain) return (plain[1] ?? plain[0]).codePointAt(0)!;
    const pair = this.take(/^\\u([dD][89abAB]\p{AHex}{2})\\u([dD][c-fC-F]\p{AHex}{2})/u);
    if (pair) return String.fromCharCode(parseInt(pair[1]!, 16), parseInt(pair[2]!, 16)).codePointAt(0)!;
    const hex = this.take(/^\\(?:x\p{AHex}{2}|u\p{AHex}{4}|x\{\p{AHex}+\})/u);
    if (hex) return parseInt(hex[0].slice(2).replace("{", ""), 16);
    const [, octal, control, letter] =
      this.take(/^\\(?:0([0-3][0-7]{2}|[0-7]{1,2})|c([^])|([tnfrae]))/) ?? this.invalidEscape();
    return octal ? parseInt(octal, 8) : control ? control.charCodeAt(0) ^ 64 : CONTROLS[letter!]!;
  }

  private invalidEscape(): never {
    if (this.take(/^\\0/)) this.invalid("Illegal octal escape sequence");
    if (this.take(/^\\x\{\p{AHex}+/u)) this.invalid("Unclosed hexadecimal escape sequence");
    if (this.take(/^\\x\p{AHex}?/u)) this.invalid("Illegal hexadecimal escape sequence");
    if (this.take(/^\\u\p{AHex}*/u)) this.invalid("Illegal Unicode escape sequence");
    if (this.take(/^\\c/)) this.invalid("Illegal control escape sequence", -1);
    return this.invalid("Illegal/unsupported escape sequence", 1);
  }
}
