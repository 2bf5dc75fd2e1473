import { apiMessages } from "../messages/en/api.ts";
import { CodedError } from "../messages/message.ts";
import { type DurationLike, nonNegativeMillisOf } from "../time/duration.ts";
import { quote } from "../types/text/show.ts";

/** Whether and when a failed job starts again. Times are in milliseconds. */
export type RestartRule =
  | { kind: "none" }
  | { kind: "fixed-delay"; attempts: number; delay: number }
  | { kind: "failure-rate"; failures: number; interval: number; delay: number }
  | {
      kind: "exponential-delay";
      initialBackoff: number;
      maxBackoff: number;
      multiplier: number;
      resetThreshold: number;
      attempts: number;
    };

/** How a failed job is restarted. */
export interface RestartStrategyConfiguration {
  readonly strategy: string;
  /** @internal Undefined leaves the choice to the configuration. */
  readonly rule?: RestartRule;
}

function configured(rule: RestartRule): RestartStrategyConfiguration {
  return { strategy: rule.kind, rule };
}

function checkAtLeast(least: number, given: number, name: string): number {
  if (typeof given === "number" && given >= least) return given;
  throw new CodedError(apiMessages.badRestartNumber(name, least, quote(given)));
}

/**
 * Restart strategies, for `env.setRestartStrategy`. Without one, an error in a function ends the run.
 * @deprecated Flink now takes these from its configuration, as in `set("restart-strategy.type", "fixed-delay")`.
 */
export class RestartStrategies {
  /** Any failure ends the run. */
  static noRestart(): RestartStrategyConfiguration {
    return configured({ kind: "none" });
  }

  /** Behaves as if no strategy were set here. */
  static fallBackRestart(): RestartStrategyConfiguration {
    return { strategy: "fallback" };
  }

  /** Restarts so many times, each after the same delay. */
  static fixedDelayRestart(attempts: number, delay: DurationLike): RestartStrategyConfiguration {
    return configured({
      kind: "fixed-delay",
      attempts: checkAtLeast(0, attempts, "attempts"),
      delay: nonNegativeMillisOf(delay, "restartDelay"),
    });
  }

  /** Restarts until there are more than so many failures within the interval. */
  static failureRateRestart(rate: number, interval: DurationLike, delay: DurationLike): RestartStrategyConfiguration {
    return configured({
      kind: "failure-rate",
      failures: checkAtLeast(1, rate, "rate"),
      interval: nonNegativeMillisOf(interval, "restartInterval"),
      delay: nonNegativeMillisOf(delay, "restartDelay"),
    });
  }

  /** Restarts for ever, with a delay that grows. The jitter is left out, so that every run is the same. */
  static exponentialDelayRestart(
    initialBackoff: DurationLike,
    maxBackoff: DurationLike,
    backoffMultiplier: number,
    resetBackoffThreshold: DurationLike,
    _jitterFactor: number,
  ): RestartStrategyConfiguration {
    return configured({
      kind: "exponential-delay",
      initialBackoff: nonNegativeMillisOf(initialBackoff, "restartDelay"),
      maxBackoff: nonNegativeMillisOf(maxBackoff, "restartDelay"),
      multiplier: checkAtLeast(1, backoffMultiplier, "backoffMultiplier"),
      resetThreshold: nonNegativeMillisOf(resetBackoffThreshold, "restartInterval"),
      attempts: Infinity,
    });
  }
}
