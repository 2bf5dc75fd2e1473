import { type ReactElement, type ReactNode, useEffect } from "react";
import { CourseOffer } from "../course/CourseOffer.tsx";
import { usePage } from "../state/store.ts";
import { redo, undo } from "../state/undo.ts";
import { Dialogs } from "./Dialogs.tsx";
import { EmbeddedHeader, Header } from "./Header.tsx";
import { Notices } from "./Notices.tsx";
import { Panes } from "./Panes.tsx";
import { RunProgress } from "./RunStatus.tsx";
import "./shell.css";
import { useSecondStage } from "./use-second-stage.ts";

export function App(): ReactElement {
  const isEmbedded = usePage((state) => state.embedding !== undefined);
  const stage = useSecondStage();
  useUndoKeys();
  return (
    <div className="app" data-embedded={isEmbedded}>
      {isEmbedded ? <EmbeddedHeader /> : <Header />}
      <Notices />
      <CourseOffer />
      <Main>
        <Panes />
      </Main>
      <RunProgress />
      {!isEmbedded && stage && <stage.DropZone />}
      <Dialogs />
    </div>
  );
}

function Main({ children }: { children: ReactNode }): ReactElement {
  const isBusy = usePage((state) => state.isBusy || state.isOpening);
  const isReplacing = usePage((state) => state.picture !== undefined && state.picture.document.id !== state.documentId);
  const stage = useSecondStage();
  return (
    <main aria-busy={isBusy || !stage} data-replacing={isReplacing}>
      {children}
    </main>
  );
}

/** Where text is typed, these keys stay that field's own. */
function useUndoKeys(): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const key = event.key.toLowerCase();
      const field = (event.target as Element).closest<HTMLInputElement>(
        ".editor, [role=dialog], textarea, input:not([type=range], [type=checkbox])",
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
