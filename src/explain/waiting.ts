import { NONE, splitEventId } from "../trace/events.ts";
import type { History, WatermarkStep, WindowLife } from "../trace/history.ts";
import { latestBy } from "../trace/moments.ts";
import type { Trace } from "../trace/trace.ts";
import { type Feeder, feedersOf, type FeederState, stateOf } from "./feeders.ts";

export function watermarkAt(history: History, subtask: number, moment: number): WatermarkStep | undefined {
  return latestBy(history.watermarks.find((track) => track.subtask === subtask)!.steps, moment);
}

/** The windows that exist at a moment and have not fired, in order of their ends. */
export function waitingWindows({ windows, firings, restoredWindows }: History, moment: number): WindowLife[] {
  const waiting: WindowLife[] = [];
  for (let window = 0; window < windows.length && windows.moment.at(window) <= moment; window++) {
    if (windows.closedAt(window) <= moment || restoredWindows.get(window)?.firings.length) continue;
    const firing = windows.firings.first(window);
    if (firing === NONE || firings.moment.at(firing) > moment) waiting.push(windows.get(window)!);
  }
  return waiting.sort((a, b) => (a.end < b.end ? -1 : a.end > b.end ? 1 : 0));
}

export interface Blocker extends FeederState {
  feeder: Feeder;
  /**
   * The least timestamp of an event that would advance this generator's watermark far enough. It is unknown for a
   * custom generator.
   */
  event: number | undefined;
}

export interface Wait {
  needed: number;
  /** The generators that all have to advance, the furthest behind first. */
  blockers: Blocker[];
  /** Whether every input is idle. Then an event for any of them is enough, and `blockers` has just one. */
  isAllIdle: boolean;
  /**
   * Whether it is enough for the blockers to become idle, and they will. That needs another input that is far enough
   * ahead.
   */
  idlenessHelps: boolean;
  feederCount: number;
}

/**
 * Finds what keeps a subtask from reaching a watermark. `earliestEvent` is the least timestamp that may be suggested.
 */
export function waitFor(
  trace: Trace,
  at: { id: number },
  needed: number,
  moment: number,
  earliestEvent = -Infinity,
): Wait {
  const { operator, subtask } = splitEventId(at.id);
  const all = feedersOf(trace, operator, subtask).map((feeder): Blocker => {
    const { rule, delay } = feeder;
    const event = rule.kind === "trailing" ? Math.max(needed + delay + rule.lag, earliestEvent) : undefined;
    return { feeder, event, ...stateOf(feeder, moment) };
  });
  const behind = all
    .filter(({ watermark }) => watermark < needed)
    .sort((a, b) => (a.watermark < b.watermark ? -1 : a.watermark > b.watermark ? 1 : 0));
  const isAllIdle = all.every(({ idle }) => idle);
  const blockers = isAllIdle
    ? behind.filter(({ feeder }) => takesRecords(feeder)).slice(-1)
    : behind.filter(({ idle }) => !idle);
  const idlenessHelps =
    !isAllIdle && behind.length < all.length && blockers.every(({ feeder }) => feeder.rule.idleTimeout !== undefined);
  return { needed, blockers, isAllIdle, idlenessHelps, feederCount: all.length };
}

export function waitOfWindow(trace: Trace, window: WindowLife, moment: number): Wait {
  // An event that touches a session would join it, and so put its end off.
  const isSession = trace.job.operators[splitEventId(window.id).operator]!.window!.shape.kind === "session";
  return waitFor(trace, window, nextFiringOf(window, moment), moment, isSession ? window.end + 1 : -Infinity);
}

/**
 * When a window next fires. A continuous trigger fires before the end, by a chain of timers that the window's first
 * record started.
 */
function nextFiringOf(window: WindowLife, moment: number): number {
  const { operator, windows, memberships } = window.table.history;
  const first = operator.table ? undefined : memberships.get(windows.memberships.first(window.row));
  const pending = new Set(first?.arrival.timers.filter((timer) => timer.window === window && timer.isEventTime));
  let next = window.end - 1;
  for (const timer of pending) {
    if (timer.table.endedAt(timer.row) > moment) next = Math.min(next, timer.time);
    else for (const later of timer.timers) pending.add(later);
  }
  return next;
}

/** Whether a generator can get records. A subtask of a partitioned source that has no partition cannot. */
export function takesRecords({ operator, partition }: Feeder): boolean {
  return operator.source?.partitions === undefined || partition !== undefined;
}
