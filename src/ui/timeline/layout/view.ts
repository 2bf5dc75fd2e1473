import type { ScaleLinear } from "d3";
import type { Arrival } from "../../../trace/history.ts";
import type { TimelineModel } from "../model/model.ts";

/** Room on the left for arrival times and key names. */
export const GUTTER = 78;
/** Room on either side of the times, so that no mark is cut in half. */
export const MARGIN = 16;

/** What all parts of a timeline are drawn from. */
export interface View extends Subject {
  width: number;
  scale: ScaleLinear<number, number>;
  showsCalls: boolean;
  /** A lesson speaks of rows by their numbers, and the table that has those may be out of sight. */
  numbersRows?: boolean;
}

/** A run at one moment, with what is selected and highlighted in it. */
export interface Subject {
  /** The model of the attempt that is running at that moment. */
  model: TimelineModel;
  /** The models of all attempts, in order. */
  attempts?: readonly TimelineModel[];
  /** The time of the chosen checkpoint. */
  checkpoint?: number;
  moment: number;
  selection: number | undefined;
  highlighted: ReadonlySet<number>;
  /** What differs from the run that this one is compared with. */
  differing: ReadonlySet<number>;
  /** The selected record, as it arrived here. */
  selectedArrival?: Arrival;
  /** The selected record, and the one that made it too late. */
  blame?: { victim: Arrival; culprit: Arrival };
  isMovable: boolean;
}

/** Returns a time's x position. Infinite and distant times are clamped to just outside the picture. */
export function xOf({ scale, width }: View, time: number): number {
  const x = Number.isFinite(time) ? scale(time) : time;
  return Math.round(Math.max(GUTTER - 40, Math.min(width + 40, x)) * 10) / 10;
}

/**
 * The x position of each row. It is like `xOf` without calling the scale or rounding, which would take most of a frame
 * in a large run.
 */
export class Places {
  private readonly times: Float64Array;
  private readonly first: number;
  private readonly left: number;
  private readonly pixelsPerMilli: number;

  constructor({ model, scale }: View) {
    const [first, last] = scale.domain() as [number, number];
    const [left, right] = scale.range() as [number, number];
    this.times = model.times;
    this.first = first;
    this.left = left;
    this.pixelsPerMilli = (right - left) / (last - first);
  }

  at(row: number): number {
    return this.left + (this.times[row]! - this.first) * this.pixelsPerMilli;
  }
}

/**
 * Returns the position of the current time on an axis of processing time. On any other axis it is outside the picture.
 */
export function clockOn({ model, moment }: View): number {
  return model.axis === "processing" ? model.trace.moments.timeOf(moment) : -Infinity;
}

export function isInSight({ width }: View, left: number, right = left): boolean {
  return right >= GUTTER && left <= width;
}
