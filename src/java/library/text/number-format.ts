import { javaClass, type Members } from "../../runtime/declare.ts";
import type { JavaNumber } from "../../runtime/boxes.ts";
import { exception, requireNonNull } from "../../runtime/throwable.ts";
import { ParseException } from "../lang/exceptions.ts";
import type { RoundingMode } from "../math/rounding.ts";
import { DecimalFormat, NumberFormat } from "./decimal-format.ts";
import { decimalPatternText, parseDecimalPattern } from "./decimal-pattern.ts";
import { ParsePosition } from "./format.ts";
import { defaultLocale, type Locale } from "./locale.ts";
import { DecimalFormatSymbols } from "./number-symbols.ts";

export type NumberKind = "" | "Number" | "Integer" | "Percent" | "Currency";

/** Implements `NumberFormat.getInstance` and similar methods. */
export function numberFormatOf(kind: NumberKind, locale = defaultLocale()): DecimalFormat {
  const symbols = new DecimalFormatSymbols(locale);
  const { percentPattern, currencyPattern } = symbols.texts;
  const patterns = { Integer: "#,##0", Percent: percentPattern, Currency: currencyPattern };
  const format = new DecimalFormat(kind === "" || kind === "Number" ? "#,##0.###" : patterns[kind], symbols);
  format.parseIntegerOnly = kind === "Integer";
  return format;
}

function parse(this: DecimalFormat, text: string): JavaNumber {
  const position = new ParsePosition(0);
  const number = this.parse(text, position);
  if (number === null) throw new ParseException(`Unparseable number: "${text}"`, position.errorIndex);
  return number;
}

const common: Members = {};
for (const kind of ["", "Number", "Integer", "Percent", "Currency"] as const) {
  common[`static NumberFormat get${kind}Instance()`] = () => numberFormatOf(kind);
  common[`static NumberFormat get${kind}Instance(Locale)`] = (locale: Locale) => numberFormatOf(kind, locale);
}
for (const part of ["Integer", "Fraction"] as const) {
  const [least, most] = [`minimum${part}Digits`, `maximum${part}Digits`] as const;
  common[`int getMinimum${part}Digits()`] = function (this: DecimalFormat) {
    return this.pattern[least];
  };
  common[`int getMaximum${part}Digits()`] = function (this: DecimalFormat) {
    return this.pattern[most];
  };
  common[`void setMinimum${part}Digits(int)`] = function (this: DecimalFormat, count: number) {
    this.pattern[least] = Math.max(0, count);
    this.pattern[most] = Math.max(this.pattern[most], count);
  };
  common[`void setMaximum${part}Digits(int)`] = function (this: DecimalFormat, count: number) {
    this.pattern[most] = Math.max(0, count);
    this.pattern[least] = Math.min(this.pattern[least], this.pattern[most]);
  };
}

/** A getter and a setter for a field of the format, or of its pattern. */
function property(type: "int" | "boolean", name: string): Members {
  const field = name[0]!.toLowerCase() + name.slice(1);
  const holderOf = (format: DecimalFormat): Record<string, unknown> =>
    (field in format.pattern ? format.pattern : format) as object as Record<string, unknown>;
  return {
    [`${type} ${type === "int" ? "get" : "is"}${name}()`](this: DecimalFormat): unknown {
      return holderOf(this)[field];
    },
    [`void set${name}(${type})`](this: DecimalFormat, value: number | boolean): void {
      if (name === "GroupingSize" && (Number(value) < 0 || Number(value) > 127))
        throw exception("IllegalArgumentException", `newValue is out of valid range. value: ${value}`);
      holderOf(this)[field] = value;
    },
  };
}

javaClass("abstract class java.text.NumberFormat extends Format", NumberFormat, {
  ...common,
  ...property("boolean", "GroupingUsed"),
  ...property("boolean", "ParseIntegerOnly"),
  "String format(double)": "formatDouble",
  "String format(long)": "formatLong",
  "Number parse(String) throws ParseException": parse,
  "Number parse(String, ParsePosition)": "parse",
  "Object parseObject(String) throws ParseException": parse,
  "Object clone()"(this: DecimalFormat): DecimalFormat {
    return this.copy();
  },
  "RoundingMode getRoundingMode()"(this: DecimalFormat): RoundingMode {
    return this.roundingMode;
  },
  "void setRoundingMode(RoundingMode)"(this: DecimalFormat, mode: RoundingMode | null): void {
    this.roundingMode = requireNonNull(mode);
  },
});

const affixes: Members = {};
for (const field of ["positivePrefix", "positiveSuffix", "negativePrefix", "negativeSuffix"] as const) {
  const name = field[0]!.toUpperCase() + field.slice(1);
  affixes[`String get${name}()`] = function (this: DecimalFormat) {
    return this.textOf(this.pattern[field]);
  };
  affixes[`void set${name}(String)`] = function (this: DecimalFormat, text: string) {
    this.pattern[field] = [text];
  };
}

javaClass("class java.text.DecimalFormat extends NumberFormat", DecimalFormat, {
  ...affixes,
  ...property("int", "GroupingSize"),
  ...property("int", "Multiplier"),
  ...property("boolean", "DecimalSeparatorAlwaysShown"),
  ...property("boolean", "ParseBigDecimal"),
  "DecimalFormat()"() {
    return new this("#,##0.###");
  },
  "DecimalFormat(String)"(pattern: string) {
    return new this(pattern);
  },
  "DecimalFormat(String, DecimalFormatSymbols)"(pattern: string, symbols: DecimalFormatSymbols) {
    return new this(pattern, symbols.copy());
  },
  "void applyPattern(String)"(pattern: string): void {
    this.pattern = parseDecimalPattern(pattern);
  },
  "String toPattern()"(): string {
    return decimalPatternText(this.pattern);
  },
  "DecimalFormatSymbols getDecimalFormatSymbols()"(): DecimalFormatSymbols {
    return this.symbols.copy();
  },
  "void setDecimalFormatSymbols(DecimalFormatSymbols)"(symbols: DecimalFormatSymbols): void {
    this.symbols = symbols.copy();
  },
});
