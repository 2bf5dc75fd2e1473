import type { Long } from "../../runtime/long.ts";
import { illegalArgument } from "../util/iteration.ts";
import { helperClass } from "./classes.ts";

const UNITS = { d: 86_400_000n, H: 3_600_000n, m: 60_000n, s: 1000n, S: 1n };
const TOKEN = /'([^']*)'|([yMdHmsS])\2*/g;

/** Formats a duration. If the pattern lacks a unit, its amount goes to the next smaller unit. */
function formatDuration(millis: Long, pattern: string, pads = true): string {
  if (millis < 0) throw illegalArgument("durationMillis must not be negative");
  const letters = [...pattern.matchAll(TOKEN)].map((token) => token[2]);
  const amounts = new Map<string, bigint>();
  let rest = BigInt(millis);
  for (const [letter, length] of Object.entries(UNITS)) {
    if (!letters.includes(letter)) continue;
    amounts.set(letter, rest / length);
    rest %= length;
  }
  let previous: string | undefined;
  return pattern.replace(TOKEN, (token, quoted?: string, letter?: string) => {
    if (!letter) return quoted!;
    const isFraction = letter === "S" && previous === "s";
    previous = letter;
    return String(amounts.get(letter) ?? 0).padStart(Math.max(pads ? token.length : 0, isFraction ? 3 : 0), "0");
  });
}

function formatWords(millis: Long, dropsLeading: boolean, dropsTrailing: boolean): string {
  const amounts = formatDuration(millis, "d H m s").split(" ");
  const parts = ["day", "hour", "minute", "second"].map(
    (unit, place) => `${amounts[place]} ${unit}${amounts[place] === "1" ? "" : "s"}`,
  );
  if (dropsLeading) while (parts.length > 1 && parts[0]!.startsWith("0")) parts.shift();
  if (dropsTrailing) while (parts.length > 1 && parts.at(-1)!.startsWith("0")) parts.pop();
  return parts.join(" ");
}

helperClass("time.DurationFormatUtils", {
  "String formatDuration(long, String)": formatDuration,
  "String formatDuration(long, String, boolean)": formatDuration,
  "String formatDurationHMS(long)": (millis: Long) => formatDuration(millis, "HH:mm:ss.SSS"),
  "String formatDurationWords(long, boolean, boolean)": formatWords,
});
