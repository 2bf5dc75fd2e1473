import { hasPathTo } from "../../languages/file-names.ts";
import { LANGUAGES } from "../../languages/languages.ts";
import type { DataFile, LanguageId } from "../../workspace/workspace.ts";
import type { WorkspaceDocument } from "../store/document.ts";

/** In less code than this, one key may change most of the lines. */
const FEWEST_LINES = 4;

export function pastedName(language: LanguageId, code: string): string {
  const { fileNameOf, mainFile } = LANGUAGES[language];
  return fileNameOf?.(code) ?? mainFile.replace(/^\w+/, "pasted");
}

/** Whether an edit replaced the whole text, or put several lines into an empty editor. */
export function replacesAll(before: string, after: string): boolean {
  return before.trim() === "" ? linesOf(after).size > 1 : isOtherJob(before, after);
}

/** Whether the code is another job rather than an edit: the two share less than half the lines of the shorter. */
export function isOtherJob(before: string, after: string): boolean {
  const [old, now] = [linesOf(before), linesOf(after)];
  const shared = [...now].filter((line) => old.has(line)).length;
  return old.size >= FEWEST_LINES && 2 * shared < Math.min(old.size, now.size);
}

function linesOf(code: string): Set<string> {
  return new Set(code.match(/\S.*/g));
}

export function stemOf(name: string): string {
  return name.replace(/\.\w+$/, "");
}

/** The files that another job may take along. A table called `clicks` is not meant to read a TypeScript example's file. */
export function filesOnOffer(document: WorkspaceDocument, language: LanguageId, code: string): DataFile[] {
  const { example, original, files } = document;
  const isForeign = example !== undefined && original.language !== language;
  return files.filter(
    ({ name }) => !isForeign || hasPathTo(code, name) || !original.files.some((own) => own.name === name),
  );
}
