import { characterClass } from "./character-classes.ts";

/** Whether a position between two characters is one that Java's `^`, `$` or `\b` matches. */
export type Anchor = (text: string, at: number) => boolean;

export function isLineBreak(code: number): boolean {
  return code === 10 || code === 13 || code === 0x85 || code === 0x2028 || code === 0x2029;
}

const splitsLineBreak: Anchor = (text, at) => text[at - 1] === "\r" && text[at] === "\n";

export const textStart: Anchor = (_, at) => at === 0;
export const textEnd: Anchor = (text, at) => at === text.length;

export const lineStart: Anchor = (text, at) =>
  at < text.length && (at === 0 || (isLineBreak(text.charCodeAt(at - 1)) && !splitsLineBreak(text, at)));

export const lineEnd: Anchor = (text, at) =>
  at === text.length || (isLineBreak(text.charCodeAt(at)) && !splitsLineBreak(text, at));

/** The end, or just before a line break that ends the text. */
export const lastLineEnd: Anchor = (text, at) =>
  at >= text.length - (text.endsWith("\r\n") ? 2 : 1) && lineEnd(text, at);

const isWordCharacter = characterClass(String.raw`[\p{L}\p{Nd}\p{Mn}_]`);

export const wordBoundary: Anchor = (text, at) =>
  isWordCharacter(text.codePointAt(at - 1) ?? 0) !== isWordCharacter(text.codePointAt(at) ?? 0);
