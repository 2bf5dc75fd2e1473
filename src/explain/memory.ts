import { NONE } from "../trace/events.ts";
import type { History } from "../trace/history.ts";
import { countBelow } from "../trace/moments.ts";
import { CauseKind } from "../trace/tables/causes.ts";
import { Groups } from "../trace/tables/groups.ts";
import { inRanges, prepared, type Work } from "../trace/work.ts";
import { showValue } from "../types/text/show.ts";

// How long a function keeps anything of a row. What it does with its state cannot be traced, so this is inferred from
// the writes.

interface Memory {
  /** For each row, the moment by which all the state and timers that it left were gone, or `NONE` if it left none. */
  keptUntil: Float64Array;
  /** The emissions, grouped by subtask if they have no key, and otherwise by key. */
  results: Groups;
  /** Like `results`, but only the emissions that a row caused. */
  resultsOfRows: Groups;
  /** For each row, the row whose timers it waits for (itself, or an earlier row in the same map entry), or `NONE`. */
  timedBy: Int32Array;
  /** For each row, the timer that erased what it wrote, or `NONE`. */
  erasedBy: Int32Array;
}

/** The key, or else the subtask, to which a row's state belongs. */
function ownerOf({ operator }: History, key: number, subtask: number): number {
  return key === NONE ? subtask : operator.parallelism + key;
}

const entryOf = (key: unknown): string => showValue(key, Infinity);

export const memoryOf = prepared(function* (history: History): Work<Memory> {
  const { operator, keys, arrivals, stateChanges, timers, emissions } = history;
  const keptUntil = new Float64Array(arrivals.length).fill(NONE);
  const [timedBy, erasedBy] = [0, 1].map(() => new Int32Array(timers.length && arrivals.length).fill(NONE)) as [
    Int32Array,
    Int32Array,
  ];
  if (stateChanges.length === 0 && timers.length === 0)
    return { keptUntil, results: Groups.EMPTY, resultsOfRows: Groups.EMPTY, timedBy, erasedBy };
  const timersUntil = new Float64Array(timers.length);
  const extend = ({ kind, row }: History["timers"]["setBy"], effect: number, until: number): void => {
    const causes =
      kind[effect] === CauseKind.Arrival ? keptUntil : kind[effect] === CauseKind.Timer ? timersUntil : undefined;
    if (causes) causes[row.at(effect)] = Math.max(causes[row.at(effect)]!, until);
  };
  const { lifetimes: writesUntil, erasers } = yield* lifetimesOfWrites.ahead(history);
  if (timers.length > 0) yield* findTimers(history, erasers, { timedBy, erasedBy });
  yield* inRanges(stateChanges.length, (from, to) => {
    for (let change = from; change < to; change++) extend(stateChanges.by, change, writesUntil[change]!);
  });
  // A timer that sets another hands its row on, so the later ones are settled first.
  yield* inRanges(timers.length, (from, to) => {
    for (let timer = timers.length - 1 - from; timer > timers.length - 1 - to; timer--)
      extend(timers.setBy, timer, Math.max(timers.endedAt(timer), timersUntil[timer]!));
  });

  const { kind, row } = emissions.cause;
  function keyOf(emission: number): number {
    if (kind[emission] === CauseKind.Arrival) return arrivals.key[row.at(emission)]!;
    return kind[emission] === CauseKind.Timer ? timers.key[row.at(emission)]! : NONE;
  }
  const owners = operator.parallelism + keys.length;
  const ownerAt = (emission: number): number => ownerOf(history, keyOf(emission), emissions.subtask[emission]!);
  const results = yield* Groups.of(owners, emissions.length, ownerAt);
  const resultsOfRows = yield* Groups.of(owners, timers.length && emissions.length, (emission) =>
    kind[emission] === CauseKind.Arrival ? ownerAt(emission) : NONE,
  );
  return { keptUntil, results, resultsOfRows, timedBy, erasedBy };
});

function* findTimers(
  history: History,
  erasers: Int32Array,
  { timedBy, erasedBy }: Pick<Memory, "timedBy" | "erasedBy">,
): Work {
  const { arrivals, stateChanges: changes } = history;
  yield* inRanges(arrivals.length, (from, to) => {
    for (let row = from; row < to; row++) if (arrivals.timers.count(row) > 0) timedBy[row] = row;
  });
  // A timer that is set again leaves no trace. Rows in the same map entry are assumed to share their timers.
  const latestPuts = new Map<string, number>();
  function noteWrite(change: number, row: number): void {
    const eraser = erasers[change]!;
    if (eraser !== NONE && erasedBy[row] === NONE) erasedBy[row] = changes.by.rowIn(CauseKind.Timer, eraser);
    if (changes.actionAt(change) !== "put") return;
    const owner = ownerOf(history, changes.key[change]!, changes.subtask[change]!);
    const entry = `${owner} ${changes.stateAt(change).name} ${entryOf((changes.valueAt(change) as unknown[])[0])}`;
    const earlier = latestPuts.get(entry);
    if (timedBy[row] === NONE && earlier !== undefined && erasers[earlier] === eraser)
      timedBy[row] = timedBy[changes.by.row.at(earlier)]!;
    latestPuts.set(entry, change);
  }
  function noteRange(from: number, to: number): void {
    for (let change = from; change < to; change++)
      if (changes.by.kind[change] === CauseKind.Arrival) noteWrite(change, changes.by.row.at(change));
  }
  yield* inRanges(changes.length, noteRange, 512);
}

/**
 * The first result of a row's key while the function still kept something of the row, or `NONE`. That result is assumed
 * to use the row. A row that has a timer is not in what other timers emit, unless one of them erased it.
 */
export function laterResultOf(history: History, row: number): number {
  const { arrivals, emissions, timers } = history;
  const { keptUntil, results, resultsOfRows, timedBy, erasedBy } = memoryOf(history);
  if (keptUntil[row] === NONE) return NONE;
  const owner = ownerOf(history, arrivals.key[row]!, arrivals.subtask[row]!);
  const isEarlier = (result: number): boolean => emissions.event.at(result) < arrivals.event.at(row);
  function nextIn(groups: Groups): number {
    const before = countBelow(groups.count(owner), (index) => isEarlier(groups.member(owner, index)));
    return before < groups.count(owner) ? groups.member(owner, before) : NONE;
  }
  const setter = timedBy[row] ?? NONE;
  const own =
    setter === NONE ? [] : [...arrivals.timers.items(setter, timers).map((timer) => timer.row), erasedBy[row]!];
  const candidates = [
    nextIn(setter === NONE ? results : resultsOfRows),
    ...own.map((timer) => (timer === NONE ? NONE : firstResultOf(history, timer))),
  ].filter((result) => result !== NONE && !isEarlier(result) && emissions.moment.at(result) <= keptUntil[row]!);
  return candidates.length > 0 ? Math.min(...candidates) : NONE;
}

/** The first result of a timer, or else of the timers that it set in turn. */
function firstResultOf({ timers }: History, first: number): number {
  let timer = first;
  while (timer !== NONE && timers.outputs.count(timer) === 0) timer = timers.timers.first(timer);
  return timer === NONE ? NONE : timers.outputs.first(timer);
}

interface Erasure {
  moment: number;
  /** The erasure's row in `stateChanges`. */
  change: number;
}

const NEVER_ERASED: Erasure = { moment: Infinity, change: NONE };

/** When one state of one key is next cleared, and each of its entries removed. */
interface Erasures {
  cleared: Erasure;
  removed?: Map<string, Erasure>;
  /** For state with a time to live, when it is next written and until what time it then lives. */
  renewal?: { at: number; until: number };
}

/**
 * For each state change, the moment at which its value was erased and the change that erased it, or `NONE` if it wrote
 * nothing. A call that erases one state and writes another may have moved the value, which then lasts as long as the
 * other state.
 */
const lifetimesOfWrites = prepared(function* (
  history: History,
): Work<{ lifetimes: Float64Array; erasers: Int32Array }> {
  const { stateChanges: changes, moments } = history;
  const lifetimes = new Float64Array(changes.length).fill(NONE);
  const erasers = new Int32Array(changes.length).fill(NONE);
  const byName = new Map<string, Map<number, Erasures>>();
  const isErasure = (change: number): boolean => ["clear", "remove"].includes(changes.actionAt(change));

  function erasuresOf(change: number): Erasures {
    const { name } = changes.stateAt(change);
    const owners = byName.get(name) ?? byName.set(name, new Map()).get(name)!;
    const owner = ownerOf(history, changes.key[change]!, changes.subtask[change]!);
    return owners.get(owner) ?? owners.set(owner, { cleared: NEVER_ERASED }).get(owner)!;
  }

  function noteErasure(change: number, until: number): void {
    const erasures = erasuresOf(change);
    if (changes.actionAt(change) === "clear") erasures.cleared = { moment: until, change };
    else (erasures.removed ??= new Map()).set(entryOf(changes.valueAt(change)), { moment: until, change });
  }

  /**
   * When a written value expires. A write before then may renew it. Reads are not traced, so state that reads renew is
   * not known to expire.
   */
  function expiryOf(change: number): number {
    const { ttl, renewsOnRead } = changes.stateAt(change);
    if (ttl === 0 || renewsOnRead) return Infinity;
    const erasures = erasuresOf(change);
    const { renewal } = erasures;
    const at = moments.timeOf(changes.moment.at(change));
    const until = renewal && renewal.at < at + ttl ? renewal.until : at + ttl;
    erasures.renewal = { at, until };
    // The value is gone just before the first moment of that time.
    return countBelow(moments.last + 1, (moment) => moments.timeOf(moment) < until) - 0.5;
  }

  function noteWrite(change: number): void {
    const owner = ownerOf(history, changes.key[change]!, changes.subtask[change]!);
    const { cleared = NEVER_ERASED, removed } = byName.get(changes.stateAt(change).name)?.get(owner) ?? {};
    const isEntry = removed && changes.actionAt(change) === "put";
    const removal = isEntry ? removed.get(entryOf((changes.valueAt(change) as unknown[])[0])) : undefined;
    const next = removal && (cleared === NEVER_ERASED || removal.change < cleared.change) ? removal : cleared;
    lifetimes[change] = Math.min(next.moment, expiryOf(change));
    erasers[change] = next.change;
  }

  const { kind, row } = changes.by;
  let call: number[] = [];
  function endCall(): void {
    const erasures = call.filter(isErasure);
    if (erasures.length > 0 && erasures.length < call.length) {
      const erased = new Set(erasures.map((change) => changes.stateAt(change).name));
      const elsewhere = call.filter((change) => !erased.has(changes.stateAt(change).name));
      const until = elsewhere.reduce((latest, change) => Math.max(latest, lifetimes[change]!), NONE);
      for (const change of until === NONE ? [] : erasures) noteErasure(change, until);
    }
    call = [];
  }
  yield* inRanges(changes.length, (from, to) => {
    for (let change = changes.length - 1 - from; change > changes.length - 1 - to; change--) {
      if (kind[change] !== kind[change + 1] || (call.length > 0 && row.at(change) !== row.at(change + 1))) endCall();
      call.push(change);
      if (isErasure(change)) noteErasure(change, changes.moment.at(change));
      else noteWrite(change);
    }
  });
  return { lifetimes, erasers };
});
