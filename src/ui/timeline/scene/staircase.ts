import { type Feeder, stateOf } from "../../../explain/feeders.ts";
import type { WatermarkStep, WatermarkTrack } from "../../../trace/history.ts";
import type { Indexed } from "../../../trace/list.ts";
import { countUpTo, countWhile, latestBy } from "../../../trace/moments.ts";
import { text } from "../../messages/text.ts";
import type { Labels } from "../layout/labels.ts";
import { loaded } from "../loading/loaded-pause-view.ts";
import { LEGIBLE_ROW, type Rows } from "../layout/rows.ts";
import { line, type PathShape } from "./shapes.ts";
import { GUTTER, isInSight, type View, xOf } from "../layout/view.ts";

const MOST_NAMED_INPUTS = 8;

/**
 * Draws the watermarks up to the playhead at `nowY`. Each subtask's is a thick shaded line, and its inputs' are thin
 * lines.
 */
export function staircases(view: View, rows: Rows, nowY: number): PathShape[] {
  const { history, thinTracks } = view.model;
  const shapes: PathShape[] = [];
  for (const track of history.watermarks) {
    const { outline } = pathsOf(view, rows, track, nowY);
    // Where all the shadings overlap, a record is behind every subtask's watermark.
    if (outline) shapes.push({ d: `${outline}H0Z`, fill: "watermark", fillOpacity: 0.11 / history.watermarks.length });
  }
  shapes.push(...(loaded.pauseView?.pauseShapes(view, rows, nowY) ?? []));
  for (const [tracks, width] of [
    [thinTracks, 1],
    [history.watermarks, 2.5],
  ] as const) {
    for (const track of tracks) {
      const { active, idle } = pathsOf(view, rows, track, nowY);
      shapes.push({ d: active, stroke: "watermark", width }, { d: idle, stroke: "watermark", width, dash: [2, 3] });
    }
  }
  return rows.height >= LEGIBLE_ROW
    ? [...shapes, ...history.watermarks.flatMap((track) => stepTargets(view, rows, track))]
    : shapes;
}

function pathsOf(
  view: View,
  rows: Rows,
  { steps, feeder }: { steps: Indexed<WatermarkStep>; feeder?: Feeder },
  nowY: number,
): Record<"outline" | "active" | "idle", string> {
  const paths = { outline: "", active: "", idle: "" };
  const count = countUpTo(steps, view.moment);
  let from: { x: number; y: number } | undefined;
  for (let index = 0; index < count; index++) {
    from ??= { x: 0, y: rows.gapAbove(steps.at(0)!.rowsBefore) };
    const top = from.y;
    // Steps within one pixel of height are drawn as one.
    const next = countWhile(steps, ({ rowsBefore }) => rows.gapAbove(rowsBefore) - top < 1);
    index = Math.max(index, Math.min(count, next) - 1);
    const step = steps.at(index)!;
    const x = xOf(view, step.watermark - (feeder?.delay ?? 0));
    const nextY = index + 1 < count ? rows.gapAbove(steps.at(index + 1)!.rowsBefore) : nowY;
    const stair = `H${x}V${nextY}`;
    paths.outline += (paths.outline ? "" : `M0 ${from.y}`) + stair;
    if (step.idle) paths.idle += line(x, from.y, x, nextY);
    paths.active += `M${from.x} ${from.y - 1}v1${step.idle ? `H${x}` : stair}`;
    from = { x, y: nextY };
  }
  return paths;
}

function stepTargets(view: View, rows: Rows, { steps }: WatermarkTrack): PathShape[] {
  const count = countUpTo(steps, view.moment);
  const first = countWhile(steps, ({ rowsBefore, moment }) => rowsBefore < rows.first || moment < rows.since);
  const end = countWhile(steps, ({ rowsBefore }) => rowsBefore <= rows.end);
  return steps.slice(first, Math.min(end, count)).flatMap((step, place) => {
    const before = steps.get(first + place - 1);
    const after = first + place + 1 < count ? steps.get(first + place + 1) : undefined;
    if (after?.rowsBefore === step.rowsBefore && step.watermark !== Infinity && after.watermark !== Infinity) return [];
    if (step.watermark <= (before?.watermark ?? -Infinity)) return [];
    const [left, right, y] = [
      xOf(view, before?.watermark ?? -Infinity),
      xOf(view, step.watermark),
      rows.gapAbove(step.rowsBefore),
    ];
    if (!isInSight(view, left, right)) return [];
    const box = { left: Math.max(GUTTER, left), right: Math.min(view.width, right + 3), top: y - 4, bottom: y + 4 };
    const describe = (): string => text.timeline.describe.watermark(view.model.style.show(step.watermark));
    const stroke = view.selection === step.id ? "accent" : undefined;
    return { d: line(left, y, right, y), stroke, width: 4, target: { id: step.id, box, describe } };
  });
}

/** Returns the least of the subtasks' current watermarks. */
export function currentWatermark({ model, moment }: View): Pick<WatermarkStep, "watermark" | "idle"> {
  const latest = model.history.watermarks.map(
    ({ steps }) => latestBy(steps, moment) ?? { watermark: -Infinity, idle: false },
  );
  return { watermark: Math.min(...latest.map(({ watermark }) => watermark)), idle: latest.every(({ idle }) => idle) };
}

export function labelWatermarks(view: View, labels: Labels, y: number): void {
  const { model, moment, width } = view;
  const { watermark, idle } = currentWatermark(view);
  const words = text.timeline;
  const name =
    watermark === Infinity
      ? words.finalWatermark
      : watermark === -Infinity
        ? words.noWatermark
        : words.watermark(model.style.show(watermark));
  const at = (time: number): number => Math.max(GUTTER, Math.min(width, xOf(view, time)));
  const own = { text: idle ? words.idleInput(name) : name, y, fill: "watermark", isBold: true, hasHalo: true };
  const { formatter } = model;
  const inputs = model.thinTracks
    .map(({ feeder }) => ({ feeder, ...stateOf(feeder, moment) }))
    .filter((input) => !input.idle);
  const blocker = inputs.some((input) => input.watermark > watermark)
    ? inputs.find((input) => input.watermark === watermark)
    : undefined;
  const spellings = [...(blocker ? [words.heldBy(name, formatter.feeder(blocker.feeder))] : []), own.text];
  const places = [
    { x: at(watermark) - 6, anchor: "end" },
    { x: at(watermark) + 6, anchor: "start" },
    { x: width - 8, anchor: "end" },
  ] as const;
  labels.place(...spellings.flatMap((spelling) => places.map((place) => ({ ...own, ...place, text: spelling }))));

  for (const track of model.thinTracks.length <= MOST_NAMED_INPUTS ? model.thinTracks : []) {
    const step = latestBy(track.steps, moment);
    const reached = step && step.watermark - track.feeder.delay;
    if (!step || reached === watermark || reached === Infinity) continue;
    const input = formatter.feeder(track.feeder);
    const paused = loaded.pauseView?.pausedLabel(track.feeder, input, moment);
    const label = { text: paused ?? (step.idle ? words.idleInput(input) : input), y, fill: "watermark", hasHalo: true };
    labels.place({ ...label, x: at(reached!), anchor: "middle" }, { ...label, x: at(reached!) - 2, anchor: "start" });
  }
}
