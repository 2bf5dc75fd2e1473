import {
  Watermark,
  type WatermarkGenerator,
  type WatermarkGeneratorContext,
  type WatermarkOutput,
} from "./watermark.ts";

/** Trails the greatest timestamp so far by a fixed lag. */
export class TrailingWatermarks implements WatermarkGenerator<unknown> {
  private greatest = -Infinity;

  constructor(private readonly lag: number) {}

  onEvent(_event: unknown, eventTimestamp: number): void {
    if (eventTimestamp > this.greatest) this.greatest = eventTimestamp;
  }

  onPeriodicEmit(output: WatermarkOutput): void {
    output.emitWatermark(new Watermark(this.greatest - this.lag));
  }

  quietUntil(): number {
    return Infinity;
  }
}

export class NoWatermarks implements WatermarkGenerator<unknown> {
  onEvent(): void {}

  onPeriodicEmit(): void {}

  quietUntil(): number {
    return Infinity;
  }
}

/** The first tick that sees no new record starts a count; the first one past the timeout marks the stream idle. */
export class WatermarksWithIdleness<T> implements WatermarkGenerator<T> {
  private sawRecord = false;
  private silentSince: number | undefined = undefined;
  private idle = false;

  constructor(
    private readonly inner: WatermarkGenerator<T>,
    private readonly timeout: number,
    private readonly clock: WatermarkGeneratorContext,
  ) {}

  onEvent(event: T, eventTimestamp: number, output: WatermarkOutput): void {
    this.inner.onEvent(event, eventTimestamp, output);
    this.sawRecord = true;
    this.idle = false;
  }

  onPeriodicEmit(output: WatermarkOutput): void {
    const now = this.clock.getCurrentProcessingTime() - (this.clock.pauses?.millis ?? 0);
    this.silentSince = this.sawRecord ? undefined : (this.silentSince ?? now);
    this.sawRecord = false;
    if (this.silentSince === undefined || now - this.silentSince <= this.timeout) {
      this.inner.onPeriodicEmit(output);
    } else if (!this.idle) {
      this.idle = true;
      output.markIdle();
    }
  }

  quietUntil(): number {
    if (this.idle) return Infinity;
    if (this.silentSince === undefined) return -Infinity;
    const { pauses } = this.clock;
    const idleFrom = pauses?.isPaused ? Infinity : this.silentSince + (pauses?.millis ?? 0) + this.timeout + 1;
    return Math.min(idleFrom, this.inner.quietUntil?.() ?? -Infinity);
  }
}
