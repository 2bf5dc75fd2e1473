import { formatMoment, needOf } from "../../../jdk/time/format.ts";
import type { Field, Piece } from "../../../jdk/time/pattern.ts";
import { javaClass } from "../../runtime/declare.ts";
import { javaEnum, type LibraryEnum } from "../../runtime/enum.ts";
import { JavaObject, toText } from "../../runtime/object.ts";
import { exception, requireNonNull } from "../../runtime/throwable.ts";
import { defaultLocale, type Locale } from "../text/locale.ts";
import { atInstant, convert, type DateTime, type DateTimeClass, Instant, ZonedDateTime } from "./date-time.ts";
import { ISO_FORMATS, parseTime } from "./parsing.ts";
import { checkedPattern, checkLocale } from "./patterns.ts";
import { unsupported } from "./units.ts";
import type { ZoneId } from "./zone.ts";

const FIELD_NAMES: Record<string, string> = {
  y: "YearOfEra",
  u: "Year",
  M: "MonthOfYear",
  L: "MonthOfYear",
  d: "DayOfMonth",
  D: "DayOfYear",
  E: "DayOfWeek",
  Y: "DayOfWeek",
  a: "AmPmOfDay",
  H: "HourOfDay",
  h: "ClockHourOfAmPm",
  k: "ClockHourOfDay",
  K: "HourOfAmPm",
  m: "MinuteOfHour",
  s: "SecondOfMinute",
  S: "NanoOfSecond",
  n: "NanoOfSecond",
};

const STYLES = javaEnum("enum java.time.format.ResolverStyle", ["STRICT", "SMART"]);

export class DateTimeFormatter extends JavaObject {
  constructor(
    /** A pattern, or the name of one of the constants. */
    readonly source: string,
    readonly isConstant: boolean,
    readonly isStrict: boolean,
    readonly zone?: ZoneId,
  ) {
    super();
  }

  static ofPattern(pattern: string, locale = defaultLocale()): DateTimeFormatter {
    checkLocale(checkedPattern(pattern, "modern"), locale);
    return new DateTimeFormatter(pattern, false, false);
  }

  get pieces(): readonly Piece[] {
    return this.isConstant
      ? ISO_FORMATS[this.source as keyof typeof ISO_FORMATS]
      : checkedPattern(this.source, "modern");
  }

  format(given: DateTime): string {
    const { zone, pieces } = this;
    requireNonNull(given, "temporal");
    if (pieces === ISO_FORMATS.ISO_INSTANT) {
      if (!given.isOnTimeline) throw unsupported("field", "InstantSeconds");
      return String(convert(Instant, given));
    }
    const shown = zone && given.isOnTimeline ? atInstant(ZonedDateTime, given.epochNanos, zone) : given;
    return formatMoment({ zone, ...shown.toMoment() }, pieces, (field: Field) => {
      if (needOf(field) === "zone")
        throw exception("DateTimeException", `Unable to extract ZoneId from temporal ${String(given)}`);
      throw unsupported(
        "field",
        needOf(field) === "offset" ? "OffsetSeconds" : (FIELD_NAMES[field.letter] ?? field.letter),
      );
    });
  }

  parseAs<T extends DateTime>(Kind: DateTimeClass<T> | undefined, text: unknown): T {
    return parseTime(Kind, toText(requireNonNull(text, "text")), this);
  }
}

javaClass("interface java.time.temporal.TemporalQuery<R>", { "abstract R queryFrom(TemporalAccessor)": "queryFrom" });

javaClass("final class java.time.format.DateTimeFormatter", DateTimeFormatter, {
  ...Object.fromEntries(
    Object.keys(ISO_FORMATS).map((name) => [
      `static final DateTimeFormatter ${name}`,
      () => new DateTimeFormatter(name, true, true),
    ]),
  ),
  "static DateTimeFormatter ofPattern(String)": DateTimeFormatter.ofPattern,
  "static DateTimeFormatter ofPattern(String, Locale)": DateTimeFormatter.ofPattern,
  "String format(TemporalAccessor)": "format",
  "TemporalAccessor parse(CharSequence)"(text: unknown): DateTime {
    return this.parseAs(undefined, text);
  },
  "<T> T parse(CharSequence, TemporalQuery<T>)"(
    text: unknown,
    query: { queryFrom(parsed: DateTime): unknown },
  ): unknown {
    return query.queryFrom(this.parseAs(undefined, text));
  },
  "DateTimeFormatter withZone(ZoneId)"(zone: ZoneId | null): DateTimeFormatter {
    return new DateTimeFormatter(this.source, this.isConstant, this.isStrict, zone ?? undefined);
  },
  "DateTimeFormatter withLocale(Locale)"(locale: Locale): DateTimeFormatter {
    checkLocale(this.pieces, locale);
    return this;
  },
  "DateTimeFormatter withResolverStyle(ResolverStyle)"(style: LibraryEnum): DateTimeFormatter {
    return new DateTimeFormatter(this.source, this.isConstant, style === STYLES.STRICT, this.zone);
  },
  "ZoneId getZone()"(): ZoneId | null {
    return this.zone ?? null;
  },
});
