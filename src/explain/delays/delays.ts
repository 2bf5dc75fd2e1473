import { firstOwnRow, lastKeptMoment } from "../../trace/attempt-views.ts";
import { NONE } from "../../trace/events.ts";
import type { Arrival, History } from "../../trace/history.ts";
import { latestBy } from "../../trace/moments.ts";
import type { Trace } from "../../trace/trace.ts";
import { inRanges, type Work } from "../../trace/work.ts";
import { type Feeder, feedersAhead } from "../feeders.ts";
import { isTableOperator } from "../table-rows.ts";
import { type Stamping, stampingOf } from "./stamping.ts";

// A record's delay is how far it lies behind the newest timestamp that its own watermark generator had seen:
//
//   timestamps of one partition   1  12  4  14  13
//   delays                        0   0  8   0   1
//
// The watermark trails that newest timestamp by the bound, so a record whose delay is within the bound is ahead of it.
// One beyond the bound may still be kept, since its window may be open, or another input may hold the watermark back.

/** An operator in one attempt. */
export interface AttemptHistory {
  trace: Trace;
  history: History;
}

/** The delays of an operator's arrivals in all attempts, in order. Each column has one entry for each arrival. */
export interface Delays {
  length: number;
  /** The attempts, each with the position of its first arrival here and that arrival's row in its history. */
  attempts: (AttemptHistory & { firstPlace: number; firstRow: number })[];
  /** The watermark generators, with those of the last attempt first. */
  generators: Feeder[];
  /** An index into `generators`, or `NONE` for a record that has no delay, since no generator saw its timestamp. */
  generator: Int32Array;
  delay: Float64Array;
  /**
   * The least bound that puts the record ahead of the watermark, or Infinity if the watermark had reached the end of
   * time.
   */
  neededBound: Float64Array;
  moment: Int32Array;
  /** An index into `RECEPTIONS`. */
  reception: Uint8Array;
  isLost: Uint8Array;
  /** Whether a restart undid the arrival. */
  isUndone: Uint8Array;
}

function attemptAt({ attempts }: Delays, place: number): Delays["attempts"][number] {
  let index = attempts.length - 1;
  while (attempts[index]!.firstPlace > place) index--;
  return attempts[index]!;
}

export function arrivalAt(delays: Delays, place: number): Arrival {
  const { history, firstPlace, firstRow } = attemptAt(delays, place);
  return history.arrivals.get(firstRow + place - firstPlace)!;
}

/** The id of the arrival at a position, found without making a handle. */
export function idAt(delays: Delays, place: number): number {
  const { history, firstPlace, firstRow } = attemptAt(delays, place);
  return history.arrivals.idAt(firstRow + place - firstPlace);
}

/** The place of the arrival with this id, or `NONE`. */
export function placeOf({ attempts }: Delays, id: number): number {
  for (const { history, firstPlace, firstRow } of attempts) {
    const row = history.arrivals.rowOf(id);
    if (row >= firstRow) return firstPlace + row - firstRow;
  }
  return NONE;
}

/**
 * Whether the watermark can advance without one of these generators, so that each generator's bound affects the others'
 * records.
 */
export function mayGoIdle(generators: readonly Feeder[]): boolean {
  return generators.some(({ rule }) => rule.idleTimeout !== undefined);
}

export function* measureDelays(histories: readonly AttemptHistory[]): Work<Delays> {
  let length = 0;
  const attempts = histories.map(({ trace, history }) => {
    const [firstPlace, firstRow] = [length, firstOwnRow(trace, history)];
    length += history.arrivals.length - firstRow;
    return { trace, history, firstPlace, firstRow };
  });
  const delays: Delays = {
    length,
    attempts,
    generators: [],
    generator: new Int32Array(length).fill(NONE),
    delay: new Float64Array(length),
    neededBound: new Float64Array(length),
    moment: new Int32Array(length),
    reception: new Uint8Array(length),
    isLost: new Uint8Array(length),
    isUndone: new Uint8Array(length),
  };
  const indices = new Map<string, number>();
  for (const attempt of attempts.toReversed()) {
    const feeders = new Set<Feeder>();
    for (const { subtask } of attempt.history.watermarks)
      for (const feeder of yield* feedersAhead(attempt.trace, attempt.history.operator.id, subtask))
        feeders.add(feeder);
    const indexOf = (feeder: Feeder): number => {
      const name = identityOf(attempt.trace, feeder);
      if (!indices.has(name)) indices.set(name, delays.generators.push(feeder) - 1);
      return indices.get(name)!;
    };
    const sorted = [...feeders].sort(
      (a, b) => a.operator.id - b.operator.id || (a.partition ?? a.subtask) - (b.partition ?? b.subtask),
    );
    yield* measureAttempt(delays, attempt, sorted, sorted.map(indexOf));
  }
  return delays;
}

/** Identifies a generator across all attempts, although a savepoint may give its operator another id. */
function identityOf({ job, attempts }: Trace, { operator, subtask, partition }: Feeder): string {
  const last = attempts.at(-1);
  const id = !last || last.job === job ? operator.id : last.forerunners!.indexOf(operator.id);
  return `${id === NONE ? `stopped ${operator.id}` : id} ${partition ?? subtask}`;
}

/**
 * For each row of a source or an assigner, the generator that saw it, and the newest timestamp that the generator had
 * seen before.
 */
type GeneratorReadings = Record<"feeder" | "newest", Float64Array>;

function* sightingsOf(feeders: readonly Feeder[]): Work<Map<History, GeneratorReadings>> {
  const all = new Map<History, GeneratorReadings>();
  for (const [index, { arrivals, leaders }] of feeders.entries()) {
    const { history, timestamp, length } = arrivals.table;
    if (!all.has(history))
      all.set(history, { feeder: new Float64Array(length).fill(NONE), newest: new Float64Array(length) });
    const { feeder, newest } = all.get(history)!;
    yield* inRanges(arrivals.length, (from, to) => {
      for (let place = from; place < to; place++) {
        const [row, leader] = [arrivals.rowAt(place), leaders.rowAt(place)];
        feeder[row] = index;
        newest[row] = leader === row ? -Infinity : timestamp[leader]!;
      }
    });
  }
  return all;
}

/**
 * SQL's sort and `OVER` remember in their state how far they had got, and drop rows by that time while the watermark
 * starts over.
 */
function watermarkBeforeRestart({ watermarks, restarts, earlier }: History, ends = restarts): number {
  const reached = watermarks.flatMap(({ steps }) => ends.map((end) => latestBy(steps, end - 1)?.watermark ?? NaN));
  if (earlier) reached.push(watermarkBeforeRestart(earlier, [...earlier.restarts, Infinity]));
  return Math.max(...reached.filter(Number.isFinite));
}

/**
 * The watermark that a record had to be ahead of. While an operator holds a record, the watermark approaches but does
 * not pass it. That wait is not a delay, so the watermark from before the wait counts.
 */
function watermarkMet({ arrivals, steps, watermarks }: History, row: number, { heldAt }: Stamping): number {
  const atArrival = steps.watermarkAt(arrivals.watermark.at(row));
  if (!heldAt || atArrival >= arrivals.timestamp[row]!) return atArrival;
  const { history: holder, row: heldRow } = heldAt;
  const own = watermarks.find(({ subtask }) => subtask === arrivals.subtask[row])!;
  return Math.max(
    holder.steps.watermarkAt(holder.arrivals.watermark.at(heldRow)),
    latestBy(own.steps, holder.arrivals.moment.at(heldRow))?.watermark ?? -Infinity,
  );
}

function* measureAttempt(
  delays: Delays,
  { trace, history, firstPlace, firstRow }: Delays["attempts"][number],
  feeders: readonly Feeder[],
  indices: readonly number[],
): Work {
  const sightings = yield* sightingsOf(feeders);
  const { arrivals } = history;
  const remembered = isTableOperator(history.operator) ? watermarkBeforeRestart(history) : -Infinity;
  const lastKept = lastKeptMoment(trace);
  const lags = feeders.map(({ rule }) => (rule.kind === "trailing" ? rule.lag : -Infinity));
  const greatestLag = mayGoIdle(feeders) ? Math.max(...lags) : -Infinity;
  // SQL and the extractor of Flink 1 put the watermark exactly at the bound, where a record is no longer ahead of it.
  const margins = feeders.map(({ rule }) => (rule.kind === "trailing" ? rule.bound + 1 - rule.lag : 0));

  yield* inRanges(arrivals.length - firstRow, (from, to) => {
    for (let row = firstRow + from, place = firstPlace + from; row < firstRow + to; row++, place++) {
      const moment = (delays.moment[place] = arrivals.moment.at(row));
      delays.reception[place] = arrivals.reception[row]!;
      delays.isLost[place] = Number(arrivals.isLostAt(row));
      delays.isUndone[place] = Number(moment > lastKept);
      const stamping = stampingOf(trace, history, row);
      const seen = stamping && sightings.get(stamping.history);
      const feeder = seen ? seen.feeder[stamping.row]! : NONE;
      if (feeder === NONE) continue;

      // The watermark may have gone on while this input was idle, or have been restored after a failure. What counts
      // then is the newest timestamp that the watermark was based on.
      const watermark = Math.max(watermarkMet(history, row, stamping!), remembered);
      const wentBy = watermark < Infinity ? watermark + Math.max(lags[feeder]!, greatestLag) : -Infinity;
      const behind = Math.max(seen!.newest[stamping!.row]!, wentBy) - arrivals.timestamp[row]!;
      delays.generator[place] = indices[feeder]!;
      delays.delay[place] = Math.max(0, behind);
      delays.neededBound[place] = watermark < Infinity ? Math.max(0, behind + margins[feeder]!) : Infinity;
    }
  });
}
