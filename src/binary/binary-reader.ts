import { binaryMessages } from "../messages/en/binary.ts";
import { narrowLong } from "../types/checks/basic-values.ts";
import { decimalText } from "../types/values/decimal.ts";
import { DAY_MILLIS, localDateText, localTimeText, timeOfDayAt } from "../types/values/local-time.ts";
import { asMapType, type Logical } from "../types/model/logical.ts";
import { timestampOf } from "../types/values/timestamps.ts";
import { fromTwosComplement } from "./big-integers.ts";
import { arrayLayout, type FixedPart, INLINE_MARK, isVariable, LONGEST_INLINE, SLOT_BYTES } from "./binary-layout.ts";
import { NestedRow } from "./binary-row.ts";
import { type BinarySection, CorruptDataError } from "./memory-segment.ts";
import { shortString } from "./short-strings.ts";

const LITTLE_ENDIAN = true;
const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** Where a value's bytes are, from the start of its row or array. */
export interface Location {
  slot: number;
  start: number;
  size: number;
  place: "slot" | "inline" | "variable";
}

/** Finds a value's bytes, or returns undefined if the value is null. */
export function locate(
  section: BinarySection,
  layout: FixedPart,
  position: number,
  type: Logical,
): Location | undefined {
  const bit = layout.headerBits + position;
  if ((section.byteAt(bit >> 3) >> (bit % 8)) & 1) return undefined;
  const slot = layout.slotsStart + position * layout.slotBytes;
  if (!isVariable(type)) return { slot, start: slot, size: layout.slotBytes, place: "slot" };

  const view = section.view(slot, SLOT_BYTES);
  const mark = view.getUint8(LONGEST_INLINE);
  if (
    (type.kind === "STRING" || type.kind === "BYTES") &&
    mark >= INLINE_MARK &&
    mark <= INLINE_MARK + LONGEST_INLINE
  ) {
    return { slot, start: slot, size: mark - INLINE_MARK, place: "inline" };
  }
  const start = view.getInt32(4, LITTLE_ENDIAN);
  if (start < layout.size) throw new CorruptDataError(binaryMessages.offsetInFixedPart(start), slot);
  return {
    slot,
    start,
    size: type.kind.startsWith("TIMESTAMP") ? 8 : view.getInt32(0, LITTLE_ENDIAN),
    place: "variable",
  };
}

/**
 * A fast read for a row that lies in one segment. Returns undefined unless the value is a number, a boolean or a short
 * ASCII string.
 */
export function readPlain(section: BinarySection, layout: FixedPart, position: number, type: Logical): unknown {
  const { wholeView: view, offset } = section;
  const bit = layout.headerBits + position;
  if (!view || (view.getUint8(offset + (bit >> 3)) >> (bit & 7)) & 1) return undefined;
  const slot = offset + layout.slotsStart + position * SLOT_BYTES;
  switch (type.kind) {
    case "STRING":
      return readShortText(view, section, layout, slot);
    case "DOUBLE":
      return view.getFloat64(slot, LITTLE_ENDIAN);
    case "BIGINT":
      return readSafeLong(view, slot);
    case "INT":
      return view.getInt32(slot, LITTLE_ENDIAN);
    case "TIMESTAMP":
    case "TIMESTAMP_LTZ":
      return isVariable(type) ? undefined : readSafeLong(view, slot);
    case "BOOLEAN":
      return view.getInt8(slot) !== 0;
    default:
      return undefined;
  }
}

function readSafeLong(view: DataView, slot: number): number | undefined {
  const long = view.getInt32(slot + 4, LITTLE_ENDIAN) * 2 ** 32 + view.getUint32(slot, LITTLE_ENDIAN);
  return Number.isSafeInteger(long) ? long : undefined;
}

function readShortText(view: DataView, section: BinarySection, layout: FixedPart, slot: number): string | undefined {
  const inlineSize = view.getUint8(slot + LONGEST_INLINE) - INLINE_MARK;
  if (inlineSize >= 0) return inlineSize <= LONGEST_INLINE ? shortString(view, slot, inlineSize) : undefined;
  const size = view.getInt32(slot, LITTLE_ENDIAN);
  const start = view.getInt32(slot + 4, LITTLE_ENDIAN);
  const isSound = start >= layout.size && size >= 0 && start + size <= section.size;
  return isSound ? shortString(view, section.offset + start, size) : undefined;
}

/** Reads the value at a location. With `isSql`, a timestamp keeps its nanoseconds. */
export function readAt(section: BinarySection, location: Location | undefined, type: Logical, isSql = false): unknown {
  if (!location) return null;
  const { slot, start, size, place } = location;
  if (place === "slot") return readFixed(section.view(start, size), type, start);
  if (type.kind.startsWith("TIMESTAMP")) {
    const millis = readFixed(section.view(start, size), type, start) as number;
    return isSql ? timestampOf(millis, section.view(slot, SLOT_BYTES).getInt32(0, LITTLE_ENDIAN)) : millis;
  }
  const part = section.part(start, size);
  switch (type.kind) {
    case "STRING":
      try {
        return decoder.decode(part.view(0, size));
      } catch {
        throw new CorruptDataError(binaryMessages.notUtf8(), start);
      }
    case "DECIMAL":
      return decimalText({ unscaled: fromTwosComplement(part.toBytes()), scale: type.scale });
    case "ROW":
      return new NestedRow(part, isSql ? { ...type, isSql } : type);
    case "ARRAY":
      return readArray(part, type.element, isSql);
    case "MAP":
    case "MULTISET": {
      const mapType = asMapType(type);
      const [keyBytes, valueBytes] = splitMap(part);
      const values = readArray(valueBytes, mapType.value, isSql);
      return new Map(readArray(keyBytes, mapType.key, isSql).map((key, index) => [key, values[index] ?? null]));
    }
    default:
      return part.toBytes();
  }
}

export function splitMap(map: BinarySection): [keys: BinarySection, values: BinarySection] {
  const keyBytes = map.view(0, 4).getInt32(0, LITTLE_ENDIAN);
  return [map.part(4, keyBytes), map.part(4 + keyBytes, map.size - 4 - keyBytes)];
}

export function layoutOfArray(array: BinarySection, element: Logical): FixedPart & { length: number } {
  const length = array.view(0, 4).getInt32(0, LITTLE_ENDIAN);
  const layout = arrayLayout(length, element);
  if (length < 0 || layout.size > array.size)
    throw new CorruptDataError(binaryMessages.tooManyElements(length, array.size), 0);
  return { ...layout, length };
}

function readArray(array: BinarySection, element: Logical, isSql: boolean): unknown[] {
  const layout = layoutOfArray(array, element);
  let end = 0;
  return Array.from({ length: layout.length }, (_, index) => {
    const location = locate(array, layout, index, element);
    if (location?.place === "variable") {
      // Elements that shared their bytes could unpack a little corrupt data into a lot of memory.
      if (location.start < end) throw new CorruptDataError(binaryMessages.overlap(), location.slot);
      end = location.start + location.size;
    }
    return readAt(array, location, element, isSql);
  });
}

function readFixed(view: DataView, type: Logical, position: number): unknown {
  switch (type.kind) {
    case "BOOLEAN":
      return view.getInt8(0) !== 0;
    case "TINYINT":
      return view.getInt8(0);
    case "SMALLINT":
      return view.getInt16(0, LITTLE_ENDIAN);
    case "INT":
    case "INTERVAL_YEAR_MONTH":
      return view.getInt32(0, LITTLE_ENDIAN);
    case "FLOAT":
      return view.getFloat32(0, LITTLE_ENDIAN);
    case "DOUBLE":
      return view.getFloat64(0, LITTLE_ENDIAN);
    case "DATE":
    case "TIME": {
      const count = view.getInt32(0, LITTLE_ENDIAN);
      const text =
        type.kind === "DATE"
          ? localDateText(count)
          : count >= 0 && count < DAY_MILLIS && localTimeText(timeOfDayAt(count));
      if (!text) throw new CorruptDataError(binaryMessages.notOfType(String(count), type.kind), position);
      return text;
    }
    default: {
      const long = view.getBigInt64(0, LITTLE_ENDIAN);
      return type.kind === "DECIMAL" ? decimalText({ unscaled: long, scale: type.scale }) : narrowLong(long);
    }
  }
}
