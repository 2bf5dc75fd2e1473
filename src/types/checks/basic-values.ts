import { mismatchMessages } from "../../messages/en/mismatches.ts";
import type { Message } from "../../messages/message.ts";
import { decimalText, parseDecimal } from "../values/decimal.ts";
import {
  localDateText,
  localTimeText,
  parseLocalDate,
  parseLocalDateTime,
  parseLocalTime,
} from "../values/local-time.ts";
import type { BasicKind } from "../model/physical.ts";

/**
 * Returns the value as it would be after serializing and deserializing it, or undefined if it does not fit the type.
 */
type Canonical = (value: unknown) => unknown;

const SAFE = BigInt(Number.MAX_SAFE_INTEGER);

/** Returns a number if that is exact, and otherwise the `bigint`. */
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

export const BASIC_VALUES: Record<BasicKind, [canonical: Canonical, advice?: () => Message]> = {
  Boolean: [(value) => (typeof value === "boolean" ? value : undefined)],
  Byte: [integer(8), mismatchMessages.byte],
  Short: [integer(16), mismatchMessages.short],
  Integer: [integer(32), mismatchMessages.integer],
  Long: [integer(64), mismatchMessages.long],
  Float: [(value) => (typeof value === "number" ? Math.fround(value) : undefined)],
  Double: [(value) => (typeof value === "number" ? value : undefined)],
  Character: [
    (value) => (typeof value === "string" && value.length === 1 ? value : undefined),
    mismatchMessages.character,
  ],
  String: [(value) => (typeof value === "string" ? value : undefined)],
  Void: [() => undefined, mismatchMessages.onlyNull],
  BigInteger: [
    (value) => (typeof value === "bigint" || Number.isSafeInteger(value) ? BigInt(value as bigint) : undefined),
  ],
  BigDecimal: [
    (value) => {
      const decimal = parseDecimal(value);
      return decimal && decimalText(decimal);
    },
    mismatchMessages.bigDecimal,
  ],
  Date: [date, mismatchMessages.date],
  SqlDate: [date, mismatchMessages.date],
  SqlTime: [date, mismatchMessages.date],
  Timestamp: [date, mismatchMessages.date],
  Instant: [date, mismatchMessages.date],
  LocalDate: [(value) => (parseLocalDate(value) === undefined ? undefined : value), mismatchMessages.localDate],
  LocalTime: [
    (value) => {
      const time = parseLocalTime(value);
      return time && localTimeText(time);
    },
    mismatchMessages.localTime,
  ],
  LocalDateTime: [
    (value) => {
      const parsed = parseLocalDateTime(value);
      return parsed && `${localDateText(parsed.days)}T${localTimeText(parsed.time)}`;
    },
    mismatchMessages.localDateTime,
  ],
};
