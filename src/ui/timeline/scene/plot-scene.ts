import type { Arrival, Call, Firing } from "../../../trace/history.ts";
import { countUpTo } from "../../../trace/moments.ts";
import { showText } from "../../../types/text/show.ts";
import { text } from "../../messages/text.ts";
import { callName } from "../../naming.ts";
import { arrivalAxis } from "./arrival-axis.ts";
import { gridLines } from "./axis-scene.ts";
import { densityShapes, isDrawnByDensity } from "./density.ts";
import { groupFirings } from "../layout/firing-groups.ts";
import { Labels } from "../layout/labels.ts";
import { recoveryScene } from "../recovery/scene.ts";
import { FOOT, layOutStretches, LEGIBLE_ROW, type Rows, type Stretch } from "../layout/rows.ts";
import { boxAround, circle, colourOf, glow, line, type PathShape, ring, type Shape, triangle } from "./shapes.ts";
import { currentWatermark, labelWatermarks, staircases } from "./staircase.ts";
import { clockOn, GUTTER, isInSight, type View, xOf } from "../layout/view.ts";

const LONGEST_VALUE = 80;
const MOST_ARCS = 2000;

export interface Plot {
  view: View;
  rows: Rows;
  labels: Labels;
  radius: number;
  isLegible: boolean;
  /** The y position of the playhead, and that of the labels below the rows. */
  nowY: number;
  footY: number;
}

/** The records by time and arrival, over the watermark. */
export function plotScene(view: View, height: number): Shape[] {
  const { model, moment, width } = view;
  const stretches = layOutStretches(view, height);
  const labels = new Labels(GUTTER + 2, width - 2);
  const plots = stretches.map((stretch) => plotOf(stretch, labels, height));
  const { isLegible, nowY, footY } = plots.find((plot) => plot.view.model === model)!;
  const begun = plots.filter(({ rows }) => rows.since <= moment);
  const hasNowLine = moment > 0 && model.axis !== "processing";
  const now = model.trace.moments.timeOf(moment);

  const shapes: Shape[] = [gridLines(view, height)];
  const frontX = xOf(view, model.isEventTime ? currentWatermark(view).watermark : clockOn(view));
  for (const plot of begun) {
    const bottom = plot.view.model === model ? plot.nowY : plot.rows.gapAbove(Infinity);
    if (plot.view.model.isEventTime) shapes.push(...staircases(plot.view, plot.rows, bottom));
  }
  shapes.push({ d: line(frontX, model.isEventTime ? nowY : 0, frontX, height), ...frontStyle(view) });
  if (hasNowLine) shapes.push({ d: line(GUTTER, nowY, width, nowY), stroke: "text-muted" });

  const records = plots.flatMap((plot) =>
    isDrawnByDensity(plot.rows)
      ? densityShapes(plot.view, plot.rows, (arrival) => describeRecord(plot.view, arrival))
      : recordMarks(plot),
  );
  const underlay = begun.flatMap((plot) => (plot.view.model.table?.underlay(plot) ?? []).concat(matchArcs(plot)));
  const marks = begun.flatMap((plot) => [...firingMarks(plot), ...blameLink(plot)]).concat(records);
  const recovery = recoveryScene(view, stretches, labels, isLegible ? [] : records);
  const nowLabel = {
    text: text.timeline.now(model.formatter.clocks.processing.show(now)),
    fill: "text",
    isBold: true,
    hasHalo: true,
  };
  if (model.isEventTime) labelWatermarks(view, labels, footY);
  if (isLegible && !model.table) begun.forEach(annotate);
  const notes = isLegible ? begun.flatMap((plot) => plot.view.model.table?.notes(plot) ?? []) : [];
  if (hasNowLine) {
    // A label cannot avoid dense marks, so there it stays below the rows.
    const beside = isLegible && frontX < width ? [nowY - 8, nowY + 9].filter((y) => y > 6) : [];
    const atRight = [...beside, footY].map((y) => ({ ...nowLabel, x: width - 8, y, anchor: "end" }) as const);
    labels.place(...atRight, { ...nowLabel, x: GUTTER + 4, y: footY, anchor: "start" });
  } else if (moment > 0) labels.placeBeside(Math.max(GUTTER, Math.min(width, frontX)), 6, { ...nowLabel, y: footY });

  return shapes.concat(
    recovery.under,
    underlay,
    notes,
    marks,
    recovery.over,
    labels.placed,
    arrivalAxis(stretches, height),
  );
}

function plotOf({ view, rows }: Stretch, labels: Labels, height: number): Plot {
  const isLegible = rows.height >= LEGIBLE_ROW;
  const radius = isLegible ? Math.min(8, rows.height / 2 - 1) : Math.max(1.75, Math.min(4, rows.height / 2 + 1.25));
  const nowY =
    rows.gapAbove(countUpTo(view.model.history.arrivals, view.moment)) + (isLegible ? Math.min(6, rows.height / 5) : 1);
  return { view, rows, labels, radius, isLegible, nowY, footY: height - FOOT / 2 + 4 };
}

/** The style of the line that marks the current time and continues through the lanes: the watermark, or the clock. */
export function frontStyle({ model }: View): Partial<PathShape> {
  return { stroke: model.isEventTime ? "watermark" : "text-muted", width: 1.25, dash: [4, 3] };
}

export function pointOf({ view, rows }: Plot, arrival: Arrival): { x: number; y: number } {
  return { x: xOf(view, view.model.timeOf(arrival)), y: rows.yOf(arrival.row) };
}

function describeRecord({ model, moment }: View, arrival: Arrival): string {
  if (model.table) return model.table.describe(arrival, moment);
  const { describe, receptions } = text.timeline;
  const reception = receptions[arrival.reception];
  return describe.record(
    model.formatter.recordName(arrival.record),
    model.keyName(arrival.key),
    model.style.show(model.timeOf(arrival)),
    reception,
  );
}

function blameLink(plot: Plot): Shape[] {
  const { blame, model } = plot.view;
  if (blame?.victim.table.history !== model.history) return [];
  const [from, to] = [pointOf(plot, blame.victim), pointOf(plot, blame.culprit)];
  const label = {
    text: text.timeline.culprit(model.formatter.recordName(blame.culprit.record)),
    y: to.y,
    fill: "accent",
    isBold: true,
    hasHalo: true,
  };
  if (isInSight(plot.view, to.x)) plot.labels.placeBeside(to.x, plot.radius + 7, label);
  return [{ d: `M${from.x} ${from.y}Q${to.x} ${from.y} ${to.x} ${to.y}`, stroke: "accent", width: 1.5, dash: [3, 3] }];
}

function recordMarks(plot: Plot): Shape[] {
  const { view, rows, radius, isLegible, labels } = plot;
  const { model, moment, highlighted, selection } = view;
  const { arrivals } = model.history;
  const [shapes, onTop]: [Shape[], Shape[]] = [[], []];
  const drawn = new Set<string>();
  // An attempt with fewer keys may be able to tell them apart where the others cannot.
  const hasInitials = (view.attempts ?? []).every(({ history: { keys }, initialOf }) => !keys[0] || initialOf(keys[0]));
  for (const arrival of arrivals.slice(rows.first, rows.end)) {
    const { x, y } = pointOf(plot, arrival);
    if (!isInSight(view, x) || !model.showsKey(arrival.key)) continue;
    const hasCome = arrival.moment <= moment;
    const reception = arrival.reception;
    const isHighlighted = highlighted.has(arrival.id);
    if (!isLegible) {
      // Marks of one kind that would overlap are drawn only once.
      const cell = `${x >> 1} ${y >> 1} ${hasCome && reception} ${isHighlighted}`;
      if (drawn.has(cell)) continue;
      drawn.add(cell);
    }

    const box = boxAround(x, y, radius + 2);
    const layer = isHighlighted && !isLegible ? onTop : shapes;
    if (isLegible) labels.avoid(box);
    if (isHighlighted)
      layer.push(glow(x, y, radius + (isLegible ? 6 : 4), selection === arrival.id || selection === arrival.record));
    if (!hasCome) {
      layer.push({ d: circle(Math.min(3, radius)), x, y, fill: "border-strong", opacity: 0.6 });
      continue;
    }
    const colour = colourOf(arrival.key);
    const mark = model.markOf(arrival, moment, radius);
    const describe = (): string => describeRecord(view, arrival);
    if (view.differing.has(arrival.id)) layer.push(ring(x, y, radius + (isLegible ? 5 : 1)));
    layer.push({ ...mark, x, y, target: { id: arrival.id, box, describe, isMovable: view.isMovable } });
    const initial = radius >= 7 && mark.isPlain && hasInitials ? model.initialOf(arrival.key) : "";
    if (initial)
      layer.push({
        text: initial,
        x,
        y,
        anchor: "middle",
        fill: mark.fill === colour ? "surface" : colour,
        isBold: true,
      });
  }
  return shapes.concat(onTop);
}

/** Puts a firing at the end of its window, in the row of the record that caused it, or else between rows. */
function firingPoint(plot: Plot, { window, cause, rowsBefore, moment }: Firing): { x: number; y: number } {
  const { view, rows } = plot;
  const { model } = view;
  const isBounded = Number.isFinite(window.end) && model.history.operator.window!.eventTime === model.isEventTime;
  if (cause.kind !== "arrival")
    return { x: xOf(view, isBounded ? window.end : model.trace.moments.timeOf(moment)), y: rows.gapAbove(rowsBefore) };
  const record = pointOf(plot, cause);
  if (isBounded) return { x: xOf(view, window.end), y: record.y };
  // The mark stands to the right of its record, unless the edge of the picture would cut it off there.
  const gap = plot.radius + 11;
  const isAtEdge = isInSight(view, record.x) && record.x + gap + plot.radius > view.width;
  return { x: record.x + (isAtEdge ? -gap : gap), y: record.y };
}

function pastFirings({ view, rows }: Plot): Firing[] {
  const { firings } = view.model.history;
  return firings
    .slice(countUpTo(firings, rows.since - 1), countUpTo(firings, view.moment))
    .filter(({ rowsBefore }) => rowsBefore >= rows.first && rowsBefore <= rows.end);
}

/** Returns the id that a click on a firing selects. */
const idOf = ({ outputs, window }: Firing): number => outputs[0]?.id ?? window.id;

function firingMarks(plot: Plot): Shape[] {
  const { view, isLegible, labels } = plot;
  if (!isLegible) return [];
  const placed = pastFirings(plot)
    .filter(({ window }) => view.model.showsKey(window.key))
    .map((item) => ({ item, ...firingPoint(plot, item) }))
    .filter(({ x }) => isInSight(view, x));

  const groups = groupFirings(placed, GUTTER);
  const [links, marks]: [Shape[], Shape[]] = [[], []];
  for (const { x, y, spread, stacked } of groups) {
    const { cause } = stacked[0]!;
    if (cause.kind === "arrival")
      links.push({ d: line(pointOf(plot, cause).x, y, x, y), stroke: "text-muted", dash: [1, 3] });
    // The line says that the whole row of marks belongs at its right end.
    if (spread[0]) links.push({ d: `M${spread[0].x - 5} ${y - 7.5}H${x}v3`, stroke: "text-muted" });
    for (const each of spread) marks.push(...firingMark(plot, [each.item], each.x, y));
    marks.push(...firingMark(plot, stacked, x, y));
  }
  for (const { x, y, stacked } of groups) {
    const more = { text: text.timeline.moreFirings(stacked.length - 1), fill: "text", hasHalo: true };
    const beside = [0, -14, 14].map((down) => ({
      ...more,
      x: x + (down ? 0 : 10),
      y: y + down,
      anchor: "start" as const,
    }));
    if (stacked.length > 1) labels.place(...beside);
  }
  return links.concat(marks);
}

/** Draws one mark for one or more firings. Each further click selects the next of them. */
function firingMark({ view, labels, radius }: Plot, firings: readonly Firing[], x: number, y: number): Shape[] {
  const ids = firings.map(idOf);
  const selected = ids.indexOf(view.selection ?? NaN);
  const related = ids.findIndex((id) => view.highlighted.has(id));
  const place = selected >= 0 ? selected : Math.max(0, related);
  const [id, { window }] = [ids[place]!, firings[place]!];
  const box = boxAround(x, y, 6);
  function describe(): string {
    const firing = text.timeline.describe.firing(
      view.model.formatter.windowName(window),
      view.model.keyName(window.key),
    );
    return firings.length > 1 ? text.timeline.describe.oneOf(firing, place + 1, firings.length) : firing;
  }
  labels.avoid(box);
  const target = { id, stack: [...new Set(ids)], box, describe };
  return [
    ...(ids.some((each) => view.differing.has(each)) ? [ring(x, y, 8)] : []),
    ...(view.highlighted.has(id) ? [glow(x, y, 9, selected >= 0)] : []),
    ...(firings.length > 1 ? [{ d: triangle(radius * 0.7), x: x + 3, y, fill: "text-muted" }] : []),
    { d: triangle(radius * 0.7), x, y, fill: colourOf(window.key), stroke: "surface", target },
  ];
}

function matchArcs(plot: Plot): Shape[] {
  const { model, moment, highlighted } = plot.view;
  const { matches } = model.history;
  const { first, end, since } = plot.rows;
  if (model.table?.hasArcs === false) return [];
  const past = matches
    .slice(countUpTo(matches, since - 1), countUpTo(matches, moment))
    .filter(({ pair }) => pair.every(({ row, moment: came }) => came < since || (row >= first && row < end)));
  return past.slice(-MOST_ARCS).map(({ pair: [left, right], outputs }) => {
    const [a, b] = [pointOf(plot, left), pointOf(plot, right)];
    const [earlier, later] = a.y < b.y ? [a, b] : [b, a];
    const stroke = outputs.some(({ id }) => highlighted.has(id)) ? "accent" : colourOf(left.key);
    return { d: `M${earlier.x} ${earlier.y}Q${earlier.x} ${later.y} ${later.x} ${later.y}`, stroke, width: 1.5 };
  });
}

/**
 * Adds text beside each record: the calls that it caused in a window, or in other operators its value and its results.
 */
function annotate(plot: Plot): void {
  const { view, rows, labels, radius } = plot;
  const { model, moment, showsCalls } = view;
  const { operator, arrivals } = model.history;
  if (operator.window && !showsCalls) return;
  const formatCalls = (calls: readonly Call[]): string => calls.slice(0, 8).map(callName).join(", ");

  for (const arrival of arrivals.slice(rows.first, Math.min(rows.end, countUpTo(arrivals, moment)))) {
    const { x, y } = pointOf(plot, arrival);
    const calls = [arrival, ...arrival.firings].flatMap((each) => each.calls);
    const words = operator.window ? formatCalls(calls) : inAndOut(view, arrival);
    const rightmost = Math.max(x, ...arrival.firings.slice(0, 100).map((firing) => firingPoint(plot, firing).x));
    if (isInSight(view, x))
      labels.placeBeside(rightmost, radius + 7, { text: words, y, fill: "text-muted", hasHalo: true });
  }
  for (const firing of pastFirings(plot).filter(({ cause }) => cause.kind === "timer")) {
    const { x, y } = firingPoint(plot, firing);
    if (isInSight(view, x))
      labels.placeBeside(x, 10, { text: formatCalls(firing.calls), y, fill: "text", hasHalo: true });
  }
}

const CHANGES_NO_RECORD = ["source", "watermarks", "filter", "split", "print", "sink"];

function inAndOut({ model: { trace, history, formatter } }: View, { record, outputs, matches, row }: Arrival): string {
  const show = (id: number): string => formatter.value(id, LONGEST_VALUE);
  if (CHANGES_NO_RECORD.includes(history.operator.kind)) return showText(trace.valueOf(record), LONGEST_VALUE);
  const isJoin = history.operator.kind === "intervalJoin";
  const subject = isJoin ? formatter.recordName(record) : show(record);
  const completed = matches.filter(({ pair }) => pair.every((partner) => partner.row <= row));
  const results = [...outputs, ...completed.flatMap((match) => match.outputs)].slice(0, 10);
  if (results.length === 0) return subject;
  const [input, ...shown] = withoutSharedClass([subject, ...results.map(({ id }) => show(id))]);
  return `${input} → ${shown.join(", ")}`;
}

/** If a record and its results are of one class, its name only takes room from the fields that changed. */
function withoutSharedClass(texts: string[]): string[] {
  const name = /^[\w$.]+ (?=\{)/.exec(texts[0]!)?.[0];
  return name && texts.every((text) => text.startsWith(`${name}{`))
    ? texts.map((text) => text.slice(name.length))
    : texts;
}
