import { decimalText, parseDecimal } from "./decimal.ts";
import { localDateText, localTimeText, parseLocalDate, parseLocalDateTime, parseLocalTime } from "./local-time.ts";
import type { BasicKind } from "./physical.ts";

/** Gives a value as it would come back from bytes of this type, or undefined if it does not fit. */
type Canonical = (value: unknown) => unknown;

const SAFE = BigInt(Number.MAX_SAFE_INTEGER);

/** A number where one holds it exactly, and otherwise a `bigint`. */
export function narrowLong(long: bigint): number | bigint {
  return long >= -SAFE && long <= SAFE ? Number(long) : long;
}

function integer(bits: number): Canonical {
  return (value) => {
    if (typeof value === "bigint") return BigInt.asIntN(bits, value) === value ? narrowLong(value) : undefined;
    const fits =
      Number.isSafeInteger(value) && (value as number) >= -(2 ** (bits - 1)) && (value as number) < 2 ** (bits - 1);
    return fits ? (value as number) + 0 : undefined;
  };
}

const date: Canonical = (value) => {
  const given = Number.isSafeInteger(value) ? new Date(value as number) : value;
  return given instanceof Date && !Number.isNaN(given.getTime()) ? given : undefined;
};

const DATE_ADVICE = "It takes a Date, or milliseconds.";

export const BASIC_VALUES: Record<BasicKind, [canonical: Canonical, advice?: string]> = {
  Boolean: [(value) => (typeof value === "boolean" ? value : undefined)],
  Byte: [integer(8), "That is a whole number from -128 to 127."],
  Short: [integer(16), "That is a whole number from -32768 to 32767."],
  Integer: [integer(32), "That is a whole number of 32 bits."],
  Long: [integer(64), "That is a whole number of 64 bits, as a bigint beyond 2^53."],
  Float: [(value) => (typeof value === "number" ? Math.fround(value) : undefined)],
  Double: [(value) => (typeof value === "number" ? value : undefined)],
  Character: [
    (value) => (typeof value === "string" && value.length === 1 ? value : undefined),
    "That is one UTF-16 unit.",
  ],
  String: [(value) => (typeof value === "string" ? value : undefined)],
  Void: [() => undefined, "Its only value is null."],
  BigInteger: [
    (value) => (typeof value === "bigint" || Number.isSafeInteger(value) ? BigInt(value as bigint) : undefined),
  ],
  BigDecimal: [
    (value) => {
      const decimal = parseDecimal(value);
      return decimal && decimalText(decimal);
    },
    'It takes digits as text, such as "12.30".',
  ],
  Date: [date, DATE_ADVICE],
  SqlDate: [date, DATE_ADVICE],
  SqlTime: [date, DATE_ADVICE],
  Timestamp: [date, DATE_ADVICE],
  Instant: [date, DATE_ADVICE],
  LocalDate: [
    (value) => (parseLocalDate(value) === undefined ? undefined : value),
    'It takes text such as "2026-12-25".',
  ],
  LocalTime: [
    (value) => {
      const time = parseLocalTime(value);
      return time && localTimeText(time);
    },
    'It takes text such as "08:00:05".',
  ],
  LocalDateTime: [
    (value) => {
      const parsed = parseLocalDateTime(value);
      return parsed && `${localDateText(parsed.days)}T${localTimeText(parsed.time)}`;
    },
    'It takes text such as "2026-12-25T08:00:05".',
  ],
};
