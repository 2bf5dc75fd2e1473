import type { Arrival, History, WatermarkStep } from "../trace/history.ts";
import { countWhile } from "../trace/moments.ts";
import type { Trace } from "../trace/trace.ts";
import { filtering, prepared } from "../trace/work.ts";
import { allFeedersOf, type Feeder, type Mover, moverOf } from "./feeders.ts";
import { spareSlack } from "./session-slack.ts";

/** Why a record came too late. */
export interface Loss {
  arrival: Arrival;
  /** The watermark at which it became too late. */
  deadline: number;
  /** The step that reached that. */
  step: WatermarkStep | undefined;
  mover: Mover | undefined;
}

export function isLost({ late, memberships, missed }: Arrival): boolean {
  return late !== undefined || (memberships.length === 0 && missed.length > 0);
}

export const lostIn = prepared(({ arrivals }: History) => filtering(arrivals, isLost));

export function lossOf(trace: Trace, { operator, watermarks }: History, arrival: Arrival): Loss {
  const lateness = operator.window?.allowedLateness ?? 0;
  const lastEnd = arrival.missed.reduce((last, { end }) => Math.max(last, end), -Infinity);
  // An interval join takes a record that is exactly at the watermark.
  const deadline =
    arrival.missed.length > 0 ? lastEnd - 1 + lateness : arrival.timestamp + (operator.window ? lateness : 1);
  const { steps } = watermarks.find(({ subtask }) => subtask === arrival.subtask)!;
  const step = steps[countWhile(steps, (each) => each.watermark < deadline)];
  return { arrival, deadline, step, mover: step && moverOf(trace, step) };
}

/** The least settings that would each keep some lost rows. One is absent if no value of it would. */
export interface Remedy {
  lateness?: number;
  /** Only if all watermarks upstream trail their records by one bound. */
  bound?: number;
}

export function remedyFor(trace: Trace, history: History, losses: readonly Loss[]): Remedy {
  const { operator } = history;
  const enough = losses.reduce(
    (most, { arrival, deadline }) => Math.max(most, arrival.watermark!.watermark - deadline + 1),
    0,
  );
  // A row between sliding windows is in none, however long they are kept.
  if (enough === Infinity || (operator.window && losses.some(({ arrival }) => arrival.missed.length === 0))) return {};
  const slack =
    enough -
    spareSlack(
      history,
      losses.map(({ arrival }) => arrival),
      enough,
    );
  const bound = commonBound(allFeedersOf(trace, operator));
  return {
    lateness: operator.window && operator.window.allowedLateness + slack,
    bound: bound === undefined ? undefined : bound + slack,
  };
}

export function commonBound(feeders: readonly Feeder[]): number | undefined {
  const bounds = new Set(feeders.map(({ rule }) => (rule.kind === "trailing" ? rule.bound : undefined)));
  return bounds.size === 1 ? [...bounds][0] : undefined;
}
