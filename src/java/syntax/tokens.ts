import type { Span } from "../../messages/span.ts";

/** A `stray` is a character that starts no token. Whether a literal is well formed is settled when it is decoded. */
export type TokenKind = "identifier" | "keyword" | "number" | "string" | "character" | "symbol" | "comment" | "stray";

export interface Token extends Span {
  kind: TokenKind;
  /** The token's text, with its Unicode escapes translated. */
  text: string;
}

export const PRIMITIVES: ReadonlySet<string> = new Set("boolean byte short int long char float double".split(" "));

export const KEYWORDS: ReadonlySet<string> = new Set([
  ...PRIMITIVES,
  ..."abstract assert break case catch class continue default do else enum extends final finally for if".split(" "),
  ..."implements import instanceof interface native new package private protected public return static".split(" "),
  ..."strictfp super switch synchronized this throw throws transient try void volatile while".split(" "),
  ..."true false null non-sealed @interface".split(" "),
]);

const PATTERNS: [TokenKind | undefined, RegExp][] = [
  // Web pages and editors add spaces that Java lacks, byte order marks, and Markdown's fences.
  [undefined, /(?:[\s\p{Cf}]|```[\w+-]*)+/u],
  ["comment", /\/\/[^\r\n]*|\/\*[^]*?(?:\*\/|$)/u],
  ["identifier", /(?:non-sealed|@interface)\b|[\p{L}\p{Nl}\p{Sc}\p{Pc}][\p{L}\p{Nl}\p{Sc}\p{Pc}\p{Nd}\p{M}]*/u],
  ["number", /0[xX](?:[pP][+-]|[\w.])*|(?:\d[\d_]*\.?|\.\d)(?:[eE][+-]|\w)*/u],
  ["string", /"""(?:[^"\\]|\\[^]?|"(?!""))*(?:""")?|"(?:[^"\\\r\n]|\\[^\r\n]?)*"?/u],
  ["character", /'(?:[^'\\\r\n]|\\[^\r\n]?)*'?/u],
  ["symbol", /\.\.\.|->|::|\+\+|--|&&|\|\||(?:>>>|>>|<<|[-+*/%&|^!=<>])=?|[(){}[\];,.@?:~]/u],
  ["stray", /[^]/u],
];
const TOKEN = new RegExp(PATTERNS.map(([, { source }]) => `(${source})`).join("|"), "uy");

/** Takes any text, so that half-typed code can be coloured and edited. */
export function tokenize(source: string, { keepsComments = false } = {}): Token[] {
  const { text, offsets } = translateEscapes(withoutProse(source));
  const tokens: Token[] = [];
  const lineBreaks = source.matchAll(/\r\n?|\n|$/g);
  const nextLineStart = (): number => {
    const found = lineBreaks.next().value;
    return found?.[0] ? found.index + found[0].length : Infinity;
  };
  let [line, lineStart, lineEnd] = [1, 0, nextLineStart()];

  TOKEN.lastIndex = 0;
  for (let match; (match = TOKEN.exec(text));) {
    const [word] = match;
    const [kind] = PATTERNS[match.indexOf(word, 1) - 1]!;
    if (kind === undefined || (kind === "comment" && !keepsComments && isClosedComment(word))) continue;
    const start = offsets?.[match.index] ?? match.index;
    const end = offsets?.[TOKEN.lastIndex] ?? TOKEN.lastIndex;
    while (start >= lineEnd) [line, lineStart, lineEnd] = [line + 1, lineEnd, nextLineStart()];
    const column = start - lineStart + 1;
    tokens.push({ kind: KEYWORDS.has(word) ? "keyword" : kind, text: word, start, end, line, column });
  }
  return tokens;
}

function isClosedComment(text: string): boolean {
  return text.startsWith("//") || (text.length > 3 && text.endsWith("*/"));
}

/**
 * Translates Unicode escapes, which Java does before anything else. `offsets` leads from the new text back to the
 * source.
 */
function translateEscapes(source: string): { text: string; offsets?: number[] } {
  if (!source.includes("\\u")) return { text: source };
  const offsets: number[] = [];
  let copied = 0;
  const text = source.replace(/\\\\|\\u+([\da-fA-F]{4})/g, (escape, digits: string | undefined, start: number) => {
    if (digits === undefined) return escape;
    while (copied <= start) offsets.push(copied++);
    copied = start + escape.length;
    return String.fromCharCode(parseInt(digits, 16));
  });
  while (copied <= source.length) offsets.push(copied++);
  return { text, offsets };
}

/** Keeps only the Java code blocks of a Markdown answer or article. The rest turns into spaces. */
function withoutProse(source: string): string {
  if (!source.includes("```")) return source;
  const parts = source.split(/(^[ \t]*```[\w+-]*[ \t]*$)/m);
  const isProse = (place: number): boolean => place % 4 === 0;
  const hasCodeOutside = parts.some((part, place) => isProse(place) && /(?:[;{]|\/\*|""")[ \t]*$/m.test(part));
  if (parts.length < 3 || hasCodeOutside) return source;
  const isJava = (place: number): boolean => place % 4 === 2 && /```(?:java)?[ \t]*$/i.test(parts[place - 1]!);
  return parts.map((part, place) => (isJava(place) ? part : part.replace(/[^\r\n]/g, " "))).join("");
}

export function spanOf({ start, line, column }: Span, { end }: Span): Span {
  return { start, end, line, column };
}

export const CLOSERS: ReadonlyMap<string, string> = new Map(Object.entries({ "(": ")", "[": "]", "{": "}" }));

export function isCloser({ text }: Token): boolean {
  return text === ")" || text === "]" || text === "}";
}

/** The places of the brackets that are open before a token, outermost first. */
export function openBrackets(tokens: readonly Token[], before: number): number[] {
  const open: number[] = [];
  for (let place = 0; place < before; place++) {
    if (CLOSERS.has(tokens[place]!.text)) open.push(place);
    else if (isCloser(tokens[place]!)) open.pop();
  }
  return open;
}

/** The place of the bracket that closes the one at `opener`, or the number of tokens if there is none. */
export function closerOf(tokens: readonly Token[], opener: number): number {
  for (let place = opener, depth = 0; place < tokens.length; place++) {
    if (CLOSERS.has(tokens[place]!.text)) depth++;
    else if (isCloser(tokens[place]!) && --depth === 0) return place;
  }
  return tokens.length;
}
