import { scaleSymlog, type ScaleSymLog } from "d3";
import { DAY } from "../../../explain/clocks.ts";

const [SECOND, MINUTE, HOUR] = [1000, 60_000, 3_600_000];
const RUNGS = [
  ...[1, 10, 100, SECOND, 10 * SECOND, MINUTE, 10 * MINUTE, HOUR, 6 * HOUR, DAY],
  ...Array.from({ length: 8 }, (_, power) => DAY * 10 ** (power + 1)),
];
/** Extra room at the top, so that a line can be dragged above the greatest delay. */
const HEADROOM = 2.5;
const CLOSEST_TICKS = 16;

/** Logarithmic from `floor` up, so that it shows both seconds and days, and linear from there down to zero. */
export interface DelayRange {
  floor: number;
  top: number;
}

export type DelayScale = ScaleSymLog<number, number>;

/** `least` is the least delay above zero. A few short delays do not extend a scale that reaches to hours. */
export function delayRangeOf(least: number, greatest: number): DelayRange {
  const top = Math.max(greatest, SECOND) * HEADROOM;
  const floor = RUNGS.findLast((rung) => rung <= Math.min(SECOND, Math.max(least, top / 1e4)))!;
  return { floor, top: Math.max(top, 10 * floor * 1.2) };
}

export function delayScaleOf({ floor, top }: DelayRange, bottom: number, ceiling: number): DelayScale {
  return scaleSymlog([0, top], [bottom, ceiling])
    .constant(floor / 2)
    .clamp(true);
}

/** Returns zero, and the round durations that have room for a label. Whole units take priority. */
export function delayTicks(scale: DelayScale): number[] {
  const rungs = RUNGS.filter((rung) => rung > scale.constant() && rung <= scale.domain()[1]!);
  const ticks = [0];
  for (const rung of [...[SECOND, DAY, HOUR, MINUTE].filter((unit) => rungs.includes(unit)), ...rungs])
    if (ticks.every((tick) => Math.abs(scale(tick) - scale(rung)) >= CLOSEST_TICKS)) ticks.push(rung);
  return ticks.sort((a, b) => a - b);
}

/** The durations that the arrow keys step through. */
const KEY_STOPS = [
  ...[0, 1, 2, 5, 10, 20, 50, 100, 200, 500],
  ...[SECOND, MINUTE].flatMap((unit) => [1, 2, 3, 5, 10, 15, 20, 30, 45].map((count) => count * unit)),
  ...[1, 2, 3, 4, 6, 8, 12, 18].map((count) => count * HOUR),
  ...[1, 2, 3, 5, 7, 10, 14, 30, 60, 100, 365].map((count) => count * DAY),
];

/** Returns the round duration that is `steps` steps above or below. It skips those between zero and `least`. */
export function stepFrom(millis: number, steps: number, least: number): number {
  const stops = KEY_STOPS.filter((stop) => stop === 0 || stop >= least);
  const ahead = steps > 0 ? stops.filter((stop) => stop > millis) : stops.filter((stop) => stop < millis).reverse();
  return ahead[Math.min(Math.abs(steps), ahead.length) - 1] ?? millis;
}
