import type { Arrival } from "../../../trace/history.ts";
import { RowBase } from "../../../types/rows/row-base.ts";
import { epochMillis } from "../../../types/values/timestamps.ts";
import type { Plot } from "../scene/plot-scene.ts";
import { colourOf, rectangle, type Shape } from "../scene/shapes.ts";
import { GUTTER, isInSight, xOf } from "../layout/view.ts";
import { type Drawn, INK, type Layer, rowsInSight } from "./layer.ts";
import { words } from "./words.ts";

const MOST_WINDOWS = 12;
const MOST_ROWS_IN_REACH = 200;
const TALLEST = 12;

/** The windows that a table function gave a row. It ends each result with their start, end and last instant. */
export function windowsOfRow({ formatter }: Drawn, { outputs }: Arrival): { id: number; start: number; end: number }[] {
  return outputs.slice(0, MOST_WINDOWS).flatMap(({ id }) => {
    const row = formatter.trace.valueOf(id);
    if (!(row instanceof RowBase)) return [];
    const [start, end, last] = row.values().slice(-3).map(epochMillis) as [number, number, number];
    // The bounds are in wall-clock time, and only the last instant is on the axis.
    return { id, start: last + 1 - (end - start), end: last + 1 };
  });
}

/** For a window function that nothing aggregates: each row lies on its windows, one above the other. */
export function ownWindowsOf(drawn: Drawn): Layer {
  const { arrivals } = drawn.history;
  const windows = arrivals.slice(0, MOST_ROWS_IN_REACH).flatMap((arrival) => windowsOfRow(drawn, arrival));
  const glyph = { d: rectangle({ left: -8, top: -4, right: 8, bottom: 4 }, 3), fill: INK, fillOpacity: 0.25 };
  return {
    reach: windows.flatMap(({ start, end }) => [start, end]),
    legend: [[words.legend.windows, glyph]],
    underlay: (plot) => (plot.isLegible ? rowsInSight(plot).flatMap((arrival) => bandsOf(drawn, plot, arrival)) : []),
  };
}

function bandsOf(drawn: Drawn, { view, rows }: Plot, arrival: Arrival): Shape[] {
  const windows = windowsOfRow(drawn, arrival).sort((a, b) => a.end - b.end);
  const height = Math.min(TALLEST, (rows.height - 6) / windows.length);
  return windows.flatMap(({ id, start, end }, place) => {
    const top = rows.yOf(arrival.row) + (place - windows.length / 2) * height;
    const box = { left: xOf(view, start), right: xOf(view, end), top, bottom: top + height * 0.85 };
    if (!isInSight(view, box.left, box.right)) return [];
    const describe = (): string => words.describe.result(drawn.rowText.full(id));
    const target = { id, box: { ...box, left: Math.max(GUTTER, box.left) }, describe };
    const stroke = view.highlighted.has(id) ? "accent" : undefined;
    return { d: rectangle(box, 3), fill: colourOf(arrival.key), fillOpacity: 0.25, stroke, target };
  });
}
