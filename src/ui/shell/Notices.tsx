import { X } from "lucide-react";
import type { ReactElement } from "react";
import { text } from "../messages/text.ts";
import { useShelf } from "../saving/shelf.ts";
import { downloadWorkspace } from "../saving/workspaces.ts";
import { usePage } from "../state/store.ts";
import { IconButton } from "./IconButton.tsx";

export function Notices(): ReactElement {
  const notice = usePage((state) => state.notice);
  const documentId = usePage((state) => state.documentId);
  const refusal = useShelf(({ refused }) => [...refused].find(([{ id }]) => id === documentId)?.[1]);
  return (
    <>
      {refusal && (
        <div className="notice" role="alert">
          {text.work.refusals[refusal]}
          <button className="button" onClick={downloadWorkspace}>
            {text.work.download}
          </button>
        </div>
      )}
      {notice && (
        <div className="notice" role="alert">
          {notice}
          <IconButton icon={X} label={text.files.dismiss} onClick={() => usePage.setState({ notice: undefined })} />
        </div>
      )}
    </>
  );
}
