import type { ReactElement } from "react";
import { text } from "../messages/text.ts";
import { useRestingMoment } from "../state/hooks.ts";
import { type LastRun, usePage } from "../state/store.ts";

const MOST_LINES = 1000;

/** Less the lines that a question holds back. */
export function useShownRun(): LastRun {
  const lastRun = usePage((state) => state.lastRun);
  const horizon = usePage((state) => state.horizon);
  const moments = usePage((state) => state.picture?.trace.moments);
  if (horizon === Infinity || !moments) return lastRun;
  return { ...lastRun, logs: lastRun.logs.filter((log) => moments.at(log) <= horizon) };
}

export function consoleLineCount({ job, logs }: LastRun): number {
  return logs.length + (job?.ignoredSettings.length ?? 0);
}

/** The latest run's log, even if it failed. Lines after the playhead are faint. */
export function Console(): ReactElement {
  const lastRun = useShownRun();
  const moments = usePage((state) => (state.lastRun.failure ? undefined : state.picture?.trace.moments));
  const moment = useRestingMoment();
  const { job, logs } = lastRun;
  if (consoleLineCount(lastRun) === 0) return <p className="empty">{text.output.noLogs}</p>;
  return (
    <div className="console" role="log" aria-label={text.output.console} tabIndex={0}>
      {job?.ignoredSettings.map(({ setting, line }) => (
        <p key={setting} data-level="warn">
          {text.output.ignored(setting, line)}
        </p>
      ))}
      {logs.slice(0, MOST_LINES).map((log, index) => (
        <p key={index} data-level={log.level} data-future={moments && moments.at(log) > moment}>
          {log.level === "log" ? log.text : text.fromEngine(log.text)}
        </p>
      ))}
      {logs.length > MOST_LINES && <p className="muted">{text.details.more(logs.length - MOST_LINES)}</p>}
    </div>
  );
}
