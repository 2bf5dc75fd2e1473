import { lazy, type ReactElement, type ReactNode, Suspense, useEffect } from "react";
import { BytesPanel } from "../bytes/BytesPanel.tsx";
import { CourseOffer } from "../course/CourseOffer.tsx";
import { Details, useDetailTabs } from "../details/Details.tsx";
import { JobGraph } from "../graph/JobGraph.tsx";
import { text } from "../messages/text.ts";
import { CodePanel } from "../panels/CodePanel.tsx";
import { InputPanel } from "../panels/InputPanel.tsx";
import { OutputPanel, useOutputTabs } from "../panels/OutputPanel.tsx";
import { SidePanel } from "../panels/TabbedPanel.tsx";
import "../panels/panels.css";
import { currentDocument, usePage } from "../state/store.ts";
import { redo, undo } from "../state/undo.ts";
import { Timeline } from "../timeline/Timeline.tsx";
import { Dialogs } from "./Dialogs.tsx";
import { DropZone } from "./DropZone.tsx";
import { Guard } from "./Guard.tsx";
import { EmbeddedHeader, Header } from "./Header.tsx";
import { Layout } from "./Layout.tsx";
import { Notices } from "./Notices.tsx";
import { NoPicture, RunProgress } from "./RunStatus.tsx";
import "./shell.css";

const LessonPanel = lazy(() => import("../course/LessonPanel.tsx"));

export function App(): ReactElement {
  const isBusy = usePage((state) => state.isBusy || state.isOpening);
  const picture = usePage((state) => state.picture);
  const edge = usePage((state) => state.edge);
  const timeDisplay = usePage((state) => state.timeDisplay);
  const embedding = usePage((state) => state.embedding);
  const hasLesson = usePage((state) => (currentDocument(state).steps ?? currentDocument(state).lesson) !== undefined);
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
    <div className="app" data-embedded={embedding !== undefined}>
      {embedding ? <EmbeddedHeader /> : <Header />}
      <Notices />
      <CourseOffer />
      <main aria-busy={isBusy}>
        <Layout
          shown={embedding?.panes}
          code={<CodePanel />}
          input={guarded(<InputPanel />)}
          graph={guarded(picture && <JobGraph picture={picture} />)}
          timeline={guarded(centre ?? <NoPicture />)}
          hasLesson={hasLesson}
          why={guarded(
            hasLesson ? (
              <Suspense>
                <LessonPanel />
              </Suspense>
            ) : (
              <Details />
            ),
          )}
          output={guarded(hasLesson ? <LessonTabs /> : <OutputPanel />)}
        />
      </main>
      <RunProgress />
      {!embedding && <DropZone />}
      <Dialogs />
    </div>
  );
}

/** Under a lesson, the output and the explanations share a panel. */
function LessonTabs(): ReactElement {
  return <SidePanel label={text.output.title} tabs={[...useOutputTabs(), ...useDetailTabs()]} />;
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
