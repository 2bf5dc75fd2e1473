import { type ReactElement, useEffect, useState } from "react";
import { LIMITS } from "../../runner/limits.ts";
import { lacksQuery } from "../../runner/run-result.ts";
import { moduleOnDemand } from "../components/lazy-module.ts";
import { localize } from "../messages/localize.ts";
import { text } from "../messages/text.ts";
import { actions, usePage } from "../page/page.ts";
import { currentDocument, isRunning, latestResult } from "../store/selectors.ts";

/** Progress shows only after this delay, so that it does not flicker during typing. */
const QUICK_MILLIS = 900;

const words = text.run;

const useNoQuery = moduleOnDemand(() => import("./NoQuery.tsx"));

export function RunProgress(): ReactElement | null {
  const running = usePage((state) => (isRunning(state) ? currentDocument(state) : undefined));
  const progress = usePage(({ run: { status } }) => (status.kind === "running" ? status.progress : undefined));
  const [slow, setSlow] = useState<unknown>();
  useEffect(() => {
    const timer = setTimeout(() => setSlow(running), QUICK_MILLIS);
    return () => clearTimeout(timer);
  }, [running]);
  if (!running || slow !== running) return null;
  const doing = progress === undefined && running.files.length > 0 ? words.reading : words.running;
  return (
    <div className="run-progress" role="status">
      {doing}
      <progress aria-label={doing} value={progress} />
      <button className="button" aria-label={words.cancelRun} onClick={() => actions.pauseRun("cancelled")}>
        {text.cancel}
      </button>
    </div>
  );
}

/** Stands where the timeline would, and says why there is none. */
export function NoTimeline(): ReactElement | null {
  const status = usePage((state) => state.run.status);
  const hidesCode = usePage(({ shell }) => shell.embedding?.panes.includes("code") === false);
  const logs = usePage((state) => (lacksQuery(latestResult(state)) ? latestResult(state)!.logs : undefined));
  const isJava = usePage((state) => currentDocument(state).language === "java");
  const sql = useNoQuery(logs !== undefined);
  if (logs) return sql ? <sql.NoQuery logs={logs} isJava={isJava} /> : null;
  if (status.kind === "running") return null;
  if (status.kind === "paused") {
    return (
      <div className="no-timeline" role="status">
        <p>{words[status.reason]}</p>
        <button className="button primary" onClick={actions.requestRun}>
          {words.again}
        </button>
      </div>
    );
  }
  const { result } = status;
  if (result.kind === "failed") {
    const cause = hidesCode ? [localize(result.failure.message, result.failure.coded)] : [];
    return <p className="empty">{[words.nothingYet, ...cause].join(text.explain.marks.betweenSentences)}</p>;
  }
  return (
    <div className="no-timeline" role="status">
      <h2>{words.untraced}</h2>
      <p>{words.whyUntraced(LIMITS.rows, LIMITS.events)}</p>
    </div>
  );
}
