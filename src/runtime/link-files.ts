import { transform } from "sucrase";
import { PlanError } from "../engine/plan.ts";
import { scriptMessages } from "../messages/en/script.ts";
import { lineCount, lineOffsets } from "../messages/file-lines.ts";
import { quote } from "../types/text/show.ts";
import { announceVariables } from "./instrument-script.ts";
import type { SourceFile } from "./source-files.ts";
import { type ParseError, syntaxError } from "./syntax-error.ts";
import { tokenize } from "./tokenize.ts";
import { importCandidates } from "./typescript-files.ts";

/** Evaluates a file when it is first imported. In a cycle, its importers see the exports that it has so far. */
const LOADER =
  "const __loaded = [exports]; function __import(file) { " +
  "if (!__loaded[file]) __files()[file](__loaded[file] = {}); return __loaded[file]; }";

const lastPartOf = (name: string): string => name.slice(name.lastIndexOf("/") + 1);

function transpile(text: string): string {
  const { code } = transform(text, { transforms: ["typescript", "imports"], disableESTransforms: true });
  return code.replace(/^#!.*/, "");
}

/**
 * Finds the `require` calls that Sucrase wrote for relative imports. It uses tokens, so as to skip the same text in a
 * string.
 */
function relativeRequires(code: string): { specifier: string; start: number; end: number }[] {
  if (!/require\(['"]\./.test(code)) return [];
  return tokenize(code).flatMap(({ start, end }) => {
    if (end - start !== "require".length) return [];
    const [call, , specifier] = /^require\((['"])(\.\.?(?:\/.*?)?)\1\)/.exec(code.slice(start)) ?? [];
    return call ? { specifier: specifier!, start, end: start + call.length } : [];
  });
}

/** Returns the relative imports of a file, or none if it does not parse. */
export function relativeImportsOf(text: string): string[] {
  try {
    return relativeRequires(transpile(text)).map(({ specifier }) => specifier);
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

/**
 * Compiles the main file and all that it imports to one script. The files are concatenated, and lines keep their
 * numbers.
 */
export function linkFiles(files: readonly SourceFile[]): string {
  const codes = new Map<number, string>([[0, ""]]);
  for (const index of codes.keys()) {
    const file = files[index]!;
    const linesBefore = lineOffsets(files)[index]!;
    let code: string;
    try {
      code = announceVariables(transpile(file.text));
    } catch (error) {
      throw syntaxError(error as ParseError, linesBefore);
    }
    for (const { specifier, start, end } of relativeRequires(code).toReversed()) {
      const imported = fileImported(files, file, specifier);
      const line = linesBefore + lineCount(code.slice(0, start));
      if (imported === undefined) throw new PlanError(scriptMessages.noCodeFile(quote(specifier)), line);
      if (!codes.has(imported)) codes.set(imported, "");
      code = `${code.slice(0, start)}__import(${imported})${code.slice(end)}`;
    }
    codes.set(index, code);
  }
  if (codes.size === 1) return codes.get(0)!;
  const [main, ...others] = files.map(({ text }, index) => codes.get(index) ?? "\n".repeat(lineCount(text) - 1));
  const bodies = others.map((code) => `(exports) => {${code}\n}`);
  return `"use strict"; ${LOADER} {${main}\n} function __files() { return [undefined, ${bodies.join(", ")}]; }`;
}
