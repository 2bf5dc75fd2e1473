import type { JavaArray } from "../../runtime/array.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import type { Long } from "../../runtime/long.ts";
import { exception } from "../../runtime/throwable.ts";
import { ParseException } from "../lang/exceptions.ts";
import type { Locale } from "../text/locale.ts";
import { Calendar, type FieldName, fieldNamed } from "./calendar.ts";
import { JavaDate } from "./date.ts";
import { SimpleDateFormat } from "./simple-date-format.ts";
import { TimeZone, timeZoneOf } from "./zone.ts";

// Commons Lang's helpers for dates.

type Time = Long | JavaDate | Calendar;

class FastDateFormat extends SimpleDateFormat {
  givenPattern = "";

  formatTime(time: Time): string {
    return this.format(
      time instanceof Calendar ? time.getTimeInMillis() : typeof time === "object" ? time.getTime() : time,
    );
  }
}

/** A zone, a locale or both may follow the pattern. In these patterns, `ZZ` is an offset with a colon. */
function fastFormat(pattern: string, ...rest: (TimeZone | Locale | null)[]): FastDateFormat {
  const zone = rest.find((each) => each instanceof TimeZone);
  const locale = rest.find((each): each is Locale => each !== null && each !== zone);
  const format = new FastDateFormat(
    pattern.replace(/'[^']*'|Z+/g, (part) => (part === "ZZ" ? "XXX" : part)),
    zone,
    locale,
  );
  format.givenPattern = pattern;
  return format;
}

const TIMES = ["long", "java.util.Date", "Calendar"];
const OPTIONS = ["", ", TimeZone", ", Locale", ", TimeZone, Locale"];
const overloads = (signatures: string[], implementation: Members[string]): Members =>
  Object.fromEntries(signatures.map((signature) => [signature, implementation]));

javaClass("class org.apache.commons.lang3.time.FastDateFormat extends Format", FastDateFormat, {
  ...overloads(
    OPTIONS.map((options) => `static FastDateFormat getInstance(String${options})`),
    fastFormat,
  ),
  ...overloads(
    TIMES.map((time) => `String format(${time})`),
    "formatTime",
  ),
  "String getPattern()"(): string {
    return this.givenPattern;
  },
  "java.util.Date parse(String) throws ParseException"(text: string): JavaDate {
    const { millis, end } = this.read(text);
    if (millis === undefined) throw new ParseException(`Unparseable date: ${text}`, end);
    return new JavaDate(millis);
  },
}).alsoKnownAs("org.apache.commons.lang.time.FastDateFormat");

const [DATE, TIME] = ["yyyy-MM-dd", "HH:mm:ss"];
const NAMED_PATTERNS = {
  ISO_8601_EXTENDED_DATE: DATE,
  ISO_8601_EXTENDED_TIME: TIME,
  ISO_8601_EXTENDED_TIME_TIME_ZONE: `${TIME}ZZ`,
  ISO_8601_EXTENDED_DATETIME: `${DATE}'T'${TIME}`,
  ISO_8601_EXTENDED_DATETIME_TIME_ZONE: `${DATE}'T'${TIME}ZZ`,
  ISO_DATE: DATE,
  ISO_DATE_TIME_ZONE: `${DATE}ZZ`,
  ISO_TIME: `'T'${TIME}`,
  ISO_TIME_TIME_ZONE: `'T'${TIME}ZZ`,
  ISO_TIME_NO_T: TIME,
  ISO_TIME_NO_T_TIME_ZONE: `${TIME}ZZ`,
  ISO_DATETIME: `${DATE}'T'${TIME}`,
  ISO_DATETIME_TIME_ZONE: `${DATE}'T'${TIME}ZZ`,
  SMTP_DATETIME: `EEE, dd MMM yyyy ${TIME} Z`,
};

javaClass("class org.apache.commons.lang3.time.DateFormatUtils", {
  ...overloads(
    TIMES.flatMap((time) => OPTIONS.map((options) => `static String format(${time}, String${options})`)),
    (time: Time, pattern: string, ...rest: TimeZone[]) =>
      fastFormat(pattern, ...rest, time instanceof Calendar && !rest.length ? time.zone : null).formatTime(time),
  ),
  ...overloads(
    TIMES.slice(0, 2).map((time) => `static String formatUTC(${time}, String)`),
    (time: Time, pattern: string) => fastFormat(pattern, timeZoneOf("GMT+00:00")).formatTime(time),
  ),
  ...Object.fromEntries(
    Object.entries(NAMED_PATTERNS).map(([name, pattern]) => [
      `static final FastDateFormat ${name}_FORMAT`,
      () => fastFormat(pattern),
    ]),
  ),
}).alsoKnownAs("org.apache.commons.lang.time.DateFormatUtils");

function changed(date: JavaDate, change: (calendar: Calendar) => void): JavaDate {
  const calendar = new Calendar(date.getTime());
  change(calendar);
  return new JavaDate(calendar.getTimeInMillis());
}

const FIELDS_BY_SIZE: Record<string, FieldName> = {
  Years: "YEAR",
  Months: "MONTH",
  Days: "DAY_OF_MONTH",
  Hours: "HOUR_OF_DAY",
  Minutes: "MINUTE",
  Seconds: "SECOND",
  Milliseconds: "MILLISECOND",
};

function truncate(date: JavaDate, field: FieldName): JavaDate {
  const fields = Object.values(FIELDS_BY_SIZE);
  const kept = fields.indexOf(field === "HOUR" ? "HOUR_OF_DAY" : field);
  if (kept < 0) throw exception("IllegalArgumentException", `The field ${field} is not supported`);
  return changed(date, (calendar) =>
    fields.slice(kept + 1).forEach((each) => calendar.set(each, Number(each === "DAY_OF_MONTH"))),
  );
}

function parseDate(text: string, patterns: JavaArray<string>): JavaDate {
  for (const pattern of patterns.items) {
    const { millis, end } = fastFormat(pattern).read(text);
    if (millis !== undefined && end === text.length) return new JavaDate(millis);
  }
  throw new ParseException(`Unable to parse the date: ${text}`, -1);
}

javaClass("class org.apache.commons.lang3.time.DateUtils", {
  ...Object.fromEntries(
    Object.entries({ ...FIELDS_BY_SIZE, Weeks: "WEEK_OF_YEAR" as const }).map(([name, field]) => [
      `static Date add${name}(Date, int)`,
      (date: JavaDate, amount: number) => changed(date, (calendar) => calendar.add(field, amount)),
    ]),
  ),
  "static final long MILLIS_PER_SECOND": () => 1000,
  "static final long MILLIS_PER_MINUTE": () => 60_000,
  "static final long MILLIS_PER_HOUR": () => 3_600_000,
  "static final long MILLIS_PER_DAY": () => 86_400_000,
  "static Date parseDate(String, String...) throws ParseException": parseDate,
  "static Date truncate(Date, int)": (date: JavaDate, field: number) => truncate(date, fieldNamed(field)),
  "static boolean isSameDay(Date, Date)": (a: JavaDate, b: JavaDate) => a.clock.days === b.clock.days,
  "static Calendar toCalendar(Date)": (date: JavaDate) => new Calendar(date.getTime()),
}).alsoKnownAs("org.apache.commons.lang.time.DateUtils");
