import type { ScaleLinear } from "d3";
import type { TimeStyle } from "../../../explain/clocks.ts";
import { roundTimes, tickLabels } from "../../../explain/ticks.ts";
import { widthOf } from "./labels.ts";

const LABEL_GAP = 18;
const NARROWEST_STEP = 56;
const WIDENING = 1.25;

export interface Tick {
  x: number;
  label: string;
}

/** Returns round times between two x positions, as many as have room for their labels. See `roundTimes` for `unit`. */
export function timeTicks(
  style: TimeStyle,
  scale: ScaleLinear<number, number>,
  left: number,
  right: number,
  unit?: number,
): Tick[] {
  const [first, last] = [scale.invert(left), scale.invert(right)];
  if (!(last > first && right > left)) return [];
  for (let pixels = NARROWEST_STEP; ; pixels *= WIDENING) {
    const times = roundTimes(style, first, last, ((last - first) * pixels) / (right - left), unit);
    const ticks = tickLabels(style, times).map((label, place) => ({ x: scale(times[place]!), label }));
    const hasRoom = ({ x, label }: Tick, place: number): boolean =>
      place === 0 || x - ticks[place - 1]!.x >= widthOf(label) + LABEL_GAP;
    if (ticks.every(hasRoom) || pixels > right - left) return ticks;
  }
}
