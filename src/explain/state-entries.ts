import { NONE } from "../trace/events.ts";
import type { History } from "../trace/history.ts";
import type { Trace } from "../trace/trace.ts";
import { inRanges, prepared, type Work } from "../trace/work.ts";
import { type Identity, identityOf } from "../types/values/identity.ts";
import { entryPutBy } from "./state-at.ts";
import { isTableOperator } from "./table-rows.ts";

/** A stored value, list item, map entry or join row, for as long as it has the same expiry time. */
export interface StateEntry {
  /** The index of the entry's key. */
  key: number;
  /** The name of the entry's state, or for a row its arrival. */
  owner: string | number;
  /** The moments at which the entry is stored and removed. */
  start: number;
  end: number;
  /** The expiry time, or Infinity if the entry does not expire. */
  expiresAt: number;
  isEventTime: boolean;
  /** Whether something that is not traced, such as a read, may postpone the expiry. */
  isEarliest: boolean;
}

/** The entries of an operator's keyed state outside windows. For SQL, only the entries that can expire are listed. */
export const stateEntriesOf = prepared(function* (history: History, trace: Trace): Work<StateEntry[]> {
  const { operator } = history;
  if (!isTableOperator(operator)) return yield* operator.interval ? joinedRowsOf(history) : cellsOf(history, trace);
  // A rank stores a count beside its rows. In any other operator, the value is all that a key has.
  const values = operator.table!.rank ? [] : yield* cellsOf(history, trace);
  return values.length > 0 ? values : yield* heldRowsOf(history);
});

/** A cell's entries, by their keys in a map, or else in the order in which they were added. */
type Cell = Map<Identity | StateEntry, StateEntry>;

/** For each history, what its cells held at its end. */
const lastCells = new WeakMap<History, Map<string, Cell>>();

function* cellsOf(history: History, trace: Trace): Work<StateEntry[]> {
  const { stateChanges: changes, operator } = history;
  const isSql = isTableOperator(operator);
  const cells = yield* carriedCellsOf(history, trace);
  const entries = [...cells.values()].flatMap((cell) => [...cell.values()]);
  function apply(row: number): void {
    const [key, moment, action] = [changes.key[row]!, changes.moment.at(row), changes.actionAt(row)];
    const { name, ttl, renewsOnRead, keepsAge, items } = changes.stateAt(row);
    if (changes.window[row] !== NONE) return;
    if (isSql ? ttl === 0 || action === "put" || action === "remove" : key === NONE) return;
    const cell = cells.get(`${key} ${name}`) ?? cells.set(`${key} ${name}`, new Map()).get(`${key} ${name}`)!;
    function remove(place: Identity | StateEntry): void {
      if (cell.has(place)) cell.get(place)!.end = moment;
      cell.delete(place);
    }
    function add(place?: Identity): void {
      const expiresAt = ttl > 0 ? trace.moments.timeOf(moment) + ttl : Infinity;
      const entry = {
        key,
        owner: name,
        start: moment,
        end: Infinity,
        expiresAt,
        isEventTime: false,
        isEarliest: renewsOnRead,
      };
      cell.set(place ?? entry, entry);
      entries.push(entry);
    }
    // A write that does not change an entry's expiry keeps the entry.
    const renews = ttl > 0 && !keepsAge;
    if (action === "add") return add();
    if (action === "remove") return remove(identityOf(changes.valueAt(row)));
    if (action === "put") {
      const place = identityOf(entryPutBy(changes, row)[0]);
      if (renews) remove(place);
      return void (cell.has(place) || add(place));
    }
    const size = action === "clear" ? 0 : (items ?? 1);
    // A list loses its oldest items first.
    for (const place of cell.keys()) {
      if (!renews && cell.size <= size) break;
      remove(place);
    }
    while (cell.size < size) add();
  }
  yield* inRanges(changes.length, (from, to) => {
    for (let row = from; row < to; row++) apply(row);
  });
  lastCells.set(history, cells);
  return entries;
}

/**
 * The entries that were restored from a savepoint. An entry keeps its expiry only if the trace shows the same time to
 * live in the new job.
 */
function* carriedCellsOf(
  { operator, earlier, stateChanges, watermarks }: History,
  trace: Trace,
): Work<Map<string, Cell>> {
  // SQL's state is listed only from the savepoint on.
  if (!earlier || isTableOperator(operator)) return new Map();
  yield* stateEntriesOf.ahead(earlier, trace.stopped!);
  const [before, now] = [ttlsOf(earlier.stateChanges), ttlsOf(stateChanges)];
  const carry = (entry: StateEntry): StateEntry => ({
    ...entry,
    start: trace.stopped!.lastMoment + 1,
    expiresAt: before.get(entry.owner) === now.get(entry.owner) ? entry.expiresAt : Infinity,
  });
  // Which keys a single subtask was given is not in the trace.
  const saved = watermarks.length === operator.parallelism ? lastCells.get(earlier) : undefined;
  return new Map(
    Array.from(saved ?? [], ([name, cell]) => [
      name,
      new Map(Array.from(cell, ([place, entry]) => [place, carry(entry)])),
    ]),
  );
}

function ttlsOf(changes: History["stateChanges"]): Map<StateEntry["owner"], number> {
  const ttls = new Map<StateEntry["owner"], number>();
  for (let row = 0; row < changes.length; row++) ttls.set(changes.stateAt(row).name, changes.stateAt(row).ttl);
  return ttls;
}

/** An interval join keeps a row until the timer for its key and its last possible partner fires. */
function* joinedRowsOf({ operator, arrivals, timers }: History): Work<StateEntry[]> {
  const [lower, upper] = operator.interval!;
  const entries: StateEntry[] = [];
  const latestTimers = new Map<string, number>();
  let timer = 0;
  yield* inRanges(arrivals.length, (from, to) => {
    for (let row = from; row < to; row++) {
      const [key, start] = [arrivals.key[row]!, arrivals.moment.at(row)];
      for (; timer < timers.length && timers.moment.at(timer) <= start; timer++)
        latestTimers.set(`${timers.key[timer]} ${timers.time[timer]}`, timer);
      if (arrivals.isLostAt(row)) continue;
      const expiresAt = arrivals.timestamp[row]! + Math.max(0, arrivals.input[row] === 0 ? upper : -lower);
      const own = latestTimers.get(`${key} ${expiresAt}`);
      const end = own === undefined ? Infinity : timers.endedAt(own);
      entries.push({ key, owner: row, start, end, expiresAt, isEventTime: true, isEarliest: false });
    }
  });
  return entries;
}

/** The rows of SQL that an interval join cleans up, or that have a time to live. Other rows wait to be used. */
function* heldRowsOf({ operator, arrivals, holds }: History): Work<StateEntry[]> {
  const isJoin = operator.table!.operator === "IntervalJoin";
  const entries: StateEntry[] = [];
  yield* inRanges(holds.length, (from, to) => {
    for (let hold = from; hold < to; hold++) {
      const [owner, expiresAt] = [holds.arrival[hold]!, holds.until[hold]!];
      if (expiresAt === Infinity || (holds.isWaitAt(hold) && !isJoin)) continue;
      const [start, end, isEventTime] = [holds.moment.at(hold), holds.endedAt(hold), holds.isEventTime[hold] === 1];
      entries.push({ key: arrivals.key[owner]!, owner, start, end, expiresAt, isEventTime, isEarliest: true });
    }
  });
  return entries;
}
