import { writeMessages } from "../messages/en/writes.ts";
import { CodedError, type Message } from "../messages/message.ts";
import { type Document, isDocument, recordFromExtendedJson, showValue, toText } from "./values.ts";

export const isAbsent = (value: unknown): value is null | undefined => value === null || value === undefined;

export function fieldsOf(value: unknown, subject: () => Message | string): Document {
  if (isDocument(value) && Object.keys(value).length > 0) return value;
  throw new CodedError(writeMessages.needsFields(subject(), showValue(value)));
}

/** What a sink's functions gave for a record. */
export interface Write {
  key?: unknown;
  value?: unknown;
  timestamp: number | null;
  /** What the run's clock showed, if the function that gave the timestamp read it. */
  clockReading?: number;
}

export const parseWrite = (json: string): Write => recordFromExtendedJson(json) as Write;

/**
 * Converts a value to text, and rejects half of a surrogate pair, since UTF-8 would turn every half into the same
 * character.
 */
export function wholeText(value: unknown): string {
  const text = toText(value);
  if (/\p{Surrogate}/u.test(text)) throw new CodedError(writeMessages.halfCharacter(showValue(text)));
  return text;
}
