import { sqlExpressionMessages } from "../../../messages/en/sql-expression.ts";
import { CodedError } from "../../../messages/message.ts";
import { narrowLong } from "../../../types/checks/basic-values.ts";
import { decimalText, parseDecimal } from "../../../types/values/decimal.ts";
import type { Logical } from "../../../types/model/logical.ts";
import { quote } from "../../../types/text/show.ts";
import { typeName, type TypeOf } from "../types.ts";
import { dateValue, moveTimestamp, timeValue } from "../values/calendar.ts";
import { utf8Bytes } from "../../../jdk/characters.ts";
import { withScale } from "../../../jdk/decimals.ts";
import { fitDecimal } from "../values/decimals.ts";
import { INTEGER_BITS, type Long } from "../values/integers.ts";
import { readDate, readTime, readTimestamp } from "../values/time-text.ts";
import { toEpochMillis } from "../../../jdk/time/zones.ts";

/** Parses a text, or returns undefined if it is not of the reader's type. */
type Reader = (text: string) => unknown;

const BOOLEANS = new Map([
  ...["t", "true", "y", "yes", "1"].map((word) => [word, true] as const),
  ...["f", "false", "n", "no", "0"].map((word) => [word, false] as const),
]);

const EXAMPLES: Partial<Record<Logical["kind"], string>> = {
  DATE: "2026-03-01",
  TIME: "12:00:00",
  TIMESTAMP: "2026-03-01 12:00:00.000",
  TIMESTAMP_LTZ: "2026-03-01 12:00:00.000",
};

/** `CAST` from text to a type that is neither text nor bytes. */
export function textReader(type: Logical, zone: string): (text: string) => unknown {
  const read = readerOf(type, zone);
  const example = EXAMPLES[type.kind];
  return (text) => {
    const value = read(text);
    if (value !== undefined) return value;
    throw new CodedError(
      example
        ? sqlExpressionMessages.timeCastFailed(quote(text), typeName(type), quote(example))
        : sqlExpressionMessages.castFailed(quote(text), typeName(type)),
    );
  };
}

function readerOf(type: Logical, zone: string): Reader {
  switch (type.kind) {
    case "BOOLEAN":
      return (text) => BOOLEANS.get(text.toLowerCase());
    case "DOUBLE":
      return readDouble;
    case "FLOAT":
      return andThen(readDouble, Math.fround);
    case "DECIMAL":
      return (text) => readDecimal(text, type);
    case "DATE":
      return andThen(readDate, dateValue);
    case "TIME":
      return andThen(readTime, (millis) => timeValue(millis, type.precision));
    case "TIMESTAMP":
      return (text) => readTimestamp(text, type.precision);
    case "TIMESTAMP_LTZ":
      return andThen(
        (text) => readTimestamp(text, type.precision),
        (local) => moveTimestamp(local, (millis) => toEpochMillis(millis, zone)),
      );
    default:
      return (text) => readInteger(text, INTEGER_BITS[type.kind]!);
  }
}

function andThen<T>(read: (text: string) => T | undefined, convert: (value: T) => unknown): Reader {
  return (text) => {
    const value = read(text);
    return value === undefined ? undefined : convert(value);
  };
}

/** Parses an integer, and drops any fraction. */
function readInteger(text: string, bits: number): Long | undefined {
  const parts = /^ *([+-]?)(?=[\d.])(\d*)(?:\.\d*)? *$/.exec(text);
  if (!parts) return undefined;
  const value = BigInt(`${parts[1]}0${parts[2]}`);
  return BigInt.asIntN(bits, value) === value ? narrowLong(value) : undefined;
}

/** Java's `Double.parseDouble`, but for its hexadecimal form. */
export function readDouble(text: string): number | undefined {
  const parts = /^([+-]?(?:NaN|Infinity))$|^([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?)[fFdD]?$/.exec(text.trim());
  return parts ? Number(parts[1] ?? parts[2]) : undefined;
}

/** Up to this many digits, Flink reads a decimal with its own code. */
const COMPACT_DIGITS = 18;

function readDecimal(text: string, type: TypeOf<"DECIMAL">): string | undefined {
  if (type.precision <= COMPACT_DIGITS && utf8Bytes(text).length <= COMPACT_DIGITS)
    return readCompactDecimal(text, type);
  const value = parseDecimal(text.replace(/^[ \n\t]+/, "").trimEnd());
  return (value && fitDecimal(value, type)) ?? undefined;
}

/**
 * Parses a compact decimal. One stray character is skipped, so `12x` is 12 and `a` is 0. Leading zeros count towards
 * the precision, and a digit that rounding adds does not.
 */
function readCompactDecimal(text: string, { precision, scale }: TypeOf<"DECIMAL">): string | undefined {
  const parts = /^[ \n\t]*([+-]?)(\d*)(?:\.(\d*))?(?:[eE]([+-]?\d*)[^\d\x80-\uffff]?|[^\d.\x80-\uffff])?[ \n\t]*$/.exec(
    text,
  );
  if (!parts || /^[ \n\t]*[+-]?$|[eE][+-]$/.test(text)) return undefined;
  const [, sign, whole = "", fraction = "", written = ""] = parts;
  const exponent = Number(written) || 0;
  if (whole.length + exponent + scale > precision) return undefined;
  const value = { unscaled: BigInt(`${sign}0${whole}${fraction}`), scale: fraction.length - exponent };
  return decimalText(withScale(value, scale));
}
