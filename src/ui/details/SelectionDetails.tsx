import { type ReactElement, type ReactNode, useMemo } from "react";
import { accountInWindow } from "../../explain/balance.ts";
import { findingsOf } from "../../explain/findings/findings.ts";
import type { Formatter } from "../../explain/formatter.ts";
import { explainedAs } from "../../explain/journey/explained-as.ts";
import { earlierWritersOf } from "../../explain/journey/through-state.ts";
import { reasonFor } from "../../explain/reasons.ts";
import { recoverySentences, type RowAttempt, rowAttemptsOf } from "../../explain/recovery/row-attempts.ts";
import { operatorIn } from "../../trace/attempt-views.ts";
import { changeOf, isRetracting } from "../../trace/changelog.ts";
import type { Arrival, Emission, WindowLife } from "../../trace/history.ts";
import { ancestorsOf, resultsWith } from "../../trace/lineage.ts";
import { passesRowsOn, subjectsOf } from "../../trace/table-lineage.ts";
import type { TraceItem, Trace } from "../../trace/trace.ts";
import { carriedInto, entrantsOf, firingsBy, firingsWith, windowAt } from "../../trace/window-contents.ts";
import { journeyWords } from "../messages/journey-words.ts";
import { text } from "../messages/text.ts";
import { operatorName } from "../naming.ts";
import { useRestingMoment, useFormatter } from "../page/hooks.ts";
import { usePage } from "../page/page.ts";
import { FindingCard } from "./FindingCard.tsx";
import { heldBackSentences } from "./held-back.ts";
import { EventOffer, FixOffers } from "./Offers.tsx";
import { CallList, Facts, Link, List, Prose, RecordList, ResultList, Value } from "./parts.tsx";
import { RecordPath } from "./path/RecordPath.tsx";
import { useJourney } from "./path/use-journey.ts";
import { ShrinkOffer } from "./shrink/ShrinkOffer.tsx";

const words = text.details;
const { labels } = words;
const PASSES_RECORDS_ON = ["source", "watermarks", "filter", "split"];

export function SelectionDetails({ trace, selected }: { trace: Trace; selected: TraceItem }): ReactElement {
  const shown = usePage((state) => state.view.operator);
  const operatorInView = operatorIn(trace, shown);
  const playhead = useRestingMoment();
  const moment = Math.min(playhead, trace.lastMoment);
  const following = useJourney(trace, selected);
  const item = following?.visited === undefined ? explainedAs(trace, operatorInView, selected, moment) : selected;
  const ofLastAttempt = useFormatter(trace.final);
  const ofRun = useFormatter(trace);
  const history = ofRun.historyOf(item);
  const { operator } = history;
  const formatter = ofRun.within(operator);
  const { sentences, fixes = [], wait } = reasonFor(formatter, item, moment);
  const record = item.kind === "arrival" ? item.record : item.kind === "emission" ? item.id : undefined;
  const timestamp = "timestamp" in item ? item.timestamp : -Infinity;
  return (
    <>
      <div className="selection-title">
        <h3>{titleOf(formatter, item)}</h3>{" "}
        {operator.id !== operatorInView && (
          <span className="muted">{journeyWords.path.inOperator(formatter.operatorName(operator))}</span>
        )}
      </div>
      {record !== undefined && <Value trace={trace} record={record} />}
      <Prose sentences={[...sentences, ...recoverySentences(formatter, item, playhead)]} />
      {record !== undefined && <Prose sentences={heldBackSentences(formatter, trace.sourceRowOf(record), moment)} />}
      {trace === trace.final && (
        <div className="actions">
          <FixOffers fixes={fixes} />
          {wait && item.kind !== "emission" && item.kind !== "watermark" && <EventOffer item={item} wait={wait} />}
        </div>
      )}
      {following && <RecordPath formatter={ofRun} following={following} />}
      {trace === trace.final && (item.kind === "arrival" || item.kind === "emission") && (
        <div className="actions">
          <ShrinkOffer subject={item} />
        </div>
      )}
      {item.kind === "arrival" && trace.attempts.length > 1 && (
        <AttemptList formatter={formatter} attempts={rowAttemptsOf(trace, item.record, playhead)} />
      )}
      {findingsOf(ofLastAttempt)
        .filter(
          ({ subject, level, kind }) =>
            subject === item.id && level === "note" && kind !== "lastWindowWaits" && kind !== "tooLate",
        )
        .map((finding) => (
          <FindingCard key={finding.kind} finding={finding} />
        ))}
      <Facts
        facts={[
          [labels.operator, operatorName(operator, trace)],
          [labels.key, "key" in item ? formatter.key(history, item.key) : undefined],
          [labels.timestamp, Number.isFinite(timestamp) && words.millis(formatter.time(timestamp), timestamp)],
          [
            item.kind === "emission" ? labels.emitted : labels.arrived,
            item.kind !== "window" && item.kind !== "timer" && formatter.when(item.moment),
          ],
          [labels.subtask, operator.parallelism > 1 && item.subtask],
        ]}
      />
      {item.kind === "emission" && <InputRows trace={trace} result={item} />}
      {listsOf(formatter, item, moment)}
    </>
  );
}

function AttemptList({ formatter, attempts }: { formatter: Formatter; attempts: RowAttempt[] }): ReactElement {
  function render({ trace, read, endings, isUndone }: RowAttempt): ReactNode {
    const outcomes = [
      ...new Set(endings.map(({ fate }) => text.timeline.fates[fate])),
      ...(isUndone ? [text.recovery.fates.undone] : []),
    ];
    return (
      <Link id={endings[0]!.arrival.id} note={outcomes.join(text.explain.marks.comma)}>
        {text.recovery.attempt(trace.place + 1, formatter.when(read.moment))}
      </Link>
    );
  }
  return <List title={text.recovery.attempts} items={attempts.length > 1 ? attempts : []} render={render} />;
}

function titleOf(formatter: Formatter, item: TraceItem): string {
  switch (item.kind) {
    case "arrival":
      return formatter.recordName(item.record);
    case "emission":
      return PASSES_RECORDS_ON.includes(formatter.historyOf(item).operator.kind)
        ? formatter.recordName(item.id)
        : words.result;
    case "window":
      return words.window(formatter.windowName(item));
    case "timer":
      return words.timer(formatter.clocks[item.isEventTime ? "event" : "processing"].show(item.time));
    case "watermark":
      return words.watermark(formatter.watermark(item));
  }
}

function listsOf(formatter: Formatter, item: TraceItem, moment: number): ReactNode {
  const { trace } = formatter;
  const linkTo = (window: WindowLife): ReactNode => <Link id={window.id}>{formatter.window(window).text}</Link>;
  switch (item.kind) {
    case "arrival":
      return <ArrivalLists formatter={formatter} arrival={item} moment={moment} />;
    case "emission":
      return <CallList moment={moment} calls={item.cause?.kind === "firing" ? item.cause.calls : []} />;
    case "window":
      return (
        <>
          <ResultList
            trace={trace}
            moment={moment}
            results={firingsBy(item, moment).flatMap(({ outputs }) => outputs)}
          />
          <RecordList
            trace={trace}
            title={labels.records}
            arrivals={[...carriedInto(item, { moment: item.moment }), ...entrantsOf(item, moment)].map(
              ({ arrival }) => arrival,
            )}
          />
          <List title={labels.parts} items={item.parts} render={linkTo} />
          <CallList moment={moment} calls={item.calls} />
        </>
      );
    case "timer":
      return <ResultList trace={trace} moment={moment} results={item.outputs} />;
    case "watermark": {
      const fired = formatter
        .historyOf(item)
        .firings.filter(({ watermark, cause }) => watermark === item && cause.kind === "timer" && cause.isEventTime);
      return <List title={labels.firings} items={fired.map(({ window }) => window)} render={linkTo} />;
    }
  }
}

function InputRows({ trace, result }: { trace: Trace; result: Emission }): ReactElement {
  const arrivals = useMemo(() => inputRowsOf(trace, result), [trace, result]);
  return <RecordList trace={trace} title={labels.from} arrivals={arrivals} />;
}

function inputRowsOf(trace: Trace, result: Emission): Arrival[] {
  const reads = [...ancestorsOf(trace, result, earlierWritersOf)].filter(
    (item): item is Arrival => item.kind === "arrival" && item.table.history.operator.source !== undefined,
  );
  return reads.filter(({ record }) => record !== result.id).sort((a, b) => a.moment - b.moment);
}

/** The results that a record caused or is part of. */
function resultsOf(trace: Trace, arrival: Arrival): Emission[] {
  const { history } = arrival.table;
  const causes = [arrival, ...arrival.matches, ...arrival.timers.filter(({ window }) => !window)];
  const own = passesRowsOn(history) ? subjectsOf(history, trace).emissions.items(arrival.row, history.emissions) : [];
  const results = [
    ...causes.flatMap(({ outputs }) => outputs),
    ...arrival.memberships.flatMap(firingsWith).flatMap((firing) => resultsWith(trace, arrival, firing)),
    ...own,
  ];
  return [...new Set(results)].sort((a, b) => a.id - b.id);
}

function ArrivalLists({
  formatter,
  arrival,
  moment,
}: {
  formatter: Formatter;
  arrival: Arrival;
  moment: number;
}): ReactElement {
  const { trace } = formatter;
  const history = formatter.historyOf(arrival);
  const matches = arrival.matches.filter((match) => match.moment <= moment);
  const { frame } = arrival;
  const stays = [
    ...arrival.memberships.map((membership) => () => {
      const window = windowAt(membership.window, moment);
      return (
        <Link id={window.id} note={text.explain.accounts[accountInWindow(history, membership, moment)]}>
          {formatter.windowName(window)}
        </Link>
      );
    }),
    ...arrival.missed.map(({ start, end }) => () => (
      <span className="muted">{`${formatter.clocks.event.range(start, end)} ${labels.expired}`}</span>
    )),
  ];
  return (
    <>
      <List title={labels.windows} items={arrival.moment <= moment ? stays : []} render={(stay) => stay()} />
      <RecordList
        trace={trace}
        title={labels.partners}
        arrivals={matches
          .map(({ pair }) => pair.find((partner) => partner !== arrival)!)
          .filter(({ record }) => !isRetracting(changeOf(trace, record)))}
      />
      <RecordList trace={trace} title={labels.frame} arrivals={frame && frame.moment <= moment ? frame.rows : []} />
      <ResultList trace={trace} moment={moment} results={history.operator.source ? [] : resultsOf(trace, arrival)} />
      <CallList moment={moment} calls={arrival.calls} />
    </>
  );
}
