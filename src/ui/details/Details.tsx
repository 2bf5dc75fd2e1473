import { X } from "lucide-react";
import { type ReactElement, type ReactNode, useMemo } from "react";
import { findingsOf } from "../../explain/findings/findings.ts";
import type { TracedRun } from "../../runner/run-result.ts";
import { splitEventId } from "../../trace/events.ts";
import type { EdgeInfo } from "../../trace/job.ts";
import type { Trace } from "../../trace/trace.ts";
import { IconButton } from "../components/IconButton.tsx";
import { SidePanel, type Tab } from "../components/TabbedPanel.tsx";
import { byteWords } from "../messages/byte-words.ts";
import { text } from "../messages/text.ts";
import { useHighlighted, useSelectedItem, formatterOf } from "../page/hooks.ts";
import { actions, usePage } from "../page/page.ts";
import { RecoveryPanel } from "./recovery/RecoveryPanel.tsx";
import {
  hasInterruptions,
  isHeld,
  isRunning,
  jobOf,
  selectedItem,
  selectedTrace,
  tracedRun,
} from "../store/selectors.ts";
import { ComparePanel } from "./ComparePanel.tsx";
import "./details.css";
import { SelectionDetails } from "./SelectionDetails.tsx";
import { StatePanel } from "./StatePanel.tsx";
import { Summary } from "./Summary.tsx";
import { TradeOff } from "./TradeOff.tsx";

const words = text.details;

const RECOVERY_TAB: Tab = {
  id: "recovery",
  name: text.recovery.title,
  content: <RecoveryPanel />,
  className: "details",
};

/** The contents and the badge subscribe to the run themselves, so that a new run does not re-render the tabs. */
export function useDetailTabs(): Tab[] {
  const isOpen = !usePage(isHeld);
  const hasRecovery = usePage((state) => hasInterruptions(state) || (jobOf(state)?.checkpointInterval ?? 0) > 0);
  const selected = usePage((state) => selectedItem(state)?.id);
  const tab = (id: Tab["id"], name: string, render: (run: TracedRun) => ReactNode): Tab => ({
    id,
    name,
    content: <OfRun render={render} />,
    className: "details",
    tool: selected !== undefined && (
      <IconButton icon={X} label={words.close} onClick={() => actions.select(undefined)} />
    ),
  });
  return [
    {
      ...tab("why", words.title, (run) => <Why trace={run.trace} />),
      subject: selected,
      badge: isOpen && <WarningCount />,
    },
    tab("state", text.state.title, (run) => <StatePanel trace={run.trace} />),
    ...(isOpen
      ? [
          tab("compare", text.compare.title, (run) => <ComparePanel run={run} />),
          tab("tradeOff", text.tradeOff.title, (run) => <TradeOff run={run} />),
        ]
      : []),
    ...(isOpen && hasRecovery ? [RECOVERY_TAB] : []),
  ];
}

function OfRun({ render }: { render(run: TracedRun): ReactNode }): ReactNode {
  const run = usePage(tracedRun);
  const isComing = usePage((state) => !tracedRun(state) && isRunning(state));
  return run ? render(run) : !isComing && <p className="muted">{text.run.nothingToExplain}</p>;
}

function WarningCount(): ReactNode {
  const count = usePage((state) => {
    const run = tracedRun(state);
    const findings = run ? findingsOf(formatterOf(run.trace, state.view.timeDisplay)) : [];
    return findings.filter(({ level }) => level === "warning").length;
  });
  return (
    count > 0 && (
      <span className="badge warning" title={words.warnings(count)}>
        {count}
      </span>
    )
  );
}

export function Details(): ReactElement {
  return <SidePanel label={words.title} tabs={useDetailTabs()} />;
}

function Why({ trace }: { trace: Trace }): ReactElement {
  const item = useSelectedItem();
  const ofItem = usePage(selectedTrace);
  if (!item || !ofItem) return <Summary trace={trace} />;
  return (
    <>
      {(item.kind === "arrival" || item.kind === "emission") && item.moment >= trace.firstMoment && (
        <BytesLink trace={trace} />
      )}
      <SelectionDetails trace={ofItem} selected={item} />
    </>
  );
}

/** The edges along which the arrivals among these items came. */
function edgesInto(trace: Trace, ids: ReadonlySet<number>): EdgeInfo[] {
  const senders = trace.job.operators.map(() => new Set<number>());
  for (const id of ids) {
    const item = trace.item(id);
    if (item?.kind === "arrival" && item.moment >= trace.firstMoment)
      senders[splitEventId(id).operator]!.add(splitEventId(item.record).operator);
  }
  return trace.job.edges.filter(({ from, to }) => senders[to]!.has(from));
}

/**
 * Links to an edge that the selected record, or a related one, crossed. It prefers a serialized edge near the operator
 * in view.
 */
function BytesLink({ trace }: { trace: Trace }): ReactElement | null {
  const highlighted = useHighlighted();
  const shown = usePage((state) => state.view.operator);
  const { edges } = trace.job;
  const crossed = useMemo(() => edgesInto(trace, highlighted), [trace, highlighted]);
  const [edge] = crossed.toSorted(
    (a, b) => Number(a.chained) - Number(b.chained) || Math.abs(a.to - shown) - Math.abs(b.to - shown),
  );
  if (!edge) return null;
  return (
    <button className="link aside" onClick={() => actions.showEdge(edges.indexOf(edge))}>
      {byteWords.see}
    </button>
  );
}
