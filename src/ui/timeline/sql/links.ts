import { NONE } from "../../../trace/events.ts";
import { countUpTo } from "../../../trace/moments.ts";
import { text } from "../../messages/text.ts";
import { isDrawnByDensity } from "../scene/density.ts";
import { type Plot, pointOf } from "../scene/plot-scene.ts";
import { boxAround, circle, colourOf, line, type Shape } from "../scene/shapes.ts";
import { isInSight } from "../layout/view.ts";
import { type Drawn, INK, type Layer, rowsInSight, Strokes } from "./layer.ts";
import { words } from "./words.ts";

const MOST_CROSSINGS = 4000;
const DOT = circle(3);

/** For a join that pairs a row as it comes: a line from it back to the kept rows, with a dot on each partner's line. */
export function crossingsOf(drawn: Drawn): Layer {
  const glyph = { d: `${line(0, 0, 8, 0)}${line(0, -8, 0, 8)}${DOT}`, stroke: INK, fill: INK };
  return {
    legend: drawn.history.matches.length > 0 ? [[text.timeline.match, glyph]] : [],
    underlay: (plot) => crossingShapes(drawn, plot),
  };
}

function crossingShapes({ history: { matches }, formatter }: Drawn, plot: Plot): Shape[] {
  const { view, rows, isLegible } = plot;
  if (isDrawnByDensity(rows)) return [];
  const lines = new Strokes();
  const dots: Shape[] = [];
  const laterOf = (row: number): number => Math.max(matches.pairs[2 * row]!, matches.pairs[2 * row + 1]!);
  for (let row = countUpTo(matches, view.moment) - 1; row >= 0 && dots.length < MOST_CROSSINGS; row--) {
    if (laterOf(row) < rows.first || laterOf(row) >= rows.end) continue;
    const match = matches.get(row)!;
    const [left, right] = match.pair;
    if (!view.model.showsKey(left.key)) continue;
    const [kept, come] = left.row < right.row ? [left, right] : [right, left];
    const [x, to] = [pointOf(plot, kept).x, pointOf(plot, come)];
    const { y } = to;
    const id = match.outputs.at(-1)?.id;
    const colour = match.outputs.some((result) => view.highlighted.has(result.id)) ? "accent" : colourOf(come.key);
    if (isLegible) lines.add(colour, line(x, y, to.x, y));
    if (!isInSight(view, x)) continue;
    const describe = (): string => words.describe.match(formatter.record(left).text, formatter.record(right).text);
    const target = id === undefined || !isLegible ? undefined : { id, box: boxAround(x, y, 5), describe };
    dots.push({ d: isLegible ? DOT : circle(1), x, y, fill: colour, target });
  }
  return [...lines.shapes((stroke) => ({ stroke, opacity: 0.6 })), ...dots];
}

/** From the selected row to the one that decided its fate: the version that it found, or the row that was kept instead. */
export function decidersOf({ history: { settlements } }: Drawn): Layer {
  function underlay(plot: Plot): Shape[] {
    const { selection, moment } = plot.view;
    const chosen =
      selection === undefined
        ? undefined
        : rowsInSight(plot).find(({ id, record }) => id === selection || record === selection);
    const by = settlements.get(chosen ? settlements.latestOf(chosen.row, moment) : NONE)?.by;
    if (!chosen || !by) return [];
    const [from, to] = [pointOf(plot, chosen), pointOf(plot, by)];
    return [
      { d: `M${from.x} ${from.y}Q${to.x} ${from.y} ${to.x} ${to.y}`, stroke: "accent", width: 1.5, dash: [3, 3] },
    ];
  }
  return { legend: [], underlay };
}
