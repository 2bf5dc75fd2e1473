import { type ReactElement, type ReactNode, useSyncExternalStore } from "react";
import { Group, Panel, Separator } from "react-resizable-panels";

const narrow = matchMedia("(max-width: 899px)");

function onResize(listener: () => void): () => void {
  narrow.addEventListener("change", listener);
  return () => narrow.removeEventListener("change", listener);
}

type Views = Record<"code" | "input" | "graph" | "centre" | "why" | "output", ReactNode>;

/** Panes side by side, or on a narrow screen one column that starts with the picture. */
export function Layout({ code, input, graph, centre, why, output }: Views): ReactElement {
  if (useSyncExternalStore(onResize, () => narrow.matches)) {
    return (
      <div className="column">
        {graph}
        <div className="tall">{centre}</div>
        <div>{why}</div>
        <div>{output}</div>
        <div>{input}</div>
        <div className="tall">{code}</div>
      </div>
    );
  }
  return (
    <Group>
      <Panel defaultSize="32" minSize={240}>
        <Stack share="53" upper={code} lower={input} />
      </Panel>
      <Separator className="separator" />
      <Panel minSize={480}>
        <div className="run">
          {graph}
          <Group>
            <Panel defaultSize="63" minSize={300}>
              {centre}
            </Panel>
            <Separator className="separator" />
            <Panel minSize={160}>
              <Stack share="66" upper={why} lower={output} />
            </Panel>
          </Group>
        </div>
      </Panel>
    </Group>
  );
}

function Stack({ share, upper, lower }: { share: string; upper: ReactNode; lower: ReactNode }): ReactElement {
  return (
    <Group orientation="vertical">
      <Panel defaultSize={share} minSize={90}>
        {upper}
      </Panel>
      <Separator className="separator" />
      <Panel minSize={70}>{lower}</Panel>
    </Group>
  );
}
