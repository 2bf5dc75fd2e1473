import { narrowLong } from "../../../types/checks/basic-values.ts";
import { javaEnum, type LibraryEnum } from "../../runtime/enum.ts";
import { type Long, MAX_LONG, MIN_LONG } from "../../runtime/long.ts";
import { sleepFor } from "../connectors/sleeping.ts";
import { type Duration, SECOND } from "./duration.ts";
import { type ChronoUnit, UNITS } from "./units.ts";

/** A time unit, whose value is its length in nanoseconds. */
export type TimeUnit = LibraryEnum<bigint>;

const MILLISECOND = 1_000_000n;

/** What is too great for a `long` becomes the greatest. */
function convert(amount: Long, from: bigint, to: bigint): Long {
  const converted = (BigInt(amount) * from) / to;
  return converted > MAX_LONG ? MAX_LONG : converted < MIN_LONG ? MIN_LONG : narrowLong(converted);
}

const into = (nanos: bigint) =>
  function (this: TimeUnit, amount: Long): Long {
    return convert(amount, this.value, nanos);
  };

export const TIME_UNITS = javaEnum(
  "enum java.util.concurrent.TimeUnit",
  {
    NANOSECONDS: 1n,
    MICROSECONDS: 1000n,
    MILLISECONDS: MILLISECOND,
    SECONDS: SECOND,
    MINUTES: 60n * SECOND,
    HOURS: 3600n * SECOND,
    DAYS: 86_400n * SECOND,
  },
  {
    "long toNanos(long)": into(1n),
    "long toMicros(long)": into(1000n),
    "long toMillis(long)": into(MILLISECOND),
    "long toSeconds(long)": into(SECOND),
    "long toMinutes(long)": into(60n * SECOND),
    "long toHours(long)": into(3600n * SECOND),
    "long toDays(long)": into(86_400n * SECOND),
    "long convert(long, TimeUnit)"(amount: Long, from: TimeUnit): Long {
      return convert(amount, from.value, this.value);
    },
    "long convert(java.time.Duration)"(duration: Duration): Long {
      return convert(duration.nanos, 1n, this.value);
    },
    "ChronoUnit toChronoUnit()"(): ChronoUnit {
      return Object.values(UNITS).find(({ value }) => value.nanos === Number(this.value)) ?? UNITS.DAYS;
    },
    "void sleep(long) throws InterruptedException"(amount: Long): void {
      if (amount > 0) sleepFor(Math.ceil((Number(amount) * Number(this.value)) / 1e6));
    },
  },
);
