import { COMPLETION_MARK } from "./completion-mark.ts";
import { MOST_CHARACTERS } from "./limits.ts";
import { splitUnits } from "./outline.ts";
import { parseTokens } from "./parser.ts";
import { JavaSyntaxError } from "./syntax-error.ts";
import { CLOSERS, openBrackets, tokenize } from "./tokens.ts";

const MOST_CLOSERS = 4;

/**
 * The text with the mark in place of the word at the cursor, and with what a half-typed line lacks in order to parse.
 * Undefined where no name can stand, or if no repair helps.
 */
export function withCompletionMark(text: string, cursor: number): string | undefined {
  if (text.length > MOST_CHARACTERS) return undefined;
  const tokens = tokenize(text, { keepsComments: true });
  const touched = tokens.find(({ start, end }) => start < cursor && cursor <= end);
  const isWord = touched?.kind === "identifier" || touched?.kind === "keyword";
  if (touched && !isWord && touched.kind !== "symbol") return undefined;

  const [start, end] = isWord ? [touched.start, touched.end] : [cursor, cursor];
  const before = text.slice(0, start) + COMPLETION_MARK;
  const [rest] = /^(?:(?!\/\/).)*/.exec(text.slice(end))!;
  const after = text.slice(end + rest.length);
  const open = openBrackets(tokens, tokens.filter((token) => token.start < start).length).reverse();
  const closers = open.slice(0, MOST_CLOSERS).map((place) => CLOSERS.get(tokens[place]!.text)!);
  const endings = ["", ...closers.map((_, count) => closers.slice(0, count + 1).join(""))].flatMap((closing) =>
    // The next line could be taken for the rest of a declaration, unless this one is ended first.
    /^\s*[\w$]/.test(after) && !rest.includes(";") ? [`${closing};`, closing] : [closing, `${closing};`],
  );
  // The line is ended after the rest of it, before that, or without it.
  const repairs = [...endings.map((ending) => rest + ending), ...endings.map((ending) => ending + rest), ...endings];
  return Array.from(new Set(repairs), (repair) => before + repair + after).find(parses);
}

/** This spares each failed repair the search for its mistake. */
function parses(text: string): boolean {
  try {
    return splitUnits(tokenize(text)).every(({ tokens }) => parseTokens(tokens));
  } catch (error) {
    if (error instanceof JavaSyntaxError) return false;
    throw error;
  }
}
