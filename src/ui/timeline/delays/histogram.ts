import { max } from "d3";
import { NONE } from "../../../trace/events.ts";
import { inRanges, prepared, type Work } from "../../../trace/work.ts";
import { rectangle, type Shape } from "../scene/shapes.ts";
import { levelsOf } from "./levels.ts";
import type { DelayModel } from "./model.ts";
import type { DelayScale } from "./scale.ts";
import type { Frame } from "./scene.ts";

const BIN = 6;
/** The width for the percentiles' labels, beside the bars. */
export const PERCENTILE_ROOM = 46;
/** The least length of a bar, so that a single record is visible. */
const SHORTEST = 1.5;

/**
 * Counts the kept and the lost records of the whole run in each bin, from the bottom up. The first bin is for zero
 * delay.
 */
export const binsOf = prepared(function* (
  model: DelayModel,
  y: DelayScale,
  focus: number | undefined,
): Work<Record<"kept" | "lost", number>[]> {
  const { length, generator, delay, isLost, isUndone } = model.delays;
  const levels = levelsOf(model, y);
  const [bottom, top] = y.range() as [number, number];
  const bins = Array.from({ length: Math.ceil((bottom - top) / BIN) + 2 }, () => ({ kept: 0, lost: 0 }));
  yield* inRanges(length, (from, to) => {
    for (let place = from; place < to; place++) {
      if (generator[place] === NONE || isUndone[place] || (focus !== undefined && generator[place] !== focus)) continue;
      const bin = bins[delay[place] === 0 ? 0 : Math.max(1, Math.round((bottom - levels[place]!) / BIN))]!;
      if (isLost[place]) bin.lost++;
      else bin.kept++;
    }
  });
  return bins;
});

/**
 * Nearly all records may have zero delay, so that bar is cut off with a pointed end if it is longer than the others.
 */
export function histogramShapes({ model, focus, y, right, width }: Frame): Shape[] {
  const bins = binsOf(model, y, focus);
  const counts = bins.map(({ kept, lost }) => kept + lost);
  const fullest = max(counts.slice(1)) || counts[0]!;
  const room = width - right - PERCENTILE_ROOM;
  const paths = { kept: "", lost: "" };
  bins.forEach(({ kept, lost }, index) => {
    const count = kept + lost;
    if (count === 0) return;
    const length = Math.max(SHORTEST, Math.min(1, count / fullest) * room);
    const middle = y(0) - index * BIN;
    const band = { top: middle - BIN / 2 + 0.5, bottom: middle + BIN / 2 - 0.5 };
    const seam = right + (length * kept) / count;
    if (kept > 0) paths.kept += rectangle({ ...band, left: right, right: seam });
    if (lost > 0) paths.lost += rectangle({ ...band, left: seam, right: right + length });
    if (count > fullest) paths[lost > 0 ? "lost" : "kept"] += `M${right + length + 1.5} ${middle - 4}l5 4l-5 4Z`;
  });
  return [
    { d: paths.kept, fill: "key-0", fillOpacity: 0.6 },
    { d: paths.lost, fill: "danger", fillOpacity: 0.75 },
  ];
}
