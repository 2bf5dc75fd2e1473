import type { ReactElement } from "react";
import { CAPTURE_EXTENSION } from "../../formats/capture.ts";
import type { DataFile } from "../../workspace/workspace.ts";
import { useLanguageTools } from "../components/use-language-tools.ts";
import { text } from "../messages/text.ts";
import { actions, usePage } from "../page/page.ts";
import { currentCodeFiles, currentDocument, jobOf } from "../store/selectors.ts";

const SHOWN_BYTES = 4000;
const SHOWN_LINES = 12;

/** The hint for a file that no source of the job reads. */
export function UnreadFileHint({ file }: { file: DataFile }): ReactElement | null {
  const { name } = file;
  const hasJob = usePage((state) => jobOf(state) !== undefined);
  const tools = useLanguageTools(usePage((state) => currentDocument(state).language));
  const isUnnamed = usePage(
    (state) => !state.shell.embedding && !currentCodeFiles(state).some((code) => tools?.namesFile(code.text, name)),
  );
  if (name.endsWith(CAPTURE_EXTENSION)) return hasJob ? <p className="panel-note">{text.connectors.unread}</p> : null;
  if (!tools || !isUnnamed) return null;
  return (
    <div className="panel-note">
      <span>
        {text.files.unread} <code>{tools.spelling.reader(name)}</code>
      </span>
      <button className="button" onClick={() => actions.askAboutFile(file, "preview")}>
        {text.files.start}
      </button>
    </div>
  );
}

/** Shows the start of a file that only a run can divide into rows, while there is no such run. */
export function FileStart({ file: { bytes } }: { file: DataFile }): ReactElement {
  return (
    <pre className="file-start" tabIndex={0}>
      {new TextDecoder().decode(bytes.subarray(0, SHOWN_BYTES)).split("\n", SHOWN_LINES).join("\n")}
    </pre>
  );
}
