// The values that scripts and other systems exchange.
import { Base64 } from "js-base64";
import { unescapeKey, withKeys } from "../types/text/extended-json.ts";
import { showText } from "../types/text/show.ts";

/** A decimal number that a JavaScript number cannot hold exactly. */
export class Decimal {
  constructor(readonly digits: string) {}

  toString(): string {
    return this.digits;
  }
}

/** A whole number in JSON that is beyond 2^53. */
export class LongInteger extends Decimal {}

/**
 * A number in JSON with a point or an exponent, which a double would round. It becomes a double unless its column says
 * otherwise.
 */
export class LongFraction extends Decimal {}

export type Document = Record<string, unknown>;

export const isDocument = (value: unknown): value is Document =>
  typeof value === "object" && value !== null && [Object.prototype, null].includes(Object.getPrototypeOf(value));

const MARKED = new Map<string, (content: never) => unknown>([
  ["$date", (time: string | bigint) => new Date(typeof time === "bigint" ? Number(time) : time)],
  ["$numberLong", BigInt],
  ["$numberDouble", Number],
  ["$bytes", (bytes: number[]) => Uint8Array.from(bytes)],
]);

/** Parses JSON that has type marks. `ofData` is called on each value that is not a mark. */
function parseMarked(json: string, ofData: (value: unknown) => unknown): unknown {
  return JSON.parse(json, (_, value: unknown) => {
    const [only, another] = isDocument(value) ? Object.entries(value) : [];
    return only && !another && MARKED.has(only[0]) ? MARKED.get(only[0])!(only[1] as never) : ofData(value);
  });
}

/** Undoes `toExtendedJson`. */
export const fromExtendedJson = (json: string): unknown => parseMarked(json, (value) => value);

/** Undoes `recordToExtendedJson`. */
export const recordFromExtendedJson = (json: string): unknown =>
  parseMarked(json, (value) => withKeys(value, unescapeKey));

/** Long numbers keep all their digits, and stay numbers. */
export function toJson(value: unknown): string {
  if (typeof value === "bigint" || value instanceof LongInteger || value instanceof LongFraction) return String(value);
  if (Array.isArray(value)) return `[${value.map(toJson).join(",")}]`;
  if (isDocument(value))
    return `{${Object.entries(value)
      .map(([name, field]) => `${JSON.stringify(name)}:${toJson(field)}`)
      .join(",")}}`;
  const isPlain = value === null || typeof value === "boolean" || Number.isFinite(value);
  return JSON.stringify(isPlain ? value : toText(value));
}

/** Shows the start of a value, for a message. */
export const showValue = (value: unknown): string => showText(toJson(value ?? null), 80);

/** Converts a value to text. A string stays as it is, and a list or a document becomes JSON. */
export function toText(value: unknown): string {
  if (value instanceof Date) return value.toISOString();
  if (value instanceof Uint8Array) return Base64.fromUint8Array(value);
  return Array.isArray(value) || isDocument(value) ? toJson(value) : String(value);
}
