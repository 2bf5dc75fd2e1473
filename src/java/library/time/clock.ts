import { javaClass } from "../../runtime/declare.ts";
import { JavaObject } from "../../runtime/object.ts";
import { currentTimeMillis } from "../lang/system.ts";
import { atInstant, type DateTime, Instant } from "./date-time.ts";
import type { Duration } from "./duration.ts";
import { defaultZone, UTC, type ZoneId } from "./zone.ts";

export const now = (): Instant => Instant.ofEpochMilli(currentTimeMillis());

export class Clock extends JavaObject {
  constructor(
    readonly zone: ZoneId,
    readonly fixed: DateTime | null = null,
    readonly shifts: readonly Duration[] = [],
  ) {
    super();
  }

  instant(): DateTime {
    const nanos = this.shifts.reduce((sum, shift) => sum + shift.nanos, (this.fixed ?? now()).epochNanos);
    return atInstant(Instant, nanos, UTC);
  }

  override equals(other: unknown): boolean {
    return other instanceof Clock && String(other) === String(this);
  }

  override toString(): string {
    const base = this.fixed ? `FixedClock[${String(this.fixed)},${this.zone.id}]` : `SystemClock[${this.zone.id}]`;
    return this.shifts.reduce((text, shift) => `OffsetClock[${text},${String(shift)}]`, base);
  }
}

javaClass("abstract class java.time.Clock implements Serializable", Clock, {
  "static Clock systemUTC()": () => new Clock(UTC),
  "static Clock systemDefaultZone()": () => new Clock(defaultZone()),
  "static Clock system(ZoneId)": (zone: ZoneId) => new Clock(zone),
  "static Clock fixed(Instant, ZoneId)": (instant: DateTime, zone: ZoneId) => new Clock(zone, instant),
  "static Clock offset(Clock, java.time.Duration)": (base: Clock, shift: Duration) =>
    shift.nanos === 0n ? base : new Clock(base.zone, base.fixed, [...base.shifts, shift]),
  "Instant instant()": "instant",
  "long millis()"() {
    return this.instant().toEpochMilli();
  },
  "ZoneId getZone()"(): ZoneId {
    return this.zone;
  },
  "Clock withZone(ZoneId)"(zone: ZoneId): Clock {
    return new Clock(zone, this.fixed, this.shifts);
  },
});
