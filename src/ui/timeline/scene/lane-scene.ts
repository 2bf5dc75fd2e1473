import { text } from "../../messages/text.ts";
import { gridLines } from "./axis-scene.ts";
import { shorten, widthOf } from "../layout/labels.ts";
import { type LaneLayout, rowsInSight, slotTop } from "../layout/lane-layout.ts";
import { frontStyle } from "./plot-scene.ts";
import { LEGIBLE_ROW } from "../layout/rows.ts";
import { colourOf, line, rectangle, type Shape } from "./shapes.ts";
import { currentWatermark } from "./staircase.ts";
import { timerShapes } from "./timer-bars.ts";
import { clockOn, GUTTER, isInSight, type View, xOf } from "../layout/view.ts";
import { batchShapes, waitingShapes, windowShapes } from "./window-bars.ts";
import { countIn } from "./window-shades.ts";

/** The lanes that show between `scrollTop` and `scrollTop + height`. */
export function laneScene(view: View, layout: LaneLayout, scrollTop: number, height: number): Shape[] {
  const { model, width } = view;
  const frontX = xOf(view, model.isEventTime ? currentWatermark(view).watermark : clockOn(view));
  const shapes: Shape[] = [gridLines(view, height), { d: line(frontX, 0, frontX, height), ...frontStyle(view) }];
  const names: Shape[] = [{ d: rectangle({ left: 0, top: 0, right: GUTTER, bottom: height }), fill: "surface" }];

  for (const row of layout.rows.slice(...rowsInSight(layout, scrollTop, height))) {
    const { lane } = row;
    const [top, bottom] = [row.top - scrollTop, row.bottom - scrollTop];
    const name = laneName(model.keyName(lane.key) ?? text.timeline.allKeys);
    // The name is centred in the visible part of the lane, so that it is never cut in half.
    const [shownTop, shownBottom] = [Math.max(top, 0), Math.min(bottom, height)];
    const y = (shownTop + shownBottom) / 2;
    if (shownBottom - shownTop >= Math.min(LEGIBLE_ROW, bottom - top))
      names.push({ text: name, x: GUTTER - 6, y, anchor: "end", fill: colourOf(lane.key), isBold: true });
    names.push({ d: line(0, top + 0.5, width, top + 0.5), stroke: "grid" });

    const band = (slot: number): { top: number; bottom: number } => {
      const y = slotTop(layout, row, slot) - scrollTop;
      return { top: y, bottom: y + layout.barHeight };
    };
    for (const shape of model.table?.lanes?.shapesOf(view, lane, band) ?? []) shapes.push(shape);
    const slivers = new Map<number, { count: number; shapes: Shape[] }>();
    for (const bar of lane.bars) {
      const box = { left: xOf(view, bar.from), right: xOf(view, bar.to), ...band(bar.slot) };
      const reach =
        bar.kind === "window" ? xOf(view, bar.to + model.history.operator.window!.allowedLateness) : box.right;
      if (!isInSight(view, box.left, reach) || box.bottom < -8 || box.top > height) continue;
      // Of the bars that share a pixel, only the one with the most records is drawn.
      const pixel =
        box.right - box.left < 1 && !(bar.kind === "window" && view.highlighted.has(bar.window.id))
          ? bar.slot * 2 ** 14 + Math.floor(box.left)
          : NaN;
      const count = pixel >= 0 && bar.kind === "window" && !bar.window.merge ? countIn(bar.window, view.moment) : 0;
      if (pixel >= 0 && (slivers.get(pixel)?.count ?? -1) >= count) continue;
      const own =
        bar.kind === "window"
          ? windowShapes(view, bar.window, box)
          : bar.kind === "batch"
            ? batchShapes(view, bar, box)
            : timerShapes(view, bar, box);
      if (pixel >= 0 && own.length > 0) slivers.set(pixel, { count, shapes: own });
      else for (const shape of own) shapes.push(shape);
    }
    for (const sliver of slivers.values()) shapes.push(...sliver.shapes);
    for (const window of lane.globalWindows)
      for (const shape of waitingShapes(view, window, band(0))) shapes.push(shape);
  }
  return shapes.concat(names);
}

/** Keys that are times would all be shortened to just their year, so the year is dropped first. */
function laneName(key: string): string {
  const room = GUTTER - 7;
  const short = key.replace(/^\d{4}-(\d\d-\d\d \d\d:\d\d)(:00$)?/, "$1").replace(/ 00:00$/, "");
  return shorten(widthOf(key, true) <= room ? key : short, room, true);
}
