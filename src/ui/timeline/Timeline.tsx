import { range } from "d3";
import { type ReactElement, useMemo } from "react";
import type { Trace } from "../../trace/trace.ts";
import { text } from "../messages/text.ts";
import { describeWindows, operatorName } from "../naming.ts";
import { useHistory } from "../state/hooks.ts";
import { usePage } from "../state/store.ts";
import { Chart } from "./Chart.tsx";
import { Legend } from "./Legend.tsx";
import { modelOf } from "./model.ts";
import { Playback } from "./Playback.tsx";
import "./timeline.css";

const words = text.timeline;

export function Timeline({ trace }: { trace: Trace }): ReactElement {
  const history = useHistory(trace);
  const model = useMemo(() => modelOf(trace, history), [trace, history]);
  const subtask = usePage((state) => state.subtask);
  const showsCalls = usePage((state) => state.showsCalls);
  const isStale = usePage((state) => state.lastRun.failure !== undefined);
  const { operator } = history;

  return (
    <section className="timeline" aria-label={words.title}>
      <header className="timeline-head">
        <h2>{operatorName(operator)}</h2>
        {isStale ? (
          <span className="timeline-note stale">{text.run.stale}</span>
        ) : (
          <span className="timeline-note">{operator.window && describeWindows(operator.window)}</span>
        )}
        {operator.parallelism > 1 && (
          <select
            aria-label={words.subtask}
            value={subtask ?? ""}
            onChange={({ target }) =>
              usePage.setState({ subtask: target.value === "" ? undefined : Number(target.value) })
            }
          >
            <option value="">{words.allSubtasks}</option>
            {range(operator.parallelism).map((index) => (
              <option key={index} value={index}>
                {words.subtaskNumber(index)}
              </option>
            ))}
          </select>
        )}
      </header>
      {history.arrivals.length > 0 ? <Chart model={model} /> : <p className="empty">{words.noRecords}</p>}
      <div className="timeline-foot">
        <Legend model={model} />
        {operator.window && (
          <label className="check">
            <input
              type="checkbox"
              checked={showsCalls}
              onChange={({ target }) => usePage.setState({ showsCalls: target.checked })}
            />
            {words.showCalls}
          </label>
        )}
      </div>
      <Playback trace={trace} />
    </section>
  );
}
