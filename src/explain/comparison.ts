import { fateAt, type Fate } from "../trace/fate.ts";
import type { Arrival, History } from "../trace/history.ts";
import { countWhile } from "../trace/moments.ts";
import type { Trace } from "../trace/trace.ts";
import { showValue } from "../types/show.ts";
import { isLost } from "./losses.ts";

/** An operator of one run. */
export interface Side {
  trace: Trace;
  history: History;
}

export interface Comparison {
  /** Rows that both runs have, with another fate in each. */
  fates: { before: Arrival; after: Arrival; was: Fate; is: Fate }[];
  /** The ids of records that only one run emitted. */
  onlyBefore: number[];
  onlyAfter: number[];
  /** Only for event-time windows. */
  costs: [before: Cost, after: Cost] | undefined;
  /** The ids of all that differs, in each run. */
  marked: [before: Set<number>, after: Set<number>];
}

/** Pairs equal items in order. What has no equal on the other side is left over. */
function pairUp<T>(
  before: readonly [string, T][],
  after: readonly [string, T][],
): { pairs: [T, T][]; onlyBefore: T[]; onlyAfter: T[] } {
  const unpaired = new Map<string, T[]>();
  for (const [name, item] of before.toReversed()) if (!unpaired.get(name)?.push(item)) unpaired.set(name, [item]);
  const pairs: [T, T][] = [];
  const onlyAfter = after.flatMap(([name, item]) => {
    const twin = unpaired.get(name)?.pop();
    return twin === undefined ? [item] : (pairs.push([twin, item]), []);
  });
  const left = new Set([...unpaired.values()].flat());
  return { pairs, onlyAfter, onlyBefore: before.map(([, item]) => item).filter((item) => left.has(item)) };
}

/** Rows are matched by their values, so that moving or adding one does not make all the rest differ. */
export function compare(before: Side, after: Side): Comparison {
  const rowsOf = ({ trace, history }: Side): [string, Arrival][] =>
    history.arrivals.map((arrival) => [showValue(trace.valueOf(arrival.record)), arrival]);
  const resultsOf = ({ trace, history }: Side): [string, number][] =>
    history.emissions.map(({ id, timestamp, sideOutput }) => [
      `${sideOutput} ${timestamp} ${showValue(trace.valueOf(id))}`,
      id,
    ]);
  const fateIn = ({ trace, history }: Side, arrival: Arrival): Fate =>
    fateAt(arrival, history.operator, trace.moments.last);

  const rows = pairUp(rowsOf(before), rowsOf(after));
  const fates = rows.pairs
    .map(([old, now]) => ({ before: old, after: now, was: fateIn(before, old), is: fateIn(after, now) }))
    .filter(({ was, is }) => was !== is);
  const { onlyBefore, onlyAfter } = pairUp(resultsOf(before), resultsOf(after));
  const marked = ({ history }: Side, arrivals: Arrival[], results: number[]): Set<number> => {
    const ids = new Set([...arrivals.map(({ id }) => id), ...results]);
    for (const { id, cause } of history.emissions)
      if (ids.has(id) && cause?.kind === "firing" && cause.window.end < Infinity) ids.add(cause.window.id);
    return ids;
  };
  return {
    fates,
    onlyBefore,
    onlyAfter,
    costs: [before, after].every(({ history }) => history.operator.window?.eventTime)
      ? [costOf(before), costOf(after)]
      : undefined,
    marked: [
      marked(before, [...fates.map((fate) => fate.before), ...rows.onlyBefore], onlyBefore),
      marked(after, [...fates.map((fate) => fate.after), ...rows.onlyAfter], onlyAfter),
    ],
  };
}

export interface Cost {
  lost: number;
  /** In processing time, on average. Undefined if no window's end was ever passed. */
  delay: number | undefined;
}

/** A window's delay runs from the first record at or past its end to its first firing, or else to the end of the run. */
export function costOf({ trace: { moments }, history: { arrivals, windows } }: Side): Cost {
  let greatest = -Infinity;
  const reached = arrivals.map(({ timestamp }) => (greatest = Math.max(greatest, timestamp)));
  const delays = windows.flatMap(({ end, merge, firings }) => {
    const passer = merge ? undefined : arrivals[countWhile(reached, (timestamp) => timestamp < end)];
    return passer
      ? Math.max(0, moments.timeOf(firings[0]?.moment ?? moments.last) - moments.timeOf(passer.moment))
      : [];
  });
  return {
    lost: arrivals.filter(isLost).length,
    delay: delays.length > 0 ? Math.round(delays.reduce((a, b) => a + b) / delays.length) : undefined,
  };
}

/** How far the furthest record is behind one that came before it. */
export function greatestDisorder({ arrivals }: History): number {
  let greatest = -Infinity;
  return arrivals.reduce(
    (disorder, { timestamp }) => Math.max(disorder, (greatest = Math.max(greatest, timestamp)) - timestamp),
    0,
  );
}
