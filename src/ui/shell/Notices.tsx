import { X } from "lucide-react";
import { type ReactElement, useState } from "react";
import { LANGUAGES } from "../../languages/languages.ts";
import { keptFile } from "../../languages/switching.ts";
import { IconButton } from "../components/IconButton.tsx";
import { ShrinkStatus } from "../details/shrink/ShrinkStatus.tsx";
import { text } from "../messages/text.ts";
import { actions, downloadWorkspace, usePage } from "../page/page.ts";
import { currentEntry } from "../store/selectors.ts";
import type { OpenDocument } from "../store/state.ts";

export function Notices(): ReactElement {
  const notice = usePage((state) => state.shell.notice);
  const needsReload = usePage((state) => state.shell.needsReload);
  const saveError = usePage(({ documents, storage }) => storage.errors.get(documents.currentId)?.error);
  return (
    <>
      {needsReload && <ReloadNotice message={text.partlyLoaded} />}
      {saveError && (
        <div className="notice" role="alert">
          {text.work.refusals[saveError]}
          <DownloadButton />
        </div>
      )}
      {notice && (
        <div className="notice" role="alert">
          {notice}
          <IconButton icon={X} label={text.files.dismiss} onClick={() => actions.showNotice(undefined)} />
        </div>
      )}
      <UndoNotice />
      <ShrinkStatus />
    </>
  );
}

/** If the last change replaced or deleted code, returns a message about it and the label of its undo button. */
function replacementOf({ document, gesture, past }: OpenDocument): [message: string, undo: string] | undefined {
  if (gesture === "reset" || gesture === "solution" || gesture === "deleted")
    return [text.code.replaced[gesture], text.code.bringBack];
  if (gesture === "recognized") return [text.code.recognized(LANGUAGES[document.language].name), text.code.switchBack];
  if (gesture !== "switch") return undefined;
  const { language } = past.at(-1)!;
  return keptFile(document, language) && [text.code.switchedFrom(LANGUAGES[language].name), text.code.switchBack];
}

/** Offers to undo a change that replaced code, until the next change. */
function UndoNotice(): ReactElement | null {
  const entry = usePage(currentEntry);
  const { document } = entry;
  const [message, undo] = replacementOf(entry) ?? [];
  const [dismissed, dismiss] = useState<unknown>();
  if (!message || dismissed === document) return null;
  return (
    <div className="notice offer" role="status">
      {message}
      <button className="link" onClick={actions.undo}>
        {undo}
      </button>
      <IconButton icon={X} label={text.files.dismiss} onClick={() => dismiss(document)} />
    </div>
  );
}

export function ReloadNotice({ message, offersDownload }: { message: string; offersDownload?: boolean }): ReactElement {
  return (
    <div className="notice" role="alert">
      {message}
      <div className="notice-actions">
        {offersDownload && <DownloadButton />}
        <button className="button" onClick={() => location.reload()}>
          {text.reload}
        </button>
      </div>
    </div>
  );
}

function DownloadButton(): ReactElement {
  return (
    <button className="button" onClick={downloadWorkspace}>
      {text.work.download}
    </button>
  );
}
