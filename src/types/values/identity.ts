import { recordMessages } from "../../messages/en/records.ts";
import { CodedError } from "../../messages/message.ts";
import { RowBase } from "../rows/row-base.ts";
import { cycleError, isOpaque, isTypedArray, MAX_DEPTH } from "./objects.ts";
import { quote } from "../text/show.ts";
import { extraNanosOf } from "./timestamps.ts";

/** A key for a value in a `Map`. Two values have the same identity exactly when Java would find them equal. */
export type Identity = string | number | bigint | boolean | null | undefined;

const COMPOSITE = "\0";

export function identityOf(value: unknown): Identity {
  if (typeof value === "string")
    return value.length > 0 && value.charCodeAt(0) === 0 ? COMPOSITE + format(value, 0) : value;
  if (typeof value === "number" || typeof value === "boolean" || value === null || value === undefined) return value;
  // A whole number is the same Long, whether it is a number or a `bigint`.
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : value;
  return COMPOSITE + format(value, 0);
}

function format(value: unknown, depth: number): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function" || typeof value === "symbol") throw notComparable(value);
  if (typeof value !== "object" || value === null) return String(value);
  if (depth > MAX_DEPTH) throw cycleError();
  const formatAll = (items: Iterable<unknown>): string[] => Array.from(items, (item) => format(item, depth + 1));
  if (Array.isArray(value) || isTypedArray(value)) return `[${formatAll(value).join()}]`;
  if (value instanceof RowBase) return `Row(${value.kind} ${formatAll(value.comparableValues()).join()})`;
  if (value instanceof Date) return `Date(${value.getTime()} ${extraNanosOf(value)})`;
  if (value instanceof Set) return `Set(${formatAll(value).sort().join()})`;
  if (value instanceof Map) return `Map(${formatAll(value).sort().join()})`;
  if (isOpaque(value)) throw notComparable(value);
  return `{${formatAll(Object.entries(value)).sort().join()}}`;
}

function notComparable(value: unknown): Error {
  return new CodedError(recordMessages.notAKey(quote(value)));
}
