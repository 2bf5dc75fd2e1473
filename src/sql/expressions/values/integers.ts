import { sqlExpressionMessages } from "../../../messages/en/sql-expression.ts";
import { CodedError } from "../../../messages/message.ts";
import { narrowLong } from "../../../types/checks/basic-values.ts";
import type { Kind } from "../types.ts";

// Java's integers, which wrap around. Adding 0 turns JavaScript's -0 into 0.

/** A number, or a `bigint` beyond 2^53. */
export type Long = number | bigint;

export const INTEGER_BITS: Partial<Record<Kind, number>> = {
  TINYINT: 8,
  SMALLINT: 16,
  INT: 32,
  BIGINT: 64,
  INTERVAL_YEAR_MONTH: 32,
  INTERVAL_DAY_TIME: 64,
};

export function wrapLong(value: bigint): Long {
  return narrowLong(BigInt.asIntN(64, value));
}

export function wrapInteger(value: Long, bits: number): Long {
  if (typeof value === "bigint") return narrowLong(BigInt.asIntN(bits, value));
  return bits === 64 ? value : (value << (32 - bits)) >> (32 - bits);
}

/** Java's cast of a `double`: it stops at the limits of a `long` or an `int`, and only then wraps to fewer bits. */
export function truncateDouble(value: number, bits: number): Long {
  if (Number.isNaN(value)) return 0;
  if (bits < 64) return wrapInteger(Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, value)), bits);
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return Math.trunc(value) + 0;
  return value >= 2 ** 63 ? 2n ** 63n - 1n : BigInt(Math.max(value, -(2 ** 63)));
}

export function failDivision(): never {
  throw new CodedError(sqlExpressionMessages.divisionByZero());
}

export function addLongs(a: Long, b: Long): Long {
  if (typeof a === "number" && typeof b === "number" && Number.isSafeInteger(a + b)) return a + b;
  return wrapLong(BigInt(a) + BigInt(b));
}

export function subtractLongs(a: Long, b: Long): Long {
  if (typeof a === "number" && typeof b === "number" && Number.isSafeInteger(a - b)) return a - b;
  return wrapLong(BigInt(a) - BigInt(b));
}

export function multiplyLongs(a: Long, b: Long): Long {
  if (typeof a === "number" && typeof b === "number" && Number.isSafeInteger(a * b)) return a * b + 0;
  return wrapLong(BigInt(a) * BigInt(b));
}

export function divideLongs(a: Long, b: Long): Long {
  if (b === 0) failDivision();
  if (typeof a === "number" && typeof b === "number") return Math.trunc(a / b) + 0;
  return wrapLong(BigInt(a) / BigInt(b));
}

export function remainderOfLongs(a: Long, b: Long): Long {
  if (b === 0) failDivision();
  if (typeof a === "number" && typeof b === "number") return (a % b) + 0;
  return wrapLong(BigInt(a) % BigInt(b));
}
