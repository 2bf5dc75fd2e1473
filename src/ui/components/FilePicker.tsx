import { type ChangeEvent, createRef, type ReactElement } from "react";
import { text } from "../messages/text.ts";
import { importer } from "../page/page.ts";

const picker = createRef<HTMLInputElement>();
const folderPicker = createRef<HTMLInputElement>();
/** React's types do not have this attribute. */
const TAKES_FOLDER = { webkitdirectory: "" };

export function pickFiles(): void {
  picker.current!.click();
}

export function pickFolder(): void {
  folderPicker.current!.click();
}

export function FilePicker(): ReactElement {
  const onPick = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    void importer.add([...target.files!]);
    // Clearing the value lets the user pick the same file again.
    target.value = "";
  };
  return (
    <>
      <input ref={picker} type="file" multiple hidden aria-label={text.files.pick} onChange={onPick} />
      <input
        ref={folderPicker}
        type="file"
        {...TAKES_FOLDER}
        hidden
        aria-label={text.files.pickFolder}
        onChange={onPick}
      />
    </>
  );
}
