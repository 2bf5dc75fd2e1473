import { NONE } from "../trace/events.ts";
import type { Arrival, History } from "../trace/history.ts";
import { countBelow, latestBy } from "../trace/moments.ts";
import { pausedAt } from "../trace/pauses.ts";
import { Groups } from "../trace/tables/groups.ts";
import type { Table } from "../trace/tables/table.ts";
import type { Trace } from "../trace/trace.ts";
import { prepared, type Work } from "../trace/work.ts";
import { accountOf, ledgerOf } from "./balance.ts";
import { allFeedersOf, feedersAhead, stateOf } from "./feeders.ts";
import { Spans } from "./spans.ts";
import { stateEntriesOf, type StateEntry } from "./state-entries.ts";
import { goesByWatermark } from "./waiters.ts";

/** Windows that have not fired, a function's own timers, and rows that wait in the balance or in a paused partition. */
export type WaitKind = "windows" | "timers" | "rows";

/** An operator's counts and watermark as of a moment. */
export interface Figures {
  received: number;
  /** The records that were emitted, including those to side outputs. */
  emitted: number;
  /** Rows that came too late and were dropped. */
  dropped: number;
  /** Rows that came too late, and went to a side output. */
  lateAside: number;
  /** The rows that each subtask had received. */
  bySubtask: number[];
  /** The minimum watermark of the subtasks that are not idle. It is undefined if watermarks play no part. */
  watermark: number | undefined;
  /** Whether all the subtasks that have not ended are idle. */
  isIdle: boolean;
  waiting: Record<WaitKind, number>;
  /** A partitioned source's idle partitions, and those that watermark alignment has paused. */
  partitions: Record<"idle" | "paused", number[]>;
}

interface Index extends Record<WaitKind | "dropped" | "lateAside", Spans> {
  bySubtask: Groups;
  hasWatermark: boolean;
}

/** Builds an index with which the figures of any moment take only a few binary searches. */
export const figureIndexOf = prepared(function* (history: History, trace: Trace): Work<Index> {
  const { operator, arrivals, windows, firings, restoredWindows, timers, holds, heldRows } = history;
  const spansOf = (table: Table<unknown>, applies: boolean, endOf: (row: number) => number): Work<Spans> =>
    Spans.of(applies ? table.length : 0, (row) => table.moment.at(row), endOf);
  const lost = (reception: string): Work<Spans> =>
    spansOf(arrivals, true, (row) =>
      arrivals.isLostAt(row) && arrivals.receptionAt(row) === reception ? Infinity : 0,
    );
  function endOfWindowWait(row: number): number {
    if (restoredWindows.get(row)?.firings.length) return 0;
    const firing = windows.firings.first(row);
    return Math.min(windows.closedAt(row), firing === NONE ? Infinity : firings.moment.at(firing));
  }
  // Whether a function's rows wait is only a guess, and other operators' timers are internal to them.
  const holdsRows = operator.window !== undefined || operator.interval !== undefined || holds.length > 0;
  const { id, parallelism } = operator;
  for (let subtask = 0; subtask < parallelism; subtask++) yield* feedersAhead(trace, id, subtask);
  return {
    dropped: yield* lost("dropped"),
    lateAside: yield* lost("sideOutput"),
    windows: yield* spansOf(windows, true, endOfWindowWait),
    timers: yield* spansOf(timers, !holdsRows && !operator.table, (row) => timers.endedAt(row)),
    rows: holdsRows
      ? yield* rowWaitsOf(history, trace)
      : yield* spansOf(heldRows, true, (row) => heldRows.endedAt[row]!),
    bySubtask: yield* Groups.of(parallelism > 1 ? parallelism : 0, arrivals.length, (row) => arrivals.subtask[row]!),
    hasWatermark:
      goesByWatermark(operator) ||
      allFeedersOf(trace, operator).some(({ steps }) => steps.some(({ watermark }) => Number.isFinite(watermark))),
  };
});

function* rowWaitsOf(history: History, trace: Trace): Work<Spans> {
  const { operator, arrivals } = history;
  const { since } = yield* ledgerOf.ahead(history);
  const { last } = yield* trace.momentsAhead();
  if (operator.interval && !operator.table) {
    // Most rows of a join find no partner, and a search for the end of each one's wait would be slow.
    const kept = yield* stateEntriesOf.ahead(history, trace);
    const endOf = ({ owner, end }: StateEntry): number =>
      Math.min(end, since[owner as number]! > last ? Infinity : since[owner as number]!);
    return yield* Spans.of(
      kept.length,
      (index) => kept[index]!.start,
      (index) => endOf(kept[index]!),
    );
  }
  const endOf = (row: number): number => endOfRowWait(history, row, Math.min(since[row]! - 1, last), last);
  return yield* Spans.of(arrivals.length, (row) => arrivals.moment.at(row), endOf);
}

/**
 * Finds when a row stopped waiting. A row waits from its arrival on, if at all. Most wait until they are settled, so
 * the moment before that is tried first.
 */
function endOfRowWait(history: History, row: number, lastOpen: number, last: number): number {
  // `accountOf` reads only `row`, and a real handle for each row would take much memory.
  const waitsAt = (moment: number): boolean => accountOf(history, { row } as Arrival, moment) === "waiting";
  const start = history.arrivals.moment.at(row);
  if (lastOpen < start) return start;
  if (waitsAt(lastOpen)) return lastOpen === last ? Infinity : lastOpen + 1;
  return start + countBelow(lastOpen - start, (later) => waitsAt(start + later));
}

export function figuresAt(trace: Trace, operator: number, moment: number): Figures {
  const history = trace.history(operator);
  const { arrivals, emissions, watermarks } = history;
  const index = figureIndexOf(history, trace);
  const upTo = (table: Table<unknown>): number => countBelow(table.length, (row) => table.moment.at(row) <= moment);
  const received = upTo(arrivals);
  const receivedBy = (subtask: number): number =>
    countBelow(index.bySubtask.count(subtask), (place) => index.bySubtask.member(subtask, place) < received);
  const steps = watermarks.map((track) => latestBy(track.steps, moment));
  const open = steps.filter((step) => step?.watermark !== Infinity);
  const active = open.filter((step) => !step?.idle);
  const least = Math.min(...(active.length > 0 ? active : open).map((step) => step?.watermark ?? -Infinity));
  return {
    received,
    emitted: upTo(emissions),
    dropped: index.dropped.countAt(moment),
    lateAside: index.lateAside.countAt(moment),
    bySubtask: watermarks.length > 1 ? watermarks.map(({ subtask }) => receivedBy(subtask)) : [received],
    watermark: index.hasWatermark ? least : undefined,
    isIdle: open.length > 0 && active.length === 0,
    partitions: { idle: idlePartitionsAt(trace, history, moment), paused: pausedAt(history, moment) },
    waiting: {
      windows: index.windows.countAt(moment),
      timers: index.timers.countAt(moment),
      rows: index.rows.countAt(moment),
    },
  };
}

function idlePartitionsAt(trace: Trace, { operator }: History, moment: number): number[] {
  const feeders = (operator.source?.partitions ?? 1) > 1 ? allFeedersOf(trace, operator) : [];
  return feeders
    .flatMap((feeder) => (stateOf(feeder, moment).idle ? (feeder.partition ?? []) : []))
    .sort((a, b) => a - b);
}

/** The peak of each count in an attempt, with the watermark at the attempt's end. */
export function peakFiguresOf(trace: Trace, operator: number): Figures {
  const { windows, timers, rows } = figureIndexOf(trace.history(operator), trace);
  const waiting = { windows: windows.peak, timers: timers.peak, rows: rows.peak };
  return { ...figuresAt(trace, operator, trace.lastMoment), waiting };
}

/** With fewer rows for each subtask than this, chance alone makes them uneven. */
const FEWEST_FOR_SKEW = 20;
const SKEW = 1.5;

/** Whether the busiest subtask has had much more than its share. */
export function isSkewed({ received, bySubtask }: Figures): boolean {
  const share = received / bySubtask.length;
  return share >= FEWEST_FOR_SKEW && Math.max(...bySubtask) >= SKEW * share;
}
