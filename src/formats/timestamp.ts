import { DateTime, type TokenParser, Info, type Zone } from "luxon";
import { timestampMessages } from "../messages/en/files.ts";
import { CodedError, type Message } from "../messages/message.ts";
import { unwatched } from "../types/values/clock-readings.ts";
import { quote } from "../types/text/show.ts";
import { remembered } from "./remembered.ts";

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

/** For each unit, how many digits the decimal point moves right to give milliseconds. */
const EPOCH_SHIFTS = new Map([
  ["epoch-seconds", 3],
  ["epoch-millis", 0],
  ["epoch-micros", -3],
  ["epoch-nanos", -6],
]);
const EPOCH = /^([+-]?\d+)(?:\.(\d*))?$/;
const YEAR_FIRST =
  /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:(?:T|\s+)(\d\d?)([\d:.,]*)\s*(Z|UTC|GMT|[+-][\d:]+)?(\[.+\])?)?$/i;
const PLAIN_ISO = /^\d{4}-\d\d-(\d\d)[T ](?:[01]\d|2[0-3]):\d\d:\d\d(?:\.\d{1,9})?(Z|[+-](?:0\d|1[0-7]):[0-5]\d)?$/;
const QUOTED_OR_UNLIKE_JAVA = /'[^']*'|X+|x+|Z+|S+|u+|E+/g;
/**
 * Matches `S` after a separator that is not a decimal mark, as in `HH:mm:ss:SSS`. `SS` is left out, since it means
 * hundredths.
 */
const COUNTED_MILLIS = /(?<![.,]'?|[sS])(?:S|S{3,})(?!S)/;
const AS_UTC = { zone: "UTC", setZone: true, locale: "en-US" };
const DAY = 86_400_000;
/** In minutes, as in Java. */
const LARGEST_OFFSET = 18 * 60;
/** Old ids that name another zone than people mean by them: BST would be Dhaka, and AST Alaska. */
const MISLEADING_ZONES = /^(ACT|ART|AST|BST|ECT|NST|SST)$/i;

/** The time that a text names, in milliseconds since 1970. Finer digits are cut off. */
export function toTimestamp(text: string | number, { format, zone = "UTC" }: TimestampOptions = {}): number {
  if (typeof text !== "string" && typeof text !== "number") {
    throw new CodedError(timestampMessages.notText(quote(text)));
  }
  const shift = EPOCH_SHIFTS.get(format ?? "");
  if (shift === 0 && Number.isSafeInteger(text)) return text as number;
  const trimmed = String(text).trim();
  if (shift !== undefined) return fromEpoch(trimmed, shift);

  const toInstant = localTimeConverter(zone);
  const { millis, hasZone } = format === undefined ? fromIso(trimmed) : readerOf(format)(trimmed);
  if (!Number.isNaN(millis)) return hasZone ? millis : toInstant(millis);
  throw new CodedError(
    format === undefined
      ? timestampMessages.notReal(quote(text))
      : timestampMessages.misfit(quote(text), quote(format)),
  );
}

/** A parsed time. One without a zone is given as if it were in UTC. NaN means that the text is not a time. */
interface Reading {
  millis: number;
  hasZone: boolean;
}

// Setting up a zone or a pattern costs far more than using it, and a file uses one a million times.

const zoneNamed = remembered((name: string): Zone => {
  if (MISLEADING_ZONES.test(name)) throw new CodedError(timestampMessages.unclearZone(quote(name)));
  const zone = Info.normalizeZone(name.replace(/^(GMT)?(?=[+-])/, "UTC"));
  if (zone.isValid && (zone.isUniversal ? Math.abs(zone.offset(0)) <= LARGEST_OFFSET : zone.type === "iana"))
    return zone;
  throw new CodedError(timestampMessages.unknownZone(quote(name)));
});

/** @internal How many milliseconds a zone's clocks are ahead of UTC at an instant. */
export function zoneOffsetAt(zone: string, instant: number): number {
  return Math.round(zoneNamed(zone).offset(instant) * 60_000);
}

/** For a zone, returns a function that converts a local time to an instant. */
const localTimeConverter = remembered((name: string): ((shown: number) => number) => {
  // A misspelt zone is refused even if every time names its own.
  zoneNamed(name);
  const offsetAt = (instant: number): number => zoneOffsetAt(name, instant);
  const offsetOnDay = remembered((day: number) => offsetAt(day * DAY));
  return (shown) => {
    const day = Math.floor(shown / DAY);
    const [before, after] = [offsetOnDay(day - 1), offsetOnDay(day + 2)];
    if (before === after) return shown - before;
    // Java takes the offset from before a change for an hour that occurs twice, and for one that is skipped.
    const isAfter = offsetAt(shown - before) !== before && offsetAt(shown - after) === after;
    return shown - (isAfter ? after : before);
  };
});

function fromIso(text: string): Reading {
  const [, day, offset] = PLAIN_ISO.exec(text) ?? [];
  // Date.parse is many times faster than Luxon, but takes 30 February for a day in March, and misreads long fractions.
  if (day !== undefined && day <= "28")
    return { millis: Date.parse(`${text.replace(" ", "T")}${offset ? "" : "Z"}`), hasZone: offset !== undefined };
  // Luxon would ignore an offset before a region, and choose between two equal hours by today's date.
  const [, iso, region] = /^(.*?)(?:\[(.+)\])?$/s.exec(toIso(text))!;
  const time = unwatched(() => DateTime.fromISO(iso!.replace(/(?<=[.,]\d{3})\d+/, ""), AS_UTC));
  const [millis, hasZone] = [isReal(time) ? time.toMillis() : NaN, /T.*[Z+-]/i.test(iso!)];
  if (region === undefined || Number.isNaN(millis)) return { millis, hasZone };
  const toInstant = localTimeConverter(region);
  return { millis: hasZone ? millis : toInstant(millis), hasZone: true };
}

function isReal(time: DateTime): boolean {
  return time.isValid && Math.abs(time.offset) <= LARGEST_OFFSET;
}

function fromEpoch(text: string, shift: number): number {
  const [, whole, fraction = ""] = EPOCH.exec(text) ?? [];
  if (whole === undefined) throw new CodedError(timestampMessages.notEpoch(quote(text)));
  const exponent = shift - fraction.length;
  const digits = BigInt(whole + fraction);
  const scale = 10n ** BigInt(Math.abs(exponent));
  const millis = exponent >= 0 ? digits * scale : digits / scale - (digits % scale < 0n ? 1n : 0n);
  // Flink keeps a timestamp in a long.
  if (BigInt.asIntN(64, millis) !== millis) throw new CodedError(timestampMessages.notReal(quote(text)));
  return Number(millis);
}

function toIso(text: string): string {
  const [, year, month, day, hour = "0", rest = "", offset = "", region = ""] = YEAR_FIRST.exec(text) ?? [];
  if (year === undefined) {
    if (/^\d{8}T/.test(text)) return text;
    throw new CodedError(timestampMessages.needsFormat(quote(text), adviceFor(text)));
  }
  const pad = (digits: string | undefined): string => digits!.padStart(2, "0");
  return `${year}-${pad(month)}-${pad(day)}T${pad(hour)}${rest}${offset.replace(/UTC|GMT/i, "Z")}${region}`;
}

function adviceFor(text: string): Message {
  if (EPOCH.test(text)) return timestampMessages.passUnit();
  const [, mark] = /^\d\d?([-/.])\d\d?\1\d{4}/.exec(text) ?? [];
  if (!mark) return timestampMessages.passPattern();
  const pattern = (...units: string[]): string => `${units.join(mark)} HH:mm:ss`;
  return timestampMessages.passOrder(pattern("dd", "MM", "yyyy"), pattern("MM", "dd", "yyyy"));
}

/**
 * Compiles a Java pattern for Luxon, whose letters are nearly the same. Without a year, Java assumes 1970 and Luxon
 * this year.
 */
const readerOf = remembered((pattern: string): ((text: string) => Reading) => {
  const letters = pattern.replace(/'[^']*'/g, "");
  const [year, yearPattern] = /[yu]/.test(letters) ? ["", ""] : ["1970 ", "yyyy "];
  const hasOffset = /[XxZ]/.test(letters);
  // Luxon's S counts up to three digits of milliseconds, as SimpleDateFormat's does. Its u is a fraction.
  const subseconds = COUNTED_MILLIS.test(pattern.replace(/'[^']*'/g, (quoted) => quoted.replaceAll("S", "_")))
    ? ["S", "u"]
    : ["u"];
  const parsers = (hasOffset ? ["ZZZ", "ZZ", "'Z'"] : [""]).flatMap((offset) =>
    subseconds.map((subsecond): TokenParser => {
      const inLuxon = (token: string): string =>
        ({ "'": token, S: subsecond, u: "y".repeat(token.length), E: token.padEnd(3, "E") })[token[0]!] ?? offset;
      return DateTime.buildFormatParser(yearPattern + pattern.replace(QUOTED_OR_UNLIKE_JAVA, inLuxon), AS_UTC);
    }),
  );
  return (text) => {
    for (const parser of parsers) {
      const time = unwatched(() => DateTime.fromFormatParser(year + text, parser, AS_UTC));
      if (!isReal(time)) continue;
      if (hasOffset || time.zone.type !== "iana")
        return { millis: time.toMillis(), hasZone: hasOffset || letters.includes("z") };
      // Luxon would choose between two equal hours by today's date.
      return {
        millis: localTimeConverter(time.zone.name)(Math.round(time.toMillis() + time.offset * 60_000)),
        hasZone: true,
      };
    }
    return { millis: NaN, hasZone: false };
  };
});
