import { apiMessages } from "../messages/en/api.ts";
import { parseDuration } from "../time/duration-option.ts";
import { quote } from "../types/text/show.ts";
import { OptionError } from "./option-error.ts";
import type { RestartRule } from "./restart-strategy.ts";

// Flink's options for checkpoints and restarts. Their limits and defaults are those of Flink 2.2.

export interface GivenOption {
  key: string;
  value: string;
  line: number | undefined;
}

export const SHORTEST_CHECKPOINT_INTERVAL = 10;
export const CHECKPOINT_INTERVAL = "execution.checkpointing.interval";

const TYPE = "restart-strategy.type";
const OLD_TYPE = "restart-strategy";
const FIXED = "restart-strategy.fixed-delay";
const RATE = "restart-strategy.failure-rate";
const EXPONENTIAL = "restart-strategy.exponential-delay";

const GREATEST_INT = 2 ** 31 - 1;

const SPELLINGS: Record<RestartRule["kind"], RegExp> = {
  none: /^(none|off|disable)$/i,
  "fixed-delay": /^fixed-?delay$/i,
  "failure-rate": /^failure-?rate$/i,
  "exponential-delay": /^exponential-?delay$/i,
};

function readKind({ key, value, line }: GivenOption): RestartRule["kind"] {
  const kinds = Object.keys(SPELLINGS) as RestartRule["kind"][];
  const kind = kinds.find((each) => SPELLINGS[each].test(value));
  if (kind) return kind;
  throw new OptionError(apiMessages.badOptionChoice(key, kinds.join(", "), quote(value)), line);
}

function readMillis(least: number): (option: GivenOption) => number {
  return ({ key, value, line }) => {
    const millis = parseDuration(value);
    if (millis === undefined) throw new OptionError(apiMessages.badOptionValue(key, "10 s", quote(value)), line);
    if (millis < least) throw new OptionError(apiMessages.smallOptionValue(key, `${least} ms`, quote(value)), line);
    return millis;
  };
}

function readCount(least: number): (option: GivenOption) => number {
  return ({ key, value, line }) => {
    const count = /^[+-]?\d+$/.test(value) ? Number(value) : NaN;
    if (!(count <= GREATEST_INT)) throw new OptionError(apiMessages.badOptionValue(key, "3", quote(value)), line);
    if (count < least) throw new OptionError(apiMessages.smallOptionValue(key, `${least}`, quote(value)), line);
    return count;
  };
}

function readNumber(example: string, fits: (number: number) => boolean): (option: GivenOption) => number {
  return ({ key, value, line }) => {
    if (value.trim() !== "" && fits(Number(value))) return Number(value);
    throw new OptionError(apiMessages.badOptionValue(key, example, quote(value)), line);
  };
}

const READERS: Record<string, (option: GivenOption) => number | string> = {
  [CHECKPOINT_INTERVAL]: readMillis(SHORTEST_CHECKPOINT_INTERVAL),
  [TYPE]: readKind,
  [OLD_TYPE]: readKind,
  [`${FIXED}.attempts`]: readCount(0),
  [`${FIXED}.delay`]: readMillis(0),
  [`${RATE}.max-failures-per-interval`]: readCount(1),
  [`${RATE}.failure-rate-interval`]: readMillis(1),
  [`${RATE}.delay`]: readMillis(0),
  [`${EXPONENTIAL}.initial-backoff`]: readMillis(1),
  [`${EXPONENTIAL}.max-backoff`]: readMillis(1),
  [`${EXPONENTIAL}.backoff-multiplier`]: readNumber("1.5", (multiplier) => multiplier > 1),
  [`${EXPONENTIAL}.reset-backoff-threshold`]: readMillis(1),
  [`${EXPONENTIAL}.jitter-factor`]: readNumber("0.1", (factor) => factor >= 0 && factor <= 1),
  [`${EXPONENTIAL}.attempts-before-reset-backoff`]: readCount(1),
};

export const RECOVERY_KEYS: readonly string[] = Object.keys(READERS);

/** Reads one of the options in `RECOVERY_KEYS`. Throws if Flink would reject the value. */
export function readRecoveryOption(option: GivenOption): number | string {
  return READERS[option.key]!(option);
}

/** The three ways in which a job chooses its restarts. As in Flink 1.20, a strategy wins over retries, and those over options. */
export class RestartSettings {
  strategy: RestartRule | undefined = undefined;
  /** The number of retries, or -1 if it is not set. */
  retries = -1;
  retryDelay = 10_000;
  private readonly options = new Map<string, GivenOption>();

  /** Sets an option. A restart type replaces a strategy that was set before it. */
  setOption(option: GivenOption): void {
    readRecoveryOption(option);
    this.options.set(option.key, option);
    if (option.key === TYPE || option.key === OLD_TYPE) this.strategy = undefined;
  }

  /** The restart rule, or undefined if the job has chosen none. */
  get rule(): RestartRule | undefined {
    const { strategy, retries, retryDelay } = this;
    if (strategy || retries < 0) return strategy ?? this.configuredRule();
    return retries === 0 ? { kind: "none" } : { kind: "fixed-delay", attempts: retries, delay: retryDelay };
  }

  private configuredRule(): RestartRule | undefined {
    const type = this.options.get(TYPE) ?? this.options.get(OLD_TYPE);
    const kind = type && readKind(type);
    switch (kind) {
      case undefined:
        return undefined;
      case "none":
        return { kind };
      case "fixed-delay":
        return { kind, attempts: this.read(`${FIXED}.attempts`, 1), delay: this.read(`${FIXED}.delay`, 1000) };
      case "failure-rate":
        return {
          kind,
          failures: this.read(`${RATE}.max-failures-per-interval`, 1),
          interval: this.read(`${RATE}.failure-rate-interval`, 60_000),
          delay: this.read(`${RATE}.delay`, 1000),
        };
      case "exponential-delay":
        return {
          kind,
          ...this.backoffs(),
          multiplier: this.read(`${EXPONENTIAL}.backoff-multiplier`, 1.5),
          resetThreshold: this.read(`${EXPONENTIAL}.reset-backoff-threshold`, 3_600_000),
          attempts: this.read(`${EXPONENTIAL}.attempts-before-reset-backoff`, GREATEST_INT),
        };
    }
  }

  private backoffs(): { initialBackoff: number; maxBackoff: number } {
    const [initial, max] = [`${EXPONENTIAL}.initial-backoff`, `${EXPONENTIAL}.max-backoff`];
    const [initialBackoff, maxBackoff] = [this.read(initial, 1000), this.read(max, 60_000)];
    if (initialBackoff <= maxBackoff) return { initialBackoff, maxBackoff };
    const { line } = this.options.get(initial) ?? this.options.get(max)!;
    throw new OptionError(apiMessages.backoffsOutOfOrder(initialBackoff, maxBackoff), line);
  }

  private read(key: string, unset: number): number {
    const option = this.options.get(key);
    return option ? (readRecoveryOption(option) as number) : unset;
  }
}
