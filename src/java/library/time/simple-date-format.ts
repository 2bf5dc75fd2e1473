import { formatLegacy } from "../../../jdk/time/format.ts";
import { legacyInstant, readLegacy } from "../../../jdk/time/read-legacy.ts";
import { JavaNumber } from "../../runtime/boxes.ts";
import { javaClass } from "../../runtime/declare.ts";
import type { Long } from "../../runtime/long.ts";
import { exception } from "../../runtime/throwable.ts";
import { ParseException } from "../lang/exceptions.ts";
import { Format } from "../text/format.ts";
import { defaultLocale, type Locale } from "../text/locale.ts";
import { JavaDate } from "./date.ts";
import { checkedPattern, checkLocale } from "./patterns.ts";
import { defaultTimeZone, type TimeZone } from "./zone.ts";

export class SimpleDateFormat extends Format {
  isLenient = true;

  constructor(
    public pattern: string,
    public zone: TimeZone = defaultTimeZone(),
    readonly locale: Locale = defaultLocale(),
  ) {
    super();
    this.applyPattern(pattern);
  }

  applyPattern(pattern: string): void {
    checkLocale(checkedPattern(pattern, "legacy"), this.locale);
    this.pattern = pattern;
  }

  format(millis: Long): string {
    return formatLegacy(millis, this.pattern, this.zone.rules);
  }

  formatObject(value: unknown): string {
    if (value instanceof JavaDate) return this.format(value.getTime());
    if (value instanceof JavaNumber) return this.format(value.longValue());
    throw exception("IllegalArgumentException", "Cannot format given Object as a Date");
  }

  /** Text may follow the last field, so this also says where it ended, or else where it went wrong. */
  read(text: string): { millis?: Long; end: number } {
    const { values, end } = readLegacy(text, checkedPattern(this.pattern, "legacy"));
    if (!values) return { end };
    const millis = legacyInstant(values, this.zone.rules);
    if (this.isLenient) return { millis, end };
    // A field that carried over no longer reads as it was given.
    const local = legacyInstant({ ...values, X: 0 }, "UTC");
    const numbers = Object.keys(values).filter((letter) => "MdDHkKhmsS".includes(letter));
    return numbers.every((letter) => Number(formatLegacy(local, letter, "UTC")) === values[letter])
      ? { millis, end }
      : { end };
  }

  parseMillis(text: string): Long | undefined {
    return this.read(text).millis;
  }

  parse(text: string): JavaDate {
    const { millis, end } = this.read(text);
    if (millis === undefined) throw new ParseException(`Unparseable date: "${text}"`, end);
    return new JavaDate(millis);
  }
}

javaClass<SimpleDateFormat>("abstract class java.text.DateFormat extends Format", {
  "abstract java.util.Date parse(String) throws ParseException": "parse",
  "String format(java.util.Date)"(date: JavaDate): string {
    return this.format(date.getTime());
  },
  "TimeZone getTimeZone()"(): TimeZone {
    return this.zone;
  },
  "void setTimeZone(TimeZone)"(zone: TimeZone): void {
    this.zone = zone;
  },
  "void setLenient(boolean)"(isLenient: boolean): void {
    this.isLenient = isLenient;
  },
});

javaClass("class java.text.SimpleDateFormat extends DateFormat", SimpleDateFormat, {
  "SimpleDateFormat()"() {
    return new this("M/d/yy, h:mm a");
  },
  "SimpleDateFormat(String)"(pattern: string) {
    return new this(pattern);
  },
  "SimpleDateFormat(String, Locale)"(pattern: string, locale: Locale) {
    return new this(pattern, undefined, locale);
  },
  "void applyPattern(String)": "applyPattern",
  "String toPattern()"(): string {
    return this.pattern;
  },
});
