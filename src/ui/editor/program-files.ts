import type { CodeFile } from "../../workspace/workspace.ts";
import type { monaco } from "./monaco.ts";

interface FilesAround {
  /** With the main one first. */
  files: readonly CodeFile[];
  /** The model's place among them. */
  index: number;
}

const known = new WeakMap<monaco.editor.ITextModel, FilesAround>();

export function setFilesAround(model: monaco.editor.ITextModel, around: FilesAround): void {
  known.set(model, around);
}

/** The program that a model is a file of, with the model's text as it is now. */
export function filesAround(model: monaco.editor.ITextModel): FilesAround {
  const { files, index } = known.get(model) ?? { files: [{ name: "", text: "" }], index: 0 };
  return { files: files.with(index, { name: files[index]!.name, text: model.getValue() }), index };
}
