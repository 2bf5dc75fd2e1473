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
