import TinyQueue from "tinyqueue";
import { Column } from "./column.ts";
import { hasEnded, KIND_COUNT, type TraceLog } from "./events.ts";
import { endHolds, setReceptions } from "./fate.ts";
import { History } from "./history.ts";
import type { OperatorInfo } from "./job.ts";
import { countBelow, type Moments } from "./moments.ts";
import { PendingTimers } from "./pending-timers.ts";
import { ReplayedLog } from "./replayed-log.ts";
import { SubtaskReplay, textOfKey } from "./subtask-replay.ts";
import { CauseKind } from "./tables/causes.ts";
import { Groups } from "./tables/groups.ts";
import { Selection, type Table } from "./tables/table.ts";
import { WindowReplay } from "./window-replay.ts";
import { inRanges, STRIDE, type Work } from "./work.ts";

const MAX_MOMENT = 2 ** 30 - 1;

/** The history of some or all of an operator's subtasks, merged into the run's order. `past` is given after a failure or a savepoint. */
export function* buildHistory(
  operator: OperatorInfo,
  logs: readonly TraceLog[],
  moments: Moments,
  past?: { earlier: History | undefined },
): Work<History> {
  const history = new History(operator, moments, countEvents(logs), past?.earlier);
  const contents = new WindowReplay(history);
  const keysByText = past && new Map(history.keys.map((key) => [textOfKey(key), key.index]));
  const shared = { history, moments, contents, keysByText, pendingTimers: new PendingTimers(history.timers) };
  const replays = logs.map((log) => new SubtaskReplay((history.logs[log.subtask] = new ReplayedLog(log)), shared));
  yield* replayInOrder(replays);
  history.arrivals.nameUnemitted(history.arrivals.length);

  const { steps, firings, timers, timerFirings, settlements } = history;
  for (const [place, { subtask, ownSteps, inputSteps, moment }] of replays.entries()) {
    history.watermarks.push({ subtask, steps: new Selection(steps, ownSteps) });
    for (const [input, rows] of inputSteps)
      history.inputWatermarks.push({ subtask, input, steps: new Selection(steps, rows) });
    history.endedAt = Math.max(history.endedAt, hasEnded(logs[place]!) ? moment : Infinity);
  }
  if (logs.length > 1)
    for (const table of [steps, firings, timers, timerFirings, settlements]) yield* placeAmongRows(table);
  yield* groupRows(history);
  yield* setReceptions(history);
  yield* endHolds(history);
  return history;
}

function countEvents(logs: readonly TraceLog[]): Int32Array {
  return new Int32Array(KIND_COUNT).map((_, kind) =>
    logs.reduce((sum, { eventCounts }) => sum + eventCounts[kind]!, 0),
  );
}

/** Replays the logs by moment, and within a moment by subtask, so that each table is written in order. */
function* replayInOrder(replays: readonly SubtaskReplay[]): Work {
  const queue = new TinyQueue(
    replays.filter(({ isDone }) => !isDone),
    (a, b) => a.moment - b.moment || a.subtask - b.subtask,
  );
  function replaySome(): void {
    for (let left = STRIDE; left > 0 && queue.length > 0;) {
      const replay = queue.pop()!;
      const next = queue.peek();
      left -= replay.replay(left, next ? next.moment - Number(next.subtask < replay.subtask) : MAX_MOMENT);
      if (!replay.isDone) queue.push(replay);
    }
  }
  while (queue.length > 0) {
    replaySome();
    yield;
  }
}

/**
 * Fills in `rowsBefore`. An event comes after all the arrivals of its moment, unless its own subtask has another
 * arrival later in that moment.
 */
function* placeAmongRows(table: Table<unknown> & { rowsBefore: Column }): Work {
  const { arrivals } = table.history;
  const placed = new Column();
  yield* inRanges(table.length, (from, to) => {
    for (let row = from; row < to; row++) {
      const next = table.rowsBefore.at(row);
      const moment = table.moment.at(row);
      const isBehindOthers =
        next < arrivals.length && arrivals.moment.at(next) === moment && arrivals.subtask[next] !== table.subtask[row];
      placed.push(isBehindOthers ? countBelow(arrivals.length, (each) => arrivals.moment.at(each) <= moment) : next);
    }
  });
  table.rowsBefore = placed;
}

/**
 * Builds the reverse index of each column that refers to other rows, so that a row can find the rows that refer to it.
 */
function* groupRows(history: History): Work {
  const { arrivals, emissions, windows, merges, memberships, misses, firings, timers, matches } = history;
  const grouped = (owners: Table<unknown>, column: Int32Array): Work<Groups> =>
    Groups.of(owners.length, column.length, (row) => column[row]!);
  arrivals.memberships = yield* Groups.of(arrivals.length, memberships.length, (row) => memberships.arrival.at(row));
  arrivals.misses = yield* grouped(arrivals, misses.arrival);
  // These tables have room to spare where events that refer to rows from before a savepoint were left out.
  arrivals.matches = yield* grouped(arrivals, matches.pairs.subarray(0, 2 * matches.length));
  arrivals.holds = yield* grouped(arrivals, history.holds.arrival);
  arrivals.settlements = yield* grouped(arrivals, history.settlements.arrival.subarray(0, history.settlements.length));
  arrivals.frames = yield* grouped(arrivals, history.frames.arrival.subarray(0, history.frames.length));
  arrivals.firings = yield* firings.cause.grouped(CauseKind.Arrival);
  arrivals.timers = yield* timers.setBy.grouped(CauseKind.Arrival);
  firings.outputs = yield* emissions.cause.grouped(CauseKind.Firing);
  matches.outputs = yield* emissions.cause.grouped(CauseKind.Match);
  timers.outputs = yield* emissions.cause.grouped(CauseKind.Timer);
  timers.timers = yield* timers.setBy.grouped(CauseKind.Timer);
  windows.firings = yield* grouped(windows, firings.window);
  windows.parts = yield* grouped(windows, merges.into);
  const { heir } = windows;
  // Going back from the last merge, each merge's target already knows the window that it ends up in.
  yield* inRanges(merges.length, (from, to) => {
    for (let merge = merges.length - 1 - from; merge >= merges.length - to; merge--)
      heir[merges.part[merge]!] = heir[merges.into[merge]!]!;
  });
  windows.memberships = yield* Groups.of(windows.length, memberships.length, (row) => heir[memberships.window[row]!]!);
}
