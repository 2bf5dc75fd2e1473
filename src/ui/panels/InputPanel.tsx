import * as Tabs from "@radix-ui/react-tabs";
import { Download, Plus, Trash2 } from "lucide-react";
import { type ChangeEvent, type ReactElement, type ReactNode, useRef } from "react";
import { text } from "../messages/text.ts";
import { download } from "../shell/download.ts";
import { IconButton } from "../shell/IconButton.tsx";
import { addFiles, removeFile } from "../state/documents.ts";
import { baseName, inputBytes } from "../state/inputs.ts";
import { currentDocument, usePage } from "../state/store.ts";
import { SourceTable } from "./SourceTable.tsx";
import { UnreadFile } from "./UnreadFile.tsx";

interface InputTab {
  id: string;
  name: string;
  content: ReactNode;
}

export function InputPanel(): ReactElement {
  const tabs = useInputTabs();
  const chosen = usePage((state) => state.inputTab);
  const files = usePage((state) => state.files);
  const pickerRef = useRef<HTMLInputElement>(null);
  const current = tabs.find(({ id }) => id === chosen) ?? tabs[0];

  const document = usePage(currentDocument);
  const bytes = current && inputBytes({ document, files }, { origin: "file", input: current.id });

  function onPick({ target }: ChangeEvent<HTMLInputElement>): void {
    void addFiles([...target.files!]);
    // So that picking the same file again, after changing it, is a change.
    target.value = "";
  }

  return (
    <Tabs.Root asChild value={current?.id ?? ""} onValueChange={(inputTab) => usePage.setState({ inputTab })}>
      <section className="panel" aria-label={text.input.title}>
        <header className="panel-head">
          <Tabs.List className="tabs" aria-label={text.input.title}>
            {tabs.map(({ id, name }) => (
              <Tabs.Trigger key={id} value={id}>
                {name}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
          {bytes && (
            <IconButton
              icon={Download}
              label={text.input.download(current.id)}
              onClick={() => download(current.id, [bytes as BlobPart])}
            />
          )}
          {files.some(({ name }) => name === current?.id) && (
            <IconButton icon={Trash2} label={text.files.remove(current!.id)} onClick={() => removeFile(current!.id)} />
          )}
          <button className="button" onClick={() => pickerRef.current!.click()}>
            <Plus size={14} aria-hidden />
            {text.files.add}
          </button>
          <input ref={pickerRef} type="file" multiple hidden aria-label={text.files.add} onChange={onPick} />
        </header>
        {current && (
          <Tabs.Content key={current.id} value={current.id} className="tab-content" tabIndex={-1}>
            {current.content}
          </Tabs.Content>
        )}
      </section>
    </Tabs.Root>
  );
}

/** One for each source, and one for each file that no source reads. A file's tab keeps its id as it becomes a source's. */
function useInputTabs(): InputTab[] {
  const picture = usePage((state) => state.picture);
  const files = usePage((state) => state.files);
  const tabs = new Map<string, InputTab>();

  for (const { id, name, source } of picture?.trace.job.operators ?? []) {
    if (!source) continue;
    const input = source.input && baseName(source.input);
    const tab = input === undefined || tabs.has(input) ? `#${id}` : input;
    tabs.set(tab, { id: tab, name, content: <SourceTable picture={picture!} source={id} /> });
  }
  for (const file of files)
    if (!tabs.has(file.name))
      tabs.set(file.name, { id: file.name, name: file.name, content: <UnreadFile file={file} /> });
  return [...tabs.values()];
}
