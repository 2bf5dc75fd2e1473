import { type ChangeEvent, createRef, type ReactElement } from "react";
import { text } from "../messages/text.ts";
import { addFiles } from "../state/adding.ts";

const picker = createRef<HTMLInputElement>();

export function pickFiles(): void {
  picker.current!.click();
}

function onPick({ target }: ChangeEvent<HTMLInputElement>): void {
  void addFiles([...target.files!]);
  // So that picking the same file again, after changing it, is a change.
  target.value = "";
}

export function FilePicker(): ReactElement {
  return <input ref={picker} type="file" multiple hidden aria-label={text.files.pick} onChange={onPick} />;
}
