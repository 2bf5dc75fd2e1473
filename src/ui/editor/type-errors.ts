import { JAVA } from "./java-language.ts";
import { monaco } from "./monaco.ts";
import type { LineMessage } from "./props.ts";

/** Each checker owns its markers under its language's name. */
const OWNERS = ["typescript", JAVA];

/** Calls `report` whenever a checker's errors in the shown file change. */
export function watchTypeErrors(
  editor: monaco.editor.ICodeEditor,
  report: (errors: LineMessage[]) => void,
): monaco.IDisposable {
  let reported: LineMessage[] = [];
  function follow(): void {
    const model = editor.getModel();
    if (!model) return;
    const markers = monaco.editor
      .getModelMarkers({ resource: model.uri })
      .filter(({ owner }) => OWNERS.includes(owner));
    // A check that began before the language was switched still delivers its verdict, on code that it cannot read.
    // Monaco does not draw a change of markers that is made while it announces one.
    const stray = markers.find(({ owner }) => owner !== model.getLanguageId());
    if (stray) return queueMicrotask(() => monaco.editor.setModelMarkers(model, stray.owner, []));
    const errors = markers
      .filter(({ severity }) => severity === monaco.MarkerSeverity.Error)
      .map(({ startLineNumber, message }) => ({ line: startLineNumber, message }))
      .sort((a, b) => a.line - b.line);
    if (JSON.stringify(errors) === JSON.stringify(reported)) return;
    reported = errors;
    report(errors);
  }
  editor.onDidChangeModel(follow);
  return monaco.editor.onDidChangeMarkers(follow);
}

export function clearTypeErrors(model: monaco.editor.ITextModel): void {
  for (const owner of OWNERS) monaco.editor.setModelMarkers(model, owner, []);
}
