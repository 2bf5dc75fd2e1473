import { windowMessages } from "../messages/en/windows.ts";
import { CodedError } from "../messages/message.ts";
import type { Untyped } from "../types/values/value.ts";
import type { Trigger } from "./trigger.ts";
import type { MergeCallback, TimeWindow, Window } from "./windows.ts";

/** An assigner's clock. */
export interface WindowAssignerContext {
  /** The virtual clock, in milliseconds. */
  getCurrentProcessingTime(): number;
}

/** @internal The lengths, in milliseconds, that describe a built-in assigner's windows. */
export type WindowShape =
  | { kind: "tumbling"; size: number; offset: number }
  | { kind: "sliding"; size: number; slide: number; offset: number }
  | { kind: "cumulate"; size: number; step: number; offset: number }
  | { kind: "session"; gap: number | null }
  | { kind: "count"; size: number; slide: number | null }
  | { kind: "global" }
  | { kind: "custom" };

/** Decides which windows a record belongs to. */
export abstract class WindowAssigner<T = Untyped, W extends Window = TimeWindow> {
  /** The record's windows: none, one or several. `timestamp` is -Infinity if it has none. */
  abstract assignWindows(element: T, timestamp: number, context: WindowAssignerContext): readonly W[];

  /** The trigger that is used unless another is set. */
  abstract getDefaultTrigger(): Trigger<T, W>;

  /** Whether the watermark removes these windows. Otherwise the virtual clock does. */
  abstract isEventTime(): boolean;

  /** @internal */
  shape(): WindowShape {
    return { kind: "custom" };
  }
}

/** An assigner whose windows can grow together, as sessions do. */
export abstract class MergingWindowAssigner<T = Untyped, W extends Window = TimeWindow> extends WindowAssigner<T, W> {
  /** Looks at all of a key's windows, with a new one among them, and tells the callback which to merge. */
  abstract mergeWindows(windows: readonly W[], callback: MergeCallback<W>): void;
}

/** @internal The time by which an assigner places a record. */
export function placingTime(isEventTime: boolean, timestamp: number, context: WindowAssignerContext): number {
  if (!isEventTime) return context.getCurrentProcessingTime();
  if (timestamp === -Infinity) {
    throw new CodedError(windowMessages.noTimestamp());
  }
  if (timestamp === Infinity) {
    throw new CodedError(windowMessages.infiniteTimestamp());
  }
  return timestamp;
}
