import type { ScaleLinear } from "d3";
import type { TimelineModel } from "./model.ts";

/** Room on the left for arrival times and key names. */
export const GUTTER = 68;
/** Room on either side of the times, so that no mark is cut in half. */
export const MARGIN = 16;

/** What all parts of a timeline are drawn from. */
export interface View {
  model: TimelineModel;
  moment: number;
  width: number;
  scale: ScaleLinear<number, number>;
  selection: number | undefined;
  highlighted: ReadonlySet<number>;
  showsCalls: boolean;
}

/** A time's place across, kept near the picture: infinite and far-off times are simply off its edge. */
export function xOf({ scale, width }: View, time: number): number {
  const x = Number.isFinite(time) ? scale(time) : time;
  return Math.round(Math.max(GUTTER - 40, Math.min(width + 40, x)) * 10) / 10;
}

export function isInSight({ width }: View, left: number, right = left): boolean {
  return right >= GUTTER && left <= width;
}
