import { X } from "lucide-react";
import { type ReactElement, useEffect } from "react";
import { Group, Panel, Separator } from "react-resizable-panels";
import { BytesPanel } from "../bytes/BytesPanel.tsx";
import { Details } from "../details/Details.tsx";
import { JobGraph } from "../graph/JobGraph.tsx";
import { text } from "../messages/text.ts";
import { CodePanel } from "../panels/CodePanel.tsx";
import { InputPanel } from "../panels/InputPanel.tsx";
import { OutputPanel } from "../panels/OutputPanel.tsx";
import "../panels/panels.css";
import { usePage } from "../state/store.ts";
import { Timeline } from "../timeline/Timeline.tsx";
import { DropZone } from "./DropZone.tsx";
import { Guard } from "./Guard.tsx";
import { Header } from "./Header.tsx";
import { IconButton } from "./IconButton.tsx";
import "./shell.css";

export function App(): ReactElement {
  const isBusy = usePage((state) => state.isBusy);
  const picture = usePage((state) => state.picture);
  const edge = usePage((state) => state.edge);
  useWarningOnLeaving();
  return (
    <div className="app">
      <Header />
      <Notice />
      <main aria-busy={isBusy}>
        <Group>
          <Panel defaultSize="32" minSize={240}>
            <Group orientation="vertical">
              <Panel defaultSize="58" minSize={120}>
                <CodePanel />
              </Panel>
              <Separator className="separator" />
              <Panel minSize={70}>
                <Guard subject={picture}>
                  <InputPanel />
                </Guard>
              </Panel>
            </Group>
          </Panel>
          <Separator className="separator" />
          <Panel minSize={480}>
            <div className="run">
              <Guard subject={picture}>{picture && <JobGraph picture={picture} />}</Guard>
              <Group>
                <Panel defaultSize="63" minSize={300}>
                  <Guard subject={picture}>
                    {picture && edge !== undefined ? (
                      <BytesPanel picture={picture} index={edge} />
                    ) : picture ? (
                      <Timeline trace={picture.trace} />
                    ) : (
                      !isBusy && <p className="empty">{text.run.nothingYet}</p>
                    )}
                  </Guard>
                </Panel>
                <Separator className="separator" />
                <Panel minSize={160}>
                  <Group orientation="vertical">
                    <Panel defaultSize="55" minSize={70}>
                      <Guard subject={picture}>
                        <Details />
                      </Guard>
                    </Panel>
                    <Separator className="separator" />
                    <Panel minSize={70}>
                      <Guard subject={picture}>
                        <OutputPanel />
                      </Guard>
                    </Panel>
                  </Group>
                </Panel>
              </Group>
            </div>
          </Panel>
        </Group>
      </main>
      <DropZone />
    </div>
  );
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
  const hasEdits = usePage(({ documents }) => documents.some(({ code, original }) => code !== original));
  useEffect(() => {
    if (!hasEdits) return;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [hasEdits]);
}
