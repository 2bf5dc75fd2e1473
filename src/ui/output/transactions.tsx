import { type ReactElement, useMemo } from "react";
import type { Line } from "../../engine/outcome.ts";
import { replaysAmong } from "../../explain/recovery/result-marks.ts";
import { committedRun, hasTransactions } from "../../runner/committed-run.ts";
import type { TracedRun, UntracedRun } from "../../runner/run-result.ts";
import { describeInstant } from "../../time/duration.ts";
import { attemptIndexAt, commitOf, isUndone } from "../../trace/recovery.ts";
import type { Column } from "../components/Table.tsx";
import { text } from "../messages/text.ts";
import { formatterOf, memoized, useRestingMoment } from "../page/hooks.ts";
import { actions, usePage } from "../page/page.ts";
import type { PageState } from "../store/state.ts";
import "./transactions.css";

type Run = TracedRun | UntracedRun;

const words = text.recovery.output;
const MARK_WIDTH = 68;

const committedOf = memoized((run: Run) => committedRun(run));
const replaysOf = memoized((run: Run) => replaysAmong(run.results, run.attempts));
const hasUndoneOutput = memoized(({ attempts, results, logs }: Run) => {
  const isMarked = (line: Line): boolean =>
    (line.kind === "result" || line.level === "out") && isUndone(attempts, line);
  return attempts.length > 1 && (results.some(isMarked) || logs.some(isMarked));
});

/** The run, or what a transactional sink would have committed of it if that is asked for. */
export function asShown<Shown extends Run>(state: PageState, run: Shown): Shown {
  return state.view.showsCommitted && hasTransactions(run) ? (committedOf(run) as Shown) : run;
}

export function TransactionSwitch({ run }: { run: Run }): ReactElement {
  const isOn = usePage((state) => state.view.showsCommitted);
  const pending = useMemo(() => run.results.filter((line) => commitOf(run.attempts, line) === "pending").length, [run]);
  return (
    <div className="panel-note transaction-bar">
      <label className="check" title={words.hint}>
        <input
          type="checkbox"
          role="switch"
          checked={isOn}
          onChange={({ target }) => actions.setOption("showsCommitted", target.checked)}
        />
        {words.transactional}
      </label>
      {isOn && pending > 0 && <span>{words.pending(pending)}</span>}
    </div>
  );
}

/** The index of the attempt at the playhead. Only failures before it have undone anything yet. */
export function usePlaceAtPlayhead(run: Run): number {
  const moment = useRestingMoment();
  return run.kind === "traced" ? run.trace.at(moment).place : run.attempts.length - 1;
}

export function isUndoneBefore({ attempts }: Run, place: number, line: Line): boolean {
  return attemptIndexAt(attempts, line) < place && isUndone(attempts, line);
}

/**
 * A column that says when each result was committed, or else which were undone or are repeats. The list is empty if
 * there is nothing to say.
 */
export function useRecoveryColumn<Row>(run: Run, lineOf: (row: Row) => Line): Column<Row>[] {
  const showsCommitted = usePage((state) => state.view.showsCommitted) && hasTransactions(run);
  const clock = usePage((state) =>
    run.kind === "traced" ? formatterOf(run.trace, state.view.timeDisplay).clocks.processing : undefined,
  );
  const place = usePlaceAtPlayhead(run);
  const { attempts } = run;
  if (showsCommitted) {
    const whenOf = (row: Row): string => {
      const commit = commitOf(attempts, lineOf(row));
      return typeof commit === "string" ? words.atTheEnd : (clock?.show(commit.ms) ?? describeInstant(commit.ms));
    };
    return [{ name: words.committed, text: whenOf }];
  }
  if (!hasUndoneOutput(run)) return [];
  const markOf = (line: Line): "repeat" | "undone" | undefined =>
    line.kind === "result" && replaysOf(run).repeats.has(line)
      ? "repeat"
      : isUndoneBefore(run, place, line)
        ? "undone"
        : undefined;
  return [
    {
      name: words.replay,
      width: MARK_WIDTH,
      text: (row) => words.marks[markOf(lineOf(row))!] ?? "",
      render(row) {
        const mark = markOf(lineOf(row));
        return (
          mark && (
            <span className="replay-mark" data-mark={mark} title={words.markHints[mark]}>
              {words.marks[mark]}
            </span>
          )
        );
      },
    },
  ];
}
