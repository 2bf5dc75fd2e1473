import { NONE } from "./events.ts";
import type { Arrival, History } from "./history.ts";
import { countUpTo } from "./moments.ts";
import { keptUpTo } from "./recovery.ts";
import type { Trace } from "./trace.ts";
import { inRanges, prepared, sorting, type Work } from "./work.ts";

// This file follows one operator through all the attempts of a run. Operators are named by their ids in the last
// attempt's job.

/** An operator in one attempt. */
export interface AttemptView {
  trace: Trace;
  /** The operator's id in that attempt's job. */
  operator: number;
}

/**
 * Lists an operator's view in each attempt. An operator that was added at a savepoint has none for earlier attempts.
 */
export function attemptViewsOf(run: Trace, operator: number): AttemptView[] {
  const { attempts } = run;
  if (attempts.length <= 1) return [{ trace: run, operator }];
  const { job, forerunners } = attempts.at(-1)!;
  return attempts.flatMap((attempt, place) => {
    const id = attempt.job === job ? operator : forerunners![operator]!;
    return id === NONE ? [] : { trace: run.ofAttempt(place), operator: id };
  });
}

/** An operator's id in one attempt's job, or undefined if that job lacks the operator. */
export function operatorIn(trace: Trace, operator: number): number | undefined {
  return attemptViewsOf(trace, operator).find((view) => view.trace === trace)?.operator;
}

/** The operator's view in the attempt that is running at a moment, or else its first view. */
export function attemptViewAt(run: Trace, operator: number, moment: number): AttemptView {
  const views = attemptViewsOf(run, operator);
  return views.findLast(({ trace }) => trace.firstMoment <= moment) ?? views[0]!;
}

/**
 * The trace in which to look up an item at a moment: that of the running attempt if it has the item, or else of the
 * last attempt that had it.
 */
export function traceFor(run: Trace, id: number, moment: number): Trace {
  for (let { place } = run.at(moment); place >= 0; place--) {
    const trace = run.ofAttempt(place);
    if (trace.having(id) === trace) return trace;
  }
  return run.having(id);
}

/**
 * The first of a history's arrivals that happened in its own attempt. The arrivals before it were kept from earlier
 * attempts.
 */
export function firstOwnRow(trace: Trace, { arrivals }: History): number {
  return countUpTo(arrivals, trace.firstMoment - 1);
}

/** The last of an attempt's moments whose work is kept, which is its final moment unless it failed. */
export function lastKeptMoment({ attempts, place, moments, firstMoment, lastMoment }: Trace): number {
  const { interruption } = attempts[place] ?? {};
  if (!interruption || interruption.kind === "savepoint") return lastMoment;
  return Math.max(firstMoment - 1, moments.at(keptUpTo(attempts, place)));
}

/** How many of an attempt's own arrivals a restart undid. */
export function undoneCount(trace: Trace, { arrivals }: History): number {
  return arrivals.length - countUpTo(arrivals, lastKeptMoment(trace));
}

/** An attempt's own reads, keyed by source row number. Reads that it kept from earlier attempts are left out. */
export const ownReadsOf = prepared(function* (history: History, trace: Trace): Work<Map<number, Arrival>> {
  const { arrivals } = history;
  const first = firstOwnRow(trace, history);
  const reads = new Map<number, Arrival>();
  yield* inRanges(arrivals.length - first, (from, to) => {
    for (let row = first + from; row < first + to; row++) reads.set(arrivals.sourceRow[row]!, arrivals.get(row)!);
  });
  return reads;
});

/** Every read of the source row that a record came from, in the order of the attempts. */
export function readsOfRecord(run: Trace, record: number): Arrival[] {
  const origin = run.sourceRowOf(record);
  if (!origin) return [];
  const { job = run.job, forerunners } = run.attempts.at(-1) ?? {};
  const source = run.having(record).job === job ? origin.operator : forerunners!.indexOf(origin.operator);
  const views =
    source === NONE ? [{ trace: run.having(record), operator: origin.operator }] : attemptViewsOf(run, source);
  return views.flatMap(({ trace, operator }) => ownReadsOf(trace.history(operator), trace).get(origin.row) ?? []);
}

/**
 * One read for each source row, in row order: the latest by an attempt up to this one, or else the first by a later
 * attempt.
 */
export const readsAsOf = prepared(function* (trace: Trace, source: number): Work<Arrival[]> {
  const reads = new Map<number, Arrival>();
  for (const view of attemptViewsOf(trace, source)) {
    for (const [row, read] of yield* ownReadsOf.ahead(yield* view.trace.historyAhead(view.operator), view.trace))
      if (view.trace.place <= trace.place || !reads.has(row)) reads.set(row, read);
  }
  return yield* sorting([...reads.values()], (a, b) => a.sourceRow - b.sourceRow);
});
