import type { Token } from "./tokens.ts";

const NAME = "a";
const LITERAL = "0";
const STATEMENT_ENDS = new Set([";", "{", "}", ":", ")", "else", "do"]);

/**
 * What the parser reads for each token. Names and literals are all alike to it, which keeps Java's lexical rules in
 * one place. The few cases that its grammar gets wrong are settled here too.
 */
export function parserWords(tokens: readonly Token[]): string[] {
  return tokens.map(({ kind, text }, place) => {
    if (kind === "symbol" || kind === "keyword") return text;
    if (kind === "stray" || kind === "comment") return "#";
    if (kind !== "identifier") return LITERAL;
    if (isContextualKeyword(tokens, place)) return text;
    // No type starts with a literal, so the parser cannot take `(a.b) + c` for a cast of `+c`.
    return startsBracketedOperand(tokens, place) ? LITERAL : NAME;
  });
}

export function isContextualKeyword(tokens: readonly Token[], place: number): boolean {
  const textAt = (offset: number): string => tokens[place + offset]?.text ?? "";
  const isNameAt = (offset: number): boolean => tokens[place + offset]?.kind === "identifier";
  switch (textAt(0)) {
    case "record":
      return isNameAt(1) && (textAt(2) === "(" || textAt(2) === "<");
    case "sealed":
      return /^(?:class|interface|abstract|static|public|protected|private|strictfp)$/.test(textAt(1));
    case "permits":
      return isNameAt(1) && (isNameAt(-1) || textAt(-1).endsWith(">"));
    case "yield":
      return (
        STATEMENT_ENDS.has(textAt(-1)) &&
        !/^(?:[.[;:,)]|[-+*/%&|^]?=)$/.test(textAt(1)) &&
        !(/^(?:\+\+|--)$/.test(textAt(1)) && textAt(2) === ";")
      );
    default:
      return false;
  }
}

function startsBracketedOperand(tokens: readonly Token[], place: number): boolean {
  if (tokens[place - 1]?.text !== "(") return false;
  let next = place + 1;
  while (tokens[next]?.text === "." && tokens[next + 1]?.text !== "class") next += 2;
  return tokens[next]?.text === ")" && /^(?:\+\+?|--?)$/.test(tokens[next + 1]?.text ?? "");
}
