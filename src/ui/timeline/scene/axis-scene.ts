import { range, ticks } from "d3";
import type { TimeStyle } from "../../../explain/clocks.ts";
import { tickLabels } from "../../../explain/ticks.ts";
import { offsetsIn } from "../../../explain/zones.ts";
import { remembered } from "../../../formats/remembered.ts";
import { text } from "../../messages/text.ts";
import { Labels, widthOf } from "../layout/labels.ts";
import type { TimelineModel } from "../model/model.ts";
import { line, type PathShape, type Shape } from "./shapes.ts";
import { type Tick, timeTicks } from "../layout/time-ticks.ts";
import { GUTTER, type View } from "../layout/view.ts";

export const AXIS_HEIGHT = 38;
/** Ticks follow the windows only if every window, or every second one, has room for a label. */
const MOST_WINDOWS_TO_A_TICK = 2;
const LABEL_GAP = 24;

const offsetsOf = remembered(offsetsIn);

export function axisName({ table, isEventTime }: TimelineModel): string {
  return table?.order?.name ?? (isEventTime ? text.timeline.eventTime : text.timeline.processingTime);
}

/** Puts ticks at the starts of aligned windows if those are far enough apart, and otherwise at round times. */
function ticksOf({ model, width, scale }: View): Tick[] {
  const { style, history } = model;
  const [first, last] = [scale.invert(GUTTER), scale.invert(width)];
  if (model.axis === "order") {
    const rows = history.arrivals.length;
    const room = widthOf(style.show(rows)) * 1.5 + 4;
    return ticks(first, last, (width - GUTTER) / room)
      .filter((place) => place % 1 === 0 && place >= 1 && place <= rows)
      .map((place) => ({ x: scale(place), label: style.show(place) }));
  }
  const { window, table } = history.operator;
  const shape = window?.shape;
  if (!shape || !("offset" in shape)) return timeTicks(style, scale, GUTTER, width);

  const step = shape.kind === "sliding" ? shape.slide : shape.kind === "cumulate" ? shape.step : shape.size;
  const pixels = scale(step) - scale(0);
  // SQL aligns windows to the local time of its zone.
  const offsetAt = table?.time?.isLocalZoned ? offsetsOf(table.zone) : (): number => 0;
  for (let count = 1; count <= MOST_WINDOWS_TO_A_TICK && pixels <= (width - GUTTER) / 2; count++) {
    if (count * pixels < LABEL_GAP) continue;
    const stride = count * step;
    const from = Math.ceil((first + offsetAt(model.domain[0]) - shape.offset) / stride) * stride + shape.offset;
    const starts = range(from, last + offsetAt(model.domain[0]), stride).map(
      (local) => local - offsetAt(local - offsetAt(local)),
    );
    const labels = tickLabels(style, starts);
    if (labels.every((label) => widthOf(label) + LABEL_GAP <= count * pixels))
      return starts.map((time, place) => ({ x: scale(time), label: labels[place]! }));
  }
  return timeTicks(style, scale, GUTTER, width, step);
}

export function gridLines(view: View, height: number): PathShape {
  return gridOf(ticksOf(view), height);
}

export function gridOf(all: readonly Tick[], height: number): PathShape {
  return { d: all.map(({ x }) => line(x, 0, x, height)).join(""), stroke: "grid" };
}

export function axisScene(view: View): Shape[] {
  const { model, width, scale } = view;
  const name = clockName(axisName(model), model.style, Math.max(model.domain[0], scale.invert(GUTTER)));
  return axisShapes([name, axisName(model)], text.timeline.arrival, ticksOf(view), width);
}

/**
 * Names an axis, with the zone and date of its first visible time, or else with the origin that its times count from.
 */
export function clockName(clock: string, style: TimeStyle, from: number): string {
  const { zone, display, origin } = style;
  if (!zone) return display === "relative" ? text.timeline.since(clock, origin) : clock;
  const date = style.dateOf(from);
  return zone.name ? text.timeline.inZone(clock, zone.name, date) : text.timeline.onDate(clock, date);
}

/** Draws the ticks, below the other axis's name and the first of this axis's names that fits. */
export function axisShapes(across: readonly string[], beside: string, all: readonly Tick[], width: number): Shape[] {
  const labels = new Labels(2, width - 2);
  const title = { y: 10, anchor: "end", fill: "text-muted", isBold: true } as const;
  labels.place({ ...title, text: beside, x: GUTTER - 6 }, { ...title, text: beside, x: 12, anchor: "start" });
  labels.place(...across.map((name) => ({ ...title, text: `${name} →`, x: width - 8 })));
  for (const { x, label } of all) {
    const shape = { text: label, y: 26, fill: "text-muted" };
    const isAtEdge = width - x < widthOf(label) / 2 + 2;
    labels.place(isAtEdge ? { ...shape, x: width - 2, anchor: "end" } : { ...shape, x, anchor: "middle" });
  }
  const marks = all.map(({ x }) => line(x, AXIS_HEIGHT - 4, x, AXIS_HEIGHT));
  return [{ d: marks.join(""), stroke: "border-strong" }, ...labels.placed];
}
