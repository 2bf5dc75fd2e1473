import { EventKind, type TraceLog } from "./events.ts";
import type { Happening, History, Key } from "./history.ts";
import type { OperatorInfo } from "./job.ts";
import { countUpTo, type Moments } from "./moments.ts";
import { SubtaskReplay } from "./subtask-replay.ts";

const inOrder = (a: Happening, b: Happening): number => a.moment - b.moment || a.id - b.id;

/** The history of some or all of an operator's subtasks, merged into the run's order. */
export function buildHistory(operator: OperatorInfo, logs: readonly TraceLog[], moments: Moments): History {
  const history: History = {
    operator,
    keys: [],
    arrivals: [],
    windows: [],
    firings: [],
    timers: [],
    matches: [],
    emissions: [],
    watermarks: [],
    inputWatermarks: [],
    stateChanges: [],
    endedAt: Math.max(...logs.map((log) => endOf(log, moments))),
  };
  const keyFor = (value: unknown): Key | undefined =>
    operator.window?.hasKeys === false ? undefined : { index: -1, value };
  const replays = logs.map((log) => new SubtaskReplay(log, history, keyFor));
  for (const replay of replays) replay.run(moments);

  history.arrivals = replays.flatMap(({ arrivals }) => arrivals);
  const { arrivals, windows, firings, timers, matches, emissions } = history;
  for (const list of [arrivals, windows, firings, timers, matches, emissions, history.stateChanges]) list.sort(inOrder);
  arrivals.forEach((arrival, row) => {
    arrival.row = row;
    if (arrival.key?.index === -1) arrival.key.index = history.keys.push(arrival.key) - 1;
  });

  for (const replay of replays) {
    for (const interlude of replay.interludes) {
      const next = replay.arrivals[interlude.rowsBefore];
      interlude.rowsBefore = next?.moment === interlude.moment ? next.row : countUpTo(arrivals, interlude.moment);
    }
  }
  return history;
}

function endOf({ kind, ms, step }: TraceLog, moments: Moments): number {
  return kind.at(-1) === EventKind.End ? moments.at({ ms: ms.at(-1)!, step: step.at(-1)! }) : Infinity;
}
