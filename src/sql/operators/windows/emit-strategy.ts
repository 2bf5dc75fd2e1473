import type { TableSettings } from "../../settings.ts";
import type { AggregateNode } from "./aggregation.ts";

/**
 * When a legacy grouped window fires apart from at its end. A delay of 0 fires for each row, and an undefined delay
 * never fires.
 */
export interface EmitStrategy {
  earlyDelay: number | undefined;
  lateDelay: number | undefined;
  allowedLateness: number;
}

/** The emit strategy, or undefined if each window fires just once. */
export function emitStrategyOf({ kind, windowing }: AggregateNode, settings: TableSettings): EmitStrategy | undefined {
  const earlyDelay = settings.earlyFireDelay;
  const lateDelay = windowing.clock === "event" ? settings.lateFireDelay : undefined;
  if (kind !== "GroupWindowAggregate" || (earlyDelay === undefined && lateDelay === undefined)) return undefined;
  return { earlyDelay, lateDelay, allowedLateness: lateDelay === undefined ? 0 : allowedLatenessOf(settings) };
}

export function allowedLatenessOf({ allowedLateness, stateTtl }: TableSettings): number {
  return allowedLateness ?? stateTtl;
}
