import { CODE_NAME } from "../workspace/format.ts";
import { baseName, type CodeFile, type Program } from "../workspace/workspace.ts";
import { languageOfFile, LANGUAGES } from "./languages.ts";

/** A program with more files has tabs for those that its main file names, and those that were looked at last. */
export const MOST_TABS = 6;

export type NameProblem = "missing" | "malformed" | "otherLanguage" | "taken";

/** What a file is called once the user has typed this. The language's ending may be left out. */
export function completedName({ language }: Program, typed: string): string {
  const name = typed.trim().replaceAll("\\", "/").replace(/^\.\//, "");
  const ending = LANGUAGES[language].mainFile.replace(/^\w+/, "");
  return name === "" || name.endsWith("/") || languageOfFile(name) ? name : name + ending;
}

/** Why a file cannot have a name. `oldName` is that of one that is being renamed. */
export function problemWithName(program: Program, name: string, oldName?: string): NameProblem | undefined {
  if (name === "") return "missing";
  if (!CODE_NAME.test(name) || baseName(name).startsWith(".")) return "malformed";
  if (languageOfFile(name) !== program.language) return "otherLanguage";
  const isTaken = name === program.codeName || program.otherCode.some((file) => file.name === name);
  return isTaken && name !== oldName ? "taken" : undefined;
}

const stemOf = ({ name }: CodeFile): string => baseName(name).replace(/\.\w+$/, "");
const wordsIn = ({ text }: CodeFile): Set<string> =>
  new Set([...(text.match(/[\p{L}\d_$]+/gu) ?? []), ...pathsIn(text)]);
/** The last part of each relative import, less its ending. A folder's import means its `index`. */
const pathsIn = (text: string): string[] =>
  [...text.matchAll(/["']\.\.?\/(?:[^"'\n]*\/)?([^"'\n/]*?)(?:\.[cm]?[jt]s)?["']/g)].flatMap(([, stem]) => [
    stem!,
    "index",
  ]);

/** The files whose names a file mentions. */
export function filesNamedIn(file: CodeFile, files: readonly CodeFile[]): CodeFile[] {
  const words = wordsIn(file);
  return files.filter((other) => other !== file && words.has(stemOf(other)));
}

/**
 * The main file and all that it may use, directly or not. It goes by words, and so errs towards too many. A file of
 * Java also counts if a class at its top level is named.
 */
export function usedFiles(files: readonly CodeFile[]): CodeFile[] {
  const names = new Map(
    files.map((file) => [
      file,
      [
        stemOf(file),
        ...Array.from(
          file.text.matchAll(/^(?:\w+ )*(?:class|record|enum|interface)\s+([\p{L}\d_$]+)/gmu),
          ([, name]) => name!,
        ),
      ],
    ]),
  );
  const used = new Set(files.slice(0, 1));
  for (const file of used) {
    const words = wordsIn(file);
    for (const other of files) if (names.get(other)!.some((name) => words.has(name))) used.add(other);
  }
  return [...used];
}
