import type { Arrival } from "../../../trace/history.ts";
import type { Work } from "../../../trace/work.ts";
import { type Plot, pointOf } from "../scene/plot-scene.ts";
import {
  type Box,
  circle,
  type Colour,
  colourOf,
  line,
  type PathShape,
  rectangle,
  type Shape,
} from "../scene/shapes.ts";
import { GUTTER, isInSight, xOf } from "../layout/view.ts";
import { type Drawn, INK, type Layer, rowsInSight, Strokes } from "./layer.ts";
import { words } from "./words.ts";

// The stretch of time that belongs to one row is a band at that row's height: its frame, or where a partner may be.

const MOST_MEMBERS = 200;
/** In rows that are lower than this, only the chosen one has its frame. */
const THINNEST_ROW = 2;
const GLYPH = rectangle({ left: -8, top: -4, right: 8, bottom: 4 }, 3);

function bandStyle(colour: Colour, isOpen: boolean): Partial<PathShape> {
  return isOpen
    ? { fill: colour, fillOpacity: 0.07, stroke: colour, dash: [4, 3] }
    : { fill: colour, fillOpacity: 0.18 };
}

function bandAt(plot: Plot, arrival: Arrival, from: number, to: number): Box {
  const y = plot.rows.yOf(arrival.row);
  const half = plot.isLegible ? plot.radius - 2 : Math.max(0.5, Math.min(3, plot.rows.height / 2 - 0.5));
  return { left: xOf(plot.view, from), right: xOf(plot.view, to), top: y - half, bottom: y + half };
}

/** A band that reaches much further than the rows do would squeeze them together, so it runs off the edge. */
function reachOf({ history: { arrivals }, axis }: Drawn, before: number, after: number): number[] {
  if (axis !== "event" || arrivals.length === 0) return [];
  const first = arrivals.timestamp.reduce((a, b) => Math.min(a, b));
  const last = arrivals.timestamp.reduce((a, b) => Math.max(a, b));
  const most = last > first ? last - first : Infinity;
  return [first - (before <= most ? before : 0), last + (after <= most ? after : 0)];
}

export function* framesOf(drawn: Drawn): Work<Layer> {
  const { frame } = drawn.table;
  yield* drawn.history.frames.partitionsAhead();
  return {
    reach: frame?.unit === "RANGE" ? reachOf(drawn, frame.preceding ?? 0, 0) : [],
    legend: [[words.legend.frame, { d: GLYPH, ...bandStyle(INK, false) }]],
    underlay: (plot) => rowsInSight(plot).flatMap((arrival) => frameShapes(drawn, plot, arrival)),
  };
}

function frameShapes({ table, formatter }: Drawn, plot: Plot, arrival: Arrival): Shape[] {
  const { view, isLegible } = plot;
  const { model, moment, highlighted, selection } = view;
  const frame = arrival.frame && arrival.frame.moment <= moment ? arrival.frame : undefined;
  const result = arrival.outputs[0];
  const isChosen = selection === arrival.id || (result !== undefined && selection === result.id);
  const length = table.frame?.unit === "RANGE" ? table.frame.preceding : undefined;
  // Which rows come before it is known only once the watermark has passed, but a length of time is known at once.
  if ((plot.rows.height < THINNEST_ROW && !isChosen) || (!frame && (length === undefined || !arrival.hold))) return [];
  const time = model.timeOf(arrival);
  const band = bandAt(plot, arrival, length === undefined ? model.timeOf(frame!.first) : time - length, time);
  const box = { ...band, left: band.left - (length === undefined ? 5 : 0) };
  if (!isInSight(view, box.left, box.right)) return [];
  const colour = colourOf(arrival.key);
  const shape = { d: rectangle(box, 5), ...bandStyle(colour, !frame) };
  if (!frame || !result || !(isLegible || isChosen)) return [shape];

  const y = plot.rows.yOf(arrival.row);
  const { rows } = frame;
  const members = rows.slice(-MOST_MEMBERS).map((member) => pointOf(plot, member));
  const dots = [...new Set(members.map(({ x }) => Math.round(x)))].filter((x) => isInSight(view, x));
  const describe = (): string => words.describe.frame(formatter.record(arrival).text, frame.size);
  const target = {
    id: result.id,
    box: { ...box, left: Math.max(GUTTER, box.left), right: box.right - plot.radius },
    describe,
  };
  const drops = isChosen ? members.map((member) => line(member.x, member.y, member.x, y)) : [];
  return [
    {
      ...shape,
      ...((isChosen || highlighted.has(result.id)) && { stroke: "accent", width: isChosen ? 2 : 1 }),
      ...(target.box.right > target.box.left && { target }),
    },
    { d: drops.join(""), stroke: "accent" },
    { d: dots.map((x) => `M${x} ${y}${circle(2.5).replace("M", "m")}`).join(""), fill: colour },
  ];
}

/** The times between which a row of an interval join may find a partner, if they are drawn for it. */
export function rangeOf({ table, formatter }: Drawn, arrival: Arrival): [from: number, to: number] | undefined {
  const { interval } = table;
  if (!interval || interval[0] > interval[1] || arrival.late) return undefined;
  const hasRange = table.joinType === "full" || arrival.input === Number(table.joinType === "right");
  if (!hasRange) return undefined;
  const time = table.time?.clock === "processing" ? formatter.trace.moments.timeOf(arrival.moment) : arrival.timestamp;
  return arrival.input === 0 ? [time + interval[0], time + interval[1]] : [time - interval[1], time - interval[0]];
}

export function rangesOf(drawn: Drawn): Layer {
  const { arrivals } = drawn.history;
  const longest = Math.max(...(drawn.table.interval ?? []).map(Math.abs));
  const [least, most] = reachOf(drawn, longest, longest) as [number, number];
  const ends =
    arrivals.length > MOST_MEMBERS ? [] : arrivals.slice().flatMap((arrival) => rangeOf(drawn, arrival) ?? []);
  return {
    reach: ends.filter((time) => time >= least && time <= most),
    legend: [[words.legend.range, { d: GLYPH, ...bandStyle(INK, false) }]],
    underlay: (plot) => rangeShapes(drawn, plot),
  };
}

function rangeShapes(drawn: Drawn, plot: Plot): Shape[] {
  const { view } = plot;
  const [open, closed, lit] = [new Strokes(), new Strokes(), new Strokes()];
  for (const arrival of rowsInSight(plot)) {
    const range = rangeOf(drawn, arrival);
    const box = range && bandAt(plot, arrival, ...range);
    if (!box || !isInSight(view, box.left, box.right)) continue;
    const d = rectangle({ ...box, right: Math.max(box.right, box.left + 1) }, 3);
    const isOpen = arrival.hold !== undefined && (arrival.hold.end?.moment ?? Infinity) > view.moment;
    (isOpen && plot.isLegible ? open : closed).add(colourOf(arrival.key), d);
    if (view.highlighted.has(arrival.id)) lit.add("accent", d);
  }
  return [
    ...closed.shapes((colour) => bandStyle(colour, false)),
    ...open.shapes((colour) => bandStyle(colour, true)),
    ...lit.shapes((stroke) => ({ stroke, width: 1.5 })),
  ];
}
