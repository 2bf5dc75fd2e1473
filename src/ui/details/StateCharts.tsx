import { area, curveStepAfter, range } from "d3";
import { type ReactElement, useMemo } from "react";
import { type Load, loadOf } from "../../explain/state-at.ts";
import { checkpointBytesOf, entryCountsOf } from "../../explain/state-size.ts";
import { isTableOperator } from "../../explain/table-rows.ts";
import type { History } from "../../trace/history.ts";
import type { Trace } from "../../trace/trace.ts";
import { graphWords } from "../messages/graph-words.ts";
import { text } from "../messages/text.ts";
import { usePage } from "../page/page.ts";
import { lastMoment } from "../store/selectors.ts";
import "./state-charts.css";

const words = { ...text.state, ...graphWords.state };
/** A chart has at most this many steps, each as high as the most that any of its moments has. */
const MOST_STEPS = 300;

type Counts = Int32Array | Float64Array;

interface StateChartsProps {
  run: Trace;
  /** The trace of the attempt at the playhead. */
  trace: Trace;
  history: History;
  moment: number;
}

/** Charts the size of an operator's state through the run, on the same horizontal scale as the playhead's slider. */
export function StateCharts({ run, trace, history, moment }: StateChartsProps): ReactElement {
  const shown = usePage((state) => state.view.operator);
  const subtask = usePage((state) => state.view.subtask);
  const load = useMemo(() => loadOf(trace, history), [trace, history]);
  const { stored, expired } = useMemo(() => entryCountsOf(trace, history), [trace, history]);
  const bytes = useMemo(() => checkpointBytesOf(run, shown, subtask), [run, shown, subtask]);
  const { operator } = history;
  const entryName =
    isTableOperator(operator) || operator.interval
      ? words.kept(stored[moment]!, operator.table?.operator === "GroupAggregate")
      : words.entries(stored[moment]!);
  return (
    <>
      <Chart name={entryName} counts={stored} expired={expired} moment={moment} />
      {(Object.keys(load) as (keyof Load)[]).map((name) => (
        <Chart key={name} name={words.load(name, load[name][moment]!)} counts={load[name]} moment={moment} />
      ))}
      <Chart name={words.bytes} counts={bytes} moment={moment} />
    </>
  );
}

interface ChartProps {
  name: string;
  counts: Counts;
  /** The part of the counts that has expired. */
  expired?: Counts;
  moment: number;
}

function Chart({ name, counts, expired, moment }: ChartProps): ReactElement | null {
  // Showing later moments would give away the answer to a lesson's question.
  const last = Math.min(counts.length - 1, usePage(lastMoment));
  const { most, all, alive } = useMemo(() => outlinesOf(counts, expired, last), [counts, expired, last]);
  if (most === 0) return null;
  const [now, nowExpired] = [counts[moment]!, expired?.[moment] ?? 0];
  return (
    <div className="state-chart">
      <span>
        <b>{now.toLocaleString()}</b> {name}
      </span>
      <span className="muted">{most > now && words.most(most)}</span>
      <svg
        viewBox={`0 0 ${counts.length} ${most}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={words.chart(name, now, most)}
      >
        <path className="all" d={all} />
        <path className="alive" d={alive} />
        <path className="playhead" d={`M${moment + 0.5} 0V${most}`} />
      </svg>
      {nowExpired > 0 && <span className="muted">{words.expired(nowExpired)}</span>}
    </div>
  );
}

function outlinesOf(
  counts: Counts,
  expired: Counts | undefined,
  last: number,
): { most: number; all: string; alive: string } {
  const stride = Math.ceil(counts.length / MOST_STEPS);
  const steps = range(0, last + 1, stride).map((from) => {
    const step = { from, all: 0, alive: 0 };
    for (let moment = from; moment < from + stride && moment <= last; moment++) {
      step.all = Math.max(step.all, counts[moment]!);
      step.alive = Math.max(step.alive, counts[moment]! - (expired?.[moment] ?? 0));
    }
    return step;
  });
  const most = Math.max(...steps.map(({ all }) => all));
  const outline = (part: "all" | "alive"): string =>
    area<(typeof steps)[number]>(
      ({ from }) => from,
      most,
      (step) => most - step[part],
    ).curve(curveStepAfter)([...steps, { ...steps.at(-1)!, from: last + 1 }])!;
  return { most, all: outline("all"), alive: outline("alive") };
}
