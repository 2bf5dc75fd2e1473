import type { TableSettings } from "../../settings.ts";
import type { AggregateNode } from "./aggregation.ts";

/** When an older grouped window fires beside its end. A delay of 0 fires for each row, and none does not fire. */
export interface EmitStrategy {
  earlyDelay: number | undefined;
  lateDelay: number | undefined;
  allowedLateness: number;
}

/** Undefined if each window fires just once. */
export function emitStrategyOf({ kind, windowing }: AggregateNode, settings: TableSettings): EmitStrategy | undefined {
  const earlyDelay = settings.earlyFireDelay;
  const lateDelay = windowing.clock === "event" ? settings.lateFireDelay : undefined;
  if (kind !== "GroupWindowAggregate" || (earlyDelay === undefined && lateDelay === undefined)) return undefined;
  return { earlyDelay, lateDelay, allowedLateness: lateDelay === undefined ? 0 : allowedLatenessOf(settings) };
}

export function allowedLatenessOf({ allowedLateness, stateTtl }: TableSettings): number {
  return allowedLateness ?? stateTtl;
}
