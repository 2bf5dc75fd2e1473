import { NONE } from "./events.ts";
import type { Timers } from "./tables/timers.ts";

/**
 * The timers that have neither fired nor been deleted. A custom hash table avoids building a string key for each timer.
 */
export class PendingTimers {
  private readonly buckets: Int32Array;
  /** For each timer, the next timer in its bucket. */
  private readonly nexts: Int32Array;

  constructor(private readonly timers: Timers) {
    const capacity = timers.time.length;
    this.buckets = new Int32Array(2 ** (32 - Math.clz32(capacity >> 1))).fill(NONE);
    this.nexts = new Int32Array(capacity);
  }

  add(timer: number): void {
    const { subtask, time, isEventTime, key, window } = this.timers;
    this.take(subtask[timer]!, time[timer]!, isEventTime[timer]!, key[timer]!, window[timer]!);
    const bucket = this.bucketOf(time[timer]!, key[timer]!, window[timer]!);
    this.nexts[timer] = this.buckets[bucket]!;
    this.buckets[bucket] = timer;
  }

  /** Removes the timer with these columns and gives its row, or else `NONE`. */
  take(subtask: number, time: number, isEventTime: number, key: number, window: number): number {
    const { timers, nexts, buckets } = this;
    const bucket = this.bucketOf(time, key, window);
    for (let before = NONE, timer = buckets[bucket]!; timer !== NONE; before = timer, timer = nexts[timer]!) {
      if (timers.time[timer] !== time || timers.key[timer] !== key || timers.window[timer] !== window) continue;
      if (timers.isEventTime[timer] !== isEventTime || timers.subtask[timer] !== subtask) continue;
      if (before === NONE) buckets[bucket] = nexts[timer]!;
      else nexts[before] = nexts[timer]!;
      return timer;
    }
    return NONE;
  }

  private bucketOf(time: number, key: number, window: number): number {
    const hash = Math.imul(time ^ Math.imul(key, 0x85ebca6b) ^ Math.imul(window, 0xc2b2ae35), 0x9e3779b1);
    return (hash ^ (hash >>> 15)) & (this.buckets.length - 1);
  }
}
