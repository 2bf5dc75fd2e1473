import { showText } from "../../../types/text/show.ts";
import { text } from "../../messages/text.ts";
import { shorten, widthOf } from "../layout/labels.ts";
import type { TimerBar } from "../model/lanes.ts";
import {
  type Box,
  boxAround,
  circle,
  type Colour,
  colourOf,
  cross,
  flag,
  glow,
  line,
  type PathShape,
  type Shape,
} from "./shapes.ts";
import { GUTTER, type View, xOf } from "../layout/view.ts";

export type TimerState = "pending" | "fired" | "deleted";

export function timerMark(state: TimerState, colour: Colour): PathShape {
  if (state === "deleted") return { d: cross(3.5), stroke: "text-muted", width: 1.5 };
  return { d: flag(7), fill: state === "fired" ? colour : "surface", stroke: colour, width: 1.5 };
}

export function timerShapes(view: View, { timer, setAt }: TimerBar, box: Box): Shape[] {
  const { model, moment, highlighted, selection } = view;
  if (timer.moment > moment) return [];
  const state =
    timer.deletedAt <= moment ? "deleted" : timer.fired && timer.fired.moment <= moment ? "fired" : "pending";
  const colour = colourOf(timer.key);
  const [from, x, y] = [xOf(view, setAt), xOf(view, timer.time), (box.top + box.bottom) / 2];
  const words = text.timeline;
  const stateName = { pending: words.describe.pending, fired: words.firedTimer, deleted: words.deletedTimer }[state];
  const describe = (): string =>
    words.describe.timer(model.style.show(timer.time), model.keyName(timer.key), stateName);
  const target = {
    id: timer.id,
    box: { ...box, left: Math.max(GUTTER, box.left - 4), right: boxAround(box.right, y, 10).right },
    describe,
  };

  const [first] = state === "fired" ? timer.outputs : [];
  const result = first && shorten(showText(model.trace.valueOf(first.id), 60), x - Math.max(GUTTER, from) - 20);
  const shapes: Shape[] = [
    {
      d: line(from, y, result ? x - 12 - widthOf(result) : x, y),
      stroke: state === "deleted" ? "border-strong" : colour,
      dash: state === "fired" ? undefined : [3, 3],
    },
    { d: circle(3), x: from, y, fill: colour, opacity: state === "deleted" ? 0.5 : 1 },
    ...(highlighted.has(timer.id) ? [glow(x + 2, y, 10, selection === timer.id)] : []),
    { ...timerMark(state, colour), x, y, target },
  ];
  if (result) shapes.push({ text: result, x: x - 8, y, anchor: "end", fill: "text", hasHalo: true });
  return shapes;
}
