import { javaToScript } from "../runtime/java-script.ts";
import { sqlToScript } from "../runtime/sql-script.ts";
import { typescriptToScript } from "../runtime/typescript-files.ts";
import { type CodeFile, type Contents, LANGUAGE_IDS, type LanguageId, type Program } from "../workspace/workspace.ts";
import { fileNameOf, isJava } from "./java/recognize.ts";
import type { Language } from "./language.ts";
import { isSql } from "./sql/recognize.ts";

export const LANGUAGES: Record<LanguageId, Language> = {
  typescript: {
    name: "TypeScript",
    mainFile: "pipeline.ts",
    fileName: /\.[cm]?[jt]s$/i,
    hasModules: true,
    recognizes: (text) => /^(import|\}).* from ["']tidemark["']/m.test(text),
    compile: async (files) => typescriptToScript(files),
    loadTools: async () => (await import("./typescript/tools.ts")).tools,
  },
  sql: {
    name: "SQL",
    mainFile: "job.sql",
    fileName: /\.sql$/i,
    hasModules: false,
    recognizes: isSql,
    compile: async ([main]) => sqlToScript(main!.text),
    loadTools: async () => (await import("./sql/tools.ts")).tools,
  },
  java: {
    name: "Java",
    mainFile: "Job.java",
    fileName: /\.java$/i,
    hasModules: true,
    recognizes: isJava,
    fileNameOf,
    compile: async (files, args) => javaToScript(files, args),
    loadTools: async () => (await import("./java/tools.ts")).tools,
  },
};

export function languageOfFile(name: string): LanguageId | undefined {
  return LANGUAGE_IDS.find((id) => LANGUAGES[id].fileName.test(name));
}

/** TypeScript is asked first, since it may have SQL in its strings. */
export function languageOfText(text: string): LanguageId | undefined {
  return LANGUAGE_IDS.find((id) => LANGUAGES[id].recognizes(text));
}

/** A program of one file. */
export function programOf(language: LanguageId, code: string, codeName = mainFileName(language, code)): Program {
  return { language, code, codeName, otherCode: [] };
}

export function mainFileName(language: LanguageId, code: string): string {
  const { fileNameOf, mainFile } = LANGUAGES[language];
  return fileNameOf?.(code) ?? mainFile;
}

/** A program's files, with the main one first. Files that were kept from another language are not among them. */
export function codeFilesOf({ language, code, codeName, otherCode }: Program): CodeFile[] {
  const others = LANGUAGES[language].hasModules ? otherCode : [];
  return [{ name: codeName, text: code }, ...others.filter(({ name }) => languageOfFile(name) === language)];
}

/** Replaces a program's files. */
export function withCodeFiles(program: Program, [main, ...others]: readonly CodeFile[]): Program {
  const own = new Set(codeFilesOf(program));
  const kept = program.otherCode.filter((file) => !own.has(file));
  const all = [...others, ...kept];
  const isSame = all.length === program.otherCode.length && all.every((file) => program.otherCode.includes(file));
  const otherCode = isSame ? program.otherCode : all;
  return { language: program.language, code: main!.text, codeName: main!.name, otherCode };
}

export function scriptOf(program: Program & Partial<Pick<Contents, "settings">>): Promise<string> {
  return LANGUAGES[program.language].compile(codeFilesOf(program), program.settings?.args ?? []);
}
