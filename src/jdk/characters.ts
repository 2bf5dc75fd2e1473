// Most of Flink's functions count code points, and JavaScript counts UTF-16 units. They differ only where there are surrogates.

const SURROGATE = /[\ud800-\udfff]/;

export function characterCount(text: string): number {
  return SURROGATE.test(text) ? [...text].length : text.length;
}

export function sliceCharacters(text: string, start: number, end?: number): string {
  return SURROGATE.test(text) ? [...text].slice(start, end).join("") : text.slice(start, end);
}

export function reverseCharacters(text: string): string {
  return [...text].reverse().join("");
}

/**
 * Finds a part's first occurrence at or after a position. Positions count characters from 0, and -1 means not found.
 */
export function indexOfCharacters(text: string, part: string, from: number): number {
  if (!SURROGATE.test(text)) return text.indexOf(part, from);
  const index = text.indexOf(part, sliceCharacters(text, 0, Math.max(from, 0)).length);
  return index < 0 ? index : characterCount(text.slice(0, index));
}

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function utf8Bytes(text: string): Uint8Array {
  return encoder.encode(text);
}

export function utf8Text(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

/** Half of a surrogate pair has no UTF-8, so Java writes a question mark for it. */
export function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, "?");
}

export function hexOf(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
