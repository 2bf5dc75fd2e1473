import { withMethod } from "../functions/user-function.ts";
import { type DurationLike, millisOf } from "../time/duration.ts";
import type { Untyped } from "../types/values/value.ts";
import { checkCount } from "./count.ts";
import type { DeltaFunction } from "./record-triggers.ts";
import type { Window } from "./windows.ts";

/** A record in a window, as an evictor sees it. */
export interface TimestampedValue<T> {
  /** The record. */
  getValue(): T;
  /** The record's timestamp, or -Infinity if it has none. */
  getTimestamp(): number;
  /** Whether the record has a timestamp. */
  hasTimestamp(): boolean;
}

/** Steps through a window's records, as in Java. */
export interface EvictorIterator<T> {
  hasNext(): boolean;
  next(): TimestampedValue<T>;
  /** Evicts the record that `next` last returned. */
  remove(): void;
}

/** A window's records, oldest first. Evict with `splice` or `shift`, or with Java's `iterator()` and `remove()`. */
export type EvictorElements<T> = TimestampedValue<T>[] & { iterator(): EvictorIterator<T> };

/** An evictor's clocks. */
export interface EvictorContext {
  /** The operator's watermark. */
  getCurrentWatermark(): number;
  /** The virtual clock, in milliseconds. */
  getCurrentProcessingTime(): number;
}

/** Removes records from a window when it fires. A window with an evictor keeps every record, even with `reduce`. */
export interface Evictor<T = Untyped, W extends Window = Untyped> {
  /** Called before the window function, which will not see what is removed here. */
  evictBefore(elements: EvictorElements<T>, size: number, window: W, ctx: EvictorContext): void;
  /** Called after the window function, so that only later firings miss what is removed here. */
  evictAfter(elements: EvictorElements<T>, size: number, window: W, ctx: EvictorContext): void;
}

/** What the built-in evictors share: one rule, applied either before or after the window function. */
export abstract class RuleEvictor<T> implements Evictor<T, Window> {
  protected constructor(private readonly doEvictAfter: boolean) {}

  /** The records that stay. */
  protected abstract survivors(elements: readonly TimestampedValue<T>[]): TimestampedValue<T>[];

  evictBefore(elements: EvictorElements<T>): void {
    if (!this.doEvictAfter) this.evict(elements);
  }

  evictAfter(elements: EvictorElements<T>): void {
    if (this.doEvictAfter) this.evict(elements);
  }

  private evict(elements: EvictorElements<T>): void {
    const survivors = this.survivors(elements);
    survivors.forEach((element, index) => (elements[index] = element));
    elements.length = survivors.length;
  }
}

/** Keeps the latest so many records, by arrival. */
export class CountEvictor extends RuleEvictor<Untyped> {
  private constructor(
    private readonly maxCount: number,
    doEvictAfter: boolean,
  ) {
    super(doEvictAfter);
  }

  /** Evicts before the window function, or with `doEvictAfter` after it. */
  static of(maxCount: number, doEvictAfter = false): CountEvictor {
    return new CountEvictor(checkCount(maxCount, 0, "evictorCount"), doEvictAfter);
  }

  protected survivors(elements: readonly TimestampedValue<unknown>[]): TimestampedValue<unknown>[] {
    return elements.slice(Math.max(0, elements.length - this.maxCount));
  }
}

/** Keeps the records whose timestamps are less than a given span before the window's greatest. */
export class TimeEvictor extends RuleEvictor<Untyped> {
  private constructor(
    private readonly span: number,
    doEvictAfter: boolean,
  ) {
    super(doEvictAfter);
  }

  /** Evicts before the window function, or with `doEvictAfter` after it. */
  static of(windowSize: DurationLike, doEvictAfter = false): TimeEvictor {
    return new TimeEvictor(millisOf(windowSize, "evictorSpan"), doEvictAfter);
  }

  protected survivors(elements: readonly TimestampedValue<unknown>[]): TimestampedValue<unknown>[] {
    if (!elements[0]?.hasTimestamp()) return [...elements];
    const greatest = elements.reduce((time, element) => Math.max(time, element.getTimestamp()), -Infinity);
    return elements.filter((element) => element.getTimestamp() > greatest - this.span);
  }
}

/** Keeps the records that are close to the latest one. */
export class DeltaEvictor<T = Untyped> extends RuleEvictor<T> {
  private constructor(
    private readonly threshold: number,
    private readonly delta: DeltaFunction<T>,
    doEvictAfter: boolean,
  ) {
    super(doEvictAfter);
  }

  /** Evicts each record whose delta to the latest is at least the threshold. */
  static of<T = Untyped>(
    threshold: number,
    delta: ((dataPoint: T, latest: T) => number) | DeltaFunction<T>,
    doEvictAfter = false,
  ): DeltaEvictor<T> {
    return new DeltaEvictor(
      threshold,
      withMethod<DeltaFunction<T>>(delta, "getDelta", "DeltaEvictor.of"),
      doEvictAfter,
    );
  }

  protected survivors(elements: readonly TimestampedValue<T>[]): TimestampedValue<T>[] {
    const latest = elements.at(-1)!;
    return elements.filter(
      (element) => !(this.delta.getDelta(element.getValue(), latest.getValue()) >= this.threshold),
    );
  }
}
