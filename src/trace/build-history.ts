import TinyQueue from "tinyqueue";
import { remembered } from "../formats/remembered.ts";
import { eventId, EventKind, KIND_COUNT, type TraceLog } from "./events.ts";
import { setReceptions } from "./fate.ts";
import { History, type ReplayedLog } from "./history.ts";
import type { OperatorInfo } from "./job.ts";
import { valueAt } from "./log-reader.ts";
import { countBelow, type Moments } from "./moments.ts";
import { PendingTimers } from "./pending-timers.ts";
import { SubtaskReplay } from "./subtask-replay.ts";
import { CauseKind } from "./tables/causes.ts";
import { Groups } from "./tables/groups.ts";
import { Selection, type Table } from "./tables/table.ts";
import { WindowReplay } from "./window-replay.ts";
import { inRanges, STRIDE, type Work } from "./work.ts";

/** The history of some or all of an operator's subtasks, merged into the run's order. */
export function* buildHistory(operator: OperatorInfo, logs: readonly TraceLog[], moments: Moments): Work<History> {
  const history = new History(operator, yield* countEvents(logs));
  const contents = new WindowReplay(history);
  const shared = { history, moments, contents, pendingTimers: new PendingTimers(history.timers) };
  const replays = logs.map((log) => new SubtaskReplay((history.logs[log.subtask] = replayedLog(log)), shared));
  yield* replayInOrder(replays);

  const { steps, firings, timers, timerFirings } = history;
  for (const [place, { subtask, ownSteps, inputSteps, moment }] of replays.entries()) {
    history.watermarks.push({ subtask, steps: new Selection(steps, ownSteps) });
    for (const [input, rows] of inputSteps)
      history.inputWatermarks.push({ subtask, input, steps: new Selection(steps, rows) });
    history.endedAt = Math.max(history.endedAt, logs[place]!.kind.at(-1) === EventKind.End ? moment : Infinity);
  }
  if (logs.length > 1) for (const table of [steps, firings, timers, timerFirings]) yield* placeAmongRows(table);
  yield* groupRows(history);
  yield* setReceptions(history);
  return history;
}

function* countEvents(logs: readonly TraceLog[]): Work<Int32Array> {
  const counts = new Int32Array(KIND_COUNT);
  for (const { kind } of logs) {
    yield* inRanges(kind.length, (from, to) => {
      for (let event = from; event < to; event++) counts[kind[event]!]!++;
    });
  }
  return counts;
}

function replayedLog(log: TraceLog): ReplayedLog {
  return {
    log,
    firstId: eventId(log.operator, log.subtask, 0),
    rows: new Int32Array(log.kind.length),
    internedAt: remembered((offset: number) => valueAt(log, offset)),
  };
}

/** By moment, and within one by subtask. Each table is then in order as it is written. */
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

const MAX_MOMENT = 2 ** 30 - 1;

/** An event comes after all the arrivals of its moment, unless its own subtask has another to come in that moment. */
function placeAmongRows(table: Table<unknown> & { rowsBefore: Int32Array }): Work {
  const { arrivals } = table.history;
  const { rowsBefore, moment, subtask } = table;
  return inRanges(table.length, (from, to) => {
    for (let row = from; row < to; row++) {
      const next = rowsBefore[row]!;
      if (arrivals.moment[next] === moment[row] && arrivals.subtask[next] !== subtask[row])
        rowsBefore[row] = countBelow(arrivals.length, (arrival) => arrivals.moment[arrival]! <= moment[row]!);
    }
  });
}

/** Turns the columns that refer to other rows round, so that those rows can find what belongs to them. */
function* groupRows(history: History): Work {
  const { arrivals, emissions, windows, merges, memberships, misses, firings, calls, timers, matches } = history;
  arrivals.memberships = yield* Groups.of(arrivals.length, memberships.arrival);
  arrivals.misses = yield* Groups.of(arrivals.length, misses.arrival);
  arrivals.matches = yield* Groups.of(arrivals.length, matches.pairs);
  arrivals.outputs = yield* emissions.cause.grouped(CauseKind.Arrival);
  arrivals.firings = yield* firings.cause.grouped(CauseKind.Arrival);
  arrivals.timers = yield* timers.setBy.grouped(CauseKind.Arrival);
  firings.outputs = yield* emissions.cause.grouped(CauseKind.Firing);
  matches.outputs = yield* emissions.cause.grouped(CauseKind.Match);
  timers.outputs = yield* emissions.cause.grouped(CauseKind.Timer);
  timers.timers = yield* timers.setBy.grouped(CauseKind.Timer);
  windows.firings = yield* Groups.of(windows.length, firings.window);
  windows.parts = yield* Groups.of(windows.length, merges.into);
  windows.calls = yield* Groups.of(windows.length, calls.window);
  windows.memberships = yield* Groups.of(windows.length, yield* heirsOfMemberships(history));
}

/** Gives each window its heir as well. */
function* heirsOfMemberships({ windows: { heir }, merges, memberships }: History): Work<Int32Array> {
  if (merges.length === 0) return memberships.window;
  // From the last merge back, the window that is merged into already knows its heir.
  yield* inRanges(merges.length, (from, to) => {
    for (let merge = merges.length - 1 - from; merge >= merges.length - to; merge--)
      heir[merges.part[merge]!] = heir[merges.into[merge]!]!;
  });
  const heirs = new Int32Array(memberships.length);
  yield* inRanges(heirs.length, (from, to) => {
    for (let row = from; row < to; row++) heirs[row] = heir[memberships.window[row]!]!;
  });
  return heirs;
}
