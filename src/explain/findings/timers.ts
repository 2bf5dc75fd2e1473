import { NONE } from "../../trace/events.ts";
import type { History, Timer, WindowLife } from "../../trace/history.ts";
import { CauseKind } from "../../trace/tables/causes.ts";
import { filtering, indicesWhere, inRanges, type Work } from "../../trace/work.ts";
import { accountOf, ledgerOf } from "../balance.ts";
import { memoryOf } from "../memory.ts";
import { peakStateOf } from "../peak-state.ts";
import { isTableOperator } from "../table-rows.ts";
import { waitingWindows } from "../waiting.ts";
import type { Detector, Found, DetectorContext } from "./finding.ts";
import { timerName } from "./holdup.ts";
import { lastRowsOf, NEARLY_EVERY_ROW } from "./state.ts";
import { lateFiringBehind } from "./updates.ts";

/** Timers count as piling up from this many pending timers in all, and `MANY_FOR_A_KEY` for each key. */
const MANY_TIMERS = 20;
const MANY_FOR_A_KEY = 5;
/** A key counts as gone once its timer has set the next this often with no row between. */
const ROUNDS_WITHOUT_A_ROW = 5;
const ENOUGH_KEYS = 3;

/** Whether an operator's timers belong to a user function, instead of being internal to a window or a join. */
function hasOwnTimers({ operator, timers }: History): boolean {
  return timers.length > 0 && !operator.window && !operator.interval;
}

/** Detects that the input ended while a window or a timer waited for the clock. */
export const clockCutShort: Detector = function* (context) {
  const { formatter, history, end, words } = context;
  const { operator, timers, endedAt } = history;
  if (endedAt === Infinity) return undefined;
  const ended = formatter.when(endedAt);
  if (operator.window?.trigger.kind === "clock") {
    const windows = waitingWindows(history, end).filter((window) => window.end < Infinity);
    const [window] = windows;
    return (
      window && cutShort(context, window, windows.at(-1)!.end, words.clockCutShort(formatter.window(window), ended))
    );
  }
  if (isTableOperator(operator)) return undefined;
  const pending = yield* indicesWhere(
    timers.length,
    (timer) => !timers.isEventTime[timer] && timers.endedAt(timer) === Infinity,
  );
  const lost =
    pending.length > 0 ? yield* rowsLeftTo(history, new Set(pending.map((timer) => timers.key[timer]!)), end) : [];
  const arrival = history.arrivals.get(lost[0] ?? NONE);
  if (!arrival) return undefined;
  const timer = timers.get(pending.find((each) => timers.key[each] === history.arrivals.key[arrival.row])!)!;
  const last = pending.reduce((latest, each) => Math.max(latest, timers.time[each]!), timer.time);
  const wording = words.timersCutShort(lost.length, formatter.record(arrival), timerName(formatter, timer), ended);
  return { ...cutShort(context, timer, last, wording), kind: "timersCutShort" };
};

function cutShort(
  { formatter, history }: DetectorContext,
  item: WindowLife | Timer,
  last: number,
  wording: Pick<Found, "title" | "body">,
): Found {
  const millis = Math.max(1, Math.ceil((last - formatter.trace.moments.timeOf(history.endedAt)) / 1000)) * 1000;
  return {
    kind: "clockCutShort",
    subject: item.id,
    fix: { kind: "wait", millis, goals: [{ kind: "fires", item }] },
    ...wording,
  };
}

/** The rows of these keys that were still held at the end, and are in no result. */
function* rowsLeftTo(history: History, keys: ReadonlySet<number>, end: number): Work<number[]> {
  const { operator, arrivals } = history;
  yield* ledgerOf.ahead(history);
  const isHeld = (row: number): boolean =>
    operator.window
      ? arrivals.get(row)!.memberships.some(({ counted, removal }) => !counted && !removal)
      : memoryOf(history).keptUntil[row] === Infinity;
  const rows = yield* indicesWhere(arrivals.length, (row) => keys.has(arrivals.key[row]!));
  return yield* filtering(rows, (row) => isHeld(row) && accountOf(history, arrivals.get(row)!, end) === "neverEmitted");
}

/** Detects a row behind the watermark that sets a timer that has already fired, which gives a second result. */
export const timerFiresAgain: Detector = function* ({ formatter, history, words }) {
  const { timers, arrivals, steps } = history;
  if (!hasOwnTimers(history)) return undefined;
  const isSetBehind = (timer: number): boolean => {
    const row = timers.setBy.rowIn(CauseKind.Arrival, timer);
    return row !== NONE && timers.time[timer]! <= steps.watermarkAt(arrivals.watermark.at(row));
  };
  const emitting = yield* indicesWhere(
    timers.length,
    (timer) => timers.isEventTime[timer] === 1 && timers.outputs.count(timer) > 0,
  );
  if (!emitting.some(isSetBehind)) return undefined;
  const firsts = new Map<string, number>();
  const nameOf = (timer: number): string => `${timers.key[timer]} ${timers.time[timer]}`;
  const repeats = yield* filtering(emitting, (timer) => {
    if (firsts.has(nameOf(timer))) return isSetBehind(timer);
    firsts.set(nameOf(timer), timer);
    return false;
  });
  const timer = timers.get(repeats[0] ?? NONE);
  if (timer?.setBy?.kind !== "arrival") return undefined;
  const first = timers.get(firsts.get(nameOf(timer.row))!)!;
  const firing = lateFiringBehind(formatter.trace, timer.setBy);
  const origin = firing
    ? words.parts.lateFiring(formatter.record(firing.cause), formatter.window(firing.window))
    : words.parts.behindWatermark(
        formatter.record(timer.setBy),
        formatter.time(timer.setBy.timestamp),
        formatter.watermark(timer.setBy.watermark),
      );
  const wording = words.timerFiresAgain(
    repeats.length,
    origin,
    timerName(formatter, timer),
    formatter.result(first.outputs[0]!),
    formatter.result(timer.outputs[0]!),
  );
  return { kind: "timerFiresAgain", subject: timer.id, ...wording };
};

/** Detects that each row sets a timer, none is deleted, and nearly all that fire find nothing to do. */
export const timersPileUp: Detector = function* ({ formatter, history, words }) {
  const { timers, timerFirings, stateChanges, keys } = history;
  if (!hasOwnTimers(history) || timerFirings.length < MANY_TIMERS) return undefined;
  if (timers.deletedAt.subarray(0, timers.length).some((moment) => moment !== NONE)) return undefined;
  const hasWritten = new Uint8Array(timers.length);
  yield* inRanges(stateChanges.length, (from, to) => {
    for (let change = from; change < to; change++)
      if (stateChanges.by.kind[change] === CauseKind.Timer) hasWritten[stateChanges.by.row.at(change)] = 1;
  });
  const idle = yield* indicesWhere(
    timers.length,
    (timer) =>
      timers.fired[timer] !== NONE &&
      !hasWritten[timer] &&
      timers.outputs.count(timer) + timers.timers.count(timer) === 0,
  );
  if (idle.length < timerFirings.length * NEARLY_EVERY_ROW) return undefined;
  const { count } = yield* peakStateOf(formatter.trace, history);
  if (count < Math.max(MANY_TIMERS, keys.length * MANY_FOR_A_KEY)) return undefined;
  const wording = words.timersPileUp(count, keys.length, idle.length, timerFirings.length);
  return { kind: "timersPileUp", subject: timers.idAt(idle[0]!), ...wording };
};

/** Detects that every timer that fires sets the next, even for a key that has had no row for a long time. */
export const timersNeverStop: Detector = function* ({ formatter, history, words }) {
  const { timers, arrivals } = history;
  if (!hasOwnTimers(history)) return undefined;
  const lastRows = yield* lastRowsOf(history);
  const rounds = new Int32Array(timers.length);
  let hasStopped = false;
  const going = yield* indicesWhere(timers.length, (timer) => {
    const parent = timers.setBy.rowIn(CauseKind.Timer, timer);
    const isAfterLastRow = timers.rowsBefore.at(timer) > lastRows[timers.key[timer]!]!;
    if (parent !== NONE && isAfterLastRow) rounds[timer] = rounds[parent]! + 1;
    hasStopped ||= timers.fired[timer] !== NONE && timers.timers.count(timer) === 0;
    const hasHadRow = lastRows[timers.key[timer]!] !== NONE;
    return hasHadRow && rounds[timer]! >= ROUNDS_WITHOUT_A_ROW && timers.endedAt(timer) === Infinity;
  });
  const goneKeys = new Set(going.map((timer) => timers.key[timer])).size;
  if (hasStopped || goneKeys < ENOUGH_KEYS) return undefined;
  const timer = timers.get(going.reduce((most, each) => (rounds[each]! > rounds[most]! ? each : most)))!;
  const wording = words.timersNeverStop(
    formatter.key(history, timer.key)!,
    formatter.record(arrivals.get(lastRows[timer.key!.index]!)!),
    rounds[timer.row]!,
    goneKeys,
  );
  return { kind: "timersNeverStop", subject: timer.id, ...wording };
};
