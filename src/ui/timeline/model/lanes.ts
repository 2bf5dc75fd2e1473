import TinyQueue from "tinyqueue";
import { isTableOperator } from "../../../explain/table-rows.ts";
import type { Arrival, Firing, History, Key, Timer, WindowLife } from "../../../trace/history.ts";
import { sorting, visiting, type Work } from "../../../trace/work.ts";

/** A span of time in a key's lane. The spans in one slot never overlap. */
interface Stretch {
  from: number;
  to: number;
  slot: number;
}

export interface WindowBar extends Stretch {
  kind: "window";
  window: WindowLife;
}

/** A global window has no bounds to draw, so each batch of records that it fired has a bar. */
export interface BatchBar extends Stretch {
  kind: "batch";
  firings: Firing[];
}

/** A bar from the event that set a timer to the time at which it is due. */
export interface TimerBar extends Stretch {
  kind: "timer";
  timer: Timer;
  setAt: number;
}

export type Bar = WindowBar | BatchBar | TimerBar;

export interface Lane {
  key: Key | undefined;
  bars: Bar[];
  slots: number;
  /** For a lane of SQL that draws its own bars. */
  barCount?: number;
  /** The windows without bounds, whose waiting records need a bar that depends on the playhead. */
  globalWindows: WindowLife[];
}

export function* lanesOf(history: History, timeOf: (arrival: Arrival) => number, isEventTime: boolean): Work<Lane[]> {
  const lanes = new Map<Key | undefined, Lane>();
  const laneOf = (key: Key | undefined): Lane => {
    let lane = lanes.get(key);
    if (!lane) lanes.set(key, (lane = { key, bars: [], slots: 1, globalWindows: [] }));
    return lane;
  };
  const { operator, keys, arrivals } = history;
  if (operator.window && arrivals.length > 0) yield* visiting(keys.length > 0 ? keys : [undefined], laneOf);
  yield* visiting(history.windows, (window) => {
    const lane = laneOf(window.key);
    if (Number.isFinite(window.start) && history.operator.window!.eventTime === isEventTime) {
      lane.bars.push({ kind: "window", window, from: window.start, to: window.end, slot: 0 });
    } else {
      lane.globalWindows.push(window);
      for (const batch of batchesOf(window, timeOf)) lane.bars.push(batch);
    }
  });
  yield* visiting(operator.kind === "process" && !isTableOperator(operator) ? history.timers : [], (timer) => {
    if (timer.isEventTime !== isEventTime) return;
    const { setBy, time } = timer;
    const setAt = setBy?.kind === "arrival" ? timeOf(setBy) : setBy?.isEventTime === isEventTime ? setBy.time : time;
    laneOf(timer.key).bars.push({
      kind: "timer",
      timer,
      setAt,
      from: Math.min(setAt, time),
      to: Math.max(setAt, time),
      slot: 0,
    });
  });
  const shape = isEventTime === operator.window?.eventTime ? operator.window.shape : undefined;
  for (const lane of lanes.values())
    lane.slots = shape?.kind === "cumulate" ? stackBySize(lane.bars, shape) : yield* assignSlots(lane.bars);
  return [...lanes.values()];
}

function batchesOf({ firings }: WindowLife, timeOf: (arrival: Arrival) => number): BatchBar[] {
  const batches: BatchBar[] = [];
  for (const firing of firings) {
    if (!firing.span) continue;
    const [from, to] = firing.span.map(timeOf) as [number, number];
    const last = batches.at(-1);
    if (last && last.firings[0]!.span![0] === firing.span[0]) {
      last.firings.push(firing);
      last.to = to;
    } else batches.push({ kind: "batch", firings: [firing], from, to, slot: 0 });
  }
  return batches;
}

/** Each cumulating window lies below the one that it grows from. Returns how many slots are needed. */
function stackBySize(bars: readonly Bar[], { step }: { step: number }): number {
  for (const bar of bars) bar.slot = Math.max(0, Math.round((bar.to - bar.from) / step) - 1);
  return bars.reduce((slots, { slot }) => Math.max(slots, slot + 1), 1);
}

/**
 * Returns how many slots are needed. A session has the slot of the session that it will merge into, so it grows in
 * place.
 */
function* assignSlots(bars: readonly Bar[]): Work<number> {
  const lasting = yield* sorting(
    bars.filter((bar) => bar.kind !== "window" || !bar.window.merge),
    (a, b) => a.from - b.from || a.to - b.to,
  );
  const occupied = new TinyQueue<Bar>([], (a, b) => a.to - b.to);
  const free = new TinyQueue<number>();
  const heirs = new Map<WindowLife, number>();
  let slots = 0;
  yield* visiting(lasting, (bar) => {
    // A window's end is not part of it, but a batch's last record and a timer's flag are.
    const isOver = (other: Bar | undefined): boolean =>
      other !== undefined && (other.kind === "window" ? other.to <= bar.from : other.to < bar.from);
    while (isOver(occupied.peek())) free.push(occupied.pop()!.slot);
    bar.slot = free.pop() ?? slots++;
    occupied.push(bar);
    if (bar.kind === "window" && bar.window.parts.length > 0) heirs.set(bar.window, bar.slot);
  });
  for (const bar of bars) if (bar.kind === "window" && bar.window.merge) bar.slot = heirs.get(bar.window.heir) ?? 0;
  return Math.max(slots, 1);
}
