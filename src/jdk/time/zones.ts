import { IANAZone, Info } from "luxon";
import { DAY_MILLIS } from "../../types/values/local-time.ts";
import { byText } from "../by-text.ts";

/** A little before the range of `Date` ends. */
const LAST_DATE = 8e15;
const MOST_KEPT_DAYS = 10_000;
const SEASONS = [Date.UTC(2025, 0), Date.UTC(2025, 6)];

/** For each zone, the offset of each day on which it does not change. Asking `Intl` takes microseconds. */
const steadyOffsets = new Map<string, Map<number, number | undefined>>();

function lookUpOffset(epoch: number, zone: string): number {
  return Math.round(Info.normalizeZone(zone).offset(epoch) * 60) * 1000;
}

/** The offset without summer time, by the rules of the 2020s. */
export function standardOffset(zone: string): number {
  return Math.min(...SEASONS.map((season) => lookUpOffset(season, zone)));
}

/** How many milliseconds the zone's clocks are ahead of UTC at an instant. */
export function offsetAt(epoch: number, zone: string): number {
  if (zone === "UTC" || Number.isNaN(epoch)) return 0;
  // A watermark at either end of time is printed too. Java has a zone's standard offset there.
  if (Math.abs(epoch) >= LAST_DATE) return standardOffset(zone);
  let days = steadyOffsets.get(zone);
  if (!days || days.size === MOST_KEPT_DAYS) steadyOffsets.set(zone, (days = new Map()));
  const day = Math.floor(epoch / DAY_MILLIS);
  if (!days.has(day)) {
    const first = lookUpOffset(day * DAY_MILLIS, zone);
    days.set(day, first === lookUpOffset((day + 1) * DAY_MILLIS, zone) ? first : undefined);
  }
  return days.get(day) ?? lookUpOffset(epoch, zone);
}

/** Whether the clocks are ahead of where they are in another season of that year. */
export function isSummerTime(epoch: number, zone: string): boolean {
  return [-240, -120, 120, 240].some((days) => offsetAt(epoch + days * DAY_MILLIS, zone) < offsetAt(epoch, zone));
}

/** What the zone's clocks show at an instant, as if that were UTC. */
export function toLocalMillis(epoch: number, zone: string): number {
  return epoch + offsetAt(epoch, zone);
}

/**
 * The instant at which the zone's clocks show a time. As in `java.time`, a time that summer time skips is moved on by
 * the gap, and one that comes twice is the first. Java's older classes take the second, which `isSecond` asks for.
 */
export function toEpochMillis(local: number, zone: string, isSecond = false): number {
  if (zone === "UTC") return local;
  const offsets = [offsetAt(local - DAY_MILLIS, zone), offsetAt(local + DAY_MILLIS, zone)];
  const valid = offsets.filter((offset) => offsetAt(local - offset, zone) === offset);
  return local - (valid.at(isSecond ? -1 : 0) ?? offsets[0]!);
}

function fixedZone(name: string, form: RegExp): string | undefined {
  const [, sign, hours, minutes = "00"] = form.exec(name) ?? [];
  return sign && Number(hours) <= 18 && Number(minutes) < 60
    ? `UTC${sign}${hours!.padStart(2, "0")}:${minutes}`
    : undefined;
}

/** JavaScript ignores the case of a name, and Java does not. */
function regionNamed(name: string): string | undefined {
  return /^[A-Z][\w+-]*(\/[A-Z][\w+-]*)*$/.test(name) && IANAZone.isValidZone(name) ? name : undefined;
}

/** What Java's `ZoneId.of` finds, as a name that Luxon knows. */
export const zoneNamed = byText((name) => {
  if (name === "Z" || name === "UT") return "UTC";
  const isAbbreviation = /^[A-Z]{3}$/.test(name) && !/^(UTC|GMT|UCT|[CEMW]ET|PRC|ROK)$/.test(name);
  return isAbbreviation
    ? undefined
    : (fixedZone(name, /^(?:UTC?|GMT)?([+-])(\d\d?)(?::?(\d\d))?$/) ?? regionNamed(name));
});

/** Java's older `TimeZone` knows abbreviations such as `PST`, and takes what it does not know for UTC, even `+08:00`. */
export const legacyZoneNamed = byText(
  (name) => fixedZone(name, /^GMT([+-])(\d\d?)(?::?(\d\d))?$/) ?? regionNamed(name) ?? "UTC",
);

/** The names that `Intl` and Java both give, by their abbreviations in standard and summer time. */
const ABBREVIATIONS: Record<string, string> = {
  "Coordinated Universal": "UTC",
  "Greenwich Mean": "GMT",
  British: "GMT BST",
  "Western European": "WET WEST",
  "Central European": "CET CEST",
  "Eastern European": "EET EEST",
  Moscow: "MSK MSD",
  India: "IST IDT",
  China: "CST CDT",
  Taipei: "CST CDT",
  Taiwan: "CST CDT",
  "Hong Kong": "HKT HKST",
  Singapore: "SGT",
  Japan: "JST JDT",
  Korean: "KST KDT",
  "Australian Eastern": "AEST AEDT",
  "New Zealand": "NZST NZDT",
  Eastern: "EST EDT",
  Central: "CST CDT",
  Mountain: "MST MDT",
  Pacific: "PST PDT",
  Brasilia: "BRT BRST",
};

/**
 * A zone's abbreviation, such as `CEST`, or `GMT+08:00` for a fixed offset. It is undefined for the less common zones.
 */
export function zoneAbbreviation(epoch: number, zone: string): string | undefined {
  if (zone === "UTC" || zone === "GMT") return zone;
  if (/^UTC[+-]/.test(zone)) return zone.replace("UTC", "GMT");
  // `Intl` has no names before 1970.
  const isNamed = epoch >= 0 && epoch < LAST_DATE;
  const at = isNamed ? epoch : SEASONS.find((season) => lookUpOffset(season, zone) === standardOffset(zone))!;
  const name = Info.normalizeZone(zone).offsetName(at, { format: "long", locale: "en-US" }) ?? "";
  const [, place = "", season] = /^(.+?)(?: Standard| (Summer|Daylight))? Time$/.exec(name) ?? [];
  return ABBREVIATIONS[place]?.split(" ")[season ? 1 : 0];
}
