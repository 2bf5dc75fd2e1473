import { useEffect, useState } from "react";
import { type Embedding, pack, formatFragment } from "../../workspace/link.ts";
import { store, usePage } from "../page/page.ts";
import { currentDocument, currentWorkspace } from "../store/selectors.ts";

export interface Link {
  /** The link, or undefined if the workspace is too large for one. */
  href: string | undefined;
  embedded(embedding: Embedding): string;
}

/** A link to the open workspace as it is shown, or undefined until the first link is ready. */
export function useLink(): Link | undefined {
  const [link, setLink] = useState<Link>();
  const document = usePage(currentDocument);
  const view = usePage(({ view }) => [view.isPlaying || view.playhead, view.operator, view.timeDisplay].join());
  useEffect(() => {
    let isWanted = true;
    void pack(currentWorkspace(store.getState())).then((packed) => {
      const address = (embedding?: Embedding): string =>
        new URL(formatFragment({ packed: packed!, embedding }), location.href).href;
      if (isWanted) setLink({ href: packed && address(), embedded: address });
    });
    return () => void (isWanted = false);
  }, [document, view]);
  return link;
}
