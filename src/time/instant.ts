import { quote } from "../types/show.ts";

/** The timestamp of a record that has none. Flink uses `Long.MIN_VALUE`. */
export const NO_TIMESTAMP = -Infinity;

/** Checks a time that user code gave: whole milliseconds, or an infinity for Java's extreme longs. */
export function checkInstant(time: unknown, what: string): number {
  if (Number.isSafeInteger(time) || time === Infinity || time === -Infinity) return (time as number) + 0;
  throw notAnInstant(time, what);
}

export function checkFiniteInstant(time: unknown, what: string): number {
  if (Number.isSafeInteger(time)) return (time as number) + 0;
  throw notAnInstant(time, what);
}

function notAnInstant(time: unknown, what: string): Error {
  if (time === Infinity || time === -Infinity) return new Error(`${what} must be finite, but is ${time}.`);
  return new Error(`${what} must be a whole number of milliseconds, but is ${quote(time)}. ${adviceFor(time)}`.trim());
}

function adviceFor(time: unknown): string {
  if (typeof time === "string") return "Convert text with toTimestamp(…), or with Number(…) if it holds digits.";
  if (time instanceof Date) return "Call getTime() on it.";
  if (typeof time === "bigint") return "Convert it with Number(…).";
  if (time === undefined || time === null) return "Is the field missing, empty or misspelt?";
  if (typeof time !== "number") return "";
  if (Number.isNaN(time)) return "Did a field fail to parse, or is it missing?";
  return Number.isInteger(time) ? "That is too large for milliseconds: is it in nanoseconds?" : "Use Math.round(…).";
}
