import { parseDecimal } from "../types/values/decimal.ts";
import { millisOfDay, parseLocalDate, parseLocalTime } from "../types/values/local-time.ts";
import { asMapType, type Logical, type LogicalRow } from "../types/model/logical.ts";
import { ROW_KINDS, type RowData } from "../types/rows/row-base.ts";
import { epochMillis, nanosOfMilli } from "../types/values/timestamps.ts";
import { toTwosComplement } from "./big-integers.ts";
import {
  arrayLayout,
  type FixedPart,
  INLINE_MARK,
  isVariable,
  LONGEST_INLINE,
  roundUpToWord,
  rowLayout,
} from "./binary-layout.ts";
import type { DataOutput } from "./data-output.ts";

const LITTLE_ENDIAN = true;
/** Flink leaves room for the longest decimal, so that one can be updated in place. */
const WIDE_DECIMAL_BYTES = 16;
const encoder = new TextEncoder();

/** Appends a row in the binary format. Its values have been checked against its type. */
export function writeBinaryRow(output: DataOutput, type: LogicalRow, row: RowData): void {
  const start = output.length;
  writeValues(output, rowLayout(type.fields.length), row.values(), (position) => type.fields[position]!);
  output.bytes[start] = ROW_KINDS.indexOf(row.kind);
}

function writeArray(output: DataOutput, element: Logical, items: readonly unknown[]): void {
  const start = output.length;
  writeValues(output, arrayLayout(items.length, element), items, () => element);
  output.view.setInt32(start, items.length, LITTLE_ENDIAN);
}

function writeValues(
  output: DataOutput,
  layout: FixedPart,
  values: readonly unknown[],
  typeAt: (position: number) => Logical,
): void {
  const start = output.length;
  output.writeZeros(layout.size);
  values.forEach((value, position) => {
    const [slot, type] = [start + layout.slotsStart + position * layout.slotBytes, typeAt(position)];
    const bit = layout.headerBits + position;
    if (value === null) output.bytes[start + (bit >> 3)]! |= 1 << (bit % 8);
    else if (isVariable(type)) writeVariable(output, start, slot, type, value);
    else writeFixed(output.view, slot, type, value);
  });
}

function writeFixed(view: DataView, slot: number, type: Logical, value: unknown): void {
  switch (type.kind) {
    case "BOOLEAN":
    case "TINYINT":
      return view.setInt8(slot, Number(value));
    case "SMALLINT":
      return view.setInt16(slot, value as number, LITTLE_ENDIAN);
    case "INT":
    case "INTERVAL_YEAR_MONTH":
      return view.setInt32(slot, value as number, LITTLE_ENDIAN);
    case "DATE":
      return view.setInt32(slot, parseLocalDate(value)!, LITTLE_ENDIAN);
    case "TIME":
      return view.setInt32(slot, millisOfDay(parseLocalTime(value)!), LITTLE_ENDIAN);
    case "FLOAT":
      return view.setFloat32(slot, value as number, LITTLE_ENDIAN);
    case "DOUBLE":
      return view.setFloat64(slot, value as number, LITTLE_ENDIAN);
    default:
      return view.setBigInt64(
        slot,
        type.kind === "DECIMAL" ? parseDecimal(value)!.unscaled : BigInt(value as number),
        LITTLE_ENDIAN,
      );
  }
}

function writeVariable(output: DataOutput, start: number, slot: number, type: Logical, value: unknown): void {
  const offset = output.length;
  let size: number | undefined;
  if (type.kind === "STRING" || type.kind === "BYTES") {
    const bytes = typeof value === "string" ? encoder.encode(value) : (value as Uint8Array);
    if (bytes.length <= LONGEST_INLINE) {
      output.bytes.set(bytes, slot);
      output.bytes[slot + LONGEST_INLINE] = INLINE_MARK | bytes.length;
      return;
    }
    output.writeBytes(bytes);
  } else if (type.kind === "DECIMAL") {
    const bytes = toTwosComplement(parseDecimal(value)!.unscaled);
    output.writeBytes(bytes);
    output.writeZeros(WIDE_DECIMAL_BYTES - (size = bytes.length));
  } else if (type.kind === "ROW") writeBinaryRow(output, type, value as RowData);
  else if (type.kind === "ARRAY") writeArray(output, type.element, value as unknown[]);
  else if (type.kind === "MAP" || type.kind === "MULTISET") {
    const mapType = asMapType(type);
    const map = value as Map<unknown, unknown>;
    output.writeZeros(4);
    writeArray(output, mapType.key, [...map.keys()]);
    output.view.setInt32(offset, output.length - offset - 4, LITTLE_ENDIAN);
    writeArray(output, mapType.value, [...map.values()]);
  } else {
    // A precise timestamp: its slot has the nanoseconds within the millisecond where a size would be.
    output.writeZeros(8);
    output.view.setBigInt64(offset, BigInt(epochMillis(value)), LITTLE_ENDIAN);
    size = nanosOfMilli(value);
  }

  const written = output.length - offset;
  output.writeZeros(roundUpToWord(written) - written);
  output.view.setInt32(slot, size ?? written, LITTLE_ENDIAN);
  output.view.setInt32(slot + 4, offset - start, LITTLE_ENDIAN);
}
