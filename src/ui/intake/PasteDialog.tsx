import type { ReactElement } from "react";
import { Dialog, Field } from "../components/Dialog.tsx";
import { dataWords as words } from "../messages/data-words.ts";
import { actions } from "../page/page.ts";
import { addPasted, currentDraft, keepDraft, LONGEST_SHOWN } from "./pasting.ts";

export function PasteDialog(): ReactElement {
  function take(pasted: string): void {
    actions.showDialog(undefined);
    addPasted(pasted);
  }
  return (
    <Dialog
      title={words.pasting}
      size="medium"
      onSubmit={() => take(currentDraft())}
      actions={<button className="button primary">{words.preview}</button>}
    >
      <Field label={words.pasted}>
        <textarea
          defaultValue={currentDraft()}
          onChange={({ target }) => keepDraft(target.value)}
          required
          rows={12}
          wrap="off"
          spellCheck={false}
          onPaste={(event) => {
            const pasted = event.clipboardData.getData("text/plain");
            if (pasted.length <= LONGEST_SHOWN) return;
            event.preventDefault();
            take(event.currentTarget.value + pasted);
          }}
        />
      </Field>
      <p className="muted">{words.pasteHint}</p>
    </Dialog>
  );
}
