import { type ScaleLinear, ticks } from "d3";
import { boundFor, percentage, SHARES } from "../../../explain/delays/percentiles.ts";
import { placeOf } from "../../../explain/delays/delays.ts";
import { describeMillis } from "../../../time/duration.ts";
import { NONE } from "../../../trace/events.ts";
import { countWhile } from "../../../trace/moments.ts";
import { number } from "../../../messages/en/grammar.ts";
import { delayWords as words } from "../../messages/delay-words.ts";
import { text } from "../../messages/text.ts";
import { axisShapes, clockName, gridOf } from "../scene/axis-scene.ts";
import { boxOf, Labels, widthOf } from "../layout/labels.ts";
import { line, type PathShape, rectangle, type Shape } from "../scene/shapes.ts";
import { type Tick, timeTicks } from "../layout/time-ticks.ts";
import { GUTTER, type Subject } from "../layout/view.ts";
import { histogramShapes, PERCENTILE_ROOM } from "./histogram.ts";
import type { Limit } from "./limits.ts";
import type { DelayModel } from "./model.ts";
import { type DelayScale, delayTicks } from "./scale.ts";

/** The width of a handle, apart from its text. */
const HANDLE_PADDING = 30;
const HANDLE_HEIGHT = 18;

export const LIMIT_STYLES: Record<Limit["kind"], Partial<PathShape>> = {
  bound: { stroke: "watermark", width: 2 },
  lateness: { stroke: "watermark", width: 1.5, dash: [5, 3] },
};

/** Where the parts of the delay view are. The histogram stands between `right` and `width`. */
export interface Frame {
  model: DelayModel;
  /** The one generator whose records are shown. */
  focus: number | undefined;
  x: ScaleLinear<number, number>;
  y: DelayScale;
  right: number;
  width: number;
  height: number;
}

function arrivalTicks({ model, x, right }: Frame, { model: { formatter } }: Subject): Tick[] {
  if (model.axis === "time") return timeTicks(formatter.clocks.processing, x, GUTTER, right);
  const room = widthOf(number(model.delays.length)) * 1.5 + 24;
  return ticks(x.invert(GUTTER), x.invert(right), (right - GUTTER) / room)
    .filter((place) => place % 1 === 0 && place >= 1 && place <= model.delays.length)
    .map((place) => ({ x: x(place), label: number(place) }));
}

export function delayAxis(frame: Frame, subject: Subject): Shape[] {
  const { model, x, width } = frame;
  const style = subject.model.formatter.clocks.processing;
  const from = Math.max(model.domain[0], x.invert(GUTTER));
  const name = model.axis === "time" ? clockName(words.arrival, style, from) : words.arrivalOrder;
  return axisShapes([name, words.arrival], words.behind, arrivalTicks(frame, subject), width);
}

/** The shapes under the records. */
export function backdrop(frame: Frame, subject: Subject, limits: readonly Limit[]): Shape[] {
  const { y, right, width, height } = frame;
  const rungs = delayTicks(y);
  const bounds = limits.filter(({ kind }) => kind === "bound").map(({ millis }) => y(Math.max(0, millis)));
  return [
    gridOf(arrivalTicks(frame, subject), height),
    { d: rungs.map((rung) => line(GUTTER, y(rung), width, y(rung))).join(""), stroke: "grid" },
    ...bounds.map((bottom) => ({
      d: rectangle({ left: GUTTER, top: 0, right, bottom }),
      fill: "watermark",
      fillOpacity: 0.07 / bounds.length,
    })),
    { d: line(right, 0, right, height), stroke: "border-strong" },
    ...rungs.map((rung): Shape => {
      const name = rung === 0 ? "0" : describeMillis(rung);
      return { text: name, x: GUTTER - 6, y: y(rung), anchor: "end", fill: "text-muted" };
    }),
    ...histogramShapes(frame),
  ];
}

/** The shapes over the records: the playhead, the lines and the percentiles. */
export function overlay(frame: Frame, subject: Subject, limits: readonly Limit[]): Shape[] {
  const { y, width } = frame;
  const lines = limits
    .filter(({ kind, millis }) => kind === "bound" || millis > 0)
    .map(({ kind, base, millis }) => {
      const level = y(Math.max(0, base + millis));
      return { d: line(GUTTER, level, width - PERCENTILE_ROOM, level), ...LIMIT_STYLES[kind] };
    });
  const labels = new Labels(GUTTER, width);
  for (const { text: name, left, y: level } of limitLabels(limits, y, frame.right))
    labels.avoid({ left, right: left + widthOf(name, true) + HANDLE_PADDING, top: level - 9, bottom: level + 9 });
  const marks = [...percentileMarks(frame, labels), ...playhead(frame, subject, labels)];
  const others = labels.placed.length;
  labelSelected(frame, subject, labels);
  // This label lies among the records, which would otherwise show between its letters.
  const backing = labels.placed.slice(others).map((label) => {
    const { left, top, right, bottom } = boxOf(label);
    return { d: rectangle({ left: left - 3, top: top - 2, right: right + 3, bottom: bottom + 2 }, 3), fill: "surface" };
  });
  return [...lines, ...marks, ...backing, ...labels.placed];
}

/**
 * Puts each label at the left end of its line, whose y position is `level`, or beside a label that is already there.
 */
export function limitLabels(
  limits: readonly Limit[],
  scale: DelayScale,
  right: number,
): { limit: Limit; text: string; left: number; y: number; level: number }[] {
  const placed: ReturnType<typeof limitLabels> = [];
  for (const limit of limits) {
    const isNone = limit.kind === "lateness" && limit.millis === 0;
    const name = isNone ? words.limits.noLateness : words.limits.labels[limit.kind](describeMillis(limit.millis));
    const level = scale(Math.max(0, limit.base + limit.millis));
    // Most records have no delay, so the label of a line at zero goes below them.
    const y = level + (scale(0) - level < HANDLE_HEIGHT / 2 ? HANDLE_HEIGHT - 3 : 0);
    // The lateness keeps its own column, so that it does not jump sideways as it is dragged off the bound.
    const ends = placed
      .filter((other) => limit.kind === "lateness" || Math.abs(other.y - y) < HANDLE_HEIGHT)
      .map((other) => other.left + widthOf(other.text, true) + HANDLE_PADDING);
    const left = Math.min(Math.max(GUTTER + 2, ...ends), right - widthOf(name, true) / 2);
    placed.push({ limit, text: name, left, y, level });
  }
  return placed;
}

function percentileMarks({ model, focus, y, width }: Frame, labels: Labels): Shape[] {
  const distribution = model.byGenerator[focus ?? NONE] ?? model.all;
  // Where labels would overlap, the most commonly used percentile wins.
  return [999, ...SHARES.filter((share) => share !== 999).reverse()].flatMap((share) => {
    const bound = boundFor(distribution, share);
    if (bound === undefined) return [];
    const label = {
      text: percentage(share, 1000),
      x: width - 10,
      y: y(bound),
      anchor: "end",
      fill: "text",
      hasHalo: true,
    } as const;
    return labels.place(label) ? { d: line(width - 7, label.y, width, label.y), stroke: "text" } : [];
  });
}

function playhead({ model, x, y, right, height }: Frame, { model: shown, moment }: Subject, labels: Labels): Shape[] {
  if (moment === 0) return [];
  const now = shown.trace.moments.timeOf(moment);
  const arrived = countWhile(model.delays.moment, (each) => each <= moment);
  const across = x(model.axis === "time" ? Math.min(now, model.domain[1]) : arrived);
  const name = text.timeline.now(shown.formatter.clocks.processing.show(now));
  const label = { text: name, y: (y(0) + height) / 2 + 3, fill: "text", isBold: true, hasHalo: true };
  const beside = Math.max(GUTTER, Math.min(right, across));
  labels.place({ ...label, x: beside - 5, anchor: "end" }, { ...label, x: beside + 5, anchor: "start" });
  return across === beside ? [{ d: line(across, 0, across, height), stroke: "text-muted" }] : [];
}

function labelSelected({ model, focus, x, y, right }: Frame, subject: Subject, labels: Labels): void {
  const { delays, across } = model;
  const arrival = subject.selectedArrival;
  const place = arrival ? placeOf(delays, arrival.id) : NONE;
  if (!arrival || place === NONE || delays.moment[place]! > subject.moment) return;
  const generator = delays.generator[place]!;
  const left = x(across[place]!);
  if (generator === NONE || generator !== (focus ?? generator) || left < GUTTER || left > right) return;
  const name = words.selected(subject.model.formatter.recordName(arrival.record), describeMillis(delays.delay[place]!));
  const label = { text: name, fill: "accent", isBold: true, hasHalo: true };
  const level = y(delays.delay[place]!);
  labels.place(
    ...[-14, 14, 0]
      .filter((down) => level + down > 6)
      .flatMap((down) => [
        ...(left + 8 + widthOf(name, true) < right
          ? [{ ...label, x: left + 8, y: level + down, anchor: "start" as const }]
          : []),
        { ...label, x: left - 8, y: level + down, anchor: "end" as const },
      ]),
  );
}
