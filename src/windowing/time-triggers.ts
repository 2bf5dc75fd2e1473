import { ReducingStateDescriptor } from "../functions/state-descriptors.ts";
import { windowMessages } from "../messages/en/windows.ts";
import { CodedError } from "../messages/message.ts";
import { type DurationLike, positiveMillisOf } from "../time/duration.ts";
import type { Untyped } from "../types/values/value.ts";
import { type OnMergeContext, Trigger, type TriggerContext, TriggerResult, type TriggerRule } from "./trigger.ts";
import type { Window } from "./windows.ts";

/** Fires when the watermark reaches the window's last millisecond, and again for each record that is allowed late. */
export class EventTimeTrigger extends Trigger<unknown, Window> {
  /** The default trigger of event-time windows. */
  static create(): EventTimeTrigger {
    return new EventTimeTrigger();
  }

  onElement(_element: unknown, _timestamp: number, window: Window, ctx: TriggerContext): TriggerResult {
    if (window.maxTimestamp() <= ctx.getCurrentWatermark()) return TriggerResult.FIRE;
    ctx.registerEventTimeTimer(window.maxTimestamp());
    return TriggerResult.CONTINUE;
  }

  onEventTime(time: number, window: Window, _ctx: TriggerContext): TriggerResult {
    return time === window.maxTimestamp() ? TriggerResult.FIRE : TriggerResult.CONTINUE;
  }

  onProcessingTime(_time: number, _window: Window, _ctx: TriggerContext): TriggerResult {
    return TriggerResult.CONTINUE;
  }

  clear(window: Window, ctx: TriggerContext): void {
    ctx.deleteEventTimeTimer(window.maxTimestamp());
  }

  override canMerge(): boolean {
    return true;
  }

  override onMerge(window: Window, ctx: OnMergeContext): void {
    // A window that is already due fires in onElement; a timer would fire it twice.
    if (window.maxTimestamp() > ctx.getCurrentWatermark()) ctx.registerEventTimeTimer(window.maxTimestamp());
  }

  /** @internal */
  override rule(): TriggerRule {
    return { kind: "watermark" };
  }
}

/** Fires when the virtual clock reaches the window's last millisecond. */
export class ProcessingTimeTrigger extends Trigger<unknown, Window> {
  /** The default trigger of processing-time windows. */
  static create(): ProcessingTimeTrigger {
    return new ProcessingTimeTrigger();
  }

  onElement(_element: unknown, _timestamp: number, window: Window, ctx: TriggerContext): TriggerResult {
    ctx.registerProcessingTimeTimer(window.maxTimestamp());
    return TriggerResult.CONTINUE;
  }

  onEventTime(_time: number, _window: Window, _ctx: TriggerContext): TriggerResult {
    return TriggerResult.CONTINUE;
  }

  onProcessingTime(_time: number, _window: Window, _ctx: TriggerContext): TriggerResult {
    return TriggerResult.FIRE;
  }

  clear(window: Window, ctx: TriggerContext): void {
    ctx.deleteProcessingTimeTimer(window.maxTimestamp());
  }

  override canMerge(): boolean {
    return true;
  }

  override onMerge(window: Window, ctx: OnMergeContext): void {
    if (window.maxTimestamp() > ctx.getCurrentProcessingTime()) ctx.registerProcessingTimeTimer(window.maxTimestamp());
  }

  /** @internal */
  override rule(): TriggerRule {
    return { kind: "clock" };
  }
}

const NEXT_FIRING = new ReducingStateDescriptor<number>("fire-time", Math.min);

/** What the two continuous triggers share: one timer at a time, at each multiple of the interval. */
export abstract class ContinuousTrigger<W extends Window> extends Trigger<unknown, W> {
  private readonly interval: number;

  protected constructor(interval: DurationLike) {
    super();
    this.interval = positiveMillisOf(interval, "triggerInterval");
  }

  protected abstract setTimer(time: number, ctx: TriggerContext): void;
  protected abstract deleteTimer(time: number, ctx: TriggerContext): void;

  protected startAfter(time: number, window: W, ctx: TriggerContext): void {
    // The remainder is Java's, which rounds a negative time up.
    if (ctx.getPartitionedState(NEXT_FIRING).get() === null) this.schedule(time - (time % this.interval), window, ctx);
  }

  protected onTimer(time: number, window: W, ctx: TriggerContext): TriggerResult {
    if (time === window.maxTimestamp()) return TriggerResult.FIRE;
    const next = ctx.getPartitionedState(NEXT_FIRING);
    if (next.get() !== time) return TriggerResult.CONTINUE;
    next.clear();
    this.schedule(time, window, ctx);
    return TriggerResult.FIRE;
  }

  private schedule(after: number, window: W, ctx: TriggerContext): void {
    const time = Math.min(after + this.interval, window.maxTimestamp());
    ctx.getPartitionedState(NEXT_FIRING).add(time);
    this.setTimer(time, ctx);
  }

  clear(_window: W, ctx: TriggerContext): void {
    const next = ctx.getPartitionedState(NEXT_FIRING);
    const time = next.get();
    if (time === null) return;
    this.deleteTimer(time, ctx);
    next.clear();
  }

  override canMerge(): boolean {
    return true;
  }

  override onMerge(_window: W, ctx: OnMergeContext): void {
    ctx.mergePartitionedState(NEXT_FIRING);
    const time = ctx.getPartitionedState(NEXT_FIRING).get();
    if (time !== null) this.setTimer(time, ctx);
  }
}

/** Fires early at each multiple of an interval of event time, and at the window's end. */
export class ContinuousEventTimeTrigger<W extends Window = Untyped> extends ContinuousTrigger<W> {
  /** Fires whenever the watermark passes a multiple of the interval. */
  static of<W extends Window = Untyped>(interval: DurationLike): ContinuousEventTimeTrigger<W> {
    return new ContinuousEventTimeTrigger(interval);
  }

  onElement(_element: unknown, timestamp: number, window: W, ctx: TriggerContext): TriggerResult {
    if (window.maxTimestamp() <= ctx.getCurrentWatermark()) return TriggerResult.FIRE;
    if (timestamp === -Infinity) {
      throw new CodedError(windowMessages.triggerNeedsTimestamps());
    }
    ctx.registerEventTimeTimer(window.maxTimestamp());
    this.startAfter(timestamp, window, ctx);
    return TriggerResult.CONTINUE;
  }

  onEventTime(time: number, window: W, ctx: TriggerContext): TriggerResult {
    return this.onTimer(time, window, ctx);
  }

  onProcessingTime(_time: number, _window: W, _ctx: TriggerContext): TriggerResult {
    return TriggerResult.CONTINUE;
  }

  protected setTimer(time: number, ctx: TriggerContext): void {
    ctx.registerEventTimeTimer(time);
  }

  protected deleteTimer(time: number, ctx: TriggerContext): void {
    ctx.deleteEventTimeTimer(time);
  }

  /** @internal */
  override rule(): TriggerRule {
    return { kind: "watermark" };
  }
}

/** Fires at each multiple of an interval of processing time. */
export class ContinuousProcessingTimeTrigger<W extends Window = Untyped> extends ContinuousTrigger<W> {
  /** Fires whenever the virtual clock reaches a multiple of the interval. */
  static of<W extends Window = Untyped>(interval: DurationLike): ContinuousProcessingTimeTrigger<W> {
    return new ContinuousProcessingTimeTrigger(interval);
  }

  onElement(_element: unknown, _timestamp: number, window: W, ctx: TriggerContext): TriggerResult {
    this.startAfter(ctx.getCurrentProcessingTime(), window, ctx);
    return TriggerResult.CONTINUE;
  }

  onEventTime(_time: number, _window: W, _ctx: TriggerContext): TriggerResult {
    return TriggerResult.CONTINUE;
  }

  onProcessingTime(time: number, window: W, ctx: TriggerContext): TriggerResult {
    return this.onTimer(time, window, ctx);
  }

  protected setTimer(time: number, ctx: TriggerContext): void {
    ctx.registerProcessingTimeTimer(time);
  }

  protected deleteTimer(time: number, ctx: TriggerContext): void {
    ctx.deleteProcessingTimeTimer(time);
  }

  /** @internal */
  override rule(): TriggerRule {
    return { kind: "clock" };
  }
}
