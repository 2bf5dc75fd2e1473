import { formatMoment, needOf } from "../../../jdk/time/format.ts";
import { type Field, isField, type Piece } from "../../../jdk/time/pattern.ts";
import type { JavaArray } from "../../runtime/array.ts";
import { caught } from "../../runtime/catching.ts";
import { javaClass } from "../../runtime/declare.ts";
import { javaEnum, type LibraryEnum } from "../../runtime/enum.ts";
import { JavaObject, toText } from "../../runtime/object.ts";
import { exception, requireNonNull } from "../../runtime/throwable.ts";
import { defaultLocale, Locale } from "../text/locale.ts";
import { atInstant, convert, type DateTime, type DateTimeClass, Instant, ZonedDateTime } from "./date-time.ts";
import { ISO_FORMATS, parseFailure, parseTime, type TimeFormat } from "./parsing.ts";
import { checkedPattern, checkLocale, checkStyles, isAmerican, localName, styledPattern, varies } from "./patterns.ts";
import { type ChronoField, FIELDS, unsupported } from "./units.ts";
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

javaEnum("enum java.time.format.FormatStyle", ["FULL", "LONG", "MEDIUM", "SHORT"]);

/** What each letter needs of a class such as `YearMonth`. */
const PARTIAL_FIELDS: Record<string, ChronoField> = {
  y: FIELDS.YEAR,
  u: FIELDS.YEAR,
  M: FIELDS.MONTH_OF_YEAR,
  L: FIELDS.MONTH_OF_YEAR,
  Q: FIELDS.MONTH_OF_YEAR,
  d: FIELDS.DAY_OF_MONTH,
};

interface Query {
  queryFrom(parsed: DateTime): unknown;
}

interface Options extends TimeFormat {
  locale: Locale;
  /** Whether the pattern is that of a style, and so depends on the locale. */
  isStyled?: boolean;
}

export class DateTimeFormatter extends JavaObject {
  constructor(readonly options: Options) {
    super();
  }

  static ofPattern(pattern: string, locale = defaultLocale()): DateTimeFormatter {
    return new DateTimeFormatter({ pieces: checkedPattern(pattern, "modern"), isStrict: false, locale });
  }

  static constant(name: string): DateTimeFormatter {
    const pieces = ISO_FORMATS[name as keyof typeof ISO_FORMATS];
    return new DateTimeFormatter({ pieces, isStrict: true, locale: Locale.US });
  }

  changed(changes: Partial<Options>): DateTimeFormatter {
    return new DateTimeFormatter({ ...this.options, ...changes });
  }

  format(given: DateTime): string {
    const { zone, pieces, locale } = this.options;
    requireNonNull(given, "temporal");
    if (pieces === ISO_FORMATS.ISO_INSTANT) {
      if (!given.isOnTimeline) throw unsupported("field", "InstantSeconds");
      return String(convert(Instant, given));
    }
    const shown = zone && given.isOnTimeline ? atInstant(ZonedDateTime, given.epochNanos, zone) : given;
    const moment = { zone, ...shown.toMoment() };
    const refuseMissing = (field: Field): never => {
      if (needOf(field) === "zone")
        throw exception("DateTimeException", `Unable to extract ZoneId from temporal ${String(given)}`);
      throw unsupported(
        "field",
        needOf(field) === "offset" ? "OffsetSeconds" : (FIELD_NAMES[field.letter] ?? field.letter),
      );
    };
    const localized = (piece: Piece): Piece => {
      if (!isField(piece)) return typeof piece === "string" ? piece : piece.map(localized);
      if (given.kind.startOf && !given.supports(PARTIAL_FIELDS[piece.letter] ?? FIELDS.EPOCH_DAY)) refuseMissing(piece);
      if (!varies(piece, locale) || moment[needOf(piece)] === undefined) return piece;
      return localName(formatMoment(moment, [piece], refuseMissing), piece, locale);
    };
    const isPlain = isAmerican(locale) && !given.kind.startOf;
    return formatMoment(moment, isPlain ? pieces : pieces.map(localized), refuseMissing);
  }

  parseAs<T extends DateTime>(Kind: DateTimeClass<T> | undefined, text: unknown): T {
    checkLocale(this.options.pieces, this.options.locale);
    return parseTime(Kind, toText(requireNonNull(text, "text")), this.options);
  }
}

function styled(date?: LibraryEnum, time?: LibraryEnum): DateTimeFormatter {
  const pattern = styledPattern(date?.position, time?.position, defaultLocale());
  return DateTimeFormatter.ofPattern(pattern).changed({ isStyled: true });
}

javaClass("interface java.time.temporal.TemporalQuery<R>", { "abstract R queryFrom(TemporalAccessor)": "queryFrom" });

javaClass("final class java.time.format.DateTimeFormatter", DateTimeFormatter, {
  ...Object.fromEntries(
    Object.keys(ISO_FORMATS).map((name) => [
      `static final DateTimeFormatter ${name}`,
      () => DateTimeFormatter.constant(name),
    ]),
  ),
  "static DateTimeFormatter ofPattern(String)": DateTimeFormatter.ofPattern,
  "static DateTimeFormatter ofPattern(String, Locale)": DateTimeFormatter.ofPattern,
  "static DateTimeFormatter ofLocalizedDate(FormatStyle)": styled,
  "static DateTimeFormatter ofLocalizedTime(FormatStyle)": (style: LibraryEnum) => styled(undefined, style),
  "static DateTimeFormatter ofLocalizedDateTime(FormatStyle)": (style: LibraryEnum) => styled(style, style),
  "static DateTimeFormatter ofLocalizedDateTime(FormatStyle, FormatStyle)": styled,
  "String format(TemporalAccessor)": "format",
  "TemporalAccessor parse(CharSequence)"(text: unknown): DateTime {
    return this.parseAs(undefined, text);
  },
  "TemporalAccessor parseBest(CharSequence, TemporalQuery<?>...)"(text: unknown, { items }: JavaArray<Query>): unknown {
    const parsed = this.parseAs(undefined, text);
    for (const query of items) {
      try {
        return query.queryFrom(parsed);
      } catch (error) {
        caught(error);
      }
    }
    const problem = "Unable to convert parsed text using any of the specified queries";
    throw parseFailure(`Text '${toText(text)}' could not be parsed: ${problem}`, toText(text), 0);
  },
  "<T> T parse(CharSequence, TemporalQuery<T>)"(text: unknown, query: Query): unknown {
    return query.queryFrom(this.parseAs(undefined, text));
  },
  "DateTimeFormatter withZone(ZoneId)"(zone: ZoneId | null): DateTimeFormatter {
    return this.changed({ zone: zone ?? undefined });
  },
  "DateTimeFormatter withLocale(Locale)"(locale: Locale): DateTimeFormatter {
    if (this.options.isStyled) checkStyles(locale);
    return this.changed({ locale });
  },
  "DateTimeFormatter withResolverStyle(ResolverStyle)"(style: LibraryEnum): DateTimeFormatter {
    return this.changed({ isStrict: style === STYLES.STRICT });
  },
  "ZoneId getZone()"(): ZoneId | null {
    return this.options.zone ?? null;
  },
});
