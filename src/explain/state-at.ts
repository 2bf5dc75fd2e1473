import type { History, Key, StateChange, Timer, WindowLife } from "../trace/history.ts";
import { countUpTo, latestBy } from "../trace/moments.ts";
import type { Trace } from "../trace/trace.ts";
import { entrantsOf, isHeldAt } from "../trace/window-contents.ts";
import { identityOf } from "../types/identity.ts";

/** What belongs to a key, or to one of its windows. */
export interface Holdings {
  /** By name. */
  cells: Map<string, unknown>;
  timers: Timer[];
}

export interface OpenWindow extends Holdings {
  window: WindowLife;
  records: number;
  /** One value for an incremental window, and otherwise its first records. */
  contents: unknown[];
}

export interface KeyState extends Holdings {
  windows: OpenWindow[];
}

const MOST_RECORDS_SHOWN = 20;

const isOpenAt = ({ moment: opened, merge, expiry }: WindowLife, moment: number): boolean =>
  opened <= moment && ((merge ?? expiry)?.moment ?? Infinity) > moment;
const endOf = ({ fired, deletedAt }: Timer): number => fired?.moment ?? deletedAt;

/** What an operator holds at a moment for each of these keys. No key stands for broadcast state and unkeyed windows. */
export function stateAt(
  trace: Trace,
  history: History,
  keys: ReadonlySet<Key | undefined>,
  moment: number,
): Map<Key | undefined, KeyState> {
  const states = new Map(
    [...keys].map((key): [Key | undefined, KeyState] => [key, { cells: new Map(), timers: [], windows: [] }]),
  );
  const open = new Map<WindowLife | undefined, Holdings>();
  for (const window of history.windows) {
    if (!keys.has(window.key) || !isOpenAt(window, moment)) continue;
    const held: OpenWindow = { window, cells: new Map(), timers: [], ...contentsAt(trace, history, window, moment) };
    states.get(window.key)!.windows.push(held);
    open.set(window, held);
  }
  const ownerOf = ({ key, window }: Timer | StateChange): Holdings | undefined =>
    window ? open.get(window) : states.get(key);
  for (const timer of history.timers)
    if (timer.moment <= moment && endOf(timer) > moment) ownerOf(timer)?.timers.push(timer);
  for (const change of history.stateChanges.slice(0, countUpTo(history.stateChanges, moment))) {
    const owner = ownerOf(change);
    if (owner) apply(owner.cells, change);
  }
  for (const { windows } of states.values()) windows.sort((a, b) => a.window.end - b.window.end);
  return states;
}

function contentsAt(
  trace: Trace,
  history: History,
  window: WindowLife,
  moment: number,
): Pick<OpenWindow, "records" | "contents"> {
  const held = entrantsOf(window, moment).filter((membership) => isHeldAt(membership, moment));
  const values = held.slice(0, MOST_RECORDS_SHOWN).map(({ arrival }) => trace.valueOf(arrival.record));
  if (!history.operator.window!.isIncremental || held.length === 0) return { records: held.length, contents: values };
  const folding = latestBy(
    window.calls.filter(({ name }) => name === "reduce" || name === "add" || name === "merge"),
    moment,
  );
  // A reduce is not called for the first record, nor for the first after a purge.
  const isFolded = folding && (folding.name !== "reduce" || held.length > 1);
  return { records: held.length, contents: isFolded ? [folding.result!()] : values };
}

function apply(cells: Holdings["cells"], { name, action, value }: StateChange): void {
  if (action === "clear") return void cells.delete(name);
  if (action === "set") return void cells.set(name, value());
  if (action === "add") {
    const list = cells.get(name);
    return void (Array.isArray(list) ? list.push(value()) : cells.set(name, [value()]));
  }
  const map = (cells.get(name) ?? cells.set(name, new Map()).get(name)) as Map<unknown, unknown>;
  const [given, item] = action === "put" ? (value() as [unknown, unknown]) : [value()];
  const key =
    typeof given === "object"
      ? ([...map.keys()].find((known) => identityOf(known) === identityOf(given)) ?? given)
      : given;
  if (action === "put") map.set(key, item);
  else map.delete(key);
}

export type Load = Record<"windows" | "records" | "timers", Int32Array>;

/** How many windows, records in windows and timers an operator holds at each moment. */
export function loadOf(trace: Trace, { windows, timers }: History): Load {
  const series = <T extends { moment: number }>(
    lists: readonly (readonly T[])[],
    endOfItem: (item: T) => number | undefined,
  ): Int32Array => {
    const counts = new Int32Array(trace.moments.last + 1);
    for (const items of lists) {
      for (const item of items) {
        const end = endOfItem(item) ?? Infinity;
        counts[item.moment]!++;
        if (end < counts.length) counts[end]!--;
      }
    }
    for (let moment = 1; moment < counts.length; moment++) counts[moment]! += counts[moment - 1]!;
    return counts;
  };
  return {
    windows: series([windows], ({ merge, expiry }) => (merge ?? expiry)?.moment),
    records: series(
      windows.map(({ memberships }) => memberships),
      ({ removal }) => removal?.moment,
    ),
    timers: series([timers], endOf),
  };
}
