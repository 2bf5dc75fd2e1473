import { toEpochMillis, toLocalMillis } from "../../../jdk/time/zones.ts";

const HOUR = 3_600_000;
/** Two days so far ahead that only a zone's standing rule applies to them. */
const WINTER_AND_SUMMER = [Date.UTC(2060, 0, 15), Date.UTC(2060, 6, 15)] as const;

/** Windows are cut in wall-clock time, and fire by watermarks and clocks that count from the epoch. */
export interface WindowZone {
  toLocal(epoch: number): number;
  toEpoch(local: number): number;
  /** When a wall-clock time has passed for good: the later time if it comes twice, and the jump if it is skipped. */
  timerTime(local: number): number;
}

const unchanged = (time: number): number => time;
const NO_SHIFT: WindowZone = { toLocal: unchanged, toEpoch: unchanged, timerTime: unchanged };

export function windowZoneOf(isLocalZoned: boolean, zone: string): WindowZone {
  if (!isLocalZoned || zone === "UTC") return NO_SHIFT;
  const toLocal = (epoch: number): number => toLocalMillis(epoch, zone);
  const toEpoch = (local: number): number => toEpochMillis(local, zone);
  const [winter, summer] = WINTER_AND_SUMMER;
  if (toLocal(winter) - winter === toLocal(summer) - summer) return { toLocal, toEpoch, timerTime: toEpoch };

  function timerTime(local: number): number {
    const epoch = toEpoch(local);
    const nextHourLasts = toEpoch(local + HOUR) - epoch;
    if (nextHourLasts === 0) return epoch - (epoch % HOUR);
    return nextHourLasts > HOUR ? epoch + HOUR : epoch;
  }

  return { toLocal, toEpoch, timerTime };
}
