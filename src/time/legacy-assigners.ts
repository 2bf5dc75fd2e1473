import { timeMessages } from "../messages/en/time.ts";
import { CodedError } from "../messages/message.ts";
import { quote } from "../types/text/show.ts";
import { type DurationLike, nonNegativeMillisOf } from "./duration.ts";
import { TrailingWatermarks } from "./generators.ts";
import type { Watermark } from "./watermark.ts";
import { type TimestampAssigner, WatermarkStrategy } from "./watermark-strategy.ts";

/** @deprecated Use `WatermarkStrategy.forGenerator` and emit in `onPeriodicEmit`. */
export interface AssignerWithPeriodicWatermarks<T> extends TimestampAssigner<T> {
  /** Asked on each tick of the watermark interval. */
  getCurrentWatermark(): Watermark | null;
}

/** @deprecated Use `WatermarkStrategy.forGenerator` and emit in `onEvent`. */
export interface AssignerWithPunctuatedWatermarks<T> extends TimestampAssigner<T> {
  /** Asked after each record. Return null for no watermark. */
  checkAndGetNextWatermark(lastElement: T, extractedTimestamp: number): Watermark | null;
}

/**
 * The watermark is the greatest timestamp so far − the bound. Today's strategy subtracts 1 ms more.
 * @deprecated Use `WatermarkStrategy.forBoundedOutOfOrderness(…).withTimestampAssigner(…)`.
 */
export abstract class BoundedOutOfOrdernessTimestampExtractor<T> {
  private readonly maxOutOfOrderness: number;

  constructor(maxOutOfOrderness: DurationLike) {
    this.maxOutOfOrderness = nonNegativeMillisOf(maxOutOfOrderness, "outOfOrderness");
  }

  /** The record's event time, in epoch milliseconds. */
  abstract extractTimestamp(element: T): number;

  /** The bound that was given to the constructor. */
  getMaxOutOfOrdernessInMillis(): number {
    return this.maxOutOfOrderness;
  }
}

/**
 * The watermark is the greatest timestamp so far − 1 ms. A step back in time is not an error.
 * @deprecated Use `WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner(…)`.
 */
export abstract class AscendingTimestampExtractor<T> {
  /** The record's event time, in epoch milliseconds. */
  abstract extractAscendingTimestamp(element: T): number;
}

/** Any of the ways, old or new, to give a stream timestamps and watermarks. */
export type WatermarkSource<T> =
  | WatermarkStrategy<T>
  | BoundedOutOfOrdernessTimestampExtractor<T>
  | AscendingTimestampExtractor<T>
  | AssignerWithPeriodicWatermarks<T>
  | AssignerWithPunctuatedWatermarks<T>;

/** @internal */
export function toStrategy<T>(source: WatermarkSource<T>): WatermarkStrategy<T> {
  if (source instanceof WatermarkStrategy) return source;
  if (source instanceof BoundedOutOfOrdernessTimestampExtractor) {
    const lag = source.getMaxOutOfOrdernessInMillis();
    return WatermarkStrategy.forGenerator<T>(() => new TrailingWatermarks(lag))
      .following({ kind: "trailing", bound: lag, lag })
      .withTimestampAssigner(source);
  }
  if (source instanceof AscendingTimestampExtractor) {
    return WatermarkStrategy.forMonotonousTimestamps<T>().withTimestampAssigner((element) =>
      source.extractAscendingTimestamp(element),
    );
  }
  if (typeof source === "object" && source !== null && "getCurrentWatermark" in source) {
    return WatermarkStrategy.forGenerator<T>(() => ({
      onEvent() {},
      onPeriodicEmit(output) {
        const watermark = source.getCurrentWatermark();
        if (watermark) output.emitWatermark(watermark);
      },
    })).withTimestampAssigner(source);
  }
  if (typeof source === "object" && source !== null && "checkAndGetNextWatermark" in source) {
    return WatermarkStrategy.forGenerator<T>(() => ({
      onEvent(event, timestamp, output) {
        const watermark = source.checkAndGetNextWatermark(event, timestamp);
        if (watermark) output.emitWatermark(watermark);
      },
      onPeriodicEmit() {},
      quietUntil: () => Infinity,
    })).withTimestampAssigner(source);
  }
  throw new CodedError(timeMessages.notAStrategy(quote(source)));
}
