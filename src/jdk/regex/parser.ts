import { sqlExpressionMessages } from "../../messages/en/sql-expression.ts";
import { CodedError } from "../../messages/message.ts";
import * as anchors from "./anchors.ts";
import { characterClass, type CharacterTest, ignoringCase, namedClass, SHORTHANDS } from "./character-classes.ts";

export type RegexNode =
  | { kind: "character"; test: CharacterTest }
  | { kind: "anchor"; holds: anchors.Anchor }
  | { kind: "sequence" | "choice"; items: RegexNode[] }
  | { kind: "group"; index: number; body: RegexNode }
  | { kind: "repeat"; body: RegexNode; least: number; most: number; isLazy: boolean }
  | { kind: "backReference"; index: number; ignoresCase: boolean }
  /** Matched on its own, with no way back into it. */
  | { kind: "ahead" | "behind" | "atomic"; body: RegexNode; isNegated?: boolean };

class InvalidPattern extends Error {}

const MOST_DEPTH = 200;

const CONTROLS: Record<string, number> = { t: 9, n: 10, f: 12, r: 13, a: 7, e: 27 };
const ANCHORS: Record<string, anchors.Anchor> = {
  A: anchors.textStart,
  z: anchors.textEnd,
  Z: anchors.lastLineEnd,
  b: anchors.wordBoundary,
  B: (text, at) => !anchors.wordBoundary(text, at),
};
const QUANTIFIERS: Record<string, [least: number, most: number]> = {
  "?": [0, 1],
  "*": [0, Infinity],
  "+": [1, Infinity],
};

/** Reads the dialect of `java.util.regex`. Undefined for a pattern that Java refuses. */
export function parseRegex(pattern: string): { root: RegexNode; groupCount: number } | undefined {
  const parser = new Parser(
    pattern.replace(/\\Q([^]*?)(?:\\E|$)|\\[^]/g, (escape, quoted?: string) =>
      quoted === undefined ? escape : quoteRegex(quoted),
    ),
  );
  try {
    const root = parser.choice();
    return parser.rest === "" ? { root, groupCount: parser.groupCount } : undefined;
  } catch (error) {
    if (error instanceof InvalidPattern) return undefined;
    throw error;
  }
}

/** A pattern that matches just this text. */
export function quoteRegex(text: string): string {
  return text.replace(/[^A-Za-z\d]/gu, "\\$&");
}

function refuse(part: string): never {
  throw new CodedError(sqlExpressionMessages.unsupportedPattern(part));
}

function invalid(): never {
  throw new InvalidPattern();
}

class Parser {
  groupCount = 0;
  private depth = 0;
  private flags = "";
  private readonly groupNames = new Map<string, number>();

  constructor(public rest: string) {}

  choice(): RegexNode {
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
    if (++this.depth > MOST_DEPTH) throw new CodedError(sqlExpressionMessages.hugePattern());
    const result = read();
    this.depth--;
    return result;
  }

  private skipComments(): void {
    if (this.flags.includes("x")) this.take(/^(?:[ \t-\r]|#.*)*/);
  }

  private sequence(): RegexNode {
    const items: RegexNode[] = [];
    for (this.skipComments(); !/^(?:[|)]|$)/.test(this.rest); this.skipComments())
      items.push(this.repeated(this.atom()));
    return { kind: "sequence", items };
  }

  private repeated(body: RegexNode): RegexNode {
    this.skipComments();
    const [, symbol, from, comma, to, mode] = this.take(/^(?:([?*+])|\{(\d+)(,?)(\d*)\})([?+]?)/) ?? [];
    if (!symbol && !from) return body;
    const [least, most] = symbol ? QUANTIFIERS[symbol]! : [Number(from), Number(comma ? to || Infinity : from)];
    if (most < least) invalid();
    const repeat: RegexNode = { kind: "repeat", body, least, most, isLazy: mode === "?" };
    return mode === "+" ? { kind: "atomic", body: repeat } : repeat;
  }

  private atom(): RegexNode {
    const has = (flag: string): boolean => this.flags.includes(flag);
    if (this.take(/^\(/)) return this.nested(() => this.group());
    if (this.take(/^\[/)) return { kind: "character", test: this.set() };
    if (this.take(/^\./))
      return { kind: "character", test: has("s") ? () => true : (code) => !anchors.isLineBreak(code) };
    if (this.take(/^\^/)) return { kind: "anchor", holds: has("m") ? anchors.lineStart : anchors.textStart };
    if (this.take(/^\$/)) return { kind: "anchor", holds: has("m") ? anchors.lineEnd : anchors.lastLineEnd };
    // Java takes a count that follows nothing to repeat nothing.
    if (/^\{\d+,?\d*\}/.test(this.rest)) return { kind: "sequence", items: [] };
    if (this.take(/^[?*+{]/)) invalid();
    if (this.take(/^\\R/)) return parseRegex(String.raw`\r\n|\v`)!.root;
    const unsupported = this.take(/^\\(?:[GXN]|b\{g\})/);
    if (unsupported) refuse(unsupported[0]);
    const anchor = this.take(/^\\([AzZbB])/);
    if (anchor) return { kind: "anchor", holds: ANCHORS[anchor[1]!]! };
    return this.backReference() ?? { kind: "character", test: this.predefined() ?? this.range(this.character()) };
  }

  private backReference(): RegexNode | undefined {
    const [, digit, name] = this.take(/^\\(?:([1-9])|k<(\w+)>)/) ?? [];
    if (!digit && !name) return undefined;
    let index = name ? (this.groupNames.get(name) ?? invalid()) : Number(digit);
    while (digit && /^\d/.test(this.rest) && index * 10 + Number(this.rest[0]) <= this.groupCount)
      index = index * 10 + Number(this.take(/^\d/)![0]);
    return { kind: "backReference", index, ignoresCase: this.flags.includes("i") };
  }

  private group(): RegexNode {
    const outerFlags = this.flags;
    const body = (): RegexNode => {
      const node = this.choice();
      this.flags = outerFlags;
      return this.take(/^\)/) ? node : invalid();
    };
    const look = this.take(/^\?(<?)([=!])/);
    if (look) return { kind: look[1] ? "behind" : "ahead", isNegated: look[2] === "!", body: body() };
    if (this.take(/^\?>/)) return { kind: "atomic", body: body() };
    const [, added, removed = "", end] = this.take(/^\?([idmsuxU]*)(?:-([idmsuxU]*))?([:)])/) ?? [];
    if (added !== undefined) {
      if (/[dU]/.test(added)) refuse(`(?${added})`);
      this.flags = [...(this.flags + added)].filter((flag) => !removed.includes(flag)).join("");
      return end === ":" ? body() : { kind: "sequence", items: [] };
    }
    const index = ++this.groupCount;
    const name = this.take(/^\?<([A-Za-z][A-Za-z\d]*)>/)?.[1];
    if (name && this.groupNames.has(name)) invalid();
    if (name) this.groupNames.set(name, index);
    return { kind: "group", index, body: body() };
  }

  /** After its `[`. Sets may nest, and `&&` intersects them. */
  private set(): CharacterTest {
    const isNegated = Boolean(this.take(/^\^/));
    const unions: CharacterTest[][] = [[]];
    do {
      if (this.take(/^&&/)) unions.push([]);
      else unions.at(-1)!.push(this.take(/^\[/) ? this.nested(() => this.set()) : (this.predefined() ?? this.member()));
      this.skipComments();
    } while (!this.take(/^\]/));
    const test: CharacterTest = (code) =>
      isNegated !== unions.every((members) => members.length === 0 || members.some((member) => member(code)));
    const ascii = Array.from({ length: 128 }, (_, code) => test(code));
    return (code) => (code < 128 ? ascii[code]! : test(code));
  }

  private member(): CharacterTest {
    const first = this.character();
    return this.range(first, this.take(/^-(?![[\]])/) ? this.character() : first);
  }

  private range(first: number, last = first): CharacterTest {
    if (last < first) invalid();
    return this.withCase((code) => code >= first && code <= last);
  }

  private withCase(test: CharacterTest): CharacterTest {
    return this.flags.includes("i") ? ignoringCase(test, this.flags.includes("u")) : test;
  }

  private predefined(): CharacterTest | undefined {
    const [written, shorthand, property, long, short] = this.take(/^\\(?:([dwshv])|(p)(?:\{([^}]*)\}|(\w)))/i) ?? [];
    if (!written) return undefined;
    const letter = shorthand ?? property!;
    const test = shorthand
      ? characterClass(SHORTHANDS[shorthand.toLowerCase()]!)
      : this.withCase(namedClass(long ?? short!) ?? refuse(written));
    return letter === letter.toLowerCase() ? test : (code) => !test(code);
  }

  private character(): number {
    const plain = this.take(/^[^\\]|^\\([^A-Za-z\d])/u);
    if (plain) return (plain[1] ?? plain[0]).codePointAt(0)!;
    const pair = this.take(/^\\u([dD][89abAB]\p{AHex}{2})\\u([dD][c-fC-F]\p{AHex}{2})/u);
    if (pair) return String.fromCharCode(parseInt(pair[1]!, 16), parseInt(pair[2]!, 16)).codePointAt(0)!;
    const hex = this.take(/^\\(?:x\p{AHex}{2}|u\p{AHex}{4}|x\{\p{AHex}+\})/u);
    if (hex) return parseInt(hex[0].slice(2).replace("{", ""), 16);
    const [, octal, control, letter] = this.take(/^\\(?:0([0-3][0-7]{2}|[0-7]{1,2})|c([^])|([tnfrae]))/) ?? invalid();
    return octal ? parseInt(octal, 8) : control ? control.charCodeAt(0) ^ 64 : CONTROLS[letter!]!;
  }
}
