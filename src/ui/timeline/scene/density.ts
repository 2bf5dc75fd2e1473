import { max } from "d3";
import type { Arrival } from "../../../trace/history.ts";
import { countUpTo } from "../../../trace/moments.ts";
import { Layer } from "../model/model.ts";
import type { Rows } from "../layout/rows.ts";
import { boxAround, glow, markOf, type PathShape, rectangle, type Target } from "./shapes.ts";
import { GUTTER, isInSight, Places, type View } from "../layout/view.ts";

/** From this many visible rows, marks would only cover each other. */
export const DENSITY_FROM = 5000;
export const DENSITY_GLYPH: PathShape = { d: rectangle(boxAround(0, 0, 5)), fill: "key-0" };
const CELL = 3;
const MOST_GLOWS = 2000;
const SQUARE = rectangle({ left: 0, top: 0, right: CELL, bottom: CELL });
const CROSS = markOf("dropped", CELL - 1, "danger");

interface Cell {
  x: number;
  y: number;
  layer: Layer;
  /** The first of its records. */
  row: number;
  count: number;
}

export const isDrawnByDensity = ({ first, end }: Rows): boolean => end - first >= DENSITY_FROM;

export function densityOpacity(count: number, fullest: number): number {
  return 0.35 + (0.65 * Math.log1p(count)) / Math.log1p(fullest);
}

/** Draws a density map, in which a cell with more records is darker. Records that came too late are drawn on top. */
export function densityShapes(view: View, rows: Rows, describe: (arrival: Arrival) => string): PathShape[] {
  const { arrivals } = view.model.history;
  const end = Math.min(rows.end, countUpTo(arrivals, view.moment));
  const cells = cellsOf(view, rows, end);
  const fullest = max(cells, ({ count }) => count) ?? 1;
  const shapes = cells
    .sort((a, b) => a.layer - b.layer)
    .map(({ x, y, layer, row, count }): PathShape => {
      const first = arrivals.get(row)!;
      const box = boxAround(x + CELL / 2, y + CELL / 2, CELL / 2);
      const target: Target = { id: first.id, box, describe: () => describe(first) };
      const opacity = densityOpacity(count, fullest);
      return layer === Layer.Lost
        ? { ...CROSS, x: x + 1, y: y + 1, opacity, target }
        : { d: SQUARE, x, y, fill: "key-0", opacity, target };
    });
  return shapes.concat(glowsOf(view, rows, end));
}

/** Rows are in order from top to bottom, so each line of cells covers one range of rows, and is counted separately. */
function cellsOf(view: View, rows: Rows, end: number): Cell[] {
  const { layers } = view.model;
  const { width } = view;
  const places = new Places(view);
  const cells: Cell[] = [];
  const counts = new Int32Array(2 * (Math.floor(width / CELL) + 1));
  for (let row = rows.first; row < end;) {
    const y = Math.floor(rows.yOf(row) / CELL) * CELL;
    const lineEnd = Math.min(end, row + Math.max(1, Math.ceil((y + CELL - rows.yOf(row)) / rows.height)));
    const firstOfLine = cells.length;
    for (; row < lineEnd; row++) {
      const x = places.at(row);
      const layer = layers[row]!;
      if (!(x >= GUTTER && x <= width) || layer === Layer.Hidden) continue;
      const column = (x * (1 / CELL)) | 0;
      if (counts[2 * column + layer]!++ === 0) cells.push({ x: column * CELL, y, layer, row, count: 0 });
    }
    for (const cell of cells.slice(firstOfLine)) cell.count = counts[(2 * cell.x) / CELL + cell.layer]!;
    counts.fill(0);
  }
  return cells;
}

function glowsOf(view: View, rows: Rows, end: number): PathShape[] {
  const { model, highlighted, selection } = view;
  if (highlighted.size === 0) return [];
  const places = new Places(view);
  const { arrivals } = model.history;
  const glows: PathShape[] = [];
  for (let row = rows.first; row < end && glows.length < MOST_GLOWS; row++) {
    const id = arrivals.idAt(row);
    if (isInSight(view, places.at(row)) && model.layers[row] !== Layer.Hidden && highlighted.has(id))
      glows.push(glow(places.at(row), rows.yOf(row), 5, selection === id || selection === arrivals.record.at(row)));
  }
  return glows;
}
