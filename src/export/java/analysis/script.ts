import ts from "typescript";
import apiDeclarations from "virtual:api-declarations";
import { commentLines } from "../output/text.ts";

const LANGUAGE = import.meta.glob<string>(
  ["/node_modules/typescript/lib/lib.{es5,es201*,es202[0-3]*,decorators*}.d.ts", "!**/*.full.d.ts"],
  { query: "?raw", import: "default", eager: true },
);
const USED_BEFORE_ASSIGNED = 2454;
const SCRIPT = "/pipeline.ts";
const DECLARATIONS = new Map([
  ["/console.d.ts", "declare const console: Record<'log' | 'warn' | 'error', (...values: unknown[]) => void>;"],
  ...Object.entries(LANGUAGE).map(([path, text]) => [path.slice(path.lastIndexOf("/")), text] as const),
  ...Object.entries(apiDeclarations).map(([path, text]) => [`/node_modules/tidemark/${path}`, text] as const),
]);
const OPTIONS: ts.CompilerOptions = {
  strict: true,
  types: [],
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
};

const parsed = new Map<string, ts.SourceFile>();

function declarationFile(path: string): ts.SourceFile | undefined {
  const text = DECLARATIONS.get(path);
  if (text !== undefined && !parsed.has(path)) parsed.set(path, ts.createSourceFile(path, text, OPTIONS.target!));
  return parsed.get(path);
}

export interface Script {
  file: ts.SourceFile;
  checker: ts.TypeChecker;
  /** For each of the file's lines, from 0, the line that the user wrote it on. */
  lines: readonly number[];
  /** Whether the checker finds that this use of a variable may come before its first assignment. */
  mayBeUnset(use: ts.Identifier): boolean;
}

const writtenLines = new WeakMap<ts.SourceFile, readonly number[]>();

export function parseScript(source: string, origins?: readonly number[]): Script {
  const file = ts.createSourceFile(SCRIPT, source, OPTIONS.target!, true);
  const lines = origins ?? file.getLineStarts().map((_, line) => line + 1);
  writtenLines.set(file, lines);
  const program = ts.createProgram([SCRIPT, "/console.d.ts"], OPTIONS, {
    getSourceFile: (path) => (path === SCRIPT ? file : declarationFile(path)),
    readFile: (path) => DECLARATIONS.get(path),
    fileExists: (path) => DECLARATIONS.has(path),
    getDefaultLibFileName: () => "/lib.es2023.d.ts",
    getCurrentDirectory: () => "/",
    getCanonicalFileName: (path) => path,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => "\n",
    writeFile() {},
  });
  const mayBeUnset = (use: ts.Identifier): boolean =>
    program
      .getSemanticDiagnostics(file)
      .some(({ code, start }) => code === USED_BEFORE_ASSIGNED && start === use.getStart());
  return { file, lines, checker: program.getTypeChecker(), mayBeUnset };
}

export function lineOf(node: ts.Node, position = node.getStart()): number {
  const file = node.getSourceFile();
  return writtenLines.get(file)![file.getLineAndCharacterOfPosition(position).line]!;
}

/** Removes the parentheses and type assertions around an expression. They have no effect at run time. */
export function unwrap(node: ts.Expression): ts.Expression {
  const isWrapper =
    ts.isParenthesizedExpression(node) ||
    ts.isAssertionExpression(node) ||
    ts.isSatisfiesExpression(node) ||
    ts.isNonNullExpression(node);
  return isWrapper ? unwrap(node.expression) : node;
}

export function descendantsOf(node: ts.Node, found: ts.Node[] = []): ts.Node[] {
  found.push(node);
  node.forEachChild((child) => void descendantsOf(child, found));
  return found;
}

function asJava(source: string, ranges: readonly ts.CommentRange[] = []): string[] {
  return ranges.flatMap(({ pos, end, kind }) => {
    if (kind === ts.SyntaxKind.SingleLineCommentTrivia)
      return commentLines(source.slice(pos + 2, end).replace(/^ /, ""));
    return commentLines(
      source
        .slice(pos + 2, end - 2)
        .replace(/^[ \t]*\*? ?/gm, "")
        .trim(),
    );
  });
}

/** The comments on the lines above what starts at `position`. */
export function commentsAbove(node: ts.Node, position = node.getFullStart()): string[] {
  const { text } = node.getSourceFile();
  return asJava(text, ts.getLeadingCommentRanges(text, position));
}

/** Returns the comments that follow a node on its last line. */
export function commentsAfter(node: ts.Node): string[] {
  const { text } = node.getSourceFile();
  return asJava(text, ts.getTrailingCommentRanges(text, node.end + Number(text[node.end] === ",")));
}

export function withComments(node: ts.Node, java: string): string {
  const after = commentsAfter(node).join(" ");
  return [...commentsAbove(node), [java, after].filter(Boolean).join(" ")].filter(Boolean).join("\n");
}

export function followsEmptyLine(node: ts.Node): boolean {
  return /\n\s*\n/.test(node.getFullText().slice(0, node.getLeadingTriviaWidth()));
}

export type FunctionNode = ts.FunctionLikeDeclaration & { body: ts.ConciseBody };

export function isFunction(node: ts.Node): node is FunctionNode {
  return ts.isFunctionLike(node) && "body" in node && node.body !== undefined;
}
