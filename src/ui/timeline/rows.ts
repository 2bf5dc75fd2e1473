import { GUTTER, Places, type View } from "./view.ts";

export const TALLEST_ROW = 38;
/** Below the rows, for the watermark's label. */
export const FOOT = 30;
/** From this height a row has room for a line of text. */
export const LEGIBLE_ROW = 14;

/** Where the rows are. Arrival runs down in order and not to scale, so that a burst and a week's pause both read. */
export interface Rows {
  first: number;
  end: number;
  height: number;
  /** The middle of a row. */
  yOf(row: number): number;
  /** The gap above a row, kept within the plot. */
  gapAbove(row: number): number;
}

export function layOutRows(view: View, plotHeight: number): Rows {
  const { arrivals } = view.model.history;
  const room = plotHeight - FOOT;
  let [first, end] = [0, arrivals.length];
  if (room / end < LEGIBLE_ROW) {
    // Zooming in on time then gives the rows that are left more room.
    const places = new Places(view);
    const { width } = view;
    while (first < end && (places.at(first) < GUTTER || places.at(first) > width)) first++;
    while (first < end && (places.at(end - 1) < GUTTER || places.at(end - 1) > width)) end--;
    if (first === end) [first, end] = [0, arrivals.length];
  }
  const top = 3;
  const height = Math.min(TALLEST_ROW, (room - top) / Math.max(1, end - first));
  const round = (y: number): number => Math.round(y * 10) / 10;
  return {
    first,
    end,
    height,
    yOf: (row) => round(top + (row - first + 0.5) * height),
    gapAbove: (row) => round(top + (Math.max(first, Math.min(end, row)) - first) * height),
  };
}
