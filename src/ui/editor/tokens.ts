import "monaco-editor/languages/definitions/markdown/register";
import "monaco-editor/languages/definitions/xml/register";
import { JAVA } from "./java-language.ts";
import { monaco } from "./monaco.ts";
import { SQL } from "./sql-language.ts";

/** Java's strings, numbers and booleans cover those of JSON. */
const LANGUAGES: Record<string, string> = {
  java: JAVA,
  json: JAVA,
  jsonl: JAVA,
  xml: "xml",
  md: "markdown",
  sql: SQL,
};
/** Kinds that the editor has no colour for, and those whose colours they borrow. */
const BORROWED: Record<string, string> = { tag: "keyword", annotation: "type", attribute: "type", variable: "type" };

export interface Token {
  text: string;
  /** The token's name in `SYNTAX`, if it has a colour. */
  kind: string;
}

/** The tokens of each line of a file that is not in the editor. */
export async function tokensOf(path: string, code: string): Promise<Token[][]> {
  const language = LANGUAGES[path.split(".").at(-1)!] ?? "plaintext";
  // Only this waits for a grammar to load.
  await monaco.editor.colorize("", language, {});
  const lines = code.split(/\r\n?|\n/);
  return monaco.editor.tokenize(code, language).map((tokens, row) =>
    tokens.map(({ offset, type }, place) => {
      const kind = type.split(".")[0]!;
      return { text: lines[row]!.slice(offset, tokens[place + 1]?.offset), kind: BORROWED[kind] ?? kind };
    }),
  );
}
