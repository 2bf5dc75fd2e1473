import { limitMessages } from "../messages/en/limits.ts";
import { CodedError } from "../messages/message.ts";
import { measureProcessorShare } from "./processor-share.ts";

/** Reading the clock costs as much as many rounds of a tight loop. */
const ROUNDS_PER_READING = 512;
/** A thread can be suspended for any time, so one gap between readings counts for no more than this. */
const LONGEST_GAP_MILLIS = 500;
/** How long it takes to measure whether the machine is busy. */
const MEASURING_MILLIS = 250;
/** While the thread gets at least this share of a processor, its time counts in full. With less, it counts in proportion. */
const FAIR_SHARE = 1 / 3;

/** Stops a script whose loops run for too long. They count their rounds down, and call `check` when none are left. */
export class LoopGuard {
  /** Once this is set the run has failed, even if the script catches it. */
  error: CodedError | undefined = undefined;
  /** The time that counts towards the limit. */
  private countedMillis = 0;
  /** The time that has passed since, of which the thread may have had only a little. */
  private elapsedMillis = 0;
  private lastReading: number;

  constructor(
    private readonly limitMillis = Infinity,
    private readonly now = (): number => performance.now(),
  ) {
    this.lastReading = now();
  }

  /** Counting slows a tight loop down, so without a limit loops are left as they are. */
  get hasLimit(): boolean {
    return this.limitMillis < Infinity;
  }

  /** The limit is on one stretch of work, and not on the whole run. */
  beginStretch(): void {
    this.countedMillis = this.elapsedMillis = 0;
    this.lastReading = this.now();
  }

  /** Returns how many rounds may pass before the next check. */
  readonly check = (): number => {
    const reading = this.now();
    this.elapsedMillis += Math.min(LONGEST_GAP_MILLIS, reading - this.lastReading);
    this.lastReading = reading;
    if (!this.error && this.elapsedMillis >= this.limitMillis) this.countElapsedTime();
    // Every later round throws too, so that a `catch` inside another loop cannot carry on.
    if (this.error) throw this.error;
    return ROUNDS_PER_READING;
  };

  /** On a busy machine a short loop takes long too, so the script is blamed only for time in which it could run. */
  private countElapsedTime(): void {
    const share = measureProcessorShare(this.now, Math.min(MEASURING_MILLIS, this.limitMillis));
    this.countedMillis += this.elapsedMillis * Math.min(1, share / FAIR_SHARE);
    this.elapsedMillis = 0;
    this.lastReading = this.now();
    if (this.countedMillis >= this.limitMillis)
      this.error = new CodedError(limitMessages.loopedTooLong(this.limitMillis / 1000));
  }
}
