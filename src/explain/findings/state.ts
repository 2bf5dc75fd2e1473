import { group, max } from "d3";
import { NONE } from "../../trace/events.ts";
import type { History } from "../../trace/history.ts";
import { filtering, inRanges, type Work } from "../../trace/work.ts";
import { stateEntriesOf } from "../state-entries.ts";
import type { Detector } from "./finding.ts";

// These detectors find state that only grows.

/** Up to this many entries, state that only grows may just be small. */
export const ENOUGH_ENTRIES = 5;
export const NEARLY_EVERY_ROW = 0.8;

export const globalWindowGrows: Detector = ({ history: { operator, arrivals, windows }, words }) =>
  operator.window?.trigger.kind === "never" && windows.length > 0
    ? { kind: "globalWindowGrows", subject: windows.idAt(0), ...words.globalWindowGrows(arrivals.length) }
    : undefined;

/** Detects state that is never cleared. A key with a pending timer is left out, since the timer may clear its state. */
export const stateLeaks: Detector = function* ({ formatter, history, end, words }) {
  const { operator, arrivals, timers, stateChanges, keys } = history;
  if (operator.kind === "reduce" || stateChanges.length === 0) return undefined;
  const isAwaited = new Uint8Array(keys.length);
  yield* inRanges(timers.length, (from, to) => {
    for (let timer = from; timer < to; timer++)
      if (timers.window[timer] === NONE && timers.endedAt(timer) > end) isAwaited[timers.key[timer]!] = 1;
  });
  const lastRows = yield* lastRowsOf(history);
  const lasting = yield* filtering(
    yield* stateEntriesOf.ahead(history, formatter.trace),
    ({ expiresAt }) => expiresAt === Infinity,
  );
  for (const [name, entries] of group(lasting, ({ owner }) => String(owner))) {
    const left = yield* filtering(entries, (entry) => entry.end > end && !isAwaited[entry.key]);
    const isByKey = new Set(left.map(({ key }) => key)).size === left.length;
    const longestStay = max(entries, (entry) => (entry.end <= end ? entry.end - entry.start : undefined));
    if (longestStay === undefined) {
      const grows = left.length >= Math.max(entries.length, ENOUGH_ENTRIES, arrivals.length * NEARLY_EVERY_ROW);
      if (grows) return { kind: "stateGrows", ...words.stateGrows(name, left.length, isByKey) };
      continue;
    }
    // An entry that is not much older than the longest-lived cleared entry may still be cleared.
    const isOld = (moment: number): boolean => end - moment > 2 * longestStay;
    const isInUse = (key: number): boolean =>
      isByKey && lastRows[key] !== NONE && !isOld(arrivals.moment.at(lastRows[key]!));
    const stale = yield* filtering(left, ({ key, start }) => isOld(start) && !isInUse(key));
    if (stale.length < ENOUGH_ENTRIES) continue;
    const { key, start } = stale[0]!;
    const writer = arrivals.findByRow((row) => arrivals.key[row] === key && arrivals.moment.at(row) === start);
    const wording = words.stateLeftBehind(
      name,
      stale.length,
      formatter.key(history, keys[key])!,
      formatter.when(start),
    );
    return { kind: "stateLeftBehind", subject: writer?.id, ...wording };
  }
  return undefined;
};

/** Each key's last arrival, or `NONE`. */
export function* lastRowsOf({ arrivals, keys }: History): Work<Int32Array> {
  const lastRows = new Int32Array(keys.length).fill(NONE);
  yield* inRanges(arrivals.length, (from, to) => {
    for (let row = from; row < to; row++) if (arrivals.key[row] !== NONE) lastRows[arrivals.key[row]!] = row;
  });
  return lastRows;
}
