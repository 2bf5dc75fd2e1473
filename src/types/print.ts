import { isTypedArray } from "./objects.ts";
import { showValue } from "./show.ts";

/** A record as Flink's `print()` writes it: a tuple in round brackets, a list in square ones, else its `toString`. */
export function printText(record: unknown): string {
  return Array.isArray(record) ? `(${record.map(printField).join(",")})` : printField(record);
}

function printField(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.map(printField).join(", ")}]`;
  const describesItself =
    typeof value.toString === "function" &&
    value.toString !== Object.prototype.toString &&
    !(value instanceof Date) &&
    !isTypedArray(value);
  return describesItself ? String(value) : showValue(value);
}

/** JSON for any record. What JSON has no number for (infinities, NaN, `bigint`) becomes a string. */
export function printJson(record: unknown): string {
  return JSON.stringify(record, (_name, value: unknown) => {
    if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
    if (typeof value === "bigint") return String(value);
    if (value instanceof Set || value instanceof Map || isTypedArray(value)) return Array.from<unknown>(value);
    return value ?? null;
  });
}
