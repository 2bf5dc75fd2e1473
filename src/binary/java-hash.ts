import { Either } from "../types/either.ts";
import { isTypedArray } from "../types/objects.ts";
import { Row } from "../types/row.ts";
import { ROW_KINDS, RowBase } from "../types/row-base.ts";

const scratch = new DataView(new ArrayBuffer(8));
const CANONICAL_NAN_HASH = 0x7ff80000;

/** Java's `hashCode` for the value's counterpart: a whole number as `Long`, an array as a tuple. */
export function javaHashCode(value: unknown): number {
  switch (typeof value) {
    case "string": {
      let hash = 0;
      for (let i = 0; i < value.length; i++) hash = (Math.imul(hash, 31) + value.charCodeAt(i)) | 0;
      return hash;
    }
    case "number":
      return Number.isInteger(value) && Math.abs(value) < 2 ** 63 ? hashLong(value) : hashDouble(value);
    case "bigint":
      return Number(BigInt.asIntN(32, value ^ (value >> 32n)));
    case "boolean":
      return value ? 1231 : 1237;
    case "object":
      return value === null ? 0 : hashObject(value);
    default:
      return 0;
  }
}

function hashLong(value: number): number {
  return Math.floor(value / 2 ** 32) ^ value;
}

function hashDouble(value: number): number {
  if (Number.isNaN(value)) return CANONICAL_NAN_HASH;
  scratch.setFloat64(0, value);
  return scratch.getInt32(0) ^ scratch.getInt32(4);
}

function hashObject(value: object): number {
  if (Array.isArray(value) || isTypedArray(value)) return hashInOrder(value, 0);
  if (value instanceof RowBase) return hashRow(value);
  if (value instanceof Either) return javaHashCode(value.content);
  if (value instanceof Date) return hashLong(value.getTime());
  if (value instanceof Set) return sum(Array.from(value, javaHashCode));
  if (value instanceof Map) return sum(Array.from(value, ([key, item]) => javaHashCode(key) ^ javaHashCode(item)));
  // A POJO's hashCode is up to its author. This is `Objects.hash` of its fields in name order.
  const fields = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return hashInOrder(
    fields.map(([, field]) => field),
    1,
  );
}

/** `Row.hashCode`. A `RowData` of the same values hashes alike, whichever of its classes holds them. */
function hashRow(row: RowBase): number {
  const fields = row.comparableValues();
  const isNameBased = row instanceof Row && row.isNameBased;
  return (31 * ROW_KINDS.indexOf(row.kind) + deepHash(isNameBased ? fields[0] : fields)) | 0;
}

function deepHash(value: unknown): number {
  if (value === null) return 0;
  if (Array.isArray(value)) return hashInOrder(value, 1, deepHash);
  if (value instanceof Map) return sum([1, ...Array.from(value, ([key, item]) => deepHash(key) ^ deepHash(item))]);
  return (31 + javaHashCode(value)) | 0;
}

function hashInOrder(items: Iterable<unknown>, seed: number, hashOf = javaHashCode): number {
  let hash = seed;
  for (const item of items) hash = (Math.imul(hash, 31) + hashOf(item)) | 0;
  return hash;
}

function sum(hashes: number[]): number {
  return hashes.reduce((total, hash) => (total + hash) | 0, 0);
}
