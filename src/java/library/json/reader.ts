import { type Json, type JsonMembers, Literal } from "./tree.ts";

/** What was expected, or else what was wrong. */
export type Mistake =
  "value" | "space" | "name" | "colon" | "member end" | "item end" | "quote" | "escape" | "control" | "end";

/** How far a library strays from the standard. */
export interface Dialect {
  /** Matches a number. The pattern must be sticky, and its first group is the number without a suffix. */
  number: RegExp;
  /** Matches a name without quotes. The pattern must be sticky. */
  bareName?: RegExp;
  /** A sticky pattern for any other value without quotes, and a function that converts the match. */
  bareValue?: [RegExp, (word: string) => Json];
  takesSingleQuotes?: boolean;
  takesComments?: boolean;
  takesControlCharacters?: boolean;
  takesByteOrderMark?: boolean;
  /** "any" skips spare commas, and "last" only one at the end. Both let an array do without. "null" fills the gaps. */
  spareCommas?: "any" | "last" | "null";
  /** Whether `=` and `=>` may replace a colon, and `;` a comma. */
  takesOtherSeparators?: boolean;
  /** Matches what may follow the value. The pattern must be sticky. */
  ending: RegExp;
  fail(mistake: Mistake, text: string, place: number): never;
}

export const STANDARD_NUMBER = /(-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?)(?![\d.eE])/y;

const KEYWORD = /(?:true|false|null)(?![\w$])/y;
const SPACE = /[ \t\r\n]*/y;
const COMMENT = /\/\/.*|\/\*[^]*?\*\//y;
const PLAIN_TEXT = /[ !#-&(-[\]-\uffff]*/y;
const ESCAPE = /\\(?:u[\da-fA-F]{4}|[bfnrt"\\/'])/y;
const ESCAPED: Record<string, string> = { b: "\b", f: "\f", n: "\n", r: "\r", t: "\t" };

/** Parses JSON, or returns undefined for a blank text. */
export function readJson(text: string, dialect: Dialect): Json | undefined {
  return new JsonReader(text, dialect).document();
}

class JsonReader {
  private place = 0;

  constructor(
    private readonly text: string,
    private readonly dialect: Dialect,
  ) {}

  document(): Json | undefined {
    if (this.dialect.takesByteOrderMark && this.text[0] === "\ufeff") this.place++;
    if (this.peek() === undefined) return undefined;
    const json = this.value();
    if (json instanceof Literal && /\S/.test(this.text.charAt(this.place))) this.fail("space");
    this.peek();
    if (!this.match(this.dialect.ending)) this.fail("end");
    return json;
  }

  private value(): Json {
    if (this.takes("{")) return this.members();
    if (this.takes("[")) return this.items();
    if (this.isAtQuote()) return this.string();
    const keyword = this.match(KEYWORD)?.[0];
    if (keyword) return keyword === "null" ? null : keyword === "true";
    const number = this.match(this.dialect.number);
    if (number) return new Literal(number[1]!);
    const { bareValue } = this.dialect;
    const word = bareValue && this.match(bareValue[0]);
    return word ? bareValue[1](word[0]) : this.fail("value");
  }

  private members(): JsonMembers {
    const { spareCommas, takesOtherSeparators } = this.dialect;
    const members: JsonMembers = new Map();
    for (let isFirst = true; ; isFirst = false) {
      this.skipSpareCommas();
      if ((isFirst || spareCommas === "any" || spareCommas === "last") && this.takes("}")) return members;
      const name = this.isAtQuote() ? this.string() : this.bareName();
      if (!this.takes(":") && !(takesOtherSeparators && this.match(/=>?/y))) this.fail("colon");
      members.set(name, this.value());
      if (this.takes("}")) return members;
      if (!this.takesComma()) this.fail("member end");
    }
  }

  private items(): Json[] {
    const { spareCommas } = this.dialect;
    const isLoose = spareCommas === "any" || spareCommas === "last";
    const items: Json[] = [];
    for (;;) {
      this.skipSpareCommas();
      if ((items.length === 0 || isLoose) && this.takes("]")) return items;
      items.push(spareCommas === "null" && ",;]".includes(this.peek()!) ? null : this.value());
      if (this.takes("]")) return items;
      if (!this.takesComma() && !isLoose) this.fail("item end");
    }
  }

  private bareName(): Json {
    const found = this.dialect.bareName && this.match(this.dialect.bareName);
    if (!found) this.fail("name");
    return found.groups?.number ? new Literal(found[0]) : found[0];
  }

  private string(): string {
    const quote = this.text[this.place++];
    for (let content = ""; ;) {
      content += this.match(PLAIN_TEXT)![0];
      const character = this.text[this.place];
      if (character === undefined) this.fail("quote");
      if (character === "\\") content += this.escape();
      else if (character < " " && !this.dialect.takesControlCharacters) this.fail("control");
      else if (this.text[this.place++] === quote) return content;
      else content += character;
    }
  }

  private escape(): string {
    const escape = this.match(ESCAPE)?.[0];
    if (escape === "\\'" && !this.dialect.takesSingleQuotes) this.place -= 2;
    else if (escape?.[1] === "u") return String.fromCharCode(parseInt(escape.slice(2), 16));
    else if (escape) return ESCAPED[escape[1]!] ?? escape[1]!;
    this.place++;
    return this.fail("escape");
  }

  private skipSpareCommas(): void {
    while (this.dialect.spareCommas === "any" && this.takes(","));
  }

  private takesComma(): boolean {
    return this.takes(",") || (this.dialect.takesOtherSeparators === true && this.takes(";"));
  }

  private isAtQuote(): boolean {
    const next = this.peek();
    return next === '"' || (next === "'" && this.dialect.takesSingleQuotes === true);
  }

  private takes(character: string): boolean {
    return this.peek() === character && ++this.place > 0;
  }

  /** The next character that is no space or comment. */
  private peek(): string | undefined {
    const next = this.text[this.place];
    if (next === undefined || (next > " " && next !== "/")) return next;
    do this.match(SPACE);
    while (this.dialect.takesComments && this.match(COMMENT));
    return this.text[this.place];
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.place;
    const found = pattern.exec(this.text);
    if (found) this.place = pattern.lastIndex;
    return found;
  }

  private fail(mistake: Mistake): never {
    return this.dialect.fail(mistake, this.text, this.place);
  }
}

/** The line and column of a position, both counted from 1. */
export function lineAndColumn(text: string, place: number): [line: number, column: number] {
  const lines = text.slice(0, place).split("\n");
  return [lines.length, lines.at(-1)!.length + 1];
}
