import type { ReactElement } from "react";
import { CAPTURE_EXTENSION } from "../../formats/capture.ts";
import { formatOfName } from "../../formats/parsed-file.ts";
import { READERS } from "../../intake/pipeline-code.ts";
import { type DataFile, namesFile } from "../../workspace/workspace.ts";
import { text } from "../messages/text.ts";
import { previewFile } from "../state/adding.ts";
import { currentDocument, usePage } from "../state/store.ts";

const SHOWN_BYTES = 4000;
const SHOWN_LINES = 12;

/** The start of a file that the picture has no rows of. */
export function PlainFile({ file }: { file: DataFile }): ReactElement {
  const { name, bytes } = file;
  const isCapture = name.endsWith(CAPTURE_EXTENSION);
  const isUnread = usePage((state) => !state.embedding && !isCapture && !namesFile(currentDocument(state).code, name));
  const isLeftOver = usePage(
    ({ lastRun }) => isCapture && lastRun.job?.operators.every(({ source }) => source?.input !== name),
  );
  return (
    <div className="plain-file" tabIndex={0}>
      {isLeftOver && <p>{text.connectors.unread}</p>}
      {isUnread && (
        <>
          <p>
            {text.files.unread} <code>{`env.${READERS[formatOfName(name)]}(${JSON.stringify(name)})`}</code>
          </p>
          <button className="button" onClick={() => previewFile(file)}>
            {text.files.start}
          </button>
        </>
      )}
      <pre>{new TextDecoder().decode(bytes.subarray(0, SHOWN_BYTES)).split("\n", SHOWN_LINES).join("\n")}</pre>
    </div>
  );
}
