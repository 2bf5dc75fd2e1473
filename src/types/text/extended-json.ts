import { recordMessages } from "../../messages/en/records.ts";
import { CodedError } from "../../messages/message.ts";
import { isTypedArray } from "../values/objects.ts";
import { fieldsOf } from "./print.ts";
import { TypeInformation } from "../declarations/type-information.ts";

/** The keys that are read back as marks, and what they become once escaped. */
const LIKE_A_MARK = /^\$+(date|numberLong|numberDouble|bytes)$/;

const escapeKey = (key: string): string => (LIKE_A_MARK.test(key) ? `$${key}` : key);
export const unescapeKey = (key: string): string =>
  key.startsWith("$$") && LIKE_A_MARK.test(key) ? key.slice(1) : key;

/** An object with no key to change stays as it is. */
export function withKeys(value: unknown, change: (key: string) => string): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  if (Object.keys(value).every((key) => change(key) === key)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [change(key), field]));
}

function stringify(root: unknown, ofData: (value: unknown) => unknown): string {
  return JSON.stringify(root, function (this: Record<string, unknown>, name) {
    const value = this[name];
    if (value instanceof Date) return { $date: value.toISOString() };
    if (typeof value === "bigint") return { $numberLong: String(value) };
    if (typeof value === "number" && !Number.isFinite(value)) return { $numberDouble: String(value) };
    if (value instanceof RegExp) return { $regularExpression: { pattern: value.source, options: value.flags } };
    if (value instanceof Int8Array || value instanceof Uint8Array) return { $bytes: Array.from(value) };
    if (typeof value === "function") throw new CodedError(recordMessages.functionInJson(name));
    if (value instanceof TypeInformation) return value.physical;
    if (value instanceof Map) return ofData(Object.fromEntries(value));
    return value instanceof Set || isTypedArray(value) ? Array.from<unknown>(value) : ofData(fieldsOf(value));
  });
}

/**
 * JSON that marks what JSON has no value for, as MongoDB's Extended JSON does but for bytes. It is for options, where a
 * script may write a mark itself.
 */
export const toExtendedJson = (options: unknown): string => stringify(options, (value) => value);

/** The same for a record, whose own keys are only data. One that looks like a mark gets another `$`. */
export const recordToExtendedJson = (record: unknown): string =>
  stringify(record, (value) => withKeys(value, escapeKey));
