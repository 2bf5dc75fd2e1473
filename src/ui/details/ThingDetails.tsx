import { type ReactElement, type ReactNode, useMemo } from "react";
import { asSeenIn } from "../../explain/as-seen-in.ts";
import { accountInWindow } from "../../explain/balance.ts";
import { findingsOf } from "../../explain/findings/findings.ts";
import { reasonFor } from "../../explain/reasons.ts";
import type { Voice } from "../../explain/voice.ts";
import { splitEventId } from "../../trace/events.ts";
import type { Arrival, Emission, WindowLife } from "../../trace/history.ts";
import { ancestorsOf } from "../../trace/lineage.ts";
import type { Thing, Trace } from "../../trace/trace.ts";
import { entrantsOf, firingsWith, windowAt } from "../../trace/window-contents.ts";
import { text } from "../messages/text.ts";
import { keyName, operatorName } from "../naming.ts";
import { useRestingMoment, voiceFor } from "../state/hooks.ts";
import { usePage } from "../state/store.ts";
import { FindingCard, FixButton, SendButton } from "./actions.tsx";
import { CallList, Facts, Link, List, Prose, RecordList, ResultList, Value } from "./parts.tsx";

const words = text.details;
const { labels } = words;
const PASSES_RECORDS_ON = ["source", "watermarks", "filter", "split"];

export function ThingDetails({ trace, selected }: { trace: Trace; selected: Thing }): ReactElement {
  const thing = asSeenIn(
    trace,
    usePage((state) => state.operator),
    selected,
  );
  const moment = useRestingMoment();
  const voice = voiceFor(trace);
  const { operator } = voice.historyOf(thing);
  const { sentences, fixes = [], wait } = reasonFor(voice, thing, moment);
  const record = thing.kind === "arrival" ? thing.record : thing.kind === "emission" ? thing.id : undefined;
  const timestamp = "timestamp" in thing ? thing.timestamp : -Infinity;
  return (
    <>
      <h3>{titleOf(voice, thing)}</h3>
      {record !== undefined && <Value trace={trace} record={record} />}
      <Prose sentences={sentences} />
      <div className="actions">
        {fixes.map((fix) => (
          <FixButton key={fix.kind} fix={fix} />
        ))}
        {wait && <SendButton wait={wait} />}
      </div>
      {findingsOf(voiceFor(trace))
        .filter(
          ({ subject, level, kind }) =>
            subject === thing.id && level === "note" && kind !== "lastWindowWaits" && kind !== "tooLate",
        )
        .map((finding) => (
          <FindingCard key={finding.kind} finding={finding} />
        ))}
      <Facts
        facts={[
          [labels.operator, operatorName(operator)],
          [labels.key, "key" in thing ? keyName(thing.key) : undefined],
          [labels.timestamp, Number.isFinite(timestamp) && words.millis(voice.time(timestamp), timestamp)],
          [
            thing.kind === "emission" ? labels.emitted : labels.arrived,
            thing.kind !== "window" && thing.kind !== "timer" && voice.when(thing.moment),
          ],
          [labels.subtask, operator.parallelism > 1 && thing.subtask],
        ]}
      />
      {listsOf(voice, thing, moment)}
    </>
  );
}

function titleOf(voice: Voice, thing: Thing): string {
  switch (thing.kind) {
    case "arrival":
      return voice.recordName(thing.record);
    case "emission":
      return PASSES_RECORDS_ON.includes(voice.historyOf(thing).operator.kind)
        ? voice.recordName(thing.id)
        : words.result;
    case "window":
      return words.window(voice.windowName(thing));
    case "timer":
      return words.timer(voice.clocks[thing.isEventTime ? "event" : "processing"].show(thing.time));
    case "watermark":
      return words.watermark(voice.watermark(thing));
  }
}

function listsOf(voice: Voice, thing: Thing, moment: number): ReactNode {
  const { trace } = voice;
  const linkTo = (window: WindowLife): ReactNode => <Link id={window.id}>{voice.window(window).text}</Link>;
  switch (thing.kind) {
    case "arrival":
      return <ArrivalLists voice={voice} arrival={thing} moment={moment} />;
    case "emission":
      return (
        <>
          <InputRows trace={trace} result={thing} />
          <CallList moment={moment} calls={thing.cause?.kind === "firing" ? thing.cause.calls : []} />
        </>
      );
    case "window":
      return (
        <>
          <ResultList trace={trace} moment={moment} results={thing.firings.flatMap(({ outputs }) => outputs)} />
          <RecordList
            trace={trace}
            title={labels.records}
            arrivals={entrantsOf(thing, moment).map(({ arrival }) => arrival)}
          />
          <List title={labels.parts} items={thing.parts} render={linkTo} />
          <CallList moment={moment} calls={thing.calls} />
        </>
      );
    case "timer":
      return <ResultList trace={trace} moment={moment} results={thing.outputs} />;
    case "watermark": {
      const fired = voice
        .historyOf(thing)
        .firings.filter(({ watermark, cause }) => watermark === thing && cause.kind === "timer" && cause.isEventTime);
      return <List title={labels.firings} items={fired.map(({ window }) => window)} render={linkTo} />;
    }
  }
}

function InputRows({ trace, result }: { trace: Trace; result: Emission }): ReactElement {
  const arrivals = useMemo(() => inputRowsOf(trace, result), [trace, result]);
  return <RecordList trace={trace} title={labels.from} arrivals={arrivals} />;
}

function inputRowsOf(trace: Trace, result: Emission): Arrival[] {
  const reads = [...ancestorsOf(trace, result)].filter(
    (thing): thing is Arrival =>
      thing.kind === "arrival" && trace.job.operators[splitEventId(thing.id).operator]!.source !== undefined,
  );
  return reads.filter(({ record }) => record !== result.id).sort((a, b) => a.moment - b.moment);
}

function ArrivalLists({ voice, arrival, moment }: { voice: Voice; arrival: Arrival; moment: number }): ReactElement {
  const { trace } = voice;
  const history = voice.historyOf(arrival);
  const matches = arrival.matches.filter((match) => match.moment <= moment);
  const causes = [
    arrival,
    ...matches,
    ...arrival.memberships.flatMap(firingsWith),
    ...arrival.timers.filter(({ window }) => !window),
  ];
  const stays = [
    ...arrival.memberships.map((membership) => () => {
      const window = windowAt(membership.window, moment);
      return (
        <Link id={window.id} note={text.explain.accounts[accountInWindow(history, membership, moment)]}>
          {voice.windowName(window)}
        </Link>
      );
    }),
    ...arrival.missed.map(({ start, end }) => () => (
      <span className="muted">{`${voice.clocks.event.range(start, end)} ${labels.expired}`}</span>
    )),
  ];
  return (
    <>
      <List title={labels.windows} items={arrival.moment <= moment ? stays : []} render={(stay) => stay()} />
      <RecordList
        trace={trace}
        title={labels.partners}
        arrivals={matches.map(({ pair }) => pair.find((partner) => partner !== arrival)!)}
      />
      <ResultList
        trace={trace}
        moment={moment}
        results={history.operator.source ? [] : causes.flatMap(({ outputs }) => outputs).sort((a, b) => a.id - b.id)}
      />
      <CallList moment={moment} calls={arrival.calls} />
    </>
  );
}
