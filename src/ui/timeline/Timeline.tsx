import { range } from "d3";
import { memo, type ReactElement, useMemo, useState } from "react";
import { asSeenIn } from "../../explain/as-seen-in.ts";
import { culpritOf } from "../../explain/losses.ts";
import { lacksCapture, type TracedRun } from "../../runner/run-result.ts";
import { attemptViewsOf } from "../../trace/attempt-views.ts";
import type { Arrival } from "../../trace/history.ts";
import { LAST_STEP } from "../../trace/stamp.ts";
import type { Trace } from "../../trace/trace.ts";
import { text } from "../messages/text.ts";
import { operatorName } from "../naming.ts";
import { formatterOf, NOTHING, useHighlighted, useMoment, useSelectedItem } from "../page/hooks.ts";
import { actions, usePage } from "../page/page.ts";
import { ClockStrip } from "./recovery/ClockStrip.tsx";
import "./recovery/recovery.css";
import {
  comparisonOf,
  hasInterruptions,
  isHeld,
  latestFailure,
  pinnedOperator,
  pinnedRun,
  selectedTrace,
} from "../store/selectors.ts";
import type { ChartKind } from "../store/state.ts";
import { Chart } from "./chart/Chart.tsx";
import { FEW_KEYS } from "./model/keys.ts";
import { Legend, TimelineLegend } from "./chart/Legend.tsx";
import { modelOf, type TimelineModel } from "./model/model.ts";
import { Playback } from "./Playback.tsx";
import { rowCountOf } from "./layout/rows.ts";
import type { DrawTable } from "./scene/table-drawing.ts";
import "./timeline.css";
import { hasDelays, mayShowDelays, offersDelays, useDelayView } from "./loading/use-delay-view.ts";
import { useInteraction } from "./interaction/use-interaction.ts";
import { hasAlignment, pauseViewOf, usePauseView } from "./loading/use-pause-view.ts";
import { hasSql, useDrawTable } from "./loading/use-table-drawing.ts";
import { UNZOOMED } from "./interaction/use-zoom.ts";
import type { Subject } from "./layout/view.ts";
import { ViewSwitch } from "./ViewSwitch.tsx";

const words = text.timeline;

export function Timeline({ run }: { run: TracedRun }): ReactElement {
  const isSql = usePage((state) => [run, pinnedRun(state)].some((each) => each && hasSql(each.job)));
  const drawTable = useDrawTable(isSql);
  const isAligned = usePage((state) => [run, pinnedRun(state)].some((each) => each && hasAlignment(each.job)));
  const pauseView = usePauseView(isAligned);
  if ((isSql && !drawTable) || (isAligned && !pauseView))
    return <section className="timeline" aria-label={words.title} aria-busy />;
  return <LoadedTimeline run={run} drawTable={drawTable} />;
}

function LoadedTimeline({ run, drawTable }: { run: TracedRun; drawTable: DrawTable | undefined }): ReactElement {
  const { trace } = run;
  const shown = usePage((state) => state.view.operator);
  const subtask = usePage((state) => state.view.subtask);
  const attempts = useModels(trace, shown, subtask, drawTable);
  const subject = useSubject(run, attempts);
  const { model } = subject;
  const { history } = model;
  const hasRows = rowCountOf(subject) > 0;
  const hasStrip = usePage((state) => hasInterruptions(state) && !isHeld(state));
  const pinned = usePinnedSubject(subject, drawTable);
  const showsText = usePage((state) => state.view.showsText);
  const interaction = useInteraction();
  const pauseView = pauseViewOf(model.trace.job);
  const [hasShades, setHasShades] = useState(false);
  const [isDense, setIsDense] = useState(false);
  // The zoom is kept when the code changes, and is reset for another operator.
  const chartKey = `${shown} ${model.axis}`;

  const hasChoice = usePage(offersDelays) && hasDelays(attempts);
  const isChosen = usePage((state) => state.view.chart === "delays");
  const mayBeDelays = usePage((state) => hasChoice && mayShowDelays(state, trace.arrivalCount(shown)));
  const delayView = useDelayView(mayBeDelays);
  const measured = delayView?.delayModelOf(attempts.at(-1)!, run, subtask);
  // Only the timeline shows the partitions that alignment pauses.
  const delays = isChosen || (measured?.isPreferred && !pauseView) ? measured : undefined;
  const isLoading = mayBeDelays && !delayView;
  const showsTimeline = hasRows && !delays && !isLoading;

  return (
    <section className="timeline" aria-label={words.title}>
      <Head model={model} chart={hasChoice ? (delays || (isLoading && isChosen) ? "delays" : "timeline") : undefined} />
      {!hasRows && <p className="empty">{words.noRecords}</p>}
      {isLoading && <div className="empty" aria-busy />}
      {delays && delayView && (
        <delayView.DelayView key={shown} run={run} subject={subject} model={delays} onDense={setIsDense} />
      )}
      {showsTimeline && showsText && interaction && <interaction.TextView subject={subject} />}
      {showsTimeline && !showsText && (
        <Charts key={chartKey} subject={subject} pinned={pinned} onShades={setHasShades} />
      )}
      {pauseView && <pauseView.PauseNote subject={subject} />}
      {hasStrip && <ClockStrip run={run} />}
      <div className="timeline-foot">
        {!showsText && delays && delayView && <Legend entries={delayView.delayLegend(delays, isDense)} />}
        {!showsText && !delays && !pinned && (
          <TimelineLegend
            attempts={attempts}
            fullestShade={showsTimeline && hasShades ? model.fullestWindow : undefined}
          />
        )}
        <div className="checks">
          {history.operator.window && !model.table && !delays && <Check name="showsCalls" label={words.showCalls} />}
          <Check name="showsText" label={words.story.title} />
        </div>
      </div>
      <Playback trace={trace} />
    </section>
  );
}

interface ChartsProps {
  subject: Subject;
  pinned: Subject | undefined;
  onShades(hasShades: boolean): void;
}

function Charts({ subject, pinned, onShades }: ChartsProps): ReactElement {
  const [transform, setTransform] = useState(UNZOOMED);
  const { model } = subject;
  const times = [...subject.attempts!, ...(pinned?.attempts ?? [])]
    .filter(({ axis, history }) => axis === model.axis && history.arrivals.length > 0)
    .flatMap(({ domain }) => domain)
    .concat(
      model.history.arrivals.length > 0
        ? []
        : subject.attempts!.findLast(({ history }) => history.arrivals.length > 0)!.domain,
    );
  const shared = {
    domain: [Math.min(...times), Math.max(...times)] as [number, number],
    transform,
    onTransform: setTransform,
  };
  return (
    <div className="charts">
      {pinned && rowCountOf(pinned) > 0 && (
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
          <Chart subject={subject} {...shared} onShades={onShades} />
        </div>
      </figure>
    </div>
  );
}

/** Returns a model for each attempt that has the operator. */
function useModels(
  run: Trace | undefined,
  shown: number | undefined,
  subtask: number | undefined,
  drawTable: DrawTable | undefined,
): TimelineModel[] {
  const keyQuery = usePage((state) => state.view.keyQuery);
  const display = usePage((state) => state.view.timeDisplay);
  return useMemo(
    () =>
      (run && shown !== undefined ? attemptViewsOf(run, shown) : []).map(({ trace, operator }) =>
        modelOf(trace.history(operator, subtask), formatterOf(trace, display), keyQuery, drawTable),
      ),
    [run, shown, subtask, display, keyQuery, drawTable],
  );
}

function modelAt(attempts: readonly TimelineModel[], moment: number): TimelineModel {
  return attempts.findLast(({ trace }) => trace.firstMoment <= moment) ?? attempts[0]!;
}

function useSubject(run: TracedRun, attempts: readonly TimelineModel[]): Subject {
  const moment = useMoment();
  const checkpoint = usePage((state) => state.view.checkpoint);
  const ofSelected = usePage(selectedTrace);
  const highlighted = useHighlighted();
  const selected = useSelectedItem();
  const hasFailed = usePage((state) => latestFailure(state) !== undefined);
  const differing = usePage(comparisonOf)?.marked[1] ?? NOTHING;
  const interaction = useInteraction();
  return useMemo(() => {
    const model = modelAt(attempts, moment);
    const { trace, history } = attempts.find((each) => each.trace === ofSelected) ?? model;
    const seen = (item: Parameters<typeof asSeenIn>[2] | undefined): Arrival | undefined => {
      if (!item) return undefined;
      return history.arrivals.withId(asSeenIn(trace, history.operator.id, item).id);
    };
    const victim = trace === ofSelected ? seen(selected) : undefined;
    const culprit = victim && victim.moment <= moment ? seen(culpritOf(trace, victim)) : undefined;
    const first = history.arrivals.get(0);
    // A replayed row is drawn more than once, so it cannot be dragged.
    const isMovable = !hasFailed && run.attempts.length === 1 && Boolean(first && interaction?.canMove(run, first));
    return {
      model,
      attempts,
      checkpoint,
      moment,
      highlighted,
      differing,
      isMovable,
      selection: selected?.id,
      selectedArrival: victim,
      blame: victim && culprit && { victim, culprit },
    };
  }, [run, attempts, checkpoint, moment, highlighted, selected, ofSelected, differing, interaction, hasFailed]);
}

/** The pinned run, at the same time on its clock. */
function usePinnedSubject({ model: current, moment }: Subject, drawTable: DrawTable | undefined): Subject | undefined {
  const trace = usePage(pinnedRun)?.trace;
  const attempts = useModels(trace, usePage(pinnedOperator), undefined, drawTable);
  const differing = usePage(comparisonOf)?.marked[0] ?? NOTHING;
  const { moments } = current.trace;
  const time = moment === moments.last ? Infinity : moments.timeOf(moment);
  return useMemo(() => {
    if (!trace || attempts.length === 0) return undefined;
    const own = time === -Infinity ? 0 : trace.moments.at({ ms: time, step: LAST_STEP });
    const model = modelAt(attempts, own);
    return { model, attempts, moment: own, highlighted: NOTHING, differing, isMovable: false, selection: undefined };
  }, [trace, attempts, time, differing]);
}

/** `chart` is the chart that is shown, if the user can choose between two. */
function Head({
  model: { trace, history, caption },
  chart,
}: {
  model: TimelineModel;
  chart: ChartKind | undefined;
}): ReactElement {
  const subtask = usePage((state) => state.view.subtask);
  const keyQuery = usePage((state) => state.view.keyQuery);
  const isStale = usePage((state) => latestFailure(state) !== undefined);
  const { operator, keys } = history;
  const whyStale = usePage((state) => (lacksCapture(latestFailure(state)) ? text.connectors.stale : text.run.stale));
  const note = isStale ? whyStale : caption;
  return (
    <header className="timeline-head">
      <h2>{operatorName(operator, trace)}</h2>
      <span className="timeline-note" data-stale={isStale} title={note}>
        <span>{note?.replace(/(?<=\d) /g, "\u00a0")}</span>
      </span>
      {keys.length > FEW_KEYS && chart !== "delays" && (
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
      {chart && <ViewSwitch shown={chart} />}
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
