import type { ReactElement } from "react";
import { type Comparison, isAlike } from "../../explain/comparison.ts";
import {
  type ChangeText,
  describeChangedResult,
  describeChangedRow,
  describeMovedRow,
  describeResult,
  describeRow,
} from "../../explain/comparison-text.ts";
import type { Cost } from "../../explain/cost.ts";
import { hasDifferences, type Pair } from "../../explain/diff.ts";
import type { Formatter } from "../../explain/formatter.ts";
import type { TracedRun } from "../../runner/run-result.ts";
import { describeMillis } from "../../time/duration.ts";
import type { List as Items } from "../../trace/list.ts";
import type { Trace } from "../../trace/trace.ts";
import { text } from "../messages/text.ts";
import { useFormatter } from "../page/hooks.ts";
import { actions, store, usePage } from "../page/page.ts";
import { comparisonOf, pinnedOperator, pinnedRun } from "../store/selectors.ts";
import { followPinnedRun } from "./comparing.ts";
import { List } from "./parts.tsx";

const words = text.compare;

// A run can be pinned only here, so the comparison need not be part of the first load.
followPinnedRun(store);

export function ComparePanel({ run }: { run: TracedRun }): ReactElement {
  const pinned = usePage(pinnedRun);
  const comparison = usePage(comparisonOf);
  const hasTwin = usePage((state) => pinnedOperator(state) !== undefined);
  const hasFailed = usePage((state) => state.run.comparison === "failed");
  return (
    <>
      {!pinned && <p>{words.intro}</p>}
      <div className="actions">
        {pinned !== run && (
          <button className="button" onClick={() => actions.pinRun(run)}>
            {words.pin}
          </button>
        )}
        {pinned && (
          <button className="button" onClick={actions.unpinRun}>
            {words.unpin}
          </button>
        )}
      </div>
      {pinned && (pinned.trace.stopped ?? run.trace.stopped) && (
        <p className="muted">{text.recovery.comparedFromSavepoint}</p>
      )}
      {pinned && [pinned, run].some(({ attempts }) => attempts.some(({ number }) => number > 0)) && (
        <p className="muted">{text.recovery.comparedWithoutUndone}</p>
      )}
      {pinned && !hasTwin && <p>{words.noTwin}</p>}
      {hasTwin && !comparison && (
        <p className="muted" role="status">
          {hasFailed ? text.crashed : words.comparing}
        </p>
      )}
      {comparison?.costs && <Costs costs={comparison.costs} />}
      {pinned && comparison && <Differences comparison={comparison} traces={[pinned.trace, run.trace]} />}
    </>
  );
}

function Costs({ costs }: { costs: readonly Cost[] }): ReactElement {
  const row = (name: string, cell: (cost: Cost) => string): ReactElement => (
    <tr>
      <th scope="row">{name}</th>
      {costs.map((cost, side) => (
        <td key={side}>{cell(cost)}</td>
      ))}
    </tr>
  );
  return (
    <table className="costs" aria-label={words.costs}>
      <thead>
        <tr>
          <td />
          <th scope="col">{words.pinned}</th>
          <th scope="col">{words.now}</th>
        </tr>
      </thead>
      <tbody>
        {row(words.lost, ({ lost }) => words.rows(lost))}
        {row(words.delay, ({ delay }) => (delay === undefined ? "–" : describeMillis(delay)))}
      </tbody>
    </table>
  );
}

function Differences({ comparison, traces }: { comparison: Comparison; traces: Pair<Trace> }): ReactElement {
  const formatters: Pair<Formatter> = [useFormatter(traces[0]), useFormatter(traces[1])];
  if (isAlike(comparison)) return <p>{words.same}</p>;
  const [before, after] = formatters;
  const { rows, fates, results, resultsOf } = comparison;
  const names = text.timeline.fates;
  return (
    <>
      <p>{hasDifferences(results) ? resultsOf !== "operator" && words.resultsOf[resultsOf] : words.sameResults}</p>
      {changes(words.changedResults, results.changed, (pair) => describeChangedResult(formatters, pair))}
      {changes(words.onlyBefore, results.removed, (result) => describeResult(before, result))}
      {changes(words.onlyAfter, results.added, (result) => describeResult(after, result))}
      {changes(words.movedResults, results.moved, ([, result]) => describeResult(after, result))}
      {changes(words.fates, fates, ({ after: arrival, was, is }) => ({
        subject: after.record(arrival).text,
        change: `${names[was]} → ${names[is]}`,
        note: "",
      }))}
      {changes(words.changedRows, rows.changed, (pair) => describeChangedRow(formatters, pair))}
      {changes(words.movedRows, rows.moved, (pair) => describeMovedRow(after, pair))}
      {changes(words.rowsOnlyBefore, rows.removed, (row) => describeRow(before, row))}
      {changes(words.rowsOnlyAfter, rows.added, (row) => describeRow(after, row))}
    </>
  );
}

function changes<T>(title: string, items: Items<T>, describe: (item: T) => ChangeText): ReactElement {
  return <List title={title} items={items} render={(item) => <Change {...describe(item)} />} />;
}

function Change({ subject, change, note }: ChangeText): ReactElement {
  return (
    <>
      {subject && <b>{subject} </b>}
      {change}
      {note && <span className="muted"> {note}</span>}
    </>
  );
}
