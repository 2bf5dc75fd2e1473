import type { CodeFile } from "../workspace/workspace.ts";

export interface Span {
  start: number;
  end: number;
}

export function splice(code: string, { start, end }: Span, replacement: string): string {
  return code.slice(0, start) + replacement + code.slice(end);
}

export interface Replacement extends Span {
  text: string;
}

/** Makes replacements that were all found in the same code. A replacement that was found twice is made once. */
export function spliceAll(code: string, replacements: readonly Replacement[]): string {
  return [...new Map(replacements.map((each) => [each.start, each])).values()]
    .sort((a, b) => b.start - a.start)
    .reduce((edited, each) => splice(edited, each, each.text), code);
}

/** Joins the files, so that the lines of the result are the program's lines. */
export function joinFiles(files: readonly CodeFile[]): string {
  return files.map(({ text }) => text).join("\n");
}

/** The file that has a position of the joined text. */
export function fileAt(files: readonly CodeFile[], position: number): CodeFile {
  let end = 0;
  return files.find(({ text }) => (end += text.length + 1) > position)!;
}

/** Makes replacements that were found in the joined text. A file that has none stays the same object. */
export function spliceFiles(files: readonly CodeFile[], replacements: readonly Replacement[]): CodeFile[] {
  let next = 0;
  return files.map((file) => {
    const offset = next;
    next += file.text.length + 1;
    const own = replacements
      .filter(({ start }) => start >= offset && start < next)
      .map(({ start, end, text }) => ({ start: start - offset, end: end - offset, text }));
    return own.length > 0 ? { name: file.name, text: spliceAll(file.text, own) } : file;
  });
}

export function insertion(position: number, text: string): Replacement {
  return { start: position, end: position, text };
}
