import type { ReactElement } from "react";
import { CAPTURE_EXTENSION } from "../../formats/capture.ts";
import { type DataFile, withFile } from "../../workspace/workspace.ts";
import { Dialog } from "../components/Dialog.tsx";
import { text } from "../messages/text.ts";
import { actions, usePage, workspaces } from "../page/page.ts";
import { titleOf } from "../store/document.ts";
import { currentDocument } from "../store/selectors.ts";

const words = text.files;

/** The dialog for a file whose name the workspace already has. It opens with the focus on a choice that keeps both. */
export function ReplaceDialog({ file }: { file: DataFile }): ReactElement {
  const document = usePage(currentDocument);
  const close = (): void => actions.dismissFile(file);
  function replace(): void {
    close();
    actions.putFile(file);
  }
  function copyWithFile(): void {
    close();
    workspaces.duplicate({ files: withFile(document.files, file), view: {} });
  }
  const replaceButton = (
    <button type="button" className="button primary" onClick={replace}>
      {words.replace(file.name)}
    </button>
  );
  return (
    <Dialog title={words.replacing(file.name)} size="medium" actions={replaceButton} onClose={close}>
      <p>{words.isTaken(titleOf(document), file.name)}</p>
      <div className="inline" role="group" aria-label={words.inNewWorkspace}>
        {words.inNewWorkspace}
        <button type="button" className="button" onClick={copyWithFile}>
          {words.withThisCode}
        </button>
        {!file.name.endsWith(CAPTURE_EXTENSION) && (
          <button type="button" className="button" onClick={() => actions.askAboutFile(file, "preview")}>
            {words.withNewCode}
          </button>
        )}
      </div>
    </Dialog>
  );
}
