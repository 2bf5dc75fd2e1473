import { checkpointsIn, restoredIn, type TakenCheckpoint } from "../../../explain/recovery/checkpoint-contents.ts";
import { lastKeptMoment, readsOfRecord } from "../../../trace/attempt-views.ts";
import { countBelow, countUpTo } from "../../../trace/moments.ts";
import { text } from "../../messages/text.ts";
import { boxOf, type Labels, widthOf } from "../layout/labels.ts";
import { LEGIBLE_ROW, type Stretch } from "../layout/rows.ts";
import { line, type PathShape, rectangle, type Shape, type TextShape } from "../scene/shapes.ts";
import { currentWatermark } from "../scene/staircase.ts";
import { GUTTER, type View } from "../layout/view.ts";

const words = text.recovery.timeline;
/** Checkpoints that are closer than this share a line. */
const CLOSEST_LINES = 13;
const MOST_CLOSE_LINES = 12;
const MARK_REACH = 3;

const CHECKPOINT_LINE: Partial<PathShape> = { stroke: "success", width: 1.25, dash: [7, 3] };
export const LOST_WORK: Partial<PathShape> = { fill: "danger", fillOpacity: 0.09 };
export const REPLAYED: Partial<PathShape> = { stroke: "success", width: 3 };

/**
 * Draws checkpoints, failures and restarts up to the playhead. The shapes in `over` go above the records, and fade
 * those that were undone. `smallMarks` are the records' marks that `labels` does not avoid by itself.
 */
export function recoveryScene(
  view: View,
  stretches: readonly Stretch[],
  labels: Labels,
  smallMarks: readonly Shape[],
): Record<"under" | "over", Shape[]> {
  const [under, over]: [Shape[], Shape[]] = [[], []];
  stretches.forEach((stretch, place) => {
    const { trace } = stretch.view.model;
    const next = stretches[place + 1];
    if (next && view.moment >= trace.lastMoment) {
      under.push(...interruptionShapes(view, stretch, next, labels));
      over.push(...lostWorkShapes(view, stretch));
    }
    if (place > 0) under.push(...replayShapes(stretch));
  });
  for (const stretch of stretches) over.push(...checkpointLines(view, stretch, labels, smallMarks));
  return { under, over };
}

/** Returns a y position a little below the gap between rows, since the watermark's steps are in that gap. */
function heightAt({ view: { model }, rows }: Stretch, moment: number): number {
  return rows.gapAbove(countUpTo(model.history.arrivals, moment)) + (rows.height >= LEGIBLE_ROW ? 2.5 : 0);
}

function coversAny(label: TextShape, marks: readonly Shape[]): boolean {
  const { left, top, right, bottom } = boxOf(label);
  return marks.some(
    ({ x = NaN, y = NaN }) =>
      y > top - MARK_REACH && y < bottom + MARK_REACH && x > left - MARK_REACH && x < right + MARK_REACH,
  );
}

function checkpointLines(
  { moment, width, checkpoint: chosen }: View,
  stretch: Stretch,
  labels: Labels,
  smallMarks: readonly Shape[],
): Shape[] {
  const { view, rows } = stretch;
  const all = checkpointsIn(view.model.trace).filter((each) => each.moment <= moment && !each.isSavepoint);
  const closest = Math.max(
    CLOSEST_LINES,
    rows.height >= LEGIBLE_ROW ? 0 : (rows.gapAbove(Infinity) - rows.gapAbove(0)) / MOST_CLOSE_LINES,
  );
  const groups: { top: number; y: number; members: TakenCheckpoint[] }[] = [];
  for (const checkpoint of all) {
    const y = heightAt(stretch, checkpoint.moment);
    const group = groups.at(-1);
    if (group && y - group.top < closest) group.members.push(checkpoint);
    else groups.push({ top: y, y, members: [checkpoint] });
    if (
      !groups
        .at(-1)!
        .members.slice(0, -1)
        .some(({ ms }) => ms === chosen)
    )
      groups.at(-1)!.y = y;
  }
  return groups.map(({ y, members }) => {
    const shown = members.find(({ ms }) => ms === chosen) ?? members.at(-1)!;
    const isChosen = shown.ms === chosen;
    // If a shared line's checkpoints have rows between them, it is labelled with just one of them.
    const alike = members.filter((each) => heightAt(stretch, each.moment) === y);
    const name = words.checkpoints(alike[0]!.id, alike.at(-1)!.id);
    const colour = isChosen ? "accent" : "success";
    const label = {
      y,
      fill: colour,
      isBold: isChosen,
      hasHalo: true,
      handle: { kind: "checkpoint", ms: shown.ms },
    } as const;
    const isLabelled = labels.place(
      ...[name, String(shown.id)]
        .flatMap((spelling): TextShape[] => [
          { ...label, text: spelling, x: width - 8, anchor: "end" },
          { ...label, text: spelling, x: GUTTER + 16, anchor: "start" },
        ])
        .filter((each) => !coversAny(each, smallMarks)),
    );
    const { x, anchor, text: spelling } = isLabelled ? labels.placed.at(-1)! : { x: width, anchor: "start", text: "" };
    const left = anchor === "end" ? x - widthOf(spelling, isChosen) : x;
    const d =
      line(GUTTER, y, left - 4, y) +
      (anchor === "end" ? "" : line(left + widthOf(spelling, isChosen) + 4, y, width, y));
    return { d, ...CHECKPOINT_LINE, stroke: colour, opacity: isChosen ? 1 : 0.75 };
  });
}

function interruptionShapes({ width, moment }: View, stopped: Stretch, next: Stretch, labels: Labels): Shape[] {
  const { trace, formatter, isEventTime } = stopped.view.model;
  const { kind, ms } = trace.attempts[trace.place]!.interruption!;
  const [top, bottom] = [stopped.rows.gapAbove(Infinity), next.rows.gapAbove(0)];
  const colour = kind === "savepoint" ? "success" : "danger";
  const restart = next.view.model.trace;
  const restored = restoredIn(restart);
  const parts = [words.interruptions[kind](formatter.clocks.processing.show(ms))];
  if (moment >= restart.firstMoment) {
    const { parallelism } = next.view.model.history.operator;
    const isRescaled = parallelism !== stopped.view.model.history.operator.parallelism;
    const origin = text.explain.recovery.origin(restored?.id, restored?.isSavepoint);
    parts.push(kind === "savepoint" ? words.resumed(isRescaled ? parallelism : undefined) : words.restarted(origin));
    const isRestored = currentWatermark({ ...next.view, moment: restart.firstMoment }).watermark > -Infinity;
    if (isEventTime) parts.push(isRestored ? words.watermarkRestored : words.watermarkStartsOver);
  }
  const label = { x: GUTTER + 16, y: (top + bottom) / 2 + 1, anchor: "start", fill: colour, isBold: true } as const;
  const handle = { kind, ms };
  if (bottom - top >= LEGIBLE_ROW)
    labels.place(
      ...parts.map((_, cut) => ({ ...label, handle, text: parts.slice(0, parts.length - cut).join(" · ") })),
    );
  const band = { left: GUTTER, right: width, top, bottom };
  labels.avoid(band);
  return [
    { d: rectangle(band), fill: `${colour}-soft` },
    { d: line(GUTTER, top, width, top), stroke: colour, width: 2 },
  ];
}

/** Draws the rows that a failure undid, with an arrow from the failure back up to its checkpoint. */
function lostWorkShapes({ width, moment }: View, stretch: Stretch): Shape[] {
  const { trace } = stretch.view.model;
  const kept = lastKeptMoment(trace);
  const bottom = stretch.rows.gapAbove(Infinity);
  const top = kept < trace.firstMoment || kept === 0 ? stretch.rows.gapAbove(0) : heightAt(stretch, kept);
  if (kept === trace.lastMoment || bottom - top < 1) return [];
  const d = rectangle({ left: GUTTER, right: width, top, bottom });
  const x = GUTTER + 7;
  const arrow = { d: `M${x} ${bottom + 10}V${top + 1}m-4 6l4 -6l4 6`, stroke: "danger", width: 1.75 };
  return moment > trace.lastMoment
    ? [{ d, fill: "surface", fillOpacity: 0.42 }, { d, ...LOST_WORK }, arrow]
    : [{ d, ...LOST_WORK }];
}

/** Draws a bar beside the rows that an earlier attempt had also read. Those are the attempt's first rows. */
function replayShapes({ view: { model, moment }, rows }: Stretch): Shape[] {
  const { trace, history } = model;
  const isReplayed = (index: number): boolean =>
    readsOfRecord(trace, history.arrivals.record.at(rows.first + index)).some((read) => read.moment < rows.since);
  const count = countBelow(
    Math.max(0, Math.min(rows.end, countUpTo(history.arrivals, moment)) - rows.first),
    isReplayed,
  );
  const x = GUTTER + 7;
  return count > 0 ? [{ d: line(x, rows.gapAbove(0) + 2, x, rows.gapAbove(rows.first + count)), ...REPLAYED }] : [];
}
