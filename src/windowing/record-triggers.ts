import { ReducingStateDescriptor, ValueStateDescriptor } from "../functions/state-descriptors.ts";
import { withMethod } from "../functions/user-function.ts";
import type { Untyped } from "../types/values/value.ts";
import { checkCount } from "./count.ts";
import { type OnMergeContext, Trigger, type TriggerContext, TriggerResult, type TriggerRule } from "./trigger.ts";
import type { Window } from "./windows.ts";

/** Measures how far apart two records are. */
export interface DeltaFunction<T> {
  getDelta(oldDataPoint: T, newDataPoint: T): number;
}

/** A trigger that looks only at records, and lets time pass. */
export abstract class RecordTrigger<T, W extends Window> extends Trigger<T, W> {
  onEventTime(_time: number, _window: W, _ctx: TriggerContext): TriggerResult {
    return TriggerResult.CONTINUE;
  }

  onProcessingTime(_time: number, _window: W, _ctx: TriggerContext): TriggerResult {
    return TriggerResult.CONTINUE;
  }
}

const COUNT = new ReducingStateDescriptor<number>("count", (a, b) => a + b);

/** Fires on every n-th record of a window. It does not fire at the window's end. */
export class CountTrigger<W extends Window = Untyped> extends RecordTrigger<unknown, W> {
  private constructor(private readonly maxCount: number) {
    super();
  }

  /** Fires each time this many more records have come. */
  static of<W extends Window = Untyped>(maxCount: number): CountTrigger<W> {
    return new CountTrigger(checkCount(maxCount, 1, "triggerCount"));
  }

  onElement(_element: unknown, _timestamp: number, _window: W, ctx: TriggerContext): TriggerResult {
    const count = ctx.getPartitionedState(COUNT);
    count.add(1);
    if (count.get()! < this.maxCount) return TriggerResult.CONTINUE;
    count.clear();
    return TriggerResult.FIRE;
  }

  clear(_window: W, ctx: TriggerContext): void {
    ctx.getPartitionedState(COUNT).clear();
  }

  override canMerge(): boolean {
    return true;
  }

  override onMerge(_window: W, ctx: OnMergeContext): void {
    ctx.mergePartitionedState(COUNT);
  }

  /** @internal */
  override rule(): TriggerRule {
    return { kind: "count", count: this.maxCount };
  }
}

/** Fires when a record is far enough from the one that last fired it, or from the window's first. */
export class DeltaTrigger<T = Untyped, W extends Window = Untyped> extends RecordTrigger<T, W> {
  private readonly reference = new ValueStateDescriptor<T>("last-element");

  private constructor(
    private readonly threshold: number,
    private readonly delta: DeltaFunction<T>,
  ) {
    super();
  }

  /** Fires when the delta is greater than the threshold. */
  static of<T = Untyped, W extends Window = Untyped>(
    threshold: number,
    delta: ((oldDataPoint: T, newDataPoint: T) => number) | DeltaFunction<T>,
  ): DeltaTrigger<T, W> {
    return new DeltaTrigger(threshold, withMethod<DeltaFunction<T>>(delta, "getDelta", "DeltaTrigger.of"));
  }

  onElement(element: T, _timestamp: number, _window: W, ctx: TriggerContext): TriggerResult {
    const state = ctx.getPartitionedState(this.reference);
    const reference = state.value();
    const isFar = reference !== null && this.delta.getDelta(reference, element) > this.threshold;
    if (isFar || reference === null) state.update(element);
    return isFar ? TriggerResult.FIRE : TriggerResult.CONTINUE;
  }

  clear(_window: W, ctx: TriggerContext): void {
    ctx.getPartitionedState(this.reference).clear();
  }
}
