import { DAY, type TimeStyle } from "./clocks.ts";

const MILLIS: Record<string, number> = { ms: 1, s: 1000, min: 60_000, h: 3_600_000, d: DAY };
const DATE_AND_TIME = /^(?:(\d{4}-\d\d-\d\d)[ T]?)?(?:(\d+):(\d\d)(?::(\d\d(?:\.\d{1,3})?))?)?(Z|[+-]\d\d:\d\d)?$/;
const LENGTH = /^(\d+(?:\.\d+)?) ?(ms|s|min|h|d)?$/;
/** A whole number with this many digits is not meant as seconds. */
const EPOCH_DIGITS = 12;

/**
 * Parses a time in the form that a style shows, with or without its last parts. Returns undefined for anything else.
 */
export function parseTime(style: TimeStyle, typed: string): number | undefined {
  const [, sign = "", text = ""] = /^([+−-]?)(.*)$/.exec(typed.trim()) ?? [];
  const direction = sign === "" || sign === "+" ? 1 : -1;
  const [, amount, unit] = LENGTH.exec(text) ?? [];
  if (amount && !unit && (style.display === "epoch" || /^\d*/.exec(amount)![0].length >= EPOCH_DIGITS))
    return direction * Number(amount);
  if (amount)
    return style.zone ? undefined : style.origin + direction * Math.round(Number(amount) * MILLIS[unit ?? "s"]!);

  const [, date, hours, minutes = "0", seconds = "0", offset] = DATE_AND_TIME.exec(text) ?? [];
  if ((!date && !hours) || Number(minutes) >= 60 || Number(seconds) >= 60) return undefined;
  const length = Math.round(((Number(hours ?? 0) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000);
  if (!date && !style.zone) return style.origin + direction * length;
  const day = date ?? style.day;
  const midnight = Date.parse(`${day}T00:00Z`);
  // `Date.parse` reads 30 February as a day in March.
  if (sign || length > DAY || Number.isNaN(midnight) || !new Date(midnight).toISOString().startsWith(day!))
    return undefined;
  const wall = midnight + length;
  if (offset) return [Date.parse(new Date(wall).toISOString().replace("Z", offset))].find(Number.isFinite);
  return wall - style.offsetAt(wall - style.offsetAt(wall));
}
