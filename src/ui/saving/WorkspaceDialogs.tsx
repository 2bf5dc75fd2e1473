import { type ReactElement, useState } from "react";
import { text } from "../messages/text.ts";
import { Dialog, Field } from "../shell/Dialog.tsx";
import { change } from "../state/documents.ts";
import { currentDocument, showDialog, titleOf, usePage } from "../state/store.ts";
import { freeName } from "./shelf.ts";
import { deleteWorkspace, downloadWorkspace } from "./workspaces.ts";

const words = text.work;

const useTitle = (): string => usePage((state) => titleOf(currentDocument(state)));

export function RenameDialog(): ReactElement {
  const title = useTitle();
  const [name, setName] = useState(title);
  function rename(): void {
    if (name.trim() !== title) change(() => ({ name: freeName(name.trim()) }));
    showDialog(undefined);
  }
  return (
    <Dialog
      title={words.renaming}
      onSubmit={rename}
      actions={<button className="button primary">{words.renameIt}</button>}
    >
      <Field label={words.name}>
        <input type="text" required pattern=".*\S.*" value={name} onChange={({ target }) => setName(target.value)} />
      </Field>
    </Dialog>
  );
}

export function DeleteDialog(): ReactElement {
  function remove(): void {
    showDialog(undefined);
    void deleteWorkspace();
  }
  const actions = (
    <>
      <button type="button" className="button" onClick={downloadWorkspace}>
        {words.download}
      </button>
      <button className="button primary">{words.removeIt}</button>
    </>
  );
  return (
    <Dialog title={words.removing(useTitle())} onSubmit={remove} actions={actions}>
      <p>{words.removalIsFinal}</p>
    </Dialog>
  );
}
