import { MinimumTree } from "./minimum-tree.ts";

/** Receives a stream's watermarks and changes of idleness. */
export interface WatermarkListener {
  processWatermark(watermark: number): void;
  processStatus(idle: boolean): void;
}

interface ChannelState {
  watermark: number;
  idle: boolean;
  /**
   * Whether the channel counts towards the minimum. A channel that returns from idleness counts only once it has caught
   * up.
   */
  aligned: boolean;
}

/** Merges the watermarks of a subtask's channels into their minimum, as Flink's `StatusWatermarkValve` does. */
export class WatermarkValve {
  private readonly channels: ChannelState[] = [];
  private watermark = -Infinity;
  private idle = false;
  /** The minimum over the aligned channels. It is built after all channels have been added. */
  private minimum: MinimumTree | undefined = undefined;

  constructor(private readonly listener: WatermarkListener) {}

  /** Adds a channel, and returns the index that the other methods take. */
  addChannel(): number {
    return this.channels.push({ watermark: -Infinity, idle: false, aligned: true }) - 1;
  }

  onWatermark(place: number, watermark: number): void {
    const channel = this.channels[place]!;
    if (channel.idle || watermark <= channel.watermark) return;
    channel.watermark = watermark;
    channel.aligned ||= watermark >= this.watermark;
    this.update(place);
    this.advanceToMinimum();
  }

  onIdle(place: number): void {
    const channel = this.channels[place]!;
    if (channel.idle) return;
    channel.idle = true;
    channel.aligned = false;
    this.update(place);
    const wasHoldingBack = channel.watermark === this.watermark;
    if (this.channels.some(({ idle }) => !idle)) {
      if (wasHoldingBack) this.advanceToMinimum();
      return;
    }
    // The result must not depend on which channel fell idle last.
    if (wasHoldingBack) this.advanceTo(Math.max(...this.channels.map(({ watermark }) => watermark)));
    this.idle = true;
    this.listener.processStatus(true);
  }

  onActive(place: number): void {
    const channel = this.channels[place]!;
    if (!channel.idle) return;
    channel.idle = false;
    channel.aligned = channel.watermark >= this.watermark;
    this.update(place);
    if (!this.idle) return;
    this.idle = false;
    this.listener.processStatus(false);
  }

  private update(place: number): void {
    this.minimum ??= new MinimumTree(this.channels.map(counted));
    this.minimum.set(place, counted(this.channels[place]!));
  }

  private advanceToMinimum(): void {
    const { least } = this.minimum!;
    if (least < Infinity || this.channels.some(({ aligned }) => aligned)) this.advanceTo(least);
  }

  private advanceTo(watermark: number): void {
    if (watermark <= this.watermark) return;
    this.watermark = watermark;
    this.listener.processWatermark(watermark);
  }
}

function counted({ aligned, watermark }: ChannelState): number {
  return aligned ? watermark : Infinity;
}
