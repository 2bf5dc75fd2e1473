import { engineMessages } from "../../messages/en/engine.ts";
import { CodedError } from "../../messages/message.ts";
import { Watermark, type WatermarkOutput } from "../../time/watermark.ts";
import { quote } from "../../types/text/show.ts";
import type { WatermarkListener } from "./valve.ts";

export function timeOf(watermark: Watermark): number {
  if (watermark instanceof Watermark) return watermark.getTimestamp();
  throw new CodedError(engineMessages.notAWatermark(quote(watermark)));
}

/** Passes on what a generator emits, but only what is new. A watermark that advances ends idleness. */
export class WatermarkEmitter implements WatermarkOutput {
  private watermark = -Infinity;
  private idle = false;

  constructor(private readonly listener: WatermarkListener) {}

  get isIdle(): boolean {
    return this.idle;
  }

  emitWatermark(watermark: Watermark): void {
    const time = timeOf(watermark);
    if (time <= this.watermark) return;
    this.watermark = time;
    this.markActive();
    this.listener.processWatermark(time);
  }

  markIdle(): void {
    this.setIdle(true);
  }

  markActive(): void {
    this.setIdle(false);
  }

  private setIdle(idle: boolean): void {
    if (idle === this.idle) return;
    this.idle = idle;
    this.listener.processStatus(idle);
  }
}
