import type { History, WindowLife } from "../../../trace/history.ts";
import { countBelow } from "../../../trace/moments.ts";
import { inRanges, type Work } from "../../../trace/work.ts";
import { text } from "../../messages/text.ts";
import { LABELLED_BAR, UNLABELLED_WIDTH } from "../layout/lane-layout.ts";
import { type Box, boxAround, rectangle } from "./shapes.ts";
import type { LegendEntry } from "./table-drawing.ts";

export const NARROWEST_LABELLED = 16;
const LOWEST_OUTLINED = 3;
const LIGHTEST = 0.22;

/** Whether a window's bar is too small for a label, and so shows its count as a shade. */
export function isShaded({ left, top, right, bottom }: Box): boolean {
  return (
    bottom - top < LOWEST_OUTLINED ||
    right - left < (bottom - top < LABELLED_BAR ? UNLABELLED_WIDTH : NARROWEST_LABELLED)
  );
}

/** Returns how many records a window has had by a moment. The window must not have merged into another by then. */
export function countIn({ table, row, start, end }: WindowLife, moment: number): number {
  const { memberships, carried } = table.history;
  const heir = table.heir[row]!;
  const memberAt = (index: number): number => table.memberships.member(heir, index);
  const ofHeir = countBelow(table.memberships.count(heir), (index) => memberships.moment.at(memberAt(index)) <= moment);
  let count = heir === row ? ofHeir : 0;
  // The other sessions that will merge with this one lie outside its bounds.
  for (let index = 0; heir !== row && index < ofHeir; index++) {
    const entered = memberships.window[memberAt(index)]!;
    if (table.start[entered]! >= start && table.end[entered]! <= end) count++;
  }
  return count + (carried.get(row)?.length ?? 0);
}

/** The most records that any window has had. */
export function* fullestWindowOf({ windows, carried }: History): Work<number> {
  let most = 0;
  yield* inRanges(windows.length, (from, to) => {
    for (let row = from; row < to; row++)
      most = Math.max(most, windows.memberships.count(row) + (carried.get(row)?.length ?? 0));
  });
  return most;
}

/** The shade follows the square root of the count, so that one busy key does not leave all the others pale. */
export function shadeOf(count: number, fullest: number): number {
  return LIGHTEST + (1 - LIGHTEST) * Math.sqrt(Math.min(1, Math.max(0, count - 1) / Math.max(1, fullest - 1)));
}

export function shadeLegend(fullest: number): LegendEntry[] {
  return [...new Set([1, Math.ceil(fullest / 4), fullest])].map((count, place) => [
    text.timeline.shade(count, place === 0),
    { d: rectangle(boxAround(0, 0, 6), 2), fill: "key-0", fillOpacity: shadeOf(count, fullest) },
  ]);
}
