// A user's query, made fit to stand in brackets within another.

/** Quoted text, a comment, a bracket, a semicolon or a word. */
const TOKEN = /(['"])(?:\\.|(?!\1)[^\\])*\1|`[^`]*`|\/\*.*?\*\/|(?:#|--\s)[^\n]*|[();]|[.@]?[\p{L}\p{N}_$]+/gsu;
const COMMENT = /^(#|--|\/\*)/;
const NO_LIMIT = "LIMIT 18446744073709551615";

interface Token {
  word: string;
  start: number;
  /** How many brackets it is within. A bracket is not within itself. */
  depth: number;
}

export interface Subquery {
  text: string;
  isOrdered: boolean;
}

function tokensOf(query: string): Token[] {
  let depth = 0;
  return [...query.matchAll(TOKEN)]
    .filter(([text]) => !COMMENT.test(text))
    .map(({ 0: text, index: start }) => {
      return { word: text.toUpperCase(), start, depth: text === "(" ? depth++ : text === ")" ? --depth : depth };
    });
}

/** A server ignores the ORDER BY of a subquery that has no LIMIT, so one is added. */
export function subqueryOf(query: string): Subquery {
  const tokens = tokensOf(query);
  let end = query.length;
  while (tokens.at(-1)?.word === ";") end = tokens.pop()!.start;
  const text = query.slice(0, end).trimEnd();
  const outer = tokens.filter(({ depth }) => depth === 0);
  if (outer.map(({ word }) => word).join("") === "()")
    return subqueryOf(text.slice(outer[0]!.start + 1, outer[1]!.start));
  const order = outer.findIndex(({ word }) => word === "ORDER");
  if (order < 0) return { text, isOrdered: false };
  const next = outer.slice(order).find(({ word }) => /^(LIMIT|FETCH|FOR|LOCK)$/.test(word));
  if (next && /LIMIT|FETCH/.test(next.word)) return { text, isOrdered: true };
  const at = next?.start ?? text.length;
  return { text: `${text.slice(0, at)}\n${NO_LIMIT} ${text.slice(at)}`.trimEnd(), isOrdered: true };
}
