import type { WatermarkRule } from "../time/watermark-strategy.ts";
import { NONE, splitEventId } from "../trace/events.ts";
import type { Arrival, ArrivalRows, StepRows, WatermarkStep } from "../trace/history.ts";
import type { OperatorInfo } from "../trace/job.ts";
import { countUpTo, latestBy } from "../trace/moments.ts";
import { heldCountAt } from "../trace/pauses.ts";
import { arrivalsBySourceRecord } from "../trace/record-index.ts";
import { Selection } from "../trace/tables/table.ts";
import type { Trace } from "../trace/trace.ts";
import { finish, indicesWhere, inRanges, type Work } from "../trace/work.ts";
import { isTableOperator } from "./table-rows.ts";

/** One watermark generator in the trace, which belongs to a partition or to a subtask of an assigner or a source. */
export interface Feeder {
  operator: OperatorInfo;
  subtask: number;
  partition: number | undefined;
  rule: WatermarkRule;
  /**
   * How far SQL interval joins downstream hold this generator's watermark back. `stateOf` includes this delay, and
   * `steps` do not.
   */
  delay: number;
  arrivals: ArrivalRows;
  /** For each arrival, the first record with the greatest timestamp so far since the last restart. */
  leaders: ArrivalRows;
  steps: StepRows;
  /** The watermark steps of the generator's whole subtask, which show the end of input. */
  subtaskSteps: StepRows;
}

const known = new WeakMap<Trace, Map<string, Feeder[]>>();

/** The upstream generators whose minimum watermark is this subtask's watermark. */
export function feedersOf(trace: Trace, operator: number, subtask: number): Feeder[] {
  return known.get(trace)?.get(`${operator}/${subtask}`) ?? finish(feedersAhead(trace, operator, subtask));
}

export function* feedersAhead(trace: Trace, operator: number, subtask: number): Work<Feeder[]> {
  const cache = known.get(trace) ?? known.set(trace, new Map()).get(trace)!;
  const name = `${operator}/${subtask}`;
  if (!cache.has(name)) {
    const feeders = yield* findFeeders(trace, operator, subtask);
    if (!cache.has(name)) cache.set(name, feeders);
  }
  return cache.get(name)!;
}

/** The upstream generators of all of an operator's subtasks. */
export function allFeedersOf(trace: Trace, { id, parallelism }: OperatorInfo): Feeder[] {
  return [...new Set(Array.from({ length: parallelism }, (_, subtask) => feedersOf(trace, id, subtask)).flat())];
}

/** Whether every generator upstream is the `WATERMARK` of a table. */
export function hasOnlyTableWatermarks(trace: Trace, operator: OperatorInfo): boolean {
  return allFeedersOf(trace, operator).every((feeder) => isTableOperator(feeder.operator));
}

/** The lines of the sources and assigners that these generators belong to, each once. */
export function linesOf(feeders: readonly Feeder[]): (number | undefined)[] {
  return [...new Set(feeders.map(({ operator }) => operator.line))];
}

/** How far a generator lets records be out of order, or undefined if it is not the built-in kind. */
export function boundOf({ rule }: Feeder): number | undefined {
  return rule.kind === "trailing" ? rule.bound : undefined;
}

function* findFeeders(trace: Trace, id: number, subtask: number): Work<Feeder[]> {
  const { operators, edges } = trace.job;
  const operator = operators[id]!;
  if (!operator.watermarks) {
    const senders = edges.flatMap(({ from, to, input, chained }, edge) => {
      if (to !== id || (input === 1 && operator.table?.operator === "LookupJoin")) return [];
      const indices = chained
        ? [subtask]
        : trace.channels
            .filter((channel) => channel.edge === edge && channel.receiver.index === subtask)
            .map(({ sender }) => sender.index);
      return indices.map((index) => ({ from, index }));
    });
    const upstream: Feeder[] = [];
    for (const { from, index } of senders)
      for (const feeder of yield* feedersAhead(trace, from, index))
        upstream.push(delayed(feeder, watermarkDelayOf(operators[from]!)));
    return [...new Set(upstream)];
  }

  const history = yield* trace.historyAhead(id);
  const subtaskSteps = history.watermarks.find((track) => track.subtask === subtask)!.steps;
  const partitions = Array.from({ length: operator.source?.partitions ?? 0 }, (_, partition) => partition).filter(
    (partition) => partition % operator.parallelism === subtask,
  );
  const feeders: Feeder[] = [];
  for (const partition of partitions.length > 0 ? partitions : [undefined]) {
    const all = history.arrivals;
    const isOwn = (row: number): boolean =>
      all.subtask[row] === subtask && (partition === undefined || all.input[row] === partition);
    // The history's own table comes with the indexes that were built over it.
    const isShared = operator.parallelism > 1 || partitions.length > 1;
    const arrivals = isShared ? new Selection(all, yield* indicesWhere(all.length, isOwn)) : all;
    const leaders = yield* leadersOf(arrivals);
    const steps =
      partition === undefined
        ? subtaskSteps
        : (history.inputWatermarks.find(({ input }) => input === partition)?.steps ?? new Selection(history.steps, []));
    const rule = operator.watermarks;
    feeders.push({ operator, subtask, partition, rule, delay: 0, arrivals, leaders, steps, subtaskSteps });
  }
  return feeders;
}

/** A result of SQL's interval join can be older than the inputs' watermark by as long as a row waits for a partner. */
function watermarkDelayOf({ table, interval }: OperatorInfo): number {
  return table && interval && interval[0] <= interval[1] ? Math.max(-interval[0], interval[1]) : 0;
}

const delayedFeeders = new WeakMap<Feeder, Map<number, Feeder>>();

/**
 * Adds a delay to a generator. The result is cached, so that a generator that is reached by several paths counts once.
 */
function delayed(feeder: Feeder, delay: number): Feeder {
  if (delay === 0) return feeder;
  const byDelay = delayedFeeders.get(feeder) ?? delayedFeeders.set(feeder, new Map()).get(feeder)!;
  return byDelay.get(delay) ?? byDelay.set(delay, { ...feeder, delay: feeder.delay + delay }).get(delay)!;
}

function* leadersOf(arrivals: ArrivalRows): Work<ArrivalRows> {
  const { timestamp, moment, history } = arrivals.table;
  const isRestartBetween = (earlier: number, later: number): boolean =>
    history.restarts.some((restart) => moment.at(earlier) < restart && restart <= moment.at(later));
  const leaders = new Int32Array(arrivals.length);
  yield* inRanges(leaders.length, (from, to) => {
    let leader = from === 0 ? arrivals.rowAt(0) : leaders[from - 1]!;
    for (let index = from; index < to; index++) {
      const row = arrivals.rowAt(index);
      leaders[index] = leader = timestamp[row]! > timestamp[leader]! || isRestartBetween(leader, row) ? row : leader;
    }
  });
  return new Selection(arrivals.table, leaders);
}

export interface FeederState {
  watermark: number;
  idle: boolean;
  records: number;
}

export function stateOf({ steps, subtaskSteps, arrivals, delay }: Feeder, moment: number): FeederState {
  const { watermark = -Infinity, idle = false } = latestBy(steps, moment) ?? {};
  const hasEnded = latestBy(subtaskSteps, moment)?.watermark === Infinity;
  return {
    watermark: hasEnded ? Infinity : watermark - delay,
    idle: idle && !hasEnded,
    records: countUpTo(arrivals, moment),
  };
}

/** How many rows have arrived for a generator by a moment, and are not read because alignment has paused it. */
export function heldBackAt({ arrivals, partition }: Feeder, moment: number): number {
  return heldCountAt(arrivals.table.history, partition ?? 0, moment);
}

/**
 * The record with the greatest timestamp that a generator knows of at a moment. A restart makes the generator forget
 * all records.
 */
export function leaderAt({ leaders, arrivals }: Feeder, moment: number): Arrival | undefined {
  const leader = leaders.get(countUpTo(arrivals, moment) - 1);
  const isForgotten =
    leader && arrivals.table.history.restarts.some((restart) => leader.moment < restart && restart <= moment);
  return isForgotten ? undefined : leader;
}

/** What made a watermark move. */
export type Mover =
  { kind: "record"; feeder: Feeder; arrival: Arrival } | { kind: "idle" | "end" | "clock"; feeder: Feeder };

export function moverOf(trace: Trace, step: WatermarkStep): Mover | undefined {
  const { operator, subtask } = splitEventId(step.id);
  const changes = feedersOf(trace, operator, subtask).map((feeder) => ({
    feeder,
    before: stateOf(feeder, step.moment - 1),
    after: stateOf(feeder, step.moment),
  }));
  // Only a generator that was behind the new watermark can have been holding it back.
  const holders = changes.filter(({ before }) => before.watermark < step.watermark);
  const [advanced] = holders
    .filter(({ after }) => after.watermark >= step.watermark)
    .sort((a, b) => (a.after.watermark < b.after.watermark ? -1 : 1));
  if (!advanced) {
    const quiet = changes.find(({ before, after }) => after.idle && !before.idle);
    return quiet && { kind: "idle", feeder: quiet.feeder };
  }
  const { feeder, after } = advanced;
  if (after.watermark === Infinity) return { kind: "end", feeder };
  if (feeder.rule.kind === "clock") return { kind: "clock", feeder };
  // A custom generator may depend on anything, but it has acted on the latest record that it saw.
  const arrival = (feeder.rule.kind === "trailing" ? feeder.leaders : feeder.arrivals).get(after.records - 1);
  return arrival && { kind: "record", feeder, arrival };
}

/** Finds which of these generators a record passed through, and the record's index there. */
export function findInGenerators(
  trace: Trace,
  feeders: readonly Feeder[],
  record: number,
): { feeder: Feeder; index: number } | undefined {
  const row = trace.sourceRecordOf(record);
  for (const feeder of row === NONE ? [] : feeders) {
    const index = arrivalsBySourceRecord(feeder.arrivals, trace).lastPlace(row);
    if (index !== NONE) return { feeder, index };
  }
  return undefined;
}
