import type { Pauses } from "../../time/watermark.ts";
import type { Stamp } from "../../trace/stamp.ts";

/** Adds up the time for which a partition or a subtask has been paused. */
export class PausedTime implements Pauses {
  private since: number | undefined = undefined;
  private earlier = 0;

  constructor(private readonly now: Stamp) {}

  get isPaused(): boolean {
    return this.since !== undefined;
  }

  get millis(): number {
    return this.earlier + (this.since === undefined ? 0 : this.now.ms - this.since);
  }

  set(isPaused: boolean): void {
    this.earlier = this.millis;
    this.since = isPaused ? this.now.ms : undefined;
  }
}
