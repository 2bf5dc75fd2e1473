import { firstOwnRow } from "../../../trace/attempt-views.ts";
import { GUTTER, Places, type View } from "./view.ts";

export const TALLEST_ROW = 38;
/** The room below the rows, for the watermark's label. */
export const FOOT = 30;
/** From this height a row has room for a line of text. */
export const LEGIBLE_ROW = 14;
/** The room between two attempts, for the line that says what happened. */
export const RESTART_BAND = 24;
const TOP = 3;
const BANDS_SHARE = 0.4;

/**
 * The y positions of the rows. They are evenly spaced in arrival order, so that both a burst and a week's pause are
 * legible.
 */
export interface Rows {
  first: number;
  end: number;
  height: number;
  /** What happened before this moment is drawn with an earlier attempt. */
  since: number;
  /** Returns the y position of a row's middle. */
  yOf(row: number): number;
  /** Returns the y position of the gap above a row, clamped to this attempt's rows. */
  gapAbove(row: number): number;
}

/** One attempt's own rows. Its view stops at the attempt's end. */
export interface Stretch {
  view: View;
  rows: Rows;
}

/** Stacks the attempts one below the other, so a replayed row is drawn twice. */
export function layOutStretches(whole: View, plotHeight: number): Stretch[] {
  const models = whole.attempts ?? [whole.model];
  const views = models.map((model) => ({ ...whole, model, moment: Math.min(whole.moment, model.trace.lastMoment) }));
  const band = Math.min(RESTART_BAND, ((plotHeight - FOOT) * BANDS_SHARE) / models.length);
  const room = plotHeight - FOOT - band * (models.length - 1);
  const own = models.map(({ trace, history }): Range => [firstOwnRow(trace, history), history.arrivals.length]);
  // Zooming in on time gives the remaining rows more room.
  const trimmed = room / countOf(own) < LEGIBLE_ROW ? own.map((range, place) => inSight(views[place]!, range)) : own;
  const ranges = countOf(trimmed) > 0 ? trimmed : own;
  const height = Math.min(TALLEST_ROW, (room - TOP) / Math.max(1, countOf(ranges)));
  const round = (y: number): number => Math.round(y * 10) / 10;

  const stretches: Stretch[] = [];
  ranges.forEach(([first, end], place) => {
    const above = stretches.at(-1)?.rows;
    const top = above ? above.gapAbove(Infinity) + band : TOP;
    const rows: Rows = {
      first,
      end,
      height,
      since: models[place]!.trace.firstMoment,
      yOf: (row) => (above && row < own[place]![0] ? above.yOf(row) : round(top + (row - first + 0.5) * height)),
      gapAbove: (row) => round(top + (Math.max(first, Math.min(end, row)) - first) * height),
    };
    stretches.push({ view: views[place]!, rows });
  });
  return stretches;
}

/** Returns the total number of rows in all attempts. */
export function rowCountOf({ model, attempts = [model] }: Pick<View, "model" | "attempts">): number {
  return attempts.reduce((sum, { trace, history }) => sum + history.arrivals.length - firstOwnRow(trace, history), 0);
}

type Range = [first: number, end: number];

function countOf(ranges: readonly Range[]): number {
  return ranges.reduce((sum, [first, end]) => sum + end - first, 0);
}

function inSight(view: View, [first, end]: Range): Range {
  const places = new Places(view);
  const { width } = view;
  while (first < end && (places.at(first) < GUTTER || places.at(first) > width)) first++;
  while (first < end && (places.at(end - 1) < GUTTER || places.at(end - 1) > width)) end--;
  return [first, end];
}
