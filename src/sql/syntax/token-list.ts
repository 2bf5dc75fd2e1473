import { sqlSyntaxMessages } from "../../messages/en/sql-syntax.ts";
import { type Span, SqlError } from "../span.ts";
import { KEYWORDS, RESERVED_WORDS } from "./keywords.ts";
import { DEEPEST_NESTING } from "./limits.ts";
import { spanOver, type Token } from "./tokens.ts";

const QUERY_STARTS = new Set(["SELECT", "WITH", "VALUES", "TABLE"]);
const AFTER_QUERY = new Set([")", "UNION", "INTERSECT", "EXCEPT", "ORDER", "LIMIT", "OFFSET", "FETCH"]);
const GENERIC_TYPES = new Set(["ARRAY", "MAP", "MULTISET", "ROW"]);
export const CLOSERS = new Map([
  ["(", ")"],
  ["[", "]"],
  ["CASE", "END"],
  ["<", ">"],
]);
const KEYWORD_FUNCTIONS = new Set(["LEFT", "RIGHT", "YEAR", "MONTH", "DAY", "HOUR", "MINUTE", "SECOND", "GROUPING"]);
const NOT_FUNCTIONS = new Set([...KEYWORDS.filter((word) => !KEYWORD_FUNCTIONS.has(word)), "ANY", "SOME", "ARRAY"]);

export function isName(token: Token | undefined): boolean {
  return token?.kind === "quoted" ? token.text !== "``" : token?.kind === "word" && !RESERVED_WORDS.has(token.word);
}

/** The tokens of one statement, without comments. It answers the questions that would make the parser backtrack. */
export class TokenList {
  /** The position of the token that closes each bracket or `CASE`. */
  private readonly closers = new Map<number, number>();

  constructor(readonly tokens: readonly Token[]) {
    const open: number[] = [];
    tokens.forEach((token, position) => {
      const { word } = token;
      if (word === ")" || word === "]") while (["<", "CASE"].includes(this.wordAt(open.at(-1) ?? -1))) open.pop();
      if (word === CLOSERS.get(this.wordAt(open.at(-1) ?? -1))) this.closers.set(open.pop()!, position);
      else if (this.isOpener(position) && open.push(position) > DEEPEST_NESTING)
        throw new SqlError(sqlSyntaxMessages.tooDeep(DEEPEST_NESTING), spanOver(token, token));
    });
  }

  wordAt(position: number): string {
    return this.tokens[position]?.word ?? "";
  }

  wordsOf({ start, end }: Range): string {
    return this.tokens
      .slice(start, end)
      .map(({ word }) => word)
      .join(" ");
  }

  /** An empty range, or one past the last token, has the span of the token before it. */
  spanOf({ start, end }: Range): Span {
    const last = Math.min(end, this.tokens.length) - 1;
    const [first, final] = [this.tokens[Math.min(start, last)], this.tokens[last]];
    return first && final ? spanOver(first, final) : { start: 0, end: 0, line: 1, column: 1 };
  }

  isName(position: number): boolean {
    return isName(this.tokens[position]);
  }

  /** Many functions have reserved names. Which of them exist is for the resolver to say. */
  isFunctionName(position: number): boolean {
    return (
      this.isName(position) || (this.tokens[position]?.kind === "word" && !NOT_FUNCTIONS.has(this.wordAt(position)))
    );
  }

  /** Whether a bracket holds a query, as in `((SELECT …) UNION …)`, and not an expression, as in `((SELECT …) + 1)`. */
  opensQuery(position: number): boolean {
    if (this.wordAt(position) !== "(") return false;
    const first = this.wordAt(position + 1);
    if (first !== "(") return QUERY_STARTS.has(first) && !(first === "TABLE" && this.wordAt(position + 2) === "(");
    const closer = this.closers.get(position + 1);
    return (closer === undefined || AFTER_QUERY.has(this.wordAt(closer + 1))) && this.opensQuery(position + 1);
  }

  /** The innermost bracket or `CASE` before this position that nothing closes. */
  unclosedBefore(position: number): Token | undefined {
    return this.tokens.findLast((_, at) => at < position && this.isOpener(at) && !this.closers.has(at));
  }

  private isOpener(position: number): boolean {
    const word = this.wordAt(position);
    return word === "<" ? GENERIC_TYPES.has(this.wordAt(position - 1)) : CLOSERS.has(word);
  }
}

/** Positions of tokens. `end` is excluded. */
export interface Range {
  start: number;
  end: number;
}
