import { least } from "d3";
import type { Sentence } from "../messages/sentence.ts";
import { describeMillis } from "../time/duration.ts";
import type { Arrival, History } from "../trace/history.ts";
import { countBelow } from "../trace/moments.ts";
import { Groups } from "../trace/tables/groups.ts";
import { prepared, sorting, type Work } from "../trace/work.ts";
import type { Formatter } from "./formatter.ts";

// This file finds where the partners of a row in an event-time interval join are, or would have to be.

/** The times that a partner may have, both included. */
export function partnerRangeOf({ table, timestamp, input }: Arrival): [from: number, to: number] {
  const [lower, upper] = table.history.operator.interval!;
  return input === 0 ? [timestamp + lower, timestamp + upper] : [timestamp - upper, timestamp - lower];
}

/** The rows of the other input that have a row's key, in the order of their times. */
export interface Candidates {
  count: number;
  rowAt: (index: number) => number;
  /** The index of the first candidate that is not before the row's range. */
  first: number;
}

export const candidatesIn = prepared(function* ({ arrivals, keys }: History): Work<(arrival: Arrival) => Candidates> {
  const { length, timestamp, key, input } = arrivals;
  const byTime = yield* sorting([...timestamp.keys()], (a, b) => timestamp[a]! - timestamp[b]!);
  const sideOf = (row: number): number => 2 * key[row]! + input[row]!;
  const sides = yield* Groups.of(2 * keys.length, length, (place) => sideOf(byTime[place]!));
  return (arrival) => {
    const side = sideOf(arrival.row) ^ 1;
    const [from] = partnerRangeOf(arrival);
    const count = sides.count(side);
    const rowAt = (index: number): number => byTime[sides.member(side, index)]!;
    return { count, rowAt, first: countBelow(count, (index) => timestamp[rowAt(index)]! < from) };
  };
});

/** In SQL, a null key joins nothing. */
export function hasNullKey({ table, key }: Arrival): boolean {
  return table.history.operator.table !== undefined && [key?.value].flat().includes(null);
}

/**
 * Whether the trace has every row that could share a key with a row. After a savepoint, it lacks the rows from before.
 */
export function knowsCandidates({ operator: { interval, table }, earlier }: History): boolean {
  const hasKeys = !table || Boolean(table.keyNames?.length);
  return interval !== undefined && interval[0] <= interval[1] && hasKeys && !earlier?.arrivals.length;
}

export interface Nearest {
  other: Arrival;
  /** How far the candidate lies outside the range: negative before it, positive after it, and 0 within it. */
  outside: number;
}

/** Finds the row nearest to a row's range, among the other input's rows that have its key and have come by a moment. */
export function nearestTo(arrival: Arrival, moment: number): Nearest | undefined {
  const arrivals = arrival.table;
  const { count, rowAt, first } = candidatesIn(arrivals.history)(arrival);
  const [from, to] = partnerRangeOf(arrival);
  function search(start: number, step: number): Nearest[] {
    for (let index = start; index >= 0 && index < count; index += step) {
      if (arrivals.moment.at(rowAt(index)) > moment) continue;
      const other = arrivals.get(rowAt(index))!;
      return [{ other, outside: Math.min(0, other.timestamp - from) + Math.max(0, other.timestamp - to) }];
    }
    return [];
  }
  return least([...search(first, 1), ...search(first - 1, -1)], ({ outside }) => Math.abs(outside));
}

/** Explains a row that has no partner by a moment: whether any row had its key, and how near that row came. */
export function nearMissSentences(formatter: Formatter, arrival: Arrival, moment: number): Sentence[] {
  const { history } = arrival.table;
  if (!knowsCandidates(history) || hasNullKey(arrival)) return [];
  const { nearMiss } = formatter.words.why;
  const nearest = nearestTo(arrival, moment);
  if (!nearest) return [nearMiss.noKey];
  const { other, outside } = nearest;
  const name = formatter.record(other);
  if (outside !== 0)
    return [nearMiss.outside(name, formatter.time(other.timestamp), describeMillis(Math.abs(outside)), outside > 0)];
  // The rest of the join's condition may have excluded the row, which cannot be checked here.
  return [(history.operator.table?.condition ? nearMiss.within : nearMiss.tooLate)(name)];
}
