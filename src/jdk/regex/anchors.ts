import { characterClass, type CharacterTest } from "./character-classes.ts";

/** Whether a position between two characters is one that Java's `^`, `$` or `\b` matches. */
export type Anchor = (text: string, at: number, previousEnd: number) => boolean;

/** What depends on which characters end a line. */
interface Lines {
  isWithinLine: CharacterTest;
  start: Anchor;
  end: Anchor;
  /** The end, or just before a line break that ends the text. */
  lastEnd: Anchor;
}

function isLineBreak(code: number): boolean {
  return code === 10 || code === 13 || code === 0x85 || code === 0x2028 || code === 0x2029;
}

function splitsLineBreak(text: string, at: number): boolean {
  return text[at - 1] === "\r" && text[at] === "\n";
}

function isLineEnd(text: string, at: number): boolean {
  return at === text.length || (isLineBreak(text.charCodeAt(at)) && !splitsLineBreak(text, at));
}

export const ALL_LINES: Lines = {
  isWithinLine: (code) => !isLineBreak(code),
  start: (text, at) =>
    at < text.length && (at === 0 || (isLineBreak(text.charCodeAt(at - 1)) && !splitsLineBreak(text, at))),
  end: isLineEnd,
  lastEnd: (text, at) => at >= text.length - (text.endsWith("\r\n") ? 2 : 1) && isLineEnd(text, at),
};

export const UNIX_LINES: Lines = {
  isWithinLine: (code) => code !== 10,
  start: (text, at) => at < text.length && (at === 0 || text[at - 1] === "\n"),
  end: (text, at) => at === text.length || text[at] === "\n",
  lastEnd: (text, at) => at === text.length || (at === text.length - 1 && text[at] === "\n"),
};

export const textStart: Anchor = (_, at) => at === 0;

const isWordCharacter = characterClass(String.raw`[\p{L}\p{Nd}\p{Mn}_]`);

function isWordBoundary(text: string, at: number): boolean {
  const before = text.codePointAt(text.codePointAt(at - 2)! > 0xffff ? at - 2 : at - 1);
  return isWordCharacter(before ?? 0) !== isWordCharacter(text.codePointAt(at) ?? 0);
}

/** The escaped anchors, by the letter after the backslash. */
export const ESCAPED: Record<string, Anchor> = {
  A: textStart,
  z: (text, at) => at === text.length,
  b: isWordBoundary,
  B: (text, at) => !isWordBoundary(text, at),
  G: (_, at, previousEnd) => at === previousEnd,
};
