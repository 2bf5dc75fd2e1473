import { tokenize } from "../sql/syntax/tokens.ts";

/**
 * For each column name, the strings that a script compares it with by `=` or `IN`. Rows without them would all be
 * filtered out.
 */
export function soughtTextsIn(script: string): Map<string, string[]> {
  const tokens = tokenize(script).filter(({ kind }) => kind !== "comment");
  const sought = new Map<string, string[]>();
  tokens.forEach(({ word }, position) => {
    if (position === 0 || (word !== "=" && word !== "IN")) return;
    const name = tokens[position - 1]!.text.replace(/^`|`$/g, "");
    // In a list, every second token is a comma.
    for (let at = position + (word === "IN" ? 2 : 1); tokens[at]?.kind === "string"; at += 2) {
      const texts = sought.get(name) ?? sought.set(name, []).get(name)!;
      texts.push(tokens[at]!.text.slice(1, -1).replaceAll("''", "'"));
      if (word === "=" || tokens[at + 1]?.word !== ",") break;
    }
  });
  return sought;
}
