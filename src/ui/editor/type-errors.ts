import { monaco } from "./monaco.ts";
import type { LineMessage } from "./props.ts";

const OWNER = "typescript";

/** Calls `report` whenever the model's type errors are not what they were, starting from none. */
export function watchTypeErrors(
  model: monaco.editor.ITextModel,
  report: (errors: LineMessage[]) => void,
): monaco.IDisposable {
  let reported: LineMessage[] = [];
  return monaco.editor.onDidChangeMarkers(() => {
    const markers = monaco.editor.getModelMarkers({ owner: OWNER, resource: model.uri });
    // A check that began before the language was switched still delivers its verdict, on code that is not TypeScript.
    // Monaco does not draw a change of markers that is made while it announces one.
    if (markers.length > 0 && model.getLanguageId() !== OWNER) return queueMicrotask(() => clearTypeErrors(model));
    const errors = markers
      .filter(({ severity }) => severity === monaco.MarkerSeverity.Error)
      .map(({ startLineNumber, message }) => ({ line: startLineNumber, message }))
      .sort((a, b) => a.line - b.line);
    if (JSON.stringify(errors) === JSON.stringify(reported)) return;
    reported = errors;
    report(errors);
  });
}

export function clearTypeErrors(model: monaco.editor.ITextModel): void {
  monaco.editor.setModelMarkers(model, OWNER, []);
}
