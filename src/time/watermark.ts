import { checkInstant } from "./instant.ts";

/** A claim that no more records will come with a timestamp at or before this one. */
export class Watermark {
  /** The watermark at the end of input. */
  static readonly MAX_WATERMARK: Watermark = new Watermark(Infinity);

  private readonly timestamp: number;

  constructor(timestamp: number) {
    this.timestamp = checkInstant(timestamp, "watermark");
  }

  /** The event time that this watermark stands at, in epoch milliseconds. */
  getTimestamp(): number {
    return this.timestamp;
  }
}

/** Where a generator sends its watermarks. */
export interface WatermarkOutput {
  /** Emits a watermark. One that is no later than the last has no effect. */
  emitWatermark(watermark: Watermark): void;
  /** Tells the operators downstream not to wait for this stream's watermark. */
  markIdle(): void;
  /** Tells the operators downstream to wait for this stream's watermark again. */
  markActive(): void;
}

/** Watches a stream's records and decides on its watermarks. */
export interface WatermarkGenerator<T> {
  /** Called after each record has been passed on. Emit here for punctuated watermarks. */
  onEvent(event: T, eventTimestamp: number, output: WatermarkOutput): void;
  /** Called on each tick of the watermark interval: every 200 ms unless set. */
  onPeriodicEmit(output: WatermarkOutput): void;
  /**
   * @internal Just after a tick: the earliest processing time at which another could matter if no record comes.
   * Without this method, every tick matters.
   */
  quietUntil?(): number;
}

/** What a strategy is told when it makes a generator. */
export interface WatermarkGeneratorContext {
  /** The subtask's processing time. */
  getCurrentProcessingTime(): number;
  /** @internal Present where alignment can pause the input. */
  pauses?: Pauses;
}

/** @internal How long an input has been paused in all. That time does not count towards its idleness. */
export interface Pauses {
  readonly isPaused: boolean;
  readonly millis: number;
}
