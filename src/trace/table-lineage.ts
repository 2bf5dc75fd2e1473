import { changelogOf, identityOfRow, isRetracting } from "./changelog.ts";
import { EventKind, NONE } from "./events.ts";
import type { Arrival, Emission, History } from "./history.ts";
import { countBelow } from "./moments.ts";
import { CauseKind } from "./tables/causes.ts";
import { Groups } from "./tables/groups.ts";
import type { Trace } from "./trace.ts";
import { inRanges, prepared, type Work } from "./work.ts";

// This file finds the rows that a SQL result or a running total is made of, where they differ from what caused it.

/** A range of a list. Many results share one list, which lets a search visit each of its items once. */
export interface ListRange<Item> {
  /** Identifies the list among the operator's other lists. */
  list: number;
  from: number;
  to: number;
  at(place: number): Item;
}

const RANKINGS = ["Rank", "SortLimit", "Limit"];
const KEEPING_ROWS = [...RANKINGS, "Deduplicate", "ChangelogNormalize", "SinkMaterializer"];

export function isRanking({ operator }: History): boolean {
  return RANKINGS.includes(operator.table?.operator ?? "");
}

/** Whether each of an operator's results is one of its input rows, though not always the row that caused the result. */
export function passesRowsOn({ operator }: History): boolean {
  return KEEPING_ROWS.includes(operator.table?.operator ?? "");
}

/** Whether each of an operator's results aggregates all the rows of its key so far. */
function keepsTotals({ operator }: History): boolean {
  return operator.kind === "reduce" || operator.table?.operator === "GroupAggregate";
}

interface Subjects {
  /** For each emission, the arrival whose row it adds or retracts. */
  arrival: Int32Array;
  /** For each arrival, the emissions that add or retract its row. */
  emissions: Groups;
}

/** Links emissions to the input rows that they carry, for an operator that `passesRowsOn`. */
export const subjectsOf = prepared(function* (history: History, trace: Trace): Work<Subjects> {
  const { arrivals, emissions, operator } = history;
  const changelog = yield* changelogOf.ahead(history);
  const input = trace.job.operators[trace.job.edges.find(({ to }) => to === operator.id)!.from]!;
  const columns = input.table && [...input.table.columns.keys()];
  const subjects = new Int32Array(emissions.length);
  const goesByValue = isRanking(history) || operator.table!.operator === "SinkMaterializer";
  // A row that moves to another rank is emitted again, and only its values say which row it is.
  const latestAlike = new Map<unknown, number>();
  let seen = 0;
  function subjectOf(emission: number): number {
    const cause = emissions.cause.rowIn(CauseKind.Arrival, emission);
    const earlier = changelog.earlier[emission] ?? NONE;
    if (earlier !== NONE && isRetracting(changelog.changeAt(emission))) return subjects[earlier]!;
    if (!goesByValue) return cause;
    for (; seen <= cause; seen++) {
      const hasLeft = history.holds.length > 0 && arrivals.holds.count(seen) === 0;
      if (!hasLeft) latestAlike.set(identityOfRow(trace.valueOf(arrivals.record.at(seen)), columns), seen);
    }
    return latestAlike.get(identityOfRow(trace.valueOf(emissions.idAt(emission)), columns)) ?? cause;
  }
  function findRange(from: number, to: number): void {
    for (let emission = from; emission < to; emission++) subjects[emission] = subjectOf(emission);
  }
  yield* inRanges(emissions.length, findRange, 256);
  return { arrival: subjects, emissions: yield* Groups.of(arrivals.length, emissions.length, (row) => subjects[row]!) };
});

interface GroupLives {
  /**
   * For each arrival, the lifetime of its group, or `NONE`. A lifetime lasts from an insert until a delete or an
   * expiry.
   */
  life: Int32Array;
  /** The arrivals in each lifetime. */
  arrivals: Groups;
  /** The emissions that add a result in each lifetime. */
  results: Groups;
}

/** Splits each group into lifetimes, for an operator that `keepsTotals`. */
export const groupLivesOf = prepared(function* (history: History): Work<GroupLives> {
  const { arrivals, emissions, keys, operator } = history;
  const changelog = yield* changelogOf.ahead(history);
  const outputs = yield* arrivals.outputsAhead();
  const life = new Int32Array(arrivals.length);
  const current = new Int32Array(keys.length + 1).fill(NONE);
  let count = 0;
  yield* inRanges(arrivals.length, (from, to) => {
    for (let row = from; row < to; row++) {
      const key = arrivals.key[row]! + 1;
      const change = outputs.count(row) > 0 ? changelog.changeAt(outputs.first(row)) : undefined;
      if (operator.kind === "reduce" ? current[key] === NONE : change === "+I") current[key] = count++;
      life[row] = current[key]!;
      if (change === "-D") current[key] = NONE;
    }
  });
  const lifeOfResult = (row: number): number =>
    isRetracting(changelog.changeAt(row)) ? NONE : life[emissions.cause.row.at(row)]!;
  return {
    life,
    arrivals: yield* Groups.of(count, arrivals.length, (row) => life[row]!),
    results: yield* Groups.of(count, emissions.length, lifeOfResult),
  };
});

function only<Item>(items: readonly Item[]): ListRange<Item> {
  return { list: NONE, from: 0, to: items.length, at: (place) => items[place]! };
}

function countUpToMember(groups: Groups, owner: number, holds: (member: number) => boolean): number {
  return countBelow(groups.count(owner), (place) => holds(groups.member(owner, place)));
}

/**
 * The input rows of a result of a window that passes on rows or pairs. Such a window records them just before it emits
 * the result.
 */
function notedRowsOf({ table, row }: Emission): Arrival[] | undefined {
  const log = table.logAt(row);
  const event = table.event.at(row) - 1;
  const { matches, settlements } = table.history;
  if (log.kindAt(event) === EventKind.Match) return matches.get(log.rowAt(event))!.pair;
  return log.kindAt(event) === EventKind.Settle ? [settlements.get(log.rowAt(event))!.arrival] : undefined;
}

/** The rows that a result is made of, or undefined if its cause already tells that. */
export function inputRowsOf(trace: Trace, emission: Emission): ListRange<Arrival> | undefined {
  const { history } = emission.table;
  const { operator, arrivals, frames } = history;
  const { cause } = emission;
  if (!operator.table && !keepsTotals(history)) return undefined;
  if (cause?.kind === "firing") {
    const rows = notedRowsOf(emission);
    return rows && only(rows);
  }
  if (cause?.kind !== "arrival") return undefined;
  if (passesRowsOn(history)) return only([arrivals.get(subjectsOf(history, trace).arrival[emission.row]!)!]);
  if (cause.frame) {
    const list = frames.partitionAt(cause.frame.row);
    const [from, to] = frames.rangeAt(cause.frame.row);
    return { list, from, to, at: (place) => frames.get(frames.partitions.member(list, place))!.arrival };
  }
  if (!keepsTotals(history)) return undefined;
  const lives = groupLivesOf(history);
  const list = lives.life[cause.row]!;
  if (list === NONE) return undefined;
  // A retraction repeats the result from before its cause.
  const last = cause.row - Number(isRetracting(changelogOf(history).changeAt(emission.row)));
  const to = countUpToMember(lives.arrivals, list, (row) => row <= last);
  return { list, from: 0, to, at: (place) => arrivals.get(lives.arrivals.member(list, place))! };
}

/** The results that a row is part of but did not cause itself. */
export function dependentResultsOf(trace: Trace, arrival: Arrival): ListRange<Emission> | undefined {
  const { history } = arrival.table;
  const { emissions, frames } = history;
  if (passesRowsOn(history)) return only(subjectsOf(history, trace).emissions.items(arrival.row, emissions));
  if (arrival.frame) {
    const { partitions } = frames;
    const list = frames.partitionAt(arrival.frame.row);
    const own = frames.placeAt(arrival.frame.row);
    return {
      list,
      from: countUpToMember(partitions, list, (frame) => frames.rangeAt(frame)[1] <= own),
      to: countUpToMember(partitions, list, (frame) => frames.rangeAt(frame)[0] <= own),
      at: (place) => frames.get(partitions.member(list, place))!.arrival.outputs[0]!,
    };
  }
  if (!keepsTotals(history)) return undefined;
  const { life, results } = groupLivesOf(history);
  const list = life[arrival.row]!;
  if (list === NONE) return undefined;
  const from = countUpToMember(results, list, (row) => emissions.cause.row.at(row) < arrival.row);
  return { list, from, to: results.count(list), at: (place) => emissions.get(results.member(list, place))! };
}

/** Builds what `inputRowsOf` and `dependentResultsOf` need. */
export function* prepareTableLineage(trace: Trace, history: History): Work {
  yield* changelogOf.ahead(history);
  if (passesRowsOn(history)) yield* subjectsOf.ahead(history, trace);
  if (keepsTotals(history)) yield* groupLivesOf.ahead(history);
}
