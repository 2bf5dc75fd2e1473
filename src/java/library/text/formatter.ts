import { javaTextMessages } from "../../../messages/en/java-text.ts";
import { CodedError } from "../../../messages/message.ts";
import type { JavaArray } from "../../runtime/array.ts";
import { ByteBox, CharacterBox, DoubleBox, FloatBox, IntegerBox, LongBox, ShortBox } from "../../runtime/boxes.ts";
import { javaClass } from "../../runtime/declare.ts";
import { classOf, hashCode, JavaObject, toText } from "../../runtime/object.ts";
import { isCodePoint } from "../lang/chars.ts";
import { type Appendable, StringBuilder } from "../lang/string-builder.ts";
import { BigDecimal } from "../math/big-decimal.ts";
import { BigInteger } from "../math/big-integer.ts";
import { formatTimeConversion } from "../time/conversions.ts";
import { formatDecimal, formatDouble, formatInteger } from "./format-numbers.ts";
import { failFormat, forbidFlags, parseFormat, type Specifier, specifierText } from "./format-specifier.ts";
import { defaultLocale, type Locale, upperCaseIn } from "./locale.ts";
import { numberStyleOf } from "./number-symbols.ts";

/** The conversions of times that write names, which are known only in American English. */
const WORDED_TIMES = "BbhAapcr";

function bitsOf(value: unknown): number | undefined {
  if (value instanceof IntegerBox) return 32;
  if (value instanceof LongBox) return 64;
  return value instanceof ShortBox ? 16 : value instanceof ByteBox ? 8 : undefined;
}

function characterText(value: unknown): string | undefined {
  if (value instanceof CharacterBox) return value.toString();
  if ((bitsOf(value) ?? 64) === 64) return undefined;
  const code = (value as IntegerBox).value;
  if (!isCodePoint(code)) failFormat("IllegalFormatCodePoint", `Code point = 0x${(code >>> 0).toString(16)}`);
  return String.fromCodePoint(code);
}

/** Formats one value, or returns undefined if the conversion does not accept its class. */
function convert(value: unknown, specifier: Specifier, locale: Locale | null): string | undefined {
  const { conversion, precision, isTime } = specifier;
  if (isTime && WORDED_TIMES.includes(conversion) && locale && !["", "en", "en_US"].includes(locale.toString()))
    throw new CodedError(javaTextMessages.unsupportedFormat(`${specifierText(specifier)} (${locale})`));
  if (isTime) return value === null ? "null" : formatTimeConversion(conversion, value);
  if (conversion === "b") return String(value !== null && value !== false).slice(0, precision);
  if (conversion === "s") forbidFlags(specifier, "#");
  if (conversion === "s" || value === null) return toText(value).slice(0, precision);
  if (conversion === "h") return (hashCode(value) >>> 0).toString(16).slice(0, precision);
  if (conversion === "c") return characterText(value);
  const style = numberStyleOf(locale);
  if ("dox".includes(conversion)) {
    const bits = bitsOf(value);
    if (!bits && !(value instanceof BigInteger)) return undefined;
    return formatInteger((value as LongBox | BigInteger).value, bits, specifier, style);
  }
  if (value instanceof DoubleBox || value instanceof FloatBox) return formatDouble(value.value, specifier, style);
  return value instanceof BigDecimal && conversion !== "a" ? formatDecimal(value, specifier, style) : undefined;
}

function justified(text: string, { flags, width = 0 }: Specifier): string {
  return flags.includes("-") ? text.padEnd(width) : text.padStart(width);
}

/** What comes before a specifier that fails has been written by then. With null for the values, each is null. */
export function formatTo<Target extends Appendable>(
  target: Target,
  pattern: string,
  values: readonly unknown[] | null,
  locale: Locale | null = defaultLocale(),
): Target {
  let written = "";
  let [next, last] = [0, -1];
  try {
    for (const part of parseFormat(pattern)) {
      if (typeof part === "string") written += part;
      else if (!part.isTime && "%n".includes(part.conversion))
        written += justified(part.conversion === "n" ? "\n" : "%", part);
      else {
        if (!part.flags.includes("<")) last = part.position ? part.position - 1 : next++;
        if (last < 0 || (values && last >= values.length))
          failFormat("MissingFormatArgument", `Format specifier '${specifierText(part)}'`);
        const value = values && values[last];
        const text =
          convert(value, part, locale) ??
          failFormat("IllegalFormatConversion", `${part.conversion} != ${classOf(value).name}`);
        written += justified(part.flags.includes("^") ? upperCaseIn(text, locale ?? defaultLocale()) : text, part);
      }
    }
  } finally {
    target.append(written);
  }
  return target;
}

/** Implements `String.format`. */
export function format(pattern: string, values: readonly unknown[] | null, locale?: Locale | null): string {
  return formatTo(new StringBuilder(), pattern, values, locale).text;
}

class Formatter extends JavaObject {
  readonly target: Appendable;

  constructor(
    target: Appendable | null = null,
    readonly locale: Locale | null = defaultLocale(),
  ) {
    super();
    this.target = target ?? new StringBuilder();
  }

  override toString(): string {
    return toText(this.target);
  }
}

javaClass("final class java.util.Formatter implements Closeable", Formatter, {
  "Formatter()": () => new Formatter(),
  "Formatter(Locale)": (locale: Locale | null) => new Formatter(null, locale),
  "Formatter(Appendable)": (target: Appendable | null) => new Formatter(target),
  "Formatter(Appendable, Locale)": (target: Appendable | null, locale: Locale | null) => new Formatter(target, locale),
  "Formatter format(String, Object...)"(pattern: string, values: JavaArray | null) {
    formatTo(this.target, pattern, values && values.items, this.locale);
    return this;
  },
  "Formatter format(Locale, String, Object...)"(locale: Locale | null, pattern: string, values: JavaArray | null) {
    formatTo(this.target, pattern, values && values.items, locale);
    return this;
  },
  "Appendable out()"(): Appendable {
    return this.target;
  },
  "void flush()"(): void {},
  "void close()"(): void {},
});
