import type { Arrival } from "../../trace/history.ts";
import { countUpTo } from "../../trace/moments.ts";
import { Layer } from "./model.ts";
import type { Rows } from "./rows.ts";
import { boxAround, glow, markOf, type PathShape, rectangle, type Target } from "./shapes.ts";
import { isInSight, placesOf, type View } from "./view.ts";

/** From this many rows in sight, marks would only cover each other. */
export const DENSITY_FROM = 5000;
const CELL = 3;
const MOST_GLOWS = 2000;
const SQUARE = rectangle({ left: 0, top: 0, right: CELL, bottom: CELL });

interface Cell {
  place: number;
  layer: Layer;
  first: Arrival;
  count: number;
}

/** A cell is the darker the more records fall in it. Those that came too late are drawn over the rest. */
export function densityShapes(view: View, rows: Rows, describe: (arrival: Arrival) => string): PathShape[] {
  const { model, moment, highlighted, selection } = view;
  const { arrivals } = model.history;
  const places = placesOf(view);
  const layers = [new Map<number, Cell>(), new Map<number, Cell>()];
  const glows: PathShape[] = [];
  let fullest = 1;
  let latest: Cell | undefined;
  for (let row = rows.first, end = Math.min(rows.end, countUpTo(arrivals, moment)); row < end; row++) {
    const x = places[row]!;
    const layer = model.layers[row]!;
    if (!isInSight(view, x) || layer === Layer.Hidden) continue;
    const y = rows.yOf(row);
    if (highlighted.size > 0 && glows.length < MOST_GLOWS && highlighted.has(arrivals[row]!.id))
      glows.push(glow(x, y, 5, selection === arrivals[row]!.id || selection === arrivals[row]!.record));
    const place = Math.floor(y / CELL) * 2 ** 14 + Math.floor(x / CELL);
    // Neighbours mostly share a cell.
    if (latest?.place !== place || latest.layer !== layer) latest = layers[layer]!.get(place);
    if (!latest) layers[layer]!.set(place, (latest = { place, layer, first: arrivals[row]!, count: 0 }));
    fullest = Math.max(fullest, ++latest.count);
  }

  const shapes = layers.flatMap((cells, isLate) =>
    Array.from(cells, ([place, { first, count }]): PathShape => {
      const [x, y] = [(place % 2 ** 14) * CELL, Math.floor(place / 2 ** 14) * CELL];
      const target: Target = {
        id: first.id,
        box: boxAround(x + CELL / 2, y + CELL / 2, CELL / 2),
        describe: () => describe(first),
      };
      const opacity = 0.35 + (0.65 * Math.log1p(count)) / Math.log1p(fullest);
      return isLate
        ? { ...markOf("dropped", CELL - 1, "danger"), x: x + 1, y: y + 1, opacity, target }
        : { d: SQUARE, x, y, fill: "key-0", opacity, target };
    }),
  );
  return shapes.concat(glows);
}
