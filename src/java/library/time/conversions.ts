import { formatLegacy, formatMoment, offsetText } from "../../../jdk/time/format.ts";
import { piecesOf } from "../../../jdk/time/pattern.ts";
import { LongBox } from "../../runtime/boxes.ts";
import { divideLongs, type Long } from "../../runtime/long.ts";
import { Calendar } from "./calendar.ts";
import { DateTime } from "./date-time.ts";
import { JavaDate } from "./date.ts";
import { defaultTimeZone } from "./zone.ts";

/** What each of `Formatter`'s conversions for times writes, as a pattern that both dialects read alike. */
const PATTERNS = new Map(
  Object.entries({
    H: "HH",
    I: "hh",
    k: "H",
    l: "h",
    M: "mm",
    S: "ss",
    L: "SSS",
    p: "a",
    z: "Z",
    Z: "z",
    B: "MMMM",
    b: "MMM",
    h: "MMM",
    A: "EEEE",
    a: "EEE",
    C: "yyyy",
    Y: "yyyy",
    y: "yy",
    j: "DDD",
    m: "MM",
    d: "dd",
    e: "d",
    R: "HH:mm",
    T: "HH:mm:ss",
    r: "hh:mm:ss a",
    D: "MM/dd/yy",
    F: "yyyy-MM-dd",
    c: "EEE MMM dd HH:mm:ss z yyyy",
  }),
);

/** Thrown where a value lacks the field, and caught here. */
const LACKING = Symbol("lacking");

function ofDateTime(letter: string, time: DateTime): string | undefined {
  if (letter === "s" || letter === "Q")
    return time.isOnTimeline ? String(letter === "s" ? time.toEpochSecond() : time.toEpochMilli()) : undefined;
  if (letter === "Z" && time.has("offset") && !time.has("zone")) return time.offset ? offsetText(time.offset, 5) : "Z";
  try {
    return formatMoment(time.toMoment(), piecesOf(PATTERNS.get(letter) ?? "SSSSSSSSS", "modern"), () => {
      throw LACKING;
    });
  } catch (error) {
    if (error === LACKING) return undefined;
    throw error;
  }
}

function ofMillis(letter: string, millis: Long, zone = defaultTimeZone()): string {
  if (letter === "s" || letter === "Q") return String(letter === "s" ? divideLongs(millis, 1000) : millis);
  return formatLegacy(millis, PATTERNS.get(letter) ?? "SSS'000000'", zone.rules);
}

/** Formats a value as `%t` with this letter does. Returns undefined if the value is not a time, or lacks the field. */
export function formatTimeConversion(letter: string, value: unknown): string | undefined {
  let text: string | undefined;
  if (value instanceof DateTime) text = ofDateTime(letter, value);
  else if (value instanceof LongBox) text = ofMillis(letter, value.value);
  else if (value instanceof JavaDate) text = ofMillis(letter, value.getTime());
  else if (value instanceof Calendar) text = ofMillis(letter, value.getTimeInMillis(), value.zone);
  return letter === "p" ? text?.toLowerCase() : letter === "C" ? text?.slice(0, -2) : text;
}
