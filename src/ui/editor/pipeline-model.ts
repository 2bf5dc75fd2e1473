import {
  ModuleKind,
  ModuleResolutionKind,
  ScriptTarget,
  typescriptDefaults,
} from "monaco-editor/languages/features/typescript/register";
import apiDeclarations from "virtual:api-declarations";
import type { CodeFile, LanguageId } from "../../workspace/workspace.ts";
import { JAVA } from "./java-language.ts";
import { monaco } from "./monaco.ts";
import { SQL } from "./sql-language.ts";

/** A pipeline has no DOM, which is where TypeScript declares `console`. */
const GLOBALS = `declare const console: {
  log(...values: unknown[]): void;
  info(...values: unknown[]): void;
  warn(...values: unknown[]): void;
  error(...values: unknown[]): void;
  debug(...values: unknown[]): void;
};`;

/** TypeScript's `ModuleDetectionKind.Force`, which Monaco does not export. It allows `await` before any import. */
const ALWAYS_A_MODULE = 3;

typescriptDefaults.setCompilerOptions({
  strict: true,
  target: ScriptTarget.ESNext,
  lib: ["es2023"],
  module: ModuleKind.ESNext,
  moduleResolution: ModuleResolutionKind.NodeJs,
  moduleDetection: ALWAYS_A_MODULE,
  allowNonTsExtensions: true,
  allowImportingTsExtensions: true,
});

const LIBRARIES = [
  { filePath: "file:///globals.d.ts", content: GLOBALS },
  ...Object.entries(apiDeclarations).map(([path, content]) => ({
    filePath: `file:///node_modules/tidemark/${path}`,
    content,
  })),
];
typescriptDefaults.setExtraLibs(LIBRARIES);

/** What Monaco calls each language. */
export const MONACO_LANGUAGES: Record<LanguageId, string> = { typescript: "typescript", sql: SQL, java: JAVA };

let modelCount = 0;
let importable: readonly CodeFile[] = [];

export function folderOf(fileName: string): string {
  return fileName.slice(0, fileName.lastIndexOf("/") + 1);
}

/** A text model that is checked against the API's declarations. It is in its file's folder, for relative imports. */
export function createPipelineModel({ name, text }: CodeFile, language: LanguageId): monaco.editor.ITextModel {
  const uri = monaco.Uri.file(`/program/${folderOf(name)}edited-${++modelCount}.ts`);
  const model = monaco.editor.createModel(text, MONACO_LANGUAGES[language], uri);
  // Offsets from the plain editor count a line break as one character.
  model.setEOL(monaco.editor.EndOfLineSequence.LF);
  return model;
}

/** Makes these files importable. That restarts TypeScript's checker, so edits to the shown file are ignored. */
export function setImportable(files: readonly CodeFile[], shownName: string): void {
  const isKnown = ({ name, text }: CodeFile, place: number): boolean =>
    name === importable[place]!.name && (name === shownName || text === importable[place]!.text);
  if (files.length === importable.length && files.every(isKnown)) return;
  importable = files;
  const own = files.map(({ name, text }) => ({
    filePath: monaco.Uri.file(`/program/${name.endsWith(".ts") ? name : name.replace(/(\.js)?$/, ".ts")}`).toString(),
    content: text,
  }));
  typescriptDefaults.setExtraLibs([...LIBRARIES, ...own]);
}
