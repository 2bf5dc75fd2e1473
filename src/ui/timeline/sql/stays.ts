import { NONE } from "../../../trace/events.ts";
import type { Arrival, Emission } from "../../../trace/history.ts";
import { countBelow, countUpTo } from "../../../trace/moments.ts";
import { groupFirings, type Placed } from "../layout/firing-groups.ts";
import type { Plot } from "../scene/plot-scene.ts";
import {
  boxAround,
  type Colour,
  colourOf,
  glow,
  line,
  type PathShape,
  ring,
  type Shape,
  triangle,
} from "../scene/shapes.ts";
import type { LegendEntry } from "../scene/table-drawing.ts";
import { GUTTER, isInSight, xOf } from "../layout/view.ts";
import { type Drawn, INK, type Layer, rowsInSight, Strokes } from "./layer.ts";
import { words } from "./words.ts";

// Arrival runs down, so a row's stay in the operator is a line down from it: dotted while it waits, and solid if it is kept.

const WAIT = { width: 1.5, dash: [2, 3] };
const KEPT = { width: 1.5, opacity: 0.5 };
const STOP = 4;
/** Of more rows than this, an even sample has lines. */
const MOST_KEPT_LINES = 2000;

function releaseMark(isPadded: boolean, r: number, colour: Colour): PathShape {
  if (isPadded) return { d: triangle(r), fill: "surface", stroke: colour, width: 1.5 };
  return { d: triangle(r), fill: colour, stroke: "surface" };
}

/** In an interval join, only a row of an outer side waits for a result of its own, and only until it has a partner. */
function isWaitShown({ table: { operator, joinType } }: Drawn, arrival: Arrival, moment: number): boolean {
  if (!arrival.hold?.isWait) return false;
  if (operator !== "IntervalJoin") return true;
  const isOuter = joinType === "full" || joinType === ["left", "right"][arrival.input];
  return isOuter && (arrival.matches[0]?.moment ?? Infinity) > moment;
}

/** Each wait, down to the watermark that ends it and the result that is emitted there. */
export function waitsOf(drawn: Drawn): Layer {
  const { history, table } = drawn;
  const { holds, settlements } = history;
  const isInnerInterval = table.operator === "IntervalJoin" && table.joinType === "inner";
  const hasWaits = !isInnerInterval && holds.findByRow((row) => holds.isWaitAt(row));
  const has = (outcome: string): unknown => settlements.findByRow((row) => settlements.outcomeAt(row) === outcome);
  const legend: LegendEntry[] = [[words.legend.waits, { d: line(0, -8, 0, 8), stroke: INK, ...WAIT }]];
  if (table.operator !== "IntervalJoin" && has("released"))
    legend.push([words.legend.emitted, releaseMark(false, 5.5, INK)]);
  if (has("padded")) legend.push([words.legend.padded, releaseMark(true, 5.5, INK)]);
  return { legend: hasWaits ? legend : [], underlay: (plot) => waitShapes(drawn, plot) };
}

interface Release {
  arrival: Arrival;
  result: Emission;
  isPadded: boolean;
}

function waitShapes(drawn: Drawn, plot: Plot): Shape[] {
  const { view, rows, nowY, isLegible } = plot;
  const [lines, stops] = [new Strokes(), new Strokes()];
  const releases: Placed<Release>[] = [];
  for (const arrival of rowsInSight(plot)) {
    if (!isWaitShown(drawn, arrival, view.moment)) continue;
    const { until, end } = arrival.hold!;
    const x = xOf(view, until);
    if (!isInSight(view, x)) continue;
    const isOver = end !== undefined && end.moment <= view.moment;
    const y = isOver ? rows.gapAbove(end.rowsBefore) : nowY;
    const colour = view.highlighted.has(arrival.id) ? "accent" : colourOf(arrival.key);
    lines.add(colour, line(x, rows.yOf(arrival.row), x, y));
    if (!isOver || !isLegible || end.rowsBefore > rows.end) continue;
    const result = arrival.outputs[0] ?? arrival.matches[0]?.outputs[0];
    if (result) releases.push({ item: { arrival, result, isPadded: end.outcome === "padded" }, x, y });
    else stops.add(colour, line(x - STOP, y, x + STOP, y));
  }
  return [
    ...lines.shapes((stroke) => ({ stroke, ...WAIT, ...(!isLegible && { width: 1, opacity: 0.4 }) })),
    ...stops.shapes((stroke) => ({ stroke, width: 2 })),
    ...groupFirings(releases, GUTTER).flatMap(({ x, y, spread, stacked }) => [
      ...spread.flatMap((each) => releaseShapes(drawn, plot, [each.item], each.x, y)),
      ...releaseShapes(drawn, plot, stacked, x, y),
    ]),
  ];
}

/** One mark for one or more results. Choosing it again goes on to the next of them. */
function releaseShapes({ rowText }: Drawn, { view, radius }: Plot, all: Release[], x: number, y: number): Shape[] {
  const stack = all.map(({ result }) => result.id);
  const { arrival, result, isPadded } = all[Math.max(0, stack.indexOf(view.selection ?? NONE))]!;
  const { id } = result;
  const describe = (): string => words.describe[isPadded ? "padded" : "result"](rowText.full(id));
  const target = { id, stack, box: boxAround(x, y, 6), describe };
  return [
    ...(view.differing.has(id) ? [ring(x, y, 8)] : []),
    ...(view.highlighted.has(id) ? [glow(x, y, 9, view.selection === id)] : []),
    { ...releaseMark(isPadded, radius * 0.7, colourOf(arrival.key)), x, y, target },
  ];
}

/** Each row that is kept, down to the row that ends its stay, and how many there are at the playhead. */
export function keptRowsOf({ history, table }: Drawn): Layer {
  const { holds } = history;
  if (!holds.findByRow((row) => !holds.isWaitAt(row))) return { legend: [] };
  const endings = Float64Array.from(holds.end, (_, row) => holds.endedAt(row)).sort();
  const countAt = (moment: number): number =>
    countUpTo(holds, moment) - countBelow(holds.length, (place) => endings[place]! <= moment);
  // A lookup table is in another system, and only its stand-in is kept here.
  const isState = table.operator !== "LookupJoin";
  return {
    legend: [[isState ? words.legend.kept : words.legend.inTable, { d: line(0, -8, 0, 8), stroke: INK, ...KEPT }]],
    underlay(plot) {
      const { view, labels, footY } = plot;
      const count = { text: words.inState(countAt(view.moment)), y: footY, fill: "text", isBold: true, hasHalo: true };
      if (isState && !view.model.isEventTime) labels.place({ ...count, x: GUTTER + 8, anchor: "start" });
      return keptShapes(plot);
    },
  };
}

function keptShapes({ view, rows, nowY, isLegible }: Plot): Shape[] {
  const { model, moment, highlighted } = view;
  const { holds } = model.history;
  const [first, end] = [rows.first, rows.end].map((arrival) =>
    countBelow(holds.length, (row) => holds.arrival[row]! < arrival),
  ) as [number, number];
  const stride = Math.ceil((end - first) / MOST_KEPT_LINES);
  const lines = new Strokes();
  for (let row = first; row < end && holds.moment.at(row) <= moment; row += stride) {
    const { arrival, end: ending } = holds.get(row)!;
    const [x, y] = [xOf(view, model.timeOf(arrival)), rows.yOf(arrival.row)];
    if (!isInSight(view, x) || !model.showsKey(arrival.key)) continue;
    const isOver = ending !== undefined && ending.moment <= moment;
    // A stay ends as the latest row is handled.
    const bottom = isOver ? Math.min(nowY, rows.yOf(ending.rowsBefore - 1)) : nowY;
    const stop = isOver && isLegible && bottom < nowY ? line(x - STOP, bottom, x + STOP, bottom) : "";
    lines.add(highlighted.has(arrival.id) ? "accent" : colourOf(arrival.key), line(x, y, x, bottom) + stop);
  }
  return lines.shapes((stroke) => ({ stroke, ...KEPT, ...(!isLegible && { width: 1, opacity: 0.3 }) }));
}
