import type { WatermarkListener } from "./valve.ts";

export interface PartialWatermark {
  watermark: number;
  idle: boolean;
}

/**
 * The watermark over a source's partitions, or over an operator's two inputs. Unlike a valve's channel, a part that
 * returns from idleness holds the watermark again at once.
 */
export class CombinedWatermark {
  watermark = -Infinity;
  idle = false;
  private readonly parts: PartialWatermark[] = [];

  addPart(): PartialWatermark {
    const part = { watermark: -Infinity, idle: false };
    this.parts.push(part);
    return part;
  }

  removePart(part: PartialWatermark): void {
    this.parts.splice(this.parts.indexOf(part), 1);
  }

  /**
   * Takes the minimum of the active parts, or the maximum of all parts if none is active. Returns whether the watermark
   * advanced.
   */
  update(): boolean {
    if (this.parts.length === 0) return false;
    let least = Infinity;
    let greatest = -Infinity;
    this.idle = true;
    for (const { watermark, idle } of this.parts) {
      greatest = Math.max(greatest, watermark);
      if (!idle) least = Math.min(least, watermark);
      this.idle &&= idle;
    }
    const combined = this.idle ? greatest : least;
    if (combined <= this.watermark) return false;
    this.watermark = combined;
    return true;
  }
}

/** A listener for each input of a two-input operator. */
export function combineTwoInputs(combined: CombinedWatermark, operator: WatermarkListener): WatermarkListener[] {
  return [combined.addPart(), combined.addPart()].map((part) => ({
    processWatermark(watermark) {
      part.watermark = Math.max(part.watermark, watermark);
      part.idle = false;
      if (combined.update()) operator.processWatermark(combined.watermark);
    },
    processStatus(idle) {
      const wasIdle = combined.idle;
      part.idle = idle;
      if (combined.update()) operator.processWatermark(combined.watermark);
      if (combined.idle !== wasIdle) operator.processStatus(idle);
    },
  }));
}
