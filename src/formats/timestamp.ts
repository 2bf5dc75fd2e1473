import { DateTime, Info } from "luxon";
import { quote } from "../types/show.ts";

/** How to read a time. */
export interface TimestampOptions {
  /**
   * A pattern such as `"dd/MM/yyyy HH:mm:ss"`, or `"epoch-seconds"`, `"epoch-millis"`, `"epoch-micros"` or
   * `"epoch-nanos"`. Without one, the text must start with the year, as in ISO 8601.
   */
  format?: string;
  /** The zone of times that name none, such as `"Asia/Shanghai"` or `"+08:00"`. It is UTC unless set. */
  zone?: string;
}

/** Where the milliseconds end, in digits to the right of the decimal point. */
const EPOCH_SHIFTS = new Map([
  ["epoch-seconds", 3],
  ["epoch-millis", 0],
  ["epoch-micros", -3],
  ["epoch-nanos", -6],
]);
const EPOCH = /^([+-]?\d+)(?:\.(\d*))?$/;
const YEAR_FIRST =
  /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:(?:T|\s+)(\d\d?)([\d:.,]*)\s*(Z|UTC|GMT|[+-][\d:]+)?(\[.+\])?)?$/i;
const QUOTED_OR_OFFSET = /'[^']*'|X+|x+|Z+/g;

/** The time that a text names, in milliseconds since 1970. Finer digits are cut off. */
export function toTimestamp(text: string | number, { format, zone = "UTC" }: TimestampOptions = {}): number {
  if (typeof text !== "string" && typeof text !== "number") {
    throw new Error(`toTimestamp takes text, not ${quote(text)}. Is the field missing, empty or misspelt?`);
  }
  const trimmed = String(text).trim();
  const shift = EPOCH_SHIFTS.get(format ?? "");
  if (shift !== undefined) return fromEpoch(trimmed, shift);

  const options = { zone: Info.normalizeZone(zone.replace(/^(GMT)?(?=[+-])/, "UTC")), setZone: true, locale: "en-US" };
  if (!options.zone.isValid || (!options.zone.isUniversal && options.zone.type !== "iana")) {
    throw new Error(
      `There is no zone ${quote(zone)}. Use a name such as "Europe/Berlin", or an offset such as "+08:00".`,
    );
  }
  const time = format === undefined ? DateTime.fromISO(toIso(trimmed), options) : fromPattern(trimmed, format, options);
  if (!time.isValid) {
    const expected = format === undefined ? "is not a real date and time" : `does not fit the format ${quote(format)}`;
    throw new Error(`${quote(text)} ${expected}.`);
  }
  // When clocks go back an hour occurs twice. Java takes the first, and Luxon would go by today's date.
  return Math.min(...time.getPossibleOffsets().map((candidate) => candidate.toMillis()));
}

function fromEpoch(text: string, shift: number): number {
  const [, whole, fraction = ""] = EPOCH.exec(text) ?? [];
  if (whole === undefined) throw new Error(`${quote(text)} is not a number, so it cannot be an epoch time.`);
  const exponent = shift - fraction.length;
  const digits = BigInt(whole + fraction);
  if (exponent >= 0) return Number(digits * 10n ** BigInt(exponent));
  const divisor = 10n ** BigInt(-exponent);
  return Number(digits / divisor - (digits % divisor < 0n ? 1n : 0n));
}

function toIso(text: string): string {
  const [, year, month, day, hour = "0", rest = "", offset = "", region = ""] = YEAR_FIRST.exec(text) ?? [];
  if (year === undefined) {
    if (/^\d{8}T/.test(text)) return text;
    throw new Error(`toTimestamp needs a format to read ${quote(text)}. ${adviceFor(text)}`);
  }
  const pad = (digits: string | undefined): string => digits!.padStart(2, "0");
  return `${year}-${pad(month)}-${pad(day)}T${pad(hour)}${rest}${offset.replace(/UTC|GMT/i, "Z")}${region}`;
}

function adviceFor(text: string): string {
  if (EPOCH.test(text)) return 'Say what it counts: { format: "epoch-seconds" }, "epoch-millis" or "epoch-micros".';
  const [, mark] = /^\d\d?([-/.])\d\d?\1\d{4}/.exec(text) ?? [];
  if (!mark) return 'Pass a pattern, as in { format: "dd MMM yyyy HH:mm:ss" }.';
  const pattern = (...units: string[]): string => `{ format: "${units.join(mark)} HH:mm:ss" }`;
  return `Say whether the day or the month comes first, as in ${pattern("dd", "MM", "yyyy")} or ${pattern("MM", "dd", "yyyy")}.`;
}

/** Java's letters are Luxon's, but for offsets. Without a year Java starts from 1970, where Luxon would take today. */
function fromPattern(text: string, pattern: string, options: object): DateTime {
  const hasYear = pattern.replace(/'[^']*'/g, "").includes("y");
  const [dated, datedPattern] = hasYear ? [text, pattern] : [`1970 ${text}`, `yyyy ${pattern}`];
  const parse = (offset: string, zoned: object): DateTime => {
    const format = datedPattern.replace(QUOTED_OR_OFFSET, (token) => (token.startsWith("'") ? token : offset));
    return DateTime.fromFormat(dated, format, zoned);
  };
  let time = parse("ZZZ", options);
  if (!time.isValid) time = parse("ZZ", options);
  return time.isValid ? time : parse("'Z'", { ...options, zone: "UTC" });
}
