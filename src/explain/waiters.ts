import { NONE } from "../trace/events.ts";
import type { Arrival, History, Timer, WindowLife } from "../trace/history.ts";
import type { OperatorInfo } from "../trace/job.ts";
import type { Trace } from "../trace/trace.ts";
import { isTableOperator } from "./table-rows.ts";
import { type Wait, waitFor, waitingWindows, waitOfWindow, watermarkAt } from "./waiting.ts";

/** What can wait for the watermark. An arrival is a row that an operator of SQL holds. */
export type Waiter = WindowLife | Timer | Arrival;

/** What holds a result back while it waits. */
export type Pending = WindowLife | Arrival;

/** The windows or rows that wait for the watermark at a moment, in the order in which they are due. */
export function pendingAt(history: History, moment: number): Pending[] {
  const { window, interval, table } = history.operator;
  if (window)
    return window.trigger.kind === "watermark"
      ? waitingWindows(history, moment).filter(({ end }) => end < Infinity)
      : [];
  const rows = table?.time?.clock === "event" ? waitingRows(history, moment) : [];
  // An interval join emits a pair at once, so all that it holds back is a padded row.
  return interval ? rows.filter(({ input }) => isOuter(history.operator, input)) : rows;
}

/** A timer for a time later than any date is meant for the end of the input. */
const LAST_DATE = 8e15;

/**
 * Everything that the watermark holds up at a moment, in the order in which it is due. Besides `pendingAt`, this
 * includes timers, windows with a custom trigger, and the rows that an interval join cannot remove yet.
 */
export function waitersAt(history: History, moment: number): Waiter[] {
  const { window, interval, table } = history.operator;
  if (window?.eventTime && window.trigger.kind === "other")
    return waitingWindows(history, moment).filter(
      ({ end, subtask }) => end < Infinity && end - 1 > (watermarkAt(history, subtask, moment)?.watermark ?? -Infinity),
    );
  if (!window && !isTableOperator(history.operator)) return waitingTimers(history, moment);
  const pending = pendingAt(history, moment);
  return pending.length === 0 && interval && table ? waitingRows(history, moment) : pending;
}

/** The pending event-time timers. An interval join has one for each time at which it removes rows. */
export function waitingTimers({ timers }: History, moment: number): Timer[] {
  const { time, isEventTime } = timers;
  const waiting: number[] = [];
  for (let timer = 0; timer < timers.length && timers.moment.at(timer) <= moment; timer++)
    if (isEventTime[timer] && time[timer]! < LAST_DATE && timers.endedAt(timer) > moment) waiting.push(timer);
  return waiting.sort((a, b) => time[a]! - time[b]!).map((timer) => timers.get(timer)!);
}

/** Whether the watermark decides anything in this run of an operator. */
export function usesWatermark({ operator, timers }: History): boolean {
  if (goesByWatermark(operator)) return true;
  return !operator.window && !isTableOperator(operator) && timers.isEventTime.subarray(0, timers.length).includes(1);
}

/** Whether an operator's results wait for the watermark, or its rows can be too late. */
export function goesByWatermark({ window, interval, table }: OperatorInfo): boolean {
  if (window) return window.eventTime;
  // A deduplication that updates its result waits for nothing.
  const updates = table?.operator === "Deduplicate" && table.changelog !== "insert";
  return (
    interval !== undefined || (table?.time?.clock === "event" && table.operator !== "WindowTableFunction" && !updates)
  );
}

/** Whether a join emits a row of this input even if it finds no partner. */
export function isOuter({ table }: OperatorInfo, input: number): boolean {
  return table?.joinType === "full" || table?.joinType === (input === 0 ? "left" : "right");
}

/** The rows that wait for a time to pass at a moment, and are in no result yet, in the order in which they are due. */
export function waitingRows({ arrivals, holds, matches }: History, moment: number): Arrival[] {
  const waiting: number[] = [];
  for (let hold = 0; hold < holds.length && holds.moment.at(hold) <= moment; hold++) {
    if (!holds.isWaitAt(hold) || holds.endedAt(hold) <= moment) continue;
    const match = arrivals.matches.first(holds.arrival[hold]!);
    if (match === NONE || matches.moment.at(match >> 1) > moment) waiting.push(hold);
  }
  return waiting.sort((a, b) => holds.until[a]! - holds.until[b]!).map((hold) => arrivals.get(holds.arrival[hold]!)!);
}

/** The least watermark that ends the wait. */
export function dueTimeOf(item: Waiter): number {
  return item.kind === "window" ? item.end - 1 : item.kind === "timer" ? item.time : item.hold!.until;
}

export function waitOf(trace: Trace, item: Waiter, moment: number): Wait {
  if (item.kind === "window") return waitOfWindow(trace, item, moment);
  // What is already due still needs the watermark to move.
  const current = watermarkAt(item.table.history, item.subtask, moment)?.watermark ?? -Infinity;
  return waitFor(trace, item, Math.max(dueTimeOf(item), current + 1), moment);
}

/** The moment at which the wait ended, if it did. A session counts as fired when the one that it became has. */
export function endOfWait(item: Waiter): number | undefined {
  if (item.kind === "window") return (item.firings[0] ?? item.heir.firings[0])?.moment;
  return item.kind === "timer" ? item.fired?.moment : item.hold?.end?.moment;
}
