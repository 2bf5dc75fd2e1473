// This is the only file that imports Sucrase's private parser, so check it when the pinned version changes. The public
// alternative is Babel's parser, which would make the first load about a sixth larger.
import { parse } from "sucrase/dist/esm/parser/index.js";

export { TokenType } from "sucrase/dist/esm/parser/tokenizer/types.js";

export type Token = ReturnType<typeof parse>["tokens"][number];

/** Returns the tokens of plain JavaScript. They come from a parser, so a method named `for` is no keyword. */
export function tokenize(code: string): Token[] {
  return parse(code, false, false, false).tokens;
}
