import { NONE } from "../../trace/events.ts";
import type { Arrival, History, Key } from "../../trace/history.ts";
import { countUpTo } from "../../trace/moments.ts";
import type { Trace } from "../../trace/trace.ts";
import { inRanges, prepared, type Work } from "../../trace/work.ts";
import type { Formatter } from "../formatter.ts";
import { showSqlValue } from "../sql-values.ts";
import { sqlWordsOf } from "./words.ts";

// What an operator of SQL holds outside windows.

/** One part of a key's state: some rows, or else a value. */
export interface KeptPart {
  name: string;
  rows: Arrival[];
  value?: string;
}

/** How many rows or groups an operator holds at each moment. */
export const keptCountsOf = prepared(function* (history: History, trace: Trace): Work<Int32Array> {
  const { holds, stateChanges, keys, operator } = history;
  const counts = new Int32Array(trace.moments.last + 1);
  yield* inRanges(holds.length, (from, to) => {
    for (let hold = from; hold < to; hold++) {
      counts[holds.moment.at(hold)]!++;
      if (holds.endedAt(hold) < counts.length) counts[holds.endedAt(hold)]!--;
    }
  });
  const cell = operator.table?.operator === "GroupAggregate" ? "result" : "emitted";
  const isThere = new Uint8Array(keys.length + 1);
  yield* inRanges(stateChanges.length, (from, to) => {
    for (let change = from; change < to; change++) {
      if (stateChanges.stateAt(change).name !== cell) continue;
      const [key, isSet] = [stateChanges.key[change]! + 1, Number(stateChanges.actionAt(change) === "set")];
      counts[stateChanges.moment.at(change)]! += isSet - isThere[key]!;
      isThere[key] = isSet;
    }
  });
  for (let moment = 1; moment < counts.length; moment++) counts[moment]! += counts[moment - 1]!;
  return counts;
});

/** The parts of these keys' state at a moment. */
export function keptAt(
  formatter: Formatter,
  history: History,
  keys: ReadonlySet<Key | undefined>,
  moment: number,
): Map<Key | undefined, KeptPart[]> {
  const { arrivals, holds, frames, stateChanges, operator } = history;
  const table = operator.table!;
  const names = sqlWordsOf(formatter).state;
  const parts = new Map([...keys].map((key) => [key, new Map<string, KeptPart>()]));
  const partsAt = (key: number): Map<string, KeptPart> | undefined => parts.get(history.keyAt(key));

  for (let hold = 0, end = countUpTo(holds, moment); hold < end; hold++) {
    const row = holds.arrival[hold]!;
    const own = holds.endedAt(hold) > moment && partsAt(arrivals.key[row]!);
    if (!own) continue;
    const name = names[nameOfHeld(history, hold)];
    (own.get(name) ?? own.set(name, { name, rows: [] }).get(name)!).rows.push(arrivals.get(row)!);
  }

  const latestFrames = new Map<number, number>();
  for (let frame = 0, end = countUpTo(frames, moment); frame < end; frame++)
    latestFrames.set(arrivals.key[frames.arrival[frame]!]!, frame);
  for (const [key, row] of latestFrames) {
    if (!partsAt(key) || isFrameForgotten(history, key, frames.idAt(row), moment)) continue;
    const { size, rows } = frames.get(row)!;
    const part =
      table.frame!.preceding === undefined ? { rows: [], value: names.folded(size) } : { rows: rows.slice(0, size) };
    partsAt(key)!.set(names.frame, { name: names.frame, ...part });
  }

  const latestValues = new Map<string, number>();
  for (let change = 0, end = countUpTo(stateChanges, moment); change < end; change++)
    if (partsAt(stateChanges.key[change]!))
      latestValues.set(`${stateChanges.key[change]} ${stateChanges.stateAt(change).name}`, change);
  for (const change of latestValues.values()) {
    const part = stateChanges.actionAt(change) === "set" && valuePart(formatter, history, change);
    if (part) partsAt(stateChanges.key[change]!)!.set(part.name, part);
  }
  return new Map([...parts].map(([key, own]) => [key, [...own.values()]]));
}

function nameOfHeld(
  { operator, arrivals, holds }: History,
  hold: number,
): "versions" | "left" | "right" | "waiting" | "table" | "rows" {
  const { operator: kind, joinType } = operator.table!;
  const isLeft = arrivals.input[holds.arrival[hold]!] === 0;
  if (kind === "TemporalJoin" && !isLeft) return "versions";
  if (kind === "Join" || kind === "IntervalJoin") return isLeft ? "left" : "right";
  return holds.isWaitAt(hold) ? "waiting" : joinType ? "table" : "rows";
}

/** A timer that fires after a partition's last frame, and leaves no other, is the one that clears it. */
function isFrameForgotten({ timers, timerFirings }: History, key: number, frame: number, moment: number): boolean {
  let hasFired = false;
  for (let timer = 0, end = countUpTo(timers, moment); timer < end; timer++) {
    if (timers.key[timer] !== key) continue;
    if (timers.endedAt(timer) > moment) return false;
    hasFired ||= timers.fired[timer] !== NONE && timerFirings.idAt(timers.fired[timer]!) > frame;
  }
  return hasFired;
}

function valuePart(formatter: Formatter, { operator, stateChanges }: History, change: number): KeptPart | undefined {
  const names = sqlWordsOf(formatter).state;
  const { name } = stateChanges.stateAt(change);
  if (name === "emitted") return { name: names.first, rows: [], value: names.emitted };
  if (name === "count") return { name: names.count, rows: [], value: String(stateChanges.valueAt(change)) };
  if (name !== "result") return undefined;
  const result = stateChanges.valueAt(change);
  const { columns, keyNames = [], calls = [] } = operator.table!;
  // A result that was too large for the trace is already text.
  const cells =
    typeof result === "string"
      ? [result]
      : columns.slice(keyNames.length).map(({ name, logical }, position) => {
          // A name such as `$f1` is nowhere in the script.
          const label = name.includes("$") ? (calls[position] ?? name) : name;
          return `${label} = ${showSqlValue((result as Record<string, unknown>)[name], logical)}`;
        });
  return { name: names.result, rows: [], value: cells.join(", ") || names.emitted };
}
