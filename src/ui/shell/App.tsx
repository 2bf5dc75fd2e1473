import { type ReactElement, type ReactNode, useEffect } from "react";
import { ErrorBoundary } from "../components/ErrorBoundary.tsx";
import { useIsLoadingModules } from "../components/lazy-module.ts";
import { CourseOffer } from "../course/CourseOffer.tsx";
import { SkipLink } from "../course/SkipLink.tsx";
import { text } from "../messages/text.ts";
import { actions, usePage } from "../page/page.ts";
import { isBusy, isEmbedded } from "../store/selectors.ts";
import { Dialogs } from "./Dialogs.tsx";
import { EmbeddedHeader, Header } from "./Header.tsx";
import { Notices, ReloadNotice } from "./Notices.tsx";
import { Panes } from "./Panes.tsx";
import { RunProgress } from "./RunStatus.tsx";
import "./shell.css";
import { useSidePanels } from "./use-side-panels.ts";

export function App(): ReactElement {
  return (
    <ErrorBoundary fallback={<BrokenPage />}>
      <Page />
    </ErrorBoundary>
  );
}

/** Shown when the page cannot be drawn at all. It still offers the open workspace as a download. */
export function BrokenPage(): ReactElement {
  return <ReloadNotice message={text.broken} offersDownload />;
}

function Page(): ReactElement {
  const isInFrame = usePage(isEmbedded);
  const panels = useSidePanels();
  useUndoKeys();
  return (
    <div className="app" data-embedded={isInFrame}>
      <SkipLink />
      {isInFrame ? <EmbeddedHeader /> : <Header />}
      <Notices />
      <CourseOffer />
      <Main>
        <Panes />
      </Main>
      <RunProgress />
      {!isInFrame && panels && <panels.DropZone />}
      <Dialogs />
    </div>
  );
}

function Main({ children }: { children: ReactNode }): ReactElement {
  const isLoading = useIsLoadingModules();
  const undrawn = usePage((state) => state.view.undrawn);
  useEffect(() => {
    if (!undrawn) return;
    // The timer puts the next part after this frame's paint.
    let timer: number | undefined;
    const frame = requestAnimationFrame(() => (timer = window.setTimeout(actions.drawNextPart)));
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [undrawn]);
  return <main aria-busy={usePage(isBusy) || isLoading || undrawn !== undefined}>{children}</main>;
}

/** Binds the page's undo and redo keys. A text field keeps its own undo. */
function useUndoKeys(): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const key = event.key.toLowerCase();
      const field = (event.target as Element).closest<HTMLInputElement>(
        ".editor, [role=dialog], textarea, input:not([type=range], [type=checkbox])",
      );
      if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || (field && field.value !== "")) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) actions.redo();
      else actions.undo();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}
