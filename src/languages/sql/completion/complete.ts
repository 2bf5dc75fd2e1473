import { AGGREGATE_NAMES } from "../../../sql/aggregates/typing.ts";
import { FUNCTION_NAMES } from "../../../sql/expressions/typing.ts";
import { KEYWORDS, quoteName, TYPE_NAMES } from "../../../sql/syntax/keywords.ts";
import { LONGEST_SCRIPT } from "../../../sql/syntax/limits.ts";
import { type Token, tokenize } from "../../../sql/syntax/tokens.ts";
import { logicalName } from "../../../types/model/logical.ts";
import { type Wanted, wantedIn } from "./context.ts";
import { CARET, hasCaret, outline } from "./outline.ts";
import { type Column, tablesOf, WINDOW_FUNCTIONS } from "./relations.ts";

export interface Suggestion {
  kind: "column" | "table" | "function" | "type" | "keyword";
  /** The name as the script has to write it. */
  text: string;
  /** A column's type, or a table's columns. */
  detail?: string;
}

export interface Completion {
  /** The part of the script that a suggestion replaces. */
  start: number;
  end: number;
  /** The suggestions, likeliest first. */
  suggestions: Suggestion[];
}

const GROUP_WINDOW_FUNCTIONS = ["TUMBLE", "HOP", "SESSION"].flatMap((window) =>
  ["", "_START", "_END", "_ROWTIME", "_PROCTIME"].map((property) => window + property),
);
const FUNCTIONS = [...new Set([...FUNCTION_NAMES, ...AGGREGATE_NAMES, ...GROUP_WINDOW_FUNCTIONS])].sort();
/** Where a keyword may stand, so may a new alias, and Enter after a short one must not turn it into a keyword. */
const LONGEST_SHORT_ALIAS = 2;

/** What can be written at an offset. It runs nothing, and works on incomplete or invalid statements. */
export function complete(script: string, offset: number): Completion {
  const tokens = script.length > LONGEST_SCRIPT ? [] : tokenize(script);
  const current = tokens.find((token) => token.kind !== "symbol" && holds(token, offset));
  const isUnclosedName = current?.kind === "unclosed" && current.text.startsWith("`");
  const isName = isUnclosedName || current?.kind === "word" || current?.kind === "quoted";
  const start = current?.start ?? offset;
  const end = current?.kind === "quoted" ? current.end : offset;
  if (current && !isName) return { start: offset, end: offset, suggestions: [] };

  // An unclosed backtick hides the rest of its line, which may have the FROM clause.
  const after = isUnclosedName ? tokenize(script.slice(offset)) : tokens.filter((token) => token.start >= offset);
  const items = [...tokens.filter((token) => token.end <= start), CARET, ...after];
  const statements = outline(items.filter((item) => !("kind" in item) || item.kind !== "comment"));
  const position = statements.findIndex(hasCaret);
  const wanted = wantedIn(statements[position]!, tablesOf(statements.slice(0, position)));

  const typed = script.slice(start, offset);
  const suggestions = suggestionsFor(wanted, typed);
  if (!typed.startsWith("`")) return { start, end, suggestions };
  const names = suggestions.filter(({ kind }) => kind === "column" || kind === "table");
  return {
    start,
    end,
    suggestions: names.map((each) => (each.text.startsWith("`") ? each : { ...each, text: `\`${each.text}\`` })),
  };
}

/** A caret at the end of a word, or of anything that goes on to the end of its line, is still in it. */
function holds({ kind, text, start, end }: Token, offset: number): boolean {
  const isClosed = kind === "string" || kind === "quoted" || (kind === "comment" && text.startsWith("/*"));
  return start < offset && offset <= (isClosed ? end - 1 : end);
}

function suggestionsFor(wanted: Wanted, typed: string): Suggestion[] {
  const words = (kind: Suggestion["kind"], all: readonly string[]): Suggestion[] =>
    all
      .filter(
        (word) =>
          word.startsWith(typed.toUpperCase()) || (kind === "function" && word.includes(`_${typed.toUpperCase()}`)),
      )
      .map((word) => ({ kind, text: /^[a-z][^A-Z]*$/.test(typed) ? word.toLowerCase() : word }));
  switch (wanted.kind) {
    case "newName":
      return [];
    case "keyword": {
      const isShort = /^[a-z]/.test(typed) && typed.length <= LONGEST_SHORT_ALIAS;
      return isShort ? [] : words("keyword", KEYWORDS);
    }
    case "type":
      return [...words("type", TYPE_NAMES), ...words("keyword", ["AS"])];
    case "column":
      return columnSuggestions(wanted.columns);
    case "table":
      return [
        ...Array.from(wanted.tables, ([name, columns]) => tableSuggestion(name, columns)),
        ...(wanted.isInput
          ? [...words("function", WINDOW_FUNCTIONS), ...words("keyword", ["TABLE", "UNNEST", "LATERAL"])]
          : []),
      ];
    case "expression":
      return [
        ...columnSuggestions(wanted.inputs.flatMap(({ columns }) => columns)),
        ...wanted.inputs.flatMap(({ name, columns }) => (name === undefined ? [] : tableSuggestion(name, columns))),
        ...words(
          "function",
          FUNCTIONS.filter((name) => !KEYWORDS.includes(name)),
        ),
        ...words("keyword", KEYWORDS),
      ];
  }
}

function tableSuggestion(name: string, columns: readonly Column[]): Suggestion {
  return { kind: "table", text: quoteName(name), detail: columns.map((column) => column.name).join(", ") };
}

function columnSuggestions(columns: readonly Column[]): Suggestion[] {
  const types = new Map<string, Column["type"]>();
  for (const { name, type } of columns) if (!types.has(name)) types.set(name, type);
  return Array.from(types, ([name, type]) => ({
    kind: "column",
    text: quoteName(name),
    detail: type && logicalName(type),
  }));
}
