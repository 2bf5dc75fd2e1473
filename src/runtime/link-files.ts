import { transform } from "sucrase";
import { PlanError } from "../engine/plan.ts";
import { scriptMessages } from "../messages/en/script.ts";
import { lineCount, lineOffsets } from "../messages/file-lines.ts";
import { quote } from "../types/show.ts";
import type { SourceFile } from "./source-files.ts";
import { type ParseError, syntaxError } from "./syntax-error.ts";
import { importCandidates } from "./typescript-files.ts";

/** How Sucrase writes a relative import. */
const RELATIVE_IMPORT = /(?<![\w$.'"`])require\((['"])(\.\.?(?:\/[^'"\n]*)?)\1\)/g;

/** Evaluates a file when it is first imported. In a cycle, its importers see the exports that it has so far. */
const LOADER =
  "const __loaded = [exports]; function __import(file) { " +
  "if (!__loaded[file]) __files()[file](__loaded[file] = {}); return __loaded[file]; }";

const lastPartOf = (name: string): string => name.slice(name.lastIndexOf("/") + 1);

function transpile(text: string): string {
  const { code } = transform(text, { transforms: ["typescript", "imports"], disableESTransforms: true });
  return code.replace(/^#!.*/, "");
}

/** The relative imports of a file. One that does not parse has none. */
export function relativeImportsOf(text: string): string[] {
  try {
    return Array.from(transpile(text).matchAll(RELATIVE_IMPORT), ([, , specifier]) => specifier!);
  } catch {
    return [];
  }
}

/** A file that was dropped without its folder is found by the last part of its name. */
function fileImported(files: readonly SourceFile[], importer: SourceFile, specifier: string): number | undefined {
  const candidates = importCandidates(importer.name, specifier);
  return [
    ...candidates.map((candidate) => files.findIndex(({ name }) => name === candidate)),
    ...candidates.map((candidate) => files.findIndex(({ name }) => name === lastPartOf(candidate))),
  ].find((index) => index >= 0);
}

/** The JavaScript of the main file and of all that it imports. The files lie end to end, and lines keep their numbers. */
export function linkFiles(files: readonly SourceFile[]): string {
  const codes = new Map<number, string>([[0, ""]]);
  for (const index of codes.keys()) {
    const file = files[index]!;
    const linesBefore = lineOffsets(files)[index]!;
    let code: string;
    try {
      code = transpile(file.text);
    } catch (error) {
      throw syntaxError(error as ParseError, linesBefore);
    }
    const linked = code.replace(RELATIVE_IMPORT, (_call, _quote, specifier: string, offset: number) => {
      const imported = fileImported(files, file, specifier);
      const line = linesBefore + lineCount(code.slice(0, offset));
      if (imported === undefined) throw new PlanError(scriptMessages.noCodeFile(quote(specifier)), line);
      if (!codes.has(imported)) codes.set(imported, "");
      return `__import(${imported})`;
    });
    codes.set(index, linked);
  }
  if (codes.size === 1) return codes.get(0)!;
  const [main, ...others] = files.map(({ text }, index) => codes.get(index) ?? "\n".repeat(lineCount(text) - 1));
  const bodies = others.map((code) => `(exports) => {${code}\n}`);
  return `"use strict"; ${LOADER} {${main}\n} function __files() { return [undefined, ${bodies.join(", ")}]; }`;
}
