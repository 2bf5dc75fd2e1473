import { NONE } from "../trace/events.ts";
import type { History } from "../trace/history.ts";
import { countBelow } from "../trace/moments.ts";
import { CauseKind } from "../trace/tables/causes.ts";
import { Groups } from "../trace/tables/groups.ts";
import { inRanges, prepared, type Work } from "../trace/work.ts";
import { showValue } from "../types/show.ts";

// How long a function keeps anything of a row. What it does with its state cannot be traced, so this goes by the writes.

interface Memory {
  /** By row, the moment by which all the state and timers that it left were gone. `NONE` if it left none. */
  keptUntil: Float64Array;
  /** The emissions without a key, by subtask, and then those of each key. */
  results: Groups;
}

/** The key, or else the subtask, to which a row's state belongs. */
function ownerOf({ operator }: History, key: number, subtask: number): number {
  return key === NONE ? subtask : operator.parallelism + key;
}

export const memoryOf = prepared(function* (history: History): Work<Memory> {
  const { operator, keys, arrivals, stateChanges, timers, emissions } = history;
  const keptUntil = new Float64Array(arrivals.length).fill(NONE);
  if (stateChanges.length === 0 && timers.length === 0) return { keptUntil, results: Groups.EMPTY };
  const timersUntil = new Float64Array(timers.length);
  const extend = ({ kind, row }: History["timers"]["setBy"], effect: number, until: number): void => {
    const causes =
      kind[effect] === CauseKind.Arrival ? keptUntil : kind[effect] === CauseKind.Timer ? timersUntil : undefined;
    if (causes) causes[row.at(effect)] = Math.max(causes[row.at(effect)]!, until);
  };
  const writesUntil = yield* lifetimesOfWrites.ahead(history);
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
  const results = yield* Groups.of(operator.parallelism + keys.length, emissions.length, (emission) =>
    ownerOf(history, keyOf(emission), emissions.subtask[emission]!),
  );
  return { keptUntil, results };
});

/** The first result of a row's key while the function still kept something of the row, which is taken to use it. Or `NONE`. */
export function laterResultOf(history: History, row: number): number {
  const { arrivals, emissions } = history;
  const { keptUntil, results } = memoryOf(history);
  if (keptUntil[row] === NONE) return NONE;
  const owner = ownerOf(history, arrivals.key[row]!, arrivals.subtask[row]!);
  const count = results.count(owner);
  const before = countBelow(
    count,
    (index) => emissions.event.at(results.member(owner, index)) < arrivals.event.at(row),
  );
  const result = before < count ? results.member(owner, before) : NONE;
  return result !== NONE && emissions.moment.at(result) <= keptUntil[row]! ? result : NONE;
}

/** When one state of one key is next cleared, and each of its entries removed. */
interface Erasures {
  cleared: number;
  removed?: Map<string, number>;
  /** With a time to live: when it is next written, and until what time it then lives on. */
  renewal?: { at: number; until: number };
}

/**
 * By change of state, the moment at which what it wrote was erased, or `NONE` if it wrote nothing. A call that erases
 * one state and writes another may have moved the value, which then lasts as long as that other does.
 */
const lifetimesOfWrites = prepared(function* (history: History): Work<Float64Array> {
  const { stateChanges: changes, moments } = history;
  const lifetimes = new Float64Array(changes.length).fill(NONE);
  const byName = new Map<string, Map<number, Erasures>>();
  const entryOf = (key: unknown): string => showValue(key, Infinity);
  const isErasure = (change: number): boolean => ["clear", "remove"].includes(changes.actionAt(change));

  function erasuresOf(change: number): Erasures {
    const { name } = changes.stateAt(change);
    const owners = byName.get(name) ?? byName.set(name, new Map()).get(name)!;
    const owner = ownerOf(history, changes.key[change]!, changes.subtask[change]!);
    return owners.get(owner) ?? owners.set(owner, { cleared: Infinity }).get(owner)!;
  }

  function noteErasure(change: number, until: number): void {
    const erasures = erasuresOf(change);
    if (changes.actionAt(change) === "clear") erasures.cleared = until;
    else (erasures.removed ??= new Map()).set(entryOf(changes.valueAt(change)), until);
  }

  /** A write in time may carry the value on. Reads are not traced, so state that they renew is not known to expire. */
  function expiryOf(change: number): number {
    const { ttl, renewsOnRead } = changes.stateAt(change);
    if (ttl === 0 || renewsOnRead) return Infinity;
    const erasures = erasuresOf(change);
    const { renewal } = erasures;
    const at = moments.timeOf(changes.moment.at(change));
    const until = renewal && renewal.at < at + ttl ? renewal.until : at + ttl;
    erasures.renewal = { at, until };
    // It is gone just before the first moment of that time.
    return countBelow(moments.last + 1, (moment) => moments.timeOf(moment) < until) - 0.5;
  }

  function lifetimeOf(change: number): number {
    const owner = ownerOf(history, changes.key[change]!, changes.subtask[change]!);
    const { cleared = Infinity, removed } = byName.get(changes.stateAt(change).name)?.get(owner) ?? {};
    const isEntry = removed && changes.actionAt(change) === "put";
    const removal = isEntry ? removed.get(entryOf((changes.valueAt(change) as unknown[])[0])) : undefined;
    return Math.min(cleared, removal ?? Infinity, expiryOf(change));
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
      else lifetimes[change] = lifetimeOf(change);
    }
  });
  return lifetimes;
});
