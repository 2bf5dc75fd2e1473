import { narrowLong } from "../../types/checks/basic-values.ts";
import { DAY_MILLIS } from "../../types/values/local-time.ts";
import { floorMod } from "./calendar.ts";
import { offsetAt, standardOffset, toEpochMillis } from "./zones.ts";

// Converts between instants and a zone's local times, as Java's older classes do. They accept any `long`.

/** The start of 1900. Before that, Java's older classes know only a zone's standard offset. */
const FIRST_RULE = -2_208_988_800_000;

export interface ClockReading {
  days: number;
  /** Milliseconds since the start of the day. */
  millis: number;
  /** The zone offset in milliseconds. */
  offset: number;
}

export function readClock(epoch: number | bigint, zone: string): ClockReading {
  const offset = epoch < FIRST_RULE ? standardOffset(zone) : offsetAt(Number(epoch), zone);
  const [days, rest] =
    typeof epoch === "number"
      ? [Math.floor(epoch / DAY_MILLIS), floorMod(epoch, DAY_MILLIS)]
      : [Number(epoch / BigInt(DAY_MILLIS)), Number(epoch % BigInt(DAY_MILLIS))];
  return { days: days + Math.floor((rest + offset) / DAY_MILLIS), millis: floorMod(rest + offset, DAY_MILLIS), offset };
}

/** `millis` may go beyond the day. `zone` is a name, or an offset in milliseconds. */
export function instantOnClock(days: number, millis: number, zone: string | number): number | bigint {
  const local = days * DAY_MILLIS + millis;
  if (typeof zone === "string" && local >= FIRST_RULE && local < 8e15) return toEpochMillis(local, zone, true);
  const offset = typeof zone === "number" ? zone : standardOffset(zone);
  return narrowLong(BigInt.asIntN(64, BigInt(days) * BigInt(DAY_MILLIS) + BigInt(millis - offset)));
}
