import { limitMessages } from "../messages/en/limits.ts";
import { type Stamp, TICK_STEP } from "../trace/stamp.ts";
import type { RunClock } from "./clock.ts";
import { FatalError } from "./outcome.ts";

/** This many ticks take 23 days at the default interval. */
const MOST_TICKS_WITHOUT_A_RECORD = 10_000_000;

/** Finds a subtask's next watermark tick, passing over those that cannot matter. */
export class Ticker {
  next = Infinity;
  private clock: RunClock | undefined = undefined;
  private last = -Infinity;
  private ticksSinceRecord = 0;

  start(clock: RunClock, hasGenerators: boolean): void {
    this.clock = clock;
    this.last = clock.start;
    if (hasGenerators) this.wakeFrom(clock.start);
  }

  /** Notes that a generator has seen a record, so the next tick matters. */
  onRecord({ ms, step }: Stamp): void {
    const now = step > TICK_STEP ? ms + 1 : ms;
    this.ticksSinceRecord = 0;
    if (this.next - Math.max(now, this.last + 1) >= this.clock!.interval) this.wakeFrom(now);
  }

  begin(): void {
    this.last = this.next;
    this.next = Infinity;
    if (++this.ticksSinceRecord <= MOST_TICKS_WITHOUT_A_RECORD) return;
    throw new FatalError(limitMessages.tooManyTicks(MOST_TICKS_WITHOUT_A_RECORD));
  }

  wakeFrom(ms: number): void {
    this.next = Math.min(this.next, this.clock!.tickFrom(Math.max(ms, this.last + 1)));
  }
}
