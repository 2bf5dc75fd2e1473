import { NONE } from "../trace/events.ts";
import type { Arrival, History, Key, Timer, WindowLife } from "../trace/history.ts";
import { countUpTo, latestBy } from "../trace/moments.ts";
import type { Table } from "../trace/tables/table.ts";
import type { Trace } from "../trace/trace.ts";
import { heldIn } from "../trace/window-contents.ts";
import { identityOf } from "../types/values/identity.ts";
import { countsByMoment } from "./spans.ts";
import { isTableOperator } from "./table-rows.ts";

/** What belongs to a key, or to one of its windows. */
export interface ScopeState {
  /** The state's values, by state name. */
  cells: Map<string, unknown>;
  timers: Timer[];
}

export interface OpenWindow extends ScopeState {
  window: WindowLife;
  records: number;
  /** One value for an incremental window, and otherwise its first records. The trace has no accumulator of SQL. */
  contents: unknown[];
  /** The rows of a SQL window that keeps them. */
  rows: Arrival[];
}

export interface KeyState extends ScopeState {
  windows: OpenWindow[];
}

const MOST_RECORDS_SHOWN = 20;

/**
 * What an operator holds at a moment for each of these keys. The key `undefined` stands for broadcast state and unkeyed
 * windows.
 */
export function stateAt(
  trace: Trace,
  history: History,
  keys: ReadonlySet<Key | undefined>,
  moment: number,
): Map<Key | undefined, KeyState> {
  const states = new Map(
    [...keys].map((key): [Key | undefined, KeyState] => [key, { cells: new Map(), timers: [], windows: [] }]),
  );
  const { windows, timers, stateChanges, earlier } = history;
  const saved = earlier && stateAt(trace.stopped!, earlier, keys, trace.stopped!.lastMoment);
  // Lists of operator state are redistributed on restore, and the trace records the result.
  for (const [key, { cells }] of saved ?? []) states.get(key)!.cells = cells;
  const open = new Map<number, ScopeState>();
  for (let row = 0, end = countUpTo(windows, moment); row < end; row++) {
    if (windows.closedAt(row) <= moment || !keys.has(history.keyAt(windows.key[row]!))) continue;
    const window = windows.get(row)!;
    const held: OpenWindow = { window, cells: new Map(), timers: [], ...contentsAt(trace, history, window, moment) };
    const before = saved
      ?.get(window.key)!
      .windows.find((each) => each.window.start === window.start && each.window.end === window.end);
    if (before && history.carried.has(row)) held.cells = before.cells;
    const isUnchanged =
      before && history.carried.has(row) && held.records === before.records && countUpTo(window.calls, moment) === 0;
    if (isUnchanged && history.operator.window!.isIncremental) held.contents = before.contents;
    states.get(window.key)!.windows.push(held);
    open.set(row, held);
  }
  const ownerOf = ({ key, window }: typeof timers | typeof stateChanges, row: number): ScopeState | undefined =>
    window[row] === NONE ? states.get(history.keyAt(key[row]!)) : open.get(window[row]!);
  for (let row = 0, end = countUpTo(timers, moment); row < end; row++)
    if (timers.endedAt(row) > moment) ownerOf(timers, row)?.timers.push(timers.get(row)!);
  // The cells of SQL's operators mean little as they are, and `sql/kept-state.ts` reads them.
  const changeCount = isTableOperator(history.operator) ? 0 : countUpTo(stateChanges, moment);
  for (let row = 0; row < changeCount; row++) {
    const owner = ownerOf(stateChanges, row);
    if (owner) apply(owner.cells, stateChanges, row);
  }
  for (const state of states.values()) state.windows.sort((a, b) => a.window.end - b.window.end);
  return states;
}

function contentsAt(
  trace: Trace,
  history: History,
  window: WindowLife,
  moment: number,
): Pick<OpenWindow, "records" | "contents" | "rows"> {
  const held = heldIn(window, moment);
  if (isTableOperator(history.operator)) {
    const rows = history.operator.window!.isIncremental ? [] : held.map(({ arrival }) => arrival);
    return { records: held.length, contents: [], rows };
  }
  const values = held.slice(0, MOST_RECORDS_SHOWN).map(({ arrival }) => trace.valueOf(arrival.record));
  if (!history.operator.window!.isIncremental || held.length === 0)
    return { records: held.length, contents: values, rows: [] };
  const folding = latestBy(
    window.calls.filter(({ name }) => name === "reduce" || name === "add" || name === "merge"),
    moment,
  );
  // A reduce is not called for the first record, nor for the first after a purge.
  const isFolded = folding && (folding.name !== "reduce" || held.length > 1);
  return { records: held.length, contents: isFolded ? [folding.result!()] : values, rows: [] };
}

function apply(cells: ScopeState["cells"], changes: History["stateChanges"], row: number): void {
  const [{ name }, action] = [changes.stateAt(row), changes.actionAt(row)];
  const value = (): unknown => changes.valueAt(row);
  if (action === "clear") return void cells.delete(name);
  if (action === "set") return void cells.set(name, value());
  if (action === "add") {
    const list = cells.get(name);
    return void (Array.isArray(list) ? list.push(value()) : cells.set(name, [value()]));
  }
  const map = (cells.get(name) ?? cells.set(name, new Map()).get(name)) as Map<unknown, unknown>;
  const [given, item] = action === "put" ? entryPutBy(changes, row) : [value()];
  const key =
    typeof given === "object"
      ? ([...map.keys()].find((known) => identityOf(known) === identityOf(given)) ?? given)
      : given;
  if (action === "put") map.set(key, item);
  else map.delete(key);
}

/**
 * Reads the entry that a map write put. For an entry that was too large to keep, only a plain key can be read from the
 * start of its text.
 */
export function entryPutBy(changes: History["stateChanges"], row: number): [key: unknown, value: unknown] {
  const entry = changes.valueAt(row);
  if (typeof entry !== "string") return entry as [unknown, unknown];
  const [, key, rest] = /^\[("(?:[^"\\]|\\.)*"|-?\d+(?:\.\d+)?), (.*)$/s.exec(entry) ?? [];
  return key === undefined ? [entry, "…"] : [JSON.parse(key), rest];
}

export type Load = Record<"windows" | "records" | "timers", Int32Array>;

/** How many windows, records in windows and timers an operator holds at each moment. */
export function loadOf(trace: Trace, { windows, memberships, timers, carried }: History): Load {
  const series = (table: Table<unknown>, endOf: (row: number) => number): Int32Array =>
    countsByMoment(trace.moments.last, table.length, (row) => table.moment.at(row), endOf);
  const records = series(memberships, (row) => memberships.removedAt(row));
  const changes = new Int32Array(carried.size > 0 ? records.length + 1 : 0);
  for (const [row, own] of carried) {
    for (const { removal } of own) {
      changes[windows.moment.at(row)]!++;
      changes[Math.min(windows.closedAt(row), removal?.moment ?? Infinity, records.length)]!--;
    }
  }
  for (let moment = 0, held = 0; moment < changes.length - 1; moment++) records[moment]! += held += changes[moment]!;
  return {
    windows: series(windows, (row) => windows.closedAt(row)),
    records,
    timers: series(timers, (row) => timers.endedAt(row)),
  };
}
