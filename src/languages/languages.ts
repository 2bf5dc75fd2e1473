import { sqlToScript } from "../runtime/sql-script.ts";
import { LANGUAGE_IDS, type LanguageId, type Program } from "../workspace/workspace.ts";
import type { Language } from "./language.ts";
import { isSql } from "./sql/recognize.ts";

export const LANGUAGES: Record<LanguageId, Language> = {
  typescript: {
    name: "TypeScript",
    mainFile: "pipeline.ts",
    fileName: /\.[cm]?[jt]s$/i,
    recognizes: (text) => /^(import|\}).* from ["']tidemark["']/m.test(text),
    compile: async ([main]) => main!.text,
    loadTools: async () => (await import("./typescript/tools.ts")).tools,
  },
  sql: {
    name: "SQL",
    mainFile: "job.sql",
    fileName: /\.sql$/i,
    recognizes: isSql,
    compile: async ([main]) => sqlToScript(main!.text),
    loadTools: async () => (await import("./sql/tools.ts")).tools,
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
export function programOf(language: LanguageId, code: string, codeName = LANGUAGES[language].mainFile): Program {
  return { language, code, codeName, otherCode: [] };
}

/** The script that runs a program. Files that were kept from another language play no part in it. */
export function scriptOf({ language, code, codeName, otherCode }: Program): Promise<string> {
  const own = otherCode.filter(({ name }) => languageOfFile(name) === language);
  return LANGUAGES[language].compile([{ name: codeName, text: code }, ...own]);
}
