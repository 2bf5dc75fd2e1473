import { type KeyboardEvent, type ReactElement, type ReactNode, useState } from "react";
import type { Sentence } from "../../messages/sentence.ts";
import type { Arrival, Call, Emission } from "../../trace/history.ts";
import type { List as Items } from "../../trace/list.ts";
import type { Trace } from "../../trace/trace.ts";
import { journeyWords } from "../messages/journey-words.ts";
import { text } from "../messages/text.ts";
import { callName } from "../naming.ts";
import { useFormatter } from "../page/hooks.ts";
import { actions } from "../page/page.ts";

const MOST_ITEMS = 30;
const SHORT_VALUE = 100;
const LONGEST_VALUE = 2000;

/** Shows a record's value. A wide row would push its explanation out of sight, so it starts cut short. */
export function Value({ trace, record }: { trace: Trace; record: number }): ReactElement {
  const [isWhole, setWhole] = useState(false);
  const formatter = useFormatter(trace);
  const [short, long] = [SHORT_VALUE, LONGEST_VALUE].map((length) => formatter.value(record, length));
  return (
    <code className="value">
      {isWhole ? long : short}{" "}
      {short !== long && (
        <button className="link" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
          {isWhole ? journeyWords.path.less : journeyWords.path.more}
        </button>
      )}
    </code>
  );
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
  items: Items<T>;
  render(item: T): ReactNode;
}): ReactElement | null {
  if (items.length === 0) return null;
  return (
    <>
      {title && <h4>{title}</h4>}{" "}
      <ul aria-label={title || undefined}>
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
      <button className="link" onClick={() => actions.select(id)}>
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
  arrivals: Items<Arrival>;
}): ReactElement {
  const formatter = useFormatter(trace);
  const render = ({ id, record }: Arrival): ReactNode => (
    <Link id={id} note={formatter.value(record, 80)}>
      {formatter.recordName(record)}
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
  const formatter = useFormatter(trace);
  const render = (result: Emission): ReactNode => (
    <>
      <span className="muted">{formatter.when(result.moment)} </span>
      <button className="link" onClick={() => actions.select(result.id)}>
        {formatter.value(result.id, 80)}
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

/** A link within a sentence. It is not a `<button>`, which cannot break across lines. */
function InlineLink({ id, text: name }: { id: number; text: string }): ReactElement {
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    event.stopPropagation();
    actions.select(id);
  }
  return (
    <span className="link" role="button" tabIndex={0} onClick={() => actions.select(id)} onKeyDown={onKeyDown}>
      {name}
    </span>
  );
}

export function Prose({ sentences }: { sentences: readonly Sentence[] }): ReactElement {
  return (
    <>
      {sentences.map((sentence, index) => (
        <p key={index}>
          {sentence.map((part, place) => (typeof part === "string" ? part : <InlineLink key={place} {...part} />))}
        </p>
      ))}
    </>
  );
}
