/** Whatever follows a stream's event time. */
export interface WatermarkListener {
  processWatermark(watermark: number): void;
  processStatus(idle: boolean): void;
}

interface ChannelState {
  watermark: number;
  idle: boolean;
  /** Whether it counts towards the minimum. One that returns from idleness does not until it has caught up. */
  aligned: boolean;
}

/** Merges the watermarks of a subtask's channels into their minimum, as Flink's `StatusWatermarkValve` does. */
export class WatermarkValve {
  private readonly channels: ChannelState[] = [];
  private watermark = -Infinity;
  private idle = false;

  constructor(private readonly listener: WatermarkListener) {}

  addChannel(): WatermarkListener {
    const channel: ChannelState = { watermark: -Infinity, idle: false, aligned: true };
    this.channels.push(channel);
    return {
      processWatermark: (watermark) => this.onWatermark(channel, watermark),
      processStatus: (idle) => (idle ? this.onIdle(channel) : this.onActive(channel)),
    };
  }

  private onWatermark(channel: ChannelState, watermark: number): void {
    if (channel.idle || watermark <= channel.watermark) return;
    channel.watermark = watermark;
    channel.aligned ||= watermark >= this.watermark;
    this.advanceToMinimum();
  }

  private onIdle(channel: ChannelState): void {
    if (channel.idle) return;
    channel.idle = true;
    channel.aligned = false;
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

  private onActive(channel: ChannelState): void {
    if (!channel.idle) return;
    channel.idle = false;
    channel.aligned = channel.watermark >= this.watermark;
    if (!this.idle) return;
    this.idle = false;
    this.listener.processStatus(false);
  }

  private advanceToMinimum(): void {
    let minimum: number | undefined;
    for (const { aligned, watermark } of this.channels) if (aligned) minimum = Math.min(minimum ?? Infinity, watermark);
    if (minimum !== undefined) this.advanceTo(minimum);
  }

  private advanceTo(watermark: number): void {
    if (watermark <= this.watermark) return;
    this.watermark = watermark;
    this.listener.processWatermark(watermark);
  }
}
