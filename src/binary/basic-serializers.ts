import { binaryMessages } from "../messages/en/binary.ts";
import { decimalText, parseDecimal } from "../types/values/decimal.ts";
import { localTimeText, parseLocalDate, parseLocalTime } from "../types/values/local-time.ts";
import type { BasicKind } from "../types/model/physical.ts";
import { dateOf, extraNanosOf } from "../types/values/timestamps.ts";
import type { Untyped } from "../types/values/value.ts";
import { fromTwosComplement, toTwosComplement } from "./big-integers.ts";
import type { DataInput } from "./data-input.ts";
import type { DataOutput } from "./data-output.ts";
import type { Serializer } from "./serializer.ts";

// Flink's formats for the basic types. Values have been checked against their type before they get here.

const INT_MIN = -(2 ** 31);
const LONG_MIN = -(2n ** 63n);

function plain<T>(write: (value: T, output: DataOutput) => void, read: (input: DataInput) => T): Serializer<T> {
  return { serialize: write, deserialize: (input) => input.noted("value", read(input)) };
}

const BIG_CONSTANTS = [null, 0n, 1n, 10n];

/** Flink writes a length + 4, and keeps the numbers below for null and for its constants 0, 1 and 10. */
const bigInteger: Serializer<bigint | null> = {
  serialize(value, output) {
    if (BIG_CONSTANTS.includes(value)) return output.writeInt(BIG_CONSTANTS.indexOf(value));
    const bytes = toTwosComplement(value!);
    output.writeInt(bytes.length + 4);
    output.writeBytes(bytes);
  },
  deserialize(input) {
    const length = input.readInt() - 4;
    if (length < -4) throw input.corrupt(binaryMessages.negativeLength());
    if (length < 0) return input.noted("value", BIG_CONSTANTS[length + 4] as bigint | null);
    input.noted("byteLength", { length, bias: 4 });
    return input.noted("value", fromTwosComplement(input.readBytes(length)));
  },
};

const bigDecimal: Serializer<string | null> = {
  serialize(value, output) {
    const decimal = parseDecimal(value);
    bigInteger.serialize(decimal?.unscaled ?? null, output);
    if (decimal) output.writeInt(decimal.scale);
  },
  deserialize(input) {
    const unscaled = bigInteger.deserialize(input);
    return unscaled === null ? null : decimalText({ unscaled, scale: input.noted("scale", input.readInt()) });
  },
};

function dateAt(input: DataInput, millis: number | bigint, nanos = 0): Date {
  const date = dateOf(Number(millis), nanos % 1e6);
  if (Number.isNaN(date.getTime())) throw input.corrupt(binaryMessages.beyondDates());
  return date;
}

const nanosOf = (date: Date): number => date.getUTCMilliseconds() * 1e6 + extraNanosOf(date);

const date = plain<Date | null>(
  (value, output) => output.writeLong(value?.getTime() ?? LONG_MIN),
  (input) => {
    const millis = input.readLong();
    return millis === LONG_MIN ? null : dateAt(input, millis);
  },
);

const timestamp = plain<Date | null>(
  (value, output) => {
    date.serialize(value, output);
    output.writeInt(value ? nanosOf(value) : 0);
  },
  (input) => {
    const [millis, nanos] = [input.readLong(), input.readInt()];
    return millis === LONG_MIN ? null : dateAt(input, millis, nanos);
  },
);

const instant = plain<Date | null>(
  (value, output) => {
    output.writeLong(value ? Math.floor(value.getTime() / 1000) : LONG_MIN);
    output.writeInt(value ? nanosOf(value) : INT_MIN);
  },
  (input) => {
    const [seconds, nanos] = [input.readLong(), input.readInt()];
    return seconds === LONG_MIN ? null : dateAt(input, Number(seconds) * 1000 + Math.floor(nanos / 1e6), nanos);
  },
);

const localDate = plain<string | null>(
  (value, output) => {
    const [year, month, day] = value?.split("-").map(Number) ?? [INT_MIN, 0x80, 0];
    output.writeInt(year!);
    output.writeByte(month!);
    output.writeByte(day!);
  },
  (input) => {
    const parts = [input.readInt(), input.readByte(), input.readByte()];
    if (parts[0] === INT_MIN) return null;
    const text = parts.map((part, index) => String(part).padStart(index === 0 ? 4 : 2, "0")).join("-");
    if (parseLocalDate(text) === undefined) throw input.corrupt(binaryMessages.notADate(text));
    return text;
  },
);

const localTime = plain<string | null>(
  (value, output) => {
    const { hour, minute, second, nano } = parseLocalTime(value) ?? {
      hour: 0x80,
      minute: 0x80,
      second: 0,
      nano: INT_MIN,
    };
    for (const part of [hour, minute, second]) output.writeByte(part);
    output.writeInt(nano);
  },
  (input) => {
    const time = { hour: input.readByte(), minute: input.readByte(), second: input.readByte(), nano: input.readInt() };
    if (time.hour === 0x80) return null;
    const text = localTimeText(time);
    if (!parseLocalTime(text)) throw input.corrupt(binaryMessages.notATime(text));
    return text;
  },
);

const localDateTime: Serializer<string | null> = {
  serialize(value, output) {
    localDate.serialize(value && value.slice(0, 10), output);
    localTime.serialize(value && value.slice(11), output);
  },
  deserialize(input) {
    const [day, time] = [localDate.deserialize(input), localTime.deserialize(input)];
    return day === null || time === null ? null : `${day}T${time}`;
  },
};

export const BASIC_SERIALIZERS: Record<BasicKind, Serializer<Untyped>> = {
  Boolean: plain<boolean>(
    (value, output) => output.writeByte(Number(value)),
    (input) => input.readBoolean(),
  ),
  Byte: plain<number>(
    (value, output) => output.writeByte(value),
    (input) => (input.readByte() << 24) >> 24,
  ),
  Short: plain<number>(
    (value, output) => output.writeShort(value),
    (input) => input.readShort(),
  ),
  Integer: plain<number>(
    (value, output) => output.writeInt(value),
    (input) => input.readInt(),
  ),
  Long: plain<number | bigint>(
    (value, output) => output.writeLong(value),
    (input) => input.readLong(),
  ),
  Float: plain<number>(
    (value, output) => output.writeFloat(value),
    (input) => input.readFloat(),
  ),
  Double: plain<number>(
    (value, output) => output.writeDouble(value),
    (input) => input.readDouble(),
  ),
  Character: plain<string>(
    (value, output) => output.writeShort(value.charCodeAt(0)),
    (input) => String.fromCharCode(input.readShort()),
  ),
  String: {
    serialize: (value: string | null, output) => (value === null ? output.writeByte(0) : output.writeString(value)),
    deserialize: (input) => input.readNullableString(),
  },
  Void: plain<null>(
    (_, output) => output.writeByte(0),
    (input) => (input.readByte(), null),
  ),
  BigInteger: bigInteger,
  BigDecimal: bigDecimal,
  Date: date,
  SqlDate: date,
  SqlTime: date,
  Timestamp: timestamp,
  Instant: instant,
  LocalDate: localDate,
  LocalTime: localTime,
  LocalDateTime: localDateTime,
};
