import { stateOf } from "../../../explain/feeders.ts";
import { countBelow, countUpTo } from "../../../trace/moments.ts";
import { pauseWords as words } from "../../messages/pause-words.ts";
import type { TimelineModel } from "../model/model.ts";
import type { Rows } from "../layout/rows.ts";
import { line, type PathShape } from "../scene/shapes.ts";
import type { LegendEntry } from "../scene/table-drawing.ts";
import { GUTTER, type View, xOf } from "../layout/view.ts";
import { type AlignedFeeder, alignedFeedersOf, sourceOf } from "./paused-feeders.ts";

const BAND = { stroke: "warning", width: 7, opacity: 0.4 };
const PAUSE_SIGN = { d: "M-4 -4.5h3v9h-3ZM1 -4.5h3v9h-3Z", fill: "warning", stroke: "surface", width: 0.75 };
const MOST_DRAWN_PARTITIONS = 32;

/** Draws a band along a partition's watermark while it is paused, and a sign at the playhead if it still is. */
export function pauseShapes(view: View, rows: Rows, nowY: number): PathShape[] {
  return alignedFeedersOf(view.model)
    .filter((feeder) => sourceOf(feeder).pauses.byPartition.has(feeder.partition))
    .slice(0, MOST_DRAWN_PARTITIONS)
    .flatMap((feeder) => shapesOf(view, rows, nowY, feeder));
}

function shapesOf(view: View, rows: Rows, nowY: number, feeder: AlignedFeeder): PathShape[] {
  const { pauses } = sourceOf(feeder);
  const own = pauses.byPartition.get(feeder.partition)!.rows;
  const count = countBelow(own.length, (index) => pauses.moment.at(own[index]!) <= view.moment);
  const yOf = (moment: number): number =>
    moment > view.moment ? nowY : rows.gapAbove(countUpTo(view.model.history.arrivals, moment));
  const shapes: PathShape[] = [];
  let band = "";
  for (let index = 0; index < count; index++) {
    const top = yOf(pauses.moment.at(own[index]!));
    // Pauses within one pixel of height are drawn as one.
    const next = countBelow(count, (each) => yOf(pauses.moment.at(own[each]!)) - top < 1);
    index = Math.max(index, next - 1);
    const end = pauses.endedAt[own[index]!]!;
    const x = xOf(view, stateOf(feeder, Math.min(end - 1, view.moment)).watermark);
    if (x < GUTTER) continue;
    if (yOf(end) > top) band += line(x, top, x, yOf(end));
    // A partition that is far ahead may be beyond the edge.
    if (end > view.moment) shapes.push({ ...PAUSE_SIGN, x: Math.min(x, view.width - 6), y: nowY + 7 });
  }
  return band ? [{ d: band, ...BAND }, ...shapes] : shapes;
}

export function pauseLegend(model: TimelineModel): LegendEntry[] {
  const isDrawn =
    model.isEventTime && alignedFeedersOf(model).some((each) => sourceOf(each).pauses.byPartition.has(each.partition));
  return isDrawn ? [[words.legend, { d: line(0, -7, 0, 7), ...BAND }]] : [];
}
