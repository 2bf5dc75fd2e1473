import { recordMessages } from "../../messages/en/records.ts";
import { CodedError } from "../../messages/message.ts";
import { isTypedArray } from "../values/objects.ts";
import { fieldsOf } from "./print.ts";
import { TypeInformation } from "../declarations/type-information.ts";

/** Matches the keys that are read back as type tags, and their escaped forms. */
const TYPE_TAG = /^\$+(date|numberLong|numberDouble|bytes)$/;

const escapeKey = (key: string): string => (TYPE_TAG.test(key) ? `$${key}` : key);
export const unescapeKey = (key: string): string => (key.startsWith("$$") && TYPE_TAG.test(key) ? key.slice(1) : key);

/** Renames an object's keys. If none changes, it returns the same object. */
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
 * Writes JSON with tags such as `$date` for the values that JSON lacks. The tags are those of MongoDB's Extended JSON,
 * except for bytes. This is for options, in which a script may write a tag itself.
 */
export const toExtendedJson = (options: unknown): string => stringify(options, (value) => value);

/** Like `toExtendedJson`, for a record. Its keys are only data, so one that looks like a tag gets another `$`. */
export const recordToExtendedJson = (record: unknown): string =>
  stringify(record, (value) => withKeys(value, escapeKey));
