import { type ReactElement, type ReactNode, useMemo } from "react";
import type { Formatter } from "../../explain/formatter.ts";
import { sortByStateSize } from "../../explain/fullest-keys.ts";
import { keptAt, type KeptPart } from "../../explain/sql/kept-state.ts";
import { type ScopeState, stateAt } from "../../explain/state-at.ts";
import { cleanUpTimeOf, expiringAt, type Expiry, type KeyEntries } from "../../explain/state-size.ts";
import { sqlWordsOf } from "../../explain/sql/words.ts";
import { isTableOperator } from "../../explain/table-rows.ts";
import type { History, Key, WindowLife } from "../../trace/history.ts";
import type { Trace } from "../../trace/trace.ts";
import { showValue } from "../../types/text/show.ts";
import { graphWords } from "../messages/graph-words.ts";
import { text } from "../messages/text.ts";
import { useHistory, useRestingMoment, useFormatter } from "../page/hooks.ts";
import { actions, usePage } from "../page/page.ts";
import { FEW_KEYS, keysInOrder } from "../timeline/model/keys.ts";
import { Facts, Link, List, RecordList } from "./parts.tsx";
import { StateCharts } from "./StateCharts.tsx";

const words = { ...text.state, ...graphWords.state };
const MOST_KEYS = 20;
const MOST_TIMERS = 6;

export function StatePanel({ trace: run }: { trace: Trace }): ReactElement {
  const moment = useRestingMoment();
  const { trace, history } = useHistory(run, moment);
  const query = usePage((state) => state.view.keyQuery);
  const formatter = useFormatter(trace).within(history.operator);
  const isSql = isTableOperator(history.operator);
  const keys = useMemo(
    () => keysInOrder(history, query, (key) => formatter.key(history, key)),
    [formatter, history, query],
  );
  // If all keys fit, they are not sorted, so they keep their places as the playhead moves.
  const listed = keys.length > MOST_KEYS ? sortByStateSize(trace, history, keys, moment).slice(0, MOST_KEYS) : keys;
  const shown = new Set([undefined, ...listed]);
  const expiring = expiringAt(trace, history, shown, moment);
  const kept = isSql
    ? keptAt(formatter, history, shown, moment)
    : new Map([...expiring].map(([key, { rows }]) => [key, sidesOf(formatter, history, rows)]));
  const states = [...stateAt(trace, history, shown, moment)].filter(
    ([key, { cells, timers, windows }]) => cells.size + timers.length + windows.length + kept.get(key)!.length > 0,
  );
  function titleOf(key: Key | undefined): string {
    const name = formatter.key(history, key);
    return name === undefined ? words.noKey : words.key(name);
  }
  const describeContents = !history.operator.window?.isIncremental
    ? words.records
    : isSql
      ? words.aggregated
      : words.accumulator;

  return (
    <>
      <StateCharts {...{ run, trace, history, moment }} />
      {(isSql || history.operator.interval) && history.earlier && (
        <p className="muted">{text.recovery.onlySinceSavepoint}</p>
      )}
      {history.keys.length > FEW_KEYS && (
        <input
          type="search"
          className="state-search"
          aria-label={words.searchKeys}
          placeholder={words.searchKeys}
          value={query}
          onChange={({ target }) => actions.searchKeys(target.value)}
        />
      )}
      {states.length === 0 && <p className="muted">{words.nothing}</p>}
      {states.map(([key, held]) => (
        <section key={key?.index ?? -1} aria-label={titleOf(key)}>
          <h3 className="key-heading">{titleOf(key)}</h3>
          <Facts facts={kept.get(key)!.map(({ name, value }) => [name, value])} />
          <HoldingFacts formatter={formatter} holdings={held} expiries={expiring.get(key)!.expiries} />
          {kept.get(key)!.map(({ name, rows }) => (
            <RecordList key={name} trace={trace} title={name} arrivals={rows} />
          ))}
          <List
            title=""
            items={held.windows}
            render={(open) => (
              <div className="open-window">
                <Link id={open.window.id} note={(open.records > 0 ? describeContents : words.records)(open.records)}>
                  {formatter.windowName(open.window)}
                </Link>
                {open.contents.length > 0 && (
                  <code className="value">{open.contents.map((value) => showValue(value, 120)).join("\n")}</code>
                )}
                <RecordList trace={trace} title="" arrivals={open.rows} />
                <HoldingFacts formatter={formatter} holdings={open} window={open.window} />
              </div>
            )}
          />
        </section>
      ))}
      {keys.length > MOST_KEYS && <p className="muted">{words.moreKeys(keys.length, MOST_KEYS)}</p>}
    </>
  );
}

/** The rows that an interval join keeps, by their input. */
function sidesOf(formatter: Formatter, { arrivals }: History, rows: readonly number[]): KeptPart[] {
  const { left, right } = sqlWordsOf(formatter).state;
  return [left, right]
    .map((name, input) => ({
      name,
      rows: rows.filter((row) => arrivals.input[row] === input).map((row) => arrivals.get(row)!),
    }))
    .filter((side) => side.rows.length > 0);
}

function HoldingFacts({
  formatter,
  holdings: { cells, timers },
  expiries = new Map(),
  window,
}: {
  formatter: Formatter;
  holdings: ScopeState;
  expiries?: KeyEntries["expiries"];
  window?: WindowLife;
}): ReactElement {
  const times = timers
    .toSorted((a, b) => a.time - b.time)
    .slice(0, MOST_TIMERS)
    .map(({ time, isEventTime }) =>
      isEventTime ? formatter.time(time) : words.onClock(formatter.clocks.processing.show(time)),
    );
  const listed = [
    ...times,
    ...(timers.length > times.length ? [text.details.more(timers.length - times.length)] : []),
  ].join(formatter.words.marks.list);
  // Rows have no cell, and neither does any SQL state.
  const [, unnamed] = [...expiries].find(([name]) => name === undefined || !cells.has(name)) ?? [];
  return (
    <Facts
      facts={[
        ...Array.from(cells, ([name, value]): [string, ReactNode] => [
          name,
          <>
            {showValue(value, 300)}
            {expiries.has(name) && (
              <span className="muted expiry">{describeExpiry(formatter, expiries.get(name)!)}</span>
            )}
          </>,
        ]),
        [words.expiry, unnamed && describeExpiry(formatter, unnamed)],
        [words.timers, listed || undefined],
        [words.cleanUp, window && describeCleanUp(formatter, window)],
      ]}
    />
  );
}

function describeExpiry(formatter: Formatter, expiry: Expiry): string {
  const { alive, first, last, expired, expiredAt, isEventTime, isEarliest } = expiry;
  function when(from: number, to = from): string {
    const style = formatter.clocks[isEventTime ? "event" : "processing"];
    const times = from === to ? style.show(from) : words.fromTo(style.show(from), style.show(to));
    return isEventTime ? words.atWatermark(times) : words.onClock(times);
  }
  if (alive === 0 && expired === 1) return words.hasExpired(when(expiredAt));
  if (isEarliest) return (alive > 1 ? words.firstExpires : words.expiresAtEarliest)(when(first));
  return [
    expired > 0 && words.someExpired(expired),
    alive > 0 && (alive + expired > 1 ? words.expire(alive, when(first, last)) : words.expires(when(first))),
  ]
    .filter(Boolean)
    .join(formatter.words.marks.semicolon);
}

function describeCleanUp(formatter: Formatter, window: WindowLife): string | undefined {
  const time = cleanUpTimeOf(window);
  if (time === Infinity) return undefined;
  const { eventTime, shape } = window.table.history.operator.window!;
  const when = (eventTime ? words.atWatermark : words.onClock)(formatter.styleOf(window).show(time));
  return shape.kind === "session" ? words.sessionCleanUpAt(when) : words.cleanUpAt(when);
}
