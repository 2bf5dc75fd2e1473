import { DAY_MILLIS } from "../../../types/values/local-time.ts";
import { asMapType, type Logical, type LogicalRow } from "../../../types/model/logical.ts";
import { GenericRow } from "../../../types/rows/object-array-row.ts";
import type { RowData } from "../../../types/rows/row-base.ts";
import { epochMillis, type Timestamp } from "../../../types/values/timestamps.ts";
import { isApproximate, isInterval, isNumeric, isTimestamp, partsOf, type TypeOf } from "../types.ts";
import { floorMod } from "../../../jdk/time/calendar.ts";
import { dateValue, millisReader, moveTimestamp, nanosOfSecond, timestampAt, timeValue } from "../values/calendar.ts";
import { utf8Bytes } from "../../../jdk/characters.ts";
import { withScale } from "../../../jdk/decimals.ts";
import { decimalOf, decimalOfDouble, decimalToDouble, type Exact, fitDecimal } from "../values/decimals.ts";
import { INTEGER_BITS, truncateDouble, wrapInteger } from "../values/integers.ts";
import { toEpochMillis, toLocalMillis } from "../../../jdk/time/zones.ts";
import { textReader } from "./from-text.ts";
import { fitText, textWriter } from "./to-text.ts";

/** Converts a value that is not null. */
export type Converter = (value: never) => unknown;

/** The converter for a pair of types that `canCast`, or undefined if values stay as they are. */
export function converterOf(from: Logical, to: Logical, zone: string): Converter | undefined {
  if (from.kind === "NULL") return undefined;
  if (to.kind === "STRING") return toText(from, to, zone);
  if (to.kind === "BYTES") return toBytes(from, to);
  if (from.kind === "STRING") return textReader(to, zone);
  // Flink treats a number that is not a literal as milliseconds or months, whatever the unit.
  if (isInterval(to)) return undefined;
  if (isNumeric(to)) return toNumber(from, to);
  switch (to.kind) {
    case "BOOLEAN":
      return from.kind === "BOOLEAN" ? undefined : (value: Exact) => Number(value) !== 0;
    case "DATE":
    case "TIME":
    case "TIMESTAMP":
    case "TIMESTAMP_LTZ":
      return toDateTime(from, to, zone);
    default:
      return toComposite(from, to, zone);
  }
}

function toText(from: Logical, to: TypeOf<"STRING" | "BYTES">, zone: string): Converter | undefined {
  const { length, isFixed = false } = to;
  if (from.kind === "STRING" && !isFixed && (from.length ?? Infinity) <= (length ?? Infinity)) return undefined;
  const write = textWriter(from, zone);
  return length === undefined ? write : (value) => fitText(write(value), length, isFixed);
}

function toBytes(from: Logical, { length = Infinity, isFixed }: TypeOf<"STRING" | "BYTES">): Converter {
  return (value: string | Uint8Array) => {
    const bytes = from.kind === "STRING" ? utf8Bytes(value as string) : (value as Uint8Array);
    if (bytes.length <= length && !isFixed) return bytes;
    const fitted = new Uint8Array(length);
    fitted.set(bytes.subarray(0, length));
    return fitted;
  };
}

function toNumber(from: Logical, to: Logical): Converter | undefined {
  if (from.kind === "BOOLEAN")
    return to.kind === "DECIMAL" ? (value: boolean) => fitDecimal(decimalOf(Number(value)), to) : Number;
  if (to.kind === "DECIMAL") {
    const read = isApproximate(from) ? decimalOfDouble : decimalOf;
    return (value) => fitDecimal(read(value), to);
  }
  if (isApproximate(to)) {
    const toDouble = from.kind === "DECIMAL" ? (value: string) => decimalToDouble(value, from.precision) : Number;
    if (to.kind === "FLOAT") return (value) => Math.fround(toDouble(value));
    return from.kind === "DECIMAL" || from.kind === "BIGINT" ? toDouble : undefined;
  }
  const bits = INTEGER_BITS[to.kind]!;
  if (from.kind === "DECIMAL") return (value) => wrapInteger(withScale(decimalOf(value), 0, "down").unscaled, bits);
  if (isApproximate(from)) return (value) => truncateDouble(value, bits);
  return INTEGER_BITS[from.kind]! <= bits ? undefined : (value) => wrapInteger(value, bits);
}

function toDateTime(from: Logical, to: Logical, zone: string): Converter | undefined {
  const read = millisReader(from);
  const isInstant = from.kind === "TIMESTAMP_LTZ";
  if (from.kind === to.kind && !isTimestamp(from)) return undefined;
  if (to.kind === "DATE") {
    // Flink divides, so a time before 1970 falls on the next day.
    return (value) =>
      dateValue(isInstant ? toLocalMillis(read(value), zone) : read(value) - (read(value) % DAY_MILLIS));
  }
  const { precision } = to as TypeOf<"TIME">;
  if (to.kind === "TIME")
    return (value) => timeValue(isInstant ? toLocalMillis(read(value), zone) : read(value), precision);

  const shift = isInstant === (to.kind === "TIMESTAMP_LTZ") ? undefined : isInstant ? toLocalMillis : toEpochMillis;
  if (!isTimestamp(from)) return shift ? (value) => shift(read(value), zone) : read;
  const move = shift && ((value: Timestamp) => moveTimestamp(value, (millis) => shift(millis, zone)));
  if (from.precision <= precision) return move;
  return (value: Timestamp) => truncateTimestamp(move ? move(value) : value, precision);
}

function truncateTimestamp(timestamp: Timestamp, precision: number): Timestamp {
  const nanos = nanosOfSecond(timestamp);
  // Flink counts the digits of the nanoseconds without their leading zeros, so it keeps a very small fraction.
  if (String(nanos).length <= precision) return timestamp;
  const millis = epochMillis(timestamp);
  if (precision <= 3) return millis - (millis % 10 ** (3 - precision));
  return timestampAt(millis - floorMod(millis, 1000), nanos, precision);
}

function toComposite(from: Logical, to: Logical, zone: string): Converter | undefined {
  const partsOfValue = (type: Logical): readonly Logical[] =>
    partsOf(type.kind === "MULTISET" ? asMapType(type) : type);
  const targets = partsOfValue(to);
  const converters = partsOfValue(from).map((part, position) => converterOf(part, targets[position]!, zone));
  if (converters.every((convert) => !convert)) return undefined;
  function convertPart(value: unknown, position: number): unknown {
    const convert = converters[position];
    return value === null || !convert ? value : convert(value as never);
  }
  if (to.kind === "ARRAY") return (array: unknown[]) => array.map((element) => convertPart(element, 0));
  if (to.kind !== "ROW")
    return (map: Map<unknown, unknown>) =>
      new Map(Array.from(map, ([key, value]) => [convertPart(key, 0), convertPart(value, 1)]));
  return (row: RowData) => new GenericRow(row.kind, row.values().map(convertPart), to as LogicalRow);
}
