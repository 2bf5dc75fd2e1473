import { lazy, type ReactElement, type ReactNode, Suspense, useEffect } from "react";
import { CourseOffer } from "../course/CourseOffer.tsx";
import { CodePanel } from "../panels/CodePanel.tsx";
import "../panels/panels.css";
import { currentDocument, usePage } from "../state/store.ts";
import { redo, undo } from "../state/undo.ts";
import { Timeline } from "../timeline/Timeline.tsx";
import { Dialogs } from "./Dialogs.tsx";
import { Guard } from "./Guard.tsx";
import { EmbeddedHeader, Header } from "./Header.tsx";
import { Layout } from "./Layout.tsx";
import { Notices } from "./Notices.tsx";
import { NoPicture, RunProgress } from "./RunStatus.tsx";
import "./shell.css";
import { useSecondStage } from "./use-second-stage.ts";

const LessonPanel = lazy(() => import("../course/LessonPanel.tsx"));

export function App(): ReactElement {
  const isBusy = usePage((state) => state.isBusy || state.isOpening);
  const picture = usePage((state) => state.picture);
  const isReplacing = usePage((state) => state.picture !== undefined && state.picture.document.id !== state.documentId);
  const edge = usePage((state) => state.edge);
  const timeDisplay = usePage((state) => state.timeDisplay);
  const embedding = usePage((state) => state.embedding);
  const hasLesson = usePage((state) => (currentDocument(state).steps ?? currentDocument(state).lesson) !== undefined);
  const stage = useSecondStage();
  useUndoKeys();
  // The key has all that spells a time drawn afresh when the way of showing them changes.
  const guarded = (view: ReactNode): ReactElement => (
    <Guard key={timeDisplay} subject={picture}>
      {view}
    </Guard>
  );
  const centre =
    picture &&
    (edge === undefined ? (
      <Timeline picture={picture} />
    ) : (
      stage && <stage.BytesPanel picture={picture} index={edge} />
    ));
  return (
    <div className="app" data-embedded={embedding !== undefined}>
      {embedding ? <EmbeddedHeader /> : <Header />}
      <Notices />
      <CourseOffer />
      <main aria-busy={isBusy || !stage} data-replacing={isReplacing}>
        <Layout
          shown={embedding?.panes}
          code={<CodePanel />}
          input={guarded(stage && <stage.InputPanel />)}
          graph={guarded(picture && stage && <stage.JobGraph picture={picture} />)}
          timeline={guarded(centre ?? <NoPicture />)}
          hasLesson={hasLesson}
          why={guarded(
            hasLesson ? (
              <Suspense>
                <LessonPanel />
              </Suspense>
            ) : (
              stage && <stage.Details />
            ),
          )}
          output={guarded(stage && (hasLesson ? <stage.LessonTabs /> : <stage.OutputPanel />))}
        />
      </main>
      <RunProgress />
      {!embedding && stage && <stage.DropZone />}
      <Dialogs />
    </div>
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
