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

/** A record's `Timestamp` or `Instant` that has digits beyond the millisecond, as only Java's can. */
export class PreciseDate extends Date {
  constructor(
    millis: number,
    readonly nanosOfMilli: number,
  ) {
    super(millis);
  }
}

export function dateOf(millis: number, nanos: number): Date {
  return nanos === 0 ? new Date(millis) : new PreciseDate(millis, nanos);
}

export function extraNanosOf(date: Date): number {
  return date instanceof PreciseDate ? date.nanosOfMilli : 0;
}
