// Finds calls in a script's text, for edits that keep the rest of it as its author laid it out.

const STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\]|\\.)*`|\/\/.*|\/\*[^]*?\*\//g;

export interface Span {
  start: number;
  end: number;
}

/** From the name to just after the closing bracket. */
export interface Call extends Span {
  name: string;
  line: number;
  /** Just after the opening bracket. */
  open: number;
  args: Span[];
}

/** The code with the insides of strings and all comments blanked, at the same positions. */
export function bare(code: string): string {
  return code.replace(STRING_OR_COMMENT, (text) => text.replace(/[^\n]/g, text.startsWith("/") ? " " : '"'));
}

/** The comma-separated parts between a bracket and its partner, and the position after that. */
export function bracketed(text: string, open: number): { parts: Span[]; end: number } | undefined {
  const parts: Span[] = [];
  for (let [position, depth, start] = [open, 0, open]; position < text.length; position++) {
    const letter = text[position]!;
    if ("([{".includes(letter)) depth++;
    else if (")]}".includes(letter)) depth--;
    if (depth > 0 || (depth === 0 && letter !== ",")) continue;
    const part = text.slice(start, position);
    if (part.trim() !== "")
      parts.push({ start: position - part.trimStart().length, end: start + part.trimEnd().length });
    if (depth < 0) return { parts, end: position + 1 };
    start = position + 1;
  }
  return undefined;
}

/** `name` is a regular expression for what stands before the bracket and any type arguments. */
export function callsOf(code: string, name: string): Call[] {
  const text = bare(code);
  return [...text.matchAll(new RegExp(`\\b(${name})\\s*(?:<[^()]*>)?\\s*\\(`, "g"))].flatMap((match) => {
    const open = match.index + match[0].length;
    const inside = bracketed(text, open);
    const line = text.slice(0, match.index).split("\n").length;
    return inside ? { name: match[1]!, line, start: match.index, open, end: inside.end, args: inside.parts } : [];
  });
}

/** The only call on a line. */
export function callOnLine(code: string, name: string, line: number | undefined): Call | undefined {
  const calls = callsOf(code, name).filter((call) => call.line === line);
  return calls.length === 1 ? calls[0] : undefined;
}

export function splice(code: string, { start, end }: Span, replacement: string): string {
  return code.slice(0, start) + replacement + code.slice(end);
}

/** Adds a method call after another, on a line of its own if that one is. */
export function chainAfter(code: string, call: Call, addition: string): string {
  const [indent] = /\n[ \t]*(?=\.$)/.exec(code.slice(0, call.start)) ?? [""];
  return splice(code, { start: call.end, end: call.end }, `${indent}.${addition}`);
}
