import { type ReactElement, useMemo } from "react";
import {
  checkpointsOf,
  contentsOf,
  isMeasured,
  type SubtaskContents,
} from "../../../explain/recovery/checkpoint-contents.ts";
import type { TracedRun } from "../../../runner/run-result.ts";
import { text } from "../../messages/text.ts";
import { operatorName } from "../../naming.ts";
import { useFormatter } from "../../page/hooks.ts";
import { actions, store, usePage } from "../../page/page.ts";
import { currentMoment } from "../../store/selectors.ts";

const words = text.recovery.contents;
const MOST_LINES = 200;

/**
 * Shows what the chosen checkpoint holds. The default is the last checkpoint that was restored, or else the last one.
 */
export function CheckpointContents({ run: { trace, attempts } }: { run: TracedRun }): ReactElement | null {
  const checkpoints = useMemo(() => checkpointsOf(trace), [trace]);
  const chosen = usePage((state) => state.view.checkpoint);
  const clock = useFormatter(trace).clocks.processing;
  const at = (ms: number | undefined): (typeof checkpoints)[number] | undefined =>
    checkpoints.find((each) => each.ms === ms);
  const checkpoint = at(chosen) ?? at(attempts.at(-1)!.restored?.ms) ?? checkpoints.at(-1);
  const contents = useMemo(() => (checkpoint ? contentsOf(checkpoint) : []), [checkpoint]);
  if (!checkpoint) return null;
  const total = contents.reduce((sum, { summary }) => sum + (summary?.bytes ?? 0), 0);
  function showState(): void {
    actions.stepPlayhead(checkpoint!.moment - currentMoment(store.getState()));
    actions.showSideTab("state");
  }
  return (
    <section aria-label={words.title}>
      <div className="actions">
        <select
          aria-label={words.choose}
          value={checkpoint.ms}
          onChange={({ target }) => actions.showCheckpoint(Number(target.value))}
        >
          {checkpoints.map(({ id, ms, isSavepoint }) => (
            <option key={ms} value={ms}>
              {words.name(isSavepoint ? undefined : id, clock.show(ms))}
            </option>
          ))}
        </select>
        <button className="link" onClick={showState}>
          {words.seeValues}
        </button>
      </div>
      {!isMeasured(checkpoint) && <p className="muted">{words.unmeasured}</p>}
      {contents.length === 0 && <p className="muted">{words.nothing}</p>}
      {contents.length > 0 && (
        <table className="checkpoint-contents" aria-label={words.title}>
          <tbody>
            {contents.slice(0, MOST_LINES).map((each) => (
              <tr key={`${each.operator.id} ${each.subtask}`}>
                <td>
                  <b>{operatorName(each.operator, trace)}</b>
                  {each.operator.parallelism > 1 && (
                    <span className="muted"> {text.timeline.subtaskNumber(each.subtask)}</span>
                  )}
                  <br />
                  {describe(each)}
                </td>
                <td>{each.summary && words.bytes(each.summary.bytes)}</td>
              </tr>
            ))}
          </tbody>
          {isMeasured(checkpoint) && (
            <tfoot>
              <tr>
                <td>{contents.length > MOST_LINES ? words.totalWith(contents.length - MOST_LINES) : words.total}</td>
                <td>{words.bytes(total)}</td>
              </tr>
            </tfoot>
          )}
        </table>
      )}
    </section>
  );
}

function describe({ summary, positions }: SubtaskContents): string {
  const counts = (["keys", "windows", "timers"] as const).filter((name) => summary?.[name]);
  const parts = [
    ...positions.map(({ partition, rows }) => words.position(rows, partition)),
    ...counts.map((name) => words[name](summary![name])),
    ...(summary?.states ?? [])
      .filter(({ kind, entries }) => kind !== "keyed" || entries > 0)
      .map(({ name, kind, entries }) => words.state(name, kind, entries)),
  ];
  return parts.join(text.explain.marks.semicolon) || words.empty;
}
