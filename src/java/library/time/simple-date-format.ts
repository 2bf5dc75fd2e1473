import { formatLegacy } from "../../../jdk/time/format.ts";
import { isField, type Piece } from "../../../jdk/time/pattern.ts";
import { legacyInstant, readLegacy } from "../../../jdk/time/read-legacy.ts";
import { JavaNumber } from "../../runtime/boxes.ts";
import { addMembers, javaClass, type Members } from "../../runtime/declare.ts";
import type { Long } from "../../runtime/long.ts";
import { exception } from "../../runtime/throwable.ts";
import { ParseException } from "../lang/exceptions.ts";
import { Format } from "../text/format.ts";
import { defaultLocale, type Locale } from "../text/locale.ts";
import { JavaDate } from "./date.ts";
import { checkedPattern, checkLocale, isAmerican, localName, styledPattern } from "./patterns.ts";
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
    checkedPattern(pattern, "legacy");
    this.pattern = pattern;
  }

  format(millis: Long): string {
    const { pattern, zone, locale } = this;
    if (isAmerican(locale)) return formatLegacy(millis, pattern, zone.rules);
    const textOf = (piece: Piece): string =>
      isField(piece)
        ? localName(formatLegacy(millis, piece.letter.repeat(piece.count), zone.rules), piece, locale)
        : (piece as string);
    return checkedPattern(pattern, "legacy").map(textOf).join("");
  }

  formatObject(value: unknown): string {
    if (value instanceof JavaDate) return this.format(value.getTime());
    if (value instanceof JavaNumber) return this.format(value.longValue());
    throw exception("IllegalArgumentException", "Cannot format given Object as a Date");
  }

  /** Text may follow the last field, so this also says where it ended, or else where it went wrong. */
  read(text: string): { millis?: Long; end: number } {
    const pieces = checkedPattern(this.pattern, "legacy");
    checkLocale(pieces, this.locale);
    const { values, end } = readLegacy(text, pieces);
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

const MEDIUM = 2;

function styled(date: number | undefined, time: number | undefined, locale = defaultLocale()): SimpleDateFormat {
  return new SimpleDateFormat(styledPattern(date, time, locale));
}

const factories: Members = {};
for (const parameters of ["", "int", "int, Locale"]) {
  factories[`static DateFormat getDateInstance(${parameters})`] = (style: number = MEDIUM, locale?: Locale) =>
    styled(style, undefined, locale);
  factories[`static DateFormat getTimeInstance(${parameters})`] = (style: number = MEDIUM, locale?: Locale) =>
    styled(undefined, style, locale);
  factories[`static DateFormat getDateTimeInstance(${parameters.replace("int", "int, int")})`] = (
    date: number = MEDIUM,
    time: number = MEDIUM,
    locale?: Locale,
  ) => styled(date, time, locale);
}
for (const [style, name] of ["FULL", "LONG", "MEDIUM", "SHORT"].entries())
  factories[`static final int ${name}`] = () => style;

addMembers<JavaDate>("java.util.Date", {
  "String toLocaleString()"(): string {
    return styled(MEDIUM, MEDIUM).format(this.getTime());
  },
  "String toGMTString()"(): string {
    return formatLegacy(this.getTime(), "d MMM y HH:mm:ss 'GMT'", "UTC");
  },
});

javaClass<SimpleDateFormat>("abstract class java.text.DateFormat extends Format", {
  ...factories,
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
