import { recoveryMessages } from "../../messages/en/recovery.ts";
import type { Message } from "../../messages/message.ts";
import type { JobDescription } from "../../trace/job.ts";
import type { Interruption } from "../../trace/recovery.ts";
import { DEFAULT_DELAY, givesUpWithin, restartDelay } from "./restart-policy.ts";

export const MOST_RESTARTS = 100;
/** How many attempts in a row may fail at once in the same place, under a restart strategy that never gives up. */
const MOST_FUTILE_ATTEMPTS = 10;

/** One job's failures so far, which decide whether and when it restarts. */
export class FailureHistory {
  private readonly times: number[] = [];
  private last: { failure: Interruption; restart: number } | undefined = undefined;
  private futileAttempts = 0;

  constructor(private readonly job: JobDescription) {}

  /**
   * Records a failure, and returns the delay before the restart. If the job does not restart, returns the reason, or
   * undefined if there is nothing to explain.
   */
  add(failure: Interruption, isFollowing: boolean): number | Message | undefined {
    const { times, last } = this;
    const rule = this.job.restartRule;
    if (!rule && failure.kind === "error") return undefined;
    if (rule?.kind === "none") return failure.kind === "error" ? undefined : recoveryMessages.noRestart();
    if (isFollowing) return recoveryMessages.notWhileFollowing();
    times.push(failure.ms);
    const delay = rule ? restartDelay(rule, times) : DEFAULT_DELAY;
    if (delay === undefined) return recoveryMessages.restartsUsedUp(times.length - 1);
    if (times.length > MOST_RESTARTS) return recoveryMessages.tooManyRestarts(MOST_RESTARTS);

    const isRepeat =
      failure.kind === "error" &&
      last?.failure.operator === failure.operator &&
      failure.ms - last!.restart <= Math.max(1, this.job.watermarkInterval) + 1;
    this.futileAttempts = isRepeat ? this.futileAttempts + 1 : 1;
    if (this.futileAttempts >= MOST_FUTILE_ATTEMPTS && !givesUpWithin(rule!, times, MOST_RESTARTS))
      return recoveryMessages.failsEveryAttempt(this.futileAttempts);
    this.last = { failure, restart: failure.ms + Math.max(1, delay) };
    return delay;
  }
}
