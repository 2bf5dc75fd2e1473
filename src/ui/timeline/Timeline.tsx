import { range } from "d3";
import { memo, type ReactElement, useMemo, useState } from "react";
import { asSeenIn } from "../../explain/as-seen-in.ts";
import { culpritOf } from "../../explain/losses.ts";
import { lacksCapture, type TracedRun } from "../../runner/run-result.ts";
import type { Arrival } from "../../trace/history.ts";
import { LAST_STEP } from "../../trace/stamp.ts";
import { text } from "../messages/text.ts";
import { operatorName } from "../naming.ts";
import {
  NOTHING,
  useHighlighted,
  useHistory,
  useMoment,
  useSelectedItem,
  formatterOf,
  useFormatter,
} from "../page/hooks.ts";
import { actions, usePage } from "../page/page.ts";
import { comparisonOf, latestFailure, pinnedOperator, pinnedRun } from "../store/selectors.ts";
import { Chart } from "./Chart.tsx";
import { FEW_KEYS } from "./keys.ts";
import { Legend } from "./Legend.tsx";
import { modelOf, type TimelineModel } from "./model.ts";
import { Playback } from "./Playback.tsx";
import type { DrawTable } from "./table-drawing.ts";
import "./timeline.css";
import { useInteraction } from "./use-interaction.ts";
import { hasSql, useDrawTable } from "./use-table-drawing.ts";
import { UNZOOMED } from "./use-zoom.ts";
import type { Subject } from "./view.ts";

const words = text.timeline;

export function Timeline({ run }: { run: TracedRun }): ReactElement {
  const isSql = usePage((state) => [run, pinnedRun(state)].some((each) => each && hasSql(each.job)));
  const drawTable = useDrawTable(isSql);
  if (isSql && !drawTable) return <section className="timeline" aria-label={words.title} aria-busy />;
  return <LoadedTimeline run={run} drawTable={drawTable} />;
}

function LoadedTimeline({ run, drawTable }: { run: TracedRun; drawTable: DrawTable | undefined }): ReactElement {
  const { trace } = run;
  const history = useHistory(trace);
  const keyQuery = usePage((state) => state.view.keyQuery);
  const model = modelOf(history, useFormatter(trace), keyQuery, drawTable);
  const subject = useSubject(run, model);
  const pinned = usePinnedSubject(subject, drawTable);
  const showsText = usePage((state) => state.view.showsText);
  const interaction = useInteraction();
  // The zoom is kept as the code changes, and starts afresh for another operator.
  const chartKey = `${history.operator.id} ${model.axis}`;

  return (
    <section className="timeline" aria-label={words.title}>
      <Head model={model} />
      {history.arrivals.length === 0 && <p className="empty">{words.noRecords}</p>}
      {history.arrivals.length > 0 && showsText && interaction && <interaction.TextView subject={subject} />}
      {history.arrivals.length > 0 && !showsText && <Charts key={chartKey} subject={subject} pinned={pinned} />}
      <div className="timeline-foot">
        {!showsText && !pinned && <Legend model={model} />}
        <div className="checks">
          {history.operator.window && !model.table && <Check name="showsCalls" label={words.showCalls} />}
          <Check name="showsText" label={words.story.title} />
        </div>
      </div>
      <Playback trace={trace} />
    </section>
  );
}

function Charts({ subject, pinned }: { subject: Subject; pinned: Subject | undefined }): ReactElement {
  const [transform, setTransform] = useState(UNZOOMED);
  const { model } = subject;
  const times = [...model.domain, ...(pinned?.model.axis === model.axis ? pinned.model.domain : [])];
  const shared = {
    domain: [Math.min(...times), Math.max(...times)] as [number, number],
    transform,
    onTransform: setTransform,
  };
  return (
    <div className="charts">
      {pinned && pinned.model.history.arrivals.length > 0 && (
        <figure aria-label={text.compare.pinned}>
          <figcaption>{text.compare.pinned}</figcaption>
          <div inert>
            <Chart subject={pinned} {...shared} />
          </div>
        </figure>
      )}
      <figure>
        {pinned && <figcaption>{text.compare.now}</figcaption>}
        <div>
          <Chart subject={subject} {...shared} />
        </div>
      </figure>
    </div>
  );
}

function useSubject(run: TracedRun, model: TimelineModel): Subject {
  const moment = useMoment();
  const highlighted = useHighlighted();
  const selected = useSelectedItem();
  const hasFailed = usePage((state) => latestFailure(state) !== undefined);
  const differing = usePage(comparisonOf)?.marked[1] ?? NOTHING;
  const interaction = useInteraction();
  return useMemo(() => {
    const { trace, history } = model;
    const seen = (item: Parameters<typeof asSeenIn>[2] | undefined): Arrival | undefined => {
      if (!item) return undefined;
      return history.arrivals.withId(asSeenIn(trace, history.operator.id, item).id);
    };
    const victim = seen(selected);
    const culprit = victim && victim.moment <= moment ? seen(culpritOf(trace, victim)) : undefined;
    const first = history.arrivals.get(0);
    const isMovable = !hasFailed && Boolean(first && interaction?.canMove(run, first));
    return {
      model,
      moment,
      highlighted,
      differing,
      isMovable,
      selection: selected?.id,
      blame: victim && culprit && { victim, culprit },
    };
  }, [run, model, moment, highlighted, selected, differing, interaction, hasFailed]);
}

/** The pinned run, at the same time on its clock. */
function usePinnedSubject({ model: current, moment }: Subject, drawTable: DrawTable | undefined): Subject | undefined {
  const formatter = usePage((state) => {
    const pinned = pinnedRun(state);
    return pinned && formatterOf(pinned.trace, state.view.timeDisplay);
  });
  const history = usePage((state) => {
    const operator = pinnedOperator(state);
    return operator === undefined ? undefined : pinnedRun(state)!.trace.history(operator);
  });
  const keyQuery = usePage((state) => state.view.keyQuery);
  const differing = usePage(comparisonOf)?.marked[0] ?? NOTHING;
  const model = useMemo(
    () => formatter && history && modelOf(history, formatter, keyQuery, drawTable),
    [formatter, history, keyQuery, drawTable],
  );
  const { moments } = current.trace;
  const time = moment === moments.last ? Infinity : moments.timeOf(moment);
  return useMemo(
    () =>
      model && {
        model,
        moment: time === -Infinity ? 0 : model.trace.moments.at({ ms: time, step: LAST_STEP }),
        highlighted: NOTHING,
        differing,
        isMovable: false,
        selection: undefined,
      },
    [model, time, differing],
  );
}

function Head({ model: { history, caption } }: { model: TimelineModel }): ReactElement {
  const subtask = usePage((state) => state.view.subtask);
  const keyQuery = usePage((state) => state.view.keyQuery);
  const isStale = usePage((state) => latestFailure(state) !== undefined);
  const { operator, keys } = history;
  const whyStale = usePage((state) => (lacksCapture(latestFailure(state)) ? text.connectors.stale : text.run.stale));
  const note = isStale ? whyStale : caption;
  return (
    <header className="timeline-head">
      <h2>{operatorName(operator)}</h2>
      <span className="timeline-note" data-stale={isStale} title={note}>
        {note}
      </span>
      {keys.length > FEW_KEYS && (
        <input
          type="search"
          aria-label={words.findKey}
          placeholder={words.keyCount(keys.length)}
          value={keyQuery}
          onChange={({ target }) => actions.searchKeys(target.value)}
        />
      )}
      {operator.parallelism > 1 && (
        <select
          aria-label={words.subtask}
          value={subtask ?? ""}
          onChange={({ target }) => actions.showSubtask(target.value === "" ? undefined : Number(target.value))}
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
  );
}

const Check = memo(function Check({ name, label }: { name: "showsCalls" | "showsText"; label: string }): ReactElement {
  return (
    <label className="check">
      <input
        type="checkbox"
        checked={usePage((state) => state.view[name])}
        onChange={({ target }) => actions.setOption(name, target.checked)}
      />
      {label}
    </label>
  );
});
