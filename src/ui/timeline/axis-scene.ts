import { range, utcTicks } from "d3";

import { text } from "../messages/text.ts";
import { Labels, widthOf } from "./labels.ts";
import { line, type PathShape, type Shape } from "./shapes.ts";
import { GUTTER, type View, xOf } from "./view.ts";

export const AXIS_HEIGHT = 38;
const NARROWEST_WINDOW_STEP = 10;

function visibleTimes({ scale, width }: View): [number, number] {
  return [scale.invert(GUTTER), scale.invert(width)];
}

/** At the starts of aligned windows where those can be told apart, and otherwise at round times. */
function ticksOf(view: View): number[] {
  const { model, width, scale } = view;
  const [first, last] = visibleTimes(view);
  const labelWidth = widthOf(model.style.tick(Math.round(last / 1000) * 1000)) + 30;
  const shape = model.history.operator.window?.shape;
  if (shape?.kind === "tumbling" || shape?.kind === "sliding") {
    const step = shape.kind === "sliding" ? shape.slide : shape.size;
    const pixels = scale(step) - scale(0);
    if (pixels >= NARROWEST_WINDOW_STEP && pixels <= (width - GUTTER) / 2) {
      const stride = step * Math.ceil(labelWidth / pixels);
      return range(Math.ceil((first - shape.offset) / stride) * stride + shape.offset, last, stride);
    }
  }
  const count = Math.max(2, Math.floor((width - GUTTER) / (labelWidth + 24)));
  // Round on the clock that is shown.
  const shift = model.style.offsetAt(model.domain[0]) - model.style.origin;
  const isClock = Math.abs(last) < 8e15 && Math.abs(first) < 8e15 && model.style.display !== "epoch";
  const round = isClock
    ? utcTicks(new Date(first + shift), new Date(last + shift), count).map((tick) => Number(tick) - shift)
    : scale.ticks(count);
  return [...new Set(round.map(Math.round))].filter((time) => time >= first && time <= last);
}

export function gridLines(view: View, height: number): PathShape {
  const d = ticksOf(view).map((time) => line(xOf(view, time), 0, xOf(view, time), height));
  return { d: d.join(""), stroke: "grid" };
}

export function axisScene(view: View): Shape[] {
  const { model, width } = view;
  const labels = new Labels(2, width - 2);
  const clock = model.isEventTime ? text.timeline.eventTime : text.timeline.processingTime;
  const { zone, display, origin } = model.style;
  const dated =
    zone &&
    text.timeline.inZone(clock, zone.name, model.style.dateOf(Math.max(model.domain[0], visibleTimes(view)[0])));
  const name = dated ?? (display === "relative" ? text.timeline.since(clock, origin) : clock);
  labels.place({ text: `${name} →`, x: width - 8, y: 10, anchor: "end", fill: "text-muted", isBold: true });
  labels.place({ text: text.timeline.arrival, x: GUTTER - 6, y: 10, anchor: "end", fill: "text-muted", isBold: true });

  let ticks = "";
  for (const time of ticksOf(view)) {
    const x = xOf(view, time);
    ticks += line(x, AXIS_HEIGHT - 4, x, AXIS_HEIGHT);
    const label = { text: model.style.tick(time), y: 26, fill: "text-muted" };
    const isAtEdge = width - x < widthOf(label.text) / 2 + 2;
    labels.place(isAtEdge ? { ...label, x: width - 2, anchor: "end" } : { ...label, x, anchor: "middle" });
  }
  return [{ d: ticks, stroke: "border-strong" }, ...labels.placed];
}
