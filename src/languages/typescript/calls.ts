import { insertion, type Replacement, type Span } from "../replacements.ts";

// Finds calls in a script's text, for edits that keep the rest of it as its author laid it out.

const STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\]|\\.)*`|\/\/.*|\/\*[^]*?\*\//g;
const DECLARATION = /\b(?:const|let|var|function|class)\s+([\w$]+)/g;
/** Matches a named function up to the start of its parameters. */
const FUNCTION_HEAD =
  /\b(?:function\s+([\w$]+)|(?:const|let|var)\s+([\w$]+)\s*=\s*(?:function\b)?)\s*(?:<[^()]*>\s*)?(?:\(|(?=[\w$]+\s*=>))/g;

/** A call, from its name to just after its closing bracket. */
export interface Call extends Span {
  name: string;
  line: number;
  /** The position just after the opening bracket. */
  open: number;
  args: Span[];
}

/** The code with the insides of strings and all comments blanked, at the same positions. */
export function blankStringsAndComments(code: string): string {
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
  const text = blankStringsAndComments(code);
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

/** Adds a method call after another, on its own line if the other call has its own line. */
export function chainAfter(code: string, call: Call, addition: string): Replacement {
  const [indent] = /\n[ \t]*(?=\.$)/.exec(code.slice(0, call.start)) ?? [""];
  return insertion(call.end, `${indent}.${addition}`);
}

/** The declarations of the variables, functions and classes that a part of the code names. */
export function declarationsNamedIn(code: string, { start, end }: Span): Span[] {
  const text = blankStringsAndComments(code);
  const names = new Set(namesIn(text, { start, end }));
  return [...text.matchAll(DECLARATION)]
    .filter(([, name]) => names.has(name!))
    .map(({ index }) => ({ start: index, end: endOfStatement(text, index) }));
}

function namesIn(text: string, { start, end }: Span): string[] {
  return text.slice(start, end).match(/(?<![\w$.])[A-Za-z_$][\w$]*/g) ?? [];
}

/** Whether a part of the code depends on a parameter of a function that is used in several places. */
export function variesByCaller(code: string, part: Span): boolean {
  const text = blankStringsAndComments(code);
  const used = namesIn(text, part);
  if (used.length === 0) return false;
  return [...text.slice(0, part.start).matchAll(FUNCTION_HEAD)].some(({ 0: head, 1: plain, 2: assigned, index }) => {
    const [name, start] = [plain ?? assigned, index + head.length];
    const end = head.endsWith("(") ? bracketed(text, start)?.end : start + text.slice(start).indexOf("=>");
    if (end === undefined || !/^\s*(?::[^=;{]*)?(?:=>|\{)/.test(text.slice(end))) return false;
    if (endOfStatement(text, index) < part.end) return false;
    const everywhere = namesIn(text, { start: 0, end: text.length });
    const uses = everywhere.filter((each) => each === name).length - 1;
    // Callers that pass no arguments all get the same value.
    const emptyCalls = [...text.matchAll(/(?<![\w$.])([\w$]+)\s*\(\s*\)/g)].filter((call) => call[1] === name);
    if (uses <= 1 || emptyCalls.length === uses) return false;
    // Types and classes such as `Duration` start with a capital.
    const varying = new Set(namesIn(text, { start, end }).filter((each) => !/^[A-Z]/.test(each)));
    for (const { 1: local, index: at } of text.slice(end, part.start).matchAll(DECLARATION)) {
      const declaration = { start: end + at, end: endOfStatement(text, end + at) };
      if (namesIn(text, declaration).some((each) => varying.has(each))) varying.add(local!);
    }
    return used.some((each) => varying.has(each));
  });
}

/** A statement ends at a semicolon, or before a line that starts with a word and does not continue an expression. */
function endOfStatement(text: string, start: number): number {
  const boundary = /[([{]|[;)\]}]|(?<![=>,?:.\s])\s*\n\s*(?=\w)/g;
  boundary.lastIndex = start;
  for (let match = boundary.exec(text); match; match = boundary.exec(text)) {
    if (!/[([{]/.test(match[0])) return match.index;
    boundary.lastIndex = bracketed(text, match.index + 1)?.end ?? text.length;
  }
  return text.length;
}
