import { DEEPEST_NESTING } from "../../../sql/syntax/limits.ts";
import { isName } from "../../../sql/syntax/token-list.ts";
import { nameOf, type Token } from "../../../sql/syntax/tokens.ts";

// Half-typed SQL does not parse, so completion reads no more than its words and how its brackets nest.

/** A token, or a pair of brackets with what is in them. The word of such a pair is its opening bracket. */
export interface Item {
  word: string;
  /** The item as a name, if it can be one. */
  name?: string;
  inner?: Item[];
  /** True for the caret, and for brackets around it. */
  hasCaret?: boolean;
  text: string;
}

export const CARET: Item = { word: "", text: "", hasCaret: true };

const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "<": ">" };

/** The items of each statement. A semicolon closes any brackets that are still open. */
export function outline(tokens: readonly (Token | typeof CARET)[]): Item[][] {
  const statements: Item[][] = [[]];
  let open: Item[] = [];
  for (const token of tokens) {
    const { word, text } = token;
    // A call that is being typed in the select list must not swallow the FROM clause.
    if (word === "FROM")
      while (open.length > 0 && !takesFrom(open.at(-1)!, open.at(-2)?.inner ?? statements.at(-1)!)) open.pop();
    const items = open.at(-1)?.inner ?? statements.at(-1)!;
    const isOpener = word === "<" ? /^(ARRAY|MAP|ROW|MULTISET)$/.test(items.at(-1)?.word ?? "") : word in CLOSERS;
    if (!("kind" in token)) {
      items.push(token);
      for (const brackets of open) brackets.hasCaret = true;
    } else if (word === ";") {
      statements.push([]);
      open = [];
    } else if (word === CLOSERS[open.at(-1)?.word ?? ""]) open.pop();
    else if (isOpener && open.length < DEEPEST_NESTING) {
      const brackets = { word, text, inner: [] };
      items.push(brackets);
      open.push(brackets);
    } else items.push({ word, text, name: isName(token) ? nameOf(token) : undefined });
  }
  return statements;
}

/** Whether `FROM` can stand in these brackets, which are the last of the items around them. */
function takesFrom({ inner = [] }: Item, around: readonly Item[]): boolean {
  const isSpecial = /^(EXTRACT|TRIM|SUBSTRING|OVERLAY|POSITION)$/.test(around.at(-2)?.word ?? "");
  return (
    isSpecial || /^(DISTINCT|METADATA)$/.test(inner.at(-1)?.word ?? "") || inner.some(({ word }) => word === "SELECT")
  );
}

export function textOf(items: readonly Item[]): string {
  return items.map(({ text, inner }) => (inner ? text + textOf(inner) + CLOSERS[text]! : text)).join(" ");
}

/** Splits the items at these words. */
export function splitAt(items: readonly Item[], ...words: string[]): Item[][] {
  const parts: Item[][] = [[]];
  for (const item of items) {
    if (words.includes(item.word)) parts.push([]);
    else parts.at(-1)!.push(item);
  }
  return parts;
}

export function hasCaret(items: readonly Item[]): boolean {
  return items.some((item) => item.hasCaret);
}

/** The last part of a dotted name that starts the items, and the items after it. */
export function takeName(items: readonly Item[]): [name: string | undefined, rest: Item[]] {
  let last = 0;
  while (items[last + 1]?.word === ".") last += 2;
  return [items[last]?.name, items.slice(last + 1)];
}
