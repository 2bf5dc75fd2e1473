import { monaco } from "./monaco.ts";

const { Escape, Shift, Tab } = monaco.KeyCode;

/** Tab indents, which would trap keyboard users, so right after Escape it moves the focus instead. */
export function letTabLeaveAfterEscape(editor: monaco.editor.IStandaloneCodeEditor): void {
  let isLeaving = false;
  function setLeaving(leaving: boolean): void {
    if (leaving !== isLeaving) editor.updateOptions({ tabFocusMode: leaving });
    isLeaving = leaving;
  }
  editor.onKeyDown(({ keyCode }) => {
    if (keyCode !== Tab && keyCode !== Shift) setLeaving(keyCode === Escape);
  });
  editor.onMouseDown(() => setLeaving(false));
  editor.onDidBlurEditorText(() => setLeaving(false));
}
