import type { ScaleLinear } from "d3";
import type { Arrival } from "../../trace/history.ts";
import type { TimelineModel } from "./model.ts";

/** Room on the left for arrival times and key names. */
export const GUTTER = 68;
/** Room on either side of the times, so that no mark is cut in half. */
export const MARGIN = 16;

/** What all parts of a timeline are drawn from. */
export interface View extends Subject {
  width: number;
  scale: ScaleLinear<number, number>;
  showsCalls: boolean;
}

/** A run at a moment, with what is to stand out in it. */
export interface Subject {
  model: TimelineModel;
  moment: number;
  selection: number | undefined;
  highlighted: ReadonlySet<number>;
  /** What differs from the run that this one is compared with. */
  differing: ReadonlySet<number>;
  /** The selected record, and the one that made it too late. */
  blame?: { victim: Arrival; culprit: Arrival };
  isMovable: boolean;
}

/** A time's place across, kept near the picture: infinite and far-off times are simply off its edge. */
export function xOf({ scale, width }: View, time: number): number {
  const x = Number.isFinite(time) ? scale(time) : time;
  return Math.round(Math.max(GUTTER - 40, Math.min(width + 40, x)) * 10) / 10;
}

const latestPlaces = new WeakMap<TimelineModel, { zoom: string; places: Float64Array }>();

/** Each row's place across. It is kept until the zoom changes, and then overwritten. */
export function placesOf(view: View): Float64Array {
  const { model, scale } = view;
  const zoom = [...scale.domain(), ...scale.range()].join();
  const latest = latestPlaces.get(model);
  if (latest?.zoom === zoom) return latest.places;
  const places = latest?.places ?? new Float64Array(model.times.length);
  const [first, last] = scale.domain() as [number, number];
  const [left, right] = scale.range() as [number, number];
  const { times } = model;
  const pixelsPerMilli = (right - left) / (last - first);
  // As `xOf`, without the scale's calls and the rounding, which would take most of a frame in a large run.
  for (let row = 0; row < places.length; row++) places[row] = left + (times[row]! - first) * pixelsPerMilli;
  latestPlaces.set(model, { zoom, places });
  return places;
}

export function isInSight({ width }: View, left: number, right = left): boolean {
  return right >= GUTTER && left <= width;
}
