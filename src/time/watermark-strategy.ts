import { alignmentMessages } from "../messages/en/alignment.ts";
import { timeMessages } from "../messages/en/time.ts";
import { CodedError } from "../messages/message.ts";
import { callerLine } from "../messages/script-line.ts";
import { quote } from "../types/text/show.ts";
import type { Untyped } from "../types/values/value.ts";
import { type DurationLike, nonNegativeMillisOf, positiveMillisOf } from "./duration.ts";
import { NoWatermarks, TrailingWatermarks, WatermarksWithIdleness } from "./generators.ts";
import type { WatermarkGenerator, WatermarkGeneratorContext } from "./watermark.ts";

/** Reads a record's event time. */
export interface TimestampAssigner<T> {
  /** The event time in epoch milliseconds. `recordTimestamp` is the one that it had before, or -Infinity. */
  extractTimestamp(element: T, recordTimestamp: number): number;
}

/** Makes one generator for each subtask or partition. */
export interface WatermarkGeneratorSupplier<T> {
  createWatermarkGenerator(context: WatermarkGeneratorContext): WatermarkGenerator<T>;
}

/** @internal A group of sources whose watermarks are kept together. */
export interface Alignment {
  group: string;
  maxDrift: number;
  updateInterval: number;
}

/** @internal */
export const DEFAULT_UPDATE_INTERVAL = 1000;

/** @internal What is known of how a strategy's watermark follows its records: `lag` behind the greatest timestamp. */
export type WatermarkRule = { idleTimeout?: number; alignment?: Alignment } & (
  { kind: "trailing"; bound: number; lag: number } | { kind: "none" | "clock" | "custom" }
);

/** @internal */
export interface StrategyLines {
  generator?: number;
  assigner?: number;
}

const KEEP_TIMESTAMP: TimestampAssigner<unknown> = { extractTimestamp: (_element, timestamp) => timestamp };

/** How a stream gets its event time: where a record's timestamp is, and how watermarks follow from those. */
export abstract class WatermarkStrategy<T> implements WatermarkGeneratorSupplier<T> {
  /** @internal */
  rule: WatermarkRule = { kind: "custom" };

  /** @internal The lines of the script that gave its generator and its timestamp assigner. */
  scriptLines: StrategyLines = {};

  /** @internal */
  following(rule: WatermarkRule): this {
    this.rule = rule;
    return this;
  }

  /** Makes the generator of one subtask or partition. */
  abstract createWatermarkGenerator(context: WatermarkGeneratorContext): WatermarkGenerator<T>;

  /** Makes the timestamp assigner. By default a record keeps the timestamp that it has. */
  createTimestampAssigner(): TimestampAssigner<T> {
    return KEEP_TIMESTAMP;
  }

  /** A strategy for records that arrive in order. The watermark is the greatest timestamp so far − 1 ms. */
  static forMonotonousTimestamps<T = Untyped>(): WatermarkStrategy<T> {
    return WatermarkStrategy.forBoundedOutOfOrderness(0);
  }

  /**
   * A strategy for records that are out of order by at most a bound. The watermark is the greatest timestamp so far −
   * that bound − 1 ms.
   */
  static forBoundedOutOfOrderness<T = Untyped>(maxOutOfOrderness: DurationLike): WatermarkStrategy<T> {
    const bound = nonNegativeMillisOf(maxOutOfOrderness, "outOfOrderness");
    return WatermarkStrategy.forGenerator<T>(() => new TrailingWatermarks(bound + 1)).following({
      kind: "trailing",
      bound,
      lag: bound + 1,
    });
  }

  /** No watermarks: event-time windows fire only when the input ends. */
  static noWatermarks<T = Untyped>(): WatermarkStrategy<T> {
    return WatermarkStrategy.forGenerator<T>(() => new NoWatermarks()).following({ kind: "none" });
  }

  /** Your own generator. The supplier is called once for each subtask or partition. */
  static forGenerator<T = Untyped>(
    supplier: ((context: WatermarkGeneratorContext) => WatermarkGenerator<T>) | WatermarkGeneratorSupplier<T>,
  ): WatermarkStrategy<T> {
    const create = typeof supplier === "function" ? supplier : supplier?.createWatermarkGenerator?.bind(supplier);
    if (!create) throw new CodedError(timeMessages.notAGeneratorSupplier(quote(supplier)));
    return new ComposedStrategy(create, () => KEEP_TIMESTAMP, { generator: callerLine() });
  }

  /** Says where a record's event time is, in epoch milliseconds. */
  withTimestampAssigner(
    assigner: ((element: T, recordTimestamp: number) => number) | TimestampAssigner<T>,
  ): WatermarkStrategy<T> {
    const asObject = typeof assigner === "function" ? { extractTimestamp: assigner } : assigner;
    if (typeof asObject?.extractTimestamp !== "function") {
      throw new CodedError(timeMessages.notATimestampAssigner(quote(assigner)));
    }
    return new ComposedStrategy<T>(
      (context) => this.createWatermarkGenerator(context),
      () => asObject,
      { ...this.scriptLines, assigner: callerLine() },
    ).following(this.rule);
  }

  /** A subtask or partition that has no record for this long in processing time stops holding the watermark back. */
  withIdleness(idleTimeout: DurationLike): WatermarkStrategy<T> {
    const timeout = positiveMillisOf(idleTimeout, "idleTimeout");
    return new ComposedStrategy<T>(
      (context) => new WatermarksWithIdleness(this.createWatermarkGenerator(context), timeout, context),
      () => this.createTimestampAssigner(),
      this.scriptLines,
    ).following({ ...this.rule, idleTimeout: timeout });
  }

  /**
   * Pauses a partition whose watermark is more than `maxAllowedWatermarkDrift` ahead of the slowest in its group, which
   * several sources may share. The limit is renewed at each `updateInterval`. It works only in `fromSource`.
   */
  withWatermarkAlignment(
    watermarkGroup: string,
    maxAllowedWatermarkDrift: DurationLike,
    updateInterval: DurationLike = DEFAULT_UPDATE_INTERVAL,
  ): WatermarkStrategy<T> {
    if (typeof watermarkGroup !== "string") throw new CodedError(alignmentMessages.notAGroup(quote(watermarkGroup)));
    const alignment = {
      group: watermarkGroup,
      maxDrift: nonNegativeMillisOf(maxAllowedWatermarkDrift, "maxDrift"),
      updateInterval: positiveMillisOf(updateInterval, "updateInterval"),
    };
    return new ComposedStrategy<T>(
      (context) => this.createWatermarkGenerator(context),
      () => this.createTimestampAssigner(),
      this.scriptLines,
    ).following({ ...this.rule, alignment });
  }
}

class ComposedStrategy<T> extends WatermarkStrategy<T> {
  constructor(
    private readonly generator: (context: WatermarkGeneratorContext) => WatermarkGenerator<T>,
    private readonly assigner: () => TimestampAssigner<T>,
    override scriptLines: StrategyLines,
  ) {
    super();
  }

  createWatermarkGenerator(context: WatermarkGeneratorContext): WatermarkGenerator<T> {
    return this.generator(context);
  }

  override createTimestampAssigner(): TimestampAssigner<T> {
    return this.assigner();
  }
}
