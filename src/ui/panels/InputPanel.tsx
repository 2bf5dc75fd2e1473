import * as Tabs from "@radix-ui/react-tabs";
import { Download, Plus, Trash2 } from "lucide-react";
import { type ReactElement, type ReactNode } from "react";
import { baseName } from "../../workspace/workspace.ts";
import { text } from "../messages/text.ts";
import { download } from "../shell/download.ts";
import { pickFiles } from "../shell/FilePicker.tsx";
import { IconButton } from "../shell/IconButton.tsx";
import { Menu } from "../shell/Menu.tsx";
import { removeFile } from "../state/adding.ts";
import { currentDocument, showDialog, usePage } from "../state/store.ts";
import { PlainFile } from "./PlainFile.tsx";
import { SourceTable } from "./SourceTable.tsx";

interface InputTab {
  id: string;
  name: string;
  content: ReactNode;
}

export function InputPanel(): ReactElement {
  const tabs = useInputTabs();
  const chosen = usePage((state) => state.inputTab);
  const isEmbedded = usePage((state) => state.embedding !== undefined);
  const current = tabs.find(({ id }) => id === chosen) ?? tabs[0];
  const file = usePage((state) => currentDocument(state).files.find(({ name }) => name === current?.id));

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
          {file && (
            <IconButton
              icon={Download}
              label={text.input.download(file.name)}
              onClick={() => download(file.name, [file.bytes as BlobPart])}
            />
          )}
          {file && !isEmbedded && (
            <IconButton icon={Trash2} label={text.files.remove(file.name)} onClick={() => removeFile(file.name)} />
          )}
          {!isEmbedded && (
            <Menu
              items={[
                [text.files.choose, pickFiles],
                [text.files.paste, () => showDialog("paste")],
                [text.files.generate, () => showDialog("generate")],
              ]}
            >
              <button className="button">
                <Plus size={14} aria-hidden />
                {text.files.add}
              </button>
            </Menu>
          )}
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

/** One for each source, and one for each other file. A file's tab keeps its id as it becomes a source's. */
function useInputTabs(): InputTab[] {
  const picture = usePage((state) => state.picture);
  const files = usePage((state) => currentDocument(state).files);
  const tabs = new Map<string, InputTab>();

  for (const { id, name, source } of picture?.trace.job.operators ?? []) {
    if (!source) continue;
    const input = source.input && baseName(source.input);
    const tab = input === undefined || tabs.has(input) ? `#${id}` : input;
    tabs.set(tab, { id: tab, name, content: <SourceTable picture={picture!} source={id} /> });
  }
  for (const file of files)
    if (!tabs.has(file.name))
      tabs.set(file.name, { id: file.name, name: file.name, content: <PlainFile file={file} /> });
  return [...tabs.values()];
}
