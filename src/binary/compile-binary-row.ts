import { fastCheckOf } from "../types/checks/compile-conform.ts";
import type { Logical, LogicalRow } from "../types/model/logical.ts";
import { GenericRow } from "../types/rows/object-array-row.ts";
import { ROW_KINDS } from "../types/rows/row-base.ts";
import { type Code, MOST_FIELDS } from "../types/code-generation.ts";
import { INLINE_MARK, isVariable, LONGEST_INLINE, roundUpToWord, rowLayout, SLOT_BYTES } from "./binary-layout.ts";
import { BytesRow } from "./binary-row.ts";
import { LONGEST_SHORT, shortString, writeShortString } from "./short-strings.ts";

const writeLong = (slot: string): string =>
  `view.setUint32(${slot}, field, true), view.setInt32(${slot} + 4, Math.floor(field / 2 ** 32), true)`;

const writeWord = (slot: string, word: string): string =>
  `view.setInt32(${slot}, ${word}, true), view.setInt32(${slot} + 4, 0)`;

/** The code that writes each fixed-size type. It fills the whole slot, which may hold older bytes. */
const WRITE_FIXED: Partial<Record<Logical["kind"], (slot: string) => string>> = {
  BOOLEAN: (slot) => writeWord(slot, "field ? 1 : 0"),
  INT: (slot) => writeWord(slot, "field"),
  DOUBLE: (slot) => `view.setFloat64(${slot}, field, true)`,
  BIGINT: writeLong,
  TIMESTAMP: writeLong,
  TIMESTAMP_LTZ: writeLong,
};

const readLong = (slot: string): string =>
  `safeLong(view.getInt32(${slot} + 4, true) * 2 ** 32 + view.getUint32(${slot}, true))`;

const READ_FIXED: Partial<Record<Logical["kind"], (slot: string) => string>> = {
  BOOLEAN: (slot) => `view.getUint8(${slot}) !== 0`,
  INT: (slot) => `view.getInt32(${slot}, true)`,
  DOUBLE: (slot) => `view.getFloat64(${slot}, true)`,
  BIGINT: readLong,
  TIMESTAMP: readLong,
  TIMESTAMP_LTZ: readLong,
};

function isSimple({ fields }: LogicalRow): boolean {
  const isPlain = (field: Logical): boolean =>
    field.kind === "STRING" || (field.kind in WRITE_FIXED && !isVariable(field));
  return fields.length <= MOST_FIELDS && fields.every(isPlain);
}

/**
 * Statements that decode all fields of the row at `at` in `view` into the variable `name`, if it has just numbers, booleans
 * and short ASCII texts. For any other they run `otherwise`. They leave `at` where it is.
 */
export function readRowCode(code: Code, type: LogicalRow, name: string, otherwise: string): string {
  if (!isSimple(type)) return otherwise;
  const { slotsStart, headerBits } = rowLayout(type.fields.length);
  const variables = type.fields.map(() => code.variable());
  const reads = type.fields.map(({ kind }, position) => {
    const slot = `start + ${slotsStart + position * SLOT_BYTES}`;
    const bit = headerBits + position;
    const read = READ_FIXED[kind]?.(slot) ?? `${code.refer(readText)}(view, start, ${slot})`;
    return `const ${variables[position]} = view.getUint8(start + ${bit >> 3}) & ${1 << (bit % 8)} ? null : ${read};`;
  });
  return `{
    const start = at + 4, safeLong = ${code.refer(safeLong)};
    ${reads.join("\n")}
    if (${["false", ...variables.map((variable) => `${variable} === undefined`)].join(" || ")}) { ${otherwise} }
    else ${name} = new ${code.refer(GenericRow)}(
      ${code.refer(ROW_KINDS)}[view.getUint8(start)], [${variables.join()}], ${code.refer(type)});
  }`;
}

function safeLong(long: number): number | undefined {
  return Math.abs(long) <= Number.MAX_SAFE_INTEGER ? long : undefined;
}

function readText(view: DataView, start: number, slot: number): string | undefined {
  const inlineSize = view.getUint8(slot + LONGEST_INLINE) - INLINE_MARK;
  if (inlineSize >= 0) return shortString(view, slot, inlineSize);
  return shortString(view, start + view.getInt32(slot + 4, true), view.getInt32(slot, true));
}

/**
 * Statements that write the row in the variable `name` at `at` in `view`, and move `at` on, if it has just numbers,
 * booleans and short ASCII texts. For any other they run `otherwise`, with `at` where it was. `size` is the most that they write.
 */
export function writeRowCode(
  code: Code,
  type: LogicalRow,
  name: string,
  otherwise: string,
): { write: string; size: number } | undefined {
  if (!isSimple(type)) return undefined;
  const { size, slotsStart, headerBits } = rowLayout(type.fields.length);
  const label = code.variable();
  const fields = type.fields.map((field, position) => {
    const slot = `start + ${slotsStart + position * SLOT_BYTES}`;
    const bit = headerBits + position;
    const flags = `start + ${bit >> 3}`;
    const ifNull = field.notNull
      ? `break ${label}`
      : `view.setFloat64(${slot}, 0), view.setUint8(${flags}, view.getUint8(${flags}) | ${1 << (bit % 8)})`;
    const write =
      field.kind === "STRING"
        ? `if (typeof field !== "string" || field.length > ${field.length ?? Infinity}) break ${label};
           else if ((end = ${code.refer(writeText)}(view, start, ${slot}, end, field)) < 0) break ${label};`
        : `if (${type.isSql ? `typeof field === "${field.kind === "BOOLEAN" ? "boolean" : "number"}"` : fastCheckOf(field)}) ${WRITE_FIXED[field.kind]!(slot)}; else break ${label};`;
    return `field = ${name}.valueAt(${position}); if (field === null) ${ifNull}; else ${write}`;
  });
  const zeros = Array.from({ length: slotsStart / 8 }, (_, word) => `view.setFloat64(start + ${word * 8}, 0);`);
  return {
    size: 4 + size + type.fields.filter(isVariable).length * roundUpToWord(LONGEST_SHORT),
    write: `${label}Written: {
      ${label}: if (${name}.constructor === ${code.refer(GenericRow)} || !(${name} instanceof ${code.refer(BytesRow)})) {
        const start = at + 4;
        let field, end = start + ${size};
        ${zeros.join(" ")}
        if (${name}.kind !== "INSERT") view.setUint8(start, ${code.refer(ROW_KINDS)}.indexOf(${name}.kind));
        ${fields.join("\n")}
        view.setInt32(at, end - start);
        at = end;
        break ${label}Written;
      }
      ${otherwise}
    }`,
  };
}

/** Returns where the row's variable part ends afterwards, or -1 if the text is long or not ASCII. */
function writeText(view: DataView, start: number, slot: number, end: number, text: string): number {
  const { length } = text;
  if (length > LONGEST_SHORT) return -1;
  if (length <= LONGEST_INLINE) {
    view.setFloat64(slot, 0);
    view.setUint8(slot + LONGEST_INLINE, INLINE_MARK | length);
    return writeShortString(view, slot, text) < 0 ? -1 : end;
  }
  const padded = (length + 7) & ~7;
  view.setFloat64(end + padded - 8, 0);
  view.setInt32(slot, length, true);
  view.setInt32(slot + 4, end - start, true);
  return writeShortString(view, end, text) < 0 ? -1 : end + padded;
}
