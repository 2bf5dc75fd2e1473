import { javaClass, type Members } from "../../runtime/declare.ts";
import type { Long } from "../../runtime/long.ts";
import { toText } from "../../runtime/object.ts";
import { exception } from "../../runtime/throwable.ts";
import type { DateTime } from "./date-time.ts";
import { Duration, exactLong, SECOND } from "./duration.ts";
import { parseFailure } from "./parsing.ts";
import { checked, type ChronoUnit, FIELDS, DAY_NANOS, UNITS } from "./units.ts";

const NANOS_IN = {
  Days: BigInt(DAY_NANOS),
  Hours: 3600n * SECOND,
  Minutes: 60n * SECOND,
  Seconds: SECOND,
  Millis: 1_000_000n,
  Nanos: 1n,
};
const NUMBER = String.raw`([-+]?\d+)`;
const TEXT = new RegExp(
  String.raw`^([-+]?)P(?=.)(?:${NUMBER}D)?(?:T(?=.)(?:${NUMBER}H)?(?:${NUMBER}M)?(?:${NUMBER}(?:[.,](\d{0,9}))?S)?)?$`,
  "i",
);

function nanosIn(unit: ChronoUnit): bigint {
  const nanos = unit === UNITS.DAYS ? DAY_NANOS : unit.value.nanos;
  if (!nanos) throw exception("UnsupportedTemporalTypeException", "Unit must not have an estimated duration");
  return BigInt(nanos);
}

function parse(text: string): Duration {
  const [all, sign, days = "0", hours = "0", minutes = "0", seconds = "0", fraction = ""] = TEXT.exec(text) ?? [];
  if (!all) throw parseFailure("Text cannot be parsed to a Duration", text, 0);
  const whole = ((BigInt(days) * 24n + BigInt(hours)) * 60n + BigInt(minutes)) * 60n + BigInt(seconds);
  const nanos = whole * SECOND + BigInt(fraction.padEnd(9, "0")) * (seconds.startsWith("-") ? -1n : 1n);
  return new Duration(sign === "-" ? -nanos : nanos);
}

function divide(nanos: bigint, divisor: bigint): bigint {
  if (divisor === 0n) throw exception("ArithmeticException", "Cannot divide by zero");
  return nanos / divisor;
}

function membersFor([unit, nanos]: [string, bigint]): Members<Duration> {
  return {
    [`static Duration of${unit}(long)`]: (amount: Long) => new Duration(BigInt(amount) * nanos),
    [`Duration plus${unit}(long)`](amount: Long): Duration {
      return new Duration(this.nanos + BigInt(amount) * nanos);
    },
    [`Duration minus${unit}(long)`](amount: Long): Duration {
      return new Duration(this.nanos - BigInt(amount) * nanos);
    },
    [`long to${unit}()`](): Long {
      return exactLong((nanos < SECOND ? this.nanos : BigInt(this.getSeconds()) * SECOND) / nanos);
    },
  };
}

const part = (seconds: bigint, count: bigint) =>
  function (this: Duration): number {
    return Number((BigInt(this.getSeconds()) / seconds) % count);
  };

javaClass("interface java.time.temporal.TemporalAmount");

javaClass("final class java.time.Duration implements TemporalAmount, Comparable<Duration>, Serializable", Duration, {
  ...Object.assign({}, ...Object.entries(NANOS_IN).map(membersFor)),
  "static final Duration ZERO": () => new Duration(0n),
  "static Duration of(long, TemporalUnit)": (amount: Long, unit: ChronoUnit) =>
    new Duration(BigInt(amount) * nanosIn(unit)),
  "static Duration ofSeconds(long, long)": (seconds: Long, nanos: Long) =>
    new Duration(BigInt(seconds) * SECOND + BigInt(nanos)),
  "static Duration between(Temporal, Temporal)": (start: DateTime, end: DateTime) =>
    new Duration(start.nanosUntil(end, UNITS.SECONDS)),
  "static Duration parse(CharSequence)": (text: unknown) => parse(toText(text)),
  "long getSeconds()": "getSeconds",
  "int getNano()": "getNano",
  "int compareTo(Duration)": "compareTo",
  "long toDaysPart()": part(86_400n, 2n ** 63n),
  "int toHoursPart()": part(3600n, 24n),
  "int toMinutesPart()": part(60n, 60n),
  "int toSecondsPart()": part(1n, 60n),
  "int toMillisPart()"(this: Duration): number {
    return Math.floor(this.getNano() / 1e6);
  },
  "int toNanosPart()": "getNano",
  "boolean isZero()"(this: Duration): boolean {
    return this.nanos === 0n;
  },
  "boolean isNegative()"(this: Duration): boolean {
    return this.nanos < 0n;
  },
  "Duration plus(Duration)"(this: Duration, other: Duration): Duration {
    return new Duration(this.nanos + other.nanos);
  },
  "Duration minus(Duration)"(this: Duration, other: Duration): Duration {
    return new Duration(this.nanos - other.nanos);
  },
  "Duration plus(long, TemporalUnit)"(this: Duration, amount: Long, unit: ChronoUnit): Duration {
    return new Duration(this.nanos + BigInt(amount) * nanosIn(unit));
  },
  "Duration minus(long, TemporalUnit)"(this: Duration, amount: Long, unit: ChronoUnit): Duration {
    return new Duration(this.nanos - BigInt(amount) * nanosIn(unit));
  },
  "Duration multipliedBy(long)"(this: Duration, factor: Long): Duration {
    return new Duration(this.nanos * BigInt(factor));
  },
  "Duration dividedBy(long)"(this: Duration, divisor: Long): Duration {
    return new Duration(divide(this.nanos, BigInt(divisor)));
  },
  "long dividedBy(Duration)"(this: Duration, divisor: Duration): Long {
    return exactLong(divide(this.nanos, divisor.nanos));
  },
  "Duration truncatedTo(TemporalUnit)"(this: Duration, unit: ChronoUnit): Duration {
    return new Duration(this.nanos - (this.nanos % nanosIn(unit)));
  },
  "Duration withNanos(int)"(this: Duration, nanos: number): Duration {
    return new Duration(BigInt(this.getSeconds()) * SECOND + BigInt(checked(FIELDS.NANO_OF_SECOND, nanos)));
  },
  "Duration withSeconds(long)"(this: Duration, seconds: Long): Duration {
    return new Duration(BigInt(seconds) * SECOND + BigInt(this.getNano()));
  },
  "Duration negated()"(this: Duration): Duration {
    return new Duration(-this.nanos);
  },
  "Duration abs()"(this: Duration): Duration {
    return this.nanos < 0n ? new Duration(-this.nanos) : this;
  },
});
