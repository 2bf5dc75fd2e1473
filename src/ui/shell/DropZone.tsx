import { type ReactElement, useEffect, useState } from "react";
import { text } from "../messages/text.ts";
import { addFiles } from "../state/documents.ts";

const carriesFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;

/** Takes files dropped anywhere on the page, before the editor can. */
export function DropZone(): ReactElement | null {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: "dragover" | "dragleave" | "drop", handle: (event: DragEvent) => void): void => {
      const listener = (event: DragEvent): void => {
        if (!carriesFiles(event)) return;
        event.preventDefault();
        event.stopPropagation();
        handle(event);
      };
      addEventListener(type, listener, { capture: true, signal: listening.signal });
    };
    on("dragover", () => setOver(true));
    on("dragleave", ({ relatedTarget }) => setOver(relatedTarget !== null));
    on("drop", ({ dataTransfer }) => {
      setOver(false);
      void addFiles([...dataTransfer!.files]);
    });
    return () => listening.abort();
  }, []);
  return isOver ? <div className="drop-zone">{text.files.drop}</div> : null;
}
