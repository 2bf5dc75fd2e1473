import { sum } from "d3";
import { attemptViewsOf } from "../trace/attempt-views.ts";
import type { History, Key, WindowLife } from "../trace/history.ts";
import { countBelow } from "../trace/moments.ts";
import type { SubtaskStatus } from "../trace/recovery.ts";
import type { Trace } from "../trace/trace.ts";
import { checkpointsIn } from "./recovery/checkpoint-contents.ts";
import { countsByMoment } from "./spans.ts";
import { keptCountsOf } from "./sql/kept-state.ts";
import { type StateEntry, stateEntriesOf } from "./state-entries.ts";
import { isTableOperator } from "./table-rows.ts";

/** Counts the entries outside windows at each moment, and how many of them have outlived their time to live. */
export function entryCountsOf(trace: Trace, history: History): Record<"stored" | "expired", Int32Array> {
  const { moments } = trace;
  const entries = stateEntriesOf(history, trace);
  const countsFrom = (startOf: (entry: StateEntry) => number): Int32Array =>
    countsByMoment(
      moments.last,
      entries.length,
      (index) => startOf(entries[index]!),
      (index) => entries[index]!.end,
    );
  const expiryOf = (entry: StateEntry): number =>
    canOutlive(entry)
      ? Math.max(
          entry.start,
          countBelow(moments.last + 1, (moment) => moments.timeOf(moment) < entry.expiresAt),
        )
      : Infinity;
  return {
    stored: isTableOperator(history.operator) ? keptCountsOf(history, trace) : countsFrom(({ start }) => start),
    expired: countsFrom(expiryOf),
  };
}

/** Whether an entry is known to expire at its time, although nothing removes it then. */
function canOutlive({ expiresAt, isEventTime, isEarliest }: StateEntry): boolean {
  return expiresAt < Infinity && !isEventTime && !isEarliest;
}

/** At each moment, the bytes of an operator's state in the last checkpoint that measured them, or 0 before the first. */
export function checkpointBytesOf(run: Trace, shown: number, subtask?: number): Float64Array {
  const bytes = new Float64Array(run.moments.last + 1).fill(NaN);
  for (const { trace, operator } of attemptViewsOf(run, shown)) {
    const statuses = (trace.attempts[trace.place]?.statuses ?? [])
      .filter(({ task, index }) => task === trace.job.operators[operator]!.task && index === (subtask ?? index))
      .sort((a, b) => a.ms - b.ms);
    const latest = new Map<number, SubtaskStatus>();
    let next = 0;
    for (const { ms, moment } of checkpointsIn(trace)) {
      for (; next < statuses.length && statuses[next]!.ms <= ms; next++)
        latest.set(statuses[next]!.index, statuses[next]!);
      const own = [...latest.values()];
      if (own.every(({ kind, summaries }) => kind !== "snapshot" || summaries))
        bytes[moment] = sum(own, ({ summaries }) => summaries?.find((each) => each.operator === operator)?.bytes);
    }
  }
  for (let moment = 0; moment < bytes.length; moment++)
    if (Number.isNaN(bytes[moment])) bytes[moment] = bytes[moment - 1] ?? 0;
  return bytes;
}

/** When the entries of one of a key's states expire, or else its rows. */
export interface Expiry extends Pick<StateEntry, "isEventTime" | "isEarliest"> {
  /** How many entries are still alive, and the first and last time at which one of them expires. */
  alive: number;
  first: number;
  last: number;
  /** How many entries have expired, and when the last of them did. */
  expired: number;
  expiredAt: number;
}

export interface KeyEntries {
  /** The expiries, by state name. Rows have no name. */
  expiries: Map<string | undefined, Expiry>;
  /** The entries that are rows, as rows of `arrivals`. */
  rows: number[];
}

/** The stored entries that can expire, for each of these keys at a moment. */
export function expiringAt(
  trace: Trace,
  history: History,
  keys: ReadonlySet<Key | undefined>,
  moment: number,
): Map<Key | undefined, KeyEntries> {
  const byKey = new Map(
    [...keys].map((key): [Key | undefined, KeyEntries] => [key, { expiries: new Map(), rows: [] }]),
  );
  const now = trace.moments.timeOf(moment);
  for (const entry of stateEntriesOf(history, trace)) {
    const { owner, start, end, expiresAt, isEventTime, isEarliest } = entry;
    const own = start <= moment && moment < end && expiresAt < Infinity && byKey.get(history.keyAt(entry.key));
    if (!own) continue;
    const name = typeof owner === "string" ? owner : undefined;
    if (typeof owner === "number") own.rows.push(owner);
    if (!own.expiries.has(name))
      own.expiries.set(name, {
        isEventTime,
        isEarliest,
        alive: 0,
        first: Infinity,
        last: -Infinity,
        expired: 0,
        expiredAt: -Infinity,
      });
    const expiry = own.expiries.get(name)!;
    if (canOutlive(entry) && expiresAt <= now) {
      expiry.expired++;
      expiry.expiredAt = Math.max(expiry.expiredAt, expiresAt);
    } else {
      expiry.alive++;
      expiry.first = Math.min(expiry.first, expiresAt);
      expiry.last = Math.max(expiry.last, expiresAt);
    }
  }
  return byKey;
}

/** When a window is cleaned up, on its own clock. Lateness applies only to event time. */
export function cleanUpTimeOf({ end, table }: WindowLife): number {
  const { eventTime, allowedLateness } = table.history.operator.window!;
  return end - 1 + (eventTime ? allowedLateness : 0);
}
