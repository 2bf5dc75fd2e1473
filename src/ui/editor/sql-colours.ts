import { KEYWORDS, RESERVED_WORDS, TYPE_NAMES } from "../../sql/syntax/keywords.ts";
import { type Token as SqlToken, tokenize } from "../../sql/syntax/tokens.ts";
import type { Token } from "./tokens.ts";

const STRUCTURE = new Set(KEYWORDS);
/** After these, a name before a bracket is that of a table or an alias. */
const BEFORE_NAME = new Set(["TABLE", "VIEW", "INTO", "EXISTS"]);

/** The whole text in pieces, each with the kind of its colour. */
export function colourSql(text: string): Token[] {
  const tokens = tokenize(text);
  const pieces = tokens.flatMap((token, position) => [
    { text: text.slice(tokens[position - 1]?.end ?? 0, token.start), kind: "" },
    { text: token.text, kind: kindOf(token, tokens[position - 1], tokens[position + 1]) },
  ]);
  return [...pieces, { text: text.slice(tokens.at(-1)?.end ?? 0), kind: "" }].filter((piece) => piece.text !== "");
}

function kindOf({ kind, text, word, end }: SqlToken, before?: SqlToken, after?: SqlToken): string {
  if (kind === "string" || kind === "number" || kind === "comment") return kind;
  if (kind === "unclosed") return text.startsWith("/") ? "comment" : text.startsWith("'") ? "string" : "";
  if (kind !== "word" || before?.word === ".") return "";
  if (TYPE_NAMES.includes(word)) return "type";
  if (STRUCTURE.has(word)) return "keyword";
  if (after?.word === "(" && after.start === end && !BEFORE_NAME.has(before?.word ?? "")) return "type";
  // The colour warns that such a word cannot be a name.
  return RESERVED_WORDS.has(word) ? "keyword" : "";
}

/** Colours one line. `opener` starts the comment or string that the lines before left open, and is otherwise empty. */
export function colourSqlLine(line: string, opener: string): { pieces: Token[]; opener: string } {
  // The space keeps a quote at the start of the line from pairing with the opener.
  const prefix = opener && `${opener} `;
  const pieces = colourSql(prefix + line);
  if (pieces[0]) pieces[0].text = pieces[0].text.slice(prefix.length);
  const last = tokenize(prefix + line).at(-1);
  return { pieces, opener: (last?.kind === "unclosed" && /^('|\/\*)/.exec(last.text)?.[0]) || "" };
}
