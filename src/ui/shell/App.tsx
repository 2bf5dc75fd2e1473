import { X } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect } from "react";
import { BytesPanel } from "../bytes/BytesPanel.tsx";
import { Details } from "../details/Details.tsx";
import { JobGraph } from "../graph/JobGraph.tsx";
import { text } from "../messages/text.ts";
import { CodePanel } from "../panels/CodePanel.tsx";
import { InputPanel } from "../panels/InputPanel.tsx";
import { OutputPanel } from "../panels/OutputPanel.tsx";
import "../panels/panels.css";
import { isEdited, usePage } from "../state/store.ts";
import { redo, undo } from "../state/undo.ts";
import { Timeline } from "../timeline/Timeline.tsx";
import { DropZone } from "./DropZone.tsx";
import { Guard } from "./Guard.tsx";
import { Header } from "./Header.tsx";
import { IconButton } from "./IconButton.tsx";
import { Layout } from "./Layout.tsx";
import "./shell.css";

export function App(): ReactElement {
  const isBusy = usePage((state) => state.isBusy);
  const picture = usePage((state) => state.picture);
  const edge = usePage((state) => state.edge);
  const timeDisplay = usePage((state) => state.timeDisplay);
  useWarningOnLeaving();
  useUndoKeys();
  // The key has all that spells a time drawn afresh when the way of showing them changes.
  const guarded = (view: ReactNode): ReactElement => (
    <Guard key={timeDisplay} subject={picture}>
      {view}
    </Guard>
  );
  const centre =
    picture && (edge === undefined ? <Timeline picture={picture} /> : <BytesPanel picture={picture} index={edge} />);
  return (
    <div className="app">
      <Header />
      <Notice />
      <main aria-busy={isBusy}>
        <Layout
          code={<CodePanel />}
          input={guarded(<InputPanel />)}
          graph={guarded(picture && <JobGraph picture={picture} />)}
          centre={guarded(centre ?? (!isBusy && <p className="empty">{text.run.nothingYet}</p>))}
          why={guarded(<Details />)}
          output={guarded(<OutputPanel />)}
        />
      </main>
      <DropZone />
    </div>
  );
}

/** Where text is typed, these keys stay that field's own. */
function useUndoKeys(): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const key = event.key.toLowerCase();
      const field = (event.target as Element).closest<HTMLInputElement>(
        ".editor, input:not([type=range], [type=checkbox])",
      );
      if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || (field && field.value !== "")) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) redo();
      else undo();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}

function Notice(): ReactElement | null {
  const notice = usePage((state) => state.notice);
  if (!notice) return null;
  return (
    <div className="notice" role="alert">
      {notice}
      <IconButton icon={X} label={text.files.dismiss} onClick={() => usePage.setState({ notice: undefined })} />
    </div>
  );
}

/** Edits live only in this tab. */
function useWarningOnLeaving(): void {
  const hasEdits = usePage(({ documents }) => documents.some(isEdited));
  useEffect(() => {
    if (!hasEdits) return;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [hasEdits]);
}
