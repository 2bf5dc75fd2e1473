import type { Key } from "../../../trace/history.ts";
import { shorten } from "../layout/labels.ts";
import { LABELLED_BAR, ROOMY_BAR } from "../layout/lane-layout.ts";
import type { Lane } from "../model/lanes.ts";
import { type Box, type Colour, type PathShape, rectangle, type Shape } from "../scene/shapes.ts";
import type { LegendEntry } from "../scene/table-drawing.ts";
import { GUTTER, type View } from "../layout/view.ts";

const NARROWEST_OUTLINED = 8;
const PADDING = 4;

const BAR_GLYPH = rectangle({ left: -8, top: -5, right: 8, bottom: 5 }, 3);

/** A row that holds for a stretch of the axis: one of a result, or a version. */
export interface RowBar {
  id: number;
  colour: Colour;
  /** Whether it has been taken back or cleared. */
  isPast: boolean;
  label(): string;
  describe(): string;
}

function barStyle(colour: Colour, isPast: boolean): Partial<PathShape> {
  if (isPast) return { fill: "text-muted", fillOpacity: 0.13, stroke: "border-strong" };
  return { fill: colour, fillOpacity: 0.2, stroke: colour };
}

/** The name for past bars is given only if there will be any. */
export function barLegend(present: string, past: string | false): LegendEntry[] {
  const entry = (name: string, isPast: boolean): LegendEntry => [name, { d: BAR_GLYPH, ...barStyle("key-0", isPast) }];
  return [entry(present, false), ...(past ? [entry(past, true)] : [])];
}

export function laneOf(key: Key | undefined, slots: number, barCount: number): Lane {
  return { key, slots, barCount, bars: [], globalWindows: [] };
}

export function barShapes(view: View, { id, colour, isPast, label, describe }: RowBar, box: Box): Shape[] {
  const shown = { ...box, left: Math.max(box.left, GUTTER), right: Math.min(box.right, view.width) };
  const [width, height] = [shown.right - shown.left, box.bottom - box.top];
  const isLit = view.highlighted.has(id);
  const target = { id, box: shown, describe };
  if (width < NARROWEST_OUTLINED || height < 3) {
    const d = rectangle({ ...box, right: Math.max(box.right - 0.5, box.left + 1) });
    return [{ d, fill: isLit ? "accent" : isPast ? "border-strong" : colour, fillOpacity: 0.7, target }];
  }
  const d = rectangle({ ...box, right: box.right - 1.5 }, 4);
  const outline = isLit ? { stroke: "accent", width: 2 } : view.differing.has(id) && { stroke: "danger", width: 2 };
  const shapes: Shape[] = [
    { d, fill: "surface", fillOpacity: 0.7 },
    { d, ...barStyle(colour, isPast), ...outline, target },
  ];
  const text = height >= LABELLED_BAR && width > 3 * PADDING ? shorten(label(), width - 2 * PADDING) : "";
  const y = height >= ROOMY_BAR ? box.top + 11 : (box.top + box.bottom) / 2;
  return text ? [...shapes, { text, x: shown.left + PADDING, y, anchor: "start", fill: "text" }] : shapes;
}

/** Says of each bar whether it would only cover one before it, by being in the same pixel of the same slot. */
export function coverCheck(): (slot: number, left: number, right: number) => boolean {
  const drawn = new Set<number>();
  return (slot, left, right) => right - left < 1 && drawn.size === drawn.add(slot * 2 ** 14 + Math.floor(left)).size;
}
