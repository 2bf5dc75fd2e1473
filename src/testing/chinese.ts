export const HAN = /\p{sc=Han}/u;

const FLAWS = {
  "a hole": /undefined|NaN|\[object/,
  "a missing space": /\p{sc=Han}[\w[(−]|[\w\])]\p{sc=Han}/u,
  "a needless space": / {2}|\p{sc=Han} \p{sc=Han}| [，。：；、（）]|[，。：；、（）] (?![·→↓])/u,
  "English punctuation": /\p{sc=Han}[,.:;?]|[,:;] \p{sc=Han}/u,
  "English words": /\b[a-z]{2,} [a-z]{2,} [a-z]{2,}\b/,
};

/** What is wrong with the way that a Chinese text is written. */
export function flawsOf(text: string): string[] {
  // After these words, `undefined` is JavaScript's value and not a missing argument.
  const checked = text.replace(/([是或和有]) undefined ?/g, "$1空");
  return Object.entries(FLAWS).flatMap(([flaw, pattern]) => (pattern.test(checked) ? flaw : []));
}

/** Each "line 5" of an English text that its Chinese does not mark as a line, and that a reader would take for row 5. */
export function unmarkedLines(english: string, chinese: string): string[] {
  return [...english.matchAll(/\blines? (\d+)/gi)]
    .filter(([, line]) => !new RegExp(`(代码第 |代码位置：|文本行 )${line}\\b`).test(chinese))
    .map(([phrase]) => `"${phrase}" as a row`);
}
