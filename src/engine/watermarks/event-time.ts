import type { Revising } from "../../api/graph.ts";
import { withMethods } from "../../functions/user-function.ts";
import { engineMessages } from "../../messages/en/engine.ts";
import { CodedError } from "../../messages/message.ts";
import { checkInstant, NO_TIMESTAMP } from "../../time/instant.ts";
import {
  type Pauses,
  Watermark,
  type WatermarkGenerator,
  type WatermarkGeneratorContext,
  type WatermarkOutput,
} from "../../time/watermark.ts";
import { type TimestampAssigner, WatermarkStrategy } from "../../time/watermark-strategy.ts";
import type { SubtaskContext } from "../context.ts";

/** How a source or an assigner stamps its records and generates watermarks. */
export interface EventTime {
  readonly assigner: CheckedAssigner;
  /** Runs after the record has been passed on. */
  afterRecord(value: unknown, timestamp: number, partition?: number): void;
  tick(): void;
  /** The earliest time at which another tick could matter if no record comes. It is valid only just after a tick. */
  quietUntil(): number;
}

export function createGenerator(
  strategy: WatermarkStrategy<unknown>,
  context: SubtaskContext,
  pauses?: Pauses,
): WatermarkGenerator<unknown> {
  try {
    const generator = strategy.createWatermarkGenerator({
      getCurrentProcessingTime: () => context.currentTime(),
      pauses,
    });
    return withMethods(generator, ["onEvent", "onPeriodicEmit"], engineMessages.watermarkStrategy());
  } catch (error) {
    throw context.blame(error, strategy.scriptLines.generator);
  }
}

export function quietUntil(generator: WatermarkGenerator<unknown>): number {
  return generator.quietUntil?.() ?? -Infinity;
}

/** Calls a strategy's timestamp assigner, and checks what it returns. */
export class CheckedAssigner {
  readonly extractor: TimestampAssigner<unknown> & Revising;

  constructor(
    private readonly strategy: WatermarkStrategy<unknown>,
    private readonly context: SubtaskContext,
  ) {
    this.extractor = strategy.createTimestampAssigner();
  }

  check(timestamp: unknown): number {
    return checkInstant(timestamp, "timestamp");
  }

  blame(error: unknown): unknown {
    return this.context.blame(error, this.strategy.scriptLines.assigner);
  }
}

/** One generator for all of a subtask's records. */
export class SingleEventTime implements EventTime {
  readonly assigner: CheckedAssigner;
  private readonly generator: WatermarkGenerator<unknown>;

  constructor(
    strategy: WatermarkStrategy<unknown>,
    private readonly context: SubtaskContext,
    private readonly output: WatermarkOutput,
  ) {
    this.assigner = new CheckedAssigner(strategy, context);
    this.generator = createGenerator(strategy, context);
  }

  afterRecord(value: unknown, timestamp: number): void {
    this.generator.onEvent(value, timestamp, this.output);
    if (this.context.settings.watermarkPerRecord) this.tick();
  }

  tick(): void {
    this.generator.onPeriodicEmit(this.output);
  }

  quietUntil(): number {
    return quietUntil(this.generator);
  }
}

/** Ingestion time: a record's timestamp is its arrival, and the watermark is the clock rounded down to a tick. */
export function ingestionTime(context: SubtaskContext, interval: number): WatermarkStrategy<unknown> {
  if (interval === 0) throw new CodedError(engineMessages.noWatermarkInterval());
  return WatermarkStrategy.forGenerator<unknown>((clock) => new ClockWatermarks(clock, interval)).withTimestampAssigner(
    () => context.currentTime(),
  );
}

class ClockWatermarks implements WatermarkGenerator<unknown> {
  private emitted = NO_TIMESTAMP;

  constructor(
    private readonly clock: WatermarkGeneratorContext,
    private readonly interval: number,
  ) {}

  onEvent(_value: unknown, timestamp: number, output: WatermarkOutput): void {
    if (timestamp > this.emitted + this.interval) this.onPeriodicEmit(output);
  }

  onPeriodicEmit(output: WatermarkOutput): void {
    this.emitted = Math.floor(this.clock.getCurrentProcessingTime() / this.interval) * this.interval;
    output.emitWatermark(new Watermark(this.emitted));
  }
}
