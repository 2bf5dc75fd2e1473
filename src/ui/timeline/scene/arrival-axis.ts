import { range } from "d3";
import type { TimeStyle } from "../../../explain/clocks.ts";
import { precisionOf, roundTimes, spansDays, tickLabels } from "../../../explain/ticks.ts";
import { countBelow } from "../../../trace/moments.ts";
import { text } from "../../messages/text.ts";
import { Labels, widthOf } from "../layout/labels.ts";
import { LEGIBLE_ROW, type Stretch } from "../layout/rows.ts";
import { line, rectangle, type Shape, type TextShape } from "./shapes.ts";
import { GUTTER } from "../layout/view.ts";

const ROOM = GUTTER - 6;
const LINE = 12;
const NUMBER_LEFT = 4;
const NUMBER_GAP = 5;
const NUMBER_FORMATS = [text.run.row, (row: number): string => `#${row}`];
/** The average distance between ticks. */
const STEP = 28;

interface Arrived {
  time: number;
  y: number;
}

/** Draws the arrival times: beside each row if there is room, and otherwise as round times between the rows. */
export function arrivalAxis(stretches: readonly Stretch[], height: number): Shape[] {
  const style = stretches[0]!.view.model.formatter.clocks.processing;
  const filled = stretches.filter(({ rows }) => rows.end > rows.first);
  const isLegible = stretches[0]!.rows.height >= LEGIBLE_ROW;
  const round = isLegible ? [] : roundArrivals(style, filled);
  const shown = round.length > 0 ? round : filled.flatMap(rowArrivals);
  const times = shown.map(({ time }) => time);
  const names = round.length > 0 ? tickLabels(style, times) : rowLabels(style, times);
  const isSplit = names.some((name) => widthOf(name) > ROOM);

  const labels = new Labels(0, GUTTER);
  let [marks, free] = ["", -Infinity];
  shown.forEach(({ y }, place) => {
    const name = names[place]!;
    const lines = isSplit ? split(name) : [name];
    const top = Math.max(7, y - ((lines.length - 1) * LINE) / 2);
    if (name === names[place - 1] || top < free) return;
    free = top + lines.length * LINE + (isLegible ? 0 : 4);
    lines.forEach((part, down) =>
      labels.place({ text: part, x: ROOM, y: top + down * LINE, anchor: "end", fill: "text-muted" }),
    );
    if (round.length > 0) marks += line(GUTTER - 4, y, GUTTER, y);
  });
  const roomForNumbers = ROOM - NUMBER_LEFT - NUMBER_GAP - Math.max(...names.map((name) => widthOf(name)));
  const numbers = isLegible && stretches[0]!.view.numbersRows ? rowNumbers(filled, roomForNumbers) : [];
  const backdrop = { d: rectangle({ left: 0, top: 0, right: GUTTER, bottom: height }), fill: "surface" };
  return [backdrop, { d: marks, stroke: "border-strong" }, ...labels.placed, ...numbers];
}

/** Gives each row its number in the input table, if the rows are from one table and all their numbers fit. */
function rowNumbers(stretches: readonly Stretch[], room: number): TextShape[] {
  const origins = stretches.flatMap(({ view: { model }, rows }) =>
    range(rows.first, rows.end).flatMap((row) => {
      const origin = model.trace.sourceRowOf(model.history.arrivals.get(row)!.record);
      return origin ? { ...origin, y: rows.yOf(row) } : [];
    }),
  );
  if (new Set(origins.map(({ operator }) => operator)).size > 1) return [];
  const format = NUMBER_FORMATS.find((each) => origins.every(({ row }) => widthOf(each(row + 1)) <= room));
  if (!format) return [];
  return origins.map(({ row, y }) => ({
    text: format(row + 1),
    x: NUMBER_LEFT,
    y,
    anchor: "start",
    fill: "text-muted",
  }));
}

function timeOfRow({ view: { model } }: Stretch, row: number): number {
  return model.trace.moments.timeOf(model.history.arrivals.moment.at(row));
}

function rowArrivals(stretch: Stretch): Arrived[] {
  const { first, end, height, yOf } = stretch.rows;
  const stride = height >= LEGIBLE_ROW ? 1 : Math.ceil(STEP / height);
  return range(first, end, stride).map((row) => ({ time: timeOfRow(stretch, row), y: yOf(row) }));
}

/**
 * Puts each round time above the first row that came at or after it. There are none if the rows came almost at once.
 */
function roundArrivals(style: TimeStyle, stretches: readonly Stretch[]): Arrived[] {
  const spans = stretches.map(
    (each) => [timeOfRow(each, each.rows.first), timeOfRow(each, each.rows.end - 1)] as const,
  );
  const pixels = stretches.reduce((sum, { rows }) => sum + rows.gapAbove(Infinity) - rows.gapAbove(0), 0);
  const least = (spans.reduce((sum, [first, last]) => sum + last - first, 0) * STEP) / pixels;
  const all = stretches.flatMap((stretch, place) => {
    const { first, end, gapAbove } = stretch.rows;
    return (least > 0 ? roundTimes(style, ...spans[place]!, least) : []).map((time) => ({
      time,
      y: gapAbove(first + countBelow(end - first, (index) => timeOfRow(stretch, first + index) < time)),
    }));
  });
  // Of the round times within one pause, the last says the most about the rows below.
  const distinct = all.filter(({ y }, place) => y !== all[place + 1]?.y);
  const reach = distinct.length > 1 ? distinct.at(-1)!.y - distinct[0]!.y : 0;
  return reach > pixels / 4 ? distinct : [];
}

/** The labels are exact if the column has room, and otherwise they are all shortened in the same way. */
function rowLabels(style: TimeStyle, times: readonly number[]): string[] {
  const exact = tickLabels(style, times);
  if (exact.every((name) => widthOf(name) <= ROOM)) return exact;
  if (style.display === "epoch") return exact.map((name) => `…${name.slice(-7)}`);
  if (!style.zone) return times.map((time) => style.show(time - ((time - style.origin) % 1000)));
  const isByMinute = spansDays(style) || precisionOf(style, times) !== "millisecond";
  return tickLabels(style, times, isByMinute ? "minute" : "second");
}

/** Splits a label into lines, with the date above the time. */
function split(name: string): string[] {
  return /^\d{4}-\d\d-\d\d$/.test(name) ? [name.slice(0, 4), name.slice(5)] : name.split(/ (?=\d)/);
}
