import { rollups } from "d3";
import { X } from "lucide-react";
import type { ReactElement } from "react";
import { splitEventId } from "../../trace/events.ts";
import { fateAt } from "../../trace/fate.ts";
import { countUpTo } from "../../trace/moments.ts";
import type { Thing, Trace } from "../../trace/trace.ts";
import { text } from "../messages/text.ts";
import { IconButton } from "../shell/IconButton.tsx";
import { useHighlighted, useHistory, useMoment, useSelectedThing } from "../state/hooks.ts";
import { usePage } from "../state/store.ts";
import { select, showEdge } from "../state/view.ts";
import "./details.css";
import { ArrivalDetails, EmissionDetails } from "./RecordDetails.tsx";
import { TimerDetails, WatermarkDetails, WindowDetails } from "./TimeDetails.tsx";

const words = text.details;

export function Details(): ReactElement {
  const trace = usePage((state) => state.picture?.trace);
  const thing = useSelectedThing();
  return (
    <section className="panel" aria-label={words.title}>
      <header className="panel-head">
        <h2>{words.title}</h2>
        {trace && (thing?.kind === "arrival" || thing?.kind === "emission") && <BytesLink trace={trace} />}
        {thing && <IconButton icon={X} label={words.close} onClick={() => select(undefined)} />}
      </header>
      <div className="details" key={thing?.id} tabIndex={0}>
        {trace && (thing ? <ThingDetails trace={trace} selected={thing} /> : <Summary trace={trace} />)}
      </div>
    </section>
  );
}

/** Leads to an edge that the selected record, or one related to it, crossed: serialized if any was, and near the operator in view. */
function BytesLink({ trace }: { trace: Trace }): ReactElement | null {
  const highlighted = useHighlighted();
  const shown = usePage((state) => state.operator);
  const { edges } = trace.job;
  const crossed = edges.filter(({ from, to }) =>
    trace.history(to).arrivals.some(({ id, record }) => highlighted.has(id) && splitEventId(record).operator === from),
  );
  const [edge] = crossed.sort(
    (a, b) => Number(a.chained) - Number(b.chained) || Math.abs(a.to - shown) - Math.abs(b.to - shown),
  );
  if (!edge) return null;
  return (
    <button className="link" onClick={() => showEdge(edges.indexOf(edge))}>
      {text.bytes.see}
    </button>
  );
}

function ThingDetails({ trace, selected }: { trace: Trace; selected: Thing }): ReactElement {
  const shown = usePage((state) => state.operator);
  const thing = asSeenIn(trace, shown, selected);
  const subject = { trace, moment: useMoment(), history: trace.history(splitEventId(thing.id).operator) };
  switch (thing.kind) {
    case "arrival":
      return <ArrivalDetails {...subject} thing={thing} />;
    case "emission":
      return <EmissionDetails {...subject} thing={thing} />;
    case "window":
      return <WindowDetails {...subject} thing={thing} />;
    case "timer":
      return <TimerDetails {...subject} thing={thing} />;
    case "watermark":
      return <WatermarkDetails {...subject} thing={thing} />;
  }
}

/** An input row is explained by what happened to it in the operator in view, and a late record by its arrival. */
function asSeenIn(trace: Trace, operator: number, thing: Thing): Thing {
  if (thing.kind !== "emission" || thing.cause?.kind !== "arrival") return thing;
  if (thing.cause.late) return thing.cause;
  if (thing.cause.record !== thing.id) return thing;
  return trace.history(operator).arrivals.find(({ record }) => trace.sourceRowOf(record)?.record === thing.id) ?? thing;
}

function Summary({ trace }: { trace: Trace }): ReactElement {
  const { operator, arrivals, windows } = useHistory(trace);
  const moment = useMoment();
  const arrived = arrivals.slice(0, countUpTo(arrivals, moment));
  const fates = rollups(
    arrived,
    ({ length }) => length,
    (arrival) => fateAt(arrival, operator, moment),
  ).sort(([, a], [, b]) => b - a);
  const isAhead = (later: { moment: number } | undefined): boolean => (later?.moment ?? Infinity) > moment;
  const waiting = windows.filter(
    (window) => !isAhead(window) && [window.firings[0], window.merge, window.expiry].every(isAhead),
  );
  return (
    <>
      <h3>{words.summary.records(arrived.length)}</h3>
      <ul>
        {fates.map(([fate, records]) => (
          <li key={fate}>{words.summary.part(records, text.timeline.fates[fate])}</li>
        ))}
      </ul>
      {waiting.length > 0 && <p>{words.summary.waiting(waiting.length)}</p>}
      <p className="muted">{words.hint}</p>
    </>
  );
}
