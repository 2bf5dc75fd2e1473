import type { Field, Piece } from "../../../jdk/time/pattern.ts";
import type { Values } from "../../../jdk/time/read-modern.ts";
import { javaTimeMessages } from "../../../messages/en/java-time.ts";
import { CodedError } from "../../../messages/message.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import type { Long } from "../../runtime/long.ts";
import { JavaObject } from "../../runtime/object.ts";
import { exception } from "../../runtime/throwable.ts";
import { defaultLocale } from "../text/locale.ts";
import { DateTimeFormatter } from "./date-time-formatter.ts";
import { checkedPattern } from "./patterns.ts";
import { type ChronoField, FIELDS } from "./units.ts";

const LETTERS = new Map<ChronoField, string>([
  [FIELDS.YEAR, "u"],
  [FIELDS.YEAR_OF_ERA, "y"],
  [FIELDS.MONTH_OF_YEAR, "M"],
  [FIELDS.DAY_OF_MONTH, "d"],
  [FIELDS.DAY_OF_YEAR, "D"],
  [FIELDS.HOUR_OF_DAY, "H"],
  [FIELDS.MINUTE_OF_HOUR, "m"],
  [FIELDS.SECOND_OF_MINUTE, "s"],
]);
const FRACTIONS: ChronoField[] = [FIELDS.MILLI_OF_SECOND, FIELDS.MICRO_OF_SECOND, FIELDS.NANO_OF_SECOND];
const OFFSETS = ["+HHmm", "+HHMM", "+HH:MM", "+HHMMss", "+HH:MM:ss"];

function refuse(method: string, ...args: unknown[]): never {
  throw new CodedError(javaTimeMessages.unsupportedTimeCall(`DateTimeFormatterBuilder.${method}(${args.join(", ")})`));
}

/** The digits that a fraction's field has. */
const digitsOf = (field: ChronoField): number => 3 * (FRACTIONS.indexOf(field) + 1);

function numberField(field: ChronoField, count = 1): Field {
  if (count === digitsOf(field)) return { letter: "S", count };
  const letter = LETTERS.get(field);
  // In a pattern, other counts would mean a name, or a year without its century.
  const fits = letter === "u" || letter === "y" ? count !== 2 : count <= (letter === "D" ? 3 : 2);
  return letter && fits ? { letter, count } : refuse("appendValue", field, count);
}

class Builder extends JavaObject {
  /** The pieces so far, and then each optional section that is still open. */
  readonly open: Piece[][] = [[]];
  readonly defaults: Values = {};
  ignoresCase = false;

  add(pieces: readonly Piece[]): void {
    this.open.at(-1)!.push(...pieces);
  }

  toFormatter(locale = defaultLocale()): DateTimeFormatter {
    const { open, defaults, ignoresCase } = this;
    const pieces = open.reduceRight((inner, outer) => [...outer, inner]);
    return new DateTimeFormatter({
      pieces: [...pieces],
      isStrict: false,
      locale,
      defaults: { ...defaults },
      ignoresCase,
    });
  }
}

const STEPS: Record<string, (builder: Builder, ...args: never[]) => unknown> = {
  "appendPattern(String)": (builder, pattern: string) => builder.add(checkedPattern(pattern, "modern")),
  "append(DateTimeFormatter)": (builder, { options }: DateTimeFormatter) => builder.add(options.pieces),
  "appendOptional(DateTimeFormatter)": (builder, { options }: DateTimeFormatter) => builder.add([[...options.pieces]]),
  "appendLiteral(String)": (builder, text: string) => builder.add([text]),
  "appendLiteral(char)": (builder, code: number) => builder.add([String.fromCharCode(code)]),
  "appendValue(TemporalField)": (builder, field: ChronoField) => builder.add([numberField(field)]),
  "appendValue(TemporalField, int)": (builder, field: ChronoField, width: number) =>
    builder.add([numberField(field, width)]),
  "appendFraction(TemporalField, int, int, boolean)": (
    builder,
    field: ChronoField,
    count: number,
    most: number,
    hasPoint: boolean,
  ) => {
    if (!FRACTIONS.includes(field) || count > digitsOf(field)) refuse("appendFraction", field, count, most, hasPoint);
    builder.add([{ letter: ".", count, most: Math.min(most, digitsOf(field)), lacksPoint: !hasPoint }]);
  },
  "appendOffset(String, String)": (builder, pattern: string, zeroText: string) =>
    builder.add([{ letter: "X", count: OFFSETS.indexOf(pattern) + 1 || refuse("appendOffset", pattern), zeroText }]),
  "appendOffsetId()": (builder) => builder.add([{ letter: "X", count: 5 }]),
  "appendZoneId()": (builder) => builder.add([{ letter: "V", count: 2 }]),
  "optionalStart()": ({ open }) => open.push([]),
  "optionalEnd()": (builder) => {
    if (builder.open.length === 1)
      throw exception(
        "IllegalStateException",
        "Cannot call optionalEnd() as there was no previous call to optionalStart()",
      );
    builder.add([builder.open.pop()!]);
  },
  "parseCaseInsensitive()": (builder) => (builder.ignoresCase = true),
  "parseDefaulting(TemporalField, long)": ({ defaults }, field: ChronoField, value: Long) => {
    if (FRACTIONS.includes(field)) defaults.S = Number(value) * field.value.nanos!;
    else if (field === FIELDS.OFFSET_SECONDS) defaults.X = Number(value);
    else defaults[LETTERS.get(field)?.replace("u", "y") ?? refuse("parseDefaulting", field)] = Number(value);
  },
};

const steps: Members<Builder> = {};
for (const [signature, step] of Object.entries(STEPS)) {
  steps[`DateTimeFormatterBuilder ${signature}`] = function (this: Builder, ...args: never[]): Builder {
    step(this, ...args);
    return this;
  };
}

javaClass("final class java.time.format.DateTimeFormatterBuilder", Builder, {
  ...steps,
  "DateTimeFormatterBuilder()": () => new Builder(),
  "DateTimeFormatter toFormatter()": "toFormatter",
  "DateTimeFormatter toFormatter(Locale)": "toFormatter",
});
