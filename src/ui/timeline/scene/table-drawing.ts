import type { TimeStyle } from "../../../explain/clocks.ts";
import type { Formatter } from "../../../explain/formatter.ts";
import type { Arrival, Emission, History, Key } from "../../../trace/history.ts";
import type { Work } from "../../../trace/work.ts";
import type { Lane } from "../model/lanes.ts";
import type { Plot } from "./plot-scene.ts";
import type { Box, PathShape, Shape } from "./shapes.ts";
import type { View } from "../layout/view.ts";

/** The horizontal axis. If an SQL operator uses no time, its rows are evenly spaced in their order. */
export type Axis = "event" | "processing" | "order";

export type LegendEntry = [name: string, glyph: PathShape];

/** Lanes that show something other than windows and timers. */
export interface TableLanes {
  label: string;
  lanes: Lane[];
  /** The heights to try, in order. */
  barHeights: number[];
  shapesOf(view: View, lane: Lane, bandOf: (slot: number) => Pick<Box, "top" | "bottom">): Shape[];
}

/** How the timeline of an SQL operator differs from that of any other. The code for it loads with the first such job. */
export interface TableDrawing {
  axis: Axis;
  /** Present if the axis is the order of arrival. */
  order?: { name: string; style: TimeStyle };
  /** What the operator does, in a few words. */
  caption: string;
  /** Times that must be visible, besides those of the rows. */
  reach: number[];
  /** How much of the width the text beside the latest rows needs. */
  notesShare: number;
  /** Whether matches are drawn as arcs. */
  hasArcs: boolean;
  lanes?: TableLanes;
  keyName(key: Key | undefined): string | undefined;
  /** Returns a row's mark. It has no text, unless it is plain enough to hold its key's initial. */
  markOf(arrival: Arrival, moment: number, radius: number): PathShape & { isPlain?: boolean };
  describe(arrival: Arrival, moment: number): string;
  /** What lies under the rows' marks. */
  underlay(plot: Plot): Shape[];
  notes(plot: Plot): Shape[];
  /** These take the place of the entries for receptions. */
  legend(horizon: number): LegendEntry[];
  /** Formats a result for a window's bar. It is empty if the result is not worth showing there. */
  headline(result: Emission): string;
}

export type DrawTable = (history: History, formatter: Formatter) => Work<TableDrawing>;
