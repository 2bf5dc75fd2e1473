import * as Tabs from "@radix-ui/react-tabs";
import { X } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { splitEventId } from "../../trace/events.ts";
import type { EdgeInfo } from "../../trace/job.ts";
import type { Trace } from "../../trace/trace.ts";
import { text } from "../messages/text.ts";
import { IconButton } from "../shell/IconButton.tsx";
import { findingsFor, useHighlighted, useSelectedThing } from "../state/hooks.ts";
import { type PageState, usePage } from "../state/store.ts";
import { select, showEdge } from "../state/view.ts";
import { ComparePanel } from "./ComparePanel.tsx";
import "./details.css";
import { StatePanel } from "./StatePanel.tsx";
import { Summary } from "./Summary.tsx";
import { ThingDetails } from "./ThingDetails.tsx";
import { TradeOff } from "./TradeOff.tsx";

const words = text.details;

export function Details(): ReactElement {
  const picture = usePage((state) => state.picture);
  const tab = usePage((state) => state.sideTab);
  const thing = useSelectedThing();
  const warnings = picture ? findingsFor(picture.trace).filter(({ level }) => level === "warning").length : 0;
  return (
    <Tabs.Root
      asChild
      value={tab}
      onValueChange={(sideTab) => usePage.setState({ sideTab: sideTab as PageState["sideTab"] })}
    >
      <section className="panel" aria-label={words.title}>
        <header className="panel-head">
          <Tabs.List className="tabs" aria-label={words.title}>
            <Tabs.Trigger value="why">
              {words.title}{" "}
              {warnings > 0 && (
                <span className="badge warning" title={words.warnings(warnings)}>
                  {warnings}
                </span>
              )}
            </Tabs.Trigger>
            <Tabs.Trigger value="state">{text.state.title}</Tabs.Trigger>
            <Tabs.Trigger value="compare">{text.compare.title}</Tabs.Trigger>
            <Tabs.Trigger value="tradeOff">{text.tradeOff.title}</Tabs.Trigger>
          </Tabs.List>
          {thing && <IconButton icon={X} label={words.close} onClick={() => select(undefined)} />}
        </header>
        <Tabs.Content value={tab} className="details" key={`${tab} ${tab === "why" && thing?.id}`}>
          {picture && tab === "why" && (thing?.kind === "arrival" || thing?.kind === "emission") && (
            <BytesLink trace={picture.trace} />
          )}
          {picture &&
            tab === "why" &&
            (thing ? <ThingDetails trace={picture.trace} selected={thing} /> : <Summary trace={picture.trace} />)}
          {picture && tab === "state" && <StatePanel trace={picture.trace} />}
          {picture && tab === "compare" && <ComparePanel picture={picture} />}
          {picture && tab === "tradeOff" && <TradeOff picture={picture} />}
        </Tabs.Content>
      </section>
    </Tabs.Root>
  );
}

/** The edges along which the arrivals among these things came. */
function edgesInto(trace: Trace, ids: ReadonlySet<number>): EdgeInfo[] {
  const senders = trace.job.operators.map(() => new Set<number>());
  for (const id of ids) {
    const thing = trace.thing(id);
    if (thing?.kind === "arrival") senders[splitEventId(id).operator]!.add(splitEventId(thing.record).operator);
  }
  return trace.job.edges.filter(({ from, to }) => senders[to]!.has(from));
}

/** Leads to an edge that the selected record, or one related to it, crossed: serialized if any was, and near the operator in view. */
function BytesLink({ trace }: { trace: Trace }): ReactElement | null {
  const highlighted = useHighlighted();
  const shown = usePage((state) => state.operator);
  const { edges } = trace.job;
  const crossed = useMemo(() => edgesInto(trace, highlighted), [trace, highlighted]);
  const [edge] = crossed.toSorted(
    (a, b) => Number(a.chained) - Number(b.chained) || Math.abs(a.to - shown) - Math.abs(b.to - shown),
  );
  if (!edge) return null;
  return (
    <button className="link aside" onClick={() => showEdge(edges.indexOf(edge))}>
      {text.bytes.see}
    </button>
  );
}
