import { javaClass, type Members } from "../../../runtime/declare.ts";
import type { LibraryEnum } from "../../../runtime/enum.ts";
import { hashLong, type Long, MAX_LONG, MIN_LONG, wrapLong } from "../../../runtime/long.ts";
import { JavaObject } from "../../../runtime/object.ts";
import { Duration } from "../../time/duration.ts";
import { TIME_UNITS } from "../../time/time-unit.ts";

// The engine's times are safe integers, with the infinities for Java's extreme longs. Jobs also use longs near those, as
// in `Long.MIN_VALUE + bound`. They take the outermost of the safe integers, which keeps both their order and their value.

const SAFE = Number.MAX_SAFE_INTEGER;
const MARGIN = 2 ** 40;

export function toEngineTime(time: Long): number {
  if (typeof time === "number") return time;
  const fromEnd = Number(time > 0 ? MAX_LONG - time : time - MIN_LONG);
  // The engine rejects any other value, and says that it is too large for milliseconds.
  if (fromEnd >= MARGIN) return Number(time);
  return (fromEnd === 0 ? Infinity : SAFE - fromEnd) * (time > 0 ? 1 : -1);
}

export function toJavaTime(time: number): Long {
  if (time === -Infinity) return MIN_LONG;
  if (Math.abs(time) <= SAFE - MARGIN) return time;
  const fromEnd = time === Infinity ? 0n : BigInt(SAFE - Math.abs(time));
  return time > 0 ? MAX_LONG - fromEnd : MIN_LONG + fromEnd;
}

export function shownTime(time: number): number {
  return Math.abs(time) > SAFE - MARGIN ? time * Infinity : time;
}

/** Flink 1's `Time` class, which is a duration. */
class JavaTime extends JavaObject {
  constructor(
    readonly size: Long,
    readonly unit: LibraryEnum<bigint>,
  ) {
    super();
  }

  toMillis(): Long {
    return wrapLong((BigInt(this.size) * this.unit.value) / 1_000_000n);
  }

  override equals(other: unknown): boolean {
    return other instanceof JavaTime && other.toMillis() === this.toMillis();
  }

  override hashCode(): number {
    return (31 + hashLong(this.toMillis())) | 0;
  }

  override toString(): string {
    return `${this.toMillis()} ms`;
  }
}

export type Length = JavaTime | Duration;

export function millisOf(length: Length): number {
  return Number(length.toMillis());
}

/** Declares each of these members twice, with `Length` in its signature as `Duration` and as `Time`. */
export function withLengths<This>(members: Members<This>): Members<This> {
  const types = ["java.time.Duration", TIME];
  return Object.fromEntries(
    types.flatMap((type) =>
      Object.entries(members).map(([signature, body]) => [signature.replace(/\bLength\b/g, type), body]),
    ),
  );
}

const TIME = "org.apache.flink.streaming.api.windowing.time.Time";

const fromDuration = (duration: Duration): JavaTime => new JavaTime(duration.toMillis(), TIME_UNITS.MILLISECONDS);

javaClass(`final class ${TIME} implements Serializable`, JavaTime, {
  ...Object.fromEntries(
    (["MILLISECONDS", "SECONDS", "MINUTES", "HOURS", "DAYS"] as const).map((unit) => [
      `static Time ${unit.toLowerCase()}(long)`,
      (size: Long) => new JavaTime(size, TIME_UNITS[unit]),
    ]),
  ),
  "static Time of(long, TimeUnit)": (size: Long, unit: LibraryEnum<bigint>) => new JavaTime(size, unit),
  "static Time fromDuration(Duration)": fromDuration,
  "static Time of(Duration)": fromDuration,
  "long toMilliseconds()": "toMillis",
  "Duration toDuration()"(): Duration {
    return Duration.ofMillis(this.toMillis());
  },
  "long getSize()"(): Long {
    return this.size;
  },
  "TimeUnit getUnit()"(): unknown {
    return this.unit;
  },
}).alsoKnownAs("org.apache.flink.api.common.time.Time");
