const NANOS_PER_MILLI = 1_000_000n;

/** A timestamp is milliseconds since 1970, or a `bigint` of nanoseconds if it has digits beyond the millisecond. */
export function epochMillis(timestamp: unknown): number {
  if (typeof timestamp !== "bigint") return timestamp as number;
  const millis = timestamp / NANOS_PER_MILLI;
  return Number(millis * NANOS_PER_MILLI > timestamp ? millis - 1n : millis);
}
