import { lazy, type ReactElement, type ReactNode, Suspense } from "react";
import { ErrorBoundary } from "../components/ErrorBoundary.tsx";
import "../components/panels.css";
import { text } from "../messages/text.ts";
import { actions, shownAside, ShownStore, usePage } from "../page/page.ts";
import { hasLesson, isRunning, latestResult, tracedRun } from "../store/selectors.ts";
import { Timeline } from "../timeline/Timeline.tsx";
import { CodePanel } from "./CodePanel.tsx";
import { Layout } from "./Layout.tsx";
import { NoTimeline } from "./RunStatus.tsx";
import { useSidePanels } from "./use-side-panels.ts";

const LessonPanel = lazy(() =>
  import("../course/LessonPanel.tsx").catch((error: unknown) => {
    actions.suggestReload();
    throw error;
  }),
);

/** Each pane subscribes to the run itself, so that a new run does not render the layout again. */
export function Panes(): ReactElement {
  const shown = usePage((state) => state.shell.embedding?.panes);
  const isLesson = usePage(hasLesson);
  const panels = useSidePanels();
  const lesson = (
    <Suspense>
      <LessonPanel />
    </Suspense>
  );
  return (
    <Layout
      shown={shown}
      hasLesson={isLesson}
      code={<CodePanel />}
      input={<SidePane>{panels && <panels.InputPanel />}</SidePane>}
      graph={
        <SidePane>
          <Graph />
        </SidePane>
      }
      timeline={
        <Pane>
          <Centre />
        </Pane>
      }
      why={<SidePane>{isLesson ? lesson : panels && <panels.Details />}</SidePane>}
      output={<SidePane>{panels && (isLesson ? <panels.LessonTabs /> : <panels.OutputPanel />)}</SidePane>}
    />
  );
}

/** A pane that fails to render tries again when the run's status changes, as it does with each edit. */
function Pane({ children }: { children: ReactNode }): ReactElement {
  const status = usePage((state) => state.run.status.kind);
  return (
    <ErrorBoundary resetKey={status} fallback={<p className="empty">{text.crashed}</p>}>
      {children}
    </ErrorBoundary>
  );
}

function SidePane({ children }: { children: ReactNode }): ReactElement {
  return (
    <ShownStore value={shownAside}>
      <Pane>{children}</Pane>
    </ShownStore>
  );
}

function Graph(): ReactNode {
  const run = usePage(tracedRun);
  const isComing = usePage((state) => isRunning(state) && !latestResult(state));
  const panels = useSidePanels();
  // The placeholder keeps the panes below from jumping when a workspace opens.
  return run && panels ? <panels.JobGraph run={run} /> : isComing && <div className="graph-placeholder" />;
}

function Centre(): ReactNode {
  const run = usePage(tracedRun);
  const edge = usePage((state) => state.view.edge);
  const panels = useSidePanels();
  if (!run) return <NoTimeline />;
  return edge === undefined ? <Timeline run={run} /> : panels && <panels.BytesPanel run={run} index={edge} />;
}
