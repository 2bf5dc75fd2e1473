import type { Formatter } from "../../../explain/formatter.ts";
import type { Arrival, History } from "../../../trace/history.ts";
import { countUpTo } from "../../../trace/moments.ts";
import type { TableInfo } from "../../../trace/table-info.ts";
import { isDrawnByDensity } from "../scene/density.ts";
import type { Plot } from "../scene/plot-scene.ts";
import type { Colour, PathShape, Shape } from "../scene/shapes.ts";
import type { Axis, LegendEntry, TableLanes } from "../scene/table-drawing.ts";
import type { RowText } from "./row-text.ts";

/** The operator that is drawn. */
export interface Drawn {
  history: History;
  table: TableInfo;
  formatter: Formatter;
  axis: Axis;
  rowText: RowText;
}

/** One thing that a drawing shows, such as frames or waits. */
export interface Layer {
  underlay?(plot: Plot): Shape[];
  lanes?: TableLanes;
  reach?: number[];
  legend: LegendEntry[];
}

/** The colour of glyphs in the legend. */
export const INK = "text-muted";

/** How many columns its first input has. */
export function inputWidthOf({ history, formatter }: Drawn): number {
  const { operators, edges } = formatter.trace.job;
  return operators[edges.find(({ to }) => to === history.operator.id)?.from ?? -1]?.table?.columns.length ?? 0;
}

/** The columns of its results that only repeat the key, which a lane names. */
export function keyColumnsOf(drawn: Drawn): number[] {
  const { calls, frame, inputKeys: [own = [], others = []] = [] } = drawn.table;
  if (calls && !frame) return [...own.keys()];
  return [...own, ...others.map((column) => inputWidthOf(drawn) + column)];
}

/** The rows in sight that have come, of the keys that are shown. Where they are drawn by density, there are none. */
export function rowsInSight({ view: { model, moment }, rows }: Plot): Arrival[] {
  if (isDrawnByDensity(rows)) return [];
  const { arrivals } = model.history;
  return arrivals
    .slice(rows.first, Math.min(rows.end, countUpTo(arrivals, moment)))
    .filter(({ key }) => model.showsKey(key));
}

/** Gathers paths by their colour, so that thousands of rows still make only a few shapes. */
export class Strokes {
  private readonly byColour = new Map<Colour, string>();

  add(colour: Colour, d: string): void {
    this.byColour.set(colour, (this.byColour.get(colour) ?? "") + d);
  }

  shapes(style: (colour: Colour) => Partial<PathShape>): PathShape[] {
    return [...this.byColour].map(([colour, d]) => ({ d, ...style(colour) }));
  }
}
