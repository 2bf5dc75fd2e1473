import { CODE_NAME } from "../workspace/format.ts";
import { baseName, type CodeFile, type Program } from "../workspace/workspace.ts";
import { languageOfFile, LANGUAGES } from "./languages.ts";

/**
 * With more files than this, a program has tabs only for those that its main file names and those that were viewed
 * last.
 */
export const MOST_TABS = 6;

export type NameProblem = "missing" | "malformed" | "otherLanguage" | "taken";

/** The full file name for what the user typed, who may leave out the language's extension. */
export function completedName({ language }: Program, typed: string): string {
  const name = typed.trim().replaceAll("\\", "/").replace(/^\.\//, "");
  const ending = LANGUAGES[language].mainFile.replace(/^\w+/, "");
  return name === "" || name.endsWith("/") || languageOfFile(name) ? name : name + ending;
}

/** Why a file cannot have a name. `oldName` is the current name of a file that is being renamed. */
export function problemWithName(program: Program, name: string, oldName?: string): NameProblem | undefined {
  if (name === "") return "missing";
  if (!CODE_NAME.test(name) || baseName(name).startsWith(".")) return "malformed";
  if (languageOfFile(name) !== program.language) return "otherLanguage";
  const isTaken = name === program.codeName || program.otherCode.some((file) => file.name === name);
  return isTaken && name !== oldName ? "taken" : undefined;
}

const TOP_LEVEL_CLASS = /^(?:\w+ )*(?:class|record|enum|interface)\s+([\p{L}\d_$]+)/gmu;
/** Matches a relative path. The group is the path's last part without its extension. */
const RELATIVE_PATH = /["']\.\.?\/(?:[^"'\n]*\/)?([^"'\n/]*?)(?:\.[cm]?[jt]s)?["']/g;

const packageOf = ({ text }: CodeFile): string | undefined => /^\s*package\s+([\w.]+)/m.exec(text)?.[1];

/** Indexes files by each name that code may refer to them by: the file's own, and those of its top-level classes. */
function filesByName(files: readonly CodeFile[]): Map<string, CodeFile[]> {
  const byName = new Map<string, CodeFile[]>();
  for (const file of files) {
    const classes = Array.from(file.text.matchAll(TOP_LEVEL_CLASS), ([, name]) => name!);
    for (const name of new Set([baseName(file.name).replace(/\.\w+$/, ""), ...classes]))
      byName.set(name, [...(byName.get(name) ?? []), file]);
  }
  return byName;
}

/**
 * The files that a file refers to. It only matches words, and so may find too many. Among classes with one name, it
 * takes those that the file can see.
 */
function namedIn(file: CodeFile, byName: ReadonlyMap<string, CodeFile[]>): CodeFile[] {
  // An import of a folder means its index.
  const imported = [...file.text.matchAll(RELATIVE_PATH)].flatMap(([, stem]) => [stem!, "index"]);
  return [...new Set([...(file.text.match(/[\p{L}\d_$]+/gu) ?? []), ...imported])].flatMap((word) => {
    const named = byName.get(word) ?? [];
    const visible = named.filter((other) => {
      const home = packageOf(other);
      return home === packageOf(file) || [word, "*"].some((last) => file.text.includes(`${home}.${last}`));
    });
    return visible.length > 0 ? visible : named;
  });
}

/** The other files that the main file names. It is fast, since it matches only file names. */
export function namedInMain(files: readonly CodeFile[]): CodeFile[] {
  const [main] = files as [CodeFile];
  const mentioned = files.filter(({ name }) => main.text.includes(baseName(name).replace(/\.\w+$/, "")));
  return [...new Set(namedIn(main, filesByName([main, ...mentioned])))].filter((file) => file !== main);
}

/** The main file and all that it may use, directly or not, in their order. */
export function usedFiles(files: readonly CodeFile[]): CodeFile[] {
  const byName = filesByName(files);
  const used = new Set(files.slice(0, 1));
  for (const file of used) for (const other of namedIn(file, byName)) used.add(other);
  return files.filter((file) => used.has(file));
}
