import { sum } from "d3";
import { type Feeder, feedersOf, stateOf } from "../../../explain/feeders.ts";
import type { History } from "../../../trace/history.ts";
import { alignmentOf } from "../../../trace/job.ts";
import { heldCountAt, pauseAt } from "../../../trace/pauses.ts";
import type { Column } from "../../components/Table.tsx";
import { pauseWords as words } from "../../messages/pause-words.ts";
import type { TimelineModel } from "../model/model.ts";

type Model = Pick<TimelineModel, "trace" | "history" | "formatter">;
export type AlignedFeeder = Feeder & { partition: number };

const MOST_NAMED = 3;

/** The partitions that alignment can pause, among those whose watermarks reach the operator in view. */
export function alignedFeedersOf({ trace, history }: Model): AlignedFeeder[] {
  const feeders = new Set(history.watermarks.flatMap(({ subtask }) => feedersOf(trace, history.operator.id, subtask)));
  return [...feeders].filter(
    (feeder): feeder is AlignedFeeder => feeder.partition !== undefined && alignmentOf(feeder.operator) !== undefined,
  );
}

export function sourceOf({ arrivals }: Feeder): History {
  return arrivals.table.history;
}

function isPaused(feeder: Feeder, moment: number): boolean {
  return feeder.partition !== undefined && pauseAt(sourceOf(feeder), feeder.partition, moment) !== undefined;
}

/** Returns the label of a thin watermark line, if its partition is paused. */
export function pausedLabel(feeder: Feeder, name: string, moment: number): string | undefined {
  return isPaused(feeder, moment) ? words.label(name) : undefined;
}

export function pausedIn(model: Model, moment: number): AlignedFeeder[] {
  return alignedFeedersOf(model).filter((feeder) => isPaused(feeder, moment));
}

function listed(
  { formatter }: Model,
  paused: readonly AlignedFeeder[],
  name: (feeder: AlignedFeeder) => string,
): string {
  const hidden = paused.length > MOST_NAMED ? [words.more(paused.length - MOST_NAMED)] : [];
  return [...paused.slice(0, MOST_NAMED).map(name), ...hidden].join(formatter.words.marks.list);
}

/** What is paused at a moment, and which partition that waits for. */
export function describePauses(model: Model, moment: number): string {
  const { formatter, trace } = model;
  const heldIn = (feeder: AlignedFeeder): number => heldCountAt(sourceOf(feeder), feeder.partition, moment);
  const paused = pausedIn(model, moment);
  if (paused.length === 0) {
    const rows = sum(alignedFeedersOf(model), heldIn);
    return rows > 0 ? words.catchingUp(rows) : words.none;
  }
  const list = listed(model, paused, (feeder) =>
    heldIn(feeder) > 0 ? words.withRows(formatter.feeder(feeder), heldIn(feeder)) : formatter.feeder(feeder),
  );
  const groups = new Set(paused.map(({ operator }) => alignmentOf(operator)?.group));
  // The slowest partition may feed a different operator.
  const [slowest] = trace.job.operators
    .filter((operator) => groups.has(alignmentOf(operator)?.group))
    .flatMap(({ id }) => alignedFeedersOf({ ...model, history: trace.history(id) }))
    .map((feeder) => ({ feeder, ...stateOf(feeder, moment) }))
    .filter(({ idle, watermark }) => !idle && Number.isFinite(watermark))
    .sort((a, b) => a.watermark - b.watermark);
  const isClear = slowest && groups.size === 1 && !isPaused(slowest.feeder, moment);
  return [words.some(list), ...(isClear ? [words.waitsFor(formatter.feeder(slowest.feeder))] : [])].join(
    formatter.words.marks.betweenSentences,
  );
}

/** Returns the columns about pauses for the text view. */
export function pauseColumns(model: Model, momentOf: (row: number) => number): Column<number>[] {
  const isEverPaused = alignedFeedersOf(model).some((feeder) => sourceOf(feeder).pauses.length > 0);
  const text = (row: number): string =>
    listed(model, pausedIn(model, momentOf(row)), (feeder) => model.formatter.feeder(feeder));
  return isEverPaused ? [{ name: words.column, width: 250, text }] : [];
}
