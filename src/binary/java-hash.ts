import { Either } from "../types/values/either.ts";
import { type Fields, isTypedArray } from "../types/values/objects.ts";
import { Row } from "../types/rows/row.ts";
import { ROW_KINDS, RowBase } from "../types/rows/row-base.ts";

const scratch = new DataView(new ArrayBuffer(8));
const CANONICAL_NAN_HASH = 0x7ff80000;

/** Java's `hashCode` for the value's counterpart: a whole number as `Long`, an array as a tuple. */
export function javaHashCode(value: unknown): number {
  return typeof value === "string" ? hashString(value) : hashOther(value);
}

function hashString(text: string): number {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
  return hash;
}

function hashOther(value: unknown): number {
  switch (typeof value) {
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
  let hash = 1;
  for (const name of sortedNames(Object.keys(value)))
    hash = (Math.imul(hash, 31) + javaHashCode((value as Fields)[name])) | 0;
  return hash;
}

let lastNames: { given: string[]; sorted: string[] } = { given: [], sorted: [] };

/**
 * Caches the last result, since consecutive keys have the same fields, and sorting their names costs more than all the
 * rest.
 */
function sortedNames(names: string[]): string[] {
  const { given } = lastNames;
  if (names.length !== given.length || names.some((name, place) => name !== given[place]))
    lastNames = { given: names, sorted: names.toSorted() };
  return lastNames.sorted;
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

function hashInOrder(items: ArrayLike<unknown>, seed: number, hashOf = javaHashCode): number {
  let hash = seed;
  for (let index = 0; index < items.length; index++) hash = (Math.imul(hash, 31) + hashOf(items[index])) | 0;
  return hash;
}

function sum(hashes: number[]): number {
  return hashes.reduce((total, hash) => (total + hash) | 0, 0);
}
