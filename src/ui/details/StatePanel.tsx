import { curveStepAfter, line, max, range, scaleLinear } from "d3";
import { type ReactElement, useMemo } from "react";
import type { Formatter } from "../../explain/formatter.ts";
import { keptAt, keptCountsOf, type KeptPart } from "../../explain/sql/kept-state.ts";
import { type Holdings, type Load, loadOf, stateAt } from "../../explain/state-at.ts";
import { isTableOperator } from "../../explain/table-rows.ts";
import type { Key } from "../../trace/history.ts";
import type { Trace } from "../../trace/trace.ts";
import { showValue } from "../../types/show.ts";
import { text } from "../messages/text.ts";
import { useHistory, useRestingMoment, useFormatter } from "../page/hooks.ts";
import { usePage } from "../page/page.ts";
import { lastMoment } from "../store/selectors.ts";
import { keysInOrder } from "../timeline/keys.ts";
import { Facts, Link, List, RecordList } from "./parts.tsx";

const words = text.state;
const MOST_KEYS = 20;
const MOST_TIMERS = 6;
const [WIDTH, HEIGHT] = [120, 20];

export function StatePanel({ trace: run }: { trace: Trace }): ReactElement {
  const moment = useRestingMoment();
  const { trace, history } = useHistory(run, moment);
  const query = usePage((state) => state.view.keyQuery);
  const formatter = useFormatter(trace).within(history.operator);
  const isSql = isTableOperator(history.operator);
  const load = useMemo(() => loadOf(trace, history), [trace, history]);
  const keys = useMemo(
    () => keysInOrder(history, query, (key) => formatter.key(history, key)),
    [formatter, history, query],
  );
  const shown = new Set([undefined, ...keys.slice(0, MOST_KEYS)]);
  const kept = isSql ? keptAt(formatter, history, shown, moment) : undefined;
  const keptCounts = isSql ? keptCountsOf(history, trace) : undefined;
  const states = [...stateAt(trace, history, shown, moment)].filter(
    ([key, { cells, timers, windows }]) =>
      cells.size + timers.length + windows.length + (kept?.get(key)!.length ?? 0) > 0,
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
      {keptCounts && (
        <Sparkline
          name={words.kept(keptCounts[moment]!, history.operator.table!.operator === "GroupAggregate")}
          counts={keptCounts}
          moment={moment}
        />
      )}
      {(Object.keys(load) as (keyof Load)[]).map((name) => (
        <Sparkline key={name} name={words.load(name, load[name][moment]!)} counts={load[name]} moment={moment} />
      ))}
      {isSql && history.earlier && <p className="muted">{text.recovery.onlySinceSavepoint}</p>}
      {states.length === 0 && <p className="muted">{words.nothing}</p>}
      {states.map(([key, held]) => (
        <section key={key?.index ?? -1} aria-label={titleOf(key)}>
          <h3 className="key-heading">{titleOf(key)}</h3>
          {kept && <KeptParts trace={trace} parts={kept.get(key)!} />}
          <HoldingFacts formatter={formatter} holdings={held} />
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
                <HoldingFacts formatter={formatter} holdings={open} />
              </div>
            )}
          />
        </section>
      ))}
      {keys.length > MOST_KEYS && <p className="muted">{words.moreKeys(keys.length - MOST_KEYS)}</p>}
    </>
  );
}

function KeptParts({ trace, parts }: { trace: Trace; parts: readonly KeptPart[] }): ReactElement {
  return (
    <>
      {parts.map(({ name, rows }) => (
        <RecordList key={name} trace={trace} title={name} arrivals={rows} />
      ))}
      <Facts facts={parts.map(({ name, value }) => [name, value])} />
    </>
  );
}

function HoldingFacts({
  formatter,
  holdings: { cells, timers },
}: {
  formatter: Formatter;
  holdings: Holdings;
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
  return (
    <Facts
      facts={[
        ...Array.from(cells, ([name, value]): [string, string] => [name, showValue(value, 300)]),
        [words.timers, listed || undefined],
      ]}
    />
  );
}

function Sparkline({
  name,
  counts,
  moment,
}: {
  name: string;
  counts: Int32Array;
  moment: number;
}): ReactElement | null {
  // The rest would give a lesson's question away.
  const last = Math.min(counts.length - 1, usePage(lastMoment));
  const most = useMemo(() => max(counts.subarray(0, last + 1)) ?? 0, [counts, last]);
  if (most === 0) return null;
  const x = scaleLinear([0, counts.length - 1], [1, WIDTH - 1]);
  const y = scaleLinear([0, most], [HEIGHT - 1, 1]);
  const path = line<number>(x, (each) => y(counts[each]!)).curve(curveStepAfter)([
    ...range(0, last, Math.ceil(counts.length / (2 * WIDTH))),
    last,
  ]);
  return (
    <div className="sparkline">
      <svg width={WIDTH} height={HEIGHT} role="img" aria-label={words.chart(name, counts[moment]!, most)}>
        <path d={path!} />
        <circle cx={x(moment)} cy={y(counts[moment]!)} r={3} />
      </svg>
      <span>
        <b>{counts[moment]!.toLocaleString()}</b> {name}
      </span>
    </div>
  );
}
