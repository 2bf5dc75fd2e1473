import type { State } from "../functions/state.ts";
import type {
  AggregatingStateDescriptor,
  ListStateDescriptor,
  ReducingStateDescriptor,
  StateDescriptor,
} from "../functions/state-descriptors.ts";
import { windowMessages } from "../messages/en/windows.ts";
import { CodedError } from "../messages/message.ts";
import type { Untyped } from "../types/values/value.ts";
import type { Window } from "./windows.ts";

/** A trigger's verdict on a window. */
export enum TriggerResult {
  /** Do nothing. */
  CONTINUE = "CONTINUE",
  /** Emit the window's result and keep its contents. */
  FIRE = "FIRE",
  /** Discard the window's contents without a result. */
  PURGE = "PURGE",
  /** Emit the window's result, then discard its contents. */
  FIRE_AND_PURGE = "FIRE_AND_PURGE",
}

/** @internal */
export function fires(verdict: TriggerResult): boolean {
  return verdict === TriggerResult.FIRE || verdict === TriggerResult.FIRE_AND_PURGE;
}

/** @internal */
export function purges(verdict: TriggerResult): boolean {
  return verdict === TriggerResult.PURGE || verdict === TriggerResult.FIRE_AND_PURGE;
}

/** A trigger's clocks, timers and state, for one key and window. */
export interface TriggerContext {
  /** The operator's watermark. */
  getCurrentWatermark(): number;
  /** The virtual clock, in milliseconds. */
  getCurrentProcessingTime(): number;
  /** Calls `onEventTime` when the watermark reaches this time. */
  registerEventTimeTimer(time: number): void;
  /** Calls `onProcessingTime` when the virtual clock reaches this time. */
  registerProcessingTimeTimer(time: number): void;
  /** Removes this window's event-time timer for this time. */
  deleteEventTimeTimer(time: number): void;
  /** Removes this window's processing-time timer for this time. */
  deleteProcessingTimeTimer(time: number): void;
  /** State of this key and window. A trigger's own fields would be shared by all of them. */
  getPartitionedState<S extends State>(descriptor: StateDescriptor<S>): S;
}

/** The context of `onMerge`. */
export interface OnMergeContext extends TriggerContext {
  /** Moves this state from the windows that merged into the new one. */
  mergePartitionedState(descriptor: ListStateDescriptor | ReducingStateDescriptor | AggregatingStateDescriptor): void;
}

/** @internal What is known to fire a trigger: the window's end on either clock, a count, or nothing. */
export type TriggerRule = { kind: "watermark" | "clock" | "never" | "other" } | { kind: "count"; count: number };

/** Decides when a window fires. Setting one replaces the assigner's own. */
export abstract class Trigger<T = Untyped, W extends Window = Untyped> {
  /** @internal */
  rule(): TriggerRule {
    return { kind: "other" };
  }

  /** Called for each record, after it has been added to the window. */
  abstract onElement(element: T, timestamp: number, window: W, ctx: TriggerContext): TriggerResult;

  /** Called for each event-time timer of the window, including the one that removes it. */
  abstract onEventTime(time: number, window: W, ctx: TriggerContext): TriggerResult;

  /** Called for each processing-time timer of the window, including the one that removes it. */
  abstract onProcessingTime(time: number, window: W, ctx: TriggerContext): TriggerResult;

  /** Called when the window is removed. Delete its timers and clear its state here. */
  abstract clear(window: W, ctx: TriggerContext): void;

  /** Whether `onMerge` is implemented. Session windows need that. */
  canMerge(): boolean {
    return false;
  }

  /** Called when windows have merged into this one. */
  onMerge(_window: W, _ctx: OnMergeContext): void {
    throw new CodedError(windowMessages.noOnMerge());
  }
}

/** @internal The trigger of a global window that was given none. */
export class NeverTrigger<T, W extends Window> extends Trigger<T, W> {
  override rule(): TriggerRule {
    return { kind: "never" };
  }

  onElement(): TriggerResult {
    return TriggerResult.CONTINUE;
  }

  onEventTime(): TriggerResult {
    return TriggerResult.CONTINUE;
  }

  onProcessingTime(): TriggerResult {
    return TriggerResult.CONTINUE;
  }

  clear(): void {}
}
