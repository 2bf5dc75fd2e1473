import { ValueStateDescriptor } from "../functions/state-descriptors.ts";
import { type DurationLike, nonNegativeMillisOf } from "../time/duration.ts";
import type { Untyped } from "../types/values/value.ts";
import {
  fires,
  type OnMergeContext,
  purges,
  Trigger,
  type TriggerContext,
  TriggerResult,
  type TriggerRule,
} from "./trigger.ts";
import type { Window } from "./windows.ts";

/** Empties the window each time another trigger fires it. */
export class PurgingTrigger<T = Untyped, W extends Window = Untyped> extends Trigger<T, W> {
  private constructor(private readonly nested: Trigger<T, W>) {
    super();
  }

  /** Turns each `FIRE` of the nested trigger into `FIRE_AND_PURGE`. */
  static of<T = Untyped, W extends Window = Untyped>(nestedTrigger: Trigger<T, W>): PurgingTrigger<T, W> {
    return new PurgingTrigger(nestedTrigger);
  }

  onElement(element: T, timestamp: number, window: W, ctx: TriggerContext): TriggerResult {
    return withPurge(this.nested.onElement(element, timestamp, window, ctx));
  }

  onEventTime(time: number, window: W, ctx: TriggerContext): TriggerResult {
    return withPurge(this.nested.onEventTime(time, window, ctx));
  }

  onProcessingTime(time: number, window: W, ctx: TriggerContext): TriggerResult {
    return withPurge(this.nested.onProcessingTime(time, window, ctx));
  }

  clear(window: W, ctx: TriggerContext): void {
    this.nested.clear(window, ctx);
  }

  override canMerge(): boolean {
    return this.nested.canMerge();
  }

  override onMerge(window: W, ctx: OnMergeContext): void {
    this.nested.onMerge(window, ctx);
  }

  /** @internal */
  override rule(): TriggerRule {
    return this.nested.rule?.() ?? { kind: "other" };
  }
}

function withPurge(verdict: TriggerResult): TriggerResult {
  return fires(verdict) ? TriggerResult.FIRE_AND_PURGE : verdict;
}

const DEADLINE = new ValueStateDescriptor<number>("timeout");

/** Fires when another trigger does, or when that has kept a record waiting too long in processing time. */
export class ProcessingTimeoutTrigger<T = Untyped, W extends Window = Untyped> extends Trigger<T, W> {
  private constructor(
    private readonly nested: Trigger<T, W>,
    private readonly timeout: number,
    private readonly resetTimerOnNewRecord: boolean,
    private readonly shouldClearOnTimeout: boolean,
  ) {
    super();
  }

  /**
   * @param resetTimerOnNewRecord Whether the timeout counts from the latest record, and not from the first.
   * @param shouldClearOnTimeout Whether a timeout also clears the nested trigger's state.
   */
  static of<T = Untyped, W extends Window = Untyped>(
    nestedTrigger: Trigger<T, W>,
    timeout: DurationLike,
    resetTimerOnNewRecord = false,
    shouldClearOnTimeout = true,
  ): ProcessingTimeoutTrigger<T, W> {
    const millis = nonNegativeMillisOf(timeout, "triggerTimeout");
    return new ProcessingTimeoutTrigger(nestedTrigger, millis, resetTimerOnNewRecord, shouldClearOnTimeout);
  }

  onElement(element: T, timestamp: number, window: W, ctx: TriggerContext): TriggerResult {
    const verdict = this.nested.onElement(element, timestamp, window, ctx);
    if (fires(verdict)) {
      this.clear(window, ctx);
      return verdict;
    }
    if (this.resetTimerOnNewRecord) this.cancelDeadline(ctx);
    const deadline = ctx.getPartitionedState(DEADLINE);
    if (deadline.value() === null) {
      const time = ctx.getCurrentProcessingTime() + this.timeout;
      deadline.update(time);
      ctx.registerProcessingTimeTimer(time);
    }
    return verdict;
  }

  onEventTime(time: number, window: W, ctx: TriggerContext): TriggerResult {
    return this.afterTimer(this.nested.onEventTime(time, window, ctx), window, ctx);
  }

  onProcessingTime(time: number, window: W, ctx: TriggerContext): TriggerResult {
    return this.afterTimer(this.nested.onProcessingTime(time, window, ctx), window, ctx);
  }

  clear(window: W, ctx: TriggerContext): void {
    this.cancelDeadline(ctx);
    this.nested.clear(window, ctx);
  }

  /** As in Flink, any timer of the window fires it, whoever set the timer. */
  private afterTimer(verdict: TriggerResult, window: W, ctx: TriggerContext): TriggerResult {
    if (this.shouldClearOnTimeout) this.clear(window, ctx);
    return purges(verdict) ? TriggerResult.FIRE_AND_PURGE : TriggerResult.FIRE;
  }

  private cancelDeadline(ctx: TriggerContext): void {
    const deadline = ctx.getPartitionedState(DEADLINE);
    const time = deadline.value();
    if (time === null) return;
    ctx.deleteProcessingTimeTimer(time);
    deadline.clear();
  }
}
