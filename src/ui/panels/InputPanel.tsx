import * as Tabs from "@radix-ui/react-tabs";
import { Plus, Trash2, Undo2 } from "lucide-react";
import { type ChangeEvent, type ReactElement, type ReactNode, useRef, useState } from "react";
import { text } from "../messages/text.ts";
import { IconButton } from "../shell/IconButton.tsx";
import { addFiles, removeFile, setSocketLines } from "../state/documents.ts";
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
  const trace = usePage((state) => state.picture?.trace);
  const latestJob = usePage((state) => state.lastRun.job);
  const files = usePage((state) => state.files);
  const tabs = new Map<string, InputTab>();

  for (const { id, name, source } of trace?.job.operators ?? []) {
    if (!source) continue;
    const input = source.input?.split(/[\\/]/).at(-1);
    const tab = input === undefined || tabs.has(input) ? `#${id}` : input;
    const table = <SourceTable trace={trace!} source={id} />;
    const socket = source.origin === "socket" && <SocketPrompt socket={source.input!} />;
    tabs.set(tab, {
      id: tab,
      name,
      content: (
        <>
          {table}
          {socket}
        </>
      ),
    });
  }
  // A line that breaks the pipeline has to be taken back before there is a picture again.
  for (const { source } of latestJob?.operators ?? []) {
    const socket = source?.origin === "socket" ? source.input! : undefined;
    if (socket && !tabs.has(socket))
      tabs.set(socket, { id: socket, name: socket, content: <SocketPrompt socket={socket} /> });
  }
  for (const file of files)
    if (!tabs.has(file.name))
      tabs.set(file.name, { id: file.name, name: file.name, content: <UnreadFile file={file} /> });
  return [...tabs.values()];
}

function SocketPrompt({ socket }: { socket: string }): ReactElement {
  const lines = usePage((state) => currentDocument(state).sockets[socket]) ?? [];
  const [draft, setDraft] = useState("");
  const send = (more: string[]): void => {
    setSocketLines(socket, [...lines, ...more]);
    setDraft("");
  };
  return (
    <div className="socket-prompt">
      <input
        type="text"
        value={draft}
        aria-label={text.input.socketLine(socket)}
        placeholder={text.input.socketPrompt}
        onChange={({ target }) => setDraft(target.value)}
        onKeyDown={({ key, nativeEvent }) => key === "Enter" && !nativeEvent.isComposing && send([draft])}
        onPaste={(event) => {
          const pasted = event.clipboardData.getData("text");
          if (!pasted.includes("\n")) return;
          event.preventDefault();
          send((draft + pasted).replace(/\r?\n$/, "").split(/\r?\n/));
        }}
      />
      <IconButton
        icon={Undo2}
        label={text.input.takeBack}
        disabled={lines.length === 0}
        onClick={() => setSocketLines(socket, lines.slice(0, -1))}
      />
      <IconButton
        icon={Trash2}
        label={text.input.clear}
        disabled={lines.length === 0}
        onClick={() => setSocketLines(socket, [])}
      />
    </div>
  );
}
