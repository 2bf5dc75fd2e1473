import type { Logical } from "../types/model/logical.ts";

// Where things are in Flink's binary rows and arrays. Unlike its other formats, these are little-endian.

export const SLOT_BYTES = 8;
/** A row's first byte is its kind, so its null bits start after that. */
const ROW_HEADER_BITS = 8;
const ARRAY_HEADER_BITS = 32;
export const LONGEST_INLINE = 7;
export const INLINE_MARK = 0x80;

/** The fixed part of a row or an array: a header, null bits, then a slot for each value. */
export interface FixedPart {
  headerBits: number;
  slotsStart: number;
  slotBytes: number;
  size: number;
}

export function roundUpToWord(bytes: number): number {
  return Math.ceil(bytes / 8) * 8;
}

const rowLayouts: FixedPart[] = [];

export function rowLayout(arity: number): FixedPart {
  return (rowLayouts[arity] ??= createRowLayout(arity));
}

function createRowLayout(arity: number): FixedPart {
  const slotsStart = roundUpToWord((ROW_HEADER_BITS + arity) / 8);
  return { headerBits: ROW_HEADER_BITS, slotsStart, slotBytes: SLOT_BYTES, size: slotsStart + arity * SLOT_BYTES };
}

const WIDTHS: Partial<Record<Logical["kind"], number>> = {
  BOOLEAN: 1,
  TINYINT: 1,
  SMALLINT: 2,
  INT: 4,
  FLOAT: 4,
  DATE: 4,
  TIME: 4,
  INTERVAL_YEAR_MONTH: 4,
};

export function widthOf({ kind }: Logical): number {
  return WIDTHS[kind] ?? SLOT_BYTES;
}

/** An array's slots are only as wide as its elements. */
export function arrayLayout(length: number, element: Logical): FixedPart {
  const [slotsStart, slotBytes] = [4 + Math.ceil(length / 32) * 4, widthOf(element)];
  return { headerBits: ARRAY_HEADER_BITS, slotsStart, slotBytes, size: roundUpToWord(slotsStart + length * slotBytes) };
}

const VARIABLE_KINDS = new Set<Logical["kind"]>(["STRING", "BYTES", "ARRAY", "MAP", "MULTISET", "ROW"]);

/** Whether a value's slot points into the variable part, at least if the value is long. */
export function isVariable(type: Logical): boolean {
  if (type.kind === "DECIMAL") return type.precision > 18;
  if (type.kind === "TIMESTAMP" || type.kind === "TIMESTAMP_LTZ") return type.precision > 3;
  return VARIABLE_KINDS.has(type.kind);
}
