import { changelogOf, changeOf, identityOfRow, isRetracting } from "../trace/changelog.ts";
import { NONE } from "../trace/events.ts";
import type { Emission, History } from "../trace/history.ts";
import { IdSet } from "../trace/id-set.ts";
import type { OperatorInfo } from "../trace/job.ts";
import { type List, listOf } from "../trace/list.ts";
import { Arrival } from "../trace/tables/arrivals.ts";
import type { Trace } from "../trace/trace.ts";
import { indicesWhere, mapping, sorting, visiting, type Work } from "../trace/work.ts";
import { showValue } from "../types/text/show.ts";
import { ledgerOf } from "./balance.ts";
import { type Cost, costOf, hasCost } from "./cost.ts";
import { diff, type Diff, type Entry, hasDifferences, type Pair } from "./diff.ts";
import { type Fate, fateAt } from "./fate.ts";
import { originOf } from "./result-origin.ts";

/** An operator of one run. */
export interface Side {
  trace: Trace;
  operator: number;
}

export interface ComparedResult {
  emission: Emission;
  /** The name of the side output or sink that the result went to, if it has one. */
  destination: string | undefined;
  /** Distinguishes destinations that have the same name. */
  nth: number;
}

export interface Comparison {
  /** The records that entered the operator. */
  rows: Diff<Arrival>;
  /** Rows that both runs have, edited or not, with another fate in each. */
  fates: { before: Arrival; after: Arrival; was: Fate; is: Fate }[];
  /**
   * The differences in the operator's results. For an updating operator, this compares the final tables, or else the
   * changes that lead to them. If those are equal, it compares what reached the job's sinks, so that no change goes
   * unseen.
   */
  results: Diff<ComparedResult>;
  resultsOf: "operator" | "table" | "changelog" | "sinks";
  /** The costs in both runs, for an operator that waits for the watermark. */
  costs: Pair<Cost> | undefined;
  /** The ids of everything that differs, in each run. */
  marked: Pair<ReadonlySet<number>>;
}

export function* compare(before: Side, after: Side): Work<Comparison> {
  const traces: Pair<Trace> = [before.trace, after.trace];
  const old = yield* before.trace.historyAhead(before.operator);
  const now = yield* after.trace.historyAhead(after.operator);
  const diffResults = (lists: Pair<List<ComparedResult>>): Work<Diff<ComparedResult>> =>
    diff(lists, (result, side) => resultEntry(traces[side]!, result));

  const rows = yield* diff([arrivalsOf(old), arrivalsOf(now)], (arrival, side) => rowEntry(traces[side]!, arrival));
  const fates = yield* changedFates(traces, [old, now], rows);
  const updates = [old, now].some(({ operator }) => (operator.table?.changelog ?? "insert") !== "insert");
  const tables = updates ? yield* diffTables(traces, [old, now]) : undefined;
  const own = tables && hasDifferences(tables) ? tables : yield* diffResults([emittedBy(old), emittedBy(now)]);
  const resultsOf = !hasDifferences(own) ? "sinks" : own === tables ? "table" : updates ? "changelog" : "operator";
  const hasCosts = [old, now].every(({ operator }) => hasCost(operator));
  return {
    rows,
    fates,
    results: resultsOf !== "sinks" ? own : yield* diffResults([yield* outputOf(traces[0]), yield* outputOf(traces[1])]),
    resultsOf,
    costs: hasCosts ? [yield* costOf(traces[0], old), yield* costOf(traces[1], now)] : undefined,
    marked: [yield* markedIn(0, fates, rows, own), yield* markedIn(1, fates, rows, own)],
  };
}

export function isAlike({ rows, fates, results }: Comparison): boolean {
  return fates.length === 0 && !hasDifferences(rows) && !hasDifferences(results);
}

function* changedFates(traces: Pair<Trace>, histories: Pair<History>, rows: Diff<Arrival>): Work<Comparison["fates"]> {
  for (const history of histories) yield* ledgerOf.ahead(history);
  const fateIn = (side: 0 | 1, arrival: Arrival): Fate => fateAt(histories[side], arrival, traces[side].moments.last);
  const fates: Comparison["fates"] = [];
  for (const pairs of [rows.same, rows.moved, rows.changed]) {
    yield* visiting(pairs, ([before, after]) => {
      const [was, is] = [fateIn(0, before), fateIn(1, after)];
      if (was !== is) fates.push({ before, after, was, is });
    });
  }
  return yield* sorting(fates, (a, b) => a.after.row - b.after.row);
}

/** Input rows form one list. A record that an earlier window or timer made is paired as that result would be. */
function rowEntry(trace: Trace, { input, timestamp, key, record }: Arrival): Entry {
  return {
    group: trace.sourceRecordOf(record) === NONE ? keyAndWindowOf(trace, record) : "",
    content: `${input} ${timestamp} ${showValue(key?.value)} ${showValue(trace.valueOf(record))}`,
  };
}

/** Lists the arrivals with uncached handles, since the table would keep every handle that it gave out. */
function arrivalsOf({ arrivals }: History): List<Arrival> {
  return listOf(arrivals.length, (row) => new Arrival(arrivals, row));
}

function emittedBy({ emissions }: History): List<ComparedResult> {
  return listOf(emissions.length, (row) => ({
    emission: emissions.get(row)!,
    destination: emissions.sideOutputAt(row),
    nth: 0,
  }));
}

/**
 * Compares the final tables, whose rows have no order. In a changelog, one early difference changes every later update
 * and hides the outcome.
 */
function* diffTables(traces: Pair<Trace>, histories: Pair<History>): Work<Diff<ComparedResult>> {
  const tables = [yield* finalRowsOf(traces[0], histories[0]), yield* finalRowsOf(traces[1], histories[1])] as const;
  const { moved: _, ...parts } = yield* diff([...tables], ({ entry }) => entry);
  return { ...parts, moved: [] };
}

function* finalRowsOf(trace: Trace, history: History): Work<(ComparedResult & { entry: Entry })[]> {
  const { emissions, operator } = history;
  const changelog = yield* changelogOf.ahead(history);
  const left = yield* indicesWhere(
    emissions.length,
    (row) => !isRetracting(changelog.changeAt(row)) && changelog.takenBackAt(row) === Infinity,
  );
  const key = operator.table?.upsertKey;
  const rows = yield* mapping(left, (row) => {
    const emission = emissions.get(row)!;
    const value = trace.valueOf(emission.id);
    const group = key ? String(identityOfRow(value, key)) : keyAndWindowOf(trace, emission.id);
    return { emission, destination: undefined, nth: 0, entry: { group, content: String(identityOfRow(value)) } };
  });
  return yield* sorting(
    rows,
    ({ entry: a }, { entry: b }) => Number(a.content > b.content) - Number(a.content < b.content),
  );
}

function* outputOf(trace: Trace): Work<ComparedResult[]> {
  const sinks = trace.job.operators.filter(({ kind }) => kind === "print" || kind === "sink");
  const nameOf = ({ print }: OperatorInfo): string | undefined => print?.sinkName || undefined;
  const results: ComparedResult[] = [];
  for (const sink of sinks) {
    const destination = nameOf(sink);
    const nth = sinks.filter((other) => nameOf(other) === destination).indexOf(sink);
    const { arrivals } = yield* trace.historyAhead(sink.id);
    yield* visiting(arrivals.record, (record) =>
      results.push({ emission: trace.item(record) as Emission, destination, nth }),
    );
  }
  return results;
}

function resultEntry(trace: Trace, { emission: { id, timestamp }, destination, nth }: ComparedResult): Entry {
  return {
    group: `${showValue(destination)} ${nth} ${keyAndWindowOf(trace, id)} ${isRetracting(changeOf(trace, id))}`,
    content: `${timestamp} ${showValue(trace.valueOf(id))}`,
  };
}

function keyAndWindowOf(trace: Trace, record: number): string {
  const { key, firing } = originOf(trace, record);
  return `${showValue(key?.value)} ${firing?.window.start} ${firing?.window.end}`;
}

/** Collects the ids that differ in one run, including the window of each differing result. */
function* markedIn(
  side: 0 | 1,
  fates: Comparison["fates"],
  rows: Diff<Arrival>,
  results: Diff<ComparedResult>,
): Work<IdSet> {
  const ids = new IdSet();
  yield* visiting(fates, ({ before, after }) => ids.add((side === 0 ? before : after).id));
  yield* visitingChanges(rows, side, ({ id }) => ids.add(id));
  yield* visitingChanges(results, side, ({ emission: { id, cause } }) => {
    ids.add(id);
    if (cause?.kind === "firing" && cause.window.end < Infinity) ids.add(cause.window.id);
  });
  return ids;
}

function* visitingChanges<T>({ moved, changed, removed, added }: Diff<T>, side: 0 | 1, visit: (item: T) => void): Work {
  for (const pairs of [moved, changed]) yield* visiting(pairs, (pair) => visit(pair[side]));
  yield* visiting(side === 0 ? removed : added, visit);
}
