import { advised } from "../messages/en/common.ts";
import { type Quantity, quantityMessages } from "../messages/en/quantities.ts";
import { timeMessages } from "../messages/en/time.ts";
import { CodedError, type Message } from "../messages/message.ts";
import { quote } from "../types/text/show.ts";
import { ValueError } from "../types/values/value-error.ts";

/** The timestamp of a record that has none. Flink uses `Long.MIN_VALUE`. */
export const NO_TIMESTAMP = -Infinity;

/** Checks a time that user code gave: whole milliseconds, or an infinity for Java's extreme longs. */
export function checkInstant(time: unknown, what: Quantity): number {
  if (Number.isSafeInteger(time) || time === Infinity || time === -Infinity) return (time as number) + 0;
  throw notAnInstant(time, what);
}

export function checkFiniteInstant(time: unknown, what: Quantity): number {
  if (Number.isSafeInteger(time)) return (time as number) + 0;
  throw notAnInstant(time, what);
}

function notAnInstant(time: unknown, what: Quantity): Error {
  if (time === Infinity || time === -Infinity)
    return new CodedError(timeMessages.notFinite(quantityMessages[what](), String(time)));
  return new ValueError(
    advised(timeMessages.notAnInstant(quantityMessages[what](), quote(time)), adviceFor(time)),
    time,
  );
}

function adviceFor(time: unknown): Message | undefined {
  if (typeof time === "string") return timeMessages.convertText();
  if (time instanceof Date) return timeMessages.convertDate();
  if (typeof time === "bigint") return timeMessages.convertBigint();
  if (time === undefined || time === null) return timeMessages.missingField();
  if (typeof time !== "number") return undefined;
  if (Number.isNaN(time)) return timeMessages.unparsedField();
  return Number.isInteger(time) ? timeMessages.tooLarge() : timeMessages.round();
}
