import type { Span } from "../span.ts";

// The editor uses this module on half-typed text, so it never throws, and it does not import the parser.

export interface Token extends Span {
  /** A `bare` token is a key or a value of `SET` without quotes. An `unclosed` one is a string, a name or a comment. */
  kind: "word" | "quoted" | "string" | "bare" | "number" | "symbol" | "comment" | "unclosed" | "stray";
  text: string;
  /** A word in capitals, or a symbol. It is empty for other tokens. */
  word: string;
}

const SPACE = /\s*/y;
const PATTERNS: [Token["kind"], RegExp][] = [
  ["comment", /(?:--|\/\/)[^\r\n]*|\/\*(?!\+)[^]*?\*\//y],
  ["unclosed", /\/\*(?!\+)[^]*/y],
  ["string", /E'[^'\\]*(?:(?:''|\\[^])[^'\\]*)*'(?!')|(?:[XN]|U&|_UTF-?(?:8|16)\w*)?'[^']*(?:''[^']*)*'(?!')/iy],
  ["stray", /\$\{[^{}\r\n]*\}|\{\{[^{}\r\n]*\}\}|```\w*(?!\S)|Flink SQL>|&(?:lt|gt|#39);|\. ?\. ?\./y],
  ["word", /[\p{L}_$][\p{L}\p{M}\p{Nd}_$]*/uy],
  ["number", /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/iy],
  ["quoted", /`[^`\r\n]*(?:``[^`\r\n]*)*`(?!`)/y],
  ["unclosed", /['`][^\r\n]*/y],
  ["symbol", /\/\*\+|<>|<=|>=|!=|=>|\|\||::|[-+*/%=<>()[\],.;:]/y],
  ["stray", /"[^"\r\n]*"|[‘’][^‘’'\r\n]*[‘’']|[“”][^“”\r\n]*[“”]|[^]/uy],
];
/** What Flink's SQL client takes after `SET` and `RESET`, besides strings. */
const BARE_KEY = /[A-Za-z][\w.#-]*/y;
const BARE_VALUE = /[^\s;'"‘’“”][^\s;]*/y;

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  /** The first tokens of the current statement. */
  let head: Token[] = [];
  let [position, line, lineStart] = [0, 1, text.startsWith("\uFEFF") ? 1 : 0];
  let isInHint = false;

  function match(pattern: RegExp): string | undefined {
    pattern.lastIndex = position;
    return pattern.exec(text)?.[0];
  }

  function skip(length: number): void {
    for (const end = position + length; position < end; position++)
      if (text[position] === "\n" || (text[position] === "\r" && text[position + 1] !== "\n"))
        [line, lineStart] = [line + 1, position + 1];
  }

  function matchBare(): string | undefined {
    if (head.length === 1 && (head[0]!.word === "SET" || head[0]!.word === "RESET")) return match(BARE_KEY);
    return head.length === 3 && head[1]!.kind === "bare" && head[2]!.word === "=" ? match(BARE_VALUE) : undefined;
  }

  function next(): [Token["kind"], string] {
    if (isInHint && text.startsWith("*/", position)) return ["symbol", "*/"];
    const bare = matchBare();
    if (bare) return ["bare", bare];
    for (const [kind, pattern] of PATTERNS) {
      const found = match(pattern);
      if (found) return [kind, found];
    }
    return ["stray", text[position]!];
  }

  for (skip(match(SPACE)!.length); position < text.length; skip(match(SPACE)!.length)) {
    const [kind, written] = next();
    const word = kind === "word" || kind === "symbol" ? written.toUpperCase() : "";
    const end = position + written.length;
    const token = { kind, text: written, word, start: position, end, line, column: position - lineStart + 1 };
    tokens.push(token);
    if (word === "/*+" || word === "*/") isInHint = word === "/*+";
    if (word === ";") head = [];
    else if (kind !== "comment" && head.length < 4) head.push(token);
    skip(written.length);
  }
  return tokens;
}

/** The name that a word or a quoted name stands for. */
export function nameOf({ kind, text }: Token): string {
  return kind === "quoted" ? text.slice(1, -1).replaceAll("``", "`") : text;
}

/** The span from the start of one span to the end of another. */
export function spanOver({ start, line, column }: Span, { end }: Span): Span {
  return { start, end, line, column };
}
