import type { ReactElement } from "react";
import { receptionOf, stayFateAt } from "../../trace/fate.ts";
import type { Arrival, Emission, Firing } from "../../trace/history.ts";
import { ancestorsOf } from "../../trace/lineage.ts";
import type { Trace } from "../../trace/trace.ts";
import { firingsWith, windowAt } from "../../trace/window-contents.ts";
import { text } from "../messages/text.ts";
import { keyName, operatorName, recordName, windowName } from "../naming.ts";
import { clocksFor } from "../state/hooks.ts";
import {
  CallList,
  Facts,
  Link,
  List,
  RecordList,
  ResultList,
  type Subject,
  timeAt,
  Value,
  watermarkText,
} from "./parts.tsx";

const words = text.details;
const { labels } = words;

function timestampText(trace: Trace, timestamp: number): string | undefined {
  if (timestamp === -Infinity) return undefined;
  const shown = clocksFor(trace).event.show(timestamp);
  return timestamp === Infinity ? shown : words.millis(shown, timestamp);
}

export function ArrivalDetails(subject: Subject<Arrival>): ReactElement {
  const { trace, history, moment, thing: arrival } = subject;
  const { operator } = history;
  const matches = arrival.matches.filter((match) => match.moment <= moment);
  const firings = arrival.memberships.flatMap(firingsWith);
  const results = [arrival, ...matches, ...firings, ...arrival.timers.filter(({ window }) => !window)].flatMap(
    ({ outputs }) => outputs,
  );
  return (
    <>
      <h3>{recordName(trace, arrival.record)}</h3>
      <Value trace={trace} record={arrival.record} />
      <p>{arrival.moment > moment ? words.notYet : storyOf(subject).join(" ")}</p>
      <Facts
        facts={[
          [labels.key, keyName(arrival.key)],
          [labels.timestamp, timestampText(trace, arrival.timestamp)],
          [labels.arrived, timeAt(trace, arrival.moment)],
          [labels.subtask, operator.parallelism > 1 && arrival.subtask],
        ]}
      />
      <List
        title={labels.windows}
        items={arrival.memberships.filter((membership) => membership.moment <= moment)}
        render={(membership) => {
          const window = windowAt(membership.window, moment);
          return (
            <Link id={window.id} note={text.timeline.fates[stayFateAt(membership, moment)]}>
              {windowName(trace, window)}
            </Link>
          );
        }}
      />
      <RecordList
        trace={trace}
        title={labels.partners}
        arrivals={matches.map(({ pair }) => pair.find((partner) => partner !== arrival)!)}
      />
      <ResultList trace={trace} moment={moment} results={operator.source ? [] : results.sort((a, b) => a.id - b.id)} />
      <CallList moment={moment} calls={arrival.calls} />
    </>
  );
}

function storyOf({ trace, history: { operator }, thing: arrival }: Subject<Arrival>): string[] {
  const { event } = clocksFor(trace);
  const watermark = watermarkText(trace, arrival.watermark);
  const sentences = words.arrival;
  const missed = arrival.missed
    .toSorted((a, b) => b.end - a.end)
    .slice(0, 2)
    .map(({ start, end }) =>
      sentences.missed(event.range(start, end), event.show(end - 1 + operator.window!.allowedLateness)),
    );
  const sideOutput = arrival.outputs.find((output) => output.sideOutput !== undefined)?.sideOutput;
  const isTimed =
    Number.isFinite(arrival.timestamp) && operator.window?.eventTime !== false && arrival.watermark !== undefined;

  switch (receptionOf(arrival, operator)) {
    case "onTime":
      return isTimed ? [sentences.onTime(watermark)] : [];
    case "behind":
      return [operator.window ? sentences.behindButCounted(watermark) : sentences.behind(watermark), ...missed];
    case "late":
      return [sentences.late(watermark), ...missed];
    case "sideOutput":
      return [...(arrival.late ? [sentences.tooLate(watermark)] : []), ...missed, sentences.sideOutput(sideOutput!)];
    case "dropped":
      return [sentences.tooLate(watermark), ...missed, sentences.dropped];
    case "noWindow":
      return [sentences.noWindow];
    case "filtered":
      return [sentences.filtered];
  }
}

export function EmissionDetails({ trace, history, moment, thing: emission }: Subject<Emission>): ReactElement {
  const { cause } = emission;
  const { operator } = history;
  const inputs = [...ancestorsOf(trace, emission)].flatMap((thing) =>
    thing.kind === "arrival" && thing.record !== emission.id && history.arrivals[thing.row] === thing ? thing : [],
  );
  const story =
    cause?.kind === "firing"
      ? whyItFired(trace, cause)
      : cause?.kind === "timer"
        ? words.emission.byTimer(clocksFor(trace)[cause.isEventTime ? "event" : "processing"].show(cause.time))
        : "";
  return (
    <>
      <h3>
        {["source", "watermarks", "filter", "split"].includes(operator.kind)
          ? recordName(trace, emission.id)
          : words.result}
      </h3>
      <Value trace={trace} record={emission.id} />
      <p>{emission.moment > moment ? words.notYet : story}</p>
      <Facts
        facts={[
          [labels.operator, operatorName(operator)],
          [
            text.run.window,
            cause?.kind === "firing" && <Link id={cause.window.id}>{windowName(trace, cause.window)}</Link>,
          ],
          [labels.timestamp, timestampText(trace, emission.timestamp)],
          [labels.emitted, timeAt(trace, emission.moment)],
          [labels.subtask, operator.parallelism > 1 && emission.subtask],
        ]}
      />
      <RecordList trace={trace} title={labels.from} arrivals={inputs.sort((a, b) => a.row - b.row)} />
      <CallList moment={moment} calls={cause?.kind === "firing" ? cause.calls : []} />
    </>
  );
}

function whyItFired(trace: Trace, { window, cause, watermark }: Firing): string {
  const name = window.end === Infinity ? words.window.global : windowName(trace, window);
  const sentences = words.emission;
  if (cause.kind === "arrival") return sentences.byRecord(name, recordName(trace, cause.record));
  if (!cause.isEventTime) return sentences.byClock(name, clocksFor(trace).processing.show(cause.time));
  return watermark?.watermark === Infinity
    ? sentences.byFinalWatermark(name)
    : sentences.byWatermark(name, watermarkText(trace, watermark));
}
