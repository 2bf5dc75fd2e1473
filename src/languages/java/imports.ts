import type { Replacement } from "../replacements.ts";
import { appending, type FileText, type Range, textOf } from "./program-text.ts";

/** The imports that apply at a place. A file may consist of several that were pasted together. */
function importsAt({ file, first }: Range): (Range & { name: string })[] {
  const unit = file.tokens.findLastIndex(({ text }, place) => place < first && text === "package");
  return file.tokens.flatMap(({ text }, place) => {
    if (text !== "import" || place < unit || place > first) return [];
    const name = file.expressionFrom(place + 1);
    return { file, first: place, last: name.last + 1, name: textOf(name) };
  });
}

export function isImported(qualified: string, place: Range): boolean {
  return importsAt(place).some(({ name }) => name === qualified || name === qualified.replace(/\w+$/, "*"));
}

/** Collects the imports that edits need, so that each is added once. */
export class Imports {
  private readonly added = new Map<number, Replacement>();

  get replacements(): Replacement[] {
    return [...this.added.values()];
  }

  /** How a class can be named at a place. */
  nameOf(qualified: string, place: Range): string {
    const simple = qualified.split(".").at(-1)!;
    const imports = importsAt(place);
    if (imports.some(({ name }) => name !== qualified && name.endsWith(`.${simple}`))) return qualified;
    // Code that was pasted without its imports gets none.
    if (imports.length === 0 || isImported(qualified, place)) return simple;
    const next = appending(imports.findLast(({ name }) => name < qualified) ?? imports.at(-1)!, "");
    const earlier = this.added.get(next.start)?.text ?? "";
    const line = `${lineBreakOf(place.file)}import ${qualified};`;
    this.added.set(next.start, { ...next, text: earlier.includes(line) ? earlier : earlier + line });
    return simple;
  }
}

function lineBreakOf({ text }: FileText): string {
  return text.includes("\r\n") ? "\r\n" : "\n";
}
