// In SQL, a timestamp is milliseconds since 1970, or a `bigint` of nanoseconds if it has digits beyond the millisecond.

export type Timestamp = number | bigint;

const NANOS_PER_MILLI = 1_000_000n;

export function epochMillis(timestamp: unknown): number {
  if (typeof timestamp !== "bigint") return timestamp as number;
  const millis = timestamp / NANOS_PER_MILLI;
  return Number(millis * NANOS_PER_MILLI > timestamp ? millis - 1n : millis);
}

/** From 0 to 999,999. */
export function nanosOfMilli(timestamp: unknown): number {
  if (typeof timestamp !== "bigint") return 0;
  return Number(((timestamp % NANOS_PER_MILLI) + NANOS_PER_MILLI) % NANOS_PER_MILLI);
}

export function timestampOf(millis: number, nanos: number): Timestamp {
  return nanos === 0 ? millis : BigInt(millis) * NANOS_PER_MILLI + BigInt(nanos);
}
