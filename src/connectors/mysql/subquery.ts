// Rewrites a user's query so that it can be a subquery of another.

/** Quoted text, a comment, a bracket, a semicolon or a word. What is in a comment that starts with ! is run. */
const TOKEN =
  /(['"])(?:\\.|(?!\1)[^\\])*\1|`[^`]*`|\/\*M?!\d*|\/\*.*?\*\/|(?:#|--\s)[^\n]*|[();]|[.@]?[\p{L}\p{N}_$]+/gsu;
const COMMENT = /^(#|--|\/\*)/;
const NO_LIMIT = "LIMIT 18446744073709551615";

interface Token {
  word: string;
  start: number;
  /** How many brackets enclose the token. A bracket does not enclose itself. */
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

/**
 * MariaDB ignores the order of a subquery that has no LIMIT, so one is added if the query has an ORDER BY. `mayHideOrder`
 * adds one in any case, since a view can hold the ORDER BY. It has a cost: no condition can be moved into the query.
 */
export function subqueryOf(query: string, mayHideOrder = false): Subquery {
  const tokens = tokensOf(query);
  let end = query.length;
  while (tokens.at(-1)?.word === ";") end = tokens.pop()!.start;
  const text = query.slice(0, end).trimEnd();
  const outer = tokens.filter(({ depth }) => depth === 0);
  if (outer.map(({ word }) => word).join("") === "()")
    return subqueryOf(text.slice(outer[0]!.start + 1, outer[1]!.start), mayHideOrder);
  const startOf = (clause: RegExp): number | undefined =>
    outer.find(({ word }, place) => clause.test(`${word} ${outer[place + 1]?.word}`))?.start;
  if (!mayHideOrder && startOf(/^ORDER BY$/) === undefined) return { text, isOrdered: false };
  if (startOf(/^(LIMIT |FETCH |OFFSET \d)/) !== undefined) return { text, isOrdered: true };
  const at = startOf(/^(FOR (SHARE|UPDATE)|LOCK IN)$/) ?? text.length;
  return { text: `${text.slice(0, at)}\n${NO_LIMIT} ${text.slice(at)}`.trimEnd(), isOrdered: true };
}
