import "../../java/library/index.ts";
import { type Completion, completionsAt, diagnosticsOf } from "../../java/check/editor.ts";
import { withCompletionMark } from "../../java/syntax/completion.ts";
import { loadParser } from "../../java/syntax/index.ts";
import type { CodeFile } from "../../workspace/workspace.ts";
import type { Replacement } from "../replacements.ts";
import { Imports } from "./imports.ts";
import { FileText } from "./program-text.ts";

export async function check(files: readonly CodeFile[], index: number): Promise<ReturnType<typeof diagnosticsOf>> {
  await loadParser();
  return diagnosticsOf(files, index);
}

export async function complete(files: readonly CodeFile[], index: number, cursor: number): Promise<Completion[]> {
  await loadParser();
  const { name, text } = files[index]!;
  const marked = withCompletionMark(text, cursor);
  return marked === undefined ? [] : completionsAt(files.with(index, { name, text: marked }), index);
}

/** The import that makes a class known by its simple name at the cursor, if one is needed. */
export function importsFor(className: string, text: string, cursor: number): Replacement[] {
  if (/^(?:java\.lang\.)?[^.]+$/.test(className)) return [];
  const file = new FileText(text, 0, 0);
  const place = file.tokens.findLastIndex(({ start }) => start < cursor);
  const imports = new Imports();
  imports.nameOf(className, { file, first: place, last: place });
  return imports.replacements;
}
