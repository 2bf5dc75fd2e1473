import type { ReactElement, ReactNode } from "react";
import type { Arrival, Call, Emission, History, WatermarkStep } from "../../trace/history.ts";
import { latestBy } from "../../trace/moments.ts";
import type { Trace } from "../../trace/trace.ts";
import { showValue } from "../../types/show.ts";
import { text } from "../messages/text.ts";
import { callName, recordName } from "../naming.ts";
import { clocksFor } from "../state/hooks.ts";
import { reveal, select } from "../state/view.ts";

const MOST_ITEMS = 30;
const LONGEST_VALUE = 600;

/** What the details of one thing are drawn from. */
export interface Subject<T> {
  trace: Trace;
  /** Of the operator where the thing is. */
  history: History;
  moment: number;
  thing: T;
}

export function timeAt(trace: Trace, moment: number): string {
  return clocksFor(trace).processing.show(trace.moments.timeOf(moment));
}

export function watermarkText(trace: Trace, step: WatermarkStep | undefined): string {
  return clocksFor(trace).event.show(step?.watermark ?? -Infinity);
}

export function watermarkAt({ history, moment }: Subject<unknown>, subtask: number): WatermarkStep | undefined {
  return latestBy(history.watermarks.find((track) => track.subtask === subtask)!.steps, moment);
}

export function Value({ trace, record }: { trace: Trace; record: number }): ReactElement {
  return <code className="value">{showValue(trace.valueOf(record), LONGEST_VALUE)}</code>;
}

export function Facts({ facts }: { facts: [name: string, value: ReactNode][] }): ReactElement {
  return (
    <dl className="facts">
      {facts
        .filter(([, value]) => value !== undefined && value !== false)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export function List<T>({
  title,
  items,
  render,
}: {
  title: string;
  items: readonly T[];
  render(item: T): ReactNode;
}): ReactElement | null {
  if (items.length === 0) return null;
  return (
    <>
      <h4>{title}</h4>
      <ul aria-label={title}>
        {items.slice(0, MOST_ITEMS).map((item, index) => (
          <li key={index}>{render(item)}</li>
        ))}
        {items.length > MOST_ITEMS && <li className="muted">{text.details.more(items.length - MOST_ITEMS)}</li>}
      </ul>
    </>
  );
}

export function Link({ id, children, note }: { id: number; children: ReactNode; note?: string }): ReactElement {
  return (
    <>
      <button className="link" onClick={() => reveal(id)}>
        {children}
      </button>
      {note && <span className="muted"> {note}</span>}
    </>
  );
}

export function RecordList({
  trace,
  title,
  arrivals,
}: {
  trace: Trace;
  title: string;
  arrivals: readonly Arrival[];
}): ReactElement {
  const render = ({ id, record }: Arrival): ReactNode => (
    <Link id={id} note={showValue(trace.valueOf(record), 80)}>
      {recordName(trace, record)}
    </Link>
  );
  return <List title={title} items={arrivals} render={render} />;
}

export function ResultList({
  trace,
  moment,
  results,
}: {
  trace: Trace;
  moment: number;
  results: readonly Emission[];
}): ReactElement {
  const render = (result: Emission): ReactNode => (
    <>
      <span className="muted">{timeAt(trace, result.moment)} </span>
      <button className="link" onClick={() => select(result.id)}>
        {showValue(trace.valueOf(result.id), 80)}
      </button>
    </>
  );
  return (
    <List
      title={text.details.labels.results}
      items={results.filter((result) => result.moment <= moment)}
      render={render}
    />
  );
}

export function CallList({ moment, calls }: { moment: number; calls: readonly Call[] }): ReactElement {
  return (
    <List
      title={text.details.labels.calls}
      items={calls.filter((call) => call.moment <= moment)}
      render={(call) => <code>{callName(call)}</code>}
    />
  );
}
