import { type ReactElement, useEffect, useState } from "react";
import { addPasted } from "../intake/pasting.ts";
import { text } from "../messages/text.ts";
import { importer, workspaces } from "../page/page.ts";

const carriesFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;

/** Takes files dropped anywhere on the page, before the editor can, and what is pasted outside any field. */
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
      void addDropped(dataTransfer!);
    });
    addEventListener("paste", onPaste, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return isOver ? <div className="drop-zone">{text.files.drop}</div> : null;
}

async function addDropped({ files, items }: DataTransfer): Promise<void> {
  // The dropped entries can be read only during the event.
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const folder = entries.find(({ isDirectory }) => isDirectory);
  if (!folder) return importer.add([...files]);
  let found: File[] = [];
  await workspaces.whileOpening(folder.name, async () => {
    const { filesIn } = await workspaces.loaded(import("./dropped-folders.ts"));
    found = await filesIn(entries);
  });
  if (found.length > 0) await importer.add(found);
}

function onPaste({ target, clipboardData }: ClipboardEvent): void {
  if (!clipboardData || (target as Element).closest(".editor, input, textarea, [role=dialog]")) return;
  // Cells copied from a spreadsheet come with a picture of themselves, so the text goes first.
  const pasted = clipboardData.getData("text/plain");
  const files = [...clipboardData.files].filter(({ type }) => !type.startsWith("image/"));
  if (files.length > 0) void importer.add(files);
  else if (pasted.trim()) addPasted(pasted);
}
