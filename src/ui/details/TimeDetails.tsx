import type { ReactElement } from "react";
import type { Timer, WatermarkStep, WindowLife } from "../../trace/history.ts";
import { entrantsOf } from "../../trace/window-contents.ts";
import { text } from "../messages/text.ts";
import { keyName, styleOf, windowName } from "../naming.ts";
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
  watermarkAt,
  watermarkText,
} from "./parts.tsx";

const words = text.details;
const { labels } = words;

export function WindowDetails(subject: Subject<WindowLife>): ReactElement {
  const { trace, history, moment, thing: window } = subject;
  return (
    <>
      <h3>{window.end === Infinity ? words.window.global : words.window.title(windowName(trace, window))}</h3>
      <p>{stateOf(subject)}</p>
      <Facts
        facts={[
          [labels.key, keyName(window.key)],
          [labels.subtask, history.operator.parallelism > 1 && window.subtask],
        ]}
      />
      <ResultList trace={trace} moment={moment} results={window.firings.flatMap(({ outputs }) => outputs)} />
      <RecordList
        trace={trace}
        title={labels.records}
        arrivals={entrantsOf(window, moment).map(({ arrival }) => arrival)}
      />
      <List
        title={labels.parts}
        items={window.parts}
        render={(part) => <Link id={part.id}>{windowName(trace, part)}</Link>}
      />
      <CallList moment={moment} calls={window.calls} />
    </>
  );
}

function stateOf(subject: Subject<WindowLife>): string {
  const { trace, history, moment, thing: window } = subject;
  const { eventTime, allowedLateness } = history.operator.window!;
  const style = styleOf(trace, window);
  const watermark = watermarkAt(subject, window.subtask);
  if (window.moment > moment) return words.notYet;
  if (window.merge && window.merge.moment <= moment) return words.window.merged(windowName(trace, window.merge.into));
  if (window.expiry && window.expiry.moment <= moment) return words.window.expired(timeAt(trace, window.expiry.moment));
  if (window.end === Infinity) return words.window.waitsForTrigger;
  if (!eventTime) return words.window.waitsForClock(style.show(window.end - 1));
  if ((watermark?.watermark ?? -Infinity) >= window.end - 1)
    return words.window.kept(style.show(window.end - 1 + allowedLateness));
  return words.window.waitsForWatermark(style.show(window.end - 1), watermarkText(trace, watermark));
}

export function TimerDetails(subject: Subject<Timer>): ReactElement {
  const { trace, moment, thing: timer } = subject;
  const { event, processing } = clocksFor(trace);
  let state = timer.isEventTime
    ? words.timer.waitsForWatermark(watermarkText(trace, watermarkAt(subject, timer.subtask)))
    : words.timer.waitsForClock;
  if (timer.moment > moment) state = words.notYet;
  else if (timer.deletedAt <= moment) state = words.timer.deleted(timeAt(trace, timer.deletedAt));
  else if (timer.fired && timer.fired.moment <= moment) state = words.timer.fired(timeAt(trace, timer.fired.moment));
  return (
    <>
      <h3>{words.timer.title((timer.isEventTime ? event : processing).show(timer.time))}</h3>
      <p>{state}</p>
      <Facts facts={[[labels.key, keyName(timer.key)]]} />
      <RecordList trace={trace} title={labels.setBy} arrivals={timer.setBy?.kind === "arrival" ? [timer.setBy] : []} />
      <ResultList trace={trace} moment={moment} results={timer.outputs} />
    </>
  );
}

export function WatermarkDetails({ trace, history, thing: step }: Subject<WatermarkStep>): ReactElement {
  const time = watermarkText(trace, step);
  const fired = history.firings.filter(
    ({ watermark, cause }) => watermark === step && cause.kind === "timer" && cause.isEventTime,
  );
  return (
    <>
      <h3>{words.watermark.title(time)}</h3>
      <p>{step.watermark === Infinity ? words.watermark.final : words.watermark.meaning(time)}</p>
      <Facts
        facts={[
          [labels.arrived, timeAt(trace, step.moment)],
          [labels.subtask, history.operator.parallelism > 1 && step.subtask],
        ]}
      />
      <List
        title={labels.firings}
        items={fired}
        render={({ window }) => (
          <Link id={window.id} note={keyName(window.key)}>
            {windowName(trace, window)}
          </Link>
        )}
      />
    </>
  );
}
