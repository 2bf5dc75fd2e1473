import { isLost } from "../../explain/losses.ts";
import type { Arrival } from "../../trace/history.ts";
import type { Rows } from "./rows.ts";
import { boxAround, glow, markOf, type PathShape, rectangle, type Target } from "./shapes.ts";
import { isInSight, type View, xOf } from "./view.ts";

/** From this many rows in sight, marks would only cover each other. */
export const DENSITY_FROM = 5000;
const CELL = 3;
const MOST_GLOWS = 2000;
const SQUARE = rectangle({ left: 0, top: 0, right: CELL, bottom: CELL });

/** A cell is the darker the more records fall in it. Those that came too late are drawn over the rest. */
export function densityShapes(view: View, rows: Rows, describe: (arrival: Arrival) => string): PathShape[] {
  const { model, moment, highlighted, selection } = view;
  const layers = [
    new Map<number, { first: Arrival; count: number }>(),
    new Map<number, { first: Arrival; count: number }>(),
  ] as const;
  const glows: PathShape[] = [];
  let fullest = 1;
  for (let row = rows.first; row < rows.end; row++) {
    const arrival = model.history.arrivals[row]!;
    if (arrival.moment > moment) break;
    const [x, y] = [xOf(view, model.timeOf(arrival)), rows.yOf(row)];
    if (!isInSight(view, x) || !model.showsKey(arrival.key)) continue;
    if (highlighted.has(arrival.id) && glows.length < MOST_GLOWS)
      glows.push(glow(x, y, 5, selection === arrival.id || selection === arrival.record));
    const cells = layers[Number(isLost(arrival))]!;
    const place = Math.floor(y / CELL) * 2 ** 14 + Math.floor(x / CELL);
    const cell = cells.get(place);
    if (cell) fullest = Math.max(fullest, ++cell.count);
    else cells.set(place, { first: arrival, count: 1 });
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
