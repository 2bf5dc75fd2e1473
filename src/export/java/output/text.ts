// Java's source text: literals, names, comments and layout.

const LINE_WIDTH = 96;
const KEYWORDS = new Set(
  `_ abstract assert boolean break byte case catch char class const continue default do double else enum extends false
  final finally float for goto if implements import instanceof int interface long native new null package permits private
  protected public record return sealed short static strictfp super switch synchronized this throw throws transient true
  try var void volatile while yield`.split(/\s+/),
);
const ESCAPES: Record<string, string> = { '"': '\\"', "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t" };

export function stringLiteral(text: string): string {
  const escape = (found: string): string =>
    ESCAPES[found] ?? found.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return `"${text.replace(/["\\\p{C}\p{Zl}\p{Zp}]/gu, escape)}"`;
}

/** Java reads `\u` as an escape even in a comment, where it could end the line and start code. */
export function commentLines(text: string): string[] {
  return text.split(/\r\n|[\r\n]/).map((line) => `// ${line.replace(/\\(?=u)/g, "\\ ")}`.trimEnd());
}

const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{Nd}]+/gu) ?? [];
const capitalised = (word: string): string => word[0]!.toUpperCase() + word.slice(1);

export function pascalCase(text: string): string {
  return wordsOf(text)
    .map(capitalised)
    .join("")
    .replace(/^\p{Nd}+/u, "");
}

/** Returns a valid Java identifier, which is the name itself if Java allows that. */
export function identifier(name: string): string {
  if (KEYWORDS.has(name)) return `${name}Value`;
  if (/^[\p{L}_$][\p{L}\p{Nd}_$]*$/u.test(name)) return name;
  const joined = wordsOf(name).map(capitalised).join("");
  return /^\p{L}/u.test(joined) ? identifier(joined[0]!.toLowerCase() + joined.slice(1)) : `field${joined}`;
}

export function unusedName(name: string, isTaken: (name: string) => boolean): string {
  let unused = name;
  for (let count = 2; isTaken(unused); count++) unused = `${name}${count}`;
  return unused;
}

export const indent = (code: string, levels = 1): string => code.replace(/^(?=.)/gm, "    ".repeat(levels));

export function block(head: string, lines: readonly string[]): string {
  const body = lines.join("\n").replace(/^\n+/, "");
  return `${head && `${head} `}{${body && `\n${indent(body)}\n`}}`;
}

/** Members, with an empty line between them. */
export const classBody = (head: string, members: readonly string[]): string =>
  block(head, [members.filter(Boolean).join("\n\n")]);

/** Formats a call's arguments on one line if they fit, and otherwise one to a line. */
function argumentList(args: readonly string[]): string {
  const joined = args.join(", ");
  const [firstLine] = joined.split("\n");
  const isHugged = args.slice(0, -1).every((each) => !each.includes("\n")) && firstLine!.endsWith("{");
  const isShort = firstLine!.length <= LINE_WIDTH - 12;
  if (isShort && (isHugged || firstLine === joined || (args.length === 1 && firstLine!.endsWith("(")))) return joined;
  return `\n${indent(joined.length <= LINE_WIDTH && firstLine === joined ? joined : args.join(",\n"))}`;
}

export const call = (callee: string, ...args: string[]): string => `${callee}(${argumentList(args)})`;

/** The names in code that start with a capital and follow no dot, outside its strings and comments. */
export function classNamesIn(code: string): Set<string> {
  const found = code.matchAll(/"(?:[^"\\\n]|\\.)*"|\/\/.*|\/\*[^]*?\*\/|(?<![\p{L}\p{Nd}_$.])([A-Z]\w*)/gu);
  return new Set(Array.from(found, ([, name]) => name).filter((name) => name !== undefined));
}
