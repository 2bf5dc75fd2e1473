import { type ReactElement, useMemo } from "react";
import { type LogLine, SCRIPT } from "../../engine/outcome.ts";
import { joinContinuedLines } from "../../runtime/output-format.ts";
import type { JobDescription } from "../../trace/job.ts";
import { countWhile } from "../../trace/moments.ts";
import { CodeLink } from "../components/CodeLink.tsx";
import { localizeMessage } from "../messages/localize.ts";
import { text } from "../messages/text.ts";
import { useRestingMoment } from "../page/hooks.ts";
import { usePage } from "../page/page.ts";
import { currentDocument, javaRunOnShow, latestFailure, latestResult, tracedRun } from "../store/selectors.ts";

const MOST_LINES = 1000;
const NO_LINES = { typescript: text.output.noLogs, sql: text.output.noRemarks, java: text.output.noJavaLogs };

interface ConsoleLines {
  ignoredSettings: JobDescription["ignoredSettings"];
  logs: readonly LogLine[];
  /** How many of the logs are at or before the playhead. */
  pastLogs: number;
}

/** The console's lines, without those that a lesson's question hides. */
export function useConsoleLines(): ConsoleLines {
  const result = usePage(latestResult);
  // What `System.out` printed is in Output, unless that shows an older run or a table.
  const isInOutput = usePage((state) => javaRunOnShow(state) === result);
  const logs = useMemo(
    () => joinContinuedLines(result?.logs ?? []).filter(({ level }) => level !== "out" || !isInOutput),
    [result, isInOutput],
  );
  const horizon = usePage((state) => state.view.horizon);
  const moments = usePage((state) => tracedRun(state)?.trace.moments);
  const hasFailed = usePage((state) => latestFailure(state) !== undefined);
  const playhead = useRestingMoment();
  const countBy = (moment: number): number =>
    moments ? countWhile(logs, (log) => moments.at(log) <= moment) : logs.length;
  const shown = horizon === Infinity ? logs : logs.slice(0, countBy(horizon));
  // The playhead belongs to the last good run, and says nothing about the log of one that failed.
  return {
    ignoredSettings: result?.job?.ignoredSettings ?? [],
    logs: shown,
    pastLogs: hasFailed ? shown.length : countBy(playhead),
  };
}

/** Whether a line is a plan or a table that the script printed, which is unreadable if its lines wrap. */
function isLaidOut({ operator, text }: LogLine): boolean {
  return operator === SCRIPT && /^ *[+:]-/m.test(text);
}

/** The latest run's log, even if it failed. Lines after the playhead are faint. */
export function Console(): ReactElement {
  const { ignoredSettings, logs, pastLogs } = useConsoleLines();
  const language = usePage((state) => currentDocument(state).language);
  if (ignoredSettings.length + logs.length === 0) return <p className="empty">{NO_LINES[language]}</p>;
  return (
    <div className="console" role="log" aria-label={text.output.console} tabIndex={0}>
      {ignoredSettings.map(({ setting, line }) => (
        <p key={setting} data-level="warn">
          {text.output.ignored(setting)} {line !== undefined && <CodeLink line={line} />}
        </p>
      ))}
      {logs.slice(0, MOST_LINES).map((log, index) => (
        <p key={index} data-level={log.level} data-future={index >= pastLogs} data-laid-out={isLaidOut(log)}>
          {log.coded ? localizeMessage(log.coded) : log.text}
        </p>
      ))}
      {logs.length > MOST_LINES && <p className="muted">{text.details.more(logs.length - MOST_LINES)}</p>}
    </div>
  );
}
