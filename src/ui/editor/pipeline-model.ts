import {
  ModuleKind,
  ModuleResolutionKind,
  ScriptTarget,
  typescriptDefaults,
} from "monaco-editor/languages/features/typescript/register";
import apiDeclarations from "virtual:api-declarations";
import type { LanguageId } from "../../workspace/workspace.ts";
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
});

typescriptDefaults.setExtraLibs([
  { filePath: "file:///globals.d.ts", content: GLOBALS },
  ...Object.entries(apiDeclarations).map(([path, content]) => ({
    filePath: `file:///node_modules/tidemark/${path}`,
    content,
  })),
]);

/** What Monaco calls each language. */
export const MONACO_LANGUAGES: Record<LanguageId, string> = { typescript: "typescript", sql: SQL };

let modelCount = 0;

/** A text model that is checked against the API's declarations. */
export function createPipelineModel(code: string, language: LanguageId): monaco.editor.ITextModel {
  const model = monaco.editor.createModel(
    code,
    MONACO_LANGUAGES[language],
    monaco.Uri.file(`/pipeline-${++modelCount}.ts`),
  );
  // Offsets from the plain editor count a line break as one character.
  model.setEOL(monaco.editor.EndOfLineSequence.LF);
  return model;
}
