import { type ReactElement, useMemo } from "react";
import type { Reception } from "../../trace/fate.ts";
import { text } from "../messages/text.ts";
import { usePage } from "../page/page.ts";
import { DENSITY_FROM } from "./density.ts";
import type { TimelineModel } from "./model.ts";
import { boxAround, line, markOf, type PathShape, rectangle, triangle } from "./shapes.ts";
import { SvgPath } from "./SvgSurface.tsx";
import { timerMark } from "./timer-bars.ts";
import { LATENESS_STRIP } from "./window-bars.ts";

const INK = "text-muted";
const STROKE = line(-8, 0, 8, 0);

export function Glyph({ shape }: { shape: PathShape }): ReactElement {
  return (
    <svg className="glyph" viewBox="-9 -9 18 18" aria-hidden>
      <SvgPath {...shape} />
    </svg>
  );
}

/** Explains just what this timeline shows. */
export function Legend({ model }: { model: TimelineModel }): ReactElement {
  const horizon = usePage((state) => state.view.horizon);
  const entries = useMemo(() => entriesOf(model, horizon), [model, horizon]);
  return (
    <ul className="legend" aria-label={text.timeline.legend}>
      {entries.map(([name, shape]) => (
        <li key={name}>
          <Glyph shape={shape} />
          {name}
        </li>
      ))}
    </ul>
  );
}

/** A fate that comes only after `horizon` would give a question away. */
export function entriesOf(
  { history, isEventTime, thinTracks, lanes, receptionsSince }: TimelineModel,
  horizon = Infinity,
): [string, PathShape][] {
  const { operator, arrivals, firings, matches, watermarks } = history;
  const words = text.timeline;
  const nameOf = (reception: Reception): string => {
    if (reception === "onTime" && !isEventTime) return words.record;
    return reception === "behind" && operator.window ? words.behindButCounted : words.receptions[reception];
  };
  const timers = lanes.flatMap(({ bars }) => bars.flatMap((bar) => (bar.kind === "timer" ? bar.timer : [])));
  const isEverIdle = isEventTime && [...watermarks, ...thinTracks].some(({ steps }) => steps.some(({ idle }) => idle));
  const others: [unknown, string, PathShape][] = [
    [firings.length, words.firing, { d: triangle(5.5), fill: "text" }],
    [operator.window?.allowedLateness, words.lateness, { d: STROKE, stroke: INK, ...LATENESS_STRIP }],
    [
      history.windows.some(({ parts }) => parts.length > 1),
      words.mergedParts,
      { d: "M-8 4H-2M2 4H8", stroke: INK, width: 2 },
    ],
    [matches.length, words.match, { d: "M-6 -6Q-6 6 7 6", stroke: INK, width: 1.5 }],
    [timers.length, words.timer, timerMark("pending", INK)],
    [timers.some(({ fired }) => fired), words.firedTimer, timerMark("fired", INK)],
    [timers.some(({ deletedAt }) => deletedAt < Infinity), words.deletedTimer, timerMark("deleted", INK)],
    [thinTracks.length, words.watermarkName, { d: STROKE, stroke: "watermark", width: 2.5 }],
    [thinTracks.length, words.inputWatermark, { d: STROKE, stroke: "watermark" }],
    [isEverIdle, words.idle, { d: STROKE, stroke: "watermark", dash: [2, 3] }],
  ];
  const receptions = (Object.keys(words.receptions) as Reception[]).filter(
    (reception) => receptionsSince.has(reception) && receptionsSince.get(reception)! <= horizon,
  );
  if (arrivals.length >= DENSITY_FROM)
    others.unshift([true, words.density, { d: rectangle(boxAround(0, 0, 5)), fill: "key-0" }]);
  return [
    ...receptions.map((reception): [string, PathShape] => [nameOf(reception), markOf(reception, 6, INK)]),
    ...others.filter(([isShown]) => isShown).map(([, name, shape]): [string, PathShape] => [name, shape]),
  ];
}
