import type { RestartRule } from "../../api/restart-strategy.ts";

/** The restart delay after a rehearsed failure, if the job sets no strategy. */
export const DEFAULT_DELAY = 1000;

/**
 * How long the job waits after the last of these failures, whose times are in order. Returns undefined if it gives up.
 */
export function restartDelay(rule: RestartRule, failures: readonly number[]): number | undefined {
  switch (rule.kind) {
    case "none":
      return undefined;
    case "fixed-delay":
      return failures.length <= rule.attempts ? rule.delay : undefined;
    case "failure-rate": {
      const earliest = failures.at(-rule.failures - 1) ?? -Infinity;
      return failures.at(-1)! - earliest > rule.interval ? rule.delay : undefined;
    }
    case "exponential-delay": {
      let [inARow, delay, restart] = [0, 0, -Infinity];
      for (const failure of failures) {
        inARow = failure - restart >= rule.resetThreshold ? 1 : inARow + 1;
        delay = Math.floor(Math.min(rule.maxBackoff, rule.initialBackoff * rule.multiplier ** (inARow - 1)));
        restart = failure + delay;
      }
      return inARow <= rule.attempts ? delay : undefined;
    }
  }
}

/** Whether a job that fails right after every restart would give up within `most` failures in all. */
export function givesUpWithin(rule: RestartRule, failures: readonly number[], most: number): boolean {
  for (const times = [...failures]; times.length <= most;) {
    const delay = restartDelay(rule, times);
    if (delay === undefined) return true;
    times.push(times.at(-1)! + delay);
  }
  return false;
}
