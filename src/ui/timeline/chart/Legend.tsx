import { Fragment, type ReactElement, useMemo } from "react";
import { lastKeptMoment } from "../../../trace/attempt-views.ts";
import { NONE } from "../../../trace/events.ts";
import type { Reception } from "../../../trace/fate.ts";
import type { StepRows } from "../../../trace/history.ts";
import { text } from "../../messages/text.ts";
import { usePage } from "../../page/page.ts";
import { DENSITY_FROM, DENSITY_GLYPH } from "../scene/density.ts";
import type { TimelineModel } from "../model/model.ts";
import { boxAround, line, markOf, type PathShape, rectangle, triangle } from "../scene/shapes.ts";
import { SvgPath } from "../surfaces/SvgSurface.tsx";
import { LOST_WORK, REPLAYED } from "../recovery/scene.ts";
import type { LegendEntry } from "../scene/table-drawing.ts";
import { timerMark } from "../scene/timer-bars.ts";
import { pauseViewOf } from "../loading/use-pause-view.ts";
import { LATENESS_STRIP } from "../scene/window-bars.ts";
import { shadeLegend } from "../scene/window-shades.ts";

const INK = "text-muted";
const STROKE = line(-8, 0, 8, 0);

export function Glyph({ shape }: { shape: PathShape }): ReactElement {
  return (
    <svg className="glyph" viewBox="-9 -9 18 18" aria-hidden>
      <SvgPath {...shape} />
    </svg>
  );
}

interface TimelineLegendProps {
  attempts: readonly TimelineModel[];
  /** The count of the darkest window, if windows are shaded. */
  fullestShade: number | undefined;
}

/** A legend with only the marks that this timeline shows. */
export function TimelineLegend({ attempts, fullestShade }: TimelineLegendProps): ReactElement {
  const horizon = usePage((state) => state.view.horizon);
  const entries = useMemo(
    () => [...new Map(attempts.flatMap((model) => entriesOf(model, horizon)))],
    [attempts, horizon],
  );
  return <Legend entries={entries} scale={fullestShade ? shadeLegend(fullestShade) : []} />;
}

/** The entries of a `scale` stay together on one line. */
export function Legend({
  entries,
  scale = [],
}: {
  entries: readonly LegendEntry[];
  scale?: readonly LegendEntry[];
}): ReactElement {
  return (
    <ul className="legend" aria-label={text.timeline.legend}>
      {entries.map(([name, shape]) => (
        <li key={name}>
          <Glyph shape={shape} />
          {name}
        </li>
      ))}
      {scale.length > 0 && (
        <li>
          {scale.map(([name, shape]) => (
            <Fragment key={name}>
              <Glyph shape={shape} />
              {`${name} `}
            </Fragment>
          ))}
        </li>
      )}
    </ul>
  );
}

function hasIdleStep(steps: StepRows): boolean {
  const { idle } = steps.table;
  if (!idle.includes(1)) return false;
  for (let index = 0; index < steps.length; index++) if (idle[steps.rowAt(index)] === 1) return true;
  return false;
}

/** Marks that first appear after `horizon` are left out, since they would reveal the answer to a lesson's question. */
export function entriesOf(model: TimelineModel, horizon = Infinity): LegendEntry[] {
  const { trace, history, isEventTime, thinTracks, receptionsSince, table } = model;
  const { operator, arrivals, windows, firings, timers, matches, watermarks } = history;
  const words = text.timeline;
  const nameOf = (reception: Reception): string => {
    if (reception === "onTime" && !isEventTime) return words.record;
    return reception === "behind" && operator.window ? words.behindButCounted : words.receptions[reception];
  };
  /** Only timers in the time domain of the horizontal axis have bars. */
  const hasTimer = (holds: (row: number) => boolean): unknown =>
    !table &&
    operator.kind === "process" &&
    timers.findByRow((row) => timers.isEventTime[row] === +isEventTime && holds(row));
  const tracks = [...watermarks, ...thinTracks.map(({ feeder }) => feeder)];
  const isEverIdle = isEventTime && tracks.some(({ steps }) => hasIdleStep(steps));
  const hasFailed = lastKeptMoment(trace) < trace.lastMoment && trace.lastMoment <= horizon;
  const others: [unknown, string, PathShape][] = [
    [firings.length, words.firing, { d: triangle(5.5), fill: "text" }],
    [operator.window?.allowedLateness, words.lateness, { d: STROKE, stroke: INK, ...LATENESS_STRIP }],
    [
      windows.findByRow((row) => windows.parts.count(row) > 1),
      words.mergedParts,
      { d: "M-8 4H-2M2 4H8", stroke: INK, width: 2 },
    ],
    [table?.hasArcs !== false && matches.length, words.match, { d: "M-6 -6Q-6 6 7 6", stroke: INK, width: 1.5 }],
    [hasTimer(() => true), words.timer, timerMark("pending", INK)],
    [hasTimer((row) => timers.fired[row] !== NONE), words.firedTimer, timerMark("fired", INK)],
    [hasTimer((row) => timers.deletedAt[row] !== NONE), words.deletedTimer, timerMark("deleted", INK)],
    [thinTracks.length, words.watermarkName, { d: STROKE, stroke: "watermark", width: 2.5 }],
    [thinTracks.length, words.inputWatermark, { d: STROKE, stroke: "watermark" }],
    [isEverIdle, words.idle, { d: STROKE, stroke: "watermark", dash: [2, 3] }],
    [hasFailed, text.recovery.timeline.lostWork, { d: rectangle(boxAround(0, 0, 6)), ...LOST_WORK, fillOpacity: 0.2 }],
    [hasFailed, text.recovery.timeline.replayed, { d: line(0, -7, 0, 7), ...REPLAYED }],
  ];
  const receptions = (Object.keys(words.receptions) as Reception[]).filter(
    (reception) => receptionsSince.has(reception) && receptionsSince.get(reception)! <= horizon,
  );
  if (arrivals.length >= DENSITY_FROM) others.unshift([true, words.density, DENSITY_GLYPH]);
  return [
    ...(table?.legend(horizon) ??
      receptions.map((reception): LegendEntry => [nameOf(reception), markOf(reception, 6, INK)])),
    ...others.filter(([isShown]) => isShown).map(([, name, shape]): LegendEntry => [name, shape]),
    ...(pauseViewOf(trace.job)?.pauseLegend(model) ?? []),
  ];
}
