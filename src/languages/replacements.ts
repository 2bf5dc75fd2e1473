export interface Span {
  start: number;
  end: number;
}

export function splice(code: string, { start, end }: Span, replacement: string): string {
  return code.slice(0, start) + replacement + code.slice(end);
}

export interface Replacement extends Span {
  text: string;
}

/** Makes replacements that were all found in the same code. One that was found twice is made once. */
export function spliceAll(code: string, replacements: readonly Replacement[]): string {
  return [...new Map(replacements.map((each) => [each.start, each])).values()]
    .sort((a, b) => b.start - a.start)
    .reduce((edited, each) => splice(edited, each, each.text), code);
}

export function insertion(position: number, text: string): Replacement {
  return { start: position, end: position, text };
}
