import { type Phrase, plainText, say as sayAsIs, type Sentence } from "../sentence.ts";

const HAN = /\p{Script=Han}/u;
/** Full-width punctuation brings its own room. */
const ROOMY = /[\s\u3000-\u303f\uff00-\uffef“”‘’…]/;

function needsSpace(before: string | undefined, after: string | undefined): boolean {
  if (!before || !after || ROOMY.test(before) || ROOMY.test(after)) return false;
  return HAN.test(before) !== HAN.test(after);
}

/** Puts a space wherever a Chinese part meets a Latin one. Only the joints are touched, never a user's value. */
export function spaced(parts: Sentence): Sentence {
  let last: string | undefined;
  return parts.flatMap((part) => {
    const text = typeof part === "string" ? part : part.text;
    const isApart = needsSpace(last, text[0]);
    last = text.at(-1) ?? last;
    return isApart ? [" ", part] : [part];
  });
}

/** A gap may begin or end in either script, so templates leave the spaces around their gaps to this. */
export function say(strings: TemplateStringsArray, ...parts: Phrase[]): Sentence {
  return spaced(sayAsIs(strings, ...parts));
}

/** As `say`, for plain text. Numbers get thousands separators, so a line or a timestamp goes in as a string. */
export function write(strings: TemplateStringsArray, ...parts: Phrase[]): string {
  return plainText(say(strings, ...parts));
}

// Chinese has one word for a row and a line, and 第 5 行 by itself is always a row. A file's line 5 is seldom its row 5.

export function codeLine(line: number): string {
  return `代码第 ${line} 行`;
}

/** One or more lines of a data file, counted as an editor counts them. */
export function textLine(...lines: number[]): string {
  return `文本行 ${lines.join("、")}`;
}

export const GLOBAL_WINDOW = "全局窗口";

/** A range needs the noun before it, and the global window's name has it already. */
export function theWindow(name: Phrase): Sentence {
  return write`${name}`.startsWith(GLOBAL_WINDOW) ? say`${name}` : say`窗口${name}`;
}
