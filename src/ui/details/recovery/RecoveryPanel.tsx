import { X } from "lucide-react";
import { type ReactElement, useEffect, useRef, useState } from "react";
import type { TracedRun } from "../../../runner/run-result.ts";
import { describeInstant, describeMillis } from "../../../time/duration.ts";
import type { Attempt } from "../../../trace/recovery.ts";
import { IconButton } from "../../components/IconButton.tsx";
import { backgroundQueue } from "../background-runs.ts";
import { localize } from "../../messages/localize.ts";
import { text } from "../../messages/text.ts";
import { formatterOf } from "../../page/hooks.ts";
import { actions, usePage } from "../../page/page.ts";
import { currentDocument, isRunStale, latestResult, tracedRun } from "../../store/selectors.ts";
import { remove } from "../../timeline/recovery/changes.ts";
import { CheckpointContents } from "./CheckpointContents.tsx";
import { SavepointSection } from "./SavepointSection.tsx";
import "./recovery.css";

const words = text.recovery;
const MOST_ERRORS = 10;

/**
 * The panel reads the document instead of the run, so that a failure or a savepoint that breaks the run can still be
 * changed.
 */
export function RecoveryPanel(): ReactElement {
  const run = usePage(tracedRun);
  const clock = usePage((state) => {
    const traced = tracedRun(state);
    return traced && formatterOf(traced.trace, state.view.timeDisplay).clocks.processing;
  });
  const show = (ms: number): string => clock?.show(ms) ?? describeInstant(ms);
  const interval = run?.job.checkpointInterval;
  return (
    <>
      {interval !== undefined && (
        <p>
          {interval > 0
            ? words.every(describeMillis(interval))
            : words.noCheckpoints[run!.contents.language === "sql" ? "sql" : "code"]}
        </p>
      )}
      {run && <CheckpointContents run={run} />}
      <Failures show={show} />
      <SavepointSection show={show} />
    </>
  );
}

function Failures({ show }: { show(ms: number): string }): ReactElement {
  const failAt = usePage((state) => currentDocument(state).settings.failAt) ?? [];
  const result = usePage(latestResult);
  const attempts = result && result.kind !== "failed" ? result.attempts : undefined;
  const errors = (attempts ?? []).filter(({ interruption }) => interruption?.kind === "error");
  function outcomeOf(failed: Attempt | undefined): string {
    if (!attempts) return "";
    if (!failed) return words.didNotHappen;
    const { start, restored } = attempts[attempts.indexOf(failed) + 1]!;
    return words.restartsFrom(show(start), text.explain.recovery.origin(restored?.id, restored?.isSavepoint));
  }
  return (
    <section aria-label={words.failures}>
      <h4>{words.failures}</h4>
      {attempts && failAt.length + errors.length === 0 && <p className="muted">{words.noFailures}</p>}
      <ul className="failures">
        {[...failAt.entries()]
          .sort(([, a], [, b]) => a - b)
          .map(([place, ms]) => (
            <li key={place}>
              <span>
                <b>{show(ms)}</b>{" "}
                {outcomeOf(
                  attempts?.find(({ interruption }) => interruption?.kind === "rehearsed" && interruption.ms === ms),
                )}
              </span>
              <IconButton icon={X} label={words.removeFailure(show(ms))} onClick={() => remove(place)} />
            </li>
          ))}
        {errors.slice(0, MOST_ERRORS).map((failed) => (
          <li key={`error ${failed.start}`}>
            <span>
              <b>{show(failed.end.ms)}</b> {outcomeOf(failed)}{" "}
              <span className="muted">{localize(failed.interruption!.message!, failed.interruption!.coded)}</span>
            </span>
          </li>
        ))}
        {errors.length > MOST_ERRORS && <li className="muted">{text.details.more(errors.length - MOST_ERRORS)}</li>}
      </ul>
      {failAt.length > 0 && result?.kind === "traced" && <CompareButton run={result} />}
    </section>
  );
}

function CompareButton({ run }: { run: TracedRun }): ReactElement {
  const isStale = usePage(isRunStale);
  const [isComparing, setComparing] = useState(false);
  const wantedRef = useRef<AbortController>(undefined);
  // The pinned run has to be of the same document and code.
  useEffect(() => () => wantedRef.current?.abort(), [run]);
  async function compare(): Promise<void> {
    const { contents } = run;
    const { signal } = (wantedRef.current = new AbortController());
    setComparing(true);
    const unfailed = { ...contents, settings: { ...contents.settings, failAt: undefined } };
    const result = await backgroundQueue(unfailed, signal).catch(() => undefined);
    setComparing(false);
    if (signal.aborted) return;
    if (result?.kind !== "traced") return actions.showNotice(words.cannotCompare);
    actions.pinRun(result);
    actions.showSideTab("compare");
  }
  return (
    <div className="actions">
      <button className="button" disabled={isStale || isComparing} onClick={() => void compare()}>
        {words.compare}
      </button>
    </div>
  );
}
