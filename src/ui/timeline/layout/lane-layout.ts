import { countWhile } from "../../../trace/moments.ts";
import type { Lane } from "../model/lanes.ts";
import type { TimelineModel } from "../model/model.ts";

/**
 * From the first height, a bar has room for a label. From the second, it also has room for its records below the label.
 */
export const LABELLED_BAR = 16;
export const ROOMY_BAR = 34;
const THINNEST_BAR = 5;
const LANE_PADDING = 3;
const LOWEST_LANE = 14;
const MOST_DISTINCT_SLOTS = 24;
const TALLEST_WEAVE = 60;
/** A bar of this width is too narrow for any label. */
export const UNLABELLED_WIDTH = 24;

/** Browsers refuse a canvas of over 16,384 pixels a side, and an image needs some of that for its other parts. */
const TALLEST_IN_IMAGE = 15_000;
const MOST_BARS_IN_IMAGE = 30_000;

export interface LaneLayout {
  barHeight: number;
  /** The distance between slots. It exceeds the bar's height by the room for the strip of allowed lateness. */
  slotHeight: number;
  rows: { lane: Lane; top: number; bottom: number }[];
  height: number;
}

/** Returns the most spacious layout that fits. If none fits, it returns one that is legible and has to be scrolled. */
export function layOutLanes(
  { lanes, history, domain, table }: TimelineModel,
  room: number,
  plotWidth: number,
): LaneLayout {
  const hasLateness = (history.operator.window?.allowedLateness ?? 0) > 0;
  const layOut = (barHeight: number, gap = hasLateness && barHeight > THINNEST_BAR ? 7 : 2): LaneLayout => {
    const slotHeight = barHeight + gap;
    let height = 0;
    const rows = lanes.map((lane) => {
      const top = height;
      height += Math.max(LOWEST_LANE, lane.slots * slotHeight + (barHeight >= LABELLED_BAR ? 2 : 1) * LANE_PADDING);
      return { lane, top, bottom: height };
    });
    return { barHeight, slotHeight, rows, height };
  };

  const sample = lanes.find(({ bars }) => bars.length > 0)?.bars[0];
  const isSliver =
    sample?.kind === "window" && ((sample.to - sample.from) / (domain[1] - domain[0])) * plotWidth < UNLABELLED_WIDTH;
  const mostSlots = lanes.reduce((most, { slots }) => Math.max(most, slots), 0);
  // The steps of cumulating windows show their growth only if all are visible.
  const isTallStack = history.operator.window?.shape.kind === "cumulate" && mostSlots * LABELLED_BAR > room;
  const ofWindows = isSliver || isTallStack ? [LABELLED_BAR, 9, THINNEST_BAR] : [ROOMY_BAR, LABELLED_BAR];
  const heights = table?.lanes?.barHeights ?? (history.operator.window ? ofWindows : [LABELLED_BAR]);
  for (const barHeight of heights) {
    const layout = layOut(barHeight);
    if (layout.height <= room) return layout;
  }
  const readable = layOut(heights.at(-1)!);
  // If very many windows overlap, their bars become thin lines, so that more than one key is visible.
  return mostSlots > MOST_DISTINCT_SLOTS ? layOut(TALLEST_WEAVE / mostSlots, 0) : readable;
}

/** Returns the index of the first visible lane, and the index after the last. */
export function rowsInSight({ rows }: LaneLayout, scrollTop: number, height: number): [first: number, end: number] {
  return [
    countWhile(rows, ({ bottom }) => bottom <= scrollTop),
    countWhile(rows, ({ top }) => top < scrollTop + height),
  ];
}

/** Keeps as many lanes from the top as an image has room for, and always the first. */
export function rowsInImage({ rows }: LaneLayout, width: number): LaneLayout["rows"] {
  let bars = 0;
  const end = rows.findIndex(({ lane, bottom }, place) => {
    // Bars that share a pixel are drawn as one.
    bars += Math.min(lane.barCount ?? lane.bars.length, lane.slots * width);
    return place > 0 && (bottom > TALLEST_IN_IMAGE || bars > MOST_BARS_IN_IMAGE);
  });
  return end < 0 ? rows : rows.slice(0, end);
}

export function slotTop({ slotHeight, barHeight }: LaneLayout, row: LaneLayout["rows"][number], slot: number): number {
  const padding = (row.bottom - row.top - row.lane.slots * slotHeight + Math.min(2, slotHeight - barHeight)) / 2;
  return Math.round(row.top + padding) + slot * slotHeight;
}
