import { Fragment, type ReactNode, useSyncExternalStore } from "react";
import { Group, Panel, Separator } from "react-resizable-panels";
import { type Pane, PANES } from "../../workspace/link.ts";
import { onResize } from "../platform/on-resize.ts";

/** The least width of each column. With less room than their sum, the panes are stacked in one column. */
const COLUMNS: [width: number, panes: Pane[]][] = [
  [300, ["code", "input"]],
  [380, ["timeline"]],
  [220, ["why", "output"]],
];
/** In one column, these follow the graph and the timeline. */
const COLUMN_ORDER = ["why", "output", "input", "code"] as const;

type LayoutProps = Record<Pane, ReactNode> & {
  shown?: readonly Pane[];
  /** Whether a lesson stands in the place of the explanations, and needs more room. */
  hasLesson: boolean;
};

/** Panes side by side, or on a narrow screen one column that starts with the picture. */
export function Layout({ shown = PANES, hasLesson, ...all }: LayoutProps): ReactNode {
  const pane = (name: Pane): ReactNode => shown.includes(name) && all[name];
  const widths = COLUMNS.flatMap(([width, panes]) => (panes.some(pane) ? width : []));
  const needed = widths.reduce((sum, width) => sum + width, 0);
  if (useSyncExternalStore(onResize, () => widths.length > 1 && innerWidth < needed)) {
    return (
      <div className="column" data-lesson={hasLesson}>
        {hasLesson && pane("why") && <div data-pane="lesson">{all.why}</div>}
        <div data-pane="run">
          {pane("graph")}
          {pane("timeline") && <div data-pane="timeline">{all.timeline}</div>}
        </div>
        {COLUMN_ORDER.filter((name) => pane(name) && !(hasLesson && name === "why")).map((name) => (
          <div key={name} data-pane={name}>
            {all[name]}
          </div>
        ))}
      </div>
    );
  }
  const left = split("vertical", "53", [pane("code"), 90], [pane("input"), 70]);
  const side = split("vertical", hasLesson ? "58" : "66", [pane("why"), 90], [pane("output"), 70]);
  const drawn = split("horizontal", hasLesson ? "59" : "63", [pane("timeline"), 300], [side, 160]);
  const run = (drawn || pane("graph")) && (
    <div className="run">
      {pane("graph")}
      <div key={String(hasLesson)}>{drawn}</div>
    </div>
  );
  return split("horizontal", widths.length > 2 ? "32" : "42", [left, 240], [run, widths.length > 2 ? 480 : 220]);
}

/** Two parts with a handle between them, or whichever of them is there. `share` is the first one's, in per cent. */
function split(
  orientation: "horizontal" | "vertical",
  share: string,
  ...parts: [content: ReactNode, minSize: number][]
): ReactNode {
  const present = parts.filter(([content]) => content);
  if (present.length < 2) return present[0]?.[0];
  return (
    <Group orientation={orientation}>
      {present.map(([content, minSize], place) => (
        <Fragment key={place}>
          {place > 0 && <Separator className="separator" />}
          <Panel defaultSize={place === 0 ? share : undefined} minSize={minSize}>
            {content}
          </Panel>
        </Fragment>
      ))}
    </Group>
  );
}
