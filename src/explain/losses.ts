import { operatorOf } from "../trace/events.ts";
import type { Arrival, History, WatermarkStep } from "../trace/history.ts";
import type { OperatorInfo } from "../trace/job.ts";
import { countWhile } from "../trace/moments.ts";
import type { Trace } from "../trace/trace.ts";
import { indicesWhere, mapping, prepared, type Work } from "../trace/work.ts";
import { allFeedersOf, boundOf, type Feeder, feedersOf, linesOf, type Mover, moverOf, stateOf } from "./feeders.ts";
import type { Fix, Goal } from "./fixes.ts";
import { spareSlack } from "./session-slack.ts";

/** Why a record came too late. */
export interface Loss {
  arrival: Arrival;
  /**
   * The watermark at which the record became too late. In SQL operators without windows, it is the first at which it
   * could be.
   */
  deadline: number;
  /** The watermark step that reached the deadline. */
  step: WatermarkStep | undefined;
  mover: Mover | undefined;
}

export function isLost({ table, row }: Arrival): boolean {
  return table.isLostAt(row);
}

export const lostIn = prepared(function* ({ arrivals }: History): Work<Arrival[]> {
  const rows = yield* indicesWhere(arrivals.length, (row) => arrivals.isLostAt(row));
  return yield* mapping(rows, (row) => arrivals.get(row)!);
});

/**
 * The SQL operators without windows that treat a row exactly at the watermark as late. The others, and an interval
 * join, accept it.
 */
const LATE_AT_THE_WATERMARK = ["OverAggregate", "TemporalSort"];

function graceOf({ window, table }: OperatorInfo): number {
  return window?.allowedLateness ?? (LATE_AT_THE_WATERMARK.includes(table?.operator ?? "") ? 0 : 1);
}

export function lossOf(trace: Trace, { operator, watermarks, restarts }: History, arrival: Arrival): Loss {
  const lastEnd = arrival.missed.reduce((last, { end }) => Math.max(last, end), -Infinity);
  const deadline = (arrival.missed.length > 0 ? lastEnd - 1 : arrival.timestamp) + graceOf(operator);
  const { steps } = watermarks.find(({ subtask }) => subtask === arrival.subtask)!;
  // A watermark only rises between restarts.
  const since = restarts.findLast((moment) => moment <= arrival.moment) ?? 0;
  const until = restarts.find((moment) => moment > arrival.moment) ?? Infinity;
  const step = steps.get(
    countWhile(steps, ({ moment, watermark }) => moment < since || (moment < until && watermark < deadline)),
  );
  return { arrival, deadline, step, mover: step && moverOf(trace, step) };
}

/** A record, and the watermark that it has to come before. */
export type Deadline = Pick<Loss, "arrival" | "deadline">;

/**
 * The deadline by which a record is in time for all of its windows. A `Loss` has the deadline of the last window
 * instead.
 */
export function firstDeadlineOf({ operator }: History, arrival: Arrival): Deadline {
  const firstEnd = arrival.missed.reduce((first, { end }) => Math.min(first, end), Infinity);
  return { arrival, deadline: (firstEnd < Infinity ? firstEnd - 1 : arrival.timestamp) + graceOf(operator) };
}

/** The record that moved the watermark past one that came too late. */
export function culpritOf(trace: Trace, arrival: Arrival): Arrival | undefined {
  const { mover } = isLost(arrival) ? lossOf(trace, trace.history(operatorOf(arrival.id)), arrival) : {};
  return mover?.kind === "record" ? mover.arrival : undefined;
}

/** The least settings that would each keep some lost rows. A setting is absent if no value of it would help. */
export interface Remedy {
  lateness?: number;
  /** The out-of-orderness to give every upstream strategy that has less. */
  bound?: number;
}

/**
 * Finds the settings that would keep these rows. For sessions, the least values take a search, which is skipped if
 * `isLeast` is false.
 */
export function remedyFor(trace: Trace, history: History, losses: readonly Deadline[], isLeast = true): Remedy {
  const { operator } = history;
  const enough = losses.reduce((most, loss) => Math.max(most, overshootOf(loss)), 0);
  // A row between sliding windows is in none, however long they are kept.
  if (enough === Infinity || (operator.window && losses.some(({ arrival }) => arrival.missed.length === 0))) return {};
  // SQL's `OVER` treats any time up to 1970 as late, whatever the watermark.
  if (operator.table && losses.some((loss) => overshootOf(loss) <= 0)) return {};
  const spare = !isLeast
    ? 0
    : spareSlack(
        history,
        losses.map(({ arrival }) => arrival),
        enough,
      );
  const common = commonBound(allFeedersOf(trace, operator));
  const bound =
    common === undefined
      ? losses.reduce((most, loss) => Math.max(most, leastBoundFor(trace, operator.id, loss)), 0)
      : common + enough;
  // In SQL, the lateness can be raised only for a window that is already set to fire late.
  const window = operator.table && !operator.window?.allowedLateness ? undefined : operator.window;
  return {
    lateness: window && window.allowedLateness + enough - spare,
    bound: bound < Infinity ? bound - spare : undefined,
  };
}

/** How much lower the watermark had to be. */
export function overshootOf({ arrival, deadline }: Deadline): number {
  return (arrival.watermark?.watermark ?? -Infinity) - deadline + 1;
}

/** An operator's watermark is the least of its inputs', so it is enough that one of them stays below the deadline. */
function leastBoundFor(trace: Trace, operator: number, { arrival, deadline }: Deadline): number {
  return feedersOf(trace, operator, arrival.subtask).reduce((least, feeder) => {
    const { watermark, idle } = stateOf(feeder, arrival.moment - 1);
    const needed = (boundOf(feeder) ?? Infinity) + watermark - deadline + 1;
    return idle || watermark < deadline ? least : Math.min(least, needed);
  }, Infinity);
}

/** Makes a fix that raises every upstream strategy to a bound. A strategy that already has more keeps it. */
export function boundFix(trace: Trace, { operator }: History, millis: number, ...goals: Goal[]): Fix {
  const tooLow = allFeedersOf(trace, operator).filter((feeder) => (boundOf(feeder) ?? Infinity) < millis);
  return { kind: "bound", lines: linesOf(tooLow), millis, goals };
}

export function commonBound(feeders: readonly Feeder[]): number | undefined {
  const bounds = new Set(feeders.map(boundOf));
  return bounds.size === 1 ? [...bounds][0] : undefined;
}
