import { type Quantity, quantityMessages } from "../messages/en/quantities.ts";
import { timeMessages } from "../messages/en/time.ts";
import { CodedError } from "../messages/message.ts";
import { quote } from "../types/text/show.ts";

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** A length of time: a `Duration`, a `Time`, or a number of milliseconds. */
export type DurationLike = Duration | Time | number;

/** A length of time, in whole milliseconds. */
export class Duration {
  private constructor(private readonly millis: number) {}

  /** A duration of zero. */
  static readonly ZERO: Duration = new Duration(0);

  /** A duration of this many milliseconds. */
  static ofMillis(millis: number): Duration {
    return new Duration(scale(millis, 1));
  }

  /** A duration of this many seconds. */
  static ofSeconds(seconds: number): Duration {
    return new Duration(scale(seconds, SECOND));
  }

  /** A duration of this many minutes. */
  static ofMinutes(minutes: number): Duration {
    return new Duration(scale(minutes, MINUTE));
  }

  /** A duration of this many hours. */
  static ofHours(hours: number): Duration {
    return new Duration(scale(hours, HOUR));
  }

  /** A duration of this many days of 24 hours. */
  static ofDays(days: number): Duration {
    return new Duration(scale(days, DAY));
  }

  /** This duration in milliseconds. */
  toMillis(): number {
    return this.millis;
  }

  /** The sum of both durations. */
  plus(other: DurationLike): Duration {
    return new Duration(this.millis + millisOf(other, "duration"));
  }

  /** This duration less the other. */
  minus(other: DurationLike): Duration {
    return new Duration(this.millis - millisOf(other, "duration"));
  }

  /** The same length with the opposite sign. */
  negated(): Duration {
    return new Duration(0 - this.millis);
  }

  toString(): string {
    return describeMillis(this.millis);
  }
}

/**
 * A length of time, as Flink spelled it before 1.19.
 * @deprecated Use `Duration.ofSeconds(…)` and its kin.
 */
export class Time {
  private constructor(private readonly millis: number) {}

  /** @deprecated Use `Duration.ofMillis`. */
  static milliseconds(milliseconds: number): Time {
    return new Time(scale(milliseconds, 1));
  }

  /** @deprecated Use `Duration.ofSeconds`. */
  static seconds(seconds: number): Time {
    return new Time(scale(seconds, SECOND));
  }

  /** @deprecated Use `Duration.ofMinutes`. */
  static minutes(minutes: number): Time {
    return new Time(scale(minutes, MINUTE));
  }

  /** @deprecated Use `Duration.ofHours`. */
  static hours(hours: number): Time {
    return new Time(scale(hours, HOUR));
  }

  /** @deprecated Use `Duration.ofDays`. */
  static days(days: number): Time {
    return new Time(scale(days, DAY));
  }

  /** This length of time in milliseconds. */
  toMilliseconds(): number {
    return this.millis;
  }

  toString(): string {
    return describeMillis(this.millis);
  }
}

function scale(amount: number, unitMillis: number): number {
  const exact = amount * unitMillis;
  const millis = Math.round(exact);
  // 1.1 s is 1100.0000000000002 ms in floating point.
  if (typeof amount !== "number" || !Number.isSafeInteger(millis) || Math.abs(exact - millis) > 1e-6) {
    throw new CodedError(timeMessages.fractionalDuration(quote(amount)));
  }
  return millis + 0;
}

/** @internal `what` names the argument in an error, as the subject of a sentence. */
export function millisOf(duration: DurationLike, what: Quantity): number {
  if (duration instanceof Duration) return duration.toMillis();
  if (duration instanceof Time) return duration.toMilliseconds();
  if (Number.isSafeInteger(duration)) return duration;
  throw new CodedError(timeMessages.notADuration(quantityMessages[what](), quote(duration)));
}

/** @internal */
export function positiveMillisOf(duration: DurationLike, what: Quantity): number {
  const millis = millisOf(duration, what);
  if (millis <= 0) throw new CodedError(timeMessages.notPositive(quantityMessages[what](), describeMillis(millis)));
  return millis;
}

/** @internal */
export function nonNegativeMillisOf(duration: DurationLike, what: Quantity): number {
  const millis = millisOf(duration, what);
  if (millis < 0) throw new CodedError(timeMessages.negative(quantityMessages[what](), describeMillis(millis)));
  return millis;
}

const UNITS = { d: DAY, h: HOUR, min: MINUTE, s: SECOND, ms: 1 };

/** @internal Exactly, in the largest unit that suits: "90 s", "2 min", "1.5 s", "250 ms", "2 h 5 min 0.5 s". */
export function describeMillis(millis: number): string {
  for (const unit of ["d", "h", "min"] as const) {
    if (millis !== 0 && millis % UNITS[unit] === 0) return `${millis / UNITS[unit]} ${unit}`;
  }
  if (millis >= 10 * MINUTE && Number.isFinite(millis)) {
    const parts = { d: millis / DAY, h: (millis % DAY) / HOUR, min: (millis % HOUR) / MINUTE };
    const spelled = Object.entries(parts).flatMap(([unit, count]) =>
      count >= 1 ? `${Math.floor(count)} ${unit}` : [],
    );
    return [...spelled, `${(millis % MINUTE) / SECOND} s`].join(" ");
  }
  return millis !== 0 && Math.abs(millis) < SECOND ? `${millis} ms` : `${millis / SECOND} s`;
}

/** @internal Reads "30s", "1.5 min" or "200ms"; undefined for anything else. */
export function parseMillis(text: string): number | undefined {
  const [, amount, unit] = /^(\d+(?:\.\d+)?) ?(ms|s|m|min|h|d)$/.exec(text.trim()) ?? [];
  if (!unit) return undefined;
  const millis = Math.round(Number(amount) * UNITS[unit === "m" ? "min" : (unit as keyof typeof UNITS)]);
  return Number.isSafeInteger(millis) ? millis : undefined;
}

/** A time on the virtual clock is a date once it is three years or more from 0. */
const EARLIEST_DATE = 1e11;

/** @internal Formats an instant in the form that `--fail-at` takes. */
export function describeInstant(millis: number): string {
  return Math.abs(millis) < EARLIEST_DATE ? describeMillis(millis) : new Date(millis).toISOString();
}
